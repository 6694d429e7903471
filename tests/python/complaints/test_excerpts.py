import pytest

from polarity_rules.complaints.excerpts import Piece, Quotation, direction
from polarity_rules.languages import get_language

ENGLISH = get_language("en")


def test_a_pattern_gives_the_places_of_its_words():
    quotation = Quotation("We NEVER had a problem, but now", ENGLISH)
    assert list(quotation.context(5, "never _ _ * but")) == [("never", 2), ("but", 6)]
    assert quotation.typed(2) == "NEVER"


def test_marks_fall_on_the_text_as_it_reads():
    quotation = Quotation("👎🏽 A&amp;B<br>isn’t good", ENGLISH)
    for position, mark in ((3, "context"), (4, "positive"), (5, "negative"), (99, "stale")):
        quotation.mark(position, mark)
    assert quotation.excerpt(100) == [
        Piece("👎🏽", "negative"),
        Piece(" A&B "),
        Piece("isn’t", "context"),
        Piece(" "),
        Piece("good", "positive"),
    ]


def test_a_long_text_is_cut_between_words_around_the_clue():
    quotation = Quotation("before " * 50 + "good" + " after" * 50, ENGLISH)
    quotation.mark(51, "positive")
    quotation.mark(1, "context")
    assert "".join(piece.text for piece in quotation.excerpt(40, around=51)) == (
        "… before before good after after after …"
    )


def test_a_number_is_masked_even_where_it_is_cut():
    quotation = Quotation("Awful, so call 020 7946 0958 or write to jo@example.com", ENGLISH)
    assert quotation.excerpt(24) == [Piece("Awful, so call xxx xxxx …")]
    assert "example" not in quotation.excerpt(100)[0].text


def test_stray_escapes_read_as_their_characters():
    quotation = Quotation(r"A \"fix\" is bad", ENGLISH)
    quotation.mark(4, "negative")
    assert quotation.excerpt(40) == [Piece('A "fix" is '), Piece("bad", "negative")]


def test_one_huge_word_is_cut_too():
    quotation = Quotation("g" + "o" * 5000 + "d", ENGLISH)
    quotation.mark(1, "positive")
    assert quotation.excerpt(30, around=1)[1] == Piece("o" * 30, "positive")


def test_a_text_cannot_reverse_its_own_direction():
    assert Quotation("a\u202eb\nc", ENGLISH).excerpt(9) == [Piece("ab c")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [("Ok التطبيق ممتاز", "rtl"), ("شكرا for the good app", "ltr"), ("טוב", "rtl"), ("5", "ltr")],
)
def test_direction_follows_most_letters(text, expected):
    assert direction(text) == expected


def test_an_aspect_of_several_words_is_one_mark_in_its_own_sentence():
    text = "We came in May and stayed a week. The customer service was poor. " + "More. " * 20
    quotation = Quotation(text, ENGLISH)
    quotation.mark(10, "negative", length=2)
    assert quotation.excerpt(40, around=10) == [
        Piece("… "),
        Piece("The "),
        Piece("customer service", "negative"),
        Piece(" was poor. More. …"),
    ]


def test_wide_characters_take_two_columns():
    excerpt = Quotation("房间很小" * 50, get_language("zh")).excerpt(40)
    assert excerpt == [Piece("房间很小" * 5 + " …")]


def test_a_line_starts_at_the_statement_unless_the_whole_text_fits():
    quotation = Quotation("We came in May. The lift was broken all week long.", ENGLISH)
    assert quotation.excerpt_from(5, 60) == "We came in May. The lift was broken all week long."
    assert quotation.excerpt_from(5, 40) == "… The lift was broken all week long."
    assert quotation.excerpt_from(5, 21) == "… The lift was broken …"
