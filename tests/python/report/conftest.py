"""Databases that the report's tests share, and their pages."""

import shutil

import pytest

from support import change, run_polarity, write_csv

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
def markup_page(example, tmp_path_factory):
    """The example, with markup in every string that the page takes from the database."""
    database = shutil.copy(example, tmp_path_factory.mktemp("markup") / "markup.duckdb")
    quoted = "'" + MARKUP.replace("'", "''") + "'"
    change(
        f"""
        update reviews set text = text || {quoted};
        update rule_examples set text = text || {quoted}, word = {quoted};
        update contradicting_reviews set text = {quoted}, product = {quoted}, review_id = {quoted};
        update reviews set product = {quoted} || product;
        update product_sentiment set product = {quoted} || product;
        update daily_sentiment set product = {quoted} || product;
        update aspect_mentions set aspect = {quoted} || aspect;
        update product_aspects set product = {quoted} || product, aspect = {quoted} || aspect;
        update aspect_changes set product = {quoted} || product, aspect = {quoted} || aspect;
        update aspect_comparisons set product = {quoted} || product, aspect = {quoted} || aspect;
        insert into review_attributes by name
        select review_id, review_key, {quoted} as name, {quoted} || stars as value from reviews;
        update domain_words set word = {quoted}, spelling = {quoted} where rank = 1;
        update shifter_rules set pattern = '"><img/src=x> *' where rank = 1;
        """,
        database,
    )
    return _page(database)
