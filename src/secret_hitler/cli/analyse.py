"""`secret-hitler analyse`: who looked like a Fascist, round by round, and why."""

import json
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer
from msgspec.structs import asdict

from ..engine.history import views_by_round
from ..engine.view import View
from .files import Files, JsonLines, missing_seat, read_files
from .output import print_line

if TYPE_CHECKING:
    from ..deduction.beliefs import Suspicion
    from ..talk.evidence import Evidence, EvidenceKind

_REASONS_SHOWN = 3
_WORDING: dict["EvidenceKind", str] = {
    "conflict": "conflict with {other} in round {round}",
    "lied_about_me": "lied about {viewer} in round {round}",
    "disproved": "the policy disproves the claim in round {round}",
    "fascist_policies": "{count} Fascist {policies}",
    "liberal_policies": "{count} Liberal {policies}",
    "chose_fascist": "refused {viewer}'s Liberal tile in round {round}",
    "accused": "called a Fascist by {other}",
    "cleared": "called a Liberal by {other}",
    "saw_fascist": "seen by {viewer} to be a Fascist",
    "saw_liberal": "seen by {viewer} to be a Liberal",
    "deck": "the claim in round {round} fits the deck badly",
    "ballots": "votes with the suspects",
    "backed": "backed {other}",
    "executed": "executed {other}, who looked Liberal",
    "could_be_hitler": "could be Hitler",
    "not_hitler": "not Hitler",
    "untested": "no record",
    "elimination": "the others look more Liberal",
}


def analyse(
    files: Files,
    seat: Annotated[
        int | None,
        typer.Option(min=0, help="Use what this seat knew, from 0.", show_default="a spectator"),
    ] = None,
    as_json: JsonLines = False,
) -> None:
    """Show who looked like a Fascist as each round began. Exits 1 if any game is invalid."""
    from ..deduction.beliefs import suspicion_by_round

    failed = False
    for record in read_files(files):
        error = record.error or missing_seat(record, seat)
        failed |= error is not None
        if error or record.history is None:
            refusal = json.dumps({"id": record.id, "rounds": [], "error": error})
            print_line(refusal if as_json else f"{record.id} cannot be analysed. {error}")
            continue
        rounds = suspicion_by_round(record.history, seat)
        if as_json:
            print_line(json.dumps({"id": record.id, "rounds": [asdict(row) for row in rounds]}))
            continue
        viewer = "a spectator" if seat is None else record.names[seat]
        print_line(f"{record.id}, as {viewer} saw it")
        for line in _trend(rounds, record.names):
            print_line(line)
        *_, last = views_by_round(record.history, seat)
        for line in _verdict(last, rounds[-1], record.names):
            print_line(line)
    if failed:
        raise typer.Exit(1)


def _trend(rounds: Sequence["Suspicion"], names: Sequence[str]) -> Iterator[str]:
    yield ""
    yield "Per cent on the Fascist team, as each round began:"
    yield "".join(f"{number:4}" for number in range(1, len(rounds) + 1))
    for seat, name in enumerate(names):
        yield "".join(f"{100 * row.fascist[seat]:4.0f}" for row in rounds) + f"  {name}"


def _verdict(view: View, suspicion: "Suspicion", names: Sequence[str]) -> Iterator[str]:
    from ..deduction.evidence import evidence_against, evidence_for

    fascist = suspicion.fascist
    usual = (view.rules.fascists + 1) / view.rules.players
    yield ""
    yield f"As round {view.round} began:"
    yield "  Fascist  Hitler"
    for seat in sorted(range(len(names)), key=lambda seat: -fascist[seat]):
        against, in_favour = (
            side(view, seat, fascist) for side in (evidence_against, evidence_for)
        )
        facts = against + in_favour if fascist[seat] > usual else in_favour + against
        reasons = "; ".join(_word(fact, view, names) for fact in facts[:_REASONS_SHOWN])
        if view.known_roles[seat]:
            reasons = "known from the deal"
        chances = f"{fascist[seat]:9.0%}{suspicion.hitler[seat]:8.0%}"
        yield f"{chances}  {names[seat]}{': ' if reasons else ''}{reasons}"
    yield ""


def _word(fact: "Evidence", view: View, names: Sequence[str]) -> str:
    return _WORDING[fact.kind].format(
        other="" if fact.other is None else names[fact.other],
        viewer="" if view.seat is None else names[view.seat],
        round=fact.round,
        count=fact.count,
        policies="policy" if fact.count == 1 else "policies",
    )
