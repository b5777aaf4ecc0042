"""What `Validate` and `Nomogram` share: a named model, and its outcomes."""

from dataclasses import replace

from radstat_server.answer import schema
from radstat_server.data.formula.syntax import function_of
from radstat_server.errors import InvalidInput
from radstat_server.models.choice import ModelChoice
from radstat_server.models.fit import Fit
from radstat_server.models.problem import Problem
from radstat_server.models.selection import Selection, without_terms
from radstat_server.numerics.prediction.observed import Observed
from radstat_server.postestimation.summary import info
from radstat_server.postestimation.validation import observed_in


def refuse_unsuited(choice: ModelChoice) -> None:
    if choice.model in ("clm", "clmm", "multinom"):
        raise InvalidInput(
            "model",
            "This is for events, survival or numbers; for grades or categories, use glm with an "
            "outcome such as I(grade >= 3).",
        )


def outcomes(
    choice: ModelChoice, problem: Problem, horizon: float | None
) -> tuple[Problem, Observed]:
    """The rows that the model keeps, and their outcomes, as it reads them without predictors."""
    formula = problem.formula
    empty = without_terms(problem, [*filter(Selection().is_free, formula.terms.terms)])
    intercept = replace(empty.formula, terms=replace(empty.formula.terms, intercept=True))
    empty = replace(empty, frame=replace(problem.frame, formula=intercept))
    is_survival = formula.response is not None and function_of(formula.response) == "Surv"
    fit = choice.without_penalty(survival=is_survival).fit(empty)
    kept = replace(fit.problem, frame=replace(fit.problem.frame, formula=formula))
    return kept, observed_in(fit, horizon)


def with_choice(fit: Fit, choice: ModelChoice, method: str, level: float) -> schema.Info:
    found = info(fit, method, "", level)
    assert found.model
    return replace(
        found, model=replace(found.model, kind=choice.model, covariance=None, interval=None)
    )
