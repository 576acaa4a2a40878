"""The public record, a row per round, built from a spectator's events alone."""

from collections.abc import Iterator
from typing import Literal, assert_never

from msgspec import Struct
from msgspec.structs import replace

from . import events as e
from .powers import POWERS
from .terms import Party, Power, Subject, Tiles


class Round(Struct, frozen=True, gc=False):
    """One candidacy and all that came of it. What has not happened is None."""

    number: int  # from 1
    president: int
    special: bool
    chancellor: int | None = None
    ballots: tuple[bool | None, ...] | None = None
    elected: bool | None = None
    veto: Literal["proposed", "refused", "agreed"] | None = None
    policy: Party | None = None  # enacted by the government
    chaos: Party | None = None  # enacted from the top of the deck
    # A shuffle follows the round's policy and precedes its power, unless a veto brought it on
    # ahead of chaos, or a dropped tile afterwards.
    shuffle: Literal["after", "before_chaos", "after_drop"] | None = None
    power: Power | None = None
    power_used: bool = False
    target: int | None = None
    president_claim: Tiles | None = None
    chancellor_claim: Tiles | None = None
    power_claim: Tiles | None = None
    dropped: bool = False  # the top tile
    assassin: int | None = None  # Hitler, once revealed
    assassinated: int | None = None


def record(rounds: list[Round], event: e.Event) -> None:
    """Writes a public event into the rounds."""
    if type(event) is e.RoundBegan:
        rounds.append(Round(event.round, event.president, event.special))
    elif type(event) is e.Claimed:
        index = event.round - 1
        rounds[index] = replace(rounds[index], **{claim_field(event.about): event.saw})
    elif changes := _changes(rounds[-1], event):
        rounds[-1] = replace(rounds[-1], **changes)


def claims_in(row: Round) -> Iterator[tuple[int, Subject, Tiles | None]]:
    """Who may come to make a claim about what in this round, and the claim if it is made."""
    if row.elected and row.chancellor is not None:
        yield row.president, "president_hand", row.president_claim
        yield row.chancellor, "chancellor_hand", row.chancellor_claim
    if row.power and (about := POWERS[row.power].shows):
        seer = row.target if POWERS[row.power].seen_by_target else row.president
        if seer is not None:
            yield seer, about, row.power_claim


def governed(row: Round, seat: int) -> bool:
    return row.policy is not None and seat in (row.president, row.chancellor)


def hand_claim(row: Round, seat: int) -> Tiles | None:
    """What that member of the government claims to have held."""
    return row.president_claim if seat == row.president else row.chancellor_claim


def party_seen(row: Round) -> tuple[int, int] | None:
    """Who saw a party card in this round, and whose it was."""
    if row.target is None or not row.power or POWERS[row.power].shows != "investigation":
        return None
    reverse = POWERS[row.power].seen_by_target
    return (row.target, row.president) if reverse else (row.president, row.target)


def claim_field(about: Subject) -> str:
    match about:
        case "president_hand":
            return "president_claim"
        case "chancellor_hand":
            return "chancellor_claim"
        case "investigation" | "peek" | "top_tile":
            return "power_claim"
        case _:
            assert_never(about)


def _changes(current: Round, event: e.Event) -> dict[str, object]:
    # For the frequent kinds, since `type` is several times quicker than `match`.
    if type(event) is e.Nominated:
        return {"chancellor": event.chancellor}
    if type(event) is e.BallotsRevealed:
        return {"ballots": event.ballots or None, "elected": event.elected}
    if type(event) is e.Drew or type(event) is e.Passed:
        return {}
    if type(event) is e.Enacted:
        if event.chaos:
            return {"chaos": event.policy, "shuffle": current.shuffle and "before_chaos"}
        return {"policy": event.policy}
    match event:
        case e.VetoProposed():
            return {"veto": "proposed"}
        case e.VetoAnswered():
            return {"veto": "agreed" if event.agreed else "refused"}
        case e.Shuffled():
            return {"shuffle": "after_drop" if current.dropped else "after"}
        case e.PowerGranted():
            return {"power": event.power}
        case e.Investigated() | e.SpecialElectionCalled() | e.Executed() | e.LoyaltyShown():
            return {"target": event.target, "power_used": True}
        case e.Peeked():
            return {"power_used": True}
        case e.KeptOrDropped():
            return {"power_used": True, "dropped": event.dropped}
        case e.AssassinationBegan():
            return {"assassin": event.hitler}
        case e.Assassinated():
            return {"assassinated": event.target}
        case e.SawTopTile() | e.Voted() | e.Ended() | e.RoundBegan() | e.Claimed():
            return {}
        case _:
            assert_never(event)
