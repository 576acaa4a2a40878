"""`secret-hitler replay`: checks recorded games against the rules, and tells them."""

import json
from collections.abc import Iterator

import typer

from ..engine.rules import Rules
from ..formats.game_reader import Record
from ..formats.narration.position import tell_rules
from ..formats.narration.rounds import tell_outcome
from ..study.replay.text import tell_game
from .files import Files, JsonLines, read_files
from .output import print_line


def replay(
    files: Files,
    as_json: JsonLines = False,
) -> None:
    """Tell recorded games round by round. Exits 1 if any is invalid."""
    all_valid = True
    for record in read_files(files):
        all_valid &= record.history is not None
        for line in [json.dumps(_result(record))] if as_json else [*_telling(record), ""]:
            print_line(line)
    if not all_valid:
        raise typer.Exit(1)


def _result(record: Record) -> dict[str, object]:
    state = record.history.state if record.history else None
    outcome = state.outcome if state else None
    return {
        "id": record.id,
        "status": "finished" if outcome else "unfinished" if state else "invalid",
        "winner": outcome.winner if outcome else None,
        "reason": outcome.reason if outcome else None,
        "liberal_policies": state.liberal_policies if state and outcome else None,
        "fascist_policies": state.fascist_policies if state and outcome else None,
        "error": record.error,
    }


def _telling(record: Record) -> Iterator[str]:
    history, names = record.history, record.names
    if history is None:
        yield f"{record.id} is invalid. {record.error}"
        return
    state = history.state
    cast = [f"{name} ({role.title()})" for name, role in zip(names, state.roles, strict=True)]
    yield f"{record.id}: {', '.join(cast)}"
    if state.rules != Rules.official(len(names)):
        yield "House rules:"
        yield from (f"  {line}" for line in tell_rules(state.rules))
    yield from tell_game(history, names, record.holders)
    ending = tell_outcome(state.outcome) if state.outcome else "The game is unfinished."
    yield f"{ending} Policies: {state.liberal_policies} Liberal, {state.fascist_policies} Fascist."
