"""Cut a stream into batches, and keep several cores busy with the steps that they go through."""

import os
import threading
import weakref
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


def batched(items: Iterable[Item], size: Callable[[Item], int], full: int) -> Iterator[list[Item]]:
    """Gather items into lists, each of which ends once its items' sizes add up to `full`."""
    batch: list[Item] = []
    total = 0
    for item in items:
        batch.append(item)
        total += size(item)
        if total >= full:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


def map_ahead(
    work: Callable[[Item], Result], items: Iterable[Item], ahead: int = 2, threads: int = 1
) -> Iterator[Result]:
    """Like `map`, but work in another thread while the caller uses the last result.

    With one thread, items are worked on one at a time and in order, so `work` may keep state.
    """
    pending: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for item in items:
            pending.append(pool.submit(work, item))
            # Holding back a finished result would keep the next step idle at the start.
            while len(pending) > ahead or (pending and pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


_LOCKS: "weakref.WeakSet[threading.Lock]" = weakref.WeakSet()
_LISTING = threading.Lock()
_HELD = ExitStack()


def fork_safe_lock() -> threading.Lock:
    """Give a lock for which a fork waits, so that no child starts with its work half done."""
    with _LISTING:
        _LOCKS.add(lock := threading.Lock())
    return lock


def _hold_locks() -> None:
    _LISTING.acquire()
    _HELD.callback(_LISTING.release)
    for lock in _LOCKS:
        _HELD.enter_context(lock)


def _release_locks() -> None:
    _HELD.pop_all().close()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_hold_locks, after_in_parent=_release_locks, after_in_child=_release_locks
    )
