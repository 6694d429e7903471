"""Find the dbt project, which is inside an installed wheel and at the root of a clone."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from polarity_rules.project.compiled import FOLDER, PUBLIC_MODELS

_PACKAGE = Path(__file__).resolve().parent.parent
PROJECT = _PACKAGE / "dbt" if (_PACKAGE / "dbt").is_dir() else _PACKAGE.parent.parent


@cache
def source_tables() -> list[dict[str, Any]]:
    """Give the entries of the tables that the loader writes, with their descriptions."""
    files = sorted((PROJECT / "models").glob("*/sources.yml"))
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    sources = (yaml.load(path.read_bytes(), loader)["sources"] for path in files)
    return [table for listed in sources for source in listed for table in source["tables"]]


def seed_names() -> set[str]:
    """Give the project's seeds."""
    return {path.stem for path in (PROJECT / "seeds").glob("*.csv")}


@cache
def sql_files(folder: str) -> dict[str, Path]:
    """Give the project's models or macros by name. A macro's file is named after it."""
    return {path.stem: path for path in (PROJECT / folder).rglob("*.sql")}


def public_models() -> list[str]:
    """Give the models that are public, as dbt last listed them for `make sql`."""
    return (FOLDER / PUBLIC_MODELS).read_text("utf-8").split()
