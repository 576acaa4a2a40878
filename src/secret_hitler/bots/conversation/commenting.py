"""What a speaker says unasked on the news: a greeting, a policy, a warning, the deck."""

from ...talk.phrases import Phrase
from . import points
from .standpoint import Standpoint


def greet(me: Standpoint) -> Phrase | None:
    if me.view.round > 1 or me.view.phase != "nomination":
        return None
    new = [seat for seat in sorted(me.manner.people or ()) if not me.said("greet", target=seat)]
    return Phrase("greet", new[0] if len(me.manner.people or ()) == 1 and new else None)


def react(me: Standpoint) -> Phrase | None:
    for row in me.news:
        if any(r.phrase.kind in ("mourn", "chaos", "cheer", "groan") for r in me.this_round):
            return None
        if row.power == "execution" and row.target is not None and row.president != me.seat:
            return Phrase("mourn", row.target)
        if row.chaos:
            return Phrase("chaos")
        if me.seat in (row.president, row.chancellor) or me.said("cheer", "groan", "ask_hand"):
            return None
        if row.policy == "liberal":
            return Phrase("cheer")
        if row.policy and not row.president_claim and not row.power:
            return Phrase("groan")
    return None


def warn(me: Standpoint) -> Phrase | None:
    due = me.view.hitler_zone and me.view.phase in ("nomination", "election")
    return Phrase("warn_hitler") if due and not me.said("warn_hitler", lately=False) else None


def count_the_deck(me: Standpoint) -> Phrase | None:
    if not any(row.president_claim and not row.shuffle for row in me.news):
        return None
    phrase = points.deck(me)
    telling = phrase.figures is None or phrase.figures[3] <= 65 or phrase.figures[2] <= 8
    return phrase if telling and not me.said("deck", "deck_off") else None
