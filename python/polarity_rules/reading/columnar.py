"""Reads Parquet files and tables in DuckDB files, without a step of Python per row."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.errors import PolarityError
from polarity_rules.identifiers import identifier
from polarity_rules.pipeline import batched
from polarity_rules.reading import limits
from polarity_rules.reading.header import listed
from polarity_rules.reading.sources import Source
from polarity_rules.reading.table import Chunk, Fit, Fits, Table

# Few rows at a time, because a row's size is not known until it has been read.
STEP_ROWS = 2048
_BYTES_A_ROW = 8
_PAGE_HEADER_BYTES = 16_384
_SHORT_BYTES = 100
_RELATIONS = """
    select table_schema, table_name, table_schema = 'main', list(column_name)
    from information_schema.columns where table_catalog = current_database()
    group by all order by all
"""

Batches = Callable[[list[str]], Iterable[pa.RecordBatch]]


def parquet_table(source: Source) -> Table:
    """Give the table in a Parquet file."""
    with _parquet(source) as file:
        schema = file.schema_arrow
        groups = [file.metadata.row_group(place) for place in range(file.num_row_groups)]
    parts = [
        (number, group.column(place))
        for number, group in enumerate(groups)
        for place in range(group.num_columns)
    ]
    packed = sum(part.total_compressed_size for _, part in parts)
    check = partial(limits.check_expansion, source.label, packed)
    check(sum(group.total_byte_size + _BYTES_A_ROW * group.num_rows for group in groups))
    row_bytes = max([1, *(group.total_byte_size // max(group.num_rows, 1) for group in groups)])

    def decoded(names: list[str], row_bytes: int) -> Iterator[pa.RecordBatch]:
        step, size = max(1, min(STEP_ROWS, limits.BATCH_BYTES // row_bytes)), 0
        with _parquet(source) as file:
            for batch in file.iter_batches(step, columns=names, use_threads=False):
                check(size := size + batch.nbytes)
                yield batch

    def batches(names: list[str]) -> Iterator[pa.RecordBatch]:
        prefixes = tuple(f"{name}." for name in names)
        longest = {
            (number, part.path_in_schema): size
            for number, part in parts
            if f"{part.path_in_schema}.".startswith(prefixes)
            and (size := _longest_repeated(source, number, part)) > _SHORT_BYTES
        }
        most = max([row_bytes, *longest.values()])
        chunks = decoded(names, most)
        yield from islice(chunks, 1)
        if longest:  # The caller wants more than a sample, so refuse before it does more work.
            deque(decoded(list({name for _, name in longest}), most), maxlen=0)
        yield from chunks

    return arrow_table(source.label, schema, batches)


def _longest_repeated(source: Source, group: int, part: Any) -> int:
    """Bound the strings that part of a column repeats, which its stated size counts only once."""
    name, size = part.path_in_schema, int(part.total_uncompressed_size)
    dictionary = part.data_page_offset - (part.dictionary_page_offset or part.data_page_offset)
    is_varied = part.total_compressed_size - dictionary > _PAGE_HEADER_BYTES + part.num_values / 2
    if is_varied or size * part.num_values < limits.BATCH_BYTES or "BYTE" not in part.physical_type:
        return 0
    if "DELTA_BYTE_ARRAY" in part.encodings:
        return size
    if not dictionary:
        return 0
    with _parquet(source, read_dictionary=[name]) as file:
        (first,) = next(file.iter_batches(1, [group], [name])).columns
    if not pa.types.is_dictionary(first.type):
        return size
    return int(pc.max(pc.binary_length(first.dictionary)).as_py() or 0)


def duckdb_table(path: Path, fit: Fit, wanted: str | None) -> Table:
    """Give the table or view named, or else the only one that fits."""
    with _duckdb(path) as connection:
        relations = connection.execute(_RELATIONS).fetchall()
        fitting = [relation[:2] for relation in relations if fit(relation[3]) >= Fits.USABLY]
        is_plain = len(fitting) == 1 and not wanted
        found = fitting[0] if is_plain else pick_relation(str(path), relations, wanted)
        relation = identifier(*found)
        schema = connection.sql(f"select * from {relation} limit 0").to_arrow_table().schema

    def batches(columns: list[str]) -> Iterator[pa.RecordBatch]:
        with _duckdb(path) as connection:
            query = f"select {', '.join(map(identifier, columns))} from {relation}"
            yield from connection.sql(query).to_arrow_reader(STEP_ROWS)

    return arrow_table(f"{path} ({found[1]})", schema, batches)


def pick_relation(label: str, relations: Sequence[Any], wanted: str | None) -> tuple[str, str]:
    """Find --table among rows of a schema, a name, and whether the name alone finds it."""
    spellings: list[Callable[[str], str]] = [str, str.casefold]
    for spelt in spellings if wanted else ():
        found = [
            at for at in relations if spelt(wanted or "") in map(spelt, (at[1], ".".join(at[:2])))
        ]
        if len(found := [at for at in found if at[2]] or found) == 1:
            return found[0][0], found[0][1]
    names = [at[1] if at[2] else ".".join(at[:2]) for at in relations]
    problem = f"has no single table {wanted!r}" if wanted else "is a database"
    raise PolarityError(f"{label} {problem}; name one with --table: {listed(names)}.")


@contextmanager
def _explained(label: str, *errors: type[Exception]) -> Iterator[None]:
    try:
        yield
    except (pa.ArrowException, OSError, UnicodeError, *errors) as error:
        cause = str(error).partition("\n")[0]
        raise PolarityError(f"Cannot read {label}: {cause}") from error


@contextmanager
def _parquet(source: Source, **options: Any) -> Iterator[Any]:
    import pyarrow.parquet as pq

    with (
        _explained(f"{source.label} as Parquet"),
        source.as_file() as stream,
        pq.ParquetFile(stream, buffer_size=limits.MB, pre_buffer=False, **options) as file,
    ):
        yield file


@contextmanager
def _duckdb(path: Path) -> Iterator[Any]:
    import duckdb

    with (
        _explained(str(path), duckdb.Error),
        duckdb.connect(
            path.absolute(), read_only=True, config={"autoinstall_known_extensions": False}
        ) as connection,
    ):
        yield connection


def arrow_table(label: str, schema: pa.Schema, batches: Batches) -> Table:
    """Give a table whose columns come from Arrow batches. A struct's fields have dotted names."""
    leaves = list(_leaves(schema))

    def read(positions: Sequence[int]) -> Iterator[Chunk]:
        wanted, line = [leaves[position] for position in positions], 1
        with _explained(label):
            steps = filter(len, batches(list(dict.fromkeys(leaf[0] for leaf in wanted))))
            # The first stays small, as it may be wanted only as a sample.
            later = batched(steps, lambda batch: batch.nbytes, limits.BATCH_BYTES // 2)
            for batch in chain(islice(steps, 1), map(pa.concat_batches, later)):
                batch.validate(full=True)  # Parquet does not check that its text is UTF-8.
                columns = [
                    pc.struct_field(batch[top], inner) if inner else batch[top]
                    for top, *inner in wanted
                ]
                lines = pa.arange(line, line := line + len(batch))
                yield Chunk(lines, columns, pa.nulls(len(batch), pa.string()))

    return Table(label, [".".join(leaf) for leaf in leaves], read)


def _leaves(fields: Iterable[pa.Field]) -> Iterator[tuple[str, ...]]:
    for field in fields:
        if pa.types.is_struct(field.type):
            yield from ((field.name, *leaf) for leaf in _leaves(field.type))
        else:
            yield (field.name,)
