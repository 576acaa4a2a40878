"""The public board as a round began, rebuilt from the ledger."""

from typing import NamedTuple

from ..engine.ledger import Round
from ..engine.rules import Rules
from ..engine.state import limited_of
from ..engine.terms import Power
from .behaviour import stage


class Position(NamedTuple):
    rules: Rules
    liberal_policies: int
    fascist_policies: int
    alive: tuple[int, ...]
    government: tuple[int | None, ...] = ()  # the last one elected, President first
    investigated: tuple[int | None, ...] = ()
    tested: tuple[int | None, ...] = ()  # those who have legislated

    @staticmethod
    def opening(rules: Rules) -> "Position":
        seats = tuple(range(rules.players))
        return Position(rules, rules.liberal_start, rules.fascist_start, seats)

    @property
    def stage(self) -> int:
        return stage(self.rules, self.liberal_policies, self.fascist_policies)

    @property
    def hitler_zone(self) -> bool:
        return self.fascist_policies >= self.rules.hitler_zone

    @property
    def next_power(self) -> Power | None:
        return (*self.rules.powers, None)[self.fascist_policies]

    def others(self, seat: int) -> list[int]:
        return [other for other in self.alive if other != seat]

    def nominees(self, president: int) -> list[int]:
        limited = limited_of(self.government, len(self.alive))
        return [seat for seat in self.others(president) if seat not in limited]

    def after(self, round: Round) -> "Position":
        policy = round.policy or round.chaos
        government = (round.president, round.chancellor) if round.elected else self.government
        executed = round.target if round.power == "execution" else None
        investigated = (round.target,) if round.power == "investigation" else ()
        return Position(
            self.rules,
            self.liberal_policies + (policy == "liberal"),
            self.fascist_policies + (policy == "fascist"),
            tuple([seat for seat in self.alive if seat != executed]),
            () if round.chaos else government,
            self.investigated + investigated,
            self.tested + government if round.policy else self.tested,
        )
