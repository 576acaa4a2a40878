"""The puzzle of each theme that a position holds, if it has exactly one provable answer."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from ..bots.master.evaluator import win_chances
from ..bots.testimony import truth
from ..deduction.beliefs import possible_teams, suspicion
from ..deduction.contradictions import disproved, in_conflict
from ..engine.actions import Action, Claim, Execute, Nominate
from ..engine.ledger import claim_field
from ..engine.terms import FAILURES_TO_CHAOS
from ..engine.view import View
from .clues import Proof, Team, clues_in, explain, overdrawn
from .model import Clue, Question, Theme

_MOST_CLUES, _MOST_TEAMS = 5, 6  # that a beginner is asked to follow
_MARGIN = 0.1  # by which the probabilities, which weigh more of the record, must agree


class Finding(NamedTuple):
    theme: Theme
    question: Question
    proof: Proof

    @property
    def difficulty(self) -> Literal[1, 2, 3]:
        clues = self.proof.clues
        sums = any(clue.kind in ("deck", "story_deck") for clue in clues)
        steps = 1 if self.theme == "claim" else len(clues) + bool(self.proof.teams)
        return 1 if steps + 2 * sums <= 2 else 2 if steps + 2 * sums <= 4 else 3


def for_a_liberal(view: View, actions: Sequence[Action]) -> Iterator[Finding]:
    """`actions` are those that the viewer is asked for now, if any."""
    if not (clues := clues_in(view)):
        return
    for theme, question, claim in _questions(view, actions, clues, possible_teams(view)):
        proof = explain(view, clues, claim)
        if proof and len(proof.clues) <= _MOST_CLUES and len(proof.teams) <= _MOST_TEAMS:
            yield Finding(theme, question, proof)


def for_a_fascist(view: View, stories: Sequence[Claim]) -> Iterator[Finding]:
    """About a hand, once the other member of the government has spoken."""
    row, about = view.rounds[-1], stories[0].about
    if "hand" not in about or stories[0].round != row.number or not row.policy:
        return
    if not (row.president_claim or row.chancellor_claim):
        return
    if any(earlier.power == "peek" for earlier in view.rounds[:-1]):
        return
    if any(overdrawn(view.rules, view.rounds)):
        return
    flaws = {story.saw.count("liberal"): _flaw(view, story) for story in stories}
    safe = [story for story, flaw in flaws.items() if flaw is None]
    clues = tuple(flaw for flaw in flaws.values() if flaw)
    true = truth(view, stories).saw
    counting = any(clue.kind == "story_deck" for clue in clues)
    if len(safe) == 1 and (counting or safe != [true.count("liberal")]):
        yield Finding("claim", Question("story", tuple(flaws), (tuple(safe),)), Proof(clues, ()))


def _flaw(view: View, story: Claim) -> Clue | None:
    row = replace(view.rounds[-1], **{claim_field(story.about): story.saw})
    liberals = story.saw.count("liberal")
    if view.seat in disproved(row):
        return Clue("story_policy", row.number, story=liberals)
    if in_conflict(row) and row.chancellor is not None:
        partner = row.chancellor if view.seat == row.president else row.president
        return Clue("story_conflict", row.number, (partner,), story=liberals)
    for clue in overdrawn(view.rules, [*view.rounds[:-1], row]):
        return replace(clue, kind="story_deck", story=liberals)
    return None


def _questions(
    view: View, actions: Sequence[Action], clues: Sequence[Clue], teams: Sequence[Team]
) -> Iterator[tuple[Theme, Question, Callable[[Team], bool]]]:
    others = tuple(seat for seat in range(view.rules.players) if seat != view.seat)
    fascists = {seat for seat in others if all(seat in team for team in teams)}
    liberals = {seat for seat in others if not any(seat in team for team in teams)}
    targets = tuple(a.target for a in actions if isinstance(a, Nominate | Execute))

    def only(options: tuple[int, ...], seats: set[int], sign: int) -> int | None:
        if len(found := seats.intersection(options)) != 1 or len(options) < 3:
            return None
        [seat], chance = found, suspicion(view).fascist
        gaps = [sign * (chance[seat] - chance[other]) for other in options if other != seat]
        return seat if min(gaps) >= _MARGIN else None

    if view.phase != "execution":
        if len(teams) == 1:
            yield "team", Question("seat", others, (teams[0],)), lambda team: team == teams[0]
        if (safe := only(targets, liberals, -1)) is not None:
            yield "nominate", Question("seat", targets, ((safe,),)), lambda team: safe not in team
        quarrels = [clue.seats for clue in clues if clue.kind in ("conflict", "accusation")]
        lies = [(a, b) for pair in quarrels for a, b in (pair, pair[::-1]) if b in liberals]
        told = {a for a, _ in lies} | {c.seats[0] for c in clues if c.kind == "lied_to_me"}
        told |= {c.seats[0] for c in clues if c.kind == "cleared" and c.seats[1] in fascists}
        if len(told) == 1 and (liar := only(others, fascists, 1)) in told:
            assert liar is not None
            honest = {b for a, b in lies}
            question = Question("seat", others, ((liar,),))
            yield "liar", question, lambda team: liar in team and honest.isdisjoint(team)
    if view.phase == "execution" and (victim := only(targets, fascists, 1)) is not None:
        chances = win_chances(view, actions)
        if max(chances, key=chances.__getitem__) == Execute(victim):
            yield "shoot", Question("seat", targets, ((victim,),)), lambda team: victim in team
    elif view.phase == "election" and view.tracker < FAILURES_TO_CHAOS - 1:
        government = {view.president, view.chancellor} - {view.seat}
        if view.seat != view.president and (government <= liberals or government & fascists):
            ja = government <= liberals
            question = Question("ballot", (1, 0), ((int(ja),),))
            yield "ballot", question, lambda team: government.isdisjoint(team) == ja
