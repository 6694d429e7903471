"""Which phrases are learned as aspects. That needs only the loader's tables, and no build."""

import csv
import random
from pathlib import Path

import pytest

from polarity_rules.database.connection import open_as_it_is
from polarity_rules.project import compiled
from support import EXAMPLES, write_csv

HERE = Path(__file__).parent


@pytest.fixture
def learned(polarity):
    def run(file, *options):
        polarity("load", file, *options)
        steps = ", ".join(
            f"{name} as ({sql})" for name, sql in compiled.plan(["aspect_entries"]).items()
        )
        with open_as_it_is(Path("polarity.duckdb")) as connection:
            rows = connection.execute(f"with {steps} select note from aspect_entries").fetchall()
        return {name for (name,) in rows}

    return run


def examples():
    with (EXAMPLES / "reviews.csv").open(encoding="utf-8-sig", newline="") as file:
        return [(row["stars"], row["text"]) for row in csv.DictReader(file)]


@pytest.mark.parametrize(
    "added",
    [
        [f"The zip broke after {number} days" for number in range(150)],
        [f"Zip broke, order {number}" for number in range(150)],
        ["The zip broke after a week. " * 300],
    ],
    ids=["outbreak", "terse outbreak", "one review"],
)
def test_a_flood_of_one_sentence_leaves_its_aspect(learned, added):
    assert "zip" in learned(write_csv("all.csv", [*examples(), *((1, text) for text in added)]))


@pytest.mark.parametrize("stars", ["", "1"])
def test_aspects_need_no_praise_and_no_ratings(learned, stars):
    file = write_csv("all.csv", [(stars, text) for _, text in examples()])
    assert {"zip", "lid", "bank sync", "battery", "staff"} <= learned(file)


def test_words_that_are_typed_as_one_are_one_aspect(learned):
    assert {"check-in", "check-out", "a/c"} <= learned(HERE / "check_in_and_ac.csv")


def test_a_korean_thing_is_one_aspect_whatever_its_particle(learned):
    assert learned(HERE / "korean_particles.csv") == {"가격", "디자인", "배송"}


def test_no_aspect_is_named_after_a_person(learned):
    rows = [(1, f"Maria was rude. The lobby was cold for {number} days") for number in range(9)]
    assert learned(write_csv("all.csv", rows)) == {"lobby"}


def test_one_author_cannot_make_an_aspect(learned):
    rows = [(1, f"The hinge snapped, {number} times now", "ann") for number in range(4)]
    rows += [(1, f"The lid snapped, {name}", name) for name in ("bo", "cy", "di", "ed", "flo")]
    assert learned(write_csv("all.csv", rows, ["stars", "text", "author"])) == {"lid"}


@pytest.mark.parametrize(
    ("language", "sentence", "things"),
    [
        ("ru", "{} была очень плохая", {"комната", "вода", "дверь", "подушка"}),
        ("es", "La {} es muy mala", {"cuenta", "almohada"}),
        ("pt", "O {} é muito ruim", {"valor", "sistema", "travesseiro"}),
        ("fr", "La {} est très mauvaise", {"pièce", "couette"}),
    ],
)
def test_a_noun_is_an_aspect_though_a_stop_list_has_it(learned, language, sentence, things):
    rows = [(1, f"{sentence.format(thing)}. {number}") for thing in things for number in range(5)]
    assert learned(write_csv("all.csv", rows), "--language", language) == things


def test_neighbours_tell_the_nouns_of_a_language_with_no_tagger(learned):
    draw = random.Random(3).choice
    things = ("Akku", "Bildschirm", "Versand", "Preis")
    opinions = {5: ("toll", "hervorragend", "prima"), 1: ("mies", "furchtbar", "enttäuschend")}
    rows = [
        (
            stars,
            f"Der {draw(things)} ist {draw(('sehr ', ''))}{draw(opinions[stars])}. "
            f"Ich habe {draw(('dieses Gerät', 'das Gerät'))} {draw(('gekauft', 'bestellt'))}, und "
            f"der {draw(('Kundendienst', *things))} war {draw(opinions[stars])}. {number}",
        )
        for number, stars in enumerate([1, 5] * 200)
    ]
    found = learned(write_csv("reviews.csv", rows), "--language", "de")
    assert found == {"akku", "bildschirm", "versand", "preis", "kundendienst"}
