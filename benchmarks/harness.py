"""What the benchmarks share: their options, running whole processes, and printing tables."""

import argparse
import os
import platform
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil
import pyarrow.parquet as pq

POLARITY = [Path(sys.executable).with_name("polarity")]


class Run(NamedTuple):
    """One whole process. `megabytes` is the peak of its resident memory plus its children's."""

    seconds: float
    megabytes: float
    output: str
    cpu_seconds: float


def peer(name: str) -> list[object]:
    """Give the command that starts one of the peers."""
    return [sys.executable, Path(__file__).with_name("peers") / f"{name}.py"]


def run(*command: object) -> Run:
    """Run a command to its end, watching its memory."""
    start, cpu_start, peak = time.perf_counter(), _cpu_of_children(), 0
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
        sys.exit(f"{command} failed:\n{errors or output}")
    return Run(time.perf_counter() - start, peak / 1e6, output, _cpu_of_children() - cpu_start)


def _cpu_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def medians(
    runs: int, *commands: Sequence[object], before: Callable[[], object] = lambda: None
) -> list[Run]:
    """Run the commands in turn, so that a slow spell of the machine falls on all alike."""
    results: list[list[Run]] = [[] for _ in commands]
    for _ in range(runs):
        before()
        for found, command in zip(results, commands, strict=True):
            found.append(run(*command))
    return [
        Run(
            statistics.median(each.seconds for each in found),
            max(each.megabytes for each in found),
            found[-1].output,
            statistics.median(each.cpu_seconds for each in found),
        )
        for found in results
    ]


def parse_arguments(
    description: str, names: Collection[str], runs: int, corpora: Sequence[str] = ()
) -> argparse.Namespace:
    """Read the options that every timing script has."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, metavar="DATA", help="The folder of the corpora.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"Only: {', '.join(names)}.")
    parser.add_argument("--runs", type=int, default=runs, help="How many to take the median of.")
    parser.add_argument("--sample", type=int, metavar="N", help="Use N reviews of each corpus.")
    if corpora:
        parser.add_argument("--corpus", action="append", help=f"In place of {', '.join(corpora)}.")
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.names) - set(names):
        parser.error(f"{', '.join(sorted(unknown))} is not one of: {', '.join(names)}")
    arguments.names = [name for name in names if name in (arguments.names or names)]
    return arguments


def corpus(arguments: argparse.Namespace, name: str, folder: Path) -> Path:
    """Give a corpus's file, or one in the folder that holds the sample that was asked for."""
    file = arguments.data.absolute() / "reviews" / f"{name}.parquet"
    if not arguments.sample:
        return file
    reviews = pq.read_table(file)
    pq.write_table(reviews[:: max(len(reviews) // arguments.sample, 1)], folder / file.name)
    return folder / file.name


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
