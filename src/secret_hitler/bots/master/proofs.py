"""Actions whose result a seat's view proves, so that no forecast is needed."""

from collections.abc import Sequence

from ...engine.actions import Action, AnswerVeto, Discard, Enact, Execute
from ...engine.roles import is_liberal
from ...engine.terms import FASCIST_POLICIES_TO_WIN, LIBERAL_POLICIES_TO_WIN, Party
from ...engine.view import View
from ..testimony import seen


def proven(view: View, actions: Sequence[Action]) -> dict[Action, bool]:
    """Whether the viewer's team wins, for each action that settles it."""
    winners = {action: _winner(view, action) for action in actions}
    return {action: team == _team(view) for action, team in winners.items() if team}


def worth_weighing(view: View, actions: Sequence[Action]) -> Sequence[Action]:
    """The certain wins, or else all but the certain losses."""
    wins = proven(view, actions)
    open_to_win = [action for action in actions if wins.get(action, True)]
    return [action for action in open_to_win if action in wins] or open_to_win or actions


def _winner(view: View, action: Action) -> Party | None:
    match action:
        case Enact(policy):
            return _ended_by(view, [policy])
        case AnswerVeto(agree=False):
            return _ended_by(view, seen(view, view.round, "chancellor_hand") or ())
        case Discard(policy):
            passed = [*(view.hand or ())]
            passed.remove(policy)
            team = _ended_by(view, passed)
            # The President can refuse a veto, but may be saved by one.
            return team if team == _team(view) or not view.veto_unlocked else None
        case Execute(target) if view.known_roles[target] == "hitler":
            return "liberal"
        case _:
            return None


def _ended_by(view: View, hand: Sequence[Party]) -> Party | None:
    """The team that wins whichever of these tiles is enacted."""
    if {*hand} == {"liberal"} and view.liberal_policies == LIBERAL_POLICIES_TO_WIN - 1:
        return "liberal"
    if {*hand} == {"fascist"} and view.fascist_policies == FASCIST_POLICIES_TO_WIN - 1:
        return "fascist"
    return None


def _team(view: View) -> Party:
    return "liberal" if is_liberal(view.role) else "fascist"
