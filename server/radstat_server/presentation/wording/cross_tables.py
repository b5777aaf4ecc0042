"""Sentences for the tests of a table of counts."""

from radstat import results
from radstat.results import Matrix
from radstat_server.presentation import names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.wording import phrases as say
from radstat_server.presentation.wording.phrases import Draft

_PAIRED_INTERVALS = {
    "simple": "a Wald interval with the standard error of McNemar's test",
    "wald": "a Wald interval",
    "tango": "Tango's score interval",
}


def _table(observed: Matrix | None, given: Settings, content: str = "") -> str:
    assert observed
    shape = (
        f"the {len(observed.row_names)} \N{MULTIPLICATION SIGN} {len(observed.column_names)} table"
    )
    content = content or (f"{given.named('x')} by {given.named('y')}" if given["y"] else "counts")
    return f"{shape} of {content} (n = {sum(observed.values):,.0f})"


def _simulated(info: results.Info, given: Settings) -> str:
    drawn = f"The P value was estimated from {say.count(given['b'], 'random table')}."
    return "" if info.seed is None else drawn


def chisq_test(result: results.ChisqTestResponse, given: Settings) -> Draft:
    info = result.info
    if result.is_test_of_fit:
        assert result.observed
        named = zip(given["p"], result.observed.column_names, strict=False)
        shares = say.series(
            say.number(p) + (f" for {name}" if given["x"] else "") for p, name in named
        )
        expected = f"the probabilities {shares}" if shares else "equal probabilities"
        counts = f"the counts of {given.named('x')}" if given["x"] else "the counts"
        method, strength = f"A chi-squared test compared {counts} with {expected}.", ""
    else:
        corrected = ", with Yates's continuity correction," if result.is_corrected else ""
        table = _table(result.observed, given)
        method = f"Pearson's chi-squared test{corrected} was applied to {table}."
        strength = f"Cramér's V was {say.number(result.cramers_v)}."
    return [method, _simulated(info, given)], [
        say.chi_squared("The chi-squared test", result),
        strength,
    ]


def fisher_test(result: results.FisherTestResponse, given: Settings) -> Draft:
    info, observed = result.info, result.observed
    assert observed
    methods = [f"Fisher's exact test was applied to {_table(observed, given)}."]
    if info.conf_level is None:
        found = say.gave("Fisher's exact test", say.p_value(result.p_value), result.p_value)
        return [*methods, _simulated(info, given)], [found]
    rows, columns = (
        [names.level(x) for x in own] for own in (observed.row_names, observed.column_names)
    )
    x, y = (f"{given.named(name)} = " if given[name] else "" for name in "xy")
    null, one_sided = given["null_value"], given["alternative"] != "two_sided"
    p = say.sided(say.p_value(result.p_value), given) + (
        f", against {say.exact(null)}" if null != 1 else ""
    )
    ratio = say.estimate(result, info, p, one_sided=one_sided, mark=null)
    return [
        *methods,
        say.sides(given["alternative"], "the odds ratio", null),
        "The odds ratio was the conditional maximum-likelihood estimate, with an exact interval.",
    ], [f"The odds ratio of {y}{columns[1]}, for {x}{rows[1]} against {x}{rows[0]}, was {ratio}."]


def mcnemar_test(result: results.McnemarTestResponse, given: Settings) -> Draft:
    info = result.info
    table = _table(result.observed, given, say.matched(info, given) if given["id"] else "")
    assert result.observed
    if len(result.observed.row_names) > 2:
        return [f"The McNemar-Bowker test of symmetry was applied to {table}."], [
            say.chi_squared("The test of symmetry", result)
        ]
    test = "McNemar's exact test" if given["exact"] else "McNemar's test"
    corrected = ", with a continuity correction," if given["correct"] and not given["exact"] else ""
    methods = [f"{test}{corrected} was applied, two-sided, to {table}."]
    found = [say.chi_squared(test, result)]
    if result.risk_difference:
        interval = given["conf_method"] or ("simple" if given["as_r"] else "tango")
        methods.append(f"The paired difference had {_PAIRED_INTERVALS[interval]}.")
        share = f"with the result {info.positive}" if info.positive else "positive"
        order = f"{given.named('x') or 'first'} minus {given.named('y') or 'second'}"
        order = say.compared(info).get(result.risk_difference.term, order)
        difference = say.estimate(result.risk_difference, info, unit="points")
        found.insert(0, f"The difference in the proportion {share}, {order}, was {difference}.")
    return methods, found
