"""Registers the commands. Each imports its heavy parts only when it runs."""

import typer

from .replay import replay

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    # A traceback's locals could hold tokens and roles.
    pretty_exceptions_enable=False,
)


@app.callback()
def main() -> None:
    """Play Secret Hitler with friends and bots, and study its games."""


app.command()(replay)
