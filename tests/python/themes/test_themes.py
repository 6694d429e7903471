"""Themes as a user meets them, with the real English encoder."""

import csv
import lzma
import re
from collections import Counter
from pathlib import Path

import pytest

from polarity_rules import PolarityError, Scorer
from support import EXAMPLES, column, query, write_csv

THEMES = "select theme_id, theme, kind from themes order by 1"
THEME_OF = """
    select theme from statements inner join reviews using (review_key)
    left join themes using (theme_id) where text ilike '%{}%'
"""


def usual_theme(words, database="polarity.duckdb"):
    """Give the theme of nine in ten of the statements with some words."""
    found = column(THEME_OF.format(words), database)
    ((theme, count),) = Counter(found).most_common(1)
    assert count >= 0.9 * len(found), Counter(found)
    return theme


@pytest.fixture(scope="module")
def scorer(music):
    with Scorer(music) as opened:
        yield opened


@pytest.mark.parametrize(
    ("words", "in_name", "kind"),
    [
        ("sign in", "sign in", "complaint"),
        ("ads", "ads", "complaint"),
        ("crash", "crash", "complaint"),
        ("charged", "twice", "complaint"),
        ("dark mode", "dark mode", "request"),
        ("sound quality", "sound", "praise"),
    ],
)
def test_each_matter_is_one_theme_in_its_customers_words(music, words, in_name, kind):
    theme = usual_theme(words, music)
    assert in_name in theme
    assert {name: each for _, name, each in query(THEMES, music)}[theme] == kind


def test_a_name_says_what_is_wrong(music):
    assert usual_theme("sign in", music).startswith(("can't", "cannot", "unable"))


@pytest.mark.parametrize("text", ["Worst app ever.", "This app is terrible", "Awful."])
def test_a_bare_verdict_is_a_complaint_with_no_theme(scorer, text):
    assert [(x.kind, x.theme_id) for x in scorer.themes(text).statements] == [("complaint", None)]


def test_new_text_is_cut_into_statements_with_their_kinds_and_themes(scorer, music):
    text = (
        "Great sound, but it crashed twice. I wish I could sort my playlists. Where is the manual?"
    )
    found = scorer.themes(text).statements
    assert [(x.words, x.kind) for x in found] == [
        ("Great sound", "praise"),
        ("but it crashed twice", "complaint"),
        ("I wish I could sort my playlists", "request"),
        ("Where is the manual", "question"),
    ]
    assert [text[x.start : x.end] for x in found] == [x.words for x in found]
    assert found[1].theme == usual_theme("crash", music)


@pytest.mark.parametrize(
    ("text", "is_request"),
    [
        ("Please add offline lyrics", True),
        ("It would be really nice to share a queue", True),
        ("Add a sleep timer", True),
        ("There is no option to hide podcasts", True),
        ("I add songs every day", False),
        ("I wish I could give zero stars", False),
        ("I love the option to shuffle", False),
        ("Say please. Add salt later, they said", True),
        ("I said please. Make no mistake", False),
    ],
)
def test_requests_are_known_by_their_cues(scorer, text, is_request):
    assert any(x.kind == "request" for x in scorer.themes(text).statements) == is_request


@pytest.mark.parametrize(
    "text", ["I wish it had a sleep timer", "Please add lyrics", "I would love a desktop version"]
)
def test_a_wish_for_something_else_does_not_take_a_requests_theme(scorer, text):
    assert [(x.kind, x.theme) for x in scorer.themes(text).statements] == [("request", None)]


def test_a_request_is_a_theme_only_if_it_says_what_is_wanted(polarity, music_copy, more_reviews):
    matters = {
        "wish": (3, "Please add a sleep timer|I wish it had a sleep timer"),
        "idle": (3, "Please add more features|I wish it had more features|Please add new features"),
    }
    polarity("build", more_reviews(40, 13, matters=matters))
    requests = {name for _, name, kind in query(THEMES) if kind == "request"}
    assert "sleep timer" in usual_theme("sleep timer")
    assert requests == {usual_theme("sleep timer"), usual_theme("dark mode")}


def test_requests_are_found_in_french(polarity):
    texts = [
        "J'aimerais pouvoir trier mes listes",
        "Il manque un mode sombre",
        "Je trie mes listes",
    ]
    write_csv("avis.csv", [(4, text) for text in texts])
    polarity("build", "avis.csv", "--language", "fr", "--select", "+statements")
    asked = "select text from statements join reviews using (review_key) where kind = 'request'"
    assert sorted(column(asked)) == sorted(texts[:2])


def test_a_saved_model_gives_the_tables_statements_with_no_encoder(polarity, music):
    polarity("model", "save", "model.csv", "--db", music)
    polarity("themes", music.with_name("reviews.csv"), "--model", "model.csv", "--out", "out.csv")
    columns = "select review_id, kind, score, theme_id"
    assert query(f"{columns} from 'out.csv' order by all", music) == query(
        f"{columns} from statements order by all", music
    )
    with open("out.csv", encoding="utf-8-sig") as file:  # noqa: PTH123
        header = next(csv.reader(file))
    assert header[:7] == "review_id span_start span_end kind score theme_id theme".split()  # noqa: SIM905
    polarity(
        "build", music.with_name("reviews.csv"), "--model", "model.csv", "--encoder", "no/such"
    )
    assert query(THEMES) == query(THEMES, music)
    assert query("select count(*) from polarity_rules.statement_vectors") == [(0,)]


def test_a_model_of_format_3_gives_the_statements_that_it_did(polarity):
    old = Path(__file__).with_name("model_format_3")
    for name in ("model.csv", "statements.csv"):
        Path(name).write_bytes(lzma.decompress((old / f"{name}.xz").read_bytes()))
    reviews = old.parents[1] / "database" / "format_3" / "reviews.csv.xz"
    polarity("themes", reviews, "--model", "model.csv", "--out", "now.csv")
    assert Path("now.csv").read_bytes() == Path("statements.csv").read_bytes()


def test_a_mild_statement_is_doubted_only_where_some_authors_are_content(polarity, music):
    doubt = """
        select weight from polarity_rules.theme_entries
        where kind = 'theme_setting' and entry = 'doubt'
    """
    assert column(doubt, music) == [0.35]
    low = query("select stars, text from reviews where stars < 3", music)
    polarity("build", write_csv("low.csv", low), "--encoder", "none")
    assert column(doubt) == [0]


def test_a_model_with_no_themes_says_so():
    with pytest.raises(PolarityError, match="no themes"):
        Scorer().themes("It crashes")


def test_themes_last_and_a_small_product_gets_its_own(polarity, music, music_copy, more_reviews):
    leaks = {"leak": (1, "The lid leaks|Water leaks from the lid|The lid leaks badly")}
    polarity("build", more_reviews(40, 1), more_reviews(25, 2, matters=leaks, product="Flask"))
    assert {row for row in query(THEMES, music) if row[2] != "praise"} < set(query(THEMES))
    assert "leaks" in usual_theme("leaks")
    polarity("model", "save", "new.csv")
    changes = polarity("model", "diff", music, "new.csv").out.partition("\n\n")[0]
    assert changes.startswith("Themes") and usual_theme("leaks") in changes


def test_a_products_name_makes_no_theme_however_it_is_written(polarity, music_copy, more_reviews):
    matters = {
        "lag": (1, "My ClipClop lags badly|The feed on ClipClop lags|The feed lags in clipclop"),
        "lost": (1, "It lost my clipclops|My saved clipclops are lost"),
        "verdict": (1, "I hate ClipClop|Worst of all is ClipClop|I really hate clipclop"),
    }
    polarity("build", more_reviews(120, 4, matters=matters, product="ClipClop"))
    assert "lags" in usual_theme("lags") and "clipclop" not in usual_theme("lags")
    assert usual_theme("lost") not in column(THEME_OF.format("hate clipclop"))


def test_what_people_call_a_product_makes_no_theme(polarity, music_copy, more_reviews):
    matters = {
        "leak": (1, "The lid of my flask leaks|The flask leaks at the lid|The lid leaks"),
        "verdict": (1, "I hate my flask|The flask is terrible|Awful flask"),
    }
    polarity("build", more_reviews(90, 6, matters=matters, product="Steel Flask"))
    assert "leaks" in usual_theme("leaks")
    assert Counter(column(THEME_OF.format("awful flask"))).most_common(1)[0][0] is None


def test_two_words_of_a_products_name_make_no_theme(polarity, music_copy, more_reviews):
    matters = {
        "levels": (1, "The levels are too hard|Too hard levels|The new levels are way too hard"),
        "verdict": (1, "I hate berry pop|Berry pop is terrible|Awful berry pop"),
    }
    polarity("build", more_reviews(90, 15, matters=matters, product="Berry Pop Tales"))
    assert "hard" in usual_theme("levels")
    assert not [name for _, name, _ in query(THEMES) if "berry" in name or "pop" in name]


def test_a_queues_name_is_a_matter_where_it_is_what_fails(polarity, music_copy, more_reviews):
    matters = {"fault": (1, "I can't export|It won't export|Unable to export")}
    polarity("build", more_reviews(40, 7, matters=matters, product="export"))
    assert usual_theme("export").endswith(("t export", "unable to export"))


def test_the_sort_of_product_is_no_matter_but_a_part_is(polarity, music_copy, more_reviews):
    matters = {
        "sort": (1, "Worst podcast app|Terrible podcast app|Awful podcast app"),
        "part": (1, "Worst battery update|Terrible battery update|Awful battery update"),
    }
    polarity("build", more_reviews(80, 8, matters=matters))
    assert "battery" in usual_theme("battery")
    assert not [name for _, name, _ in query(THEMES) if "podcast" in name]


def test_a_rarer_word_for_the_product_makes_no_theme(polarity, music_copy, more_reviews):
    verdicts = {"verdict": (1, "I hate this software|This software is awful|Terrible software")}
    bugs = {"bug": (1, "I hate this bug|This bug is awful|Too many bugs")}
    polarity("build", more_reviews(15, 9, matters=verdicts), more_reviews(15, 10, matters=bugs))
    assert "bug" in usual_theme("bug")
    assert not [name for _, name, _ in query(THEMES) if "software" in name]


def test_a_misspelt_problem_is_counted_under_the_same_theme(polarity, music_copy, more_reviews):
    matters = {"ads": (2, "Too many adds|So many adds|Way too much adds|The adds are annoying")}
    polarity("build", more_reviews(25, 11, matters=matters))
    assert usual_theme("adds") == usual_theme("ads")


def test_the_verdict_in_a_name_draws_nothing_to_its_theme(polarity):
    polarity("build", EXAMPLES / "reviews.csv", "--encoder", "auto")
    found = Scorer("polarity.duckdb").themes(["Horrible redesign", "Horrible firm", "Horrible app"])
    redesign, *others = (each.statements[0].theme for each in found)
    assert "redesign" in redesign and redesign not in others


def test_parting_makes_no_theme_and_two_words_for_a_fault_make_one(
    polarity, music_copy, more_reviews
):
    matters = {
        "gone": (1, "Deleting this awful app|I hate it so I deleted it|Deleted this useless app"),
        "back": (2, "Sadly I am returning it|Sadly it is going back|Sadly I had to return it"),
        "glitch": (2, "So many glitches|Too many glitches|Full of annoying glitches"),
        "bug": (2, "So many bugs|Too many bugs|Full of annoying bugs"),
    }
    polarity("build", more_reviews(120, 12, matters=matters))
    assert usual_theme("glitches") == usual_theme("bugs") is not None
    assert not [name for _, name, _ in query(THEMES) if re.search("delet|return|back", name)]


def test_a_french_name_keeps_its_negator(polarity):
    things = ("La synchro", "Le podomètre")
    days = ("lundi", "mardi", "jeudi", "vendredi", "samedi", "dimanche")
    texts = [(1, f"{x} marche pas {y} {day}") for x in things for y in ("", "ce") for day in days]
    polarity("build", write_csv("avis.csv", texts), "--language", "fr")
    names = [name for _, name, _ in query(THEMES) if "marche" in name]
    assert names and all("marche pas" in name for name in names)


def test_another_language_goes_under_no_theme(polarity, music_copy, more_reviews):
    faults = ("Pangit ng bagong bersyon", "Ayaw gumana ang bersyon", "Ibalik ang dating bersyon")
    tails = "po|naman|ngayon|kasi|palagi|dito|talaga|sa akin|ninyo|na ito".split("|")  # noqa: SIM905
    texts = [f"{fault} {tail}" for fault in faults for tail in tails]
    wrongs = ("is wrong", "is broken", "is missing", "is poor", "fails", "is awful")
    texts += [f"The {name} translation {x}" for name in ("Tagalog", "Filipino") for x in wrongs]
    polarity("build", write_csv("tl.csv", [(1, text) for text in texts], ("stars", "text")))
    assert "translation" in usual_theme("translation")
    assert set(column(THEME_OF.format("bersyon"))) == {None}


def test_an_update_is_a_theme_only_when_it_is_what_fails(polarity, music_copy, more_reviews):
    matters = {
        "verdict": (1, "I hate the update|The update is terrible|Awful update"),
        "blame": (1, "It keeps crashing since the update|The update made it crash"),
        "fault": (1, "I can't update|It won't update|Unable to update"),
    }
    polarity("build", more_reviews(120, 5, matters=matters))
    assert usual_theme("since the update") == usual_theme("constant crashes")
    assert [name for _, name, _ in query(THEMES) if "update" in name] == [usual_theme("t update")]
    assert usual_theme("t update").startswith(("can't", "won't", "unable"))


def test_a_sentence_that_recurs_word_for_word_makes_no_theme(polarity, music_copy, more_reviews):
    reply = "Sorry for the trouble with your warranty so kindly visit our community forum about it"
    rows = [(1, f"It keeps crashing on try {number}. {reply}.") for number in range(40)]
    polarity("build", write_csv("replies.csv", rows))
    assert set(column(THEME_OF.format("warranty") + "and length > 10")) == {None}
    assert not [name for _, name, _ in query(THEMES) if "forum" in name or "warranty" in name]


def test_a_person_renames_merges_vetoes_and_adds_and_can_undo_it(polarity, music, music_copy):
    ids = {name: theme_id for theme_id, name, _ in query(THEMES)}
    sign_in, ads, crash, charged = map(usual_theme, ("sign in", "ads", "crash", "charged"))
    edits = [
        ("rename", sign_in, "{{ Login }}'); --"),
        ("merge", ids[crash], "{{ login }}'); --"),
        ("veto", ads.upper(), ""),
        ("add", "The lyrics are out of sync", "late lyrics"),
        ("add", "Lyrics show up late", "late lyrics"),
        ("veto", "no such theme", ""),
    ]
    write_csv("edits.csv", edits, ("action", "entry", "theme"))
    assert "'no such theme'" in polarity("build", "--themes", "edits.csv").err
    assert usual_theme("sign in") == usual_theme("crash") == "{{ Login }}'); --"
    assert (ids[sign_in], "{{ Login }}'); --", "complaint") in query(THEMES)
    assert (usual_theme("ads"), usual_theme("charged")) == (None, charged)
    (added,) = Scorer("polarity.duckdb").themes("Sadly the lyrics show up too late").statements
    assert added.theme == "late lyrics"
    write_csv("edits.csv", [], ("action", "entry", "theme"))
    polarity("build", "--themes", "edits.csv")
    assert set(query(THEMES, music)) <= set(query(THEMES))
    assert usual_theme("ads") == ads


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (("drop", "ads", ""), "line 2: the action must be"),
        (("rename", "ads", ""), "give the theme"),
        (("veto", "ads", "ads"), "a veto takes no theme"),
        (("add", "!!", "ads"), "has no words"),
    ],
)
def test_a_faulty_edit_is_refused(polarity, music_copy, row, message):
    write_csv("edits.csv", [row], ("action", "entry", "theme"))
    assert message in polarity("load", "--themes", "edits.csv", fails=True).err


def test_an_encoder_that_cannot_be_had_costs_no_themes(polarity, music, music_copy, tmp_path):
    (tmp_path / "empty").mkdir()
    said = polarity("build", "--encoder", "empty").err
    assert "those of the last build" in said and "could not be had" in said
    terms = "from polarity_rules.theme_entries order by all"
    assert query(terms) == query(terms, music)


def test_word_counts_stand_in_on_only_low_ratings(polarity, more_reviews, tmp_path):
    (tmp_path / "empty").mkdir()
    reviews = more_reviews(300, 3)
    with reviews.open(encoding="utf-8") as file:
        low = [(row["stars"], row["text"]) for row in csv.DictReader(file) if row["stars"] < "3"]
    said = polarity("build", write_csv("low.csv", low), "--encoder", "empty").err
    assert "word counts" in said and "--encoder" in said
    # Word counts cannot tell that "on the bus" is an aside, and give it a few of these.
    charged = ["charged" in theme for theme in column(THEME_OF.format("charged"))]
    assert sum(charged) >= 0.8 * len(charged)
    assert {"too many ads" in theme for theme in column(THEME_OF.format("too many ads"))} == {True}


def test_an_encoder_is_a_name_or_a_folder(polarity, music_copy):
    assert "neither a folder" in polarity("load", "--encoder", "../no such", fails=True).err


def test_themes_have_no_kind_where_nothing_tells_complaints_from_praise(polarity):
    said = ("La sopa estaba fría", "El camarero fue muy amable", "La terraza tiene buenas vistas")
    days = ("lunes", "martes", "jueves", "viernes", "sábado", "domingo")
    write_csv("es.csv", [(f"{text} el {day}",) for text in said for day in days], ("text",))
    polarity("build", "es.csv", "--language", "es")
    assert "sopa" in usual_theme("sopa")
    assert column("select distinct kind from themes") == [None]
    assert usual_theme("sopa") in polarity("complaints").out
