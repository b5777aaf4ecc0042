"""The correlation of two columns."""

import math
import operator
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from radstat_server.analyses import htest, r_values
from radstat_server.analyses.correlation import coefficients
from radstat_server.analyses.correlation.coefficients import Tested
from radstat_server.analyses.measurements import (
    Measurement,
    complete,
    measure,
)
from radstat_server.analyses.regression.points import GRID_POINTS
from radstat_server.analyses.ties import TIED
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import (
    Alternative,
    CorTestMethod,
    CorTestResponse,
    Estimate,
    Scatter,
    WarningCode,
)
from radstat_server.data.coding import two_classes
from radstat_server.data.table import Column, Table
from radstat_server.errors import InvalidInput, plural
from radstat_server.numerics import pearson_moments
from radstat_server.numerics.arrays import Values, is_constant
from radstat_server.numerics.correlation import Ranked, pearson
from radstat_server.numerics.distributions import t_quantile
from radstat_server.numerics.pearson_variance import inflation
from radstat_server.numerics.rounding import with_ties


def cor_test(
    *,
    data: Table,
    x: str,
    y: str,
    method: CorTestMethod,
    alternative: Alternative,
    conf_level: float,
    null_value: float,
    exact: bool | None,
    continuity: bool,
    positive: str | None,
    points: bool,
    as_r: bool,
) -> CorTestResponse:
    notes, linear = Notes(as_r=as_r), method in ("pearson", "point_biserial")
    if null_value and not linear:
        raise InvalidInput("null_value", "Ranks are tested only against 0; unset `null_value`.")
    both, positive = _read(data[x], data[y], method, positive)
    first, second = both = complete(both, notes)
    n = len(first.values)
    _check(both, notes, linear=linear, against_zero=not null_value)

    used = both if linear or as_r else list(map(tied, both))
    if constant := [side for side in used if is_constant(side.values)]:
        notes.warn(
            WarningCode.CONSTANT_COLUMN, f"{constant[0].label} is constant, so has no correlation."
        )
        found = Tested()
    elif linear:
        found = _linear(both, method, null_value, alternative, conf_level, notes)
    else:
        test = partial(_by_ranks, method=method, exact=exact, continuity=continuity)
        found = test(used)
        if any(map(operator.is_not, used, both)):
            sound, in_r = figures(found, alternative), figures(test(both), alternative)
            notes.corrections.row("", TIED, sound=sound, in_r=in_r)
    caution([found], notes)
    low, high = (math.nan,) * 2 if method == "kendall" else found.limits(conf_level, alternative)
    if n < 3 and not constant and math.isnan(found.tails[0]):
        notes.warn(
            WarningCode.TOO_FEW_ROWS, "The approximate test needs at least 3 complete pairs."
        )
    elif n < 4 and method != "kendall":
        notes.warn(WarningCode.TOO_FEW_ROWS, "An interval needs at least 4 complete pairs.")

    options: dict[str, float | str | None] = {"conf_level": conf_level}
    if not linear:
        options = {"method": method, "exact": exact, "continuity": continuity}
    direction = htest.r_alternative(alternative)
    call = htest.r_call("cor.test", first.code, second.code, alternative=direction, **options)
    info = notes.info(
        method=_in_words(method, found, null_value, alternative),
        n=n,
        positive=positive or "",
        conf_level=math.nan if method == "kendall" else conf_level,
        r_call=_against(call, null_value, alternative) if null_value else call,
    )
    return CorTestResponse(
        info=info,
        estimate=found.estimate,
        conf_low=low,
        conf_high=high,
        statistic=found.statistic,
        df=found.df,
        p_value=htest.p_value(found.tails, alternative),
        test_method=found.test,
        scatter=_scatter(first, second, method, conf_level) if points else None,
    )


def _read(
    x: Column, y: Column, method: CorTestMethod, positive: str | None
) -> tuple[list[Measurement], str | None]:
    if method == "point_biserial":
        return _classes_and_values(x, y, positive)
    if positive is not None:
        raise InvalidInput("positive", '`positive` needs `method` = "point_biserial"; set that.')
    return [measure(x, "x"), measure(y, "y")], None


def _check(both: Sequence[Measurement], notes: Notes, *, linear: bool, against_zero: bool) -> None:
    n, least = len(both[0].values), 2
    if linear:
        least = 3 if against_zero else 4
    if n < least:
        raise both[0].refusal(f"has {plural(n, 'complete pair')}; send at least {least}")
    for side in both if linear else ():
        side.check_arithmetic(notes)


def _linear(
    sides: Sequence[Measurement],
    method: CorTestMethod,
    null_value: float,
    alternative: Alternative,
    level: float,
    notes: Notes,
) -> Tested:
    x, y = (side.values for side in sides)
    r, n = pearson(x, y), len(x)
    usual = coefficients.pearson(r, n, null_value)
    if notes.as_r:
        return usual
    moments = pearson_moments.of_pair(x, y, r)
    times = inflation(moments)
    test = coefficients.pearson if method == "pearson" else coefficients.point_biserial
    found = test(r, n, null_value, times)
    if times > 1:
        notes.corrections.name(coefficients.BY_MOMENTS)
    if tests_independence := method == "pearson" and not null_value:
        raised, _ = coefficients.with_long_tails(found, moments)
        if htest.p_value(raised.tails, alternative) > htest.p_value(found.tails, alternative):
            found = replace(raised, test="permutation_approximation")
            notes.corrections.name(coefficients.BY_PERMUTATION)
    if notes.corrections.made:
        sound, in_r = (_with_limits(own, level, alternative) for own in (found, usual))
        notes.corrections.row("", notes.corrections.made[0], sound=sound, in_r=in_r)
        if times > 1 and tests_independence:
            caution_of_zero(sound.conf_low, sound.conf_high, sound.p_value, level, notes)
    return found


def _by_ranks(
    sides: Sequence[Measurement], method: CorTestMethod, exact: bool | None, *, continuity: bool
) -> Tested:
    test = coefficients.spearman if method == "spearman" else coefficients.kendall
    first, second = (Ranked(side.distinct[1]) for side in sides)
    return test(first, second, exact, continuity=continuity)


def _in_words(
    method: CorTestMethod, found: Tested, null_value: float, alternative: Alternative
) -> str:
    how = htest.TESTS[found.test]
    if found.test == "fisher_z":
        how += f" against {null_value:g}"
    return f"{coefficients.NAMES[method]}; {how}, {htest.direction(alternative)}"


def tied(side: Measurement) -> Measurement:
    """The same object, unless rounding hides some ties."""
    values = with_ties(side.values, levels=side.distinct[0])
    return side if values is side.values else replace(side, values=values)


def figures(found: Tested, alternative: Alternative) -> Estimate:
    p_value = htest.p_value(found.tails, alternative)
    return Estimate(estimate=found.estimate, statistic=found.statistic, p_value=p_value)


def _with_limits(found: Tested, level: float, alternative: Alternative) -> Estimate:
    low, high = found.limits(level, alternative)
    return replace(figures(found, alternative), df=found.df, conf_low=low, conf_high=high)


def _scatter(x: Measurement, y: Measurement, method: CorTestMethod, level: float) -> Scatter:
    pairs = Scatter(x_name=x.name, y_name=y.name, x=x.values, y=y.values)
    if method != "pearson" or is_constant(x.values):
        return pairs
    n, dx, dy = len(x.values), x.values - x.values.mean(), y.values - y.values.mean()
    slope = dx @ dy / (dx @ dx)
    variance = np.sum((dy - slope * dx) ** 2) / (n - 2)
    grid = np.linspace(x.values.min(), x.values.max(), GRID_POINTS)
    fit = y.values.mean() + slope * (grid - x.values.mean())
    leverage = 1 / n + (grid - x.values.mean()) ** 2 / (dx @ dx)
    t = t_quantile((1 + level) / 2, n - 2)
    of_mean, of_new = t * np.sqrt(variance * leverage), t * np.sqrt(variance * (1 + leverage))
    return replace(
        pairs,
        grid=grid,
        fit=fit,
        conf_low=fit - of_mean,
        conf_high=fit + of_mean,
        pred_low=fit - of_new,
        pred_high=fit + of_new,
    )


def caution(results: Sequence[Tested], notes: Notes) -> None:
    if any(found.inexact_for_ties for found in results):
        notes.warn(WarningCode.TIES, "With tied values the p-value is approximate, not exact.")
    if any(found.beyond_series for found in results):
        notes.warn(
            WarningCode.BEYOND_SERIES,
            "The Edgeworth series gives 0 this far into the tail, as it does in R. The true "
            "p-value is small but positive: report it as a bound, such as p < 0.001.",
        )


def caution_of_zero(low: Values, high: Values, p: Values, level: float, notes: Notes) -> None:
    """Of one pair or many, whose intervals are wider than R's while their tests are R's."""
    if count := np.count_nonzero((p < 1 - level) & (low <= 0) & (high >= 0)):
        which = f"For {plural(int(count), 'pair')}, the" if np.ndim(p) else "The"
        notes.warn(
            WarningCode.INTERVAL_INCLUDES_ZERO,
            f"{which} test rejects independence but the interval includes 0, because it allows "
            "for long tails and uneven scatter. Judge the size and sign of the correlation by the "
            "interval; if the values are skewed, take logarithms or use Spearman's.",
        )


def _classes_and_values(
    x: Column, y: Column, positive: str | None
) -> tuple[list[Measurement], str]:
    """The classes are in `x`, unless `y` alone has two values."""
    sides = [(x, "x"), (y, "y")]
    if _count_values(x) > 2 >= _count_values(y):
        sides.reverse()
    (column, argument), other = sides
    classes, positive = two_classes(column, positive, argument)
    code = r_values.recoded(column, classes)
    return [Measurement(column, argument, classes, code), measure(*other)], positive


def _count_values(column: Column) -> int:
    return len(column.as_factor().without_unused().without_blank().levels)


def _against(call: str, null_value: float, alternative: Alternative) -> str:
    p = {"two_sided": "2 * pnorm(-abs(z))", "less": "pnorm(z)", "greater": "pnorm(-z)"}[alternative]
    return (
        f"with({call}, {{ z <- (atanh(estimate) - atanh({null_value!r})) * sqrt(parameter - 1); "
        f"list(estimate = estimate, conf.int = conf.int, statistic = z, p.value = {p}) }})"
    )
