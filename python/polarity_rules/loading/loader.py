"""Add files of reviews to a database, and bring its language, lexicon and overrides up to date."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from polarity_rules.database.connection import Connection
from polarity_rules.database.settings import mark_changed
from polarity_rules.errors import PolarityError
from polarity_rules.lexicons import Lexicon
from polarity_rules.loading import identity, overrides
from polarity_rules.loading.language import settle
from polarity_rules.loading.spool import Spool
from polarity_rules.loading.storing import store_reviews
from polarity_rules.progress import Progress, silent
from polarity_rules.reading import ReadOptions, find_files, read_reviews

_DUCKDB_SETTINGS = {
    # DuckDB would otherwise keep all that it has written, and memory would grow with the file.
    "memory_limit": "400MB",
    # Writing each row group as it fills keeps pace with the tokenizer.
    "write_buffer_row_group_count": 1,
    # As in profiles.yml, which says why.
    "disabled_compression_methods": "fsst,rle",
}


@dataclass(frozen=True)
class LoadOptions:
    """What a user may say about a load. None keeps what the database remembers."""

    reading: ReadOptions = field(default_factory=ReadOptions)
    language: str | None = None
    lexicon: str | None = None
    overrides: Path | None = None
    as_package: bool = False
    """Whether a new database's tables all go in our own schema, as another dbt project needs."""


@dataclass
class LoadSummary:
    """What became of the rows. Rows read = new + replaced + present + rejected."""

    rows: int = 0
    verdicts: Counter[str] = field(default_factory=Counter)
    rejected: Counter[str] = field(default_factory=Counter)
    lexicon: Lexicon | None = None
    """The lexicon, if this load read one."""
    notes: list[str] = field(default_factory=list)


class Loader:
    """One load into an open draft: any number of `add`, then `finish`."""

    def __init__(
        self, connection: Connection, scratch: Path, options: LoadOptions, progress: Progress
    ) -> None:
        self._connection = connection
        self._scratch = scratch
        self._options = options
        self._progress = progress
        self._overrides = overrides.read(options.overrides) if options.overrides else None
        self._lexicon_encoding = options.reading.encoding
        self.summary = LoadSummary()
        for setting, value in _DUCKDB_SETTINGS.items():
            connection.execute(f"set {setting} = ?", [value])
        # Outside a transaction, each batch would be written to the log and then to the file.
        connection.execute("begin")

    def add(self, path: Path) -> None:
        """Load one file."""
        self._progress(f"Reading {path.name}")
        self._connection.execute("commit; begin")  # This frees the last file's temporary tables.
        self._lexicon_encoding = None  # Beside review files, --encoding is theirs.
        reviews = read_reviews(path, self._options.reading, ratings="optional")
        spool = Spool(self._scratch / "rows.arrow")
        batches = spool.fill(reviews)
        if (first := next(batches, None)) is None:
            raise PolarityError(f"{path} has no rows.")

        for _ in identity.receive(self._connection, chain([first], batches)):
            pass
        identity.judge(self._connection, reviews.id_is_review_id)
        store_reviews(self._connection, file_name(path, self._options.reading.table), spool.drain())
        self.summary.rows += spool.rows
        self.summary.verdicts += identity.verdict_counts(self._connection)
        self.summary.rejected += self._rejected()
        self.summary.notes += [f"{path.name}: {note}" for note in reviews.notes]

    def finish(self, sample: Sequence[str] = ()) -> LoadSummary:
        """Tag the vocabulary. With no file added, `sample` may show the language."""
        settled = settle(
            self._connection,
            language=self._options.language,
            lexicon=self._options.lexicon,
            encoding=self._lexicon_encoding,
            sample=sample,
            progress=self._progress,
        )
        self.summary.lexicon = settled.lexicon
        self.summary.notes += [settled.summary, *settled.notes]
        before = overrides.stored(self._connection)
        wanted = before if self._overrides is None else self._overrides
        overrides.store(self._connection, wanted, settled.language, settled.entries)

        verdicts = self.summary.verdicts
        if verdicts["new"] or verdicts["replaced"] or overrides.stored(self._connection) != before:
            mark_changed(self._connection)
        self._connection.execute("commit")
        return self.summary

    def _rejected(self) -> Counter[str]:
        rows = self._connection.execute(
            "select reject_reason, count(*) from arrivals group by 1 having reject_reason != ''"
        )
        return Counter(dict(rows.fetchall()))


def load(
    connection: Connection,
    scratch: Path,
    paths: Sequence[Path],
    options: LoadOptions,
    progress: Progress = silent,
) -> LoadSummary:
    """Load files and folders into an open draft."""
    loader = Loader(connection, scratch, options, progress)
    for path in find_files(paths):
        loader.add(path)
    # One month's export may hold only bare ratings, but a load with nothing else is a mistake.
    if paths and not loader.summary.verdicts:
        ((reason, _),) = loader.summary.rejected.most_common(1)
        raise PolarityError(f"No row of {', '.join(map(str, paths))} can be loaded: {reason}.")
    return loader.finish()


def file_name(path: Path, table: str | None = None) -> str:
    """Give the name under which the database knows a file."""
    name = str(path.resolve()).encode(errors="backslashreplace").decode()
    return f"{name}#{table}" if table else name
