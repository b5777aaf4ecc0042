"""Spells the calls that give the same numbers in R."""

from collections.abc import Sequence

from radstat_server.answer import r_code
from radstat_server.data.formula.syntax import spell_name, spell_number
from radstat_server.models.problem import Problem
from radstat_server.models.terms import calls


def call(function: str, *positional: str, **named: str | float | None) -> str:
    return f"{function}({', '.join([*positional, *options(**named)])})"


def options(**named: str | float | None) -> list[str]:
    """Text is R code. None is left out, and an underscore in a name is R's dot."""
    return [
        f"{name.replace('_', '.')} = {value if isinstance(value, str) else spell_number(value)}"
        for name, value in named.items()
        if value is not None
    ]


def script(problem: Problem, *lines: str | None) -> str:
    return problem.r_script("library(survival)", *filter(None, lines))


def clustering(problem: Problem, *, robust: bool) -> list[str]:
    if not robust:
        return ["robust = FALSE"]
    if calls(problem.frame, "cluster"):
        return ["robust = TRUE"]
    column = problem.cluster_column
    return [f"cluster = {spell_name(column) if column else 'seq_len(nrow(data))'}", "robust = TRUE"]


def survfit(problem: Problem, conf_type: str, level: float, *more: str, outcome: str = "") -> str:
    limits = options(conf_type=r_code.string(conf_type.replace("_", "-")), conf_int=level)
    return problem.r_fit("fit <- survfit", *more, *limits, outcome=outcome)


def survfit_script(
    problem: Problem, fit: str, times: Sequence[float], probs: Sequence[float], rmean: float | None
) -> str:
    return script(
        problem,
        fit,
        call("print", "fit", rmean=rmean),
        call("summary", "fit", times=r_code.vector(times)) if times else None,
        call("quantile", "fit", r_code.vector(probs)) if probs else None,
    )
