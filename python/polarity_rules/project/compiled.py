"""SQL that dbt compiled, for commands that cannot wait for dbt to start.

Relations go by their bare names, so the SQL runs on any tables, views, CTEs or registered Arrow
tables of those names. `make sql` refreshes it from the models that are tagged `precompiled`.
"""

from collections.abc import Container, Iterable
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).with_name("sql")
PUBLIC_MODELS = "public_models.txt"
HEADER = "-- Compiled by dbt: edit the model, then run `make sql`. Reads:"


@cache
def sql(model: str) -> str:
    """Give a model's query."""
    return (FOLDER / f"{model}.sql").read_text("utf-8")


def parents(model: str) -> list[str]:
    """Give the models, seeds and sources that a model reads."""
    return sql(model).partition("\n")[0].removeprefix(HEADER).split()


def plan(models: Iterable[str], given: Container[str] = ()) -> dict[str, str]:
    """Give the queries of models and of their precompiled ancestors short of `given`, in order."""
    steps: dict[str, str] = {}
    for model in models:
        wanted = (name for name in parents(model) if name not in given and name not in steps)
        steps |= plan((name for name in wanted if (FOLDER / f"{name}.sql").exists()), given)
        steps[model] = sql(model)
    return steps
