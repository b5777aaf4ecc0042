"""The sentences that `term_tests`, `emmeans` and `effect_curves` add to any model."""

from typing import Any

from radstat_server.presentation import names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.wording import marginal
from radstat_server.presentation.wording import phrases as say
from radstat_server.presentation.wording.phrases import Draft


def sentences(result: Any, given: Settings) -> Draft:
    drafts = [_terms(result), _means(result, given), _curves(result, given)]
    return [x for own, _ in drafts for x in own], [x for _, own in drafts for x in own]


def test_names(tests: Any) -> str:
    def name(test: Any) -> str:
        if test.name == "F":
            return "F tests"
        return "Wald tests" if test.kind == "wald" else "likelihood-ratio tests"

    return " or ".join(dict.fromkeys(name(test) for test in tests if test.p_value is not None))


def term_method(result: Any) -> str:
    return (
        f"Each term was tested as a whole by type II {test_names(result.term_tests) or 'tests'}: "
        "given all other terms, but for any interactions that contain it."
    )


def _terms(result: Any) -> Draft:
    if not getattr(result, "term_tests", ()):
        return [], []
    each = (
        f"{say.statistic(row.name, row.statistic, row.p_value, row.df, row.df2)} for "
        + names.bare(result.info, row.term)
        for row in result.term_tests
    )
    return [term_method(result)], [say.listed("The tests of whole terms gave", each)]


def _subject(line: marginal.MarginalRow) -> str:
    return f"for {line.label} with {line.group}" if line.group else f"for {line.label}"


def _means(result: Any, given: Settings) -> Draft:
    if not getattr(result, "marginal_grid", None):
        return [], []
    info, methods, found = result.info, [marginal.grid_in_words(result)], []
    by = f"By {marginal.compared(result)}, the" if result.marginal_grid.variables else "The"
    if means := marginal.means(result, given):
        unit: say.Unit = "percent" if means.is_share else "plain"
        each = (f"{say.estimate(x.row, info, unit=unit)} {_subject(x)}" for x in means.lines)
        found.append(say.listed(f"{by} estimated {means.name} was", each))
    if contrasts := marginal.contrasts(result, given):
        methods.append(marginal.adjustment_in_words(result))
        grid, ratio = result.marginal_grid, contrasts.is_ratio
        name = "adjusted P" if grid.adjustment != "none" and len(grid.pairs) > 1 else "P"
        each = (
            f"{say.estimate(x.row, info, say.p_value(x.row.p_value, name), ratio=ratio)} "
            + _subject(x)
            for x in contrasts.lines
        )
        found.append(say.listed(f"The {contrasts.name} was", each))
    return methods, found


def _curves(result: Any, given: Settings) -> Draft:
    if not getattr(result, "effect_curves", ()):
        return [], []
    info, curves = result.info, result.effect_curves

    def ends(curve: Any) -> str:
        first, *_, last = marginal.landmarks(curve)
        ratio = curve.is_ratio and not marginal.shows_means(curve)
        low, high = (say.estimate(end.row, info, ratio=ratio) for end in (first, last))
        group = f" with {names.shown(info, curve.group)}" if curve.group else ""
        variable = names.shown(info, curve.variable)
        return f"{low} and {high} at {variable} {first.label} and {last.label}{group}"

    against = "" if marginal.shows_means(curves[0]) else " against the median"
    name = marginal.curve_name(result, given, curves[0])
    lead = f"At the ends of the observed range, the {name}{against} was"
    return [marginal.CURVES], [say.listed(lead, map(ends, curves))]
