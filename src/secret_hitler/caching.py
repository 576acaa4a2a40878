"""Keeping what has been worked out."""

import sys
from collections.abc import Callable
from typing import Any, Generic, TypeVar

_T = TypeVar("_T")
IN_A_BROWSER = sys.platform == "emscripten"


def room_for(count: int) -> int:
    """A cache's size. A browser runs one table and not hundreds, and may be a phone's."""
    return max(1, count // 8) if IN_A_BROWSER else count


class cached_property(Generic[_T]):
    """That of `functools`, without its lock.

    In Python 3.11 all instances share that lock, so one table's thinking would hold up another's.
    """

    def __init__(self, compute: Callable[[Any], _T]) -> None:
        self._compute, self.__doc__ = compute, compute.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> _T:
        if instance is None:
            return self  # type: ignore[return-value]
        value = instance.__dict__[self._compute.__name__] = self._compute(instance)
        return value
