"""A design's independent columns made orthogonal, so that no unit or origin can affect a fit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.errors import InvalidInput, OverLimit
from radstat_server.models.parameters import is_estimable
from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.multilevel.fixed import Model
from radstat_server.numerics.remote import scale_weights

MAX_PARAMETERS = 500
MAX_CELLS = 100_000_000


@dataclass(frozen=True)
class Columns:
    names: Sequence[str]  # Of all columns, aliased or not.
    is_kept: Bools
    to_coefficients: Floats  # x is the kept columns times this upper triangle.
    x: Floats
    null_space: Floats
    sizes: Floats

    @classmethod
    def for_link(cls, matrix: Floats, names: Sequence[str]) -> "Columns":
        """For a model with a link, on which a far row may have no influence at all."""
        return cls.of(matrix, names, scale_weights(matrix))

    @classmethod
    def of(cls, matrix: Floats, names: Sequence[str], weights: Floats | None = None) -> "Columns":
        n = len(matrix)
        sizes = np.sqrt(np.einsum("ij,ij->j", matrix, matrix) / n)
        if not np.isfinite(sizes).all():
            raise InvalidInput("formula", "A predictor is too large to square; rescale it.")
        basis = least_squares.solve(matrix, np.empty((n, 0)), weights)
        triangle = basis.inverse_r * np.sign(basis.r.diagonal()) * np.sqrt(n)
        x = np.dot(triangle.T, matrix.T[basis.kept]).T  # Column by column in memory.
        sizes = np.where(sizes > 0, sizes, 1)
        return cls(names, basis.is_kept, triangle, x, basis.null_space, sizes)

    def apart_from(self, q: int, matrix: Floats) -> "Columns":
        """With no share of the first q kept columns in the others, for a model that cannot move
        one between them. Which are aliased does not change."""
        own = self.kept[q:]
        rest = Columns.for_link(matrix[:, own], [self.names[j] for j in own])
        triangle = np.zeros_like(self.to_coefficients)
        triangle[:q, :q], triangle[q:, q:] = self.to_coefficients[:q, :q], rest.to_coefficients
        return replace(self, to_coefficients=triangle, x=np.hstack([self.x[:, :q], rest.x]))

    def without_first(self) -> "Columns":
        """For columns that are apart from it."""
        triangle, null = self.to_coefficients[1:, 1:], self.null_space[1:]
        null = null[:, np.abs(null).any(axis=0)]
        return Columns(
            self.names[1:], self.is_kept[1:], triangle, self.x[:, 1:], null, self.sizes[1:]
        )

    @property
    def aliased(self) -> list[str]:
        return [name for name, kept in zip(self.names, self.is_kept, strict=True) if not kept]

    @property
    def kept(self) -> Ints:
        return np.flatnonzero(self.is_kept)

    def at(self, matrix: Floats) -> Floats:
        """x at new rows of the design. NaN where they would need an aliased coefficient."""
        x = matrix[:, self.kept] @ self.to_coefficients
        x[~is_estimable(matrix, self.null_space, self.sizes)] = np.nan
        return x

    def spans(self, matrix: Floats) -> bool:
        """For columns that were made orthogonal without weights."""
        left = matrix - self.x @ (self.x.T @ matrix) / len(matrix)
        return bool(((left**2).sum(axis=0) <= 1e-12 * (matrix**2).sum(axis=0)).all())


def check_size(model: Model) -> None:
    if model.size > MAX_PARAMETERS or model.size * model.likelihood.m * len(model.x) > MAX_CELLS:
        raise OverLimit(
            "formula",
            f"The model has {model.size:,} coefficients and thresholds on {len(model.x):,} rows, "
            f"and the limits are {MAX_PARAMETERS} and {MAX_CELLS:,} cells; use fewer terms.",
        )
