"""The shop in tests/consumer: a dbt project that has polarity-rules as a package.

dbt takes seconds for each command, so the shop goes through one story, and each point in it keeps
a copy of the warehouse as it was then.
"""

import os
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

import duckdb

from support import BIN, EXAMPLES, change

WAREHOUSE = "warehouse.duckdb"
TICKET = "00000000-0000-4000-8000-000000000001"
SCORES = """
    select (reviews.source, reviews.review_id), score
    from polarity_rules.review_scores join polarity_rules.reviews using (review_key)
"""


class Point(NamedTuple):
    database: Path
    log: str


def make_warehouse(path, version="latest", with_namesakes=True):
    with duckdb.connect(path, config={"storage_compatibility_version": version}) as connection:
        connection.execute(
            """
            create table raw_feedback as
            select review_id[4:]::int as id, * exclude (review_id),
                if(id % 2, 'north', null) as region
            from read_csv(?)
            """,
            [str(EXAMPLES / "reviews.csv")],
        )
        if with_namesakes:
            connection.execute(
                f"""
                create table raw_tickets as
                select * replace (ticket::uuid as ticket, opened_at::timestamptz as opened_at)
                from (values
                    ('{TICKET}', 'Awful. Ask for Zebediah.', '2025-03-01 09:00+09', 'email'),
                    ('{TICKET[:-1]}2', 'It shows null', null, 'chat'),
                    ('{TICKET[:-1]}3', null, null, null)
                ) as tickets (ticket, body, opened_at, source);
                create table reviews as select 'theirs' as owner;
                create table clues as select 'butler' as suspect;
                create view settings as from warehouse.main.clues;
                create macro doubled(x) as 2 * x;
                """
            )


def run_dbt(shop, *arguments, fails=False):
    environment = {name: value for name, value in os.environ.items() if name[:4] != "DBT_"}
    ran = subprocess.run(
        [BIN / "dbt", *arguments, "--no-use-colors"],
        cwd=shop,
        env=environment | {"POLARITY_CLONE": str(shop.parent / "clone"), "TZ": "America/Lima"},
        capture_output=True,
        text=True,
    )
    assert bool(ran.returncode) == fails, ran.stdout + ran.stderr
    assert "Traceback" not in ran.stdout
    return ran.stdout


def go_on(shop, start, sql, *arguments, fails=False):
    """Change a copy of a warehouse, run dbt, and keep the outcome."""
    shutil.copy(start, shop / WAREHOUSE)
    change(sql or "select 1", shop / WAREHOUSE)
    log = run_dbt(shop, *arguments, fails=fails)
    folder = shop.parent / f"point-{len(list(shop.parent.iterdir()))}"
    folder.mkdir()
    return Point(Path(shutil.move(shop / WAREHOUSE, folder)), log)
