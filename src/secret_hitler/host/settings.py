"""How a host runs its tables."""

from msgspec import Struct


class Settings(Struct, frozen=True, kw_only=True):
    bot_delay: float = 1.2
    scenes: bool = True
    grades_all_seats: bool = True  # at the first request, since the others will ask too
    away_seconds: float = 30
    expire_days: float = 30
    stun: tuple[str, ...] = ()
    turn: tuple[str, ...] = ()
    turn_secret: str = ""
    client: str = ""  # the build of the page that goes with this host, if there is one
