"""`Survfit`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.analyses.survival import overview, r_call, tables
from radstat_server.analyses.survival.aalen_johansen import CauseCurve, incidences
from radstat_server.analyses.survival.interval_censored import INTERVALS, within_intervals
from radstat_server.analyses.survival.step_curves import (
    FEW_EVENTS,
    StepCurve,
    at_times,
    keep_rs_figures,
    limit_points,
    quantiles_of,
)
from radstat_server.answer import r_code, schema
from radstat_server.answer.inference import Wald
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.models.problem import Problem, prepare
from radstat_server.models.small_samples import is_wider
from radstat_server.models.survival.causes import Causes
from radstat_server.models.survival.grouping import groups_of, robust_clusters
from radstat_server.models.survival.outcome import (
    read_outcome,
    surv_parts,
    warn_of_negative_times,
    with_follow_up,
)
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.distributions import t_quantile
from radstat_server.numerics.few_clusters import of_a_mean
from radstat_server.numerics.survival.curves import Counts, estimate_curve, restricted_mean
from radstat_server.numerics.survival.few_events import ENOUGH, agresti_coull, effective_size
from radstat_server.numerics.survival.follow_up import rows_by_group


def survfit(
    *,
    data: Table,
    formula: str,
    censored: str | None,
    weights: str | None,
    cluster: str | None,
    robust: bool | None,
    stype: int,
    ctype: int,
    times: Sequence[float],
    probs: Sequence[float],
    rmean: float | None,
    conf_type: schema.SurvivalConfType,
    conf_level: float,
    as_r: bool,
) -> schema.SurvfitResponse:
    allow = {"Surv", "strata", "cluster"}
    problem = with_follow_up(prepare(data, formula, allow, weights, cluster=cluster, as_r=as_r))
    if surv_parts(problem.frame)[0] in ("left", "interval2"):
        unfit = {"censored": censored, "cluster": problem.cluster, "robust": robust, "rmean": rmean}
        tables.refuse(INTERVALS, "use survreg", stype=stype == 2, ctype=ctype == 2, **unfit)
        return within_intervals(problem, times, probs, conf_type, conf_level)
    frame, notes, causes = problem.frame, problem.notes, Causes.of(problem.frame, censored)
    outcome = causes.outcome if causes else read_outcome(frame)
    if causes:
        tables.refuse("A status of causes", "leave it out", stype=stype == 2, ctype=ctype == 2)
        robust = _robust_with_causes(problem, robust)
    clusters = robust_clusters(problem, robust, if_fractional=True)
    variant = _Variant(stype, ctype, clusters is not None, causes)
    groups = groups_of(problem, without=["cluster"])
    limit_points("probs", len(groups.levels), len(probs))
    follow_up = outcome.follow_up(problem.unit_weights, groups.codes)
    warn_of_negative_times(outcome.stop, notes)
    if not outcome.event.any():
        notes.warn(WarningCode.NO_EVENTS, "No row has the event; check how the status is coded.")

    curves: list[StepCurve] = []
    by_cause: list[CauseCurve] = []
    for label, members in zip(groups.levels, rows_by_group(groups.codes), strict=True):
        rows = follow_up.take(members)
        counts, own = Counts.of(rows), None if clusters is None else clusters[members]
        curve = estimate_curve(rows, counts, own, product=stype == 1, split_ties=ctype == 2)
        worth, widening = _for_clusters(own, rows.weights, conf_level)
        curves.append(
            StepCurve(label, rows, counts, curve, conf_type, conf_level, as_r, worth, widening)
        )
        for cause, is_cause in causes.rows.items() if causes else ():
            by_cause.append(CauseCurve(cause, curves[-1], is_cause[members], own))
    if outcome.start is not None:
        _warn_of_gaps(curves, notes)
    points = at_times(curves, times, notes)
    keep_rs_figures(curves, points, times, notes.corrections)
    incidence, incidence_at_times = incidences(by_cause, times, notes.corrections)
    quantiles = quantiles_of(curves, probs, notes.corrections, FEW_EVENTS)
    means = _restricted_means(curves, rmean, notes, robust=variant.robust) if rmean else []
    from_the_start = outcome.start is None
    has_strata = bool(frame.formula.terms.calls("strata"))
    is_plain = from_the_start and not (variant.robust or weights or causes or has_strata)
    log_rank = (
        overview.log_rank_test(follow_up, groups.codes, notes.corrections) if is_plain else None
    )
    return schema.SurvfitResponse(
        median_follow_up=overview.median_follow_up(follow_up) if from_the_start else np.nan,
        log_rank=log_rank,
        curves=[curve.message() for curve in curves],
        summary=[curve.summary() for curve in curves],
        at_times=points,
        quantiles=quantiles,
        restricted_means=means,
        incidence=incidence,
        incidence_at_times=incidence_at_times,
        censored=causes.censored if causes else "",
        is_robust=variant.robust,
        info=notes.info(
            method=variant.in_words(),
            n=len(frame),
            positive=outcome.positive,
            conf_level=conf_level,
            r_call=variant.in_r(problem, conf_type, conf_level, times, probs, rmean),
        ),
    )


@dataclass(frozen=True)
class _Variant:
    """Which estimator the curves are, for `info`."""

    stype: int
    ctype: int
    robust: bool
    causes: Causes | None

    def in_words(self) -> str:
        if self.causes:
            return (
                "Aalen-Johansen incidence of each cause, and survival free of all; "
                f"{quote(self.causes.censored)} is censoring, and errors are the infinitesimal "
                "jackknife's"
            )
        survival, errors = "Kaplan-Meier survival", "Greenwood's"
        if self.stype == 2:
            survival, errors = "Survival from the cumulative hazard", "Aalen's"
        hazard = "Fleming-Harrington" if self.ctype == 2 else "Nelson-Aalen"
        errors = "robust" if self.robust else errors
        return f"{survival}, with {errors} errors and the {hazard} hazard"

    def in_r(
        self,
        problem: Problem,
        conf_type: str,
        level: float,
        times: Sequence[float],
        probs: Sequence[float],
        rmean: float | None,
    ) -> str:
        if self.robust and 2 in (self.stype, self.ctype):
            return ""  # R then mixes the errors of survival and of its logarithm.
        options = r_code.options(stype=self.stype, ctype=self.ctype)
        if self.robust or not self.causes:
            options[:0] = r_call.clustering(problem, robust=self.robust)
        outcome = self.causes.in_r if self.causes else ""
        fit = r_call.survfit(problem, conf_type, level, *options, outcome=outcome)
        return r_call.survfit_script(problem, fit, times, () if self.causes else probs, rmean)


def _robust_with_causes(problem: Problem, robust: bool | None) -> bool:
    """Incidences always have robust errors. With plain rows, survival keeps Greenwood's."""
    matters = problem.weights is not None or problem.cluster is not None
    if matters and robust is False:
        raise InvalidInput("robust", "A status of causes has robust errors; leave out `robust`.")
    return matters or bool(robust)


def _for_clusters(clusters: Ints | None, weights: Floats, level: float) -> tuple[float, float]:
    """A curve's `worth` and `widening`."""
    if clusters is None:
        return 1, 1
    scale, df = of_a_mean(clusters, weights)
    widening = scale * t_quantile((1 + level) / 2, df) / t_quantile((1 + level) / 2, np.inf)
    return weights.sum() / (weights @ weights), widening if is_wider(scale, df) else 1


def _as_a_share(mean: schema.Estimate, curve: StepCurve, horizon: float) -> schema.Estimate:
    """A restricted mean is a share of its horizon, and has a share's limits when events are few."""
    within = curve.rows.times < horizon
    if curve.counts.events[within].sum() >= ENOUGH or np.isnan(mean.std_error):
        return mean
    share, variance = np.array([mean.estimate, mean.std_error**2 / horizon]) / horizon
    size = effective_size(share, variance, curve.counts.at_risk[: within.sum() + 1][-1])
    low, high = (horizon * agresti_coull(share, size, side, curve.level) for side in (-1, 1))
    return replace(mean, conf_low=float(low), conf_high=float(high))


def _warn_of_gaps(curves: Sequence[StepCurve], notes: Notes) -> None:
    """With late entry, those at risk can run out before others have entered."""
    gapped = [
        curve.group or "all rows"
        for curve in curves
        if (curve.counts.at_risk == curve.counts.events)[1:-1].any()
    ]
    if gapped:
        notes.warn(
            WarningCode.EMPTY_RISK_SET,
            f"In {listing(gapped)}, those at risk run out before others enter, so the curve after "
            "that is unreliable; start the analysis later.",
        )


def _restricted_means(
    curves: Sequence[StepCurve], horizon: float, notes: Notes, *, robust: bool
) -> list[schema.Estimate]:
    rows, short = [], []
    for curve in curves:
        if curve.rows.times[0] < 0:
            raise InvalidInput("rmean", "`rmean` needs times from 0; correct the negative ones.")
        mean, variance = restricted_mean(curve.rows.times, curve.counts, curve.curve.surv, horizon)
        if horizon > curve.rows.times[-1] and curve.curve.surv[-1] > 0:
            short.append(curve.group or "all rows")
        estimate = Wald(mean, np.nan if robust else variance)
        rows.append(estimate.interval(f"to {horizon:g}", curve.level, curve.group))
    if short:
        notes.warn(
            WarningCode.EXTRAPOLATION,
            f"`rmean` is after follow-up ends in {listing(short)}; it assumes no more events.",
        )
    if robust:
        notes.warn(WarningCode.NO_ROBUST_MEAN, "The restricted mean has no robust standard error.")
    sound = [_as_a_share(row, curve, horizon) for row, curve in zip(rows, curves, strict=True)]
    return notes.corrections.rows("restricted_means", FEW_EVENTS, sound=sound, in_r=rows)
