"""Builds a position in a line, and plays the common steps of a round.

game = position(fascist_policies=5, tracker=2, deck="FFF LFF")
elect(game, chancellor=3)
veto(game)
"""

from collections.abc import Iterator
from random import Random
from typing import get_args

import pytest
from hypothesis import strategies as st
from msgspec.structs import replace

from secret_hitler import (
    Action,
    AnswerVeto,
    Discard,
    Enact,
    Game,
    IllegalAction,
    Nominate,
    ProposeVeto,
    Rules,
    Vote,
)
from secret_hitler.engine.chance import Chance, Dealt, Shuffler, starting_pile
from secret_hitler.engine.errors import Rule
from secret_hitler.engine.game import history_of, resume
from secret_hitler.engine.history import History
from secret_hitler.engine.rules import MAX_TILES
from secret_hitler.engine.state import State
from secret_hitler.engine.terms import Party, Power, Role, Tiles

PLAYER_COUNTS = range(5, 11)
every_count = pytest.mark.parametrize("players", PLAYER_COUNTS)

_PARTIES: dict[str, Party] = {"L": "liberal", "F": "fascist"}
_ROLES: dict[str, Role] = dict(
    zip("LFHMPGK", get_args(Role), strict=True)
)  # Morgana is G, and the Monarchist K


def tiles(letters: str) -> Tiles:
    """`tiles("FFL")`; spaces are ignored."""
    return tuple(_PARTIES[letter] for letter in letters.replace(" ", ""))


def position(
    players: int = 7,
    *,
    rules: Rules | None = None,
    roles: str | None = None,
    liberal_policies: int = 0,
    fascist_policies: int = 0,
    tracker: int = 0,
    president: int = 0,
    deck: str = "",
    draw_pile: int | None = None,
    dead: tuple[int, ...] = (),
    shuffle: str | None = None,
) -> Game:
    """A game in which `president` is about to nominate.

    Unless `roles` is given, as in "LLFLHLF", the Liberals sit first, then the Fascists, and Hitler
    last. `deck` is the top of the pile and `shuffle` the top after each shuffle; Fascist and
    then Liberal tiles follow. Policies are on the starting tracks, and the tracker is reached by
    failed elections, so the game has a true log. It has none with `dead`, or with `draw_pile`,
    which discards all but that many tiles.
    """
    rules = rules or Rules.official(players)
    rules = rules.but(
        liberal_start=liberal_policies or rules.liberal_start,
        fascist_start=fascist_policies or rules.fascist_start,
    )
    seated = tuple(_ROLES[letter] for letter in roles) if roles else rules.roles[::-1]
    assert sorted(seated) == sorted(rules.roles)
    alive = tuple(seat for seat in range(rules.players) if seat not in dead)
    first = alive[alive.index(president) - tracker]
    pile = _stacked(deck)(starting_pile(rules))
    history = History(Dealt(rules, seated, pile, first))
    kept = len(pile) if draw_pile is None else draw_pile
    history.state = replace(history.state, alive=alive, deck=pile[:kept], discards=pile[kept:])
    history.state = replace(history.state, draw_pile=kept, discard_pile=len(pile) - kept)
    game = resume(history, Shuffler(Random(0)) if shuffle is None else _stacked(shuffle))
    for _ in range(tracker):
        reject(game)
    return game


def _stacked(top: str) -> Chance:
    def stack(pile: Tiles) -> Tiles:
        rest = sorted(pile)
        for tile in tiles(top):
            rest.remove(tile)
        return (*tiles(top), *rest)

    return stack


def truth(game: Game) -> State:
    return history_of(game).state


def act(game: Game, action: Action) -> None:
    """Plays for the seat that is awaited."""
    game.play(game.pending[0], action)


def nominate(game: Game, chancellor: int | None = None) -> None:
    """By default, the first eligible seat that is not Hitler, if there is one."""
    if chancellor is None:
        chancellor = min(targets(game), key=lambda seat: truth(game).roles[seat] == "hitler")
    act(game, Nominate(chancellor))


def vote(game: Game, ja: int) -> None:
    """The first `ja` of the seats still to vote say Ja, and the rest Nein."""
    for index, seat in enumerate(game.pending):
        game.play(seat, Vote(index < ja))


def elect(game: Game, chancellor: int | None = None) -> None:
    nominate(game, chancellor)
    vote(game, ja=game.rules.players)


def reject(game: Game, chancellor: int | None = None) -> None:
    nominate(game, chancellor)
    vote(game, ja=0)


def legislate(game: Game, policy: Party | None = None) -> None:
    """Enacts `policy`; by default a Fascist one, if the hand has any."""
    hand = list(truth(game).hand)
    policy = policy or hand[0]
    hand.remove(policy)
    act(game, Discard(hand[0]))
    act(game, Enact(policy))


def govern(game: Game, chancellor: int | None = None, policy: Party | None = None) -> None:
    elect(game, chancellor)
    legislate(game, policy)


def veto(game: Game, agree: bool = True) -> None:
    """The President discards, if that is still to do, and the Chancellor asks for a veto."""
    if truth(game).phase == "discard":
        act(game, Discard(truth(game).hand[0]))
    act(game, ProposeVeto())
    act(game, AnswerVeto(agree))


def targets(game: Game) -> list[int]:
    """The seats that the President may pick now."""
    return [action.target for action in game.legal_actions(game.pending[0])]


def random_moves(game: Game, rng: Random, optional: float = 0.3) -> Iterator[tuple[int, Action]]:
    """Plays to the end, yielding each move once it is played.

    With chance `optional`, a seat that can claim or change its ballot does that first.
    """
    while game.outcome is None:
        seat = rng.randrange(game.rules.players)
        actions = game.optional_actions(seat) if rng.random() < optional else ()
        if not actions:
            seat = rng.choice(game.pending)
            actions = game.legal_actions(seat)
        action = rng.choice(actions)
        game.play(seat, action)
        yield seat, action


def random_game(seed: int, players: int = 7, *, rules: Rules | None = None) -> Game:
    """A finished game, with claims and changed ballots."""
    game = Game(seed=seed, rules=rules or Rules.official(players))
    for _ in random_moves(game, Random(seed)):
        pass
    return game


@st.composite
def house_rules(draw: st.DrawFn) -> Rules:
    """Any rules that the engine accepts."""
    players = draw(st.sampled_from(PLAYER_COUNTS))
    fascist_start = draw(st.just(0) | st.integers(0, 5))
    slot = st.sampled_from([None, *get_args(Power)])
    powers = st.tuples(*[slot] * 5).filter(
        lambda track: players - track[fascist_start:].count("execution") >= 3
    )
    fascists, merlin = draw(st.integers(0, (players - 3) // 2)), draw(st.booleans())
    percival = merlin and fascists > 0 and draw(st.booleans())
    liberal_tiles = draw(st.integers(5, MAX_TILES - 6))
    return Rules(
        players=players,
        fascists=fascists,
        hitler_knows_fascists=draw(st.booleans()),
        powers=draw(powers),
        liberal_tiles=liberal_tiles,
        fascist_tiles=draw(st.integers(max(6, 12 - liberal_tiles), MAX_TILES - liberal_tiles)),
        liberal_start=draw(st.just(0) | st.integers(0, 4)),
        fascist_start=fascist_start,
        hitler_zone=draw(st.integers(0, 6)),
        veto_zone=draw(st.integers(0, 6)),
        merlin=merlin,
        percival=percival,
        monarchist=fascists > percival and draw(st.booleans()),
        no_chaos=draw(st.just(0) | st.integers(0, 2)),
        spare_hitler=draw(st.booleans()),
        silent=draw(st.booleans()),
    )


def valid_rules() -> st.SearchStrategy[Rules]:
    """Official, rebalanced and house rules."""
    counts = st.sampled_from(PLAYER_COUNTS)
    return house_rules() | counts.map(Rules.official) | counts.map(Rules.rebalanced)


def broken_rule(game: Game, seat: int, action: Action) -> Rule:
    """The rule by which the action is refused. The game must be left as it was."""
    before = truth(game), len(history_of(game).log)
    with pytest.raises(IllegalAction) as refused:
        game.play(seat, action)
    assert (truth(game), len(history_of(game).log)) == before
    return refused.value.rule
