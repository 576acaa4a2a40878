"""What ./play and ./check do: set the checkout up, then hand over to a program in .venv."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

from tools import client, environment, stamps
from tools.commands import ROOT, SetupError, say

WEB = ROOT / "web"
PACKAGE = ROOT / "src" / "secret_hitler"
STATIC = PACKAGE / "server" / "static"


def play(arguments: list[str]) -> NoReturn:
    _set_up(dev=False)
    _become(environment.SCRIPTS / "secret-hitler", "serve", *arguments)


def check(arguments: list[str]) -> NoReturn:
    _set_up(dev=True)
    os.chdir(ROOT)
    _become(environment.PYTHON, "-m", "tools.checks", *arguments)


def build_client() -> None:
    """Bundle the client into the checkout, unless it is there and up to date."""
    sources = stamps.fingerprint(
        [
            *WEB.glob("*.*"),
            *WEB.glob("bundling/*"),
            *(WEB / "src").rglob("*"),
            # The page can run the host too.
            *(path for path in PACKAGE.rglob("*") if _is_source(path)),
            Path(client.__file__).resolve(),
        ]
    )
    # The result counts too: it may have been deleted, or rebuilt by hand from other sources.
    if stamps.read("client") != sources + stamps.fingerprint(STATIC.rglob("*")):
        _prepare_node(dev=False)
        client.bundle(WEB, STATIC, environment.PYTHON)
        stamps.write("client", sources + stamps.fingerprint(STATIC.rglob("*")))


def _is_source(path: Path) -> bool:
    return path.suffix != ".pyc" and STATIC not in path.parents


def _set_up(*, dev: bool) -> None:
    try:
        environment.prepare(dev=dev)
        if dev:
            _prepare_node(dev=True)  # ./check builds as a step, so a broken client hides nothing
        else:
            build_client()
    except (SetupError, OSError) as error:
        sys.exit(f"Set-up failed. {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _prepare_node(*, dev: bool) -> None:
    if not client.has_node():
        say(f"No Node {client.OLDEST_NODE}+ with npm on PATH: installing one into .venv")
        environment.install(client.NODE_WHEEL)
    if not client.has_packages(WEB, dev=dev):
        client.install_packages(WEB, dev=dev)


def _become(program: Path, *arguments: str) -> NoReturn:
    """Replace this process, so that signals and the exit status are the program's own."""
    if sys.platform != "win32":
        os.execv(program, [str(program), *arguments])
    # Windows has no true exec. Its console sends Ctrl-C to the child too, so just wait.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call([program, *arguments]))
