"""A file is read in memory by the one reader, and within limits."""

import bz2
import gzip
import io
import lzma
import struct
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pyreadstat
import pytest
import rdata
import xlwt

from radstat import InvalidArgument, LimitExceeded
from radstat.v1.page_pb2 import NamedFile
from radstat_server.errors import InvalidInput, OverLimit
from radstat_server.service.page import unpacking, uploads

EXAMPLES = Path(__file__).parents[2] / "examples"
FRAME = pd.DataFrame({"size": [2.5, None, 1.0], "site": ["b", "A", "a2"]})


def inspect(ask, name, content, **keys):
    return ask("InspectTable", {name: content}, table={"file": name, **keys})


def test_columns_are_described_as_the_options_leave_them(ask):
    content = b"size;grade;day\n1,5;good;2024-01-02\n99;poor;2024-01-05\n3;good;2024-01-09\n"
    found = inspect(
        ask,
        "scores.csv",
        content,
        missing={"size": [99]},
        order={"grade": ["poor", "fair", "good"]},
        units={"size": "mm"},
        labels={"big": "Large"},
        derive=["big = size > 2", "later = day + 1"],
    )
    size, grade, day, big, later = found.columns
    assert found.rows == 3
    assert (size.type, size.missing, size.min, size.max, size.unit) == ("number", 1, 1.5, 3, "mm")
    assert size.cells == ["1.5", "", "3"]
    assert (grade.type, grade.values) == ("scale", ["poor", "fair", "good"])
    assert (day.type, later.type, later.cells[0]) == ("date", "date", "2024-01-03")
    assert (big.is_derived, big.label, big.cells) == (True, "Large", ["FALSE", "", "TRUE"])


def test_a_column_that_can_be_read_in_two_ways_says_so(ask):
    found = inspect(ask, "a.csv", b"site,n\nreader 1,1\nReader1,2\n")
    assert "Reader1" in found.columns[0].doubt
    assert not found.columns[1].doubt


def test_a_workbook_of_several_tables_lists_them(ask):
    content = (EXAMPLES / "studies/dose_study.xlsx").read_bytes()
    found = inspect(ask, "dose.xlsx", content)
    assert (found.sheets, len(found.columns)) == (["Patients", "Grades"], 0)
    assert inspect(ask, "dose.xlsx", content, sheet="Grades").rows > 0


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("a.xlsx", lambda path: FRAME.to_excel(path, index=False)),
        ("a.parquet", FRAME.to_parquet),
        ("a.rds", lambda path: rdata.write_rds(path, FRAME)),
        ("a.zsav", lambda path: pyreadstat.write_sav(FRAME, path, compress=True)),
        ("a.dta", lambda path: pyreadstat.write_dta(FRAME, path)),
    ],
)
def test_every_kind_of_file_passes_the_guards(ask, tmp_path, name, write):
    write(tmp_path / name)
    size, site = inspect(ask, name, (tmp_path / name).read_bytes()).columns
    assert (size.cells, site.values) == (["2.5", "", "1"], ["A", "a2", "b"])


@pytest.mark.parametrize("key", ["file", "catalog"])
def test_a_name_is_never_a_path(ask, tmp_path, key):
    (path := tmp_path / "private.csv").write_text("a\n1\n")
    with pytest.raises(InvalidArgument, match="was not sent"):
        ask("InspectTable", {"a.csv": b"a\n1\n"}, table={"file": "a.csv", key: str(path)})


@pytest.mark.parametrize(
    ("keys", "field"),
    [
        ({"order": {"nothing": ["x"]}}, "order"),
        ({"header_row": "first"}, "header_row"),
        ({"header_row": 2**70}, "header_row"),
        ({"encoding": "rot13"}, "encoding"),
        ({"derive": ["b = a +"]}, "derive"),
        ({"derive": ["a"]}, "derive"),
        ({"sheet": "One"}, "sheet"),
        ({"colour": 1}, "colour"),
    ],
)
def test_a_refusal_names_its_key(ask, keys, field):
    with pytest.raises(InvalidArgument) as refusal:
        inspect(ask, "a.csv", b"a\n1\n", **keys)
    assert refusal.value.field == field


@pytest.mark.parametrize("name", ["a.xlsx", "a.rds", "a.sav", "a.parquet", "a.pdf"])
@pytest.mark.parametrize("content", [b"", b"PK\x03\x04\0", b"\x1f\x8b\0", b"$FL2\0", b"PAR1\0"])
def test_a_broken_file_is_refused(ask, name, content):
    with pytest.raises(InvalidArgument):
        inspect(ask, name, content)


def test_a_large_file_is_refused(ask):
    with pytest.raises(LimitExceeded, match="over 50 MiB"):
        inspect(ask, "a.csv", bytes(uploads.MOST_BYTES + 1))


def test_a_sheet_with_a_cell_far_away_is_refused(ask):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active["CA1000000"] = "a", 1
    book.save(file)
    with pytest.raises(LimitExceeded, match="20,000,000 cells"):
        inspect(ask, "a.xlsx", file.getvalue())


def upload(name, content):
    return uploads.Uploads([NamedFile(name=name, content=content)]).find(name)


def zipped(content):
    return archive_of({"xl/worksheets/sheet1.xml": content})


def zipped_with_a_false_size(content):
    archive = bytearray(zipped(content))
    struct.pack_into("<I", archive, archive.index(b"PK\x01\x02") + 24, 10)
    return bytes(archive)


def in_parquet(content):
    return pd.DataFrame({"a": [content]}).to_parquet()


@pytest.mark.parametrize(
    ("name", "pack"),
    [
        ("a.xlsx", zipped),
        ("a.txt", zipped),
        ("a.xlsx", zipped_with_a_false_size),
        ("a.rds", gzip.compress),
        ("a.rds", bz2.compress),
        ("a", lzma.compress),
        ("a.parquet", in_parquet),
    ],
)
def test_what_unpacks_to_too_much_is_refused(monkeypatch, name, pack):
    monkeypatch.setattr(unpacking, "MOST_UNPACKED_MIB", 1)
    upload(name, pack(bytes(2**19)))
    with pytest.raises(OverLimit, match="unpacks to over 1 MiB"):
        upload(name, pack(bytes(2**20 + 1)))


def test_what_is_compressed_twice_is_refused():
    with pytest.raises(InvalidInput, match="twice"):
        upload("a.rds", gzip.compress(bz2.compress(bytes(100))))


def test_too_many_cells_are_refused(monkeypatch, tmp_path):
    monkeypatch.setattr(unpacking, "MOST_CELLS", 1000)
    frame = pd.DataFrame({"a": np.zeros(1001)})
    pyreadstat.write_sav(frame, tmp_path / "a.zsav", compress=True)
    for content in (frame.to_parquet(), (tmp_path / "a.zsav").read_bytes()):
        with pytest.raises(OverLimit, match="1,000 cells"):
            upload("a", content)


def archive_of(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def in_ods(rows, columns, text="a"):
    """One text, repeated. Empty cells follow to the sheet's edges, as LibreOffice writes them."""
    row = '<table:table-row table:number-rows-repeated="{}">{}</table:table-row>'.format
    cell = '<table:table-cell table:number-columns-repeated="{}"{}'.format
    filled = cell(
        columns, f' office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
    )
    body = row(rows, filled + cell(16_000, "/>")) + row(1_000_000, cell(16_000, "/>"))
    return archive_of(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f'<table:table table:name="S">{body}</table:table>',
        }
    )


def in_xls(rows, columns):
    book, file = xlwt.Workbook(), io.BytesIO()
    book.add_sheet("S").write(rows - 1, columns - 1, 1)
    book.save(file)
    return file.getvalue()


def in_xlsb(rows, columns):
    def record(kind, body=b""):
        return bytes([kind] if kind < 128 else [kind, 1]) + bytes([len(body)]) + body

    def links(kind, target):
        kind = f"http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}"
        link = f'<Relationship Id="S" Type="{kind}" Target="{target}"/>'
        return f"<Relationships>{link}</Relationships>"

    name = struct.pack("<IH", 1, ord("S"))
    row = record(0x00, struct.pack("<I13x", rows - 1))
    cell = record(0x05, struct.pack("<IId", columns - 1, 0, 1.5))
    book = record(0x9C, bytes(8) + name + name) + record(0x90) + record(0x9D, bytes(26))
    return archive_of(
        {
            "_rels/.rels": links("officeDocument", "xl/workbook.bin"),
            "xl/_rels/workbook.bin.rels": links("worksheet", "worksheets/sheet1.bin"),
            "xl/workbook.bin": book,
            "xl/worksheets/sheet1.bin": record(0x94, bytes(16))
            + record(0x91)
            + row
            + cell
            + record(0x92),
        }
    )


@pytest.mark.parametrize(
    ("name", "write"), [("a.ods", in_ods), ("a.xls", in_xls), ("a.xlsb", in_xlsb)]
)
def test_every_kind_of_workbook_has_the_limit_on_cells(monkeypatch, name, write):
    monkeypatch.setattr(unpacking, "MOST_CELLS", 1000)
    upload(name, write(100, 10))
    with pytest.raises(OverLimit, match="1,000 cells"):
        upload(name, write(100, 11))


def test_a_sheet_is_measured_before_it_is_loaded():
    for name, write in (("a.ods", in_ods), ("a.xlsb", in_xlsb)):
        with pytest.raises(OverLimit, match="20,000,000 cells"):
            upload(name, write(10_000, 16_000))
    for text in ("a" * 3000, '<text:s text:c="3000"/>'):
        with pytest.raises(OverLimit, match="256 MiB"):
            upload("a.ods", in_ods(10_000, 10, text))


def test_a_sheet_without_cells_is_left_to_the_reader():
    with zipfile.ZipFile(io.BytesIO(in_xlsb(2, 2))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    content = archive_of(parts | {"xl/worksheets/sheet1.bin": b"\x81\x01\x00"})
    assert upload("a.xlsb", content).getvalue() == content
