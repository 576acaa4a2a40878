import msgspec
import pytest

from secret_hitler.bots import Bot, BotFailure
from secret_hitler.protocol.socket import State
from secret_hitler.remote.driver import Guest
from secret_hitler.remote.state import TableState
from tests.table.scenery import Room


class Telltale(Bot):
    def act(self, view, actions):
        raise RuntimeError(self.rng.random())


def failure(guest, game):
    """The first decision of that game at a table."""
    room, mirror = Room(5, start=True), TableState()
    room.table.games = game
    sight = room.sight(room.table.match.seats[room.state.president].holder)
    mirror.fold(msgspec.json.decode(msgspec.json.encode(sight), type=State))
    with pytest.raises(BotFailure) as raised:
        guest.next_command(mirror)
    return raised.value


def test_each_rematch_has_its_own_randomness_which_the_reported_seed_brings_back():
    guest = Guest(Telltale, 42)
    first, second = failure(guest, game=1), failure(guest, game=2)
    assert first.seed == 42
    assert first.problem != second.problem
    assert failure(Guest(Telltale, second.seed), game=1).problem == second.problem
