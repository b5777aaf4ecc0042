"""`by`: each subgroup's result, and the tests of interaction."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import radstat
from benchmarks import subgroup_errors
from benchmarks.levels import analyse, rates
from examples.simulate import reader_study

READS = reader_study(seed=5, readers=4, cases=60).assign(late=lambda x: x.case > 25)
ONE = (
    READS.query("reader == 'R01'")
    .pivot(index=["case", "truth", "late"], columns="modality", values="score")
    .reset_index()
)


def numbers(row):
    return row.estimate, row.conf_low, row.conf_high, row.p_value


@pytest.mark.parametrize(
    "options", [{}, {"endpoint": "specificity", "threshold": 4}, {"standalone": "R04"}]
)
def test_a_subgroup_is_its_own_analysis_and_the_overall_result_stays(client, options):
    table = READS.assign(late=READS.late.astype(object).where(READS.case > 3))
    found, overall = client.mrmc(table, by="late", **options), client.mrmc(table, **options)
    assert (found.modalities, found.differences) == (overall.modalities, overall.differences)
    assert "no_subgroup" in [warning.code for warning in found.info.warnings]
    own = client.mrmc(READS[READS.late], **options)
    rows = [row for row in found.subgroups if row.group == "TRUE"]
    assert list(map(numbers, rows)) == list(map(numbers, [*own.modalities, *own.differences]))
    assert all(0 < test.p_value <= 1 for test in found.interactions)
    assert "P for interaction" in found.sentences().results
    assert next(iter(found.figures())) == "subgroups"


def test_both_binary_endpoints_are_those_of_the_reader_study(client):
    found = client.mrmc_binary(READS, threshold=4, by="late", replicates=100)
    for endpoint in ("sensitivity", "specificity"):
        own = client.mrmc(READS, threshold=4, by="late", endpoint=endpoint)
        rows = [row for row in found.subgroups if row.category == endpoint]
        assert list(map(numbers, rows)) == list(map(numbers, own.subgroups))
        tested = [row.p_value for row in found.interactions if row.category == endpoint]
        assert tested == [row.p_value for row in own.interactions]
        assert f"By late, the difference in {endpoint} (" in found.sentences().results
    assert found.journal_tables()[-1].parts.name == "subgroups"
    found.plot()


def test_what_only_lesions_have_divides_sensitivity_alone(client):
    table = READS.assign(kind=READS.late.astype(object).where(READS.truth == 1), same="a")
    found = client.mrmc_binary(table, threshold=4, by="kind", replicates=100)
    assert {row.category for row in found.subgroups} == {"sensitivity"}
    assert "no_subgroup" in [warning.code for warning in found.info.warnings]
    assert "difference in specificity" not in str(found.journal_tables()[-1]).lower()
    with pytest.raises(radstat.InvalidArgument, match="two or more subgroups"):
        client.mrmc_binary(table, threshold=4, by="same")


@pytest.mark.parametrize("direction", ["higher", "lower"])
def test_tests_side_by_side_keep_the_threshold_of_all_rows(client, direction):
    sign, lower = (1, []) if direction == "higher" else (-1, ["score"])
    table = READS.query("reader == 'R01'").assign(score=lambda x: sign * x.score)
    options = {"scores": ["score"], "each": ["modality"], "lower": lower, "as_r": True}
    found = client.accuracy_table(table, by="late", **options)
    assert found.measures == client.accuracy_table(table, **options).measures
    for test in found.calls:
        rows, same = table[table.modality == test.term], {"by": "late", "direction": direction}
        calls = client.diagnostic_accuracy(rows, test="score", threshold=test.threshold, **same)
        area = client.roc(rows, score="score", as_r=True, **same)
        own = [row for row in found.subgroups if row.category == test.term]
        assert list(map(numbers, own)) == list(map(numbers, [*calls.subgroups, *area.subgroups]))
        tested = [row.p_value for row in found.interactions if row.category == test.term]
        assert tested == [row.p_value for row in (*calls.interactions, *area.interactions)]
    assert "By late, the AUC of unaided was" in found.sentences().results
    found.plot()


def test_subgroups_of_readers_are_no_matter_for_tests_side_by_side(client):
    table, each = READS.assign(expert=READS.reader > "R02"), ["reader", "modality"]
    with pytest.raises(radstat.InvalidArgument, match="MrmcBinary"):
        client.accuracy_table(table, scores=["score"], each=each, by="expert")


CALLS = READS.query("reader == 'R01'").assign(patient=lambda x: x.case % 20)
BY_REGRESSION = {"test": "rating", "threshold": 4, "id": "patient"}


def test_a_subgroup_of_a_regression_is_its_own_analysis(client):
    found = client.accuracy_regression(CALLS, by="late", **BY_REGRESSION)
    assert found.measures == client.accuracy_regression(CALLS, **BY_REGRESSION).measures
    own = client.accuracy_regression(CALLS[CALLS.late], **BY_REGRESSION)
    expected = {(row.term, row.group): numbers(row) for row in (*own.measures, *own.comparisons)}
    rows = [row for row in found.subgroups if row.group == "TRUE"]
    assert len(rows) == 6
    assert [numbers(row) for row in rows] == [expected[row.category, row.term] for row in rows]
    assert "By late, the difference in sensitivity (" in found.sentences().results
    found.plot()
    with pytest.raises(radstat.InvalidArgument, match="MrmcBinary"):
        client.accuracy_regression(READS, by="late", random="(1 | reader)", **BY_REGRESSION)


def test_subgroups_of_the_same_patients_are_compared_in_pairs(client):
    one = CALLS.query("modality == 'unaided'").assign(patient=lambda x: x.case, side="left")
    worse = one.assign(side="right", rating=one.rating.where(one.case % 4 > 0, 1))
    apart = worse.assign(patient=worse.patient + 1000)
    paired, unpaired = (
        client.accuracy_regression(pd.concat([one, x]), by="side", **BY_REGRESSION).interactions[0]
        for x in (worse, apart)
    )
    assert paired.statistic > 1.2 * unpaired.statistic > 0


def test_what_only_lesions_have_divides_the_sensitivity_of_a_regression(client):
    table = CALLS.assign(kind=CALLS.late.astype(object).where(CALLS.truth == 1))
    found = client.accuracy_regression(table, by="kind", **BY_REGRESSION)
    assert [test.p_value is None for test in found.interactions] == [False] * 3 + [True] * 3


def test_with_fixed_cases_the_interaction_is_a_paired_t_test_over_readers(client):
    differences = [
        [row.estimate for row in client.mrmc(part).reader_differences]
        for _, part in READS.groupby("late")
    ]
    expected = stats.ttest_rel(*differences)
    found = client.mrmc(READS, by="late", fixed="cases").interactions[-1]
    assert (found.statistic, found.p_value) == pytest.approx((expected.statistic, expected.pvalue))


def test_subgroups_of_fixed_readers_share_their_cases_errors(client):
    table = READS.assign(expert=READS.reader > "R02")
    diseased = table[table.truth == 1].assign(right=lambda x: x.rating >= 4)
    means = diseased.pivot_table("right", "case", ["expert", "modality"])
    gains = [means[expert, "unaided"] - means[expert, "with_ai"] for expert in (False, True)]
    found = client.mrmc(table, by="expert", fixed="readers", endpoint="sensitivity", threshold=4)
    assert found.interactions[-1].p_value == pytest.approx(stats.ttest_rel(*gains).pvalue)


def test_two_subgroups_of_one_score_are_the_unpaired_comparison(client):
    found = client.roc(ONE, score="unaided", by="late").interactions[0]
    unpaired = client.roc_test(ONE, x="unaided", group="late")
    assert (found.statistic, found.p_value) == pytest.approx((unpaired.statistic, unpaired.p_value))


def test_several_subgroups_refer_the_most_extreme_pair_to_the_studentized_range(client):
    table = ONE.assign(third=ONE.case % 3)
    found = client.roc(table, score="unaided", by="third").interactions[0]
    pairs = [client.roc_test(table[table.third != k], x="unaided", group="third") for k in range(3)]
    extreme = min(pairs, key=lambda pair: pair.p_value)
    expected = stats.studentized_range.sf(abs(extreme.statistic) * 2**0.5, 3, extreme.df)
    assert found.p_value == pytest.approx(expected, rel=1e-6)


def test_a_subgroup_with_one_class_has_a_row_but_no_estimate(client):
    table = ONE.assign(kind=np.where((ONE.truth == 0) & (ONE.case < 10), "c", ONE.late))
    found = client.roc_test(table, x="unaided", y="with_ai", by="kind")
    assert [row.estimate is None for row in found.subgroups if row.group == "c"] == [True] * 3
    assert [test.name for test in found.interactions] == ["t"] * 3
    assert any(x.message.startswith("In subgroup 'c'") for x in found.info.warnings)
    assert "not estimable" in str(found.journal_tables()[-1])
    found.plot()


@pytest.mark.parametrize(
    ("by", "error"), [("case", radstat.LimitExceeded), ("modality", radstat.InvalidArgument)]
)
def test_a_column_that_makes_no_subgroups_is_refused(client, by, error):
    with pytest.raises(error, match="`by`"):
        client.mrmc(READS, by=by)


@pytest.mark.parametrize(
    ("rpc", "options"),
    [
        ("accuracy_table", {"tests": ["call"]}),
        ("accuracy_table", {"scores": ["call"]}),
        ("diagnostic_accuracy", {"test": "call"}),
        ("accuracy_regression", {"test": "call"}),
        ("roc", {"score": "call"}),
        ("roc_test", {"x": "score", "y": "call"}),
        ("mrmc", {"rating": "call"}),
        ("mrmc_binary", {"rating": "call"}),
    ],
)
@pytest.mark.parametrize("by", ["call", "truth"])
def test_what_is_measured_makes_no_subgroups(client, rpc, options, by):
    table = READS if "mrmc" in rpc else CALLS.query("modality == 'unaided'").drop(columns="patient")
    with pytest.raises(radstat.InvalidArgument, match="is also in"):
        getattr(client, rpc)(table.assign(call=(table.rating >= 4) * 1), by=by, **options)


def test_causes_make_no_groups_for_their_own_incidence(client):
    table = {"months": [1, 2, 3, 4], "cause": [0, 1, 2, 1]}
    with pytest.raises(radstat.InvalidArgument, match="is also in `event`"):
        client.cuminc(table, time="months", event="cause", by="cause")


def test_spearmans_interval_by_hand():
    x, y = np.arange(12), np.array([1, 0, 4, 2, 7, 3, 5, 10, 6, 11, 8, 9])
    found = analyse("cor_test", {"x": x, "y": y}, x="x", y="y", method="spearman")
    r = stats.spearmanr(x, y)[0]
    reach = stats.norm.isf(0.025) * np.sqrt((1 + r * r / 2) / 9)
    expected = np.tanh(np.arctanh(r) + np.array([-reach, reach]))
    assert (found.conf_low, found.conf_high) == pytest.approx(expected)
    perfect = analyse("cor_test", {"x": x, "y": x}, x="x", y="y", method="spearman")
    assert 0.9 < perfect.conf_low < perfect.conf_high == 1


@pytest.mark.parametrize(
    ("study", "studies", "setting"),
    [
        (subgroup_errors.spearman, 400, {"n": 80, "rho": 0.9, "shape": "heavy tails"}),
        (subgroup_errors.youden, 300, {"n": 200, "share": 0.5, "auc": 0.7}),
        (subgroup_errors.areas, 150, {"sizes": (25, 100), "aucs": (0.9, 0.8), "lesions": 4}),
    ],
)
def test_levels_hold(study, studies, setting):
    assert max(default for _, default in rates(study, studies, 1, **setting).values()) < 0.08
