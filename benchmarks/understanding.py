"""Scores the chat reader on labelled dialogues: python -m benchmarks.understanding [FILE…]"""

import argparse
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from secret_hitler.talk.phrases import ChatLine, Phrase
from secret_hitler.talk.reader import labels
from secret_hitler.talk.reader.lines import read
from secret_hitler.talk.reader.network import Network, shipped
from secret_hitler.talk.reader.points import Line
from secret_hitler.talk.reader.setting import Reading, Setting
from tools.reader.corpus import Labelled, Mark, labelled

DIALOGUES = Path(__file__).parent / "dialogues"
_NO_POINT = (*labels.COURTESIES, *labels.ASIDES)
_HARD_KINDS = ("one_of", "passed", "plan", "retract", "challenge", "ask_record", "ask_rules")

Point = tuple[str, tuple[int | None, ...]]


class Scored(NamedTuple):
    text: str
    meant: Reading
    allowed: Reading  # with the labels that a fair reader might take or leave
    read: Reading
    hard: bool  # it needs the lines before it, or makes a point of `_HARD_KINDS`
    seconds: float

    @property
    def misread(self) -> bool:
        allowed = _points(self.allowed) | _points(self.meant)
        # A question that is taken as put to the whole table has been half understood.
        allowed |= {(kind, (None,)) for kind, _ in allowed if kind in labels.QUESTIONS}
        return not _points(self.read) <= allowed

    @property
    def understood(self) -> bool:
        """Every point, with its players, and none that was not meant."""
        return not self.misread and _points(self.meant) <= _points(self.read)

    @property
    def exact(self) -> bool:
        """Every topic, round, tile, reason and term too, and who is spoken to."""
        ways = (self.meant, self.allowed)
        whole = all(any(p in way.phrases for way in ways) for p in _pointed(self.read))
        return self.understood and whole and self.read.to in (way.to for way in ways)

    @property
    def offered(self) -> bool:
        """It was not understood, but a meant point is among those offered to tap."""
        return not _points(Reading(self.read.maybe)).isdisjoint(_points(self.meant))


def _pointed(reading: Reading) -> list[Phrase]:
    return [phrase for phrase in reading.phrases if phrase.kind not in _NO_POINT]


def _points(reading: Reading) -> set[Point]:
    """Saying how one will vote and how the table should are too close for labels to tell apart."""
    whom = {"plan": (), "retract": ()}
    return {
        (
            p.kind.replace("will_", "urge_"),
            p.seats if p.kind == "one_of" else whom.get(p.kind, (p.target,)),
        )
        for p in _pointed(reading)
    }


def score(line: Labelled, network: Network) -> Scored:
    scene = line.scene
    seat = {str(n + 1): n for n in range(len(scene.names))}
    speaker = seat[line.speaker] if line.speaker else len(scene.names) - 1
    before = [ChatLine(seat[who], 9, text) for who, text in line.before]
    offices = seat.get(scene.president or ""), seat.get(scene.chancellor or "")
    setting = Setting(scene.names, speaker, *offices, None, scene.phase, before, round=9)

    def reading(marks: Iterable[Mark]) -> Reading:
        chances = {(label, who and seat.get(who, speaker)): 1.0 for label, who in marks}
        return Line(line.text, speaker, setting.round, chances).reading()  # type: ignore[arg-type]

    began = time.perf_counter()
    found = read(line.text, setting, network)
    seconds = time.perf_counter() - began
    meant = reading(line.marks)
    named = {token.seat for token in network.encoder.tokens(line.text, setting) if not token.age}
    hard = any(
        p.kind in _HARD_KINDS
        or (p.kind, p.target) == ("ask_opinion", speaker)
        or p.target not in (None, speaker, *named)
        or (len(line.text.split()) <= 2 and "?" in "".join(said.text for said in before[-1:]))
        for p in _pointed(meant)
    )
    return Scored(line.text, meant, reading(line.marks | line.optional), found, hard, seconds)


def report(name: str, lines: Sequence[Scored]) -> None:
    pointed = [line for line in lines if _points(line.meant)]
    hard = [line for line in pointed if line.hard]

    def share(found: Iterable[bool]) -> str:
        return f"{np.mean(each):6.1%}" if (each := [*found]) else "     -"

    print(
        f"{name:12} {len(lines):5} lines, {share(line.misread for line in lines)} misread;"
        f" of {len(pointed):4} with a point, {share(p.understood for p in pointed)} understood,"
        f" {share(p.exact for p in pointed)} in every field,"
        f" {share(p.offered for p in pointed)} offered;"
        f" of {len(hard):3} hard, {share(p.understood for p in hard)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="*", default=sorted(DIALOGUES.glob("*.txt")))
    parser.add_argument("--weights", type=Path, help="in place of the shipped ones")
    parser.add_argument("--show", action="store_true", help="the lines that it gets wrong")
    asked = parser.parse_args()
    network = Network(dict(np.load(asked.weights))) if asked.weights else shipped()
    files = {path: [score(line, network) for line in labelled(path)] for path in asked.files}
    for path, lines in files.items():
        for line in lines if asked.show else ():
            if not line.understood:
                meant, found = _points(line.meant), _points(line.read)
                print(
                    "!" if line.misread else " ",
                    line.text,
                    "|",
                    *meant - found,
                    "|",
                    *found - meant,
                )
        report(path.stem, lines)
    every = [line for lines in files.values() for line in lines]
    report("all", every)
    middle, late = np.percentile([line.seconds * 1000 for line in every], (50, 99))
    print(f"A line takes {middle:.1f} ms, and {late:.1f} ms at the 99th percentile.")


if __name__ == "__main__":
    main()
