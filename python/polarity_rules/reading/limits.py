"""The largest input that is read. Each limit is far above real use; docs/inputs.md states them."""

from polarity_rules.errors import PolarityError

MB = 1 << 20

MAX_REVIEW_CHARACTERS = 100_000
MAX_RECORD_CHARACTERS = 32 * MB
MAX_DOCUMENT_CHARACTERS = 256 * MB  # A JSON document is held in memory whole.
MAX_WORKBOOK_BYTES = 1024 * MB  # So is a workbook; this counts its unpacked XML.

# Text packs to between a third and a twentieth of its size.
FREE_EXPANSION_BYTES = 256 * MB
MAX_EXPANSION = 100

BATCH_ROWS = 65_536
BATCH_BYTES = 16 * MB


def check_expansion(label: str, packed: int, unpacked: int) -> None:
    """Refuse compressed data that grows as no real export does."""
    if unpacked > max(FREE_EXPANSION_BYTES, MAX_EXPANSION * packed):
        raise PolarityError(
            f"{label} is over the limit on decompressed size ({FREE_EXPANSION_BYTES // MB} MB or "
            f"{MAX_EXPANSION} times its compressed size, whichever is more); "
            "if it is genuine, save it as uncompressed CSV."
        )


def over(what: str, size: int, advice: str = "for one record; remove or split it") -> PolarityError:
    """Give the refusal of something enormous."""
    return PolarityError(f"{what} is over the limit of {size // MB} MB {advice}.")
