"""The models' SQL as dbt compiles it, for commands that cannot wait for dbt to start.

Relations go by their bare names, so the SQL runs on any tables, views, CTEs or registered Arrow
tables of those names. dbt compiles the project when it is first needed, and again after an edit.
A wheel from `make wheel` carries the result, which running this module writes.
"""

import json
import re
from collections.abc import Container, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from polarity_rules.project import cache as cached
from polarity_rules.project.layout import project_digest

SHIPPED = Path(__file__).with_name("compiled.json")
# A table or view by its three names, or an ephemeral model.
_RELATION = re.compile(r'"polarity"\."\w+"\."(\w+)"|__dbt__cte__(\w+)')


@cache
def sql(model: str) -> str:
    """Give a model's query."""
    return _RELATION.sub(r"\1\2", _models()[model]).strip() + "\n"


@cache
def parents(model: str) -> list[str]:
    """Give the models, seeds and sources that a model reads."""
    return sorted({table or cte for table, cte in _RELATION.findall(_models()[model])})


def plan(models: Iterable[str], given: Container[str] = ()) -> dict[str, str]:
    """Give the queries of models and of their ancestors short of `given`, parents first."""
    steps: dict[str, str] = {}

    def add(model: str) -> None:
        for parent in parents(model):
            if parent in _models() and parent not in given and parent not in steps:
                add(parent)
        steps[model] = sql(model)

    for model in models:
        add(model)
    return steps


@cache
def _models() -> dict[str, str]:
    digest = project_digest()
    for read in (SHIPPED.read_bytes, lambda: cached.read(f"{digest}.json")):
        with suppress(OSError, ValueError, KeyError):
            return dict(json.loads(read())[digest])
    from polarity_rules.project.dbt_process import Dbt

    with Dbt() as dbt:
        models = dbt.compile()
    cached.write(f"{digest}.json", json.dumps({digest: models}).encode())
    return models


if __name__ == "__main__":
    SHIPPED.write_text(json.dumps({project_digest(): _models()}), "utf-8")
