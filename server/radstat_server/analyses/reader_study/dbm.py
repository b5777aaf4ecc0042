"""The Dorfman-Berbaum-Metz (1992) analysis of variance of jackknife pseudo-values.

Pseudo-values are centred on each reading's accuracy (Hillis and Berbaum 2005). Over c cases they
then have that accuracy as their mean and c times the jackknife covariance as their covariance, so
every sum of squares follows from those two, in any design. The F test with Hillis's constraint,
MS(T) / (MS(TR) + max(MS(TC) - MS(TRC), 0)), is for the same reason that of Obuchowski-Rockette.
"""

import numpy as np
from scipy import linalg

from radstat_server.analyses.reader_study.panel import Panel
from radstat_server.answer.schema import AnovaRow
from radstat_server.numerics.arrays import Floats, Ints


def _projection(*factors: Ints) -> Floats:
    indicators = np.hstack([factor[:, None] == np.unique(factor) for factor in factors])
    basis = linalg.orth(indicators.astype(np.float64))
    return np.asarray(basis @ basis.T)


def pseudo_value_anova(panel: Panel, c: int) -> list[AnovaRow]:
    """Sequential sums of squares, in the order of R's `aov(y ~ modality * reader * case)`."""
    mean = _projection(np.zeros_like(panel.modality))
    modality = _projection(panel.modality)
    additive = _projection(panel.modality, panel.reader)
    effects = {
        "": mean,
        "modality": modality - mean,
        "reader": additive - modality,
        "modality:reader": np.eye(len(mean)) - additive,
    }
    rows = []
    for term, projection in effects.items():
        if not (df := round(np.trace(projection))):
            continue
        if term:
            rows.append((term, df, c * ((projection @ panel.accuracy) ** 2).sum()))
        by_case = c * (c - 1) * (projection * panel.covariance).sum()
        rows.append((f"{term}:case".lstrip(":"), df * (c - 1), by_case))
    rows.sort(key=lambda row: (row[0].count(":"), "case" in row[0]))
    return [AnovaRow(term=term, df=df, sum_sq=ss, mean_sq=ss / df) for term, df, ss in rows]
