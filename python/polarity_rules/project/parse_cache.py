"""Keep dbt's parse of the project between commands, which halves dbt's start-up."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from polarity_rules.project import cache

_PARSED = (
    "dbt_project.yml",
    "macros/**/*",
    "models/**/*",
    "seeds/*",
    "tests/*/*.sql",
)


@contextmanager
def cached_parse(project: Path, settings: object, target_path: Path) -> Iterator[None]:
    """Put an earlier parse of these very files where dbt looks for one, and keep any new one.

    dbt itself parses afresh if what it finds is damaged, or is from another version of dbt.
    """
    name = f"{_digest(project, settings)}.msgpack"
    parse = target_path / "partial_parse.msgpack"
    parse.unlink(missing_ok=True)
    if earlier := cache.read(name):
        parse.write_bytes(earlier)
    yield
    if parse.exists() and (latest := parse.read_bytes()) != earlier:
        cache.write(name, latest)


def _digest(project: Path, settings: object) -> str:
    digest = hashlib.sha256(repr((project, settings)).encode())
    for path in sorted(path for part in _PARSED for path in project.glob(part) if path.is_file()):
        digest.update(bytes(path.relative_to(project)) + b"\0" + path.read_bytes() + b"\0")
    return digest.hexdigest()[:32]
