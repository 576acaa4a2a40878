"""Runs the real command, as a person at a terminal does."""

import subprocess
import sys


def secret_hitler(*arguments, **options):
    command = [sys.executable, "-m", "secret_hitler", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)
