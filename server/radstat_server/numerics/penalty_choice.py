"""The cross-validated deviance along a path of penalties, by cv.glmnet's conventions."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.losses import Logistic, Loss, Partial
from radstat_server.numerics.penalty_path import SHORTEST_PATH, Grid, Path, Penalised

_SURE = special.logit(1 - 1e-5)  # No held-out prediction counts as surer than this.
_LONG_PATH, _STRIDE = 80, 5
_SKETCH_TOLERANCE = 0.1  # One step meets it, and errs less than interpolation does.
_KEPT_CELLS = 5 * 10**6  # Of all folds' rows: so many stay scaled from the sketch to the fit.
# What a sketch may be off by: this share of the deviance, or of its standard error if that is more.
_OF_DEVIANCE, _OF_ERROR = 0.01, 0.4
_ROUNDING = 1e-11  # Of the deviance. Equal fits need not get the same last digits from a product.


@dataclass(frozen=True)
class Curve:
    """The held-out deviance for a unit of weight, at each of a path's penalties."""

    deviance: Floats
    std_error: Floats
    is_sketched: Bools

    @property
    def best(self) -> int:
        """The largest of the penalties that tie, as all do once every fold's path has ended."""
        least = self.deviance.min()
        return int((self.deviance <= least + _ROUNDING * abs(least)).argmax())

    @property
    def within_one_error(self) -> int:
        """The largest such penalty."""
        return int((self.deviance <= (self.deviance + self.std_error)[self.best]).argmax())


def cross_validate(model: Penalised, grid: Grid, penalties: Floats, folds: Ints) -> Curve:
    """Each fold has its own scaling and, unless it is given, its own grid.

    With more features than rows, most of the work would go into penalties that overfit. So the
    curve is first sketched, and then found properly only where the choice can fall.
    """

    def training(fold: int) -> Penalised:
        return model.on_rows(np.flatnonzero(folds != fold))

    if not model.is_wide or len(penalties) < _LONG_PATH or grid.given:
        return _curve(model, folds, training, penalties, lambda own: own.path(grid))
    is_small = model.x.size * (folds.max() + 1) <= _KEPT_CELLS
    curve_at = partial(_curve, model, folds, cache(training) if is_small else training)
    places = np.union1d(np.arange(0, grid.count, _STRIDE), [grid.count - 1])
    curve = curve_at(penalties, lambda own: own.path(grid, places, _SKETCH_TOLERANCE))
    curve.is_sketched[:] = True
    near = _where_the_choice_can_fall(curve, 1)
    while True:
        close = curve_at(penalties[near], partial(_closely, grid, penalties[near]))
        curve.deviance[near], curve.std_error[near] = close.deviance, close.std_error
        curve.is_sketched[near] = False
        if not curve.is_sketched[_where_the_choice_can_fall(curve, 0)].any():
            return curve
        near = _where_the_choice_can_fall(curve, 3)


def _where_the_choice_can_fall(curve: Curve, doubt: float) -> slice:
    """By either rule, with a neighbour on each side. `doubt` multiplies a sketch's usual error."""
    least, error = curve.deviance[curve.best], curve.std_error[curve.best]
    least += doubt * max(_OF_DEVIANCE * abs(least), _OF_ERROR * error)
    first = np.flatnonzero(curve.deviance <= least + error)[0]
    return slice(max(first - 1, 0), np.flatnonzero(curve.deviance <= least)[-1] + 2)


def _closely(grid: Grid, penalties: Floats, training: Penalised) -> Path:
    """The part of its own grid that spans these penalties."""
    start, stop = np.searchsorted(-training.penalties(grid), -penalties[[0, -1]])
    places = np.arange(min(stop + 1, grid.count))
    part = training.path(grid, places[max(start - 1, 0) :])
    # No path ends sooner than this, so such a part may run past the end of the whole path.
    return part if len(part.penalties) > SHORTEST_PATH else training.path(grid, places)


def _curve(
    model: Penalised,
    folds: Ints,
    without: Callable[[int], Penalised],
    penalties: Floats,
    fit: Callable[[Penalised], Path],
) -> Curve:
    weights, count = model.loss.weights, int(folds.max()) + 1
    losses = np.empty((len(folds), len(penalties)))
    for fold in range(count):
        held = folds == fold
        training = without(fold)
        path = fit(training)
        used = np.flatnonzero(path.coefficients.any(axis=0))
        betas = path.interpolation(penalties) @ path.coefficients[:, used]
        losses[held] = _held_out(model.loss, training.loss, held, betas, model.x.T[used])
    if len(folds) >= 3 * count or isinstance(model.loss, Partial):
        members = (folds == np.arange(count)[:, None]) * weights
        weights = members.sum(axis=1)
        losses = members @ losses / weights[:, None]
    mean = np.average(losses, axis=0, weights=weights)
    spread = np.average((losses - mean) ** 2, axis=0, weights=weights)
    mean[np.isnan(mean)] = np.inf  # A held-out risk has overflowed.
    return Curve(mean, np.sqrt(spread / (len(losses) - 1)), np.zeros(len(mean), dtype=bool))


def _held_out(loss: Loss, training: Loss, held: Bools, betas: Floats, x: Floats) -> Floats:
    """Each held-out row's deviance at each line of `betas`. x has a line for each coefficient."""
    if isinstance(loss, Partial):
        # A fold's own risk sets are too small, so it is judged by what it adds to the others'
        # (Verweij and van Houwelingen 1993). Its rows share that equally.
        assert isinstance(training, Partial)
        whole, rest = loss.weights.sum(), training.weights.sum()
        added = whole * loss.values(betas @ x) - rest * training.values(betas @ x[:, ~held])
        return np.asarray(2 * added[None] / (whole - rest))
    y, eta = loss.y[held, None], (betas @ x[:, held] + loss.offset[held]).T
    if isinstance(loss, Logistic):
        eta = eta.clip(-_SURE, _SURE)
        return np.asarray(2 * (np.logaddexp(0, eta) - y * eta))
    return np.asarray((y - eta) ** 2)
