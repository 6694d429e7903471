"""Writes results: whole or not at all, never over an input, and safe to open."""

import codecs
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, TYPE_CHECKING

from polarity_rules.errors import PolarityError

if TYPE_CHECKING:
    import pyarrow as pa

_Writer = Callable[["pa.Schema", Iterable["pa.RecordBatch"], IO[bytes]], None]

TABLE_SUFFIXES = (".csv", ".parquet", ".jsonl", ".ndjson", ".json")

_VARIED_COLUMNS = ("review_id", "text", "score", "probability", "explanation")
_LINE_BREAKS = re.compile(r"[\t\n\v\f\r\x85\u2028\u2029]+")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_FORMULA = r"^([\t\r]|[\s\pZ]*[=+\-@＝＋－＠])"


def printable(text: str) -> str:
    """Give text on one line, with no terminal control codes or bidi overrides."""
    return _CONTROLS.sub("", _LINE_BREAKS.sub(" ", text))


def counted(number: int, noun: str) -> str:
    """Give "1 review" or "1,200 reviews"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def check_output(
    out: Path, protected: Iterable[Path], *, suffixes: Sequence[str] = TABLE_SUFFIXES
) -> None:
    """Refuse a path that cannot be written, a protected file, or one that was loaded into it."""
    for path in protected:
        if _same_file(out, path):
            raise PolarityError(f"--out {out} would overwrite {path}; choose another name.")
        if out.exists() and any(_same_file(out, file) for file in _loaded_into(path)):
            raise PolarityError(
                f"--out {out} would overwrite a file that was loaded into {path}; "
                "choose another name."
            )
    if out.suffix.lower() not in suffixes:
        raise PolarityError(f"--out {out} must end in one of: {', '.join(suffixes)}.")
    if not out.parent.is_dir():
        raise PolarityError(f"--out {out}: the folder {out.parent} does not exist.")
    if out.exists() and not out.is_file():
        raise PolarityError(f"--out {out} exists and is not a regular file.")


def _loaded_into(path: Path) -> list[Path]:
    """Give the files that a database was made from; none if the path is not our database."""
    try:
        with path.open("rb") as file:
            if file.read(12)[8:] != b"DUCK":
                return []
        from polarity_rules.database.catalog import loaded_files
        from polarity_rules.database.connection import open_as_it_is
        from polarity_rules.database.settings import read_settings

        with open_as_it_is(path) as connection:
            names, settings = loaded_files(connection), read_settings(connection)
    except (OSError, PolarityError):  # A command that needs the database will say what is wrong.
        return []
    names += [value for name, value in settings.items() if name == "lexicon" or "_file" in name]
    # A name may end in the #table that was read from the file.
    return [Path(file) for name in names for file in {name, name.rsplit("#", 1)[0]}]


def _same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:  # The database may not exist yet.
        return os.path.realpath(one) == os.path.realpath(other)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a temporary path that takes the place of `path` if the block succeeds."""
    target = Path(os.path.realpath(path))  # A link stays a link.
    temporary = target.with_name(f".polarity-{os.urandom(6).hex()}{path.suffix}")
    try:
        yield temporary
        with temporary.open("r+b") as file:
            os.fsync(file.fileno())
        if target.exists():
            temporary.chmod(target.stat().st_mode)
        temporary.replace(target)
    except OSError as error:
        raise PolarityError(f"Cannot write {path}: {error.strerror or error}") from error
    finally:
        with suppress(OSError):
            temporary.unlink()


def write_table(batches: "pa.RecordBatchReader | pa.Table", out: Path) -> int:
    """Write CSV, Parquet, JSON or JSON lines, by the suffix, and give the number of rows."""
    import pyarrow as pa

    check_output(out, ())
    reader = batches.to_reader(65_536) if isinstance(batches, pa.Table) else batches
    writers: dict[str, _Writer] = {
        ".csv": _write_csv,
        ".parquet": _write_parquet,
        ".json": partial(_write_json, as_list=True),
    }
    write = writers.get(out.suffix.lower()) or _write_json
    rows = 0

    def tallied() -> Iterator["pa.RecordBatch"]:
        nonlocal rows
        for batch in reader:
            rows += batch.num_rows
            yield batch

    with replacing(out) as temporary, temporary.open("xb") as file:
        write(reader.schema, tallied(), file)
    return rows


def _write_parquet(
    schema: "pa.Schema", batches: Iterable["pa.RecordBatch"], file: IO[bytes]
) -> None:
    import pyarrow.parquet as pq

    # Trying a dictionary on values that seldom repeat takes a third of the time.
    repeating = [name for name in schema.names if name not in _VARIED_COLUMNS]
    with pq.ParquetWriter(file, schema, use_dictionary=repeating) as writer:
        for batch in batches:
            writer.write_batch(batch)


def _write_json(
    schema: "pa.Schema", batches: Iterable["pa.RecordBatch"], file: IO[bytes], as_list: bool = False
) -> None:
    import pyarrow as pa
    import pyarrow.compute as pc

    start, between, end = ("[\n", ",\n", "\n]\n") if as_list else ("", "\n", "\n")
    for batch in filter(len, batches):
        # JSON has no NaN or infinity.
        columns = [
            pc.if_else(pc.is_finite(column), column, None)
            if pa.types.is_floating(column.type)
            else column
            for column in batch.columns
        ]
        rows = pa.record_batch(columns, names=schema.names).to_pylist()
        file.write(
            ((between if file.tell() else start) + between.join(map(_to_json, rows))).encode()
        )
    file.write(end.encode() if file.tell() else b"[]\n" * as_list)


def _write_csv(schema: "pa.Schema", batches: Iterable["pa.RecordBatch"], file: IO[bytes]) -> None:
    import pyarrow as pa
    from pyarrow import csv

    names = _csv_column(pa.array(schema.names, pa.string())).to_pylist()
    types = [_csv_column(pa.nulls(0, kind)).type for kind in schema.types]
    schema = pa.schema(zip(names, types, strict=True))
    # Column names are ours, so plain ones go unquoted, for `head` and `cut`.
    plain = all(name.isidentifier() for name in names)
    options = csv.WriteOptions(quoting_header="none" if plain else "needed")
    file.write(codecs.BOM_UTF8)  # Without it, Excel reads the file in the machine's code page.
    with csv.CSVWriter(file, schema, write_options=options) as writer:
        for batch in batches:
            writer.write_batch(
                pa.record_batch(list(map(_csv_column, batch.columns)), schema=schema)
            )


def _csv_column(column: "pa.Array") -> "pa.Array":
    """Put an apostrophe before any text that a spreadsheet would run as a formula."""
    import pyarrow as pa
    import pyarrow.compute as pc

    kind = column.type
    if pa.types.is_dictionary(kind):
        return _csv_column(column.dictionary_decode())
    if pa.types.is_nested(kind):
        cells = [None if cell is None else _to_json(cell) for cell in column.to_pylist()]
        return pa.array(cells, pa.string())
    if pa.types.is_primitive(kind) or pa.types.is_decimal(kind):
        return column
    column = column.cast(pa.string())
    is_formula = pc.match_substring_regex(column, _FORMULA)
    if not is_formula.true_count:
        return column
    return pc.binary_join_element_wise(pc.if_else(is_formula, "'", ""), column, "")


def _json_value(value: object) -> object:
    if hasattr(value, "isoformat"):
        return value.isoformat()
    return float(value) if hasattr(value, "__float__") else str(value)


_to_json = json.JSONEncoder(ensure_ascii=False, default=_json_value).encode
