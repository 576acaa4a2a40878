"""The seat reader: a logistic regression that names one seat's party from the public record."""

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, KFold, PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from benchmarks.record import BALLOT, OFFICES, Floats, record_of
from secret_hitler import View
from secret_hitler.deduction import suspicion

_FOLDS = 5
_PENALTIES = {"logisticregression__C": [0.0003, 0.003, 0.03]}


def public_record(view: View) -> list[list[float]]:
    """For each seat, its ballots and offices, weighed by each thing known of their rounds."""
    features, governments, not_hitler = record_of(view)
    fascist = np.clip(suspicion(view).fascist, 0.01, 0.99)
    own = np.concatenate([features[..., BALLOT][..., 1:], features[..., OFFICES]], axis=-1)
    suspects = np.broadcast_to(fascist[governments][:, None], (*features.shape[:2], 2))
    weighed = np.einsum("rsa,rsb->sab", own, np.concatenate([features, suspects], axis=-1))
    columns = [np.log(fascist / (1 - fascist)), not_hitler, weighed.reshape(len(fascist), -1)]
    seats: list[list[float]] = np.column_stack(columns).tolist()
    return seats


def squared_errors(features: Floats, truth: Floats, players: int) -> Floats:
    """Each seat's squared error, from a fit on other games."""
    regression = make_pipeline(StandardScaler(), LogisticRegression(max_iter=1000))
    reader = GridSearchCV(regression, _PENALTIES, scoring="neg_brier_score", cv=KFold(3))
    by_game = PredefinedSplit(np.arange(len(truth)) // players % _FOLDS)
    chances = cross_val_predict(reader, features, truth, cv=by_game, method="predict_proba")
    errors: Floats = (chances[:, 1] - truth) ** 2
    return errors
