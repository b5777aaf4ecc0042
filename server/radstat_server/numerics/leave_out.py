"""A reader's accuracy with each unit left out in turn, without refitting.

A unit is a case, or a patient's cases together. `unit` numbers each case's unit from 0, without
gaps, and the results have one entry a unit.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
import scipy
from scipy.special import ndtri

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.free_response import WeightedRatings
from radstat_server.numerics.roc import Ratings, above, below

Measure = Callable[[Floats, Floats], Floats]  # Of each column of healthy and diseased counts.

_CELLS_AT_ONCE = 2**16
_MOST_REFITS = 256  # Beyond this many, single cases' are interpolated.
_FIRST_KNOTS = 25
_WIDE = 0.04  # In normal deviates. So wide a tie has the mean of a stretch of the curve.
_MISS = 3e-4  # A prediction may be off by this share of the values' standard deviation.


def _by_unit(unit: Ints, values: Floats | Bools) -> Floats:
    return np.bincount(unit, values).astype(np.float64, copy=False)


def _is_clustered(unit: Ints) -> bool:
    return bool(unit.max() + 1 < len(unit))


def _classes_left(ratings: Ratings, unit: Ints) -> tuple[Floats, Floats]:
    diseased = _by_unit(unit, ratings.is_diseased)
    return ratings.n_healthy + diseased - np.bincount(unit), ratings.n_diseased - diseased


def _wins_within(ratings: Ratings, unit: Ints, weight: Floats | None = None) -> Floats | float:
    """For each healthy case, its wins against the diseased cases of its own unit."""
    if not _is_clustered(unit):
        return 0.0
    size = len(ratings.values)
    key = unit * size + ratings.category
    rows = np.flatnonzero(ratings.is_diseased)
    rows = rows[np.argsort(key[rows])]
    passed = np.arange(len(rows) + 1.0) if weight is None else np.append(0, weight[rows].cumsum())
    below, up_to, in_all = (
        passed[np.searchsorted(key[rows], limit)] for limit in (key, key + 1, (unit + 1) * size)
    )
    return np.where(ratings.is_diseased, 0, in_all - (below + up_to) / 2)


def proportion(success: Bools | Floats, unit: Ints) -> Floats:
    return np.asarray((success.sum() - _by_unit(unit, success)) / (len(unit) - np.bincount(unit)))


def area(ratings: Ratings, unit: Ints) -> Floats:
    n0, n1 = _classes_left(ratings, unit)
    # A pair inside the unit is among the wins of both its cases, but is lost only once.
    wins = ratings.wins
    lost = _by_unit(unit, wins - _wins_within(ratings, unit))
    return np.asarray((wins.sum() / 2 - lost) / (n0 * n1))


def weighted_area(ratings: WeightedRatings, unit: Ints) -> Floats:
    """As `area`, where a pair counts by the weight of its diseased member."""
    n0 = ratings.n_healthy - _by_unit(unit, ~ratings.is_diseased)
    n1 = ratings.n_diseased - np.round(_by_unit(unit, ratings.weight * ratings.is_diseased))
    wins = ratings.weight * ratings.wins
    lost = _by_unit(unit, wins - _wins_within(ratings, unit, ratings.weight))
    return np.asarray((wins.sum() / 2 - lost) / (n0 * n1))


def area_up_to(fpr: float, ratings: Ratings, unit: Ints) -> Floats:
    """As `roc.area_up_to`: the whole segments before the cut, and a piece of the one it is in."""
    n0, n1 = _classes_left(ratings, unit)
    is_diseased, is_healthy = ratings.is_diseased, ~ratings.is_diseased
    # Segments in the curve's order, from the highest rating down, measured in counts.
    segment = len(ratings.values) - 1 - ratings.category
    run, rise = ratings.healthy[::-1], ratings.diseased[::-1]
    x, y = np.cumsum(run) - run, np.cumsum(rise) - rise
    trapezoid = run * above(ratings.diseased)[::-1]
    area_before = np.cumsum(trapezoid) - trapezoid

    def width_from(start: Ints) -> Floats:
        """How far past the start of this segment the cut lies, once the unit is left out."""
        return fpr * n0 - x[start] + _by_unit(unit, is_healthy & (segment < start[unit]))

    cut = np.zeros(len(n0), dtype=np.intp)  # By bisection, the last segment to start in time.
    for bit in reversed(range(len(run).bit_length())):
        further = np.minimum(cut + 2**bit, len(run) - 1)
        cut = np.where(width_from(further) >= 0, further, cut)

    before, inside = segment < cut[unit], segment == cut[unit]
    wins_after_cut = is_diseased * (ratings.n_healthy - x[cut][unit])
    lost = _by_unit(unit, before * (ratings.wins - wins_after_cut - _wins_within(ratings, unit)))
    width = width_from(cut)
    run_left = run[cut] - _by_unit(unit, inside & is_healthy)
    rise_left = rise[cut] - _by_unit(unit, inside & is_diseased)
    height = y[cut] - _by_unit(unit, before & is_diseased)
    height += rise_left * width / np.maximum(run_left, 1) / 2
    return np.asarray((area_before[cut] - lost + width * height) / (n0 * n1))


def _distinct_refits(ratings: Ratings, unit: Ints) -> tuple[Ints, Ints]:
    """The units that need a refit of their own, and for each unit the refit that serves it."""
    if _is_clustered(unit):
        return np.arange(unit.max() + 1), np.arange(unit.max() + 1)
    kind = np.empty_like(unit)
    kind[unit] = 2 * ratings.category + ratings.is_diseased
    _, units, refit = np.unique(kind, return_index=True, return_inverse=True)
    return units, refit


def count_refits(ratings: Ratings, unit: Ints, *, smooth: bool) -> int:
    """About how many tables `refitted` measures."""
    count = len(_distinct_refits(ratings, unit)[0])
    return min(count, _MOST_REFITS) if smooth and not _is_clustered(unit) else count


def refitted(measure: Measure, ratings: Ratings, unit: Ints, *, smooth: bool) -> Floats:
    """For a measure with no shortcut: its value on each distinct table of counts that is left.

    A `smooth` measure moves gradually with the missing case's place among the other class. On a
    long scale of merged `ratings` it is then interpolated between some hundreds of those tables.
    """
    units, refit = _distinct_refits(ratings, unit)
    measured = partial(_without_each, measure, ratings, unit)
    if count_refits(ratings, unit, smooth=smooth) == len(units):
        return measured(units)[refit]
    case, values = np.argsort(unit)[units], np.empty(len(units))
    for own, others in enumerate(ratings.counts[::-1]):
        of_class = ratings.is_diseased[case] == own
        place = (below(others)[ratings.category[case[of_class]]] + 0.5) / (others.sum() + 1)
        values[of_class] = _interpolated(measured, units[of_class], ndtri(place))
    return values[refit]


def _interpolated(measured: Callable[[Ints], Floats], units: Ints, x: Floats) -> Floats:
    """A cubic spline through measured units, whose gaps are halved until it predicts a new one."""
    values, knots = np.full(len(x), np.inf), np.empty(0, np.intp)
    evenly = x.searchsorted(np.linspace(x[0], x[-1], _FIRST_KNOTS))
    new = np.union1d(evenly, np.flatnonzero(np.diff(x) > _WIDE) + 1)
    while len(new):
        predicted, values[new] = values[new], measured(units[new])
        if np.isnan(values[new]).any():
            return np.full(len(x), np.nan)
        knots = np.union1d(knots, new)
        values = scipy.interpolate.CubicSpline(x[knots], values[knots])(x)
        missed = np.isin(knots, new[abs(values[new] - predicted) > _MISS * values.std() + 1e-14])
        middles = (knots[:-1] + knots[1:]) // 2
        new = middles[(missed[:-1] | missed[1:]) & (middles > knots[:-1])]
    return values


def _without_each(measure: Measure, ratings: Ratings, unit: Ints, units: Ints) -> Floats:
    step = max(1, _CELLS_AT_ONCE // len(ratings.values))
    results = []
    for start in range(0, len(units), step):
        batch = units[start : start + step]
        column = np.full(unit.max() + 1, -1)
        column[batch] = np.arange(len(batch))
        gone = column[unit] >= 0
        tables = np.repeat(ratings.counts[:, :, None], len(batch), axis=2)
        cells = ratings.is_diseased[gone].astype(int), ratings.category[gone], column[unit[gone]]
        np.subtract.at(tables, cells, 1)
        results.append(measure(tables[0], tables[1]))
    return np.concatenate(results)
