"""Table talk as data, and understanding what people type. It loads no NumPy."""

from .evidence import Evidence
from .phrases import Phrase
from .understanding import understand

__all__ = ["Evidence", "Phrase", "understand"]
