"""Add files of reviews to a database: stage them, merge them, then tokenize what is new."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from polarity_rules.database.connection import Connection
from polarity_rules.errors import PolarityError
from polarity_rules.lexicons import Lexicon
from polarity_rules.loading import erasures, identity, merging, word_files
from polarity_rules.loading.encoder_choice import choose_encoder
from polarity_rules.loading.language import settle
from polarity_rules.loading.staging import Stage
from polarity_rules.postgres.address import Address, Origin
from polarity_rules.postgres.importing import read_table
from polarity_rules.progress import Progress, silent
from polarity_rules.reading import ReadOptions, find_files, read_reviews
from polarity_rules.reading.reviews import ReviewFile

_REJECTED = "select reject_reason, count(*) from staged where reject_reason != '' group by 1"


@dataclass(frozen=True)
class LoadOptions:
    """What a user may say about a load. None keeps what the database remembers."""

    reading: ReadOptions = field(default_factory=ReadOptions)
    language: str | None = None
    lexicon: str | None = None
    overrides: Path | None = None
    aspects: Path | None = None
    themes: Path | None = None
    encoder: str | None = None
    as_package: bool = False
    """Whether a new database's tables all go in our own schema, as another dbt project needs."""


@dataclass
class LoadSummary:
    """What became of the rows. Rows read = new + edit + present + erased + rejected."""

    rows: int = 0
    verdicts: Counter[str] = field(default_factory=Counter)
    rejected: Counter[str] = field(default_factory=Counter)
    erased: int = 0
    """How many rows stayed out, because `remove --review` had erased them."""
    displaced: int = 0
    """How many versions went to `review_history`."""
    readings: list[str] = field(default_factory=list)
    """How the files were read: their columns and their language."""
    lexicon: Lexicon | None = None
    """The lexicon, if this load read one."""
    notes: list[str] = field(default_factory=list)


def load(
    connection: Connection,
    scratch: Path,
    paths: Sequence[Origin],
    options: LoadOptions,
    progress: Progress = silent,
    sample: Sequence[str] = (),
) -> LoadSummary:
    """Load files and folders into an open draft. With no reviews, `sample` shows the language."""
    words = word_files.read(
        overrides=options.overrides, aspects=options.aspects, theme_edits=options.themes
    )
    summary = LoadSummary()
    # Outside a transaction, each batch would be written to the log and then to the file.
    connection.execute("begin")
    choose_encoder(connection, options.encoder)
    if paths:
        _add_files(connection, scratch, paths, options.reading, summary, progress)
    settled = settle(
        connection,
        language=options.language,
        lexicon=options.lexicon,
        encoding=None if paths else options.reading.encoding,  # Beside review files, it is theirs.
        sample=sample,
        progress=progress,
    )
    summary.lexicon = settled.lexicon
    summary.readings.append(settled.summary)
    summary.notes += settled.notes
    word_files.store_files(connection, words)
    connection.execute("commit")
    return summary


def _add_files(
    connection: Connection,
    scratch: Path,
    paths: Sequence[Origin],
    options: ReadOptions,
    summary: LoadSummary,
    progress: Progress,
) -> None:
    stage = Stage(connection, scratch)
    files = find_files(path for path in paths if isinstance(path, Path))
    servers = dict.fromkeys(path for path in paths if isinstance(path, Address))
    stage.fill(_read([*files, *servers], options, summary, progress), options)
    summary.rows = stage.rows
    summary.rejected.update(dict(connection.execute(_REJECTED).fetchall()))
    # One month's export may be empty or hold only bare ratings, but not all of a load.
    if summary.rows == summary.rejected.total():
        names = ", ".join(map(str, paths))
        for reason, _ in summary.rejected.most_common(1):
            raise PolarityError(f"No row of {names} can be loaded: {reason}.")
        raise PolarityError(f"{names} has no rows.")
    progress("Comparing with the stored reviews")
    unsure = identity.match(connection, stage)
    summary.erased = erasures.drop_arrivals(connection)
    summary.verdicts = merging.record_versions(connection)
    progress("Storing the reviews")
    derived = merging.derive(connection, stage)
    stage.close()
    summary.displaced = max(derived.displaced, 0)
    if unsure:
        summary.notes.append(
            f"Kept as new: {unsure:,} with the same short text as a review in another file, and no "
            "id, date or author to tell whether it is that review."
        )
    if derived.renamed:
        summary.notes.append(
            f"Kept as new, with a review_id of their own: {derived.renamed:,} whose id a different "
            "review has. If they are edits of those, load the files again with --id-column."
        )
    if derived.gone:
        summary.notes.append(
            f"Taken out: {derived.gone:,} that an earlier reading of the same file gave, and this "
            "one does not."
        )


def _read(
    paths: Sequence[Origin], options: ReadOptions, summary: LoadSummary, progress: Progress
) -> Iterator[ReviewFile]:
    """Open one file after another, and then sum up what was said of them."""
    layouts: dict[str, list[Origin]] = defaultdict(list)
    notes: dict[str, list[Origin]] = defaultdict(list)
    for path in paths:
        progress(f"Reading {path.name}")
        if isinstance(path, Address):
            yield (file := read_table(path, options))
        else:
            yield (file := read_reviews(path, options, ratings="optional"))
        for said, lines in ((layouts, file.column_summary), (notes, file.notes)):
            for line in lines:
                said[line].append(path)
    summary.readings += [
        line if len(files) == len(paths) else f"{_listed(files)}: {line}"
        for line, files in layouts.items()
    ]
    summary.notes += [f"{_listed(files)}: {line}" for line, files in notes.items()]


def _listed(files: Sequence[Origin]) -> str:
    return files[0].name + (f" and {len(files) - 1:,} more" if len(files) > 1 else "")
