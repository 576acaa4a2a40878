"""The critic, which sees every role, every player's kind and the pile. Only training uses it."""

from types import ModuleType

from ...bots.master.network import Array, Forecast, Weights, each, over_deals
from ...engine.terms import HAND_SIZE

OUTPUTS = HAND_SIZE + 2  # for each hand that a President may have drawn, and last for no session


def values(
    weights: Weights, ahead: Forecast, dealt: Array, kinds: Array, pile: Array, xp: ModuleType
) -> Array:
    """By hand: the log-odds that the Liberals win, and the exposure that is still to come.

    `pile` has the true chance of drawing each hand.
    """
    seats = xp.maximum(each(ahead.seats, weights["critic_seat"]) + weights["critic_kind"][kinds], 0)
    table = ahead.table @ weights["critic_table"] + pile @ weights["critic_pile"]
    hidden = xp.maximum(over_deals(seats, dealt)[..., 0] @ weights["critic_deal"] + table, 0)
    both = xp.maximum(hidden @ weights["critic_last"], 0) @ weights["critic"]
    return both.reshape(len(both), OUTPUTS, 2)
