"""Arabic names. There are no capitals, so a name is a trigger word and the nouns after it."""

from collections.abc import Container, Sequence

from polarity_rules.languages.arabic_affixes import ARTICLE, has_article, prefix_of

_TITLES = frozenset({"رئيس", "ملك", "امير", "شيخ", "سيد", "دكتور", "سفير", "وزير"})
_LONGEST_NAME = 3


def find(words: Sequence[str], tags: Sequence[str], triggers: Container[str]) -> list[bool]:
    """Say which of a sentence's normalized words are part of a name."""
    named = [False] * len(words)
    for start in range(len(words)):
        if not (trigger := _trigger(words[start : start + 3], triggers)):
            continue
        first = start + len(trigger)
        for i in range(first, min(len(words), first + _LONGEST_NAME)):
            definite = words[i].startswith((ARTICLE, "وال", "لل"))
            # A bare adjective is an opinion (شركة ممتازة), but a person's name after a title.
            opens_name = i == first and (tags[i] == "noun" or trigger[0] in _TITLES)
            if tags[i] not in ("noun", "adjective") or not (definite or opens_name):
                break
            named[start : i + 1] = [True] * (i + 1 - start)
    return named


def _trigger(words: Sequence[str], triggers: Container[str]) -> list[str]:
    """Give the trigger phrase that these words start with, less its clitics."""
    prefix = prefix_of(words[0])
    for skip in range(len(prefix) + 1):
        head = words[0][skip:]
        # After "the company" comes what is said of it; after "company", its name.
        if has_article(prefix[:skip]) and head not in _TITLES:
            continue
        for size in range(len(words), 0, -1):
            if " ".join(phrase := [head, *words[1:size]]) in triggers:
                return phrase
    return []
