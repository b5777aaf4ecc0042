"""However Python holds a column, the server gets what it means."""

import datetime as dt
from decimal import Decimal
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from pytest import approx

import radstat
from radstat import contract
from radstat.encoding import encode
from radstat.grades import grades
from radstat_server.service.tables import decode_table

DAYS = [19000, 19003, None, 19004, 19010, 19011]
Y = [1, 3, 2, 2, 6, 5]
DATES = [None if day is None else dt.date(1970, 1, 1) + dt.timedelta(day) for day in DAYS]
STAMPS = pd.Series(pd.to_datetime(DATES))
SPANS = [None if day is None else dt.timedelta(day) for day in DAYS]


def arrow(cells, kind=None):
    return pd.Series(pd.arrays.ArrowExtensionArray(pa.array(cells, kind)))


def sent(cells):
    rpc = contract.rpcs()["Describe"]
    request = encode(rpc, {"data": {"x": cells}, "columns": ["x"]}).request
    return rpc.request_class.FromString(request).data.columns[0]


HELD_DATES = {
    "list of dates": DATES,
    "list of date-times": [day and dt.datetime.combine(day, dt.time()) for day in DATES],
    "objects": STAMPS.astype(object),
    "dates among date-times": pd.Series([STAMPS[0], *DATES[1:]], dtype=object),
    "ISO text": [day and day.isoformat() for day in DATES],
    "NumPy days": np.array(DATES, dtype="datetime64[D]"),
    "NumPy objects": pd.Series(list(np.array(DATES, dtype="datetime64[D]")), dtype=object),
    **{unit: STAMPS.dt.as_unit(unit) for unit in ("s", "ms", "us", "ns")},
    "in UTC": STAMPS.dt.tz_localize("UTC"),
    "periods": STAMPS.dt.to_period("D"),
    "date32": arrow(DATES, pa.date32()),
    "date64": arrow(DATES, pa.date64()),
    "timestamp": arrow(STAMPS, pa.timestamp("ms")),
    "Arrow array": pa.array(DATES),
}
HELD_DURATIONS = {
    "list of durations": SPANS,
    "duration objects": pd.Series(SPANS, dtype=object),
    "timedelta64": pd.Series(pd.to_timedelta(SPANS)).dt.as_unit("s"),
    "NumPy durations": np.array(SPANS, dtype="timedelta64[h]"),
    "Arrow durations": arrow(SPANS, pa.duration("ms")),
}


@pytest.mark.parametrize("held", [*HELD_DATES, *HELD_DURATIONS])
def test_dates_and_durations_have_one_slope_per_day(client, held):
    fit = client.lm({"y": Y, "x": (HELD_DATES | HELD_DURATIONS)[held]}, formula="y ~ x")
    assert fit.coefficients == client.lm({"y": Y, "x": DAYS}, formula="y ~ x").coefficients
    assert [(use.term, use.unit) for use in fit.info.time_units] == [("x", "days")]


@pytest.mark.parametrize("held", [*HELD_DATES, "categories"])
def test_dates_name_groups_in_iso(client, held):
    cells = HELD_DATES.get(held, STAMPS.astype("category"))
    result = client.describe({"y": Y, "x": cells}, columns="y", by="x")
    assert [row.group for row in result.summaries] == [str(day) for day in DATES if day]


@pytest.mark.parametrize(
    "hold", [list, lambda cells: np.array(cells, "datetime64[s]"), lambda cells: arrow(cells)]
)
def test_far_dates(client, hold):
    cells = hold([dt.datetime(1, 1, 1), None, dt.datetime(9999, 12, 31, 23, 59, 59)])
    [row] = client.describe({"x": cells}, columns="x").dates
    assert (row.earliest, row.latest, row.n_missing) == ("0001-01-01", "9999-12-31 23:59:59", 1)


@pytest.mark.parametrize(
    "hold",
    [
        lambda times: times,
        lambda times: times.astype(object),
        lambda times: arrow(times),
        lambda times: [dt.datetime.fromisoformat(time.isoformat()) for time in times],
    ],
)
def test_a_zone_travels_as_each_rows_offset(hold):
    clock = pd.Series(pd.to_datetime(["2024-01-01", "2024-07-01"]))
    dates = sent(hold(clock.dt.tz_localize("Europe/Stockholm"))).dates
    assert list(dates.utc_offsets) == [3600, 7200]
    assert list(dates.seconds) == [19723 * 86400 - 3600, 19905 * 86400 - 7200]


@pytest.mark.parametrize("zone", ["Europe/Stockholm", "America/New_York"])
def test_a_far_date_with_a_zone(client, zone):
    clock = pd.Series(np.array(["2024-07-01", "NaT", "9999-12-31"], "datetime64[s]"))
    [row] = client.describe({"x": clock.dt.tz_localize(zone)}, columns="x").dates
    assert (row.earliest, row.latest) == ("2024-07-01", "9999-12-31")


@pytest.mark.parametrize("hold", [list, arrow])
def test_a_time_of_day_counts_hours(client, hold):
    result = client.describe({"x": hold([dt.time(8, 30), None, dt.time(10, 30)])}, columns="x")
    assert (result.summaries[0].mean, result.info.time_units[0].unit) == (9.5, "hours")


def test_a_month_is_its_first_day():
    months = pd.period_range("1970-01", periods=2, freq="M")
    assert list(sent(months).dates.seconds) == [0, 31 * 86400]


@pytest.mark.parametrize("other", ["unknown", 19000, dt.timedelta(1), dt.datetime.now(dt.UTC)])
def test_dates_among_other_values_are_refused(other):
    with pytest.raises(radstat.InvalidArgument, match="'x' of `data` mixes dates with"):
        sent(pd.Series([DATES[0], other], dtype=object))


def test_a_date_can_be_an_arguments_label(client):
    table = {"truth": [DATES[0], DATES[1]] * 3, "score": [1, 4, 2, 5, 3, 6]}
    for positive in (DATES[1], STAMPS[1], np.datetime64(DATES[1])):
        result = client.roc(table, truth="truth", score="score", positive=positive)
        assert result.info.positive == "2022-01-11"


def scale(ordered):
    codes = pa.array([1, 0, None, 1, 0, 0], pa.int8())
    return pa.DictionaryArray.from_arrays(codes, ["pre", "post", "late"], ordered=ordered)


@pytest.mark.parametrize("ordered", [False, True])
@pytest.mark.parametrize(
    "hold",
    [
        lambda cells: cells,
        arrow,
        lambda cells: pa.chunked_array([cells[:2], cells[2:]]),
        lambda cells: cells.to_pandas().convert_dtypes(dtype_backend="pyarrow"),
        lambda cells: pa.table({"x": cells}).to_pandas(types_mapper=pd.ArrowDtype).x,
    ],
)
def test_arrows_categories_keep_their_order(client, hold, ordered):
    cells = hold(scale(ordered))
    factor = sent(cells).factor
    assert (list(factor.levels), factor.ordered) == (["pre", "post", "late"], ordered)
    result = client.t_test({"y": Y, "x": cells}, formula="y ~ x")
    assert result.statistic > 0  # Pre, with a mean of 14/3, less post, with 3/2.
    words = grades(contract.rpcs()["Mrmc"], {"data": {"rating": cells}})
    assert words == ({"pre": 1, "post": 2, "late": 3} if ordered else {})


def test_an_arrow_array_is_matched_to_a_series_by_position(client):
    table = {"y": pd.Series(Y, index=range(6, 0, -1)), "x": pa.array(Y)}
    assert client.cor_test(table, x="x", y="y").estimate == approx(1)


@pytest.mark.parametrize(
    ("plain", "kinds"),
    [
        ([1, None, 3], ["Int8", "UInt64", "int32[pyarrow]", "Float64", "double[pyarrow]"]),
        ([0.7, None, 3], ["float32", "Float32", "float32[pyarrow]"]),
        ([True, None, False], ["boolean", "bool[pyarrow]"]),
        ([2**53, None, 2**53 + 1], ["Int64", "int64[pyarrow]"]),
        (["b", None, "a"], ["string", "string[pyarrow]", pd.ArrowDtype(pa.large_string())]),
        ([Decimal("0.7"), None], [pd.ArrowDtype(pa.decimal128(3, 1))]),
        ([None, None], ["Float64", pd.ArrowDtype(pa.null())]),
    ],
)
def test_nullable_and_arrow_types_arrive_as_plain_ones(plain, kinds):
    for kind in kinds:
        assert str(sent(pd.array(plain, dtype=kind))) == str(sent(pd.Series(plain, dtype=object)))


SCALE = ["pre", "post", "late"]
ZONED = [
    dt.datetime(2024, 1, 1, 8, tzinfo=ZoneInfo("Europe/Stockholm")),
    None,
    dt.datetime(2024, 7, 1, 8, 0, 0, 500_000, tzinfo=ZoneInfo("Europe/Stockholm")),
]
RECORDED = {
    "number": [0.1, None, float("nan")],
    "whole": [1, None, -3],
    "long": [2**60, None, 2**60 + 1],
    "flag": [True, None, False],
    "text": ["b", None, "NA"],
    "decimal": [Decimal("0.70"), None, Decimal("12.05")],
    "day": [dt.date(2024, 2, 29), None, dt.date(1900, 1, 1)],
    "stamp": [dt.datetime(2024, 2, 29, 8, 30), None, dt.datetime(1969, 1, 1, 0, 0, 0, 250_000)],
    "zoned": ZONED,
    "span": [dt.timedelta(hours=36), None, dt.timedelta(seconds=-0.5)],
    "clock": [dt.time(8, 30), None, dt.time(23, 59, 59)],
    "nothing": [None, None, None],
}
LIBRARIES = {
    "pandas": lambda table: table.to_pandas(integer_object_nulls=True),
    "pandas over Arrow": lambda table: table.to_pandas(types_mapper=pd.ArrowDtype),
    "Arrow": lambda table: table,
    "Arrow in chunks": lambda table: pa.concat_tables([table[:1], table[1:]]),
    "Arrow's batch": lambda table: table.to_batches()[0],
    "Arrow's reader": lambda table: table.to_reader(),
    "polars": pl.from_arrow,
    "lazy polars": lambda table: pl.from_arrow(table).lazy(),
    "polars' series": lambda table: pl.from_arrow(table).to_dict(),
    "polars' Arrow": lambda table: pl.from_arrow(table).to_arrow(
        compat_level=pl.CompatLevel.newest()
    ),
    "records": lambda table: table.to_pylist(),
    "records with gaps": lambda table: (
        row if place == 0 else {name: cell for name, cell in row.items() if cell is not None}
        for place, row in enumerate(table.to_pylist())
    ),
}


def dataset(table, columns):
    rpc = contract.rpcs()["Describe"]
    request = encode(rpc, {"data": table, "columns": columns}).request
    return rpc.request_class.FromString(request).data


def received(table):
    decoded = decode_table(dataset(table, list(RECORDED)), "data")
    return {name: repr(column) for name, column in decoded.items()}


@pytest.mark.parametrize("library", LIBRARIES)
def test_every_library_gives_the_server_the_same_table(library):
    with np.printoptions(precision=17):
        assert received(LIBRARIES[library](pa.table(RECORDED))) == received(RECORDED)


@pytest.mark.parametrize("library", LIBRARIES)
def test_every_library_gives_the_same_study(client, reads, library):
    result = client.mrmc(LIBRARIES[library](pa.Table.from_pandas(reads)))
    assert result.to_dict()["readers"] == client.mrmc(reads).to_dict()["readers"]


def test_an_enum_is_a_scale_and_polars_categories_are_text():
    cells = ["post", "pre", None, "post", "pre", "pre"]
    assert sent(pl.Series(cells, dtype=pl.Enum(SCALE))) == sent(scale(ordered=True))
    pl.Series(["another column's"], dtype=pl.Categorical)
    factor = sent(pl.Series(cells, dtype=pl.Categorical)).factor
    assert (sorted(factor.levels), factor.plain_text) == (["post", "pre"], True)


@pytest.mark.parametrize("kind", [pl.UInt64, pl.Int128, pl.UInt128, pl.Decimal(30, 0)])
def test_long_ids_of_polars_stay_distinct(kind):
    ids = [2**60, None, 2**60 + 1]
    assert sent(pl.Series(ids).cast(kind)) == sent(ids)


def test_chunks_may_have_dictionaries_of_their_own():
    chunks = [pa.array(cells).dictionary_encode() for cells in (["b", "a"], ["c", None, "b"])]
    column = sent(pa.chunked_array(chunks))
    assert (column.factor.levels, column.factor.codes) == (["b", "a", "c"], [0, 1, 2, 0, 0])
    assert column.missing == [3]


def test_a_lazy_frame_computes_only_the_columns_used():
    failing = pl.col("name").cast(pl.Int64).alias("never")
    lazy = pl.LazyFrame({"^x.*$": [1.0], "xx": [2.0], "name": ["Doe"]}).with_columns(failing)
    assert dataset(lazy, ["^x.*$"]).unsent == ["xx", "name", "never"]


def test_a_dict_is_taken_as_pandas_takes_it():
    table = {"x": pd.Series([1.0, 2.0]), "y": pd.Series([20.0, 10.0], index=[1, 0]), "arm": "B"}
    assert dataset(table, list(table)) == dataset(pd.DataFrame(table), list(table))
    assert str(sent(np.ma.array([1, 2], mask=[0, 1]))) == str(sent([1, None]))


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("reads.csv", "not a table"),
        ([[1, 2]], "not a table"),
        ({"x": [1, 2], "y": [1]}, "not a table"),
        ({"x": {0: 1.5}}, "not a table"),
        ({"x": np.ones((2, 2))}, "one value a row"),
        (pl.DataFrame({"x": [[1], [2]]}), "one value a row"),
        (pd.DataFrame([[1, 2]], columns=["x", "x"]), "repeats"),
        (pa.table([[1], [2]], names=["x", "x"]), "repeats"),
    ],
)
def test_what_is_no_table_is_refused(table, message):
    with pytest.raises(radstat.InvalidArgument, match=message):
        dataset(table, ["x"])
