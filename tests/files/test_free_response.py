"""A free-response study's tables, from a workbook, the command line and a study file."""

import json

import numpy as np
import pytest

import radstat
from examples.free_response import free_response
from radstat.cli import main

MARKS, LESIONS = free_response(np.random.default_rng(2), readers=4, cases=40)
READS = MARKS[["reader"]].drop_duplicates().merge(LESIONS[["case"]], how="cross")
READS = READS[(READS.reader < "R03") == (READS.case <= 20)].drop_duplicates()


def rows(frame):
    return frame.astype(object).where(frame.notna(), None).to_numpy().tolist()


def rjafroc_sheets(marks, *, split):
    names = ["ModalityID", "ReaderID", "CaseID", "LesionID"]
    truth = LESIONS.fillna(0).assign(Weight=0)
    if split:
        truth["ReaderID"] = np.where(truth.case <= 20, "R01,  R02", "(R03,R04)")
        truth["ModalityID"] = "unaided,with_ai"
        truth["Paradigm"] = ["FROC", "split-plot-c", *[None] * (len(truth) - 2)]
    false = marks[marks.lesion.isna()].drop(columns="lesion")
    return {
        "TP": [[*names, "TP_Rating"], *rows(marks.dropna())],
        "FP": [[*names[:3], "FP_Rating"], *rows(false)],
        "Truth": [[*names[2:], *truth.columns[2:]], *rows(truth)],
    }


def p_value(client, capsys, *words):
    assert main(["jafroc", *map(str, words), "--json", "--server", client.address]) == 0
    return json.loads(capsys.readouterr().out)["test"]["p_value"]


def test_a_split_plot_workbook_has_all_three_tables(workbook, client, capsys, tmp_path):
    marks = MARKS.merge(READS)
    expected = client.jafroc(marks, lesions=LESIONS, reads=READS).test.p_value
    path = workbook(**rjafroc_sheets(marks, split=True))
    assert p_value(client, capsys, path) == pytest.approx(expected)

    tables = "".join(
        f'[data.{x}]\nfile = "book.xlsx"\nsheet = "{x}"\n' for x in ("lesions", "reads")
    )
    (study := tmp_path / "study.toml").write_text(
        f'version = 1\n[data.marks]\nfile = "book.xlsx"\n{tables}'
        '[[analysis]]\nrun = "jafroc"\ndata = "marks"\nlesions = "lesions"\nreads = "reads"\n'
    )
    [section] = radstat.read_study(study).run(client).sections
    assert section.result.test.p_value == pytest.approx(expected)


def test_an_older_workbook_and_a_plain_one(workbook, client, capsys):
    expected = pytest.approx(client.jafroc(MARKS, lesions=LESIONS).test.p_value)
    assert p_value(client, capsys, workbook(**rjafroc_sheets(MARKS, split=False))) == expected
    path = workbook(marks=[list(MARKS), *rows(MARKS)], lesions=[list(LESIONS), *rows(LESIONS)])
    assert p_value(client, capsys, path, "--sheet", "marks", "--lesions", path) == expected


def test_a_study_file_takes_the_steps_of_its_lesions(client, tmp_path):
    MARKS.to_csv(tmp_path / "marks.csv", index=False)
    LESIONS.assign(age=LESIONS.case + 40).to_csv(tmp_path / "truth.csv", index=False)
    (study := tmp_path / "study.toml").write_text(
        'version = 1\n[data.marks]\nfile = "marks.csv"\n'
        '[data.truth]\nfile = "truth.csv"\nderive = "old = age > 65"\nsubset = "age > 50"\n'
        '[[analysis]]\nrun = "jafroc"\ndata = "marks"\nlesions = "truth"\nby = "old"\n'
    )
    [section] = radstat.read_study(study).run(client).sections
    assert [row.n for row in section.result.subgroups[:2]] == [15, 15]


def test_marks_that_were_filtered_as_they_were_read_are_refused(client, read):
    marks = read(MARKS.to_csv(index=False), where="case <= 20")
    with pytest.raises(radstat.InvalidArgument, match="give it as `subset`"):
        client.jafroc(marks, lesions=LESIONS)
