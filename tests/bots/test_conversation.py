"""Bots at a table with a person, who sits in the last seat."""

from random import Random
from typing import get_args
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from secret_hitler import Execute, Game, Nominate
from secret_hitler.bots import CasualBot, ExpertBot, Phrase, Remark, advice
from secret_hitler.bots.conversation.suggestions import suggestions
from secret_hitler.engine.game import history_of
from secret_hitler.engine.offers import silence
from secret_hitler.talk.kinds import (
    FOR_JA,
    AboutSomebody,
    Condition,
    Move,
    PhraseKind,
    Question,
    Topic,
)
from secret_hitler.talk.phrases import Term, phrase_fault
from tests import kit
from tests.bots.scenes import PERSON, Table, choices, election, played, session

pytestmark = pytest.mark.parametrize("bot", [CasualBot, ExpertBot])


def any_phrase(rng, round):
    kind = rng.choice(get_args(PhraseKind))
    target = rng.randrange(7) if kind in get_args(AboutSomebody) or rng.random() < 0.4 else None
    topic, reason = rng.choice([None, *get_args(Topic)]), rng.choice([None, "conflict", "deck"])
    some = [tuple(rng.sample(range(7), rng.randrange(3))) for _ in range(3)]
    terms = [Term(rng.choice(get_args(Move)), rng.choice([None, *range(7)]), s) for s in some[1:]]
    return Phrase(
        *(kind, target, rng.choice([None, round, round + 1, rng.randint(1, round)]), None, topic),
        *(("liberal",) * rng.randint(1, 3), reason, (1, 2, 9, 50)),
        seats=(1, 4) if kind == "one_of" else some[0],
        ja=rng.choice([None, True, False]),
        terms=tuple(terms[rng.randrange(3) :]),
        condition=rng.choice([None, None, *get_args(Condition)]),
    )


@pytest.mark.parametrize("seed", range(3))
def test_a_bot_that_is_addressed_always_answers_whatever_is_said_and_whenever(bot, seed):
    game, rng = Game(7, seed), Random(seed)
    table = Table(bot, game, "normal")
    for _ in kit.random_moves(game, rng):
        state, seat = history_of(game).state, rng.randrange(PERSON)
        if not silence(state, seat) and (rng.random() < 0.4 or game.outcome):
            said = any_phrase(rng, state.round)
            said = replace(said, target=seat) if said.kind in get_args(Question) else said
            replies = table.say(said, to=(seat,))
            assert seat in [reply.seat for reply in replies]
            table.say(any_phrase(rng, state.round))
            for about in (None, seat):
                for phrase, _ in suggestions(game.view(PERSON), table.heard, about):
                    assert phrase_fault(phrase, 7, state.round) is None


def conflict():
    game = kit.position(roles="LFLLFHL", deck="FFL")
    session(game, 1, enact="F", claims="FFL FF")
    return game


@pytest.mark.parametrize(
    "kind", ["whom", "ask_deck", "ask_vote", "ask_advice", "ask_hand", "unread"]
)
def test_a_question_to_the_table_gets_one_or_two_answers(bot, kind):
    assert len(Table(bot, conflict()).say(Phrase(kind))) in (1, 2)


def test_a_line_that_was_not_understood_is_answered_with_no_rebuff(bot):
    [reply] = Table(bot, conflict()).say(Phrase("unread"), to=(3,))
    assert (reply.seat, reply.phrase) == (3, Phrase("noted", PERSON, topic="unread"))


def test_accused_it_defends_itself_with_what_it_claims_to_have_seen(bot):
    [reply] = Table(bot, conflict()).say(Phrase("suspect", 0))
    assert (reply.seat, reply.phrase.kind, reply.phrase.target) == (0, "deny", PERSON)
    assert reply.phrase.evidence.kind == "chose_fascist"


def test_why_goes_deeper_each_time_until_it_admits_to_having_no_more(bot):
    table = Table(bot, conflict())
    said = [table.say(Phrase("whom", 0))[0].phrase]
    said += [table.say(Phrase("why"))[0].phrase for _ in range(5)]
    reasons = [phrase.evidence for phrase in said if phrase.evidence]
    assert len(set(reasons)) == len(reasons) > 1
    assert said[-1] == Phrase("nothing_new")


def test_a_made_up_argument_is_refuted(bot):
    [reply] = Table(bot, conflict()).say(Phrase("suspect", 3, reason="fascist_policies"))
    assert (reply.seat, reply.phrase) == (3, Phrase("refute", PERSON))


def test_it_tells_the_hand_that_it_claimed_and_not_the_one_it_had(bot):
    [reply] = Table(bot, conflict()).say(Phrase("ask_hand", 1))
    assert (reply.phrase.topic, reply.phrase.saw) == ("chancellor_hand", kit.tiles("FF"))


def test_a_coming_shot_brings_advice_and_pleas(bot):
    game = kit.position(roles="LFLLFHL", fascist_policies=3, deck="FFL")
    session(game, 1, enact="F", claims="FFL FF")
    said = {(r.phrase.kind, r.phrase.target) for r in Table(bot, game, "lively").opening}
    assert ("urge_spare", 1) in said
    assert "urge_execute" in dict(said)


def test_a_trusted_players_advice_changes_a_vote_and_the_bot_says_so(bot):
    table = Table(bot, election(person_is_trusted=True))
    replies = table.say(Phrase("urge_nein"))
    assert replies
    for reply in replies:
        assert reply.phrase == Phrase("persuaded_nein", PERSON)
        assert not table.bots[reply.seat].intention(table.game.view(reply.seat)).ballot


def test_a_suspects_advice_changes_nothing_however_often_it_is_given(bot):
    game = election(person_is_trusted=False)
    table = Table(bot, game)
    assert [table.say(Phrase("urge_nein")) for _ in range(8)] == [()] * 8
    for seat in (0, 1):
        assert choices(game, seat, bot, table.heard) == choices(game, seat, bot)


def test_a_president_heeds_a_trusted_player(bot):
    game = kit.position(roles="LLLFFHL", deck="FFL")
    session(game, PERSON, claims="FFL FL")
    advice = [Remark(PERSON, 2, Phrase("urge_nominate", 5))]

    def picks(heard):
        bots = [bot(Random(seed)) for seed in range(40)]
        for each in bots:
            each.heard = heard
        return [each.act(game.view(1), game.legal_actions(1)) for each in bots].count(Nominate(5))

    assert picks(advice) > 1.5 * picks(())


def test_bots_argue_most_elections(bot):
    hosts = [played(seed, bot, "normal") for seed in range(5)]
    argued = [{r.round for r in host.heard if r.phrase.kind in FOR_JA} for host in hosts]
    assert sum(map(len, argued)) > 0.7 * sum(host.game.view(None).round for host in hosts)


def test_the_host_sets_how_much_is_said(bot):
    def lines(pace):
        hosts = [played(seed, bot, pace) for seed in range(3)]
        return sum(len(host.heard) / host.game.view(None).round for host in hosts) / 3

    assert lines("quiet") < 1.5 < 4 < lines("normal") < lines("lively") - 2


def test_bots_ask_the_person_what_they_think(bot):
    game = election(person_is_trusted=True)
    said = [r.phrase for luck in range(6) for r in Table(bot, game, "normal", luck).opening]
    assert Phrase("ask_vote", PERSON) in said


def test_after_the_game_they_own_up_from_the_true_record(bot):
    game = kit.position(roles="LFLLFHL", fascist_policies=3, deck="FFL")
    session(game, 1, enact="F", claims="FFL FF")
    kit.act(game, Execute(5))
    table = Table(bot, game, "normal")
    said = {(remark.seat, remark.phrase) for remark in table.opening}
    assert (1, Phrase("confess", round=1, topic="chancellor_hand", saw=kit.tiles("FL"))) in said
    assert (5, Phrase("own_up", topic="hitler")) in said
    assert (0, Phrase("credit", PERSON)) in said
    assert [reply.phrase for reply in table.say(Phrase("good_game"))] == [
        Phrase("good_game", PERSON)
    ]


def test_a_reason_is_looked_up_once_however_often_it_is_given(bot):
    view = election(person_is_trusted=True).view(0)
    heard = [Remark(PERSON, view.round, Phrase("urge_nein", reason="deck"))] * 100
    with patch.object(advice, "borne_out", wraps=advice.borne_out) as looked_up:
        advice.ballot_push(view, heard, [0.5] * 7)
    assert 0 < looked_up.call_count <= 4
