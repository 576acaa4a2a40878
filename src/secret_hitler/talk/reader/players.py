"""Finds which player a word names."""

from collections.abc import Sequence
from functools import lru_cache

import regex
from rapidfuzz.distance import OSA

from .lexicon import Words, split

_SHORTEST = 3  # letters that can stand for a name
# Kati, Ollie, Pablito
_PET_NAME = regex.compile(r"(?<stem>\w+?(\w))\2?(?:ie?|it[oa]|chen)")
_SHORT_FORM = regex.compile(r"\w{3,}[aio]")  # Enzo, Tina
_DIGIT_FOR_LETTER = regex.compile(r"(?<=\p{L})[013457](?=\p{L})")  # m1ke
_LETTERS = str.maketrans("013457", "oieast")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Players:
    def __init__(self, names: Sequence[str]) -> None:
        self.count = len(names)
        self._whole: dict[Words, set[int]] = {}
        self._parts: dict[str, set[int]] = {}
        for seat, name in enumerate(names):
            spelt_out = _DIGIT_FOR_LETTER.sub(lambda digit: digit[0].translate(_LETTERS), name)
            for words in {*map(split, (name, spelt_out, name.lower().translate(_UMLAUTS)))}:
                # A name of digits alone would hide a seat's number.
                if not (letters := [word for word in words if word.isalpha()]):
                    continue
                self._whole.setdefault(words, set()).add(seat)
                # A handle without its trimmings: "neon" for neon9, "ultra" for ultra_v.
                core = [word for word in letters if len(word) >= _SHORTEST]
                if len(core) == 1 and " " not in name:
                    self._whole.setdefault((core[0],), set()).add(seat)
                for part in (*letters, "".join(letters)):
                    self._parts.setdefault(part, set()).add(seat)
        self._lengths = sorted({len(words) for words in self._whole}, reverse=True)

    def named(self, words: Words, at: int) -> tuple[int, int | None] | None:
        """How many words a name in full takes there, and its seat, unless two players share it."""
        for length in self._lengths:
            if at + length <= len(words) and (seats := self._whole.get(words[at : at + length])):
                return length, min(seats) if len(seats) == 1 else None
        return None

    def meant_by(self, word: str) -> set[int]:
        """By a part of a name, its beginning or end, a pet form, or a slip of the finger."""
        if word in self._parts:
            return self._parts[word]
        if len(word) < _SHORTEST:
            return set()
        if begun := [seats for part, seats in self._parts.items() if part.startswith(word)]:
            return set().union(*begun)
        if pet := _PET_NAME.fullmatch(word):
            stem = pet["stem"]
            if begun := [seats for part, seats in self._parts.items() if part.startswith(stem)]:
                return set().union(*begun)
        near = [seats for part, seats in self._parts.items() if _is_a_slip(word, part)]
        ended = [seats for part, seats in self._parts.items() if part.endswith(word)]
        # Too many names end in a common word: Bernadine, Clover, Wright.
        return set().union(*near or (ended if _SHORT_FORM.fullmatch(word) else []))


def _is_a_slip(word: str, name: str) -> bool:
    if len(name) <= _SHORTEST or word[0] != name[0]:
        return False
    slips = 2 if min(len(word), len(name)) > 6 else 1
    return OSA.distance(word, name, score_cutoff=slips) <= slips


players = lru_cache(maxsize=256)(Players)
