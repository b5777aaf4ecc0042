"""The likelihood ratios and the odds ratio of a two-by-two table, and what follows from them."""

import math
from dataclasses import replace

import numpy as np

from radstat_server.analyses.diagnostic.post_test import updated
from radstat_server.analyses.diagnostic.two_by_two import TwoByTwo
from radstat_server.answer.corrections import cited
from radstat_server.answer.inference import Wald
from radstat_server.answer.schema import Estimate
from radstat_server.numerics.bracketing import find_root
from radstat_server.numerics.distributions import t_quantile
from radstat_server.numerics.share_limits import Ratio, Share

OF_LIKELIHOOD_RATIOS = cited(
    description="To hold their level, the intervals of likelihood ratios were recovered from the "
    "score intervals of sensitivity and specificity",
    by=["Donner and Zou 2012"],
)
OF_ODDS_RATIO = cited(
    description="A cell was empty, so the odds ratio had a score interval", by=["Cornfield 1956"]
)


def on_log_scale(t: TwoByTwo, level: float) -> list[Estimate]:
    """The likelihood ratios and the odds ratio. A zero cell gives 0, infinity or NaN."""
    tp, fp, fn, tn = np.array([t.tp, t.fp, t.fn, t.tn], dtype=float)
    diseased, healthy = tp + fn, fp + tn

    def ratio(term: str, value: float, variance_of_log: float) -> Estimate:
        if not 0 < value < math.inf:  # The estimate is then one limit; the other is unknown.
            low, high = (0.0, math.nan) if value == 0 else (math.nan, float(value))
            return Estimate(term=term, estimate=float(value), conf_low=low, conf_high=high)
        log = Wald(math.log(value), variance_of_log).interval(term, level)
        low, high = math.exp(log.conf_low), math.exp(log.conf_high)
        return Estimate(term=term, estimate=float(value), conf_low=low, conf_high=high)

    def likelihood_ratio(term: str, in_diseased: float, in_healthy: float) -> Estimate:
        variance = (1 / in_diseased - 1 / diseased) + (1 / in_healthy - 1 / healthy)
        return ratio(term, (in_diseased / diseased) / (in_healthy / healthy), variance)

    return [
        likelihood_ratio("lr_positive", tp, fp),
        likelihood_ratio("lr_negative", fn, tn),
        ratio("odds_ratio", tp * tn / (fp * fn), 1 / tp + 1 / fp + 1 / fn + 1 / tn),
    ]


def predictive_values(prevalence: float, plus: Estimate, minus: Estimate) -> list[Estimate]:
    """Carrying a likelihood ratio's limits through Bayes's rule gives the predictive value's."""
    return [
        Estimate(
            term="ppv",
            estimate=updated(prevalence, plus.estimate),
            conf_low=updated(prevalence, plus.conf_low),
            conf_high=updated(prevalence, plus.conf_high),
        ),
        Estimate(
            term="npv",
            estimate=1 - updated(prevalence, minus.estimate),
            conf_low=1 - updated(prevalence, minus.conf_high),
            conf_high=1 - updated(prevalence, minus.conf_low),
        ),
    ]


def recovered(
    row: Estimate, in_diseased: int, in_healthy: int, t: TwoByTwo, level: float
) -> Estimate:
    """A likelihood ratio's row, from the counts of its result."""
    diseased, healthy = t.tp + t.fn, t.fp + t.tn
    if math.isnan(row.estimate):
        return row
    shares = (
        Share.binary(in_diseased / diseased, diseased),
        Share.binary(in_healthy / healthy, healthy),
    )
    # Student's t makes up for the dips in the coverage of Wilson's limits near 0 and 1.
    df = max(min(diseased, healthy) - 1, 1)
    low, high = Ratio(*shares).bounds(t_quantile((1 + level) / 2, df))
    return replace(row, conf_low=low, conf_high=high)


def with_empty_cell(row: Estimate, t: TwoByTwo, level: float) -> Estimate:
    """The odds ratio's other limit, where the estimate is 0 or infinite."""
    if row.estimate == 0:
        return replace(row, conf_high=_score_limit(t.tp, t.fp, t.fn, t.tn, level))
    if row.estimate == math.inf:
        return replace(row, conf_low=1 / _score_limit(t.fp, t.tp, t.tn, t.fn, level))
    return row


def _score_limit(a: int, b: int, c: int, d: int, level: float) -> float:
    """The highest ad / bc among tables with these margins that Pearson's test does not reject."""
    z = t_quantile((1 + level) / 2, math.inf)

    def beyond(moved: float) -> float:
        cells = (a + moved, b - moved, c - moved, d + moved)
        return moved**2 * sum(1 / cell for cell in cells) - z**2

    moved = find_root(beyond, 1e-100, min(b, c) * (1 - 1e-15), 1e-14)
    return (a + moved) * (d + moved) / ((b - moved) * (c - moved))
