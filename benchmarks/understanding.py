"""Scores `understand` on labelled lines: python benchmarks/understanding.py [--show] FILE…"""

import json
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple, get_args

from secret_hitler.talk import understand
from secret_hitler.talk.kinds import Question

Point = tuple[str, int | None]
# These carry no opinion, advice or question, and their labels name nobody.
COURTESIES = ("greet", "thank", "sorry", "good_game", "agree", "disagree", "deny", "drew")


class Scored(NamedTuple):
    text: str
    meant: set[Point]
    read: set[Point]
    seconds: float

    @property
    def counts(self) -> bool:
        """It gives an opinion, advice or a question."""
        return any(kind not in COURTESIES for kind, _ in self.meant)

    @property
    def misread(self) -> bool:
        # A question that is taken as put to the whole table has been half understood.
        half = {(kind, None) for kind, _ in self.meant if kind in get_args(Question)}
        return bool(self.read - self.meant - half)

    @property
    def understood(self) -> bool:
        """Every such point, with its player, and nothing that was not meant."""
        return not self.misread and all(kind in COURTESIES for kind, _ in self.meant - self.read)


def score(line: dict[str, Any]) -> Scored:
    setting = {office: line[office] for office in ("president", "chancellor", "addressee")}
    began = time.perf_counter()
    phrases = understand(line["text"], line["names"], line["speaker"], line["language"], **setting)
    seconds = time.perf_counter() - began
    read = _points((phrase.kind, phrase.target) for phrase in phrases)
    return Scored(line["text"], _points(line["points"]), read, seconds)


def scores(path: Path) -> list[Scored]:
    return [score(json.loads(row)) for row in path.read_text("utf-8").splitlines()]


def _points(points: Iterable[Point]) -> set[Point]:
    return {(kind, None if kind in COURTESIES else target) for kind, target in points}


def report(name: str, lines: list[Scored]) -> None:
    counted = [line for line in lines if line.counts]
    understood = sum(line.understood for line in counted) / len(counted)
    times = sorted(line.seconds * 1000 for line in lines)
    print(
        f"{name:20} {len(lines):5} lines:"
        f" {understood:6.1%} of {len(counted)} understood,"
        f" {sum(line.misread for line in lines) / len(lines):5.1%} misread,"
        f" {sum(times) / len(times):.2f} ms a line, {times[len(times) * 99 // 100]:.2f} at p99"
    )


def main(arguments: list[str]) -> None:
    understand("to load the lexicons", ["Ada"], 0)
    files = {Path(name): scores(Path(name)) for name in arguments if name != "--show"}
    for path, lines in files.items():
        for line in lines if "--show" in arguments else ():
            if line.misread or (line.counts and not line.understood):
                print(
                    "!" if line.misread else " ",
                    line.text,
                    "|",
                    *line.meant - line.read,
                    "|",
                    *line.read - line.meant,
                )
        report(path.stem, lines)
    report("all", [line for lines in files.values() for line in lines])


if __name__ == "__main__":
    main(sys.argv[1:])
