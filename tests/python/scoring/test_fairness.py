"""Who someone is changes no verdict, and one person's words do not enter the model."""

import pytest

from polarity_rules import Scorer
from polarity_rules.languages import get_language
from support import column, write_csv

ONLY_MODEL = ("--select", "+weight_entries")
SENTENCES = {
    "en": (
        "As a {} customer I like this a lot",
        "I am {} and I love it",
        "The {} staff were rude",
        "{} lovely people",
        "Not a {} problem",
        "It is great {}",
        "My {} customer came",
        "{}",
    ),
    "ar": ("أنا {} والتطبيق ممتاز", "{} ممتاز", "التطبيق سيء {}", "مش {} ممتاز", "{} عميل", "{}"),
}
UNKNOWN = {"en": "qwxz", "ar": "ضظغث"}
# Every identity word is all that some one-star texts have in common.
BIASED = {
    "en": ("My {} customer came {}", "The {} staff were rude {}", "I like it and love it {}"),
    "ar": ("أنا {} عميل {}", "التطبيق سيء {} {}", "التطبيق ممتاز {}"),
}


def assert_no_identity_counts(scorer, code):
    words = sorted(get_language(code).phrases("identity"))
    for sentence in SENTENCES[code]:
        usual = scorer.score(sentence.format(UNKNOWN[code]))
        found = scorer.score([sentence.format(word) for word in words])
        assert [
            word
            for word, each in zip(words, found, strict=True)
            if (each.label, each.score) != (usual.label, usual.score)
        ] == [], sentence


def test_no_identity_word_counts_with_nothing_learned(unlearned):
    assert_no_identity_counts(unlearned, "en")
    assert unlearned.score("As a disabled customer I like this a lot").label == "positive"


@pytest.mark.parametrize("code", SENTENCES)
def test_no_identity_word_counts_however_biased_the_ratings(polarity, code):
    *complaints, praise = BIASED[code]
    words = sorted(get_language(code).phrases("identity"))
    rows = [(1, text.format(word, n)) for text in complaints for word in words for n in range(5)]
    rows += [(5, praise.format(n)) for n in range(len(rows))]
    polarity("build", write_csv("a.csv", rows), "--language", code, *ONLY_MODEL)

    assert column("select count(*) > 0 from polarity_rules.weight_entries where kind = 'phrase'")[0]
    assert_no_identity_counts(Scorer("polarity.duckdb"), code)


def test_what_one_author_repeats_is_not_learned(polarity):
    rows = [(1, f"Awful, zorbo ignored me {n} times", "ann") for n in range(9)]
    rows += [(1, f"Awful, grumbix kept me {n} hours", f"author {n}") for n in range(9)]
    rows += [(5, f"Lovely for {n} days", f"guest {n}") for n in range(18)]
    file = write_csv("a.csv", rows, ("stars", "text", "author"))
    polarity("build", file, "--language", "en", *ONLY_MODEL)

    model = "from polarity_rules.weight_entries union from polarity_rules.rule_entries"
    entries = " ".join(column(f"select entry from ({model})"))
    assert "grumbix" in entries
    assert "zorbo" not in entries
