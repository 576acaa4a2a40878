"""Our own format: the luck and the moves, from which the engine rebuilds all the rest."""

from collections.abc import Iterator, Mapping, Sequence
from typing import assert_never, get_args

import msgspec
from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from ..engine import actions as a
from ..engine import events as e
from ..engine.chance import Dealt
from ..engine.history import History
from ..engine.rules import Rules
from ..engine.terms import Role, Tiles
from .holders import Holder
from .record import InvalidGame, Record, Said, UnknownRules, label, refuse_unknown, seat_names
from .referee import Referee

FORMAT = "secret-hitler"
VERSION = 2

Move = tuple[int, a.Action]

_Consequence = (
    e.RoundBegan
    | e.BallotsRevealed
    | e.Drew
    | e.Shuffled
    | e.PowerGranted
    | e.Ended
    | e.SawTopTile
    | e.AssassinationBegan
)
_PORTRAITS = range(1_000)  # the page wraps round those that it has
_ACTION_FIELDS = {
    kind.__struct_config__.tag: ("type", *kind.__struct_fields__) for kind in get_args(a.Action)
}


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
    talk: object = UNSET  # version 1 ignored it, so a file may have one of its own


def write_game(
    history: History,
    id: str,
    names: Sequence[str],
    holders: Sequence[Holder] = (),
    talk: Sequence[Said] = (),
    notes: Mapping[str, object] = {},
) -> bytes:
    """One line of JSON with its newline, so that joined games are JSON Lines.

    `notes` are further fields, which reading ignores.
    """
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
        talk=tuple(talk) or UNSET,
    )
    return msgspec.json.encode(msgspec.to_builtins(game) | {**notes}) + b"\n"


def read_game_file(document: dict[str, object], id: str) -> Record:
    _check_version(document.get("version"))
    _check_fields(document)
    game = msgspec.convert(document, _GameFile)
    if len(game.names) != game.rules.players:
        raise InvalidGame(f"There are {len(game.names)} names for {game.rules.players} players.")
    shuffles = list(reversed(game.shuffles))

    def next_shuffle(pile: Tiles) -> Tiles:
        if not shuffles:
            raise referee.fault("The deck is shuffled, but the record has no shuffle left.")
        return shuffles.pop()

    referee = Referee(Dealt(game.rules, game.roles, game.deck, game.president), next_shuffle)
    for seat, action in game.moves:
        referee.round = referee.history.state.round
        referee.play(seat, action)
    if shuffles:
        raise referee.fault("The record has more shuffles than the game.")
    names = seat_names(game.names)
    return Record(id, names, referee.history, None, holders=_holders(game), talk=_talk(game))


def _talk(game: _GameFile) -> tuple[Said, ...]:
    try:
        talk = msgspec.convert(game.talk, tuple[Said, ...])
    except msgspec.ValidationError:
        return ()
    for number, line in enumerate(talk, 1):
        if line.seat not in range(game.rules.players) or not 0 <= line.after <= len(game.moves):
            raise InvalidGame(f"Line {number} of `talk` has no seat, or no place among the moves.")
    return tuple(replace(line, text=line.text.encode(errors="replace").decode()) for line in talk)


def _check_fields(document: dict[str, object]) -> None:
    refuse_unknown(document.get("rules"), Rules.__struct_fields__, "`rules`")
    moves = document.get("moves")
    for number, move in enumerate(moves if isinstance(moves, list) else (), 1):
        match move:
            case [_, {"type": str(kind)} as action]:
                if kind not in _ACTION_FIELDS:
                    raise UnknownRules(
                        f"The type `{label(kind)}` of move {number} is not supported."
                    )
                refuse_unknown(action, _ACTION_FIELDS[kind], f"move {number}")


def _holders(game: _GameFile) -> tuple[Holder, ...]:
    if not game.holders:
        return ()
    seats = range(game.rules.players)
    began: dict[int, int] = {}
    for number, holder in enumerate(game.holders, 1):
        seat, since = holder.seat, holder.since
        if seat not in seats:
            raise InvalidGame(f"Holder {number} has no seat: seats run from 0 to {seats[-1]}.")
        if seat not in began and since:
            raise InvalidGame(f"The first holder of seat {seat} must have `since` 0.")
        if not began.get(seat, 0) <= since <= len(game.moves):
            raise InvalidGame(f"Holder {number} has a `since` out of order, or past the last move.")
        if holder.portrait is not None and holder.portrait not in _PORTRAITS:
            raise InvalidGame(f"Holder {number} has no valid `portrait`.")
        began[seat] = since
    if missing := set(seats) - set(began):
        raise InvalidGame(f"Seat {min(missing)} has no holder.")
    return tuple(
        replace(
            holder,
            name=label(holder.name) or f"Player {holder.seat + 1}",
            alias=holder.alias and label(holder.alias),
            bot=holder.bot and label(holder.bot),
        )
        for holder in game.holders
    )


def _check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise InvalidGame("The game file has no valid `version`.")
    if version > VERSION:
        raise UnknownRules(
            f"The game file is version {version}, and this release reads up to version "
            f"{VERSION}. Upgrade secret-hitler."
        )


def shuffles_of(log: Sequence[e.Event]) -> tuple[Tiles, ...]:
    return tuple(event.deck for event in log if isinstance(event, e.Shuffled) and event.deck)


def is_move(event: e.Event) -> bool:
    """Whether `moves_of` has a move for this event."""
    if isinstance(event, e.Enacted):
        return not event.chaos
    return not isinstance(event, _Consequence)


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
            case e.LoyaltyShown():
                yield event.president, a.ShowLoyalty(event.target)
            case e.KeptOrDropped():
                yield event.president, a.KeepOrDrop(event.dropped)
            case e.Assassinated():
                yield event.hitler, a.Assassinate(event.target)
            case e.Claimed():
                yield event.seat, a.Claim(event.round, event.about, event.saw)
            case (
                e.RoundBegan()
                | e.BallotsRevealed()
                | e.Shuffled()
                | e.PowerGranted()
                | e.Ended()
                | e.SawTopTile()
                | e.AssassinationBegan()
            ):
                pass  # these follow from a move
            case _:
                assert_never(event)
