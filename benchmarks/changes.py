"""Plant surges of complaints among reviews with random dates, and see what aspect_changes finds.

A plant moves one app's 1- and 2-star reviews that mention one thing into the last month. Nothing
that is learned depends on dates, so one build serves every trial.
"""

import re
import sys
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
) -> list[tuple[str, str, int]]:
    """Give the product, aspect and rank of each row."""
    query = f"select product, aspect, rank from ({over('aspect_changes', reviews=_DATED)})"
    return connection.execute(query, {"seed": seed, "app": app, "thing": thing}).fetchall()


def measure(connection: Connection) -> None:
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
        top = [aspect for product, aspect, rank in rows if product == app and rank <= TOP]
        elsewhere += sum(product != app for product, _, _ in rows)
        if not any(re.search(rf"\b{thing}", aspect) for aspect in top):
            missed.append((app, thing, size, ", ".join(top)))
    print_table("Missed plants", ["App", "Thing", "Reviews", "The app's top rows"], missed)
    found = len(plants) - len(missed)
    print_table(
        f"Plants of {FEWEST_PLANTED} reviews or more",
        ["Plants", "Named in the app's top three", "Percent", "Rows in other apps"],
        [(len(plants), found, 100 * found / len(plants), elsewhere)],
    )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        database = Path(folder, "polarity.duckdb")
        reviews = Path(sys.argv[1], "reviews", "google_play.test.parquet")
        run(*POLARITY, "build", reviews, "--db", database)
        with open_database(database) as opened:
            measure(opened)
