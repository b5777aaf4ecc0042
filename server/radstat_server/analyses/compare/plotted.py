"""The values behind a comparison, for its figures."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from radstat_server.analyses import quantile_plot
from radstat_server.analyses.compare.samples import Sample, Samples
from radstat_server.answer.schema import PlottedCondition, PlottedSample, SamplePoints
from radstat_server.numerics.arrays import Floats

_WHISKER = 1.5  # Interquartile ranges.


def sample(own: Sample, grades: Sequence[str] = ()) -> PlottedSample:
    q1, q3 = own.quantile(0.25), own.quantile(0.75)
    reach = _WHISKER * (q3 - q1)
    near = own.values[(q1 - reach <= own.values) & (own.values <= q3 + reach)]
    intercept, slope = quantile_plot.line_through(q1, q3)
    return PlottedSample(
        term=own.term,
        group=own.group,
        values=own.values,
        grades=grades,
        median=own.quantile(0.5),
        q1=q1,
        q3=q3,
        whisker_low=near.min(initial=q1),
        whisker_high=near.max(initial=q3),
        normal_quantiles=quantile_plot.normal_quantiles(len(own)),
        qq_intercept=intercept,
        qq_slope=slope,
    )


def matched(
    values: Floats, conditions: Sequence[str], outcome: str, grades: Sequence[str]
) -> SamplePoints:
    """`values` has a row for each subject. Those are sorted, to hide the rows' order."""
    columns = zip(conditions, values[np.lexsort(values.T[::-1])].T, strict=True)
    return SamplePoints(
        conditions=[
            PlottedCondition(name=name, values=own, median=float(np.median(own)))
            for name, own in columns
        ],
        outcome=outcome,
        grades=grades,
    )


def points(found: Samples) -> SamplePoints:
    grades, measured = found.measured[0].word_scale, found.measured
    if found.are_paired:
        values = np.column_stack([side.values for side in measured])
        outcome = found.pairs.outcome.name if found.pairs else ""
        pairs = matched(values, [side.name for side in measured], outcome, grades)
        return replace(pairs, samples=[sample(found.samples[0])])
    return SamplePoints(samples=[sample(own, grades) for own in found.samples], by=found.grouping)
