"""What the scorer notices in a line. After any change here, run tools/fit_reader.py."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from ..tags import CLAUSE_ENDS
from .line import Line, Word, words_of

# These turn the sense of what stands near them.
_TURNS = frozenset(
    ["NOT", "NO", "IF", "SAID", "ASK", "OR", "PAST", "WAS", "WHY", "WHO", "I", "YOU"]
)
_STEM = 5  # letters
_NEAR = 4  # words or tags
_MOST_MENTIONS = 3  # of one player, which bounds the work on a long line


def features(line: Line) -> dict[int | None, set[str]]:
    """Of the line as a whole, under None, and of each player whom it names."""
    words = words_of(line)
    seats = dict.fromkeys(seat for word in words for seat in word.seats if seat is not None)
    found: dict[int | None, set[str]] = {None: {*_of_the_line(line, words)}}
    return found | {seat: {*_of_a_player(line, words, seat)} for seat in seats}


def _of_the_line(line: Line, words: list[Word]) -> Iterator[str]:
    tags = _tags(words)
    yield f"asks {line.asks}"
    yield f"length {len(words).bit_length()}"
    yield "all " + " ".join(tags)
    yield f"parsed {bool(line.points)}"
    for point in line.points:
        yield f"g {point.kind} {point.target == line.speaker}"
        yield f"g {point.kind} {point.target == line.speaker} {_how_sure(tags)}"
        yield f"g {point.kind} {point.target == line.speaker} explained {line.explained}"
    yield from _runs("w", ["^", *(word.text for word in words), "$"], 3)
    yield from _runs("t", ["^", *tags, "$"], 3)
    for clause in _clauses(words):
        yield from _bag("", clause, _turns(clause))
        yield from _pairs("s", [_stem(word) for word in clause])
        yield from _pairs("u", _tags(clause))
        yield "clause " + " ".join(_tags(clause))
        yield from _runs("e", ["^", *map(_stem, clause), "$"], 2)


def _of_a_player(line: Line, words: list[Word], seat: int) -> Iterator[str]:
    called = seat in line.called
    words = [*_seen_from(words, seat)]
    tags = _tags(words)
    yield f"called {called}"
    yield "all " + " ".join(tags)
    yield f"parsed {any(point.target == seat for point in line.points)}"
    for point in line.points:
        whose = "nobody" if point.target is None else point.target == seat
        yield f"g {point.kind} {whose}"
        yield f"g {point.kind} {whose} {_how_sure(tags)}"
        yield f"g {point.kind} {whose} explained {line.explained}"
    yield from (f"line {tag}" for tag in tags)
    for view, items in (("w", [_stem(word) for word in words]), ("t", tags)):
        for at in [at for at, item in enumerate(items) if item == "@"][:_MOST_MENTIONS]:
            yield from _around(view, ["^", *items[:at]], [*items[at + 1 :], "$"])
    theirs, place = False, "before"
    for clause in _clauses(words):
        texts = [word.text for word in clause]
        if "@" in texts:
            theirs, place = True, "after"
            yield from _own_clause(clause, texts.index("@"))
        elif "#" in texts:
            theirs = False
            yield from (f"other {place} {tag}" for tag in _tags(clause))
        elif theirs or place == "before":
            yield from _bag(place, clause, ())
            yield from _runs(f"{place} t", ["^", *_tags(clause)], 2)
            yield from _runs(f"{place} w", [*map(_stem, clause)], 2)
        if theirs or (place == "before" and "#" not in texts):
            yield from (f"any {_stem(word)}" for word in clause)
            yield from _runs("any t", _tags(clause), 2)


def _seen_from(words: list[Word], seat: int) -> Iterator[Word]:
    """That player is "@", and so is a "she" that follows."""
    last = False
    for word in words:
        last = seat in word.seats if word.seats else last
        yield word._replace(text="@", tags=("@",)) if last and word.seats else word
        if last and word.tags == ("HE",):
            yield Word("@", ("@",))


def _own_clause(clause: list[Word], at: int) -> Iterator[str]:
    tags = _tags(clause)
    yield "clause " + " ".join(tags)
    yield f"listed {len(clause[at].seats) > 1}"
    # What lies beyond another name is more likely about that player.
    others = [n for n, word in enumerate(clause) if word.text == "#"]
    start = max((n for n in others if n < at), default=-1) + 1
    end = min((n for n in others if n > at), default=len(clause))
    yield from _bag("own", clause[start:end], _turns(clause))
    for side, near, far in (
        ("<", clause[start:at], clause[:start]),
        (">", clause[at + 1 : end], clause[end:]),
    ):
        yield from (f"{side} {item}" for item in (*map(_stem, near), *_tags(near)))
        yield from (f"far{side} {item}" for item in (*map(_stem, far), *_tags(far)))
        yield from _pairs(f"{side}u", _tags(near))
    yield from _runs("own w", ["^", *(word.text for word in clause), "$"], 3)
    yield from _runs("own t", ["^", *tags, "$"], 3)
    yield from _pairs("own s", [*map(_stem, clause[start:end])])


def _around(view: str, before: list[str], after: list[str]) -> Iterator[str]:
    for n in range(1, _NEAR):
        yield f"{view} {' '.join(before[-n:])} @"
        yield f"{view} @ {' '.join(after[:n])}"
    yield from (f"{view}-{n} {item}" for n, item in enumerate(before[: -_NEAR - 1 : -1]))
    yield from (f"{view}+{n} {item}" for n, item in enumerate(after[:_NEAR]))
    yield from (f"{view} {one} .@. {other}" for one in before[-2:] for other in after[:3])


def _bag(where: str, words: list[Word], turns: Sequence[str]) -> Iterator[str]:
    for word in words:
        yield from _pieces(where, word.text)
    for tag in _tags(words):
        yield f"{where} {tag}"
        yield from (f"{where} {tag}&{turn}" for turn in turns)
    negated = "NOT" in turns or "NO" in turns
    yield from (f"{where} {negated} {_stem(word)}" for word in words)


@lru_cache(maxsize=4096)
def _pieces(where: str, text: str) -> tuple[str, ...]:
    """So that a word is known in another tense, in a compound, or mistyped."""
    padded = f"<{text[:20]}>"
    return tuple(f"{where}~{padded[at : at + 4]}" for at in range(max(1, len(padded) - 3)))


def _runs(name: str, items: list[str], longest: int) -> list[str]:
    runs, found = [name] * len(items), []
    for length in range(longest):
        runs = [f"{run} {item}" for run, item in zip(runs, items[length:], strict=False)]
        found += runs
    return found


def _pairs(name: str, items: list[str]) -> list[str]:
    return [
        f"{name} {one}..{other}"
        for at, one in enumerate(items, 1)
        for other in items[at : at + _NEAR]
    ]


def _clauses(words: list[Word]) -> list[list[Word]]:
    ends = [at + 1 for at, word in enumerate(words) if word.tags and word.tags[-1] in CLAUSE_ENDS]
    return [words[start:end] for start, end in pairwise([0, *ends, len(words)]) if start < end]


def _how_sure(tags: list[str]) -> str:
    """The grammar errs more where it does not know the words."""
    return f"{min(tags.count('X'), 3)} {len(tags) > 6}"


def _turns(words: list[Word]) -> list[str]:
    return [*_TURNS.intersection(_tags(words))]


def _tags(words: list[Word]) -> list[str]:
    return [tag for word in words for tag in word.tags]


def _stem(word: Word) -> str:
    return word.text[:_STEM]
