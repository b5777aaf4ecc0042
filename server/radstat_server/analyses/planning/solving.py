"""Which quantity a formula is to find, and finding it."""

import math
from collections.abc import Callable, Iterable, Mapping

import numpy as np

from radstat_server.errors import InvalidInput
from radstat_server.numerics.bracketing import find_root

MAX_SIZE = 10**9
_CURVE_POINTS = 40


def find_unknown(
    quantities: Mapping[str, float | None], usual: Mapping[str, float]
) -> tuple[str, dict[str, float]]:
    """The name left unset, and the others' values.

    A quantity in `usual` is the unknown only if no other is unset.
    """
    unset = [name for name, value in quantities.items() if value is None]
    open_ = [name for name in unset if name not in usual] or unset
    if not open_:
        raise InvalidInput(
            next(iter(quantities)),
            f"Nothing is left to find; leave out one of {fields(quantities)}.",
        )
    if len(open_) > 1:
        raise InvalidInput(open_[0], f"{fields(open_)} are unset; give all but the one to find.")
    given = {name: value for name, value in quantities.items() if value is not None}
    return open_[0], {name: usual[name] for name in unset if name != open_[0]} | given


def fields(names: Iterable[str]) -> str:
    *others, last = (f"`{name}`" for name in names)
    return f"{', '.join(others)} and {last}" if others else last


def solve(
    power_at: Callable[[float], float], target: float, name: str, ends: tuple[float, float]
) -> float:
    """The value of `name` with this power. Power must be lower at the first end than the second."""
    weakest, strongest = map(power_at, ends)
    if not weakest < target:
        raise InvalidInput(
            "power", f"The power is at least {weakest:.4g} whatever `{name}` is; ask for more."
        )
    if not strongest >= target:
        raise InvalidInput(
            "power",
            f"No `{name}` gives a power of {target:g}: at {ends[1]:.4g} it is only "
            f"{strongest:.4g}. Ask for less, or change the other quantities.",
        )
    found = find_root(lambda x: power_at(x) - target, *ends, 1e-300)
    # The power can be a step function, as when the proportions are 0 and 1.
    if abs(power_at(found) - target) > 1e-6:
        raise InvalidInput(
            "power",
            f"The power jumps past {target:g} as `{name}` varies; plan less extreme values.",
        )
    return found


def rounded_up(size: float) -> int:
    """Rounding error must not add a subject."""
    return math.ceil(size * (1 - 1e-11))


def curve_sizes(least: int, size: int, step: int = 1) -> list[int]:
    """`size`, and multiples of `step` from `least` to twice `size`."""
    even = np.linspace(0, max(2 * size, least + 10 * step), _CURVE_POINTS + 1)
    multiples = (step * round(n / step) for n in even.tolist())
    return sorted({size, *(n for n in multiples if n >= least)})
