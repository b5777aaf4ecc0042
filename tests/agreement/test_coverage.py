"""Simulations of the intervals that no R package here gives."""

import math

import numpy as np
import pytest
from pytest import approx

RUNS = 600


def covers(row, value):
    return row.conf_low < value < row.conf_high


def test_fleiss_interval(client):
    rng, columns = np.random.default_rng(1), list("abcd")

    def study():
        # A rater sees the true category with probability 0.7, and otherwise guesses: kappa is 0.49.
        drawn = rng.choice(3, (5, 80), p=[0.5, 0.3, 0.2])
        ratings = np.where(rng.random((4, 80)) < 0.7, drawn[0], drawn[1:])
        return client.fleiss_kappa(dict(zip(columns, ratings, strict=True)), columns=columns)

    assert np.mean([covers(study(), 0.49) for _ in range(RUNS)]) == approx(0.95, abs=0.025)


@pytest.mark.parametrize("true_value", ["varies", "constant"])
def test_limits_of_repeated_measurements(client, true_value):
    rng = np.random.default_rng(2)
    upper_limit = 1 + 1.96 * math.sqrt(1 + 0.8**2 + 0.6**2)
    hits = []
    for _ in range(RUNS):
        subject = np.repeat(np.arange(15), rng.integers(1, 6, 15))
        size = rng.normal(50, 10, 15)[subject]
        if true_value == "varies":
            size += rng.normal(0, 5, len(subject))
        table = {
            "id": subject,
            "x": size + rng.normal(1, 1, 15)[subject] + rng.normal(0, 0.8, len(subject)),
            "y": size + rng.normal(0, 0.6, len(subject)),
        }
        result = client.bland_altman(table, x="x", y="y", subject="id", true_value=true_value)
        hits.append([covers(result.bias, 1), covers(result.upper_limit, upper_limit)])
    assert np.mean(hits, axis=0) == approx([0.95, 0.95], abs=0.025)
