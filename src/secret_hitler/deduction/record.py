"""The public record of many games, as rows of numbers: where each stands, and each seat's past."""

from functools import cache
from typing import Any

import numpy as np

from ..engine.rules import Rules
from ..engine.terms import FEW_ALIVE, Phase
from .contradictions import HONEST_PASSES
from .deals import Flags, Ints

Record = Any  # a structured array with a row per game, which NumPy's types cannot index by name

NONE = -1
FASCIST_TILE, LIBERAL_TILE = range(2)  # as `PARTIES`

# The tallies of a seat.
LIBERAL_AS_PRESIDENT, FASCIST_AS_PRESIDENT, LIBERAL_AS_CHANCELLOR, FASCIST_AS_CHANCELLOR = range(4)
CONFLICTS, CLEARED, ACCUSED, CHOSE_LIBERAL, CLAIMED_THREE_FASCIST, BROKE_PEEK = range(4, 10)
JAS, BACKED_FASCIST_POLICY, BACKED_LIBERAL_POLICY, TALLIES = range(10, 14)

_UNSET = ("chancellor", "target", "last_president", "last_chancellor", "peek_claim", "peeker")
# By the Liberal tiles that the President and the Chancellor claim; last, for no claim.
_IN_CONFLICT = np.pad([[got not in fair for got in range(3)] for fair in HONEST_PASSES], (0, 1))


@cache
def _row(players: int) -> np.dtype[np.void]:
    numbers = ["game", "round", "president", "rotation", "tracker"]
    numbers += ["liberal_policies", "fascist_policies", *_UNSET]
    return np.dtype(
        [
            *((name, np.int64) for name in numbers),
            ("tallies", np.float32, (players, TALLIES)),
            ("ballots", np.float32, (players,)),  # the last: 1 for Ja, -1 for Nein
            ("quarrels", np.float32, (players, players)),
            ("vouched", np.float32, (players, players)),  # on seeing a card: 1 Liberal, -1 not
            ("voted_alike", np.float32, (players, players)),
            ("backed", np.float32, (players, players)),  # more than the table did, in office
            *((name, np.bool_, (players,)) for name in ("alive", "investigated", "not_hitler")),
        ],
        align=True,
    )


def opening_record(rules: Rules, games: int) -> Record:
    record: Record = np.zeros(games, _row(rules.players))
    record["game"], record["alive"] = np.arange(games), True
    record["liberal_policies"] = rules.liberal_start
    record["fascist_policies"] = rules.fascist_start
    for name in _UNSET:
        record[name] = NONE
    return record


def marked(record: Record, office: str) -> Flags:
    """By game and seat: whether it is the seat that this field names."""
    named: Flags = np.arange(record["alive"].shape[1]) == record[office][:, None]
    return named


def term_limited(record: Record) -> Flags:
    many = record["alive"].sum(axis=1, keepdims=True) > FEW_ALIVE
    limited: Flags = marked(record, "last_chancellor") | marked(record, "last_president") & many
    return limited


def candidates(record: Record, pick: Phase) -> Flags:
    """By game and seat: whether the President may pick it."""
    others: Flags = record["alive"] & ~marked(record, "president")
    if pick == "nomination":
        return others & ~term_limited(record)
    return others & ~record["investigated"] if pick == "investigation" else others


def note_round(record: Record, president: Ints, special: Flags) -> None:
    record["round"] += 1
    record["president"], record["chancellor"], record["target"] = president, NONE, NONE
    record["rotation"] = np.where(special, record["rotation"], president)


def note_pick(record: Record, pick: Phase, target: Ints) -> None:
    record["chancellor" if pick == "nomination" else "target"] = target
    if pick == "investigation":
        record["investigated"] |= marked(record, "target")
    elif pick == "execution":
        record["alive"] &= ~marked(record, "target")


def note_election(record: Record, rules: Rules, ja: Flags | None, elected: Flags) -> None:
    """`ja` is None where the ballots were not written down."""
    alive = record["alive"]
    record["ballots"] = 0
    if ja is not None:
        ballots = record["ballots"] = alive * (2 * ja.astype(np.float32) - 1)
        record["tallies"][..., JAS] += ja & alive
        record["voted_alike"] += ballots[:, :, None] * ballots[:, None]
        lonely = ballots - ballots.sum(axis=1, keepdims=True) / alive.sum(axis=1, keepdims=True)
        office = marked(record, "president") | marked(record, "chancellor")
        record["backed"] += (lonely * (alive & ~office) / 2)[:, :, None] * office[:, None]
    record["tracker"] += ~elected
    for member in ("president", "chancellor"):
        record[f"last_{member}"][elected] = record[member][elected]
    survived = elected & (record["fascist_policies"] >= rules.hitler_zone)
    record["not_hitler"] |= marked(record, "chancellor") & survived[:, None]


def note_session(record: Record, policy: Ints, drawn: Ints, passed: Ints) -> None:
    """`drawn` and `passed` are the Liberal tiles that were claimed."""
    games, tallies = np.arange(len(record)), record["tallies"]
    president, chancellor = record["president"], record["chancellor"]
    liberal, fascist = policy == LIBERAL_TILE, policy == FASCIST_TILE
    tallies[games, president, LIBERAL_AS_PRESIDENT + fascist] += liberal | fascist
    tallies[games, chancellor, LIBERAL_AS_CHANCELLOR + fascist] += liberal | fascist
    tallies[games, president, CLAIMED_THREE_FASCIST] += drawn == 0
    tallies[games, chancellor, CHOSE_LIBERAL] += liberal & (passed == 1)
    tallies[..., BACKED_LIBERAL_POLICY] += record["ballots"] * liberal[:, None]
    tallies[..., BACKED_FASCIST_POLICY] += record["ballots"] * fascist[:, None]
    _quarrel(record, _IN_CONFLICT[drawn, passed], president, chancellor)
    # Of the conflicts over a peek, the rows hold only the one with the very next President.
    peek = record["peek_claim"]
    belied = (peek != NONE) & (drawn != NONE) & (np.bitwise_count(peek) != drawn)
    tallies[games, president, BROKE_PEEK] += belied
    _quarrel(record, belied, president, record["peeker"])
    note_policy(record, policy)


def note_policy(record: Record, policy: Ints) -> None:
    """Or `NONE`, for a veto."""
    record["liberal_policies"] += policy == LIBERAL_TILE
    record["fascist_policies"] += policy == FASCIST_TILE
    record["tracker"] = (record["tracker"] + 1) * (policy == NONE)
    record["peek_claim"] = record["peeker"] = NONE


def note_report(record: Record, seer: Ints, shown: Ints, party: Ints) -> None:
    games = np.arange(len(record))
    record["vouched"][games, seer, shown] = (party != NONE) * (2 * party - 1)
    record["tallies"][games, shown, CLEARED] += party == LIBERAL_TILE
    record["tallies"][games, shown, ACCUSED] += party == FASCIST_TILE
    _quarrel(record, party == FASCIST_TILE, seer, shown)


def _quarrel(record: Record, where: Flags, first: Ints, second: Ints) -> None:
    if where.any():
        for one, other in ((first[where], second[where]), (second[where], first[where])):
            record["quarrels"][where, one, other] = 1
            record["tallies"][where, one, CONFLICTS] += 1
