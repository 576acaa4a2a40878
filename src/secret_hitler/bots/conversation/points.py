"""The points that a speaker can make, asked or not, each with a reason that really moves it."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...deduction.deck import deck_odds
from ...engine.ledger import Round, claims_in, party_seen
from ...engine.terms import Subject
from ...talk.evidence import Evidence
from ...talk.kinds import Topic
from ...talk.phrases import Phrase
from .. import facts
from ..advice import PICK_URGES
from ..intention import reasons
from ..intention.grounds import case_against, case_for
from .standpoint import Standpoint

_ABOUT_AS_BAD = 0.15
_TOO_CLOSE = 0.02


def suspect(me: Standpoint, hitler: bool = False) -> Phrase:
    """Of the likeliest Fascists, one of whom there is something new to say, or else the first."""
    chances = me.suspicion.hitler if hitler else me.fascist
    seats = sorted(
        (s for s in me.others if me.doubts(s, 0.02) and chances[s]), key=lambda s: -chances[s]
    )
    cases = {seat: case for seat in seats if (case := case_against(me, seat))}
    if not cases:
        return Phrase("unsure")
    worst = next(iter(cases))
    alike = [] if hitler else [s for s in cases if chances[s] > chances[worst] - _ABOUT_AS_BAD]
    phrase = suspicion_of(me, next((s for s in alike if me.fresh(cases[s])), worst))
    return replace(phrase, topic="hitler") if hitler else phrase


def trust(me: Standpoint) -> Phrase:
    seat = min(me.others, key=lambda seat: me.fascist[seat])
    return trust_in(me, seat) if me.trusts(seat) else Phrase("unsure")


def suspicion_of(me: Standpoint, seat: int) -> Phrase:
    return _opinion(
        me, Phrase("suspect", seat), reasons.for_suspicion(me, seat), me.last_opinion(seat) > 0
    )


def trust_in(me: Standpoint, seat: int) -> Phrase:
    return _opinion(
        me, Phrase("trust", seat), reasons.for_trust(me, seat), me.last_opinion(seat) < 0
    )


def _opinion(me: Standpoint, bare: Phrase, found: list[Evidence], changed: bool) -> Phrase:
    if changed:
        return replace(bare, evidence=found[0], topic="after_all")
    return replace(bare, evidence=me.fresh(found) or me.reason(found))


def opinion_of(me: Standpoint, seat: int) -> Phrase:
    if seat == me.seat:
        return Phrase("innocent", evidence=me.fresh(me.defence()))
    if me.doubts(seat):
        return suspicion_of(me, seat)
    if me.trusts(seat):
        return trust_in(me, seat)
    return undecided_on(me, seat)


def undecided_on(me: Standpoint, seat: int) -> Phrase:
    """With whatever little there is to go on."""
    if not facts.has_governed(me.view, seat):
        return Phrase("unsure", seat, evidence=me.fresh([Evidence("untested", seat)]))
    known = [*facts.excuses(me.view, seat), *facts.facts_for(me.view, seat, me.fascist)]
    known += [f for f in facts.facts_against(me.view, seat, me.fascist) if f.round or f.count]
    return Phrase("unsure", seat, evidence=me.fresh(known))


def choice(me: Standpoint, seats: Sequence[int], worst: bool) -> Phrase:
    """Of those players, whom it trusts most, or least. However close it is, it names one."""
    if me.seat in seats and not worst:
        return opinion_of(me, me.seat)
    if me.seat in seats and len(seats) == 2 and not me.doubts(other := sum(seats) - me.seat):
        return opinion_of(me, other)
    ranked = sorted(seats, key=lambda s: me.fascist[s] + me.luck("choice", s) / 1000, reverse=worst)
    first, *rest = ranked
    gap = abs(me.fascist[first] - me.fascist[rest[0]])
    of_first, of_second = (case_against, case_for) if worst else (case_for, case_against)
    found = of_first(me, first) + of_second(me, rest[0])
    # A conflict counts against both of its sides alike.
    found = [fact for fact in found if fact.kind != "conflict" or fact.other not in seats]
    fact = me.reason(found) if found and gap > _TOO_CLOSE else None
    reason = fact or Evidence("toss_up" if gap <= _TOO_CLOSE else "first_choice", first)
    return Phrase("prefer", first, None, reason, "fascist" if worst else None, seats=tuple(rest))


def ballot(me: Standpoint, urging: bool = False) -> Phrase:
    """The one that it means to cast. Where that goes against its word, it says so."""
    ja = me.ballot
    found = reasons.for_ballot(me, ja)
    phrase = Phrase("will_ja" if ja else "will_nein", evidence=me.reason(found))
    broken = [word for word in me.given_words if word.ja != ja]
    if broken and me.seat != me.view.president:
        changed = replace(phrase, target=broken[0].about, evidence=found[0], topic="after_all")
        return persuasion(me) or changed
    return replace(phrase, kind="urge_ja" if ja else "urge_nein") if urging else phrase


def persuasion(me: Standpoint) -> Phrase | None:
    if (adviser := reasons.swayed_by(me)) is None:
        return None
    return Phrase("persuaded_ja" if me.ballot else "persuaded_nein", adviser)


def plea(me: Standpoint) -> Phrase:
    return Phrase("urge_spare", me.seat, evidence=me.fresh(me.defence()))


def candidacy(me: Standpoint) -> Phrase:
    return Phrase("pick_me", evidence=me.fresh(case_for(me, me.seat)))


def pick(me: Standpoint, among: int | None = None, within: Sequence[int] = ()) -> Phrase:
    """Whom the President should pick now. Of its first choices, a nominee is one it would elect."""
    view, seats = me.view, [seat for seat in me.choices if seat != me.seat][:among]
    if me.seat in within and me.seat in me.for_pick and view.phase == "nomination":
        return candidacy(me)
    seats = [seat for seat in seats if seat in within] or seats
    if view.phase == "nomination" and me.seat != view.president:
        acceptable = next((seat for seat in seats if me.supposing(seat).ballot), None)
        if acceptable is None:
            return _nobody_will_do(me, seats)
        seats = [acceptable]
    if not seats:
        return Phrase("unsure")
    reason = me.reason(reasons.for_pick(me, seats[0]))
    return Phrase(PICK_URGES[view.phase][0], seats[0], evidence=reason)


def _nobody_will_do(me: Standpoint, seats: list[int]) -> Phrase:
    if me.seat in me.for_pick and (not seats or me.supposing(me.seat).ballot):
        return Phrase("pick_me", evidence=Evidence("others_worse", me.seat))
    reason = me.reason(reasons.for_ballot(me.supposing(seats[0]), ja=False))
    return Phrase("will_nein", evidence=reason, topic="nomination")


def would_elect(me: Standpoint, seat: int) -> bool:
    """Whether it means to vote for that seat in this round, as far as it can tell yet."""
    view = me.view
    if view.phase == "election":
        return seat in me.government and me.ballot
    if view.phase != "nomination":
        return False
    if seat == view.president:
        return any(me.supposing(s).ballot for s in [s for s in me.choices if s != me.seat][:1])
    if me.seat == view.president:
        return seat == me.choices[0]
    return seat in me.for_pick and me.supposing(seat).ballot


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


def _choice_offered(me: Standpoint, row: Round, about: Subject) -> Evidence | None:
    """By its own account, a President with one Liberal tile passed it on."""
    one = about == "president_hand" and (row.president_claim or ()).count("liberal") == 1
    return Evidence("offered_choice", me.seat, round=row.number) if one else None


def hand(me: Standpoint, round: int | None = None) -> Phrase:
    """What it claimed to have seen then, or last; asked again, what it claimed before that."""
    stories = [
        Phrase(
            "drew",
            _whose_card(row, about),
            row.number,
            _choice_offered(me, row, about),
            topic_of(about),
            saw,
        )
        for row in reversed(me.view.rounds)
        for seat, about, saw in claims_in(row)
        if seat == me.seat and saw and round in (None, row.number)
    ]
    told = [remark.phrase for remark in me.this_round if remark.seat == me.seat]
    if not stories:
        return Phrase("no_hand", round=round if round and round <= me.view.round else None)
    return next((story for story in stories if story not in told), stories[0])
