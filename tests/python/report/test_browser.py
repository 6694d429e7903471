import json
import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

pytestmark = pytest.mark.browser

FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --window-size=1280,1000"
)


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    driver = shutil.which("chromedriver")
    assert chromium and driver, "These tests need chromium and chromedriver on PATH."
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    for flag in FLAGS.split():
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as started:
        yield started


@pytest.fixture
def visit(browser):
    """Open a page. Whatever the test then does must log nothing and request nothing else."""
    visited = []

    def open_page(page):
        visited.append(page.as_uri())
        browser.get(page.as_uri())
        return lambda selector: browser.find_elements(By.CSS_SELECTOR, selector)

    browser.get("about:blank")
    browser.get_log("performance")
    yield open_page
    events = [json.loads(entry["message"])["message"] for entry in browser.get_log("performance")]
    requests = [
        event["params"]["request"]["url"]
        for event in events
        if event["method"] == "Network.requestWillBeSent"
    ]
    assert [url for url in requests if not url.startswith("data:")] == visited
    assert browser.get_log("browser") == []


def cells(find, listing, number):
    return [cell.text for cell in find(f"{listing} tr:not([hidden]) td:nth-child({number})")]


def test_charts_are_drawn(visit, example_page):
    find = visit(example_page)
    assert len(find("#stars-chart .bars .point")) == 20
    assert len(find("#accuracy-chart .bartext")) == 3
    assert len(find("#trend-chart .scatterlayer .js-line")) == 2


def test_the_picker_changes_the_whole_view(visit, browser, example_page):
    find = visit(example_page)
    Select(find("#picker")[0]).select_by_visible_text("Steel Kettle")
    assert find("h1")[0].text == "What 110 reviews say about Steel Kettle"
    assert find("#complaints .subject b")[0].text == "lid"
    counts = browser.execute_script("return document.getElementById('trend-chart').data[2].y")
    assert sum(counts) == 110
    Select(find("#picker")[0]).select_by_index(0)
    find("#comparison .name button")[0].click()
    assert find("h1")[0].text == "What 162 reviews say about Budget Planner App"


def test_an_aspect_opens_into_its_reviews(visit, example_page):
    find = visit(example_page)
    marks = find("#rises .finding")[0].find_elements(By.CSS_SELECTOR, ".reviews mark")
    assert not any(mark.is_displayed() for mark in marks)
    find("#rises summary")[0].click()
    assert len(marks) >= 5
    assert {mark.text.lower() for mark in marks} == {"bank sync"}


def test_more_complaints_unfold(visit, example_page):
    find = visit(example_page)
    assert len(find("#complaints .finding:not([hidden])")) == 8
    find("#complaints .more")[0].click()
    assert len(find("#complaints .finding:not([hidden])")) == 15


def test_search_narrows_the_rules(visit, example_page):
    find = visit(example_page)
    find("#rules input")[0].send_keys("NOT *")
    assert cells(find, "#rules-positive", 2) == ["not\npositive word"]
    find("#rules input")[0].send_keys("zzz")
    assert cells(find, "#rules", 2) == []
    assert find("#rules .status")[0].text == "Nothing matches."


def test_search_finds_rows_that_are_folded_away(visit, example_page):
    find = visit(example_page)
    shown = cells(find, "#learned-negative", 1)
    find("#learned-negative .more")[0].click()
    unfolded = cells(find, "#learned-negative", 1)
    assert 5 == len(shown) < len(unfolded) <= 15
    find = visit(example_page)
    find("#words input")[0].send_keys(unfolded[-1])
    assert unfolded[-1] in cells(find, "#learned-negative", 1)


def test_columns_sort_both_ways(visit, example_page):
    find = visit(example_page)
    by_support = find("#rules-positive th button")[3]
    for descending in (True, False):
        by_support.click()
        counts = list(map(int, cells(find, "#rules-positive", 4)))
        assert counts == sorted(counts, reverse=descending)
        assert len(set(counts)) > 1
    find("#comparison th button")[0].send_keys("\n")
    assert cells(find, "#comparison", 1)[:3] == [
        "Budget Planner App",
        "Bus Times App",
        "Harbour Hotel",
    ]


def test_arabic_slots_run_from_right_to_left(visit, arabic_page):
    find = visit(arabic_page)
    find("#rules input")[0].send_keys("كانَ بالبدايه")
    slots = find("#rules tr:not([hidden]) .slots mark")
    from_the_right = sorted(slots, key=lambda slot: -slot.rect["x"])
    assert [slot.text for slot in from_the_right] == ["كان", "بالبداية", "positive word"]


def test_markup_stays_text(visit, markup_page, markup):
    find = visit(markup_page)
    assert find("img, td b, option b, main script") == []
    assert find("#contradictions q span")[0].text == markup
    assert cells(find, "#comparison", 1)[0] == f"{markup}Budget Planner App"
    assert find("#rules .slots mark")[0].text == '"><img/src=x>'
    Select(find("#picker")[0]).select_by_index(1)
    assert find("h1")[0].text.endswith(f"{markup}Budget Planner App")
    assert find("img, td b, summary bdi b, main script") == []
