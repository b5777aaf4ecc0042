import datetime
import json
import time
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet
import pyreadstat
import pytest
import xlwt
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900
from pytest import approx

import radstat
from radstat import read_table
from radstat.cli import main

TIMES_RDS = Path(__file__).with_name("times.rds")  # times.R wrote it.
DAYS = ["2020-04-03", "2020-04-25", None]
SINCE_1960 = np.array([22008, 22030, np.nan])
AMBIGUOUS = "visit,y\n03/04/2020,1\n03/04/2020,2\n05/04/2020,4\n05/04/2020,6\n"


def clocks(column):
    assert column.dtype.kind == "M"
    return [None if pd.isna(x) else x.isoformat(" ").removesuffix(" 00:00:00") for x in column]


def seconds(column):
    assert column.dtype.kind == "m"
    return [None if pd.isna(x) else x.total_seconds() for x in column]


@pytest.fixture
def column(read):
    """Reads cells, and an empty one after them, as the column `x` of a text file."""

    def column(*cells, name="x", **options):
        rows = [f'"{cell}",{k}' for k, cell in enumerate([*cells, ""])]
        return read("\n".join([f"{name},y", *rows]), **options)[name]

    return column


@pytest.mark.parametrize(
    "cells",
    [
        ("2020-04-03", "2020-04-25"),
        ("2020/4/3", "2020/4/25"),
        ("20200403", "20200425"),
        ("03/04/2020", "25/04/2020"),
        ("4/3/2020", "4/25/2020"),
        ("4/3/20", "4/25/20"),
        ("3.4.2020", "25.4.2020"),
        ("03-04-2020 00:00", "25-04-2020"),
        ("03APR2020:00:00:00", "25apr2020"),
        ("3-Apr-20", "25 April 2020"),
        ("Apr 3, 2020", "April 25, 2020 12:00 AM"),
    ],
)
def test_ways_to_write_a_date(column, cells):
    assert clocks(column(*cells)) == DAYS


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["2020-04-03T14:30:00.25", "9999-12-31"], ["2020-04-03 14:30:00.250000", "9999-12-31"]),
        (["4/25/2020 2:30 PM"], ["2020-04-25 14:30:00"]),
        (["2020-04-03T14:30:00Z"], ["2020-04-03 14:30:00+00:00"]),
        (["2020-04-03 14:30 -0330"], ["2020-04-03 14:30:00-03:30"]),
        (["3-Apr-55"], ["1955-04-03"]),
        (["04/04/2020"], ["2020-04-04"]),
    ],
)
def test_times_zones_and_far_years(column, cells, expected):
    assert clocks(column(*cells)) == [*expected, None]


def test_summer_time_in_text(column):
    cells = "2024-03-01T00:00:00+01:00", "2024-04-01T00:00:00+02:00"
    assert clocks(column(*cells))[:2] == ["2024-02-29 23:00:00+00:00", "2024-03-31 22:00:00+00:00"]
    assert len(column(*cells, where="x >= 2024-03-01")) == 2


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["0:01:30", "27:46:40", "-0:00:00.5"], [90, 100_000, -0.5]),
        (["08:30", "2:15 pm", "12:10 AM"], [30_600, 51_300, 600]),
        (["1 days 01:00:00", "-1 days +23:00:00", "1 day, 0:00:01"], [90_000, -3600, 86_401]),
    ],
)
def test_durations_in_text(column, cells, expected):
    assert seconds(column(*cells)) == [*expected, None]


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("case", ["2020-01-05", "2020-1-5"]),
        ("study_id", ["03/04/2020", "10:30"]),
        ("x", ["2020-01-05", "2020-01-45", "2020-13-02"]),
        ("x", ["1001-01-02", "1002-01-02"]),
        ("x", ["1.2.10", "1.2.11"]),
        ("x", ["1:20", "1:40", "1:80"]),
        ("x", ["70:30", "50:50"]),
    ],
)
def test_what_only_looks_like_a_time_stays_text(column, name, cells):
    found = column(*cells, name=name)
    assert (list(found.dropna()), found.attrs["doubts"]) == (cells, {})


def test_declarations_overrule_dates(column):
    assert list(column("20200403", name="accession").dropna()) == [20200403]
    assert list(column("20200403", numbers="x").dropna()) == [20200403]
    assert list(column("25/04/2020", factors="x").cat.categories) == ["25/04/2020"]
    assert list(column("4/25/20", "4/3/20", order={"x": ["4/25/20", "4/3/20"]}).cat.codes[:2]) == [
        0,
        1,
    ]


def test_durations_as_a_scale_are_in_the_order_of_their_length(column):
    scale = column("100:00:00", "25:00:00", order={"x": []})
    assert list(scale.cat.categories) == ["25:00:00", "100:00:00"]


def test_an_ambiguous_date_stops_only_a_call_that_uses_it(read, client):
    table = read(AMBIGUOUS)
    message = r"'03/04/2020' \(row 2\).*`date_order` to dmy or mdy"
    with pytest.raises(radstat.InvalidArgument, match=message):
        client.lm(table, formula="y ~ visit")
    with pytest.raises(radstat.InvalidArgument, match=message):
        read(AMBIGUOUS, where="visit > 2020-04-04")
    assert client.lm(table, formula="y ~ 1").info.n == 4
    for order, days in [("dmy", 2), ("mdy", 61)]:
        fit = client.lm(read(AMBIGUOUS, date_order=order), formula="y ~ visit")
        assert fit.coefficients[1].estimate == approx(3.5 / days)


def test_an_ambiguous_date_is_still_an_id(read, client, reads):
    exams = [f"{1 + case % 12:02}/{1 + case // 12:02}/2020" for case in reads.case.astype(int)]
    table = read(reads.assign(exam=exams).to_csv())
    assert table.attrs["doubts"].keys() == {"exam"}
    p_values = [client.mrmc(table, case=name).differences[0].p_value for name in ("case", "exam")]
    assert p_values[0] == approx(p_values[1])
    assert client.lmer(table, formula="score ~ modality + (1 | exam)").info.n == len(reads)


def test_other_dates_of_the_file_show_the_order(read):
    assert clocks(read("a,b\n03/04/2020,25/04/2020").a) == ["2020-04-03"]
    assert "a" in read("a,b,c\n03/04/2020,25/04/2020,04/25/2020").attrs["doubts"]


@pytest.mark.parametrize(
    ("cells", "stray"),
    [
        (["2020-04-03", "2020-04-25"], "unknown"),
        (["2020-04-03", "2020-04-25"], "2020-02-30"),
        (["2020-04-03", "2020-04-25"], "13/04/2020"),
        (["20200403", "20200425"], "0"),
        (["25/04/2020", "26/04/2020"], "04/27/2020"),
        (["2020-04-03T10:00Z", "2020-04-25T10:00Z"], "2020-04-25T10:00"),
        (["0:01:30", "0:02:30"], "n/a"),
    ],
)
def test_a_stray_never_makes_categories_of_times(column, client, cells, stray):
    table = column(*cells, stray).to_frame().assign(y=range(4))
    with pytest.raises(radstat.InvalidArgument, match=rf"'{stray}' \(row 4\)"):
        client.lm(table, formula="y ~ x")
    assert column(*cells, stray, missing={"x": stray}).dtype.kind in "mM"
    assert column(*cells, stray, where="y < 2").dtype.kind in "mM"


@pytest.mark.parametrize(
    ("where", "kept"),
    [
        ("at <= 2024-07-01", [1, 2]),
        ("at = 2024-07-01", [1, 2]),
        ("at > 2024-07-01 09:00", [2, 3]),
        ("at < 2024-07-01T07:00Z", [1]),
        ("at not in 2024-07-01, NA", [3]),
        ("at > 30/07/2024", [3]),
        ("took >= 1:00:00", [2, 3]),
        ("took = 25:00:00", [3]),
    ],
)
def test_filter_on_times(read, where, kept):
    rows = [
        "2024-07-01T00:00+02,0:01:30",
        "2024-07-01T14:30+02,1:00:00",
        "9999-12-31T00:00+02,25:00:00",
    ]
    content = "\n".join(["k,at,took", *(f"{k},{row}" for k, row in enumerate(rows, 1)), "4,,"])
    assert list(read(content, where=where).k) == kept


@pytest.mark.parametrize("where", ["day > 5", "day = 03/04/2020", "took > 90", "took = soon"])
def test_a_filter_says_how_to_write_a_time(read, where):
    with pytest.raises(radstat.InvalidArgument, match="with a time like"):
        read("day,took\n2020-04-03,0:01:30", where=where)


@pytest.mark.parametrize("epoch", [CALENDAR_WINDOWS_1900, CALENDAR_MAC_1904])
def test_excel(tmp_path, epoch):
    book = openpyxl.Workbook()
    book.epoch = epoch
    book.active.append(["day", "at", "took", "clock"])
    for day, days in zip(pd.to_datetime(DAYS[:2]), [0.25, 1.25], strict=True):
        book.active.append([day, day + pd.Timedelta(days=days), datetime.timedelta(days), days])
        book.active.cell(book.active.max_row, 4).number_format = "h:mm"
    book.save(tmp_path / "t.xlsx")
    table = read_table(tmp_path / "t.xlsx")
    assert clocks(table.day) == DAYS[:2]
    assert clocks(table["at"]) == ["2020-04-03 06:00:00", "2020-04-26 06:00:00"]
    assert seconds(table.took) == seconds(table.clock) == [21_600, 108_000]


def test_old_excel(tmp_path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("data")
    for place, (value, shown) in enumerate([(43924, "DD/MM/YY"), (1.25, "[h]:mm:ss")]):
        sheet.write(0, place, "ab"[place])
        sheet.write(1, place, value, xlwt.easyxf(num_format_str=shown))
    book.save(tmp_path / "t.xls")
    table = read_table(tmp_path / "t.xls")
    assert (clocks(table.a), seconds(table.b)) == (DAYS[:1], [108_000])


def test_open_document(tmp_path):
    def row(*cells):
        cell = '<table:table-cell office:value-type="{0}" office:{0}-value="{1}"/>'
        return f"<table:table-row>{''.join(cell.format(*c) for c in cells)}</table:table-row>"

    rows = row(("string", "day"), ("string", "took"))
    for day, took in zip(DAYS, ["PT00H01M30S", "PT25H00M00S"], strict=False):
        rows += row(("date", day), ("time", took))
    with zipfile.ZipFile(tmp_path / "t.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f'<table:table table:name="data">{rows}</table:table>')
    table = read_table(tmp_path / "t.ods")
    assert (clocks(table.day), seconds(table.took)) == (DAYS[:2], [90, 90_000])


@pytest.fixture
def displayed(tmp_path):
    """Reads numbers that were saved with a display format."""

    def displayed(kind, display, values, **options):
        path = tmp_path / f"t.{kind}"
        write = getattr(pyreadstat, f"write_{kind.replace('xpt', 'xport')}")
        table = pd.DataFrame({"x": values, "y": 1.0})
        write(table, path, variable_format={"x": display})
        return read_table(path, **options).x

    return displayed


@pytest.mark.parametrize(
    ("kind", "displays", "values"),
    [
        ("dta", "%td %tdDD/NN/CCYY %-tdMon_dd,_CCYY %dD_m_Y", SINCE_1960),
        ("dta", "%tc %tC %tcDDmonCCYY_HH:MM %tcHH:MM", SINCE_1960 * 86_400_000),
        ("sav", "DATE11 EDATE10 MOYR8 DATETIME23.2", (SINCE_1960 + 137_775) * 86_400),
        ("sas7bdat", "DATE9. DDMMYYP10. WORDDATE18. MONYY7. NLDATE20.", SINCE_1960),
        ("xpt", "DATETIME20. DTDATE9. E8601DT19. TOD8.", SINCE_1960 * 86_400),
    ],
)
def test_dates_in_any_display_format(displayed, kind, displays, values):
    for display in displays.split():
        assert clocks(displayed(kind, display, values)) == DAYS, display


@pytest.mark.parametrize(
    ("kind", "displays", "unit"),
    [
        ("sav", "TIME8 DTIME11 MTIME8", 1),
        ("sas7bdat", "TIME8. MMSS5.", 1),
        ("dta", "%tcHh:MM_am", 1000),
    ],
)
def test_durations_do_not_wrap(displayed, kind, displays, unit):
    for display in displays.split():
        found = displayed(kind, display, np.array([90.5, 100_000, -30]) * unit)
        assert seconds(found) == [90.5, 100_000, -30], display


@pytest.mark.parametrize(("display", "value"), [("%tm", 723), ("%tq", 241), ("%tw", 3133)])
def test_a_period_of_stata_is_its_first_day(displayed, display, value):
    assert clocks(displayed("dta", display, [value, np.nan])) == ["2020-04-01", None]
    assert list(displayed("dta", display, [value], numbers="x")) == [value]


def test_formats_that_are_not_times(displayed):
    for kind, display in [("dta", "%ty"), ("sav", "WKDAY3"), ("sas7bdat", "TIMEPT8.")]:
        assert list(displayed(kind, display, [2.0])) == [2]


def test_a_far_date_can_be_declared_missing(displayed):
    values = [22008, 2_936_549]
    assert clocks(displayed("dta", "%td", values)) == ["2020-04-03", "9999-12-31"]
    assert clocks(displayed("dta", "%td", values, missing="9999-12-31")) == ["2020-04-03", None]


def test_rds():
    table = read_table(TIMES_RDS)
    midnights = ["2024-01-01 00:00:00+01:00", "2024-07-01 00:00:00+02:00", None]
    assert clocks(table.zoned) == clocks(table.fields) == midnights
    assert clocks(table.far) == ["0001-01-01", "9999-12-31", None]
    for far in (table.open_end, table.far_fields):
        assert list(far.dt.strftime("%F")[:2]) == ["2024-01-01", "9999-12-31"]
    assert clocks(table.idate) == clocks(table.text) == ["2024-01-01", "2024-07-01", None]
    assert clocks(table.endless) == ["2024-01-01", None, None]
    assert "'endless' has 1 missing value in place of 'inf'" in table.attrs["notes"][0]
    assert (
        seconds(table.minutes) == seconds(table.hms) == seconds(table.period) == [90, 90_000, None]
    )
    assert seconds(table.weeks) == [604_800, -1_209_600, None]
    assert seconds(table.itime) == [90, 3600, None]
    assert len(read_table(TIMES_RDS, where="zoned >= 2024-01-01")) == 2


def test_without_a_zone_r_shows_local_time():
    expected = [time.strftime("%F %T", time.localtime(t)) for t in (1704067200, 1719792000)]
    assert list(read_table(TIMES_RDS).unzoned.dt.strftime("%F %T")[:2]) == expected


@pytest.mark.parametrize("as_spark_does", [False, True])
def test_parquet(tmp_path, as_spark_does):
    far = [datetime.datetime(9999, 12, 31), None]
    columns = {
        "day": pa.array(far).cast(pa.date32()),
        "at": pa.array(far),
        "clock": pa.array([90, None], pa.time32("s")),
        "took": pa.array([90_000, None], pa.duration("s")),
    }
    path = tmp_path / "t.parquet"
    pyarrow.parquet.write_table(
        pa.table(columns), path, use_deprecated_int96_timestamps=as_spark_does
    )
    table = read_table(path)
    assert clocks(table.day) == clocks(table["at"]) == ["9999-12-31", None]
    assert (seconds(table.clock), seconds(table.took)) == ([90, None], [90_000, None])


def test_parquet_keeps_its_zone(tmp_path):
    midnight = pd.to_datetime(["2024-07-01"]).tz_localize("Europe/Stockholm")
    pd.DataFrame({"x": midnight}).to_parquet(tmp_path / "t.parquet")
    assert clocks(read_table(tmp_path / "t.parquet").x) == ["2024-07-01 00:00:00+02:00"]


def test_a_period_of_pandas_is_its_first_day(tmp_path):
    pd.DataFrame({"x": pd.PeriodIndex(["2020-04", None], freq="M")}).to_parquet(tmp_path / "t.pq")
    assert clocks(read_table(tmp_path / "t.pq").x) == ["2020-04-01", None]


def test_minutes_and_seconds_are_not_taken_for_hours(column):
    assert (
        "'45:10' (row 3) could be hours" in column("2:30", "45:10").attrs["doubts"]["x"]["message"]
    )


def test_inspect(capsys):
    assert main(["inspect", str(TIMES_RDS), "--json"]) == 0
    found = {
        c["column"]: (c["type"], c["values"])
        for c in json.loads(capsys.readouterr().out)["columns"]
    }
    assert found["far"] == ("date", "0001-01-01 to 9999-12-31")
    assert found["zoned"] == ("date-time", "2024-01-01 to 2024-07-01 (Europe/Stockholm)")
    assert found["hms"] == ("duration", "00:01:30 to 25:00:00")


def test_the_command_line_names_its_option(tmp_path, capsys, client):
    (path := tmp_path / "t.csv").write_text(AMBIGUOUS)
    command = ["lm", str(path), "--formula", "y ~ visit", "--server", client.address]
    assert main(command) == 1
    assert "--date-order to dmy or mdy" in capsys.readouterr().err
    assert main([*command, "--date-order", "dmy"]) == 0


@pytest.mark.parametrize(
    "form", ["%Y%m%d%H%M%S", "%Y%m%d%H%M%S.%f", "%A, %B %d, %Y %H:%M:%S", "%a %d %b %Y %H:%M:%S"]
)
def test_dicoms_date_times_and_weekdays(tmp_path, form):
    scans = pd.date_range("2023-12-28 08:30:15", periods=7, freq="25h")
    table = pd.DataFrame({"scan": scans.strftime(form), "count": 20_000_000_000_000 + np.arange(7)})
    table.to_csv(path := tmp_path / "scans.csv", index=False)
    found, later = read_table(path), read_table(path, where=["scan > 20231229090000"])
    assert found.scan.tolist() == scans.tolist()
    assert found["count"].tolist() == table["count"].tolist()
    assert later.scan.tolist() == scans[1:].tolist()
