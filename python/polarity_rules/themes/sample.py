"""The sampled statements, without the words that only say which product they are about."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import pyarrow as pa

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import lent
from polarity_rules.themes.phrases import claims
from polarity_rules.themes.words import Reader, Role, Word, meant

_REVIEWS = """
    select
        review_key, any_value(author_key) as author_key,
        any_value(coalesce(trimmed_texts.text, reviews.text)) as text,
        any_value(reviews.product) as product,
        list(struct_pack(position, length, kind, stands_for) order by position) as statements
    from sampled
    inner join reviews using (review_key)
    left join trimmed_texts using (review_key)
    group by review_key
    order by any_value(text_key)
"""
# A word of a product's name is its own if it has a capital this often inside a clause, and
# any word is proper if it has one more often. With no product's name, the commonest such nouns are.
_NAME_CAPITALS, _NOUN_CAPITALS, _OTHER_CAPITALS, _COMMONEST = 0.2, 0.4, 0.7, 12
# A word that follows "this" in these shares of its uses and of the reviews is the product itself.
_POINTED_USES, _POINTED_REVIEWS = 0.08, 0.03
# A rarer word for it, as "app" is for a game, needs a greater share, and is no fault: "this bug".
_RARER_USES = 0.2
# A longer title may end in a feature: "headphones with a microphone".
_SHORT_TITLE = 3

Stems = tuple[str, ...]


@dataclass
class Statement:
    """One wording, and all the sampled statements that have it."""

    words: list[Word]
    kind: str | None
    authors: set[int]
    review_key: int | None
    product: str | None = None
    stands_for: float = 1
    """How many of the corpus's statements there are for each of its sort in the sample."""

    @cached_property
    def text(self) -> str:
        """What the encoder is given."""
        return meant(self.words)


def read_sample(connection: Connection, sampled: pa.Table, reader: Reader) -> list[Statement]:
    """Give each wording of `theme_sample`'s rows once, in the order of their texts' hashes."""
    with lent(connection, "sampled", sampled):
        reviews = connection.sql(_REVIEWS).to_arrow_table().to_pylist()
    spans = [
        [slice(x["position"] - 1, x["position"] + x["length"] - 1) for x in review["statements"]]
        for review in reviews
    ]
    texts = list(reader.spans([review["text"] for review in reviews], spans))
    products = list({review["product"] or "" for review in reviews})
    titles = dict(zip(products, reader.words(products), strict=True))
    in_names = {product: {word.typed for word in words} for product, words in titles.items()}
    names, proper = _names(texts, set().union(*in_names.values()), reader)
    unlisted = names.difference(*in_names.values())
    pointed = _pointed_at(texts, reader.demonstratives, len(reviews))
    rows = ((review, row) for review in reviews for row in review["statements"])
    found: dict[tuple[bool, str], Statement] = {}
    for (review, row), words in zip(rows, texts, strict=True):
        # One product's name is a matter in another's reviews: "can't attach from Drive".
        hidden = unlisted | names & in_names[product := review["product"] or ""]
        wholes = reader.releases | _called(titles[product], words)
        blamed = _blamed(words, wholes, reader.demonstratives)
        new = Statement(
            _marked(words, hidden, pointed, blamed, proper),
            row["kind"],
            set(),
            review["review_key"],
            review["product"],
            row["stands_for"],
        )
        if new.text:
            key = (new.kind == "praise", new.text)
            found.setdefault(key, new).authors.add(review["author_key"])
    return list(found.values())


def _names(
    texts: Sequence[list[Word]], in_names: set[str], reader: Reader
) -> tuple[set[str], set[str]]:
    """Give the words that name a product, and the other proper nouns."""
    inside = [word for words in texts for word in words[1:] if word.role is Role.MATTER]
    uses = Counter(word.typed for word in inside)
    capitals = Counter(word.typed for word in inside if word.is_titled)
    own = {name for name in in_names if capitals[name] > _NAME_CAPITALS * uses[name]}
    if capitals.total() > _NAME_CAPITALS * uses.total():
        return own, set()  # Every noun has a capital in German.
    shares = {name: count / (uses[name] + 3) for name, count in capitals.items()}
    nouns = {
        name
        for name, share in shares.items()
        if share > _NOUN_CAPITALS and reader.language.part_of_speech(name, name) in ("noun", None)
    }
    faults = {word.typed for word in inside if word.value < 0}
    others = {name for name, share in shares.items() if share > _OTHER_CAPITALS} - faults
    return own or nouns.intersection(dict(uses.most_common(_COMMONEST))), nouns | others


def _pointed_at(
    texts: Sequence[list[Word]], demonstratives: set[str], review_count: int
) -> set[Stems]:
    uses = Counter(word.stems for words in texts for word in words if word.role is Role.MATTER)
    pointed = Counter(
        word.stems
        for words in texts
        for last, word in pairwise(words)
        if last.typed in demonstratives and word.role is Role.MATTER
    )
    faults = {word.stems for words in texts for word in words if word.value < 0}
    return {
        x
        for x, count in pointed.items()
        if count >= max(_POINTED_USES * uses[x], _POINTED_REVIEWS * review_count) + 3
        or (count >= _RARER_USES * uses[x] + 3 and x not in faults)
    }


def _called(title: list[Word], words: list[Word]) -> set[Stems]:
    """Give the words of a short title that mean the product: its last, and two quoted together."""
    own = [word.stems for word in title if len(title) <= _SHORT_TITLE]
    quoted = set(pairwise(own)).intersection(pairwise(word.stems for word in words))
    return set(own[-1:]).union(*quoted)


def _blamed(words: list[Word], wholes: set[Stems], demonstratives: set[str]) -> set[Stems]:
    """Give the words for the whole product that only take the blame.

    So do "bad update" and "don't buy this kettle", but not "can't update", nor "can't login" in a
    queue named Login.
    """
    if wholes.isdisjoint(word.stems for word in words):
        return set()
    pointed = {word.stems for last, word in pairwise(words) if last.typed in demonstratives}
    return wholes - ({x.stems for x in claims(words) if x and x.is_denied} - pointed)


def _is_category(last: Word, word: Word) -> bool:
    """Tell whether a word before "app" only says which sort is judged: "worst music app"."""
    return last.is_verdict and word.role is Role.MATTER and not word.value


def _marked(
    words: list[Word], hidden: set[str], pointed: set[Stems], blamed: set[Stems], proper: set[str]
) -> list[Word]:
    for place, word in enumerate(words):
        if word.typed.removesuffix("'s") in hidden:
            words[place] = word._replace(role=Role.HIDDEN)
        elif place and words[place - 1].typed + word.typed in hidden:  # A name typed as two words.
            pair = slice(place - 1, place + 1)
            words[pair] = [each._replace(role=Role.HIDDEN) for each in words[pair]]
        elif word.stems in pointed:
            words[place] = word._replace(role=Role.PRODUCT)
            if place > 1 and _is_category(words[place - 2], words[place - 1]):
                words[place - 1] = words[place - 1]._replace(role=Role.PRODUCT)
        elif word.stems in blamed:
            words[place] = word._replace(role=Role.PRODUCT)
        elif word.typed in proper:
            words[place] = word._replace(role=Role.PROPER)
    return words
