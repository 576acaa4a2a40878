"""Turns a line's words into tagged tokens: players, numbers, tiles and the lexicon's words."""

from collections.abc import Iterator
from typing import get_args

import regex

from ...engine.terms import Party, Tiles
from ..kinds import Language
from .lexicon import Lexicon, Words, lexicon
from .players import Players
from .tags import CLAUSE_ENDS, Token, pattern, spelled

_MARKS = {".": "STOP", "!": "STOP", ";": "STOP", "?": "ASK", ",": "COMMA"}
_QUOTES = '"“”„«»'
_HAND = regex.compile(r"(?!brb|bb$|ff$|br$)(?:[rb]{2,3}|[fl]{2,3})|[123][rb]")
_PARTIES: dict[str, Party] = {"r": "fascist", "f": "fascist", "b": "liberal", "l": "liberal"}
_PLURALS = ("libs", "liberals", "fascists", "fascistas", "fascistes", "faschisten", "liberales")
# Where a number counts something, and so names no seat.
_COUNTING = pattern(
    """(?<!SEAT) (?: NUM (?= [RED BLUE TILE UNIT LEFT] (?<! ^ NUM TILE (?= ASK ) )
    | <colour> [TILE LEFT] )
    | (?<= [GOT HOWMANY DID] | GOT NUM <colour> AND? ) NUM (?= <colour> ) | (?<= UNIT ) NUM )"""
)
_NEGATED_VERB = pattern("<not> [I YOU] (?= . )")
# Where a name that is also a word, such as Will, is the name.
_NAME_FOLLOWS = ("TRUST", "SUSPECT", "BELIEVE", "PICK", "INV", "SE", "SHOOT", "THANK", "GREET")
_NAME_PRECEDES = ("BE", "ARE", "COMMA", "LYING", "WHY", "FAS", "LIB", "WHO")


def language_of_line(words: Words, expected: Language) -> Language:
    """People do not always type in the language of their page."""

    def known(language: Language) -> int:
        entries = lexicon(language).words
        return sum((word,) in entries for word in words) + 1 * (language == expected)

    return max((expected, *get_args(Language)), key=known)


def tagged(words: Words, language: Language, players: Players) -> list[Token]:
    tokens: list[Token] = []
    opens = True
    for span, found_there in _tokens(words, lexicon(language), players):
        for token in found_there:
            if token:
                tokens.append(token._replace(opens=opens, span=span))
            opens = token is not None and token.tag in CLAUSE_ENDS
    if lexicon(language).verbs_hold_their_subject:
        for found in _NEGATED_VERB.finditer(spelled(tokens)):
            at = found.start()
            tokens[at : at + 2] = tokens[at + 1], tokens[at]._replace(tag="NOT")
    counts = {found.start() for found in _COUNTING.finditer(spelled(tokens))}
    return [
        seat
        for at, token in enumerate(tokens)
        if token.tag != "SEAT"
        for seat in (_seats(tokens, at, players.count) if at not in counts else [token])
    ]


def _tokens(
    words: Words, known: Lexicon, players: Players
) -> Iterator[tuple[range, list[Token | None]]]:
    """Each expression's place and tokens. None for a word that is skipped."""
    found: list[Token | None]
    at, quoting = 0, False
    before: Words = ()
    while at < len(words):
        word = words[at]
        entry, name = known.longest(words, at), players.named(words, at)
        length, tags = entry or (1, ())
        if word in _QUOTES:
            quoting = not quoting
            found = [Token("SAID" if quoting else "COMMA", word)]
        elif name and (not entry or _is_the_name(words, at, name[0], entry, before, known)):
            length, tags = name[0], ("P",)
            found = [Token("P", word, name[1])]
        elif word in _MARKS or word == "¿":
            found = [Token(_MARKS.get(word, "COMMA"), word)]
        elif length == 1 and tags == () and entry and word.isdecimal():
            found = [None]  # "100", for sure
        elif length == 1 and (word.isdecimal() or _is_a_number(words, at, known)):
            found = [Token("NUM", word, number=known.numbers.get(word) or int(word[:4]))]
        elif entry:
            tags = _in_context(words, at, known, tags) if length == 1 else tags
            found = _standing_for(word, tags)
        else:
            found = [*_unlisted(word, known, players)]
        yield range(at, at + length), found
        at, before = at + length, tags


def _is_the_name(
    words: Words, at: int, length: int, entry: tuple[int, Words], before: Words, known: Lexicon
) -> bool:
    filler = not entry[1] and len(words[at]) > 3
    if length > entry[0] or entry[1] == ("X",) or filler:
        return length >= entry[0]
    after = known.longest(words, at + length)
    if after and after[1] and after[1][0] in _NAME_PRECEDES:
        return True
    return words[at + 1 : at + 2] == (",",) or bool(before and before[-1] in _NAME_FOLLOWS)


def _is_a_number(words: Words, at: int, known: Lexicon) -> bool:
    if words[at] not in known.numbers:
        return False
    # "One" is mostly a pronoun.
    after = known.longest(words, at + 1)
    return known.numbers[words[at]] > 1 or (after is not None and after[1] in (("RED",), ("BLUE",)))


def _in_context(words: Words, at: int, known: Lexicon, usual: Words) -> Words:
    word, rest = words[at : at + 1], words[at + 1 :]
    if (not rest or rest[0] in _MARKS) and word in known.at_the_end:
        return known.at_the_end[word]
    opens = at == 0 or words[at - 1] in (*_MARKS, "¿") or at == 1
    asks = next((mark for mark in rest if mark in _MARKS), None) == "?"
    return known.in_a_question.get(word, usual) if opens and asks else usual


def _unlisted(word: str, known: Lexicon, players: Players) -> Iterator[Token | None]:
    if _HAND.fullmatch(word):
        letters = word[1] * int(word[0]) if word[0].isdigit() else word
        tiles: Tiles = tuple(_PARTIES[letter] for letter in letters)
        yield Token("TILES", word, tiles=tiles)
    elif (tags := known.mended(word)) is not None:
        yield from _standing_for(word, tags)
    elif seats := players.meant_by(word):
        yield Token("P", word, min(seats) if len(seats) == 1 else None)
    else:
        yield Token("X", word)


def _standing_for(word: str, tags: Words) -> list[Token | None]:
    return [Token(tag, word) for tag in tags] if tags else [None]


def _seats(tokens: list[Token], at: int, players: int) -> list[Token]:
    """Regulars run seats together: "25" is seats 2 and 5."""
    token = tokens[at]
    if token.number is None:
        return [token]
    after = tokens[at + 1] if at + 1 < len(tokens) else Token("STOP", "")
    # "3 fas" is a seat, and "three fas" or "3 fascists" a count.
    plural = after.tag in ("FAS", "LIB") and (token.word.isalpha() or after.word in _PLURALS)
    numbers = [token.number] if token.number <= 10 else [int(digit) for digit in token.word[:6]]
    distinct = len({*numbers}) == len(numbers)
    if (plural and len(numbers) == 1) or not distinct or not all(0 < n <= players for n in numbers):
        return [token]
    return [token._replace(tag="P", seat=number - 1) for number in numbers]
