from itertools import count

import pytest

from polarity_rules.pipeline import batched, map_ahead


def test_a_batch_ends_when_it_is_full():
    assert list(batched(["ab", "c", "defg", "h"], len, 3)) == [["ab", "c"], ["defg"], ["h"]]
    assert list(batched([], len, 3)) == []


@pytest.mark.parametrize("size", [0, 1, 10])
def test_results_come_in_order(size):
    assert list(map_ahead(str, range(size))) == list(map(str, range(size)))


def test_only_a_few_items_are_taken_ahead():
    items = count()
    assert next(map_ahead(str, items, ahead=3)) == "0"
    assert next(items) <= 4


def test_a_fault_in_the_work_reaches_the_caller_in_its_turn():
    results = map_ahead(int, ["1", "x", "3"])
    assert next(results) == 1
    with pytest.raises(ValueError, match="'x'"):
        next(results)
