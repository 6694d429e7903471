"""A model as one sorted CSV file, which can be committed, reviewed and used as a dbt seed."""

from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.errors import PolarityError
from polarity_rules.output import write_table

FORMAT_VERSION = 2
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
_FEATURE_KINDS = ("word", "stem", "negated", "phrase", "negated_phrase")
_WEIGHED_KINDS = ("lexicon", "rule", *_FEATURE_KINDS)
_KINDS = rf"^(setting|clue|{'|'.join(_WEIGHED_KINDS)}|aspect\w*)$"
_WEIGHED_SETTINGS = ("calibration", "opinion_weight", "unknown_score")
# A model that an earlier release learned lacks these, even when it is saved again.
_LATER_SETTINGS = ("clause_dilution", "topic_opinion_weight")
_PATTERN = r"^([^ *]+ ){0,3}\*( [^ *]+){0,3}$"
_ACTIONS = ("negates", "scales", "blocks", "suspends", "affirms", "forced")
# write_table puts an apostrophe before what a spreadsheet would run, such as the emoticon "=)".
_GUARD = r"^'([\s\pZ]*[=+\-@＝＋－＠])"


def write_model(rows: pa.Table, out: Path) -> None:
    """Write a model's rows."""
    own = zip(_FILE_SETTINGS, (FORMAT_VERSION, len(rows)), strict=True)
    header = [{"kind": "setting", "entry": name, "note": str(value)} for name, value in own]
    whole = pa.concat_tables([rows.cast(SCHEMA), pa.Table.from_pylist(header, SCHEMA)])
    write_table(whole.sort_by([(name, "ascending") for name in SCHEMA.names]), out)


def read_model(path: Path) -> pa.Table:
    """Read a saved model's rows. Refuse a file that is damaged, or from a later release."""
    from pyarrow import csv

    if not path.is_file():
        raise PolarityError(f"There is no model at {path}. `polarity model save` writes one.")
    if path.stat().st_size > _LARGEST_MEGABYTES << 20:
        raise PolarityError(f"{path} is over the limit of {_LARGEST_MEGABYTES} MB for a model.")
    # As text first, so that a later format is named as that whatever its columns hold.
    options = csv.ConvertOptions(
        column_types=dict.fromkeys(SCHEMA.names, pa.string()),
        null_values=[""],
        strings_can_be_null=True,
    )
    try:
        with path.open("rb") as file:
            rows = csv.read_csv(file, convert_options=options)
        if not {"kind", "entry", "note"} <= set(rows.column_names):
            raise PolarityError(f"{path} is not a model. `polarity model save` writes one.")
        is_setting = pc.equal(rows["kind"], "setting")
        settings = {row["entry"]: row["note"] for row in rows.filter(is_setting).to_pylist()}
        version = settings.get("format_version") or ""
        if version.isdecimal() and int(version) > FORMAT_VERSION:
            raise PolarityError(
                f"{path} has model format {version}, newer than this release's {FORMAT_VERSION}. "
                "Upgrade polarity-rules."
            )
        is_own = pc.and_(is_setting, pc.is_in(rows["entry"], pa.array(_FILE_SETTINGS)))
        rows = rows.filter(pc.invert(is_own)).select(SCHEMA.names).cast(SCHEMA)
        for name in ("entry", "note"):
            plain = pc.replace_substring_regex(rows[name], _GUARD, r"\1")
            rows = rows.set_column(SCHEMA.get_field_index(name), name, plain)
        fault = _fault(rows, settings)
    except (pa.ArrowException, KeyError, UnicodeError) as error:
        fault = str(error).partition("\n")[0][:200]
    if fault:
        raise PolarityError(f"The model {path} is damaged: {fault}. Save or check it out again.")
    return rows


def _fault(rows: pa.Table, settings: dict[str, str | None]) -> str | None:
    if lacking := {*_FILE_SETTINGS, "language", *_WEIGHED_SETTINGS} - settings.keys():
        return f"it lacks the setting {min(lacking)}"
    versions = [str(version) for version in range(1, FORMAT_VERSION + 1)]
    if settings["format_version"] not in versions or not settings["language"]:
        return "its format_version or language cannot be read"
    if settings["entry_count"] != str(len(rows)):
        return f"it has {len(rows)} entries, and was saved with {settings['entry_count']}"
    kind, entry, weight, note = map(pc.field, ("kind", "entry", "weight", "note"))
    needs_weight = kind.isin(_WEIGHED_KINDS) | (kind == "setting") & entry.isin(_WEIGHED_SETTINGS)
    is_weighed = pc.abs(weight) < _LARGEST_WEIGHT
    is_rule = pc.match_substring_regex(entry, _PATTERN) & note.isin(_ACTIONS)
    is_sound = (
        pc.match_substring_regex(kind, _KINDS)
        & entry.is_valid()
        & (~needs_weight | is_weighed)
        & ((kind != "rule") | is_rule)
        & ((kind != "setting") | ~entry.isin(_LATER_SETTINGS) | (weight >= 0) & is_weighed)
    )
    for row in rows.filter(~pc.coalesce(is_sound, False))[:1].to_pylist():
        return f"the {row['kind']!r:.40} entry {row['entry']!r:.40} cannot be read"
    phrases = rows.filter(kind.isin((*_FEATURE_KINDS, "clue")))
    if len(phrases.group_by(["kind", "entry"], use_threads=False).aggregate([])) < len(phrases):
        return "it has an entry twice"
    return None
