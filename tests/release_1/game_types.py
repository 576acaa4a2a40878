"""The game's types as release 1 read them from the wire."""

from typing import Literal

from msgspec import Struct

Power = Literal["execution", "investigation", "peek", "special_election"]


class Rules(Struct, frozen=True):
    players: int
    fascists: int
    hitler_knows_fascists: bool
    powers: tuple[Power | None, ...]
    liberal_tiles: int = 6
    fascist_tiles: int = 11
    liberal_start: int = 0
    fascist_start: int = 0
    hitler_zone: int = 3
    veto_zone: int = 5


class Nominate(Struct, frozen=True, tag="nominate"):
    target: int


class Investigate(Struct, frozen=True, tag="investigate"):
    target: int


class CallSpecialElection(Struct, frozen=True, tag="call_special_election"):
    target: int


class Execute(Struct, frozen=True, tag="execute"):
    target: int


class Vote(Struct, frozen=True, tag="vote"):
    ja: bool


Party = Literal["fascist", "liberal"]


class Discard(Struct, frozen=True, tag="discard"):
    policy: Party


class Enact(Struct, frozen=True, tag="enact"):
    policy: Party


class ProposeVeto(Struct, frozen=True, tag="propose_veto"):
    pass


class AnswerVeto(Struct, frozen=True, tag="answer_veto"):
    agree: bool


class Peek(Struct, frozen=True, tag="peek"):
    pass


Subject = Literal["chancellor_hand", "investigation", "peek", "president_hand"]


class Claim(Struct, frozen=True, tag="claim"):
    round: int
    about: Subject
    saw: tuple[Party, ...]


Action = (
    Nominate
    | Investigate
    | CallSpecialElection
    | Execute
    | Vote
    | Discard
    | Enact
    | ProposeVeto
    | AnswerVeto
    | Peek
    | Claim
)


class RoundBegan(Struct, frozen=True, tag="round_began"):
    round: int
    president: int
    special: bool


class Nominated(Struct, frozen=True, tag="nominated"):
    president: int
    chancellor: int


class Voted(Struct, frozen=True, tag="voted"):
    seat: int
    ja: bool


class BallotsRevealed(Struct, frozen=True, tag="ballots_revealed"):
    ballots: tuple[bool | None, ...]
    elected: bool


class Drew(Struct, frozen=True, tag="drew"):
    president: int
    hand: tuple[Party, ...] | None


class Passed(Struct, frozen=True, tag="passed"):
    president: int
    chancellor: int
    hand: tuple[Party, ...] | None


class VetoProposed(Struct, frozen=True, tag="veto_proposed"):
    chancellor: int


class VetoAnswered(Struct, frozen=True, tag="veto_answered"):
    president: int
    agreed: bool


class Enacted(Struct, frozen=True, tag="enacted"):
    policy: Party
    chaos: bool


class Shuffled(Struct, frozen=True, tag="shuffled"):
    deck: tuple[Party, ...] | None


class PowerGranted(Struct, frozen=True, tag="power_granted"):
    president: int
    power: Power


class Investigated(Struct, frozen=True, tag="investigated"):
    president: int
    target: int
    party: Party | None


class SpecialElectionCalled(Struct, frozen=True, tag="special_election_called"):
    president: int
    target: int


class Peeked(Struct, frozen=True, tag="peeked"):
    president: int
    tiles: tuple[Party, ...] | None


class Executed(Struct, frozen=True, tag="executed"):
    president: int
    target: int


class Claimed(Struct, frozen=True, tag="claimed"):
    seat: int
    round: int
    about: Subject
    saw: tuple[Party, ...]


Reason = Literal["fascist_policies", "hitler_elected", "hitler_executed", "liberal_policies"]

Role = Literal["fascist", "hitler", "liberal"]


class Outcome(Struct, frozen=True):
    winner: Party
    reason: Reason
    roles: tuple[Role, ...]


class Ended(Struct, frozen=True, tag="ended"):
    outcome: Outcome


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
)


class Round(Struct, frozen=True):
    number: int
    president: int
    special: bool
    chancellor: int | None = None
    ballots: tuple[bool | None, ...] | None = None
    elected: bool | None = None
    veto: Literal["agreed", "proposed", "refused"] | None = None
    policy: Party | None = None
    chaos: Party | None = None
    shuffle: Literal["after", "before_chaos"] | None = None
    power: Power | None = None
    power_used: bool = False
    target: int | None = None
    president_claim: tuple[Party, ...] | None = None
    chancellor_claim: tuple[Party, ...] | None = None
    power_claim: tuple[Party, ...] | None = None


Phase = Literal[
    "discard",
    "election",
    "enact",
    "ended",
    "execution",
    "investigation",
    "nomination",
    "peek",
    "special_election",
    "veto",
]


class Board(Struct, frozen=True):
    round: int
    phase: Phase
    pending: tuple[int, ...]
    president: int
    chancellor: int | None
    liberal_policies: int
    fascist_policies: int
    tracker: int
    draw_pile: int
    discard_pile: int
    alive: tuple[int, ...]
    term_limited: tuple[int, ...]
    investigated: tuple[int, ...]
    not_hitler: tuple[int, ...]
    hitler_zone: bool
    veto_unlocked: bool


class Sighting(Struct, frozen=True):
    round: int
    about: Subject
    saw: tuple[Party, ...]
