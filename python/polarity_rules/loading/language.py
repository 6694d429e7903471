"""Settle a database's language and lexicon, and bring its tokens up to date with them."""

from collections.abc import Sequence
from typing import NamedTuple

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import count
from polarity_rules.database.settings import mark_changed, read_settings, write_settings
from polarity_rules.errors import PolarityError
from polarity_rules.languages import Language, get_language, parse_language
from polarity_rules.languages.base import OTHER
from polarity_rules.languages.korean import WHOLE_WORDS
from polarity_rules.lexicons import Entry, Lexicon
from polarity_rules.loading import aspect_lists, request_cues, tagging, word_files
from polarity_rules.loading.classifiers import forget_classifiers
from polarity_rules.loading.people import find_people
from polarity_rules.loading.tokens import forget_tokens, tokenize_stored
from polarity_rules.progress import Progress, silent
from polarity_rules.tokenizing import detection
from polarity_rules.tokenizing.scanner import whole_word

_MODEL_LEXICON = "the saved model's"
# With more of other languages in its letters, the English lexicon misreads too much: "die", "war".
_MOST_RIVALS = 0.2
_SAMPLE = """
    select left(text, ?) from reviews
    where review_key in (select review_key from reviews order by hash(review_id), 1 limit ?)
    order by review_key
"""


class Settled(NamedTuple):
    """How the stored texts are read."""

    language: Language
    entries: tagging.Entries
    lexicon: Lexicon | None
    """The lexicon, if one was read just now."""
    notes: list[str]
    summary: str
    """A line that names the language."""


def settle(
    connection: Connection,
    *,
    language: str | None = None,
    lexicon: str | None = None,
    encoding: str | None = None,
    sample: Sequence[str] = (),
    progress: Progress = silent,
) -> Settled:
    """Store the language and lexicon that apply, and tokenize what that leaves without tokens.

    A pinned model decides both. Otherwise what a user chose, now or earlier, stands, and the rest
    follows the stored reviews, or `sample` if there are none.
    """
    settings = read_settings(connection)
    rows = connection.execute(_SAMPLE, [detection.SAMPLE_CHARACTERS, detection.SAMPLE_TEXTS])
    texts = [text for (text,) in rows.fetchall()] or sample
    shares = detection.shares(texts)
    before = tagging.stored_entries(connection)
    notes: list[str] = []
    read = None
    if count(connection, "select count(*) from pinned_model"):
        chosen, entries = _of_pinned_model(connection, language, lexicon, before)
        reason = "the saved model's"
        if entries != before and "lexicon_was_chosen" in settings:
            notes.append(f"The saved model's lexicon has replaced {settings['lexicon']}.")
        seen = _pinned_setting(connection, "languages") or chosen.code
        notes += detection.unseen_language_notes(seen, texts)
    else:
        chosen, reason = _choose_language(connection, language, texts, shares)
        if chosen.code == "ko" and _needs_whole_words(connection, language, lexicon):
            chosen = get_language(WHOLE_WORDS)
        if spec := _choose_lexicon(connection, lexicon, chosen, shares, notes):
            read = tagging.read(spec, chosen, encoding)
            write_settings(connection, lexicon=read.name)
            entries = read.entries
        else:
            entries = {word: before[old] for old in before if (word := whole_word(old, chosen))}

    is_new_language = settings.get("language", chosen.code) != chosen.code
    is_retagged = is_new_language or entries != before
    if is_new_language:
        notes.append(f"The language was {get_language(settings['language']).name} until now.")
    if tagging.store_entries(connection, entries, chosen) or is_new_language:
        forget_tokens(connection)
        mark_changed(connection, retagged=is_retagged)
    if is_retagged:
        notes += forget_classifiers(connection, examples_too=is_new_language)
    write_settings(
        connection, language=chosen.code, languages=detection.setting(shares or {chosen.code: 1})
    )
    aspect_lists.store(connection, chosen, shares, entries)
    request_cues.store(connection, chosen, shares, entries)
    tokenize_stored(connection, progress)
    find_people(connection)

    summary = f"Language: {chosen.name} ({reason})."
    if shares and list(shares) != [chosen.code]:
        summary += f" The texts are {detection.in_words(shares)}."
    return Settled(chosen, entries, read, notes, summary)


def _choose_language(
    connection: Connection, typed: str | None, texts: Sequence[str], shares: detection.Shares
) -> tuple[Language, str]:
    """Give the language, and how it was arrived at."""
    if typed:
        language = parse_language(typed)
        write_settings(connection, chosen_language=language.code)
        return language, "as given"
    settings = read_settings(connection)
    stored = settings.get("language")
    # Detection never gives `other`.
    if earlier := settings.get("chosen_language", OTHER if stored == OTHER else None):
        return get_language(earlier), "as given earlier"
    detected = next(iter(shares), None) or (detection.guess(texts) if texts else stored or "en")
    if stored and stored != detected and _has_examples(connection):
        return get_language(stored), "that of the classifiers; --language changes it"
    assumed = "assumed, as there is too little text to tell; --language changes it"
    return get_language(detected), "detected" if shares else assumed


def _needs_whole_words(connection: Connection, language: str | None, lexicon: str | None) -> bool:
    """Tell whether the user has named Korean words, which its syllables would never match."""
    settings = read_settings(connection)
    if not lexicon and "lexicon_was_chosen" in settings:
        lexicon = settings["lexicon"]
    if lexicon not in (None, "none", _MODEL_LEXICON):
        return True
    is_spelt = _has_examples(connection) or word_files.are_in_use(connection)
    return not language and settings.get("language") == WHOLE_WORDS and is_spelt


def _choose_lexicon(
    connection: Connection,
    typed: str | None,
    language: Language,
    shares: detection.Shares,
    notes: list[str],
) -> str | None:
    """Give the lexicon to read, unless the stored one stands."""
    if typed:
        write_settings(connection, lexicon_was_chosen=True)
        return typed
    settings = read_settings(connection)
    if "lexicon_was_chosen" in settings and settings["lexicon"] != _MODEL_LEXICON:
        return None
    connection.execute("delete from settings where name = 'lexicon_was_chosen'")
    default = language.default_lexicon
    is_free = "chosen_language" not in settings and not _has_examples(connection)
    if default != "none" and is_free and _is_rivalled(language, shares):
        notes.append(
            f"The {language.name} lexicon would misread the other languages, so every word is "
            f"learned from the ratings. `--lexicon {default}` uses it anyway."
        )
        default = "none"
    return None if default == settings.get("lexicon") else default


def _is_rivalled(language: Language, shares: detection.Shares) -> bool:
    others = (code for code in shares if code != language.code and detection.is_latin(code))
    return sum(shares[code] for code in others) > _MOST_RIVALS


def _has_examples(connection: Connection) -> bool:
    # A new language or lexicon drops the classifiers, which only a user's choice may do.
    return count(connection, "select count(*) from context_sentences") > 0


def _of_pinned_model(
    connection: Connection, language: str | None, lexicon: str | None, stored: tagging.Entries
) -> tuple[Language, tagging.Entries]:
    own = get_language(_pinned_setting(connection, "language") or OTHER)
    if lexicon or (language and parse_language(language) != own):
        raise PolarityError(
            "A saved model brings its own language and lexicon. Leave out --language and --lexicon."
        )
    rows = connection.execute("select entry, weight from pinned_model where kind = 'lexicon'")
    values = dict(rows.fetchall())
    if values == {word: entry.value for word, entry in stored.items()}:
        return own, stored
    write_settings(connection, lexicon=_MODEL_LEXICON)
    return own, {word: Entry(value) for word, value in values.items()}


def _pinned_setting(connection: Connection, name: str) -> str | None:
    query = "select note from pinned_model where kind = 'setting' and entry = ?"
    return next((value for (value,) in connection.execute(query, [name]).fetchall()), None)
