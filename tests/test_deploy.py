"""The recipes for a lasting address agree with the server and its image."""

import re
import tomllib
from pathlib import Path

import pytest
from typer.main import get_command

from secret_hitler.cli.main import app

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    "recipe",
    [
        "Dockerfile",
        "compose.yaml",
        "deploy/cluster.yaml",
        "deploy/fly.toml",
        "deploy/secret-hitler.service",
        "docs/lasting-address.md",
    ],
)
def test_a_recipe_sets_only_variables_that_the_server_reads(recipe):
    read = {option.envvar for option in get_command(app).commands["serve"].params}
    named = set(re.findall(r"SECRET_HITLER_\w+", (ROOT / recipe).read_text("utf-8")))
    assert named
    assert named <= read


def test_fly_uses_the_port_and_the_data_folder_of_the_image():
    image = dict(re.findall(r"\b([A-Z_]+)=(\S+)", (ROOT / "Dockerfile").read_text("utf-8")))
    fly = tomllib.loads((ROOT / "deploy/fly.toml").read_text("utf-8"))
    assert fly["http_service"]["internal_port"] == int(image["SECRET_HITLER_PORT"])
    assert fly["mounts"]["destination"] == image["XDG_DATA_HOME"]
