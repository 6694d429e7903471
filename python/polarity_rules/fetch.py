"""Downloads an app's reviews from Google Play, through the google-play-scraper library."""

import re
import socket
import ssl
import time
from collections.abc import Callable, Iterator
from datetime import UTC
from itertools import count
from pathlib import Path
from typing import Any
from urllib.error import HTTPError

import pyarrow as pa

from polarity_rules.errors import PolarityError
from polarity_rules.output import check_output, write_table
from polarity_rules.reading import ReadOptions, read_reviews

PAGE_SIZE = 200
TIMEOUT_SECONDS = 15
SECONDS_BEFORE_EACH_TRY = (0, 2, 10)
SCHEMA = pa.schema(
    [
        ("review_id", pa.string()),
        ("stars", pa.int8()),
        ("text", pa.string()),
        ("product", pa.string()),
        ("reviewed_at", pa.timestamp("s")),
        ("app_version", pa.string()),
    ]
)

Row = dict[str, Any]


def fetch_google_play(
    app_id: str,
    out: Path,
    limit: int,
    language: str = "en",
    country: str = "us",
    on_progress: Callable[[int], None] | None = None,
) -> int:
    """Write up to `limit` of an app's newest reviews to `out`, and give their number.

    `on_progress` is called after each page with the number of reviews so far.
    """
    _check_request(app_id, limit, language, country)
    check_output(out, ())
    rows: list[Row] = []
    try:
        for page in _pages(app_id, min(limit, PAGE_SIZE), language, country):
            rows += page[: limit - len(rows)]
            if on_progress:
                on_progress(len(rows))
            if len(rows) == limit:
                break
        if len(rows) < limit and (earlier := _rows_in(out)) > len(rows):
            raise _PageError(f"{out} holds {earlier:,}; delete it to have it replaced")
    except _PageError as error:
        if not rows:
            raise PolarityError(f"Could not fetch the reviews of {app_id}: {error}.") from error
        names = (out.with_suffix(f".partial{number or ''}{out.suffix}") for number in count())
        partial = next(name for name in names if not name.exists())
        write_table(pa.Table.from_pylist(rows, SCHEMA), partial)
        raise PolarityError(
            f"Google Play stopped after {len(rows):,} reviews ({error}). "
            f"Those are saved in {partial}."
        ) from error
    return write_table(pa.Table.from_pylist(rows, SCHEMA), out)


def _rows_in(path: Path) -> int:
    try:
        return sum(map(len, read_reviews(path, ReadOptions(), "ignored").texts()))
    except PolarityError:
        return 0


class _PageError(Exception):
    """The store did not give all that it has."""


def _check_request(app_id: str, limit: int, language: str, country: str) -> None:
    # The library pastes these into its request unescaped.
    if not re.fullmatch(r"[A-Za-z]\w*(\.\w+)+", app_id, re.ASCII):
        raise PolarityError(
            f"{app_id!r} is not an app id; give the part after id= in the store page's address, "
            "such as org.example.app."
        )
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,4})?", language):
        raise PolarityError(f"--language {language!r} is not a language code such as en.")
    if not re.fullmatch(r"[A-Za-z]{2}", country):
        raise PolarityError(f"--country {country!r} is not a country code such as us.")
    if limit < 1:
        raise PolarityError("--limit must be at least 1.")


def _library() -> Any:
    # Importing the library turns off certificate checks for the whole process.
    checked = ssl._create_default_https_context
    try:
        import google_play_scraper.features.reviews as library
        from google_play_scraper.utils import request
    except ImportError:
        raise PolarityError(
            "Fetching needs google-play-scraper: in the clone, pip install '.[fetch]'"
        ) from None
    finally:
        ssl._create_default_https_context = checked
    request.MAX_RETRIES = 1  # It would try again at once, inside each of our tries.
    return library


def _pages(app_id: str, size: int, language: str, country: str) -> Iterator[list[Row]]:
    """Give each page's new reviews. Only a page that has some, and names no next, is the last."""
    library = _library()
    url = library.Formats.Reviews.build(lang=language, country=country)
    seen: set[str] = set()
    token = None
    while True:
        for seconds in SECONDS_BEFORE_EACH_TRY:
            time.sleep(seconds)
            try:
                page, following = _page(library, url, app_id, size, token)
            except Exception as error:  # The library raises bare ones.
                cause = _cause(error)
                continue
            if new := {row["review_id"]: row for row in page if row["review_id"] not in seen}:
                break
            token = following or token
            cause = "its next page was empty or a repeat"
            if not seen:
                cause = (
                    f"the store has no reviews in {language}, {country}; "
                    "check the app id, --language and --country"
                )
        else:
            raise _PageError(cause)
        seen.update(new)
        yield list(new.values())
        if not (token := following):
            return


def _page(
    library: Any, url: str, app_id: str, size: int, token: str | None
) -> tuple[list[Row], str | None]:
    # The library sets no timeout, and its public `reviews` takes any error for the last page.
    before = socket.getdefaulttimeout()
    socket.setdefaulttimeout(TIMEOUT_SECONDS)
    try:
        newest = library.Sort.NEWEST.value
        items, following = library._fetch_review_items(url, app_id, newest, size, None, None, token)
    finally:
        socket.setdefaulttimeout(before)
    fields = library.ElementSpecs.Review.items()
    reviews = ({name: field.extract_content(item) for name, field in fields} for item in items)
    page = [_row(review, app_id) for review in reviews]
    return page, following if isinstance(following, str) else None


def _cause(error: Exception) -> str:
    # The library calls every HTTP error "App not found".
    status = error.__context__.code if isinstance(error.__context__, HTTPError) else None
    if status == 429 or "PlayGatewayError" in str(error):
        return "the store is limiting requests; try again later"
    if status:
        advice = "check the app id" if status == 404 else "try again later"
        return f"the store answered with HTTP {status}; {advice}"
    if isinstance(error, OSError):
        return f"no connection to the store: {getattr(error, 'reason', error)}"
    if isinstance(error, TypeError | LookupError | ValueError):
        return "the store's answer holds no reviews; check the app id, or update the library"
    return str(error)


def _row(review: dict[str, Any], app_id: str) -> Row:
    written = review["at"]  # In this machine's time zone.
    return {
        "review_id": review["reviewId"],
        "stars": review["score"] or None,
        "text": review["content"],
        "product": app_id,
        "reviewed_at": written and written.astimezone(UTC).replace(tzinfo=None),
        "app_version": review.get("appVersion"),
    }
