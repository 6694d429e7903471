"""A database's language, lexicon and tokens follow its reviews."""

from itertools import count
from pathlib import Path

import pytest

from polarity_rules.database.catalog import create_tables
from polarity_rules.database.connection import connect
from polarity_rules.database.rows import insert_rows
from polarity_rules.database.settings import read_settings
from polarity_rules.errors import PolarityError
from polarity_rules.loading.language import settle

ENGLISH = "The room was clean and the staff were very friendly."
GERMAN = "Die Zimmer waren sauber und das Personal war sehr freundlich."
SPELT_OUT = """
    select list(term order by position)
    from (
        select review_key, unnest(terms) as code, generate_subscripts(terms, 1) as position
        from review_tokens
    )
    left join (select distinct term_code as code, term from vocabulary) using (code)
    group by review_key
    order by review_key
"""


class Database:
    def __init__(self):
        self.connection = connect()
        self.connection.execute("attach ':memory:' as polarity; use polarity")
        create_tables(self.connection, Path("memory"))
        self._keys = count(1)

    def add(self, *texts, product=None, **options):
        keys = [next(self._keys) for _ in texts]
        columns = {"review_id": list(map(str, keys)), "product": [product] * len(keys)}
        insert_rows(self.connection, "reviews", review_key=keys, text=texts, **columns)
        return settle(self.connection, **options)

    def remove(self, text):
        self.connection.execute("delete from reviews where text = ?", [text])
        return settle(self.connection)

    def rows(self, query):
        return self.connection.execute(query).fetchall()

    def column(self, query):
        return [row[0] for row in self.rows(query)]


@pytest.fixture
def database():
    return Database()


def test_german_gets_no_english_lexicon(database):
    settled = database.add(GERMAN, "ok")
    assert settled.summary == "Language: German (detected)."
    assert settled.entries == {}
    assert read_settings(database.connection)["languages"] == "de 1.00"


def test_too_little_text_says_what_was_assumed(database):
    assert "English (assumed" in database.add("good").summary


def test_the_language_follows_the_reviews_as_they_come_and_go(database):
    assert "die" in database.add(*[ENGLISH] * 9, GERMAN).entries

    mixed = database.add(*[GERMAN] * 5)
    assert "The texts are English 60%, German 40%." in mixed.summary
    assert (mixed.language.code, mixed.entries) == ("en", {})
    assert "--lexicon vader" in mixed.notes[0]
    assert database.column("select prior_polarity from vocabulary where word = 'die'") == [None]

    assert database.add(*[GERMAN] * 5).language.code == "de"
    assert database.column("from influencers") == []
    assert "die" in database.remove(GERMAN).entries


def test_another_script_is_no_reason_to_drop_the_lexicon(database):
    settled = database.add(*[ENGLISH] * 3, *["这家酒店的房间非常干净，服务也很好。"] * 2)
    assert "Chinese 40%" in settled.summary
    assert "clean" in settled.entries


@pytest.mark.parametrize("code", ["other", "en", "fr"])
def test_a_chosen_language_stays(database, code):
    database.add(GERMAN, language=code)
    settled = database.add(GERMAN)
    assert settled.language.code == code
    assert bool(settled.entries) == (code == "en")
    assert "German 100%" in settled.summary


def test_a_chosen_lexicon_stays(database):
    database.add(ENGLISH, lexicon="vader")
    assert "die" in database.add(GERMAN, GERMAN).entries


def test_new_reviews_never_cost_the_classifiers_their_examples(database):
    database.add(ENGLISH)
    database.rows("insert into context_sentences values (1, 'sentence', 'Fine.', 'subjective')")
    settled = database.add(GERMAN, GERMAN)
    assert settled.language.code == "en"
    assert "die" in settled.entries
    assert database.column("select text from context_sentences") == ["Fine."]


def test_settling_again_changes_nothing(database):
    database.add(ENGLISH)
    before = read_settings(database.connection)
    assert settle(database.connection).notes == []
    assert read_settings(database.connection) == before


def test_a_pinned_model_brings_its_language_and_lexicon(database):
    database.add(ENGLISH)
    database.rows("""
        insert into pinned_model (kind, entry, weight, note) values
        ('setting', 'language', null, 'de'), ('setting', 'languages', null, 'de 1.00'),
        ('lexicon', 'sauber', 0.5, null)
    """)
    settled = settle(database.connection)
    assert (settled.language.code, list(settled.entries)) == ("de", ["sauber"])
    assert "the model knows only German" in settled.notes[0]
    with pytest.raises(PolarityError, match="saved model"):
        settle(database.connection, language="en")

    database.rows("delete from pinned_model")
    assert "clean" in settle(database.connection).entries


def test_terms_are_followed_by_emoji_and_breaks_line_up(database):
    database.add("😀 Dont, don't", "", "👍")
    assert database.column(SPELT_OUT) == [["don't", "don't", "😀"], ["👍"]]
    assert database.rows(
        "select len(tokens), list_unique(tokens), breaks from review_tokens order by review_key"
    ) == [(2, 2, [2, 1, 2]), (None, None, []), (0, 0, [2])]


def test_tokens_are_stored_only_where_they_are_not_the_terms(database):
    database.add("I dont", "I don't")
    spelt = "select list(word order by place) from ({}) join vocabulary using (code) group by key"
    codes = """
        select review_key as key, unnest(coalesce(tokens, terms)) as code,
            generate_subscripts(terms, 1) as place
        from review_tokens
    """
    assert sorted(database.column(spelt.format(codes))) == [["i", "don't"], ["i", "dont"]]
    stored = database.column("select tokens is not null from review_tokens order by review_key")
    assert stored == [True, False]


def test_copies_share_a_text_key_in_any_database(database):
    database.add("Not good!", "not  GOOD", "good not", "not good 👍")
    other = Database()
    other.add("something else", "not good")
    keys = database.column("select text_key from review_tokens order by review_key")
    assert keys[0] == keys[1] == other.column("select text_key from review_tokens")[1]
    assert len(set(keys)) == 3
    assert min(keys) >= 0


@pytest.mark.parametrize("gone", ["dont 😀 secret", "secret 😀"])
def test_a_removed_review_leaves_no_word_behind(database, gone):
    database.add(gone, product="Hidden")
    database.add("don't 👍", product="Pixel 9")
    database.remove(gone)
    database.add("new")
    assert database.column("select word from vocabulary order by 1") == ["don't", "new", "👍"]
    assert database.column(SPELT_OUT) == [["don't", "👍"], ["new"]]
    assert database.rows("from product_terms") == [("Pixel 9", 1, "pixel"), ("Pixel 9", 2, "9")]


@pytest.mark.parametrize(
    ("code", "word", "tags"),
    [
        ("en", "rooms", ("noun", "room")),
        ("en", "lagging", ("participle", "lag")),
        ("en", "v2", ("number", "v2")),
        ("ar", "الممتازة", ("adjective", "ممتاز")),
        ("de", "Zimmern", (None, "zimm")),
        ("zh", "酒店", (None, "酒店")),
    ],
)
def test_a_word_has_its_part_of_speech_and_stem(database, code, word, tags):
    database.add(word, language=code, lexicon="none")
    assert database.rows("select part_of_speech, stem from vocabulary") == [tags]
