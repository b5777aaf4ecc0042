"""`UnivariableTable`: each predictor alone, beside the joint model."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.answer import schema
from radstat_server.answer.inference import exponentiated
from radstat_server.answer.schema import WarningCode
from radstat_server.data.formula import Formula, ModelFrame, Terms, model_frame
from radstat_server.data.formula.syntax import function_of
from radstat_server.data.formula.terms import Term
from radstat_server.data.table import Factor, Logicals, Table
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.models.fit import Fit
from radstat_server.models.problem import Problem, prepare
from radstat_server.models.regression.generalized import GeneralizedFit
from radstat_server.models.regression.linear import LeastSquaresFit
from radstat_server.models.survival.cox import CoxphFit
from radstat_server.models.survival.outcome import with_follow_up
from radstat_server.models.terms import BasisTerm, wholes
from radstat_server.numerics.arrays import Floats
from radstat_server.postestimation.bases import basis_effects, describe_bases
from radstat_server.postestimation.coefficients import coefficient_rows, has_ratios
from radstat_server.postestimation.summary import info

_MEASURES = {"linear": "difference", "logistic": "odds ratio", "cox": "hazard ratio"}


@dataclass(frozen=True)
class _FittedEffects:
    fit: Fit
    estimates: dict[int, schema.Estimate]  # By column, as differences or ratios.
    events: Floats | None
    level: float
    bases: list[BasisTerm]

    def of(self, term: str) -> dict[str, schema.Estimate]:
        """Names are unique only within a term: level 2 of T is named as the column T2 is."""
        design = self.fit.design
        basis = next((own for own in self.bases if own.name == term), None)
        if basis is None:
            return {design.names[j]: self.estimates[j] for j in design.columns_of(term)}
        rows = basis_effects(self.fit, [basis], self.level).sound
        rows = exponentiated(rows) if has_ratios(self.fit) else rows
        return dict(zip(basis.comparisons, rows, strict=True))


def univariable_table(
    *,
    data: Table,
    formula: str,
    model: schema.UnivariableTableModel | None,
    positive: str | None,
    all_rows: bool,
    conf_level: float,
    as_r: bool,
) -> schema.UnivariableTableResponse:
    problem = prepare(data, formula, allow={"Surv", "strata", "offset"}, as_r=as_r)
    parsed, notes = problem.formula, problem.notes
    kind = _kind(parsed, model, positive)
    joint = _fit(kind, problem, positive, conf_level, "adjusted")
    frame = joint.fit.problem.frame
    if any(len(term) > 1 and not _is_stratum(term) for term in parsed.terms.terms):
        notes.warn(
            WarningCode.INTERACTION,
            "The adjusted effect of a predictor in an interaction holds only where the others in "
            "it are 0 or at their reference, so it is not comparable with its effect alone.",
        )
    rows: list[schema.UnivariableRow] = []
    common = _in_every_model(parsed.terms)
    for label, parts in wholes(frame, joint.fit.design).items():
        term, alone = parts[0], None
        if len(term) == 1:
            own, own_notes = _with_only(frame, parts, common), notes.aside()
            own_notes.corrections = notes.corrections  # Only the warnings are reworded.
            if all_rows:
                own = model_frame(own.formula, data, notes.aside().drop_incomplete)
            alone = _fit(kind, Problem(own, own_notes), positive, conf_level, "alone", frame)
            # The joint model has fewer for each predictor still.
            said = (WarningCode.FEW_PER_PREDICTOR, *own_notes.dropped)
            news = [x for x in own_notes.warnings if x.code not in said]
            notes.pass_on(news, f"{quote(label)} alone")
        rows += _rows(label, term, alone, joint)
    terms = joint.bases
    method = f"Univariable and joint {kind.replace('cox', 'Cox')} models {parsed.text}"
    return schema.UnivariableTableResponse(
        measure=_MEASURES[kind],
        rows=rows,
        bases=describe_bases(joint.fit, terms, basis_effects(joint.fit, terms, conf_level)),
        info=replace(
            info(joint.fit, method, "", conf_level, profile=kind == "logistic"), converged=None
        ),
    )


def _kind(
    formula: Formula, model: schema.UnivariableTableModel | None, positive: str | None
) -> schema.UnivariableTableModel:
    survival = formula.response is not None and function_of(formula.response) == "Surv"
    kind = model or ("cox" if survival else None)
    if kind is None or (kind == "cox") != survival:
        raise InvalidInput(
            "model", "Set `model` to linear or logistic, or to cox when the outcome is Surv()."
        )
    if positive is not None and kind != "logistic":
        raise InvalidInput("positive", "`positive` is for a logistic model; leave it out.")
    if not formula.terms.intercept or (formula.terms.calls("strata") and not survival):
        raise InvalidInput("formula", "The table needs an intercept, and strata() only for cox.")
    return kind


def _is_stratum(term: Term) -> bool:
    return all(function_of(node) == "strata" for node in term)


def _in_every_model(terms: Terms) -> Terms:
    strata = tuple(filter(_is_stratum, terms.terms))
    return replace(terms, terms=strata, variables=(*terms.calls("strata"), *terms.calls("offset")))


def _with_only(frame: ModelFrame, parts: list[Term], common: Terms) -> ModelFrame:
    """The other variables are left out too, or each fit would take time with their number."""
    variables = (*(node for term in parts for node in term), *common.variables)
    terms = replace(common, terms=(*parts, *common.terms), variables=variables)
    formula = replace(frame.formula, terms=terms)
    values = {node: frame.values[node] for node in filter(None, (formula.response, *variables))}
    return replace(frame, formula=formula, values=values)


def _against_references(frame: ModelFrame, joint: ModelFrame | None = None) -> ModelFrame:
    """Every factor, whatever its contrasts, is compared with its first level in the joint model."""
    values = dict(frame.values)
    for node in frame.formula.terms.variables:
        if isinstance(value := values[node], Factor):
            first = joint.value(node) if joint else value
            assert isinstance(first, Factor)
            order = np.argsort([level != first.levels[0] for level in value.levels], kind="stable")
            plain = Factor(value.name, value.levels, value.codes, is_text=value.is_text)
            values[node] = plain.with_levels(order)
    return replace(frame, values=values)


def _fit(
    kind: schema.UnivariableTableModel,
    problem: Problem,
    positive: str | None,
    level: float,
    label: str,
    joint: ModelFrame | None = None,
) -> _FittedEffects:
    """`label` tells this model's rows from the other's among R's figures."""
    problem = with_follow_up(problem) if kind == "cox" else problem
    if any(isinstance(value, Factor) for value in problem.frame.values.values()):
        problem = replace(problem, frame=_against_references(problem.frame, joint))
    fit, events = _model(kind, problem, positive)
    columns = range(fit.design.has_intercept, len(fit.design.names))
    rows = coefficient_rows(fit, fit.places[0, columns.start :], level, profile=kind == "logistic")
    if rows.sound != rows.in_r:
        rows = rows.changed(lambda own: [replace(row, group=label) for row in own])
    rows = rows.changed(exponentiated) if has_ratios(fit) else rows
    estimates = dict(zip(columns, rows.reported(fit, "rows"), strict=True))
    return _FittedEffects(fit, estimates, events, level, fit.bases(joint))


def _model(
    kind: schema.UnivariableTableModel, problem: Problem, positive: str | None
) -> tuple[Fit, Floats | None]:
    """The fit, which has given its warnings, and each row's event if the outcome is one."""
    if kind == "linear":
        linear = LeastSquaresFit(problem)
        linear.warn()
        return linear, None
    if kind == "logistic":
        logistic = GeneralizedFit(problem, "binomial", None, positive)
        if not logistic.positive:
            raise InvalidInput(
                "formula", "A logistic table needs an outcome of two values, such as 0/1."
            )
        logistic.warn()
        return logistic, logistic.task.model.y
    cox = CoxphFit(problem)
    problem.warn_of_few(cox.events, "events", cox.slopes)
    if unknown := [cox.names[j] for j in np.flatnonzero(~cox.parameters.known)]:
        problem.notes.warn(
            WarningCode.NOT_ESTIMABLE,
            f"The hazard ratios of {listing(unknown)} are aliased, infinite or did not converge; "
            "coxph says which.",
        )
    return cox, cox.outcome.event.astype(np.float64)


def _rows(
    label: str, term: Term, alone: _FittedEffects | None, joint: _FittedEffects
) -> Iterator[schema.UnivariableRow]:
    shown = alone or joint
    frame = shown.fit.problem.frame
    by_itself, together = alone.of(label) if alone else {}, joint.of(label)
    value, unset = frame.value(term[0]), schema.Estimate()
    if alone and isinstance(value, Factor | Logicals):
        factor = value.as_factor()
        lines = [(label + x, x, factor.codes == i, i == 0) for i, x in enumerate(factor.levels)]
    else:
        everyone = np.ones(len(frame), dtype=bool)
        names = by_itself if alone else together
        lines = [(name, name.removeprefix(label), everyone, False) for name in names]
    for name, level, members, is_reference in lines:
        own, adjusted = by_itself.get(name, unset), together.get(name, unset)
        yield schema.UnivariableRow(
            term=label,
            level=level,
            is_reference=is_reference,
            n=int(members.sum()),
            n_events=None if shown.events is None else int(shown.events[members].sum()),
            estimate=own.estimate,
            conf_low=own.conf_low,
            conf_high=own.conf_high,
            p_value=own.p_value,
            adj_estimate=adjusted.estimate,
            adj_conf_low=adjusted.conf_low,
            adj_conf_high=adjusted.conf_high,
            adj_p_value=adjusted.p_value,
        )
