"""What is reported of pspline() and frailty() terms."""

import numpy as np

from radstat_server.analyses.survival import tables
from radstat_server.answer import schema
from radstat_server.answer.corrections import cited
from radstat_server.answer.notes import Notes
from radstat_server.models.fit import Fit
from radstat_server.models.survival.penalised import (
    PenalisedCoxFit,
    PenalisedSurvivalFit,
    effective_test,
)
from radstat_server.numerics.newton import positive_inverse
from radstat_server.numerics.survival.frailty import FrailtyFit
from radstat_server.postestimation.summary import Asked

_FEWEST_GROUPS = 10
_ROUGHEST_ERROR = 1.1
_NO_TEST = cited(
    description="With a frailty of so few groups, the likelihood-ratio test of the whole model "
    "rejects too often, and was left out"
)
_WITH_PENALTY = cited(
    description="The likelihood-ratio test of the whole model took the penalties off the "
    "log-likelihood, without which it rejects too often on the effective degrees of freedom",
    by=["Gray 1994"],
)


def refuse_for_penalties(asked: Asked, **others: object) -> None:
    tables.refuse(
        "A model with pspline() or frailty()",
        "use ns() for a curve, or a cluster for groups",
        term_tests=asked.get("term_tests"),
        by=asked.get("by"),
        **others,
    )


def smooth_tests(fit: Fit) -> list[schema.SmoothTest]:
    """The linear part is the generalized least squares line through a spline's coefficients."""
    if not isinstance(fit, PenalisedSurvivalFit):
        return []
    rows = []
    for smooth, theta in zip(fit.smooths, fit.thetas, strict=True):
        if not fit.parameters.known[smooth.places].all():
            continue
        own, spline = fit.parameters.each[smooth.places], smooth.asked.spline
        beta = own @ fit.parameters.values
        precision = positive_inverse(own @ fit.parameters.covariance @ own.T)[0]
        line = np.column_stack([np.ones(len(beta)), np.arange(len(beta)) * spline.step])
        covariance = positive_inverse(line.T @ precision @ line)[0]
        slope, variance = float(covariance[1] @ line.T @ precision @ beta), float(covariance[1, 1])
        wald, df = slope**2 / variance, fit.shrinkage.df(smooth.places) - 1
        rest = fit.wald_test("smooths", float(beta @ precision @ beta) - wald, df)
        linear = fit.wald_test("smooths.linear", wald, 1)
        rows.append(
            schema.SmoothTest(
                term=smooth.term,
                theta=theta,
                slope=slope,
                std_error=np.sqrt(variance),
                linear_statistic=linear.statistic,
                linear_p_value=linear.p_value,
                statistic=rest.statistic,
                df=df,
                df2=rest.df2,
                p_value=rest.p_value,
            )
        )
    return rows


def frailty(fit: Fit) -> schema.Frailty | None:
    if not isinstance(fit, PenalisedCoxFit) or fit.failed or not (found := fit.frailty):
        return None
    assert fit.groups is not None
    _warn_of_rough_errors(found, fit.problem.notes)
    effects = zip(fit.groups.levels, found.effects, np.sqrt(found.variances), strict=True)
    return schema.Frailty(
        term=fit.groups.name,
        distribution="gamma" if found.model.is_gamma else "gaussian",
        groups=found.model.size,
        variance=found.model.theta,
        integrated_log_lik=found.integrated_log_lik,
        test=effective_test(found.wald, found.df),
        effects=[schema.Estimate(group=x, estimate=b, std_error=error) for x, b, error in effects],
    )


def _warn_of_rough_errors(found: FrailtyFit, notes: Notes) -> None:
    """The diagonal fails for what compares groups, where they are few and differ much."""
    ratios = np.sqrt(found.core.variance.diagonal() / found.point.covariance.diagonal())
    worst = max(ratios, key=lambda ratio: abs(np.log(ratio)), default=1)
    if max(worst, 1 / worst) > _ROUGHEST_ERROR:
        notes.warn(
            schema.WarningCode.SPARSE_FRAILTY,
            f"The sparse method makes a standard error {worst:.2f} times what the whole "
            "information gives; set sparse = FALSE in frailty().",
        )


def overall_test(
    fit: PenalisedSurvivalFit, null_log_lik: float, null_df: int = 0
) -> schema.HypothesisTest:
    size, left = fit.sample
    share = left / size if left > 0 else 1  # As Bartlett's factor would be.
    gain, df = fit.log_lik - null_log_lik, fit.df_model - null_df
    sound = effective_test(2 * (gain - fit.shrinkage.cost) * share, df)
    in_r = effective_test(2 * gain, df, fewest=0)
    table, found = (
        "likelihood_ratio_test",
        fit.frailty if isinstance(fit, PenalisedCoxFit) else None,
    )
    if found and found.model.size < _FEWEST_GROUPS:
        none = schema.HypothesisTest(name="chi-squared")
        return fit.problem.corrections.row(table, _NO_TEST, sound=none, in_r=in_r)
    return fit.problem.corrections.row(table, _WITH_PENALTY, sound=sound, in_r=in_r)


def terms_in_r(fit: Fit) -> dict[str, str]:
    return fit.terms_in_r() if isinstance(fit, PenalisedSurvivalFit) else {}


def in_words(fit: Fit) -> list[str]:
    """For `info.method`."""
    parts = ["penalised splines"] if isinstance(fit, PenalisedSurvivalFit) and fit.smooths else []
    if isinstance(fit, PenalisedCoxFit) and fit.groups is not None:
        parts.append(f"a frailty for each of {len(fit.groups.levels):,} groups")
    return parts
