"""Writes what happens into a game's public tallies and its beliefs."""

from . import layout as at
from .beliefs import weigh_chaos, weigh_election, weigh_report, weigh_session
from .layout import NONE, Floats, Row
from .tables import Deals


def note_election(game: Row, beliefs: Floats, deals: Deals, elected: bool) -> None:
    alive, ballots = game["alive"], game["ballots"]
    for seat in range(game["players"]):
        if alive[seat]:
            game["tallies"][seat, at.JAS] += ballots[seat]
            add_agreement(game["voted_alike"][seat], ballots, alive, ballots[seat])
    weigh_election(game, beliefs, deals, elected)
    if elected and game["fascist_policies"] >= at.HITLER_ZONE:
        game["not_hitler"][game["chancellor"]] = 1


def add_agreement(into: Floats, ballots: at.Ints, alive: at.Ints, ballot: int) -> None:
    into += alive * (2 * (ballots == ballot) - 1)


def note_session(game: Row, beliefs: Floats, deals: Deals, table: Floats) -> None:
    """Once its policy is on the track, and its claims are in."""
    president, chancellor, tallies = game["president"], game["chancellor"], game["tallies"]
    policy, drawn, passed = game["policy"], game["president_claim"], game["chancellor_claim"]
    if policy != at.VETOED:
        liberal = policy == at.LIBERAL_TILE
        tallies[president, at.LIBERAL_AS_PRESIDENT if liberal else at.FASCIST_AS_PRESIDENT] += 1
        tallies[chancellor, at.LIBERAL_AS_CHANCELLOR if liberal else at.FASCIST_AS_CHANCELLOR] += 1
        tallies[president, at.CLAIMED_THREE_FASCIST] += drawn == 0
        tallies[chancellor, at.CHOSE_LIBERAL] += liberal and drawn == 1
        backed = at.BACKED_LIBERAL_POLICY if liberal else at.BACKED_FASCIST_POLICY
        for seat in range(game["players"]):
            tallies[seat, backed] += game["alive"][seat] * (2 * game["ballots"][seat] - 1)
        at_odds = drawn != NONE and passed != NONE and not 0 <= drawn - passed <= 1
        if at_odds or (drawn > 0 and not liberal):
            _quarrel(game, president, chancellor)
        peek = game["peek_claim"]
        if peek != NONE and drawn != NONE and liberals_in(peek) != drawn:
            tallies[president, at.BROKE_PEEK] += 1
            _quarrel(game, president, game["peeker"])
    weigh_session(game, beliefs, deals, table)
    game["policy"] = game["president_claim"] = game["chancellor_claim"] = NONE
    game["drawn"] = game["passed"] = NONE
    _forget_peek(game)


def note_chaos(game: Row, beliefs: Floats, deals: Deals, policy: int) -> None:
    weigh_chaos(game, beliefs, deals, policy)
    _forget_peek(game)


def note_report(game: Row, beliefs: Floats, deals: Deals, party: int) -> None:
    president, target = game["president"], game["target"]
    game["vouched"][president, target] = 2 * party - 1
    game["tallies"][target, at.CLEARED if party else at.ACCUSED] += 1
    if not party:
        _quarrel(game, president, target)
    weigh_report(game, beliefs, deals, party)


def liberals_in(peek: int) -> int:
    """A peek is three bits, the top tile highest."""
    return (peek >> 2) + (peek >> 1 & 1) + (peek & 1)


def _quarrel(game: Row, first: int, second: int) -> None:
    game["quarrels"][first, second] = game["quarrels"][second, first] = 1
    game["tallies"][first, at.CONFLICTS] += 1
    game["tallies"][second, at.CONFLICTS] += 1


def _forget_peek(game: Row) -> None:
    game["peek_claim"] = game["peeker"] = game["peeked"] = NONE
