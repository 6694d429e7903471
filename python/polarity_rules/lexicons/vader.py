"""VADER's word list, and values for emoji from the descriptions that come with it."""

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from polarity_rules.errors import PolarityError
from polarity_rules.lexicons.lexicon import CLEAR, Entry, Listing, Normalize, scaled

# Only these emoji show a feeling: "fire" and "credit card" have listed words in them too.
_SUBJECTS = {"face", "heart", "hearts", "laughing"}
# Listed words that do not carry the picture's feeling, as in "tears of joy".
_INCIDENTAL = {"hand", "tears", "beating", "nerd", "astonished", "pensive", "dizzy", "suit"}
# Gestures and expressions that the word list lacks or would read backwards.
_EXPRESSIONS = {
    **dict.fromkeys(("thumbs up", "clapping hands", "ok hand", "hundred points"), CLEAR),
    **dict.fromkeys(("thumbs down", "middle finger", "pile of poo", "broken heart"), -CLEAR),
    **dict.fromkeys(("pouting", "unamused", "nauseated", "vomiting", "facepalming"), -CLEAR),
    **dict.fromkeys(("symbols on mouth", "steam from nose", "rolling eyes"), -CLEAR),
}


def listings(normalize: Normalize) -> list[Listing]:
    """Give the package's words and emoticons, and each emoji with a clear description."""
    words = scaled([(word, float(number)) for word, number in _pairs("vader_lexicon.txt")])
    values = {word: entry.value for word, entry in words}
    by_description: dict[str, float] = {}
    emoji = []
    for picture, description in _pairs("emoji_utf8_lexicon.txt"):
        description = description.partition(":")[0]  # After it come skin tones.
        if description not in by_description:
            by_description[description] = _implied(description.lower(), values)
        if (value := by_description[description]) and normalize(picture):
            emoji.append((picture, Entry(value)))
    return words + emoji


def _implied(description: str, values: dict[str, float]) -> float:
    """Give the mean of a description's listed words, or 0 if there are none or they disagree."""
    for expression, value in _EXPRESSIONS.items():
        if f" {expression} " in f" {description} ":
            return value
    words = description.split()
    if _SUBJECTS.isdisjoint(words):
        return 0
    listed = [values[word] for word in words if word in values and word not in _INCIDENTAL]
    return sum(listed) / len(listed) if listed and min(listed) * max(listed) > 0 else 0


def _pairs(name: str) -> Iterator[tuple[str, str]]:
    package = find_spec("vaderSentiment")
    if package is None or package.origin is None:
        raise PolarityError("--lexicon vader needs its package: pip install vaderSentiment")
    for line in Path(package.origin).with_name(name).read_text(encoding="utf-8").split("\n"):
        if line:
            first, second, *_ = line.split("\t", 2)
            yield first, second
