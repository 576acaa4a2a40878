"""Sets each claim beside the truth."""

from collections.abc import Iterator

from ..engine.history import History
from ..engine.terms import Subject, Tiles
from .model import Testimony


def testimony(history: History, imported: bool) -> Iterator[Testimony]:
    """Everything that was seen in secret, claimed or not, in order of play."""
    for row in history.rounds():
        witnesses: tuple[tuple[int | None, Subject, Tiles | None], ...] = (
            (row.president, "president_hand", row.president_claim),
            (row.chancellor, "chancellor_hand", row.chancellor_claim),
            (row.president, "investigation", row.power_claim),
            (row.president, "peek", row.power_claim),
        )
        for seat, about, claimed in witnesses:
            for seen in history.sightings(seat):
                if seat is not None and (seen.round, seen.about) == (row.number, about):
                    # A peek told as a sorted hand, as secrethitler.io keeps it, claims no order.
                    unordered = imported and claimed == tuple(sorted(seen.saw))
                    lie = claimed not in (None, seen.saw) and not unordered
                    yield Testimony(seat, row.number, about, seen.saw, claimed, lie)
