import sys
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from secret_hitler import Claim, Discard, Enact, Game, Investigate, Rules
from secret_hitler.bots.arena.game import BotGame
from secret_hitler.bots.baselines import RandomBot, SelfishBot
from secret_hitler.bots.roster import BUILT_IN, UnknownBot, find_bot
from tests import kit
from tests.bots.scenes import choices, session, story


def test_a_class_is_found_in_the_working_directory(tmp_path, monkeypatch):
    (tmp_path / "my_first_bot.py").write_text(
        "from secret_hitler.bots import Bot\n"
        "class First(Bot):\n    def act(self, view, actions): return actions[0]\n"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    assert find_bot("my_first_bot:First").__name__ == "First"


@pytest.mark.parametrize(
    ("name", "explanation"),
    [
        ("clever", "random, selfish, casual, expert, master, llm:MODEL or module:Class"),
        ("absent_module:Bot", "Cannot import 'absent_module'"),
        ("absent_module.py:Bot", "not its file"),
        ("json:Absent", "has no class 'Absent'"),
        ("json:JSONDecoder", "not a subclass"),
        ("secret_hitler.bots:Bot", "must define `act`"),
    ],
)
def test_a_wrong_name_is_explained(name, explanation):
    with pytest.raises(UnknownBot, match=explanation):
        find_bot(name)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(kit.valid_rules(), st.integers(0, 2**32))
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_bots_finish_a_game_under_any_rules(rules, seed):
    bots = Random(seed).choices([*BUILT_IN.values()], (1, 1, 2, 4, 2), k=rules.players)
    host = BotGame(Game(rules=rules, seed=seed), bots, seed)
    host.play()
    assert host.game.outcome is not None
    assert not (rules.silent and host.heard)


@settings(max_examples=30, deadline=None, derandomize=True)
@given(
    kit.valid_rules() | st.builds(Rules.rebalanced, st.integers(5, 10)),
    st.integers(0, 2**32),
    st.sampled_from(["master", "casual", "expert"]),
)
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_bot_can_take_over_any_seat_at_any_point(rules, seed, name):
    """The seat's past is random here, with false and late claims, as a person's might be."""
    game, rng = Game(rules=rules, seed=seed), Random(seed)
    for _ in kit.random_moves(game, rng):
        if game.outcome is None:
            seat = rng.choice(game.pending)
            bot, view, actions = BUILT_IN[name](rng), game.view(seat), game.legal_actions(seat)
            assert bot.act(view, actions) in actions
            bot.talk(view)
            if claims := [c for c in game.optional_actions(seat) if isinstance(c, Claim)]:
                one = [
                    c for c in claims if (c.round, c.about) == (claims[0].round, claims[0].about)
                ]
                assert bot.claim(view, one) in one


def test_random_never_claims():
    game = kit.position()
    session(game, 1)
    assert RandomBot(Random(0)).claim(game.view(0), game.optional_actions(0)) is None


@pytest.mark.parametrize(("roles", "discards"), [("LLLLFFH", "fascist"), ("HLLLFFL", "liberal")])
def test_selfish_discards_the_other_partys_tile(roles, discards):
    game = kit.position(roles=roles, deck="FFL")
    kit.elect(game, 1)
    assert choices(game, bot=SelfishBot) == {Discard(discards)}


def test_selfish_never_asks_for_a_veto():
    game = kit.position(fascist_policies=5, deck="FFF")
    kit.elect(game, 1)
    kit.act(game, Discard("fascist"))
    assert choices(game, bot=SelfishBot) == {Enact("fascist")}


def test_a_selfish_fascist_denies_liberal_tiles_and_clears_everyone():
    game = kit.position(roles="FLLLLFH", fascist_policies=1, deck="FFL")
    session(game, 1, discard="L")
    kit.act(game, Investigate(5))
    assert story(game, 0, "president_hand", SelfishBot) == kit.tiles("FFF")
    assert story(game, 0, "investigation", SelfishBot) == ("liberal",)
