"""What a speaker says unasked: before a pick or a vote, in a quarrel, and on the news."""

from collections.abc import Callable
from typing import NamedTuple, cast

from ...deduction.contradictions import accuses, disproved, in_conflict
from ...engine.ledger import Round
from ...talk.kinds import PhraseKind, Topic
from ...talk.phrases import Phrase
from .. import facts
from ..advice import FOR_JA, PICK_URGES
from . import explaining, points
from .standpoint import Standpoint
from .thread import CHARGES, QUESTIONS

_CLEAR = 0.4  # an appeal that is worth speaking up for


class Urge(NamedTuple):
    """One reason to speak up, and how much of it the table should hear in a round."""

    find: Callable[[Standpoint], Phrase | None]
    kinds: tuple[PhraseKind, ...]
    most: int
    eagerness: float  # how many of the bots would like to, on average
    trait: str = "talkative"


def duty(me: Standpoint) -> Phrase | None:
    """What it says at any table, however quiet."""
    for row in me.view.rounds[-2:]:
        own = [r.phrase for r in me.recent if r.seat == me.seat and r.phrase.round == row.number]
        kinds = {phrase.kind for phrase in own}
        rival = facts.rival_of(row, me.seat)
        accuser = rival is not None and (in_conflict(row) or row.target == me.seat)
        if accuser and "dispute" not in kinds:
            return Phrase("dispute", rival, row.number)
        fired = row.power == "execution" and row.power_used and row.president == me.seat
        if fired and "shot" not in kinds:
            return explaining.shot(me, row)
    return None


def _greet(me: Standpoint) -> Phrase | None:
    if me.view.round > 1 or me.view.phase != "nomination":
        return None
    new = [seat for seat in sorted(me.manner.people or ()) if not me.said("greet", target=seat)]
    return Phrase("greet", new[0] if len(me.manner.people or ()) == 1 and new else None)


def _defend(me: Standpoint) -> Phrase | None:
    """Against another bot. A person's charge is always answered."""
    charges = [r for r in me.this_round[-2:] if r.seat != me.seat and _charges(r.phrase, me.seat)]
    if not charges or any(r.seat == me.seat for r in me.said("deny", "dispute", "urge_spare")):
        return None
    denial = explaining.defend(me, charges[-1].seat)
    return denial if denial.evidence else None


def _charges(phrase: Phrase, seat: int) -> bool:
    if phrase.kind == "urge_nein":
        return phrase.evidence is not None and phrase.evidence.seat == seat
    return phrase.kind in CHARGES and phrase.target == seat


def _hit_back(me: Standpoint) -> Phrase | None:
    last = me.this_round[-1] if me.this_round else None
    if not last or (last.seat, last.phrase.kind) != (me.seat, "deny"):
        return None
    accuser = last.phrase.target
    if accuser is None or me.trusts(accuser) or me.luck("hit") > me.manner.character.combative:
        return None
    fact = me.fresh(me.case_against(accuser))
    return Phrase("hit_back", accuser, evidence=fact) if fact else None


def _plead(me: Standpoint) -> Phrase | None:
    view = me.view
    if view.phase != "execution" or me.seat == view.president:
        return None
    quarrelled = any(facts.rival_of(row, me.seat) is not None for row in view.rounds)
    if not (quarrelled or me.said("urge_execute", "suspect", target=me.seat)):
        return None
    return Phrase("urge_spare", me.seat, evidence=me.fresh(me.defence()))


def _lobby(me: Standpoint) -> Phrase | None:
    view = me.view
    if view.phase not in PICK_URGES or me.seat == view.president or view.round == 1:
        return None
    phrase = points.pick(me, view.phase, view.president)
    same = [
        r for r in me.this_round if (r.phrase.kind, r.phrase.target) == (phrase.kind, phrase.target)
    ]
    if phrase.evidence and len(same) < 2:
        return phrase
    return None if same or view.phase == "nomination" else phrase


def _lobby_for_power(me: Standpoint) -> Phrase | None:
    return None if me.view.phase == "nomination" else _lobby(me)


def _lobby_for_nominee(me: Standpoint) -> Phrase | None:
    view = me.view
    if view.phase != "nomination" or me.seat == view.president:
        return None
    if me.seat not in view.term_limited and me.luck("stand") < 0.3 + 0.5 * (
        me.seat in view.not_hitler
    ):
        quarrelled = any(facts.rival_of(row, me.seat) is not None for row in view.rounds)
        if not quarrelled and (fact := me.fresh(me.case_for(me.seat))):
            return Phrase("pick_me", evidence=fact)
    return _lobby(me)


def _argue_the_vote(me: Standpoint) -> Phrase | None:
    view = me.view
    if view.phase != "election" or me.promise is not None or me.seat == view.president:
        return None
    ja, reason = me.ballot, points.ballot_reason(me, me.ballot)
    kind: PhraseKind = "urge_ja" if ja else "urge_nein"
    if abs(me.appeal + me.push.toward_ja) < _CLEAR:
        return None
    allies = [r for r in me.this_round if FOR_JA.get(r.phrase.kind) == ja]
    if len(allies) >= 2 or (allies and not reason):
        return None
    return Phrase(
        kind if reason or me.luck("own") < 0.5 else ("will_ja" if ja else "will_nein"),
        None,
        None,
        reason,
    )


def _take_sides(me: Standpoint) -> Phrase | None:
    for row in _news(me):
        if not (in_conflict(row) or accuses(row)) or facts.rival_of(row, me.seat) is not None:
            continue
        rival = facts.rival_of(row, row.president)
        assert rival is not None
        friend, foe = sorted((row.president, rival), key=lambda seat: me.fascist[seat])
        if me.fascist[foe] - me.fascist[friend] < 0.08:
            continue
        # The conflict itself, and the policy that came of it, count against both alike.
        own = [f for f in me.case_against(foe) if f.round != row.number or foe in disproved(row)]
        fact = me.fresh([*me.case_for(friend), *(fact for fact in own if fact.count != 1)])
        if fact or not me.said("side", target=friend):
            return Phrase("side", friend, row.number, fact)
    return None


def _news(me: Standpoint) -> tuple[Round, ...]:
    """The round that has just been played, while nothing else has happened."""
    rounds = me.view.rounds
    return rounds[-2:-1] if me.view.phase == "nomination" else ()


def _react(me: Standpoint) -> Phrase | None:
    for row in _news(me):
        if row.power == "execution" and row.target is not None and row.president != me.seat:
            return Phrase("mourn", row.target)
        if row.chaos:
            return Phrase("chaos")
        if me.seat in (row.president, row.chancellor) or me.said("cheer", "groan"):
            return None
        if row.policy == "liberal":
            return Phrase("cheer")
        if row.policy and not row.president_claim and not row.power:
            return Phrase("groan")
    return None


def _warn(me: Standpoint) -> Phrase | None:
    due = me.view.hitler_zone and me.view.phase in ("nomination", "election")
    return Phrase("warn_hitler") if due and not me.said("warn_hitler", lately=False) else None


def _count_the_deck(me: Standpoint) -> Phrase | None:
    if not any(row.president_claim and not row.shuffle for row in _news(me)):
        return None
    phrase = points.deck(me)
    telling = phrase.figures is None or phrase.figures[3] <= 65 or phrase.figures[2] <= 8
    return phrase if telling and not me.said("deck", "deck_off") else None


def _opine(me: Standpoint) -> Phrase | None:
    if me.view.phase in ("election", "execution"):
        return None
    wary = me.luck("mood") < 0.35 + me.manner.character.combative / 2
    for phrase in (points.suspect(me), points.trust(me))[:: 1 if wary else -1]:
        seat = phrase.target
        if seat is None or not phrase.evidence or me.said(phrase.kind, target=seat):
            continue
        if me.doubts(seat, 0.14) or me.trusts(seat, 0.14):
            return phrase
    return None


def _ask(me: Standpoint) -> Phrase | None:
    """A person, but less often while they do not answer."""
    view = me.view
    people = [seat for seat in me.others if me.is_person(seat)]
    if not people or (view.phase != "election" and view.phase not in PICK_URGES):
        return None
    person = people[int(me.luck("whom to ask") * len(people))]
    asked = [
        r for r in me.heard if r.phrase.kind in QUESTIONS and r.phrase.target == person != r.seat
    ]
    if asked:
        answered = any(r.seat == person and r.round >= asked[-1].round for r in me.heard)
        if view.round - asked[-1].round < (2 if answered else 4):
            return None
    if view.phase == "election":
        if person == view.president:
            return Phrase("why", person, topic="nomination") if view.round > 3 else None
        spoke = any(r.seat == person for r in me.this_round)
        return None if spoke or person == view.chancellor else Phrase("ask_vote", person)
    if me.seat == view.president and view.round > 1:
        return Phrase("whom", person, topic=cast(Topic, view.phase))
    for row in _news(me):
        story = row.president_claim if person == row.president else row.chancellor_claim
        if row.policy == "fascist" and person in (row.president, row.chancellor) and not story:
            return Phrase("ask_hand", person)
        if row.ballots and row.ballots.count(row.ballots[person]) <= 2:
            return Phrase("why", person, topic="vote")
    if view.round > 2 and person != view.president:
        return Phrase("whom", person, topic="trust" if me.luck("whom") < 0.3 else None)
    return None


# The most pressing first.
URGES = (
    Urge(_hit_back, ("hit_back",), 1, 100),
    Urge(_plead, ("urge_spare",), 2, 100),
    Urge(_warn, ("warn_hitler",), 1, 4),
    Urge(_defend, ("deny",), 1, 5, "combative"),
    Urge(_take_sides, ("side",), 2, 3, "combative"),
    Urge(_lobby_for_power, ("urge_investigate", "urge_special_election", "urge_execute"), 2, 3.5),
    Urge(_argue_the_vote, ("urge_ja", "urge_nein", "will_ja", "will_nein"), 3, 3.5),
    Urge(_greet, ("greet",), 2, 2.5),
    Urge(_react, ("cheer", "groan", "chaos", "mourn"), 1, 0.9),
    Urge(_count_the_deck, ("deck", "deck_off"), 1, 1.8, "numerate"),
    Urge(_ask, ("whom", "why", "ask_vote", "ask_hand"), 1, 1.5, "curious"),
    Urge(_lobby_for_nominee, ("urge_nominate", "pick_me"), 1, 1.4),
    Urge(_opine, ("suspect", "trust"), 1, 1.4),
)
