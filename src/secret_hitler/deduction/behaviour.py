"""How people are assumed to play. Set by reasoning and self-play, and fitted to no real game.

No chance here is 0 or 1, so that no act, however odd, rules out the truth.
"""

from typing import Literal, NamedTuple

from ..engine.rules import Rules
from ..engine.terms import FASCIST_POLICIES_TO_WIN, LIBERAL_POLICIES_TO_WIN

# A Fascist who deals with a known teammate is an ally. So is Hitler, where Hitler knows the team.
Actor = Literal["liberal", "fascist", "ally", "hitler"]

EARLY, LATE, DECISIVE = range(3)
ByStage = tuple[float, float, float]


def stage(rules: Rules, liberal_policies: int, fascist_policies: int) -> int:
    """Late from the third Liberal policy or Hitler's zone; decisive when one policy can win."""
    liberals_need = LIBERAL_POLICIES_TO_WIN - liberal_policies
    if liberals_need <= 1 or FASCIST_POLICIES_TO_WIN - fascist_policies <= 1:
        return DECISIVE
    return LATE if liberals_need == 2 or fascist_policies >= rules.hitler_zone else EARLY


# Legislation: the chance of each choice, by stage.

# A President with one Liberal tile discards it.
BURIES: dict[Actor, ByStage] = {
    "liberal": (0.03, 0.03, 0.015),
    "fascist": (0.55, 0.70, 0.92),
    "ally": (0.55, 0.70, 0.85),
    "hitler": (0.35, 0.60, 0.92),
}
# A President with two Liberal tiles passes only one.
OFFERS_CHOICE: dict[Actor, ByStage] = {
    "liberal": (0.45, 0.35, 0.12),
    "fascist": (0.55, 0.55, 0.65),
    "ally": (0.60, 0.75, 0.90),
    "hitler": (0.50, 0.50, 0.65),
}
# A Chancellor with a choice enacts the Fascist tile.
CHOOSES_FASCIST: dict[Actor, ByStage] = {
    "liberal": (0.012, 0.012, 0.005),
    "fascist": (0.33, 0.55, 0.96),
    "ally": (0.40, 0.65, 0.96),
    "hitler": (0.15, 0.35, 0.93),
}
# Asking for a veto or agreeing to it, by the Liberal tiles in the Chancellor's hand: 0, 1, 2.
LIBERAL_VETOES = (0.95, 0.03, 0.02)
FASCIST_VETOES = (0.05, 0.10, 0.70)


# Testimony: the chance of each lie.


class Lies(NamedTuple):
    frames: float  # passed two Fascist tiles, and claims to have held a Liberal one
    covers: float  # saw the Chancellor refuse a Liberal tile, and claims three Fascist ones
    hides_spare: float  # claims one Liberal tile too few, where the Chancellor cannot tell
    invents_spare: float  # claims one too many, which covers for a tile buried elsewhere
    accuses_liberal: float  # after an investigation
    clears_fascist: float
    misreports_peek: float


SLIP = 0.007  # any one story that the teller has no reason to tell
LIBERAL_DENIES_BURYING = 0.7  # in the rare case of having done it
LIES: dict[Actor, Lies] = {
    "liberal": Lies(SLIP, SLIP, 0.03, 0.015, 0.012, 0.012, 0.02),
    "fascist": Lies(0.30, 0.50, 0.35, 0.10, 0.45, 0.78, 0.35),
    "ally": Lies(0.10, 0.78, 0.35, 0.10, 0.45, 0.78, 0.35),
    "hitler": Lies(0.17, 0.50, 0.28, 0.08, 0.30, 0.62, 0.25),
}


# Picking a player. Anyone picks as a Liberal in that seat would, or wants to seem to; whoever
# knows the team then favours or spares it.


class Taste(NamedTuple):
    for_suspects: float  # log-odds of picking a sure Fascist over a sure Liberal
    for_fascist: float  # times as likely to be picked by a teammate
    for_hitler: float


OPENING_POLICIES = 2  # until then, nominations mostly follow the seating
OPENING_NOMINATION = Taste(-1.5, 1.05, 1.05)
NOMINATION = Taste(-3.5, 1.25, 1.35)
NOMINATION_IN_ZONE = Taste(-4.0, 1.3, 3.0)
INVESTIGATION = Taste(0.0, 0.85, 0.85)
SPECIAL_ELECTION = Taste(-4.0, 2.0, 1.4)
EXECUTION = Taste(3.0, 0.2, 0.01)
WHIM = 0.15  # the share of picks that ignore suspicion


# Ballots, in log-odds of Ja. They share the table's mood, which is unknown and summed over.

MOODS = (-3.5, -1.75, 0.0, 1.75, 3.5)
IN_GOVERNMENT = 2.0
PER_SUSPECT = -3.0  # for each Fascist that the voter, if Liberal, expects in the government
# What knowing the team adds.
FOR_LIBERALS: ByStage = (-0.2, -0.7, -1.5)
FOR_TEAMMATE: ByStage = (0.4, 0.9, 1.5)
FOR_HITLER_IN_ZONE = 2.2
# A Liberal who trusts the wrong player votes like a teammate round after round, so elections are
# far from independent, and each counts for only this much.
BALLOT_WEIGHT = 0.3


# Talk: what a bare "I suspect" adds to the log-odds that speaker and target are on opposite teams.
# "I trust" takes as much away.
OPINION = 0.25
