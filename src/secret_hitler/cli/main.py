"""Registers the commands. Each imports its heavy parts only when it runs."""

from typing import Annotated

import typer

from . import operate
from .analyse import analyse
from .arena import arena
from .backup import backup, restore
from .join import join
from .match import match
from .puzzles import puzzles
from .replay import replay
from .review import review
from .serve import serve
from .train import train

app = typer.Typer(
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


app.command()(serve)
app.command()(replay)
app.command()(analyse)
app.command()(review)
app.command()(puzzles)
app.command()(arena)
app.command()(match)
app.command()(join)
app.command()(train)
app.command()(backup)
app.command()(restore)
app.add_typer(operate.tables, name="tables")
app.add_typer(operate.profiles, name="profiles")
