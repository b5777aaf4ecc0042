"""What `info` says in fields, so that nobody has to read it out of a sentence."""

import numpy as np
import pandas as pd
import pytest


def dropped(result):
    assert sum(rows.n for rows in result.info.dropped) == result.info.n_dropped
    return {rows.code: rows.n for rows in result.info.dropped}


def test_dropped_rows_are_counted_and_worded_by_reason(client):
    table = {
        "y": [1, 3, 2, 5, 4, 7, None, None, 9],
        "x": [1, 2, 3, 4, 5, 6, 7, 8, 9],
        "w": [1, 1, 1, 1, 1, 1, 1, 0, 0],
    }
    fit = client.lm(table, formula="y ~ x", weights="w")
    assert dropped(fit) == {"missing_values": 2, "zero_weight": 1}
    assert "left out 3 (2 with missing values, 1 of weight zero)." in fit.sentences().methods


def test_both_endpoints_count_a_row_once_and_only_if_neither_uses_it(client, reads):
    reads = reads.astype({"reader": str, "rating": float})
    first, second, third = reads.reader.unique()[:3]
    reads = reads[(reads.reader != second) | (reads.truth == 0)].reset_index(drop=True)
    own = reads[reads.reader == first].groupby("truth").head(2)
    reads = pd.concat([reads, own.assign(case=own.case + 1000)], ignore_index=True)
    reads.loc[reads.index[reads.reader == third][:3], "rating"] = np.nan
    both = client.mrmc_binary(reads, threshold=3, standalone=first, replicates=100)
    assert dropped(both) == {"missing_values": 3, "unpaired_algorithm": 4}


@pytest.mark.parametrize("rpc", ["glm", "glmer"])
def test_a_fit_with_some_infinite_coefficients_has_not_failed(client, rpc):
    random = np.random.default_rng(1)
    table = pd.DataFrame({"arm": ["a", "b", "c"] * 40, "site": np.arange(120) // 12})
    table["y"] = np.where(table.arm == "c", 1, random.integers(0, 2, 120))
    formula = "y ~ arm + (1 | site)" if rpc == "glmer" else "y ~ arm"
    info = getattr(client, rpc)(table, formula=formula, family="binomial").info
    assert "separation" in {warning.code for warning in info.warnings}
    assert not info.failed


def test_a_mixed_model_that_needs_a_penalty_has_not_failed(client, reads):
    reads = reads.assign(rating=(reads.truth == (reads.case % 4 > 0)).astype(int))
    glmm, orh = (client.mrmc(reads, endpoint="sensitivity", method=m) for m in ("glmm", "orh"))
    assert not glmm.info.failed
    assert "penalised_fit" in [warning.code for warning in glmm.info.warnings]
    assert glmm.modalities[0].estimate == pytest.approx(orh.modalities[0].estimate)
