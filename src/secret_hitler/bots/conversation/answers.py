"""What a speaker says back to whatever is said to it."""

from itertools import dropwhile

from msgspec.structs import replace

from ...deduction.contradictions import HONEST_PASSES
from ...engine.ledger import hand_claim
from ...engine.terms import HAND_SIZE
from ...engine.view import View
from ...talk.kinds import FOR_JA, PhraseKind, Topic
from ...talk.phrases import Phrase, Remark
from .. import facts
from ..advice import PICK_URGES
from ..intention.words import PROMOTIONS
from . import accounting, bargaining, debating, explaining, ledger, owning_up, points, rulebook
from .standpoint import Standpoint
from .thread import CHARGES, QUESTIONS, session_told_of

_ANSWERS: dict[PhraseKind, PhraseKind] = {
    "good_luck": "thank",
    "credit": "thank",
    "thank": "welcome",
    "sorry": "let_go",
    "retract": "let_go",
    "joke": "laugh",
    "taunt": "shrug",
    "small_talk": "about_me",
    "groan": "console",
    "mourn": "console",
    "warn_hitler": "agree",
}
_BEST_KEPT_SECRET = ("merlin", "percival")


def answer(me: Standpoint, remark: Remark) -> Phrase:
    phrase = _reply(me, remark)
    tells = phrase.kind in FOR_JA and not phrase.kind.startswith("persuaded")
    return Phrase("unsure", topic="vote") if tells and _is_polled(me, remark.seat) else phrase


def _is_polled(me: Standpoint, asker: int) -> bool:
    """Late in a game one answer must do, since a show of hands would undo the secret ballot."""
    view = me.view
    if not facts.is_late(view) or view.phase != "election":
        return False
    if me.given_words or me.seat == view.president:
        return False
    since = dropwhile(lambda r: r.seat != asker or r.phase == "nomination", me.this_round)
    told = {remark.seat for remark in since if remark.phrase.kind in FOR_JA}
    return bool(told - {asker, view.president})


def _reply(me: Standpoint, remark: Remark) -> Phrase:
    phrase, speaker = remark.phrase, remark.seat
    if phrase.topic in rulebook.SPECIAL_ROLES and phrase.kind != "ask_rules":
        if phrase.topic not in me.view.rules.roles:
            return Phrase("cite", citations=rulebook.look_up(me.view, phrase.topic)[1:])
        if phrase.topic in _BEST_KEPT_SECRET:
            return Phrase("no_comment", speaker)
    if phrase.kind in QUESTIONS:
        return _to_question(me, remark)
    if phrase.kind in CHARGES and phrase.target == me.seat:
        return debating.to_charge(me, remark)
    if phrase.kind in ("agree", "disagree") and (settled := bargaining.to_answer(me, remark)):
        return settled
    match phrase.kind:
        case "greet" | "good_game":
            greeted = me.said_itself("greet", target=speaker)
            return Phrase("good_luck" if greeted else "greet", speaker)
        case kind if kind in _ANSWERS:
            return Phrase(_ANSWERS[kind], speaker)
        case "cheer":
            return Phrase("agree", speaker, topic="liberal")
        case "told_you":
            return Phrase("convinced", speaker)
        case "unsure":
            return Phrase("convinced", speaker, topic="unread")
        case "plan":
            return bargaining.to_plan(me, remark)
        case "challenge" if phrase.target == me.seat:
            return _to_challenge(me, remark)
        case "admit":
            return Phrase("unconvinced", speaker, topic="admitted")
        case "challenge" | "observe" if phrase.target not in (None, speaker):
            assert phrase.target is not None
            return points.opinion_of(me, phrase.target)
        case "one_of":
            return points.choice(me, phrase.seats, worst=True)
        case "drew" | "passed":
            return _to_story(me, remark)
        case "deck_off":
            return points.deck(me)
        case "because" | "deny" | "observe":
            return debating.to_excuse(me, remark)
        case "disagree":
            more = explaining.explain(me)
            return explaining.granted(me, remark) if more.kind == "nothing_new" else more
        case "agree":
            return Phrase("thank", speaker)
    return debating.to_argument(me, remark)


def _to_challenge(me: Standpoint, remark: Remark) -> Phrase:
    topic, speaker = remark.phrase.topic, remark.seat
    if topic == "reason":
        return explaining.granted(me, remark)
    if topic == "plan":
        debt = bargaining.to_a_debt(me, speaker)
        if debt.kind != "never":
            return debt
        # A word that it gave the table may have been taken for a promise.
        word = owning_up.to_challenge(me, replace(remark.phrase, topic=None))
        return word if word.topic == "admitted" else debt
    deal = bargaining.reminded(me, speaker)
    if deal and (deal.kind == "renege" or not (topic or remark.phrase.seats)):
        return deal
    return owning_up.to_challenge(me, remark.phrase)


def _to_question(me: Standpoint, remark: Remark) -> Phrase:
    phrase, view = remark.phrase, me.view
    match phrase.kind:
        case "why" if (
            phrase.seats == (remark.seat,)
            and not phrase.round
            and ((owned := bargaining.reminded(me, remark.seat)) and owned.kind == "renege")
        ):
            return owned
        case "why" if phrase.topic == "plan":
            return bargaining.why_not(me, remark.seat) or explaining.explain(me)
        case "why":
            return accounting.why(me, phrase)
        case "whom":
            return _whom(me, phrase)
        case "ask_opinion" if phrase.target is not None:
            return points.opinion_of(me, phrase.target)
        case "ask_hand":
            return points.hand(me, phrase.round)
        case "ask_vote" if phrase.topic == "plan":
            return bargaining.price(me, remark.seat)
        case "ask_vote" if view.phase == "nomination":
            return points.opinion_of(me, view.president)
        case "ask_vote":
            return explaining.ballot(me)
        case "ask_role":
            proof, hitler = me.defence(), phrase.topic == "hitler"
            proof = [f for f in proof if f.kind in ("not_hitler", "cleared") or not hitler]
            return Phrase("innocent", evidence=me.fresh(proof), topic="hitler" if hitler else None)
        case "ask_deck" | "ask_record" | "ask_rules":
            return look_up(me, view, remark)
        case "ask_advice" if view.phase == "election":
            return points.ballot(me, urging=True)
        case "ask_advice" if view.phase in PICK_URGES:
            return points.pick(me)
        case "ask_advice":
            return points.suspect(me)
    return _on_the_subject(me, remark)


def look_up(me: Standpoint, view: View, remark: Remark) -> Phrase:
    """For a question of the deck, the record or the rules."""
    asked = remark.phrase
    if asked.kind == "ask_rules":
        return Phrase("cite", citations=rulebook.look_up(view, asked.topic))
    if asked.kind == "ask_deck":
        odds = ledger.hand_odds(view, asked) if asked.topic == "claim" else None
        return Phrase("cite", citations=(odds,)) if odds else points.deck(me)
    if asked.topic == "plan":
        return bargaining.deals(me, remark.seat)
    return Phrase("cite", citations=ledger.look_up(view, asked))


def _on_the_subject(me: Standpoint, remark: Remark) -> Phrase:
    """It has not followed, but can say where it stands on whoever was named."""
    seats = [seat for seat in remark.phrase.seats if seat != me.seat]
    if seats:
        return points.opinion_of(me, seats[0])
    # What is said straight back to an argument is most often an objection.
    if me.seat in remark.to and (last := explaining.last_word(me)):
        if last.kind in QUESTIONS:
            return Phrase("noted", remark.seat)
        if last.evidence:
            return explaining.granted(me, remark)
    if me.view.phase == "election" and me.named_ballot is None and not remark.to:
        return points.ballot(me)
    return Phrase("noted", remark.seat, topic="unread")


def _whom(me: Standpoint, asked: Phrase) -> Phrase:
    phase, best = me.view.phase, asked.topic in ("trust", *PROMOTIONS)
    if asked.topic == phase and phase in PICK_URGES:
        return points.pick(me, within=asked.seats)
    if asked.topic == "nomination" and me.seat in asked.seats:
        return Phrase("pick_me", evidence=me.fresh(me.defence()))
    if len(asked.seats) > 1:
        return points.choice(me, asked.seats, worst=not best)
    return points.trust(me) if best else points.suspect(me, hitler=asked.topic == "hitler")


def _to_story(me: Standpoint, remark: Remark) -> Phrase:
    """The teller's partner in government bears it out or disputes it, by its own claim."""
    row, told, speaker = session_told_of(me, remark), remark.phrase, remark.seat
    if not row or not told.saw or me.seat not in (row.president, row.chancellor):
        return debating.to_excuse(me, remark)
    presided = me.seat == row.president
    own = hand_claim(row, me.seat)
    if not own or (told.kind == "drew" and not presided and len(told.saw) < HAND_SIZE):
        return debating.to_excuse(me, remark)
    theirs, mine = told.saw.count("liberal"), own.count("liberal")
    if len(told.saw) == 1:  # "I passed a blue" says nothing of the other tile
        fits = told.saw[0] in own
    elif presided:
        fits = theirs in HONEST_PASSES[mine]
    else:
        fits = mine in (HONEST_PASSES[theirs] if len(told.saw) == 3 else (theirs,))
    hand: Topic = "president_hand" if presided else "chancellor_hand"
    return Phrase("confirm" if fits else "dispute", speaker, row.number, None, hand, own)
