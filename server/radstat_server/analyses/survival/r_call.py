"""Spells the calls that give the same numbers in R."""

from collections.abc import Sequence

from radstat_server.answer import r_code
from radstat_server.data.formula.syntax import spell_name
from radstat_server.models.problem import Problem
from radstat_server.models.terms import calls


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
    limits = r_code.options(conf_type=r_code.string(conf_type.replace("_", "-")), conf_int=level)
    return problem.r_fit("fit <- survfit", *more, *limits, outcome=outcome)


def survfit_script(
    problem: Problem, fit: str, times: Sequence[float], probs: Sequence[float], rmean: float | None
) -> str:
    return script(
        problem,
        fit,
        r_code.call("print", "fit", rmean=rmean),
        r_code.call("summary", "fit", times=r_code.vector(times)) if times else None,
        r_code.call("quantile", "fit", r_code.vector(probs)) if probs else None,
    )
