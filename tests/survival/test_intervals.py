import numpy as np
import pytest

from tests.answers import codes

FORMULA = 'Surv(low, high, type = "interval2") ~ age + arm'
MODELS = [
    ("survreg", {"dist": "weibull"}),
    ("survreg", {"dist": "lognormal"}),
    ("survreg", {"dist": "gaussian"}),
    ("surv_spline", {"k": 1}),
]


@pytest.fixture
def visits(cohort):
    low = np.where(cohort.died, (cohort.time - 1) // 6 * 6, cohort.time)
    table = cohort.assign(
        low=np.where(low > 0, low, np.nan), high=np.where(cohort.died, low + 6, np.nan)
    )
    table.loc[:30, "low"] = table.high[:31].fillna(table.low)  # Some exact times.
    return table


def numbers(fit):
    return [fit.log_lik, *(x for row in fit.coefficients for x in (row.estimate, row.std_error))]


@pytest.mark.parametrize(("rpc", "options"), MODELS)
def test_an_open_end_may_be_empty_infinite_or_zero(client, visits, rpc, options):
    def fit(table):
        return getattr(client, rpc)(table, formula=FORMULA, **options)

    empty = fit(visits)
    for low in [-np.inf] if options.get("dist") == "gaussian" else [-np.inf, 0]:
        table = visits.fillna({"low": low, "high": np.inf})
        assert numbers(fit(table)) == pytest.approx(numbers(empty))
        table.loc[len(table)] = table.loc[0].to_dict() | {"low": low, "high": np.inf}
        found = fit(table)
        assert (found.info.n_dropped, numbers(found)) == (1, pytest.approx(numbers(empty)))


@pytest.mark.parametrize(("rpc", "options"), MODELS)
def test_ends_that_differ_by_rounding_are_an_exact_time(client, visits, rpc, options):
    tenths = visits.assign(low=visits.low / 10, high=visits.high / 10)
    subtracted = tenths.assign(high=(tenths.high + tenths.age / 10) - tenths.age / 10)
    assert (subtracted.high < subtracted.low).any()
    clean, found = (
        getattr(client, rpc)(t, formula=FORMULA, **options) for t in (tenths, subtracted)
    )
    assert numbers(found) == pytest.approx(numbers(clean))
    assert "empty_intervals" not in codes(found)


@pytest.mark.parametrize(
    ("scale", "dist"), [("hazard", "weibull"), ("odds", "loglogistic"), ("normal", "lognormal")]
)
def test_a_spline_without_knots_is_survreg_on_intervals(client, visits, scale, dist):
    spline = client.surv_spline(visits, formula=FORMULA, scale=scale)
    plain = client.survreg(visits, formula=FORMULA, dist=dist)
    assert spline.log_lik == pytest.approx(plain.log_lik, rel=1e-9)
    relative_error = spline.spline[1].std_error / spline.spline[1].estimate
    assert relative_error == pytest.approx(plain.coefficients[-1].std_error, rel=1e-5)


def test_a_time_made_by_subtraction_stays_on_its_side_of_a_cut(client, cohort):
    tenths = cohort.assign(time=cohort.time / 10)
    subtracted = tenths.assign(time=(tenths.time + 2020) - 2020)
    cut = subtracted.time[(subtracted.time > tenths.time) & (cohort.died == 1)].round(1).iloc[0]
    options = {"formula": "Surv(time, died) ~ age + tt(age)", "tt": "step", "cut": [cut]}
    clean, found = (client.coxph(table, **options) for table in (tenths, subtracted))
    assert numbers(found) == pytest.approx(numbers(clean))
