"""Each method's numbers on a simulated study are those of `Mrmc` on that study's table."""

import pickle

import numpy as np
import pandas as pd
import pytest

from radstat_server.analyses.simulation.trials import KEPT, LOW, P_SUPERIORITY

METHODS = ["orh", "or", "dbm", "ustat", "bootstrap", "glmm"]
DESIGNS = {
    "crossed": {"n_readers": 4, "n_diseased": 20, "n_healthy": 27},
    "split-plot": {"n_readers": 6, "n_diseased": 30, "n_healthy": 24, "n_blocks": 3},
    "uneven blocks": {"n_readers": 11, "n_diseased": 23, "n_healthy": 31, "n_blocks": 3},
    "a reader alone": {"n_readers": 3, "n_diseased": 21, "n_healthy": 20, "n_blocks": 2},
    "cases nested in reader": {"n_readers": 4, "n_diseased": 41, "n_healthy": 30, "n_blocks": 4},
    "smallest": {"n_readers": 2, "n_diseased": 2, "n_healthy": 2},
}
POPULATIONS = {
    "scores": {"auc": [0.75, 0.82]},
    "scores near perfect": {"auc": [0.99, 0.9995]},
    "calls": {"sensitivity": [0.7, 0.8], "specificity": [0.85, 0.6]},
    "calls near perfect": {"sensitivity": [0.98], "specificity": [0.995, 0.97]},
    "diseased only": {"sensitivity": [0.7, 0.8], "n_healthy": 0},
    "healthy only": {"specificity": [0.7, 0.8], "n_diseased": 0},
}
ANALYSIS = {"margin": 0.1, "conf_level": 0.9, "replicates": 100}


@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize("population", POPULATIONS)
def test_every_method_equals_mrmc(client, in_process, design, population):
    request = DESIGNS[design] | POPULATIONS[population] | ANALYSIS | {"seed": 5}
    endpoints = [name for name in ("auc", "sensitivity", "specificity") if name in request]
    methods = METHODS[:-1] if "auc" in request else METHODS
    rows = in_process(**request, methods=methods).run(range(6, 8))
    for number, row in zip((7, 8), rows, strict=True):
        study = in_process(**request, study=number)
        reads = pd.DataFrame(map(vars, study.reads))
        kept = iter(row.reshape(-1, KEPT))
        for endpoint in endpoints:
            for method in methods:
                found = client.mrmc(
                    reads,
                    endpoint=endpoint,
                    method=method,
                    reference="standard",
                    seed=study.bootstrap_seed,
                    **ANALYSIS,
                )
                terms = [*found.modalities, *found.differences]
                expected = [
                    getattr(t, x) for x in ("estimate", "conf_low", "conf_high") for t in terms
                ]
                expected += [found.differences[0].p_value, found.non_inferiority[0].p_value]
                np.testing.assert_allclose(
                    next(kept), np.array(expected, float), rtol=1e-9, atol=1e-12, err_msg=method
                )


@pytest.mark.parametrize("options", [{}, {"as_r": True}, {"as_r": True, "margin": 0.1}])
@pytest.mark.parametrize("readers", [3, 5])
def test_the_default_method_equals_mrmc_with_or_without_corrections(
    client, in_process, readers, options
):
    request = {
        "auc": [0.8, 0.9],
        "n_readers": readers,
        "n_diseased": 20,
        "n_healthy": 30,
        "seed": 1,
    }
    [row] = in_process(**request, **options).run(range(1))
    reads = pd.DataFrame(map(vars, in_process(**request, study=1).reads))
    found = client.mrmc(reads, reference="standard", **options)
    lows = [own.conf_low for own in (*found.modalities, *found.differences)]
    np.testing.assert_allclose([*row[LOW], row[P_SUPERIORITY]], [*lows, found.test.p_value])


@pytest.mark.parametrize("population", ["scores", "calls"])
def test_a_study_depends_on_the_seed_and_its_number_alone(in_process, population):
    request = DESIGNS["uneven blocks"] | POPULATIONS[population] | {"seed": 1, "margin": 0.1}
    whole = in_process(**request, studies=200).run(range(200))
    elsewhere = pickle.loads(pickle.dumps(in_process(**request, studies=5000)))
    pieces = [elsewhere.run(chunk) for chunk in (range(1), range(1, 130), range(130, 200))]
    np.testing.assert_array_equal(np.vstack(pieces), whole)

    with_others = in_process(**request, methods=["bootstrap", "orh"], replicates=100)
    by_orh = with_others.run(range(3, 5)).reshape(2, -1, 2, KEPT)[:, :, 1]
    np.testing.assert_array_equal(by_orh.reshape(2, -1), whole[3:5])
    other_seed = in_process(**request | {"seed": 2}).run(range(200))
    assert len(np.unique(np.vstack([whole, other_seed]), axis=0)) == 400
