"""Checks of the six assumptions of a Cox model that Kumar and others (2025) list."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from radstat_server.analyses.collinearity import HIGH_VIF, inflation, per_column
from radstat_server.analyses.survival import cox_residuals
from radstat_server.analyses.survival.tables import chi_squared_row, chi_squared_test, chosen
from radstat_server.answer import schema
from radstat_server.answer.corrections import cited
from radstat_server.answer.schema import WarningCode
from radstat_server.data.formula.syntax import Node, function_of
from radstat_server.data.table import Numbers
from radstat_server.errors import InvalidInput, listing, plural, quote
from radstat_server.models.small_samples import BARTLETT, bartlett
from radstat_server.models.survival.cox import CoxphFit
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.bases import Spline, quantile_knots
from radstat_server.numerics.distributions import t_quantile
from radstat_server.numerics.newton import quadratic_form
from radstat_server.numerics.survival.added_columns import likelihood_ratio
from radstat_server.numerics.survival.cox import centred, fit_cox
from radstat_server.numerics.survival.trend import trend_tests
from radstat_server.postestimation.robust import sandwich_errors

_ALPHA = 0.05
_HIGH_DESIGN_EFFECT = 1.5
_FAR_DFBETAS = 0.5
_MOST_OUTLIERS = 20
_FEWEST_VALUES = 6  # For a predictor to count as continuous.
_MOST_REFITS = 200
_MOST_ADDED_COLUMNS = 100
_MOST_CELLS = 10**9  # Over all of a check's refits.
_BLENDED = cited(
    description="Because the events were few for the model, the tests of proportional hazards "
    "blended the exact variance of the score with the one that averages over the events",
    after=["Grambsch and Therneau 1994"],
)


def proportional_hazards(
    fit: CoxphFit, transform: schema.CoxphTransform, *, terms: bool
) -> list[schema.ChiSquaredRow]:
    core = fit.core
    if not (core.converged and core.kept.any()):
        return []
    owners = fit.owners if terms else fit.names
    owner = np.array(chosen(owners, core.kept))
    groups = [(name, np.flatnonzero(owner == name)) for name in dict.fromkeys(owner.tolist())]
    groups.append(("GLOBAL", np.arange(len(owner))))
    statistics = trend_tests(core, time_scale(fit, transform), [j for _, j in groups])
    sound, in_r = (
        [chi_squared_row(name, x, len(j)) for (name, j), x in zip(groups, own, strict=True)]
        for own in zip(*statistics, strict=True)
    )
    rows = fit.problem.corrections.rows("zph", _BLENDED, sound=sound, in_r=in_r)
    if rows[-1].p_value < _ALPHA:
        fit.problem.notes.warn(
            WarningCode.NON_PROPORTIONAL_HAZARDS,
            f"The hazards may not be proportional (global p = {rows[-1].p_value:.2g}), and a "
            "hazard ratio is then an average over time; consider strata(), tt() or surv_spline.",
        )
    return rows


def time_scale(fit: CoxphFit, transform: schema.CoxphTransform) -> Floats:
    """At each event. The Kaplan-Meier curve and the ranks ignore strata and weights."""
    rows, sets = fit.follow_up, fit.core.likelihood.sets
    at = np.searchsorted(rows.times, sets.time)[sets.event_sets]
    if transform == "km":
        at_risk = replace(rows, weights=np.ones(len(rows))).number_at_risk()
        events = np.bincount(at, minlength=len(at_risk))
        fallen: Floats = 1 - np.append(1, (1 - events / np.maximum(at_risk, 1)).cumprod())
        return fallen[at]
    if transform == "rank":
        exits = np.bincount(rows.exit)
        return np.asarray(exits.cumsum() - (exits - 1) / 2, dtype=float)[at]
    if transform == "log" and rows.times[at].min() <= 0:
        raise InvalidInput("transform", "`transform` = log needs event times above 0; use km.")
    return np.log(rows.times[at]) if transform == "log" else rows.times[at]


def diagnose(fit: CoxphFit, zph: Sequence[schema.ChiSquaredRow]) -> schema.CoxDiagnostics | None:
    core, names = fit.core, chosen(fit.names, fit.core.kept)
    if not names:
        return None
    variances = core.variance.diagonal()
    vif = inflation(chosen(fit.owners, core.kept), core.variance, core.best.information)
    by_column = [replace(row, estimate=per_column(row)) for row in vif]
    robust = fit.errors.clusters is not None
    effects = _estimates(names, fit.errors.covariance.diagonal() / variances) if robust else []
    linearity = _linearity(fit)
    interactions = _interactions(fit)
    outliers, count = _outliers(fit, names)
    return schema.CoxDiagnostics(
        assumptions=[
            _judge_tests("proportional hazards", zph[-1:], "tt() models a change with time"),
            _judge_size("independence", effects, _HIGH_DESIGN_EFFECT, "variance ratio"),
            _judge_tests("linearity", linearity, "no continuous predictor could be tested"),
            _judge_size("no collinearity", by_column, HIGH_VIF, "VIF per column"),
            _assumption("no outliers", count > 0, plural(count, "outlying row")),
            _judge_tests("no effect modification", interactions, "no pair could be tested"),
        ],
        design_effects=effects,
        linearity=linearity,
        vif=vif,
        outliers=outliers,
        interactions=interactions,
    )


def _estimates(names: Sequence[str], values: Floats) -> list[schema.Estimate]:
    return [
        schema.Estimate(term=n, estimate=x) for n, x in zip(names, values.tolist(), strict=True)
    ]


def _assumption(name: str, doubtful: bool | None, finding: str) -> schema.CoxAssumption:
    verdict = {None: "not checked", True: "doubtful", False: "no concern"}[doubtful]
    return schema.CoxAssumption(assumption=name, verdict=verdict, finding=finding)


def _judge_tests(
    name: str, tests: Sequence[schema.ChiSquaredRow], without_tests: str
) -> schema.CoxAssumption:
    """Bonferroni's rule, so that many predictors do not raise a doubt by chance."""
    done = [test for test in tests if not np.isnan(test.p_value)]
    if not done:
        return _assumption(name, None, "not estimable" if tests else without_tests)
    worst = min(done, key=lambda test: test.p_value)
    finding = f"p = {worst.p_value:.2g} for {quote(worst.term)}"
    if len(done) > 1:
        finding += f", the least of {len(done)}"
    return _assumption(name, worst.p_value * len(done) < _ALPHA, finding)


def _judge_size(
    name: str, rows: Sequence[schema.Estimate], limit: float, measure: str
) -> schema.CoxAssumption:
    if not rows:
        return _assumption(name, None, "set `cluster` if rows share a patient or a site")
    worst = max(rows, key=lambda row: row.estimate)
    finding = f"largest {measure} {worst.estimate:.3g}, for {quote(worst.term)}"
    return _assumption(name, worst.estimate > limit, finding)


def _main_effects(fit: CoxphFit) -> list[Node]:
    alone = (term[0] for term in fit.frame.formula.terms.terms if len(term) == 1)
    return [node for node in alone if function_of(node) not in ("strata", "cluster", "tt")]


def _linearity(fit: CoxphFit) -> list[schema.ChiSquaredRow]:
    values = {node.text: fit.frame.value(node) for node in _main_effects(fit)}
    continuous = {
        name: value.values
        for name, value in values.items()
        if isinstance(value, Numbers) and len(np.unique(value.values)) >= _FEWEST_VALUES
    }
    if not _affordable(fit, len(continuous), "linearity"):
        return []
    rows = []
    for name, x in continuous.items():
        ends = np.array([x.min(), x.max()])
        knots = np.unique(quantile_knots(x, 2, ends))
        knots = knots[(ends[0] < knots) & (knots < ends[1])]
        basis = Spline(knots, ends, 3, False, natural=True)(x)[:, :-1]  # With x, they span it all.
        rows.append(_test_adding(fit, "linearity", name, basis))
    return rows


def _interactions(fit: CoxphFit) -> list[schema.ChiSquaredRow]:
    design, present = fit.design, {frozenset(term) for term in fit.frame.formula.terms.terms}
    pairs = [p for p in itertools.combinations(_main_effects(fit), 2) if {*p} not in present]
    if not _affordable(fit, len(pairs), "interactions"):
        return []
    rows, too_wide = [], []
    for pair in pairs:
        name = ":".join(node.text for node in pair)
        a, b = (design.matrix[:, design.columns_of(node.text)] for node in pair)
        if a.shape[1] * b.shape[1] > _MOST_ADDED_COLUMNS:
            too_wide.append(name)
            continue
        products = (a - a.mean(axis=0))[:, :, None] * (b - b.mean(axis=0))[:, None, :]
        rows.append(_test_adding(fit, "interactions", name, products.reshape(len(a), -1)))
    if too_wide:
        fit.problem.notes.warn(
            WarningCode.NOT_CHECKED, f"Too many columns to test {listing(too_wide)}."
        )
    return rows


def _affordable(fit: CoxphFit, refits: int, check: str) -> bool:
    if refits <= _MOST_REFITS and refits * fit.core.likelihood.cells <= _MOST_CELLS:
        return True
    fit.problem.notes.warn(
        WarningCode.NOT_CHECKED, f"The model is too large for the {refits:,} tests of {check}."
    )
    return False


def _test_adding(fit: CoxphFit, table: str, name: str, columns: Floats) -> schema.ChiSquaredRow:
    """By the likelihood ratio, or by Wald's test when errors are robust."""
    smaller, width = fit.core, len(fit.core.variance)
    if fit.errors.clusters is None and not fit.effect:
        ratio = likelihood_ratio(smaller, columns.take(fit.source, axis=0))
        if ratio is not None:
            return _ratio_row(fit, table, name, ratio, columns.shape[1])
    added = centred(columns, fit.strata.codes, fit.source)
    likelihood = smaller.likelihood.varied(x=np.vstack([smaller.likelihood.x.T, added.T]).T)
    start = np.append(smaller.best.parameters, np.zeros(added.shape[1]))
    larger = fit_cox(likelihood, likelihood(start) if smaller.converged else None)
    df = len(larger.variance) - width
    if fit.errors.clusters is None:
        return _ratio_row(fit, table, name, 2 * (larger.log_lik - smaller.log_lik), df)
    if not larger.converged:
        return chi_squared_row(name, np.nan, df)
    scores = larger.scores(fit.source)
    errors = sandwich_errors(fit.problem.aside(), scores, "sandwich", fit.errors.clusters)
    added_estimates = larger.best.parameters[width:]
    wald = quadratic_form(added_estimates, errors.covariance[width:, width:])
    rows = np.eye(width + df)[width:]
    test = errors.test(table, chi_squared_test(wald, df), rows, added_estimates)
    sound = schema.ChiSquaredRow(
        term=name, statistic=test.statistic, df=df, df2=test.df2, p_value=test.p_value
    )
    in_r = chi_squared_row(name, wald, df)
    return fit.problem.corrections.row(
        f"diagnostics.{table}", errors.correction, sound=sound, in_r=in_r
    )


def _ratio_row(fit: CoxphFit, table: str, name: str, ratio: float, df: int) -> schema.ChiSquaredRow:
    """Curves and products are long-tailed, so the excess from few events adds to depletion's."""
    trials = fit.core.counted_events / (1 + fit.depletion)
    test = bartlett(chi_squared_test(ratio, df), fit.rank + df, trials)
    sound, in_r = (chi_squared_row(name, x, df) for x in (test.statistic, ratio))
    return fit.problem.corrections.row(f"diagnostics.{table}", BARTLETT, sound=sound, in_r=in_r)


def _outliers(fit: CoxphFit, names: Sequence[str]) -> tuple[list[schema.CoxOutlier], int]:
    deviance, dfbetas = cox_residuals.deviance(fit), cox_residuals.influence(fit)[1]
    most = np.abs(dfbetas).argmax(axis=1)
    moved = dfbetas[np.arange(len(most)), most]
    # Among many rows, some pass 3 by chance.
    far_deviance = max(3, t_quantile(1 - _ALPHA / 2 / len(deviance), np.inf))
    excess = np.maximum(np.abs(deviance) / far_deviance, np.abs(moved) / _FAR_DFBETAS)
    far = np.flatnonzero(excess > 1)
    rows = [
        schema.CoxOutlier(
            row=int(fit.frame.rows[i]) + 1,
            deviance=float(deviance[i]),
            term=names[most[i]],
            dfbetas=float(moved[i]),
        )
        for i in far[np.argsort(-excess[far], kind="stable")[:_MOST_OUTLIERS]]
    ]
    return rows, len(far)
