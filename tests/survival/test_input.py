"""Refusals, warnings, and tables on which little can be estimated."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import radstat
from tests.answers import codes

Y = "Surv(time, died) ~ "
NEW = {"age": [60], "arm": ["A"]}


@pytest.mark.parametrize(
    ("rpc", "formula", "options", "mention"),
    [
        ("survfit", "time ~ arm", {}, "Surv"),
        ("survfit", "Surv(time, cause) ~ 1", {}, "cuminc"),
        ("survfit", "Surv(time, died + (age > 60)) ~ 1", {}, "0/1, 1/2"),
        ("survfit", "Surv(arm, died) ~ 1", {}, "must be numbers"),
        ("survdiff", 'Surv(time, died, type = "left") ~ arm', {}, "survreg"),
        ("survfit", 'Surv(time, died, type = "left") ~ 1', {"rmean": 5}, "survreg"),
        ("survfit", 'Surv(time, died, type = "other") ~ 1', {}, "Write Surv"),
        ("survfit", "Surv(time - 1e-10, time, died) ~ 1", {}, "rounding"),
        ("survfit", "Surv(time, entry, died) ~ 1", {}, "only rows"),
        ("survfit", Y + "arm * site", {}, "interactions"),
        ("survfit", Y + "1", {"weights": "arm"}, "weights"),
        ("survdiff", Y + "strata(arm)", {}, "one group"),
        ("survdiff", "Surv(entry, time, died) ~ arm", {}, "coxph"),
        ("coxph", "Surv(time, died > 1) ~ age", {}, "No row has the event"),
        ("coxph", Y + "age + tt(age)", {}, "`tt`"),
        ("coxph", Y + "age", {"tt": "log"}, "tt()"),
        ("coxph", Y + "tt(arm)", {"tt": "log"}, "condition"),
        ("coxph", Y + "arm:tt(age)", {"tt": "log"}, "of its own"),
        ("coxph", Y + "tt(age)", {"tt": "step"}, "`cut`"),
        ("coxph", Y + "tt(age)", {"tt": "log", "newdata": NEW}, "surv_spline"),
        ("coxph", "Surv(time - 1, died) ~ tt(age)", {"tt": "log"}, "above 0"),
        ("coxph", "Surv(time - 1, died) ~ age", {"transform": "log"}, "above 0"),
        ("coxph", Y + "age", {"times": [3]}, "newdata"),
        ("coxph", Y + "age + cluster(site)", {"cluster": "clinic"}, "several clusters"),
        ("coxph", Y + "age + cluster(age > 0)", {}, "one group"),
        ("coxph", Y + "age + strata(site)", {"newdata": NEW | {"site": ["south"]}}, "south"),
        ("survreg", "Surv(time - 1, died) ~ age", {}, "above 0"),
        ("survreg", "Surv(entry, time, died) ~ age", {}, "start times"),
        ("survreg", Y + "strata(arm)", {"dist": "exponential"}, "weibull"),
        ("surv_spline", Y + "age", {"knots": [12]}, "log times"),
        ("surv_spline", Y + "age", {"k": 1, "knots": [2]}, "give one"),
        ("surv_spline", Y + "age", {"anc": "~ age", "anc_df": 2}, "anc_df"),
        ("surv_spline", "Surv(1 + (time > 9), died) ~ age", {"k": 3}, "lower `k`"),
        ("cuminc", None, {"event": "cause"}, "censored"),
        ("cuminc", None, {"event": "cause", "censored": "Alive"}, "'alive'"),
        ("cuminc", None, {"event": "died", "strata": "site"}, "`by`"),
    ],
)
def test_refusals_name_the_remedy(client, cohort, rpc, formula, options, mention):
    with pytest.raises(radstat.InvalidArgument) as refusal:
        getattr(client, rpc)(cohort, **options, **({"formula": formula} if formula else {}))
    assert mention in str(refusal.value)


@pytest.mark.parametrize(
    ("rpc", "options"),
    [
        ("survfit", {"formula": "Surv(time) ~ x"}),
        ("survfit", {"formula": "Surv(time) ~ 1", "times": range(100_001)}),
        ("coxph", {"formula": "Surv(time) ~ x + tt(x)", "tt": "log", "ties": "exact"}),
        ("coxph", {"formula": "Surv(time) ~ x", "newdata": {"x": np.zeros(1000)}}),
        ("cuminc", {"event": "x"}),
    ],
)
def test_limits(client, rpc, options):
    table = {"time": np.arange(1.0, 4001), "x": np.random.default_rng(1).permutation(4000)}
    with pytest.raises(radstat.LimitExceeded, match="limit"):
        getattr(client, rpc)(table, **options)


def test_a_smooth_tt_is_limited_by_its_pairs(client):
    table = {"time": np.arange(1.0, 80_001), "x": np.random.default_rng(1).normal(size=80_000)}
    options = {"formula": "Surv(time) ~ x + tt(x)", "tt": "log"}
    with pytest.raises(radstat.LimitExceeded, match="pairs"):
        client.coxph(table, **options)
    assert client.coxph({name: own[:4000] for name, own in table.items()}, **options).info.converged


def test_the_coding_of_the_status_is_read_before_rows_are_dropped(client):
    table = {"time": [1, 2, None], "status": [1, 1, 2]}
    fit = client.survfit(table, formula="Surv(time, status) ~ 1")
    assert (fit.curves[0].events, fit.info.positive) == (0, "status = 2")
    assert set(codes(fit)) == {"missing_values", "no_events"}


def test_empty_intervals_are_dropped_and_counted(client, cohort):
    cohort.loc[:2, "entry"] = cohort.time
    fit = client.coxph(cohort, formula="Surv(entry, time, died) ~ age", residuals=True)
    assert (fit.info.n, fit.info.n_dropped, fit.residuals.row[0]) == (147, 3, 4)
    assert "empty_intervals" in codes(fit)


@pytest.mark.parametrize("rpc", ["coxph", "survreg", "surv_spline"])
def test_a_group_without_events_has_no_estimate(client, cohort, rpc):
    cohort.loc[cohort.site == "west", "died"] = 0
    fit = getattr(client, rpc)(cohort, formula=Y + "age + site")
    rest = getattr(client, rpc)(cohort[cohort.site != "west"], formula=Y + "age + site")
    found = {row.term: row for row in fit.coefficients}
    assert (found["sitewest"].estimate, found["sitewest"].p_value) == (None, None)
    assert fit.info.converged is False
    assert "separation" in codes(fit)
    for row in rest.coefficients:
        assert found[row.term].estimate == approx(row.estimate, rel=1e-5)


def test_a_predictor_that_orders_the_times_has_no_estimate(client):
    fit = client.coxph({"time": np.arange(30), "x": np.arange(30)}, formula="Surv(time) ~ x")
    assert (fit.coefficients[0].estimate, fit.info.converged) == (None, False)
    assert fit.score_test.p_value < 1e-6


def test_equal_times_give_no_scale(client):
    fit = client.survreg({"time": [5.0] * 8}, formula="Surv(time) ~ 1")
    assert (fit.scales[0].estimate, fit.info.converged) == (None, False)


def test_a_predictor_that_is_constant_within_strata_is_aliased(client, cohort):
    fit = client.coxph(cohort, formula=Y + "age + I(clinic / 7) + strata(clinic)")
    assert [row.estimate is None for row in fit.coefficients] == [False, True]
    assert (fit.wald_test.df, "aliased" in codes(fit)) == (1, True)


def test_nothing_is_claimed_beyond_the_data(client, cohort):
    cohort.loc[cohort.time.idxmax(), ["time", "died"]] = 200, 0
    curve = client.survfit(cohort, formula=Y + "1", times=[200, 201])
    assert [point.estimate is None for point in curve.at_times] == [False, True]
    assert "beyond_follow_up" in codes(curve)
    for rpc in (client.coxph, client.survreg, client.surv_spline):
        assert "extrapolation" in codes(rpc(cohort, formula=Y + "age", newdata={"age": [150]}))


def test_curves_use_the_stratum_s_own_effect(client, cohort):
    new = {"age": [55, 70], "arm": ["B", "A"]}
    joint = client.coxph(cohort, formula=Y + "age * strata(arm)", newdata=new)
    alone = client.coxph(cohort[cohort.arm == "B"], formula=Y + "age", newdata=new)
    assert joint.curves[0].group == "row 1, B"
    assert list(joint.curves[0].conf_low) == approx(list(alone.curves[0].conf_low))


def test_groups_that_never_meet_are_not_compared(client):
    table = {"time": [1, 2, 3, 4], "arm": list("AABB"), "site": [1, 1, 2, 2]}
    test = client.survdiff(table, formula="Surv(time) ~ arm + strata(site)")
    assert (test.p_value, codes(test)) == (None, ["groups_not_compared"])


def awkward_table(rng):
    n = int(rng.choice([1, 2, 3, 5, 12, 40]))
    pools = [[1], [0, 1], [1, 2, 3], [1, 2, np.nan], [-1e300, 1e-300, 1e150], rng.normal(size=50)]
    table = {name: rng.choice(pools[rng.integers(6)], n) for name in ("x", "z")}
    times = rng.choice([*pools, *[rng.exponential(size=50)] * 8][rng.integers(14)], n)
    return pd.DataFrame(table).assign(
        time=times,
        entry=times - rng.choice([0, 0.5, 1], n),
        died=rng.random(n) < rng.choice([0.2, 0.8, 1]),
        event=rng.integers(0, 3, n),
        arm=rng.choice(["A", "B", "C"], n),
        w=rng.choice([0, 0.5, 1, 1e6], n),
    )


def awkward_call(rng, table):
    def pick(*choices):
        return choices[rng.integers(len(choices))]

    def some(**options):
        return {name: value for name, value in options.items() if rng.random() < 0.35}

    rpc = pick("survfit", "survdiff", "coxph", "coxph", "survreg", "surv_spline", "cuminc")
    left = pick(*["time, died"] * 4, "entry, time, died", 'entry, time, type = "interval2"')
    right = pick("1", "x", "arm", "x + z", "x * arm", "x + strata(arm)", "x + offset(z)", "0 + x")
    new, times = table.head(2), [0.5, 2]
    options = {
        "survfit": some(weights="w", cluster="arm", stype=2, ctype=2, times=times, rmean=2),
        "survdiff": some(rho=pick(-10, 1)),
        "coxph": some(weights="w", cluster="arm", diagnostics=True, residuals=True, newdata=new),
        "survreg": some(
            weights="w", cluster="arm", newdata=new, dist=pick("gaussian", "loglogistic")
        ),
        "surv_spline": some(weights="w", k=1, anc="~ x", newdata=new, scale=pick("odds", "normal")),
        "cuminc": some(by="arm", strata="x", rho=pick(-1, 0.5), times=times),
    }[rpc]
    if rpc == "coxph" and rng.random() < 0.2:
        right += " + tt(x)"
        options |= pick({"tt": "identity"}, {"tt": "step", "cut": times})
    return rpc, options | ({} if rpc == "cuminc" else {"formula": f"Surv({left}) ~ {right}"})


def test_awkward_tables_are_answered_or_refused(client):
    rng, answered = np.random.default_rng(8), 0
    for _ in range(300):
        table = awkward_table(rng)
        rpc, options = awkward_call(rng, table)
        try:
            result = getattr(client, rpc)(table, **options)
        except radstat.InvalidArgument:
            continue
        answered += 1
        assert str(result)
        if result.info.converged is False:
            assert set(codes(result)) & {"not_converged", "separation"}
    assert answered > 90
