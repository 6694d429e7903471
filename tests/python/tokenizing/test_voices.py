"""Replies, quoted e-mails, signatures and a translation's original are not the customer's words."""

import pyarrow as pa
import pytest

from polarity_rules.languages import get_language
from polarity_rules.tokenizing.chunks import own
from polarity_rules.tokenizing.scanner import scan
from polarity_rules.tokenizing.voices import own_words
from support import column, query, write_csv

SAID = "The sync is broken."
KIND = "Thank you for your kind note! We are happy to help."
WROTE = "On Mon, 3 Mar 2025 at 09:12, Support <help@example.com> wrote:"
WITH_OTHERS = [
    f"{SAID}\n-----------\nDeveloper response: {KIND}",
    f"{SAID}\n ----------- \n 开发者回复：{KIND}",
    f"{SAID} ----------- Store reply: Glad you wrote.",
    f"{SAID} Developer's reply: {KIND}",
    f"{SAID}\n\nDeveloper Response, 03/04/2025\nAn update is on its way.",
    f"{SAID}\n**Response from the owner:** Great to hear.",
    f"{SAID}\nReply from Acme Ltd (3 March 2025):\nDear Ada, how lovely.",
    f"{SAID}\nAntwort des Entwicklers: Vielen Dank!",
    f"{SAID}\\n\\nDeveloper reply: Great to hear.",
    f"{SAID}\n\n{WROTE}\n> {KIND}\n>\n>> Lovely",
    f"{SAID}\r\n\r\n{WROTE.replace(' wrote', chr(10) + 'wrote')}\r\n\r\n{KIND}",
    f"{SAID} {WROTE} > {KIND}",
    f"{WROTE}\n> {KIND}\n\n{SAID}",
    f"{SAID}<br><br>{WROTE}<br>&gt; {KIND}",
    f"{SAID}\n\n> {KIND}",
    f"{SAID}\nAm 03.03.2025 um 09:12 schrieb Support <help@example.com>:\nVielen Dank!",
    f"{SAID}\nLe 3 mars 2025 à 09:12, Support a écrit\xa0:\n> Merci !",
    f"{SAID}\n-----Original Message-----\nFrom: Support\n{KIND}",
    f"{SAID}\n________________\nFrom: Support\nSent: Monday\nTo: Ada\n\n{KIND}",
    f"{SAID}\n##- Please type your reply above this line -##\n{KIND}",
    f"{SAID}\n\nSent from my iPhone",
    f"{SAID}\n-- \nAda Byron\nHead of Customer Happiness\n+44 20 7946 0958",
    f"{SAID}\n\nBest regards,\nAda Byron | Great Ideas Ltd\nada@example.com\n\n{WROTE}\n> {KIND}",
    f"{SAID}\nThanks,\nAda\nSent from my Samsung Galaxy S24",
    f"{SAID} Kind regards, Ada Byron",
    f"{SAID}\n\nKind regards",
    f"{SAID}\n\nThis e-mail is confidential, and intended only for the addressee. Be kind.",
    f"{SAID}\n\n[Developer reply] {KIND}",
    f"{SAID}\nCustomer service response - {KIND}",
    f"{SAID}\nReply: {KIND}",
    f"{SAID}\n\nOn Monday, Support wrote:\n> Great to hear",
    f"{SAID}\n\nOn March 3, 2025, Support wrote:\nGreat to hear",
    f"{SAID}\n--\nJohn Smith, Support Lead\nWe love making people happy!",
    f"{SAID}\n-- \nBest regards\nAda",
    f"{SAID}\n_____\nAda Byron\nHead of Joy\nada@example.com",
    f"{SAID}\nThanks,\njohn smith\nHappy Valley Inc",
    f"{SAID}\nSent from my iPhone, please excuse any typos",
    f"(Translated by Google) {SAID}\n\n(Original)\nDie Musik war gut.",
    f"(Translated by Google) {SAID} (Original) Die Musik war gut.",
    f"Die Musik war gut.\n\n(Translated by Google)\n{SAID}",
    f"{SAID} (Translated by Google)",
]
ONE_VOICE = [
    "Good app.\n-----------------\nUpdate: it now crashes.",
    "Good app.\n--\nit now crashes",
    "Good app.\n--\nNow it crashes every day",
    "Good app.\n--\nTerrible Service",
    "Good app.\n------\nMaria Was Rude\nNever again.",
    "I asked for a refund.\nResponse: no.",
    "Pros\n> fast\n> light",
    "The developer response: none at all.",
    "Developer response: useless!",
    "Delivery: 5/5\nSeller response: very slow\nPacking: poor",
    "It broke.\nResponse to developer: that did not help.",
    "On 3 March at 10:30 I wrote: please refund me. Nothing came.",
    "On 3 March they wrote: no refund. Shameful.",
    "Late.\nFrom: London\nTo: Paris\nNever again.",
    "From: Ada <ada@example.com>\nSubject: Sync\n\nThe sync is broken.",
    "Photos\nsent from my phone are lost",
    "Please fix it.\nThanks",
    "Please fix it.\nThanks\nIt crashes every day.",
    "It is the\nBest\nApp Ever!",
    "Better than the first (original) one.",
]


@pytest.mark.parametrize("text", WITH_OTHERS)
def test_other_voices_give_no_tokens(text):
    assert own_words(text) == SAID
    assert own(pa.array(["Fine", text])).to_pylist() == [None, SAID]
    tokens, _ = scan(text, get_language("en"))
    assert [text[token.start : token.end] for token in tokens] == SAID[:-1].split()


@pytest.mark.parametrize("text", ONE_VOICE)
def test_a_customers_own_text_stays_whole(text):
    assert own_words(text) == text


@pytest.mark.parametrize(
    "between", [f"Developer response: {KIND}", f"{WROTE}\n> {KIND}", "Regards,\nAda Byron"]
)
def test_the_customer_may_take_up_the_word_again(between):
    later = "Update: it still does not work."
    assert own_words(f"{SAID}\n{between}\n\n{later}") == f"{SAID}\n{later}"


def test_they_are_stored_as_typed_and_leave_with_their_review(polarity):
    rows = [(f"r{n}", 1, text) for n, text in enumerate([SAID, *WITH_OTHERS])]
    polarity("load", write_csv("a.csv", rows, ("review_id", "stars", "text")))
    assert column("select text from reviews where review_id = 'r1'") == WITH_OTHERS[:1]
    assert column("select count(distinct text_key) from polarity_rules.review_tokens") == [1]

    polarity("remove", "--review", "r1")
    trimmed = query("select text, count(*) from polarity_rules.trimmed_texts group by all")
    assert trimmed == [(SAID, len(WITH_OTHERS) - 1)]
