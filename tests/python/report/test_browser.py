import json
import os
import re
import shutil
from itertools import combinations
from urllib.parse import urlencode

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from polarity_rules.complaints.comparison import compare
from polarity_rules.complaints.selection import Selection
from polarity_rules.database.connection import open_for_work
from support import column, query

pytestmark = pytest.mark.browser

FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
SWITCHED_OFF = (
    "network.captive-portal-service.enabled",
    "network.connectivity-service.enabled",
    "browser.region.update.enabled",
    "extensions.update.enabled",
    "media.gmp-manager.updateEnabled",
)
WATCH = """
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.blockedURI));
"""
SECTIONS = ("problems", "timeline", "compare", "reviews", "products", "evidence")
APP = "Budget Planner App"


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"These tests need {names[0]} on PATH."
    return path


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium", "chromium-browser")
    for flag in FLAGS.split():
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    options.enable_bidi = True
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    for preference in SWITCHED_OFF:
        options.set_preference(preference, False)
    options.enable_bidi = True
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


@pytest.fixture(scope="module", params=[chromium, firefox])
def browser(request):
    with request.param() as started:
        yield started


@pytest.fixture
def visit(browser):
    """Open a page. Whatever the test then does must raise nothing and request nothing else."""

    def find(selector):
        # A change of address is shown in a task of its own.
        browser.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")
        return browser.find_elements(By.CSS_SELECTOR, selector)

    def open_page(page, width=1280, **choices):
        assert not browser.execute_script("return window.faults")
        browser.get("about:blank")
        viewport = {"width": width, "height": 900}
        browser.browsing_context.set_viewport(browser.current_window_handle, viewport)
        browser.get(f"{page.as_uri()}#{urlencode(choices)}")
        wait(browser, lambda: find(".menu [aria-current]"))
        browser.execute_script(WATCH)
        return find

    yield open_page
    assert not browser.execute_script("return window.faults?.splice(0)")
    if browser.name == "chrome":
        events = [json.loads(each["message"])["message"] for each in browser.get_log("performance")]
        requests = [each for each in events if each["method"] == "Network.requestWillBeSent"]
        assert all(re.match("file:|data:", each["params"]["request"]["url"]) for each in requests)
        assert [line for line in browser.get_log("browser") if line["level"] != "INFO"] == []


def wait(browser, condition):
    return WebDriverWait(browser, 20, 0.1).until(lambda _: condition())


def texts(elements):
    return [element.text for element in elements]


def cells(find, listing, number):
    return texts(find(f"{listing} tr:not([hidden]) td:nth-child({number})"))


def choose(find, label, value):
    Select(find(f'select[data-key="{label}"]')[0]).select_by_value(value)


def test_the_page_leads_with_the_costliest_problems(visit, example_page):
    find = visit(example_page, product=APP)
    ids = [section.get_attribute("id") for section in find("#view section")]
    assert ids[:4] == ["problems", "rising", "requests", "praise"]
    expected = query(
        f"select theme, stars_lost, reviews from product_themes where product = '{APP}' "
        "and kind = 'complaint' order by rank limit 8",
        example_page.with_suffix(".duckdb"),
    )
    assert texts(find("#problems .name")) == [theme for theme, _, _ in expected]
    assert len(find("#problems .spark .line")) == len(expected) > 2
    _, lost, count = expected[0]
    assert float(find("#problems .size b")[0].text[:-1]) == pytest.approx(lost, abs=0.0051)
    find("#problems .row")[0].click()
    assert find(".details .caption")[0].text.startswith(f"{count} reviews.")
    assert len(find(".details .review mark")) == len(find(".details .review")) == min(count, 6)


def test_reload_back_and_a_sent_link_show_the_same(visit, browser, example_page):
    find = visit(example_page)
    choose(find, "Product", "Steel Kettle")
    name = find("#praise .name")[0].text
    find("#praise .name")[0].click()
    assert texts(find(".open .name")) == [name]
    browser.refresh()
    assert texts(wait(browser, lambda: find(".open .name"))) == [name]
    assert 0 < find(".open")[0].rect["y"] - browser.execute_script("return scrollY") < 900
    assert "Steel Kettle" in find("h1")[0].text
    browser.back()
    wait(browser, lambda: not find(".open"))
    browser.back()
    wait(browser, lambda: find("h1")[0].text == "What 711 reviews say")


def test_an_address_that_fits_nothing_still_shows_a_page(visit, example_page):
    odd = dict.fromkeys(("theme", "rise", "period", "by", "rival", "stars"), "constructor")
    for section in (*SECTIONS, "__proto__"):
        find = visit(example_page, product="Gone", section=section, **odd)
        assert "not on this page" in find("#view .note")[0].text
        assert any(texts(find("h2")))


def test_every_listed_product_opens(visit, browser, example_page):
    find = visit(example_page, section="products")
    find("#products th button")[2].click()
    listed = list(zip(cells(find, "#products", 1), cells(find, "#products", 2), strict=True))
    assert len(listed) == 6
    for name, count in listed:
        browser.find_element(By.LINK_TEXT, name).click()
        assert find("h1")[0].text == f"What {count} reviews say about {name}"
        find("[data-section=products]")[0].click()
        assert "does not follow the product" in find("#products .lead")[0].text
    find("[data-section=evidence]")[0].click()
    assert "does not follow the product" in find("#evidence header")[0].text


def test_a_rise_opens_from_the_timeline_and_its_month_is_explained(visit, example_page):
    ((theme, count),) = query(
        f"select theme, reviews from theme_changes where product = '{APP}' order by z desc limit 1",
        example_page.with_suffix(".duckdb"),
    )
    find = visit(example_page, product=APP, section="timeline")
    next(mark for mark in find(".lane .mark") if mark.text == theme).click()
    assert texts(find(".open .name")) == [theme]
    assert find(".details .caption")[0].text.startswith(f"{count} reviews.")
    ((month, stars),) = query(
        "select strftime(reviewed_at, '%Y-%m-01'), avg(stars) from reviews "
        f"where product = '{APP}' group by 1 order by count(*) filter (stars < 3) desc, 1 limit 1",
        example_page.with_suffix(".duckdb"),
    )
    find(f'[data-key="period {month}"]')[0].click()
    assert float(find("#explanation .facts b")[0].text[:-1]) == pytest.approx(stars, abs=0.051)
    assert find("#explanation .row q")


def test_rivals_differ_as_the_command_says(visit, example_page):
    database = example_page.with_suffix(".duckdb")
    names = column("select distinct product from reviews order by 1 limit 4", database)
    seen = 0
    for one, other in combinations(names, 2):
        with open_for_work(database) as (connection, _):
            expected = compare(Selection(connection), one, other).differences
        find = visit(example_page, product=one, section="compare")
        choose(find, "Rival", other)
        while more := [each for each in find(".differences .more") if each.is_displayed()]:
            more[0].click()
        assert sorted(texts(find(".differences .name"))) == sorted(x["theme"] for x in expected)
        seen += len(expected)
    assert seen


def test_versions_are_in_order_and_belong_to_their_product(visit, export_page):
    find = visit(export_page, section="compare")
    assert find("#values") == []
    find = visit(export_page, product=APP, section="compare")
    choose(find, "Compare by", "version")
    assert cells(find, "#values", 1) == ["2.0", "2.0-beta1", "1.10", "1.9"]
    assert sum(map(int, cells(find, "#values", 3))) == 162
    find("#values a")[2].click()
    assert [text.lower() for text in texts(find(".side h3"))] == ["version 1.10", "version 1.9"]


def test_reviews_are_searched_and_read_whole(visit, browser, export_page):
    find = visit(export_page, section="reviews")
    find("#reviews input")[0].send_keys('ZÉPPELIN "the end"')
    wait(browser, lambda: len(find(".review")) == 1)
    assert texts(find(".review mark")) == ["The end", "zeppelin"]
    assert re.search("4 Mar 2026.*Harbour Hotel.*version 2.0-beta1", find(".source")[0].text)
    assert len(find(".review .text")[0].text) < 600
    find(".whole")[0].click()
    assert find(".review .text")[0].text.count("We stayed a week.") == 60
    choose(find, "Rating", "low")
    assert find("#reviews [role=status]")[0].text == "No review on this page matches."
    assert "search=Z" in browser.current_url


def test_the_keyboard_reaches_what_show_more_reveals(visit, browser, example_page):
    find = visit(example_page)
    find("#problems .more")[0].send_keys(Keys.ENTER)
    assert browser.switch_to.active_element == find("#problems .row")[8]
    browser.switch_to.active_element.send_keys(Keys.ENTER)
    assert find(".open .row") == [browser.switch_to.active_element] == find("#problems .row")[8:9]
    find = visit(example_page, section="evidence")
    find("#learned-negative .more")[0].send_keys(Keys.ENTER)
    assert browser.switch_to.active_element == find("#learned-negative tbody tr")[5]


BROKEN_WORDS = """
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
    for (let node; (node = walker.nextNode()); ) {
      if (!node.parentElement.checkVisibility()) continue;
      for (const word of node.data.matchAll(/\\p{L}{2,20}/gu)) {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        const boxes = [...range.getClientRects()].filter((box) => box.width > 0);
        const isCut = boxes.some((box) => box.right > innerWidth);
        if (isCut || new Set(boxes.map((box) => box.top)).size > 1) broken.push(word[0]);
      }
    }
    return broken;
"""


def test_a_phone_shows_the_whole_menu_and_whole_words(visit, browser, export_page):
    find = visit(export_page, width=360, product=APP, by="version")
    find("#problems .row")[0].click()
    for section in (None, *SECTIONS[1:]):
        if section:
            find(f"[data-section={section}]")[0].click()
        assert all(link.rect["x"] + link.rect["width"] <= 360 for link in find(".menu a"))
        assert browser.execute_script("return document.documentElement.scrollWidth") <= 360
        assert browser.execute_script(BROKEN_WORDS) == []
        assert "polarity " not in find("main")[0].text


def test_arabic_reviews_run_from_right_to_left(visit, arabic_page):
    find = visit(arabic_page, section="reviews", search="ok")
    assert {text.get_attribute("dir") for text in find(".review .text")} == {"rtl"}
    find("[data-section=problems]")[0].click()
    assert "no dates, so rises could not be looked for" in find("#rising")[0].text


def test_search_narrows_the_rules(visit, example_page):
    find = visit(example_page, section="evidence")
    find("#rules input")[0].send_keys("NOT *")
    assert cells(find, "#rules-positive", 2) == ["not\npositive word"]
    find("#rules input")[0].send_keys("zzz")
    assert cells(find, "#rules", 2) == []
    assert find("#rules .status")[0].text == "Nothing matches."


def test_search_finds_rows_that_are_folded_away(visit, example_page):
    find = visit(example_page, section="evidence")
    shown = cells(find, "#learned-negative", 1)
    find("#learned-negative .more")[0].click()
    unfolded = cells(find, "#learned-negative", 1)
    assert 5 == len(shown) < len(unfolded) <= 15
    find = visit(example_page, section="evidence")
    find("#words input")[0].send_keys(unfolded[-1])
    assert unfolded[-1] in cells(find, "#learned-negative", 1)


def test_columns_sort_both_ways(visit, example_page):
    find = visit(example_page, section="evidence")
    by_support = find("#rules-positive th button")[3]
    for descending in (True, False):
        by_support.click()
        counts = list(map(int, cells(find, "#rules-positive", 4)))
        assert counts == sorted(counts, reverse=descending)
        assert len(set(counts)) > 1


def test_arabic_slots_run_from_right_to_left(visit, arabic_page):
    find = visit(arabic_page, section="evidence")
    find("#rules input")[0].send_keys("كانَ بالبدايه")
    slots = find("#rules tr:not([hidden]) .slots mark")
    from_the_right = sorted(slots, key=lambda slot: -slot.rect["x"])
    assert [slot.text for slot in from_the_right] == ["كان", "بالبداية", "positive word"]


def test_markup_stays_text(visit, markup_page, markup):
    find = visit(markup_page)
    choose_first = Select(find("nav select")[0])
    choose_first.select_by_index(1)
    assert find("h1")[0].text.endswith(f"{markup}{APP}")
    assert find("#problems .name")[0].text.startswith(markup)
    find("#problems .row")[0].click()
    assert markup in find(".review .source")[0].text
    for section in SECTIONS:
        find(f"[data-section={section}]")[0].click()
        assert find("img, bdi b, q b, option b, main script") == []
    assert find("#rules .slots mark")[0].text == '"><img/src=x>'


def test_with_no_ratings_problems_are_counted_and_no_star_is_shown(visit, unrated_page):
    find = visit(unrated_page, product=APP)
    assert find("#problems h2")[0].text == "The commonest problems"
    counts = [int(text.split()[0]) for text in texts(find("#problems .size small"))]
    assert counts == sorted(counts, reverse=True) != []
    find("#problems .row")[0].click()
    for section in (None, *SECTIONS[1:-1]):
        if section:
            find(f"[data-section={section}]")[0].click()
        assert "★" not in find("#view")[0].text
    find = visit(unrated_page, section="timeline", period="2026-11-01")
    assert "read as negative" in find("#explanation")[0].text
