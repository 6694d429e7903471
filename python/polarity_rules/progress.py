"""How long work says what it is doing."""

import logging
from collections.abc import Callable

Progress = Callable[[str], None]
STEPS = logging.Logger(__name__)
"""`STEPS.info` is the Progress of a Python model. `polarity build` shows it, and plain dbt not."""


def silent(_step: str) -> None:
    """Show no progress."""
