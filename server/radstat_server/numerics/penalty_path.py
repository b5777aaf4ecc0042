"""The penalties to try, and the coefficients at each, by glmnet's conventions.

Those are from Friedman, Hastie and Tibshirani (2010), and for Cox's model Simon et al. (2011).
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from radstat_server.numerics import foretold_path, lasso_kinks
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.elastic_net import ElasticNet, Solution
from radstat_server.numerics.losses import Loss, Partial, Squares, cross_products, semidefinite_root
from radstat_server.numerics.side_by_side import Columns

_LEAST_ALPHA = 1e-3  # Ridge never empties the model, so its path starts where this would.
_SHORTEST_PATH = 5
_LARGEST_BY_KINKS = 400  # Rows or columns. A larger model has many kinks between two penalties.
_MOST_CELLS, _MOST_ROWS = 2 * 10**7, 10**5  # Of all the fits that are made side by side.


class NotConverged(Exception):
    pass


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

    def paths(self, grid: Grid, folds: Ints | None = None) -> Iterator[Path]:
        """Of all rows, and then without each fold: with its own scaling, and its own grid."""
        n, width = self.x.shape
        folds = np.full(n, -1) if folds is None else folds
        left_out = np.append(-2, np.arange(folds.max() + 1))
        cells = width * max(n, len(grid.given) or grid.count)
        at_once = max(min(_MOST_CELLS // cells, _MOST_ROWS // n), 1)
        for start in range(0, len(left_out), at_once):
            yield from _Fits(self, folds != left_out[start : start + at_once, None]).paths(grid)

    def polished(self, path: Path, place: int) -> Path:
        """With full precision at one of the penalties of the path of all rows."""
        if not path.coefficients[place, self.penalised].any():
            return path
        coefficients, explained = path.coefficients.copy(), path.explained.copy()
        coefficients[place], explained[place] = self._whole.polished(
            path.penalties[place], coefficients[place]
        )
        return Path(path.penalties, coefficients, explained)

    @property
    def deviations(self) -> Floats:
        return np.asarray(self._whole.sizes[0] * self.standard[2])

    @cached_property
    def _whole(self) -> "_Fits":
        return _Fits(self, np.ones((1, len(self.x)), dtype=bool))

    @cached_property
    def standard(self) -> tuple[Floats, Floats, Floats]:
        """A line for each column, less its centre and over its scale; those centres and scales.

        The centre is a median, since one value can take the mean far from all rows of a fold.
        """
        z, middle = np.array(self.x.T, order="C"), len(self.x) // 2
        centres = np.partition(z, middle, axis=1)[:, middle].copy()
        z -= centres[:, None]
        scales = np.sqrt(np.einsum("ji,ji->j", z, z) / len(self.x))
        scales[scales == 0] = 1
        z *= 1 / scales[:, None]
        return z, centres, scales

    @cached_property
    def columns(self) -> tuple[Columns, Floats]:
        """As they are fitted, and what was taken from them: nothing, unless it can be absorbed."""
        z, centres, scales = self.standard
        if not (self.has_intercept or isinstance(self.loss, Partial)):
            return Columns((z + (centres / scales)[:, None])[None]), 0 * centres
        z[: self.has_intercept] = 1
        return Columns(z[None]), np.where(np.arange(len(z)) < self.has_intercept, 0, centres)


@dataclass(frozen=True)
class _Fits:
    """To the rows that each line marks. A fit's own scaling goes into its penalty."""

    model: Penalised
    rows: Bools

    @cached_property
    def _loss(self) -> Loss:
        return self.model.loss.on_rows(self.rows)

    @cached_property
    def sizes(self) -> Floats:
        """The standard deviations of the standard columns. A constant has 0, and takes no part."""
        (z, centres, scales), shares = self.model.standard, self._loss.shares
        squares = shares @ (z * z).T
        variances = squares - (shares @ z.T) ** 2
        rounding = 1e-13 * squares + (1e-13 * centres / scales) ** 2
        sizes = np.sqrt(np.where(variances > rounding, variances, 0))
        sizes[:, : self.model.has_intercept] = 1
        return np.asarray(sizes)

    @cached_property
    def _outcome(self) -> tuple[Floats, Floats]:
        """Centres and units: glmnet standardises a linear outcome, which weakens only the ridge."""
        if not isinstance(loss := self._loss, Squares):
            return np.zeros((len(self.rows), 1)), np.ones((len(self.rows), 1))
        y = loss.y - loss.offset
        centres = self.model.has_intercept * (loss.shares @ y)[:, None]
        units = np.sqrt((loss.shares * (y - centres) ** 2).sum(axis=1, keepdims=True))
        return centres, np.where(units, units, 1)

    @cached_property
    def _factors(self) -> Floats:
        """Each column's part in the penalty. They average 1."""
        own = self.model.penalised
        return np.asarray(own * (len(own) - self.model.has_intercept) / own.sum())

    @cached_property
    def _penalised_sizes(self) -> Floats:
        """What the penalty takes for each standard column's size."""
        sizes = self.sizes if self.model.standardize else 1 / self.model.standard[2]
        return np.where(self.sizes, sizes, 1)

    @cached_property
    def _net(self) -> ElasticNet:
        """In the outcome's units, as are its penalties and coefficients."""
        x, loss, alpha = self.model.columns[0], self._loss, self.model.alpha
        if isinstance(loss, Squares):
            centres, units = self._outcome
            y = (loss.y - loss.offset - centres) / units
            x, loss = _condensed(x, replace(loss, y=y, offset=0 * loss.offset))
        lasso = alpha * self._factors * self._penalised_sizes
        ridge = (1 - alpha) * self._factors * self._penalised_sizes**2
        units = np.divide(1, self.sizes, out=0 * lasso, where=self.sizes > 0)
        return ElasticNet.new(x, loss, lasso, ridge, units)

    @cached_property
    def _null(self) -> Solution:
        return _converged(self._net.unpenalised(~self.model.penalised))

    @cached_property
    def _null_loss(self) -> Floats:
        first = np.arange(len(self.model.penalised)) < self.model.has_intercept
        is_null = (first != self.model.penalised).all()
        loss = (self._null if is_null else _converged(self._net.unpenalised(first))).loss
        return np.where(loss, loss, 1)[:, None]

    def _penalties(self, grid: Grid) -> Floats:
        if grid.given:
            return np.tile(np.unique(np.array(grid.given, dtype=float))[::-1], (len(self.rows), 1))
        model, own = self.model, self.model.penalised
        slopes = np.abs(self._null.score) * (self.sizes > 0) / self._penalised_sizes
        tops = np.maximum((slopes[:, own] / self._factors[own]).max(axis=1), 1e-12)[:, None]
        is_wide = self.rows.sum(axis=1, keepdims=True) < len(own) - model.has_intercept
        ratios = grid.least_ratio or np.where(is_wide, 0.01, 1e-4)
        falling = ratios ** np.linspace(0, 1, grid.count)
        return np.asarray(self._outcome[1] * tops / max(model.alpha, _LEAST_ALPHA) * falling)

    def paths(self, grid: Grid) -> Iterator[Path]:
        """A path that was not given ends once the fit is all but perfect, or stops improving."""
        penalties, first = self._penalties(grid), int(not grid.given)
        betas, losses = self._solutions(penalties[:, first:] / self._outcome[1], bool(first))
        losses = np.column_stack([self._null.loss[:, None][:, :first], losses])
        ends = self._is_spent(losses) & (not grid.given)
        for fit, explained in enumerate(1 - losses / self._null_loss):
            count = np.append(ends[fit], True).argmax() + 1
            count = np.isfinite(explained[:count]).sum()
            if count < min(np.inf if grid.given else _SHORTEST_PATH, len(explained)):
                raise NotConverged
            own = np.concatenate([self._null.beta[fit, None][:first], betas[fit, : count - first]])
            yield Path(penalties[fit, :count], self._in_units(fit, own), explained[:count])

    def _solutions(self, penalties: Floats, may_end: bool) -> tuple[Floats, Floats]:
        def has_ended(losses: Floats) -> Bools:
            latest = np.column_stack([self._null.loss, losses[:, -_SHORTEST_PATH:]])
            return np.asarray(self._is_spent(latest)[:, -1] & may_end)

        net, n = self._net, len(self.model.x)
        is_linear_lasso = isinstance(net.loss, Squares) and self.model.alpha == 1
        has_few_kinks = is_linear_lasso and min(self.model.x.shape) <= _LARGEST_BY_KINKS
        if has_few_kinks and (found := lasso_kinks.paths(net, penalties)):
            return found
        if self.model.alpha or self.model.penalised.sum() <= n:
            return foretold_path.paths(net, self._null, penalties, has_ended)
        smaller, back = _on_components(net, self.model.penalised, self.rows)
        null = smaller.unpenalised(smaller.ridge[0] == 0)
        betas, losses = foretold_path.paths(smaller, null, penalties, has_ended)
        return betas @ back, losses

    def _is_spent(self, losses: Floats) -> Bools:
        explained = 1 - losses / self._null_loss
        spent = np.zeros(explained.shape, dtype=bool)
        last = explained[:, _SHORTEST_PATH - 1 :]
        if isinstance(self._loss, Partial):
            ends = (last > 0.99) | (last - explained[:, : last.shape[1]] < 1e-3 * last)
        else:
            least_gain = 1e-5 * (last if isinstance(self._loss, Squares) else 1)
            ends = (last > 0.999) | (last - explained[:, _SHORTEST_PATH - 2 : -1] < least_gain)
        spent[:, _SHORTEST_PATH - 1 :] = ends
        return spent

    def polished(self, penalty: float, near: Floats) -> tuple[Floats, float]:
        """The coefficients and the share explained, of a single fit."""
        (centre, unit), model = self._outcome, self.model
        beta = near * model.standard[2]
        beta[: model.has_intercept] += near @ model.columns[1] - centre[0]
        found = _converged(self._net.polished(penalty / unit[0], beta / unit))
        return self._in_units(0, found.beta)[0], 1 - found.loss[0] / self._null_loss[0, 0]

    def _in_units(self, fit: int, betas: Floats) -> Floats:
        (centres, units), model = self._outcome, self.model
        coefficients = betas * (units[fit] / model.standard[2])
        if model.has_intercept:
            coefficients[:, 0] += centres[fit] - coefficients @ model.columns[1]
        return np.asarray(coefficients)


def _converged(found: Solution) -> Solution:
    if np.isnan(found.loss).any():
        raise NotConverged
    return found


def _condensed(x: Columns, loss: Squares) -> tuple[Columns, Squares]:
    """The same functions of the coefficients, from no more rows than they need."""
    width, n = x.matrix(0).shape
    if n < 1.5 * (rows := width + 1):
        return x, loss
    roots = np.empty((len(loss.y), rows, rows))
    for fit, (y, shares) in enumerate(zip(loss.y, loss.shares, strict=True)):
        both = np.vstack([x.matrix(0), y])
        both *= np.sqrt(rows * shares)
        roots[fit] = semidefinite_root(cross_products(both.T))
    y = roots[:, -1]
    return Columns(roots[:, :-1].copy()), Squares(np.ones(y.shape), np.zeros(rows), y)


def _on_components(net: ElasticNet, penalised: Bools, rows: Bools) -> tuple[ElasticNet, Floats]:
    """Ridge on more columns than rows is ridge on their principal components.

    With it come the matrices that lead from those components' coefficients to the columns'.
    """
    x, free, (fits, n) = net.x.matrix(0), np.flatnonzero(~penalised), rows.shape
    back = np.zeros((fits, len(free) + n, len(penalised)))
    back[:, np.arange(len(free)), free] = 1
    for fit, own in enumerate(rows):
        takes_part = penalised & (net.units[fit] > 0)
        root = np.sqrt(np.where(takes_part, net.ridge[fit], np.inf))
        z = x.T[own] / root
        values, vectors = np.linalg.eigh(z @ z.T)
        real = values > 1e-13 * values[-1]
        directions = (vectors[:, real] / np.sqrt(values[real])).T @ z / root
        back[fit, len(free) : len(free) + len(directions)] = directions
    ridge = np.tile(np.arange(back.shape[1]) >= len(free), (fits, 1)).astype(float)
    units = np.column_stack([net.units[:, free], 1.0 * back[:, len(free) :].any(axis=2)])
    return ElasticNet.new(Columns(back @ x), net.loss, 0 * ridge, ridge, units), back
