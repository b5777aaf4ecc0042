"""`UnivariableTable`: each predictor alone, beside the joint model."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from radstat_server.analyses import schema
from radstat_server.analyses.corrections import Corrections
from radstat_server.analyses.inference import Wald, exponentiated
from radstat_server.analyses.notes import Notes
from radstat_server.analyses.regression.linear import fit_linear
from radstat_server.analyses.schema import WarningCode
from radstat_server.analyses.survival import cox_design, cox_fit, read_outcome, survival_frame
from radstat_server.data.formula import Design, Formula, ModelFrame, model_frame, parse_formula
from radstat_server.data.formula.syntax import function_of
from radstat_server.data.formula.terms import Term
from radstat_server.data.table import Factor, Logicals, Table
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.models.problem import Problem, numeric_outcome
from radstat_server.models.regression.families import generalized
from radstat_server.models.regression.generalized import fit_generalized
from radstat_server.models.regression.linear import Errors, Fitted
from radstat_server.numerics.arrays import Floats
from radstat_server.postestimation.bases import BasisTerm, Effects, basis_terms

_MEASURES = {"linear": "difference", "logistic": "odds ratio", "cox": "hazard ratio"}


@dataclass(frozen=True)
class _Effects:
    frame: ModelFrame
    design: Design
    estimates: list[schema.Estimate]
    coefficients: Effects  # On the scale of the fit.
    events: Floats | None = None
    positive: str = ""
    joint: ModelFrame | None = None  # Whose quartiles are compared.

    def of(self, term: str) -> dict[str, schema.Estimate]:
        """Names are unique only within a term: level 2 of T is named as the column T2 is."""
        if basis := next((own for own in self.bases if own.name == term), None):
            found = self.coefficients.compared(basis)
            rows = found.values() if self.events is None else exponentiated(found.values())
            return dict(zip(found, rows, strict=True))
        return {self.design.names[j]: self.estimates[j] for j in self.design.columns_of(term)}

    @cached_property
    def bases(self) -> list[BasisTerm]:
        return basis_terms(self.frame, self.design, self.joint)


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
    parsed = parse_formula(formula, data, allow={"Surv", "strata", "offset"})
    kind = _kind(parsed, model, positive)
    notes, corrections = Notes(), Corrections(as_r)

    def rows_of(own: Formula, notes: Notes) -> ModelFrame:
        if kind == "cox":
            return survival_frame(own, data, notes)
        return model_frame(own, data, notes.drop_incomplete)

    joint = _fit(
        kind,
        _against_references(rows_of(parsed, notes)),
        positive,
        conf_level,
        notes,
        corrections,
        "adjusted",
    )
    if any(len(term) > 1 and not _is_stratum(term) for term in parsed.terms.terms):
        notes.warn(
            WarningCode.INTERACTION,
            "The adjusted effect of a predictor in an interaction holds only where the others in "
            "it are 0 or at their reference, so it is not comparable with its effect alone.",
        )
    rows: list[schema.UnivariableRow] = []
    for term in (term for term in parsed.terms.terms if not _is_stratum(term)):
        alone = None
        if len(term) == 1:
            own, own_notes = _with_only(parsed, term), Notes()
            frame = rows_of(own, Notes()) if all_rows else replace(joint.frame, formula=own)
            alone = _fit(
                kind,
                _against_references(frame, joint.frame),
                positive,
                conf_level,
                own_notes,
                corrections,
                "alone",
            )
            alone = replace(alone, joint=joint.frame)
            for warning in own_notes.warnings:
                # The joint model has fewer still.
                if warning.code != WarningCode.FEW_PER_PREDICTOR:
                    message = f"{quote(term[0].text)} alone: {warning.message}"
                    notes.warn(WarningCode(warning.code), message)
        rows += _rows(term, alone, joint)
    return schema.UnivariableTableResponse(
        info=corrections.added_to(
            notes.info(
                method=f"Univariable and joint {kind.replace('cox', 'Cox')} models {parsed.text}",
                n=len(joint.frame),
                positive=joint.positive,
                reference=joint.frame.reference_levels(),
                conf_level=conf_level,
            )
        ),
        measure=_MEASURES[kind],
        rows=rows,
        bases=joint.coefficients.bases(joint.bases),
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


def _with_only(formula: Formula, term: Term) -> Formula:
    """Offsets and strata stay in every model."""
    terms = formula.terms
    kept = (term, *filter(_is_stratum, terms.terms))
    variables = (*term, *terms.calls("strata"), *terms.calls("offset"))
    return replace(formula, terms=replace(terms, terms=kept, variables=variables))


def _against_references(frame: ModelFrame, joint: ModelFrame | None = None) -> ModelFrame:
    """Every factor, ordered or not, is compared with its first level in the joint model."""
    values = dict(frame.values)
    for node in frame.formula.terms.variables:
        if isinstance(value := values[node], Factor):
            first = joint.value(node) if joint else value
            assert isinstance(first, Factor)
            order = np.argsort([level != first.levels[0] for level in value.levels], kind="stable")
            values[node] = replace(value.with_levels(order), ordered=False)
    return replace(frame, values=values)


def _fit(
    kind: schema.UnivariableTableModel,
    frame: ModelFrame,
    positive: str | None,
    level: float,
    notes: Notes,
    corrections: Corrections,
    label: str,
) -> _Effects:
    """`label` tells this model's rows from the other's among R's figures."""
    if kind == "cox":
        return _fit_cox(frame, level, notes)
    problem = Problem(frame, frame.design(), None, None, notes)
    if kind == "linear":
        fitted = fit_linear(problem, numeric_outcome(problem) - frame.offset(), Errors())
        own = _coefficients(fitted, level)
        return _Effects(frame, problem.design, list(own.rows), own)
    task = generalized(problem, "binomial", None, positive)
    if not task.positive:
        raise InvalidInput(
            "formula", "A logistic table needs an outcome of two values, such as 0/1."
        )
    found = fit_generalized(task, Errors(corrections))
    correction, sound, in_r = found.profiled(found.fitted.coefficients.table(level, label), level)
    rows = corrections.rows(
        "rows", correction, sound=exponentiated(sound), in_r=exponentiated(in_r)
    )
    own = _coefficients(found.fitted, level)
    return _Effects(frame, problem.design, rows, own, task.model.y, task.positive)


def _coefficients(fitted: Fitted, level: float) -> Effects:
    rows = fitted.coefficients.table(level)
    return Effects(rows, np.reshape(fitted.coefficients.matrix().values, (len(rows), -1)), level)


def _fit_cox(frame: ModelFrame, level: float, notes: Notes) -> _Effects:
    design, outcome = cox_design(frame), read_outcome(frame)
    fit = cox_fit(frame, design.matrix)
    found = zip(design.names, fit.coefficients, np.diag(fit.covariance), strict=True)
    logs = [Wald(b, variance).test(name, level) for name, b, variance in found]
    rows, own = exponentiated(logs), Effects(logs, fit.covariance, level)
    Problem(frame, design, None, None, notes).warn_of_few(fit.events, "events", len(fit.kept))
    if unknown := [row.term for row in rows if np.isnan(row.estimate)]:
        notes.warn(
            WarningCode.NOT_ESTIMABLE,
            f"The hazard ratios of {listing(unknown)} are aliased, infinite or did not converge; "
            "coxph says which.",
        )
    events = outcome.event.astype(np.float64)
    return _Effects(frame, design, rows, own, events, outcome.positive)


def _rows(term: Term, alone: _Effects | None, joint: _Effects) -> Iterator[schema.UnivariableRow]:
    shown, label = alone or joint, ":".join(node.text for node in term)
    value, unset = shown.frame.value(term[0]), schema.Estimate()
    if alone and isinstance(value, Factor | Logicals):
        factor = value.as_factor()
        lines = [(label + x, x, factor.codes == i, i == 0) for i, x in enumerate(factor.levels)]
    else:
        everyone = np.ones(len(shown.frame), dtype=bool)
        lines = [(name, name.removeprefix(label), everyone, False) for name in shown.of(label)]
    by_itself, together = alone.of(label) if alone else {}, joint.of(label)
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
