"""`model save`, `--model` and `model diff`."""

import csv
import json
import shutil
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from polarity_rules import PolarityError, Scorer
from polarity_rules.model_file import read_model
from support import query, run_polarity, write_csv

HEADER = ["kind", "entry", "polarity", "weight", "note", "support"]


@pytest.fixture(scope="module")
def saved(planted, tmp_path_factory):
    file = tmp_path_factory.mktemp("saved") / "model.csv"
    run_polarity("model", "save", file, "--db", planted)
    return file


@pytest.fixture
def rows(saved):
    with saved.open(encoding="utf-8-sig", newline="") as file:
        header, *found = csv.reader(file)
    assert header == HEADER
    return found


def edited(rows, changes):
    """Write a model in which each (kind, entry) has another weight, or with None is dropped."""
    by_key = {(*row[:2], number): row.copy() for number, row in enumerate(rows)}
    for (kind, entry), weight in changes.items():
        key = next((key for key in by_key if key[:2] == (kind, entry)), (kind, entry, 0))
        by_key.setdefault(key, [kind, entry, "", "", "", 3])[3] = weight
    kept = [row for row in by_key.values() if row[3] is not None]
    next(row for row in kept if row[:2] == ["setting", "entry_count"])[4] = len(kept) - 2
    return write_csv("edited.csv", kept, HEADER)


def test_the_file_is_the_databases_model_sorted(saved, planted, rows):
    read = [tuple(row.values()) for row in read_model(saved).to_pylist()]
    assert read == query("from polarity_rules.model_entries order by all", planted)
    settings = {entry: note for kind, entry, _, _, note, _ in rows if kind == "setting"}
    assert (settings["format_version"], settings["language"]) == ("4", "en")


def test_it_gives_the_databases_scores_with_no_database(polarity, saved, planted):
    reviews = planted.with_name("reviews.csv")
    ran = polarity("score", reviews, "--model", saved, "--out", "scores.parquet")

    names = ["score", "label", "probability", "is_mixed"]
    found = [
        tuple(row.values()) for row in pq.read_table("scores.parquet").select(names).to_pylist()
    ]
    stored = query(
        f"select text, {', '.join(names)} from reviews join review_scores using (review_key)",
        planted,
    )
    verdicts = {text.strip(): tuple(verdict) for text, *verdict in stored}
    with reviews.open(encoding="utf-8", newline="") as file:
        assert found == [verdicts[row["text"].strip()] for row in csv.DictReader(file)]
    assert "Nothing was learned" not in ran.err
    assert list(Path().iterdir()) == [Path("scores.parquet")]


def test_words_that_csv_readers_mistake_survive(saved, rows, planted_scorer):
    texts = ["=)", "null", "formerly roomy"]
    scores = Scorer(saved).score(texts)

    assert [each.label for each in scores] == ["positive", "negative", "negative"]
    assert scores == planted_scorer.score(texts)
    assert not [row for row in rows if row[1].startswith(tuple("=+-@"))]


def test_nothing_in_it_comes_from_fewer_than_three_texts(saved, rows):
    assert "quokka" not in saved.read_text("utf-8")
    assert "wombat" not in saved.read_text("utf-8")
    assert min(int(row[5]) for row in rows if row[5] and not row[0].startswith("aspect")) >= 3


def test_a_file_that_git_or_an_editor_rewrote_gives_the_same_model(polarity, saved):
    lines = saved.read_text("utf-8-sig").splitlines()
    Path("windows.csv").write_text("\r\n".join(lines), "utf-8-sig", newline="")
    assert read_model(Path("windows.csv")) == read_model(saved)


@pytest.mark.parametrize(("separator", "point"), [(";", ","), ("\t", "."), (",", ",")])
def test_a_file_that_a_spreadsheet_saved_again_gives_the_same_model(
    saved, rows, tmp_path, separator, point
):
    for row in rows:
        row[1] = row[1].upper() if row[1] in ("true", "false") else row[1]
        row[3] = row[3].replace(".", point)
    with (tmp_path / "again.csv").open("w", encoding="utf-16", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([HEADER, *rows, [""] * len(HEADER)])
    assert read_model(tmp_path / "again.csv") == read_model(saved)


@pytest.mark.parametrize(
    ("kind", "column", "cell"),
    [
        *(("aspect", "note", ""), ("aspect", "weight", "nan"), ("aspect", "polarity", "bad")),
        *(("aspect_setting", "weight", ""), ("aspect_setting", "weight", "nan")),
        *(("aspect_setting", "entry", "other"), ("aspect_contrast", "kind", "aspect_other")),
        *(("theme", "weight", ""), ("theme", "polarity", "bad"), ("theme_term", "note", "")),
        *(("theme_term", "weight", "nan"), ("request", "note", "maybe")),
        *(("theme_setting", "weight", "-1"), ("theme_setting", "entry", "other")),
        *(("clue", "polarity", ""), ("rule", "polarity", "up"), ("word", "support", "many")),
        *(("word", "entry", ""), ("lexicon", "kind", "")),
    ],
)
def test_every_kind_of_row_is_checked(polarity, rows, kind, column, cell):
    # Only a model from 0.4 has rows of the first two kinds.
    for old in (
        ["aspect_setting", "word_decay", "", "0.88", "", ""],
        ["aspect_contrast", "but", "", "", "", ""],
        ["theme", "t0", "complaint", "0.2", "lid leaks", "3"],
        ["theme_term", "leak", "", "0.5", "t0", ""],
    ):
        rows[[row[0] for row in rows].index("phrase")] = old
    read_model(write_csv("sound.csv", rows, HEADER))
    line, row = next((line, row) for line, row in enumerate(rows, 2) if row[0] == kind)
    row[HEADER.index(column)] = cell
    with pytest.raises(PolarityError, match=f"damaged: on line {line}, "):
        read_model(write_csv("edited.csv", rows, HEADER))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[: data.rindex(b"\n", 0, -200) + 1], "was saved with"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data.replace(b"\n", b"\n<<<<<<< HEAD\n", 1), "damaged"),
        (lambda data: data.replace(b"roomy", b"r\xffomy"), "damaged"),
        (lambda data: data.replace(b"leaky", b"roomy"), "twice"),
        (lambda data: data.replace(b"negates", b"inverts"), "cannot be read"),
        (lambda data: data.replace(b"calibration", b"other"), "lacks the setting calibration"),
        (lambda data: data.replace(b"weight", b"wait", 1), "damaged"),
        (lambda data: b"", "damaged"),
        (lambda data: b"stars,text\n5,good\n", "not a model"),
    ],
)
def test_a_damaged_file_is_refused(polarity, saved, damage, cause):
    Path("damaged.csv").write_bytes(damage(saved.read_bytes()))
    assert cause in polarity("explain", "good", "--model", "damaged.csv", fails=True).err


@pytest.mark.parametrize("weight", ["", "nan", "inf", "1e9", "much"])
def test_a_weight_that_is_no_weight_is_refused(polarity, rows, weight):
    with pytest.raises(PolarityError, match="damaged"):
        Scorer(edited(rows, {("word", "great"): weight}))


@pytest.mark.parametrize("weight", ["", "-0.2", "inf"])
def test_a_dilution_that_no_clause_could_have_is_refused(polarity, rows, weight):
    with pytest.raises(PolarityError, match="clause_dilution"):
        Scorer(edited(rows, {("setting", "clause_dilution"): weight}))


@pytest.mark.parametrize("version", ["0", "01", ""])
def test_a_format_that_no_release_wrote_is_refused(polarity, rows, version):
    next(row for row in rows if row[:2] == ["setting", "format_version"])[4] = version
    with pytest.raises(PolarityError, match="format_version"):
        Scorer(write_csv("odd.csv", rows, HEADER))


def test_a_newer_or_missing_file_is_refused(polarity, rows):
    next(row for row in rows if row[:2] == ["setting", "format_version"])[4] = 5
    write_csv("newer.csv", [[*row, "more"] for row in rows], [*HEADER, "extra"])

    assert "Upgrade" in polarity("explain", "good", "--model", "newer.csv", fails=True).err
    assert "no model" in polarity("explain", "good", "--model", "typo.csv", fails=True).err


def test_no_command_writes_over_a_model_that_it_reads(polarity, saved):
    shutil.copy(saved, "model.csv")
    write_csv("a.csv", [(5, "good")])
    polarity("score", "a.csv", "--model", "model.csv", "--out", "model.csv", fails=True)
    polarity("model", "diff", saved, "model.csv", "--out", "model.csv", fails=True)
    assert Path("model.csv").read_bytes() == saved.read_bytes()


def test_diff_lists_what_matters_most_first_and_no_noise(polarity, saved, rows):
    weights = {(kind, entry): float(weight or 0) for kind, entry, _, weight, *_ in rows}
    for row in rows:
        row[5] = row[5] and int(row[5]) + 1
    new = edited(
        rows,
        {
            ("rule", "formerly *"): None,
            ("rule", "partly *"): 1.5,
            ("word", "great"): -weights["word", "great"],
            ("word", "awful"): 2 * weights["word", "awful"],
            ("word", "zany"): 1,
            ("word", "nice"): weights["word", "nice"] + 0.3,
            ("word", "faint"): 0.1,
        },
    )
    polarity("model", "diff", saved, new, "--out", "changes.jsonl")

    changes = map(json.loads, Path("changes.jsonl").read_text().splitlines())
    assert [(row["entry"], row["change"]) for row in changes] == [
        ("formerly *", "dropped"),
        ("partly *", "reversed"),
        ("great", "reversed"),
        ("awful", "moved"),
        ("zany", "added"),
    ]
    out = polarity("model", "diff", saved, new, "--limit", 2).out
    assert "Words: 3 changes, of which 2 are shown" in out
    assert "awful" in out
    assert "zany" not in out


def test_a_model_does_not_differ_from_its_database(polarity, saved, planted):
    assert polarity("model", "diff", saved, planted).out.startswith("No theme, rule, word")
