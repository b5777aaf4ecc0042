"""Long and wide forms, and the labels of columns."""

import json

import pandas as pd
import polars as pl
import pyreadstat
import pytest

import radstat
from radstat.cli import main

pytestmark = pytest.mark.filterwarnings("ignore::radstat.FileNote")

WIDE = {
    "patient_id": [7, 3],
    "sex": ["F", "M"],
    "size_pre": [10.0, 20.0],
    "size_post": [8.0, None],
    "adc_pre": [1.0, 2.0],
    "adc_post": [1.5, 2.5],
}


def listed(frame):
    return frame.astype(object).where(frame.notna(), None).to_dict("list")


@pytest.mark.parametrize("kind", [dict, pd.DataFrame, pl.DataFrame, pl.LazyFrame])
def test_to_long_and_back(kind):
    long = radstat.to_long(kind(WIDE), "{value}_{visit}")
    assert listed(long) == {
        "patient_id": [7, 3, 7, 3],
        "sex": ["F", "M", "F", "M"],
        "visit": ["pre", "pre", "post", "post"],
        "size": [10, 20, 8, None],
        "adc": [1, 2, 1.5, 2.5],
    }
    assert long["visit"].cat.categories.tolist() == ["pre", "post"]
    wide = radstat.to_wide(long, "visit", values_in=["size", "adc"], row_id="patient_id")
    assert list(listed(wide).items()) == list(WIDE.items())


def test_rows_without_an_id_stay_paired():
    long = radstat.to_long({"pre": [1, 2], "post": [3, 4]}, ["pre", "post"])
    assert listed(long) == {
        "row": [1, 2, 1, 2],
        "name": ["pre", "pre", "post", "post"],
        "value": [1, 2, 3, 4],
    }


def test_cells_are_matched_by_id_and_not_by_position():
    long = {
        "id": ["b", "a", "a", "c", "b"],
        "dose": [100, 50, 100, 50, 50],
        "seen": [True, False, True, True, False],
        "age": [None, 40, None, 60, 50],
        "noise": [1, 2, 3, 4, 5],
    }
    with pytest.warns(radstat.FileNote, match="(?s)value for 1 cell.*Left out 'noise'"):
        wide = radstat.to_wide(long, "dose", values_in="seen", row_id="id")
    assert list(listed(wide).items()) == [
        ("id", ["b", "a", "c"]),
        ("age", [50, 40, 60]),
        ("50", [False, False, True]),
        ("100", [True, True, None]),
    ]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"id": [1, 1, 2], "scan": ["A", "A", "B"]}, "2 rows have id '?1'? and scan 'A'"),
        ({"id": [1, None, 2]}, "missing in 1 row"),
        ({"scan": ["A", "id", "A"]}, "second column 'id'"),
    ],
)
def test_what_to_wide_cannot_place_is_refused(change, message):
    long = {"id": [1, 1, 2], "scan": ["A", "B", "A"], "y": [1, 2, 3]} | change
    with pytest.raises(radstat.InvalidArgument, match=message):
        radstat.to_wide(long, "scan", values_in="y", row_id="id")


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        (["sex", "size_pre"], "differ in their type"),
        (["{value}_{visit}", "size_pre", "size_post", "adc_pre"], "'adc' has no column for 'post'"),
        ("size_{sex}", "second column 'sex'"),
        ("dose_{visit}", "does not fit"),
        (["size_pre", "adc_pre"], "are in 'mm', 'mm2/s'"),
    ],
)
def test_what_to_long_cannot_stack_is_refused(columns, message):
    table = radstat.labelled(WIDE, units={"size_pre": "mm", "adc_pre": "mm2/s"})
    with pytest.raises(radstat.InvalidArgument, match=message):
        radstat.to_long(table, columns)


def test_other_options_refer_to_the_long_form():
    text = b"id,q_a,q_b\n1,good,9\n2,poor,good\n3,poor,poor\n"
    wide = radstat.read_table(
        text,
        to_long="q_{scan}",
        values_in="quality",
        missing={"quality": 9},
        order={"quality": ["poor", "good"]},
        where="id < 3",
        to_wide="scan",
        row_id="id",
        labels={"quality": "Image quality"},
    )
    assert listed(wide) == {"id": [1, 2], "a": ["good", "poor"], "b": [None, "good"]}
    assert wide["b"].cat.ordered
    assert wide.attrs["labels"]["b"] == "Image quality, b"


def test_a_column_in_doubt_is_settled_before_it_is_reshaped():
    text = b"id\tscan\ty\n1\tA\t1,234\n1\tB\t2,345\n"
    table = radstat.read_table(text)
    with pytest.raises(radstat.InvalidArgument, match="decimal"):
        radstat.to_wide(table, "scan", values_in="y", row_id="id")
    with pytest.raises(radstat.InvalidArgument, match="decimal"):
        radstat.to_long(table, "y")


@pytest.mark.parametrize("suffix", ["sav", "dta", "xport"])
def test_variable_labels_are_read_and_may_be_overruled(tmp_path, suffix):
    path = tmp_path / f"t.{suffix.replace('xport', 'xpt')}"
    frame = pd.DataFrame({"size": [1.0, 2.0], "age": [3.0, 4.0], "n": [5.0, 6.0]})
    getattr(pyreadstat, f"write_{suffix}")(frame, path, column_labels=["Size (mm)", "Age", None])
    read = radstat.read_table(path, labels={"AGE": "Age at scan"}, units={"age": "years"})
    assert read.attrs["labels"] == {"size": "Size (mm)", "age": "Age at scan"}
    assert read.attrs["units"] == {"age": "years"}


def test_the_shell_reshapes_derives_and_picks_rows(tmp_path, capsys):
    path = tmp_path / "long.csv"
    path.write_text("id,scan,y\n1,A,1\n2,A,5\n3,A,4\n4,A,9\n4,B,0\n3,B,8\n2,B,7\n1,B,4\n")
    command = ["t-test", str(path), "--to-wide", "scan", "--values-in", "y", "--row-id", "id"]
    command += ["--derive", "gain = B - A", "--derive", "twice = 2 * gain", "--x", "twice"]
    assert main([*command, "--subset", "gain > 0", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["estimate"] == 6
    assert main([*command, "--where", "gain > 0"]) == 1
    assert "give this condition as --subset" in capsys.readouterr().err
    assert main([*command, "--units", "gian=mm"]) == 1
    assert "no column 'gian' (--units)" in capsys.readouterr().err
