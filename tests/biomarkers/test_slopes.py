"""Slopes that were selected are those that listing every pair gives."""

import numpy as np
import pytest

from radstat_server.numerics.biomarkers.pair_slopes import PairSlopes, discordant_with_each


def points(n, digits):
    random = np.random.default_rng(n)
    return np.round(random.normal(50, 15, n) + random.normal(0, 2, (2, n)), digits)


@pytest.mark.parametrize("digits", [9, 1, 0, -1])
@pytest.mark.parametrize("n", [3, 17, 900])
def test_ranks_and_counts(n, digits):
    x, y = points(n, digits)
    dx, dy = np.subtract.outer(x, x), np.subtract.outer(y, y)
    listed = np.sort(dy[dx > 0] / dx[dx > 0])
    slopes = PairSlopes(x, y)
    assert (slopes.count, slopes.vertical) == (len(listed), ((dx == 0) & (dy > 0)).sum())
    ranks = np.linspace(0, len(listed) - 1, 9).astype(int)
    assert [slopes.at(rank) for rank in ranks] == pytest.approx(listed[ranks], rel=1e-9)
    assert slopes.below_and_at(-1) == ((listed < -1).sum(), (listed == -1).sum())
    assert (discordant_with_each(x, y) == (dx * dy < 0).sum(axis=1)).all()


def test_points_on_a_line_have_one_slope():
    x = np.round(np.random.default_rng(1).uniform(1000, 1100, 3000), 1)
    slopes = PairSlopes(x, 0.3 * x + 0.7)
    assert slopes.at(slopes.count // 2) == pytest.approx(0.3, rel=1e-9)
