"""Every check and test, each run whatever became of the others. ./check starts this in .venv."""

import os
import sys
from collections.abc import Callable
from functools import partial

from tools.commands import SetupError, run, say
from tools.launch import WEB, build_client
from tools.prerequisites import (
    CHROMIUM_VARIABLE,
    provide_chromium,
    provide_coturn,
    provide_firefox,
    provide_nginx,
    provide_pgbouncer,
    provide_postgresql,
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


def main(pytest_arguments: list[str]) -> int:
    in_ci = os.environ.get("CI", "").lower() not in ("", "0", "false")
    skipped: list[str] = []
    failed: list[str] = []

    def need(provide: Callable[[], bool], loss: str) -> None:
        if provide():
            return
        skipped.append(loss)
        if in_ci:
            raise SetupError("It is missing, and CI may not skip tests.")

    python = partial(run, sys.executable, "-m")
    steps: dict[str, Callable[[], None]] = {
        "ruff check": lambda: python("ruff", "check"),
        "ruff format": lambda: python("ruff", "format", "--check"),
        "mypy": lambda: python("mypy"),
        "lint-imports": lambda: run("lint-imports"),
        "npm run check": lambda: run("npm", "run", "--no-update-notifier", "check", cwd=WEB),
        "client": build_client,
        "Chromium": lambda: need(provide_chromium, NO_CHROMIUM),
        "Firefox": lambda: need(provide_firefox, NO_FIREFOX),
        "WebKit": lambda: need(provide_webkit, NO_WEBKIT),
        "PostgreSQL": lambda: need(provide_postgresql, NO_POSTGRESQL),
        "nginx": lambda: need(provide_nginx, NO_NGINX),
        "PgBouncer": lambda: need(provide_pgbouncer, NO_PGBOUNCER),
        "coturn": lambda: need(provide_coturn, NO_COTURN),
        # Hundreds of tests start a process, and some machines keep Python from caching this itself.
        "bytecode": lambda: python("compileall", "-q", "src"),
        "pytest": lambda: python("pytest", "-n", "2", *(pytest_arguments or ["-m", "not alone"])),
    }
    if not pytest_arguments:
        steps["pytest, alone"] = lambda: python("pytest", "-m", "alone", "tests/browser")
    for name, step in steps.items():
        say(name)
        try:
            step()
        except SetupError as error:
            say(str(error))
            failed.append(name)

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
