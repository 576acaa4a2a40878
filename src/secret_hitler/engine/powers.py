"""The presidential powers."""

from typing import assert_never, get_args

from . import actions as a
from .parts import PowerRules
from .terms import Power
from .variants import peek_and_drop, show_loyalty


def _define(power: Power) -> PowerRules:
    match power:
        case "investigation":
            return PowerRules(pick=a.Investigate, shows="investigation", spares_investigated=True)
        case "special_election":
            return PowerRules(pick=a.CallSpecialElection)
        case "peek":
            return PowerRules(choices=(a.Peek(),), shows="peek")
        case "execution":
            return PowerRules(pick=a.Execute)
        case "show_loyalty":
            return show_loyalty.SHOW_LOYALTY
        case "peek_and_drop":
            return peek_and_drop.PEEK_AND_DROP
        case _:
            assert_never(power)


POWERS: dict[Power, PowerRules] = {power: _define(power) for power in get_args(Power)}
