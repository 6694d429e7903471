"""The real library runs here, with a stand-in for its one function that uses the network."""

import io
import json
import socket
import ssl
import subprocess
import sys
from datetime import datetime
from urllib.error import HTTPError, URLError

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
        fetch._library()
    except PolarityError:
        pytest.skip("needs the fetch extra")
    answers = []

    def urlopen(request):
        """Give the answers in turn, and the last one from then on."""
        assert socket.getdefaulttimeout() == fetch.TIMEOUT_SECONDS
        answer = answers.pop(0) if answers[1:] else answers[0]
        if isinstance(answer, Exception):
            raise answer
        return io.BytesIO(answer.encode())

    monkeypatch.setattr("google_play_scraper.utils.request.urlopen", urlopen)
    monkeypatch.setattr(fetch, "PAGE_SIZE", 2)
    monkeypatch.setattr(fetch, "SECONDS_BEFORE_EACH_TRY", (0, 0, 0))
    return answers


def status(code):
    return HTTPError("", code, "", None, None)


def loaded(path):
    return [row for batch in read_reviews(path, ReadOptions()) for row in batch.to_pylist()]


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl", "out.json", "out.parquet"])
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


@pytest.mark.parametrize("hiccup", [[page([])], [page([], "b")], [status(503)] * 2])
def test_a_failed_page_is_tried_again(store, tmp_path, hiccup):
    store += [page([1, 2], "a"), *hiccup, page([3])]
    assert fetch.fetch_google_play(APP, tmp_path / "out.csv", 100) == 3


@pytest.mark.parametrize(
    ("answer", "cause"),
    [(URLError("unreachable"), "unreachable"), (page([]), "empty"), (page([1, 2], "a"), "repeat")],
)
def test_a_failure_midway_is_not_taken_for_the_end(store, tmp_path, answer, cause):
    store += [page([1, 2], "a"), answer]
    for name in ("out.csv", "out.partial.csv"):
        (tmp_path / name).write_text("old")
    with pytest.raises(PolarityError, match=rf"after 2 reviews.*{cause}.*out\.partial1\.csv"):
        fetch.fetch_google_play(APP, tmp_path / "out.csv", 100)
    assert (tmp_path / "out.csv").read_text() == (tmp_path / "out.partial.csv").read_text() == "old"
    assert len(loaded(tmp_path / "out.partial1.csv")) == 2


def test_a_fuller_download_is_not_replaced(store, tmp_path):
    store += [page([1, 2], "a"), page([3]), page([1, 2])]
    fetch.fetch_google_play(APP, tmp_path / "out.csv", 100)
    with pytest.raises(PolarityError, match="holds 3"):
        fetch.fetch_google_play(APP, tmp_path / "out.csv", 100)
    assert len(loaded(tmp_path / "out.csv")) == 3


@pytest.mark.parametrize(
    ("app", "answer", "message"),
    [
        (APP, URLError("unreachable"), "no connection"),
        (APP, TimeoutError("timed out"), "timed out"),
        (APP, status(429), "limiting requests"),
        (APP, status(404), "HTTP 404; check the app id"),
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


def test_a_store_that_limits_requests_is_asked_three_times(store, tmp_path):
    store += [status(429)] * 10
    with pytest.raises(PolarityError, match="limiting requests"):
        fetch.fetch_google_play(APP, tmp_path / "out.csv", 10)
    assert len(store) == 7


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
