"""One seat's game, graded, as data."""

from typing import Literal

from msgspec import Struct

from ...engine.actions import Action
from ...engine.terms import Party, Role

Verdict = Literal["good", "fine", "mistake", "blunder"]
GroundKind = Literal[
    # About `seat`, from the record.
    "saw_fascist",
    "saw_liberal",
    "lied_about_me",
    "conflict",
    "accused",
    "cleared",
    "fascist_policies",
    "liberal_policies",
    "could_be_hitler",
    "not_hitler",
    "teammate",
    "hitler",
    "opponent",
    # About the choice.
    "wins",
    "loses",
    "honesty",
    "cover",
    "press",
    "quarrel",
    "no_quarrel",
]
SequelKind = Literal[
    "rejected",
    "vetoed",
    "liberal_policy",
    "fascist_policy",
    "liberal_chaos",
    "fascist_chaos",
    "hitler_elected",
    "conflict",
    "no_conflict",
]
DeciderKind = Literal[
    # `seat` nominated, shot or named `other`.
    "hitler_elected",
    "hitler_executed",
    "merlin_found",
    "deadlock",
    # Where the winning policy came from. `seat` drew no other tile, or chose it.
    "chaos",
    "forced",
    "president_chose",
    "chancellor_chose",
]


class Ground(Struct, frozen=True):
    """A fact that speaks for the better choice. The evaluator itself gives no reasons."""

    kind: GroundKind
    seat: int | None = None
    other: int | None = None
    round: int | None = None


class Grade(Struct, frozen=True):
    """It depends only on what the seat knew when it chose."""

    round: int
    action: Action
    best: Action
    loss: float  # the chance of winning given up
    gain: float  # over the mean of the other choices
    chance: float  # of winning, after `action`
    verdict: Verdict
    ground: Ground | None


class TrueRole(Struct, frozen=True):
    seat: int
    role: Role


class Sequel(Struct, frozen=True):
    """What came of a move, known only afterwards."""

    kind: SequelKind | None
    unmasked: tuple[TrueRole, ...]  # the other players whom it picked or voted on
    ended: bool  # the game, in the same round


class Decider(Struct, frozen=True):
    """How the game was settled, whoever's doing it was."""

    kind: DeciderKind
    round: int
    seat: int | None = None
    other: int | None = None
    liberal_jas: int = 0  # for Hitler's election
    party: Party | None = None  # whose track was filled
    by_luck: int = 0  # of its policies: from chaos, or from a draw of three alike
    by_choice: int = 0


class GradedMove(Struct, frozen=True):
    grade: Grade
    step: int  # the place in `Replay.steps` just before it
    event: int  # where to play on from
    government: tuple[int, ...] = ()  # of its round: the President, then the Chancellor
    sequel: Sequel | None = None


class ToldLie(Struct, frozen=True):
    round: int
    believed: bool


class Review(Struct, frozen=True):
    """`best`, `costliest`, `setback` and `turning_point` are places in `moves`."""

    seat: int
    graded: bool  # False under rules that the evaluator does not know
    moves: tuple[GradedMove, ...]
    best: int | None
    costliest: int | None
    setback: int | None  # a sound move after which the chance of winning fell most
    lies: tuple[ToldLie, ...]
    won: bool | None = None  # None, like `decider`, for an abandoned game
    decider: Decider | None = None
    turning_point: int | None = None  # where the story opens. With None, at the decider
