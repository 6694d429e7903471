"""The process that runs dbt. `dbt_process` starts it and is the only one to talk to it.

It parses the project at once, while the loader is at work, then serves one JSON request a line.
"""

import gc
import json
import logging
import os
import queue
import shutil
import sys
import threading
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any, TextIO

from polarity_rules.progress import STEPS
from polarity_rules.project.layout import PROJECT, profile
from polarity_rules.project.parse_cache import cached_parse


def _listen(requests: queue.SimpleQueue[dict[str, Any]], scratch: str) -> None:
    for line in sys.stdin:
        requests.put(json.loads(line))
    # The parent has ended, perhaps by a kill, so nobody wants the rest of the work.
    try:
        _stop_java()
        shutil.rmtree(scratch)
    finally:
        os._exit(0)


def _stop_java() -> None:
    """End Spark's JVM, if there is one, so that it writes nothing after its folder is cleared."""
    context = getattr(sys.modules.get("pyspark"), "SparkContext", None)
    if java := getattr(getattr(context, "_gateway", None), "proc", None):
        java.stdin.close()
        java.wait()


def _serve(target: str, scratch: str, replies: TextIO) -> None:
    requests: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, scratch), daemon=True).start()

    # dbt's start-up makes millions of lasting objects, and the collector would walk them often.
    gc.disable()
    from dbt.cli.main import dbtRunner

    def reply(**message: object) -> None:
        print(json.dumps(message), file=replies, flush=True)

    def on_event(event: Any) -> None:
        if event.info.name == "LogStartLine":
            data = event.data
            reply(step=f"Running {data.node_info.node_name} ({data.index} of {data.total})")

    flags = [
        *("--project-dir", str(PROJECT), "--profiles-dir", str(PROJECT), "--target", target),
        *("--target-path", scratch, "--log-path", scratch),
        *("--log-level", "none", "--log-level-file", "none"),
        "--no-write-json",
    ]

    def parse(file: str, variables: str) -> Any:
        os.environ["POLARITY_DB"] = file
        with cached_parse(PROJECT, (target, file, variables), Path(scratch)):
            return dbtRunner().invoke(["parse", "--vars", variables, *flags])

    class Forward(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            reply(step=record.getMessage())

    STEPS.addHandler(Forward())
    # A command leaves what it compiled in the manifest, so each parse serves only one.
    ready = {("polarity.duckdb", "{}"): parse("polarity.duckdb", "{}")}
    gc.freeze()
    gc.set_threshold(200_000)
    gc.enable()
    while request := requests.get():
        settings = request["file"], request["variables"]
        result = ready.pop(settings, None) or parse(*settings)
        # dbt parses afresh for each new path, so the path that it sees has no folder.
        os.chdir(request["folder"])
        os.environ.update(request["environment"], POLARITY_DB=request["file"])
        if result.success:
            arguments = [*request["arguments"], "--vars", request["variables"], *flags]
            with _held_open(request["file"]) if target == "duckdb" else nullcontext():
                result = dbtRunner(result.result, [on_event]).invoke(arguments)
        os.chdir(scratch)
        for name in request["environment"]:
            del os.environ[name]
        reply(
            error=result.exception and str(result.exception),
            listed=result.result if isinstance(result.result, list) else [],
            nodes=[_outcome(run) for run in getattr(result.result, "results", [])],
        )


def _held_open(file: str) -> AbstractContextManager[object]:
    """Keep a database open for one command. dbt would close it after each model, as it is told."""
    import duckdb

    return duckdb.connect(file, config=profile("duckdb")["config_options"])


def _outcome(run: Any) -> dict[str, object]:
    # A macro's run has no node.
    if not (node := getattr(run, "node", None)):
        return {"status": run.status, "message": run.message}
    columns = getattr(node, "columns", {}).values()
    return {
        "kind": node.resource_type,
        "name": node.name,
        "status": run.status,
        "message": run.message,
        "code": getattr(node, "compiled_code", None),
        "is_sql_model": node.resource_type == "model" and node.language == "sql",
        "is_view": node.config.get("materialized") == "view",
        "is_public": getattr(node, "access", None) == "public",
        "description": node.description,
        "columns": [{"name": c.name, "description": c.description} for c in columns],
    }


if __name__ == "__main__":
    # Whatever dbt or Java prints must not land among the replies.
    channel = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    _serve(sys.argv[1], sys.argv[2], channel)
