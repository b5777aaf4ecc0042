"""The variance components behind a planned reader study: a pilot's, or stated ones."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypedDict

import numpy as np
from scipy import special

from radstat_server.analyses.planning.hillis import PlannedVariances
from radstat_server.analyses.planning.solving import fields
from radstat_server.analyses.reader_study import cautions, covariance
from radstat_server.analyses.reader_study.design import find_design
from radstat_server.analyses.reader_study.endpoints import Endpoint, read_ratings
from radstat_server.analyses.reader_study.estimation import measure_panel
from radstat_server.analyses.reader_study.obuchowski_rockette import anova, components
from radstat_server.analyses.reader_study.panel import Panel, without_rounding
from radstat_server.analyses.reader_study.plan import Plan
from radstat_server.analyses.reader_study.reads import ReadColumns, collect_reads
from radstat_server.analyses.reader_study.sound import StudySize
from radstat_server.analyses.reader_study.study import Study, arrange, without_unmeasurable
from radstat_server.answer import schema
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.coding import two_classes
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.distributions import chi_squared_nodes
from radstat_server.numerics.products import gram

_PLAUSIBLE_VALUES = 24
_READERS_PER_INTERACTION = 3  # Stated components lack the readers' own variance.


class PilotColumns(TypedDict):
    """The request's fields that name a pilot's columns."""

    truth: str | None
    rating: str | None
    modality: str | None
    reader: str | None
    case: str | None
    cluster: str | None


@dataclass(frozen=True)
class Population:
    """What the corrected test depends on, besides the variances of a difference."""

    endpoint: Endpoint
    accuracy: float
    reader_variance: float
    share_in_smaller_class: float


@dataclass(frozen=True)
class VarianceSource:
    components: schema.OrComponents  # Of a crossed study of `cases` cases.
    cases: int
    population: Population
    # The rest is known only of a pilot.
    design: schema.StudyDesign | None = None
    n_reads: int = 0
    positive: str = ""
    prevalence: float = np.nan
    interaction_limits: tuple[float, float] | None = None
    plausible_interactions: Sequence[float] = ()  # Equally likely, given the pilot.
    cases_df: float = np.inf

    @property
    def variances(self) -> PlannedVariances:
        c = self.components
        own, shared = c.error - c.cov1, c.cov2 - c.cov3
        return PlannedVariances(c.modality_reader, own, shared, c.error, c.cov2, self.cases)

    @property
    def expected_variances(self) -> PlannedVariances:
        """A variance estimated on d degrees of freedom is d / (d - 2) times as large on average."""
        v, inflation = self.variances, 1 + 2 / max(self.cases_df - 2, 1)
        return replace(v, own=inflation * v.own, shared=inflation * v.shared)

    def with_interaction(self, variance: float) -> "VarianceSource":
        stated = replace(self.components, modality_reader=variance)
        return replace(self, components=stated, interaction_limits=None, plausible_interactions=())

    def constrained(self, notes: Notes) -> "VarianceSource":
        """With Hillis's constraints, both of which lower the power."""
        c = self.components
        if c.modality_reader < 0 and (notes.as_r or not self.plausible_interactions):
            notes.warn(
                WarningCode.NEGATIVE_VARIANCE,
                f"The modality-by-reader variance is {c.modality_reader:.3g} and is taken as 0, as "
                "if all readers gained equally. If they do not, the power is overstated; try a "
                "plausible `modality_reader`.",
            )
        if c.cov2 < c.cov3:
            notes.warn(
                WarningCode.NEGATIVE_COVARIANCE,
                "`cov2` is below `cov3`, and is taken as equal to it.",
            )
        c = replace(c, modality_reader=max(c.modality_reader, 0), cov2=max(c.cov2, c.cov3))
        return replace(self, components=c)


def stated(values: Mapping[str, float | None], endpoint: Endpoint) -> VarianceSource:
    given = {name: value for name, value in values.items() if value is not None}
    if unset := [name for name in values if name not in given]:
        raise InvalidInput(
            unset[0], f"Send a pilot study as `data`, or else give {fields(unset)} as well."
        )
    cases = int(given.pop("pilot_cases"))
    c = schema.OrComponents(**given)
    if not c.error - c.cov1 > max(c.cov2 - c.cov3, 0):
        raise InvalidInput(
            "error",
            "No study has these components; `error` - `cov1` must exceed both 0 and `cov2` - "
            "`cov3`. Give covariances, not correlations.",
        )
    # The accuracy p whose variance, p (1 - p) / n, is `error` when half of the cases are diseased.
    spread = c.error / endpoint.largest**2 * endpoint.results_per_case * cases / 2
    accuracy = endpoint.largest * (0.5 + math.sqrt(max(0.25 - spread, 0)))
    reader_variance = _READERS_PER_INTERACTION * max(c.modality_reader, 0)
    return VarianceSource(c, cases, Population(endpoint, accuracy, reader_variance, 0.5))


def _read_columns(named: Mapping[str, Any]) -> ReadColumns:
    for part in ("truth", "rating", "modality", "reader", "case"):
        if named[part] is None:
            message = f"The pilot has no column named {part}; set `{part}` to its name."
            raise InvalidInput(part, message)
    return ReadColumns(**named)


def from_pilot(
    data: Table, named: PilotColumns, positive: str | None, plan: Plan, notes: Notes
) -> VarianceSource:
    columns, measure = _read_columns(named), plan.endpoint
    states, positive = two_classes(data[columns.truth], positive, "truth")
    ratings = read_ratings(
        measure, data[columns.rating], plan.threshold, data[columns.truth], positive
    )
    reads = collect_reads(data, columns, states, ratings, None, notes)
    reads = without_unmeasurable(reads, measure.classes, notes)
    study = arrange(reads, measure.classes, 0)
    t, r = len(study.modalities), len(study.readers)
    if t < 2 or r < 2 or len(study.readings) < t * r:
        raise InvalidInput(
            "data",
            "A pilot needs two or more readers, who each read in all of two or more modalities; "
            "check `reader` and `modality`, or state the variance components.",
        )
    plan.check(study)
    design = find_design(study, clustered=plan.clustered)
    sums = covariance.sums_over_pairs(study, measure) if plan.cov == "unbiased" else None
    panel = measure_panel(study, plan, design, sums, notes)
    cautions.about_ratings(study, plan, notes)
    found = components(panel)
    # Hillis et al. (2011) constrain cov2 - cov3 in this estimate too. Otherwise a plan of the
    # pilot's own size would promise a smaller standard error than the pilot had.
    interaction = found.modality_reader + max(found.cov3 - found.cov2, 0)
    found = replace(found, modality_reader=interaction)
    crossed = found if design.kind == "fully_crossed" else _as_crossed(found, study, panel)
    if not without_rounding(crossed.error - crossed.cov1) > 0:
        raise InvalidInput(
            "data",
            "The pilot shows nothing of how the difference between modalities varies over cases; "
            "check that the modalities' ratings differ and that each class has several cases.",
        )
    a, tail = anova(panel), (1 - plan.conf_level) / 2

    def interactions(chi_squared_over_df: Floats) -> list[float]:
        """MS(T:R) is a scaled chi-squared. Here the covariances count as known."""
        return list(
            np.maximum(interaction + a.ms_error * (1 / chi_squared_over_df - 1), 0).tolist()
        )

    low, high = interactions(special.chdtri(a.df_error, [tail, 1 - tail]) / a.df_error)
    sample, cases = StudySize.of(study.readings, measure, "none"), len(reads.unit.levels)
    diseased = len(np.unique(reads.case.codes[reads.is_diseased]))
    return VarianceSource(
        components=replace(crossed, reader=np.nan),
        cases=cases,
        population=Population(
            measure, float(panel.accuracy.mean()), max(found.reader, 0), sample.cases / cases
        ),
        design=design,
        n_reads=sum(len(reading.case) for reading in study.readings),
        positive=positive,
        prevalence=np.nan if plan.clustered else diseased / study.n_cases,
        interaction_limits=(low, high),
        plausible_interactions=interactions(chi_squared_nodes(a.df_error, _PLAUSIBLE_VALUES)),
        cases_df=sample.cases_df,
    )


def _as_crossed(found: schema.OrComponents, study: Study, panel: Panel) -> schema.OrComponents:
    """What the components would be had every reader read all of the pilot's cases.

    Readings of n and m cases that share s have a covariance in proportion to s / (n m).
    """
    units = [reading.units[0] for reading in study.readings]
    shared = gram(units, [np.ones(len(own)) for own in units], study.n_units)
    overlap = study.n_units * shared / np.outer(shared.diagonal(), shared.diagonal())
    inflation = components(replace(panel, covariance=overlap))
    if not min(inflation.cov1, inflation.cov2, inflation.cov3) > 0:
        raise InvalidInput(
            "data",
            "The pilot's readers or modalities share no cases, so it cannot show how their "
            "results are correlated; state the variance components.",
        )
    names = ("error", "cov1", "cov2", "cov3")
    return replace(found, **{n: getattr(found, n) / getattr(inflation, n) for n in names})
