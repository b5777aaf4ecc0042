"""Pages, spreadsheets and notebook cells."""

import base64
import csv
import io
import math
import pickle
from html.parser import HTMLParser
from xml.etree import ElementTree

import openpyxl
import pandas as pd
import pytest

import radstat
from protos.codegen import describe
from radstat import contract
from radstat.cli import main
from radstat_server.presentation.reports import workbook
from tests.test_recorded import CASES

MARKUP = '<script>alert("x")</script><img src=//a.test/>{{ 7*7 }}'
FORMULA = "=SUM(A1:A9)"
IDS = ["007", "1e5", "2024-03-01", "#N/A"]
ONE_FOR_EACH_RPC = {case.record["rpc"]: case for case in CASES}


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def as_csv(result):
    result.write_tables(file := io.BytesIO(), format="csv")
    return file.getvalue().decode("utf-8-sig").splitlines()


@pytest.fixture
def odd_reads(reads):
    return reads.assign(
        modality=reads.modality.map({"unaided": MARKUP, "with_ai": FORMULA}),
        reader=reads.reader.map(dict(zip(sorted(set(reads.reader)), IDS, strict=True))),
    )


def test_a_page_is_whole_and_users_text_stays_text(client, odd_reads, tmp_path):
    odd_reads.attrs["notes"] = [f"Read sheet {MARKUP}."]
    odd_reads.loc[:2, "rating"] = None
    result = client.mrmc(odd_reads.rename(columns={"truth": MARKUP}), truth=MARKUP)
    result.write_report(tmp_path / "out.html")
    parsed = Parsed((tmp_path / "out.html").read_text("utf-8"))

    assert not {tag for tag, _ in parsed.tags} & {"script", "iframe", "object", "a"}
    links = [own[key] for _, own in parsed.tags for key in ("src", "href") if key in own]
    assert all(link.startswith("data:") for link in links)
    images = [own["src"] for tag, own in parsed.tags if tag == "img"]
    assert len(images) == len(result.figures()) > 0
    for image in images:
        drawing = ElementTree.fromstring(base64.b64decode(image.partition(",")[2]))
        assert not [part for part in drawing.iter() if part.tag.endswith("script")]
    said, info = result.sentences(), result.info
    assert MARKUP in said.results
    for words in (said.methods, said.results, info.r_call, info.warnings[0].message):
        assert words in parsed.text
    for words in (f"Rows used{info.n}", "Rows dropped3", f"Read sheet {MARKUP}.", info.version):
        assert words in parsed.text


def test_notebook_cells_keep_text_as_text(client, odd_reads):
    result = client.mrmc(odd_reads)
    counts = client.chisq_test(odd_reads, x="truth", y="modality").observed
    for part in (result, result.modalities, result.modalities[0], counts, result.sentences()):
        parsed = Parsed(part._repr_html_())
        assert not {tag for tag, _ in parsed.tags} & {"script", "img"}
        assert MARKUP in parsed.text or FORMULA in parsed.text
    assert "more rows" in client.mrmc(odd_reads, rating="score").reader_curves._repr_html_()
    assert "fewer than 10" in client.mrmc(odd_reads.query("case < 20")).info._repr_html_()
    assert "No rows." in result.anova._repr_html_()


def test_a_workbook_keeps_every_digit_and_text_as_text(client, odd_reads, tmp_path):
    result = client.mrmc(odd_reads)
    result.write_tables(tmp_path / "out.XLSX")
    with (tmp_path / "out.XLSX").open("rb") as file:
        book = openpyxl.load_workbook(file)
    assert {"readers", "test", "reader_curves", "info"} <= set(book.sheetnames)
    assert {c.data_type for sheet in book for row in sheet for c in row} <= {"s", "n"}
    header, *rows = book["readers"].values
    assert header[:2] == ("modality", "reader")
    fields = ["group", "term", *header[2:]]
    assert rows == [tuple(getattr(row, name) for name in fields) for row in result.readers]
    assert {row[1] for row in rows} == set(IDS)


def test_exported_columns_have_the_names_that_print_shows(client, reads):
    result = pickle.loads(pickle.dumps(client.mrmc(reads)))
    assert list(result.to_frame("readers"))[:2] == ["reader", "modality"]
    assert str(result.readers).split()[:2] == ["modality", "reader"]
    assert result.to_frames()["differences"]["comparison"][0] == result.differences[0].term
    header, *_ = rows = list(csv.reader(as_csv(result)))
    assert len(set(header)) == len(header)
    readers = [dict(zip(header, row, strict=True)) for row in rows if row[0] == "readers"]
    assert [(row["modality"], row["reader"]) for row in readers] == [
        (row.group, row.term) for row in result.readers
    ]


def test_no_printed_name_is_that_of_another_column():
    for message in describe.result_messages():
        for field in (field for field in message.fields if field.message_type):
            section, own = contract.section(field), field.message_type.fields_by_name
            names = [getattr(section, x) or x if x in ("term", "group") else x for x in own]
            assert len(set(names)) == len(names), field.full_name


def test_a_csv_file_is_one_rectangle(client, odd_reads, tmp_path):
    fit = client.lm(odd_reads, formula="score ~ modality", contrasts=["-`(Intercept)`"])
    fit.write_tables(tmp_path / "out.csv")
    table = pd.read_csv(tmp_path / "out.csv", float_precision="round_trip")
    parts = dict(list(table.groupby("table")))
    assert parts["coefficients"].p_value.tolist() == [row.p_value for row in fit.coefficients]
    assert parts["vcov"].value.tolist() == list(fit.vcov.values)
    assert parts["summary"].sigma.tolist() == [fit.sigma]
    assert parts["contrasts"].term.tolist() == [f"'{fit.contrasts[0].term}"]


def test_infinite_and_missing_numbers_in_a_csv_file(client, reads):
    result = client.t_test(reads, x="score", alternative="less")
    [summary, group, *_] = csv.DictReader(as_csv(result))
    assert (summary["conf_low"], group["conf_low"]) == ("-Inf", "")
    assert result.conf_low == -math.inf


@pytest.mark.parametrize("case", ONE_FOR_EACH_RPC.values(), ids=ONE_FOR_EACH_RPC)
def test_every_number_of_every_analysis_is_exported(client, case):
    result = getattr(client, case.record["rpc"])(**case.arguments())
    cells = {x for row in csv.reader(as_csv(result)) for x in row}
    assert set(map(repr, finite_numbers(result.to_dict() | {"info": None}))) <= cells
    assert "<table>" in result._repr_html_()


def finite_numbers(part):
    if isinstance(part, dict | list):
        for child in part.values() if isinstance(part, dict) else part:
            yield from finite_numbers(child)
    elif isinstance(part, float) and math.isfinite(part):
        yield part


def test_too_large_a_workbook_is_refused_and_spares_the_old_file(
    client, reads, tmp_path, monkeypatch
):
    monkeypatch.setattr(workbook, "_MOST_CELLS", 100)
    (tmp_path / "out.xlsx").write_text("old")
    with pytest.raises(radstat.LimitExceeded, match=r"write a \.csv"):
        client.mrmc(reads).write_tables(tmp_path / "out.xlsx", overwrite=True)
    assert (tmp_path / "out.xlsx").read_text() == "old"


@pytest.fixture
def folder(reads, tmp_path, monkeypatch):
    reads.to_csv(tmp_path / "reads.csv", index=False)
    (tmp_path / "same.csv").hardlink_to(tmp_path / "reads.csv")
    (tmp_path / "folder.html").mkdir()
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_command_writes_both_and_still_prints(client, folder, capsys):
    files = ["--report", "out.html", "--output", "out.xlsx"]
    command = ["shapiro-test", "reads.csv", "--x", "score", "--server", client.address, *files]
    assert main(command) == 0
    assert "Shapiro-Wilk" in capsys.readouterr().out
    assert "The Shapiro-Wilk test of score" in (folder / "out.html").read_text("utf-8")
    assert openpyxl.load_workbook(folder / "out.xlsx").sheetnames == ["summary", "info"]


@pytest.mark.parametrize(
    ("option", "name", "words"),
    [
        ("--report", "out.pdf", "ends in .html"),
        ("--output", "", "ends in .xlsx or .csv"),
        ("--output", "nowhere/out.csv", "no folder"),
        ("--report", "folder.html", "is a folder"),
        ("--output", "./reads.csv", "were read from that file"),
        ("--output", "same.csv", "were read from that file"),
    ],
)
def test_a_bad_path_is_refused_before_the_analysis(
    folder, capsys, monkeypatch, option, name, words
):
    monkeypatch.delattr("radstat.cli.connecting.connect")
    before = (folder / "reads.csv").read_bytes()
    assert main(["mrmc", "reads.csv", option, name]) == 1
    assert words in capsys.readouterr().err
    assert (folder / "reads.csv").read_bytes() == before


@pytest.mark.filterwarnings("ignore:In reading")
def test_a_report_says_what_became_of_the_files_rows(client, folder):
    frame = radstat.read_table("reads.csv", where="reader != R01", missing={"rating": 5})
    result = client.mrmc(frame, method="bootstrap", replicates=100)
    result.write_report(page := io.BytesIO())
    text = Parsed(page.getvalue().decode()).text
    gaps = frame["rating"].isna().sum()
    for words in (
        "Filereads.csv",
        "Left out 80 of 320 rows by 'reader != R01'",
        "Rows in the table240",
        f"Rows dropped{gaps}",
        "restricted to rows with reader != R01",
        "missing = rating: 5",
        f"seed = {result.info.seed}",
    ):
        assert words in text
    assert str(folder) not in text
    with pytest.raises(radstat.InvalidArgument, match="were read from that file"):
        result.write_tables("same.csv", overwrite=True)


def test_python_replaces_a_spreadsheet_only_when_told_to(client, folder):
    result, before = client.mrmc(pd.read_csv("reads.csv")), (folder / "reads.csv").read_bytes()
    with pytest.raises(radstat.InvalidArgument, match="`overwrite`"):
        result.write_tables("reads.csv")
    assert (folder / "reads.csv").read_bytes() == before
    result.write_tables("reads.csv", overwrite=True)
    assert pd.read_csv("reads.csv").columns[0] == "table"
