"""A model as one sorted CSV file, which can be committed, reviewed and used as a dbt seed."""

from functools import reduce
from operator import or_
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.errors import PolarityError
from polarity_rules.languages.korean import WHOLE_WORDS
from polarity_rules.output import write_table

FORMAT_VERSION = 4
SCHEMA = pa.schema(
    {
        **dict.fromkeys(("kind", "entry", "polarity"), pa.string()),
        "weight": pa.float64(),
        "note": pa.string(),
        "support": pa.int64(),
    }
)
_LARGEST_MEGABYTES = 256
_LARGEST_WEIGHT = 1000
_FILE_SETTINGS = ("format_version", "entry_count")
_NEEDED_SETTINGS = (*_FILE_SETTINGS, "language", "calibration", "opinion_weight", "unknown_score")
_ASPECT_SETTINGS = (
    *("word_decay", "clause_decay", "contrast_decay", "thing_share", "phrase_share"),
    *("lexicon_weight", "negative_factor", "least_weight", "neutral_band"),
)
_NUMBER = r"^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$"
# write_table puts an apostrophe before what a spreadsheet would run, such as the emoticon "=)".
_GUARD = r"^'([\s\pZ]*[=+\-@＝＋－＠])"

_kind, _entry, _polarity, _weight, _note, _support = map(pc.field, SCHEMA.names)
_weighed, _bare = _weight.is_valid(), _weight.is_null()
_signed = _polarity.isin(("positive", "negative"))
_KINDS = {
    "setting": (_entry.isin(("language", "languages")) & _bare)
    | (_entry.isin(("calibration", "opinion_weight", "unknown_score")) & _weighed)
    | (_entry.isin(("clause_dilution", "topic_opinion_weight")) & (_weight >= 0)),
    "lexicon": _weighed,
    "clue": _signed & _note.isin(("lexicon", "forced", "learned")),
    "rule": _weighed
    & pc.match_substring_regex(_entry, r"^([^ *]+ ){0,3}\*\pL*( [^ *]+){0,3}$")
    & (_signed | (_polarity == "both") | _polarity.is_null())
    & _note.isin(("negates", "scales", "blocks", "suspends", "affirms", "forced")),
    "word": _weighed & (_note.is_null() | (_note == "opinion")),
    "stem": _weighed,
    "negated": _weighed,
    "phrase": _weighed,
    "negated_phrase": _weighed,
    "request": _bare & _note.isin(("request", "not_request")),
    "theme": _weighed
    & (_polarity.is_null() | _polarity.isin(("complaint", "request", "question", "praise"))),
    "theme_vague": _bare,
    "theme_setting": ((_entry == "doubt") & (_weight >= 0))
    | ((_entry == "plain_score") & (_weight <= 0)),
    "theme_merge": _note.is_valid(),
    "theme_term": _weighed & _note.is_valid() & pc.match_substring_regex(_entry, r"^\S+( \S+)?$"),
    "aspect": _note.is_valid() & ((_polarity.is_null() & _bare) | (_signed & _weighed)),
    "aspect_contrast": _bare,
    "aspect_setting": _weighed & _entry.isin(_ASPECT_SETTINGS),
}
"""Each kind of row, and what holds for a sound one. Any weight is also a number of modest size."""
_KEYS = {"rule": ("polarity", "note"), "theme_term": ("note",)}
"""An entry stands once in its kind, or in these kinds once for each value of further columns."""


def write_model(rows: pa.Table, out: Path) -> None:
    """Write a model's rows."""
    own = zip(_FILE_SETTINGS, (FORMAT_VERSION, len(rows)), strict=True)
    header = [{"kind": "setting", "entry": name, "note": str(value)} for name, value in own]
    whole = pa.concat_tables([rows.cast(SCHEMA), pa.Table.from_pylist(header, SCHEMA)])
    write_table(whole.sort_by([(name, "ascending") for name in SCHEMA.names]), out)


def read_model(path: Path) -> pa.Table:
    """Read a saved model's rows. Refuse a file that is damaged, or from a later release."""
    if not path.is_file():
        raise PolarityError(f"There is no model at {path}. `polarity model save` writes one.")
    if path.stat().st_size > _LARGEST_MEGABYTES << 20:
        raise PolarityError(f"{path} is over the limit of {_LARGEST_MEGABYTES} MB for a model.")
    try:
        cells = _cells(path)
        is_own = (_kind == "setting") & _entry.isin(_FILE_SETTINGS)
        _check_settings(path, cells)
        rows = _typed(cells.filter(~pc.coalesce(is_own, False)))
        _check_rows(rows)
    except _DamageError as error:
        raise PolarityError(
            f"The model {path} is damaged: {error}. Save or check it out again."
        ) from None
    return _as_spelt(rows, cells).drop_columns("line")


def _as_spelt(rows: pa.Table, cells: pa.Table) -> pa.Table:
    """Up to format 2, Korean was read in whole words, and such a model's entries are those."""
    is_setting = _kind == "setting"
    if not cells.filter(is_setting & (_entry == "format_version") & _note.isin(("1", "2"))):
        return rows
    is_korean = pc.coalesce(is_setting & (_entry == "language") & (_note == "ko"), False)
    korean = [row | {"note": WHOLE_WORDS} for row in rows.filter(is_korean).to_pylist()]
    return pa.concat_tables([rows.filter(~is_korean), pa.Table.from_pylist(korean, rows.schema)])


class _DamageError(Exception):
    """What is wrong with a model's file."""


def _cells(path: Path) -> pa.Table:
    """Read the file as text, so that a later format is named as that whatever its columns hold."""
    from polarity_rules.reading.rows import named_batches, tables_with

    try:
        table = tables_with(path, SCHEMA.names)[0]
        is_model = {"kind", "entry"} <= {name.casefold() for name in table.columns}
        batches = named_batches(table, SCHEMA.names[:2], SCHEMA.names[2:]) if is_model else ()
        parts = [batch.append_column("line", lines) for lines, batch in batches]
    except PolarityError as error:
        raise _DamageError(str(error).replace(str(path), "it").rstrip(".")) from None
    if not parts:
        raise PolarityError(f"{path} is not a model. `polarity model save` writes one.")
    if lacking := set(SCHEMA.names) - set(parts[0].schema.names):
        raise _DamageError(f"it lacks the column {min(lacking)}")
    return pa.Table.from_batches(parts)


def _check_settings(path: Path, cells: pa.Table) -> None:
    settings = {row["entry"]: row["note"] for row in cells.filter(_kind == "setting").to_pylist()}
    version = settings.get("format_version") or ""
    if version.isdecimal() and int(version[:9]) > FORMAT_VERSION:
        raise PolarityError(
            f"{path} has model format {version}, newer than this release's {FORMAT_VERSION}. "
            "Upgrade polarity-rules."
        )
    if lacking := set(_NEEDED_SETTINGS) - settings.keys():
        raise _DamageError(f"it lacks the setting {min(lacking)}")
    if version not in map(str, range(1, FORMAT_VERSION + 1)) or not settings["language"]:
        raise _DamageError("its format_version or language cannot be read")
    if settings["entry_count"] != str(count := len(cells) - len(_FILE_SETTINGS)):
        raise _DamageError(f"it has {count} entries, and was saved with {settings['entry_count']}")


def _typed(cells: pa.Table) -> pa.Table:
    """Give cells their types, and undo what writing them, or a spreadsheet, did to them."""
    columns = {name: cells[name] for name in cells.column_names}
    for name in ("entry", "note"):
        text = pc.replace_substring_regex(columns[name], _GUARD, r"\1")
        is_truth = pc.is_in(text, pa.array(["TRUE", "FALSE"]))
        columns[name] = pc.if_else(is_truth, pc.ascii_lower(text), text)
    for name, form in (("weight", _NUMBER), ("support", r"^\d{1,18}$")):
        number = pc.replace_substring(pc.utf8_trim_whitespace(columns[name]), ",", ".")
        _refuse_any(cells.filter(pc.invert(pc.match_substring_regex(number, form))))
        columns[name] = number.cast(SCHEMA.field(name).type)
    return pa.table(columns)


def _check_rows(rows: pa.Table) -> None:
    is_sound = reduce(or_, ((_kind == kind) & holds for kind, holds in _KINDS.items()))
    is_sound &= _entry.is_valid() & (_bare | (pc.abs(_weight) < _LARGEST_WEIGHT))
    _refuse_any(rows.filter(~pc.coalesce(is_sound, False)))
    for kind in pc.unique(rows["kind"]).to_pylist():
        key = ["kind", "entry", *_KEYS.get(kind, ())]
        groups = rows.filter(_kind == kind).group_by(key, use_threads=False)
        found = groups.aggregate([("line", "max"), ("line", "count")])
        repeated = found.filter(pc.field("line_count") > 1).rename_columns({"line_max": "line"})
        _refuse_any(repeated, "is there twice")


def _refuse_any(rows: pa.Table, fault: str = "cannot be read") -> None:
    for row in rows[:1].to_pylist():
        raise _DamageError(
            f"on line {row['line']}, the {row['kind']!r:.40} entry {row['entry']!r:.40} {fault}"
        )
