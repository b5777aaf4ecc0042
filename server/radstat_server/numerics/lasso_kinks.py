"""The linear lasso's path, straight from kink to kink (Osborne, Presnell and Turlach 2000).

The columns in the model, A, have scores of ±λ lassoⱼ. So their coefficients are linear in λ, and so
are the scores of the others. At a kink one of those reaches its threshold and enters, or a
coefficient reaches 0 and leaves. Either moves the fitted values along u = Az, the part of that
column which the others do not explain. Several fits go side by side, each to its own next kink.
"""

import math

import numpy as np
from numpy.typing import DTypeLike
from scipy.linalg import blas

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.elastic_net import ALONG_PATH, ROUNDING, ElasticNet
from radstat_server.numerics.losses import Squares
from radstat_server.numerics.side_by_side import Columns

_LEAST_SHARE = 1e-8  # Of a column's square that the model must leave unexplained, for it to enter.
_MOST_KINKS = 5  # For each column that fits in. Ties could make the exchanges go round for ever.


def paths(net: ElasticNet, penalties: Floats) -> tuple[Floats, Floats] | None:
    """The coefficients and the loss at each of the falling penalties.

    None if they miss a condition for a minimum, as they may where columns are nearly dependent.
    """
    x = net.columns_for(ALONG_PATH * penalties[:, -1])
    models, (count, width) = _Models(net, x), net.lasso.shape
    for free in np.flatnonzero(~net.lasso.any(axis=0)):
        models.exchange(np.full(count, free), np.full(count, -1), np.ones(count, dtype=bool))
    betas, left = np.zeros((*penalties.shape, width + 1)), penalties.copy()
    for _ in range(_MOST_KINKS * (min(x.matrix(0).shape) + 5)):
        kinks, entering, leaving = models.next_kinks()
        fits, steps = (left >= kinks[:, None] * (1 - ROUNDING)).nonzero()
        at_zero, slope = models.beta[:, fits]
        found = at_zero + left[fits, steps][:, None] * slope
        betas[fits[:, None], steps[:, None], models.columns[fits]] = found
        left[fits, steps] = -1
        if not (going := left[:, -1] >= 0).any():
            return _checked(net, x, betas[..., :-1], penalties)
        models.exchange(entering, leaving, going)
    return None


class _Models:
    """Each has its columns in slots. What is linear in λ is its value at 0, and then its slope."""

    def __init__(self, net: ElasticNet, x: Columns) -> None:
        assert isinstance(net.loss, Squares)
        (count, self._width), kind = net.lasso.shape, x.matrices.dtype
        self._x, self._lasso = x, net.lasso
        self._root_weights = np.sqrt(net.loss.shares).astype(kind)
        self._fits, slots = np.arange(count), min(x.matrix(0).shape) + 1
        # Those of the columns that may still enter.
        self._thresholds = np.where(net.units > 0, net.lasso, np.inf).astype(kind)
        self._scores = np.zeros((2, count, self._width), kind)
        self._scores[0] = x.scores(net.loss.shares * net.loss.y)
        self.columns = np.full((count, slots), self._width)  # Which stands for an empty slot.
        self.beta, self._signs = np.zeros((2, count, slots)), np.zeros((count, slots))
        self._basis = _Basis(count, slots, x.matrices.shape[2], kind)

    def next_kinks(self) -> tuple[Floats, Ints, Ints]:
        """Their penalties, the columns that would enter, and the slots that leave first, or -1."""
        at_zero, slope = self._scores
        entries = at_zero / (np.copysign(self._thresholds, at_zero) - slope)
        at_zero, slope = self.beta
        exits = np.divide(-at_zero, slope, out=0 * slope, where=at_zero * self._signs < 0)
        entering, leaving = entries.argmax(axis=1), exits.argmax(axis=1)
        entry, exit = entries[self._fits, entering], exits[self._fits, leaving]
        return np.maximum(entry, exit), entering, np.where(exit > entry, leaving, -1)

    def exchange(self, entering: Ints, leaving: Ints, going: Bools) -> None:
        fits, leaves = self._fits, going & (leaving >= 0)
        enters, slots = going & ~leaves, np.where(leaves, leaving, self.columns.argmax(axis=1))
        new = self._x.matrices[fits % len(self._x.matrices), entering] * self._root_weights
        line = self._basis.unexplained(new, slots, enters)
        u, z = line[:, : new.shape[1]], line[:, new.shape[1] :]
        squares = np.vecdot(u, u)

        # A column that the model already explains stays out, for good.
        may_enter = self._thresholds[fits, entering] < np.inf
        self._thresholds[fits[enters], entering[enters]] = np.inf
        enters &= may_enter & (squares > _LEAST_SHARE * np.vecdot(new, new))
        over_squares = enters / np.where(enters, squares, 1)

        # The move takes away a score's excess over its threshold, or else a whole coefficient.
        excess = self._scores[:, fits, entering].astype(float)
        pulls = np.copysign(self._lasso[fits, entering], excess[0])
        excess[1] -= pulls
        lengths = excess * over_squares
        np.divide(self.beta[:, fits, slots], -z[fits, slots], out=lengths, where=leaves)
        self.beta[..., : z.shape[1]] += lengths[..., None] * z
        self._scores -= lengths[..., None].astype(u.dtype) * self._x.scores(self._root_weights * u)

        for fit in leaves.nonzero()[0].tolist():
            self._release(fit, slots[fit], line[fit])
        self._basis.put(slots, line * np.sqrt(over_squares)[:, None])
        self.columns[fits, slots] = np.where(enters, entering, self._width)
        self._signs[fits, slots] = pulls * enters

    def _release(self, fit: int, slot: int, line: Floats) -> None:
        column = self.columns[fit, slot]
        self._thresholds[fit, column] = self._lasso[fit, column]
        self.beta[:, fit, slot] = 0  # As it is, but for rounding.
        self._basis.release(fit, slot, line)


class _Basis:
    """For each fit, orthonormal lines that span its columns: one for each slot that is filled.

    A line is a u and then its z, so that any sum of lines is one too.
    """

    def __init__(self, count: int, slots: int, n: int, kind: DTypeLike) -> None:
        self._lines, self._n, self._used = np.zeros((count, slots, n + slots), kind), n, 0
        self._fits, self._add_outer = np.arange(count), blas.get_blas_funcs("ger", dtype=kind)

    def unexplained(self, new: Floats, slots: Ints, is_new: Bools) -> Floats:
        """The line of a new column, by Gram and Schmidt's step; or else of the slot's own."""
        n, self._used = self._n, max(self._used, slots.max() + 1)
        lines, new = self._lines[:, : self._used, : n + self._used], new * is_new[:, None]
        line = np.vecmat(lines[self._fits, :, n + slots] - np.matvec(lines[..., :n], new), lines)
        line[:, :n] += new
        line[self._fits, n + slots] += is_new
        return np.asarray(line)

    def put(self, slots: Ints, lines: Floats) -> None:
        self._lines[self._fits, slots, : lines.shape[1]] = lines

    def release(self, fit: int, slot: int, line: Floats) -> None:
        """Householder's reflection turns the slot's line into that unexplained one, in place."""
        lines = self._lines[fit, : self._used]
        normal = lines[:, self._n + slot].copy()
        size = math.copysign(math.sqrt(normal @ normal), normal[slot])
        normal[slot] += size
        along = size * lines[slot]  # This is normal @ lines.
        along[: len(line)] += line
        self._add_outer(-1 / (size * normal[slot]), along, normal, a=lines.T, overwrite_a=True)
        lines[:, self._n + slot] = 0  # As it is in the other lines, but for rounding.


def _checked(
    net: ElasticNet, x: Columns, betas: Floats, penalties: Floats
) -> tuple[Floats, Floats] | None:
    loss = net.loss
    assert isinstance(loss, Squares)
    losses, kind = np.empty(penalties.shape), x.matrices.dtype
    for fit, whole in enumerate(betas):
        [used] = whole.any(axis=0).nonzero()
        beta, units, lasso = whole[:, used], net.units[fit], net.lasso[fit] * net.units[fit]
        sizes = np.abs(beta) / units[used]  # A tie can bring in a column that then stays at 0.
        whole[:, used] = beta = beta * (sizes > ROUNDING * sizes.max(axis=1, initial=0)[:, None])
        errors = loss.y[fit] - beta @ net.x.matrix(fit)[used]
        losses[fit] = errors**2 @ loss.shares[fit] / 2
        scaled = errors * loss.shares[fit] / penalties[fit, :, None]
        scores = scaled.astype(kind) @ x.matrix(fit).T
        excess = np.abs(scores[:, used] * units[used] - lasso[used] * np.sign(beta)) * (beta != 0)
        outside = np.abs(scores).max(axis=0) * units - lasso
        if not np.maximum(excess.max(initial=0), outside.max()) <= ALONG_PATH * net.weakest[fit]:
            return None
    return betas, losses
