import datetime
import re
import zipfile
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pyreadstat
import pytest
import xlwt
from pytest import approx

import radstat
from radstat import read_table

WORDS = {1: "normal", 2: "benign", 3: "equivocal", 4: "suspicious", 5: "malignant"}
ROWS = [["id", "dose"], ["001", 1.5], ["1", 2]]


def p_value(client, table, **arguments):
    return client.mrmc(table, **arguments).differences[0].p_value


def test_cells_of_a_sheet(workbook):
    day = datetime.datetime(2024, 1, 2)
    rows = [
        ["A title"],
        [],
        [None, "id", "dose", "day", "ok", "ratio", "patient"],
        [None, "001", "1.5", day, True, 0.1 + 0.2, "A"],
        [None, 1, 2, day, False, "#DIV/0!"],
        [None, 2, 3, None, True, 0.3, "B"],
    ]
    table = read_table(workbook(data=rows, merged=["A1:G1", "G4:G5"]))
    assert table.to_dict("list") == {
        "id": ["001", "1", "2"],
        "dose": [1.5, 2, 3],
        "day": [day, day, pd.NaT],
        "ok": [True, False, True],
        "ratio": ["0.3", "#DIV/0!", "0.3"],
        "patient": ["A", "A", "B"],
    }
    assert "'#DIV/0!' (row 5)" in table.attrs["notes"][-1]


def test_choice_of_sheet(workbook):
    table = read_table(workbook(about=[["Read twice"], ["in May"]], data=ROWS, empty=[]))
    assert table.attrs["notes"] == ["Read sheet 'data', and not 'about', 'empty'."]
    path = workbook(first=ROWS, second=ROWS[:2])
    assert len(read_table(path, sheet="Second")) == 1
    for options in ({}, {"sheet": "third"}, {"sheet": 2}):
        with pytest.raises(radstat.InvalidArgument, match="'first', 'second'"):
            read_table(path, **options)


def test_formulas_without_results_are_not_missing_values(workbook):
    with pytest.raises(radstat.InvalidArgument, match="never calculated"):
        read_table(workbook(data=[*ROWS, ["2", "=B2*2"]]))


def test_old_excel(tmp_path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("data")
    for (row, column), value in np.ndenumerate(np.array(ROWS, dtype=object)):
        sheet.write(row, column, value)
    book.save(tmp_path / "old.XLS")
    assert read_table(tmp_path / "old.XLS").to_numpy().tolist() == ROWS[1:]


def rjafroc_sheets(reads):
    columns = ["reader", "modality", "case", "rating"]
    header = ["ReaderID", "ModalityID", "CaseID", "NL_Rating"]
    truths = reads[["case", "truth"]].drop_duplicates().to_numpy().tolist()
    return {
        "Truth": [["CaseID", "LesionID"], *truths],
        "NL": [header, *reads[reads.truth == 0][columns].to_numpy().tolist()],
        "LL": [[*header[:3], "LL"], *reads[reads.truth == 1][columns].to_numpy().tolist()],
    }


def test_rjafroc(workbook, client, reads):
    assert p_value(client, read_table(workbook(**rjafroc_sheets(reads)))) == p_value(client, reads)


def test_a_split_plot_lists_its_cases_for_each_group_of_readers(workbook, client, reads):
    sheets = rjafroc_sheets(reads)
    header, *truths = sheets["Truth"]
    sheets["Truth"] = [[*header, "ReaderID"], *([*t, g] for g in ("R1", "R2") for t in truths)]
    assert p_value(client, read_table(workbook(**sheets))) == p_value(client, reads)
    sheets["Truth"].append(sheets["Truth"][1])
    with pytest.raises(radstat.InvalidArgument, match="more than one truth"):
        read_table(workbook(**sheets))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda sheets: sheets["NL"].pop(), "lack a rating"),
        (lambda sheets: sheets["NL"].append(sheets["LL"][1]), "diseased case"),
        (lambda sheets: sheets["Truth"].append([sheets["LL"][1][2], 2]), "several lesions"),
        (lambda sheets: sheets["Truth"].pop(), "no truth"),
    ],
)
def test_free_response_is_not_taken_for_roc(workbook, reads, change, words):
    change(sheets := rjafroc_sheets(reads))
    with pytest.raises(radstat.InvalidArgument, match=words):
        read_table(workbook(**sheets))


@pytest.mark.parametrize(
    "head",
    ['A "study, of; ours\r\nNR: 9\r\nBEGIN DATA:,,,', "readerID,caseID,modalityID,score"],
)
def test_imrmc(read, client, reads, head):
    truths = [f"truth,{r.case},any,{r.truth}" for r in reads.drop_duplicates("case").itertuples()]
    rows = [f" {r.reader} ,{r.case}, {r.modality},{r.rating},," for r in reads.itertuples()]
    table = read("\r\n".join([head, *rows, *truths, "-1,spare,0,1"]))
    assert p_value(client, table) == p_value(client, reads)
    notes = " ".join(table.attrs["notes"])
    assert "1 case without reads: 'spare'" in notes
    assert ("says NR: 9" in notes) == ("NR" in head)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("-1,a,0,1\n-1,a,0,1\nr,a,m,3", r"'a' has more than one truth \(rows 3, 4\)"),
        ("-1,a,0,1\nr,b,m,3", r"no truth for case 'b' \(row 4\)"),
        ("-1,a,0,2\nr,a,m,3", "truth in row 3"),
        ("-1,a,0,1\nr,a,m,3,5", "Row 4 is not"),
        ("r,a,3", "Row 3 is not"),
        ("r,a,m,3", "no truth"),
        ("-1,a,0,1", "no rows"),
        ("", "no rows"),
    ],
)
def test_faulty_imrmc(read, rows, words):
    with pytest.raises(radstat.InvalidArgument, match=words):
        read(f"Study\nBEGIN DATA:\n{rows}")


@pytest.fixture
def spss(tmp_path):
    def spss(table, labels, declared=None, **options):
        path = tmp_path / "table.sav"
        pyreadstat.write_sav(
            pd.DataFrame(table), path, variable_value_labels=labels, missing_ranges=declared
        )
        return read_table(path, **options)

    return spss


def test_value_labels(spss):
    table = spss(
        {"site": [2, 1, 98], "ends": [1, 3, 5], "twice": [1, 2, 2], "sex": ["m", "f", "x"]},
        {
            "site": {1: "west", 2: "east", 98: "unknown"},
            "ends": {1: "poor", 5: "good"},
            "twice": {1: "other", 2: "other"},
            "sex": {"f": "female", "m": "male"},
        },
        {"site": [{"lo": 90, "hi": 99}], "sex": ["x"]},
    )
    assert table.site.dtype == pd.CategoricalDtype(["west", "east"], ordered=False)
    assert list(table.site.cat.codes) == list(table.sex.cat.codes) == [1, 0, -1]
    assert list(table.ends) == [1, 3, 5]
    assert list(table.twice.cat.categories) == ["other (1)", "other (2)"]


def test_a_labelled_rating_is_its_code(spss, client, reads):
    shifted = reads.assign(rating=reads.rating - 1, truth=2 - reads.truth)
    labels = {"rating": {k - 1: word for k, word in WORDS.items()}, "truth": {1: "yes", 2: "no"}}
    expected = p_value(client, reads, endpoint="sensitivity", threshold=4)
    for options in ({}, {"order": {"rating": []}}, {"numbers": "rating"}):
        table = spss(shifted, labels, **options)
        assert p_value(client, table, endpoint="sensitivity", threshold=3) == expected


def test_labels_settle_neither_order_nor_direction(spss, client, reads):
    labels = {"rating": WORDS, "truth": {0: "ill", 1: "well"}}
    table = spss(reads, labels)
    with pytest.raises(radstat.InvalidArgument, match="positive"):
        client.mrmc(table)
    with pytest.raises(radstat.InvalidArgument, match="positive"):
        client.glm(table, formula="truth ~ score", family="binomial")
    with pytest.raises(radstat.InvalidArgument, match="order"):
        client.clm(table, formula="rating ~ modality")
    assert client.clm(spss(reads, labels, order={"rating": []}), formula="rating ~ modality")


def test_yes_coded_below_no(spss, client, reads):
    calls = reads.assign(rating=1 * (reads.rating >= 4))
    table = spss(calls.assign(rating=2 - calls.rating), {"rating": {1: "Yes", 2: "No", 9: "?"}})
    assert client.mrmc(table).modalities == client.mrmc(calls).modalities
    fits = [client.glm(t, formula="rating ~ truth", family="binomial") for t in (table, calls)]
    assert fits[0].coefficients[1].estimate == approx(fits[1].coefficients[1].estimate)


def test_a_missing_code_by_its_label(spss):
    table = spss({"x": [1, 9]}, {"x": {1: "seen", 9: "unread"}}, missing="unread")
    assert (list(table.x.cat.categories), table.x.isna().sum()) == (["seen"], 1)


def test_stata(tmp_path):
    path = tmp_path / "table.dta"
    table = pd.DataFrame({"grade": [2, "a", 1]})
    labels = {"grade": {1: "low", 2: "high", "a": "unread"}}
    pyreadstat.write_dta(
        table, path, variable_value_labels=labels, missing_user_values={"grade": ["a"]}
    )
    grade = read_table(path).grade
    assert (list(grade.cat.categories), list(grade.cat.codes)) == (["low", "high"], [1, -1, 0])
    pd.DataFrame({"x": np.float32([0.7])}).to_stata(path, write_index=False)
    assert read_table(path).x.dtype == np.float32


@pytest.mark.parametrize("kind", ["xpt", "sas7bdat"])
def test_sas(tmp_path, kind):
    writer = pyreadstat.write_xport if kind == "xpt" else pyreadstat.write_sas7bdat
    writer(pd.DataFrame({"id": ["001", ""], "x": [1.5, None]}), tmp_path / f"t.{kind}")
    table = read_table(tmp_path / f"t.{kind}")
    assert (table.id[0], table.x[0], table.iloc[1].isna().all()) == ("001", 1.5, True)


def test_a_sas_catalog(tmp_path, monkeypatch):
    path = tmp_path / "t.sas7bdat"
    pyreadstat.write_sas7bdat(pd.DataFrame({"x": [2.0, 1]}), path, variable_format={"x": "SEX8."})
    assert "`catalog`" in read_table(path).attrs["notes"][0]
    # Only SAS writes catalogs, so this stands in for what pyreadstat reads from one.
    catalog = SimpleNamespace(value_labels={"SEX.": {1.0: "male", 2.0: "female", "A": "unknown"}})
    monkeypatch.setattr(pyreadstat, "read_sas7bcat", lambda *_: (None, catalog))
    (tmp_path / "formats.sas7bcat").touch()
    assert list(read_table(path).x) == ["female", "male"]


def test_rds():
    """table.R wrote the file."""
    table = read_table(Path(__file__).with_name("table.rds"))
    assert list(table.id[:2]) == ["001", "Müller"]
    assert table.grade.dtype == pd.CategoricalDtype(["low", "high"], ordered=True)
    assert list(table.labelled.cat.codes) == [1, 0, -1]
    assert str(table.day[0].date()) == "2024-01-02"
    assert table.iloc[2].isna().all()
    assert list(table.scaled[:2]) == approx([-(0.5**0.5), 0.5**0.5])
    assert (table.attrs["labels"]["count"], table.attrs["units"]["count"]) == (
        "Lesions",
        "per patient",
    )
    assert list(table.with_na.cat.categories) == ["a", "b"]
    assert list(table.text_codes[:2]) == ["m", "f"]
    assert "'text_codes' keeps its codes" in " ".join(table.attrs["notes"])
    assert "Left out 'pair', since a matrix is no column." in table.attrs["notes"]


def test_parquet(tmp_path):
    table = pd.DataFrame(
        {
            "case": ["001", "1", "2"],
            "long": pd.array([2**60, 2**60 + 1, None]),
            "grade": pd.Categorical(["b", "a", "a"], ["b", "a"], ordered=True),
        }
    )
    table.set_index("case").to_parquet(tmp_path / "t.parquet")
    pd.testing.assert_frame_equal(read_table(tmp_path / "t.parquet"), table)


def test_what_r_has_yet_to_expand():
    """times.R wrote the file."""
    table = read_table(Path(__file__).with_name("compact.rds"))
    assert table[:2].to_dict("list") == {
        "down": [3, 2],
        "from_integers": ["1", "100000"],
        "from_doubles": ["0.3", "1e+05"],
        "named": ["lo", "hi"],
        "named_integers": [1, 2],
        "latin": ["Müller", "Möller"],
    }
    assert table.iloc[2].dropna().to_dict() == {"down": 1}
    assert table.attrs["notes"] == ["Left out 'nested', since a list is no column."]


def test_a_partitioned_folder(tmp_path):
    table = pd.DataFrame(
        {
            "grade": pd.Categorical(["a", "b", "a"], ["b", "c", "a"], ordered=True),
            "site": ["01", "1", None],
            "arm": ["a/b c", "d", "d"],
            "year": [2020, 2021, 2022],
        }
    )
    table.to_parquet(tmp_path / "study", partition_cols=["site", "arm", "year"])
    (tmp_path / "study/_SUCCESS").touch()
    pd.testing.assert_frame_equal(read_table(tmp_path / "study"), table.astype({"year": float}))
    (tmp_path / "study/_delta_log").mkdir()
    with pytest.raises(radstat.InvalidArgument, match="deleted rows"):
        read_table(tmp_path / "study")


def test_parts_that_differ(tmp_path):
    with pytest.raises(radstat.InvalidArgument, match="no Parquet files"):
        read_table(tmp_path)
    pd.DataFrame({"x": [1]}).to_parquet(tmp_path / "a.parquet")
    pd.DataFrame({"x": [2.5], "y": [3.0]}).to_parquet(tmp_path / "b.parquet")
    table = read_table(tmp_path)
    assert table.fillna(0).to_dict("list") == {"x": [1, 2.5], "y": [0, 3]}
    assert "Some files lack 'y'" in table.attrs["notes"][1]
    pd.DataFrame({"x": ["a"]}).to_parquet(tmp_path / "c.parquet")
    with pytest.raises(radstat.InvalidArgument, match="not parts of one table"):
        read_table(tmp_path)


@pytest.mark.parametrize("kind", ["parquet", "xlsx", "sav"])
def test_imrmc_in_any_format(tmp_path, client, reads, kind):
    truths = reads.drop_duplicates("case").assign(reader="truth", rating=lambda rows: rows.truth)
    rows = pd.concat([truths, reads])[["reader", "case", "modality", "rating"]]
    rows.columns = ["readerID", "caseID", "modalityID", "score"]
    save = {"parquet": pd.DataFrame.to_parquet, "xlsx": pd.DataFrame.to_excel}
    save.get(kind, pyreadstat.write_sav)(rows, tmp_path / f"t.{kind}")
    assert p_value(client, read_table(tmp_path / f"t.{kind}")) == approx(p_value(client, reads))


def test_stored_numbers_are_never_thousands(workbook):
    table = read_table(workbook(data=[["segments", "adc"], ["1,2", 1.234], ["3", 987]]))
    assert (list(table.adc), table.attrs["doubts"]) == ([1.234, 987], {})


def test_a_formula_with_no_result_at_all(workbook, tmp_path):
    """As R's openxlsx writes them, here on a sheet that has been moved."""
    with (
        zipfile.ZipFile(workbook(data=[*ROWS, ["2", "=B2*2"]])) as book,
        zipfile.ZipFile(tmp_path / "t.xlsx", "w") as changed,
    ):
        for name in book.namelist():
            content = re.sub(rb'<v ?/>|<v></v>|fullCalcOnLoad="1"', b"", book.read(name))
            changed.writestr(
                name.replace("sheet1", "sheet7"), content.replace(b"sheet1", b"sheet7")
            )
    with pytest.raises(radstat.InvalidArgument, match="never calculated"):
        read_table(tmp_path / "t.xlsx")


@pytest.mark.parametrize("words", [WORDS, {}])
def test_a_code_for_no_answer_is_not_the_highest_rating(spss, client, reads, words):
    unread = reads.assign(rating=reads.rating.mask(reads.case == reads.case[0], 9))
    labels = {"rating": words | {9: "not read"}}
    table = spss(unread, labels)
    assert "'9 = not read'" in " ".join(table.attrs["notes"])
    with pytest.raises(radstat.InvalidArgument, match="'not read', would count as the highest"):
        client.mrmc(table)
    assert client.describe(table, columns=["rating"])
    assert p_value(client, spss(unread, labels, numbers="rating")) == p_value(client, unread)
    expected = p_value(client, unread[unread.rating < 9])
    assert p_value(client, spss(unread, labels, missing={"rating": 9})) == approx(expected)


@pytest.mark.parametrize("codes", [range(1, 10), range(-2, 3), (0, 3, 6, 9), (1, 2, 3, 5)])
def test_the_end_of_a_scale_is_no_such_code(spss, codes):
    assert (
        spss({"x": codes}, {"x": {code: f"grade {code}" for code in codes}}).attrs["doubts"] == {}
    )


@pytest.mark.parametrize("kind", ["sav", "dta", "xpt", "sas7bdat"])
def test_a_label_in_another_encoding(tmp_path, kind):
    write = getattr(pyreadstat, f"write_{kind.replace('xpt', 'xport')}")
    write(pd.DataFrame({"x": ["GrXsse"]}), path := tmp_path / f"t.{kind}", column_labels=["GrXsse"])
    path.write_bytes(path.read_bytes().replace(b"GrXsse", "Grösse".encode("latin-1")))
    with pytest.raises(radstat.InvalidArgument, match=r"label.*set `encoding`"):
        read_table(path)
    assert list(read_table(path, encoding="latin-1").x) == ["Grösse"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("t.xlsx", b"", "is empty"),
        ("t.xls", b"a\tb\n1\t2\n", "is plain text"),
        ("t.xls", b"<html><table></table></html>", "is a web page"),
        ("t.dta", b"$FL2" + bytes(200), r"is an SPSS file.*\(\.sav\)"),
        ("t.csv", b"PK\x03\x04" + bytes(range(256)), "is a workbook"),
        ("t.sav", b"\x1c" + bytes(7) + b"ENCRYPTEDSAV" + bytes(200), "has a password"),
        ("t.xpt", b"**COMPRESSED** " * 20, "PROC CPORT"),
        ("t.parquet", b"PAR1" + bytes(200), "check that it is whole"),
    ],
)
def test_a_refusal_names_the_real_cause(read, name, content, cause):
    with pytest.raises(radstat.InvalidArgument, match=cause):
        read(content, name)
