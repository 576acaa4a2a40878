"""Our own format: the luck and the moves, from which the engine rebuilds all the rest."""

from collections.abc import Iterator, Sequence
from typing import assert_never

import msgspec
from msgspec import UNSET, Struct, UnsetType

from ..engine import actions as a
from ..engine import events as e
from ..engine.history import History
from ..engine.rules import Rules
from ..engine.terms import Role, Tiles
from .holders import Holder
from .record import InvalidGame, seat_names
from .referee import Referee

FORMAT = "secret-hitler"
VERSION = 1

Move = tuple[int, a.Action]


class _GameFile(Struct, kw_only=True):
    format: str
    version: int
    id: str = ""
    names: tuple[str, ...]
    rules: Rules
    roles: tuple[Role, ...]
    deck: Tiles
    president: int
    shuffles: tuple[Tiles, ...]
    moves: tuple[Move, ...]
    holders: tuple[Holder, ...] | UnsetType = UNSET


def write_game(
    history: History, id: str, names: Sequence[str], holders: Sequence[Holder] = ()
) -> bytes:
    """One line of JSON with its newline, so that joined games are JSON Lines."""
    dealt = history.dealt
    if len(names) != dealt.rules.players:
        raise ValueError(f"{dealt.rules.players} players need as many names, not {len(names)}.")
    game = _GameFile(
        format=FORMAT,
        version=VERSION,
        id=id,
        names=tuple(names),
        rules=dealt.rules,
        roles=dealt.roles,
        deck=dealt.deck,
        president=dealt.president,
        shuffles=shuffles_of(history.log),
        moves=tuple(moves_of(history.log)),
        holders=tuple(holders) or UNSET,
    )
    return msgspec.json.encode(game) + b"\n"


def read_game_file(document: dict[str, object]) -> tuple[tuple[str, ...], History]:
    _check_version(document.get("version"))
    game = msgspec.convert(document, _GameFile)
    if len(game.names) != game.rules.players:
        raise InvalidGame(f"There are {len(game.names)} names for {game.rules.players} players.")
    shuffles = list(reversed(game.shuffles))

    def next_shuffle(pile: Tiles) -> Tiles:
        if not shuffles:
            raise referee.fault("The deck is shuffled, but the record has no shuffle left.")
        return shuffles.pop()

    referee = Referee(e.Dealt(game.rules, game.roles, game.deck, game.president), next_shuffle)
    for seat, action in game.moves:
        referee.round = referee.history.state.round
        referee.play(seat, action)
    if shuffles:
        raise referee.fault("The record has more shuffles than the game.")
    return seat_names(game.names), referee.history


def _check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise InvalidGame("The game file has no valid `version`.")
    if version > VERSION:
        raise InvalidGame(
            f"The game file is version {version}, and this release reads up to version "
            f"{VERSION}. Upgrade secret-hitler."
        )


def shuffles_of(log: Sequence[e.Event]) -> tuple[Tiles, ...]:
    return tuple(event.deck for event in log if isinstance(event, e.Shuffled) and event.deck)


def moves_of(log: Sequence[e.Event]) -> Iterator[Move]:
    drawn: Tiles = ()
    chancellor = 0
    for event in log:
        match event:
            case e.Voted():
                yield event.seat, a.Vote(event.ja)
            case e.Nominated():
                chancellor = event.chancellor
                yield event.president, a.Nominate(chancellor)
            case e.Drew():
                assert event.hand is not None
                drawn = event.hand
            case e.Passed():
                assert event.hand is not None
                kept_liberals = event.hand.count("liberal") == drawn.count("liberal")
                yield event.president, a.Discard("fascist" if kept_liberals else "liberal")
            case e.Enacted():
                if not event.chaos:
                    yield chancellor, a.Enact(event.policy)
            case e.VetoProposed():
                yield event.chancellor, a.ProposeVeto()
            case e.VetoAnswered():
                yield event.president, a.AnswerVeto(event.agreed)
            case e.Investigated():
                yield event.president, a.Investigate(event.target)
            case e.SpecialElectionCalled():
                yield event.president, a.CallSpecialElection(event.target)
            case e.Peeked():
                yield event.president, a.Peek()
            case e.Executed():
                yield event.president, a.Execute(event.target)
            case e.Claimed():
                yield event.seat, a.Claim(event.round, event.about, event.saw)
            case e.RoundBegan() | e.BallotsRevealed() | e.Shuffled() | e.PowerGranted() | e.Ended():
                pass  # these follow from a move
            case _:
                assert_never(event)
