"""What a speaker says when it goes against its word: beforehand if it can, and else afterwards."""

from msgspec.structs import replace

from ...engine.ledger import Round
from ...talk.phrases import Phrase
from ..intention import moments
from ..intention.words import Words
from . import deeds, points
from .standpoint import Standpoint

_PERSUASIONS = 3  # in a round, from bots that had given no word


def change_of_mind(me: Standpoint) -> Phrase | None:
    """Before the count. Any table hears it, however quiet."""
    if me.view.phase != "election" or me.seat == me.view.president:
        return None
    if me.given_words:
        return points.ballot(me) if any(w.ja != me.ballot for w in me.given_words) else None
    # With no word to take back, it is worth a line only where a person has swayed it.
    people = me.manner.people
    if not any(people is None or r.seat in people for r in me.this_round):
        return None
    if sum(r.phrase.kind.startswith("persuaded") for r in me.this_round) >= _PERSUASIONS:
        return None
    phrase = persuaded(me)
    return phrase if phrase and (people is None or phrase.target in people) else None


def persuaded(me: Standpoint) -> Phrase | None:
    """What has been said has turned its ballot, and it has yet to say so."""
    if me.view.phase != "election" or me.named_ballot == me.ballot or me.keeps_its_ballot_secret:
        return None
    return points.persuasion(me)


def departure(me: Standpoint) -> Phrase | None:
    """After a ballot or a pick that went against its word. Any table hears that too."""
    told = {
        (r.phrase.kind, r.phrase.round, r.phrase.target)
        for r in me.recent
        if r.seat == me.seat and r.phrase.topic == "after_all"
    }
    own = me.own_remarks
    for row in me.view.rounds[-2:]:
        words = Words(moments.heard_by(own, row.number, "election"), me.seat, row.number)
        untold = not any(kind in ("ja", "nein") and round == row.number for kind, round, _ in told)
        owed = untold and not me.has_inherited(row.number, "election")
        if owed and _voted_against(words, row, me.seat):
            return replace(deeds.past_ballot(me, row), topic="after_all")
        for _, phase, target in deeds.picks(me, row.number):
            kind = "shot" if phase == "execution" else "picked"
            words = Words(moments.heard_by(own, row.number, phase), me.seat, row.number)
            untold = (kind, row.number, target) not in told
            owed = untold and not me.has_inherited(row.number, phase)
            if owed and words.on_pick(phase, target) < 0:
                return replace(deeds.past_pick(me, row, phase, target), topic="after_all")
    return None


def new_opinion(me: Standpoint) -> Phrase | None:
    """Of somebody whom it has spoken for and now suspects, or the other way about."""
    if me.view.phase != "nomination":
        return None
    for seat in me.others:
        regard = me.last_opinion(seat)
        soured = regard > 0 and me.doubts(seat, 0.14) and not points.would_elect(me, seat)
        if soured or (regard < 0 and me.trusts(seat, 0.14)):
            return points.opinion_of(me, seat)
    return None


def _voted_against(words: Words, row: Round, seat: int) -> bool:
    """A President's Ja goes with the nomination, which is explained in its own right."""
    if not row.ballots or row.chancellor is None or seat == row.president:
        return False
    given = words.on_government(row.president, row.chancellor)
    return any(row.ballots[seat] == (not word.ja) for word in given)
