"""The real library runs here, with a stand-in for its one function that uses the network."""

import json
import ssl
import subprocess
import sys
from datetime import datetime
from urllib.error import URLError

import pytest

from polarity_rules import fetch
from polarity_rules.errors import PolarityError
from polarity_rules.reading import ReadOptions, read_reviews

APP = "org.example.app"


def page(numbers, token=None):
    items = [[f"r{n}", ["private-name"], 4, None, f"text {n}", [1709579268]] for n in numbers]
    return ")]}'\n\n" + json.dumps([[None, None, json.dumps([items, [None, token], None])]])


@pytest.fixture
def store(monkeypatch):
    try:
        library = fetch._library()
    except PolarityError:
        pytest.skip("needs the fetch extra")
    answers = []

    def post(url, body, headers):
        if isinstance(answer := answers.pop(0), Exception):
            raise answer
        return answer

    monkeypatch.setattr(library, "post", post)
    monkeypatch.setattr(fetch, "PAGE_SIZE", 2)
    return answers


def loaded(path):
    return [row for batch in read_reviews(path, ReadOptions()) for row in batch.to_pylist()]


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl", "out.parquet"])
def test_pages_up_to_the_limit_and_loads_with_no_options(store, tmp_path, name):
    store += [page([1, 2], "a"), page([2, 3], "b"), page([4, 5], "c")]
    progress = []
    assert fetch.fetch_google_play(APP, tmp_path / name, 4, on_progress=progress.append) == 4
    rows = loaded(tmp_path / name)
    assert progress == [2, 3, 4]
    assert [row["source_id"] for row in rows] == ["r1", "r2", "r3", "r4"]
    assert (rows[0]["stars"], rows[0]["text"], rows[0]["product"]) == (4, "text 1", APP)
    assert rows[0]["reviewed_at"] == datetime(2024, 3, 4, 19, 7, 48)
    assert b"private-name" not in (tmp_path / name).read_bytes()


@pytest.mark.parametrize("pages", [[page([1, 2])], [page([1, 2], "a")] * 2])
def test_stops_at_the_last_or_a_repeated_page(store, tmp_path, pages):
    store += pages
    assert fetch.fetch_google_play(APP, tmp_path / "out.csv", 100) == 2


def test_a_failure_midway_is_not_taken_for_the_end(store, tmp_path):
    store += [page([1, 2], "a"), URLError("unreachable")]
    (tmp_path / "out.csv").write_text("old")
    with pytest.raises(PolarityError, match=r"after 2 reviews.*unreachable.*out\.partial\.csv"):
        fetch.fetch_google_play(APP, tmp_path / "out.csv", 100)
    assert (tmp_path / "out.csv").read_text() == "old"
    assert len(loaded(tmp_path / "out.partial.csv")) == 2


@pytest.mark.parametrize(
    ("app", "answer", "message"),
    [
        (APP, URLError("unreachable"), "no connection"),
        (APP, page([]), "has no reviews"),
        (APP, "<html>", "check the app id"),
        ("My App", None, "is not an app id"),
    ],
)
def test_errors_write_nothing(store, tmp_path, app, answer, message):
    store.append(answer)
    with pytest.raises(PolarityError, match=message):
        fetch.fetch_google_play(app, tmp_path / "out.csv", 10)
    assert not list(tmp_path.iterdir())


def test_without_the_library(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "google_play_scraper.features.reviews", None)
    with pytest.raises(PolarityError, match=r"\.\[fetch\]"):
        fetch.fetch_google_play(APP, tmp_path / "out.csv", 10)


def test_certificates_are_still_checked(store):
    code = (
        "import ssl; from polarity_rules import fetch; fetch._library();"
        "print(ssl._create_default_https_context().verify_mode.value)"
    )
    assert int(subprocess.check_output([sys.executable, "-c", code])) == ssl.CERT_REQUIRED
