"""Every check and test, each run whatever became of the others. ./check starts this in .venv."""

import os
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tools.commands import ROOT, SetupError, run, say
from tools.launch import WEB, build_client
from tools.prerequisites import (
    CHROMIUM_VARIABLE,
    find_actionlint,
    provide_actionlint,
    provide_chromium,
    provide_coturn,
    provide_firefox,
    provide_postgresql,
    provide_proxy,
    provide_webkit,
)

NO_CHROMIUM = (
    "the browser tests, as no Chromium could be found or fetched. "
    f"Install one, or set {CHROMIUM_VARIABLE} to its path."
)
NO_FIREFOX = (
    "the game in Firefox, as it or geckodriver could not be found or fetched. "
    "Install both, or Firefox and micromamba."
)
NO_WEBKIT = (
    "the game in WebKit, as it could not be found or fetched. "
    "On Debian or Ubuntu, install webkit2gtk-driver and xvfb."
)
NO_POSTGRESQL = (
    "the PostgreSQL tests, as no server could be found or fetched. "
    "Install one, or put micromamba on PATH."
)
NO_NGINX = "the tests behind nginx, as it could not be found or fetched. Install it."
NO_COTURN = "voice through a relay, as coturn could not be found or fetched. Install it."
NO_PGBOUNCER = "the tests behind PgBouncer, as it could not be found or fetched. Install it."
NO_ACTIONLINT = "the check of the Pages workflow, as actionlint could not be found or fetched."

PYTHON = (sys.executable, "-m")
STATIC_CHECKS: dict[str, tuple[Path, *tuple[str, ...]]] = {
    "ruff check": (ROOT, *PYTHON, "ruff", "check"),
    "ruff format": (ROOT, *PYTHON, "ruff", "format", "--check"),
    "mypy": (ROOT, *PYTHON, "mypy"),
    "lint-imports": (ROOT, "lint-imports"),
    "wheels": (ROOT, *PYTHON, "tools.wheels"),
    "npm run check": (WEB, "npm", "run", "--no-update-notifier", "check"),
}


def failures(steps: Mapping[str, Callable[[], None]]) -> list[str]:
    """Runs them all, and names those that failed."""
    failed = []
    for name, step in steps.items():
        try:
            step()
        except SetupError as error:
            say(f"{name}: {error}")
            failed.append(name)
    return failed


def check_aside(name: str) -> None:
    """Its output comes in one piece, and only if it fails, since the tests are printing too."""
    folder, *command = STATIC_CHECKS[name]
    run(*command, cwd=folder, quiet=True)
    say(f"{name} passed")


def main(pytest_arguments: list[str]) -> int:
    in_ci = os.environ.get("CI", "").lower() not in ("", "0", "false")
    skipped: list[str] = []
    # Every process of the tests would compile the same modules again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # The workers already fill the cores, so NumPy's threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

    def need(provide: Callable[[], bool], loss: str) -> None:
        if provide():
            return
        skipped.append(loss)
        if in_ci:
            raise SetupError("It is missing, and CI may not skip tests.")

    def check_workflow() -> None:
        need(provide_actionlint, NO_ACTIONLINT)
        if actionlint := find_actionlint():
            run(actionlint, *ROOT.glob(".github/workflows/*"))

    # Each worker keeps to neighbouring tests, which share fixtures, until it has none left.
    workers = ("-n", "2", "--dist", "worksteal")
    testing: dict[str, Callable[[], None]] = {
        "client": build_client,
        "Chromium": lambda: need(provide_chromium, NO_CHROMIUM),
        "Firefox": lambda: need(provide_firefox, NO_FIREFOX),
        "WebKit": lambda: need(provide_webkit, NO_WEBKIT),
        "PostgreSQL": lambda: need(provide_postgresql, NO_POSTGRESQL),
        "nginx": lambda: need(partial(provide_proxy, "nginx"), NO_NGINX),
        "PgBouncer": lambda: need(partial(provide_proxy, "pgbouncer"), NO_PGBOUNCER),
        "coturn": lambda: need(provide_coturn, NO_COTURN),
        "actionlint": check_workflow,
        "pytest": lambda: run(*PYTHON, "pytest", *workers, *pytest_arguments),
    }
    with ThreadPoolExecutor(1) as aside:
        checks = {name: partial(check_aside, name) for name in STATIC_CHECKS}
        static = aside.submit(failures, checks)
        failed = failures(testing) + static.result()

    for loss in skipped:
        say(f"SKIPPED {loss}")
    if failed:
        say(f"FAILED: {', '.join(failed)}")
        return 1
    say("Everything that ran passed" if skipped else "Everything passed")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
