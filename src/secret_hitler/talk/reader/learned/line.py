"""A line as the grammar leaves it, and as the scorer sees it."""

from typing import NamedTuple

from ...kinds import Language
from ...phrases import Phrase
from ..lexicon import Words
from ..tags import Token


class Line(NamedTuple):
    words: Words
    tokens: list[Token]
    language: Language
    speaker: int
    addressee: int | None
    called: list[int]
    asks: bool
    points: list[Phrase]
    explained: bool  # the grammar knew every word, and passed over none


class Word(NamedTuple):
    text: str  # "#" for a player
    tags: tuple[str, ...] = ()  # none for a filler, or for the rest of an expression
    seats: tuple[int | None, ...] = ()  # "3 and 4" is one word with two seats


def words_of(line: Line) -> list[Word]:
    """Every word, fillers too, with the players' names taken out."""
    begun: dict[int, list[Token]] = {}
    for token in line.tokens:
        begun.setdefault(token.span.start, []).append(token)
    in_a_name = {at for token in line.tokens if token.tag == "P" for at in token.span}
    words: list[Word] = []
    for at, text in enumerate(line.words):
        tokens = begun.get(at, [])
        if seats := tuple(token.seat for token in tokens if token.tag == "P"):
            _add_players(words, seats)
        elif at not in in_a_name:
            words.append(Word(text, tuple(token.tag for token in tokens)))
    # A bare "you" is read as if the line began with the name.
    unnamed = not in_a_name and any(token.tag in ("YOU", "YOUR") for token in line.tokens)
    if unnamed and line.addressee is not None:
        return [Word("#", ("P",), (line.addressee,)), Word(",", ("COMMA",)), *words]
    return words


def _add_players(words: list[Word], seats: tuple[int | None, ...]) -> None:
    if words and words[-1].seats and not words[1:]:
        words.append(Word("#", ("P",), seats))  # the first may be called: "Bruno Greta lies"
        return
    if words and words[-1].seats:
        seats = words.pop().seats + seats
    elif len(words) > 1 and words[-1].tags == ("AND",) and words[-2].seats and _is_listed(words):
        words.pop()
        seats = words.pop().seats + seats
        while len(words) > 1 and words[-1].text == "," and words[-2].seats:
            words.pop()
            seats = words.pop().seats + seats
    elif len(words) > 2 and words[-1].tags == ("OR",) and words[-2].seats and _offers(words[-3]):
        words.pop()
        seats = words.pop().seats + seats
    words.append(Word("#", ("P",), seats))


def _offers(verb: Word) -> bool:
    """Either will do in "inv 3 or 4", whereas "3 or 4 is fas" accuses neither."""
    return bool({"PICK", "INV", "SE", "SHOOT", "SKIP"} & {*verb.tags})


def _is_listed(words: list[Word]) -> bool:
    """Not so in "shoot 3 and 4 is next", where the first name has a verb of its own."""
    return len(words) < 3 or not {"SHOOT", "INV", "SE"} & {*words[-3].tags}
