"""A seat's observation from its view of a real game, with NumPy alone."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ..deduction.session import liberals_in
from ..deduction.worlds import ROLES, basic_role
from ..engine import actions as a
from ..engine.ledger import Round
from ..engine.offers import PICKS, STORIES
from ..engine.rules import Rules
from ..engine.terms import PARTIES, Phase, Subject, Tiles
from ..engine.view import View
from . import layout as at
from .beliefs import ROWS, begin, weigh_pick
from .layout import NONE, Floats, Row
from .observation import Observations, empty, observe
from .offers import offer
from .record import note_chaos, note_election, note_report, note_session
from .tables import deals_of, session_table

Known = tuple[NDArray[np.void], Floats]  # one game, and its beliefs
PHASE_OF: dict[type[a.Action], Phase] = {
    **{pick: phase for phase, pick in PICKS.items()},
    a.Vote: "election",
    a.Discard: "discard",
    a.Enact: "enact",
    a.ProposeVeto: "enact",
    a.AnswerVeto: "veto",
    a.Peek: "peek",
}


def observation_of(view: View, claim: a.Claim | None = None) -> Observations:
    """For the decision that the view's seat has now, or as things stood when that claim opened."""
    assert view.seat is not None
    *past, row = view.rounds[: claim.round if claim else view.round]
    games, beliefs = _copied(_after(view.rules, tuple(past)))
    game: Row = games[0]
    phase = at.PHASES.index(f"claim_{claim.about}" if claim else view.phase)
    _write(game, beliefs, view.rules, row, phase)
    game["phase"] = phase
    _add_secrets(game, view, row)
    observations = empty(1, view.rules.players)
    observe(game, view.seat, observations.seats[0], observations.table[0])
    offer(game, observations.legal[0])
    return observations


def choice_of(action: a.Action) -> int:
    match action:
        case a.Vote():
            return int(action.ja)
        case a.Discard() | a.Enact():
            return PARTIES.index(action.policy)
        case a.ProposeVeto():
            return at.ASK_VETO
        case a.AnswerVeto():
            return int(action.agree)
        case a.KeepOrDrop():
            return int(action.drop)
        case a.Peek():
            return 0
        case a.Claim():
            return STORIES[action.about].index(action.saw)
        case _:
            return action.target


# The result depends on the public ledger alone, so remembering it passes nothing between seats.
@lru_cache(maxsize=1024)
def _after(rules: Rules, rounds: tuple[Round, ...]) -> Known:
    if not rounds:
        games, deals = at.blank(rules), deals_of(rules)
        beliefs: Floats = np.empty((ROWS, len(deals.prior)), np.float32)
        begin(games[0], beliefs, deals)
        return games, beliefs
    games, beliefs = _copied(_after(rules, rounds[:-1]))
    _write(games[0], beliefs, rules, rounds[-1], at.ENDED)
    return games, beliefs


def forget() -> None:
    """Drops the remembered rounds, which changes no result."""
    _after.cache_clear()


def _copied(known: Known) -> Known:
    return known[0].copy(), known[1].copy()


def _write(game: Row, beliefs: Floats, rules: Rules, row: Round, until: int) -> None:
    """Writes a round into the game, stopping at that phase."""
    deals = deals_of(rules)
    game["round"], game["president"], game["veto_refused"] = row.number, row.president, 0
    if not row.special:
        game["rotation"] = row.president
    game["chancellor"], game["target"] = _number(row.chancellor), NONE
    if row.ballots is None or until in (at.NOMINATION, at.ELECTION):
        return
    game["ballots"][: rules.players] = [bool(ballot) for ballot in row.ballots]
    note_election(game, beliefs, deals, bool(row.elected))
    if row.elected:
        game["last_president"], game["last_chancellor"] = row.president, row.chancellor
        game["veto_refused"] = row.veto == "refused"
        if at.DISCARD <= until <= at.VETO:
            return
        tracks = int(game["liberal_policies"]), int(game["fascist_policies"])
        policy = game["policy"] = PARTIES.index(row.policy) if row.policy else at.VETOED
        if row.policy:
            _enact(game, policy)
        drawn = game["president_claim"] = _number(liberals_in(row.president_claim))
        passed = game["chancellor_claim"] = _number(liberals_in(row.chancellor_claim))
        if until in (at.CLAIM_DRAWN, at.CLAIM_PASSED):
            return
        note_session(game, beliefs, deals, session_table(rules, *tracks, policy, drawn, passed))
    game["tracker"] += row.policy is None
    if row.chaos:
        _enact(game, PARTIES.index(row.chaos))
        game["last_president"] = game["last_chancellor"] = NONE
        note_chaos(game, beliefs, deals, PARTIES.index(row.chaos))
    if row.power_used:
        _write_power(game, beliefs, rules, row)


def _write_power(game: Row, beliefs: Floats, rules: Rules, row: Round) -> None:
    game["target"] = _number(row.target)
    if row.power == "peek":
        game["peeker"], game["peek_claim"] = row.president, _story("peek", row.power_claim)
    elif row.power == "investigation":
        game["investigated"][row.target] = 1
        if row.power_claim:
            note_report(game, beliefs, deals_of(rules), _story("investigation", row.power_claim))
    else:
        game["alive"][row.target] = row.power != "execution"
        weigh_pick(game, beliefs, deals_of(rules), row.power == "execution")


def _add_secrets(game: Row, view: View, row: Round) -> None:
    for seat, role in enumerate(view.known_roles):
        game["roles"][seat] = ROLES.index(basic_role(role)) if role else at.LIBERAL
    for seen in view.sightings:
        then = view.rounds[seen.round - 1]
        in_hand = then is row and at.DISCARD <= game["phase"] <= at.CLAIM_PASSED
        if seen.round > row.number:
            break
        if seen.about == "investigation":
            game["found_out"][view.seat, then.target] = 1 if seen.saw == ("fascist",) else -1
        elif seen.about == "peek":
            game["peeked"] = _story("peek", seen.saw) if game["peeker"] != NONE else NONE
        elif in_hand and game["phase"] != at.PEEK:
            game["drawn" if seen.about == "president_hand" else "passed"] = liberals_in(seen.saw)
        refused = seen.about == "chancellor_hand" and "liberal" in seen.saw
        if refused and then.president == view.seat and then.policy == "fascist":
            game["found_out"][view.seat, then.chancellor] = 1


def _enact(game: Row, policy: int) -> None:
    game["tracker"] = 0
    game["liberal_policies" if policy else "fascist_policies"] += 1


def _story(about: Subject, saw: Tiles | None) -> int:
    return NONE if saw is None else STORIES[about].index(saw)


def _number(value: int | None) -> int:
    return NONE if value is None else value
