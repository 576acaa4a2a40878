"""Registers the commands. Each imports its heavy parts only when it runs."""

import typer

from . import operate
from .analyse import analyse
from .arena import arena
from .join import join
from .replay import replay
from .serve import serve

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    # A traceback's locals could hold tokens and roles.
    pretty_exceptions_enable=False,
)


@app.callback()
def main() -> None:
    """Play Secret Hitler with friends and bots, and study its games."""


app.command()(serve)
app.command()(replay)
app.command()(analyse)
app.command()(arena)
app.command()(join)
app.add_typer(operate.tables, name="tables")
app.add_typer(operate.profiles, name="profiles")
