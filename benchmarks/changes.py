"""See what theme_changes finds: Gmail's known incidents, planted surges, and nothing in noise.

A plant moves one app's 1- and 2-star reviews that mention one thing into the last month of a year
of random dates. Nothing that is learned depends on dates, so one build serves every trial.
"""

import re
import sys
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import POLARITY, print_table, run

from polarity_rules.complaints.selection import over
from polarity_rules.database.connection import Connection, open_database

# Model-written. Each is planted in every app that has enough such reviews.
THINGS = """
    account ads? audio backup battery bugs? camera chats? code contacts? crash(es|ing)? download
    e-?mail feed files? filters? font level login lyrics messages? music notifications? offline
    password payment photos? playlists? premium price privacy reels? refund screen search shuffle
    sound stickers? storage stor(y|ies) subscription subtitles? support updates? verification
    videos?
""".split()  # noqa: SIM905
FEWEST_PLANTED, NULL_TRIALS, TOP = 30, 20, 3
# The Monday of each one's week, and what the names of its themes would say.
INCIDENTS = {
    "Redesign": (date(2019, 2, 18), "design|white|bright|layout|look|interface|update|version"),
    "End of Inbox": (date(2019, 4, 1), "inbox|bundl"),
    "Crashes": (date(2020, 5, 11), "crash|clos|freez"),
}

_MENTIONS = r"stars <= 2 and regexp_matches(text, '(?i)\b(' || $thing || ')\b')"
_DATED = f"""
    select
        review_key,
        product,
        if(
            product = $app and {_MENTIONS},
            date '2025-12-01' + (hash(review_id, $seed) % 31)::int,
            date '2025-01-01' + (hash(review_id, $seed) % 365)::int
        )::timestamp as reviewed_at
    from reviews
"""


def changes(
    connection: Connection, seed: int, app: str = "", thing: str = ""
) -> list[tuple[str, str, bool]]:
    """Give each row's product and theme, and whether it is a top row made mostly of the plant."""
    return connection.execute(
        f"""
        with dated as ({_DATED}), changes as ({over("theme_changes", reviews="from dated")})
        select
            changes.product,
            theme,
            rank <= {TOP} and changes.product = $app and avg(({_MENTIONS})::int) > 0.5
        from changes
        inner join review_themes using (theme_id)
        inner join dated using (review_key, product)
        inner join reviews using (review_key)
        where dated.reviewed_at between started_on and last_reviewed_on
        group by change_id, changes.product, theme, rank
        order by rank
        """,
        {"seed": seed, "app": app, "thing": thing},
    ).fetchall()


def measure_plants(connection: Connection) -> None:
    """Print the rows with nothing planted, the plants that were missed, and the share found."""
    false_rows = [len(changes(connection, seed)) for seed in range(NULL_TRIALS)]
    print_table(
        "With nothing planted",
        ["Trials", "Rows in all", "Most in one trial"],
        [(NULL_TRIALS, sum(false_rows), max(false_rows))],
    )
    plants = [
        (app, thing, size)
        for thing in THINGS
        for app, size in connection.execute(
            f"select product, count(*) from reviews where {_MENTIONS} "
            "group by product having count(*) >= $fewest order by product",
            {"thing": thing, "fewest": FEWEST_PLANTED},
        ).fetchall()
    ]
    missed, elsewhere = [], 0
    for seed, (app, thing, size) in enumerate(plants):
        rows = changes(connection, seed, app, thing)
        elsewhere += sum(product != app for product, _, _ in rows)
        if not any(is_plant for _, _, is_plant in rows):
            themes = [theme for product, theme, _ in rows if product == app]
            missed.append((app, thing, size, "; ".join(themes[:TOP])))
    print_table("Missed plants", ["App", "Thing", "Reviews", "The app's top rows"], missed)
    found = len(plants) - len(missed)
    print_table(
        f"Plants of {FEWEST_PLANTED} reviews or more",
        ["Plants", "Found in the app's top three", "Percent", "Rows in other apps"],
        [(len(plants), found, 100 * found / len(plants), elsewhere)],
    )


def measure_incidents(connection: Connection) -> None:
    """Print the best row for each of Gmail's incidents, and how many rows start near it."""
    rises = connection.execute(
        "select theme, rank, started_on, peaked_on, last_reviewed_on from theme_changes "
        "where product = 'Gmail' order by rank"
    ).fetchall()
    rows, near = [], timedelta(14)
    for incident, (monday, words) in INCIDENTS.items():
        first, last = monday - near, monday + timedelta(6) + near
        named = [
            (theme, rank, str(start), str(peak))
            for theme, rank, start, peak, end in rises
            if start <= last and end >= monday and re.search(words, theme)
        ]
        named.sort(key=lambda row: row[1] > 10 or row[2] < str(first))
        starting = sum(first <= start <= last for _, _, start, _, _ in rises)
        rows.append((incident, str(monday), *(named or [("-",) * 4])[0], starting))
    header = ["Incident", "Week of", "Theme", "Rank", "Started", "Peaked", "Rows that start near"]
    print_table(f"Gmail, with {len(rises)} rises", header, rows)


if __name__ == "__main__":
    for corpus, measure in (
        ("dated/ios_apps.parquet", measure_incidents),
        ("reviews/google_play.test.parquet", measure_plants),
    ):
        with TemporaryDirectory() as folder:
            database = Path(folder, "polarity.duckdb")
            run(*POLARITY, "build", Path(sys.argv[1], corpus), "--db", database)
            with open_database(database) as opened:
                measure(opened)
