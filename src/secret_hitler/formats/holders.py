"""Who played each seat of a game, and when."""

from msgspec import Struct


class Holder(Struct, frozen=True):
    """One stretch in which somebody played a seat. It lasts until that seat's next."""

    seat: int
    since: int  # how many of the game's moves were made before it began
    name: str
    portrait: int | None = None
    alias: str | None = None  # the name that the seat went by in an anonymous game
    bot: str | None = None  # the kind, if a bot played
    stand_in: bool = False  # the bot played for the person named
