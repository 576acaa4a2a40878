"""Each variant's hooks. They all combine. The extra powers need none, and are in `powers.py`."""

from ..terms import Phase, Switch
from . import merlin, monarchist, no_chaos, percival, silent, spare_hitler
from .hooks import Finale, Variant

VARIANTS: dict[Switch, Variant] = {
    "merlin": merlin.Merlin(),
    "percival": percival.Percival(),
    "monarchist": monarchist.Monarchist(),
    "no_chaos": no_chaos.NoChaos(),
    "spare_hitler": spare_hitler.SpareHitler(),
    "silent": silent.Silent(),
}
FINALES: dict[Phase, Finale] = {v.finale.phase: v.finale for v in VARIANTS.values() if v.finale}
EXTRA_POWERS = ("show_loyalty", "peek_and_drop")  # which no official track has


def has_variants(rules: object) -> bool:
    """Whether these rules, or these changes to them, have a variant or an extra power."""
    powers = getattr(rules, "powers", None) or ()
    return any(getattr(rules, name) for name in VARIANTS) or any(p in EXTRA_POWERS for p in powers)
