"""Splits a line into words, and looks them up in `lexicons/`."""

import tomllib
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import regex
from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from ..kinds import Language

Words = tuple[str, ...]
Entries = Mapping[Words, Words]  # an expression, and its tags

_WORD = regex.compile(r"\d[rb]\b|\d+|\p{L}+|[.!?;,:&+=/#%(–—¿\"“”„«»]")
_DASH = regex.compile(r" - |\.{2,}|…")
_DRAWN_OUT = regex.compile(r"(.)\1+")
_LONGEST = 6  # words in an expression
# A slip in these is mended. Shorter or commoner words have too many neighbours.
_MENDED = {"FAS", "LIB", "HITLER", "INV", "PICK", "CHANC", "PRES", "SUSPECT", "EXPLAIN", "SHOOT"}
_SHORTEST_MENDED = 7


def split(text: str) -> Words:
    plain = regex.sub(r"\p{M}", "", unicodedata.normalize("NFKD", _DASH.sub(", ", text).casefold()))
    return tuple(_WORD.findall(plain))


class Lexicon(NamedTuple):
    words: Entries
    in_a_question: Entries
    at_the_end: Entries
    numbers: Mapping[str, int]
    terms: Sequence[str]
    verbs_hold_their_subject: bool

    def longest(self, words: Words, at: int) -> tuple[int, Words] | None:
        """How many words the expression there has, and its tags."""
        for length in range(min(_LONGEST, len(words) - at), 0, -1):
            if (tags := self.words.get(words[at : at + length])) is not None:
                return length, tags
        return None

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
        (expression, () if tags == "SKIPPED" else tuple(tags.split()))
        for tags, expressions in section.items()
        for expression in expressions.split(",")
    ]
    # An expression as written outranks another that has lost its apostrophe: "well", "we'll".
    run_together = {split(text.replace("'", "")): tags for text, tags in listed}
    return run_together | {split(text): tags for text, tags in listed}
