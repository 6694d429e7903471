"""Find the dbt project, which is inside an installed wheel and at the root of a clone."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).resolve().parent.parent
PROJECT = _PACKAGE / "dbt" if (_PACKAGE / "dbt").is_dir() else _PACKAGE.parent.parent

_DOC_BLOCK = re.compile(r"{%-? *docs (\w+) *-?%}(.*?){%-? *enddocs *-?%}", re.DOTALL)
_DOC = re.compile(r"""{{ *doc\((?:[^(),]*, *)?['"](\w+)['"]\) *}}""")


@cache
def project_file() -> Any:
    """Give the contents of dbt_project.yml."""
    return yaml.safe_load((PROJECT / "dbt_project.yml").read_text("utf-8"))


def source_tables() -> list[dict[str, Any]]:
    """Give the entries of the tables that the loader writes, with their descriptions."""
    return [table for source in _entries("sources") for table in source["tables"]]


def model_entries() -> dict[str, dict[str, Any]]:
    """Give the models' entries by name, with their descriptions as dbt would store them."""
    blocks = {
        name: text.strip()
        for path in (PROJECT / "models").rglob("*.md")
        for name, text in _DOC_BLOCK.findall(path.read_text("utf-8"))
    }
    models = _entries("models")
    for model in models:
        for entry in (model, *model.get("columns", ())):
            entry["description"] = _DOC.sub(
                lambda doc: blocks[doc[1]], entry.get("description", "")
            )
    return {model["name"]: model for model in models}


def seed_names() -> set[str]:
    """Give the project's seeds."""
    return {path.stem for path in (PROJECT / "seeds").glob("*.csv")}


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


def _entries(kind: str) -> list[dict[str, Any]]:
    texts = (path.read_text("utf-8") for path in sorted((PROJECT / "models").rglob("*.yml")))
    # Parsing every file would slow each `score`, which needs only the sources.
    wanted = (text for text in texts if f"\n{kind}:" in f"\n{text}")
    return [entry for text in wanted for entry in yaml.safe_load(text)[kind]]
