"""`secret-hitler site`. `tests/browser/` plays the site."""

import json
import re

import pytest
from typer.testing import CliRunner

from secret_hitler.cli.main import app
from secret_hitler.server.client_files import STATIC

pytestmark = pytest.mark.skipif(not (STATIC / "site.html").is_file(), reason="Build the client.")


def site(folder):
    return CliRunner().invoke(app, ["site", str(folder)])


def test_the_site_has_every_file_that_it_names_and_no_path_from_the_root(tmp_path):
    assert site(tmp_path).exit_code == 0
    page = (tmp_path / "index.html").read_text("utf-8")
    links = re.findall(r'(?:href|src)="([^"]*)"', page)
    assert links
    assert [link for link in links if link[0] == "/" or not (tmp_path / link).is_file()] == []
    [listing] = tmp_path.glob("assets/files-*.json")
    listed = json.loads(listing.read_bytes())
    assert {*listed["rest"], listed["worker"]} <= {path.name for path in listing.parent.iterdir()}
    for file in (*listed["parts"].values(), listed["reader"]):
        assert (listing.parent / file["name"]).stat().st_size == file["size"]
    worker = (listing.parent / listed["worker"]).stat().st_size
    assert worker + sum(file["size"] for file in listed["parts"].values()) < 11_700_000


def test_a_new_version_replaces_the_old_and_leaves_other_files_alone(tmp_path):
    site(tmp_path)
    stale, own = tmp_path / "assets" / "main-OLD.css", tmp_path / "CNAME"
    for path in (stale, own):
        path.touch()
    assert site(tmp_path).exit_code == 0
    assert (stale.exists(), own.exists()) == (False, True)


@pytest.mark.parametrize("theirs", [["index.html"], ["assets", "notes.txt"]])
def test_somebody_elses_site_is_not_overwritten(tmp_path, theirs):
    for name in theirs:
        (tmp_path / name).write_text("Mine")
    result = site(tmp_path)
    assert (result.exit_code, theirs[0] in result.output) == (1, True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == dict.fromkeys(
        theirs, "Mine"
    )


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    result = site(tmp_path / "file" / "site")
    assert (result.exit_code, "Cannot write" in result.output) == (1, True)
