"""Sentences for analysis of variance in error strata."""

from radstat import results
from radstat.results import WarningCode
from radstat_server.presentation import names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.wording import models
from radstat_server.presentation.wording import phrases as say
from radstat_server.presentation.wording.phrases import Draft

SEQUENTIAL = "Each term was tested after those before it."


def tested_terms(result: results.AovResponse) -> list[results.StratumRow]:
    return [row for row in result.terms if not (row.is_residual or row.is_partial)]


def assumption(result: results.AovResponse, given: Settings) -> str:
    if given["as_r"] and result.sphericity:
        return "The tests within subjects assumed sphericity."
    if say.warned(result.info, WarningCode.SPHERICITY_ASSUMED):
        return "Where too few subjects had all conditions, the tests assumed sphericity."
    return ""


def aov(result: results.AovResponse, given: Settings) -> Draft:
    info = result.info
    subjects = f" of {say.count(result.n_blocks, 'subject')}" if result.n_blocks else ""
    tests = [
        say.result_of(f"The test of {names.bare(info, row.term)}", row)
        for row in tested_terms(result)
    ]
    return [
        models.fitted("An analysis of variance", info, given, subjects),
        SEQUENTIAL,
        assumption(result, given),
    ], [
        *(tests or ["The model had no term to test."]),
        say.listed(
            "Greenhouse and Geisser's ε was", (_epsilon(x, info) for x in result.sphericity)
        ),
    ]


def _epsilon(row: results.Sphericity, info: results.Info) -> str:
    words = f"{say.number(row.gg_epsilon)} for {names.bare(info, row.term)}"
    if row.statistic is None:
        return words
    return f"{words} (Mauchly's W = {say.number(row.statistic)}, {say.p_value(row.p_value)})"
