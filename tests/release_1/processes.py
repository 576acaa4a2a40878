"""The `secret-hitler` command, and a server on loopback."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx

PATIENCE = 120
COMMAND = [sys.executable, "-m", "secret_hitler"]
ROOT = Path(__file__).parents[2]  # where `tests.release_1.own_bots` is found


def environment(**variables):
    kept = {k: v for k, v in os.environ.items() if not k.startswith("SECRET_HITLER_")}
    return kept | {f"SECRET_HITLER_{k.upper()}": str(v) for k, v in variables.items()}


def run(*arguments, status=0, input=None, **variables):
    """What the command prints."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=input,
        env=environment(**variables) | {"COLUMNS": "200"},
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
    )
    assert done.returncode == status, done.stderr
    return done.stdout


@contextmanager
def serving(log, *flags, **variables):
    """Gives an HTTP client of a new server, which must then stop cleanly on SIGTERM."""
    with log.open("wb") as output:
        process = subprocess.Popen(
            [*COMMAND, "serve", *flags], env=environment(**variables), stdout=output, stderr=output
        )
    try:
        deadline = time.monotonic() + PATIENCE
        while not (url := re.search(rb"http://127\.0\.0\.1:\d+(?=\s)", log.read_bytes())):
            assert process.poll() is None, log.read_bytes()
            assert time.monotonic() < deadline
            time.sleep(0.02)
        with httpx.Client(base_url=url[0].decode(), trust_env=False, timeout=PATIENCE) as http:
            yield http
        process.terminate()
        assert process.wait(PATIENCE) == 0 or sys.platform == "win32"
    finally:
        process.kill()
        process.wait()
