"""`jafroc` against counting by hand, and against `mrmc` where the two must agree."""

import numpy as np
import pandas as pd
import pytest

import radstat
from examples.free_response import free_response
from tests.answers import codes


@pytest.fixture
def study():
    marks, lesions = free_response(np.random.default_rng(5), readers=4, cases=60)
    lesions["patient"] = (lesions.case + 2) // 3
    lesions["site"] = np.where(lesions.case <= 30, "north", "south")
    lesions["size"] = (lesions.case * 7 + lesions.lesion * 3) % 10
    return marks, lesions


def numbers(rows):
    return [x for row in rows for x in (row.estimate, row.std_error, row.conf_low)]


def alike(first, second):
    return numbers(first) == pytest.approx(numbers(second))


def same(first, second):
    parts = ("modalities", "differences", "lesion_sensitivity", "false_marks", "readers")
    return all(alike(getattr(first, x), getattr(second, x)) for x in parts)


def every_read(marks, lesions):
    readings = marks[["modality", "reader"]].drop_duplicates()
    return readings.merge(lesions[["case"]].drop_duplicates(), how="cross")


def wafroc(marks, lesions):
    healthy = lesions.case[lesions.lesion.isna()]
    highest = marks.groupby("case").rating.max().reindex(healthy, fill_value=0).to_numpy()
    found = lesions.dropna(subset="lesion").merge(marks, how="left").fillna({"rating": 0})
    wins = (1 + np.sign(found.rating.to_numpy()[:, None] - highest)).mean(axis=1) / 2
    return pd.Series(wins).groupby(found.case).mean().mean()


def test_a_cluster_is_left_out_whole(client, study):
    marks, lesions = study
    result = client.jafroc(marks, lesions=lesions, cluster="patient")
    own = marks[(marks.reader == "R01") & (marks.modality == "unaided")]
    left = [wafroc(own, lesions[lesions.patient != x]) for x in lesions.patient.unique()]
    assert result.readers[0].estimate == pytest.approx(wafroc(own, lesions))
    assert result.readers[0].std_error == pytest.approx(np.std(left) * (len(left) - 1) ** 0.5)


def test_a_split_plots_inferred_area_and_lesion_sensitivity_are_those_of_mrmc(client, study):
    marks, lesions = study
    reads = every_read(marks, lesions)
    reads = reads[(reads.reader < "R03") == (reads.case <= 30)]
    marks = marks.merge(reads)
    asked = {"reference": "unaided", "margin": 0.1}
    ours = client.jafroc(
        marks, lesions=lesions, reads=reads, fom="inferred_roc", threshold=2, **asked
    )
    highest = marks.groupby(list(reads), as_index=False).rating.max()
    table = reads.merge(highest, how="left").fillna({"rating": 0})
    theirs = client.mrmc(table.assign(truth=1 - table.case % 2), **asked)
    assert ours.design.kind == "split_plot"
    for part in ("modalities", "non_inferiority"):
        assert alike(getattr(ours, part), getattr(theirs, part))

    table = reads.merge(lesions.dropna(subset="lesion")).merge(marks, how="left")
    table = table.fillna({"rating": 0}).assign(truth=1, id=table.case * 10 + table.lesion)
    theirs = client.mrmc(table, case="id", cluster="case", endpoint="sensitivity", threshold=2)
    assert alike(ours.lesion_sensitivity, theirs.modalities)

    by_reader = reads[["reader", "case"]].drop_duplicates()
    shorter = client.jafroc(
        marks, lesions=lesions, reads=by_reader, fom="inferred_roc", threshold=2, **asked
    )
    assert same(ours, shorter)
    with pytest.raises(radstat.InvalidArgument, match=r"'R01'.*'R03'.*different cases"):
        client.jafroc(marks, lesions=lesions)


def test_the_order_of_rows_and_the_spelling_of_headers_do_not_matter(client, study):
    marks, lesions = study
    others = [table.sample(frac=1, random_state=1) for table in study]
    shuffled = client.jafroc(others[0], lesions=others[1].rename(columns=str.title))
    assert same(client.jafroc(marks, lesions=lesions), shuffled)


@pytest.mark.parametrize("fom", ["wafroc", "afroc", "inferred_roc"])
def test_each_curve_has_its_figure_of_merit_as_its_area(client, study, fom):
    result = client.jafroc(study[0], lesions=study[1], fom=fom)
    curves = [*result.reader_curves, *result.modality_curves]
    areas = [np.diff(x.fpr) @ np.convolve(x.tpr, [0.5, 0.5], "valid") for x in curves]
    assert areas == pytest.approx([x.estimate for x in [*result.readers, *result.modalities]])


def test_sensitivity_at_a_rate_is_on_the_mean_froc_curve_which_is_level_past_its_end(client, study):
    result = client.jafroc(study[0], lesions=study[1], false_mark_rates=[0.21, 9])
    curve, (inside, _, past, _) = result.modality_froc_curves[0], result.sensitivity_at_rates
    assert inside.estimate == pytest.approx(np.interp(0.21, curve.false_marks, curve.sensitivity))
    assert numbers([past])[:2] == pytest.approx(numbers(result.lesion_sensitivity)[:2], rel=0.02)
    assert codes(result) == ["rate_not_reached"]


@pytest.mark.parametrize("modality", [[None], ["unaided", "with_ai"]])
def test_an_algorithm_has_one_set_of_marks_and_its_own_threshold(client, study, modality):
    marks, lesions = study
    own = marks[(marks.reader == "R04") & (marks.modality == "with_ai")]
    copies = [own.assign(reader="AI", modality=x, rating=own.rating / 10) for x in modality]
    table = pd.concat([marks[marks.reader != "R04"], *copies])
    result = client.jafroc(
        table, lesions=lesions, standalone="AI", threshold=3, standalone_threshold=0.2
    )
    assert [row.term for row in result.modalities] == ["AI", "unaided", "with_ai"]
    assert result.modalities[0].estimate == pytest.approx(wafroc(own, lesions))
    false = own.lesion.isna() & (own.rating >= 2)
    assert result.false_marks[0].estimate == pytest.approx(false.sum() / 60)


@pytest.mark.parametrize(
    ("subset", "query"),
    [
        ('site == "north"', "site == 'north'"),
        ("is.na(lesion) | big", "~(size < 4)"),
    ],
)
def test_a_subset_of_cases_or_lesions_takes_their_marks_along(client, study, subset, query):
    marks, lesions = study
    kept = lesions.query(query)
    is_false = marks.lesion.isna()
    own = [
        marks[is_false & marks.case.isin(kept.case)],
        marks[~is_false].merge(kept[["case", "lesion"]]),
    ]
    result = client.jafroc(marks, lesions=lesions, subset=subset, derive="big = size >= 4")
    assert same(result, client.jafroc(pd.concat(own), lesions=kept))


def test_subgroups_of_cases_lesions_and_readers_are_their_subsets(client, study):
    marks, lesions = study
    steps = ["big = size >= 4", 'senior = reader %in% c("R01", "R02")']
    for by, subset in (("site", 'site == "south"'), ("big", "is.na(big) | big"), ("senior",) * 2):
        result = client.jafroc(marks, lesions=lesions, derive=steps, by=by)
        alone = client.jafroc(marks, lesions=lesions, derive=steps, subset=subset)
        assert alike(result.subgroups[1:4:2], alone.modalities)
        assert 0 < result.interactions[-1].p_value <= 1
        assert "P for interaction" in result.sentences().results


def with_row(table, **cells):
    return pd.concat([table, pd.DataFrame([cells])])


MARK = {"modality": "unaided", "reader": "R02", "rating": 3}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda m, t: (with_row(m, **MARK, case=2, lesion=9), t), "'R02'.* lesion '9' of case '2'"),
        (lambda m, t: (with_row(m, **MARK, case=1, lesion=1), t), "lesion '1' of case '1', which"),
        (lambda m, t: (with_row(m, **MARK, case=99), t), "case '99'"),
        (lambda m, t: (pd.concat([m, m[m.case == 4].dropna()]), t), "case '4' more than once"),
        (lambda m, t: (m, with_row(t, case=2, lesion=1)), "lesion '1' of case '2' twice"),
        (lambda m, t: (m, with_row(t, case=2)), "case '2' both with a lesion and without"),
        (lambda m, t: (m, t.assign(weight=70)), "weights of the lesions of case '2'"),
        (lambda m, t: (m, t.fillna({"lesion": 0})), "empty rather than 0"),
        (lambda m, t: (m, t.drop(columns="lesion")), "`lesions` needs a column 'lesion'"),
        (lambda m, t: (with_row(m, **MARK | {"reader": "r02"}, case=1), t), "look alike"),
        (lambda m, t: (m.query("reader != 'R01' | modality == 'unaided'"), t), "'R01' has no mark"),
    ],
)
def test_refusals_name_the_mark(client, study, change, words):
    marks, lesions = change(*study)
    with pytest.raises(radstat.InvalidArgument, match=words):
        client.jafroc(marks, lesions=lesions)


@pytest.mark.parametrize("option", [{"by": "early"}, {"subset": "early"}])
def test_a_column_that_only_the_marks_have_cannot_pick_cases(client, study, option):
    marks, lesions = study
    with pytest.raises(radstat.InvalidArgument, match="put its columns in `lesions`"):
        client.jafroc(marks.assign(early=marks.case < 30), lesions=lesions, **option)


def test_a_reader_who_marked_nothing_is_at_one_half_and_no_mark_may_be_unread(client, study):
    marks, lesions = study
    reads = every_read(marks, lesions)
    result = client.jafroc(marks[marks.reader != "R04"], lesions=lesions, reads=reads)
    assert [row.estimate for row in result.readers if row.term == "R04"] == pytest.approx([0.5] * 2)
    with pytest.raises(radstat.InvalidArgument, match="case '4', which `reads` does not list"):
        client.jafroc(marks, lesions=lesions, reads=reads[reads.case != 4])
