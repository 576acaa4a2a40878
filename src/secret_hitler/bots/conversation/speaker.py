"""Decides whether a bot speaks now: it answers first, and otherwise leaves room for the others."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from random import Random

from ...engine.actions import Action, Pick, Vote
from ...engine.rules import Rules
from ...engine.terms import LEGISLATION
from ...engine.view import View
from ...talk.manner import Manner, Pace
from ...talk.phrases import Phrase, Remark
from ..advice import PICK_URGES
from ..bot import Bot
from ..intention import moves
from ..intention.judgement import CachedJudgement, Judgement
from . import answers, bargaining, quarrelling, rethinking
from .epilogue import Epilogue
from .standpoint import Standpoint
from .thread import QUESTIONS, Opening, Thread
from .urges import URGES

_LIVELINESS: dict[Pace, float] = {"quiet": 0, "normal": 1, "lively": 2.4}
# Lines from all the bots by that point of a round, so that early chatter leaves room for the vote.
_LINES_BY = {"nomination": 4, "election": 7}
_LINES_BY_A_POWER = 10
_WORTH_TWO_ANSWERS = ("greet", "whom", "ask_opinion", "ask_vote", "ask_advice", "ask_role", "why")


class TalkingBot(Bot):
    """A built-in bot, whose ballots, picks and talk all come from one intention.

    Whoever drives it keeps `manner` current.
    """

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.manner = Manner()
        self.answering: int | None = None  # the seat that its last phrase replied to
        self._seed = rng.getrandbits(64)
        self._judgement: CachedJudgement | None = None

    @abstractmethod
    def judgement_under(self, rules: Rules) -> Judgement: ...

    @abstractmethod
    def act_alone(self, view: View, actions: Sequence[Action]) -> Action:
        """A choice that the table has no say in: a tile, a veto, or one that a variant brings."""

    def intention(self, view: View) -> Standpoint:
        if self._judgement is None:
            self._judgement = CachedJudgement(self.judgement_under(view.rules))
        return Standpoint(view, self.heard, self._judgement, self._seed, self.manner)

    def act(self, view: View, actions: Sequence[Action]) -> Action:
        me = self.intention(view)
        me.judgement.ledgers[view.round, view.phase] = view.rounds
        if len(actions) == 1:
            return actions[0]
        if view.phase == "election":
            return Vote(moves.ballot(me, view))
        if view.phase in PICK_URGES:
            picks = [action for action in actions if isinstance(action, Pick)]
            return moves.pick(me, view, picks)
        return self.act_alone(view, actions)

    def talk(self, view: View) -> Phrase | None:
        phrase, remark = self._turn(view)
        self.answering = remark.seat if remark else None
        return phrase

    def _turn(self, view: View) -> tuple[Phrase | None, Remark | None]:
        """What it says, and in reply to what."""
        me = self.intention(view)
        if view.outcome is not None:
            epilogue = Epilogue(view, me)
            return epilogue.speak(), epilogue.unanswered()
        if view.phase == "assassination":
            return _before_the_guess(me, view.role == "hitler")
        talk = Thread(me)
        if remark := talk.owed:
            return answers.answer(me, remark), remark
        if (opening := talk.opening) and (phrase := _reply(me, opening)):
            return phrase, opening.remark
        due = rethinking.departure(me) or quarrelling.duty(me) or rethinking.change_of_mind(me)
        return due or bargaining.reckoning(me) or _unasked(me), None


def _before_the_guess(me: Standpoint, is_hitler: bool) -> tuple[Phrase | None, Remark | None]:
    """Hitler is unmasked, and anything that a Liberal says could point to Merlin."""
    unmasked = Phrase("own_up", topic="hitler")
    if remark := Thread(me).owed:
        return unmasked if is_hitler else Phrase("unsure"), remark
    said = any((r.seat, r.phrase) == (me.seat, unmasked) for r in me.heard)
    return unmasked if is_hitler and not said else None, None


def _reply(me: Standpoint, opening: Opening) -> Phrase | None:
    """To what was said to the whole table: one answer, and a second if it adds something."""
    remark, replies = opening
    kind = remark.phrase.kind
    asks = kind in (*QUESTIONS, "plan", "small_talk")
    if len(replies) >= (2 if kind in _WORTH_TWO_ANSWERS else 1) or remark.phrase.target == me.seat:
        return None
    if (
        kind == "whom"
        and me.seat in remark.phrase.seats
        and _has_a_bystander(me, remark.phrase.seats)
    ):
        return None
    if not asks and (me.manner.pace == "quiet" or kind == "agree"):
        return None
    phrase = answers.answer(me, remark)
    if kind == "plan" and phrase.kind == "deny":  # it is for the others to say yes or no
        return None
    named = {seat for citation in phrase.citations for seat in citation.seats}
    if me.seat in named and _has_a_bystander(me, named):
        return None  # or it would read out its own name
    given = [(reply.phrase.kind, reply.phrase.target) for reply in replies]
    if replies and phrase.kind in ("unsure", "no_hand", "no_comment", "cite"):
        return None
    return None if (phrase.kind, phrase.target) in given and not phrase.evidence else phrase


def _has_a_bystander(me: Standpoint, named: Collection[int]) -> bool:
    return any(not me.is_person(seat) and seat not in named for seat in me.others)


def _unasked(me: Standpoint) -> Phrase | None:
    liveliness = _LIVELINESS[me.manner.pace]
    said = [r.phrase.kind for r in me.this_round if not me.is_person(r.seat)]
    legislating = me.view.phase in LEGISLATION
    most = _LINES_BY.get("election" if legislating else me.view.phase, _LINES_BY_A_POWER)
    if len(said) >= most * liveliness:
        return None
    bots = sum(not me.is_person(seat) for seat in me.view.alive)
    own = [r.phrase.kind for r in me.this_round if r.seat == me.seat]
    for urge in URGES:
        if sum(kind in urge.kinds for kind in said) >= round(urge.most * liveliness):
            continue
        trait: float = getattr(me.manner.character, urge.trait)
        # A lone bot among people does not say all that a table of bots would.
        chance = urge.eagerness * liveliness * (0.4 + trait) / max(bots, 4)
        if (
            me.luck(urge.kinds) < chance
            and not {*own} & {*urge.kinds}
            and (phrase := urge.find(me))
            and not bargaining.breaks_a_truce(me, phrase)
        ):
            return phrase
    return None
