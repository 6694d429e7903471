"""Keep dbt's parse of the project between commands, which halves dbt's start-up."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_cache_path

from polarity_rules.errors import PolarityError
from polarity_rules.output import replacing

_KEPT = 16
_PARSED = (
    "dbt_project.yml",
    "macros/**/*",
    "materializations/*",
    "models/**/*",
    "seeds/*",
    "tests/*/*.sql",
)


@contextmanager
def cached_parse(project: Path, settings: object, target_path: Path) -> Iterator[None]:
    """Put an earlier parse of these very files where dbt looks for one, and keep any new one.

    dbt itself parses afresh if what it finds is damaged, or is from another version of dbt.
    """
    kept = user_cache_path("polarity-rules") / f"{_digest(project, settings)}.msgpack"
    parse = target_path / "partial_parse.msgpack"
    parse.unlink(missing_ok=True)
    earlier = b""
    with suppress(OSError):
        earlier = kept.read_bytes()
        parse.write_bytes(earlier)
    yield
    # A home that cannot be written to costs only time.
    with suppress(OSError, PolarityError):
        if (latest := parse.read_bytes()) != earlier:
            kept.parent.mkdir(parents=True, exist_ok=True)
            with replacing(kept) as temporary:
                temporary.write_bytes(latest)
            by_age = sorted(kept.parent.glob("*.msgpack"), key=lambda path: path.stat().st_mtime)
            for old in by_age[:-_KEPT]:
                old.unlink()


def _digest(project: Path, settings: object) -> str:
    digest = hashlib.sha256(repr((project, settings)).encode())
    for path in sorted(path for part in _PARSED for path in project.glob(part) if path.is_file()):
        digest.update(bytes(path.relative_to(project)) + b"\0" + path.read_bytes() + b"\0")
    return digest.hexdigest()[:32]
