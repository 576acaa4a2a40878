"""Tables of five to ten, at which people meet new faces."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from secret_hitler.club.seating import split


@pytest.mark.parametrize("count", [2, 5, 10, 11, 14, 21, 31, 200])
def test_everybody_sits_once_at_as_few_tables_as_will_do(count):
    tables = split(range(count), [], Random(1))
    sizes = [*map(len, tables)]
    assert sorted(one for table in tables for one in table) == [*range(count)]
    assert len(tables) == -(-count // 10)
    assert min(count, 5) <= min(sizes) <= max(sizes) <= min(10, min(sizes) + 1)


def test_a_second_round_of_fourteen_repeats_as_few_meetings_as_it_can():
    first = split(range(14), [], random := Random(1))
    second = split(range(14), [(table, 1) for table in first], random)
    assert sorted(len({*a} & {*b}) for a in first for b in second) == [3, 3, 4, 4]


def test_in_four_rounds_of_twenty_five_more_pairs_meet_than_by_luck():
    def pairs_met(remembers):
        random, earlier = Random(1), []
        for _ in range(4):
            earlier += [(t, 1) for t in split(range(25), earlier if remembers else [], random)]
        return len(Counter(pair for table, _ in earlier for pair in combinations(sorted(table), 2)))

    assert pairs_met(True) > 1.05 * pairs_met(False)
