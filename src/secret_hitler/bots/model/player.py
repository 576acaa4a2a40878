"""Asks a model for each move, claim and line, and stands in for it when it cannot be understood."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import ClassVar, Literal, NamedTuple, TypeVar

from msgspec import Struct

from ...engine.actions import Action, Claim, Vote
from ...engine.terms import LEGISLATION
from ...engine.view import View
from ...formats.narration.actions import tell_action
from ...talk.llm.prompt import Prompt, Reply, TooLong
from ..bot import Bot
from . import replies
from .prompting import LINES_SHOWN, Prompts, context, fill

_T = TypeVar("_T")
Job = Literal["move", "claim", "talk", "roles"]

_ATTEMPTS = 3
_TURNS_TO_TALK = 4  # in a round
_DEFAULTS: dict[Job, str] = {
    "move": "a random legal move",
    "claim": "no claim",
    "talk": "silence",
    "roles": "no reading",
}

log = logging.getLogger(__name__)


class Exchange(Struct, frozen=True):
    """One call."""

    job: Job
    prompt: str
    reply: str
    reasoning: str
    tokens: int
    problem: str | None  # why the reply was unusable
    default: str | None  # what took its place, after the last attempt


class Model(NamedTuple):
    name: str
    ask: Callable[[Prompt], Reply]
    prompts: Prompts
    temperature: float = 0.7
    reply_tokens: int = 2000
    warns: bool = True  # of each default; a match's report counts them instead


class ModelBot(Bot):
    model: ClassVar[Model]

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.exchanges: list[Exchange] = []
        self._turns: list[tuple[int, str]] = []  # the round and phase of each chance to talk
        self._heard_by_then = 0
        self._lines_shown = LINES_SHOWN[0]

    def act(self, view: View, actions: Sequence[Action]) -> Action:
        if len(actions) == 1:
            return actions[0]
        if view.ballot is not None:  # its words are not a promise
            return Vote(view.ballot)
        at = self._choose("move", view, [tell_action(action, self.names) for action in actions])
        return self.rng.choice(actions) if at is None else actions[at]

    def claim(self, view: View, claims: Sequence[Claim]) -> Claim | None:
        options = [*(tell_action(claim, self.names) for claim in claims), "Claim nothing"]
        at = self._choose("claim", view, options)
        return None if at is None else [*claims, None][at]

    def talk(self, view: View) -> str | None:
        """Once in each phase, and again when spoken to."""
        now = view.round, view.phase
        news = [r for r in self.heard[self._heard_by_then :] if r.seat != view.seat]
        addressed = any(view.seat in (*remark.to, remark.phrase.target) for remark in news)
        legislating = view.phase in LEGISLATION
        spent = sum(round == view.round for round, _ in self._turns) >= _TURNS_TO_TALK
        due = addressed or not (legislating or now in self._turns)
        if spent or not due:
            return None
        self._turns.append(now)
        self._heard_by_then = len(self.heard)
        return self._ask("talk", view, "", replies.speech_in) or None

    def read_roles(self, view: View, seats: Sequence[int]) -> list[float] | None:
        """Each seat's chance of being on the Fascist team."""
        names = [self.names[seat] for seat in seats]
        return self._ask("roles", view, ", ".join(names), partial(replies.chances_in, names=names))

    def _choose(self, job: Job, view: View, options: Sequence[str]) -> int | None:
        listed = "\n".join(f"{number}. {option}" for number, option in enumerate(options, 1))
        return self._ask(job, view, listed, partial(replies.choice_in, options=options))

    def _ask(
        self, job: Job, view: View, options: str, read: Callable[[replies.Fields], _T]
    ) -> _T | None:
        while True:
            lines = self._lines_shown
            try:
                return self._ask_with(lines, job, view, options, read)
            except TooLong:
                if lines == LINES_SHOWN[-1]:
                    raise
                self._lines_shown = LINES_SHOWN[LINES_SHOWN.index(lines) + 1]

    def _ask_with(
        self, lines: int, job: Job, view: View, options: str, read: Callable[[replies.Fields], _T]
    ) -> _T | None:
        model = self.model
        # What it thought while reading roles stays out, so that asking changes nothing.
        notes = [e.reasoning for e in self.exchanges if not e.problem and e.job != "roles"]
        shown = context(view, self.names, self.chat, [*filter(None, notes)], lines)
        text = question = fill(model.prompts[job], options=options, **shown)
        system = fill(model.prompts["system"])
        for attempt in range(1, _ATTEMPTS + 1):
            reply = model.ask(Prompt(system, text, model.reply_tokens, model.temperature))
            fields: replies.Fields = {}
            answer, problem = None, None
            try:
                answer = read(fields := replies.fields_of(reply))
            except replies.Unusable as error:
                problem = str(error)
            reasoning = "\n".join(filter(None, (reply.reasoning, replies.reasoning_in(fields))))
            default = _DEFAULTS[job] if problem and attempt == _ATTEMPTS else None
            self.exchanges.append(
                Exchange(job, text, reply.text, reasoning, reply.tokens, problem, default)
            )
            if not problem:
                return answer
            text = fill(model.prompts["retry"], question=question, problem=problem)
        if model.warns:
            warning = "%s gave no usable reply in round %d, as %s Instead: %s."
            log.warning(warning, model.name, view.round, problem, default)
        return None


def bot_for(model: Model) -> type[ModelBot]:
    return type(ModelBot.__name__, (ModelBot,), {"model": model})
