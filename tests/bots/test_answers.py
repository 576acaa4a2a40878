"""What bots say to a person's questions about acts and the record, and to stories and charges."""

from math import comb

import pytest
from msgspec.structs import replace

from secret_hitler import (
    Claim,
    Execute,
    Investigate,
    Rules,
)
from secret_hitler.bots import CasualBot, ExpertBot, Phrase, Remark
from secret_hitler.deduction.speech import hearsay, standing
from secret_hitler.talk.citations import Citation
from secret_hitler.talk.evidence import Evidence
from secret_hitler.talk.phrases import Term
from tests import kit
from tests.bots.scenes import PERSON, Table, answer, conflict, session, swap, three_rounds

pytestmark = pytest.mark.parametrize("bot", [CasualBot, ExpertBot])


def test_why_is_answered_for_the_round_that_was_asked_about(bot):
    table = Table(bot, three_rounds())
    for round, kind in ((1, "ja"), (2, "nein"), (3, "ja")):
        said = answer(table, Phrase("why", 4, round, topic="vote"))
        assert (said.kind, said.round) == (kind, round)
        assert (said.evidence.round or 0) < round


def test_a_past_ballot_is_meant_even_while_another_is_awaited(bot):
    game = three_rounds()
    kit.nominate(game, 5)
    said = answer(Table(bot, game), Phrase("why", 4, topic="vote", ja=False))
    assert (said.kind, said.round) == ("nein", 2)


@pytest.mark.parametrize(
    ("asked", "kind", "topic"),
    [
        (Phrase("why", 4, 2, topic="vote", ja=True), "nein", "in_fact"),
        (Phrase("why", 2, topic="nomination", seats=(5,)), "picked", "instead"),
        (Phrase("why", 4, topic="execution"), "never", "execution"),
        (Phrase("why", 4, topic="policy"), "never", "policy"),
        (Phrase("why", 4, 9, topic="vote"), "never", None),
        (Phrase("why", 0, topic="trust", seats=(1,)), "suspect", "in_fact"),
    ],
)
def test_a_false_premise_is_corrected(bot, asked, kind, topic):
    said = answer(Table(bot, three_rounds()), asked)
    assert (said.kind, said.topic) == (kind, topic)


@pytest.mark.parametrize("topic", ["nomination", "execution"])
def test_todays_nominee_was_not_picked_in_an_earlier_round(bot, topic):
    game = three_rounds()
    kit.nominate(game, 5)
    said = answer(Table(bot, game), Phrase("why", 3, 1, topic=topic, seats=(5,)))
    assert said == Phrase("never", topic="nomination")


def test_why_of_a_tile_gets_that_sessions_story(bot):
    said = answer(Table(bot, three_rounds()), Phrase("why", 1, topic="policy"))
    assert (said.kind, said.round, said.saw) == ("drew", 1, kit.tiles("FF"))


def test_why_of_a_pick_finds_its_president_unasked(bot):
    [reply] = Table(bot, three_rounds()).say(Phrase("why", topic="nomination", seats=(3,)))
    assert (reply.seat, reply.phrase.kind, reply.phrase.round) == (2, "picked", 3)


def test_asked_to_choose_it_takes_a_position(bot):
    table = Table(bot, three_rounds())
    said = answer(table, Phrase("whom", 4, topic="trust", seats=(1, 3)))
    assert (said.kind, said.target, said.seats) == ("prefer", 3, (1,))
    assert answer(table, Phrase("one_of", seats=(1, 3)), to=(5,)).target == 1
    assert answer(table, Phrase("whom", 4, topic="trust", seats=(5, PERSON))).kind == "prefer"


def test_two_questions_get_two_answers(bot):
    table = Table(bot, three_rounds())
    to_one = table.say(Phrase("ask_hand", 0), Phrase("whom", 0), to=(0,))
    assert [(r.seat, r.phrase.kind) for r in to_one] == [(0, "drew"), (0, "suspect")]
    to_all = table.say(Phrase("ask_record", topic="score"), Phrase("ask_rules", topic="veto"))
    assert [r.phrase.citations[0].kind for r in to_all] == ["score", "veto"]


def test_whoever_asked_reacts_to_the_answer(bot):
    table = Table(bot, three_rounds())
    table.heard += (Remark(4, table.round, Phrase("whom", PERSON)),)
    replies = {r.seat: r.phrase.kind for r in table.say(Phrase("trust", 3))}
    assert replies == {4: "agree"}


@pytest.mark.parametrize(
    ("passed", "kind"), [("FL", "dispute"), ("L", "dispute"), ("FF", "confirm")]
)
def test_the_chancellor_answers_the_presidents_story(bot, passed, kind):
    game = kit.position(deck="FFL", president=PERSON)
    session(game, 2, enact="F")
    game.play(2, Claim(1, "chancellor_hand", kit.tiles("FF")))
    [reply] = Table(bot, game).say(Phrase("passed", saw=kit.tiles(passed)))
    assert (reply.seat, reply.phrase.kind, reply.phrase.saw) == (2, kind, kit.tiles("FF"))


def test_the_record_is_read_out_truly(bot):
    table = Table(bot, three_rounds())
    assert answer(table, Phrase("ask_record", round=2, topic="vote")).citations == (
        Citation("rejected", (1, 2), 2),
        Citation("nein_from", tuple(range(7))),
    )
    summary = answer(table, Phrase("ask_record", topic="summary")).citations
    assert summary[:3] == (
        Citation("score", figures=(1, 1, 5, 6)),
        Citation("enacted_fascist", (0, 1), 1),
        Citation("conflict", (0, 1), 1),
    )


def test_the_rules_are_those_in_force(bot):
    def cited(rules, topic):
        table = Table(bot, kit.position(rules=Rules.official(7).but(**rules)))
        return answer(table, Phrase("ask_rules", topic=topic)).citations

    assert cited({"hitler_zone": 2}, "hitler")[0] == Citation("hitler_elected", figures=(2,))
    assert cited({"no_chaos": 1}, "chaos")[0].kind == "chaos_loses"
    assert cited({"veto_zone": 6}, "veto")[0].kind == "no_veto"
    assert cited({}, "peek")[-1].kind == "power_absent"
    assert cited({}, "merlin")[-1].kind == "role_absent"


def test_merlin_answers_as_anybody_would(bot):
    rules = Rules.official(7).but(merlin=True, percival=True)
    questions = [
        Phrase("ask_role", 2, topic="merlin"),
        Phrase("trust", 2, topic="percival"),
        Phrase("suspect", 2, topic="morgana"),
        Phrase("whom", 2, topic="merlin"),
    ]
    heard = set()
    for roles in ("LLMPGFH", "LLPMGFH", "LLGPMFH", "LLHPGFM"):
        table = Table(bot, kit.position(rules=rules, roles=roles))
        heard.add(tuple(answer(table, asked, to=(2,)) for asked in questions))
    [said] = heard
    assert [phrase.kind for phrase in said] == ["no_comment", "no_comment", "deny", "no_comment"]


def test_it_owns_a_contradiction_and_denies_one_that_is_not_there(bot):
    game = kit.position()
    table = Table(bot, game)
    table.heard += (Remark(0, 1, Phrase("suspect", 3), phase="nomination"),)
    kit.nominate(game, 3)
    table.settle()
    said = answer(table, Phrase("challenge", 0, seats=(3,)))
    assert (said.kind, said.target, said.topic) == ("picked", 3, "admitted")
    assert answer(table, Phrase("challenge", 4)).kind == "consistent"


def test_what_is_taken_back_is_let_go(bot):
    table = Table(bot, kit.position())
    table.say(Phrase("suspect", 3), Phrase("suspect", 4))
    [reply] = table.say(Phrase("retract", 3))
    assert (reply.seat, reply.phrase) == (3, Phrase("let_go", PERSON))
    assert [o.target for o in hearsay((), standing(table.heard), 0).opinions] == [4]


def test_a_broken_word_cannot_be_taken_back_after_the_count(bot):
    word = Remark(PERSON, 1, Phrase("will_ja"), phase="election")
    assert standing([word, replace(word, phrase=Phrase("retract"))]) == []
    assert standing([word, Remark(PERSON, 2, Phrase("retract"), phase="nomination")]) == [word]


def test_a_liar_gives_every_answer_that_an_honest_player_would(bot):
    asked = [
        *(Phrase("why", 1, topic=topic) for topic in ("policy", "vote", "fascist")),
        *(Phrase("challenge", 1), Phrase("ask_opinion", PERSON), Phrase("one_of", seats=(0, 1))),
        *(Phrase("whom", 1, topic="trust", seats=(4, 5)), swap(1), Phrase("ask_record", 1)),
    ]
    lying, framed = Table(bot, conflict("LFLLFHL")), Table(bot, conflict("FLLLHFL", "FFF"))
    for phrase in asked:
        assert lying.say(phrase, to=(1,)) == framed.say(phrase, to=(1,)) != ()


def test_a_story_is_not_held_against_a_later_session(bot):
    game = kit.position(deck="FFL FFF", president=5)
    session(game, PERSON, enact="L", claims="FFL FL")
    table = Table(bot, game)
    table.heard += (Remark(PERSON, 2, Phrase("drew", saw=kit.tiles("FL")), phase="nomination"),)
    assert [r.phrase.kind for r in table.settle()] == ["confirm"]
    session(game, 2, claims="FFF FF")
    assert table.settle() == ()


def test_a_question_that_was_not_followed_gets_a_view_of_whom_it_names(bot):
    said = answer(Table(bot, conflict()), Phrase("unread", seats=(1,)), to=(0,))
    assert (said.kind, said.target) == ("suspect", 1)


def test_a_shot_is_on_the_record_whichever_round_is_asked_about(bot):
    game = kit.position(fascist_policies=3, deck="FFF")
    session(game, 1, claims="FFF FF")
    kit.act(game, Execute(3))
    table = Table(bot, game)
    said = answer(table, Phrase("ask_record", round=2, topic="execution"))
    assert said.citations == (Citation("executed", (0, 3), 1),)
    assert answer(table, Phrase("plan", 2, terms=(Term("nominate", 2, (3,)),))).kind == "refuse"


def test_you_or_me_is_no_ground_for_a_charge(bot):
    said = answer(Table(bot, kit.position()), Phrase("one_of", seats=(2, PERSON)), to=(2,))
    assert (said.kind, said.target) == ("unsure", PERSON)


def test_the_odds_of_a_claimed_hand_are_those_of_its_own_round(bot):
    game = kit.position(deck="FFF FFL")
    session(game, 1, claims="FFF FF")
    session(game, 2, enact="L", claims="FFL FL")
    said = answer(Table(bot, game), Phrase("ask_deck", 4, topic="claim", seats=(0,)))
    chance = round(100 * comb(11, 3) / comb(17, 3))
    assert said.citations == (Citation("hand_odds", (0,), 1, (chance,), kit.tiles("FFF")),)


def test_an_objection_gets_a_new_argument_or_a_concession(bot):
    table = Table(bot, three_rounds())
    given = [answer(table, Phrase("whom", 0)).evidence]
    while given[-1]:
        said = answer(table, Phrase("challenge", 0, topic="reason"))
        assert (said.kind, said.evidence in given) == ("granted", False)
        given.append(said.evidence)
    assert len(given) > 2


def test_a_challenged_ballot_is_one_that_has_been_cast(bot):
    game = three_rounds()
    kit.nominate(game, 5)
    said = answer(Table(bot, game), Phrase("challenge", 4, topic="vote"))
    assert (said.kind, said.round) == ("ja", 3)


@pytest.mark.parametrize(
    ("reason", "topic"),
    [("fascist_policies", "admitted"), ("saw_fascist", "investigation"), (None, None)],
)
def test_it_denies_a_charge_but_not_the_facts(bot, reason, topic):
    game = kit.position(deck="FFF", president=PERSON, fascist_policies=1)
    session(game, 1, claims="FFF FF")
    kit.act(game, Investigate(1))
    said = answer(Table(bot, game), Phrase("suspect", 1, reason=reason), to=(1,))
    assert (said.kind, said.topic) == ("deny", topic)


def test_a_conflict_that_is_told_before_it_is_claimed_is_not_refuted(bot):
    game = kit.position(deck="FFL", president=5)
    session(game, PERSON, enact="F")
    game.play(5, Claim(1, "president_hand", kit.tiles("FFL")))
    replies = Table(bot, game).say(Phrase("suspect", 5, reason="conflict"), to=(5, 2))
    assert {r.seat: r.phrase.kind for r in replies}[5] == "deny"
    assert "refute" not in {remark.phrase.kind for remark in replies}


def test_advice_of_an_earlier_round_is_answered_for(bot):
    table = Table(bot, three_rounds())
    fact = Evidence("conflict", 1, 0, 1)
    table.heard += (Remark(4, 1, Phrase("urge_execute", 1, evidence=fact), phase="execution"),)
    said = answer(table, Phrase("why", 4, topic="execution", seats=(1,)))
    assert said == Phrase("suspect", 1, 1, fact)


def test_it_admits_to_nothing_that_did_not_happen(bot):
    said = answer(Table(bot, kit.position()), Phrase("suspect", 1, reason="executed"), to=(1,))
    assert (said.kind, said.topic) == ("deny", None)


def test_the_next_of_two_like_powers_is_the_one_cited(bot):
    table = Table(bot, kit.position(fascist_policies=4))
    said = answer(table, Phrase("ask_rules", topic="execution"))
    assert said.citations[-1] == Citation("power_comes", figures=(5,))


def test_a_charge_about_its_ballots_is_answered_with_a_ballot(bot):
    said = answer(Table(bot, three_rounds()), Phrase("suspect", 1, reason="ballots"), to=(1,))
    assert (said.kind, said.round) == ("ja", 3)


def test_asked_why_it_took_a_side_it_compares_the_two(bot):
    table = Table(bot, conflict())
    table.heard += (Remark(4, 2, Phrase("side", 0, 1), phase="nomination"),)
    said = answer(table, Phrase("why", 4, topic="trust", seats=(0,)))
    assert (said.kind, {said.target, *said.seats}) == ("prefer", {0, 1})


def test_the_record_is_read_out_by_somebody_who_is_not_in_it(bot):
    [reply] = Table(bot, three_rounds()).say(Phrase("ask_record", round=1, topic="government"))
    assert reply.seat not in reply.phrase.citations[0].seats


def test_why_of_a_tip_finds_whoever_gave_it(bot):
    table = Table(bot, kit.position())
    tip = Phrase("urge_nominate", 3, evidence=Evidence("untested", 3))
    table.heard += (Remark(2, 1, tip, phase="nomination"), Remark(4, 1, Phrase("greet")))
    [reply] = table.say(Phrase("why", topic="nomination", seats=(3,)))
    assert (reply.seat, reply.phrase.target) == (2, 3)


def test_a_retort_that_was_not_followed_is_not_answered_with_a_ballot(bot):
    game = three_rounds()
    kit.nominate(game, 5)
    table = Table(bot, game)
    table.say(Phrase("whom", 0))
    assert answer(table, Phrase("unread"), to=(0,)).kind == "granted"


def test_why_of_a_tile_means_the_session_just_played(bot):
    game = kit.position(deck="FFF FLL")
    session(game, 2, claims="FFF FF")
    kit.reject(game, chancellor=3)
    session(game, 4, discard="L", enact="L", claims="FLL FL")
    assert answer(Table(bot, game), Phrase("why", 2, topic="policy")).round == 3


def test_the_tables_choice_between_two_is_left_to_the_others(bot):
    replies = Table(bot, three_rounds()).say(Phrase("whom", topic="trust", seats=(0, 3)))
    assert {reply.seat for reply in replies}.isdisjoint((0, 3))
    assert replies[0].phrase.kind == "prefer"
