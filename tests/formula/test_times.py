"""Dates and durations in formulas and analyses. R's side is in the R client's test-times.R."""

import re

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import radstat
from radstat import contract
from radstat.v1.dataset_pb2 import TIME_UNIT_HOURS, TIME_UNIT_MINUTES, Column

ZONE = "Europe/Stockholm"  # Its clocks went forward on 29 March 2020.
ENTRY = pd.Series(pd.to_datetime(["2020-03-26", "2020-04-05", "2020-05-15", "2020-07-01"]))
FOLLOWED = pd.Series(pd.to_timedelta([100, 200, 300, 10], "D"))
TABLE = pd.DataFrame(
    {
        "y": [1.0, 3, 2, 7],
        "died": [1, 1, 1, 0],
        "entry": ENTRY,
        "last": ENTRY + FOLLOWED,
        "death": (ENTRY + FOLLOWED / 2).where([True, False, True, False]),
        "followed": FOLLOWED,
        "scan": ENTRY + pd.to_timedelta([6, 12, 30, 0], "h"),
        "local": ENTRY.dt.tz_localize(ZONE),
        "later": (ENTRY + FOLLOWED).dt.tz_localize(ZONE),
        "reading": pd.to_timedelta([90, 3600, 90000, 100000], "s"),
        "text": ["2020-01-01", "unknown", "2020-01-02", "2020-01-03"],
    }
)


def values(client, expression):
    """Of a variable, row by row."""
    rows = TABLE.assign(row=list("abcd"))
    fit = client.lm(pd.concat([rows, rows]), formula=f"I({expression}) ~ 0 + row")
    return [row.estimate for row in fit.coefficients]


def units(result):
    return {use.term: use.unit for use in result.info.time_units}


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("last - entry", [100, 200, 300, 10]),
        ("as.numeric(last - entry) / 10", [10, 20, 30, 1]),
        ("(last - entry) %/% 7", [14, 28, 42, 1]),
        ("log10(last - entry)", np.log10([100, 200, 300, 10])),
        ("abs(entry - last) + -followed", [0, 0, 0, 0]),
        ("scan - entry", [0.25, 0.5, 1.25, 0]),
        ('as.numeric(scan - entry, units = "hours")', [6, 12, 30, 0]),
        ('difftime(scan, entry, units = "h")', [6, 12, 30, 0]),
        ("difftime(scan, entry)", [0.25, 0.5, 1.25, 0]),
        ("as.Date(scan) - entry", [0, 0, 1, 0]),
        ('as.numeric(reading, units = "secs")', [90, 3600, 90000, 100000]),
        ('reading > as.difftime(24, units = "hours")', [0, 0, 1, 1]),
        ("followed / (last - entry)", [1, 1, 1, 1]),
        ("entry + followed == last", [1, 1, 1, 1]),
        ("last - 30 > entry", [1, 1, 1, 0]),
        ("entry - min(entry)", [0, 10, 50, 97]),
        ("local - max(local) > -50", [0, 0, 1, 1]),
        ('entry - as.Date("2020-03-26")', [0, 10, 50, 97]),
        ('pmin(last, "2020-10-22") - entry', [100, 200, 160, 10]),
        ("pmin(followed, 150)", [100, 150, 150, 10]),
        ("ifelse(y < 2.5, death, last) - entry", [50, 200, 150, 10]),
        ('entry >= "2020-05-15"', [0, 0, 1, 1]),
        ('"2020-04-05 12:00" <= scan', [0, 1, 1, 1]),
        ('entry %in% c("2020-04-05", "2020-07-01")', [0, 1, 0, 1]),
        ('entry %in% c(min(entry), as.Date("2020-07-01"))', [1, 0, 0, 1]),
        ("as.numeric(entry)", [18347, 18357, 18397, 18444]),
        # Between two times with a zone, what elapsed; against a date, the clock on the wall.
        ("later - local", [100 - 1 / 24, 200, 300 + 1 / 24, 10]),
        ("as.Date(later) - as.Date(local)", [100, 200, 300, 10]),
        ("later - entry", [100, 200, 300, 10]),
        ("as.Date(pmax(local, later)) == last", [1, 1, 1, 1]),
        ('local >= "2020-07-01"', [0, 0, 0, 1]),
    ],
)
def test_arithmetic(client, expression, expected):
    assert values(client, expression) == approx(expected, abs=1e-9)


@pytest.mark.parametrize(
    ("formula", "remedy"),
    [
        ("y ~ I(entry + last)", "subtract one date from another"),
        ("y ~ I(entry * 2)", "as.numeric()"),
        ("y ~ I(followed - entry)", "set against a date"),
        ("y ~ I(entry > followed)", "set against a date"),
        ("y ~ log(entry)", "last - entry"),
        ("y ~ I(-entry)", "last - entry"),
        ("y ~ offset(entry)", "last - entry"),
        ("entry ~ y", "last - entry"),
        ("y ~ I(entry > 2020)", "write one in quotes"),
        ("y ~ I(entry > 2020-04-05)", "write one in quotes"),
        ('y ~ I(entry > "03/04/2020")', "write one in quotes"),
        ('y ~ I(entry > "2020-02-30")', "write one in quotes"),
        ("y ~ I(last - text)", "'unknown'"),
        ("y ~ I(scan - local)", "give both a zone"),
        ("y ~ pmin(entry, followed)", "mixes dates with durations"),
        ('y ~ I(local + 30 > "2020-05-01")', "as.Date()"),
        ('y ~ I(followed + as.difftime(1, units = "weeks"))', "choose one unit"),
        ('y ~ as.numeric(entry, units = "weeks")', "for a duration"),
        ('y ~ as.numeric(followed, units = "years")', "365.25"),
        ("y ~ cut(entry, 2)", "compare them"),
    ],
)
def test_nonsense_is_refused_with_a_remedy(client, formula, remedy):
    with pytest.raises(radstat.InvalidArgument, match=re.escape(remedy)):
        client.lm(TABLE, formula=formula)


def test_survival_from_two_dates(client):
    result = client.survfit(TABLE, formula="Surv(last - entry, died) ~ 1")
    assert result.summary[0].median == 200
    assert units(result) == {"last - entry": "days"}
    assert "Time: last - entry in days" in str(result)
    assert "last - entry in days" in result.sentences().methods


@pytest.mark.parametrize(
    "call",
    [
        lambda client: client.survfit(TABLE, formula="Surv(last, died) ~ 1"),
        lambda client: client.survfit(TABLE, formula="Surv(last / 365.25, died) ~ 1"),
        lambda client: client.coxph(TABLE, formula="Surv(entry, last, died) ~ y"),
        lambda client: client.cuminc(TABLE, time="last", event="died"),
        lambda client: client.lm(TABLE, formula="y ~ 1", weights="last"),
        lambda client: client.t_test(TABLE, x="last", y="entry", paired=True),
        lambda client: client.roc(TABLE, truth="died", score="last"),
    ],
)
def test_a_date_is_not_an_amount(client, call):
    with pytest.raises(radstat.InvalidArgument, match="subtract the date"):
        call(client)


@pytest.mark.parametrize("style", ["%d/%m/%Y", "%m.%d.%y", "%Y-%m-%dT%H:%M"])
def test_dates_in_other_text_do_not_become_a_dummy_each(client, style):
    days = pd.date_range("2020-01-01", periods=12).strftime(style)
    table = {"y": range(24), "day": [*days, *days]}
    with pytest.raises(radstat.InvalidArgument, match="send it as dates"):
        client.lm(table, formula="y ~ day")
    assert len(client.lm(table, formula="y ~ factor(day)").coefficients) == 12


def test_equal_spans_tie_exactly(client):
    start = pd.Series(pd.date_range("2020-01-01", periods=40, freq="100003457ms"))
    span = pd.to_timedelta([1.1, 2.2] * 20, "s")
    table = {"start": start, "end": start + span, "y": range(40)}
    assert len(client.lm(table, formula="y ~ factor(end - start)").coefficients) == 2


def test_a_factor_of_dates_has_iso_levels(client):
    fit = client.lm(TABLE.iloc[[0, 0, 1, 1]].assign(y=[1, 2, 4, 6]), formula="y ~ factor(scan)")
    assert fit.coefficients[1].term == "factor(scan)2020-04-05 12:00:00"
    assert fit.info.reference == "factor(scan) = 2020-03-26 06:00:00"


def test_describe(client):
    result = client.describe(TABLE, columns=["local", "followed"])
    [row] = result.dates
    assert (row.earliest, row.median, row.latest) == ("2020-03-26", "2020-04-25", "2020-07-01")
    assert (row.q1, row.q3) == ("2020-04-02", "2020-05-26")
    assert (result.summaries[0].median, units(result)) == (150, {"followed": "days"})
    many = client.describe({"day": pd.date_range("2020-01-01", periods=2000)}, columns="day")
    assert (many.dates[0].median, many.categories) == ("2022-09-26", ())
    assert "from 2020-01-01 to 2025-06-22" in many.sentences().results


@pytest.mark.parametrize(
    ("column", "new"),
    [
        ("entry", ["2020-04-05"]),
        ("entry", np.array(["2020-04-05"], "datetime64[s]")),
        ("entry", TABLE.local[1:2]),
        ("local", TABLE.local[1:2].dt.tz_convert("UTC")),
        ("followed", np.array([4800], "timedelta64[h]")),
        ("followed", [200]),
    ],
)
def test_newdata_is_put_on_the_fitted_scale(client, column, new):
    expected = client.lm(TABLE, formula=f"y ~ {column}", newdata=TABLE[1:2]).predictions
    assert client.lm(TABLE, formula=f"y ~ {column}", newdata={column: new}).predictions == expected


@pytest.mark.parametrize(
    ("column", "new", "words"),
    [
        ("entry", [2020], "must hold dates"),
        ("followed", ENTRY, "must hold durations"),
        ("y", FOLLOWED, "must hold numbers"),
        ("local", ENTRY, "needs a time zone"),
    ],
)
def test_newdata_of_another_kind_is_refused(client, column, new, words):
    with pytest.raises(radstat.InvalidArgument, match=words):
        client.lm(TABLE, formula=f"died ~ {column}", newdata={column: new})


def paired_test(client, **second):
    rpc = contract.rpcs()["TTest"]
    first = Column(name="a", durations={"seconds": [7200, 3600, 10800], "unit": TIME_UNIT_HOURS})
    data = {"columns": [first, Column(name="b", **second)]}
    request = rpc.request_class(data=data, x="a", y="b", paired=True)
    return client.send(rpc, request.SerializeToString(), None)


def test_columns_in_different_units_are_compared_in_one(client):
    minutes = {"seconds": [3600, 1800, 5400], "unit": TIME_UNIT_MINUTES}
    result = paired_test(client, durations=minutes)
    assert result.estimate == 60
    assert units(result) == {"a": "minutes", "b": "minutes"}


@pytest.mark.parametrize(
    ("column", "field"),
    [
        ({"durations": {"seconds": [1, 2, 3], "unit": 99}}, "durations.unit"),
        ({"dates": {"seconds": [1, 2, 3], "utc_offsets": [0]}}, "dates.utc_offsets"),
        ({"dates": {"seconds": [1, 2, 3], "utc_offsets": [0, 0, np.nan]}}, "dates.utc_offsets"),
    ],
)
def test_a_faulty_column_is_refused(client, column, field):
    with pytest.raises(radstat.InvalidArgument) as refusal:
        paired_test(client, **column)
    assert refusal.value.field == f"data.columns[1].{field}"
