"""The report: one HTML page, made from the marts, that opens offline."""

from pathlib import Path

from polarity_rules.database.catalog import table_names
from polarity_rules.database.connection import open_database
from polarity_rules.database.results import learning
from polarity_rules.errors import PolarityError
from polarity_rules.output import check_output, replacing
from polarity_rules.project.layout import models_in
from polarity_rules.report.contents import Contents
from polarity_rules.report.page import render


def write_report(database: Path, out: Path) -> list[str]:
    """Write the page, and give what its sender should know about it."""
    check_output(out, [database], suffixes=(".html", ".htm"))
    with open_database(database) as connection:
        is_built, notes = learning(connection, database)
        if not is_built or not {*models_in("marts"), "clue_scores"} <= table_names(connection):
            raise PolarityError(f"{database} is not fully built. Run `polarity build`.")
        contents = Contents(connection)
        # The page is passed on, so it names the database but not the sender's folders.
        page = render(contents, learning(connection, Path(database.name)).notes)
        if not contents.accuracy:
            notes.append("The page has no accuracy figures. `polarity evaluate` measures them.")
        elif contents.accuracy["is_stale"]:
            notes.append("The accuracy is out of date. `polarity evaluate` measures it again.")
    with replacing(out) as temporary:
        temporary.write_bytes(page.encode())
    return notes
