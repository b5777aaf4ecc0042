"""The seed of a resampling method."""

import secrets


def given_or_drawn(seed: int | None) -> int:
    """A drawn seed fits R's integers, so that any client can send it again."""
    return secrets.randbelow(2**31) if seed is None else seed
