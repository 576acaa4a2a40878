"""Positions worth looking at, for the tests of layout and for the screenshots."""

from collections.abc import Sequence

from secret_hitler import (
    CallSpecialElection,
    Claim,
    Discard,
    Enact,
    Game,
    Investigate,
    Peek,
    ProposeVeto,
    Vote,
)
from secret_hitler.engine.terms import Subject
from tests.kit import act, elect, govern, nominate, position, tiles
from tests.servers import Server
from tests.staging import Staged, stage

LONG_NAMES = (
    "Maximiliane von Oberhausen-Lippe",
    "Bartholomew Featherstonehaugh",
    "María de los Ángeles",
    "Александра Константиновна",
    "عبد الرحمن بن خالد",
    "Jo",
    "Wolfeschlegelsteinhausenberger",
    "Oluwaseun Adébáyọ̀",
    "Nguyễn Thị Minh Khai",
    "<b>Bobby</b> & Co.",
)


def election(game: Game, chancellor: int, ballots: str) -> None:
    """`ballots` has a J or an N for each seat."""
    nominate(game, chancellor)
    for seat in game.pending:
        game.play(seat, Vote(ballots[seat] == "J"))


def claim(game: Game, seat: int, round: int, about: Subject, saw: str) -> None:
    game.play(seat, Claim(round, about, tiles(saw)))


def after_a_fascist_policy() -> Game:
    """Seat 0 drew FFL and passed FF to seat 1."""
    game = position(7, deck="FFL")
    elect(game, 1)
    act(game, Discard("liberal"))
    act(game, Enact("fascist"))
    return game


def investigating() -> Game:
    """Seat 0 is to investigate, and has a claim open."""
    game = position(9, deck="FFF")
    govern(game, 1)
    return game


def midgame() -> Game:
    """Ten players after five rounds, with a lie, a conflict and an accusation. Seat 0 nominates.

    Seats 2, 5 and 7 are the Fascists, and seat 9 is Hitler.
    """
    game = position(10, roles="LLFLLFLFLH", president=5, deck="FLL FFL FFL FFF FLF")
    election(game, 8, "JJJNJJJJJN")
    act(game, Discard("fascist"))
    act(game, Enact("liberal"))
    claim(game, 5, 1, "president_hand", "FLL")
    claim(game, 8, 1, "chancellor_hand", "LL")

    election(game, 0, "JJNJJNJJJN")
    act(game, Discard("fascist"))
    act(game, Enact("liberal"))
    claim(game, 6, 2, "president_hand", "FFL")
    claim(game, 0, 2, "chancellor_hand", "FL")

    election(game, 3, "NJJJNJNJJJ")
    act(game, Discard("liberal"))
    act(game, Enact("fascist"))
    claim(game, 7, 3, "president_hand", "FFL")
    claim(game, 3, 3, "chancellor_hand", "FF")
    act(game, Investigate(1))
    claim(game, 7, 3, "investigation", "F")

    election(game, 4, "JNJJJJJNJJ")
    act(game, Discard("fascist"))
    act(game, Enact("fascist"))
    claim(game, 8, 4, "president_hand", "FFF")
    claim(game, 4, 4, "chancellor_hand", "FF")
    act(game, Investigate(9))
    claim(game, 8, 4, "investigation", "F")

    election(game, 2, "NNJNNJNJNJ")
    return game


def voting() -> Game:
    """Half the table has voted on seat 0's government."""
    game = midgame()
    nominate(game, 6)
    for seat in (1, 2, 4, 5, 8):
        game.play(seat, Vote(True))
    return game


def discarding() -> Game:
    """Seat 0 holds FFL."""
    game = midgame()
    election(game, 6, "JJNJJNJNJN")
    return game


def using_a_power() -> Game:
    """Seat 0 is to call a special election, and has a claim open."""
    game = discarding()
    act(game, Discard("liberal"))
    act(game, Enact("fascist"))
    return game


def last_ballot() -> Game:
    """Seat 0's Ja would elect Hitler."""
    game = using_a_power()
    claim(game, 6, 6, "chancellor_hand", "FF")
    act(game, CallSpecialElection(2))
    nominate(game, 9)
    for seat in game.pending[1:]:
        game.play(seat, Vote("JNJNNJNJJJ"[seat] == "J"))
    return game


def crowded() -> Game:
    """Seat 0 is to nominate where Hitler can be elected, and has a claim open."""
    game = position(10, fascist_policies=2, president=9, deck="FFF")
    govern(game, 0)
    act(game, CallSpecialElection(0))
    return game


def peeked() -> Game:
    """Seat 0 has a peek's eight stories to choose from, and a ballot to cast."""
    game = position(6, fascist_policies=2, deck="FFF LFL")
    govern(game, 1)
    act(game, Peek())
    nominate(game, 2)
    return game


def may_veto() -> Game:
    """Seat 0 is the Chancellor, and holds FF."""
    game = position(10, fascist_policies=5, president=4, deck="FFF")
    elect(game, 0)
    act(game, Discard("fascist"))
    return game


def asked_for_a_veto() -> Game:
    """Seat 0 is the President."""
    game = position(10, fascist_policies=5, deck="FFF")
    elect(game, 1)
    act(game, Discard("fascist"))
    act(game, ProposeVeto())
    return game


def set_table(server: Server, game: Game, names: Sequence[str], bots: Sequence[int] = ()) -> Staged:
    return stage(server.database, game, names, dict.fromkeys(bots, "expert"))
