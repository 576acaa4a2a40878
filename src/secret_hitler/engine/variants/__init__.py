"""A file for each variant. They all combine, with each other and with house rules."""

from functools import lru_cache
from typing import TYPE_CHECKING

from ..parts import Switch, Variant
from . import merlin, monarchist, no_chaos, percival, silent, spare_hitler

if TYPE_CHECKING:
    from ..rules import Rules

VARIANTS: dict[Switch, Variant] = {
    "merlin": merlin.Merlin(),
    "percival": percival.Percival(),
    "monarchist": monarchist.Monarchist(),
    "no_chaos": no_chaos.NoChaos(),
    "spare_hitler": spare_hitler.SpareHitler(),
    "silent": silent.Silent(),
}
EXTRA_POWERS = ("show_loyalty", "peek_and_drop")


@lru_cache(maxsize=256)
def in_force(rules: "Rules") -> tuple[Variant, ...]:
    return tuple([variant for switch, variant in VARIANTS.items() if getattr(rules, switch)])


def has_variants(rules: object) -> bool:
    """Whether release 1 lacked something in these rules, or in these changes to them."""
    powers = getattr(rules, "powers", None) or ()
    return any(getattr(rules, name) for name in VARIANTS) or any(p in EXTRA_POWERS for p in powers)
