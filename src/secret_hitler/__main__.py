"""`python -m secret_hitler`, for where the command is not on PATH."""

from .cli.main import app

app(prog_name="secret-hitler")
