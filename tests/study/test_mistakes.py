"""Each mistake in a study file is reported with its line, and nothing is written."""

import shutil
from pathlib import Path

import pytest

import radstat
from radstat import cli
from radstat.study import calls

READS = Path(__file__).parents[2] / "examples/reader_study.csv"
GOOD = """\
version = 1

[data.reads]
file = "reader_study.csv"
derive = [
  "called = rating >= 4",
]

[[analysis]]
title = '''Readers,
run = "not a key"'''
run = "mrmc"
reference = "unaided"

[[analysis]]
run = "lm"
formula = "score ~ called"
"""


@pytest.fixture
def saved(tmp_path):
    shutil.copy(READS, tmp_path)

    def save(text, encoding="utf-8"):
        (tmp_path / "study.toml").write_bytes(text.encode(encoding))
        return tmp_path / "study.toml"

    return save


def mistakes(path):
    with pytest.raises(radstat.InvalidStudy) as caught:
        radstat.read_study(path)
    return caught.value.mistakes


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("version = 1", "", 1, "version = 1"),
        ("version = 1", "version = true", 1, "version = 1"),
        ("version = 1", "version = 2\nnew_key = 1", 1, "install a newer radstat"),
        ("version = 1", "version = 1\ntitel = 'x'", 2, "did you mean `title`?"),
        ("[data.reads]", "[data]", 3, "[data.reads]"),
        ("file =", "File =", 4, "did you mean `file`?"),
        ("reader_study", "readers_study", 4, "did you mean `reader_study.csv`?"),
        ('csv"', 'csv"\nheader_row = "2"', 5, "a whole number"),
        ('csv"', 'csv"\ndate_order = "dym"', 5, '"dmy" or "mdy"'),
        ('csv"', 'csv"\nfactors = ["raeder"]', 5, "raeder"),
        ('csv"', 'csv"\nsubset = "caes > 1"', 5, "did you mean `case`?"),
        ("rating >=", "ratings >=", 5, "did you mean `rating`?"),
        ("\n]\n", '\n]\n[data.reads.labels]\nsubset = "case > 1"\n', 9, "no column `subset`"),
        ('"mrmc"', '"mrcm"', 12, "did you mean `mrmc`?"),
        ('run = "lm"', "", 15, "Name the analysis"),
        ("reference", "referance", 13, "did you mean `reference`?"),
        ('"unaided"', "unaided", 13, "not TOML"),
        ('reference = "unaided"', 'method = "bootstap"', 13, "did you mean `bootstrap`?"),
        ('reference = "unaided"', "conf_level = 95", 13, "above 0 and below 1"),
        ('reference = "unaided"', "margin = true", 13, "give a number"),
        ('reference = "unaided"', "seed = -1", 13, "a whole number from 0"),
        ('reference = "unaided"', "as_r = 1", 13, "true or false"),
        ('reference = "unaided"', 'threshold = "high"', 13, "give a number"),
        ('reference = "unaided"', 'rating = "scores"', 13, "did you mean `score`?"),
        ('reference = "unaided"', 'data = "read"', 13, "did you mean `reads`?"),
        ('reference = "unaided"', "data = {case = [1, 2]}", 13, "give text"),
        ('reference = "unaided"', 'figures = ["reader"]', 13, "did you mean `readers`?"),
        ('reference = "unaided"', 'tables = "difference"', 13, "did you mean `differences`?"),
        ('formula = "score ~ called"', "", 15, "needs `formula`"),
        ("~ called", "~ log(caled)", 17, "did you mean `called`?"),
    ],
)
def test_a_mistake_has_its_line(saved, old, new, line, words):
    [(found, message)] = mistakes(saved(GOOD.replace(old, new, 1)))
    assert words in message
    assert found == line


def test_all_are_given_at_once_in_a_file_from_notepad(saved):
    wrong = GOOD.replace("reference", "ref").replace("~ called", "~ age + sex")
    path = saved(wrong.replace("\n", "\r\n"), "utf-8-sig")
    assert [line for line, _ in mistakes(path)] == [13, 17, 17]


def test_what_is_no_study_file_is_refused(saved):
    assert "UTF-8" in mistakes(saved(GOOD, "utf-16"))[0][1]
    assert "is this the data" in mistakes(saved("#" * 100_001))[0][1]
    assert "too deeply" in mistakes(saved("a = " + "[" * 5000))[0][1]


def test_with_several_tables_none_is_guessed(saved):
    path = saved(GOOD + '[data.other]\nfile = "reader_study.csv"\n')
    assert [line for line, x in mistakes(path) if "reads, other" in x] == [9, 15]


def test_the_servers_refusals_have_their_lines_too(saved, client, capsys):
    path = saved(GOOD.replace("unaided", "alone").replace(">= 4", ">= "))
    report = path.with_suffix(".docx")
    assert cli.main(["run", str(path), "--report", str(report), "--server", client.address]) == 1
    assert capsys.readouterr().err.startswith(f"{path}:5: ")
    assert not report.exists()
    study = radstat.read_study(saved(GOOD.replace("unaided", "alone") + 'figures = "partial"'))
    with pytest.raises(radstat.InvalidStudy) as caught:
        study.run(client)
    assert [line for line, _ in caught.value.mistakes] == [13, 18]


def test_a_table_is_read_once_and_never_replaced(saved, reads, client, monkeypatch, capsys):
    path, read = saved(GOOD.replace(".csv", ".xlsx")), []
    reads.to_excel(book := path.with_name("reader_study.xlsx"), index=False)
    monkeypatch.setattr(calls, "read_table", lambda x: read.append(x) or radstat.read_table(x))
    assert cli.main(["run", str(path), "--server", client.address]) == 0
    assert read == [book]
    assert "Obuchowski" in capsys.readouterr().out
    assert cli.main(["run", str(path), "--report", str(book)]) == 1
    assert "the data were read from that file" in capsys.readouterr().err
    assert cli.main(["run", str(path), "--check", "--server", client.address]) == 0


def test_a_column_that_is_spread_may_be_labelled(tmp_path, client):
    (tmp_path / "long.csv").write_text("id,scan,size\n1,a,1\n1,b,2\n2,a,3\n2,b,5\n3,a,4\n3,b,4\n")
    (tmp_path / "study.toml").write_text("""version = 1
[data.sizes]
file = "long.csv"
to_wide = "scan"
values_in = "size"
row_id = "id"
labels = { size = "Diameter" }
[[analysis]]
run = "bland_altman"
x = "a"
y = "b"
""")
    [section] = radstat.read_study(tmp_path / "study.toml").run(client).sections
    assert "Diameter, a minus Diameter, b" in section.result.sentences().results
