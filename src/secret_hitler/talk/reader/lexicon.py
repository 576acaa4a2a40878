"""Splits a line into words, and looks them up in `lexicons/`."""

import tomllib
import unicodedata
from collections.abc import Mapping, Sequence, Set
from functools import cache
from importlib.resources import files
from itertools import product
from typing import NamedTuple

import regex
from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from ..kinds import Language

Words = tuple[str, ...]
Entries = Mapping[Words, Words]  # an expression, and its tags

_WORD = regex.compile(r"\d[rb]\b|\d+|\p{L}+|[.!?;,:&+=/#%(–—¿\"“”„«»]")
_DASH = regex.compile(r" - |\.{2,}|…")
_ACCENT = regex.compile(r"\p{M}")
_DRAWN_OUT = regex.compile(r"(.)\1+")
_CHOICE = regex.compile(r"\{(.*?)\}")
# A slip in these is mended. Shorter or commoner words have too many neighbours.
_MENDED = {"FAS", "LIB", "HITLER", "INV", "PICK", "CHANC", "PRES", "SUSPECT", "EXPLAIN", "SHOOT"}
_SHORTEST_MENDED = 7


def split(text: str) -> Words:
    plain = _ACCENT.sub("", unicodedata.normalize("NFKD", _DASH.sub(", ", text).casefold()))
    return tuple(_WORD.findall(plain))


def spellings(expression: str) -> list[str]:
    """Of "vot{a|en} {que|} no", there are four."""
    return [*map("".join, product(*(part.split("|") for part in _CHOICE.split(expression))))]


class Lexicon(NamedTuple):
    words: Entries
    beginnings: Set[Words]  # of expressions
    in_a_question: Entries
    at_the_end: Entries
    numbers: Mapping[str, int]
    terms: Sequence[str]
    verbs_hold_their_subject: bool

    def longest(self, words: Words, at: int) -> tuple[int, Words] | None:
        """How many words the expression there has, and its tags. Fillers may come inside it."""
        found = None
        begun: list[Words] = [()]
        for length, word in enumerate(words[at:], 1):
            longer = [(*start, word) for start in begun]
            if whole := [each for each in longer if each in self.words]:
                found = length, self.words[whole[0]]
            filler = self.words.get((word,)) == () and length > 1
            # One that begins with a filler must stand as written, or it would be found everywhere.
            kept = [start for start in begun if filler and self.words.get(start[:1]) != ()]
            if not (begun := [each for each in longer if each in self.beginnings] + kept):
                break
        return found

    def mended(self, word: str) -> Words | None:
        """The tags of a word that is drawn out, as in "neinnn", or has one slip."""
        for spelling in (_DRAWN_OUT.sub(r"\1\1", word), _DRAWN_OUT.sub(r"\1", word)):
            if len(spelling) > 1 and (spelling,) in self.words:
                return self.words[spelling,]
        near = extractOne(word, self.terms, scorer=OSA.distance, score_cutoff=1)
        # Another ending is another tense or person, and no slip.
        return self.words[near[0],] if near and near[0][-1] == word[-1] else None


@cache
def lexicon(language: Language) -> Lexicon:
    common, own = (
        tomllib.loads((files(__package__) / "lexicons" / f"{name}.toml").read_text("utf-8"))
        for name in ("common", language)
    )
    words = _entries(common["words"]) | _entries(own["words"])
    return Lexicon(
        words,
        {each[:length] for each in words for length in range(1, len(each))},
        _entries(own.get("in_a_question", {})),
        _entries(own.get("at_the_end", {})),
        {split(word)[0]: number for word, number in own["numbers"].items()},
        [
            word
            for (word, *more), tags in words.items()
            if not more and len(word) >= _SHORTEST_MENDED and tags and tags[0] in _MENDED
        ],
        own.get("verbs_hold_their_subject", False),
    )


def _entries(section: Mapping[str, str]) -> dict[Words, Words]:
    listed = [
        (spelling, () if tags == "SKIPPED" else tuple(tags.split()))
        for tags, expressions in section.items()
        for expression in expressions.split(",")
        for spelling in spellings(expression)
    ]
    # An expression as written outranks another that has lost its apostrophe: "well", "we'll".
    run_together = {split(text.replace("'", "")): tags for text, tags in listed}
    return run_together | {split(text): tags for text, tags in listed}
