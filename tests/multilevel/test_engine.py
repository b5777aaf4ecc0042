"""The numerics against dense algebra, differences and brute-force integration."""

import numpy as np
import pytest
from pytest import approx
from scipy import integrate, sparse, special, stats

from benchmarks.visits import visits
from radstat_server.numerics.multilevel import averages, bordered, couplings, fronts
from radstat_server.numerics.multilevel.cumulative import Cumulative
from radstat_server.numerics.multilevel.elimination import Grouping, choose_blocks
from radstat_server.numerics.multilevel.fixed import Model, fit_fixed
from radstat_server.numerics.multilevel.laplace import Laplace
from radstat_server.numerics.multilevel.latent import LATENT
from radstat_server.numerics.multilevel.likelihoods import Binomial, Gamma, Multinomial, Poisson
from radstat_server.numerics.multilevel.panels import Layout
from radstat_server.numerics.multilevel.scaled import Scaled
from radstat_server.numerics.multilevel.search import minimize
from radstat_server.numerics.multilevel.structure import Lambda, Structure

RANDOM = np.random.default_rng(5)
READER, CASE, MODALITY = np.indices((5, 12, 2)).reshape(3, -1)
N = len(READER)
ONE, X = np.ones((N, 1)), np.column_stack([2.0 * MODALITY - 1, RANDOM.normal(size=N)])
WEIGHTS = RANDOM.uniform(1, 2, N)
GRADE = np.digitize(RANDOM.normal(size=12)[CASE] + RANDOM.logistic(size=N), [-1, 0, 1.5])
CROSSED = [
    Grouping(READER, 5, np.column_stack([ONE, X[:, 1]])),
    Grouping(CASE, 12, ONE),
    Grouping(2 * CASE + MODALITY, 24, ONE),
]
LIKELIHOODS = {
    **{
        f"binomial {k}": Binomial((GRADE > 1) * WEIGHTS, WEIGHTS, f, 0)
        for k, f in LATENT.items()
        if k in ("logit", "probit", "cloglog")
    },
    **{
        f"cumulative {k}": Cumulative(GRADE, WEIGHTS, f, np.column_stack([ONE, MODALITY]))
        for k, f in LATENT.items()
    },
    "scaled": Scaled(
        Cumulative(GRADE, WEIGHTS, LATENT["logit"], ONE, np.vander([0.0, 1, 2], 2)), X / 2
    ),
    "gamma": Gamma(np.exp(X[:, 1] / 3 + GRADE / 4), WEIGHTS),
    "poisson": Poisson(GRADE.astype(float), WEIGHTS),
    "multinomial": Multinomial(GRADE, 4, WEIGHTS),
}


def settled(laplace, phi):
    laplace(phi)
    return laplace(phi)


@np.errstate(invalid="ignore")  # As in a worker: H can be indefinite on the way to a mode.
@pytest.mark.parametrize(
    ("name", "nodes"), [(name, k) for name in LIKELIHOODS for k in (1, 5)][:-1]
)
def test_the_gradient_is_that_of_the_objective(name, nodes):
    model = Model(LIKELIHOODS[name], X[:, 1:], np.zeros(N))
    structure = Structure(
        CROSSED if nodes == 1 else [Grouping(CASE, 12, X[:, 1:])], model.likelihood.m
    )
    theta = 0.6 * structure.identity() + 0.1 * np.sin(np.arange(structure.n_theta))
    phi = np.concatenate([fit_fixed(model).phi, theta])
    laplace = Laplace(model, structure, nodes)
    gradient = settled(laplace, phi)[1]
    steps = 1e-5 * np.eye(len(phi))
    differences = [(laplace(phi + h)[0] - laplace(phi - h)[0]) / 2e-5 for h in steps]
    assert gradient == approx(differences, abs=2e-6)


@pytest.mark.parametrize("dense", [True, False])
@pytest.mark.parametrize("slopes", [1, 3])
def test_the_factorization_agrees_with_dense_algebra(monkeypatch, dense, slopes):
    monkeypatch.setattr(bordered, "couples_densely", lambda *_: dense)
    monkeypatch.setattr(couplings, "_CHUNK_CELLS", 100)
    random = np.random.default_rng(slopes)
    patient, observer = random.integers(40, size=(2, 500)) // [[1], [8]]
    image = np.unique(
        3 * patient + random.integers(3, size=500) * (patient % 2), return_inverse=True
    )[1]
    z = random.normal(size=(500, 3))
    groupings = [
        Grouping(image, image.max() + 1, z[:, :slopes]),
        Grouping(observer, 5, z[:, :2]),
        Grouping(patient, 40, z[:, 2:]),
    ]
    structure = Structure(groupings)
    assert_agrees_with_dense_algebra(structure, random)


def assert_agrees_with_dense_algebra(structure, random):
    lam = Lambda(structure, random.normal(size=structure.n_theta))
    w = random.uniform(size=(structure.z.shape[0], 1))
    right = random.normal(size=(structure.size, 2))
    scaled = structure.z @ lam.times(np.eye(structure.size))
    h = np.eye(structure.size) + scaled.T @ (w * scaled)
    factor = lam.factor(structure.gram(w))
    assert factor.log_det == approx(np.linalg.slogdet(h)[1])
    assert factor.solve(right) == approx(np.linalg.solve(h, right))
    leverages = (scaled @ np.linalg.inv(h) * scaled).sum(axis=1)
    assert lam.leverages(factor.inverse_entries()).ravel() == approx(leverages)


@pytest.mark.parametrize("reach", ["clinic", "neighbourhood", "anywhere"])
@pytest.mark.parametrize("slopes", [1, 2])
def test_a_sparse_border_agrees_with_dense_algebra(monkeypatch, reach, slopes):
    monkeypatch.setattr(fronts, "_WIDEST", 16)
    monkeypatch.setattr(fronts, "_nanoseconds", lambda w, r: 30 + r**2 + w * (w + r))
    random, table = np.random.default_rng(slopes), visits(slopes, 1200, 200, reach)
    columns = [table.patient, table.doctor, *[table.treated] * (slopes - 1)]
    codes = [np.unique(column, return_inverse=True)[1] for column in columns]
    structure = Structure(
        [Grouping(c, c.max() + 1, random.normal(size=(1200, slopes))) for c in codes]
    )
    assert len(structure.pattern.coupling.layout.panels) > 10
    assert_agrees_with_dense_algebra(structure, random)


@pytest.mark.parametrize("reach", ["clinic", "neighbourhood", "anywhere"])
def test_the_quick_estimate_of_the_cells_is_below_those_stored(reach):
    table = visits(1, 40_000, 1000, reach)
    meets = sparse.csr_array((np.ones(len(table)), (table.patient, table.doctor)))
    graph = (meets.T @ meets).astype(bool).tocsr()
    least = fronts.unavoidable_cells(graph)
    assert least < Layout(fronts.find_fronts(graph)).size
    assert (least > 10_000) == (reach == "anywhere")


def test_effects_nested_in_the_cases_join_their_blocks():
    reader, case, modality = np.indices((20, 250, 2)).reshape(3, -1)
    codes = (2 * case + modality, case, 2 * reader + modality, reader)
    blocks = choose_blocks([Grouping(c, c.max() + 1, np.ones((len(c), 1))) for c in codes], 1)
    assert (blocks == bordered.BORDER).sum() == 60
    assert set(np.bincount(blocks[blocks >= 0])) == {3}


def test_quadrature_reaches_the_integral():
    model = Model(Binomial(1.0 * (GRADE > 1), np.ones(N), LATENT["logit"], 0), ONE, np.zeros(N))
    value = settled(Laplace(model, Structure([CROSSED[1]]), 40), np.array([0.3, 1.4]))[0]

    def likelihood(u, hits):
        p = special.expit(0.3 + 1.4 * u)
        return p**hits * (1 - p) ** (10 - hits) * stats.norm.pdf(u)

    each = [
        integrate.quad(likelihood, -9, 9, (k,), epsabs=0)[0] for k in np.bincount(CASE, GRADE > 1)
    ]
    assert value == approx(-np.log(each).sum(), rel=1e-9)


def test_the_search_leaves_a_saddle_at_zero():
    found = minimize(
        lambda x: (x[0] ** 4 - 2 * x[0] ** 2, 4 * x**3 - 4 * x), np.zeros(1), lambda: np.eye(1)
    )
    assert found.converged
    assert np.abs(found.point) == approx([1])
    assert found.covariance[0, 0] == approx(1 / 8, rel=1e-3)


def test_the_search_admits_that_there_is_no_minimum():
    assert not minimize(lambda x: (-x[0], -np.ones(1)), np.zeros(1), lambda: np.eye(1)).converged


@pytest.mark.parametrize("std_dev", [0.0, 0.3, 2.0, 12.0])
def test_a_probit_average_has_its_closed_form(std_dev):
    mean = np.array([-3.0, 0.4, 5.0])
    found = averages.normal_average(special.ndtr, mean, np.full(3, std_dev))
    assert found == approx(special.ndtr(mean / np.hypot(1, std_dev)), rel=1e-10)


def test_a_softmax_average_agrees_with_a_product_rule():
    eta, root = np.array([0.5, -1.0]), np.array([[1.5, 0], [1.0, 0.8]])
    nodes, weights = averages.normal_nodes(2)
    grid = np.stack(np.meshgrid(nodes, nodes), axis=-1) @ root.T
    exact = np.einsum("i,j,ijk->k", weights, weights, averages.softmax(eta + grid))
    assert averages.average_softmax(eta[None], (root @ root.T)[None])[0] == approx(exact, abs=2e-4)
