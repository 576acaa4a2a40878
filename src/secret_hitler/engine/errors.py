"""What the engine raises. Raising never changes a game."""

from typing import Literal

Rule = Literal[
    "game_over",
    "dead",
    "wrong_phase",
    "not_your_turn",
    "target_self",
    "target_dead",
    "term_limited",
    "already_investigated",
    "tile_not_held",
    "veto_locked",
    "veto_refused",
    "same_ballot",
    "government_silent",
    "claim_not_open",
    "target_teammate",
    "silent_game",
]

RULEBOOK: dict[Rule, str] = {
    "game_over": "The game is over.",
    "dead": "An executed player can no longer speak, vote or hold office.",
    "wrong_phase": "That action does not belong to this phase of the round.",
    "not_your_turn": "That decision belongs to another seat.",
    "target_self": "A President never picks their own seat.",
    "target_dead": "Only a living player can be picked.",
    "term_limited": "A term-limited player cannot be nominated.",
    "already_investigated": "Nobody is investigated twice.",
    "tile_not_held": "Only a tile in the hand can be discarded or enacted.",
    "veto_locked": "The veto is not unlocked yet.",
    "veto_refused": "After a refused veto the Chancellor must enact a policy.",
    "same_ballot": "That ballot is already cast.",
    "government_silent": "The government is silent while it legislates.",
    "claim_not_open": "A seat claims what it saw once, after the result is public.",
    "target_teammate": "Under these rules, that player of your own team cannot be picked.",
    "silent_game": "In a silent game there are claims, but no talk.",
}

RulesProblem = Literal[
    "player_count",
    "fascist_count",
    "track_length",
    "deck_too_small",
    "deck_too_large",
    "starting_track",
    "threshold",
    "too_many_executions",
    "needs_merlin",
    "too_few_fascists",
    "chaos_level",
]


class IllegalAction(ValueError):
    """A well-formed action that the rules forbid now. `rule` names the one that it breaks."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.rule = rule

    def __str__(self) -> str:
        return RULEBOOK[self.rule]


class MalformedAction(ValueError):
    """Something that is never an action in this game, such as one naming a missing seat."""


class InvalidRules(ValueError):
    """Rules under which a game could not be dealt or finished. `problem` names the cause."""

    def __init__(self, problem: RulesProblem, message: str) -> None:
        super().__init__(problem, message)
        self.problem = problem

    def __str__(self) -> str:
        return str(self.args[1])
