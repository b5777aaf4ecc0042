"""The reference grid: every combination of the factors' levels, with each number at its mean."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.data.formula import ModelFrame
from radstat_server.data.formula.factor_functions import crossed
from radstat_server.data.formula.syntax import Name, Node, function_of
from radstat_server.data.table import Column, Factor, Logicals, Numbers
from radstat_server.errors import InvalidInput, OverLimit, listing
from radstat_server.models.fit import Fit
from radstat_server.models.terms import columns_in
from radstat_server.numerics.arrays import Floats, Ints

MAX_ROWS, MAX_CELLS = 100_000, 20_000_000
_TO_FACTOR = ("factor", "as.factor", "ordered", "as.ordered", "interaction", "strata", "C")


@dataclass(frozen=True)
class Axis:
    """The values that one column takes."""

    name: str  # The column's, or that of the one factor which the formula makes of it.
    values: Column
    levels: Sequence[str] = ()  # A continuous column has none.
    rows: Ints | None = None  # Of the frame: one with each level.


class ReferenceGrid:
    def __init__(self, fit: Fit, field: str) -> None:
        """`field` is the one to blame for a grid that cannot be made."""
        self._fit, self._frame, self._field = fit, fit.problem.frame, field
        frame = self._frame
        offsets = ((node,) for node in frame.formula.terms.calls("offset"))
        used: list[Sequence[Node]] = [*fit.own_terms, *offsets]
        if fit.outcome_levels:  # Nominal effects move the thresholds.
            used += [fit.varying, fit.scaling]
        self._columns = {node: columns_in(frame, node) for term in used for node in term}
        self._links = [columns_in(frame, *term) for term in used]
        self.axes = {
            name: _axis(frame, name, {x: own for x, own in self._columns.items() if name in own})
            for name in columns_in(frame, *self._columns)
        }

    def partners(self, column: str) -> list[str]:
        """The other factors that share a term with it."""
        near = {name for link in self._links if column in link for name in link}
        return [x for x, axis in self.axes.items() if x in near and x != column and axis.levels]

    def means(self, shown: Sequence[str], values: Floats | None = None) -> Floats:
        """Linear predictors by cells by coefficients, with the offset as a last one.

        The cells are the combinations of `shown`, the first varying fastest; it takes `values` if
        they are given. Factors that share no term are averaged apart, which keeps the grid small.
        """
        axes = dict(self.axes)
        if values is not None:
            first = axes[shown[0]]
            assert isinstance(first.values, Numbers)
            axes[shown[0]] = replace(first, values=first.values.holding(values))
        own, *others = self._apart(shown)
        rows, cells = self._rows(axes, own), math.prod(len(axes[x].values) for x in shown)
        means = rows.reshape(len(rows), -1, cells, rows.shape[2]).mean(axis=1)
        for group in others:
            rows = self._rows(self.axes, group)
            means += (rows - rows[:, :1]).mean(axis=1, keepdims=True)
        return np.asarray(means)

    def whole(self, shown: Sequence[str]) -> Floats:
        """As `means`, before the averaging: the other factors' combinations are a second axis.

        The logarithm of the scale, if the model has one, follows the linear predictors.
        """
        varied = [*shown, *(x for x in self.axes if x not in shown)]
        rows = self._rows(self.axes, varied, with_scale=bool(self._fit.scaling))
        cells = math.prod(len(self.axes[x].values) for x in shown)
        return rows.reshape(len(rows), -1, cells, rows.shape[2])

    def cells(self, shown: Sequence[str]) -> list[list[tuple[str, str]]]:
        """Each cell's variables and levels."""
        cells: list[list[tuple[str, str]]] = [[]]
        for axis in (self.axes[name] for name in shown):
            cells = [[*cell, (axis.name, level)] for level in axis.levels for cell in cells]
        return cells

    def _apart(self, shown: Sequence[str]) -> list[list[str]]:
        """The factors in groups that no term joins. The first group starts with `shown`."""
        factors = [name for name, axis in self.axes.items() if axis.levels and name not in shown]
        groups = [list(shown), *([name] for name in factors)]
        for link in self._links:
            met = [i for i, group in enumerate(groups) if not set(link).isdisjoint(group)]
            for i in reversed(met[1:]):
                groups[met[0]] += groups.pop(i)
        return groups

    def _rows(
        self, axes: Mapping[str, Axis], varied: Sequence[str], *, with_scale: bool = False
    ) -> Floats:
        """At each combination of `varied`, with the others at their first value."""
        fit, sizes = self._fit, [len(axes[name].values) for name in varied]
        n, predictors = math.prod(sizes), max(len(fit.outcome_levels) - 1, 1)
        if n > MAX_ROWS or n * predictors * len(fit.names) > MAX_CELLS:
            raise OverLimit(
                self._field,
                f"`{self._field}` would need {n:,} combinations of "
                f"{listing([name for name in varied if len(axes[name].values) > 1])}, and the "
                f"limits are {MAX_ROWS:,}, and {MAX_CELLS:,} times coefficients; use fewer "
                "factors or levels.",
            )
        places, stride = dict.fromkeys(axes, np.zeros(n, dtype=np.intp)), 1
        for name, size in zip(varied, sizes, strict=True):
            places[name], stride = np.arange(n) // stride % size, stride * size
        new = self._at(axes, places, n)
        rows = fit.linear_rows(new)
        rows = np.dstack([rows, np.tile(new.offset(), (len(rows), 1))])
        if with_scale:
            return np.vstack([rows, np.pad(fit.log_scale_rows(new), ((0, 0), (0, 1)))[None]])
        return rows

    def _at(self, axes: Mapping[str, Axis], places: Mapping[str, Ints], n: int) -> ModelFrame:
        """A function of one factor is read from the fitted rows, and any other is evaluated."""
        frame, anywhere = self._frame, np.zeros(n, dtype=np.intp)
        unused = (node for node in frame.formula.terms.variables if node not in self._columns)
        values = {node: frame.value(node).take(anywhere) for node in unused}
        for node, columns in self._columns.items():
            if len(columns) == 1 and (rows := axes[columns[0]].rows) is not None:
                values[node] = frame.value(node).take(rows[places[columns[0]]])
        if computed := [node for node in self._columns if node not in values]:
            table = {name: axis.values.take(places[name]) for name, axis in axes.items()}
            try:
                values |= frame.at(table, computed).values
            except InvalidInput:
                raise InvalidInput(
                    self._field,
                    f"`{self._field}` cannot evaluate the formula at every combination of the "
                    "levels; make its recoded variables with `derive`, and name those.",
                ) from None
        return replace(frame, rows=anywhere, values=values)


def _axis(frame: ModelFrame, name: str, users: Mapping[Node, Sequence[str]]) -> Axis:
    """`users` are the variables that it is in, each with all of its columns."""
    column = frame.column(name)
    values = [frame.value(node) for node, own in users.items() if len(own) == 1]
    factors = [value.as_factor() for value in values if isinstance(value, Factor | Logicals)]
    if len(factors) == len(users):
        levels = crossed(factors, ", ") if len(factors) > 1 else factors[0]
        [first, *others] = users
        name = name if others or isinstance(first, Name) else first.text
    elif isinstance(column, Factor) or any(function_of(node) in _TO_FACTOR for node in users):
        levels = column.as_factor()
    else:
        known = column.values[~column.missing]
        if not len(known) or ((known > known.min()) & (known < known.max())).any():
            return Axis(name, column.holding(np.array([known.mean()])))
        levels = column.as_factor()  # Two values, such as 0 and 1, are levels.
    codes, rows = np.unique(levels.codes, return_index=True)
    codes, rows = codes[codes >= 0], rows[codes >= 0]
    return Axis(name, column.take(rows), [levels.levels[code] for code in codes], rows)
