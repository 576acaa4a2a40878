"""Takes the ledger of a real game through the filter, a step at a time, and remembers the steps."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from typing import Any, assert_never

import numpy as np
from msgspec.structs import replace

from ..caching import room_for
from ..engine.ledger import Round, party_seen
from ..engine.offers import STORIES
from ..engine.position import opening_position
from ..engine.powers import POWERS
from ..engine.rebuild import after_round
from ..engine.rules import Rules
from ..engine.terms import PARTIES, Subject, Tiles
from .deals import deals_of
from .inference import Beliefs
from .people import PEOPLE
from .public import Behaviour, Public
from .record import NONE

_VETOES = (None, "proposed", "refused", "agreed")
_REMEMBERED_DEALS = room_for(150_000)  # in all the steps kept for one size of table; 50 MB


class Done(IntEnum):
    """How much of a round has been weighed."""

    NOTHING = 0
    NOMINATION = 1
    ELECTION = 2
    POLICY = 3  # with the claims about its hands, or by chaos
    PICK = 4  # of a power's target
    ALL = 5


def beliefs_after(
    rules: Rules, rounds: Sequence[Round], behaviour: Behaviour = PEOPLE, done: Done = Done.ALL
) -> Beliefs:
    """A spectator's, after rounds that did not end the game, the last only as far as `done`."""
    if rounds:
        done = min(done, _reached(rounds[-1]))
        rounds = (*rounds[:-1], _as_far_as(rounds[-1], done))
    return _memory(len(deals_of(rules)))(rules, tuple(rounds), behaviour, done)


def forget() -> None:
    """Drops the remembered steps, which changes no result."""
    _memory.cache_clear()


def story_number(about: Subject, saw: Tiles | None) -> int:
    return NONE if saw is None else STORIES[about].index(saw)


# A step depends on the public ledger alone, so remembering it passes nothing between viewers.
@cache
def _memory(deals: int) -> Callable[..., Beliefs]:
    return lru_cache(maxsize=min(_REMEMBERED_DEALS // deals, 2000))(_step)


def _step(rules: Rules, rounds: tuple[Round, ...], behaviour: Behaviour, done: Done) -> Beliefs:
    if not rounds:
        # Every other behaviour may ask how things look to people.
        behaviours = (PEOPLE,) if behaviour is PEOPLE else (PEOPLE, behaviour)
        return Beliefs(Public.opening(rules, behaviours), opening_position(rules))
    row, earlier = rounds[-1], beliefs_after(rules, rounds[:-1], behaviour)
    if done == Done.NOTHING:
        public = earlier.public.begun(_one(row.president), _one(row.special))
    else:
        public = _weighed(beliefs_after(rules, rounds, behaviour, Done(done - 1)).public, row, done)
    return Beliefs(public, after_round(earlier.position, row))


def _reached(row: Round) -> Done:
    if row.power_used:
        return Done.ALL
    if row.elected or row.chaos:
        return Done.POLICY
    if row.elected is None:
        return Done.NOTHING if row.chancellor is None else Done.NOMINATION
    return Done.ELECTION


def _as_far_as(row: Round, done: Done) -> Round:
    if done >= Done.PICK:
        return row if done == Done.ALL else replace(row, power_claim=None)
    if done == Done.POLICY:
        shuffle = None if row.shuffle == "after_drop" else row.shuffle
        unused = {"power_used": False, "target": None, "power_claim": None, "dropped": False}
        return replace(row, shuffle=shuffle, **unused)
    known = (row.chancellor, row.ballots, row.elected)[: (0, 1, 3)[done]]
    return Round(row.number, row.president, row.special, *known)  # type: ignore[arg-type]


def _weighed(public: Public, row: Round, done: Done) -> Public:
    if done == Done.NOMINATION:
        return public.picked("nomination", _one(row.chancellor))
    if done == Done.ELECTION:
        ja = None if row.ballots is None else np.array([row.ballots], bool)
        return public.voted(ja, _one(row.elected))
    if done == Done.POLICY:
        if row.elected:
            public = public.legislated(
                _one(_VETOES.index(row.veto)),
                _one(PARTIES.index(row.policy) if row.policy else NONE),
                _one(story_number("president_hand", row.president_claim)),
                _one(story_number("chancellor_hand", row.chancellor_claim)),
            )
        return public.flipped(_one(PARTIES.index(row.chaos))) if row.chaos else public
    assert row.power
    if done == Done.PICK:
        return public if row.target is None else public.picked(row.power, _one(row.target))
    about = POWERS[row.power].shows
    story = _one(story_number(about, row.power_claim) if about else NONE)
    match row.power:
        case "peek":
            return public.peeked(story)
        case "peek_and_drop":
            return public.kept_or_dropped(row.dropped, story)
        case "investigation" | "show_loyalty":
            seer, shown = map(_one, party_seen(row) or ())
            return public.reported(row.power, seer, shown, story)
        case "special_election" | "execution":
            return public
        case _:
            assert_never(row.power)


def _one(value: object) -> Any:
    """As a batch of one game."""
    return np.array([value])
