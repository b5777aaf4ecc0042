"""On a long scale with many rows, the map from thresholds to rows is sparse."""

import numpy as np
import pytest

from radstat_server.models.multilevel.thresholds import Pattern
from radstat_server.numerics.multilevel import cumulative
from radstat_server.numerics.multilevel.fixed import Model
from radstat_server.numerics.multilevel.latent import LATENT
from radstat_server.numerics.multilevel.scaled import Scaled


@pytest.mark.parametrize("kind", ["flexible", "symmetric"])
@pytest.mark.parametrize("has_scale", [False, True])
def test_a_sparse_map_gives_the_likelihoods_own_derivatives(monkeypatch, kind, has_scale):
    monkeypatch.setattr(cumulative, "_FEW_CELLS", 0)
    random, n = np.random.default_rng(0), 90
    nominal = np.column_stack([np.ones(n), random.random(n)])
    pattern = Pattern.of(kind, list(map(str, range(30)))).matrix
    grades = cumulative.Cumulative(np.arange(n) % 30, np.ones(n), LATENT["logit"], nominal, pattern)
    assert not isinstance(grades.upper.map, np.ndarray)
    likelihood = Scaled(grades, random.normal(size=(n, 1))) if has_scale else grades
    model = Model(likelihood, random.normal(size=(n, 2)), np.zeros(n))
    phi = np.append(likelihood.rough_alpha(0), [0.3, -0.2])

    def slopes(of):
        steps = 1e-6 * np.eye(len(phi))
        return np.array([of(model.at(phi + h)) - of(model.at(phi - h)) for h in steps]) / 2e-6

    at = model.at(phi)
    assert model.score(at) == pytest.approx(slopes(lambda x: x.log_lik.sum()), abs=1e-5)
    assert model.information(at) == pytest.approx(-slopes(model.score), abs=1e-5)
    assert np.array(model.cross(at)) == pytest.approx(-slopes(lambda x: x.score.T), abs=1e-5)
