import pytest

from polarity_rules.tidying import tidied


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (r"I\'ve a \\" + '"must\\"', 'I\'ve a "must"'),
        (r"Bad.\r\n\nVery", "Bad.\nVery"),
        (r"caf\u00e9 \ud83d\ude00\ud83d \u202e", "café 😀 "),
        (r"C:\new and\or \user", r"C:\new and\or \user"),
        ("a\r\n\r\n b\x00\u202ec", "a\nbc"),
    ],
)
def test_escapes_read_as_their_characters(typed, shown):
    assert tidied(typed)[0] == shown


def test_offsets_follow_their_words():
    typed = r"\"it\'s\" caf\u00e9 end"
    spans = [(2, 7), (typed.index("caf"), typed.index(" end")), (len(typed) - 3, len(typed))]
    shown, offsets = tidied(typed, [offset for span in spans for offset in span])
    assert [shown[a:b] for a, b in zip(offsets[::2], offsets[1::2], strict=True)] == [
        "it's",
        "café",
        "end",
    ]
