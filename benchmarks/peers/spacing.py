"""The quickest tokenizer for English that Python has: `bytes.translate`, then a split at spaces."""

import string

_MARKS = (string.punctuation.replace("'", "") + string.whitespace).encode()
SPACED = bytes(ord(" ") if byte in _MARKS else byte for byte in range(256)).lower()
