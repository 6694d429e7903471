"""Measure the Arabic tagger on a Universal Dependencies treebank.

    python benchmarks/arabic_tagger.py PATH.conllu.gz

A treebank splits clitics off and people do not, so words with no space between them are joined
again. The joined token's tag is that of its host word. Punctuation is left out, as in the loader.
"""

import argparse
import gzip
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from polarity_rules.languages import get_language

COARSE_TAGS = {
    "NOUN": "noun",
    "PROPN": "noun",
    "VERB": "verb",
    "AUX": "verb",
    "ADJ": "adjective",
    "ADV": "adverb",
    "PRON": "pronoun",
    "DET": "determiner",
    "ADP": "preposition",
    "CCONJ": "conjunction",
    "SCONJ": "conjunction",
    "PART": "particle",
    "NUM": "number",
}
OPEN_CLASSES = ("noun", "verb", "adjective", "adverb", "number")

Tagged = tuple[str, str]


def join(pieces: list[Tagged], surface: str = "") -> Tagged:
    """Give the typed token and its host's tag: the open-class piece, or else the longest."""
    suffixed = len(pieces) > 2 or (len(pieces) == 2 and len(pieces[0][0]) > 1)
    hosts = pieces[:-1] if suffixed and pieces[-1][1] == "pronoun" else pieces
    _, tag = max(hosts, key=lambda piece: (piece[1] in OPEN_CLASSES, len(piece[0])))
    return surface or "".join(form for form, _ in pieces), tag


def sentences(lines: Iterable[str]) -> Iterator[list[Tagged]]:
    """Read CoNLL-U, where a token is a range of ids or a run of `SpaceAfter=No`."""
    sentence: list[Tagged] = []
    pieces: list[Tagged] = []
    surface, last_id = "", 0
    for line in [*lines, ""]:
        fields = line.rstrip("\n").split("\t")
        if line.startswith("#") or "." in fields[0]:
            continue
        if "-" in fields[0]:
            surface, last_id = fields[1], int(fields[0].split("-")[1])
            continue
        if line.strip() and fields[3] not in ("PUNCT", "SYM"):
            pieces.append((fields[1], COARSE_TAGS.get(fields[3], "other")))
            if int(fields[0]) < last_id if surface else "SpaceAfter=No" in fields[9]:
                continue
        if pieces:
            sentence.append(join(pieces, surface))
            pieces, surface = [], ""
        if sentence and not line.strip():
            yield sentence
            sentence = []


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the Arabic tagger on a treebank.")
    parser.add_argument("path", type=Path, help="a .conllu or .conllu.gz file")
    path = parser.parse_args().path
    if not path.is_file():
        parser.error(f"{path} is not a file")
    arabic = get_language("ar")
    pairs: list[tuple[str, str]] = []
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        for sentence in sentences(file):
            tokens, tags = zip(*sentence, strict=True)
            pairs += zip(tags, arabic.parts_of_speech(tokens), strict=True)
    if not pairs:
        parser.error(f"{path} has no tagged words")

    actual = Counter(tag for tag, _ in pairs)
    given = Counter(guess for _, guess in pairs)
    right = Counter(tag for tag, guess in pairs if tag == guess)
    print(f"tokens     {len(pairs):,}")
    print(f"tagger     {right.total() / len(pairs):.1%}")
    print(f"all nouns  {actual['noun'] / len(pairs):.1%}")
    print(f"\n{'tag':<12}{'tokens':>8}{'precision':>11}{'recall':>8}")
    for tag, count in actual.most_common():
        precision = right[tag] / max(given[tag], 1)
        print(f"{tag:<12}{count:>8,}{precision:>11.1%}{right[tag] / count:>8.1%}")


if __name__ == "__main__":
    main()
