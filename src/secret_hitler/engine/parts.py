"""The forms in which a role, a power and a variant are defined."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from . import actions as a
from .errors import Rule
from .events import Event
from .terms import Party, Reason, Role, Subject

if TYPE_CHECKING:
    from .rules import Rules
    from .state import State

# A field of `Rules`, which is also the name of its file in `variants`.
Switch = Literal["merlin", "percival", "monarchist", "no_chaos", "spare_hitler", "silent"]

# Their teammates cannot tell these apart.
ORDINARY_FASCISTS: tuple[Role, ...] = ("fascist", "morgana", "monarchist")


class RoleRules(Struct, frozen=True, kw_only=True):
    party: Party
    # It learns which seats hold a role of each group, but not which of the group's roles.
    shown: tuple[tuple[Role, ...], ...] = ()
    shown_only_if: Literal["hitler_knows_fascists"] | None = None  # a field of `Rules`
    dealt_if: Switch | None = None  # one card, in place of an ordinary one of its party
    wins_by: tuple[Reason, ...] | None = None  # if not by its party's endings


class PowerRules(Struct, frozen=True, kw_only=True):
    pick: type[a.Pick] | None = None  # the action that uses it on another living player
    choices: tuple[a.Action, ...] = ()  # or the actions that use it on nobody
    shows: Subject | None = None  # what is seen in private, and may be claimed
    seen_by_target: bool = False  # and not by the President
    spares_investigated: bool = False


class Variant:
    """The places at which a variant can change the game. Each is asked only while it is on."""

    def check(self, rules: "Rules") -> None:
        """Raises `InvalidRules`."""

    def instead_of_ending(self, state: "State", reason: Reason) -> Event | None:
        return None

    def instead_of_chaos(self, state: "State") -> Reason | None:
        return None

    def bar(self, state: "State", target: int) -> Rule | None:
        """Keeps whoever is picking from a seat. It may rest only on what they know."""
        return None

    def talk_ban(self) -> Rule | None:
        return None
