import pytest

from tests.release_1.exports import recorded
from tests.release_1.games import KINDS, RULES


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("kind", KINDS)
def test_seeded_games_go_as_they_did(kind, rules):
    assert KINDS[kind](RULES[rules]) == recorded("games.json")[kind][rules]
