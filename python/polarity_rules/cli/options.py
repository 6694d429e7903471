"""Options that several commands share."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.core import ParameterSource

from polarity_rules.errors import PolarityError

if TYPE_CHECKING:
    from polarity_rules.loading.loader import LoadOptions
    from polarity_rules.reading import ReadOptions

Command = TypeVar("Command", bound=Callable[..., Any])
PATH = click.Path(path_type=Path, readable=False)


def combined(*decorators: Callable[[Command], Command]) -> Callable[[Command], Command]:
    """Apply several options as one, in this order."""

    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def _choose_schema(context: click.Context, _: click.Parameter, schema: str | None) -> None:
    """Pass the schema on as the Python API takes it, in the environment, until the command ends."""
    if schema:
        context.with_resource(_environment("POLARITY_DB_SCHEMA", schema))


@contextmanager
def _environment(name: str, value: str) -> Iterator[None]:
    before, os.environ[name] = os.environ.get(name, ""), value
    try:
        yield
    finally:
        os.environ[name] = before


database = combined(
    click.option(
        "--db",
        "database",
        type=PATH,
        default="polarity.duckdb",
        envvar="POLARITY_DB",
        show_default=True,
        help="The database.",
    ),
    click.option(
        "--db-schema",
        metavar="NAME",
        callback=_choose_schema,
        expose_value=False,
        help="Which dbt target's schema, if the database has several.  [default: polarity_rules]",
    ),
)
model = click.option(
    "--model", type=PATH, metavar="FILE.csv", help="Use this saved model, and learn nothing."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
text = combined(
    click.option(
        "--text-column",
        "text_columns",
        metavar="NAME",
        multiple=True,
        help="The column with the review's text. Repeat it to join several.",
    ),
    click.option("--id-column", metavar="NAME", help="The column with the review's id, or none."),
    click.option("--date-column", metavar="NAME", help="The column with the date, or none."),
    click.option("--product-column", metavar="NAME", help="The column with the product, or none."),
    click.option("--table", metavar="NAME", help="The table of a DuckDB file, or the sheet."),
    click.option("--encoding", metavar="NAME", help="The file's encoding.  [default: detected]"),
)
ratings = combined(
    click.option("--rating-column", metavar="NAME", help="The column with the rating, or none."),
    click.option(
        "--rating-scale", metavar="LOW..HIGH", help="The ratings' range.  [default: 1..5]"
    ),
    click.option(
        "--rating-map",
        metavar="VALUE=STARS,...",
        help='Stars for the values listed, such as "0=none,good=5,bad=1".',
    ),
)
keep = click.option(
    "--keep-column",
    "keep_columns",
    metavar="NAME",
    multiple=True,
    help="Keep this column beside each review. May be repeated.",
)
tagging = combined(
    click.option(
        "--lexicon",
        metavar="vader|none|PATH",
        help="The sentiment lexicon. With none, one is learned from the ratings.  "
        "[default: the database's, or vader for English]",
    ),
    click.option(
        "--language",
        metavar="CODE",
        help="The texts' language: an ISO 639-1 code, such as de, or other.  [default: detected]",
    ),
)
loading = combined(
    tagging,
    text,
    ratings,
    click.option(
        "--date-order", type=click.Choice(["dmy", "mdy"]), help="How to read dates like 04/03/2024."
    ),
    keep,
    click.option(
        "--overrides",
        type=PATH,
        help="Words, phrases and rules to veto or force: "
        "a table of action, entry, polarity and reason.",
    ),
    click.option(
        "--aspects",
        type=PATH,
        help="Aspects to merge, rename, add or veto: a table of action, entry, aspect and reason.",
    ),
    click.option(
        "--themes",
        type=PATH,
        help="Themes to rename, merge, veto or add by example: a table of action, entry and theme.",
    ),
    click.option(
        "--encoder",
        metavar="NAME|FOLDER|none|auto",
        help="What groups statements into themes: a model on the Hugging Face hub or in a folder, "
        "or none for word counts.  [default: the database's, or auto]",
    ),
)


def model_source(model: Path | None, database: Path) -> Path | None:
    """Say what to score with. That needs no database, but one that was named must exist."""
    if model and model.suffix.lower() != ".csv":
        raise PolarityError(f"--model {model} must be a .csv file from `polarity model save`.")
    source = click.get_current_context().get_parameter_source("database")
    is_absent = source is ParameterSource.DEFAULT and not database.exists()
    return model or (None if is_absent else database)


def read_options(given: dict[str, Any]) -> "ReadOptions":
    """Pick the reading options out of a command's."""
    from polarity_rules.reading import ReadOptions

    return ReadOptions(**{name: given[name] for name in ReadOptions.__annotations__ & given.keys()})


def load_options(given: dict[str, Any]) -> "LoadOptions":
    """Pick the loading options out of a command's."""
    from polarity_rules.loading.loader import LoadOptions

    names = LoadOptions.__annotations__ & given.keys()
    return LoadOptions(read_options(given), **{name: given[name] for name in names})
