"""Bring a database's themes up to date with its sample of statements, and with a person's edits."""

import os
from collections import defaultdict
from collections.abc import Sequence
from hashlib import blake2b

import pyarrow as pa

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import count, replace_rows
from polarity_rules.database.settings import read_settings, write_settings
from polarity_rules.languages import get_language
from polarity_rules.loading import theme_edits
from polarity_rules.loading.encoder_choice import AUTO, NONE
from polarity_rules.loading.theme_edits import Edit
from polarity_rules.progress import Progress, silent
from polarity_rules.themes import editing, storage
from polarity_rules.themes.counts import LEAST_AUTHORS, Counts, WordCounts
from polarity_rules.themes.encoders import ENGLISH, MULTILINGUAL, SentenceEncoder, UnavailableError
from polarity_rules.themes.faults import mark_faults
from polarity_rules.themes.finding import Finder, Limits, Theme, theme_id
from polarity_rules.themes.groups import Space
from polarity_rules.themes.sample import Statement, read_sample
from polarity_rules.themes.vectors import Matrix, unit
from polarity_rules.themes.words import LISTED, Reader, meant

# By whether they are praise. Several products have more themes than one, but share many.
_LIMITS = {False: Limits(themes=150, terms=80), True: Limits(themes=30, terms=30)}
_PRODUCT_POWER, _MOST_PRODUCTS = 0.2, 20
_ROUGHER = "Themes were found from word counts, which is rougher"


def learn(connection: Connection, sample: pa.Table, progress: Progress = silent) -> list[str]:
    """Learn themes from `theme_sample`'s rows, unless nothing is new. Give notes for the user."""
    if not len(sample):
        return []  # A pinned model or `dbt build --empty` must not cost the known themes.
    settings = read_settings(connection)
    language = get_language(settings["language"])
    wanted = settings.get("encoder") or os.environ.get("POLARITY_ENCODER") or AUTO
    if wanted == AUTO:
        wanted = ENGLISH if language.code == "en" else MULTILINGUAL
    edits = [*theme_edits.stored(connection, "seed_theme_edits"), *theme_edits.stored(connection)]
    progress("Reading a sample of statements")
    reader = Reader(connection, language)
    statements = read_sample(connection, sample, reader)
    added = _add_examples(statements, [edit for edit in edits if edit.action == "add"], reader)
    themes, notes = storage.known_themes(connection), []

    def is_known(name: str) -> bool:
        return bool(themes) and settings.get("themes_digest") == _digest(name, statements, added)

    encoder, used = None, wanted
    if wanted == NONE:
        notes.append(f"{_ROUGHER}. `--encoder auto` gives better ones.")
    elif not is_known(wanted):
        try:
            encoder = SentenceEncoder(wanted, progress)
        except UnavailableError as cause:
            if themes and settings["themes_encoder"] != NONE:
                used = ""
                notes.append(f"The themes are those of the last build, as {cause}.")
            else:
                used = NONE
                notes.append(f"{_ROUGHER}, as {cause}.")
    if used and not is_known(used):
        # Themes from word counts give way to an encoder's, ids and all.
        is_upgrade = used != NONE and settings.get("themes_encoder") == NONE
        earlier = [theme for theme in themes if not (theme.is_added or is_upgrade)]
        themes = _find(connection, statements, added, earlier, reader, encoder, progress)
        write_settings(
            connection, themes_encoder=used, themes_digest=_digest(used, statements, added)
        )
    if not themes:
        notes.append("No themes could be found: one needs three people who wrote of one matter.")
    shown, unused = editing.apply(themes, edits)
    storage.store_themes(connection, themes, shown)
    write_settings(connection, themes_notes="\n".join(notes + unused))
    return notes + unused


Added = list[tuple[Theme, list[Statement]]]


def _add_examples(statements: list[Statement], edits: Sequence[Edit], reader: Reader) -> Added:
    """Add a person's examples to a sample, each as if enough people had written it."""
    by_name = defaultdict(list)
    for edit in edits:
        by_name[edit.theme or ""].append(edit)
    added = []
    for name, rows in sorted(by_name.items()):
        kind = next((row.kind for row in rows if row.kind), None)
        authors = set(range(-LEAST_AUTHORS, 0))
        examples = [
            Statement(words, kind, authors, None)
            for words in reader.words([row.entry for row in rows])
        ]
        added.append((Theme(theme_id(name), name, kind, is_added=True), examples))
        statements += examples
    return added


def _find(
    connection: Connection,
    statements: Sequence[Statement],
    added: Added,
    earlier: Sequence[Theme],
    reader: Reader,
    encoder: SentenceEncoder | None,
    progress: Progress,
) -> list[Theme]:
    counts = Counts(statements)
    replace_rows(connection, "vague_stems", stem=sorted(counts.vague))
    if not counts.features:
        return []
    vectors, space = _placed(connection, statements, counts, encoder)
    if encoder and not reader.has_lexicon:
        mark_faults(statements, counts.common, space)
    products = count(connection, "select count(distinct product) from reviews")
    breadth = min(products or 1, _MOST_PRODUCTS) ** _PRODUCT_POWER
    themes = []
    for is_praise, limits in _LIMITS.items():
        progress("Grouping praise into themes" if is_praise else "Grouping complaints into themes")
        rows = [row for row, each in enumerate(statements) if (each.kind == "praise") == is_praise]
        if not rows:
            continue
        places = {id(statements[row]): place for place, row in enumerate(rows)}
        finder = Finder([statements[row] for row in rows], vectors[rows], space, counts, reader)
        themes += finder.find(
            [theme for theme in earlier if (theme.kind == "praise") == is_praise],
            [(x, [places[id(row)] for row in own]) for x, own in added if id(own[0]) in places],
            limits._replace(themes=int(limits.themes * breadth)),
        )
    return themes


def _placed(
    connection: Connection,
    statements: Sequence[Statement],
    counts: Counts,
    encoder: SentenceEncoder | None,
) -> tuple[Matrix, Space]:
    """Give the statements' vectors, and the space that they are in."""
    if encoder:
        vectors = storage.vectors(connection, statements, encoder.name, encoder.encode)
        vague = encoder.encode(LISTED["says_nothing"], "examples")
        partings = encoder.encode(LISTED["partings"], "examples")
        opposites = encoder.encode([x for pair in LISTED["opposites"] for x in pair], "examples")
        wrong = unit((opposites[::2] - opposites[1::2]).sum(axis=0))
        space = Space(lambda x: encoder.encode([*map(meant, x)], "names"), vague, partings, wrong)
        return vectors, space
    connection.execute("delete from statement_vectors")
    texts = [each.words for each in statements]
    words = WordCounts(counts, counts.of(texts))
    vectors = words.encode(texts)
    return vectors, Space(words.encode, vectors[:0], vectors[:0], 0 * vectors[0])


def _digest(encoder: str, statements: Sequence[Statement], added: Added) -> str:
    """Give a stamp of all that themes are learned from."""
    sample = [(each.text, each.kind, len(each.authors)) for each in statements]
    examples = [(theme, len(rows)) for theme, rows in added]
    return blake2b(repr((encoder, sample, examples)).encode(), digest_size=16).hexdigest()
