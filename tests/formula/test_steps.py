"""Derived columns and `subset`. derived.R records R's values."""

import json
from pathlib import Path

import numpy as np
import pytest

import radstat
from radstat import contract
from radstat.encoding import encode
from radstat_server.data.formula.steps import Steps, parse_steps
from radstat_server.data.table import Factor, Logicals, Numbers, SentTable
from radstat_server.data.times import dates_if_iso
from radstat_server.errors import Refusal

LINES = Path(__file__).with_name("derived.jsonl").read_text("utf-8").splitlines()
COLUMNS, *CASES = map(json.loads, LINES)


def column(name, values, levels, ordered, logical):
    if name in ("x", "n", "flag"):
        return (Logicals if logical else Numbers)(name, np.array(values, dtype=float))
    levels = levels or sorted(set(values) - {None})
    codes = np.array([-1 if value is None else levels.index(value) for value in values])
    if name in ("stage", "grade"):
        return Factor(name, levels, codes, ordered)
    return dates_if_iso(Factor.from_text(name, levels, codes))


def derive(*sources):
    table = SentTable({name: column(name, **parts) for name, parts in COLUMNS.items()})
    steps = Steps()
    with np.errstate(all="ignore"):
        for name, node in parse_steps(sources):
            steps.derive(name, node, table, {})
    return steps.derived[-1].column


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["expression"])
def test_a_derived_column_has_rs_values(case):
    found = derive(f"new = {case['expression']}")
    if case["levels"]:
        assert (list(found.levels), found.ordered) == (case["levels"], case["ordered"])
        assert [found.levels[x] if x >= 0 else None for x in found.codes] == case["values"]
    else:
        assert isinstance(found, Logicals) == case["logical"]
        np.testing.assert_allclose(found.values, np.array(case["values"], float), rtol=1e-15)


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("x + 1", "write name = expression"),
        ("", "write name = expression"),
        ("a = 1", "no value for each row"),
        ("a = a + 1", "no column 'a'"),
        ('a = system("ls")', "'system' is no function"),
        ("a = ns(x, 2)", "several columns"),
        ("a = Surv(x, flag)", "does not take Surv"),
        ('a = ifelse(flag, stage, "none")', "positions of the levels"),
        ('a = fct_collapse(stage, early = c("I", "ll"))', "'ll' must be one of the levels"),
        ('a = fct_collapse(stage, a = "I", b = "I")', "in two groups"),
        ('a = fct_collapse(grade, odd = c("poor", "good"))', "break the order"),
        ('a = ordered(ifelse(x > 1, "high", "low"))', "order of .* is unknown"),
        ("a = interaction(x, x, x, x, x, x)", "100,000 combinations"),
        ("a = round(entry)", "holds dates"),
        ("a = x" + " + x" * 3000, "limit is 10,000"),
    ],
    ids=lambda text: text[:40],
)
def test_a_wrong_step_is_refused_with_its_cause(step, message):
    with pytest.raises(Refusal, match=message) as refusal:
        derive(step)
    assert refusal.value.field == "derive"


@pytest.fixture
def cohort():
    rng = np.random.default_rng(5)
    age, site = rng.integers(30, 90, 60), rng.choice(["A", "B", "C"], 60)
    return {"y": age / 10 + rng.normal(size=60), "age": age, "site": site}


def test_steps_give_what_the_columns_made_by_hand_give(client, cohort):
    steps = [
        "centred = age - 60",
        "unused = absent * 2",
        'band = ifelse(centred > 0, "old", "mid")',
    ]
    found = client.lm(cohort, formula="y ~ band + site", derive=steps, subset='site != "A"')
    by_hand = cohort | {"band": np.where(cohort["age"] > 60, "old", "mid")}
    kept = cohort["site"] != "A"
    expected = client.lm({k: v[kept] for k, v in by_hand.items()}, formula="y ~ band + site")
    assert found.coefficients == expected.coefficients
    assert [(x.column, x.description) for x in found.info.derived] == [
        ("centred", "age - 60"),
        ("band", "old if centred > 0, otherwise mid"),
    ]
    assert (found.info.subset.n_excluded, found.info.n_dropped) == ((~kept).sum(), 0)
    assert found.info.r_call.startswith('data[["centred"]] <- with(data, age - 60)\n')
    assert "band was derived as old if centred > 0, otherwise mid." in found.sentences().methods
    assert "restricted to rows with site ≠ A" in found.sentences().methods


def test_a_derived_column_may_have_a_usual_name_or_replace_one(client, reads):
    worded = reads.assign(truth=np.where(reads["truth"] == 1, "cancer", "benign"))
    found = client.mrmc(worded, derive=['truth = truth == "cancer"'])
    assert found.differences == client.mrmc(reads).differences


def test_a_step_that_misspells_the_column_to_replace_is_refused(client, reads):
    with pytest.raises(radstat.InvalidArgument, match="uses 'rating', and a step"):
        client.mrmc(reads, derive=["Rating = -rating"])


def test_newdata_is_derived_with_what_the_data_taught(client, cohort):
    call = {"formula": "y ~ z", "derive": ["z = age - mean(age)"]}
    expected = client.lm(cohort, formula="y ~ age", newdata={"age": [50]}).predictions[0].estimate
    found = client.lm(cohort, **call, newdata={"age": [50]})
    given = client.lm(cohort, **call, newdata={"z": [50 - cohort["age"].mean()]})
    assert found.predictions[0].estimate == pytest.approx(expected)
    assert given.predictions[0].estimate == pytest.approx(expected)
    assert not found.info.r_call  # R would take the mean of the new rows.
    assert given.info.r_call


def test_rows_that_a_step_loses_are_counted(client, cohort):
    info = client.lm(cohort, formula="y ~ band", derive=["band = cut(age, c(40, 60, 90))"]).info
    assert info.warnings[0].code == "derived_missing"
    assert f"in {(cohort['age'] <= 40).sum()} rows" in info.warnings[0].message


def test_a_condition_that_is_missing_leaves_its_row_out(client):
    data = {"x": [1, 2, 4, 8, 9], "age": [50, 60, 70, None, 20]}
    info = client.t_test(data, x="x", subset="age > 30").info
    assert (info.n, info.subset.n_excluded, info.subset.n_unknown) == (3, 2, 1)
    for condition, message in [("age", "not true or false"), ("age > 99", "no row meets")]:
        with pytest.raises(radstat.InvalidArgument, match=message):
            client.t_test(data, x="x", subset=condition)


def test_years_are_not_called_days(client):
    data = {"entry": ["2020-01-01"] * 3, "last": ["2021-01-01", "2022-01-01", "2024-01-01"]}
    info = client.t_test(data, x="years", derive=["years = (last - entry) / 365.25"]).info
    assert [(x.term, x.unit) for x in info.time_units] == [("last - entry", "days")]


def test_only_the_labels_of_the_columns_used_are_sent(cohort):
    labels = {"Age": "Age at scan", "site": "Hospital", "z": "Decades"}
    arguments = {"data": radstat.labelled(cohort, labels), "x": "z", "derive": ["z = age / 10"]}
    rpc = contract.rpcs()["TTest"]
    data = rpc.request_class.FromString(encode(rpc, arguments).request).data
    assert [(x.name, x.label) for x in (*data.columns, *data.derived_labels)] == [
        ("age", "Age at scan"),
        ("z", "Decades"),
    ]
