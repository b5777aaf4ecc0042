"""Sums up how each method fared, with Monte Carlo standard errors."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from radstat_server.analyses.simulation import trials
from radstat_server.analyses.simulation.scenario import TERMS
from radstat_server.analyses.simulation.trials import Trials
from radstat_server.answer import schema
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.numerics.arrays import Bools, Floats

_MANY_FAILED = 0.01


def summarise(
    plan: Trials, known: schema.SimulateMrmcResponse, rows: Floats
) -> schema.SimulateMrmcResponse:
    """Add the methods' results to what is `known` without simulating."""
    tests: list[schema.MrmcRejections] = []
    modalities, differences = [], []
    by_analysis = rows.reshape(len(rows), -1, trials.KEPT).transpose(1, 2, 0)
    for (endpoint, method), kept in zip(plan.analyses, by_analysis, strict=True):
        truth = plan.scenario.true_values(endpoint)
        named = schema.MrmcRejections(endpoint=endpoint, method=method)
        tests += _rejections(named, plan, truth[-1], kept)
        found = kept[trials.ESTIMATE], kept[trials.LOW], kept[trials.HIGH]
        *own, difference = (
            _coverage(schema.MrmcCoverage(endpoint=endpoint, method=method, term=term), *values)
            for term, *values in zip(TERMS, truth, *found, strict=True)
        )
        modalities += own
        differences.append(difference)

    notes = Notes(as_r=plan.as_r)
    failing = [row for row in differences + modalities if row.n_failed > _MANY_FAILED * len(rows)]
    if names := dict.fromkeys(str(row.method) for row in failing):
        notes.warn(
            WarningCode.STUDIES_FAILED,
            f"In over {_MANY_FAILED:.0%} of the studies there was no interval from "
            f"{', '.join(names)}. Such studies count as not rejecting, and coverage leaves them "
            "out; see n_failed.",
        )
    info = replace(known.info, warnings=notes.warnings)
    return replace(known, info=info, tests=tests, differences=differences, modalities=modalities)


def _rejections(
    row: schema.MrmcRejections, plan: Trials, difference: float, kept: Floats
) -> Iterator[schema.MrmcRejections]:
    alpha = round(1 - plan.conf_level, 12)
    tests: list[tuple[schema.MrmcRejectionsTest, int, float, bool]] = [
        ("superiority", trials.P_SUPERIORITY, alpha, difference == 0)
    ]
    if plan.margin:
        is_inferior = difference <= -round(plan.margin, 12)
        tests.append(("non_inferiority", trials.P_NON_INFERIORITY, alpha / 2, is_inferior))
    for test, place, level, null_holds in tests:
        rate, rate_se = _share(kept[place] <= level)
        yield replace(
            row,
            test=test,
            alpha=level,
            measure="type_i_error" if null_holds else "power",
            rate=rate,
            rate_se=rate_se,
            n_failed=int(np.isnan(kept[place]).sum()),
        )


def _coverage(
    row: schema.MrmcCoverage, truth: float, estimate: Floats, low: Floats, high: Floats
) -> schema.MrmcCoverage:
    failed = np.isnan(low)
    low, high = low[~failed], high[~failed]
    # A percentile can equal the true value but for rounding.
    too_high, too_low = np.round(low - truth, 12) > 0, np.round(high - truth, 12) < 0
    coverage, coverage_se = _share(~too_high & ~too_low)
    bias, bias_se = _mean(estimate[~np.isnan(estimate)] - truth)
    width, width_se = _mean(high - low)
    return replace(
        row,
        coverage=coverage,
        coverage_se=coverage_se,
        too_high=_share(too_high)[0],
        bias=bias,
        bias_se=bias_se,
        width=width,
        width_se=width_se,
        n_failed=int(failed.sum()),
    )


def _share(events: Bools) -> tuple[float, float]:
    return _mean(events.astype(np.float64))


def _mean(values: Floats) -> tuple[float, float]:
    """The mean, and its standard error."""
    n = len(values)
    mean = float(values.mean()) if n else math.nan
    return mean, math.sqrt(values.var(ddof=1) / n) if n > 1 else math.nan
