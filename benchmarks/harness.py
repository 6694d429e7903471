"""What the benchmarks share: running whole processes, and printing tables."""

import os
import platform
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

POLARITY = [Path(sys.executable).with_name("polarity")]


class Run(NamedTuple):
    """One whole process. `megabytes` is the peak of its resident memory plus its children's."""

    seconds: float
    megabytes: float
    output: str


def peer(name: str) -> list[object]:
    """Give the command that starts one of the peers."""
    return [sys.executable, Path(__file__).with_name("peers") / f"{name}.py"]


def run(*command: object) -> Run:
    """Run a command to its end, watching its memory."""
    start, peak = time.perf_counter(), 0
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    process = psutil.Popen(list(map(str, command)), **pipes)
    while True:
        try:
            output, errors = process.communicate(timeout=0.1)
            break
        except subprocess.TimeoutExpired:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
    if process.returncode:
        sys.exit(f"{command} failed:\n{errors}")
    return Run(time.perf_counter() - start, peak / 1e6, output)


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print Markdown, a row at a time."""
    print(f"\n{title}\n\n| {' | '.join(header)} |\n{'|---' * len(header)}|", flush=True)
    for row in rows:
        cells = (f"{cell:,.1f}" if isinstance(cell, float) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)


def machine() -> str:
    """Describe the hardware."""
    memory = psutil.virtual_memory().total / 2**30
    return f"{os.cpu_count()} cores, {memory:.0f} GB, {platform.machine()}, {platform.system()}"
