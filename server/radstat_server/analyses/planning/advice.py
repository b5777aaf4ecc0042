"""`RecommendMethod`: the advice of Keeble et al. (2016) on analysing a viewing study."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from radstat_server.analyses.planning import agreement_advice
from radstat_server.analyses.planning.outcome_scale import ScaledOutcome, read_outcome
from radstat_server.answer import schema
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.formula.syntax import spell_name
from radstat_server.data.table import Column, Factor, Table
from radstat_server.errors import InvalidInput, OverLimit, Refusal, listing, plural, quote
from radstat_server.models.grades import MAX_GRADES
from radstat_server.models.multilevel import multinomial as multilevel_multinom
from radstat_server.models.problem import Problem, prepare
from radstat_server.models.regression import multinomial as multinom
from radstat_server.numerics.arrays import distinct

MAX_REPEATS = 10
_ROWS_A_PARAMETER = 10
_FEW_LEVELS = 5

# The RPC without repeats and with them, the model, and why it suits the scale.
_MODELS: dict[schema.OutcomeScale, tuple[str, str, str, str]] = {
    "ordinal": (
        "Clm",
        "Clmm",
        "proportional-odds model",
        "Grades have an order but no spacing, so model their odds and not their mean.",
    ),
    "continuous": ("Lm", "Lmer", "linear model", "Measurements have a mean that can be modelled."),
    "binary": ("Glm", "Glmer", "logistic model", "Two values call for a model of their odds."),
    "nominal": (
        "Multinom",
        "MultilevelMultinom",
        "multinomial model",
        "Categories without an order each need odds of their own.",
    ),
}
_CHECKS: dict[schema.OutcomeScale, str] = {
    "ordinal": "Test proportional odds with `nominal_test`; if they fail, use a multinomial model.",
    "continuous": "Check that the residuals are about normal, with constant variance.",
    "binary": "Check that no predictor separates the two values perfectly.",
    "nominal": "Merge rare categories first, since each has its own coefficients.",
}
_FOR_READER_STUDIES = (
    "If these are readers' calls against a known truth, Mrmc compares sensitivity or specificity "
    "with no model to fit; a mixed model often fails when readers are few and mostly right. "
    "MrmcBinary tests the two as co-primary endpoints."
)
_FOR_AGREEMENT = (
    'To learn how well readers, methods or sessions agree, set `aim` to "agreement" or '
    '"repeatability".'
)
_FOR_ACCURACY = (
    "If the readers mark lesions, Jafroc judges their marks against the truth. PowerRocTest plans "
    "a study of one or two ROC areas."
)
# For a predictor of two groups, of more, and of measurements.
_SIMPLER: dict[schema.OutcomeScale, tuple[str, str, str]] = {
    "ordinal": ("WilcoxTest", "KruskalTest", "CorTest with Spearman's method"),
    "continuous": ("TTest", "OnewayTest", "CorTest"),
    "binary": ("FisherTest", "FisherTest", ""),
    "nominal": ("ChisqTest", "ChisqTest", ""),
}


def recommend_method(
    *,
    data: Table,
    outcome: str,
    predictors: Sequence[str],
    repeats: Sequence[str],
    confounders: Sequence[str],
    scale: schema.OutcomeScale | None,
    levels: Sequence[str],
    positive: str | None,
    aim: schema.RecommendMethodAim,
) -> schema.RecommendMethodResponse:
    fixed = [*predictors, *confounders]
    _check_parts([outcome, *fixed, *repeats], repeats)
    notes = Notes(as_r=False)
    gaps = {name: data[name].missing for name in (*fixed, *repeats)}
    gaps[outcome] = data[outcome].as_factor().without_blank().missing
    complete = notes.drop_incomplete(gaps)
    rows = {name: data[name].take(complete) for name in gaps}
    response = read_outcome(rows[outcome], scale, levels, positive, notes)
    if aim != "effect":
        if confounders:
            raise InvalidInput(
                "confounders", f"{aim.capitalize()} has no `confounders`; omit them."
            )
        return agreement_advice.advise(aim, rows, outcome, predictors, repeats, response, notes)
    plain, multilevel, model, why = _MODELS[response.scale]

    groups, about_repeats = _random_effects([rows[name] for name in repeats], notes)
    terms = [*map(spell_name, fixed), *(f"(1 | {spell_name(group.name)})" for group in groups)]
    formula = f"{response.in_formula} ~ {' + '.join(terms)}"
    _check_model(data, formula, response, [rows[name] for name in fixed], notes)

    reasons = [("scale", why), *(("repeats", text) for text in about_repeats)]
    if confounders:
        reasons.append(("confounders", f"Fixed effects adjust for {listing(confounders)}."))
    reasons += _further_advice(response.scale, [rows[name] for name in fixed], groups)
    advised = f"multilevel {model}" if groups else model
    return schema.RecommendMethodResponse(
        info=notes.info(
            method=f"Advice after Keeble et al. (2016): a {advised}",
            n=int(complete.sum()),
            positive=response.positive,
        ),
        model=advised,
        rpc=multilevel if groups else plain,
        formula=formula,
        family="binomial" if response.scale == "binary" else "",
        positive=response.positive,
        scale=response.scale,
        reasons=[schema.Advice(topic=topic, text=text) for topic, text in reasons],
    )


def _further_advice(
    scale: schema.OutcomeScale, fixed: Sequence[Column], groups: Sequence[Factor]
) -> Iterator[tuple[str, str]]:
    """Each text with its topic."""
    yield from (("predictors", text) for text in _about_coding(fixed))
    yield "check", _CHECKS[scale]
    yield from (("check", text) for text in _about_slopes(fixed[0], groups))
    may_be_reader_study = len(groups) > 1 and len(fixed) == 1
    if may_be_reader_study and scale == "binary":
        yield "simpler", _FOR_READER_STUDIES
    if len(fixed) == 1 and not groups and (simpler := _simpler(scale, fixed[0])):
        yield "simpler", f"With one predictor and no repeats, {simpler} will also do."
    if groups:
        yield "other", _FOR_AGREEMENT
    if may_be_reader_study and scale != "nominal":
        yield "other", _FOR_ACCURACY


def _check_parts(named: Sequence[str], repeats: Sequence[str]) -> None:
    if twice := [name for name, count in Counter(named).items() if count > 1]:
        raise InvalidInput(
            "repeats" if twice[0] in repeats else "predictors",
            f"Column {quote(twice[0])} is named twice; give each column one part.",
        )
    if "." in named:
        raise InvalidInput("data", "In a formula '.' means every other column; rename that column.")
    if len(repeats) > MAX_REPEATS:
        raise OverLimit("repeats", f"`repeats` may name {MAX_REPEATS} columns; name fewer.")


def _is_within(inner: Factor, outer: Factor) -> bool:
    """Whether each level of `inner` occurs with one level of `outer`."""
    return len(distinct(inner.codes * len(outer.levels) + outer.codes)[0]) == len(inner.levels)


def _random_effects(repeats: Sequence[Column], notes: Notes) -> tuple[list[Factor], list[str]]:
    """The groupings that can have a random intercept, and advice that says why."""
    groups: list[Factor] = []
    reasons = []
    for group in (column.as_factor().without_unused() for column in repeats):
        name, size = quote(group.name), len(group.levels)
        alike = [g for g in groups if len(g.levels) == size and _is_within(group, g)]
        if size == 1:
            reasons.append(f"{name} has one value, so the result holds for that one alone.")
        elif size == len(group):
            reasons.append(f"No value of {name} repeats, so it needs no term.")
        elif alike:
            reasons.append(
                f"{name} groups the rows as {quote(alike[0].name)} does, so one term serves."
            )
        else:
            groups.append(group)
            reasons.append(
                f"Rows of one {name} are alike, so its {size:,} levels get a random intercept."
            )
            if size < _FEW_LEVELS:
                notes.warn(
                    WarningCode.FEW_LEVELS,
                    f"{name} has only {size} levels, so its variance will be poorly estimated.",
                )
    for pair in itertools.combinations(groups, 2):
        outer, inner = sorted(pair, key=lambda group: len(group.levels))
        first, second = quote(inner.name), quote(outer.name)
        reasons.append(
            f"{first} is nested in {second}."
            if _is_within(inner, outer)
            else f"{first} and {second} are crossed, unless labels restart; then make them unique."
        )
    if not groups:
        reasons.append("With no repeats, the rows are taken as independent.")
    return groups, reasons


def _check_model(
    data: Table, formula: str, outcome: ScaledOutcome, fixed: Sequence[Column], notes: Notes
) -> None:
    """Refuses now what the analysis would refuse."""
    for column in fixed:
        if len(column.as_factor().without_unused().levels) < 2:
            raise InvalidInput("predictors", f"{quote(column.name)} never varies; leave it out.")
    try:
        whole = prepare(data, formula, allow=("offset", "|"))
        problem = whole.without_blank_outcome()
        parameters = len(problem.frame.design().names)
    except Refusal as refusal:
        raise type(refusal)("data", str(refusal)) from None
    drops_blanks = outcome.scale == "ordinal" or problem.formula.random
    if len(problem.frame) < len(whole.frame) and not drops_blanks:
        raise InvalidInput("outcome", "The outcome is blank in some rows; send those as missing.")
    if outcome.scale in ("ordinal", "nominal"):
        grades = len(_response(problem).as_factor().without_unused().levels)
        categories = (multilevel_multinom if problem.formula.random else multinom).MAX_CATEGORIES
        most = MAX_GRADES if outcome.scale == "ordinal" else categories
        if grades > most:
            raise OverLimit(
                "scale",
                f"The outcome has {grades:,} values, and the limit on this scale is {most}; merge "
                "some, or take it as continuous.",
            )
        parameters = (
            parameters + grades - 2 if outcome.scale == "ordinal" else parameters * (grades - 1)
        )
    sizes = (
        f"The model has {plural(parameters, 'parameter')} for {plural(len(problem.frame), 'row')}"
    )
    if len(problem.frame) <= parameters:
        raise InvalidInput("predictors", f"{sizes}; name fewer columns, or send more rows.")
    if len(problem.frame) < _ROWS_A_PARAMETER * parameters:
        notes.warn(
            WarningCode.OVERFITTING, f"{sizes}; it should have {_ROWS_A_PARAMETER} rows for each."
        )


def _response(problem: Problem) -> Column:
    response = problem.frame.response
    assert isinstance(response, Column)
    return response


def _is_grouping(column: Column) -> bool:
    return isinstance(column, Factor) or len(np.unique(column.values)) == 2


def _about_coding(fixed: Sequence[Column]) -> Iterator[str]:
    if measured := [column.name for column in fixed if not _is_grouping(column)]:
        yield f"Numbers enter as straight lines ({listing(measured)}); put codes in factor()."


def _about_slopes(predictor: Column, groups: Sequence[Factor]) -> Iterator[str]:
    """Keeble's intercepts take the effect as the same in every level."""
    values = predictor.as_factor()
    for group in groups:
        cells = len(distinct(group.codes * len(values.levels) + values.codes)[0])
        if len(group.levels) < cells <= len(group) / 2:
            x, g = spell_name(predictor.name), spell_name(group.name)
            term = f"(1 | {g}:{x})" if _is_grouping(predictor) else f"(0 + {x} | {g})"
            yield f"If the effect varies by {quote(group.name)}, add {term}, or p is too small."


def _simpler(scale: schema.OutcomeScale, predictor: Column) -> str:
    two, several, measured = _SIMPLER[scale]
    if not _is_grouping(predictor):
        return measured
    return two if len(predictor.as_factor().without_unused().levels) == 2 else several
