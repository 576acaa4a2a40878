"""One game of a match, in which the models are also asked in private who is who."""

from collections.abc import Iterator, Sequence

from ...bots.arena.game import BotGame
from ...bots.bot import Bot
from ...bots.model.player import ModelBot
from ...deduction import suspicion
from ...engine.game import Game
from ...engine.rules import Rules
from .folder import RoleReading
from .plan import Fixture

_POLICIES_BETWEEN_READINGS = 2


def play_game(fixture: Fixture, rules: Rules, bots: Sequence[type[Bot]]) -> bytes:
    """Gives its file."""
    table = BotGame(Game(rules=rules, seed=fixture.seed), bots, fixture.seed)
    models = [seat for seat, bot in enumerate(bots) if issubclass(bot, ModelBot)]
    readings: list[RoleReading] = []
    due = _POLICIES_BETWEEN_READINGS
    while table.game.outcome is None:
        board = table.game.view(None)
        # At an election, since the claims about the last policy are in by then.
        if board.phase == "election" and board.liberal_policies + board.fascist_policies >= due:
            due += _POLICIES_BETWEEN_READINGS
            readings += _readings(table, [seat for seat in models if seat in board.alive])
        table.step()
    names, notes = table.transcript.names, {"entrants": fixture.entrants, "readings": readings}
    return table.transcript.file(fixture.id, names, fixture.entrants, notes)


def _readings(table: BotGame, seats: Sequence[int]) -> Iterator[RoleReading]:
    for seat in seats:
        view = table.game.view(seat)
        # Only Liberals: the others know the answer, or would be scored on an easier question.
        others = tuple(other for other in range(view.rules.players) if other != seat)
        if view.role == "liberal" and (chances := table.read_roles(seat, others)):
            deduced = suspicion(view).fascist
            yield RoleReading(
                after=table.transcript.moves_made(),
                seat=seat,
                others=others,
                chances=tuple(chances),
                deduced=tuple(round(deduced[other], 4) for other in others),
                prior=(view.rules.fascists + 1) / len(others),
            )
