"""A file in memory gives the table that it gives on disk."""

import io
from pathlib import Path

import pandas as pd
import pyreadstat
import pytest

import radstat

TABLE = pd.DataFrame({"arm": ["a", "b", "a"], "dose": [1.5, None, 3]})
WRITERS = {
    "csv": lambda path: TABLE.to_csv(path, index=False, sep=";", decimal=","),
    "xlsx": lambda path: TABLE.to_excel(path, index=False),
    "parquet": TABLE.to_parquet,
    "sav": lambda path: pyreadstat.write_sav(TABLE, path),
    "dta": lambda path: pyreadstat.write_dta(TABLE, path),
    "xpt": lambda path: pyreadstat.write_xport(TABLE, path),
    "rds": lambda path: path.write_bytes(Path(__file__).with_name("table.rds").read_bytes()),
}


@pytest.mark.parametrize("kind", WRITERS)
def test_a_buffer_is_read_as_its_file_is(tmp_path, kind):
    WRITERS[kind](path := tmp_path / f"table.{kind}")
    expected, content = radstat.read_table(path), path.read_bytes()
    with path.open("rb") as file:
        tables = [radstat.read_table(given) for given in (file, io.BytesIO(content), content)]
    for table in [*tables, radstat.read_table(io.BytesIO(content), format=kind)]:
        pd.testing.assert_frame_equal(table, expected)
        assert table.attrs["notes"] == expected.attrs["notes"]
    assert [table.attrs["file"] for table in tables] == [str(path), "", ""]


@pytest.mark.parametrize(
    ("given", "options", "message"),
    [
        (io.StringIO("x\n1\n"), {}, "buffer of bytes"),
        (io.BytesIO(), {}, "seek"),
        (b"x\n1\n", {"format": "word"}, "choose one of csv"),
        (b"x,y\n1,2\n", {"format": "xlsx"}, "plain text"),
        (b"PAR1 cut short", {}, "the buffer cannot be read as Parquet"),
        ("table.csv", {"format": "csv"}, "for a buffer"),
    ],
)
def test_refusals_name_the_cause(given, options, message):
    with pytest.raises(radstat.InvalidArgument, match=message):
        radstat.read_table(given, **options)
