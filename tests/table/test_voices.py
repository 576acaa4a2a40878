"""Who may hear whose voice."""

from secret_hitler.table import limits
from secret_hitler.table.commands import types as c
from secret_hitler.table.views import voices
from tests.table.scenery import Room


def test_at_every_move_the_voice_keeps_the_silences_of_the_game():
    dead_heard_watcher = False
    for seed in range(6):
        room = Room(7, seed, start=True)
        watcher = room.arrive("Zoe", seated=False)
        while room.table.running:
            state = room.state
            speakers = {room.people[s] for s in state.alive if not state.is_legislating(s)}
            assert set(voices.heard(room.table, watcher)) == speakers
            for seat, member in enumerate(room.people):
                gallery = set() if seat in state.alive else {watcher}
                assert set(voices.heard(room.table, member)) == speakers - {member} | gallery
                dead_heard_watcher |= bool(gallery)
            room.move()
        assert len(voices.heard(room.table, room.host)) == 7
    assert dead_heard_watcher


def test_a_mute_silences_a_voice_and_the_speaker_is_not_told():
    room = Room()
    ana, beto = room.people[:2]
    room.do(ana, c.Mute, member=beto.id)
    assert beto not in voices.heard(room.table, ana)
    assert ana in voices.heard_by(room.table, beto)


def test_watchers_cannot_crowd_out_a_player():
    room = Room(1)
    for n in range(20):
        room.arrive(f"Watcher {n}", seated=False)
    late = room.arrive("Late")
    assert late in voices.in_voice(room.table)
    assert len(voices.in_voice(room.table)) == 2 + limits.VOICE_WATCHERS
