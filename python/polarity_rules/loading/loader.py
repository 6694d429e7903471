"""Add files of reviews to a database, and bring its language, lexicon and overrides up to date."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain
from pathlib import Path

import pyarrow as pa

from polarity_rules.context.storage import forget_classifiers
from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import replace_rows
from polarity_rules.database.settings import mark_changed, read_settings, write_settings
from polarity_rules.errors import PolarityError
from polarity_rules.languages import Language, detect_language, get_language
from polarity_rules.lexicons import Lexicon
from polarity_rules.loading import identity, overrides, tagging
from polarity_rules.loading.spool import Spool
from polarity_rules.loading.storing import rekey_edits, store_reviews, store_tokens, untokenized
from polarity_rules.progress import Progress, silent
from polarity_rules.reading import ReadOptions, find_files, read_reviews
from polarity_rules.tokenizing.encoder import Encoder
from polarity_rules.tokenizing.scanner import whole_word

DEFAULT_LANGUAGE = "en"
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
        self._settled: str | None = read_settings(connection).get("language")
        """The database's language, which is open until a whole file has been seen."""
        self._overrides = overrides.read(options.overrides) if options.overrides else None
        self._language: Language | None = None
        self._encoder: Encoder | None = None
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

        def to_tokenize() -> Iterator[pa.RecordBatch]:
            yield from identity.receive(self._connection, chain([first], batches))
            # The tokenizer is some batches behind, and catches up while this is done.
            self._progress(f"Storing {path.name}")
            identity.judge(self._connection, reviews.id_is_review_id)
            name = file_name(path, self._options.reading.table)
            store_reviews(self._connection, name, spool.drain())

        # Tokenizing starts in the language that the first rows suggest.
        self._prepare(self._choose_language(spool.sample))
        self._tokenize(to_tokenize(), path.name)
        rekey_edits(self._connection)
        self._settle_language(spool.sample, path)
        self.summary.rows += spool.rows
        self.summary.verdicts += identity.verdict_counts(self._connection)
        self.summary.rejected += self._rejected()
        self.summary.notes += [f"{path.name}: {note}" for note in reviews.notes]

    def finish(self, sample: Sequence[str] = ()) -> LoadSummary:
        """Tag the vocabulary. With no file added, `sample` may show the language."""
        self._settle_language(sample, "The text")
        assert self._language and self._encoder
        self._tokenize(untokenized(self._connection), "stored reviews")
        self._progress("Tagging the vocabulary")
        entries = tagging.stored_entries(self._connection)
        vocabulary = tagging.tag(self._encoder.words, entries, self._language)
        replace_rows(self._connection, "vocabulary", **vocabulary)
        before = overrides.stored(self._connection)
        wanted = before if self._overrides is None else self._overrides
        overrides.store(self._connection, wanted, self._language, entries)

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

    def _tokenize(self, batches: Iterable[pa.RecordBatch], name: str) -> None:
        assert self._encoder
        for rows in accumulate(store_tokens(self._connection, batches, self._encoder)):
            self._progress(f"Tokenizing {name} ({rows:,} rows)")

    def _choose_language(self, sample: Sequence[str]) -> Language:
        if code := self._options.language or self._settled:
            return get_language(code)
        return detect_language(sample) or get_language(DEFAULT_LANGUAGE)

    def _settle_language(self, sample: Sequence[str], source: object) -> None:
        language = self._choose_language(sample)
        if not self._options.language:
            if self._settled is None and language.code != DEFAULT_LANGUAGE:
                self.summary.notes.append(f"The text is {language.name}, and was read as that.")
            detected = detect_language(sample) if self._settled == DEFAULT_LANGUAGE else None
            if detected and detected != language:
                raise PolarityError(
                    f"{source} is in {detected.name}, but the database is in English. Give another "
                    f"--db, or --language {detected.code} or --language en for all of it."
                )
        self._prepare(language)
        self._settled = language.code

    def _prepare(self, language: Language) -> None:
        """Store the language with its lexicon, and make the encoder, unless that is done."""
        if language == self._language:
            return
        changed = read_settings(self._connection).get("language", language.code) != language.code
        before = tagging.stored_entries(self._connection)
        if self._settle_lexicon(language, changed, before) != before or changed:
            mark_changed(self._connection, retagged=True)
            self.summary.notes += forget_classifiers(self._connection, examples_too=changed)
        write_settings(self._connection, language=language.code)
        if changed:
            self._connection.execute("delete from review_tokens")
        known = () if changed else tagging.stored_words(self._connection)
        self._language, self._encoder = language, Encoder(language.normalize, known)

    def _settle_lexicon(
        self, language: Language, is_new_language: bool, stored: tagging.Entries
    ) -> tagging.Entries:
        """Store the lexicon that applies. One that nobody chose follows the language."""
        spec, settings = self._options.lexicon, read_settings(self._connection)
        if spec:
            write_settings(self._connection, lexicon_was_chosen=True)
        elif "lexicon" not in settings or (
            is_new_language and "lexicon_was_chosen" not in settings
        ):
            spec = language.default_lexicon
        if spec:
            lexicon = self.summary.lexicon = tagging.read(spec, language, self._lexicon_encoding)
            write_settings(self._connection, lexicon=lexicon.name)
            entries = lexicon.entries
        else:
            entries = {word: stored[old] for old in stored if (word := whole_word(old, language))}
        tagging.store_entries(self._connection, entries, language)
        return entries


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
