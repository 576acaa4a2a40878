"""Why a request is refused. Clients word the code; the message is English, for programs."""

from collections.abc import Callable
from typing import Literal

from msgspec import UNSET, UnsetType

from ..engine.actions import Claim
from ..engine.errors import Rule, RulesProblem

Code = Literal[
    Rule,
    RulesProblem,
    "malformed",
    "too_large",
    "rate_limited",
    "bad_origin",
    "not_found",
    "no_table",
    "table_closed",
    "bad_token",
    "bad_name",
    "bad_text",
    "no_whispers",
    "bad_transfer",
    "bad_profile",
    "bad_file",
    "barred",
    "table_full",
    "too_many_watchers",
    "too_many_sockets",
    "game_running",
    "no_game",
    "too_few_players",
    "not_rateable",
    "name_needed",
    "not_host",
    "not_seated",
    "already_seated",
    "no_member",
    "stale_prompt",
    "not_offered",
    "spells_claim",
    "reading_stands",
    "paused",
    "seat_not_absent",
    "not_volunteer",
    "held_another_seat",
    "nothing_to_reclaim",
    "box_bots",
    "table_locked",
    "too_soon",
    "unfitting",
    "bad_subscription",
    "no_club",
    "name_taken",
    "not_organiser",
    "last_organiser",
    "club_full",
    "too_few_here",
    "round_running",
    "bad_result",
    "unavailable",
    "internal",
]


class Refused(Exception):
    """The request changed nothing."""

    def __init__(self, code: Code, message: str, claim: Claim | UnsetType = UNSET) -> None:
        super().__init__(message)
        self.code = code
        self.claim = claim  # with `spells_claim`


def refusal_of(attempt: Callable[[], object]) -> Code | None:
    """So that what is offered comes from the very check that would refuse it."""
    try:
        attempt()
    except Refused as refused:
        return refused.code
    return None


def lost_place() -> Refused:
    return Refused("bad_token", "This token no longer owns a place at the table.")


def table_closed() -> Refused:
    return Refused("table_closed", "The operator has closed this table.")


def damaged_log() -> Refused:
    return Refused("internal", "This table's stored record is damaged.")


def too_large(most: int) -> Refused:
    return Refused("too_large", f"A message has at most {most} bytes.")
