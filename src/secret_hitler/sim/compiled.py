"""Compiles the simulator with Numba, and runs it over many games.

The other modules do not import Numba, since `master` plays with them as they are.
"""

from collections.abc import Callable
from inspect import isfunction
from pathlib import Path
from typing import Any, TypeVar, cast
from zlib import crc32

import numba
import numpy as np
from numba.extending import overload, register_jitable
from numpy.typing import NDArray

from . import beliefs, observation, offers, record, rules
from .layout import CHOICES, Flags, Floats, Ints
from .observation import Observations, observe
from .offers import is_pending, offer
from .rules import deal, play
from .tables import Deals

_F = TypeVar("_F", bound=Callable[..., Any])
_OPTIONS: Any = {"fastmath": True, "error_model": "numpy"}
Rows = NDArray[np.void]


# Numba's cache watches only the file of a kernel, and not those of the functions that it calls.
_SOURCES = crc32(b"".join(map(Path.read_bytes, sorted(Path(__file__).parent.glob("*.py")))))


def kernel(function: _F) -> _F:
    function.__qualname__ += f"_{_SOURCES:x}"
    return cast(_F, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))


def helper(function: _F) -> _F:
    """Lets compiled code call it."""
    register_jitable(**_OPTIONS)(function)
    return function


def _gather(into: Floats, values: Floats, indices: Ints) -> None:
    for at in range(len(into)):
        into[at] = values[np.uint32(indices[at])]


def _add_product(into: Floats, first: Floats, second: Floats, factor: float) -> None:
    for at in range(len(into)):
        into[at] += first[at] * second[at] * factor


def _add_agreement(into: Floats, ballots: Ints, alive: Ints, ballot: int) -> None:
    for at in range(len(into)):
        into[at] += alive[at] * (2 * (ballots[at] == ballot) - 1)


def _register() -> None:
    loops: dict[Any, Any] = {
        beliefs.gather: _gather,
        beliefs.add_product: _add_product,
        record.add_agreement: _add_agreement,
    }
    for plain, loop in loops.items():
        overload(plain, jit_options=_OPTIONS, strict=False)(lambda *_, loop=loop: loop)
    for module in (beliefs, observation, offers, record, rules):
        for function in vars(module).values():
            own = isfunction(function) and function.__module__ == module.__name__
            if own and function not in loops:
                helper(function)


_register()


@kernel
def deal_all(games: Rows, believed: Floats, deals: Deals) -> None:
    for index in range(len(games)):
        deal(games[index], believed[index], deals)


@kernel
def find_pending(games: Rows, pending: Flags) -> None:
    for index in range(len(games)):
        for seat in range(pending.shape[1]):
            pending[index, seat] = is_pending(games[index], seat)


@kernel
def observe_all(games: Rows, indices: Ints, seats: Ints, into: Observations) -> None:
    for row in range(len(indices)):
        observe(games[indices[row]], seats[row], into.seats[row], into.table[row])
        if is_pending(games[indices[row]], seats[row]):  # another seat's choices show its hand
            offer(games[indices[row]], into.legal[row])
        else:
            into.legal[row] = False


@kernel
def first_illegal(games: Rows, choices: Ints) -> int:
    """A game's index, or -1."""
    legal = np.empty(CHOICES, np.bool_)
    for index in range(len(games)):
        offer(games[index], legal)
        for seat in range(choices.shape[1]):
            choice = choices[index, seat]
            if is_pending(games[index], seat) and not (0 <= choice < CHOICES and legal[choice]):
                return index
    return -1


@kernel
def play_all(games: Rows, believed: Floats, deals: Deals, sessions: Floats, choices: Ints) -> None:
    for index in range(len(games)):
        play(games[index], believed[index], deals, sessions, choices[index])
