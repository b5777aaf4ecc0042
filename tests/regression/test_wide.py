"""Many columns, and many folds."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import radstat
from radstat_server.numerics import least_squares


@pytest.mark.parametrize("rows", [8, 25, 300])
def test_the_columns_kept_are_those_that_raise_the_rank(rows):
    random = np.random.default_rng(rows)
    x = random.normal(size=(rows, 20)) @ (random.random((20, 40)) < 0.08)
    y = random.normal(size=rows)
    ranks = [0] + [np.linalg.matrix_rank(x[:, : j + 1]) for j in range(40)]
    solution = least_squares.solve(x, y)
    assert solution.kept.tolist() == np.flatnonzero(np.diff(ranks)).tolist()
    assert solution.coefficients[:, 0] == approx(np.linalg.lstsq(x[:, solution.kept], y)[0])
    assert x @ solution.null_space == approx(0, abs=1e-9)


def test_an_effect_for_each_patient_leaves_the_slope_within_patients(client):
    x, y = np.random.default_rng(1).normal(size=(2, 1100, 2))
    table = {"x": x.ravel(), "y": y.ravel(), "patient": np.arange(2200) // 2}
    slope = client.lm(table, formula="y ~ x + factor(patient)").coefficients[1].estimate
    dx, dy = np.diff(x).ravel(), np.diff(y).ravel()
    assert slope == approx(dx @ dy / (dx @ dx))


def test_leaving_each_row_out_gives_the_press_residuals(client):
    x, y = np.random.default_rng(2).normal(size=(2, 1200))
    found = client.cross_validate(
        {"x": x, "y": y}, formula="y ~ x", family="gaussian", k=1200, predictions=True
    )
    q = np.linalg.qr(np.column_stack([np.ones(1200), x]))[0]
    press = (y - q @ (q.T @ y)) / (1 - (q**2).sum(axis=1))
    assert found.row_predictions == approx(y - press)


def test_a_wide_matrix_of_correlations_with_gaps(client):
    table = pd.DataFrame(np.random.default_rng(3).normal(size=(12, 2001))).add_prefix("x")
    table.iloc[0, :5] = table.iloc[1, 3:9] = np.nan
    columns = list(table.columns)
    found = client.cor_matrix(table, columns=columns[:301], use="pairwise_complete_obs")
    assert np.allclose(
        np.ravel(found.correlations.values), table.iloc[:, :301].corr().values.ravel()
    )
    with pytest.raises(radstat.LimitExceeded, match="2,000 columns"):
        client.cor_matrix(table, columns=columns)
