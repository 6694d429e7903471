"""Find where the tokens that a query's rows point at were typed."""

from polarity_rules.scoring.engine import Answer, Engine
from polarity_rules.tokenizing.scanner import locate, scan


class Offsets:
    """The texts of one batch, and the offsets of their tokens and emoji by position."""

    def __init__(self, engine: Engine, answer: Answer) -> None:
        self.texts: list[str] = answer.batch["text"].to_pylist()
        self._engine = engine
        self._firsts = answer.encoded.codes.offsets.to_pylist()
        self._codes = answer.encoded.codes.values.to_numpy().data
        self._token_counts = answer.encoded.token_counts.to_pylist()

    def up_to(self, key: int, position: int | None = None) -> tuple[list[int], list[int]]:
        """Give the starts and ends in one text, at least as far as a position or else its end."""
        first = self._firsts[key]
        count = self._firsts[key + 1] - first if position is None else position
        if count > self._token_counts[key]:
            # Emoji are numbered after the tokens, and only a scan can place them.
            tokens, emoji = scan(self.texts[key], self._engine.language)
            found = tokens + emoji
            return [each.start for each in found], [each.end for each in found]
        spelling = self._engine.encoder.spellings.__getitem__
        return locate(self.texts[key], map(spelling, self._codes[first : first + count]))
