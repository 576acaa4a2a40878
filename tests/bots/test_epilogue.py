"""What bots say once the game is over."""

import pytest

from secret_hitler import (
    Assassinate,
    CallSpecialElection,
    Execute,
    Rules,
)
from secret_hitler.bots import CasualBot, ExpertBot, Phrase
from secret_hitler.talk.evidence import Evidence
from secret_hitler.talk.phrases import Term
from tests import kit
from tests.bots.scenes import PERSON, Table, answer, session

pytestmark = pytest.mark.parametrize("bot", [CasualBot, ExpertBot])


def test_after_the_game_it_explains_its_acts_and_what_it_knew(bot):
    game = kit.position(roles="LFLLFHL", fascist_policies=3, deck="FFL")
    session(game, 1, enact="F", claims="FFL FF")
    kit.act(game, Execute(5))
    table = Table(bot, game)
    shot = answer(table, Phrase("why", 0, topic="execution", seats=(5,)))
    assert (shot.kind, shot.target, shot.round) == ("shot", 5, 1)
    knew = Phrase("took_for", PERSON, evidence=Evidence("knew_liberal", PERSON), topic="liberal")
    assert answer(table, Phrase("ask_opinion", PERSON), to=(1,)) == knew
    view = answer(table, Phrase("ask_opinion", 1), to=(0,))
    assert (view.kind, view.target, view.topic, view.evidence.seat) == ("took_for", 1, "fascist", 1)


def test_the_shot_that_found_hitler_is_explained_after_the_guess_at_merlin(bot):
    rules = Rules.official(7).but(merlin=True)
    game = kit.position(rules=rules, roles="LFLMFHL", fascist_policies=3, deck="FFF")
    session(game, 1, claims="FFF FF")
    kit.act(game, Execute(5))
    kit.act(game, Assassinate(2))
    table = Table(bot, game)
    assert answer(table, Phrase("why", 0, topic="execution")).kind == "shot"
    guess = Phrase("took_for", 2, evidence=Evidence("saw_through", 2), topic="merlin")
    assert answer(table, Phrase("why", 5, topic="merlin")) == guess


def test_after_the_game_the_question_in_a_line_comes_before_its_good_game(bot):
    game = kit.position(roles="LFLLFHL", fascist_policies=3, deck="FFL")
    session(game, 1, enact="F", claims="FFL FF")
    kit.act(game, Execute(5))
    table = Table(bot, game)
    said = answer(table, Phrase("why", 1, topic="policy"), Phrase("good_game"), to=(1,))
    assert (said.kind, said.evidence.kind) == ("confess", "for_the_team")
    assert answer(table, Phrase("good_game"), Phrase("ask_advice")).topic == "winning"
    assert answer(table, Phrase("admit"), to=(2,)).kind == "fooled"


def test_advice_after_the_game_points_to_a_ja_that_did_harm(bot):
    game = kit.position(roles="LFLLFHL", fascist_policies=3)
    kit.elect(game, 5)
    assert answer(Table(bot, game), Phrase("ask_advice")) == Phrase("see_review", round=1)


@pytest.mark.parametrize(
    ("asked", "kind", "motive"),
    [
        (Phrase("why", 0, topic="policy"), "drew", "for_the_team"),
        (Phrase("why", 0, topic="president_hand"), "drew", "for_the_team"),
        (Phrase("why", 0, 2, topic="vote"), "ja", "knew_fascist"),
        (Phrase("why", 0, topic="trust", seats=(3,)), "took_for", "knew_liberal"),
    ],
)
def test_after_the_game_a_fascist_drops_its_cover(bot, asked, kind, motive):
    game = kit.position(roles="FLLLFHL", fascist_policies=2, deck="FFL")
    session(game, 2, discard="L", claims="FFL FF")
    kit.act(game, CallSpecialElection(1))
    kit.elect(game, 5)
    said = answer(Table(bot, game), asked)
    assert (said.kind, said.evidence.kind) == (kind, motive)


def test_after_the_game_a_liberal_says_that_it_shot_by_mistake(bot):
    game = kit.position(roles="LFLLFHL", fascist_policies=3, deck="FFF")
    session(game, 1, claims="FFF FF")
    kit.act(game, Execute(3))
    kit.elect(game, 5)
    said = answer(Table(bot, game), Phrase("why", 0, topic="execution"))
    assert (said.kind, said.target, said.topic) == ("took_for", 3, "fascist")


def test_after_the_game_it_owns_to_a_liberal_tile_that_it_had_promised_to_keep(bot):
    game = kit.position(roles="FLLLFHL", fascist_policies=5, deck="FFL")
    table = Table(bot, game)
    table.say(Phrase("plan", 0, terms=(Term("liberal", 0),)))
    session(game, 2, discard="L")
    table.settle()
    said = answer(table, Phrase("challenge", 0, topic="plan"))
    assert (said.kind, said.round) == ("renege", 1)
