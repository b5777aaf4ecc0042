"""What is drawn is what the result says."""

import math

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from pytest import approx

import radstat
from examples.simulate import reader_study
from tests.figures.drawn import band_at, legend, lines, markers, parts, whiskers, words


def assert_forest(figure, rows):
    assert_allclose(markers(figure), [row.estimate for row in rows])
    assert_allclose(whiskers(figure), [[row.conf_low, row.conf_high] for row in rows])


def test_roc_curves_enclose_the_areas_that_were_estimated(client, reads):
    result = client.mrmc(reads)
    figure = result.plot()
    for (x, y), area, label in zip(lines(figure), result.modalities, legend(figure), strict=True):
        assert np.trapezoid(y, x) == approx(area.estimate)
        limits = f"({area.conf_low:.3f}, {area.conf_high:.3f})"
        assert label == f"{area.term}: AUC {area.estimate:.3f} {limits}"
    for axes in result.plot("reader_roc").axes:
        own = [row.estimate for row in result.readers if row.term == axes.get_title()]
        assert [np.trapezoid(y, x) for x, y in lines(axes)] == approx(own)


def test_other_curves_enclose_their_areas_too(client, patients, grades):
    one = client.roc(patients, truth="malignant", score="age", direction="lower", curve=False)
    two = client.roc_test(patients, truth="malignant", x="risk", group="arm")
    vgc = client.vgc(grades, formula="quality ~ dose", reference="4 mGy", compared="1 mGy")
    for result, areas in ((one, [one.auc]), (two, two.areas), (vgc, [vgc.auc])):
        drawn = [abs(np.trapezoid(y, x)) for x, y in lines(result.plot())]
        assert drawn == approx([area.estimate for area in areas])
    axes = vgc.plot().axes[0]
    assert (axes.get_xlabel()[:5], axes.get_ylabel()[:5]) == ("4 mGy", "1 mGy")


def test_a_partial_area_is_shaded_on_the_axis_of_false_positives(client, reads):
    [shade] = parts(client.mrmc(reads, endpoint="partial_auc", min=0.8).plot(), "range")
    assert (shade.get_x(), shade.get_width()) == approx((0, 0.2))


def test_forests_of_readers(client, reads):
    result = client.mrmc(reads, reference="unaided", margin=0.05)
    first, second = result.modalities
    assert_forest(result.plot("readers"), [*result.readers[:4], first, *result.readers[4:], second])
    figure = result.plot("differences")
    assert_forest(figure, [*result.reader_differences, *result.differences])
    dashed = [line for line in figure.axes[0].lines if line.get_linestyle() == "--"]
    assert [line.get_xdata()[0] for line in dashed] == [-0.05]


def test_many_readers_are_all_drawn_but_not_named(client):
    result = client.mrmc(reader_study(seed=1, readers=70, cases=20))
    figure = result.plot("differences")
    assert_allclose(markers(figure)[:-1], sorted(r.estimate for r in result.reader_differences))
    assert "All 70 readers" in words(figure)
    assert "R01" not in words(figure)
    with pytest.raises(radstat.FigureUnavailable, match="70 readers"):
        result.plot("reader_roc")


def test_a_binary_study(client, reads):
    result = client.mrmc_binary(reads, threshold=4, replicates=100, seed=1)
    means = {(row.group, row.term): row.estimate for row in result.modalities}
    for (x, y), name in zip(lines(result.plot()), ("unaided", "with_ai"), strict=True):
        assert (1 - x[0], y[0]) == approx((means["specificity", name], means["sensitivity", name]))
    assert_forest(result.plot("differences"), result.differences)
    assert_forest(result.plot("methods"), result.differences_by_method)


def test_who_read_what_covers_exactly_the_reads(client, reads):
    reads = reads[(reads["reader"] < "R03") == (reads["case"] % 2 == 0)].iloc[3:]
    result = client.mrmc(reads, cases_read=True)
    covered = set()
    for axes in result.plot("design").axes:
        readers = [label.get_text() for label in axes.get_yticklabels()]
        for bar in parts(axes, "reads")[0].get_paths():
            (left, top), (right, bottom) = bar.get_extents().get_points()
            who = (axes.get_title("left"), readers[round((top + bottom) / 2)])
            covered |= {(*who, int(case)) for case in result.cases[int(left) : int(right)]}
    assert covered == set(zip(reads["modality"], reads["reader"], reads["case"], strict=True))
    assert [int(case) % 2 for case in result.cases] == [0] * 20 + [1] * 20
    assert client.mrmc(reads).cases == ()


@pytest.mark.parametrize(
    ("rpc", "arguments", "axis"),
    [
        ("glm", {"formula": "malignant ~ age + stage", "family": "binomial"}, "Odds ratio"),
        ("glm", {"formula": "event ~ arm", "family": "binomial", "link": "log"}, "Risk ratio"),
        ("glm", {"formula": "event ~ arm", "family": "quasipoisson"}, "Ratio of means"),
        (
            "glm",
            {"formula": "event ~ arm + offset(log(months))", "family": "poisson"},
            "Rate ratio",
        ),
        ("glm", {"formula": "size_ct ~ arm", "family": "gamma", "link": "log"}, "Ratio of means"),
        ("coxph", {"formula": "Surv(months, event) ~ age + arm"}, "Hazard ratio"),
        ("survreg", {"formula": "Surv(months, event) ~ age + arm"}, "Time ratio"),
        (
            "surv_spline",
            {"formula": "Surv(months, event) ~ arm", "scale": "odds"},
            "Odds ratio of the event",
        ),
    ],
)
def test_ratios_are_called_what_they_are(client, patients, rpc, arguments, axis):
    result = getattr(client, rpc)(patients, **arguments)
    figure = result.plot("ratios")
    assert_forest(figure, [row for row in result.ratios if row.term != "(Intercept)"])
    assert (figure.axes[0].get_xlabel(), figure.axes[0].get_xscale()) == (axis, "log")
    assert f"The {axis.lower()}" in result.sentences().results


def test_odds_are_not_drawn_as_odds_ratios(client, patients):
    result = client.glm(patients, formula="malignant ~ 0 + stage", family="binomial")
    assert "ratios" not in result.figures()
    assert "Reference" not in result.figures()["coefficients"]
    assert_forest(result.plot(), result.coefficients)


def test_a_failed_fit_has_no_figure(client, reads):
    reads = reads.assign(call=(reads["case"] % 4 > 0).astype(int)).query("truth == 1")
    result = client.glmer(reads, formula="call ~ modality + (1 | case)", family="binomial")
    with pytest.raises(radstat.FigureUnavailable, match="could not be fitted reliably"):
        result.plot()


@pytest.mark.parametrize("rpc", ["coxph", "surv_spline"])
def test_predicted_curves_are_named_by_their_predictors(client, patients, rpc):
    new = {"arm": ["surgery", "ablation"], "age": [60, 60], "id": ["A-1", "A-2"]}
    patients["months"] *= 1 + 2 * (patients["arm"] == "surgery")
    formula = "Surv(months, event) ~ arm + age"
    result = getattr(client, rpc)(patients, formula=formula, newdata=new, times=[9])
    figure = result.plot("survival")
    assert legend(figure) == ["arm = surgery", "arm = ablation"]
    surgery, ablation = (y[-1] for _, y in lines(figure))
    assert surgery > ablation


def test_what_cannot_be_estimated_has_no_mark_and_an_endless_interval_has_arrows(client, patients):
    patients = patients.assign(twin=2 * patients["age"], minute=patients["size_mr"] * 1e-6)
    result = client.glm(patients, formula="event ~ age + twin + minute", family="binomial")
    figure = result.plot()
    assert math.isnan(markers(figure)[1])
    assert words(figure).count("not estimable") == 1
    assert result.ratios[-1].conf_high == math.inf
    assert figure.axes[0].get_xlim()[1] in [x[0] for x, _ in lines(figure, "arrows")]


def test_effects_alone_and_adjusted(client, patients):
    result = client.univariable_table(patients, formula="Surv(months, event) ~ age + arm")
    age, _, surgery = result.rows
    expected = [age.estimate, age.adj_estimate, np.nan, surgery.estimate, surgery.adj_estimate]
    assert_allclose(markers(result.plot()), expected)


def test_kaplan_meier_by_hand(client):
    table = {"t": [1, 2, 3, 4, 4], "died": [1, 0, 1, 1, 0]}
    result = client.survfit(table, formula="Surv(t, died) ~ 1")
    figure = result.plot()
    [(x, y)] = lines(figure)
    assert_array_equal(x, [0, 1, 1, 2, 2, 3, 3, 4, 4])
    assert_allclose(y, np.array([15, 15, 12, 12, 12, 12, 8, 8, 4]) / 15)
    assert_allclose(lines(figure, "censored")[0], [[2, 4], [0.8, 4 / 15]])
    assert [text.get_text() for text in parts(figure, "at_risk")] == ["5", "5", "4", "3", "2"]
    curve = result.curves[0]
    assert band_at(parts(figure, "band")[0], 2) == approx((curve.conf_low[1], curve.conf_high[1]))


def test_numbers_at_risk_allow_for_late_entry(client, patients):
    patients["entry"] = np.where(patients.index % 2, patients["months"] / 2, 0)
    result = client.survfit(
        patients, formula="Surv(entry, months, event) ~ arm", times=[12, 24, 36]
    )
    figure = result.plot()
    counted = [
        (time, ((own["entry"] < max(time, 1e-9)) & (own["months"] >= time)).sum())
        for _, own in patients.groupby("arm")
        for time in (0, 12, 24, 36, 48, 60)
    ]
    shown = [(text.get_position()[0], int(text.get_text())) for text in parts(figure, "at_risk")]
    assert shown == counted
    assert figure.axes[0].get_xlabel() == "months"


def test_incidence_steps_at_every_event_even_when_times_were_asked_for(client, patients):
    arguments = {"time": "months", "event": "outcome", "censored": "censored", "by": "arm"}
    figure = client.cuminc(patients, times=[12], **arguments).plot()
    whole = client.cuminc(patients, **arguments)
    for (x, y), curve in zip(lines(figure), whole.curves, strict=True):
        assert_allclose([x[2:-1:2], y[2:-1:2]], [curve.time, curve.incidence])
        assert x[-1] == patients["months"][patients["arm"] == curve.group].max()


def test_the_time_axis_goes_on_past_the_times_asked_for(client, patients):
    result = client.survfit(patients, formula="Surv(months, event) ~ 1", times=[12, 24])
    assert list(result.plot().axes[0].get_xticks()) == [0, 12, 24, 36, 48, 60]


def test_the_checks_of_a_cox_model(client, patients):
    formula = "Surv(months, event) ~ age + arm + strata(stage)"
    result, whole = (client.coxph(patients, formula=formula, residuals=x) for x in (False, True))
    found = whole.residuals
    panels = result.plot("schoenfeld").axes
    assert [axes.get_title() for axes in panels] == ["age", "arm: surgery vs\nablation"]
    for axes, trend in zip(panels, found.trends, strict=True):
        column = found.scaled_schoenfeld.to_frame()[trend.term]
        assert_allclose(lines(axes, "points")[0], [found.scaled_time, column])
        assert_allclose(lines(axes)[0], [trend.scaled_time, trend.estimate])
    for place, label in zip(axes.get_xticks(), axes.get_xticklabels(), strict=True):
        earlier = np.array(found.event_time) <= float(label.get_text())
        assert_array_equal(np.array(found.scaled_time) <= place, earlier)
    drawn = [y for _, y in lines(result.plot("influence"), "points")]
    assert_allclose(drawn, found.dfbetas.to_frame().T)


def test_bland_altman(client, patients):
    result = client.bland_altman(patients, x="size_mr", y="size_ct")
    figure, mr, ct = result.plot(), patients["size_mr"], patients["size_ct"]
    [(x, y)] = lines(figure, "points")
    assert_allclose(
        sorted(zip(x, y, strict=True)), sorted(zip((mr + ct) / 2, mr - ct, strict=True))
    )
    rows = (result.upper_limit, result.bias, result.lower_limit)
    assert [y[0] for _, y in lines(figure)] == [row.estimate for row in rows]
    assert [shade.get_y() for shade in parts(figure, "band")] == [row.conf_low for row in rows]
    assert figure.axes[0].get_ylabel() == "size_mr \N{MINUS SIGN} size_ct"


def test_a_fit_and_its_bands_are_the_models_predictions(client, patients):
    ends = {"size_ct": [patients["size_ct"].min(), patients["size_ct"].max()]}
    result = client.lm(patients, formula="suv ~ log(size_ct)", newdata=ends)
    figure, (first, last) = result.plot(), result.predictions
    assert_allclose(lines(figure, "points")[0], [patients["size_ct"], patients["suv"]])
    assert_allclose(lines(figure)[0][1, [0, -1]], [first.estimate, last.estimate])
    assert band_at(parts(figure, "band")[0], ends["size_ct"][1]) == approx(
        (last.conf_low, last.conf_high)
    )
    assert [y[0] for _, y in lines(figure, "prediction")] == approx(
        [first.pred_low, first.pred_high]
    )


@pytest.mark.parametrize("right", ["age + size_ct", "stage", "age + offset(age)", "cut(age, 3)"])
def test_no_curve_is_drawn_unless_one_column_decides_the_mean(client, patients, right):
    result = client.lm(patients, formula=f"suv ~ {right}", diagnostics=True)
    figure = result.plot()
    assert figure.axes[0].get_xlabel() == "Fitted suv"
    assert_allclose(lines(figure, "points")[0], [result.diagnostics.fitted, patients["suv"]])


def test_the_checks_of_a_linear_model(client, patients):
    patients.loc[3, "age"], patients.loc[40, "suv"] = np.nan, 60
    formula = "suv ~ age + size_ct"
    result = client.lm(patients, formula=formula)
    checks = client.lm(patients, formula=formula, diagnostics=True).diagnostics
    assert_allclose(lines(result.plot("residuals"), "points")[0], [checks.fitted, checks.residuals])
    assert_allclose(lines(result.plot("qq"), "points")[0][1], sorted(checks.std_residuals))
    above, below = result.plot("influence").axes
    assert lines(above, "worst")[0][:, 0] == approx([41, checks.max_cooks_distance])
    assert_allclose(lines(below, "points")[0], [checks.hat, checks.std_residuals])
    slopes = [np.polyfit(x, y, 1)[0] for x, y in lines(result.plot("partial"), "points")]
    assert slopes == approx([row.estimate for row in result.coefficients[1:]])


def test_calibration_and_post_test_probability(client, patients):
    result = client.calibration(patients, truth="malignant", probability="risk")
    figure, bins = result.plot(), result.to_frame("curve")
    assert_allclose(lines(figure, "points")[0], [bins["predicted"], bins["observed"]])
    assert_allclose(lines(figure)[0], [result.smooth_predicted, result.smooth_observed])
    figure = client.post_test_probability(pretest=0.2, lr_positive=4, lr_negative=0.25).plot()
    assert [np.interp(0.5, x, y) for x, y in lines(figure)] == approx([0.8, 0.2])
    assert_allclose(lines(figure, "points")[0], [[0.2, 0.2], [0.5, 1 / 17]])


def test_stacked_scores_keep_the_scales_order_and_its_unused_grades(client):
    table = pd.DataFrame({"q": ["poor", "good", "good", "good", "poor"], "g": list("aaaab")})
    figure = client.ordinal_summary(table, formula="q ~ g", levels=["poor", "fair", "good"]).plot()
    bars = [[p.get_extents().width for p in c.get_paths()] for c in figure.axes[0].collections]
    assert_allclose(bars, [[25, 0, 75], [100, 0, 0]])
    assert legend(figure) == ["poor", "fair", "good"]


def test_stacked_scores_round_a_half_as_their_table_does(client):
    table = pd.DataFrame({"q": [1] + [2] * 7, "g": "a"})
    figure = client.ordinal_summary(table, formula="q ~ g").plot()
    assert [text.get_text() for text in figure.axes[0].texts] == ["13", "88"]


def test_power_curves(client, reads):
    result = client.power_t_test(delta=0.5, power=0.9, type="paired")
    figure, curve = result.plot(), result.to_frame("curve")
    assert_allclose(lines(figure)[0], [curve["n"], curve["power"]])
    assert_allclose(lines(figure, "points")[0], [[result.n_required], [result.power_at_required]])
    assert figure.axes[0].get_xlabel() == "Pairs"
    result = client.power_mrmc(reads, effect=0.1, power=0.8)
    assert_allclose(
        np.hstack(lines(result.plot())), result.to_frame("curve")[["n_cases", "power"]].T
    )
    result = client.simulate_power(
        outcome="linear",
        n_observers=3,
        n_images=8,
        effect=0.3,
        sd=1,
        studies=4,
        seed=1,
        observer_sd=0.5,
        image_sd=0.5,
        progress=False,
    )
    assert_allclose(lines(result.plot())[0], result.to_frame("curve")[["n", "power"]].T)
