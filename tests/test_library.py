import doctest
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

import secret_hitler

DOCS = Path(__file__).parents[1] / "docs"


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


def test_importing_the_library_loads_neither_the_server_nor_numpy():
    loaded = set(python("import sys, secret_hitler; print(*sys.modules)").stdout.split())
    assert "secret_hitler.engine" in loaded
    assert not loaded & {"secret_hitler.server", "fastapi", "numpy", "pettingzoo", "typer"}


def test_the_environment_names_the_extra_that_it_lacks():
    code = "import sys, secret_hitler; sys.modules['pettingzoo'] = None; secret_hitler.rl.env()"
    assert "`rl` extra" in python(code).stderr.splitlines()[-1]


def test_every_public_name_is_in_the_manual():
    manual = (DOCS / "library.md").read_text(encoding="utf-8")
    assert [name for name in secret_hitler.__all__ if not re.search(rf"`{name}\b", manual)] == []


@pytest.mark.parametrize("page", ["library.md", "research.md"])
def test_the_examples_in_the_manual_run(page, tmp_path, monkeypatch):
    if page == "research.md" and find_spec("pettingzoo") is None:
        pytest.skip("the rl extra is not installed")
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```pycon\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.S)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.attempted
    assert not results.failed
