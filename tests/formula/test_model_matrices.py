"""Design matrices against those that model_matrices.R recorded."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from radstat import contract
from radstat.encoding import encode
from radstat_server.answer.notes import Notes
from radstat_server.data.formula import model_frame, parse_formula
from radstat_server.service.tables import decode_table

HERE = Path(__file__).parent
CASES = [json.loads(line) for line in (HERE / "model_matrices.jsonl").read_text().splitlines()]


def table(name):
    frame = pd.read_csv(HERE / name)
    frame["stage"] = pd.Categorical(frame.stage, ["low", "mid", "high", "top", "end"], ordered=True)
    frame["arm"] = pd.Categorical(frame.arm, ["unused", "old", "new"])
    rpc = contract.rpcs()["Lm"]
    request = encode(rpc, {"data": frame, "formula": "y ~ ."}).request
    return decode_table(rpc.request_class.FromString(request).data, "data")


DATA, NEWDATA = table("data.csv"), table("newdata.csv")


def assert_sums(matrix, expected):
    rows = np.arange(1, len(matrix) + 1)
    matrix = np.where(np.isnan(matrix).any(axis=1, keepdims=True), 0, matrix)
    error = np.array([np.cos(rows), np.sqrt(rows)]) @ matrix - np.reshape(expected, (2, -1))
    assert np.all(np.abs(error) <= 1e-9 * np.abs(matrix).sum(axis=0) + 1e-12)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["formula"])
def test_the_design_is_rs(case):
    with np.errstate(all="ignore"):
        formula = parse_formula(case["formula"], DATA, allow={"offset"})
        frame = model_frame(formula, DATA, Notes(as_r=False).drop_incomplete)
        design = frame.design()
        assert design.names == case["names"]
        assert (len(frame), list(design.assign)) == (case["n"], case["assign"])
        assert_sums(design.matrix, case["sums"])
        if "new_sums" in case:
            assert_sums(frame.at(NEWDATA).design().matrix, case["new_sums"])
