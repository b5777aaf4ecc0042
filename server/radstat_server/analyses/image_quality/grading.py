"""`Vgc`, from the table to the response."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from radstat_server.analyses.diagnostic.area_limits import OF_AREA, AreaLimits
from radstat_server.analyses.diagnostic.curves import Area
from radstat_server.analyses.image_quality import areas, designs
from radstat_server.analyses.image_quality.designs import DesignResult, Sizes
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
from radstat_server.numerics.arrays import Bools

MOST_OBSERVERS = 10_000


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
    notes = Notes(as_r=as_r)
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
        found = designs.from_independent_ratings(ratings, counts, notes)
    else:
        found = designs.from_cases(ratings, cases, observers, fixed=fixed_observers)
        designs.warn_of_small_samples(found, notes, fixed=fixed_observers)

    area = _overall(found, f"{compared} against {reference}", conf_level, notes.corrections)
    verdict = (
        _above(0.5 - margin, found, area.term, conf_level, notes.corrections) if margin else None
    )
    by_observer = _by_observer(found, conf_level, notes.corrections)
    _warn_without_interval(area, notes)
    return schema.VgcResponse(
        info=notes.info(
            method=f"Visual grading characteristics: {found.method}",
            n=len(ratings.usable) - notes.n_dropped,
            reference=reference,
            conf_level=conf_level,
            r_call="" if case else _r_call(ratings, conf_level),
        ),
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
    found: DesignResult, term: str, level: float, corrections: Corrections
) -> schema.Estimate:
    """The area, tested against one half."""
    row = found.area.test(term, level, null=0.5, within=(0, 1))
    if not (limits := _limits(found.area, found.sizes)).exist:
        return row
    sound = ScoreInterval(limits.share, limits.df).test(row, level, null=0.5)
    return corrections.row("auc", OF_AREA, sound=sound, in_r=row)


def _above(
    null: float, found: DesignResult, term: str, level: float, corrections: Corrections
) -> schema.Estimate:
    """The area, tested one-sided."""
    row = found.area.test_above(null, term, level, within=(0, 1))
    if not (limits := _limits(found.area, found.sizes)).exist:
        return row
    sound = ScoreInterval(limits.share, limits.df).test(row, level, null, "greater")
    return corrections.row("non_inferiority", OF_AREA, sound=sound, in_r=row)


def _by_observer(
    found: DesignResult, level: float, corrections: Corrections
) -> list[schema.Estimate]:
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
