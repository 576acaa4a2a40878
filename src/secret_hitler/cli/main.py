"""Lists the commands. Each imports its heavy parts only when it runs."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup
from typer.main import get_group

_HOSTING, _FILES, _RESEARCH = "Playing and hosting", "Games as files", "Research"

# Each command's module and its panel in the help. It is a function or a `Typer` of its own name.
_COMMANDS = {
    "serve": ("serve", _HOSTING),
    "site": ("site", _HOSTING),
    "backup": ("backup", _HOSTING),
    "restore": ("backup", _HOSTING),
    "tables": ("operate", _HOSTING),
    "profiles": ("operate", _HOSTING),
    "clubs": ("operate", _HOSTING),
    "replay": ("replay", _FILES),
    "review": ("review", _FILES),
    "analyse": ("analyse", _FILES),
    "arena": ("arena", _RESEARCH),
    "join": ("join", _RESEARCH),
    "match": ("match", _RESEARCH),
    "train": ("train", _RESEARCH),
    "puzzles": ("puzzles", _RESEARCH),
}


class _Commands(Mapping[str, Any]):
    """Loads a command when it is asked for, so that none waits for the others' imports."""

    def __getitem__(self, name: str) -> Any:
        module, panel = _COMMANDS[name]
        found = getattr(import_module(f".{module}", __package__), name)
        holder = typer.Typer()
        if isinstance(found, typer.Typer):
            holder.add_typer(found, name=name, rich_help_panel=panel)
        else:
            holder.command(rich_help_panel=panel)(found)
        return get_group(holder).commands[name]

    def __iter__(self) -> Iterator[str]:
        return iter(_COMMANDS)

    def __len__(self) -> int:
        return len(_COMMANDS)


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
