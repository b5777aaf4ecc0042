"""`Vgc`, from the table to the response."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.analyses.diagnostic.area_limits import OF_AREA, AreaLimits
from radstat_server.analyses.diagnostic.curves import Area
from radstat_server.analyses.image_quality import areas
from radstat_server.analyses.image_quality.ratings import Graded, read_ratings
from radstat_server.analyses.score_intervals import ScoreInterval
from radstat_server.answer import r_code, schema
from radstat_server.answer.corrections import Corrections
from radstat_server.answer.inference import Wald
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.coding import find_level
from radstat_server.data.table import Factor, Table
from radstat_server.errors import InvalidInput, OverLimit, listing, quote
from radstat_server.numerics import roc
from radstat_server.numerics.arrays import Bools, Floats, Ints, distinct

MOST_OBSERVERS = 10_000
_FEW_RATINGS, _FEW_CASES, _FEW_OBSERVERS = 10, 5, 4

Sizes = Sequence[float]  # The independent ratings of the reference, and of the compared condition.


@dataclass(frozen=True)
class _Findings:
    method: str
    area: Wald
    curve: schema.VgcCurve
    sizes: Sizes
    n_cases: int | None = None
    observers: Sequence[Wald] = ()
    observer_curves: Sequence[schema.VgcCurve] = ()
    observer_sizes: Sequence[Sizes] = ()


def vgc(
    *,
    data: Table,
    formula: str,
    levels: Sequence[str],
    reference: str | None,
    compared: str | None,
    case: str | None,
    observer: str | None,
    fixed_observers: bool,
    weights: str | None,
    conf_level: float,
    margin: float | None,
    as_r: bool,
) -> schema.VgcResponse:
    _check_design(case, observer, weights, fixed_observers=fixed_observers)
    if margin and reference is None and compared is None:
        message = "`margin` needs a direction; set `reference` to the established condition."
        raise InvalidInput("reference", message)
    notes = Notes()
    cases, observers = (
        data[name].as_factor().without_blank() if name else None for name in (case, observer)
    )
    needed = [factor for factor in (cases, observers) if factor is not None]
    ratings = read_ratings(data, formula, levels, weights, notes, needed)
    ratings = _of_two(ratings, reference, compared, notes)
    reference, compared = ratings.group.levels
    if observers is not None:
        ratings = replace(ratings, usable=_by_observers_of_both(ratings, observers, notes))
    counts = ratings.counts(ratings.usable)
    if cases is None:
        found = _from_independent_ratings(ratings, counts, notes)
    else:
        found = _from_cases(ratings, cases, observers, fixed=fixed_observers)
        _warn_of_small_samples(found, notes, fixed=fixed_observers)

    corrections = Corrections(as_r)
    area = _overall(found, f"{compared} against {reference}", conf_level, corrections)
    verdict = _above(0.5 - margin, found, area.term, conf_level, corrections) if margin else None
    by_observer = _by_observer(found, conf_level, corrections)
    _warn_without_interval(area, notes)
    info = notes.info(
        method=f"Visual grading characteristics: {found.method}",
        n=len(ratings.usable) - notes.n_dropped,
        reference=reference,
        conf_level=conf_level,
        r_call="" if case else _r_call(ratings, conf_level),
    )
    return schema.VgcResponse(
        info=corrections.added_to(info),
        auc=area,
        non_inferiority=verdict,
        observers=by_observer,
        curve=found.curve,
        observer_curves=found.observer_curves,
        compared=compared,
        n_reference=int(counts[0].sum()),
        n_compared=int(counts[1].sum()),
        n_cases=found.n_cases,
    )


def _overall(
    found: _Findings, term: str, level: float, corrections: Corrections
) -> schema.Estimate:
    """The area, tested against one half."""
    row = found.area.test(term, level, null=0.5, within=(0, 1))
    if not (limits := _limits(found.area, found.sizes)).exist:
        return row
    sound = ScoreInterval(limits.share, limits.df).test(row, level, null=0.5)
    return corrections.row("auc", OF_AREA, sound=sound, in_r=row)


def _above(
    null: float, found: _Findings, term: str, level: float, corrections: Corrections
) -> schema.Estimate:
    """The area, tested one-sided."""
    row = found.area.test_above(null, term, level, within=(0, 1))
    if not (limits := _limits(found.area, found.sizes)).exist:
        return row
    sound = ScoreInterval(limits.share, limits.df).test(row, level, null, "greater")
    return corrections.row("non_inferiority", OF_AREA, sound=sound, in_r=row)


def _by_observer(found: _Findings, level: float, corrections: Corrections) -> list[schema.Estimate]:
    rows = []
    for own, sizes, curve in zip(
        found.observers, found.observer_sizes, found.observer_curves, strict=True
    ):
        row = own.interval(curve.observer, level, within=(0, 1))
        sound = _limits(own, sizes).interval(row, level)
        rows.append(corrections.row("observers", OF_AREA, sound=sound, in_r=row))
    return rows


def _limits(area: Wald, sizes: Sizes) -> AreaLimits:
    df = area.cautious_df if isinstance(area, areas.OverObservers) else area.degrees_of_freedom()
    if math.isnan(df):
        df = max(min(sizes) - 1, 1)
    return AreaLimits(Area().as_share(area.estimate, area.variance, *sizes), df)


def _check_design(
    case: str | None, observer: str | None, weights: str | None, *, fixed_observers: bool
) -> None:
    if observer and not case:
        raise InvalidInput(
            "case", "Observers who rate the same images are not independent; set `case` as well."
        )
    if fixed_observers and not observer:
        raise InvalidInput("observer", "`fixed_observers` needs `observer`; set it.")
    if weights and case:
        raise InvalidInput(
            "weights", "`weights` count independent ratings; with `case`, send a row for each."
        )


def _of_two(ratings: Graded, reference: str | None, compared: str | None, notes: Notes) -> Graded:
    """With the reference and the compared condition as the only groups, in that order."""
    group = ratings.group
    present = group.take(ratings.usable).without_unused().levels
    if len(present) < 2:
        raise InvalidInput(
            "formula",
            "The usable ratings are all of one condition; write rating ~ condition, with a column "
            "that holds two.",
        )
    for argument, label in (("reference", reference), ("compared", compared)):
        if label is not None:
            find_level(present, label, argument)
    if reference is not None and reference == compared:
        raise InvalidInput("compared", "`compared` is the same as `reference`; choose another.")
    if len(present) > 2 and (reference is None or compared is None):
        raise InvalidInput(
            "reference" if reference is None else "compared",
            f"{quote(group.name)} holds {listing(present)}; choose two with `reference` and "
            "`compared`.",
        )
    reference = reference or next(level for level in present if level != compared)
    compared = compared or next(level for level in present if level != reference)
    group = group.with_levels([group.levels.index(level) for level in (reference, compared)])
    others = ratings.usable & group.missing
    notes.drop(int(others.sum()), WarningCode.OTHER_CONDITIONS, "of other conditions")
    return replace(ratings, group=group, usable=ratings.usable & ~others)


def _by_observers_of_both(ratings: Graded, observers: Factor, notes: Notes) -> Bools:
    seen = np.zeros((len(observers.levels), 2), dtype=bool)
    seen[observers.codes[ratings.usable], ratings.group.codes[ratings.usable]] = True
    both = seen[:, 0] & seen[:, 1]
    if not both.any():
        raise InvalidInput(
            "observer",
            "No observer rated both conditions, so none has a curve; fit an ordinal mixed model.",
        )
    if both.sum() > MOST_OBSERVERS:
        raise OverLimit(
            "observer", f"There are {both.sum():,} observers, and the limit is {MOST_OBSERVERS:,}."
        )
    kept: Bools = ratings.usable & both[observers.codes]
    names = [observers.levels[i] for i in np.flatnonzero(seen[:, 0] != seen[:, 1]).tolist()]
    lost = int(ratings.usable.sum() - kept.sum())
    notes.drop(
        lost, WarningCode.OBSERVER_DROPPED, f"by {listing(names)}, who rated only one condition"
    )
    return kept


def _from_independent_ratings(ratings: Graded, counts: Floats, notes: Notes) -> _Findings:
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
    return _Findings(
        method, areas.independent(counts[0], counts[1]), curve, counts.sum(axis=1).tolist()
    )


def _from_cases(
    ratings: Graded, cases: Factor, observers: Factor | None, *, fixed: bool
) -> _Findings:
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
    found = _Findings(method, area, curves[0], sizes, n_cases)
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


def _warn_of_small_samples(found: _Findings, notes: Notes, *, fixed: bool) -> None:
    if (found.n_cases or 0) < _FEW_CASES:
        notes.warn(
            WarningCode.FEW_CASES, f"With fewer than {_FEW_CASES} cases the interval is rough."
        )
    if not fixed and 1 < len(found.observers) < _FEW_OBSERVERS:
        notes.warn(
            WarningCode.FEW_OBSERVERS,
            f"With fewer than {_FEW_OBSERVERS} observers the interval is rough.",
        )


def _warn_without_interval(area: schema.Estimate, notes: Notes) -> None:
    if math.isnan(area.std_error):
        notes.warn(
            WarningCode.NO_VARIANCE,
            "A condition has a single rating, or a single case for some observer, so the area has "
            "no interval or test.",
        )
    elif math.isnan(area.conf_low):
        notes.warn(
            WarningCode.NO_VARIANCE,
            "The area does not vary with the sample, as when the conditions are rated alike or do "
            "not overlap, so it has no interval or test.",
        )


def _r_call(ratings: Graded, level: float) -> str:
    conditions = r_code.vector(ratings.group.levels)
    return (
        f"{ratings.in_r}\nd <- d[d$group %in% {conditions}, ]\n"
        f'curve <- pROC::roc(factor(d$group), d$score, levels = {conditions}, direction = "<")\n'
        f"pROC::ci.auc(curve, conf.level = {level!r})"
    )
