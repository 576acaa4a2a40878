"""What a listener takes from "I trust" and "I suspect"."""

from collections.abc import Sequence

import numpy as np

from ..deduction.behaviour import OPINION
from ..deduction.worlds import Floats, Worlds
from ..talk.phrases import Remark

_LEANING = {"suspect": 1.0, "trust": -1.0}
_HEEDED = 3  # opinions per speaker, so that saying more gains nothing


def opinions(heard: Sequence[Remark], listener: int | None) -> list[tuple[int, int, float]]:
    """The latest opinions, as speaker, target and 1 for suspicion or -1 for trust.

    One that cites the record adds nothing to the record, and is left out.
    """
    held: dict[int, dict[int, float]] = {}
    for remark in heard:
        speaker, phrase = remark.seat, remark.phrase
        target = phrase.target
        if phrase.kind not in _LEANING or phrase.evidence or target is None:
            continue
        if speaker not in (target, listener):
            own = held.setdefault(speaker, {})
            own.pop(target, None)
            own[target] = _LEANING[phrase.kind]
    return [(speaker, *view) for speaker, own in held.items() for view in [*own.items()][-_HEEDED:]]


def opinions_likelihood(worlds: Worlds, heard: Sequence[Remark], listener: int) -> Floats:
    """A Liberal's opinion tends to be right, and a Fascist's to be backwards."""
    log_chance = np.zeros(len(worlds))
    for speaker, target, leaning in opinions(heard, listener):
        opposed = worlds.fascist[:, speaker] != worlds.fascist[:, target]
        # A Fascist also gives many true opinions, for cover.
        conviction = 1 - worlds.fascist[:, speaker] / 2
        log_chance += OPINION * leaning * conviction * (2 * opposed - 1)
    return np.exp(log_chance)
