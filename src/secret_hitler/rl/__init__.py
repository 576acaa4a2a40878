"""The game as a PettingZoo environment. See docs/research/simulator.md."""

from typing import TYPE_CHECKING, Literal

from ..engine.rules import Rules, rules_for

if TYPE_CHECKING:
    from .environment import SecretHitlerEnv

__all__ = ["env"]


def env(
    players: int | None = None,
    *,
    rules: Rules | None = None,
    claims: bool = True,
    render_mode: Literal["ansi", "human"] | None = None,
) -> "SecretHitlerEnv":
    """An AEC environment, for seven players under the official rules unless told otherwise."""
    try:
        from .environment import SecretHitlerEnv
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in ("pettingzoo", "gymnasium"):
            raise
        raise ModuleNotFoundError(
            "secret_hitler.rl needs PettingZoo. Install secret-hitler with its `rl` extra, "
            "or run: pip install pettingzoo",
            name=error.name,
        ) from error
    if players is None and rules is None:
        players = 7
    return SecretHitlerEnv(rules_for(players, rules), claims, render_mode)
