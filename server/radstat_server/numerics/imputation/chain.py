"""One imputation: each incomplete variable is drawn in turn, given the others (van Buuren 2007).

A gap is always filled from a row that has the variable, so an imputation is a set of row numbers.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Literal, Self

import numpy as np
from numpy.random import Generator

from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.imputation.categories import draw_categories, draw_grades
from radstat_server.numerics.imputation.matching import draw_numbers

Kind = Literal["matching", "logistic", "multinomial", "proportional_odds"]
Term = tuple[int, ...]  # The places of the variables whose features are multiplied.
_ROWS_FOR_A_SLOPE, _MOST_SLOPES = 10, 60


@dataclass(frozen=True)
class Variable:
    kind: Kind
    values: Floats  # Numbers or codes. NaN is a gap.
    features: Floats  # The columns by which it predicts others. For numbers the first is `values`.

    @cached_property
    def gaps(self) -> Ints:
        return np.flatnonzero(np.isnan(self.values))


@dataclass(frozen=True)
class Equations:
    variables: Sequence[Variable]  # The outcome is the first.
    interactions: Sequence[Term] = ()  # Those of the model.

    @cached_property
    def incomplete(self) -> list[int]:
        return [j for j, variable in enumerate(self.variables) if len(variable.gaps)]

    def without_outcome(self) -> "Equations":
        outcome, *others = self.variables
        unseen = replace(outcome, features=outcome.features[:, :0])
        return replace(self, variables=[unseen, *others])

    def can_be_learnt_from(self, rows: Ints) -> bool:
        return not any(np.isnan(self.variables[j].values[rows]).all() for j in self.incomplete)

    @cached_property
    def predictors(self) -> dict[int, list[Term]]:
        """Of each incomplete variable."""
        return {j: self._predictors_of(j) for j in self.incomplete}

    def _predictors_of(self, j: int) -> list[Term]:
        """If its effect depends on others, then so does every slope that predicts it.

        With too few rows for all of those, only the outcome's does.
        """
        others = [k for k in range(len(self.variables)) if k != j]
        usual: list[Term] = [*((k,) for k in others), *(x for x in self.interactions if j not in x)]
        partners = [tuple(k for k in term if k != j) for term in self.interactions if j in term]

        def crossed_with(slopes: Sequence[int]) -> list[Term]:
            products = (
                (*rest, k)
                for rest in partners
                for k in slopes
                if k not in rest or self.variables[k].kind == "matching"
            )
            return list(dict.fromkeys(tuple(sorted(term)) for term in [*usual, *products]))

        known = len(self.variables[j].values) - len(self.variables[j].gaps)
        most, full = min(known / _ROWS_FOR_A_SLOPE, _MOST_SLOPES), crossed_with(others)
        return full if self._width(full) <= most else crossed_with([0])

    def _width(self, terms: Sequence[Term]) -> int:
        widths = [variable.features.shape[1] for variable in self.variables]
        return 1 + sum(math.prod(widths[k] for k in term) for term in terms)

    def width(self, j: int) -> int:
        return self._width(self.predictors[j])


class Chain:
    """Only the rows `teaching` are fitted and give their values. They may repeat."""

    def __init__(
        self, equations: Equations, random: Generator, teaching: Ints | None = None
    ) -> None:
        self._equations, self._random = equations, random
        self._known: dict[int, _Known] = {}
        self._modes: dict[int, Floats] = {}
        self._features = [variable.features.copy() for variable in equations.variables]
        self.donors: dict[int, Ints] = {}  # For each incomplete variable, one for each gap.
        for j in equations.incomplete:
            variable = equations.variables[j]
            self._known[j] = known = _Known(variable, teaching)
            self._fill(j, random.choice(known.rows, len(variable.gaps)))

    def advance(self, rounds: int = 1) -> Self:
        for _ in range(rounds):
            self._round()
        return self

    def _round(self) -> None:
        for j, known in self._known.items():
            variable, x = self._equations.variables[j], self._predictors(j)
            seen, new = x[known.rows], x[variable.gaps]
            if len(known.values) == 1:
                continue
            if variable.kind == "matching":
                numbers = draw_numbers(self._random, seen, variable.features[known.rows], new)
                codes = np.searchsorted(known.midpoints, numbers)
            else:
                draw = draw_grades if variable.kind == "proportional_odds" else draw_categories
                drawn = draw(self._random, seen, known.codes, new, self._modes.get(j))
                codes, self._modes[j] = drawn.codes, drawn.mode
            self._fill(j, known.examples[codes])

    def _fill(self, j: int, donors: Ints) -> None:
        variable, self.donors[j] = self._equations.variables[j], donors
        self._features[j][variable.gaps] = variable.features[donors]

    def _predictors(self, j: int) -> Floats:
        terms = self._equations.predictors[j]
        blocks = [reduce(_products, (self._features[k] for k in term)) for term in terms]
        return np.concatenate([np.ones((len(self._features[j]), 1)), *blocks], axis=1)


class _Known:
    """A variable's distinct values in the rows that teach, and a row that has each."""

    def __init__(self, variable: Variable, teaching: Ints | None) -> None:
        present = ~np.isnan(variable.values)
        self.rows = np.flatnonzero(present) if teaching is None else teaching[present[teaching]]
        found = np.unique(variable.values[self.rows], return_index=True, return_inverse=True)
        self.values, first, self.codes = found
        self.examples = self.rows[first]
        self.midpoints = (self.values[1:] + self.values[:-1]) / 2


def _products(a: Floats, b: Floats) -> Floats:
    return (a[:, :, None] * b[:, None, :]).reshape(len(a), a.shape[1] * b.shape[1])
