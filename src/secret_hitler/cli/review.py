"""`secret-hitler review`: one seat's decisions, graded on what it knew then."""

import json
from collections.abc import Iterator, Sequence
from typing import Annotated

import msgspec
import typer
from msgspec.structs import replace

from ..engine.rules import is_standard
from ..formats.narration.actions import tell_action
from ..formats.record import Record
from ..study.review.model import Decider, DeciderKind, GradedMove, GroundKind, Review, SequelKind
from .files import Files, JsonLines, missing_seat, read_files
from .output import print_line

_GROUNDS: dict[GroundKind, str] = {
    "saw_fascist": "You had seen that {name} was a Fascist.",
    "saw_liberal": "You had seen that {name} was a Liberal.",
    "lied_about_me": "{name} had lied about you in round {round}.",
    "conflict": "{name} was in a conflict with {other} in round {round}.",
    "accused": "{other} had called {name} a Fascist.",
    "cleared": "{other} had called {name} a Liberal.",
    "fascist_policies": "{name} had helped to enact a Fascist policy.",
    "liberal_policies": "{name} had helped to enact a Liberal policy.",
    "could_be_hitler": "{name} could have been Hitler.",
    "not_hitler": "{name} was certainly not Hitler.",
    "teammate": "{name} was on your team.",
    "hitler": "{name} was Hitler, whose election as Chancellor would win.",
    "opponent": "{name} was a Liberal.",
    "wins": "It would have won the game.",
    "loses": "Your choice lost the game.",
    "honesty": "Liberals find each other by playing and claiming honestly.",
    "cover": "It would have earned the table's trust.",
    "press": "A Fascist policy was worth more than trust by then.",
    "quarrel": "It would have cast doubt on somebody else.",
    "no_quarrel": "It would have kept you out of a conflict.",
}
_SEQUELS: dict[SequelKind, str] = {
    "rejected": "The government was voted down.",
    "vetoed": "The hand was vetoed.",
    "liberal_policy": "A Liberal policy was enacted.",
    "fascist_policy": "A Fascist policy was enacted.",
    "liberal_chaos": "Chaos enacted a Liberal policy.",
    "fascist_chaos": "Chaos enacted a Fascist policy.",
    "hitler_elected": "Hitler was elected Chancellor.",
    "conflict": "The government's claims were in conflict.",
    "no_conflict": "Nobody contradicted you.",
}
_DECIDERS: dict[DeciderKind, str] = {
    "hitler_elected": "{name} nominated {other}, who was Hitler, and the table elected them.",
    "hitler_executed": "{name} shot {other}, who was Hitler.",
    "merlin_found": "{name}, as Hitler, saw that {other} was Merlin.",
    "deadlock": "three elections had failed in a row.",
    "chaos": "chaos enacted the last {party} policy.",
    "forced": "{name} drew three {party} tiles, so nobody had a choice.",
    "president_chose": "{name} could have passed on another tile, but passed two {party} ones.",
    "chancellor_chose": "{name} held one tile of each party, and enacted the {party} one.",
}


def review(
    files: Files,
    seat: Annotated[int, typer.Option(min=0, help="Whose decisions, from 0.", show_default=False)],
    as_json: JsonLines = False,
) -> None:
    """Grade one seat's decisions on what it knew then. Exits 1 if any game cannot be graded."""
    from ..study.review.build import review as review_of

    failed = False
    for record in read_files(files):
        error = _obstacle(record, seat)
        if error or record.history is None:
            failed = True
            refusal = json.dumps({"id": record.id, "decisions": [], "error": error})
            print_line(refusal if as_json else f"{record.id} cannot be reviewed. {error}")
            continue
        # Without its holders, the seat is graded whoever played it.
        told = review_of(replace(record, holders=()), seat)
        if as_json:
            grades = [move.grade for move in told.moves]
            print_line(json.dumps({"id": record.id, "decisions": msgspec.to_builtins(grades)}))
            continue
        role = record.history.dealt.roles[seat].title()
        print_line(f"{record.id}: {record.names[seat]} ({role}), with the chance of winning")
        for line in _lines(told, record.names):
            print_line(line)
    if failed:
        raise typer.Exit(1)


def _obstacle(record: Record, seat: int) -> str | None:
    if record.history is None:
        return record.error
    if error := missing_seat(record, seat):
        return error
    if not is_standard(record.history.dealt.rules):
        return "Only games under the official or rebalanced rules can be graded."
    return None


def _lines(told: Review, names: Sequence[str]) -> Iterator[str]:
    for move in told.moves:
        one = move.grade
        verdict = "" if one.verdict == "fine" else f"  [{one.verdict}]"
        yield f"  Round {one.round:2} {one.chance:4.0%}  {tell_action(one.action, names)}{verdict}"
        if one.verdict in ("mistake", "blunder"):
            better = f"{'':17}Better: {tell_action(one.best, names)}."
            if why := one.ground:
                name, other = ("" if s is None else names[s] for s in (why.seat, why.other))
                better += " " + _GROUNDS[why.kind].format(name=name, other=other, round=why.round)
            yield better
            yield f"{'':17}Your chances would have been near {one.chance + one.loss:.0%}."
        if verdict and (followed := " ".join(_followed(move, told.won, names))):
            yield f"{'':17}What followed: {followed}"
    if told.decider:
        yield _decided(told.decider, names)


def _followed(move: GradedMove, won: bool | None, names: Sequence[str]) -> Iterator[str]:
    assert move.sequel
    for one in move.sequel.unmasked:
        role = "Hitler" if one.role == "hitler" else f"a {one.role.title()}"
        yield f"{names[one.seat]} was {role}."
    if move.sequel.kind:
        yield _SEQUELS[move.sequel.kind]
    if move.sequel.ended:
        yield f"You {'won' if won else 'lost'} the game in that round."


def _decided(by: Decider, names: Sequence[str]) -> str:
    name, other = ("" if seat is None else names[seat] for seat in (by.seat, by.other))
    how = _DECIDERS[by.kind].format(name=name, other=other, party=(by.party or "").title())
    return f"What decided the game: in round {by.round}, {how}"
