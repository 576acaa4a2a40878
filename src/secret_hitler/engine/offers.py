"""What each seat may do now. The engine accepts exactly what is offered here."""

from functools import cache, lru_cache
from itertools import product
from typing import assert_never, get_args

from . import actions as a
from .errors import Rule
from .position import Position, eligible
from .powers import POWERS
from .state import State
from .terms import PARTIES, Phase, Power, Subject, Tiles, tiles
from .variants import FINALES


def _stories(about: Subject) -> tuple[Tiles, ...]:
    match about:
        case "president_hand":
            return tuple(tiles(liberal=n, fascist=3 - n) for n in range(4))
        case "chancellor_hand":
            return tuple(tiles(liberal=n, fascist=2 - n) for n in range(3))
        case "investigation" | "top_tile":
            return tuple(product(PARTIES, repeat=1))
        case "peek":
            return tuple(product(PARTIES, repeat=3))
        case _:
            assert_never(about)


STORIES: dict[Subject, tuple[Tiles, ...]] = {about: _stories(about) for about in get_args(Subject)}
PICKS: dict[Phase, type[a.Pick]] = {
    "nomination": a.Nominate,
    **{phase: finale.pick for phase, finale in FINALES.items()},
    **{power: entry.pick for power, entry in POWERS.items() if entry.pick},
}
# Actions are immutable, so they are made once.
_BALLOTS = (a.Vote(True), a.Vote(False))
# The phases that always offer the same.
_CHOICES: dict[Phase, tuple[a.Action, ...]] = {
    "election": _BALLOTS,
    "veto": (a.AnswerVeto(True), a.AnswerVeto(False)),
    **{power: entry.choices for power, entry in POWERS.items() if entry.choices},
}
# A claim belongs to no phase.
PHASE_OF: dict[type[a.Action], Phase] = {
    a.Discard: "discard",
    a.Enact: "enact",
    a.ProposeVeto: "enact",
    **{pick: phase for phase, pick in PICKS.items()},
    **{type(choices[0]): phase for phase, choices in _CHOICES.items()},
}
_POWER_IN: dict[Phase, Power] = {power: power for power in POWERS}


def legal_actions(state: State, seat: int) -> tuple[a.Action, ...]:
    """The choices in the decision that play waits for; none if it does not wait for this seat."""
    if seat not in state.pending:
        return ()
    if state.phase == "election":
        return _BALLOTS
    phase = state.phase
    if phase == "nomination":
        return _nominations(state.alive, seat, state.term_limited)
    if phase == "discard":
        return _tile_choices(a.Discard, state.hand)
    if phase == "enact":
        enact = _tile_choices(a.Enact, state.hand)
        may_veto = state.veto_unlocked and not state.veto_refused
        return (*enact, a.ProposeVeto()) if may_veto else enact
    return _CHOICES.get(phase) or _picks(phase, *_targets(state, seat))


@lru_cache(maxsize=4096)
def _nominations(
    alive: tuple[int, ...], president: int, term_limited: tuple[int | None, ...]
) -> tuple[a.Pick, ...]:
    return _picks("nomination", *eligible(alive, president, term_limited))


@cache
def _picks(phase: Phase, *targets: int) -> tuple[a.Pick, ...]:
    return tuple(map(PICKS[phase], targets))


@cache
def _tile_choices(kind: type[a.Discard | a.Enact], hand: Tiles) -> tuple[a.Action, ...]:
    return tuple([kind(party) for party in PARTIES if party in hand])


def _targets(state: State, seat: int) -> list[int]:
    """Of a power, or of a finale."""
    power = _POWER_IN.get(state.phase)
    seats = state.targets(power, seat) if power else [*range(len(state.roles))]
    if state.rules.variants:
        return [target for target in seats if not _variant_bar(state, target)]
    return seats


def optional_actions(state: State, seat: int) -> tuple[a.Action, ...]:
    """What a seat may do although nobody waits for it: change its ballot, or make a claim."""
    ballot = state.ballots[seat]
    if state.phase == "election" and ballot is not None:
        return (a.Vote(not ballot), *claims(state, seat))
    return claims(state, seat)


def claims(state: Position, seat: int) -> tuple[a.Claim, ...]:
    """Every story is offered, whatever the truth is."""
    offered: tuple[a.Claim, ...] = ()
    for claim in state.open_claims:
        if claim.seat == seat:
            offered += _claims(claim.round, claim.about)
    return () if offered and silence(state, seat) else offered


def claims_about(state: Position, seat: int, round: int, about: Subject) -> tuple[a.Claim, ...]:
    return tuple([one for one in claims(state, seat) if (one.round, one.about) == (round, about)])


@lru_cache(maxsize=256)
def _claims(round: int, about: Subject) -> tuple[a.Claim, ...]:
    return tuple([a.Claim(round, about, story) for story in STORIES[about]])


def silence(state: Position, seat: int) -> Rule | None:
    """The rule that keeps this seat from both claims and talk, if any."""
    if state.phase == "ended" or state.phase in FINALES:
        return None
    if seat not in state.alive:
        return "dead"
    return "government_silent" if state.is_legislating(seat) else None


def talk_ban(state: Position, seat: int) -> Rule | None:
    """The rule that keeps this seat from talking, if any."""
    for variant in state.rules.variants if state.outcome is None else ():
        if rule := variant.talk_ban():
            return rule
    return silence(state, seat)


def bar(state: State, target: int) -> Rule | None:
    """The rule that keeps whoever is awaited from picking this seat, if any. It is their secret."""
    if state.phase in FINALES:
        return _variant_bar(state, target)
    if target == state.president:
        return "target_self"
    if target not in state.alive:
        return "target_dead"
    if state.phase == "nomination":
        return None if target in state.nominees(state.president) else "term_limited"
    if not (power := _POWER_IN.get(state.phase)):
        return None
    if target not in state.targets(power, state.president):
        return "already_investigated"
    return _variant_bar(state, target)


def _variant_bar(state: State, target: int) -> Rule | None:
    picker = state.roles[state.pending[0]]
    for variant in state.rules.variants:
        if rule := variant.bar(state.phase, picker, state.roles[target]):
            return rule
    return None
