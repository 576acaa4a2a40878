"""What gets installed away from the checkout. Nothing here uses the network."""

import configparser
import re
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from importlib.metadata import packages_distributions
from itertools import chain
from pathlib import Path
from typing import get_args

import grimp
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from secret_hitler.talk.kinds import Language
from tools import client

ROOT = Path(__file__).resolve().parent.parent
STATIC = "secret_hitler/server/static"
PINS = re.compile(r"(^|/)((constraints|requirements)[^/]*\.txt|[^/]*[.-]lock(\.\w+)?|\.npmrc)$")
# A lock file may link to a package's funding page, which is no registry.
FUNDING = re.compile(r'"funding": (\{[^}]*\}|\[[^\]]*\]|"[^"]*")')


def build(target: str, folder: Path) -> Path:
    command = [sys.executable, "-m", "hatchling", "build", "-t", target, "-d", folder]
    subprocess.run(command, cwd=ROOT, check=True)
    [artifact] = folder.iterdir()
    return artifact


@pytest.fixture(scope="module")
def wheel(tmp_path_factory: pytest.TempPathFactory) -> dict[str, bytes]:
    if not (client.has_node() and client.has_packages(ROOT / "web", dev=False)):
        pytest.skip("building would download Node or the client's packages: run ./check")
    with zipfile.ZipFile(build("wheel", tmp_path_factory.mktemp("wheel"))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def metadata(wheel: dict[str, bytes], name: str) -> str:
    [content] = [data for path, data in wheel.items() if path.endswith(f".dist-info/{name}")]
    return content.decode()


def test_the_wheel_holds_the_page_and_all_that_it_loads(wheel):
    def links(path: str) -> list[str]:
        names = re.findall(r'(?:/assets|"\.)/([\w.-]+)', wheel[STATIC + path].decode())
        return [f"/assets/{name}" for name in names]

    linked = links("/index.html")
    linked += [link for path in linked if path.endswith((".js", ".css")) for link in links(path)]
    assert {".js", ".css", ".woff2"} <= {Path(link).suffix for link in linked}
    assert [link for link in linked if STATIC + link not in wheel] == []
    assert b'"build":"%s"' % wheel[f"{STATIC}/build.txt"] in wheel[f"{STATIC}/index.html"]


def test_the_wheel_holds_the_migrations(wheel):
    source = ROOT / "src"
    migrations = {
        path.relative_to(source).as_posix()
        for path in source.glob("secret_hitler/server/store/migrations/**/*.py")
    }
    assert migrations
    assert migrations <= wheel.keys()


def test_the_wheel_holds_the_voices(wheel):
    voices = {
        f"secret_hitler/talk/voices/{language}/{part}.toml"
        for language in get_args(Language)
        for part in ("plain", "evidence", "plans", "citations", "joints", "characters")
    }
    assert voices <= wheel.keys()


def test_the_wheel_holds_what_was_learned(wheel):
    learned = {"bots/master/weights.npz", "talk/reader/weights.npz", "talk/reader/NOTICE"}
    assert {f"secret_hitler/{path}" for path in learned} <= wheel.keys()


def test_the_wheel_holds_the_licences(wheel):
    assert "Mike Boxleiter" in metadata(wheel, "licenses/LICENSE")
    notices = wheel[f"{STATIC}/{client.NOTICES}"].decode()
    for words in (
        "@fontsource/jost",
        "SIL OPEN FONT LICENSE",
        "preact",
        "MIT License",
        "Pyodide",
        "NumPy",
    ):
        assert words in notices


def test_the_command_runs_from_the_wheel_alone(wheel, tmp_path):
    for name, content in wheel.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    entry_points = configparser.ConfigParser()
    entry_points.read_string(metadata(wheel, "entry_points.txt"))
    module, function = entry_points["console_scripts"]["secret-hitler"].split(":")
    script = f"import {module} as entry; print(entry.__file__); entry.{function}()"

    command = [sys.executable, "-c", script, "site", "public"]
    printed = subprocess.check_output(command, cwd=tmp_path)

    assert Path(printed.splitlines()[0].decode()).is_relative_to(tmp_path)
    assert len([*tmp_path.glob("public/assets/*.bin")]) == 5


def test_the_source_archive_holds_what_builds_the_client_and_nothing_built(tmp_path):
    with tarfile.open(build("sdist", tmp_path)) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    web = {f"web/{name}" for name in (".npmrc", "build.mjs", "package-lock.json", "src/main.tsx")}
    assert web | {"hatch_build.py", "tools/client.py"} <= names
    assert [name for name in names if "node_modules" in name or STATIC in name] == []


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="not a git checkout")
def test_no_committed_pin_records_a_registry_address():
    tracked = subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines()
    pins = {name: (ROOT / name).read_text("utf-8") for name in tracked if PINS.search(name)}
    assert {"constraints.txt", "web/package-lock.json"} <= pins.keys()
    assert [name for name, text in pins.items() if "://" in FUNDING.sub("", text)] == []


def test_what_is_imported_is_declared_and_what_is_declared_is_used():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = [names for extra, names in project["optional-dependencies"].items() if extra != "dev"]

    def named(requirements):
        return {canonicalize_name(Requirement(one).name) for one in requirements}

    graph = grimp.build_graph("secret_hitler", include_external_packages=True, cache_dir=None)
    modules = {name for name in graph.modules if not name.startswith("secret_hitler")}
    providers = packages_distributions()
    imported = named(providers[name][0] for name in modules - sys.stdlib_module_names)
    assert imported - named(chain(project["dependencies"], *extras)) == set()
    assert named(project["dependencies"]) - imported == {"httptools"}  # uvicorn's quick parser
