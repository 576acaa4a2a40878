"""What happened. The tags and fields are stored, so they never change meaning.

A secret field is None in the copy that a seat without the right to it gets.
"""

from msgspec import Struct

from .terms import Outcome, Party, Power, Subject, Tiles

__all__ = [
    "Assassinated",
    "AssassinationBegan",
    "BallotsRevealed",
    "Claimed",
    "Drew",
    "Enacted",
    "Ended",
    "Event",
    "Executed",
    "Investigated",
    "KeptOrDropped",
    "LoyaltyShown",
    "Nominated",
    "Passed",
    "Peeked",
    "PowerGranted",
    "RoundBegan",
    "SawTopTile",
    "Shuffled",
    "SpecialElectionCalled",
    "VetoAnswered",
    "VetoProposed",
    "Voted",
]


class _Event(Struct, frozen=True, gc=False, tag_field="type"):
    pass


class RoundBegan(_Event, frozen=True, tag="round_began"):
    round: int  # from 1
    president: int
    special: bool


class Nominated(_Event, frozen=True, tag="nominated"):
    president: int
    chancellor: int


class Voted(_Event, frozen=True, tag="voted"):
    """Only the voter gets it, so nobody else learns that a ballot was changed."""

    seat: int
    ja: bool


class BallotsRevealed(_Event, frozen=True, tag="ballots_revealed"):
    ballots: tuple[bool | None, ...]  # None for the dead
    elected: bool


class Drew(_Event, frozen=True, tag="drew"):
    president: int
    hand: Tiles | None


class Passed(_Event, frozen=True, tag="passed"):
    president: int
    chancellor: int
    hand: Tiles | None


class VetoProposed(_Event, frozen=True, tag="veto_proposed"):
    chancellor: int


class VetoAnswered(_Event, frozen=True, tag="veto_answered"):
    president: int
    agreed: bool


class Enacted(_Event, frozen=True, tag="enacted"):
    policy: Party
    chaos: bool


class Shuffled(_Event, frozen=True, tag="shuffled"):
    deck: Tiles | None


class PowerGranted(_Event, frozen=True, tag="power_granted"):
    president: int
    power: Power


class Investigated(_Event, frozen=True, tag="investigated"):
    president: int
    target: int
    party: Party | None


class SpecialElectionCalled(_Event, frozen=True, tag="special_election_called"):
    president: int
    target: int


class Peeked(_Event, frozen=True, tag="peeked"):
    president: int
    tiles: Tiles | None


class Executed(_Event, frozen=True, tag="executed"):
    president: int
    target: int


class LoyaltyShown(_Event, frozen=True, tag="loyalty_shown"):
    president: int
    target: int  # who sees the President's party
    party: Party | None


class SawTopTile(_Event, frozen=True, tag="saw_top_tile"):
    president: int
    tile: Party | None


class KeptOrDropped(_Event, frozen=True, tag="kept_or_dropped"):
    president: int
    dropped: bool


class AssassinationBegan(_Event, frozen=True, tag="assassination_began"):
    hitler: int


class Assassinated(_Event, frozen=True, tag="assassinated"):
    hitler: int
    target: int


class Claimed(_Event, frozen=True, tag="claimed"):
    seat: int
    round: int
    about: Subject
    saw: Tiles


class Ended(_Event, frozen=True, tag="ended"):
    outcome: Outcome


# Everything that can follow the deal.
Event = (
    RoundBegan
    | Nominated
    | Voted
    | BallotsRevealed
    | Drew
    | Passed
    | VetoProposed
    | VetoAnswered
    | Enacted
    | Shuffled
    | PowerGranted
    | Investigated
    | SpecialElectionCalled
    | Peeked
    | Executed
    | Claimed
    | Ended
    | LoyaltyShown
    | SawTopTile
    | KeptOrDropped
    | AssassinationBegan
    | Assassinated
)


def __getattr__(name: str) -> object:
    # Release 1 had it here, and so its pickled games look for it here.
    if name != "Dealt":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .chance import Dealt

    return Dealt
