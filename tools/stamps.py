"""Remembering what a step of the set-up was last done from, so that it is not done again."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from tools.commands import ROOT

FOLDER = ROOT / ".venv" / "stamps"


def fingerprint(paths: Iterable[Path]) -> str:
    """A hash of these files' names and contents, since a checkout changes their times."""
    digest = hashlib.sha256()
    for path in sorted(paths):
        if path.is_file():
            digest.update(path.relative_to(ROOT).as_posix().encode())
            digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def read(step: str) -> str | None:
    path = FOLDER / step
    return path.read_text(encoding="utf-8") if path.exists() else None


def write(step: str, value: str) -> None:
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / step).write_text(value, encoding="utf-8")
