"""The figures of groups, pairs and single variables, and the facts beside survival curves."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats

import radstat
from tests.figures.drawn import legend, lines, parts, words


def test_a_box_has_its_quartiles_whiskers_and_every_value(client):
    values = [1, 2, 3, 4, 5, 6, 7, 8, 30, 2, 4]
    table = {"y": values, "g": ["a"] * 9 + ["b"] * 2}
    figure = client.wilcox_test(table, formula="y ~ g").plot()
    assert [sorted(set(y)) for _, y in lines(figure, "box")] == [[3, 7], [2.5, 3.5]]
    assert [list(y) for _, y in lines(figure, "whisker")] == [[1, 3], [7, 8], [2, 2.5], [3.5, 4]]
    assert [y[0] for _, y in lines(figure, "median")] == [5, 3]
    assert list(np.hstack(lines(figure, "points"))[1]) == values
    assert "a\nn = 9" in words(figure)
    with pytest.raises(radstat.FigureUnavailable, match="infinite"):
        client.wilcox_test(table | {"y": [np.inf, *values[1:]]}, formula="y ~ g").plot()


def test_paired_lines_join_each_subjects_own_values(client):
    table = {"id": [1, 2, 3, 3, 1, 2], "visit": list("aaabbb"), "y": [1, 2, 3, 10, 30, 20]}
    result = client.t_test(table, formula="y ~ visit", id="id")
    [(_, y)] = lines(result.plot())
    assert y.reshape(3, 3)[:, :2].tolist() == [[1, 30], [2, 20], [3, 10]]
    [(_, differences)] = lines(result.plot("qq"), "points")
    assert list(differences) == [-29, -18, -7]
    assert list(result.figures()) == ["paired", "qq"]


def test_a_variables_qq_plot(client, patients):
    figure = client.shapiro_test(patients, x="suv").plot()
    [(x, y)], [(ends, line)] = lines(figure, "points"), lines(figure)
    assert x == approx(stats.norm.ppf((np.arange(120) + 0.5) / 120))
    assert y == approx(np.sort(patients["suv"]))
    quartiles = np.interp(stats.norm.ppf([0.25, 0.75]), ends, line)
    assert quartiles == approx(np.quantile(y, [0.25, 0.75]))


@pytest.mark.parametrize("log", ["log", "log10"])
def test_a_line_on_log_axes_keeps_the_units(client, patients, log):
    figure = client.lm(patients, formula=f"{log}(suv) ~ log(size_ct)").plot("log_axes")
    slope, intercept = np.polyfit(np.log(patients["size_ct"]), np.log(patients["suv"]), 1)
    [(x, y)] = lines(figure)
    assert y == approx(np.exp(intercept) * x**slope)
    assert lines(figure, "points")[0][1] == approx(patients["suv"].to_numpy())
    assert (figure.axes[0].get_xscale(), figure.axes[0].get_yscale()) == ("log", "log")


def test_several_likelihood_ratios(client):
    result = client.post_test_probability(pretest=0.2, lr_positive=3, other_ratios=[0.25, 9])
    figure = result.plot("likelihood_ratios")
    assert [np.interp(0.5, *line) for line in lines(figure)] == approx([0.9, 0.2])
    assert legend(figure) == ["LR 9", "LR 0.25", "This test: 3.00"]


def test_kaplan_meier_has_the_log_rank_test_and_the_follow_up(client, patients):
    formula = "Surv(months, event) ~ stage"
    result = client.survfit(patients, formula=formula)
    assert result.log_rank.p_value == approx(client.survdiff(patients, formula=formula).p_value)
    [reverse] = client.survfit(patients, formula="Surv(months, 1 - event) ~ 1").summary
    assert result.median_follow_up == approx(reverse.median)
    title = " ".join(result.plot().axes[0].get_title("right").split())
    assert title.startswith(f"Median follow-up {reverse.median:.1f}; log-rank P = ")
    for options in ({"weights": "age"}, {"cluster": "arm"}):
        assert client.survfit(patients, formula=formula, **options).log_rank is None
    late = client.survfit(patients, formula="Surv(months / 2, months, event) ~ arm")
    assert (late.log_rank, late.median_follow_up) == (None, None)


def test_nelson_aalen_and_the_numbers_under_cumulative_incidence(client, patients):
    small = client.survfit({"t": [1, 2, 3], "d": [1, 0, 1]}, formula="Surv(t, d) ~ 1")
    [(_, hazard)] = lines(small.plot("cumulative_hazard"))
    assert np.unique(hazard) == approx([0, 1 / 3, 4 / 3])
    arguments = {"time": "months", "event": "outcome", "censored": "censored", "by": "arm"}
    shown = parts(client.cuminc(patients, times=[12, 24], **arguments).plot(), "at_risk")
    assert [(text.get_position()[0], int(text.get_text())) for text in shown] == [
        (time, (own >= time).sum())
        for _, own in patients.groupby("arm")["months"]
        for time in range(0, 72, 12)
    ]
