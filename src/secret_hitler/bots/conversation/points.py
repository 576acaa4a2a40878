"""The points that a speaker can make, asked or not, each with a reason that is new to the table."""

from msgspec.structs import replace

from ...deduction.deck import deck_odds
from ...engine.ledger import Round, claims_in, party_seen
from ...engine.terms import Phase, Subject
from ...talk.evidence import Evidence
from ...talk.kinds import Topic
from ...talk.phrases import Phrase
from .. import facts
from ..advice import PICK_URGES
from .standpoint import Standpoint


def suspect(me: Standpoint, hitler: bool = False) -> Phrase:
    """The likeliest Fascist of whom there is something new to say, or else the likeliest."""
    seats = [s for s in me.others if me.doubts(s, 0) and not (hitler and s in me.view.not_hitler)]
    cases = [(s, me.case_against(s)) for s in sorted(seats, key=lambda s: -me.fascist[s])]
    cases = [(seat, case) for seat, case in cases if case]
    if not cases:
        return Phrase("unsure")
    worst = me.fascist[cases[0][0]]
    news = ((s, me.fresh(case)) for s, case in cases if me.fascist[s] > worst - 0.15)
    seat, fact = next(((s, fact) for s, fact in news if fact), (cases[0][0], None))
    return Phrase("suspect", seat, evidence=fact, topic="hitler" if hitler else None)


def trust(me: Standpoint) -> Phrase:
    seat = min(me.others, key=lambda seat: me.fascist[seat])
    return opinion_of(me, seat) if me.trusts(seat) else Phrase("unsure")


def opinion_of(me: Standpoint, seat: int) -> Phrase:
    if seat == me.seat:
        return Phrase("innocent", evidence=me.fresh(me.defence()))
    if me.doubts(seat):
        return Phrase("suspect", seat, evidence=me.fresh(me.case_against(seat)))
    if me.trusts(seat):
        return Phrase("trust", seat, evidence=me.fresh(me.case_for(seat)))
    untried = [] if facts.has_governed(me.view, seat) else [Evidence("untested", seat)]
    return Phrase("unsure", seat, evidence=me.fresh(untried))


def ballot_reason(me: Standpoint, ja: bool) -> Evidence | None:
    view = me.view
    assert view.chancellor is not None
    government = sorted((view.chancellor, view.president), key=lambda seat: me.fascist[seat])
    stakes = [*facts.stakes(view, ja)]
    if ja:
        sound = [seat for seat in government if not me.doubts(seat)]
        untried = [Evidence("needs_testing", s) for s in sound if not facts.has_governed(view, s)]
        merits = [fact for seat in sound for fact in me.case_for(seat)]
        return me.fresh([*stakes[:1], *merits, *([] if view.hitler_zone else untried), *stakes])
    doubtful = [seat for seat in reversed(government) if seat != me.seat and not me.trusts(seat)]
    case = [fact for seat in doubtful for fact in me.case_against(seat)]
    if view.hitler_zone and view.chancellor not in (*view.not_hitler, me.seat):
        case.insert(1, Evidence("could_be_hitler", view.chancellor))
    return me.fresh([*case, *(stakes if view.president in doubtful else ())])


def pick(me: Standpoint, phase: Phase, chooser: int) -> Phrase:
    """Whom `chooser` should pick in that phase."""
    view, kind = me.view, PICK_URGES[phase][0]
    seats = [seat for seat in me.others if seat != chooser]
    if phase == "execution":
        seat = max(seats, key=lambda s: me.fascist[s] - 0.15 * (s in view.not_hitler))
        return Phrase(kind, seat, evidence=me.fresh(me.case_against(seat)))
    if phase == "investigation":
        seats = [seat for seat in seats if seat not in view.investigated] or seats
        wait = {seat: (seat - chooser) % view.rules.players for seat in seats}
        seat = max(seats, key=lambda s: me.fascist[s] * (1 - me.fascist[s]) - 0.015 * wait[s])
        why = [Evidence("next_in_line", seat, round=view.round)] * (wait[seat] <= 2)
        why += [Evidence("untested", seat)] * (not facts.has_governed(view, seat))
        return Phrase(kind, seat, evidence=me.fresh([*why, *me.case_against(seat)]))
    if phase == "nomination":
        seats = [seat for seat in seats if seat not in view.term_limited] or seats
    safe = view.not_hitler if phase == "nomination" else ()
    seat = min(seats, key=lambda s: me.fascist[s] - 0.1 * (s in safe) + 0.02 * me.luck("pick", s))
    untried = [Evidence("needs_testing", seat)] * (not facts.has_governed(view, seat))
    merits = [*me.case_for(seat), *([] if view.hitler_zone else untried)]
    return Phrase(kind, seat, evidence=me.fresh(merits))


def deck(me: Standpoint) -> Phrase:
    odds = deck_odds(replace(me.view, seat=None, sightings=())).if_claims_true
    if odds is None:
        return Phrase("deck_off")
    percent = round(100 * (1 - odds.next_draw[0]))
    figures = (odds.fewest_liberals, odds.most_liberals, me.view.draw_pile, percent)
    return Phrase("deck", figures=figures)


def topic_of(about: Subject) -> Topic:
    return "peek" if about == "top_tile" else about


def _whose_card(row: Round, about: Subject) -> int | None:
    return pair[1] if about == "investigation" and (pair := party_seen(row)) else None


def hand(me: Standpoint) -> Phrase:
    """What it last claimed to have seen; asked again, what it claimed before that."""
    stories = [
        Phrase("drew", _whose_card(row, about), row.number, None, topic_of(about), saw)
        for row in reversed(me.view.rounds)
        for seat, about, saw in claims_in(row)
        if seat == me.seat and saw
    ]
    told = [remark.phrase for remark in me.this_round if remark.seat == me.seat]
    return next((s for s in stories if s not in told), stories[0] if stories else Phrase("no_hand"))
