"""Lists the commands. Each imports its heavy parts only when it runs."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup
from typer.main import get_group

# Each command is a function or a `Typer` of its own name, in this module.
_MODULES = {
    "serve": "serve",
    "site": "site",
    "replay": "replay",
    "analyse": "analyse",
    "review": "review",
    "puzzles": "puzzles",
    "arena": "arena",
    "match": "match",
    "join": "join",
    "train": "train",
    "backup": "backup",
    "restore": "backup",
    "tables": "operate",
    "profiles": "operate",
}


class _Commands(Mapping[str, Any]):
    """Loads a command when it is asked for, so that none waits for the others' imports."""

    def __getitem__(self, name: str) -> Any:
        found = getattr(import_module(f".{_MODULES[name]}", __package__), name)
        holder = typer.Typer()
        if isinstance(found, typer.Typer):
            holder.add_typer(found, name=name)
        else:
            holder.command()(found)
        return get_group(holder).commands[name]

    def __iter__(self) -> Iterator[str]:
        return iter(_MODULES)

    def __len__(self) -> int:
        return len(_MODULES)


class _Group(TyperGroup):
    def __init__(self, **settings: Any) -> None:
        settings["commands"] = _Commands()
        super().__init__(**settings)


app = typer.Typer(
    cls=_Group,
    no_args_is_help=True,
    add_completion=False,
    # A traceback's locals could hold tokens and roles.
    pretty_exceptions_enable=False,
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"secret-hitler {version('secret-hitler')}")
        raise typer.Exit


@app.callback()
def main(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Play Secret Hitler with friends and bots, and study its games."""
