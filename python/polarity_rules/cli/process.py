"""Set up the process that a command runs in."""

import atexit
import gc
import io
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP")
# A signal often comes twice, to the process and to its group. The second must not cut cleaning up.
_SECONDS_TO_CLEAN_UP = 3


@contextmanager
def prepared() -> Iterator[None]:
    """Start fast, print on any terminal, and stop cleanly on a signal."""
    # Tokenizing makes many small lasting objects, which the collector would walk again and again.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)  # Nor need it walk them as the process ends.
    # NumPy's idle threads would spin in every command, and save a build less than a second.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    with _stoppable():
        yield


@contextmanager
def _stoppable() -> Iterator[None]:
    """Unwind on a signal, so that every temporary file goes, and end as a shell expects."""
    status, ignored_until = 0, 0.0

    def stop(number: int, _frame: object) -> None:
        nonlocal status, ignored_until
        if time.monotonic() > ignored_until:
            status, ignored_until = 128 + number, time.monotonic() + _SECONDS_TO_CLEAN_UP
            sys.exit(status)

    with ExitStack() as handlers:
        for number in signal.Signals:
            # Under nohup, or in the background, some are meant to be ignored.
            if number.name in _STOP_SIGNALS and signal.getsignal(number) != signal.SIG_IGN:
                handlers.callback(signal.signal, number, signal.signal(number, stop))
        try:
            yield
        except BaseException:
            # DuckDB and Arrow turn the exit into errors of their own.
            if not status:
                raise
            print("Stopped.", file=sys.stderr)
            sys.exit(status)
