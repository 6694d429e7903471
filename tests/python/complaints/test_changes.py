import json
from pathlib import Path

import pytest

from support import change


def listed(polarity, *options):
    return json.loads(polarity("changes", "--json", *options).out)


def test_a_rise_is_one_row_that_is_open_or_has_eased(polarity, planted):
    rows = {row["theme"]: row for row in listed(polarity)}
    columns = ("product", "status", "started_on", "ended_on", "reviews", "copies", "mostly")
    assert {theme: tuple(map(row.get, columns)) for theme, row in rows.items()} == {
        "sync fails": ("Notes", "eased", "2025-04-11", "2025-04-20", 50, 1, "version 2.0"),
        "no login": ("Notes", "open", "2025-07-16", None, 20, 20, None),
    }
    assert rows["sync fails"]["quote"].startswith("Sync fails, call xxx xxxx xxxx.")
    out = polarity("changes").out
    assert rows["no login"]["change_id"] in out
    assert "20 are one text" in out


@pytest.mark.parametrize(
    ("day", "themes"),
    [
        ("2025-04", {"sync fails", "no login"}),
        ("2025-05-01", {"sync fails", "no login"}),
        ("2025-06", {"no login"}),
    ],
)
def test_since_gives_what_was_found_or_eased(polarity, planted, day, themes):
    assert {row["theme"] for row in listed(polarity, "--since", day)} == themes


def test_a_quiet_night_gives_nothing_to_post(polarity, planted):
    ran = polarity("changes", "--since", "2025-07-20", "--markdown")
    assert ran.out == ""
    assert "Still open from before 2025-07-20: 1 rise." in ran.err
    assert listed(polarity, "--since", "2025-07-20") == []


def test_markdown_formats_links_and_notifies_nothing(polarity, planted):
    polarity("changes", "--since", "2025-07", "--out", "new.md")
    head, quote = Path("new.md").read_text("utf-8").splitlines()
    assert head.startswith("- Notes, **no login**: since 2025-07-16, still open. 20 of 40 reviews")
    assert quote == (
        "  > “No login @\u200bchannel &lt;!here&gt; \\*now\\* \\[a\\](b) at example.\u200borg”"
    )


def test_a_file_has_the_rows_that_are_printed(polarity, planted):
    polarity("changes", "--out", "rises.json")
    assert json.loads(Path("rises.json").read_text("utf-8")) == listed(polarity)


def test_a_rise_within_one_version_is_found(polarity, planted):
    rows = listed(polarity, "--by", "version")
    assert [(row["value"], row["theme"], row["reviews"]) for row in rows] == [
        ("2.0", "no login", 20)
    ]
    assert "Notes, version 2.0, no login: since" in polarity("complaints", "--by", "version").out


def test_no_dates_is_not_no_rises(polarity, planted):
    change("update reviews set reviewed_at = null; delete from theme_changes")
    ran = polarity("changes")
    assert ran.out == ""
    assert "no dates, so rises could not be looked for" in ran.err


def test_a_rise_in_a_version_that_is_gone_is_not_open(polarity, planted):
    change("update reviews set reviewed_at = '2026-01-01' where review_key = 1")
    (row,) = listed(polarity, "--by", "version")
    assert (row["status"], row["ended_on"]) == ("stopped", "2025-07-19")


def test_a_rise_names_what_else_its_reviews_say(polarity, planted):
    change(
        "insert into polarity_rules.review_themes select * replace ('price' as theme_id) "
        "from polarity_rules.review_themes where theme_id = 'sync' and review_key < 1030; "
        "insert into product_themes select * replace ('Notes' as product, 15 as reviews) "
        "from product_themes where theme_id = 'price'"
    )
    related = {row["theme"]: row["related"] for row in listed(polarity)}
    assert related == {"sync fails": "too dear", "no login": None}
