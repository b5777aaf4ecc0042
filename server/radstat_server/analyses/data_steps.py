"""What any analysis says of its data steps: what they were, what they lost, and their R code."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from radstat_server.analyses import time_units
from radstat_server.answer import r_code
from radstat_server.answer.schema import (
    AnalysisWarning,
    DerivedColumn,
    Info,
    RowSubset,
    WarningCode,
)
from radstat_server.data.formula.steps import Derivation, Evaluation, Steps
from radstat_server.data.formula.syntax import Call, function_of
from radstat_server.data.formula.words import Vocabulary, in_words
from radstat_server.data.times import Durations, Times
from radstat_server.errors import plural, quote

# R's subset() keeps the levels that it empties.
_DROP_LEVELS = "data <- droplevels(data, except = which(vapply(data, is.ordered, NA)))"
_FORCATS = "fct_collapse"  # The one function of that package.


def with_steps(info: Info, steps: Steps, formulas: Sequence[str]) -> Info:
    if not (steps.derived or steps.condition or _FORCATS in " ".join(formulas)):
        return info
    done = [*(step.evaluation for step in steps.derived), *filter(None, [steps.condition])]
    needs_forcats = any(_FORCATS in text for text in (*formulas, *(x.node.text for x in done)))
    statements = [line for step in steps.derived for line in _deriving(step)]
    if steps.condition:
        met = _in_r(steps.condition, "data")
        statements += [met and f"data <- data[which({met}), , drop = FALSE]", _DROP_LEVELS]
    lines = ["library(forcats)"] if needs_forcats else []
    lines += [*statements, info.r_call]
    units = [use for x in done for use in time_units.of_a_step(x, "data")[0]]
    return replace(
        info,
        derived=[_described(step) for step in steps.derived],
        subset=_subset(steps.condition) if steps.condition else None,
        warnings=[*_warnings(steps), *info.warnings],
        time_units=list(dict.fromkeys([*units, *info.time_units])),
        r_call="\n".join(lines) if all(lines) else "",
    )


def _described(step: Derivation) -> DerivedColumn:
    node, known = step.evaluation.node, Vocabulary(step.evaluation.labels)
    return DerivedColumn(column=step.name, expression=node.text, description=in_words(node, known))


def _subset(condition: Evaluation) -> RowSubset:
    met = condition.value.as_factor().spread([0, 1])
    return RowSubset(
        condition=condition.node.text,
        description=in_words(condition.node, Vocabulary(condition.labels)),
        n_excluded=int((met != 1).sum()),
        n_unknown=int(np.isnan(met).sum()),
    )


def _warnings(steps: Steps) -> Iterator[AnalysisWarning]:
    for step in steps.derived:
        if lost := step.n_lost:
            yield AnalysisWarning(
                code=WarningCode.DERIVED_MISSING,
                message=f"{quote(step.name)} is missing in {plural(lost, 'row')} whose sources are "
                "known; check its breaks, levels or logarithms.",
            )


def _deriving(step: Derivation) -> list[str]:
    """An empty statement is one that R has no equal of."""
    if step.also_in and any(map(_is_learnt_anew, step.learnt)):
        return [""]
    lines = []
    for table in ("data", *step.also_in):
        value = _in_r(step.evaluation, table)
        is_rescaled = isinstance(step.evaluation.value, Durations) and not isinstance(
            step.column, Times
        )
        if value and is_rescaled:
            value = f"as.numeric({value})"
        elif value and any(function_of(x) == "scale" for x in step.evaluation.node.walk()):
            value = f"drop({value})"  # It would be a matrix.
        lines.append(value and f"{table}[[{r_code.string(step.name)}]] <- {value}")
    return lines


def _is_learnt_anew(call: Call) -> bool:
    """R would take a mean or breaks from `newdata`. Plain levels it matches by their names."""
    return call.function not in ("factor", "as.factor") or len(call.arguments) > 1


def _in_r(done: Evaluation, table: str) -> str:
    """Dates are converted in a copy, since the analysis may need them otherwise."""
    _, setup = time_units.of_a_step(done, table)
    if setup is None:
        return ""
    value = f"with({table}, {done.node.text})"
    return "\n  ".join(["local({", *setup, value]) + "\n})" if setup else value
