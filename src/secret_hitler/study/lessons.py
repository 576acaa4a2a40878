"""The guided first game and the lessons. Their texts are the client's `teach.*` messages."""

from collections.abc import Callable
from functools import cache

from .model import Lesson, LessonId, LessonStep, Question
from .script import BRUNO, GRETA, HUGO, IRMA, YOU, Script


def _first_game() -> list[LessonStep]:
    game = Script("LLFHL", IRMA, "FFL FFL FFL FFL FFL")
    game.tell("goal")
    game.nominate(YOU)
    game.vote("vote")
    game.play("F")
    game.play("L", "enact")
    game.claim(IRMA, "FFL")
    game.claim(YOU, "FL", "claim")
    game.nominate(IRMA, "nominate")
    game.vote()
    game.play("F", "discard")
    game.play("L")
    game.claim(YOU, "FFL")
    game.claim(IRMA, "FL")
    game.govern(HUGO, "F", "L", "FFL", "FL")
    game.govern(YOU, "L", "F", "FFL", "FF")
    game.ask_who("catch", (GRETA,))
    game.nominate(GRETA)
    game.vote("reject", nein=(YOU, BRUNO, IRMA))
    game.govern(BRUNO, "F", "L", "FFL", "FL")
    game.nominate(IRMA)
    game.vote(nein=(GRETA, HUGO))
    game.play("F", "finish")
    game.play("L")
    game.tell("won")

    other = Script("FLLHL", YOU, "FFL")
    other.nominate(BRUNO)
    other.vote()
    other.play("L", "bury")
    other.play("F")
    other.claim(BRUNO, "FF")
    other.claim(YOU, "FFF", "lie")

    late = Script("LLFHL", YOU, "FFL", fascist_policies=3)
    late.govern(GRETA, "F", "F", "FFL", "FF")
    late.execute(GRETA, "execute")
    late.tell("executed")
    return game.steps + other.steps + late.steps


def _deck() -> list[LessonStep]:
    game = Script("LLFHL", BRUNO, "FFF FFL FFL FFL FLL")
    game.ask("likeliest", Question("story", (0, 1, 2, 3), ((1,),)))
    game.govern(IRMA, "F", "F", "FFF", "FF")
    game.govern(BRUNO, "F", "L", "FFL", "FL")
    game.govern(YOU, "F", "L", "FFL", "FL")
    game.govern(GRETA, "F", "L", "FFL", "FL")
    game.ask("count", Question("number", (1, 2, 3, 4), ((3,),)))

    other = Script("LLFHL", HUGO, "FFF FFL FFL FFL FLL")
    other.govern(BRUNO, "F", "F", "FFF", "FF")
    other.govern(HUGO, "F", "L", "FFL", "FL")
    other.govern(IRMA, "F", "L", "FFL", "FL")
    other.govern(YOU, "F", "L", "FFL", "FL")
    other.govern(HUGO, "L", "F", "FFF", "FF")
    other.ask("overdrawn", Question("yes_no", (1, 0), ((0,),)))
    return game.steps + other.steps


def _conflicts() -> list[LessonStep]:
    game = Script("LLFHL", BRUNO, "FFL FFL")
    game.govern(GRETA, "F", "F", "FFL", "FF")
    game.ask_who("pair", (BRUNO, GRETA))
    game.nominate(BRUNO)
    game.vote("freeze", nein=(YOU, BRUNO, HUGO, IRMA))
    game.govern(IRMA, "L", "F", "FFL", "FF")
    game.ask("two_pairs", Question("yes_no", (1, 0), ((0,),)))
    return game.steps


def _fascist() -> list[LessonStep]:
    late = Script("FLLHL", YOU, fascist_policies=3)
    late.nominate(HUGO, "put_up_hitler")
    game = Script("FLLHL", IRMA, "FFL FFL")
    game.nominate(YOU)
    game.vote()
    game.play("F")
    game.play("L", "earn_trust")
    game.claim(IRMA, "FFL")
    game.claim(YOU, "FL")
    game.nominate(BRUNO)
    game.vote()
    game.play("L")
    game.play("F")
    game.claim(BRUNO, "FF")
    game.claim(YOU, "FFL", "frame")
    return game.steps + late.steps


def _hitler() -> list[LessonStep]:
    game = Script("HLFLL", IRMA, "FFL")
    game.nominate(YOU)
    game.vote()
    game.play("F")
    game.play("L", "lie_low")
    late = Script("HLFLL", IRMA, fascist_policies=3)
    late.nominate(YOU)
    late.vote("accept")
    return game.steps + late.steps


_SCRIPTS: dict[LessonId, Callable[[], list[LessonStep]]] = {
    "first_game": _first_game,
    "deck": _deck,
    "conflicts": _conflicts,
    "fascist": _fascist,
    "hitler": _hitler,
}


@cache
def lessons() -> dict[str, Lesson]:
    return {id: Lesson(id, tuple(steps())) for id, steps in _SCRIPTS.items()}
