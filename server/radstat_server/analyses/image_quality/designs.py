"""The VGC curves and their areas, from independent ratings or from cases and observers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.analyses.image_quality import areas
from radstat_server.analyses.image_quality.ratings import Graded
from radstat_server.answer import schema
from radstat_server.answer.inference import Wald
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.table import Factor
from radstat_server.numerics import roc
from radstat_server.numerics.arrays import Floats, Ints, distinct

_FEW_RATINGS, _FEW_CASES, _FEW_OBSERVERS = 10, 5, 4

Sizes = Sequence[float]  # The independent ratings of the reference, and of the compared condition.


@dataclass(frozen=True)
class DesignResult:
    method: str
    area: Wald
    curve: schema.VgcCurve
    sizes: Sizes
    n_cases: int | None = None
    observers: Sequence[Wald] = ()
    observer_curves: Sequence[schema.VgcCurve] = ()
    observer_sizes: Sequence[Sizes] = ()


def from_independent_ratings(ratings: Graded, counts: Floats, notes: Notes) -> DesignResult:
    notes.warn(
        WarningCode.INDEPENDENCE_ASSUMED,
        "Every rating is taken as independent. If patients or observers recur, the interval and "
        "the test are wrong; set `case` and `observer`.",
    )
    if counts.sum(axis=1).min() < _FEW_RATINGS:
        notes.warn(
            WarningCode.FEW_RATINGS,
            f"A condition has fewer than {_FEW_RATINGS} ratings, so the interval is rough.",
        )
    method = "trapezoidal area with DeLong's variance"
    used = np.flatnonzero(counts.any(axis=0)).tolist()
    curve = _curve(counts[:, used], [ratings.grade.levels[i] for i in used])
    return DesignResult(
        method, areas.independent(counts[0], counts[1]), curve, counts.sum(axis=1).tolist()
    )


def from_cases(
    ratings: Graded, cases: Factor, observers: Factor | None, *, fixed: bool
) -> DesignResult:
    rows = np.flatnonzero(ratings.usable)
    cases = cases.take(rows).without_unused()
    n_cases = len(cases.levels)
    names: Sequence[str] = [""]
    parts: list[Ints] = [np.arange(len(rows))]
    if observers is not None:
        observers = observers.take(rows).without_unused()
        order = np.argsort(observers.codes, kind="stable")
        names, parts = observers.levels, np.split(order, np.bincount(observers.codes).cumsum()[:-1])
    is_compared = ratings.group.codes[rows] == 1

    def cases_in(part: Ints) -> Sizes:
        sides = (~is_compared[part], is_compared[part])
        return [len(distinct(cases.codes[part[side]])[0]) for side in sides]

    sizes, own_sizes = cases_in(np.arange(len(rows))), [cases_in(part) for part in parts]
    readings, curves = [], []
    for name, part in zip(names, parts, strict=True):
        used, category = distinct(ratings.grade.codes[rows[part]])
        reading = roc.Ratings(ratings.scores[used], category, is_compared[part])
        readings.append(reading)
        curves.append(_curve(reading.counts, [ratings.grade.levels[i] for i in used], name))
    area, own = areas.over_cases(readings, [cases.codes[p] for p in parts], n_cases, fixed=fixed)
    method = "trapezoidal area with a jackknife variance over cases"
    found = DesignResult(method, area, curves[0], sizes, n_cases)
    if observers is None:
        return found
    found = replace(found, observers=own, observer_curves=curves, observer_sizes=own_sizes)
    if len(readings) == 1:
        return replace(found, method=f"{method}, for this observer alone")
    method = (
        f"mean of the observers' trapezoidal areas, Obuchowski-Rockette variance with "
        f"{'fixed' if fixed else 'random'} observers and random cases"
    )
    x, y = roc.average([(np.asarray(c.reference), np.asarray(c.compared)) for c in curves])
    return replace(found, method=method, curve=schema.VgcCurve(reference=x, compared=y))


def _curve(counts: Floats, grades: Sequence[str], observer: str = "") -> schema.VgcCurve:
    at_or_above = np.pad(counts[:, ::-1].cumsum(axis=1), ((0, 0), (1, 0)))
    x, y = at_or_above / at_or_above[:, -1:]
    return schema.VgcCurve(observer=observer, grades=grades[::-1], reference=x, compared=y)


def warn_of_small_samples(found: DesignResult, notes: Notes, *, fixed: bool) -> None:
    if (found.n_cases or 0) < _FEW_CASES:
        notes.warn(
            WarningCode.FEW_CASES, f"With fewer than {_FEW_CASES} cases the interval is rough."
        )
    if not fixed and 1 < len(found.observers) < _FEW_OBSERVERS:
        notes.warn(
            WarningCode.FEW_OBSERVERS,
            f"With fewer than {_FEW_OBSERVERS} observers the interval is rough.",
        )
