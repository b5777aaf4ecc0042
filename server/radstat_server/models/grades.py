"""Reads an outcome of categories, or of grades, whose order is never guessed."""

from dataclasses import replace

import numpy as np

from radstat_server.answer.schema import WarningCode
from radstat_server.data import coding
from radstat_server.data.table import Factor, Logicals, Numbers
from radstat_server.errors import InvalidInput, OverLimit, listing, quote
from radstat_server.models.problem import Problem

MAX_GRADES = 200


def read_grades(problem: Problem) -> tuple[Factor, str]:
    """The grades that occur, lowest first, and R's spelling if the formula's will not do."""
    outcome, in_r = _column(problem), ""
    if isinstance(outcome, Numbers):
        grades, in_r = outcome.as_factor(), f"ordered({outcome.name})"
    elif outcome.ordered:
        grades = outcome
    else:
        grades, in_r = _from_text(outcome.without_unused())
    return in_use(grades, problem, MAX_GRADES), in_r


def read_categories(problem: Problem, reference: str | None, most: int) -> Factor:
    """The categories that occur, with the reference first."""
    found = in_use(_column(problem).as_factor(), problem, most)
    coding.refuse_strays(found, "formula")
    first = 0 if reference is None else coding.find_level(found.levels, reference, "reference")
    return found.with_levels([first, *(i for i in range(len(found.levels)) if i != first)])


def in_use(declared: Factor, problem: Problem, most: int) -> Factor:
    found = declared.without_unused()
    if len(found.levels) < 2:
        raise InvalidInput(
            "formula",
            f"The outcome {quote(found.name)} is the same in every row; send rows that differ.",
        )
    if len(found.levels) > most:
        raise OverLimit(
            "formula",
            f"The outcome {quote(found.name)} has {len(found.levels):,} values, and the limit is "
            f"{most}; merge some, or model it as a measurement.",
        )
    if unused := [level for level in declared.without_blank().levels if level not in found.levels]:
        problem.notes.warn(
            WarningCode.UNUSED_GRADES,
            f"No row has {listing(unused)}, so the model leaves that out of the scale.",
        )
    return found


def _column(problem: Problem) -> Numbers | Logicals | Factor:
    outcome = problem.frame.response
    if not isinstance(outcome, Numbers | Factor):
        raise InvalidInput("formula", f"The outcome {quote(outcome.name)} must be one column.")
    return outcome


def _from_text(text: Factor) -> tuple[Factor, str]:
    """Numbers written as text, or a pair such as no and yes."""
    if (classes := coding.conventional_classes(text)) is not None:
        labels = [text.levels[text.codes[classes == k].min()] for k in np.unique(classes)]
        codes = (classes - classes.min()).astype(np.intp)
        return replace(text, levels=labels, codes=codes), f"ordered(tolower({text.name}))"
    if not coding.are_numbers(text.levels):
        raise InvalidInput(
            "formula",
            f"{quote(text.name)} holds {listing(text.levels)}, whose order is unknown; send an "
            'ordered factor, or write the outcome as ordered(column, levels = c("lowest", ...)).',
        )
    numbers = Numbers(text.name, coding.scores(text, "formula"))
    return numbers.as_factor(), f"ordered(as.numeric(as.character({text.name})))"
