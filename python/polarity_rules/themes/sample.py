"""The sampled statements as words, each with the part that it can play in a theme's name."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

import pyarrow as pa
import regex

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import lent
from polarity_rules.languages import Language
from polarity_rules.loading.tagging import stored_entries
from polarity_rules.tokenizing.markup import strip_markup
from polarity_rules.tokenizing.scanner import Token, scan
from polarity_rules.tokenizing.unspaced import UNSPACED

_ROWS = """
    select
        sampled.*, coalesce(trimmed_texts.text, reviews.text) as text,
        coalesce(own_names.terms, []) as product_terms
    from sampled
    inner join reviews using (review_key)
    left join trimmed_texts using (review_key)
    left join (select product, list(term) as terms from product_terms group by all) as own_names
        on reviews.product = own_names.product
    order by text_key, position
"""
_UNSPACED = regex.compile(f"[{UNSPACED}]")
# A number, or what is left of UTF-8 that was read as Windows-1252 or as GBK.
_NO_WORD = regex.compile(r"^\d+$|\d{3}|^[âãð]$|[âãð][ÿœžšƒ¹²³ªº¼-¾]|[鈥锟麓]")
_POINTED_SHARE = 0.13
# A word of a product's name is its own if it has a capital this often inside a sentence. With no
# product named, so is one of the commonest words that has one twice as often.
_NAME_CAPITALS, _COMMONEST = 0.2, 12
# A lexicon word with a greater value is only an opinion ("awful"), and no matter ("error").
_OPINION_VALUE = 0.45


class Role(Enum):
    """What a word is to a name."""

    MATTER = auto()
    VAGUE = auto()
    """An opinion, or a word such as "thing" that names nothing alone."""
    NEGATOR = auto()
    GRAMMAR = auto()
    HIDDEN = auto()
    """A number, or the name of a person or of the product. No theme sees it."""


class Word(NamedTuple):
    """What stands between spaces, which may be several tokens."""

    typed: str
    stems: tuple[str, ...]
    role: Role
    value: float
    """In the lexicon."""
    gap: str
    """What joins it to the word before: a space, a hyphen, nothing, or a comma for any break."""


@dataclass
class Statement:
    """One wording, and all the sampled statements that have it."""

    words: list[Word]
    kind: str | None
    authors: set[int]
    review_key: int | None

    @property
    def text(self) -> str:
        """What the encoder is given."""
        return typed(word for word in self.words if word.role is not Role.HIDDEN)


def typed(words: Iterable[Word]) -> str:
    """Give words as text."""
    return "".join(word.gap + word.typed for word in words).lstrip(", -")


class Reader:
    """Reads statements by one database's language and word lists."""

    def __init__(self, connection: Connection, language: Language) -> None:
        self._connection, self._language = connection, language
        self._entries = stored_entries(connection)
        self._values = dict(connection.execute("select term, value from lexicon").fetchall())
        self._roles: dict[str, Role] = {}
        self._vague_stems: set[str] = set()
        for term, stem, role in connection.execute(
            "select term, stem, role from aspect_lists where role in ('stop', 'empty')"
        ).fetchall():
            self._roles[term] = Role.VAGUE if stem or role == "empty" else Role.GRAMMAR
            self._vague_stems.add(stem)
        for term, role in connection.execute("from influencers order by role").fetchall():
            if role in ("function", "contrast", "connector", "request"):
                self._roles[term] = Role.GRAMMAR
            elif role in ("negator", "intensifier"):
                self._roles[term] = Role.NEGATOR if role == "negator" else Role.VAGUE
            elif role in ("positive_word", "negative_word"):
                self._values.setdefault(term, 0.4 if role == "positive_word" else -0.4)
        for (term,) in connection.execute("from person_names").fetchall():
            self._roles[term] = Role.HIDDEN
        listed = connection.execute("select term from aspect_lists where role = 'demonstrative'")
        self._demonstratives = {term for (term,) in listed.fetchall()}
        self._term = cache(lambda word: language.term(word, self._entries))
        self._stem = cache(language.snowball)

    def sample(self, sampled: pa.Table) -> list[Statement]:
        """Give each wording in `theme_sample` once, in the order of their texts' hashes."""
        with lent(self._connection, "sampled", sampled):
            rows = self._connection.sql(_ROWS).to_arrow_table().to_pylist()
        for _, group in groupby(rows, itemgetter("review_key")):
            first, *_ = statements = list(group)
            text = strip_markup(first["text"])
            tokens = scan(text, self._language)[0]
            for row in statements:
                row["text"], row["tokens"] = text, tokens[row["position"] - 1 :][: row["length"]]
        self._find_own_kind(row["tokens"] for row in rows)
        names, is_everywhere = self._own_names(
            ((row["text"], token) for row in rows for token in row["tokens"]),
            {term for row in rows for term in row["product_terms"]},
        )
        found: dict[tuple[bool, str], Statement] = {}
        for row in rows:
            hidden = names if is_everywhere else names.intersection(row["product_terms"])
            words = self._words(row["text"], row["tokens"], hidden)
            new = Statement(words, row["kind"], set(), row["review_key"])
            if wording := new.text:
                found.setdefault((new.kind == "praise", wording), new).authors.add(
                    row["author_key"]
                )
        return list(found.values())

    def words(self, text: str) -> list[Word]:
        """Give the words of a text that is not from the sample."""
        plain = strip_markup(text)
        return self._words(plain, scan(plain, self._language)[0], set())

    def _own_names(
        self, uses: Iterable[tuple[str, Token]], named: set[str]
    ) -> tuple[set[str], bool]:
        """Give the terms that name a product, and whether they do so in every product's reviews."""
        inside, capitals = Counter[str](), Counter[str]()
        for text, token in uses:
            term = self._term(token.word)
            if not token.break_before and self._role(term) is Role.MATTER:
                inside[term] += 1
                capitals[term] += text[token.start : token.end].istitle()
        if capitals.total() > _NAME_CAPITALS * inside.total():
            return set(), False  # Every noun has one in German.
        if names := {term for term in named if capitals[term] > _NAME_CAPITALS * inside[term]}:
            return names, False
        return {
            term
            for term, count in inside.most_common(_COMMONEST)
            if capitals[term] > 2 * _NAME_CAPITALS * (count + 5)
            and self._language.part_of_speech(term, term) in ("noun", None)
        }, True

    def _find_own_kind(self, statements: Iterable[Sequence[Token]]) -> None:
        """Take a word that often follows "this" for the product itself, as in "this app"."""
        uses, pointed = Counter[str](), Counter[str]()
        for tokens in statements:
            terms = [self._term(token.word) for token in tokens]
            uses.update(terms)
            pointed.update(term for last, term in pairwise(terms) if last in self._demonstratives)
        for term, count in pointed.items():
            if count >= _POINTED_SHARE * uses[term] + 5 and self._role(term) is Role.MATTER:
                self._roles[term] = Role.VAGUE

    def _role(self, term: str) -> Role:
        if role := self._roles.get(term):
            return role
        is_opinion = abs(self._values.get(term, 0)) >= _OPINION_VALUE
        is_vague = is_opinion or self._stem(term) in self._vague_stems
        role = Role.HIDDEN if _NO_WORD.search(term) else Role.VAGUE if is_vague else Role.MATTER
        return self._roles.setdefault(term, role)

    def _words(self, text: str, tokens: Sequence[Token], hidden: set[str]) -> list[Word]:
        words: list[Word] = []
        end = -1
        for token in tokens:
            term, between = self._term(token.word), text[max(end, 0) : token.start]
            word = Word(
                text[token.start : token.end].replace("’", "'").replace("İ", "i").lower(),
                (self._stem(term),),
                Role.HIDDEN if term in hidden else self._role(term),
                self._values.get(term, 0),
                ", " if token.break_before else between if between in ("", "-", "/") else " ",
            )
            if token.start == end and not _UNSPACED.match(word.typed):
                last = words.pop()
                role = min(last.role, word.role, key=_STRENGTH.index)
                word = last._replace(
                    typed=last.typed + word.typed, stems=last.stems + word.stems, role=role
                )
            words.append(word)
            end = token.end
        return words


# Tokens that are written as one word take the first of their roles.
_STRENGTH = (Role.HIDDEN, Role.NEGATOR, Role.MATTER, Role.VAGUE, Role.GRAMMAR)
