"""Tables as a journal sets them."""

import io
import math

import numpy as np
import openpyxl
import pandas as pd
import pytest

from radstat import rendering
from radstat_server.presentation.journal import cells

PATIENTS = pd.DataFrame(
    {
        "arm": ["a"] * 5 + ["b"] * 8,
        "age": [50, 61, 72, 43, np.nan, 55, 66, 77, 48, 59, 60, 71, 82],
        "smoker": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0],
        "stent": ["no"] * 13,
        "stage": list("xxyyzxxxxyyzz"),
    }
)


def body(table):
    return [list(row.cells) for row in table.parts.rows]


def test_table_one_by_hand(client):
    result = client.describe(PATIENTS, columns=list(PATIENTS)[1:], by="arm", means=["age"])
    [table] = result.journal_tables()
    top, names = table.parts.header
    assert (list(top.cells), list(top.spans)) == (["", "arm"], [2, 2])
    assert list(names.cells) == ["Characteristic", "Overall (N = 13)", "a (N = 5)", "b (N = 8)"]
    assert body(table) == [
        ["age, mean (SD)", "62 (12)", "57 (13)", "65 (11)"],  # 56.5 rounds up.
        ["Missing", "1", "1", "0"],
        ["smoker, n (%)", "2 (15%)", "1 (20%)", "1 (13%)"],
        ["stent, n (%)", "0 (0%)", "0 (0%)", "0 (0%)"],
        ["stage, n (%)", "", "", ""],
        ["x", "6 (46%)", "2 (40%)", "4 (50%)"],
        ["y", "4 (31%)", "2 (40%)", "2 (25%)"],
        ["z", "3 (23%)", "1 (20%)", "2 (25%)"],
    ]
    assert [row.term for row in result.summaries] == ["age", "age"]
    assert table.to_frame().shape == (8, 4)


def test_each_p_value_names_its_test(client):
    result = client.describe(PATIENTS, columns=list(PATIENTS)[1:], by="arm", p_values=True)
    [table] = result.journal_tables()
    p_values = [row[-1] for row in body(table) if row[-1]]
    assert p_values == ["0.46†", ">0.99‡", "not estimable", ">0.99‡"]
    assert table.parts.footnotes[1:] == ["† The Wilcoxon rank-sum test.", "‡ Fisher's exact test."]


def test_groups_with_no_category_in_common_have_no_standardised_difference(client):
    table = PATIENTS.assign(copy=PATIENTS.arm)
    assert client.describe(table, columns=["copy"], by="arm", smd=True).comparisons[0].smd is None


def test_accuracy_cells_have_counts_and_limits(client):
    calls = np.repeat([1, 0, 0, 1], [367, 33, 80, 20])
    table = pd.DataFrame({"truth": np.repeat([1, 0], [400, 100]), "ct": calls, "mr": calls})
    table.loc[499, "mr"] = np.nan
    rows = body(client.accuracy_table(table, tests=["ct", "mr"]).journal_tables()[0])
    assert rows[0] == ["Sensitivity", *["91.8 (367/400) [88.6, 94.3]"] * 2]
    assert [cell.partition(" [")[0] for cell in rows[1][1:]] == ["80.0 (80/100)", "80.8 (80/99)"]
    alone = body(client.diagnostic_accuracy(table, test="ct").journal_tables()[0])
    assert [row[1] for row in alone[:5]] == [row[1] for row in rows]


def test_each_reader_has_the_counts_of_the_reader_study(client, reads):
    each = ["modality", "reader"]
    found = client.accuracy_table(reads, scores=["rating"], thresholds=[4], each=each)
    study = client.mrmc_binary(reads, threshold=4)
    assert {x.term: (x.tp, x.fn, x.tn, x.fp) for x in found.calls} == {
        f"{x.modality}, {x.reader}": (x.tp, x.fn, x.tn, x.fp) for x in study.readers
    }
    assert len(body(found.journal_tables()[0])) == len(study.readers)


@pytest.mark.parametrize(
    ("share", "shown"),
    [(0.8125, "81.3"), (0.9996, "99.96"), (0.0004, "0.04"), (1, "100.0"), (-1e-17, "0.0")],
)
def test_a_percentage_never_passes_for_none_or_all(share, shown):
    assert cells.percentage(share) == shown


def test_a_model_lists_its_reference_levels(client):
    result = client.glm(
        PATIENTS.assign(b=PATIENTS.arm == "b"), formula="b ~ stage", family="binomial"
    )
    rows = body(result.journal_tables()[0])
    assert [row[:2] for row in rows[:2]] == [["stage", ""], ["x", "Reference"]]
    assert math.isclose(float(rows[2][1].split()[0]), 0.5)


def test_every_layout_keeps_a_label_as_text(client, monkeypatch):
    hostile = "=1+<b>"
    result = client.describe(PATIENTS.replace("x", hostile), columns=["stage"], by="arm")
    result.write_report(page := io.BytesIO())
    assert b'<tr class="indented"><td>=1+&lt;b&gt;</td>' in page.getvalue()
    result.write_tables(book := io.BytesIO())
    cell = openpyxl.load_workbook(book)["journal.baseline"]["A5"]
    assert (cell.value, cell.data_type) == (hostile, "s")
    here = result.journal_tables()
    monkeypatch.setattr(rendering, "_layer", lambda: None)
    assert result.journal_tables() == here
    assert f"\n  {hostile}" in str(here[0])


def test_groups_and_their_pairs(client):
    result = client.kruskal_test(PATIENTS, formula="age ~ stage", pairwise=True, adjust="none")
    groups, pairs = result.journal_tables()
    assert body(groups)[0] == ["x", "6", "58.0 (51.2, 64.8)"]
    assert groups.parts.footnotes[0].startswith("The Kruskal-Wallis test gave χ²(2) = ")
    ranks = PATIENTS["age"].rank().groupby(PATIENTS["stage"]).mean()
    assert body(pairs)[0][:2] == ["x minus y", f"{ranks['x'] - ranks['y']:.3f}"]

    [means] = client.oneway_test(PATIENTS, formula="age ~ stage").journal_tables()
    assert body(means)[2] == ["z", "2", "76.5 (7.78)"]
    [tukey] = client.tukey_hsd(PATIENTS, formula="age ~ stage").journal_tables()
    assert body(tukey)[1][0] == "z minus x"
    assert body(tukey)[1][1].startswith("17.0 (")


def test_counts_of_grades(client):
    table = PATIENTS.assign(stage=pd.Categorical(PATIENTS["stage"], ordered=True))
    [grades] = client.ordinal_summary(table, formula="stage ~ arm").journal_tables()
    assert body(grades)[1] == ["b", "8", "4 (50%)", "2 (25%)", "2 (25%)", "x to y (x, y)"]
