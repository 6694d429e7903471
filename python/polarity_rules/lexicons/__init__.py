"""Reads sentiment lexicons in the formats that their authors publish."""

from pathlib import Path

from polarity_rules.errors import PolarityError
from polarity_rules.lexicons import sentiwordnet, vader
from polarity_rules.lexicons.lexicon import Entry, Lexicon, Normalize, settle

__all__ = ["Entry", "Lexicon", "read_lexicon"]


def read_lexicon(spec: str, normalize: Normalize, encoding: str | None = None) -> Lexicon:
    """Read "vader", "sentiwordnet", "none" or a path.

    `normalize` gives the word that an entry is stored as, or None if it is not one whole token.
    """
    match spec.lower():
        case "none":
            return Lexicon("none", {}, 0, 0)
        case "vader":
            return settle("vader", vader.listings(normalize), normalize)
        case "sentiwordnet":
            return settle("sentiwordnet", sentiwordnet.from_nltk(), normalize)

    # Only files need the table readers, which import pyarrow.
    from polarity_rules.lexicons.files import read_listings

    path = Path(spec)
    if not spec or not path.exists():
        raise PolarityError(
            f"Lexicon {spec} does not exist; give --lexicon vader, sentiwordnet, none or a path."
        )
    lexicon = settle(path.resolve().name, read_listings(path, encoding), normalize)
    if not lexicon.entries:
        raise PolarityError(
            f"The lexicon {path} has no positive or negative single word; "
            "to work without one, give --lexicon none."
        )
    return lexicon
