"""Run dbt in a process of its own, so that it starts up while the loader works."""

import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

from polarity_rules.errors import PolarityError
from polarity_rules.progress import Progress, silent

_SECONDS_TO_STOP = 30


class Ran(NamedTuple):
    """What a build ran."""

    counts: Counter[str]
    """How many models, seeds and tests."""
    models: dict[str, dict[str, Any]]
    """Each model's is_view, is_public, description and columns."""


class Dbt:
    """A dbt that has parsed the project, and can build any number of drafts."""

    def __init__(self, target: str = "duckdb", environment: Mapping[str, str] = {}) -> None:
        self._resources = ExitStack()
        self._log = self._resources.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        # Settings meant for the user's own dbt projects, or their database, must not steer this.
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("DBT_") and name != "POLARITY_DB"
        }
        scratch = self._resources.enter_context(tempfile.TemporaryDirectory(prefix="polarity-"))
        self.scratch = Path(scratch)
        """A folder that is removed when this ends, even by a kill."""
        self._empty = Path(scratch, "polarity.duckdb")
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.dbt_worker", target, scratch],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            cwd=scratch,
            env={**inherited, "POLARITY_KEEP_OPEN": "false", **environment},
            text=True,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        # The worker ends as soon as its input does, even in a model, and takes Spark with it.
        with suppress(subprocess.TimeoutExpired):
            self._process.communicate(timeout=_SECONDS_TO_STOP)
        self._process.kill()
        self._process.wait()
        self._resources.close()

    def build(
        self,
        database: Path,
        select: Sequence[str] = (),
        variables: Mapping[str, object] = {},
        environment: Mapping[str, str] = {},
        progress: Progress = silent,
        *,
        exclude: Sequence[str] = (),
        tests: bool = True,
        threads: int | None = None,
    ) -> Ran:
        """Run seeds, models and data tests on a DuckDB file that nothing else has open.

        The loader's models are left out, since the caller has written the sources.
        Each new file name or set of variables costs a parse. That of polarity.duckdb is ready.
        """
        progress("Starting dbt")
        command = ["build", *([] if tests else ["--exclude-resource-type", "test"])]
        command += [f"--exclude={selector}" for selector in (*exclude, "tag:loader")]
        command += [f"--threads={threads}"] if threads else []
        nodes = self._invoke(command, select, database, variables, environment, progress)["nodes"]
        for node in nodes:
            if node["status"] in ("error", "fail"):
                cause = _cause(node["name"], _line(node["message"]), select)
                raise PolarityError(
                    f"The {node['kind']} {node['name']} failed, and nothing was changed: {cause}"
                )
        ran = Counter(node["kind"] for node in nodes)
        if not ran["model"] + ran["seed"] + ran["test"]:
            raise _no_match(select)
        return Ran(ran, {node["name"]: node for node in nodes if node["kind"] == "model"})

    def compile(self) -> dict[str, str]:
        """Give each model's SQL as for an empty database, without that of its ephemeral parents."""
        command = ["compile", "--no-inject-ephemeral-ctes", "--exclude=polarity_rules.package"]
        nodes = self._invoke(command, ["resource_type:model"], self._empty)["nodes"]
        return {node["name"]: node["code"] for node in nodes if node["is_sql_model"]}

    def operate(self, macro: str, **arguments: str) -> None:
        """Run a macro."""
        command = ["run-operation", macro, "--args", json.dumps(arguments)]
        for node in self._invoke(command, [], self._empty)["nodes"]:
            if node["status"] == "error":
                raise PolarityError(f"{macro} failed: {_line(node['message'])}")

    def names(self, select: Sequence[str]) -> list[str]:
        """Give the names of what a selection holds, which must be something."""
        command = ["list", "--exclude-resource-type", "source", "--output", "name"]
        command += ["--indirect-selection", "empty"]
        names: list[str] = self._invoke(command, select, self._empty)["listed"]
        if not names:
            raise _no_match(select)
        return names

    def _invoke(
        self,
        command: Sequence[str],
        select: Sequence[str],
        database: Path,
        variables: Mapping[str, object] = {},
        environment: Mapping[str, str] = {},
        progress: Progress = silent,
    ) -> dict[str, Any]:
        arguments = [*command, *(f"--select={selector}" for selector in select)]
        if command[0] in ("build", "list"):
            arguments += ["--exclude-resource-type", "unit_test"]
        request = {
            "folder": str(database.absolute().parent),
            "file": database.name,
            "arguments": arguments,
            "variables": json.dumps(variables, sort_keys=True),
            "environment": environment,
        }
        reply = self._ask(request, progress)
        if reply["error"]:
            cause = _cause("", _line(reply["error"]), ())
            raise PolarityError(f"dbt stopped, and nothing was changed: {cause}")
        return reply

    def _ask(self, request: Mapping[str, object], progress: Progress) -> dict[str, Any]:
        assert self._process.stdin and self._process.stdout
        with suppress(BrokenPipeError):
            print(json.dumps(request), file=self._process.stdin, flush=True)
        for line in self._process.stdout:
            message: dict[str, Any] = json.loads(line)
            if "step" not in message:
                return message
            progress(message["step"])
        self._log.seek(0)
        last_words = self._log.read().decode(errors="replace").strip().rpartition("\n")[2]
        raise PolarityError(
            f"dbt ended with status {self._process.wait()}, and nothing was changed. {last_words}"
        )


def _no_match(select: Sequence[str]) -> PolarityError:
    return PolarityError(f"--select {' '.join(select)} matches no model.")


def _cause(name: str, message: str, select: Sequence[str]) -> str:
    if "Out of Memory" in message:
        return "it ran out of memory. Give a larger --memory-limit."
    if select and "Catalog Error: Table" in message:
        return f"what it is made from is not built yet. Give --select +{name}."
    return message


def _line(message: str | None) -> str:
    return " ".join((message or "").split())[:400]
