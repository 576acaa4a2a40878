"""Random people send random commands, and what must always hold is checked after each."""

from contextlib import suppress
from copy import copy
from itertools import islice
from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from secret_hitler import Phase
from secret_hitler.engine.game import history_of, resume
from secret_hitler.server.sockets.feed import Feed
from secret_hitler.server.tables.snapshot import Snapshot
from secret_hitler.store.rows import entry_of, log_row, to_json
from secret_hitler.table.commands import hosting, play
from secret_hitler.table.commands import types as c
from secret_hitler.table.errors import Refused
from secret_hitler.table.model.apply import apply
from secret_hitler.table.model.changes import Played, Spoke, Started
from secret_hitler.table.model.options import HouseRules
from secret_hitler.table.model.table import Table
from secret_hitler.talk.phrases import Phrase
from tests.engine.worlds import another_world
from tests.table.scenery import Room

EARLY_POWERS = HouseRules(
    powers=("peek", "investigation", "special_election", "execution", None), veto_zone=1
)


def random_command(room, rng):
    someone = room.table.public_identity(rng.choice(room.table.active_members))[0]
    seat, yes = rng.randrange(-1, 8), rng.random() < 0.7
    return rng.choice(
        [
            (c.AddBot, {}),
            (c.Remove, {"member": someone, "bar": not yes}),
            (c.MakeHost, {"member": someone}),
            (c.Configure, {"anonymous": yes, "turn_seconds": rng.choice([None, 30])}),
            (c.Start, {}),
            (c.Start, {}),
            (c.Rematch, {}),
            (c.Sit, {"seated": yes}),
            (c.ChangePortrait, {}),
            (c.Leave, {}),
            (c.Pause, {"paused": not yes}),
            (c.VoteRedeal, {"agree": yes}),
            (c.Volunteer, {"willing": yes}),
            (c.HandOver, {"seat": seat}),
            (c.HandOver, {"seat": seat, "member": someone}),
            (c.Reclaim, {}),
            (c.Chat, {"text": rng.choice(["FFL", "rb", "L", "Hello"])}),
            (c.Say, {"phrase": Phrase("suspect", seat)}),
        ]
    )


def step(room, rng):
    people = [member for member in room.table.active_members if not member.bot]
    luck = rng.random()
    room.now += rng.random() * 10
    if luck < 0.04 or not people:
        room.arrive("Ana", seated=rng.random() < 0.6, device=rng.choice([None, "shared"]))
    elif luck < 0.08:
        room.drop(rng.choice(people))
    elif luck < 0.12:
        room.present.add(rng.choice(people).id)
        if changes := hosting.pass_host(room.table, room.context):
            room.commit(changes)
    elif luck < 0.5 and room.table.running and not room.info.paused:
        room.move()
    else:
        command, fields = random_command(room, rng)
        room.do(rng.choice([*people, room.table.host or people[0]]), command, **fields)


def evening(seed):
    room, rng = Room(6, seed), Random(seed)
    for _ in range(1200):
        with suppress(Refused):
            step(room, rng)
        yield room


@pytest.mark.parametrize("seed", range(12))
def test_seats_stay_sound_and_nobody_learns_two_roles(seed):
    held = {}
    for room in evening(seed):
        table, info = room.table, room.info
        assert len(table.lineup) <= 10
        assert set(table.lineup) <= set(table.active_members)
        assert table.host is None or table.host in table.active_members
        assert len({member.portrait for member in table.lineup}) == len(table.lineup)
        if table.running:
            assert len({seat.portrait for seat in info.seats}) == len(info.seats)
            for number, seat in enumerate(table.running.seats):
                assert seat.bot or seat.holder in table.active_members
                assert held.setdefault((table.games, seat.holder.id), number) == number
    assert room.table.games


@pytest.mark.parametrize("seed", range(4))
def test_the_stored_log_gives_everyone_the_same_table_again(seed):
    *_, room = evening(seed)
    before = [room.sight(member) for member in (None, *room.table.active_members)]
    room.table = Table(room.table.code)
    for entry in room.log:
        speech = [to_json(ch.speech) for ch in entry.changes if isinstance(ch, Spoke)] or [None]
        apply(room.table, entry_of(*log_row("", entry)[1:], speech[0]))
    assert [room.sight(member) for member in (None, *room.table.active_members)] == before


def in_another_world(room, seat, rng):
    """The same evening, but for the roles, tiles and ballots that this seat cannot know."""
    game = resume(room.table.running.history, None)
    history = history_of(another_world(game, seat, rng))
    last_deal = [ch for entry in room.log for ch in entry.changes if isinstance(ch, Started)][-1]
    other, events, begun = copy(room), iter(history.log[1:]), False
    other.table, other.log = Table(room.table.code), []
    for entry in room.log:
        changes = []
        for change in entry.changes:
            if change is last_deal:
                change, begun = replace(change, dealt=history.dealt), True
            elif begun and isinstance(change, Played):
                change = replace(change, events=tuple(islice(events, len(change.events))))
            changes.append(change)
        apply(other.table, replace(entry, changes=tuple(changes)))
    for changed_ballot in events:
        other.commit([Played((changed_ballot,))])
    return other


def assert_told_no_secret(room, member, rng):
    other = in_another_world(room, member and room.table.running.seat_of(member), rng)
    twin = member and other.table.members[member.id]
    assert msgspec.json.encode(other.sight(twin)) == msgspec.json.encode(room.sight(member))
    return other.state != room.state


def test_nobodys_bytes_depend_on_a_secret_at_any_move_of_a_game():
    hidden_in = set()
    for seed, players in enumerate((5, 6, 7, 9)):
        rules = {"preset": "custom", "custom": EARLY_POWERS} if seed % 2 else {}
        room, rng = Room(players, seed, start=True, **rules), Random(seed)
        while room.table.running:
            # Everyone, except during the many ballots.
            viewers = [None, *room.people]
            for member in rng.sample(viewers, 1) if room.state.phase == "election" else viewers:
                if assert_told_no_secret(room, member, rng):
                    hidden_in.add(room.state.phase)
            room.move()
    assert hidden_in == set(get_args(Phase)) - {"ended"}


@pytest.mark.parametrize("seed", range(3))
def test_nor_do_they_while_people_talk_leave_and_take_over_seats(seed):
    rng, hidden = Random(seed), 0
    for room in islice(evening(seed), 0, None, 4):
        if room.table.running:
            member = rng.choice([None, *room.table.active_members])
            hidden += assert_told_no_secret(room, member, rng)
    assert hidden > 50


@pytest.mark.parametrize("seed", range(6))
def test_the_shortcuts_for_moves_send_exactly_what_a_full_comparison_would(seed):
    room, rng = Room(7, seed, start=True, turn_seconds=60), Random(seed)
    if seed % 2:
        room.drop(room.people[2], seconds=40)
    feeds = [(Feed(member), Feed(member)) for member in (None, *room.people)]
    snapshot, shortcuts = Snapshot.of(room.table, room.context), 0
    while match := room.table.running:
        seat = rng.randrange(7)
        if (offers := play.optional_prompts(room.table, match, seat)) and rng.random() < 0.3:
            room.do(room.people[seat], c.Act, prompt=offers[0].id, action=offers[0].actions[0])
        else:
            room.move()
        whole = Snapshot.of(room.table, room.context)
        snapshot = snapshot.after(room.log[-1]) or whole
        shortcuts += snapshot.ballot is not None
        # Some sockets are slow, and miss a move.
        for quick, thorough in rng.sample(feeds, 7):
            assert quick.next(snapshot, room.now) == thorough.next(whole, room.now)
    assert shortcuts or seed % 2
