"""Which scenes a move brings, how long they take, and who is sent them."""

import pytest
from msgspec import UNSET

from secret_hitler import Discard, Enact, Execute, Vote
from secret_hitler.engine.game import history_of
from secret_hitler.engine.view import redact
from secret_hitler.host.connections.feed import Feed
from secret_hitler.host.tables.snapshot import Snapshot
from secret_hitler.table.commands import play
from secret_hitler.table.commands import types as commands
from secret_hitler.table.model.scenes import scenes_of
from tests import kit
from tests.bots.scenes import session
from tests.table.scenery import Room


def scenes_after(game, seat, action):
    history = history_of(game)
    before, earlier = history.state, [*history.log]
    game.play(seat, action)
    return [*scenes_of(before, earlier, history.log[len(earlier) :])]


def electing(chancellor, **position):
    game = kit.position(roles="LFLLFHL", **position)
    kit.nominate(game, chancellor)
    for seat in range(6):
        game.play(seat, Vote(True))
    return scenes_after(game, 6, Vote(True))


def shooting(target):
    game = kit.position(roles="LFLLFHL", fascist_policies=3, deck="FFF")
    session(game, 1)
    return scenes_after(game, 0, Execute(target))


def timing(scenes):
    return [(scene.kind, scene.seconds, scene.tense) for scene in scenes]


def test_the_question_lasts_as_long_whatever_the_answer():
    hitler, liberal = electing(5, fascist_policies=3), electing(2, fascist_policies=3)
    assert [scene.kind for scene in hitler] == ["ballots", "question", "unmasking"]
    assert timing(hitler[:2]) == timing(liberal)
    assert [(asked[1].seat, asked[1].hit) for asked in (hitler, liberal)] == [(5, True), (2, False)]


def test_nobody_is_asked_before_hitler_can_be_elected():
    assert timing(electing(5)) == [("ballots", 2.0, False)]


def test_a_shot_lasts_as_long_whomever_it_hits():
    hitler, liberal = shooting(5), shooting(2)
    assert timing(hitler[:1]) == timing(liberal)
    assert (hitler[0].hit, liberal[0].hit) == (True, False)


def staged_room(seed=0, **options):
    room = Room(people=7, seed=seed, **options)
    room.table.has_scenes = True
    room.do(room.host, commands.Start)
    return room


@pytest.mark.parametrize("seed", range(5))
def test_scenes_hold_no_secret_and_pass_three_seconds_only_when_the_game_hangs_on_them(seed):
    room, powers = staged_room(seed), []
    while room.table.running:
        shown = room.table.match.scenes
        room.move()
        for scene in room.table.match.scenes if room.table.match.scenes is not shown else ():
            assert redact(scene.event, None) is scene.event
            fateful = scene.tense or scene.kind in ("question", "execution", "unmasking")
            assert scene.seconds >= 1
            assert scene.seconds <= 3 or fateful
            if scene.kind == "power":
                assert scene.tense == (scene.event.power not in powers)
                powers.append(scene.event.power)


def test_a_turn_begins_when_the_scenes_are_over():
    room = staged_room(turn_seconds=60)
    room.now += 10
    while room.table.match.scenes[0].kind == "deal":
        room.move()
    assert play.deadline(room.table) == room.now + 2.0 + 60


def test_a_socket_that_comes_in_mid_scene_catches_up_at_once():
    room = staged_room()
    feed = Feed(room.people[0])
    assert feed.next(Snapshot.of(room.table, room.context), room.now).scenes[0].kind == "deal"
    while room.table.match.scenes[0].kind == "deal":
        room.move()
    assert feed.next(Snapshot.of(room.table, room.context), room.now).scenes[0].kind == "ballots"
    assert room.sight(room.people[1]).scenes is UNSET


def test_a_player_who_skips_and_moves_at_once_takes_no_time_from_the_next():
    room = staged_room(turn_seconds=60)
    while room.table.match.history.state.phase != "enact":
        room.move()
    assert room.table.match.scenes_end > room.now
    assert play.deadline(room.table) >= room.table.match.scenes_end + 60


@pytest.mark.parametrize(
    ("enacted", "kinds"),
    [
        (2, ["hitler_zone", "power"]),
        (3, ["power"]),
        (4, ["veto_zone", "power"]),
        (5, ["unmasking"]),
    ],
)
def test_a_policy_is_followed_by_what_it_unlocks(enacted, kinds):
    game = kit.position(roles="LFLLFHL", fascist_policies=enacted, deck="FFF")
    kit.elect(game, 1)
    kit.act(game, Discard("fascist"))
    scenes = scenes_after(game, 1, Enact("fascist"))
    assert [scene.kind for scene in scenes] == ["policy", *kinds]
