"""The rules, on one row. tests/sim holds them to the engine, move for move."""

import numpy as np

from . import layout as at
from .beliefs import begin, weigh_pick
from .layout import NONE, Floats, Ints, Row
from .offers import next_alive
from .record import note_chaos, note_election, note_report, note_session
from .tables import Deals


def roll(game: Row, sides: int) -> int:
    """Each game carries its own luck, so it plays the same in any batch. Knuth's MMIX generator."""
    game["luck"] = game["luck"] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return int(game["luck"] >> np.uint64(33)) % sides


def deal(game: Row, beliefs: Floats, deals: Deals) -> None:
    players, count = deals.roles.shape
    game["roles"][:players] = deals.roles[:, roll(game, count)]
    game["president"] = game["rotation"] = roll(game, players)
    _shuffle_if_short(game)
    begin(game, beliefs, deals)


def play(game: Row, beliefs: Floats, deals: Deals, sessions: Floats, choices: Ints) -> None:
    """`choices` has one per seat. Those of the pending seats count, and must be legal."""
    phase, president = game["phase"], game["president"]
    choice = choices[game["chancellor"] if phase in (at.ENACT, at.CLAIM_PASSED) else president]
    if phase == at.ELECTION:
        jas = 0
        for seat in range(game["players"]):
            game["ballots"][seat] = choices[seat] * game["alive"][seat]
            jas += game["ballots"][seat]
        elect(game, beliefs, deals, 2 * jas > game["alive"].sum())
    elif phase == at.NOMINATION:
        game["chancellor"], game["phase"] = choice, at.ELECTION
    elif at.DISCARD <= phase <= at.VETO:
        _legislate(game, beliefs, deals, sessions, choice)
    elif phase in (at.CLAIM_DRAWN, at.CLAIM_PASSED):
        _claim_hand(game, beliefs, deals, sessions, NONE if choice == at.SILENCE else choice)
    elif phase != at.ENDED:
        _use_power(game, beliefs, deals, choice)


def elect(game: Row, beliefs: Floats, deals: Deals, elected: bool) -> None:
    zone = game["fascist_policies"] >= at.HITLER_ZONE
    if elected and zone and game["roles"][game["chancellor"]] == at.HITLER:
        return _end(game, at.HITLER_ELECTED)
    note_election(game, beliefs, deals, elected)
    if not elected:
        return _fail(game, beliefs, deals)
    game["last_president"], game["last_chancellor"] = game["president"], game["chancellor"]
    game["draw_pile"] -= 3
    game["drawn"] = game["deck"][game["draw_pile"] : game["draw_pile"] + 3].sum()
    game["phase"] = at.DISCARD
    return None


def _legislate(game: Row, beliefs: Floats, deals: Deals, sessions: Floats, choice: int) -> None:
    if game["phase"] == at.DISCARD:
        game["passed"], game["phase"] = game["drawn"] - choice, at.ENACT
    elif game["phase"] == at.VETO and choice == at.NEIN:
        game["veto_refused"], game["phase"] = 1, at.ENACT
    elif game["phase"] == at.VETO:
        game["policy"] = at.VETOED
        _close_session(game, beliefs, deals, sessions)
        _shuffle_if_short(game)
        _fail(game, beliefs, deals)
    elif choice == at.ASK_VETO:
        game["phase"] = at.VETO
    else:
        if choice == at.FASCIST_TILE and game["passed"]:
            game["found_out"][game["president"], game["chancellor"]] = 1
        game["policy"], game["claims_left"] = choice, 2
        if _enact(game, choice):
            game["phase"] = at.CLAIM_DRAWN + roll(game, 2)


def _claim_hand(game: Row, beliefs: Floats, deals: Deals, sessions: Floats, story: int) -> None:
    if game["phase"] == at.CLAIM_DRAWN:
        game["president_claim"], game["phase"] = story, at.CLAIM_PASSED
    else:
        game["chancellor_claim"], game["phase"] = story, at.CLAIM_DRAWN
    game["claims_left"] -= 1
    if game["claims_left"]:
        return
    fascist = game["policy"] == at.FASCIST_TILE
    _close_session(game, beliefs, deals, sessions)
    if fascist and game["powers"][game["fascist_policies"] - 1] != NONE:
        game["phase"] = game["powers"][game["fascist_policies"] - 1]
    else:
        _next_round(game)


def _close_session(game: Row, beliefs: Floats, deals: Deals, sessions: Floats) -> None:
    policy = game["policy"]
    liberal = game["liberal_policies"] - (policy == at.LIBERAL_TILE)
    fascist = game["fascist_policies"] - (policy == at.FASCIST_TILE)
    table = sessions[liberal, fascist, policy, game["president_claim"], game["chancellor_claim"]]
    note_session(game, beliefs, deals, table)


def _use_power(game: Row, beliefs: Floats, deals: Deals, choice: int) -> None:
    phase, president = game["phase"], game["president"]
    if phase <= at.EXECUTION:
        game["target"] = choice
    if phase == at.INVESTIGATION:
        game["investigated"][choice], game["phase"] = 1, at.CLAIM_PARTY
        game["found_out"][president, choice] = 1 if game["roles"][choice] else -1
    elif phase == at.PEEK:
        deck, top = game["deck"], game["draw_pile"] - 1
        game["peeked"] = 4 * deck[top] + 2 * deck[top - 1] + deck[top - 2]
        game["peeker"], game["phase"] = president, at.CLAIM_PEEK
    elif phase == at.SPECIAL_ELECTION:
        weigh_pick(game, beliefs, deals, False)
        game["rotation"] = president
        _begin_round(game, choice)
    elif phase == at.EXECUTION and game["roles"][choice] == at.HITLER:
        game["alive"][choice] = 0
        _end(game, at.HITLER_EXECUTED)
    else:
        if phase == at.EXECUTION:
            game["alive"][choice] = 0
            weigh_pick(game, beliefs, deals, True)
        elif phase == at.CLAIM_PARTY and choice != at.SILENCE:
            note_report(game, beliefs, deals, choice)
        elif choice != at.SILENCE:
            game["peek_claim"] = choice
        _next_round(game)


def _fail(game: Row, beliefs: Floats, deals: Deals) -> None:
    game["tracker"] += 1
    if game["tracker"] == 3:
        game["draw_pile"] -= 1
        game["last_president"] = game["last_chancellor"] = NONE
        policy = game["deck"][game["draw_pile"]]
        if not _enact(game, policy):
            return
        note_chaos(game, beliefs, deals, policy)
    _next_round(game)


def _enact(game: Row, policy: int) -> bool:
    """Whether the game goes on."""
    game["tracker"] = 0
    game["liberal_policies"] += policy
    game["fascist_policies"] += 1 - policy
    if game["liberal_policies"] == 5 or game["fascist_policies"] == 6:
        _end(game, at.FIVE_LIBERAL if policy else at.SIX_FASCIST)
        return False
    _shuffle_if_short(game)
    return True


def _shuffle_if_short(game: Row) -> None:
    if game["draw_pile"] >= 3:
        return
    liberal = at.LIBERAL_TILES - game["liberal_policies"]
    game["draw_pile"] = liberal + game["fascist_tiles"] - game["fascist_policies"]
    for place in range(game["draw_pile"]):
        game["deck"][place] = roll(game, game["draw_pile"] - place) < liberal
        liberal -= game["deck"][place]


def _next_round(game: Row) -> None:
    game["rotation"] = next_alive(game, game["rotation"])
    _begin_round(game, game["rotation"])


def _begin_round(game: Row, president: int) -> None:
    game["round"] += 1
    game["phase"], game["president"], game["veto_refused"] = at.NOMINATION, president, 0
    game["chancellor"] = game["target"] = NONE


def _end(game: Row, ending: int) -> None:
    game["phase"], game["ending"] = at.ENDED, ending
