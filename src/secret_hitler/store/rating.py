"""Ratings, by OpenSkill, for two sides of unequal size and unequal chances."""

import math
from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
# As if each side had already won this many games, so that early results do not swing the odds.
_PRIOR_WINS = 20
CAUTION = 3  # standard deviations taken off the skill that is shown


class Skill(NamedTuple):
    mu: float
    sigma: float


NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma)


def shown(skill: Skill) -> int:
    """A cautious figure, 1,000 for a newcomer, that few games cannot inflate."""
    return round(1000 + 40 * (skill.mu - CAUTION * skill.sigma))


def fascist_chance(liberal_wins: int, fascist_wins: int) -> float:
    """From the rated games so far with the same rules and number of players."""
    return (fascist_wins + _PRIOR_WINS) / (liberal_wins + fascist_wins + 2 * _PRIOR_WINS)


def rate(
    liberals: list[Skill], fascists: list[Skill], fascists_won: bool, chance: float
) -> tuple[list[Skill], list[Skill]]:
    """New skills, given that Fascists as good as the Liberals win with this chance."""
    # The model adds up a team's skill. A phantom on the Fascist side makes up for the missing
    # heads, and then shifts the model's logistic curve to the side's real chance.
    spread = math.sqrt(
        sum(s.sigma**2 + _MODEL.tau**2 for s in (*liberals, *fascists)) + 2 * _MODEL.beta**2
    )
    everyone = [skill.mu for skill in (*liberals, *fascists)]
    heads = (len(liberals) - len(fascists)) * sum(everyone) / len(everyone)
    phantom = Skill(heads + spread * math.log(chance / (1 - chance)), 1e-6)
    teams = [
        [_MODEL.rating(mu=skill.mu, sigma=skill.sigma) for skill in team]
        for team in (liberals, [*fascists, phantom])
    ]
    rated = _MODEL.rate(teams, ranks=[1, 0] if fascists_won else [0, 1])
    new_liberals, new_fascists = ([Skill(r.mu, r.sigma) for r in team] for team in rated)
    return new_liberals, new_fascists[:-1]
