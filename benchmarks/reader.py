"""A fitted reader: a logistic regression that names each seat's party from the public record."""

from typing import get_args

import numpy as np

from secret_hitler import Power, Round, View
from secret_hitler.bots.facts import rival_of
from secret_hitler.deduction.beliefs import public_beliefs, rounds_survived
from secret_hitler.deduction.worlds import Floats


def public_record(view: View) -> list[list[float]]:
    """Some numbers for each seat. They leave out the round that ended the game."""
    rounds, records = rounds_survived(view), []
    for seat, chance in enumerate(np.clip(public_beliefs(view).fascist, 0.01, 0.99)):
        record = [np.log(chance / (1 - chance)), len(rounds)]
        record += [
            sum(row.target == seat and row.power == p for row in rounds) for p in get_args(Power)
        ]
        led = [row for row in rounds if row.president == seat]
        served = [row for row in rounds if row.chancellor == seat]
        for rows in (led, served):
            record += [len(rows), sum(rival_of(row, seat) is not None for row in rows)]
            record += [sum(row.policy == party for row in rows) for party in ("liberal", "fascist")]
            record += [sum(row.power == power for row in rows) for power in get_args(Power)]
        record += [sum(rival_of(row, seat) is not None for row in rounds)]
        record += [sum(row.president_claim == ("fascist",) * 3 for row in led)]
        for policy in ("liberal", "fascist", None):
            for span in (rounds, rounds[-3:]):
                record += [sum(_dissent(row, seat) for row in span if row.policy == policy)]
        records.append(record)
    return records


def _dissent(row: Round, seat: int) -> float:
    """How much more Ja than the table this seat's ballot was."""
    cast = [ballot for ballot in row.ballots or () if ballot is not None]
    own = row.ballots[seat] if row.ballots else None
    return 0 if own is None else own - sum(cast) / len(cast)


def squared_errors(features: Floats, truth: Floats, players: int, folds: int = 5) -> Floats:
    """Each seat's squared error, from a fit on other games."""
    spread = features.std(axis=0)
    varied = (features - features.mean(axis=0))[:, spread > 0] / spread[spread > 0]
    inputs = np.hstack([varied, np.ones((len(truth), 1))])
    fold, errors = np.arange(len(truth)) // players % folds, np.zeros(len(truth))
    for held in range(folds):
        x, y, weights = inputs[fold != held], truth[fold != held], np.zeros(inputs.shape[1])
        for _ in range(12):  # Newton's method, with a ridge
            p = 1 / (1 + np.exp(-x @ weights))
            curve = (x.T * (p * (1 - p))) @ x + 10 * np.eye(len(weights))
            weights += np.linalg.solve(curve, x.T @ (y - p) - 10 * weights)
        errors[fold == held] = (
            1 / (1 + np.exp(-inputs[fold == held] @ weights)) - truth[fold == held]
        ) ** 2
    return errors
