"""Wilcoxon's signed-rank and rank-sum tests."""

import math
import operator
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy import special

from radstat_server.analyses import htest
from radstat_server.analyses.compare import plotted
from radstat_server.analyses.compare.samples import Samples, one_or_two
from radstat_server.analyses.ties import TIED
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import Alternative, TestMethod, WarningCode, WilcoxTestResponse
from radstat_server.data.table import Table
from radstat_server.errors import OverLimit, listing, plural
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.rank_distributions import Symmetric
from radstat_server.numerics.rounding import as_written, with_signed_ties, with_ties
from radstat_server.numerics.wilcoxon import RankSum, SignedRank, Wilcoxon

_MOST_EXACT_BY_DEFAULT = 49
_MOST_EXACT_SIGNED = 1000
_MOST_EXACT_WORK = 30_000_000  # The smaller sample's size squared, times the larger's.
_MOST_EXACT_PAIRS = 1_000_000
_LEAST_SPAN = 0.1  # Below this, R's fixed tolerance would spoil an interval's leading digits.
# The largest tolerance, as a share of the span. Far above it the two limits can change places.
_COARSEST = 0.002


@dataclass(frozen=True)
class _Location:
    estimate: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    level: float = math.nan


@dataclass(frozen=True)
class _RankOptions:
    alternative: Alternative
    level: float
    exact: bool | None
    correct: bool
    interval: bool
    tolerance: float
    digits: int | None


_DEFAULTS = _RankOptions(
    "two_sided", level=0.95, exact=None, correct=True, interval=False, tolerance=1e-4, digits=None
)


@dataclass(frozen=True, kw_only=True)
class _Result(_Location):
    statistic: float
    zeros: int
    tolerance: float
    p_value: float = math.nan
    how: TestMethod | None = None
    approximate: bool = False
    wanted_exact: bool = False  # An exact test was due, but ties or zeros made it approximate.

    def moved(self, by: float) -> Self:
        low, high = self.conf_low + by, self.conf_high + by
        return replace(self, estimate=self.estimate + by, conf_low=low, conf_high=high)


def wilcox_test(
    *,
    data: Table,
    formula: str | None,
    x: str | None,
    y: str | None,
    id: str | None,
    paired: bool,
    mu: float,
    alternative: Alternative,
    conf_level: float,
    exact: bool | None,
    correct: bool,
    conf_int: bool,
    tol_root: float,
    digits_rank: int | None,
    as_r: bool,
    points: bool,
) -> WilcoxTestResponse:
    notes = Notes(as_r=as_r)
    found = one_or_two(data, formula, x, y, id, notes, paired=paired)
    paired = found.are_paired
    if conf_int:
        found.check_arithmetic(notes)
    elif len(found.samples) == 1 or mu:
        found.measured[0].note_spacing(notes)
    options = _RankOptions(alternative, conf_level, exact, correct, conf_int, tol_root, digits_rank)
    stored = [sample.values for sample in found.samples]
    given = [side.values for side in found.measured] if paired else stored
    if not as_r and (tied := _less_mu_with_ties(given, mu, paired=paired)):
        result = _test(tied, 0, options).moved(mu)
        notes.corrections.row("", TIED, sound=result, in_r=_test(stored, mu, options))
    else:
        result = _test(stored, mu, options)
    _caution(result, found, mu, options, notes)

    call = htest.r_call(
        "wilcox.test",
        found.code,
        mu=mu,
        alternative=htest.r_alternative(alternative),
        exact=exact,
        correct=correct,
        conf_int=conf_int or None,
        conf_level=conf_level if conf_int else None,
        tol_root=result.tolerance if conf_int else None,
        digits_rank=digits_rank,
    )
    name = "signed-rank" if len(stored) == 1 else "rank-sum (Mann-Whitney)"
    subject = " minus ".join(sample.name for sample in found.samples)
    method = f"Wilcoxon {name} test of {subject} against {mu:g}, {htest.direction(alternative)}"
    how = "exact" if result.how == "exact" else htest.TESTS[result.how]
    info = notes.info(method=f"{method}; {how}", n=found.n, conf_level=result.level, r_call=call)
    return WilcoxTestResponse(
        info=found.described(info),
        dropped_ids=found.dropped_ids,
        test_method=result.how,
        estimate=result.estimate,
        conf_low=result.conf_low,
        conf_high=result.conf_high,
        statistic=result.statistic,
        p_value=result.p_value,
        groups=found.summaries(),
        points=plotted.points(found) if points else None,
    )


def signed_rank(x: Floats, y: Floats, *, as_r: bool) -> tuple[float, float]:
    """V and its two-sided p-value, with R's defaults."""
    tied = None if as_r else _less_mu_with_ties([x, y], 0, paired=True)
    result = _test(tied or [x - y], 0, _DEFAULTS)
    return result.statistic, result.p_value


def rank_sum_p_value(x: Floats, y: Floats) -> float:
    """Two-sided, with R's defaults."""
    return _test(_less_mu_with_ties([x, y], 0, paired=False) or [x, y], 0, _DEFAULTS).p_value


def _less_mu_with_ties(given: list[Floats], mu: float, *, paired: bool) -> list[Floats] | None:
    """The samples to test against zero, or None if rounding hides no tie and no zero."""
    written = list(map(as_written, given)) if paired or mu else given
    if len(given) == 2 and not paired:
        x, y = written
        values = np.concatenate([x - mu, y])
        tied = with_ties(values, np.abs(values) + abs(mu) if mu else None)
        samples = np.split(tied, [len(x)])
    else:
        x, y = written[0], written[1] if paired else np.zeros(1)
        values = x - y - mu
        tied = with_signed_ties(values, np.abs(x) + np.abs(y) + abs(mu))
        samples = [tied]
    return None if tied is values and all(map(operator.is_, written, given)) else samples


def _test(samples: list[Floats], mu: float, options: _RankOptions) -> _Result:
    test: Wilcoxon
    if len(samples) == 2:
        test, sizes = RankSum(options.digits, *samples), [len(values) for values in samples]
    else:
        signed = samples[0][samples[0] != mu]
        test, sizes = SignedRank(options.digits, signed), [len(signed)]
    zeros = sum(map(len, samples)) - sum(sizes)
    observed = test.statistic(mu)
    result = _Result(statistic=observed.value, zeros=zeros, tolerance=options.tolerance)
    if not observed.variance > 0:
        return result
    wanted = max(sizes) <= _MOST_EXACT_BY_DEFAULT if options.exact is None else options.exact
    level, alternative = options.level, options.alternative
    location = _Location()
    how: TestMethod
    if wanted and not (observed.tied or zeros):
        _check_exact_size(sizes)
        distribution = test.distribution()
        how, tails = "exact", distribution.tails(round(observed.value))
        if options.interval:
            location = _exact_location(test, distribution, level, alternative)
    else:
        correction = alternative if options.correct else None
        how = "normal_corrected" if correction else "normal"
        tails = htest.t_tails(observed.z(correction))
        result = replace(result, approximate=True, wanted_exact=wanted)
        if options.interval:
            result = replace(result, tolerance=_search_tolerance(test, options.tolerance))
            if isinstance(test, SignedRank):
                # R's rounding, which breaks some ties and so steers the search.
                test = replace(test, values=test.values - mu + mu)
            location = _approximate_location(test, level, alternative, correction, result.tolerance)
    return replace(result, how=how, p_value=htest.p_value(tails, alternative), **vars(location))


def _search_tolerance(test: Wilcoxon, asked: float) -> float:
    low, high = test.span()
    span = high - low
    return min(asked * min(1.0, span / _LEAST_SPAN), span * _COARSEST) if span else asked


def _check_exact_size(sizes: list[int]) -> None:
    pairs = math.prod(sizes)
    most = _MOST_EXACT_SIGNED if len(sizes) == 1 else _MOST_EXACT_PAIRS
    if pairs > most or min(sizes) * pairs > _MOST_EXACT_WORK:
        raise OverLimit(
            "exact",
            f"An exact test of {' and '.join(f'{n:,}' for n in sizes)} values is too large; "
            "leave `exact` unset for the normal approximation.",
        )


def _exact_location(
    test: Wilcoxon, distribution: Symmetric, level: float, alternative: Alternative
) -> _Location:
    jumps = test.jumps()
    below, above = htest.tail_areas(level, alternative)
    outside = max(0, distribution.quantile(max(below, above)) - 1)
    missed = distribution.at_most(outside) * (2 if below and above else 1)
    return _Location(
        float(np.median(jumps)),
        jumps[outside] if below else -math.inf,
        jumps[-1 - outside] if above else math.inf,
        1 - missed if missed > (1 - level) * (1 + 1e-9) else level,
    )


def _approximate_location(
    test: Wilcoxon, level: float, alternative: Alternative, correction: str | None, tolerance: float
) -> _Location:
    first, last = test.span()
    if first == last:
        return _Location(first)
    areas = htest.tail_areas(level, alternative)
    least = [tail for tail, area in zip(test.least_tails(correction), areas, strict=True) if area]
    estimate = test.shift_at(0, None, tolerance)
    area = asked = max(areas)
    # Where the data's ends fall short, R widens a signed-rank interval's tails by doubling.
    while isinstance(test, SignedRank) and area < max(least):
        area *= 2
    missed = sum(max(area, tail) for tail in least)
    if missed >= 1:
        return _Location(estimate)
    z = -float(special.ndtri(area))
    low = test.shift_at(z, correction, tolerance) if areas[0] else -math.inf
    high = test.shift_at(-z, correction, tolerance) if areas[1] else math.inf
    if 0 < low - high <= 2 * tolerance:  # With many ties, both searches end beside one jump.
        low, high = high, low
    return _Location(estimate, low, high, level if max(least) <= asked else 1 - missed)


def _caution(
    result: _Result, found: Samples, mu: float, options: _RankOptions, notes: Notes
) -> None:
    if result.zeros:
        left_out = f"{plural(result.zeros, 'value')} equal to {mu:g}"
        notes.warn(
            WarningCode.ZERO_DIFFERENCES, f"The test, and any estimate, leave out {left_out}."
        )
    if math.isnan(result.p_value):
        names = listing(list(dict.fromkeys(sample.term for sample in found.samples)))
        notes.warn(
            WarningCode.CONSTANT_COLUMN, f"All values of {names} are tied, so there is no test."
        )
    if result.wanted_exact:
        notes.warn(WarningCode.TIES, "With ties or zeros the p-value is approximate, not exact.")
    if result.approximate and options.interval:
        limits = (result.conf_low, result.conf_high)
        if math.isnan(result.conf_low):
            notes.warn(WarningCode.NO_INTERVAL, "Too few values differ for a confidence interval.")
        elif any(0 < abs(limit - mu) <= result.tolerance for limit in limits):
            notes.warn(
                WarningCode.LIMIT_AT_NULL,
                f"As in R, limits are located only to within {result.tolerance:.2g}; read the one "
                f"that is so close to {mu:g} as {mu:g}.",
            )
    if result.level < options.level:
        notes.warn(
            WarningCode.LEVEL_NOT_REACHED,
            f"The sample is too small or too tied for a {100 * options.level:g}% interval; this "
            f"one's level is {100 * result.level:.3g}%.",
        )
