"""Rows of one patient are never counted as independent cases unless the caller says so."""

import numpy as np
import pandas as pd
import pytest

import radstat
from radstat import contract, encoding

XY = {"x": "a", "y": "b"}
COLUMNS = {"columns": ["a", "b"]}
CALLS = {
    "roc": {},
    "roc_test": {"x": "score", "y": "a"},
    "diagnostic_accuracy": {},
    "calibration": {"probability": "score"},
    "accuracy_regression": {},
    **dict.fromkeys(["cohen_kappa", "bland_altman", "mcnemar_test", "method_comparison"], XY),
    **dict.fromkeys(["fleiss_kappa", "kendall_w", "icc"], COLUMNS),
    **dict.fromkeys(["repeatability", "limits_of_agreement", "rater_agreement"], COLUMNS),
}
TWICE = [f"Smith {i // 2}" for i in range(40)]


def table(**ids):
    random = np.random.default_rng(1)
    calls = {name: random.integers(0, 2, 40) for name in ("truth", "test", "a", "b")}
    return pd.DataFrame({**calls, "score": random.random(40), **ids})


def test_every_analysis_looks_for_the_same_names():
    fields = {
        rpc.function_name: tuple(argument.options.usual_names)
        for rpc in contract.rpcs().values()
        for argument in rpc.arguments
        if argument.name == "id_columns"
    }
    assert set(fields) >= set(CALLS)
    assert len(set(fields.values())) == 1


@pytest.mark.parametrize("rpc", CALLS)
def test_a_repeated_id_needs_the_callers_word(client, rpc):
    call = getattr(client, rpc)
    with pytest.raises(radstat.InvalidArgument, match=r"'case' has 20 IDs in 40 rows.*independent"):
        call(table(case=TWICE), **CALLS[rpc])
    said, plain = (
        call(table(case=TWICE), **CALLS[rpc], independent=True),
        call(table(), **CALLS[rpc]),
    )
    assert said.to_dict() | {"info": None} == plain.to_dict() | {"info": None}


@pytest.mark.parametrize(
    "name", ["ID", "Patient ID", "patient_id", "SubjectId", "case.no", "SubjectNo", "record_id"]
)
def test_any_spelling_is_found_beside_a_column_that_does_not_repeat(client, name):
    with pytest.raises(radstat.InvalidArgument, match=f"'{name}'.*`cluster`.*Mrmc"):
        client.roc(table(patient=range(40), **{name: TWICE}))


def test_another_name_can_be_given(client):
    with pytest.raises(radstat.InvalidArgument, match="'who' has 20 IDs"):
        client.roc(table(who=TWICE), id_columns="who")


@pytest.mark.parametrize(
    ("ids", "options"),
    [
        ({"case": range(40)}, {}),
        ({"case": [0, 1] * 20}, {}),
        ({"id": ["a", "b", "c", "", " ", None, *[""] * 34]}, {}),
        ({"case": TWICE}, {"cluster": "case"}),
        ({"case": TWICE, "score": [np.nan, 1, np.nan, 2] * 10}, {}),
    ],
)
def test_what_is_no_repeat_passes(client, ids, options):
    assert client.roc(table(**ids), **options).auc.estimate > 0


def test_only_serial_numbers_leave_the_computer():
    rpc = contract.rpcs()["Roc"]
    sent = encoding.encode(rpc, {"data": table(patient=TWICE)}).request
    [ids] = [c for c in rpc.request_class.FromString(sent).data.columns if c.name == "patient"]
    assert list(ids.doubles.values) == [i // 2 + 1 for i in range(40)]
    assert b"Smith" not in sent
