"""Runs the engine without the secrets, by making them up.

If every guess at a secret gives the same public events, nobody has to be asked for it.
"""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from ...engine import actions as a
from ...engine import events as e
from ...engine.decide import decide
from ...engine.evolve import evolve
from ...engine.offers import legal_actions
from ...engine.position import Position
from ...engine.state import State
from ...engine.terms import HAND_SIZE, Party, Role
from ...engine.view import redact
from .answers import Counted, Legislated, Moved

_UNKNOWN = -1  # Hitler's seat, until the roles are entered

Move = Moved | Counted | Legislated


def open_actions(at: Position) -> tuple[a.Action, ...]:
    return legal_actions(_made_up(at, at.president, "fascist"), at.pending[0])


def exposed_by(at: Position, move: Move) -> int | None:
    """The seat that this move would unmask, were it Hitler's."""
    if isinstance(move, Moved) and isinstance(move.action, a.Execute):
        return move.action.target
    return at.chancellor if isinstance(move, Counted) else None


def events_if(at: Position, move: Move, is_hitler: bool, top: Party) -> list[e.Event]:
    """What everyone would see, if the exposed seat were Hitler or not, and with that top tile."""
    exposed = exposed_by(at, move)
    state = _made_up(at, exposed if is_hitler and exposed is not None else at.president, top)
    if isinstance(move, Legislated):
        state = replace(state, hand=(move.policy or top,) * HAND_SIZE)
    events: list[e.Event] = []
    for seat, action in _actions(state, move):
        for event in decide(state, seat, action, lambda pile: (top,) * len(pile)):
            state = evolve(state, event)
            if public := redact(event, None):
                events.append(_without_guesses(public, move))
    return events


def _made_up(at: Position, hitler: int, top: Party) -> State:
    roles = [role for role in at.rules.roles if role != "hitler"]
    # Whether a President was allowed to shoot is not for anybody to say aloud.
    at = replace(at, rules=at.rules.but(spare_hitler=False))
    return with_roles(at, (*roles[:hitler], "hitler", *roles[hitler:]), top)


def with_roles(at: Position, roles: tuple[Role, ...], top: Party = "fascist") -> State:
    return State(
        **asdict(at),
        roles=roles,
        deck=(top,) * at.draw_pile,
        discards=(top,) * at.discard_pile,
        ballots=(None,) * at.rules.players,
    )


def _actions(state: State, move: Move) -> Sequence[tuple[int, a.Action]]:
    if isinstance(move, Moved):
        return [(state.pending[0], move.action)]
    if isinstance(move, Counted):
        ballots = move.ballots or (move.elected,) * state.rules.players
        return [(seat, a.Vote(bool(ballots[seat]))) for seat in state.alive]
    president, chancellor = state.president, state.chancellor
    assert chancellor is not None
    discard = (president, a.Discard(state.hand[0]))
    if move.policy:
        return [discard, (chancellor, a.Enact(move.policy))]
    return [discard, (chancellor, a.ProposeVeto()), (president, a.AnswerVeto(True))]


def _without_guesses(event: e.Event, move: Move) -> e.Event:
    if isinstance(event, e.Ended):
        return e.Ended(replace(event.outcome, roles=()))
    if isinstance(event, e.AssassinationBegan):
        return e.AssassinationBegan(_UNKNOWN)
    if isinstance(event, e.BallotsRevealed) and isinstance(move, Counted) and not move.ballots:
        return replace(event, ballots=())
    return event
