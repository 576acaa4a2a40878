"""Reads a line: the network scores each word that may be a player, and a seat takes its best."""

import re
from collections.abc import Sequence
from textwrap import wrap

import numpy as np

from ..phrases import ChatLine
from . import labels
from .encoding import NAME, Token
from .network import UNNAMED, Floats, Logits, Network, shipped
from .points import Chances, Line
from .setting import Reading, Setting

_MOST_CHARACTERS = 1000  # twice what a table lets anybody send
_STRETCH, _LONGEST_SENTENCE = 130, 300  # characters
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")
_NEGLIGIBLE = -4.0  # log-odds
_SPOKEN_TO = [labels.OF_A_SEAT.index(label) for label in ("to", "asked")]


def read(text: str, setting: Setting, network: Network | None = None) -> Reading:
    network = network or shipped()
    if len(text) > _MOST_CHARACTERS:
        return Reading()
    round = setting.before[-1].round if setting.round is None and setting.before else setting.round
    before = [line for line in setting.before if len(line.text) <= _MOST_CHARACTERS]
    found: dict[tuple[str, int | None], float] = {}
    question = network.encoder.open_question(setting._replace(before=before))
    named: list[int] = []
    for stretch in _stretches(text):
        moment = setting._replace(before=before)
        tokens = network.encoder.tokens(stretch, moment)
        if sum(token.age == 0 for token in tokens) > 1:
            for key, chance in chances(network(tokens), tokens, moment).items():
                found[key] = max(chance, found.get(key, 0))
        named += [
            t.seat for t in tokens if not t.age and t.piece == network.encoder.pieces.ids[NAME]
        ]
        before = [*before[-1:], ChatLine(setting.speaker, 0, stretch)]
    reading = Line(text, setting.speaker, round, found).reading()
    others = (seat for seat in dict.fromkeys(named) if seat not in (setting.speaker, *reading.to))
    return reading._replace(named=tuple(others), asker=question.seat if question else None)


def _stretches(text: str) -> list[str]:
    """A long line is read a few sentences at a time, each after the ones before."""
    found: list[str] = []
    for sentence in _SENTENCE_END.split(text.strip()):
        for part in wrap(sentence, _LONGEST_SENTENCE):
            if found and len(found[-1]) + len(part) < _STRETCH:
                found[-1] += f" {part}"
            else:
                found.append(part)
    return found


def chances(logits: Logits, tokens: Sequence[Token], setting: Setting) -> Chances:
    unnamed = dict(zip(UNNAMED, logits.unnamed, strict=True))
    scored: list[tuple[int | None, Floats]] = [
        *((t.seat, row) for t, row in zip(tokens, logits.tokens, strict=True) if t.seat >= 0),
        (setting.speaker, unnamed["me"]),
        (setting.president, unnamed["pres"]),
        (setting.chancellor, unnamed["chanc"]),
    ]
    you = setting.addressee
    if you is None and not any(row[_SPOKEN_TO].max() > 0 for _, row in scored):
        others = [line.seat for line in setting.before[-2:] if line.seat != setting.speaker]
        you = others[-1] if others else None
    best: dict[int, Floats] = {}
    for seat, row in (*scored, (you, unnamed["you"])):
        if seat is not None:
            best[seat] = np.maximum(best.get(seat, row), row)
    rows: list[tuple[int | None, Sequence[str], Floats]] = [(None, labels.OF_THE_LINE, logits.line)]
    rows += [(seat, labels.OF_A_SEAT, row) for seat, row in best.items()]
    return {
        (names[n], seat): 1 / (1 + float(np.exp(-row[n])))
        for seat, names, row in rows
        for n in np.flatnonzero(row > _NEGLIGIBLE).tolist()
    }
