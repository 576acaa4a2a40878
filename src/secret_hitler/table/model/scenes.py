"""The great moments, which a screen plays one at a time, and which bots and timers wait for."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ...engine import events as e
from ...engine.position import Position
from ...engine.terms import FAILURES_TO_CHAOS, PARTIES

SceneKind = Literal[
    "deal",
    "ballots",
    "question",  # to a Chancellor: are you Hitler?
    "policy",
    "chaos",
    "hitler_zone",  # the policy lets Hitler be elected from now on
    "veto_zone",  # it unlocks the veto
    "power",
    "veto",
    "execution",
    "last_chance",  # Hitler is to guess at Merlin
    "guess",
    "unmasking",
]

_SECONDS: dict[SceneKind, float] = {
    "deal": 1.8,
    "ballots": 2.0,
    "question": 4.0,
    "policy": 2.0,
    "chaos": 2.8,
    "hitler_zone": 2.8,
    "veto_zone": 3.0,
    "power": 1.5,
    "veto": 1.6,
    "execution": 4.0,
    "last_chance": 2.5,
    "guess": 4.0,
    "unmasking": 4.0,
}
_SUSPENSE = 1.4  # more seconds, when the game hangs on it
_EXPLANATION = 1.5  # more, for a power that is new
_A_CARD = 0.3  # more, for each role that is turned over


class Scene(Struct, frozen=True):
    """How long it lasts never depends on how it turns out."""

    kind: SceneKind
    seconds: float
    event: e.Event  # always a public one
    tense: bool = False  # the game hangs on it; of a power, it is new in this game
    hit: bool = False  # the one who is asked or shot is Hitler, or the one who is named is Merlin
    seat: int | None = None  # the Chancellor who is asked


def deal(first: e.Event) -> tuple[Scene, ...]:
    return (Scene("deal", _SECONDS["deal"], first),)


def scenes_of(
    before: Position, earlier: Sequence[e.Event], events: Sequence[e.Event]
) -> Iterator[Scene]:
    """For the `events` of one move."""
    last = events[-1]
    reason = last.outcome.reason if isinstance(last, e.Ended) else None
    match_point = any(before.policies_needed(party) == 1 for party in PARTIES)
    for event in events:
        match event:
            case e.BallotsRevealed():
                risky = before.hitler_zone and before.chancellor not in before.not_hitler
                brink = before.tracker == FAILURES_TO_CHAOS - 1 and before.chaos_loses
                yield _scene("ballots", event, tense=risky or brink)
                if risky and event.elected:
                    asked = _scene("question", event, hit=reason == "hitler_elected")
                    yield replace(asked, seat=before.chancellor)
            case e.Enacted():
                yield _scene("chaos" if event.chaos else "policy", event, tense=match_point)
                if event.policy == "fascist" and not reason:
                    if before.fascist_policies + 1 == before.rules.hitler_zone:
                        yield _scene("hitler_zone", event)
                    if before.fascist_policies + 1 == before.rules.veto_zone:
                        yield _scene("veto_zone", event)
            case e.PowerGranted():
                had = [old.power for old in earlier if isinstance(old, e.PowerGranted)]
                new = event.power not in had
                yield Scene("power", _SECONDS["power"] + new * _EXPLANATION, event, new)
            case e.VetoAnswered(agreed=True):
                yield _scene("veto", event)
            case e.Executed():
                found = reason == "hitler_executed" or isinstance(last, e.AssassinationBegan)
                yield _scene("execution", event, hit=found)
            case e.AssassinationBegan():
                yield _scene("last_chance", event)
            case e.Assassinated():
                yield _scene("guess", event, hit=reason == "merlin_assassinated")
            case e.Ended():
                seconds = _SECONDS["unmasking"] + _A_CARD * before.rules.players
                yield Scene("unmasking", round(seconds, 1), event)


def _scene(kind: SceneKind, event: e.Event, tense: bool = False, hit: bool = False) -> Scene:
    return Scene(kind, round(_SECONDS[kind] + tense * _SUSPENSE, 1), event, tense, hit)
