"""Find the dbt project, which is inside an installed wheel and at the root of a clone."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).resolve().parent.parent
PROJECT = _PACKAGE / "dbt" if (_PACKAGE / "dbt").is_dir() else _PACKAGE.parent.parent


@cache
def project_file() -> Any:
    """Give the contents of dbt_project.yml."""
    return yaml.safe_load((PROJECT / "dbt_project.yml").read_text("utf-8"))


def source_tables() -> list[dict[str, Any]]:
    """Give the entries of the tables that the loader writes, with their descriptions."""
    sources = yaml.safe_load((PROJECT / "models/staging/sources.yml").read_text("utf-8"))
    return [table for source in sources["sources"] for table in source["tables"]]


@cache
def sql_files(folder: str) -> dict[str, Path]:
    """Give the project's models or macros by name. A macro's file is named after it."""
    return {path.stem: path for path in (PROJECT / folder).rglob("*.sql")}


def models_in(*folders: str) -> set[str]:
    """Give the models of some folders."""
    return {name for name, path in sql_files("models").items() if path.parent.name in folders}


def public_models() -> list[str]:
    """Give the models that dbt_project.yml makes public."""
    folders = project_file()["models"]["polarity_rules"]

    def is_public(name: str, path: Path) -> bool:
        folder = folders.get(path.parent.name, {})
        return bool({**folder, **folder.get(name, {})}.get("+access") == "public")

    return sorted(name for name, path in sql_files("models").items() if is_public(name, path))
