"""Confidence limits for a proportion. The counts may be effective ones, which are not whole."""

import math

from scipy import special


def clopper_pearson(events: float, n: float, level: float) -> tuple[float, float]:
    tail = (1 - level) / 2
    low = special.betaincinv(events, n - events + 1, tail) if events > 0 else 0
    high = special.betaincinv(events + 1, n - events, 1 - tail) if events < n else 1
    return float(low), float(high)


def wilson(events: float, n: float, level: float) -> tuple[float, float]:
    z = float(special.ndtri((1 + level) / 2))
    centre = (events + z**2 / 2) / (n + z**2)
    half_width = z * math.sqrt(events * (n - events) / n + z**2 / 4) / (n + z**2)
    return centre - half_width if events > 0 else 0.0, centre + half_width if events < n else 1.0
