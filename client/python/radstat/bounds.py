"""Tells a confidence limit from a number so far out that it bounds nothing."""

import math
from collections.abc import Mapping
from typing import Any

UNBOUNDED = "unbounded"
_ABSURD = 1e4


def unbounded(
    estimate: float | None, low: float | None, high: float | None, *, ratio: bool = False
) -> tuple[bool, bool]:
    """Whether the lower limit is, and whether the upper is.

    Only a transformation puts one limit vastly beyond both the estimate and the other limit. A
    `ratio` can also run down to nothing.
    """
    if estimate is None:
        return False, False
    below, above = _runs_off(low, estimate, high), _runs_off(high, estimate, low)
    if low is not None and high is not None and (ratio or (above and math.isfinite(high))):
        below = below or (0 <= low < min(estimate, 1) / _ABSURD and high > 1 / _ABSURD)
    return below, above


def absurd_limits(row: Mapping[str, Any]) -> list[str]:
    """The fields of a table's row that would print as vast numbers."""
    found = []
    for prefix in ("", "adj_"):
        estimate, *names = (prefix + name for name in ("estimate", "conf_low", "conf_high"))
        ends = unbounded(row.get(estimate), row.get(names[0]), row.get(names[1]))
        found += [
            n for n, is_open in zip(names, ends, strict=True) if is_open and math.isfinite(row[n])
        ]
    return found


def _runs_off(limit: float | None, estimate: float, other: float | None) -> bool:
    if limit is None or other is None:
        return limit is not None and math.isinf(limit)
    far = abs(limit) > _ABSURD * max(abs(estimate), abs(other), 1)
    return math.isinf(limit) or (far and abs(other) < _ABSURD)
