"""Databases that the report's tests share, and their pages."""

import csv
import shutil

import pytest

from support import EXAMPLES, change, run_polarity, write_csv

MARKUP = "<img src=x onerror=alert(1)></script><b>bold</b> {{7*7}} \"'"


def _page(database):
    page = database.with_suffix(".html")
    run_polarity("report", "--out", page, "--db", database)
    return page


@pytest.fixture(scope="session")
def example_page(example, tmp_path_factory):
    database = shutil.copy(example, tmp_path_factory.mktemp("page") / "example.duckdb")
    run_polarity("evaluate", "--db", database)
    return _page(database)


@pytest.fixture(scope="session")
def arabic_page(shared_dbt, tmp_path_factory):
    folder = tmp_path_factory.mktemp("arabic")
    rows = []
    for number in range(60):
        good = ("ممتاز", "جميل", "مفيد", "رائع")[number % 4]
        rows += [(5, f"{good} {number} {copy}") for copy in range(3)]
        rows += [(1, f"فاشل {number} {copy}") for copy in range(3)]
        if number < 24:
            rows.append((1, f"Ok كان بالبداية {good}. فاشل {number}"))
    reviews = write_csv(folder / "reviews.csv", rows)
    overrides = write_csv(
        folder / "overrides.csv",
        [("force", "كان بالبداية *", "positive", "test")],
        header=("action", "entry", "polarity", "reason"),
    )
    run_polarity("build", reviews, "--overrides", overrides, "--db", folder / "arabic.duckdb")
    return _page(folder / "arabic.duckdb")


@pytest.fixture(scope="session")
def markup():
    return MARKUP


@pytest.fixture(scope="session")
def export_page(shared_dbt, tmp_path_factory):
    """The example as a real export has it: with versions, addresses, escapes and replies."""
    folder = tmp_path_factory.mktemp("export")
    with (EXAMPLES / "reviews.csv").open(encoding="utf-8") as file:
        reviews = list(csv.DictReader(file))
    rows = []
    for number, review in enumerate(reviews):
        year, month = map(int, review["date"].split("-")[:2])
        version = ("1.9", "1.10", "2.0-beta1", "2.0")[(year - 2025) * 2 + (month - 1) // 6]
        text = f"😀 &quot;Hm&quot; it\\'s so. {review['text']}" if number % 3 else review["text"]
        if number % 5 == 0:
            text = f"Ring +1 415 555 0132 or jo@example.org. {text}"
        if number % 7 == 0:
            text += "\n\nDeveloper response: Thanks, please visit our splendid forum."
        customer = f"customer{number % 40}@example.com"
        rows.append((review["stars"], text, review["product"], review["date"], version, customer))
    long_text = "We stayed a week. " * 60 + "The end was a zeppelin."
    rows.append((3, long_text, "Harbour Hotel", "2026-03-04", "2.0-beta1", "a@example.com"))
    header = ("stars", "text", "product", "date", "version", "customer")
    kept = ("--keep-column", "version", "--keep-column", "customer")
    database = folder / "export.duckdb"
    run_polarity("build", write_csv(folder / "export.csv", rows, header), *kept, "--db", database)
    return _page(database)


@pytest.fixture(scope="session")
def markup_page(example, tmp_path_factory):
    """The example, with markup in every string that the page takes from the database."""
    database = shutil.copy(example, tmp_path_factory.mktemp("markup") / "markup.duckdb")
    quoted = "'" + MARKUP.replace("'", "''") + "'"
    change(
        f"""
        update reviews set text = text || {quoted}, product = {quoted} || product;
        update rule_examples set text = text || {quoted}, word = {quoted};
        update contradicting_reviews set text = {quoted}, product = {quoted}, review_id = {quoted};
        update themes set theme = {quoted} || theme;
        update product_themes set product = {quoted} || product;
        update theme_changes set product = {quoted} || product;
        insert into review_attributes by name
        select review_id, review_key, {quoted} as name, {quoted} || stars as value from reviews;
        update domain_words set word = {quoted}, spelling = {quoted} where rank = 1;
        update shifter_rules set pattern = '"><img/src=x> *' where rank = 1;
        """,
        database,
    )
    return _page(database)


@pytest.fixture(scope="session")
def unrated_page(shared_dbt, tmp_path_factory):
    database = tmp_path_factory.mktemp("unrated") / "unrated.duckdb"
    run_polarity("build", EXAMPLES / "reviews.csv", "--rating-column", "none", "--db", database)
    return _page(database)
