"""What a person could say now. Like a bot's talk it knows no secret, so it offers both sides."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from msgspec.structs import replace

from ...engine.roles import has_won, party_of
from ...engine.view import View
from ...talk.evidence import Evidence
from ...talk.kinds import Topic
from ...talk.manner import Manner
from ...talk.phrases import Phrase, Remark
from .. import facts
from ..advice import PICK_URGES
from ..casual import Impressions
from ..intention import reasons
from ..intention.grounds import case_against, case_for
from ..intention.judgement import CachedJudgement
from . import answers, explaining, points, thread
from .standpoint import Standpoint

_MOST = 6


class Suggested(NamedTuple):
    phrase: Phrase
    to: tuple[int, ...] = ()


def suggestions(view: View, heard: Sequence[Remark], about: int | None) -> list[Suggested]:
    # Every other seat counts as a person here, so that a bot's charge calls for an answer too.
    manner = Manner(people=frozenset(range(view.rules.players)) - {view.seat})
    me = Standpoint(view, heard, CachedJudgement(Impressions()), 0, manner)
    if view.outcome:
        ideas = [*_afterwards(view, about)]
    elif about is not None and about != view.seat:
        ideas = [*_about(me, about)]
    else:
        ideas = [*_in_reply(me), *map(Suggested, (*_for_the_moment(me), *_at_any_time(me)))]
    said = {(r.phrase.kind, r.phrase.target) for r in heard[-8:] if r.seat == view.seat}
    fresh: dict[object, Suggested] = {}
    for idea in ideas:
        point = (idea.phrase.kind, idea.phrase.target)
        if idea.phrase.kind == "why" or point not in said:
            fresh.setdefault(point, _impersonal(idea))
    return [*fresh.values()][:_MOST]


def _impersonal(idea: Suggested) -> Suggested:
    """Only the person knows what went on in their mind."""
    phrase = idea.phrase
    if phrase.evidence and phrase.evidence.kind in reasons.PERSONAL:
        return idea._replace(phrase=replace(phrase, evidence=None))
    return idea


def _ballot_reason(me: Standpoint, ja: bool) -> Evidence | None:
    return me.fresh(reasons.for_ballot(me, ja))


def _in_reply(me: Standpoint) -> Iterator[Suggested]:
    greeted = me.said_itself("greet")
    due = [r for r in thread.Thread(me).waiting if not (greeted and r.phrase.kind == "greet")]
    if not due or (remark := due[-1]) not in me.recent[-4:]:
        return
    kind, to = remark.phrase.kind, (remark.seat,)
    if kind == "ask_vote" and me.view.phase == "election":
        for ja in (True, False):
            reason = _ballot_reason(me, ja)
            yield Suggested(Phrase("will_ja" if ja else "will_nein", evidence=reason), to)
    elif kind in thread.CHARGES and remark.phrase.target == me.seat:
        yield Suggested(explaining.defend(me, remark), to)
        yield Suggested(
            Phrase("suspect", remark.seat, evidence=me.fresh(case_against(me, remark.seat)))
        )
    elif kind == "plan":
        yield from (Suggested(Phrase(word, remark.seat), to) for word in ("agree", "disagree"))
    elif kind in thread.QUESTIONS or kind == "greet":
        yield Suggested(answers.answer(me, remark), to)


def _for_the_moment(me: Standpoint) -> Iterator[Phrase]:
    view = me.view
    for row in view.rounds[-2:]:
        rival = facts.rival_of(row, me.seat)
        if rival is not None and not me.said_itself("dispute"):
            yield Phrase("dispute", rival, row.number)
    if view.phase == "election":
        yield Phrase("urge_ja", evidence=_ballot_reason(me, True))
        if me.seat not in (view.president, view.chancellor):
            yield Phrase("urge_nein", evidence=_ballot_reason(me, False))
        if me.seat != view.president:
            yield Phrase("why", view.president, topic="nomination")
    elif view.phase in PICK_URGES and me.seat == view.president:
        yield Phrase("whom", topic=cast(Topic, view.phase))
    elif view.phase in PICK_URGES:
        if view.phase == "nomination" and me.seat not in view.term_limited:
            yield points.candidacy(me)
        if view.phase == "execution":
            yield points.plea(me)
        yield points.pick(me)


def _at_any_time(me: Standpoint) -> Iterator[Phrase]:
    last = me.recent[-1] if me.recent else None
    if (
        last
        and last.seat != me.seat
        and (last.phrase.evidence or last.phrase.kind.startswith("urge"))
    ):
        yield Phrase("why", last.seat)
    yield from (p for p in (points.suspect(me), points.trust(me)) if p.target is not None)
    yield Phrase("whom")
    if me.view.round > 1:
        yield Phrase("ask_deck")
    elif not any(r.seat == me.seat or r.phrase.target == me.seat for r in me.said("greet")):
        yield Phrase("greet")


def _about(me: Standpoint, seat: int) -> Iterator[Suggested]:
    view, to = me.view, (seat,)
    yield Suggested(Phrase("suspect", seat, evidence=me.fresh(case_against(me, seat))))
    yield Suggested(Phrase("trust", seat, evidence=me.fresh(case_for(me, seat))))
    if seat not in view.alive:
        return
    if view.phase in PICK_URGES and me.seat != view.president and seat in me.for_pick:
        yield Suggested(Phrase(PICK_URGES[view.phase][0], seat))
    yield Suggested(Phrase("why", seat), to)
    yield Suggested(Phrase("ask_vote" if view.phase == "election" else "whom", seat), to)
    yield Suggested(Phrase("ask_opinion", seat))
    yield Suggested(Phrase("ask_role", seat, topic="hitler"), to)


def _afterwards(view: View, about: int | None) -> Iterator[Suggested]:
    assert view.outcome
    assert view.role
    if about is not None and about != view.seat:
        yield from (
            Suggested(Phrase(kind, about), (about,)) for kind in ("credit", "why", "fooled")
        )
        return
    yield Suggested(Phrase("good_game"))
    won = has_won(view.role, view.outcome.reason)
    yield Suggested(Phrase("gloat", topic=party_of(view.role)) if won else Phrase("concede"))
