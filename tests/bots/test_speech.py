from random import Random

import pytest
from msgspec.structs import replace

from secret_hitler import Execute, Game, Nominate, Rules
from secret_hitler.bots import ExpertBot, Phrase, Remark
from secret_hitler.bots.arena.game import BotGame
from secret_hitler.bots.casual import CasualBot
from secret_hitler.deduction.speech import hearsay
from secret_hitler.talk.evidence import Evidence
from secret_hitler.talk.manner import Manner
from tests import kit
from tests.bots.scenes import choices, played, session

pytestmark = pytest.mark.parametrize("bot", [CasualBot, ExpertBot])


def says(bot, game, seat, *heard):
    speaker = bot(Random(0))
    speaker.heard, speaker.manner = heard, Manner(pace="quiet")
    return speaker.talk(game.view(seat))


def asked(game, kind, target=None, by=6):
    return Remark(by, game.view(None).round, Phrase(kind, target))


def conflict(roles="LFLLLFH", deck="FFL"):
    game = kit.position(roles=roles, deck=deck)
    session(game, 1, enact="F", claims="FFL FF")
    return game


def test_both_sides_of_a_conflict_dispute_it_once(bot):
    game = conflict()
    assert says(bot, game, 0) == Phrase("dispute", 1, round=1)
    assert says(bot, game, 1) == Phrase("dispute", 0, round=1)
    assert "dispute" not in repr(says(bot, game, 1, Remark(1, 2, says(bot, game, 1))))


def test_a_liar_says_just_what_an_honest_player_would(bot):
    refused, framed = conflict("LFLLLFH", "FFL"), conflict("FLLLLHF", "FFF")
    for seat in range(6):
        for heard in ([], [asked(refused, "whom", seat)], [asked(refused, "why", seat)]):
            assert says(bot, refused, seat, *heard) == says(bot, framed, seat, *heard)


def test_talk_never_depends_on_a_secret(bot):
    class Checked(bot):
        def talk(self, view):
            blind = replace(
                view, role=None, known_roles=(None,) * 7, sightings=(), hand=None, ballot=True
            )
            assert super().talk(blind) == super().talk(view)
            return super().talk(view)

    assert all(played(seed, Checked, "normal").heard for seed in range(2))


def test_asked_whom_it_names_a_suspect_with_a_reason_or_admits_to_none(bot):
    game = kit.position()
    assert says(bot, game, 2, asked(game, "whom", 2)) == Phrase("unsure")
    game = conflict()
    reason = Evidence("chose_fascist", 1, round=1)
    assert says(bot, game, 0, asked(game, "whom", 0)) == Phrase("suspect", 1, evidence=reason)


def answers_to_the_table(bot, game, seats):
    heard = [asked(game, "whom")]
    for seat in [*seats, *seats]:
        if phrase := says(bot, game, seat, *heard):
            heard.append(Remark(seat, game.view(None).round, phrase))
    return [remark.phrase for remark in heard[1:]]


def test_a_question_to_the_table_gets_two_answers_and_no_echo(bot):
    first, second = answers_to_the_table(bot, conflict(), range(2, 6))
    assert first.kind == second.kind == "suspect"
    assert first != second
    assert answers_to_the_table(bot, kit.position(), range(6)) == [Phrase("unsure")]


@pytest.mark.parametrize(("claims", "liar"), [("FFF FL", 0), ("FFL FF", 1)])
def test_a_claim_that_the_policy_disproves_is_held_against_its_teller_alone(bot, claims, liar):
    game = kit.position(deck="FFL")
    session(game, 1, enact="L", claims=claims)
    reason = Evidence("disproved", liar, round=1)
    assert says(bot, game, 3, asked(game, "whom", 3)) == Phrase("suspect", liar, evidence=reason)


def test_a_president_who_claims_three_fascist_tiles_does_not_blame_the_chancellor_for_them(bot):
    game = kit.position(fascist_policies=3, deck="FFF")
    session(game, 1, claims="FFF FF")
    kit.act(game, Execute(1))
    assert says(bot, game, 0) == Phrase("shot", 1, 1, Evidence("hunch", 1))


def test_asked_why_the_last_speaker_gives_a_further_reason(bot):
    game = conflict()
    first = Phrase("suspect", 1, evidence=Evidence("conflict", 1, 0, 1))
    heard = (Remark(3, 2, first), asked(game, "why"))
    assert says(bot, game, 3, *heard).evidence == Evidence("fascist_policies", 1, count=1)
    assert says(bot, game, 4, *heard) is None


def test_a_shot_is_explained(bot):
    game = kit.position(rules=Rules.official(7).but(hitler_zone=6), fascist_policies=3, deck="FFF")
    session(game, 1)
    kit.act(game, Execute(1))
    assert says(bot, game, 0) == Phrase("shot", 1, 1, Evidence("fascist_policies", 1, count=1))


def test_one_unlucky_hand_draws_no_accusation(bot):
    game = kit.position(deck="FFF")
    session(game, 3, claims="FFF FF")
    assert not any(says(bot, game, seat) for seat in range(7))


@pytest.mark.parametrize("players", [5, 10])
def test_a_table_of_bots_says_four_to_eight_lines_a_round(bot, players):
    remarks = rounds = 0
    for seed in range(4):
        host = BotGame(Game(players, seed), [bot] * players, seed)
        host.play()
        ledger = host.game.view(None).rounds
        remarks, rounds = remarks + len(host.heard), rounds + len(ledger)
        shot = {row.target for row in ledger if row.power == "execution"}
        reasoned = [(r.seat, r.round, r.phrase) for r in host.heard if r.phrase.evidence]
        assert len(reasoned) == len(set(reasoned))
        for row in ledger[:-1]:
            assert not row.policy or row.president_claim
            assert not row.policy or row.chancellor_claim or row.chancellor in shot
    assert 4 < remarks / rounds < 8


def test_what_people_say_sways_a_nomination(bot):
    def picks(*phrases):
        heard = [Remark(seat, 1, phrase) for seat, phrase in phrases]
        game, bots = kit.position(), [bot(Random(seed)) for seed in range(60)]
        for each in bots:
            each.heard = heard
        return [each.act(game.view(0), game.legal_actions(0)) for each in bots].count(Nominate(3))

    assert picks(*[(seat, Phrase("suspect", 3)) for seat in (1, 2, 4, 5, 6)]) < 2 < picks()
    praise = [(seat, Phrase("trust", 3)) for seat in (1, 2, 4, 5, 6)]
    assert picks(*praise, (3, Phrase("pick_me"))) > 45


def test_saying_it_again_adds_nothing(bot):
    heard = [Remark(1, 1, Phrase("suspect", 3))]
    assert hearsay((), heard * 9, 0) == hearsay((), heard, 0)
    game = kit.position()
    assert choices(game, bot=bot, heard=heard * 9) == choices(game, bot=bot, heard=heard)


def test_a_nein_gets_a_reason_that_the_table_has_not_just_heard(bot):
    game = conflict()
    kit.reject(game, chancellor=2)
    first = says(bot, game, 4, asked(game, "why", 4))
    second = says(bot, game, 4, Remark(5, 3, first), asked(game, "why", 4))
    assert (first.kind, second.kind) == ("nein", "nein")
    assert None is not second.evidence != first.evidence
