"""Sentences for simulated reader studies."""

from radstat import results
from radstat_server.presentation import measures
from radstat_server.presentation.call import Settings
from radstat_server.presentation.wording import phrases as say
from radstat_server.presentation.wording.phrases import Draft
from radstat_server.presentation.wording.reader_study import METHODS

_VARIANCES = {
    "var_reader": "reader",
    "var_modality_reader": "modality by reader",
    "var_case": "case",
    "var_modality_case": "modality by case",
    "var_reader_case": "reader by case",
    "var_read": "the single read",
}


def simulate_mrmc(result: results.SimulateMrmcResponse, given: Settings) -> Draft:
    single, blocks = given["study"] is not None, given["n_blocks"]
    studies = "One reader study was" if single or given["studies"] == 1 else ""
    studies = studies or f"In all, {given['studies']:,} reader studies were"
    cases = say.series(
        f"{given[f'n_{state}']:,} {state}"
        for state in ("diseased", "healthy")
        if given[f"n_{state}"]
    )
    design = f"a split-plot design of {blocks} blocks" if blocks > 1 else "a fully crossed design"
    variances = (f"{say.exact(given[name])} for {words}" for name, words in _VARIANCES.items())
    methods = [
        f"{studies} simulated from Roe and Metz's model, with "
        f"{say.count(given['n_readers'], 'reader')} and {cases} cases in {design}.",
        *(
            f"The true {measures.NAMES[name]} was {say.exact(given[name][0])} in the standard "
            f"modality and {say.exact(given[name][-1])} in the new one."
            for name in ("auc", "sensitivity", "specificity")
            if given[name]
        ),
        say.listed("The variances of the score were", variances),
    ]
    if single:
        return methods, [f"The study has {say.count(len(result.reads), 'read')}, not yet analysed."]
    methods += [
        "Each study was analysed with random readers and cases.",
        f"The bootstrap had {given['replicates']:,} replicates."
        if "bootstrap" in given["methods"]
        else "",
    ]
    return methods, [*_rejections(result, given), *_coverage(result, given)]


def _with_error(share: float | None, error: float | None, method: str | None, failed: int) -> str:
    points = say.number(None if error is None else 100 * error)
    lost = f"; no answer in {say.count(failed, 'study', 'studies')}" if failed else ""
    return f"{say.rate(share)} (Monte Carlo SE {points} points{lost}) by {METHODS[str(method)]}"


def _rejections(result: results.SimulateMrmcResponse, given: Settings) -> list[str]:
    said = []
    for endpoint, test in dict.fromkeys((row.endpoint, row.test) for row in result.tests):
        rows = [row for row in result.tests if (row.endpoint, row.test) == (endpoint, test)]
        question = "two-sided test of a difference"
        if test == "non_inferiority":
            question = f"one-sided test of non-inferiority, by {say.exact(given['margin'])},"
        measure = "power" if rows[0].measure == "power" else "type I error"
        lead = (
            f"At the {say.percent(rows[0].alpha or 0)} level, the {measure} of the {question} in "
            f"{measures.NAMES[str(endpoint)]} was"
        )
        rates = (_with_error(row.rate, row.rate_se, row.method, row.n_failed) for row in rows)
        said.append(say.listed(lead, rates))
    return said


def _coverage(result: results.SimulateMrmcResponse, given: Settings) -> list[str]:
    return [
        say.listed(
            f"The coverage of {say.percent(given['conf_level'])} intervals for the difference in "
            f"{measures.NAMES[str(endpoint)]} was",
            (
                _with_error(row.coverage, row.coverage_se, row.method, row.n_failed)
                for row in result.differences
                if row.endpoint == endpoint
            ),
        )
        for endpoint in dict.fromkeys(row.endpoint for row in result.differences)
    ]
