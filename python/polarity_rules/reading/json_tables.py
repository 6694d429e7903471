"""Reads JSON and JSON lines, wherever in them the records are."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from polarity_rules.errors import PolarityError
from polarity_rules.reading import limits
from polarity_rules.reading.sources import Text
from polarity_rules.reading.table import Chunk, Fit, Fits, Row, Table, chunks

Route = tuple[str, ...]
"""The keys that lead from the top, through lists, to the records."""
Keys = dict[Route, dict[str, None]]
Values = Callable[[], Iterable[tuple[int | None, Any]]]
"""Gives the top-level values, each with its line if the file has one value a line."""

SAMPLE_RECORDS = 1000
MAX_DEPTH = 8
MAX_COLUMNS = 2000
_INVALID = object()
_SPACE = re.compile(r"\s*")
# Numbers stay as typed: a long id would not survive a float.
_DECODER = json.JSONDecoder(
    parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False
)


def json_tables(text: Text, fit: Fit) -> list[Table]:
    """Give the lists of records that fit best; several if they lie side by side."""
    values: Values = partial(_lines, text)
    if not _has_one_record_a_line(text):
        values = partial(iter, [(None, value) for value in _document(text)])
    found, lists, records = _survey(values, fit)
    if not found:
        return []

    def rank(route: Route) -> tuple[int, int]:
        level = fit(list(found[route])) // 10
        # With nothing to go by, a wrapper's list is likelier to be the table than the wrapper.
        return level, -len(route) if level else len(found[route])

    best = max(map(rank, found))
    routes = [route for route in found if rank(route) == best]
    tables = []
    for route in routes:
        columns = {key: key for key in found[route]} | _inherited(route, found, lists, records)
        label = text.source.label + (f" ({'.'.join(route)})" if len(routes) > 1 else "")
        keys = [(key, name in found[route]) for name, key in columns.items()]
        tables.append(Table(label, list(columns), partial(_read, values, route, keys)))
    return tables


def _inherited(
    route: Route, found: Keys, lists: Counter[Route], records: Counter[Route]
) -> dict[str, str]:
    """Give a column name for each key above the records.

    A parent with one record under it is that review. Otherwise its `id` or `rating` is some
    product's, and gets a prefix.
    """
    columns: dict[str, str] = {}
    for depth in reversed(range(len(route))):
        parent = route[:depth]
        is_file = not parent and records[parent] == 1
        is_review = (
            not is_file
            and parent == route[:-1]
            and lists[route] == records[route]
            and "review" not in route[-1].casefold()
        )
        for key in found.get(parent, ()):
            prefix = "file." if is_file else "parent."
            name = key if is_review and key not in found[route] else prefix + key
            if key not in columns.values() and name not in found[route]:
                columns[name] = key
    return columns


def _has_one_record_a_line(text: Text) -> bool:
    lines = [line.rstrip() for line in re.split("[\r\n]+", text.head(limits.MB), maxsplit=50)[:50]]
    lines = [line for line in lines if line]
    whole = sum(line[0] == "{" and line[-1] == "}" for line in lines)
    return len(lines) > 1 and lines[0][0] != "[" and 2 * whole >= len(lines)


def _lines(text: Text) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(text.lines(), 1):
        try:
            yield number, _DECODER.decode(line)
        except (ValueError, RecursionError):
            if not line.isspace():
                yield number, _INVALID


def _document(text: Text) -> Iterator[Any]:
    label, most = text.source.label, limits.MAX_DOCUMENT_CHARACTERS
    content, end = text.head(most + 1), 0
    if len(content) >= most:
        raise limits.over(label, most, "for one JSON document; save it as JSON lines")
    try:
        # Pages saved one after another make several documents in a file.
        while (space := _SPACE.match(content, end)) and space.end() < len(content):
            value, end = _DECODER.raw_decode(content, space.end())
            yield _as_records(value)
    except json.JSONDecodeError as error:
        raise PolarityError(
            f"{label} is not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}."
        ) from error
    except RecursionError:
        raise PolarityError(f"{label} is JSON nested too deeply to read.") from None


def _as_records(value: Any) -> Any:
    """Turn the other layouts that data frames are saved in into a list of records."""
    if not isinstance(value, dict) or not value:
        return value
    parts = list(value.values())
    if _are_lists([value.get("columns"), value.get("data")]) and _are_lists(value["data"]):
        return [dict(zip(map(str, value["columns"]), row, strict=False)) for row in value["data"]]
    if _are_lists(parts) and len({len(part) for part in parts}) == 1:
        if not any(isinstance(cell, dict | list) for part in parts for cell in part):
            return [dict(zip(value, row, strict=True)) for row in zip(*parts, strict=True)]
    elif all(isinstance(part, dict) and part.keys() & parts[0].keys() for part in parts):
        rows = dict.fromkeys(row for part in parts for row in part)
        if all(row.isdigit() for row in rows):
            return [{name: part.get(row) for name, part in value.items()} for row in rows]
        return parts  # Records by id.
    return value


def _are_lists(values: list[Any]) -> bool:
    return all(isinstance(value, list) for value in values)


def _flat(record: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    flat = {}
    for name, value in record.items():
        if isinstance(value, dict) and prefix.count(".") < MAX_DEPTH:
            flat.update(_flat(value, f"{prefix}{name}."))
        else:
            flat[prefix + name] = value
    return flat


def _items(value: Any) -> list[Any]:
    if not isinstance(value, list):
        return [value]
    # Parts of one record, each under its own key, such as a user's comment and the reply to it.
    if all(isinstance(part, dict) and len(part) == 1 for part in value):
        whole = {name: inner for part in value for name, inner in part.items()}
        if len(whole) == len(value) > 1:
            return [whole]
    # A list of pages, each a list of records.
    return [item for entry in value for item in (entry if isinstance(entry, list) else [entry])]


def _survey(values: Values, fit: Fit) -> tuple[Keys, Counter[Route], Counter[Route]]:
    """Collect each route's keys until they fit fully, and count its lists and their records."""
    found: Keys = {}
    lists: Counter[Route] = Counter()
    records: Counter[Route] = Counter()

    def visit(value: Any, route: Route) -> None:
        lists[route] += 1
        for item in _items(value):
            records[route] += 1
            if isinstance(item, dict):
                for name, cell in _flat(item).items():
                    if cell and isinstance(cell, list) and isinstance(cell[0], dict):
                        if len(route) < MAX_DEPTH and len(found) < MAX_COLUMNS:
                            visit(cell, (*route, name))
                    elif cell != [] and len(names := found.setdefault(route, {})) < MAX_COLUMNS:
                        names[name] = None

    for count, (_, value) in enumerate(values(), 1):
        visit(value, ())
        if count % SAMPLE_RECORDS == 0 and any(
            fit(list(names)) >= Fits.FULLY for names in found.values()
        ):
            break
    return found, lists, records


def _records(
    value: Any, route: Route, above: dict[str, Any]
) -> Iterator[tuple[Any, dict[str, Any]]]:
    for item in _items(value):
        if not route or not isinstance(item, dict):
            yield item, above
        elif inner := (fields := _flat(item)).get(route[0]):
            yield from _records(inner, route[1:], above | fields)


def _read(
    values: Values, route: Route, keys: list[tuple[str, bool]], positions: Sequence[int]
) -> Iterator[Chunk]:
    """Read columns, each given by its key and whether that is the record's own."""
    wanted = [keys[position] for position in positions]
    nested = any("." in key for key, _ in wanted)

    def rows() -> Iterator[Row]:
        count = 0
        for line, value in values():
            for record, above in _records(value, route, {}):
                count += 1
                if isinstance(record, dict):
                    own = _flat(record) if nested else record
                    cells = [_cell((own if is_own else above).get(key)) for key, is_own in wanted]
                    yield line or count, cells, None
                else:
                    problem = "not valid JSON" if record is _INVALID else "not a JSON object"
                    yield line or count, [], f"damaged row: {problem}"

    return chunks(rows(), range(len(wanted)))


def _cell(value: Any) -> str | None:
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        return "\n".join(value)  # Scrapers save a text as a list of its paragraphs.
    return json.dumps(value, ensure_ascii=False)
