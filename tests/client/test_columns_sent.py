"""The cases of columns_sent.jsonl, which the R and TypeScript clients' tests run too."""

import json
from pathlib import Path

import numpy as np
import pytest

import radstat
from radstat import contract
from radstat.encoding import encode

LINES = Path(__file__).with_name("columns_sent.jsonl").read_text("utf-8").splitlines()
CASES = {case["about"]: case for case in map(json.loads, LINES)}


def table_with(headers):
    rng = np.random.default_rng(1)
    numbers = np.arange(1, 31)
    return {x: rng.permutation(numbers % 2 if "truth" in x.lower() else numbers) for x in headers}


@pytest.mark.parametrize("about", CASES)
def test_the_columns_sent_are_those_that_the_server_needs(client, about):
    case = CASES[about]
    rpc = contract.rpcs()[case["rpc"]]
    arguments = {"data": table_with(case["headers"]), **case["request"]}
    data = rpc.request_class.FromString(encode(rpc, arguments).request).data
    assert [column.name for column in data.columns] == case["sent"]
    assert data.unsent == [header for header in case["headers"] if header not in case["sent"]]
    if "refused" in case:
        with pytest.raises(radstat.InvalidArgument, match=case["refused"]):
            client.call(rpc.name, arguments, None)
    else:
        assert client.call(rpc.name, arguments, None).info.n == 30


def test_a_result_has_the_calls_spelling_and_so_has_its_r_code(client):
    exact = table_with(["y", "age"])
    data = {"Y": exact["y"], "Age ": exact["age"]}
    fit = client.lm(data, formula="y ~ .", reduced="~ . - age", newdata={"AGE": [50]})
    expected = client.lm(exact, formula="y ~ .", reduced="~ . - age", newdata={"age": [50]})
    assert (fit.coefficients, fit.predictions) == (expected.coefficients, expected.predictions)
    assert fit.info.r_call.splitlines() == [
        'names(data)[names(data) == "Age "] <- "age"',
        'names(data)[names(data) == "Y"] <- "y"',
        'names(newdata)[names(newdata) == "AGE"] <- "age"',
        *expected.info.r_call.splitlines(),
    ]
