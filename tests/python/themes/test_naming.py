"""Names, likeness and vetting, with an encoder that tells no phrases apart."""

import numpy as np
import pytest

from polarity_rules.themes.counts import Counts
from polarity_rules.themes.faults import mark_faults
from polarity_rules.themes.groups import Group, Space
from polarity_rules.themes.likeness import SAME_THEME, likeness
from polarity_rules.themes.naming import names
from polarity_rules.themes.phrases import claims, spans
from polarity_rules.themes.sample import Statement
from polarity_rules.themes.vetting import Vetter
from polarity_rules.themes.words import Role, Word, typed

ROLES = {
    **dict.fromkeys(("can't", "not", "no", "nobody", "ne", "pas"), Role.NEGATOR),
    **dict.fromkeys(("i", "and"), Role.OPENER),
    **dict.fromkeys(("why", "my", "the", "to", "is", "was", "get", "stand", "more"), Role.GRAMMAR),
    **dict.fromkeys(("terrible", "really", "fixed", "actually"), Role.VAGUE),
    "app": Role.PRODUCT,
    "in": Role.PARTICLE,
    "cancun": Role.PROPER,
}
FAULTS = ("can't", "terrible", "dirty", "rude", "sick", "bug", "banned", "suspended")
VALUES = {"fixed": 1, **dict.fromkeys(FAULTS, -1)}
STEMS = {"slooow": "slow", "actually": "actual"}
CENTRE = np.array([1, 0], np.float32)
DEAF = Space(lambda texts: np.tile(CENTRE, (len(texts), 1)), *[CENTRE[:0]] * 2, 0 * CENTRE)
SENSES = {"banned": "ban", "suspended": "ban", "signin": "login"}


def words(text):
    def word(x):
        role, value = ROLES.get(x, Role.MATTER), VALUES.get(x, 0)
        stems = (STEMS.get(x, x),)
        return Word(x, stems, role, value, " ", False, trails=x == "pas", is_padding=x == "the")

    return list(map(word, text.split()))


def statements_of(counts):
    texts = [text for text, count in counts.items() for _ in range(count)]
    return [Statement(words(text), "complaint", {n}, n) for n, text in enumerate(texts)]


def are_one(said, centres, kinds=("complaint", "complaint")):
    groups = [
        Group([Statement(each, kinds[n], {n}, n)], kinds[n], centres[n], 1)
        for n, each in enumerate(said)
    ]
    found = likeness(groups, said, DEAF._replace(encode=lambda _: centres), SENSES)
    return found[0, 1] >= SAME_THEME


def name(counts, space=DEAF):
    statements = statements_of(counts)
    return names([Group(statements, "complaint", CENTRE, 1)], Counts(statements).common, space)[0]


@pytest.mark.parametrize(
    ("text", "phrases"),
    [
        ("no way to cancel", {"no way", "no way to cancel"}),
        ("dirty app my files vanish", {"app my files", "app my files vanish", "files vanish"}),
        ("seats dirty and staff rude", {"seats dirty", "staff rude"}),
        ("synchro ne marche pas", {"synchro ne marche pas", "ne marche pas"}),
    ],
)
def test_a_phrase_keeps_its_negator_and_stays_in_its_clause(text, phrases):
    said = words(text)
    assert {typed(said[span]) for span, _ in spans(said, {x.typed for x in said})} == phrases


@pytest.mark.parametrize(
    ("text", "denied"),
    [("synchro marche pas ici", "marche"), ("ne marche pas ici", "marche"), ("pas son", "son")],
)
def test_a_negator_that_trails_denies_the_word_before_it_or_else_the_next(text, denied):
    assert [x.stems for x in claims(words(text)) if x and x.is_denied] == [(denied,)]


@pytest.mark.parametrize(("other_uses", "is_vague"), [(1, True), (9, False)])
def test_a_stem_names_nothing_if_most_of_its_uses_do_not(other_uses, is_vague):
    counts = Counts(statements_of({"actually terrible": 5, "actual size": other_uses}))
    assert ("actual" in counts.vague) == is_vague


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
        ({"not the staff": 4, "no staff": 3}, "no staff"),
        (
            {"can't get ads": 3, "can't stand ads": 2, "no more ads": 60, "the ads": 40},
            "no more ads",
        ),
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
    assert name(counts, DEAF._replace(encode=encode, wrong=CENTRE[::-1])) == "memoria llena"


def test_with_no_lexicon_the_encoder_tells_which_common_words_are_faults():
    leans = {"lenta": 0.5, "rota": 0.5, "rápida": -0.3}

    def encode(texts):
        return np.array([[1, 0.1 + leans.get(typed(x), 0)] for x in texts], np.float32)

    statements = statements_of({"carga lenta": 3, "entrega rápida": 3, "pantalla rota": 1})
    mark_faults(
        statements, Counts(statements).common, DEAF._replace(encode=encode, wrong=CENTRE[::-1])
    )
    signs = {x.typed: np.sign(x.value) for each in statements for x in each.words if x.value}
    assert signs == {"lenta": -1, "rápida": 1}


@pytest.mark.parametrize(
    ("one", "other", "cosine", "is_same"),
    [
        ("banned my account", "suspended my account", 0.3, True),
        ("banned my account", "suspended my account", 0.2, False),
        ("can't sign in", "can't log in", 0.3, True),
        ("can't log in", "can't login to my account", 0.55, True),
        ("can't log in", "can't logout to my account", 0.55, False),
        ("can't delete", "terrible delete", 0.3, False),
        ("dirty room", "rude room", 0.7, False),
        ("the card", "card declined", 0.7, False),
    ],
)
def test_names_with_one_fault_in_any_of_its_words_make_one_theme(one, other, cosine, is_same):
    centres = np.array([[1, 0], [cosine, (1 - cosine**2) ** 0.5]], np.float32)
    assert are_one([words(one), words(other)], centres) == is_same


@pytest.mark.parametrize(
    ("cosine", "kind", "is_same"),
    [(0.65, "request", True), (0.55, "request", False), (0.65, "complaint", False)],
)
def test_two_requests_are_one_theme_from_further_apart(cosine, kind, is_same):
    centres = np.array([[1, 0], [cosine, (1 - cosine**2) ** 0.5]], np.float32)
    said = [words("sleep timer"), words("bedtime countdown")]
    assert are_one(said, centres, ("request", kind)) == is_same


@pytest.mark.parametrize(
    ("cosine", "first_author", "is_same"), [(0.7, 20, True), (0.7, 30, False), (0.4, 0, False)]
)
def test_only_near_groups_are_one_theme_if_the_same_people_write_both(
    cosine, first_author, is_same
):
    centres = np.array([[1, 0, 0], [cosine, (1 - cosine**2) ** 0.5, 0], [0, 0, 1]], np.float32)
    said = [words(text) for text in ("getting sick", "stomach ache", "long queues")]
    authors = [range(30), range(first_author, first_author + 30), range(100, 400)]
    groups = [
        Group([Statement(each, "complaint", set(own), 1)], "complaint", centre, 1)
        for each, own, centre in zip(said, authors, centres, strict=True)
    ]
    found = likeness(groups, said, DEAF._replace(encode=lambda _: centres), {}) >= SAME_THEME
    assert found[0].tolist() == [True, is_same, False]


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("can't log in", "no login", True),
        ("terrible ads", "the adds terrible", True),
        ("dirty app", "dirty", True),
        ("terrible ads", "no ads", False),
        ("can't get ads", "can't stand ads", False),
        ("more ads", "terrible ads", False),
    ],
)
def test_names_that_read_the_same_are_one_theme_however_far_apart(one, other, is_same):
    assert are_one([words(one), words(other)], np.eye(2, dtype=np.float32)) == is_same


@pytest.mark.parametrize(("role", "is_same"), [(Role.PRODUCT, True), (Role.MATTER, False)])
def test_a_word_that_the_sample_uses_for_the_product_sets_no_name_apart(role, is_same):
    sample = statements_of({"dirty kettle": 3})
    for each in sample:
        each.words[1] = each.words[1]._replace(role=role)
    said = [Counts(sample).marked(words(name)) for name in ("dirty kettle", "dirty")]
    assert are_one(said, np.eye(2, dtype=np.float32)) == is_same


@pytest.mark.parametrize(
    ("text", "is_real"),
    [("the order was late", True), ("the order was w{0}", False), ("the cancun w{1}", False)],
)
def test_a_group_needs_a_matter_of_its_own_beyond_a_place(text, is_real):
    texts = [text.format(n, n % 10) for n in range(30)] + [f"my order x{n}" for n in range(300)]
    statements = [Statement(words(each), "complaint", {n}, n) for n, each in enumerate(texts)]
    vetter = Vetter(statements, CENTRE[None], CENTRE[None], "en")
    assert vetter.is_real(Group(statements[:30], "complaint", CENTRE, 1)) == is_real


@pytest.mark.parametrize(
    ("text", "cosine", "is_vague"),
    [("i delete", 0.7, True), ("i can't delete", 0.7, False), ("i delete", 0.4, False)],
)
def test_a_group_near_a_parting_is_vague_unless_something_fails_in_it(text, cosine, is_vague):
    vectors = np.tile([cosine, (1 - cosine**2) ** 0.5], (5, 1))
    vetter = Vetter(statements_of({text: 5}), vectors, CENTRE[None], "en")
    assert vetter.is_vague(np.ones(5, bool)) == is_vague
