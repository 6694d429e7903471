"""Choose the reviews to quote for rows of findings."""

from collections import defaultdict

from polarity_rules.complaints.selection import Row, Selection, over


def quotes_of(subjects: str) -> str:
    """Give SQL for `theme_quotes` by `subject`, given SQL for subject, review_key and theme_id."""
    quotes = over(
        "theme_quotes",
        review_themes="select said.* replace (subject as theme_id) from review_themes as said "
        f"inner join ({subjects}) using (review_key, theme_id)",
        reviews="select * replace (null as product) from reviews",
    )
    return f"select * exclude (product) rename (theme_id as subject) from ({quotes})"


def add_quotes(selection: Selection, rows: list[Row], subjects: str) -> None:
    """Give each row the `quotes` of its `subject`, best first, with their texts as typed."""
    found = defaultdict(list)
    if rows:
        for quote in selection.rows(
            f"select quotes.*, text from reviews inner join ({quotes_of(subjects)}) as quotes "
            "using (review_key) order by rank"
        ):
            found[quote["subject"]].append(quote)
    for row in rows:
        row["quotes"] = found[row["subject"]]
