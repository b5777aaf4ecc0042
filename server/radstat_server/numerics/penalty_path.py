"""The penalties to try, and the coefficients at each, by glmnet's conventions.

Those are from Friedman, Hastie and Tibshirani (2010), and for Cox's model Simon et al. (2011).
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.elastic_net import ALONG_PATH, ElasticNet, NotConverged
from radstat_server.numerics.losses import Loss, Partial, Squares

_LEAST_ALPHA = 1e-3  # Ridge never empties the model, so its path starts where this would.
SHORTEST_PATH = 5


@dataclass(frozen=True)
class Grid:
    """The penalties that are given, or else `count` that fall evenly on the log scale."""

    given: Sequence[float] = ()
    count: int = 100
    least_ratio: float | None = None


@dataclass(frozen=True)
class Path:
    penalties: Floats
    coefficients: Floats  # A line for each penalty, in the columns' units, after any intercept.
    explained: Floats  # The share of the null deviance.

    def interpolation(self, penalties: Floats) -> Floats:
        """For each of these, the weights of the path's: linear between them, constant beyond."""
        steps = np.arange(len(self.penalties))
        place = np.interp(-penalties, -self.penalties, steps)
        return np.asarray(np.maximum(1 - np.abs(place[:, None] - steps), 0))


@dataclass(frozen=True)
class Penalised:
    x: Floats  # With a first column of ones, if there is an intercept.
    loss: Loss
    alpha: float
    penalised: Bools
    has_intercept: bool
    standardize: bool = True

    @property
    def is_wide(self) -> bool:
        return len(self.x) < len(self.penalised) - self.has_intercept

    def on_rows(self, rows: Ints) -> "Penalised":
        return replace(self, x=self.x.T.take(rows, axis=1).T, loss=self.loss.on_rows(rows))

    @cached_property
    def _standard(self) -> tuple[Floats, Floats, Floats]:
        """The columns with a mean of 0 and a variance of 1, their means, and their scales."""
        shares, first = self.loss.shares, int(self.has_intercept)
        means = shares @ self.x
        z = np.subtract(self.x, means, order="F")
        scales = np.sqrt(np.einsum("i,ij,ij->j", shares, z, z))
        scales[scales <= 1e-13 * np.abs(means)] = np.inf  # A constant takes no part.
        if not (self.has_intercept or isinstance(self.loss, Partial)):
            z, means = z + means, 0 * means
        z *= 1 / scales
        z[:, :first], means[:first], scales[:first] = 1, 0, 1
        return z, means, scales

    @property
    def deviations(self) -> Floats:
        return np.nan_to_num(self._standard[2], posinf=0)

    @cached_property
    def _unit(self) -> float:
        """glmnet standardises a linear model's outcome, which weakens only the ridge part."""
        if not isinstance(loss := self.loss, Squares):
            return 1.0
        y = loss.y - loss.offset
        return float(np.sqrt(loss.shares @ (y - self.has_intercept * (loss.shares @ y)) ** 2)) or 1

    @cached_property
    def _factors(self) -> Floats:
        """Each column's part in the penalty. They average 1, unless they undo the scaling."""
        factors = self.penalised * (len(self.penalised) - self.has_intercept) / self.penalised.sum()
        return np.asarray(factors)

    @cached_property
    def _whole(self) -> ElasticNet:
        """In the outcome's `_unit`, as are its penalties and coefficients."""
        z, _, scales = self._standard
        loss, sizes = self.loss, np.where(np.isinf(scales) | self.standardize, 1, scales)
        if isinstance(loss, Squares):
            centre = self._centre
            loss = Squares((loss.y - loss.offset - centre) / self._unit, loss.weights, 0 * loss.y)
            z, loss = loss.condensed(z)
        lasso, ridge = self.alpha / sizes, (1 - self.alpha) / sizes**2
        return ElasticNet(z, loss, self._factors * lasso, self._factors * ridge)

    @property
    def _centre(self) -> float:
        if self.has_intercept and isinstance(loss := self.loss, Squares):
            return float(loss.shares @ (loss.y - loss.offset))
        return 0.0

    @cached_property
    def _net(self) -> tuple[ElasticNet, Floats | None]:
        """Ridge on more columns than rows is ridge on their principal components.

        With it comes the matrix that leads from those components' coefficients to the columns'.
        """
        whole, penalised = self._whole, self.penalised
        if self.alpha or penalised.sum() <= len(self.x):
            return whole, None
        root, free = np.sqrt(whole.ridge[penalised]), np.flatnonzero(~penalised)
        z = whole.x[:, penalised] / root
        values, vectors = np.linalg.eigh(z @ z.T)
        vectors = vectors[:, real := values > 1e-13 * values[-1]]
        lengths = np.sqrt(values[real])
        back = np.zeros((len(penalised), len(free) + len(lengths)))
        back[free, np.arange(len(free))] = 1
        back[penalised, len(free) :] = z.T @ (vectors / lengths) / root[:, None]
        x = np.asfortranarray(np.column_stack([whole.x[:, free], vectors * lengths]))
        ridge = np.append(np.zeros(len(free)), np.ones(len(lengths)))
        return ElasticNet(x, whole.loss, 0 * ridge, ridge), back

    def penalties(self, grid: Grid) -> Floats:
        if grid.given:
            return np.unique(np.array(grid.given, dtype=float))[::-1]
        whole, own = self._whole, self.penalised
        sizes = 1 if self.standardize else self.deviations[own]
        slopes = np.abs(whole.null.score[own]) * sizes / self._factors[own]
        top = self._unit * max(slopes.max(), 1e-12) / max(self.alpha, _LEAST_ALPHA)
        ratio = grid.least_ratio or (0.01 if self.is_wide else 1e-4)
        return np.asarray(top * ratio ** np.linspace(0, 1, grid.count))

    def path(self, grid: Grid, places: Ints | None = None, tolerance: float = ALONG_PATH) -> Path:
        """At all of the grid's penalties, or at these.

        A path that was not given ends once the fit is all but perfect, or stops improving.
        """
        net, every = self._net[0], self.penalties(grid)
        penalties = every if places is None else every[places]
        betas = [net.null.beta] if penalties[0] == every[0] and not grid.given else []
        explained = [self._explained(net.null.at.value) for _ in betas]
        try:
            for beta, loss in net.path(penalties[len(betas) :] / self._unit, tolerance):
                betas.append(beta)
                explained.append(self._explained(loss))
                if not grid.given and self._is_spent(explained):
                    break
        except NotConverged:
            if grid.given or len(betas) < SHORTEST_PATH:
                raise
        return Path(penalties[: len(betas)], self._in_units(np.array(betas)), np.array(explained))

    def _explained(self, loss: float) -> float:
        return 1 - loss / self._null_loss

    @cached_property
    def _null_loss(self) -> float:
        first = int(self.has_intercept)
        x, none = self._whole.x[:, :first], np.zeros(first)
        return ElasticNet(x, self._whole.loss, none, none).null.at.value or 1

    def _is_spent(self, explained: Sequence[float]) -> bool:
        if len(explained) < SHORTEST_PATH:
            return False
        last = explained[-1]
        if isinstance(self.loss, Partial):
            return last > 0.99 or last - explained[-SHORTEST_PATH] < 1e-3 * last
        least_gain = 1e-5 * (last if isinstance(self.loss, Squares) else 1)
        return last > 0.999 or last - explained[-2] < least_gain

    def polished(self, path: Path, place: int) -> Path:
        """With full precision at one of its penalties."""
        near = path.coefficients[place]
        if not near[self.penalised].any():
            return path
        net, back = self._net
        penalty = path.penalties[place] / self._unit
        if back is not None:
            [(beta, _)] = net.path(np.array([penalty]))
        else:
            beta = near * self.deviations
            beta[: self.has_intercept] += near @ self._standard[1] - self._centre
            beta /= self._unit
        solution, coefficients = net.polished(penalty, beta), path.coefficients.copy()
        coefficients[place], explained = (
            self._in_units(solution.beta[None])[0],
            path.explained.copy(),
        )
        explained[place] = self._explained(solution.at.value)
        return Path(path.penalties, coefficients, explained)

    def _in_units(self, betas: Floats) -> Floats:
        (_, means, scales), back = self._standard, self._net[1]
        coefficients = (betas if back is None else betas @ back.T) * (self._unit / scales)
        if self.has_intercept:
            coefficients[:, 0] += self._centre - coefficients @ means
        return coefficients
