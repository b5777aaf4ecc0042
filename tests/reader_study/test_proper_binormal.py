"""The proper binormal fit, on tables whose curve is known."""

import numpy as np
import pytest
from scipy import stats

from examples.simulate import reader_study
from radstat_server.numerics import proper_binormal


def fit(healthy, diseased):
    with np.errstate(all="ignore"):
        found = proper_binormal.fit(*(np.array(x, float)[:, None] for x in (healthy, diseased)))
        return found, found.area[0]


@pytest.mark.parametrize(("ratio", "shift"), [(4, 0.5), (2.5, 0), (0.3, 1.5)])
def test_it_recovers_a_bi_chi_squared_curve_which_is_concave(ratio, shift):
    """In Hillis's (2016) form: χ²(1, θ) among the healthy, λ χ²(1, λθ) in the diseased."""
    cuts = np.array([0, 0.1, 0.5, 1.2, 2.5, 5, np.inf])
    laws = stats.ncx2(1, shift + 1e-12), stats.ncx2(1, ratio * shift + 1e-12, scale=ratio)
    counts = [1e4 * np.diff(law.cdf(cuts))[:: 1 if ratio > 1 else -1] for law in laws]
    found, area = fit(*counts)
    wins = laws[1].sf(laws[0].ppf((np.arange(2000) + 0.5) / 2000)).mean()
    assert area == pytest.approx(max(wins, 1 - wins), abs=1e-4)
    assert found.b[0] == pytest.approx(ratio**-0.5, abs=5e-3)

    fpr, tpr = found.points()
    run, rise = np.diff(fpr), np.diff(tpr)
    assert run @ (tpr[1:] - rise / 2) == pytest.approx(area, abs=1e-4)
    assert (rise[1:] * run[:-1] <= rise[:-1] * run[1:] + 1e-8).all()  # Rates have seven decimals.


@pytest.mark.parametrize(
    ("healthy", "diseased", "area"),
    [([5, 3, 0], [0, 2, 6], 1), ([1, 3, 5], [5, 3, 1], 0.5), ([7, 2], [3, 6], np.nan)],
)
def test_limits(healthy, diseased, area):
    found, ours = fit(healthy, diseased)
    assert found.degenerate[0]
    assert ours == pytest.approx(area, nan_ok=True)


def test_the_mean_of_steep_curves_has_their_mean_area(client):
    result = client.mrmc(
        reader_study(seed=1, readers=3), endpoint="proper_binormal_auc", fixed="cases"
    )
    for curve, row in zip(result.modality_curves, result.modalities, strict=True):
        area = np.diff(curve.fpr) @ np.convolve(curve.tpr, [0.5, 0.5], "valid")
        assert area == pytest.approx(row.estimate, abs=1e-4)
