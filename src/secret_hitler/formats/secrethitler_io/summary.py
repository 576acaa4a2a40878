"""Replays a secrethitler.io summary, holding each thing that it states against the engine."""

from typing import Any

from ...engine import actions as a
from ...engine.chance import Dealt, starting_pile
from ...engine.errors import RULEBOOK
from ...engine.history import History
from ...engine.offers import claims
from ...engine.state import State
from ...engine.terms import FAILURES_TO_CHAOS, HAND_SIZE, Tiles, letters
from ..record import seat_names
from ..referee import Referee
from .claims import claims_by_round
from .decks import shuffled
from .schema import Log, Summary, held, parse, rules_of


def read_summary(document: dict[str, Any]) -> tuple[tuple[str, ...], History]:
    summary = parse(document)
    return seat_names(player.username for player in summary.players), _Replay(summary).run()


class _Replay:
    def __init__(self, summary: Summary) -> None:
        rules, logs = rules_of(summary), summary.logs
        roles = tuple(player.role for player in summary.players)
        deck = shuffled(starting_pile(rules), logs)
        self._logs = logs
        self._claims = claims_by_round(logs)
        self._referee = Referee(
            Dealt(rules, roles, deck, logs[0].president_id if logs else 0), self._shuffle
        )

    def run(self) -> History:
        for number, log in enumerate(self._logs, 1):
            self._begin(number, log)
            self._elect(log)
            self._legislate(log)
            self._check_chaos(log)
            # Hands are claimed before the power, which may kill a witness or end the game.
            self._claim()
            self._use_power(log)
            self._claim()
            if log.assassination is not None:
                hitler = self._state.roles.index("hitler")
                self._referee.play(hitler, a.Assassinate(log.assassination))
        return self._referee.history

    @property
    def _state(self) -> State:
        return self._referee.history.state

    def _begin(self, number: int, log: Log) -> None:
        state, referee = self._state, self._referee
        if state.outcome is None and state.round != number:
            phase = state.phase.replace("_", " ")
            raise referee.fault(f"The next round begins without this round's {phase}.")
        referee.round = number
        if state.outcome is not None:
            raise referee.fault(f"{RULEBOOK['game_over']} (game_over)")
        if log.president_id != state.president:
            raise referee.fault(
                f"The candidacy passes to seat {state.president}, "
                f"but the record has seat {log.president_id} (counting from 0)."
            )
        self._compare("The deck", state.deck, log.deck_state)

    def _elect(self, log: Log) -> None:
        referee = self._referee
        if log.chancellor_id is not None:
            referee.play(log.president_id, a.Nominate(log.chancellor_id))
        if not log.votes:
            return
        if len(log.votes) != len(self._state.roles):
            raise referee.fault(f"There are {len(log.votes)} votes, not one for each seat.")
        for seat in self._state.alive:
            if (ballot := log.votes[seat]) is not None:
                referee.play(seat, a.Vote(ballot))

    def _legislate(self, log: Log) -> None:
        referee = self._referee
        drawn, passed = held(log.president_hand), held(log.chancellor_hand)
        if not (drawn or passed or log.chancellor_veto):
            return
        if self._state.phase != "discard":
            cause = "The game is over" if self._state.outcome else "No government was elected"
            raise referee.fault(f"{cause}, but the record has it legislate.")
        hand, chancellor = self._state.hand, self._state.chancellor
        assert chancellor is not None
        self._compare("The President's hand", hand, drawn)
        if passed:
            kept_liberals = passed.count("liberal") >= hand.count("liberal")
            referee.play(log.president_id, a.Discard("fascist" if kept_liberals else "liberal"))
            if self._state.hand != passed:
                raise referee.fault(
                    f"The President cannot pass {letters(passed)} from {letters(hand)}."
                )
        if log.chancellor_veto:
            referee.play(chancellor, a.ProposeVeto())
            if (agreed := False if log.saw_top_tile else log.president_veto) is not None:
                referee.play(log.president_id, a.AnswerVeto(agreed))
        if log.enacted_policy and not log.chaos:
            referee.play(chancellor, a.Enact(log.enacted_policy))

    def _check_chaos(self, log: Log) -> None:
        referee = self._referee
        row = referee.history.rounds()[referee.round - 1]
        chaos = row.chaos
        # A game abandoned on the brink of chaos stands only if its deck shows the tile.
        shown = log.deck_state and row.shuffle != "before_chaos"
        if chaos and log.chaos:
            self._compare("The top tile", (chaos,), (log.chaos,))
        elif log.chaos:
            raise referee.fault("The record has a policy that no government or chaos enacted.")
        elif chaos and not (shown and referee.round == len(self._logs)):
            raise referee.fault("Chaos enacts a policy, but the record has none.")

    def _use_power(self, log: Log) -> None:
        play, president = self._referee.play, log.president_id
        if self._state.phase == "show_loyalty" and log.investigator_id is not None:
            play(president, a.ShowLoyalty(log.investigator_id))
        elif log.investigation_id is not None:
            play(president, a.Investigate(log.investigation_id))
        if log.special_election is not None:
            play(president, a.CallSpecialElection(log.special_election))
        if log.execution is not None:
            play(president, a.Execute(log.execution))
        if log.saw_top_tile:
            self._compare("The top tile", self._state.deck[:1], held(log.policy_peek))
            if log.president_veto is not None or log is not self._logs[-1]:
                play(president, a.KeepOrDrop(bool(log.dropped)))
        elif peeked := held(log.policy_peek):
            play(president, a.Peek())
            top = self._state.deck[:HAND_SIZE]
            if isinstance(log.policy_peek, tuple):
                self._compare("The peek", top, log.policy_peek)
            else:
                self._compare("The peek", held(top), peeked)

    def _claim(self) -> None:
        """Any claim that the engine does not offer is left out: it cannot change the result."""
        for seat, claim in self._claims.get(self._referee.round, ()):
            if claim in claims(self._state, seat):
                self._referee.play(seat, claim)

    def _shuffle(self, pile: Tiles) -> Tiles:
        state, number = self._state, self._referee.round
        log = self._logs[number - 1]
        # The site flips a veto's chaos tile before it shuffles; we shuffle that tile to the top.
        before_chaos = (
            state.phase == "veto"
            and state.tracker == FAILURES_TO_CHAOS - 1
            and len(state.deck) < HAND_SIZE
        )
        if state.phase == "peek_and_drop":
            return shuffled(pile, self._logs[number:])
        top = (log.chaos,) if before_chaos and log.chaos else log.dropped
        return shuffled(pile, self._logs[number:], top, None if log.dropped else log.policy_peek)

    def _compare(self, what: str, true: Tiles, stated: Tiles) -> None:
        if stated and stated != true:
            raise self._referee.fault(
                f"{what} is {letters(true)}, but the record has {letters(stated)}."
            )
