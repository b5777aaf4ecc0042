"""`SurvSpline`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from radstat_server.analyses import r_code, schema
from radstat_server.analyses.corrections import Corrections
from radstat_server.analyses.model_facts import described
from radstat_server.analyses.notes import Notes
from radstat_server.analyses.schema import WarningCode
from radstat_server.analyses.survival import r_call, tables
from radstat_server.analyses.survival.step_curves import by_time, limit_points
from radstat_server.data.formula import Design, Formula, ModelFrame, parse_formula
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, OverLimit
from radstat_server.limits import LIMITS
from radstat_server.models.survival.new_rows import at_new_rows
from radstat_server.models.survival.outcome import (
    Bounds,
    case_weights,
    read_bounds,
    survival_frame,
)
from radstat_server.models.survival.parametric import few_rows
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.distributions import t_quantile
from radstat_server.numerics.rounding import with_ties
from radstat_server.numerics.survival.error_laws import EXTREME_VALUE, LOGISTIC, NORMAL
from radstat_server.numerics.survival.parametric import ParametricFit
from radstat_server.numerics.survival.royston_parmar import SplineModel, fit_spline
from radstat_server.postestimation.bases import BasisTerm, basis_terms, with_bases

_LAWS = {"hazard": EXTREME_VALUE, "odds": LOGISTIC, "normal": NORMAL}
_MAX_KNOTS = 20
_MAX_CELLS = 5 * 10**7
_USUAL_STEPS = 20


def surv_spline(
    *,
    data: Table,
    formula: str,
    k: int,
    knots: Sequence[float],
    scale: schema.SurvSplineScale,
    anc: str | None,
    anc_df: int,
    weights: str | None,
    newdata: Table | None,
    times: Sequence[float],
    conf_level: float,
    as_r: bool,
) -> schema.SurvSplineResponse:
    notes = Notes()
    parsed = parse_formula(formula, data, allow={"Surv"})
    varying = parse_formula(anc or "~ 1", data, field="anc", needs_response=False)
    if varying.response:
        raise InvalidInput("anc", "`anc` takes no outcome; write ~ predictors.")
    frame = survival_frame(parsed, data, notes, weights=weights, also=[varying], from_zero=True)
    outcome = read_bounds(frame, from_zero=True)
    happened = np.isfinite(outcome.high)
    event_times = with_ties((outcome.low + outcome.high)[happened] / 2)
    exact_times = outcome.low[outcome.low == outcome.high]
    start = _start_times(outcome)
    model = SplineModel(_LAWS[scale], _knots(event_times, exact_times, k, knots), anc_df)
    x, z = _design(frame, parsed), _design(frame, varying)
    names = _names(model, x, z)

    weight = case_weights(frame, weights)
    fit = fit_spline(model, start, outcome.low, outcome.high, weight, x.matrix, z.matrix)
    gammas, events = len(model.knots), len(event_times)
    tables.warn_of_fit(fit, names, events, int(fit.kept[gammas:].sum()), notes)
    in_r = tables.coefficient_rows(names, fit.parameters, fit.covariance, fit.estimable, conf_level)
    corrections, each = Corrections(as_r), np.eye(len(names))
    # As in survreg, the spline's slope stands for the scale, and is not counted.
    allowance = few_rows(fit, max(len(frame), weight.sum()), int(fit.kept.sum()) - 1, corrections)
    spline = allowance.table("spline", in_r[:gammas], each[:gammas], conf_level)
    coefficients = allowance.table("coefficients", in_r[gammas:], each[gammas:], conf_level)
    constant_ratios = scale != "normal" and not z.names
    ratios = allowance.ratios("ratios", coefficients, in_r[gammas:]) if constant_ratios else []

    curves = _Curves([], [], [])
    if newdata is None and len(names) > gammas:
        if times:
            raise InvalidInput("times", "`times` is for predicted curves; give `newdata` too.")
    elif fit.converged:
        last = outcome.high[happened].max()
        grid = np.unique(times) if times else np.linspace(0, last, _USUAL_STEPS + 1)[1:]
        both = replace(parsed.terms, terms=parsed.terms.terms + varying.terms.terms)
        fitted = replace(frame, formula=replace(parsed, terms=both))
        new = at_new_rows(fitted, newdata or {}, notes, aliased=not fit.kept.all())
        limit_points("times", len(new), len(grid))
        new_x, new_z = _design(new, parsed).matrix, _design(new, varying).matrix
        at_reach = partial(_predict, model, fit, grid, new_x, new_z)
        curves = by_z = at_reach(t_quantile((1 + conf_level) / 2, np.inf))
        if (found := allowance.references(each[:1])).departs[0]:
            curves = at_reach(found.reach(conf_level)[0])
            allowance.record("survival", by_time(curves.survival), by_time(by_z.survival))
            allowance.record("hazard", by_time(curves.hazard), by_time(by_z.hazard))
            allowance.record("hazard_ratios", by_time(curves.ratios), by_time(by_z.ratios))
        _warn_of_rises(curves, notes)
        if grid[-1] > max(last, outcome.low.max()):
            notes.warn(
                WarningCode.EXTRAPOLATION,
                "`times` goes beyond follow-up, where the fit is untested.",
            )

    effects = ", ".join(f"gamma{j + 1} = {varying.text}" for j in range(anc_df))
    has_intervals = (outcome.low < outcome.high)[happened].any()
    in_full = knots or (has_intervals and k)
    call = r_call.call(
        "fit <- flexsurv::flexsurvspline",
        parsed.text,
        data="data",
        k=None if in_full else k,
        knots=r_call.vector(model.knots[1:-1].tolist()) if in_full else None,
        bknots=r_call.vector(model.knots[[0, -1]].tolist()) if has_intervals else None,
        scale=r_code.string(scale),
        anc=f"list({effects})" if z.names else None,
        **r_call.weighting(frame, weights),
        control="list(reltol = 1e-14, maxit = 5000)",
    )
    response = schema.SurvSplineResponse(
        coefficients=coefficients,
        ratios=ratios,
        spline=spline,
        knots=model.knots,
        covariance=tables.covariance_matrix(names, fit.covariance, fit.estimable),
        events=events,
        log_lik=fit.log_lik,
        aic=2 * (int(fit.kept.sum()) - fit.log_lik),
        survival=curves.survival,
        hazard=curves.hazard,
        hazard_ratios=curves.ratios,
        info=corrections.added_to(
            notes.info(
                method=f"Royston-Parmar model on the {scale} scale; interior knots: {gammas - 2}",
                n=len(frame),
                positive=outcome.positive,
                reference=frame.reference_levels(),
                conf_level=conf_level,
                converged=fit.converged,
                r_call=r_call.script(parsed, call, "fit"),
            )
        ),
    )
    response = described(
        response,
        frame,
        x,
        int(fit.kept.sum()),
        weight.sum(),
        measure={"hazard": "hazard_ratio", "odds": "odds_ratio"}[scale]
        if constant_ratios
        else None,
        has_baseline=True,
    )
    return with_bases(response, _bases(frame, x, z, anc_df), allowance, each[gammas:])


def _design(frame: ModelFrame, formula: Formula) -> Design:
    return frame.design(replace(formula.terms, intercept=True)).without_intercept()


def _bases(frame: ModelFrame, x: Design, z: Design, varying_df: int) -> list[BasisTerm]:
    varying = [
        BasisTerm(f"gamma{j}({term.name})", [f"gamma{j}({name})" for name in term.columns])
        for j in range(1, varying_df + 1)
        for term in basis_terms(frame, z)
    ]
    return basis_terms(frame, x) + varying


def _start_times(outcome: Bounds) -> Floats:
    start = np.zeros(len(outcome.low)) if outcome.start is None else outcome.start
    if (start < 0).any():
        raise InvalidInput(
            "formula", "The spline is in log time, so no start time may be below 0; correct them."
        )
    return start


def _knots(event_times: Floats, exact_times: Floats, k: int, given: Sequence[float]) -> Floats:
    if k and given:
        raise InvalidInput("knots", "`k` and `knots` are both set; give one.")
    if len(given) > _MAX_KNOTS:
        raise OverLimit("knots", f"`knots` passes the limit of {_MAX_KNOTS}; use fewer.")
    knots: Floats = np.quantile(np.log(event_times), np.linspace(0, 1, k + 2))
    if given:
        knots = np.array([knots[0], *sorted(given), knots[-1]])
    if 0 < len(exact_times) < len(event_times):  # As in flexsurv, they give the boundary knots.
        inner = np.array([np.log(exact_times.min()), *knots[1:-1], np.log(exact_times.max())])
        knots = inner if (np.diff(inner) > 0).all() else knots
    if (np.diff(knots) > 0).all():
        return knots
    if given:
        raise InvalidInput(
            "knots",
            f"`knots` must be distinct log times between {knots[0]:.4g} and {knots[-1]:.4g}, "
            "those of the first and last events.",
        )
    raise InvalidInput("k", "There are too few distinct event times for these knots; lower `k`.")


def _names(model: SplineModel, x: Design, z: Design) -> list[str]:
    if model.varying_df > (len(model.knots) - 1 if z.names else 1):
        raise InvalidInput(
            "anc_df", "`anc_df` needs `anc`, and is at most one more than the interior knots."
        )
    names = [f"gamma{j}" for j in range(len(model.knots))] + x.names
    names += [f"gamma{j + 1}({name})" for j in range(model.varying_df) for name in z.names]
    if len(names) > LIMITS.max_design_width or len(names) * len(x.matrix) > _MAX_CELLS:
        raise OverLimit(
            "formula",
            f"The model passes the limit of {LIMITS.max_design_width:,} parameters "
            f"(max_design_width) or {_MAX_CELLS:,} cells; use fewer predictors or knots.",
        )
    return names


@dataclass(frozen=True)
class _Curves:
    survival: list[schema.CurvePoint]
    hazard: list[schema.CurvePoint]
    ratios: list[schema.CurvePoint]


def _predict(
    model: SplineModel,
    fit: ParametricFit,
    times: Floats,
    x: Floats,
    z: Floats,
    reach: float,
) -> _Curves:
    """Limits are by the delta method, on the model's scale for survival and otherwise in logs."""
    sides = reach * np.array([[0.0], [-1.0], [1.0]])

    def from_logs(group: str, value: Floats, gradient: Floats) -> list[schema.CurvePoint]:
        error = np.sqrt(fit.variance_of(gradient))
        return _points(group, times, np.exp(value + sides * error), np.exp(value) * error)

    curves = _Curves([], [], [])
    for i in range(len(x)):
        group = f"row {i + 1}" if x.size + z.size else ""
        row = (times, np.tile(x[i], (len(times), 1)), np.tile(z[i], (len(times), 1)))
        columns = model.columns(*row)
        eta, error = columns @ fit.parameters, np.sqrt(fit.variance_of(columns))
        surv = np.exp([model.law.survival(line)[0] for line in eta - sides * error])
        curves.survival.extend(
            _points(group, times, surv, np.exp(model.law.density(eta)[0]) * error)
        )
        value, gradient = model.log_hazard(fit.parameters, *row)
        curves.hazard.extend(from_logs(group, value, gradient))
        if i == 0:
            first_value, first_gradient = value, gradient
        else:
            curves.ratios.extend(from_logs(group, value - first_value, gradient - first_gradient))
    return curves


def _warn_of_rises(curves: _Curves, notes: Notes) -> None:
    if any(np.isnan(point.estimate) for point in curves.hazard):
        notes.warn(
            WarningCode.NEGATIVE_HAZARD,
            "The fitted survival curve rises at some of these times, where the model cannot hold "
            "and has no hazard; use fewer knots.",
        )


def _points(group: str, times: Floats, lines: Floats, errors: Floats) -> list[schema.CurvePoint]:
    return [
        schema.CurvePoint(
            group=group, time=time, estimate=value, std_error=error, conf_low=low, conf_high=high
        )
        for time, value, low, high, error in np.vstack([times, lines, errors]).T.tolist()
    ]
