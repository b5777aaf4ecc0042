"""The elastic net along falling penalties, each from the start that the last three foretell.

So good a start mostly leaves one of Newton's steps to take.
"""

from collections.abc import Callable

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.elastic_net import ALONG_PATH, ROUNDING, ElasticNet, Solution, Start

_LEAST_RATIO = 0.75  # Of one penalty to the one before; a longer stride is taken in parts.
_MOST_PARTS, _ON_THE_WAY = 100, 0.1  # And the tolerance of those.
_NEARLY = 0.999  # A column that is foretold to come this near to its threshold takes part.


def paths(
    net: ElasticNet, null: Solution, penalties: Floats, has_ended: Callable[[Floats], Bools]
) -> tuple[Floats, Floats]:
    """The coefficients and the loss at each of the falling penalties.

    `has_ended` takes the losses so far. After a path's end, or a failure, they are NaN.
    """
    betas = np.zeros((*penalties.shape, net.lasso.shape[1]))
    losses = np.full(penalties.shape, np.nan)
    empty_from = np.where(net.lasso.any(axis=1), null.penalty * (1 - ROUNDING), np.inf)
    fits, known = np.arange(len(betas)), [null] * 3
    for step, penalty in enumerate(penalties.T):
        known = _down_to(np.minimum(penalty, empty_from)[fits], net, known)
        betas[fits, step], losses[fits, step] = known[-1].beta, known[-1].loss
        if (empty := penalty >= empty_from).any():
            betas[empty, step], losses[empty, step] = null.beta[empty], null.loss[empty]
        going = ~(has_ended(losses[:, : step + 1])[fits] | np.isnan(known[-1].loss))
        if not going.any():
            break
        if not going.all():
            kept = np.flatnonzero(going)
            net, fits, known = net.of(kept), fits[kept], [each.of(kept) for each in known]
    return betas, losses


def _down_to(penalty: Floats, net: ElasticNet, known: list[Solution]) -> list[Solution]:
    """The last three solutions, once that penalty is reached."""

    def with_next(penalty: Floats, tolerance: float) -> list[Solution]:
        return [*known[1:], net.minimum(_foretold(net, penalty, tolerance, *known), tolerance)]

    for _ in range(_MOST_PARTS):
        on_the_way = np.maximum(penalty, known[-1].penalty * _LEAST_RATIO)
        # After a failure, every later part would fail as slowly.
        if (on_the_way == penalty).all() or np.isnan(known[-1].loss).any():
            break
        known = with_next(on_the_way, _ON_THE_WAY)
    return with_next(penalty, ALONG_PATH)


def _foretold(net: ElasticNet, penalty: Floats, tolerance: float, *known: Solution) -> Start:
    """The scores go straight on. So do the coefficients, but that they bend as they last did."""
    _, before, last = known
    stride = last.penalty - before.penalty
    ahead = np.divide(penalty - last.penalty, stride, out=0 * stride, where=stride < 0)
    ahead = np.minimum(ahead, 2)  # In strides.
    score = last.score + (last.score - before.score) * ahead[:, None].astype(last.score.dtype)
    # A column that passes its threshold by well under the tolerance need not take part.
    entries = net.taking_part(last.beta, score, penalty * (_NEARLY + tolerance / 2))

    earliest, earlier, latest = (entries.of(each.beta) for each in known)
    change, ahead = latest - earlier, ahead[entries.fits]
    had_no_kink = entries.sums((earliest == 0) != (latest == 0)) == 0
    bend = had_no_kink[entries.fits] * (change - ahead * (earlier - earliest))
    beta = latest + ahead * change + bend
    beta *= beta * latest > 0  # No sign changes.
    return Start(penalty, entries, beta, entries.of(score))
