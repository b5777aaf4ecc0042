"""`Validate`, from the request to the final model and the refits that are to judge it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Unpack

import numpy as np

from radstat_server.analyses.chunks import Replicates
from radstat_server.analyses.prediction import overfitting
from radstat_server.analyses.prediction.estimates import Validation, differences
from radstat_server.analyses.prediction.gaps import gaps_of, refuse_with_imputation
from radstat_server.analyses.prediction.models import outcomes, refuse_unsuited, with_choice
from radstat_server.analyses.refits import Refits, folds_of
from radstat_server.analyses.repeated_ids import Ids
from radstat_server.analyses.seeds import given_or_drawn
from radstat_server.answer import schema
from radstat_server.data.formula import Formula, parse_formula
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, quote
from radstat_server.models import terms
from radstat_server.models.choice import ModelChoice, Options
from radstat_server.models.fit import Fit
from radstat_server.models.gaps import Gaps
from radstat_server.models.imputing_learner import ImputingLearner, final_imputation
from radstat_server.models.learner import Learner
from radstat_server.models.problem import Problem
from radstat_server.models.selection import Selection
from radstat_server.numerics.arrays import Floats
from radstat_server.postestimation.predictions import ids_in
from radstat_server.postestimation.validation import OtherPatients

_REPEATS = {"cross_validation": 10, "bootstrap": 2}


def validate(
    *,
    data: Table,
    formula: str,
    model: schema.ModelKind,
    method: schema.ValidateMethod,
    k: int,
    repeats: int | None,
    replicates: int,
    id: str | None,
    fold: str | None,
    seed: int | None,
    screen: int | None,
    backward: bool,
    stay: float | None,
    keep: str | None,
    versus: str | None,
    horizon: float | None,
    validation: Table | None,
    predictions: bool,
    impute: bool,
    auxiliary: Sequence[str],
    conf_level: float,
    id_columns: Sequence[str],
    independent: bool,
    as_r: bool,
    corstr: schema.GeeCorstr | None,
    **options: Unpack[Options],
) -> Replicates[schema.ValidateResponse]:
    seed = given_or_drawn(seed)
    kept = parse_formula(keep or "~ 1", data, field="keep", needs_response=False).terms.labels
    choice = ModelChoice(model, **options, corstr=corstr, seed=seed, unpenalised=kept)
    refuse_unsuited(choice)
    others = _other_model(versus, formula, data, choice)
    ids = [name for name in id_columns if len(data[name].as_factor().without_unused().levels) > 2]
    problem = choice.prepare(
        data, formula, cluster=id, also=others, columns=[fold], wide=True, ids=ids
    )
    _check_patients(problem, method, Ids(id_columns, independent))
    selection = _selection(
        problem, choice, Selection(screen, backward, stay, kept), fold and repeats
    )

    gaps = None
    if impute:
        refuse_with_imputation(choice, selection, has_validation=validation is not None)
        gaps = gaps_of(choice, problem, others, auxiliary, fold, Ids(id_columns, independent))
        problem = replace(final_imputation(gaps, seed, 0), notes=gaps.problem.notes)
    elif auxiliary:
        raise InvalidInput("auxiliary", "`auxiliary` is for `impute`; set that too.")
    elif not (validation or screen or backward or choice.is_penalised):
        problem.suggest_imputation("`impute`")

    problem, observed = outcomes(choice, problem, horizon)
    learners = _learners(Learner(choice, problem, observed, selection), others, gaps, seed)
    units, doubt = learners[0].units(learners[1:]), None
    if method == "bootstrap":
        doubt = overfitting.too_many_candidates(learners, units)
        overfitting.refuse_or_warn(doubt, problem.notes, as_r=as_r)
    fits = [learner.learn() for learner in learners]
    finals = [learner.final(fit) for learner, fit in zip(learners, fits, strict=True)]
    fits[0].warn()
    folds = folds_of(learners[0], units, fold, k, repeats or _REPEATS[method], seed)
    learners = [learner.starting_from(fit) for learner, fit in zip(learners, fits, strict=True)]
    refits = Refits(learners, units, folds, replicates if method == "bootstrap" else 0, seed)

    info = with_choice(fits[0], choice, _method(refits, choice), conf_level)
    known = schema.ValidateResponse(
        info=replace(info, seed=seed),
        coefficients=_coefficients(fits[0], finals[0].coefficients, choice),
        baseline_hazard=np.exp(finals[0].log_baseline),
        n_imputed=int((~gaps.complete).sum()) if gaps else 0,
        n_candidates=len(learners[0].candidates),
        k=refits.k,
        repeats=len(folds),
    )
    if validation is not None and not any(fit.failed for fit in fits):
        known = _with_others(known, OtherPatients.of(fits, validation, id, horizon), conf_level)
    names = ids_in(data, id) or range(1, len(next(iter(data.values()))) + 1)
    whole = Validation(
        refits,
        known,
        np.array([final.scores for final in finals]),
        learners[0].chosen(fits[0]),
        [str(names[row]) for row in problem.frame.rows] if predictions else [],
        conf_level,
        as_r,
        is_doubted=doubt is not None,
    )
    return Replicates(refits.count, refits.chunk_size, refits.run, whole.summarise)


def _learners(
    first: Learner, others: Sequence[Formula], gaps: Gaps | None, seed: int
) -> list[Learner]:
    """The model of `versus` has no penalty and no selection."""
    observed = first.observed
    plain = first.choice.without_penalty(survival=observed.kind == "survival")
    found = [first, *(Learner(plain, first.problem.with_formula(x), observed) for x in others)]
    if not gaps:
        return found
    return [ImputingLearner(x.choice, x.problem, observed, gaps=gaps, seed=seed) for x in found]


def _other_model(
    versus: str | None, formula: str, data: Table, choice: ModelChoice
) -> list[Formula]:
    """The formula, or none."""
    if versus is None:
        return []
    first = parse_formula(formula, data, allow=choice.functions, wide=True)
    other = parse_formula(versus, data, field="versus", allow=choice.functions, updating=first)
    if other.response != first.response:
        raise InvalidInput("versus", "`versus` has another outcome; start it with ~.")
    return [other]


def _check_patients(problem: Problem, method: schema.ValidateMethod, ids: Ids) -> None:
    if problem.formula.random and method == "bootstrap":
        raise InvalidInput(
            "method", "A patient drawn twice would share one random effect; use cross_validation."
        )
    if problem.cluster is not None:
        return
    if problem.formula.random:
        raise InvalidInput("id", "To validate a mixed model, set `id` to the patients' column.")
    rows = {name: problem.frame.column(name) for name in ids.columns}
    ids.refuse_repeats(rows, (), "set `id` to the patient's column")


def _selection(
    problem: Problem, choice: ModelChoice, selection: Selection, redrawn: object
) -> Selection:
    own = problem.formula.terms
    if redrawn:
        raise InvalidInput("repeats", "`fold` gives the only folds; leave out `repeats`.")
    if unknown := set(selection.kept) - set(own.labels):
        raise InvalidInput("keep", f"{quote(min(unknown))} is no term of `formula`; add it.")
    if selection.stay is not None and not selection.backward:
        raise InvalidInput("stay", "`stay` is for `backward`; set that too, or leave it out.")
    if selection.backward and choice.is_penalised:
        raise InvalidInput("backward", "A penalised model has no tests; leave out `backward`.")
    joint = (term for term in own.terms if len(term) > 1 and selection.is_free(term))
    if selection.screen and (term := next(joint, None)):
        raise InvalidInput(
            "screen",
            f"A screen judges each term alone; take {quote(terms.label(term))} out, or `keep` it.",
        )
    return selection


def _method(refits: Refits, choice: ModelChoice) -> str:
    folds = f"{refits.k}-fold cross-validation"
    how = f"{len(refits.folds)} times repeated {folds}" if len(refits.folds) > 1 else folds
    if refits.replicates:
        how = f"the optimism in {refits.replicates:,} bootstrap replicates"
    return f"Validation of the {choice.title} {refits.learners[0].problem.formula.text}, by {how}"


def _coefficients(fit: Fit, values: Floats, choice: ModelChoice) -> list[schema.Estimate]:
    return [
        schema.Estimate(term=fit.names[j], estimate=values[j])
        for j in fit.having("intercept", "effect", "log_scale")
        if values[j] or not choice.is_penalised
    ]


def _with_others(
    known: schema.ValidateResponse, others: OtherPatients, level: float
) -> schema.ValidateResponse:
    known = replace(known, validation=others.performance(level))
    if len(others.scores) == 1:
        return known
    return replace(
        known,
        versus_validation=others.performance(level, 1),
        differences=differences(others.measures(0), others.measures(1), others.sample, level),
    )
