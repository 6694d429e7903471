from itertools import count
from threading import Event

import pytest

from polarity_rules.pipeline import batched, map_ahead


def test_a_batch_ends_when_it_is_full():
    assert list(batched(["ab", "c", "defg", "h"], len, 3)) == [["ab", "c"], ["defg"], ["h"]]
    assert list(batched([], len, 3)) == []


@pytest.mark.parametrize("size", [0, 1, 10])
def test_results_come_in_order(size):
    assert list(map_ahead(str, range(size))) == list(map(str, range(size)))


def test_two_threads_work_at_once_and_keep_the_order():
    second_is_done = Event()

    def work(item):
        return second_is_done.set() if item else second_is_done.wait(60)

    assert list(map_ahead(work, range(2), threads=2)) == [True, None]


def test_only_a_few_items_are_taken_ahead():
    items = count()
    assert next(map_ahead(str, items, ahead=3)) == "0"
    assert next(items) <= 4


def test_a_fault_in_the_work_reaches_the_caller_in_its_turn():
    results = map_ahead(int, ["1", "x", "3"])
    assert next(results) == 1
    with pytest.raises(ValueError, match="'x'"):
        next(results)
