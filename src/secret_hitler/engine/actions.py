"""What a seat can do. The tags are part of the wire protocol and the game file."""

from msgspec import Struct

from .terms import Party, Subject, Tiles


class _Action(Struct, frozen=True, gc=False, tag_field="type"):
    pass


class Nominate(_Action, frozen=True, tag="nominate"):
    target: int


class Vote(_Action, frozen=True, tag="vote"):
    ja: bool


class Discard(_Action, frozen=True, tag="discard"):
    policy: Party


class Enact(_Action, frozen=True, tag="enact"):
    policy: Party


class ProposeVeto(_Action, frozen=True, tag="propose_veto"):
    pass


class AnswerVeto(_Action, frozen=True, tag="answer_veto"):
    agree: bool


class Investigate(_Action, frozen=True, tag="investigate"):
    target: int


class CallSpecialElection(_Action, frozen=True, tag="call_special_election"):
    target: int


class Peek(_Action, frozen=True, tag="peek"):
    pass


class Execute(_Action, frozen=True, tag="execute"):
    target: int


class ShowLoyalty(_Action, frozen=True, tag="show_loyalty"):
    target: int


class KeepOrDrop(_Action, frozen=True, tag="keep_or_drop"):
    drop: bool


class Assassinate(_Action, frozen=True, tag="assassinate"):
    target: int


class Claim(_Action, frozen=True, tag="claim"):
    """Testimony, true or not: a sorted hand, a peek from the top down, or one party."""

    round: int
    about: Subject
    saw: Tiles


Pick = Nominate | Investigate | CallSpecialElection | Execute | ShowLoyalty | Assassinate
Action = Pick | Vote | Discard | Enact | ProposeVeto | AnswerVeto | Peek | Claim | KeepOrDrop
