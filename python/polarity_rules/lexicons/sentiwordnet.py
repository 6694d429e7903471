"""SentiWordNet, which scores senses, reduced to one polarity for each word."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from polarity_rules.errors import PolarityError
from polarity_rules.lexicons.lexicon import Entry, Listing

SYNSET = re.compile(r"([anrsv])\t(\d+)\t(\d*\.?\d+)\t(\d*\.?\d+)\t((?:[^\s#]+#[1-9]\d* ?)+)")
FAINTEST = 0.125
"""One step of SentiWordNet's scores. A mean below it comes from rare senses alone."""


def listings(lines: Iterable[str], label: str) -> Iterator[Listing]:
    """Give each word its senses' mean of positive minus negative score, weighted by 1 / rank."""
    senses: defaultdict[str, list[tuple[float, float, str]]] = defaultdict(list)
    for number, line in enumerate(lines, 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        if not (match := SYNSET.match(line)):
            raise PolarityError(f"{label}, line {number}: not a SentiWordNet entry.")
        part_of_speech, offset, positive, negative, terms = match.groups()
        score = float(positive) - float(negative)
        for term in terms.split():
            word, _, rank = term.partition("#")
            senses[word].append((1 / int(rank), score, f"{offset}-{part_of_speech}"))

    for word, found in senses.items():
        mean = sum(weight * score for weight, score, _ in found) / sum(sense[0] for sense in found)
        if abs(mean) >= FAINTEST:
            _, _, sense = max(found, key=lambda sense: sense[0] * sense[1] * mean)
            yield word.replace("_", " "), Entry(max(-1.0, min(1.0, mean)), sense)


def from_nltk() -> Iterator[Listing]:
    """Read the copy that nltk's downloader installs."""
    import nltk.data

    try:
        copy = nltk.data.find("corpora/sentiwordnet/SentiWordNet_3.0.0.txt")
    except LookupError:
        raise PolarityError(
            "nltk's SentiWordNet is not installed; run `python -m nltk.downloader sentiwordnet`, "
            "or give --lexicon the path of SentiWordNet_3.0.0.txt."
        ) from None
    with copy.open() as stream:
        return listings(stream.read().decode().splitlines(), "nltk's SentiWordNet")
