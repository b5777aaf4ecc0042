import pandas as pd
import pytest

import radstat


def read(tmp_path, content, **options):
    (tmp_path / "table.csv").write_bytes(content)
    return radstat.read_table(tmp_path / "table.csv", **options)


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbfreader,rating\r\nNone,1.5\r\nB,NA\r\n",
        b"reader;rating\nNone;1.5\n;\nB;\n",
        b"reader\trating\nNone\t1.5\nB\t\n",
        b'\n"reader", "rating"\n None , 1.5,\n\nB,',
    ],
)
def test_ways_of_saving_one_table(tmp_path, content):
    expected = pd.DataFrame({"reader": ["None", "B"], "rating": [1.5, None]})
    pd.testing.assert_frame_equal(read(tmp_path, content), expected)


@pytest.mark.parametrize("ids", [["001", "1"], ["1.1", "1.10"], [str(2**60), str(2**60 + 1)]])
def test_identifiers_stay_text(tmp_path, ids):
    assert list(read(tmp_path, "\n".join(["case", *ids]).encode()).case) == ids


def test_another_encoding_is_named_not_guessed(tmp_path):
    content = "reader\nMüller".encode("cp1252")
    with pytest.raises(radstat.InvalidArgument, match="encoding"):
        read(tmp_path, content)
    assert read(tmp_path, content, encoding="cp1252").reader[0] == "Müller"


@pytest.mark.parametrize(
    ("content", "words"), [(b"", "no rows"), (b"a,b\n", "no rows"), (b"a,b\n1,2\n1,2,3", "Line 3")]
)
def test_a_file_that_is_no_table(tmp_path, content, words):
    with pytest.raises(radstat.InvalidArgument, match=words):
        read(tmp_path, content)


def test_whole_numbers_and_logicals_in_any_spelling(tmp_path):
    table = read(tmp_path, b"dose,smoker\n2,TRUE\n2.0,False\n-0.0,NA\n0,TRUE")
    assert list(table.dose) == [2, 2, 0, 0]
    assert list(table.smoker) == [True, False, None, True]
