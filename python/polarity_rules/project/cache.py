"""Keep what dbt makes of the project between commands: its parse, and the compiled SQL."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

_KEPT = 32


def read(name: str) -> bytes:
    """Give a cached file's bytes, or none if it cannot be read."""
    try:
        return (_folder() / name).read_bytes()
    except OSError:
        return b""


def write(name: str, content: bytes) -> None:
    """Cache a file whole, and drop the oldest of its kind. A read-only home costs only time."""
    path = _folder() / name
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as folder:
            (draft := Path(folder, name)).write_bytes(content)
            draft.replace(path)
        alike = path.parent.glob(f"*{path.suffix}")
        for old in sorted(alike, key=lambda each: each.stat().st_mtime)[:-_KEPT]:
            old.unlink()


def _folder() -> Path:
    return user_cache_path("polarity-rules")
