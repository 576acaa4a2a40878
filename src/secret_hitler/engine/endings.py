"""The ways in which a game can end."""

from typing import assert_never, get_args

from msgspec import Struct

from .terms import Party, Reason


class Ending(Struct, frozen=True, kw_only=True):
    winner: Party


def _define(reason: Reason) -> Ending:
    match reason:
        case "liberal_policies" | "hitler_executed":
            return Ending(winner="liberal")
        case "fascist_policies" | "hitler_elected" | "merlin_assassinated" | "deadlock":
            return Ending(winner="fascist")
        case _:
            assert_never(reason)


ENDINGS: dict[Reason, Ending] = {reason: _define(reason) for reason in get_args(Reason)}
