"""The database setting, which several commands share."""

from typing import Annotated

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
