import subprocess
import sys

import jax
import numpy as np
import pytest
from typer.testing import CliRunner

from secret_hitler import Rules
from secret_hitler.bots.master.features import common_features, with_own_filter
from secret_hitler.bots.master.league import League, shipped_league
from secret_hitler.bots.master.network import Forecast, load, shipped
from secret_hitler.cli.main import app
from secret_hitler.deduction.steps import beliefs_after
from secret_hitler.lab.training import run
from secret_hitler.lab.training.population import mixed_tables
from secret_hitler.lab.training.rollout import Rollout
from secret_hitler.sim.layout import ELECTION
from tests import kit

SMALL = ["--iterations", "2", "--games", "64", "--players", "5", "--watched", "4", "--workers", "1"]


@pytest.fixture(scope="module", autouse=True)
def quick_to_compile():
    """These runs are so short that compiling is most of their time."""
    jax.config.update("jax_disable_most_optimizations", True)
    yield
    jax.config.update("jax_disable_most_optimizations", False)


def train(folder, *options):
    return CliRunner().invoke(app, ["train", str(folder), *options])


def test_a_stopped_run_resumes_to_the_weights_of_an_unbroken_one(tmp_path, monkeypatch):
    whole = train(tmp_path / "whole", *SMALL)
    assert whole.exit_code == 0, whole.output
    assert "2/2: wins" in whole.output

    def save_then_stop(state, path, save=run.save):
        save(state, path)
        if state.done:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(run, "save", save_then_stop)
        assert train(tmp_path / "broken", *SMALL).exit_code != 0
    assert "1 of 2 iterations are done" in train(tmp_path / "broken", *SMALL).output
    first, second = (load(tmp_path / name / "weights.npz") for name in ("whole", "broken"))
    for ours, theirs, shipping in zip(first, second, shipped(), strict=True):
        assert {n: w.shape for n, w in ours.items()} == {n: w.shape for n, w in shipping.items()}
        assert all(np.array_equal(ours[name], theirs[name]) for name in ours)
        assert ours["stake"].any()

    other = train(tmp_path / "whole", *SMALL, "--seed", "1")
    assert (other.exit_code, "other options" in other.output) == (1, True)
    start = ["--against-master", "--start-from", str(tmp_path / "whole")]
    assert "2/2: wins" in train(tmp_path / "opponent", *SMALL, *start).output


def test_training_learns_what_a_choice_gains():
    *_, (state, _, _) = run.train(run.Plan(6, 384, (5,), 0, 0), run.first_state(0))
    game = kit.position(5, roles="LLLFH", fascist_policies=3)
    kit.nominate(game, 4)
    public = beliefs_after(game.rules, game.view(None).rounds, League(state.networks)).public
    seen = with_own_filter(common_features(public, ELECTION), public)
    deals = public.filters[0].deals
    stake = Forecast(state.learner.weights, seen, deals.dealt).stake()[0, 0]
    hitler, liberals = deals.hitler[:, 4] > 0, deals.liberal[:, [0, 4]].all(axis=1)
    assert stake[hitler].max() < min(0, stake[liberals].min())


def test_every_surprise_averages_out():
    random = np.random.default_rng(0)
    kinds = mixed_tables(300, 5, random)
    steps = Rollout(Rules.official(5), shipped_league(), kinds, random).play()
    for surprises in (steps.picks, steps.ballots, steps.elected, steps.hidden):
        spread = np.sqrt((surprises**2).sum(axis=0))
        assert spread.any()
        assert (abs(surprises.sum(axis=0)) < 4 * spread + 3).all()


@pytest.mark.parametrize("content", [b"", b"not an archive", b"PK\x03\x04 cut short"])
def test_a_damaged_checkpoint_is_explained_and_kept(tmp_path, content):
    (tmp_path / "checkpoint.npz").write_bytes(content)
    result = train(tmp_path / "new", *SMALL, "--start-from", str(tmp_path))
    assert (result.exit_code, "Cannot use" in result.output) == (1, True)
    assert (tmp_path / "checkpoint.npz").read_bytes() == content


def test_the_missing_extra_is_named():
    code = "import sys; sys.modules['jax'] = None; from secret_hitler.cli.main import app; app()"
    command = [sys.executable, "-c", code, "train", "nowhere"]
    assert "`train` extra" in subprocess.run(command, capture_output=True, text=True).stderr


def test_weights_without_a_checkpoint_are_not_overwritten(tmp_path):
    (tmp_path / "weights.npz").write_bytes(b"mine")
    assert "Give another folder" in train(tmp_path, *SMALL).output
    assert (tmp_path / "weights.npz").read_bytes() == b"mine"
