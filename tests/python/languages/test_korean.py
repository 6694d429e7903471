"""Korean is counted by syllables, and shown by words."""

import unicodedata
from itertools import product

import pyarrow as pa
import pytest

from polarity_rules import Scorer
from polarity_rules.languages import get_language
from polarity_rules.languages.base import JOINER
from polarity_rules.tokenizing.encoder import Encoder
from polarity_rules.tokenizing.scanner import locate, scan
from support import column, write_csv

KOREAN = get_language("ko")
LANGUAGE = "select value from polarity_rules.settings where name = 'language'"
REVIEWS = [
    (stars, f"{thing}{particle} 정말 {opinion}")
    for thing, particle, (stars, opinion) in product(
        ("가격", "배송"), "이은도", ((1, "별로예요"), (5, "좋아요"))
    )
]


def write_model(version, rows):
    settings = {"calibration": 1, "opinion_weight": 0.8, "unknown_score": 0}
    rows = [
        ("setting", "language", "", "", "ko", ""),
        *(("setting", name, "", value, "", "") for name, value in settings.items()),
        *((kind, entry, "", weight, "", 5) for kind, entry, weight in rows),
    ]
    own = {"format_version": version, "entry_count": len(rows)}
    rows += [("setting", name, "", "", value, "") for name, value in own.items()]
    return write_csv("model.csv", rows, ("kind", "entry", "polarity", "weight", "note", "support"))


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_each_syllable_is_a_token_that_knows_whether_it_starts_a_word(form):
    text = unicodedata.normalize(form, "OST가 좋다ㅋㅋㅋㅋ, 10점")
    tokens, _ = scan(text, KOREAN)
    words = [token.word.replace(JOINER, "-") for token in tokens]
    assert words == ["ost", "-가", "좋", "-다", "-ㅋㅋㅋㅋ", "10", "-점"]
    assert [KOREAN.term(token.word, ()) for token in tokens[3:5]] == ["다", "ㅋㅋㅋ"]

    encoder = Encoder(KOREAN)
    codes = encoder.encode(pa.array([text] * 500)).codes[-1].as_py()
    spans = locate(text, [encoder.spellings[code] for code in codes])
    assert list(zip(*spans, strict=True)) == [(token.start, token.end) for token in tokens]


def test_explanations_show_words_and_add_up(polarity):
    rows = [("word", "좋", 2), ("word", "별", -1), ("word", "로", -1), ("phrase", "안 좋", -5)]
    text = "가격은 별로예요. 배송도 안 좋아요 😀"
    with Scorer(write_model(3, rows)) as scorer:
        explanation, (line, nothing) = scorer.explain(text), scorer.score([text, ""])
    assert [text[clue.start : clue.end] for clue in explanation.clues] == ["별로예요", "안 좋아요"]
    assert sum(clue.contribution for clue in explanation.clues) == pytest.approx(line.score, 0.01)
    parts = (f"{clue.word} {clue.contribution:+.2f}" for clue in explanation.clues)
    assert (line.explanation, nothing.explanation) == ("; ".join(parts), "no sentiment word")


def test_a_model_of_an_earlier_format_still_reads_whole_words(polarity):
    model = write_model(2, [("word", "좋아요", 2), ("word", "좋", -3)])
    with Scorer(model) as scorer:
        assert [(clue.term, clue.prior_polarity) for clue in scorer.explain("좋아요").clues] == [
            ("좋아요", "positive")
        ]


def test_a_lexicon_has_korean_read_in_whole_words(polarity):
    polarity("load", write_csv("a.csv", REVIEWS), "--language", "ko")
    assert column(LANGUAGE) == ["ko"]
    polarity("load", "--lexicon", write_csv("words.csv", [("좋아요", 1)], ("word", "value")))
    assert column(LANGUAGE) == ["ko-words"]
    assert column("select word from polarity_rules.vocabulary where prior_polarity > ''") == [
        "좋아요"
    ]


def test_an_override_counts_syllables(polarity):
    header = ("action", "entry", "reason")
    load = ("load", write_csv("a.csv", REVIEWS), "--language", "ko", "--overrides")
    polarity(*load, write_csv("o.csv", [("veto", "별로", "Why")], header))
    assert column("select entry from polarity_rules.stored_overrides") == ["별 로"]
    refused = polarity(*load, write_csv("o.csv", [("veto", "별로예요", "Why")], header), fails=True)
    assert "--language ko-words" in refused.err
