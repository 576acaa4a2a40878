"""What several commands share: the database setting, and ending on one line."""

from typing import Annotated, NoReturn

import typer

Database = Annotated[
    str | None,
    typer.Option(
        envvar="SECRET_HITLER_DATABASE",
        metavar="URL",
        help="sqlite:///path or postgresql://user:password@host/name.",
        show_default="SQLite in your data folder",
    ),
]


def database_url(given: str | None) -> str:
    from platformdirs import user_data_path

    return given or f"sqlite:///{user_data_path('secret-hitler', False) / 'games.sqlite3'}"


def fail(explanation: object) -> NoReturn:
    typer.echo(str(explanation), err=True)
    raise typer.Exit(1)
