"""Thousands of games at once, as arrays. See docs/simulator.md."""

from typing import TYPE_CHECKING

from .layout import PHASES
from .observation import Observations

if TYPE_CHECKING:
    from .games import Games

__all__ = ["PHASES", "Games", "Observations"]


def __getattr__(name: str) -> object:
    # Only `Games` needs Numba.
    if name != "Games":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    try:
        from .games import Games
    except ModuleNotFoundError as error:
        raise ImportError('The simulator needs the `sim` extra: pip install ".[sim]"') from error
    return Games


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
