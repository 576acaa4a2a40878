"""The TOML file that describes a match, and the games that follow from it."""

import tomllib
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from ...bots.driver import game_seed
from ...bots.model.environment import PREFIX
from ...bots.roster import BUILT_IN
from ...engine.rules import Rules
from ...formats.text import read_text
from ...talk.llm.endpoint import MAX_CALLS, MAX_TOKENS

Count = Annotated[int, Meta(ge=1)]
Name = Annotated[str, Meta(min_length=1, max_length=40)]


class BadMatch(ValueError):
    """A match that cannot be played or resumed. The message says why, and holds no key."""


class ModelEntry(Struct, frozen=True, forbid_unknown_fields=True):
    url: str
    model: Annotated[str, Meta(min_length=1)]
    key_variable: str | None = None
    seats: Count = 1
    temperature: Annotated[float, Meta(ge=0, le=2)] = 0.7
    reply_tokens: Count = 2000
    prompts: str | None = None


class Fixture(NamedTuple):
    """One game to be played."""

    id: str
    seed: int
    entrants: tuple[str, ...]  # by seat


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    models: Annotated[dict[Name, ModelEntry], Meta(min_length=1)]
    bots: Annotated[tuple[Name, ...], Meta(min_length=1)] = ("expert",)
    players: int = 7
    rules: Literal["official", "rebalanced"] = "official"
    deals: Annotated[int, Meta(ge=1, le=9999)] = 10
    seed: int = 0
    concurrency: Annotated[int, Meta(ge=1, le=64)] = 4
    max_calls: Count = MAX_CALLS
    max_tokens: Count = MAX_TOKENS
    anchor_games: Annotated[int, Meta(ge=1, le=1000)] = 25

    @property
    def game_rules(self) -> Rules:
        return (Rules.official if self.rules == "official" else Rules.rebalanced)(self.players)

    @property
    def line_up(self) -> list[str]:
        models = [name for name, entry in self.models.items() for _ in range(entry.seats)]
        return [*models, *islice(cycle(self.bots), self.players - len(models))]

    def fixtures(self) -> Iterator[Fixture]:
        """Each deal once for every seat, so that everybody plays every hand."""
        for deal in range(self.deals):
            seed = game_seed(self.seed, deal)
            order = Random(f"{seed}/seats").sample(sorted(self.line_up), self.players)
            for turn in range(self.players):
                id = f"deal-{deal + 1:04}-turn-{turn + 1:02}"
                yield Fixture(id, seed, (*order[turn:], *order[:turn]))


def read_plan(file: Path) -> Plan:
    text = read_text(file)
    try:
        plan = msgspec.convert(tomllib.loads(text), Plan, strict=False)
        seats = plan.game_rules.players
    except (ValueError, RecursionError) as error:
        keyed = "`key`" in str(error) or "`api_key`" in str(error)
        hint = " Keep a key in an environment variable, and name that in `key_variable`." * keyed
        raise BadMatch(f"{file} is not a valid match: {error}.{hint}") from None
    if (wanted := sum(entry.seats for entry in plan.models.values())) > seats:
        raise BadMatch(f"{file} gives its models {wanted} seats, and the table has {seats}.")
    if taken := {*plan.models} & {*BUILT_IN, *plan.bots}:
        raise BadMatch(f"{file} cannot call a model {min(taken)}, which is a bot's name.")
    if any(bot.startswith(PREFIX) for bot in plan.bots):
        raise BadMatch(f"{file} must list each model under [models], and not among `bots`.")
    return plan
