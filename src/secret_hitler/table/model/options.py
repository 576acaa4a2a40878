"""What the host chooses in the lobby."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict

from ...engine.rules import Rules, check_for_a_table
from ...engine.terms import Power
from ...talk.manner import Pace

Preset = Literal["official", "rebalanced", "custom"]
BotKind = Literal["master", "expert", "casual", "selfish", "random"]
_LONGEST_LIVE_TURN = 3600
TurnSeconds = Annotated[int, Meta(ge=1, le=7 * 86_400)]


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    """Changes to the official rules. None keeps the official value for the player count."""

    fascists: int | None = None
    hitler_knows_fascists: bool | None = None
    powers: tuple[Power | Literal["official"] | None, ...] | None = None  # None in a slot is empty
    liberal_tiles: int | None = None
    fascist_tiles: int | None = None
    liberal_start: int | None = None
    fascist_start: int | None = None
    hitler_zone: int | None = None
    veto_zone: int | None = None
    merlin: bool | None = None
    percival: bool | None = None
    monarchist: bool | None = None
    no_chaos: int | None = None
    spare_hitler: bool | None = None
    silent: bool | None = None


class Options(Struct, frozen=True):
    preset: Preset = "official"
    custom: HouseRules = HouseRules()  # in force only under the custom preset
    anonymous: bool = False
    aids: bool = True
    turn_seconds: TurnSeconds | None = None
    listed: bool = False
    rated: bool = False
    screens: bool = True  # whether a socket with no name, such as a TV's, may watch
    talk: Pace = "normal"  # how much the bots say unasked
    locked: bool = False  # against anybody whom the table does not know
    box: bool = False  # the game is played with the real cards, and only recorded here

    @property
    def slow(self) -> bool:
        """Turns take hours or days, so being away is normal."""
        return (self.turn_seconds or 0) > _LONGEST_LIVE_TURN

    def rules(self, players: int) -> Rules:
        """Raises `InvalidRules` if that many cannot play by these options."""
        if self.preset == "rebalanced":
            return Rules.rebalanced(players)
        if self.preset == "official":
            return Rules.official(players)
        changes = {name: value for name, value in asdict(self.custom).items() if value is not None}
        official = Rules.official(players)
        if (chosen := self.custom.powers) and len(chosen) == len(official.powers):
            slots = zip(chosen, official.powers, strict=True)
            changes["powers"] = [usual if power == "official" else power for power, usual in slots]
        rules = official.but(**changes)
        check_for_a_table(rules)
        return rules
