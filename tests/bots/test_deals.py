"""How bots make, keep, recall and break deals."""

import pytest
from msgspec.structs import replace

from secret_hitler import (
    Execute,
    Nominate,
    Vote,
)
from secret_hitler.bots import CasualBot, ExpertBot, Phrase, Remark
from secret_hitler.talk.citations import Citation
from secret_hitler.talk.evidence import Evidence
from secret_hitler.talk.phrases import Term
from tests import kit
from tests.bots.scenes import PERSON, Table, answer, conflict, session, swap, three_rounds

pytestmark = pytest.mark.parametrize("bot", [CasualBot, ExpertBot])


def test_it_keeps_a_deal_and_says_that_it_is_why(bot):
    for luck in range(5):
        game = kit.position(president=PERSON)
        table = Table(bot, game, luck=luck)
        assert answer(table, swap(1)).kind == "accept"
        kit.reject(game, chancellor=1)
        kit.reject(game, chancellor=3)
        assert table.settle() == ()
        assert table.bots[1].act(game.view(1), game.legal_actions(1)) == Nominate(PERSON)
        kit.nominate(game, PERSON)
        why = answer(table, Phrase("why", 1, topic="nomination"))
        assert why.evidence == Evidence("promised", PERSON)


def test_it_calls_out_a_broken_deal_once_and_makes_no_other(bot):
    game = kit.position(president=PERSON)
    table = Table(bot, game)
    table.say(swap(1))
    kit.nominate(game, 3)
    assert [(r.seat, r.phrase) for r in table.settle()] == [(1, Phrase("broken_deal", PERSON, 1))]
    assert table.settle() == ()
    assert answer(table, swap(2)).evidence == Evidence("broke_deal", PERSON, round=1)
    assert [p.state for p in table.bots[1].intention(game.view(1)).promises] == ["void", "broken"]


def test_it_owns_up_to_breaking_a_deal(bot):
    game = kit.position(president=1)
    table = Table(bot, game)
    table.say(swap(1))
    kit.nominate(game, 3)
    [reply] = table.settle()
    assert (reply.seat, reply.phrase.kind, reply.phrase.round) == (1, "renege", 1)
    assert reply.phrase.evidence


def test_a_favour_is_countered_and_a_yes_makes_the_deal(bot):
    table = Table(bot, kit.position())
    counter = answer(table, Phrase("plan", 2, terms=(Term("nominate", 2, (PERSON,)),)))
    assert (counter.kind, counter.terms) == ("plan", swap(2).terms)
    assert answer(table, Phrase("agree")) == replace(counter, kind="accept")
    assert answer(table, swap(3)).evidence.kind == "spoken_for"


def test_it_refuses_to_promote_a_suspect(bot):
    said = answer(Table(bot, conflict()), Phrase("plan", 0, terms=(Term("nominate", 0, (1,)),)))
    assert (said.kind, said.evidence.seat) == ("refuse", 1)


@pytest.mark.parametrize(("deck", "state"), [("FFF", "due"), ("LLL", "void")])
def test_a_deal_binds_only_if_its_condition_is_met(bot, deck, state):
    game = kit.position(fascist_policies=3, deck=deck)
    table = Table(bot, game)
    plan = Phrase("plan", 0, terms=(Term("execute", 0, (4,)),), condition="fascist")
    assert answer(table, plan).kind == "accept"
    session(game, 2)
    table.settle()
    [promise] = table.bots[0].intention(game.view(0)).promises
    assert promise.state == state
    if state == "due":
        assert table.bots[0].act(game.view(0), game.legal_actions(0)) == Execute(4)


def test_a_promised_vote_is_cast(bot):
    game = kit.position()
    table = Table(bot, game)
    assert answer(table, Phrase("plan", 2, terms=(Term("ja", 2, (PERSON,)),))).kind == "accept"
    kit.nominate(game, PERSON)
    assert table.bots[2].act(game.view(2), game.legal_actions(2)) == Vote(True)
    assert answer(table, Phrase("ask_vote", 2)).evidence == Evidence("promised", PERSON)


def test_a_reminder_is_no_new_deal(bot):
    table = Table(bot, kit.position())
    table.say(swap(2))
    for reminder in (swap(2), Phrase("challenge", 2)):
        said = answer(table, reminder)
        assert (said.kind, said.topic, said.terms) == ("accept", "in_fact", swap(2).terms[:1])
    assert len(table.bots[2].intention(table.game.view(2)).promises) == 2


def test_nobody_can_accept_a_deal_that_a_bot_never_offered(bot):
    table = Table(bot, kit.position())
    table.say(Phrase("accept", 0, terms=(Term("nominate", 0, (PERSON,)),)))
    assert [table.bots[n].intention(table.game.view(n)).promises for n in (0, 1)] == [[], []]


def test_whoever_breaks_a_deal_first_in_a_round_is_to_blame(bot):
    game = kit.position(president=PERSON)
    table = Table(bot, game)
    table.say(Phrase("plan", 1, terms=(Term("nominate", PERSON, (1,)),)))
    kit.reject(game, chancellor=3)
    assert [remark.phrase.kind for remark in table.settle()] == ["broken_deal"]


@pytest.mark.parametrize(("nominee", "states"), [(None, []), (PERSON, ["kept", "waiting"])])
def test_a_deal_can_be_taken_back_only_until_it_has_paid(bot, nominee, states):
    game = kit.position(president=1)
    table = Table(bot, game)
    table.say(swap(1))
    if nominee:
        kit.nominate(game, nominee)
    table.say(Phrase("retract"))
    assert [p.state for p in table.bots[1].intention(game.view(1)).promises] == states


def test_taking_back_an_accusation_leaves_a_deal_standing(bot):
    table = Table(bot, kit.position())
    for phrase in (swap(1), Phrase("suspect", 1), Phrase("retract", 1)):
        table.say(phrase)
    assert len(table.bots[1].intention(table.game.view(1)).promises) == 2


def test_it_recalls_a_deal_and_who_broke_it(bot):
    game = kit.position(president=PERSON)
    table = Table(bot, game)
    asked = Phrase("ask_record", 1, topic="plan")
    assert answer(table, asked).citations == (Citation("no_deals"),)
    table.say(swap(1))
    assert answer(table, asked).terms == swap(1).terms
    kit.nominate(game, 3)
    table.settle()
    said = answer(table, replace(asked, target=2))
    assert said.citations == (Citation("deal_broken", (PERSON, 1), 1),)


def test_it_owes_nothing_that_it_never_promised(bot):
    said = answer(Table(bot, three_rounds()), Phrase("challenge", 4, topic="plan"))
    assert (said.kind, said.topic) == ("never", "plan")


def test_it_names_its_price_but_not_to_somebody_who_lied_about_it(bot):
    game = kit.position(deck="FFL", president=PERSON)
    asked = Phrase("ask_vote", 2, topic="plan")
    kit.reject(game, chancellor=3)
    kit.nominate(game, 1)
    assert answer(Table(bot, game), asked).terms[0] == Term("ja", 2, (PERSON,))
    game = kit.position(deck="FFL", president=PERSON)
    session(game, 2, enact="F", claims="FFL FF")
    assert answer(Table(bot, game), asked).kind == "refuse"


def test_a_broken_deal_is_forgiven_in_time_and_last_by_its_victim(bot):
    game = kit.position(president=PERSON, deck="FFL FFL FFL")
    table = Table(bot, game)
    table.say(swap(1))
    for chancellor in (3, 4, 5):
        session(game, chancellor, claims="FFL FL")
        table.settle()
    refusal = answer(table, swap(1))
    assert refusal.evidence == Evidence("broke_deal", PERSON, round=1)
    assert answer(table, Phrase("why", 1, topic="plan")) == replace(refusal, topic="reason")
    assert answer(table, swap(3)).kind == "accept"


def test_a_plan_against_a_player_is_answered_by_another(bot):
    plan = Phrase("plan", terms=(Term("nein", None, (0,)),), condition="fascist")
    [reply] = Table(bot, three_rounds()).say(plan)
    assert (reply.seat, reply.phrase.kind) == (1, "accept")


def test_it_denies_no_promise_that_it_made(bot):
    table = Table(bot, kit.position())
    terms = (Term("liberal", 1),)
    table.say(Phrase("plan", 1, terms=terms))
    assert answer(table, Phrase("challenge", 1, topic="plan")).terms == terms


def test_nobody_can_accept_terms_that_a_bot_did_not_offer(bot):
    table = Table(bot, kit.position())
    table.heard += (Remark(1, 1, Phrase("plan", PERSON, terms=(Term("ja", 1, (PERSON,)),))),)
    table.say(Phrase("accept", 1, terms=(Term("nominate", 1, (PERSON,)),)))
    assert table.bots[2].intention(table.game.view(2)).promises == []


def test_a_deal_that_comes_just_after_the_pick_asks_nothing_more_of_it(bot):
    game = kit.position(president=1)
    kit.nominate(game, PERSON)
    said = answer(Table(bot, game), swap(1))
    assert (said.kind, said.terms[0]) == ("accept", swap(1).terms[1])


def test_telling_the_table_ones_plan_makes_no_deal(bot):
    table = Table(bot, three_rounds())
    [reply] = table.say(Phrase("plan", terms=(Term("nominate", PERSON, (3,)),)))
    assert (reply.phrase.kind, reply.phrase.target) == ("trust", 3)
