"""`Calibration`: predicted probabilities against what was observed."""

import itertools
import math
from collections.abc import Sequence

import numpy as np
from scipy import special

from radstat_server.analyses import r_values
from radstat_server.analyses.repeated_ids import ONE_ROW_EACH, Ids
from radstat_server.analyses.score_intervals import ScoreInterval
from radstat_server.answer import schema
from radstat_server.answer.corrections import Corrections, cited
from radstat_server.answer.inference import Wald
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.coding import scores, two_classes
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, plural, quote
from radstat_server.numerics import irls
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.binomial_limits import clopper_pearson
from radstat_server.numerics.families import BINOMIAL, LINKS
from radstat_server.numerics.prediction import curves
from radstat_server.numerics.prediction.spread import brier_share

_UNKNOWN = Wald(math.nan, math.nan)
_FEW = 10
_OF_BRIER = cited(
    description="To hold its level, the interval of the Brier score was a score interval",
    after=["Wilson 1927"],
)


def calibration(
    *,
    data: Table,
    truth: str,
    probability: str,
    positive: str | None,
    bins: int,
    span: float,
    conf_level: float,
    as_r: bool,
    id_columns: Sequence[str],
    independent: bool,
) -> schema.CalibrationResponse:
    Ids(id_columns, independent).refuse_repeats(data, [truth, probability], ONE_ROW_EACH)
    notes = Notes(as_r=as_r)
    states, positive = two_classes(data[truth], positive, "truth")
    column = data[probability]
    predictions = scores(column, "probability")
    if ((predictions < 0) | (predictions > 1)).any():
        raise InvalidInput(
            "probability",
            f"Column {quote(probability)} (`probability`) holds values outside 0 to 1; "
            "send probabilities, not percentages or scores.",
        )
    rows = notes.drop_incomplete({truth: np.isnan(states), probability: np.isnan(predictions)})
    order = np.lexsort([states[rows], predictions[rows]])
    y, p = states[rows][order], predictions[rows][order]

    in_the_large, intercept, slope, converged = _logistic_calibration(y, p, notes)
    errors = (y - p) ** 2
    brier = Wald(float(errors.mean()), _variance_of_mean(errors))
    measures = {
        "intercept": in_the_large.test("intercept", conf_level),
        "slope": slope.test("slope", conf_level, null=1),
        "recalibration_intercept": intercept.interval("intercept fitted with slope", conf_level),
        "brier": _brier_row(brier, len(y), conf_level, notes.corrections),
        "scaled_brier": schema.Estimate(
            term="scaled Brier score",
            estimate=1 - brier.estimate / y.var() if y.var() else math.nan,
        ),
    }
    grid, smooth = curves.smooth(p, y, span)
    return schema.CalibrationResponse(
        info=notes.info(
            method="Calibration by logistic regression on the logit of the prediction, with Wald "
            "intervals",
            n=len(y),
            positive=positive,
            conf_level=conf_level,
            converged=converged,
            r_call=_r_call(
                r_values.recoded(data[truth], states), r_values.recoded(column, predictions)
            ),
        ),
        measures=list(measures.values()),
        spiegelhalter=_spiegelhalter(y, p),
        curve=_grouped(y, p, bins, conf_level),
        smooth_predicted=grid,
        smooth_observed=smooth.clip(0, 1),
        **measures,
    )


def _r_call(outcome: str, prediction: str) -> str:
    lines = [
        r_values.complete_rows(y=outcome, p=prediction),
        "mean((d$y - d$p)^2)",
        "summary(glm(y ~ offset(qlogis(p)), binomial, subset(d, p != y)))",
        "summary(glm(y ~ qlogis(p), binomial, subset(d, p != y)))",
    ]
    return "\n".join(lines)


def _brier_row(brier: Wald, n: int, level: float, corrections: Corrections) -> schema.Estimate:
    row = brier.interval("Brier score", level, within=(0, 1))
    if math.isnan(brier.variance):
        return row
    sound = ScoreInterval(brier_share(brier.estimate, brier.variance, n), n - 1).interval(
        row, level
    )
    return corrections.row("measures", _OF_BRIER, sound=sound, in_r=row)


def _variance_of_mean(values: Floats) -> float:
    if len(values) < 2:
        return math.nan
    return float(values.var(ddof=1)) / len(values) if np.ptp(values) > 1e-15 else 0.0


def _logistic_calibration(
    y: Floats, p: Floats, notes: Notes
) -> tuple[Wald, Wald, Wald, bool | None]:
    """The intercept at slope 1, the free intercept and slope, and whether the fits converged."""

    def none_because(reason: str) -> tuple[Wald, Wald, Wald, None]:
        notes.warn(
            WarningCode.NOT_ESTIMABLE, f"{reason}, so the intercept and slope are not estimable."
        )
        return _UNKNOWN, _UNKNOWN, _UNKNOWN, None

    if wrong := int((p == 1 - y).sum()):
        return none_because(f"A prediction of exactly 0 or 1 is wrong in {plural(wrong, 'case')}")
    if certain := int((p == y).sum()):
        # With a positive slope, such a case has likelihood 1 whatever the coefficients.
        notes.warn(
            WarningCode.CERTAIN_PREDICTIONS,
            f"A prediction of exactly 0 or 1 is right in {plural(certain, 'case')}, which the "
            "intercept and slope do not use.",
        )
    y, logit = y[p != y], special.logit(p[p != y])
    healthy, diseased = logit[y == 0], logit[y == 1]
    if not (fewest := min(len(healthy), len(diseased))):
        return none_because("There are not both diseased and healthy cases to fit")
    if fewest < _FEW:
        notes.warn(
            WarningCode.TOO_FEW_CASES,
            f"One class has only {plural(fewest, 'case')}, so intervals may be too narrow.",
        )

    ones = np.ones((len(y), 1))
    fits = [_logistic(ones, y, logit)]
    if healthy.max() > diseased.min() and diseased.max() > healthy.min():
        fits.append(_logistic(np.column_stack([ones, logit]), y, np.zeros(len(y))))
    else:
        notes.warn(
            WarningCode.NOT_ESTIMABLE,
            "The predictions are all alike or separate the classes, so the slope is not estimable.",
        )
    if not (converged := all(fits)):
        notes.warn(
            WarningCode.NOT_CONVERGED, "A logistic fit failed, and its coefficients are left out."
        )
    (in_the_large,) = fits[0] or [_UNKNOWN]
    intercept, slope = (fits[1] if len(fits) > 1 else []) or [_UNKNOWN, _UNKNOWN]
    if slope.estimate < 0:
        notes.warn(
            WarningCode.BELOW_CHANCE, "Higher predictions go with less disease; check `positive`."
        )
    return in_the_large, intercept, slope, converged


def _logistic(x: Floats, y: Floats, offset: Floats) -> list[Wald]:
    """The coefficients; none if the fit fails, or stalls short of the maximum."""
    fit = irls.fit(irls.GlmModel(x, y, BINOMIAL, LINKS["logit"], np.ones(len(y)), offset))
    if fit is None or not fit.converged or len(fit.solution.kept) < x.shape[1]:
        return []
    fitted = special.expit(x @ fit.coefficients + offset)
    score = x.T @ (y - fitted)
    if not score @ fit.solution.unscaled @ score < 1e-4:
        return []
    variances = np.diag(fit.solution.unscaled)
    return [Wald(float(b), float(v)) for b, v in zip(fit.coefficients, variances, strict=True)]


def _spiegelhalter(y: Floats, p: Floats) -> schema.HypothesisTest:
    lean = 1 - 2 * p
    variance = float(lean**2 @ (p * (1 - p)))
    test = Wald(float((y - p) @ lean), variance).test("", 0.95)
    return schema.HypothesisTest(name="z", statistic=test.statistic, p_value=test.p_value)


def _grouped(y: Floats, p: Floats, bins: int, level: float) -> list[schema.CalibrationBin]:
    """`p` is rising."""
    groups = []
    for start, end in itertools.pairwise(curves.group_edges(p, bins).tolist()):
        n, events = end - start, int(y[start:end].sum())
        low, high = clopper_pearson(events, n, level)
        groups.append(
            schema.CalibrationBin(
                lowest=p[start],
                highest=p[end - 1],
                n=n,
                events=events,
                predicted=p[start:end].mean(),
                observed=events / n,
                conf_low=low,
                conf_high=high,
            )
        )
    return groups
