"""What a database keeps of its themes between builds."""

from collections.abc import Callable, Sequence
from hashlib import blake2b

import numpy as np

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import replace_rows
from polarity_rules.themes.editing import Shown
from polarity_rules.themes.finding import Theme
from polarity_rules.themes.sample import Statement
from polarity_rules.themes.vectors import Matrix, unit

_THEMES = """
    select
        theme_id, learned_name, kind, is_added, map(list(stems), list(weight)), least_similarity,
        support
    from known_themes
    inner join known_theme_terms using (theme_id)
    group by all
    order by theme_id
"""


def known_themes(connection: Connection) -> list[Theme]:
    """Give the themes of the last build that learned any."""
    return [Theme(*row) for row in connection.execute(_THEMES).fetchall()]


def store_themes(connection: Connection, themes: Sequence[Theme], shown: Sequence[Shown]) -> None:
    """Store themes, and how each is to be shown, in place of the known ones."""
    replace_rows(
        connection,
        "known_themes",
        learned_name=[theme.name for theme in themes],
        theme=[each.name for each in shown],
        merged_into=[each.merged_into for each in shown],
        **{
            name: [getattr(theme, name) for theme in themes]
            for name in ("theme_id", "kind", "is_added", "least_similarity", "support")
        },
    )
    replace_rows(
        connection,
        "known_theme_terms",
        theme_id=[theme.theme_id for theme in themes for _ in theme.terms],
        stems=[stems for theme in themes for stems in theme.terms],
        weight=[weight for theme in themes for weight in theme.terms.values()],
    )


def vectors(
    connection: Connection,
    statements: Sequence[Statement],
    encoder_name: str,
    encode: Callable[[Sequence[str]], Matrix],
) -> Matrix:
    """Give statements' vectors, encoding only those that are new, and keep no others'."""
    texts = [each.text for each in statements]
    keys = [blake2b(f"{encoder_name} {text}".encode(), digest_size=8).digest() for text in texts]
    kept = dict(connection.execute("select wording_key, vector from statement_vectors").fetchall())
    if new := {key: text for key, text in zip(keys, texts, strict=True) if key not in kept}:
        found = encode(list(new.values()))
        # A byte for each number is exact enough, and a quarter of the size.
        small = np.round(127 * found / abs(found).max(axis=1, keepdims=True)).astype(np.int8)
        kept.update(zip(new, map(bytes, small), strict=True))
    stored = [
        (key, each)
        for key, each in zip(keys, statements, strict=True)
        if each.review_key is not None
    ]
    replace_rows(
        connection,
        "statement_vectors",
        wording_key=[key for key, _ in stored],
        review_key=[each.review_key for _, each in stored],
        vector=[kept[key] for key, _ in stored],
    )
    rows = np.frombuffer(b"".join(map(kept.__getitem__, keys)), np.int8).reshape(len(keys), -1)
    return unit(rows.astype(np.float32))
