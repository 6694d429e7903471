"""Run model files on a DuckDB connection without dbt, which takes seconds to start.

This is how `score`, `explain` and `evaluate` use the very SQL that `dbt run` does. It knows `ref`,
`source`, `var`, `run_query` and the project's macros, and relations go by their bare names.
"""

from collections.abc import Callable, Container, Iterable, Mapping
from functools import cache, partial
from types import CodeType, SimpleNamespace
from typing import Any

import duckdb
import jinja2

from polarity_rules.project.layout import PROJECT, project_file, sql_files

_JINJA = jinja2.Environment(undefined=jinja2.StrictUndefined, extensions=["jinja2.ext.do"])


@cache
def _compiled(folder: str, name: str) -> CodeType:
    return _JINJA.compile(sql_files(folder)[name].read_text("utf-8"))


class Renderer:
    """Turns models into SQL for one connection."""

    def __init__(
        self, connection: duckdb.DuckDBPyConnection, variables: Mapping[str, object] | None = None
    ) -> None:
        self._connection = connection
        self._refs: list[str] = []
        self._context: dict[str, Any] = {
            **_JINJA.globals,
            **{name: partial(self._call, name, name) for name in sql_files("macros")},
            "adapter": SimpleNamespace(dispatch=self._dispatch),
            "config": lambda **_: "",
            "execute": True,
            "ref": self._ref,
            "run_query": lambda query: connection.execute(query).fetchall(),
            "source": lambda _, table: table,
            "var": {**project_file()["vars"], **(variables or {})}.get,
        }

    def plan(self, models: Iterable[str], given: Container[str] = ()) -> dict[str, str]:
        """Give the SQL of models and of all that they need beyond `given`, parents first."""
        steps: dict[str, str] = {}

        def visit(name: str) -> None:
            if name in steps or name in given:
                return
            refs: list[str] = []
            self._refs = refs
            sql = self._sql(name)
            for parent in refs:
                visit(parent)
            steps[name] = sql

        for model in models:
            visit(model)
        return steps

    def build(self, models: Iterable[str], given: Container[str] = ()) -> None:
        """Make tables of models and of all that they need, in the connection's default schema."""
        for name, sql in self.plan(models, given).items():
            self._connection.execute(f"create or replace table {name} as {sql}")

    def _sql(self, name: str) -> str:
        if name in sql_files("models"):
            return self._template("models", name).render()
        return self._call("load_seeds", "read_seed", PROJECT / "seeds" / f"{name}.csv", name)

    def _ref(self, _package: str, name: str) -> str:
        self._refs.append(name)
        return name

    def _template(self, folder: str, name: str) -> jinja2.Template:
        return jinja2.Template.from_code(_JINJA, _compiled(folder, name), self._context)

    def _call(self, file: str, macro: str, *arguments: object, **options: object) -> str:
        return str(getattr(self._template("macros", file).module, macro)(*arguments, **options))

    def _dispatch(self, name: str, _package: str) -> Callable[..., str]:
        return partial(self._call, name, f"default__{name}")
