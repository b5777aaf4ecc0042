"""Ratings, wide or long, as a matrix of subjects by raters."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from radstat_server.analyses import r_values
from radstat_server.answer import r_code, schema
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.table import Column, Factor, Table
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.numerics.arrays import Bools, Floats, Ints, distinct


@dataclass(frozen=True)
class RatingGrid:
    values: Floats  # Subjects by raters, with no gaps.
    raters: Sequence[str]  # Empty when each subject had its own.
    n_rows: int
    r_code: str  # Statements that make the matrix `ratings`.

    def info(self, method: str, notes: Notes, r_call: str, level: float = math.nan) -> schema.Info:
        return notes.info(
            method=method,
            n=self.n_rows,
            conf_level=level,
            r_call=f"{self.r_code}\n{r_call}",
        )


@dataclass(frozen=True)
class RatingLayout:
    """Where the ratings are: in a column for each rater, or in one column with a subject."""

    columns: Sequence[Column]
    arguments: Sequence[str]  # The request field that named each column.
    subject: Factor | None = None
    rater: Factor | None = None

    @classmethod
    def of(
        cls,
        data: Table,
        wide: Sequence[str] | dict[str, str | None],
        subject: str | None,
        rater: str | None,
        rating: str | None,
        *,
        needs_rater: bool = True,
    ) -> Self:
        """`wide` is the request's `columns`, or its `x` and `y` by those names."""
        named = wide.items() if isinstance(wide, dict) else [("columns", name) for name in wide]
        given = [(argument, name) for argument, name in named if name is not None]
        if len(given) >= 2 and (subject, rater, rating) == (None, None, None):
            name, times = Counter(name for _, name in given).most_common(1)[0]
            if times > 1:
                raise InvalidInput(
                    given[-1][0], f"Column {quote(name)} is given twice; name each rater once."
                )
            return cls([data[name] for _, name in given], [argument for argument, _ in given])
        if not given and subject and rating and (rater or not needs_rater):
            who = labels(data[rater]) if rater else None
            return cls([data[rating]], ["rating"], labels(data[subject]), who)
        field = "x" if isinstance(wide, dict) else "columns"
        wide_form = "two or more `columns`" if field == "columns" else "`x` and `y`"
        raise InvalidInput(
            field,
            f"Give either {wide_form} for a wide table, or `subject`, `rater` and `rating` for a "
            "long one.",
        )

    def grid(self, values: Sequence[Floats], notes: Notes, named: str = "") -> RatingGrid:
        """`values` are the numbers that each of the columns stands for."""
        pairs = list(zip(self.columns, values, strict=True))
        in_r = [r_values.recoded(*pair) for pair in pairs]
        missing = {column.name: np.isnan(numbers) for column, numbers in pairs}
        if self.subject is None:
            rows = notes.drop_incomplete(missing)
            matrix = np.column_stack(values)[rows]
            code = f"ratings <- na.omit(cbind({', '.join(in_r)}))"
            grid = RatingGrid(matrix, [column.name for column in self.columns], len(matrix), code)
        else:
            keys = [self.subject, self.rater] if self.rater else [self.subject]
            rows = notes.drop_incomplete(missing | {key.name: key.missing for key in keys})
            if self.rater:
                grid = _crossed(self.subject, self.rater, values[0], rows, in_r[0], notes)
            else:
                grid = _nested(self.subject, values[0], rows, in_r[0])
        if len(grid.values) < 2:
            named = named or listing([column.name for column in self.columns])
            raise InvalidInput(
                "data", f"Fewer than two subjects have every rating in {named}; send more."
            )
        return grid


def labels(column: Column) -> Factor:
    return column.as_factor().without_blank()


def two_raters(rater: Factor) -> None:
    if len(names := rater.without_unused().levels) != 2:
        raise InvalidInput(
            "rater",
            f"Column {quote(rater.name)} (`rater`) holds {listing(names)}; send exactly two.",
        )


def first_repeat(cells: Ints) -> int | None:
    """A row in the lowest cell that several rows share."""
    place = distinct(cells)[1]
    repeated = np.flatnonzero(np.bincount(place) > 1)
    return int(np.argmax(place == repeated[0])) if len(repeated) else None


def _crossed(
    subject: Factor, rater: Factor, values: Floats, rows: Bools, in_r: str, notes: Notes
) -> RatingGrid:
    # A rater whose ratings are all missing still counts, as that rater's column would.
    subject, rater, values = subject.take(rows), rater.without_unused().take(rows), values[rows]
    k = len(rater.levels)
    if k < 2:
        raise InvalidInput(
            "rater", f"Column {quote(rater.name)} (`rater`) holds one rater; send at least two."
        )
    if (row := first_repeat(subject.codes * k + rater.codes)) is not None:
        raise InvalidInput(
            "subject",
            f"Subject {quote(subject.levels[subject.codes[row]])} of column {quote(subject.name)} "
            f"is rated twice by {quote(rater.levels[rater.codes[row]])}; keep one rating.",
        )
    is_complete = np.bincount(subject.codes) == k
    kept = is_complete[subject.codes]
    if not kept.any():
        raise InvalidInput(
            "rater",
            f"No subject was rated by all of {listing(rater.levels)} in column "
            f"{quote(rater.name)}; send raters who rated the same subjects.",
        )
    notes.drop(
        int((~kept).sum()), WarningCode.INCOMPLETE_SUBJECTS, "of subjects that some rater left out"
    )
    matrix = np.empty((int(is_complete.sum()), k))
    matrix[(is_complete.cumsum() - 1)[subject.codes[kept]], rater.codes[kept]] = values[kept]
    code = r_values.complete_rows(
        subject=r_code.column(subject.name), rater=r_code.column(rater.name), rating=in_r
    )
    code += "\nratings <- na.omit(with(droplevels(d), tapply(rating, list(subject, rater), c)))"
    return RatingGrid(matrix, rater.levels, matrix.size, code)


def _nested(subject: Factor, values: Floats, rows: Bools, in_r: str) -> RatingGrid:
    subject, values = subject.take(rows).without_unused(), values[rows]
    sizes = np.bincount(subject.codes)
    if sizes.min() < max(sizes.max(), 2):
        raise InvalidInput(
            "subject",
            f"The subjects of column {quote(subject.name)} have from {sizes.min()} to "
            f"{sizes.max()} ratings; send the same number for each, two or more.",
        )
    matrix = values[np.lexsort([values, subject.codes])].reshape(len(sizes), -1)
    code = r_values.complete_rows(subject=r_code.column(subject.name), rating=in_r)
    code += "\nratings <- do.call(rbind, split(d$rating, d$subject, drop = TRUE))"
    return RatingGrid(matrix, [], matrix.size, code)
