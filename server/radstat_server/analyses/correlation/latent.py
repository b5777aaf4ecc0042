"""The polychoric correlation."""

import itertools
import math
from collections.abc import Sequence
from functools import partial

import numpy as np
from scipy import special

from radstat_server.analyses import htest
from radstat_server.analyses.measurements import Measurement, complete, measure
from radstat_server.analyses.score_intervals import ScoreInterval
from radstat_server.answer import r_code
from radstat_server.answer.corrections import Corrections, cited
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import (
    Estimate,
    HypothesisTest,
    PolychoricResponse,
    WarningCode,
)
from radstat_server.data.table import Table, number_label
from radstat_server.errors import OverLimit
from radstat_server.numerics.arrays import Floats, Ints, distinct
from radstat_server.numerics.distributions import chi_squared_upper
from radstat_server.numerics.polychoric import LikelihoodLimits, PolychoricFit, fit, mean_deviance

_MOST_GRADES = 50
_BY_LIKELIHOOD = cited(
    description="To hold their level, the interval and the test referred the root of the "
    "profile likelihood-ratio statistic to Student's t",
    after=["Olsson 1979"],
)
_SPARSE = cited(
    description="The statistic for bivariate normality was scaled down to allow for sparse cells",
    after=["Williams 1976"],
)


def polychoric(
    *,
    data: Table,
    x: str,
    y: str,
    ml: bool,
    conf_level: float,
    as_r: bool,
) -> PolychoricResponse:
    notes = Notes(as_r=as_r)
    both = complete([measure(data[x], "x"), measure(data[y], "y")], notes)
    (rows, i), (columns, j) = map(_grades, both)
    table = np.bincount(i * len(columns) + j, minlength=len(rows) * len(columns))
    table = table.reshape(len(rows), -1)
    is_tetrachoric = table.shape == (2, 2)
    kind = "Tetrachoric" if is_tetrachoric else "Polychoric"
    r_call = partial(
        htest.r_call, "polycor::polychor", *(v.code for v in both), ML=ml, std_err=True
    )
    info = partial(
        notes.info,
        method=f"{kind} correlation, {'maximum-likelihood' if ml else 'two-step'} estimate",
        n=len(i),
        conf_level=conf_level,
        r_call=r_call(),
    )
    if min(table.shape) == 1:
        constant = both[table.shape.index(1)]
        notes.warn(
            WarningCode.CONSTANT_COLUMN, f"{constant.label} is constant, so has no correlation."
        )
        return PolychoricResponse(info=info(), is_tetrachoric=is_tetrachoric)

    found = fit(table, jointly=ml)
    if not found.converged:
        notes.fail(WarningCode.NOT_CONVERGED, "The fit did not converge; merge the rarest grades.")
        return PolychoricResponse(info=info(converged=False), is_tetrachoric=is_tetrachoric)
    rho, error = float(found.parameters[0]), float(found.std_errors[0])
    normality, start = None, []
    if abs(rho) == 1:
        notes.warn(
            WarningCode.BOUNDARY,
            f"Empty cells put the estimate at its limit of {rho:g}, where it has no standard "
            "error; a small table can do this whatever the true correlation is.",
        )
    else:
        start = [_r_start(found.parameters, len(rows))] if ml else []
        normality = _normality(table, found, notes.corrections)
    row = notes.corrections.row(
        "",
        _BY_LIKELIHOOD,
        sound=_by_likelihood(LikelihoodLimits(table, found), conf_level),
        in_r=_on_fishers_scale(found, conf_level),
    )
    return PolychoricResponse(
        info=info(converged=True, r_call=r_call(*start)),
        estimate=rho,
        std_error=error,
        conf_low=row.conf_low,
        conf_high=row.conf_high,
        statistic=row.statistic,
        p_value=row.p_value,
        normality=normality,
        thresholds=_thresholds([(x, rows), (y, columns)], found),
        is_tetrachoric=is_tetrachoric,
    )


def _thresholds(scales: Sequence[tuple[str, list[str]]], found: PolychoricFit) -> list[Estimate]:
    cuts = [
        (name, f"{lower}|{upper}")
        for name, grades in scales
        for lower, upper in itertools.pairwise(grades)
    ]
    figures = zip(cuts, found.parameters[1:], found.std_errors[1:], strict=True)
    return [
        Estimate(group=name, term=cut, estimate=at, std_error=se) for (name, cut), at, se in figures
    ]


def _normality(
    table: Ints, found: PolychoricFit, corrections: Corrections
) -> HypothesisTest | None:
    if not (df := table.size - sum(table.shape)):
        return None

    def tested(statistic: float) -> HypothesisTest:
        p_value = chi_squared_upper(statistic, df)
        return HypothesisTest(name="chi-squared", statistic=statistic, df=df, p_value=p_value)

    excess = max(mean_deviance(table, found.parameters) / df, 1)
    sound, in_r = tested(found.deviance / excess), tested(found.deviance)
    return corrections.row("normality", _SPARSE, sound=sound, in_r=in_r)


def _by_likelihood(limits: LikelihoodLimits, level: float) -> Estimate:
    # Every threshold adds to the estimate's bias; a 2 x 2 table has three parameters.
    crowding = min(len(limits.fitted.parameters) / 3, 3)
    df, t = max((limits.table.sum() - 2) / crowding, 1), limits.signed_root()
    low, high = ScoreInterval(limits, df).limits(level)
    p_value = htest.p_value(htest.t_tails(t, df), "two_sided")
    return Estimate(
        estimate=limits.estimate, conf_low=low, conf_high=high, statistic=t, p_value=p_value
    )


def _on_fishers_scale(found: PolychoricFit, level: float) -> Estimate:
    rho = float(found.parameters[0])
    if abs(rho) == 1:
        return Estimate(estimate=rho)
    # The estimate over its standard error would overstate a strong correlation's evidence.
    z = math.copysign(math.sqrt(found.gain), rho)
    reach = special.ndtri((1 + level) / 2) * found.std_errors[0] / (1 - rho**2)
    return Estimate(
        estimate=rho,
        conf_low=math.tanh(math.atanh(rho) - reach),
        conf_high=math.tanh(math.atanh(rho) + reach),
        statistic=z,
        p_value=htest.p_value(htest.t_tails(z), "two_sided"),
    )


def _r_start(parameters: Floats, n_rows: int) -> str:
    """polycor's simplex search stalls short of the maximum, so it is given that to improve on."""
    rho, rows, columns = map(r_code.vector, np.split(parameters.round(6), [1, n_rows]))
    return f"start = list(rho = {rho}, row.thresholds = {rows}, col.thresholds = {columns})"


def _grades(scale: Measurement) -> tuple[list[str], Ints]:
    """The grades in use, rising, and each row's place among them."""
    values, places = distinct(scale.values)
    if len(values) > _MOST_GRADES:
        raise OverLimit(
            scale.argument,
            f"{scale.label} has {len(values):,} grades and the limit is {_MOST_GRADES}; "
            "use CorTest for a measurement.",
        )
    words = [word for word in scale.word_scale if word.strip()]
    return [words[int(v) - 1] if words else number_label(v) for v in values.tolist()], places
