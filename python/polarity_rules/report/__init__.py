"""The report: one HTML page, made from the marts, that opens offline."""

from pathlib import Path

from polarity_rules.complaints.selection import Selection, over
from polarity_rules.database.connection import open_for_work
from polarity_rules.database.results import check
from polarity_rules.output import check_output, replacing
from polarity_rules.report.evidence import Evidence
from polarity_rules.report.page import render

# These count or quote reviews, so a report for one product makes them again from its own.
_OF_CHOSEN_REVIEWS = (
    "star_sentiment",
    "rule_examples",
    "domain_words",
    "contradicting_reviews",
)
_LEARNED = ("shifter_rules", "intensifier_rules", "phrase_polarities", "learning_summary")
_FINDINGS = ("themes", "review_themes", "product_themes", "theme_changes")
_READ = (*_FINDINGS, *_OF_CHOSEN_REVIEWS, *_LEARNED, "clue_scores")
_STALE = "These figures may be out of date: the reviews or the settings have changed since."


def write_report(database: Path, out: Path, product: str | None = None) -> list[str]:
    """Write the page, for one product or for all, and give what its sender should know about it."""
    check_output(out, [database], suffixes=(".html", ".htm"))
    with open_for_work(database) as (connection, _):
        notes = check(connection, database, *_READ)
        # The page is passed on, so it names none of the sender's folders, tables or commands.
        page_notes = [_STALE] if any(note.startswith("Stale") for note in notes) else []
        selection = Selection(connection, product)
        if selection.product is not None:
            for mart in _OF_CHOSEN_REVIEWS:
                query = over(mart, reviews="from chosen")
                connection.execute(f"create temp table {mart} as {query}")
        evidence = Evidence(selection)
        page = render(selection, evidence, page_notes)
        if not evidence.accuracy:
            notes.append("The page has no accuracy figures. `polarity evaluate` measures them.")
        elif evidence.accuracy["is_stale"]:
            notes.append("The accuracy is out of date. `polarity evaluate` measures it again.")
    with replacing(out) as temporary:
        temporary.write_bytes(page)
    return notes
