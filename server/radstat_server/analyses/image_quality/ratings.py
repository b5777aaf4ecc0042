"""The ratings of `rating ~ group`, on a scale whose order is known."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.answer import r_code
from radstat_server.answer.notes import Notes
from radstat_server.data import coding
from radstat_server.data.formula import Formula, model_frame, parse_formula
from radstat_server.data.table import Column, Factor, Logicals, Numbers, Table
from radstat_server.errors import InvalidInput, OverLimit, listing, quote
from radstat_server.numerics.arrays import Bools, Floats, Ints

_MOST_RATINGS = 2**32 - 1


@dataclass(frozen=True)
class Graded:
    """One entry a row of the table, with the rows that cannot be used still in place."""

    grade: Factor  # Its levels are the whole scale, lowest first.
    scores: Floats  # The number that each level stands for.
    group: Factor
    weight: Floats
    usable: Bools
    in_r: str  # A statement that makes `d`, with the columns score, group and weight.

    def counts(self, rows: Bools | Ints) -> Floats:
        """A row for each group, and a column for each grade."""
        shape = len(self.group.levels), len(self.scores)
        cell = self.group.codes[rows] * shape[1] + self.grade.codes[rows]
        counts = np.bincount(cell, self.weight[rows], shape[0] * shape[1])
        return counts.astype(np.float64, copy=False).reshape(shape)


def read_ratings(
    data: Table,
    source: str,
    levels: Sequence[str],
    weights: str | None,
    notes: Notes,
    needed: Sequence[Factor] = (),
) -> Graded:
    """A row is usable if it has a rating, a group, a weight above 0, and a value in `needed`."""
    formula = parse_formula(source, data)
    frame = model_frame(formula, data, lambda gaps: np.ones_like(next(iter(gaps.values()))))
    if not len(frame):
        raise InvalidInput("data", "The table has no rows; send one for each rating.")
    rating = frame.response
    assert formula.response
    if not isinstance(rating, Numbers | Factor):
        raise formula.response.place.error("the rating must be a single column")
    rating = replace(rating, name=formula.response.text)
    grade, scores = _scale(_on_declared_scale(rating, levels) if levels else rating)

    variables = list(dict.fromkeys(node for term in formula.terms.terms for node in term))
    everyone = Factor("", [""], np.zeros(len(frame), dtype=np.intp))
    group = frame.groups(variables).without_blank() if variables else everyone
    weight = _weights(data[weights]) if weights else np.ones(len(frame))
    gaps = {factor.name: factor.missing for factor in (grade, group, *needed)}
    usable = notes.drop_incomplete(gaps | ({weights: np.isnan(weight)} if weights else {}))
    if not (usable & (weight > 0)).any():
        raise InvalidInput("weights", "Every usable row has a weight of 0; give the counts.")
    in_r = _frame_in_r(formula, rating, grade.spread(scores), [v.text for v in variables], weights)
    return Graded(grade, scores, group, weight, usable & (weight > 0), in_r)


def _on_declared_scale(rating: Column, levels: Sequence[str]) -> Factor:
    place = {level: i for i, level in enumerate(levels)}
    if len(place) < len(levels) or not all(level.strip() for level in levels):
        raise InvalidInput("levels", "`levels` has a blank or repeated grade; list each once.")
    found = rating.as_factor().without_unused().without_blank()
    if strays := [level for level in found.levels if level not in place]:
        raise InvalidInput(
            "levels",
            f"{quote(rating.name)} holds {listing(strays)}, outside the scale {listing(levels)}; "
            "correct the ratings or `levels`.",
        )
    codes = np.array([*(place[level] for level in found.levels), -1])[found.codes]
    return Factor(rating.name, levels, codes, ordered=True)


def _scale(rating: Column) -> tuple[Factor, Floats]:
    """The grades in rising order, and their scores."""
    if isinstance(rating, Factor) and rating.ordered:
        grade = rating.without_blank()
        return grade, coding.scores(replace(grade, codes=np.arange(len(grade.levels))), "formula")
    try:
        values = coding.scores(rating, "formula")
    except InvalidInput:
        words = rating.as_factor().without_unused().without_blank().levels
        raise InvalidInput(
            "levels",
            f"{quote(rating.name)} holds {listing(words)}, whose order is unknown; list the grades "
            "in `levels`, lowest first, or send an ordered factor.",
        ) from None
    if np.isinf(values).any():
        raise InvalidInput("formula", f"{quote(rating.name)} is infinite in some rows; correct it.")
    grade = Numbers(rating.name, values).as_factor()
    scores = np.array(grade.levels, dtype=np.float64)
    if isinstance(rating, Factor | Logicals):  # Such as no and yes, which keep their own words.
        own = rating.as_factor()
        spelling = np.full(len(scores) + 1, len(own.levels))
        np.minimum.at(spelling, grade.codes, own.codes)
        grade = replace(grade, levels=[own.levels[i] for i in spelling[:-1]])
    return grade, scores


def _weights(column: Column) -> Floats:
    if isinstance(column, Numbers):
        known = column.values[~column.missing]
        if ((known >= 0) & (known == np.floor(known))).all():
            if known.sum() > _MOST_RATINGS:
                raise OverLimit("weights", f"`weights` add up to over {_MOST_RATINGS:,} ratings.")
            return column.values
    raise InvalidInput(
        "weights", f"Column {quote(column.name)} (`weights`) must hold whole numbers from 0."
    )


def _frame_in_r(
    formula: Formula, rating: Column, values: Floats, groups: Sequence[str], weights: str | None
) -> str:
    assert formula.response
    score = f"as.numeric({formula.response.text})"
    if isinstance(rating, Factor) or not np.array_equal(rating.values, values, equal_nan=True):
        own = rating.as_factor().without_unused().without_blank()
        meaning = np.empty(len(own.levels) + 1)
        meaning[own.codes] = values
        score = f"{r_code.vector(meaning[:-1])}[match({formula.response.text}, "
        score += f"{r_code.vector(own.levels)})]"
    group = f'interaction({", ".join(groups)}, sep = ":", lex.order = TRUE)' if groups else '""'
    weight = r_code.column(weights) if weights else "1"
    return (
        f"d <- na.omit(data.frame(score = with(data, {score}), group = with(data, {group}), "
        f"weight = {weight}))\n"
        "d <- droplevels(d[rep(seq_len(nrow(d)), d$weight), ])"
    )
