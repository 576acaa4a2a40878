"""What is said aloud after the deal, while eyes are closed."""

from typing import Literal

from ..engine.rules import Rules

NightStep = Literal[
    "close_eyes", "team_meets", "fascists_meet", "hitler_shows", "all_close", "open_eyes"
]


def night(rules: Rules) -> tuple[NightStep, ...]:
    steps: list[NightStep] = []
    if rules.fascists:
        steps += (
            ["team_meets"] if rules.hitler_knows_fascists else ["fascists_meet", "hitler_shows"]
        )
    return ("close_eyes", *steps, "all_close", "open_eyes") if steps else ()
