"""Tables as a journal sets them."""

import io
import math
import re

import numpy as np
import openpyxl
import pandas as pd
import pytest

import radstat
from radstat import rendering
from radstat_server.presentation.journal import cells
from radstat_server.presentation.rounding import with_limits
from radstat_server.presentation.wording.phrases import Limits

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
    assert body(groups)[0] == ["x", "6", "58.0 (51.3, 64.8)"]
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


FOLLOWED = pd.DataFrame(
    {
        "months": [1, 2, 3, 4, 2, 5, 6, 7],
        "died": [1, 1, 1, 1, 1, 0, 0, 0],
        "cause": [1, 2, 1, 1, 2, 0, 0, 0],
        "arm": list("aaaabbbb"),
    }
)


def test_survival_by_hand(client):
    options = {"formula": "Surv(months, died) ~ arm", "times": [2], "probs": [0.75], "rmean": 3}
    [table] = client.survfit(FOLLOWED, conf_type="none", **options).journal_tables()
    first, second = body(table)
    assert first[1:6] == ["4", "4", "2.50", "50.0", "3.50"]
    assert second[1:6] == ["4", "1", "NR", "75.0", "NR"]
    assert (first[6][:4], second[6][:4]) == ("2.25", "2.75")
    assert len(table.parts.header[0].cells) == 7
    [table] = client.survfit(FOLLOWED, as_r=True, **options).journal_tables()
    assert body(table)[1][3] == "NR (2.00, NR)"


@pytest.mark.parametrize(("times", "first"), [([2], "25.0"), ([], "75.0")])
def test_incidence_by_hand(client, times, first):
    result = client.cuminc(FOLLOWED, time="months", event="cause", by="arm", times=times)
    [table] = result.journal_tables()
    cause, a, b = body(table)[:3]
    assert cause == ["1", "", cells.p_value(result.tests[0].p_value)]
    assert (a[0], a[1].split()[0], b[0], b[1].split()[0]) == ("a", first, "b", "0.0")


def test_two_samples_and_a_correlation(client):
    [table] = client.t_test(PATIENTS, formula="age ~ arm", alternative="less").journal_tables()
    assert list(table.parts.header[0].cells)[3:] == [
        "Estimate (one-sided 95% CI)",
        "One-sided P value",
    ]
    a, _, difference = body(table)
    assert a[:3] == ["a", "4", "56.5 (12.7)"]
    assert difference[0] == "a minus b"
    assert difference[3].startswith("\N{MINUS SIGN}8.25 (unbounded, ")
    [table] = client.wilcox_test(PATIENTS, formula="age ~ arm").journal_tables()
    assert list(table.parts.header[0].cells) == ["Sample", "N", "Median (IQR)", "P value"]
    line = pd.DataFrame({"u": [1, 2, 3, 4, 5], "v": [2, 1, 4, 3, 5]})
    [table] = client.cor_test(line, x="u", y="v", method="kendall").journal_tables()
    assert body(table) == [["u and v", "5", "0.600", "0.23"]]


def test_agreement_by_hand(client):
    pairs = pd.DataFrame({"ct": [11, 22, 33, 42], "mr": [10, 20, 30, 40]})
    [table] = client.bland_altman(pairs, x="ct", y="mr").journal_tables()
    assert [row[1].split()[0] for row in body(table)] == ["2.00", "0.40", "3.60"]
    [table] = client.icc(pairs, columns=["ct", "mr"]).journal_tables()
    assert body(table)[2][:4] == ["ICC(3,1)", "Two-way mixed", "Consistency", "Single rating"]
    assert float(body(table)[2][4].split()[0]) == pytest.approx(0.998, abs=6e-4)


def test_accuracy_by_regression_by_hand(client):
    scans = pd.DataFrame(
        {
            "modality": ["mr"] * 30 + ["ct"] * 20,
            "truth": [1] * 10 + [0] * 20 + [1] * 10 + [0] * 10,
            "test": [1] * 9 + [0] + [1] * 2 + [0] * 18 + [1] * 6 + [0] * 4 + [1] * 2 + [0] * 8,
        }
    )
    each, pairs = client.accuracy_regression(scans, prevalence=0.5).journal_tables()
    assert list(each.parts.header[0].cells) == ["Measure", "ct", "mr"]
    found = {name: [cell.split()[0] for cell in own] for name, *own in body(each)}
    assert found["Sensitivity"] == ["60.0", "90.0"]
    assert found["Positive predictive value"] == ["75.0", "90.0"]
    assert list(map(float, found["Positive likelihood ratio"])) == [3, 9]
    assert found["Non-diseased, n"] == ["10", "20"]
    assert "an assumed prevalence of 50.0%" in each.parts.footnotes[0]
    heading, sensitivity, *_ = body(pairs)
    assert (heading[0], sensitivity[1].split()[0]) == ("ct minus mr", "\N{MINUS SIGN}30.0")


def test_one_curve_by_hand(client):
    cases = pd.DataFrame({"truth": [0, 0, 0, 0, 1, 1, 1], "adc": [9, 8, 7, 3, 5, 2, 1]})
    [table] = client.roc(cases, score="adc", direction="lower").journal_tables()
    area, point, sensitivity, specificity = body(table)
    assert (area[0], area[1][:5], point[0]) == ("AUC", "0.917", "Youden: ≤ 6")
    assert (sensitivity[1].split()[0], specificity[1].split()[0]) == ("100.0", "75.0")


def test_table_one_and_its_sentences_give_the_same_summary(client):
    columns = ["age", "smoker"]
    said = client.describe(PATIENTS, columns=columns, summary="mean").sentences()
    assert "median" not in said.methods + said.results
    assert "Overall counts were 2 of 13 (15.4%) for smoker = 1." in said.results
    said = client.describe(PATIENTS, columns=columns).sentences()
    assert "mean" not in said.methods + said.results


def test_sentences_and_cells_round_a_half_alike(client):
    calls = pd.DataFrame({"truth": [1] * 64 + [0] * 16, "test": [1] * 52 + [0] * 28})
    result = client.diagnostic_accuracy(calls)
    assert body(result.journal_tables()[0])[0][1].startswith("81.3 (52/64)")
    assert "sensitivity was 81.3%" in result.sentences().results


def test_a_legend_has_no_code_and_a_ratio_no_unit(client):
    table = client.coxph(FOLLOWED, formula='Surv(months, died) ~ I(arm == "a")').journal_tables()[0]
    assert not re.search(r"~|I\(|Surv", table.parts.footnotes[0])
    patients = radstat.labelled(PATIENTS, units={"age": "years"})
    fit = client.lm(patients, formula="log(age) ~ arm", emmeans="pairwise ~ arm")
    heading = fit.journal_tables()[-1].parts.header[0].cells[1]
    assert heading == "Ratio of geometric means of age (95% CI)"


def test_a_condition_is_no_or_yes_and_a_shift_is_rounded_as_in_its_sentence(client):
    whole = pd.DataFrame({"y": [1, 2, 2, 3, 4, 5, 3, 4, 4, 5, 6, 7], "x": range(12)})
    result = client.wilcox_test(whole, formula="y ~ I(x > 5)", conf_int=True)
    name, _, _, shift, _ = body(result.journal_tables()[0])[-1]
    assert name == "no minus yes"
    assert f"was -{shift.split()[0][1:]} (" in result.sentences().results


def test_a_table_of_counts_has_row_percentages_and_its_test(client):
    for analyse in (client.chisq_test, client.fisher_test):
        result = analyse(PATIENTS, x="arm", y="stage")
        [table] = result.journal_tables()
        assert body(table) == [
            ["a", "5", "2 (40%)", "2 (40%)", "1 (20%)"],
            ["b", "8", "4 (50%)", "2 (25%)", "2 (25%)"],
            ["Total", "13", "6 (46%)", "4 (31%)", "3 (23%)"],
        ]
        assert result.sentences().results in table.parts.footnotes[0]
    [table] = client.chisq_test(counts=[30, 10], nrow=1, p=[0.6, 0.4]).journal_tables()
    assert [row[1:] for row in body(table)] == [["30 (75%)", "24.0"], ["10 (25%)", "16.0"]]


def test_paired_counts_have_the_first_in_rows(client):
    counts = [20, 5, 10, 15]
    wide = pd.DataFrame(
        np.repeat([[1, 1], [1, 0], [0, 1], [0, 0]], counts, 0), columns=["ct", "mr"]
    )
    long = wide.reset_index(names="scan").melt("scan")
    for result in (
        client.mcnemar_test(wide, x="ct", y="mr"),
        client.mcnemar_test(long, formula="value ~ variable", id="scan"),
    ):
        [table] = result.journal_tables()
        assert [
            row.cells[place] for row, place in zip(table.parts.header, (1, 0), strict=True)
        ] == ["mr", "ct"]
        assert body(table) == [
            ["Positive", "20", "5", "25"],
            ["Negative", "10", "15", "25"],
            ["Total", "30", "20", "50"],
        ]
    [table] = client.cohen_kappa(
        long, subject="scan", rater="variable", rating="value"
    ).journal_tables()
    assert table.parts.title == "Agreement between ct and mr"
    assert body(table)[0] == ["0", "15", "10", "25"]
    assert "kappa was 0.400 (" in table.parts.footnotes[0]
    assert "was 70.0%, against 50.0% expected" in table.parts.footnotes[0]


def test_several_raters_by_hand(client):
    rated = pd.DataFrame({"a": [1, 1, 2, 2], "b": [1, 1, 2, 2], "c": [1, 2, 2, 1]})
    [table] = client.fleiss_kappa(rated, columns=list("abc")).journal_tables()
    assert [row[1][:5] for row in body(table)] == ["0.333", "", "0.333", "0.333"]
    [table] = client.kendall_w(rated, columns=list("abc")).journal_tables()
    assert body(table)[0][:3] == ["4", "3", "0.556"]


def test_correlations_lie_below_the_diagonal(client):
    line = pd.DataFrame({"u": [1, 2, 3, 4, 5], "v": [2, 1, 4, 3, 5]})
    [table] = client.cor_matrix(line, columns=["u", "v"]).journal_tables()
    u, v = body(table)
    assert (u, v[1][:6]) == (["u", cells.NONE, "P = 0.10"], "0.800 ")


def test_observed_and_expected_events_by_hand(client):
    [table] = client.survdiff(FOLLOWED, formula="Surv(months, died) ~ arm").journal_tables()
    expected = 4 / 8 + 2 * 3 / 7 + 2 / 5 + 1 / 4
    assert body(table)[0][1:] == ["4", "4", f"{expected:.2f}"]


def test_calibration_and_several_outcomes(client):
    risks = pd.DataFrame({"risk": [0.2] * 5 + [0.8] * 5, "truth": [1, 0, 0, 0, 0, 1, 1, 1, 1, 0]})
    [table] = client.calibration(risks, probability="risk").journal_tables()
    assert [float(row[1].split()[0]) for row in body(table)] == [0, 1, 0.16, 0.36]
    result = client.manova(FOLLOWED, formula="cbind(months, cause) ~ arm")
    [[term, statistic, _, df, _]] = body(result.journal_tables()[0])
    assert (term, statistic, df) == ("arm", f"{result.terms[0].estimate:.3f}", "2, 5")


def test_a_zero_has_the_decimals_of_its_limits():
    assert with_limits(Limits(0, -0.0964, 0.125)) == "0.000 (\N{MINUS SIGN}0.096, 0.125)"
