"""The process that runs dbt. `dbt_process` starts it and is the only one to talk to it.

It parses the project at once, while the loader is at work, then serves one JSON request a line.
"""

import gc
import json
import os
import queue
import sys
import threading
from pathlib import Path
from typing import Any, TextIO

from polarity_rules.project.layout import PROJECT, copy_without_package_hooks
from polarity_rules.project.parse_cache import cached_parse


def _listen(requests: queue.SimpleQueue[dict[str, Any]]) -> None:
    for line in sys.stdin:
        requests.put(json.loads(line))
    # The parent has ended, perhaps by a kill, so nobody wants the rest of the work.
    try:
        _stop_java()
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
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()

    # dbt's start-up makes millions of lasting objects, and the collector would walk them often.
    gc.disable()
    from dbt.adapters.duckdb.connections import DuckDBConnectionManager
    from dbt.cli.main import dbtRunner

    def reply(**message: object) -> None:
        print(json.dumps(message), file=replies, flush=True)

    def on_event(event: Any) -> None:
        if event.info.name == "LogStartLine":
            reply(node=event.data.node_info.node_name, done=event.data.index, of=event.data.total)

    project = copy_without_package_hooks(Path(scratch, "project"))
    flags = [
        *("--project-dir", str(project), "--profiles-dir", str(PROJECT), "--target", target),
        *("--target-path", scratch, "--log-path", scratch),
        *("--log-level", "none", "--log-level-file", "none"),
        "--no-write-json",
    ]
    with cached_parse(project, target, Path(scratch)):
        parsed: Any = dbtRunner().invoke(["parse", *flags])
    # A parse that was kept still points to the copy from which it was made.
    for node in parsed.result.nodes.values() if parsed.success else ():
        if node.resource_type == "seed":
            node.root_path = str(project)
    gc.freeze()
    gc.enable()
    while request := requests.get():
        os.chdir(request["folder"])
        os.environ.update(request["environment"])
        result = parsed
        if parsed.success:
            result = dbtRunner(parsed.result, [on_event]).invoke([*request["arguments"], *flags])
        # dbt would keep the draft open, and so locked, until this process ends.
        DuckDBConnectionManager.close_all_connections()  # type: ignore[no-untyped-call]
        os.chdir(scratch)
        for name in request["environment"]:
            del os.environ[name]
        reply(
            error=result.exception and str(result.exception),
            listed=result.result if isinstance(result.result, list) else [],
            nodes=[
                (run.node.resource_type, run.node.name, run.status, run.message)
                for run in getattr(result.result, "results", [])
            ],
        )


if __name__ == "__main__":
    # Whatever dbt or Java prints must not land among the replies.
    channel = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    _serve(sys.argv[1], sys.argv[2], channel)
