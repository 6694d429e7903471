"""Names, likeness and vetting, with an encoder that tells no phrases apart."""

import numpy as np
import pytest

from polarity_rules.themes.counts import Counts
from polarity_rules.themes.groups import Group, Space
from polarity_rules.themes.likeness import SAME_THEME, likeness
from polarity_rules.themes.naming import names
from polarity_rules.themes.phrases import spans
from polarity_rules.themes.sample import Statement
from polarity_rules.themes.vetting import Vetter
from polarity_rules.themes.words import Role, Word, typed

ROLES = {
    **dict.fromkeys(("can't", "not", "no", "nobody"), Role.NEGATOR),
    "i": Role.SUBJECT,
    **dict.fromkeys(("why", "my", "the", "to", "is", "was"), Role.GRAMMAR),
    **dict.fromkeys(("terrible", "really", "fixed"), Role.VAGUE),
    "app": Role.PRODUCT,
    "in": Role.PARTICLE,
    "cancun": Role.PROPER,
}
VALUES = {"fixed": 1, **dict.fromkeys(("can't", "terrible", "dirty", "rude", "sick", "bug"), -1)}
CENTRE = np.array([1, 0], np.float32)
DEAF = Space(lambda texts: np.tile(CENTRE, (len(texts), 1)), CENTRE[:0], 0 * CENTRE)


def words(text):
    return [
        Word(x, (x.replace("ooo", "o"),), ROLES.get(x, Role.MATTER), VALUES.get(x, 0), " ", False)
        for x in text.split()
    ]


def name(counts, space=DEAF):
    texts = [text for text, count in counts.items() for _ in range(count)]
    statements = [Statement(words(text), "complaint", {n}, n) for n, text in enumerate(texts)]
    return names([Group(statements, "complaint", CENTRE, 1)], Counts(statements).common, space)[0]


def test_what_a_negator_denies_starts_no_phrase():
    said = words("no way to cancel subscription")
    found = {typed(said[span]) for span, _ in spans(said, {x.typed for x in said})}
    assert found == {"no way", "no way to cancel", "no way to cancel subscription"}


def test_a_word_for_the_product_ends_a_phrase_that_it_does_not_start():
    said = words("dirty app my files vanish")
    found = {typed(said[span]) for span, _ in spans(said, {x.typed for x in said})}
    assert found == {"dirty app", "app my files", "app my files vanish", "files vanish"}


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ({"the pool area": 9, "the pool was dirty": 6}, "pool was dirty"),
        ({"the staff was terrible": 8, "the staff was rude": 8}, "staff was rude"),
        ({"i can't open files": 5, "i can't open": 5, "files vanish": 7}, "can't open files"),
        ({"why can't i register": 9, "i can't register": 3}, "can't register"),
        ({"nobody fell sick": 9, "i fell sick": 5}, "fell sick"),
        ({"i can't update": 3, "update removed widgets": 100}, "update removed widgets"),
        ({"slooow uploads": 1, "slow uploads": 4}, "slow uploads"),
        ({"getting towels": 9, "no towels": 3, "towels": 100}, "no towels"),
        ({"dirty seats app": 5, "dirty seats": 3}, "dirty seats"),
        ({"bug is fixed": 9, "bug is not fixed": 3}, "bug is not fixed"),
    ],
)
def test_a_name_has_the_subject_and_the_fault_that_its_authors_share(counts, expected):
    assert name(counts) == expected


def test_the_encoder_hears_a_fault_that_no_list_has():
    def encode(texts):
        return np.array([[1, 0.3 * ("llena" in typed(x))] for x in texts], np.float32)

    counts = {"memoria interna": 9, "memoria llena": 5}
    assert name(counts) == "memoria interna"
    assert name(counts, Space(encode, CENTRE[:0], CENTRE[::-1])) == "memoria llena"


@pytest.mark.parametrize(("first_author", "is_same"), [(20, True), (30, False)])
def test_near_groups_are_one_theme_if_the_same_people_write_both(first_author, is_same):
    centres = np.array([[1, 0, 0], [0.6, 0.8, 0], [0, 0, 1]], np.float32)
    said = [words(text) for text in ("getting sick", "stomach bug", "long queues")]
    authors = [range(30), range(first_author, first_author + 30), range(100, 400)]
    groups = [
        Group([Statement(each, "complaint", set(own), 1)], "complaint", centre, 1)
        for each, own, centre in zip(said, authors, centres, strict=True)
    ]
    found = likeness(groups, said, DEAF._replace(encode=lambda _: centres)) >= SAME_THEME
    assert found[0].tolist() == [True, is_same, False]


@pytest.mark.parametrize(("other", "is_same"), [("login", True), ("logout", False)])
def test_a_matter_in_two_words_is_the_same_as_in_one(other, is_same):
    centres = np.array([[1, 0], [0.7, 0.71]], np.float32)
    said = [words("can't log in"), words(f"can't {other} to my account")]
    groups = [
        Group([Statement(each, "complaint", {n}, n)], "complaint", centres[n], 1)
        for n, each in enumerate(said)
    ]
    found = likeness(groups, said, DEAF._replace(encode=lambda _: centres)) >= SAME_THEME
    assert found[0, 1] == is_same


@pytest.mark.parametrize(
    ("text", "is_real"),
    [("the order was late", True), ("the order was w{0}", False), ("the cancun w{1}", False)],
)
def test_a_group_needs_a_matter_of_its_own_beyond_a_place(text, is_real):
    texts = [text.format(n, n % 10) for n in range(30)] + [f"my order x{n}" for n in range(300)]
    statements = [Statement(words(each), "complaint", {n}, n) for n, each in enumerate(texts)]
    vetter = Vetter(statements, np.zeros((0, 2)), "en")
    assert vetter.is_real(Group(statements[:30], "complaint", CENTRE, 1)) == is_real
