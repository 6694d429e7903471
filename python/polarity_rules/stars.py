"""Where stars turn from negative to positive. The dbt macro `star_sign` is the same for models."""

NEUTRAL = 3


def star_sign(stars: str = "stars") -> str:
    """Give SQL that is 1 for a positive rating, -1 for a negative one, and 0 for a neutral one."""
    return f"sign({stars} - {NEUTRAL})"
