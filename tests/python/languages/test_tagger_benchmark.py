import runpy
from pathlib import Path

BENCHMARK = Path(__file__).parents[3] / "benchmarks" / "arabic_tagger.py"


def row(number, form, tag="_", misc="_"):
    return "\t".join([str(number), form, "_", tag, *"_____", misc]) + "\n"


def test_clitics_are_joined_and_take_their_hosts_tag():
    lines = [
        "# a comment\n",
        row(1, "و", "CCONJ", "SpaceAfter=No"),
        row(2, "في", "ADP", "SpaceAfter=No"),
        row(3, "هما", "PRON"),
        row("4-5", "للبيت"),
        row(4, "ل", "ADP"),
        row(5, "البيت", "NOUN"),
        row(6, "باب", "NOUN", "SpaceAfter=No"),
        row(7, ".", "PUNCT"),
    ]
    assert list(runpy.run_path(str(BENCHMARK))["sentences"](lines)) == [
        [("وفيهما", "preposition"), ("للبيت", "noun"), ("باب", "noun")]
    ]
