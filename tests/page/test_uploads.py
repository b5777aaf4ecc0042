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
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", content)
    return file.getvalue()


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
