"""The bots under the variants."""

from secret_hitler import Rules
from secret_hitler.bots import run_arena


def test_hitler_finds_merlin_more_often_than_chance_and_less_often_than_not():
    rules = Rules.official(7).but(merlin=True, silent=True)
    result = run_arena(liberals="casual", fascists="casual", rules=rules, games=300, seed=1)
    found = result.endings["merlin_assassinated"]
    assert 1 / 4 < found / (found + result.liberal_wins) < 1 / 2
