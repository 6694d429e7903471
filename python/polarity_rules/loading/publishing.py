"""Change a database all at once or not at all.

Work goes into a copy in a folder beside the file, and one rename publishes it. A reader that
holds the old file keeps it whole, and a crash leaves only that folder, which the next run clears.
"""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import duckdb
from filelock import FileLock, Timeout

from polarity_rules.database.compacting import copy_database, is_wasteful
from polarity_rules.database.connection import DRAFT_MEGABYTES, Connection, attach, connect, enter
from polarity_rules.errors import PolarityError
from polarity_rules.loading.migration import prepare

_DUCKDB_SETTINGS = {
    # DuckDB would otherwise keep all that it has written, and memory would grow with the file.
    "memory_limit": f"{DRAFT_MEGABYTES}MB",
    # Each thread needs its share of that memory.
    "threads": min(os.cpu_count() or 1, 4),
    # Writing each row group as it fills keeps pace with the tokenizer.
    "write_buffer_row_group_count": 1,
}


@dataclass(frozen=True)
class Draft:
    """The next state of the database at `target`."""

    target: Path
    folder: Path
    as_package: bool

    @property
    def path(self) -> Path:
        """The working copy, under the name that profiles.yml has by default."""
        return self.folder / "polarity.duckdb"

    @contextmanager
    def open(self) -> Iterator[Connection]:
        """Open the working copy for writing."""
        with connect(self.folder / "spill") as connection:
            for setting, value in _DUCKDB_SETTINGS.items():
                connection.execute(f"set {setting} = ?", [value])
            attach(connection, self.path, writable=True)
            connection.execute("begin")
            prepare(connection, self.target, as_package=self.as_package)
            connection.execute("commit")
            yield connection
            # Closing would also write the log into the file, but would hide a full disk.
            connection.execute("checkpoint polarity")


@contextmanager
def editing(target: Path, *, as_package: bool = False, erasing: bool = False) -> Iterator[Draft]:
    """Give a draft of a database, new or not, and publish it unless the block raises.

    With `erasing`, nothing that the block deleted is left in the file's bytes.
    """
    real = target.resolve()
    if real.is_dir():
        raise PolarityError(f"{target} is a folder. --db names a file.")
    if not real.parent.is_dir():
        raise PolarityError(f"There is no folder {target.parent} to hold the database.")
    if "?" in str(real):
        raise PolarityError(f"DuckDB cannot write to {real}, because its path has a question mark.")
    with _exclusive(real) as folder:
        draft = Draft(target, folder, as_package)
        if real.exists():
            _settle(real)
        before = _state(real)
        if before:
            shutil.copy(real, draft.path)
        yield draft
        _replace(_compacted(draft, erasing), real, before)


def _compacted(draft: Draft, erasing: bool) -> Path:
    """Give the draft, or a copy without its free blocks where that is needed or worth while."""
    copy = draft.folder / "compacted.duckdb"
    with draft.open() as connection:
        if not (erasing or is_wasteful(connection)):
            return draft.path
        try:
            copy_database(connection, copy)
        except duckdb.Error as error:
            if not erasing:
                return draft.path
            raise PolarityError(
                f"Nothing was removed: erasing copies every table of {draft.target} to a new "
                f"file, and DuckDB could not: {str(error).splitlines()[0]}"
            ) from None
    return copy


@contextmanager
def _exclusive(path: Path) -> Iterator[Path]:
    work = path.with_name(f"{path.name}.work")
    lock = FileLock(work / "lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise PolarityError(
            f"Another polarity command is writing to {path}. Try again when it ends."
        ) from None
    try:
        _clear(work)
        yield Path(tempfile.mkdtemp(prefix="draft-", dir=work))
    finally:
        _clear(work)
        with suppress(OSError):
            Path(lock.lock_file).unlink()
        lock.release()
        with suppress(OSError):
            work.rmdir()


def _clear(work: Path) -> None:
    for draft in work.glob("draft-*"):
        shutil.rmtree(draft, ignore_errors=True)


def _settle(path: Path) -> None:
    """Refuse a file that is not ours to change, and take in a log that a crashed writer left."""
    if not os.access(path, os.W_OK):
        raise PolarityError(f"{path} is read-only.")
    with connect() as connection:
        attach(connection, path)
        enter(connection, path)
    if _log(path).exists():
        with connect() as connection:
            attach(connection, path, writable=True)
            connection.execute("checkpoint")


def _replace(draft: Path, path: Path, before: tuple[int, ...]) -> None:
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    if before and path.exists():
        _copy_permissions(path, draft)
        with connect() as connection:
            attach(connection, path)  # Refuses if a writer has opened it since.
    if _state(path) != before or (before and _log(path).exists()):
        raise PolarityError(
            f"Another program changed {path} meanwhile, so it was left as it is. Run this again."
        )
    # A log left by a deleted database would be replayed onto the new one.
    _log(path).unlink(missing_ok=True)
    draft.replace(path)


def _copy_permissions(path: Path, draft: Path) -> None:
    """Keep the mode and access list, and the group and owner where the system lets us."""
    status = path.stat()
    if hasattr(os, "chown"):
        for owner, group in ((-1, status.st_gid), (status.st_uid, -1)):
            with suppress(OSError):
                os.chown(draft, owner, group)
    with suppress(OSError):
        shutil.copystat(path, draft)
        os.utime(draft)


def _state(path: Path) -> tuple[int, ...]:
    if not path.exists():
        return ()
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns


def _log(path: Path) -> Path:
    return path.with_name(f"{path.name}.wal")
