"""Find the dbt project, which is inside an installed wheel and at the root of a clone."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).resolve().parent.parent
PROJECT = _PACKAGE / "dbt" if (_PACKAGE / "dbt").is_dir() else _PACKAGE.parent.parent
# The files that decide what a build makes.
_CODE = (
    "dbt_project.yml",
    "macros/**/*.sql",
    "models/**/*.sql",
    "models/**/*.py",
    "seeds/*.csv",
)


@cache
def project_digest() -> str:
    """Give a hash of the project's code, which is the same wherever it is installed."""
    paths = (path for pattern in _CODE for path in PROJECT.glob(pattern))
    lines = (
        path.name + sha256(path.read_bytes().replace(b"\r", b"")).hexdigest() for path in paths
    )
    return sha256(",".join(sorted(lines)).encode()).hexdigest()


@cache
def source_tables() -> list[dict[str, Any]]:
    """Give the entries of the tables that the loader writes, with their descriptions."""
    files = sorted((PROJECT / "models").glob("*/sources.yml"))
    sources = (_read_yaml(path)["sources"] for path in files)
    return [table for listed in sources for source in listed for table in source["tables"]]


def seed_names() -> set[str]:
    """Give the project's seeds."""
    return {path.stem for path in (PROJECT / "seeds").glob("*.csv")}


@cache
def sql_files(folder: str) -> dict[str, Path]:
    """Give the project's models or macros by name. A macro's file is named after it."""
    return {path.stem: path for path in (PROJECT / folder).rglob("*.sql")}


@cache
def public_models() -> list[str]:
    """Give the models that dbt_project.yml makes public."""
    configs = _read_yaml(PROJECT / "dbt_project.yml")["models"]["polarity_rules"]

    def is_public(path: Path) -> bool:
        config, access = configs, None
        for part in path.relative_to(PROJECT / "models").with_suffix("").parts:
            config = config.get(part, {})
            access = config.get("+access", access)
        return access == "public"

    return sorted(name for name, path in sql_files("models").items() if is_public(path))


def profile(target: str) -> Any:
    """Give a target's settings in profiles.yml, as they are written."""
    return _read_yaml(PROJECT / "profiles.yml")["polarity_rules"]["outputs"][target]


def _read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
