"""Downloads an app's reviews from Google Play, through the google-play-scraper library."""

import re
import ssl
from collections.abc import Callable, Iterator
from datetime import UTC
from pathlib import Path
from typing import Any

import pyarrow as pa

from polarity_rules.errors import PolarityError
from polarity_rules.output import check_output, write_table

PAGE_SIZE = 200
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
    rows: dict[str, dict[str, Any]] = {}
    try:
        for page in _pages(app_id, min(limit, PAGE_SIZE), language, country):
            known = len(rows)
            for review in page:
                if len(rows) < limit:
                    rows.setdefault(review["reviewId"], _row(review, app_id))
            if on_progress:
                on_progress(len(rows))
            # A page with nothing new would otherwise be followed for ever.
            if len(rows) in (known, limit):
                break
    except _PageError as error:
        if not rows:
            raise PolarityError(f"Could not fetch the reviews of {app_id}: {error}") from error
        # `out` may hold an earlier, complete download.
        partial = out.with_suffix(f".partial{out.suffix}")
        write_table(pa.Table.from_pylist(list(rows.values()), SCHEMA), partial)
        raise PolarityError(
            f"Google Play stopped answering after {len(rows):,} reviews ({error}); "
            f"those are saved in {partial}."
        ) from error
    if not rows:
        raise PolarityError(
            f"Google Play has no reviews of {app_id} in {language}, {country}; "
            "check the app id, --language and --country."
        )
    return write_table(pa.Table.from_pylist(list(rows.values()), SCHEMA), out)


class _PageError(Exception):
    """The store did not give a page."""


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
    except ImportError:
        raise PolarityError(
            "Fetching needs google-play-scraper: in the clone, pip install '.[fetch]'"
        ) from None
    finally:
        ssl._create_default_https_context = checked
    return library


def _pages(app_id: str, size: int, language: str, country: str) -> Iterator[list[dict[str, Any]]]:
    library = _library()
    request = library._fetch_review_items
    failures: list[Exception] = []

    def watched(*arguments: Any) -> Any:
        try:
            return request(*arguments)
        except Exception as error:
            failures.append(error)
            raise

    token = None
    while token is None or token.token is not None:
        # `reviews` swallows every error and returns as if the last page had been reached.
        library._fetch_review_items = watched
        try:
            page, token = library.reviews(
                app_id, lang=language, country=country, count=size, continuation_token=token
            )
        finally:
            library._fetch_review_items = request
        if page or not failures:
            yield page
        if failures:
            raise _PageError(_cause(failures[0])) from failures[0]


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"no connection to the store: {getattr(error, 'reason', error)}"
    if "PlayGatewayError" in str(error):
        return "the store is limiting requests; try again later"
    if isinstance(error, TypeError | LookupError | ValueError):
        return "the store's answer holds no reviews; check the app id, or update the library"
    return str(error)


def _row(review: dict[str, Any], app_id: str) -> dict[str, Any]:
    written = review["at"]  # In this machine's time zone.
    return {
        "review_id": review["reviewId"],
        "stars": review["score"] or None,
        "text": review["content"],
        "product": app_id,
        "reviewed_at": written and written.astimezone(UTC).replace(tzinfo=None),
        "app_version": review.get("appVersion"),
    }
