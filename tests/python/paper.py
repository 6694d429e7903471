"""The first paper, read literally and slowly. It shares no code with the product."""

import unicodedata
from collections import Counter


def is_word_character(character):
    return unicodedata.category(character)[0] in "LMN"


def tokenize(text):
    text = text.lower().replace("’", "'")
    tokens = [""]
    for i, character in enumerate(text):
        is_inner_apostrophe = (
            character == "'" and tokens[-1] and is_word_character(text[i + 1 : i + 2] or " ")
        )
        if is_word_character(character) or is_inner_apostrophe:
            tokens[-1] += character
        elif tokens[-1]:
            tokens.append("")
    return [token for token in tokens if token]


def variation_rules(reviews, lexicon, min_weight):
    """Give {(review polarity, n1, ..., n6): (length, frequency, weight)}."""
    frequencies = Counter()
    for stars, text in reviews:
        polarity = {1: "negative", 2: "negative", 4: "positive", 5: "positive"}.get(stars)
        tokens = [None] * 3 + tokenize(text) + [None] * 3
        for j, token in enumerate(tokens):
            if polarity and lexicon.get(token, polarity) != polarity:
                window = tokens[j - 3 : j] + tokens[j + 1 : j + 4]
                patterns = {
                    tuple(
                        term if bit == "1" else None
                        for term, bit in zip(window, f"{k:06b}", strict=True)
                    )
                    for k in range(1, 64)
                }
                frequencies.update((polarity, *pattern) for pattern in patterns)
    rules = {}
    for rule, frequency in frequencies.items():
        length = sum(term is not None for term in rule[1:])
        weight = (frequency - 1) * length
        if weight > 0 and weight >= min_weight:
            rules[rule] = (length, frequency, weight)
    return rules
