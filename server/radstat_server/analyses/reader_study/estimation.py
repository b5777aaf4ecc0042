"""From a study's reads to each modality's accuracy and the differences, by any method."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.analyses.reader_study import (
    bootstrap,
    cautions,
    covariance,
    glmm,
    standalone,
    tables,
    ustat,
)
from radstat_server.analyses.reader_study.design import find_design, is_partly_paired
from radstat_server.analyses.reader_study.endpoints import (
    BinormalArea,
    Proportion,
)
from radstat_server.analyses.reader_study.obuchowski_rockette import ObuchowskiRockette
from radstat_server.analyses.reader_study.panel import MethodResult, Pair, Panel, ReaderWald
from radstat_server.analyses.reader_study.plan import Plan, comparisons
from radstat_server.analyses.reader_study.reads import Reads
from radstat_server.analyses.reader_study.study import (
    Classes,
    Study,
    arrange,
    used_by,
    without_unmeasurable,
)
from radstat_server.answer import schema
from radstat_server.answer.inference import Inference, Wald
from radstat_server.answer.notes import Notes
from radstat_server.errors import InvalidInput
from radstat_server.numerics.pair_sums import PairSums


@dataclass(frozen=True)
class Estimated:
    reads: Reads  # As they were analysed, with any algorithm as modalities.
    n: int
    study: Study
    design: schema.StudyDesign
    panel: Panel
    sides: dict[Pair, schema.Comparison]
    found: MethodResult[Inference]
    averages: tables.Averages

    def caution(self, plan: Plan, reader_curves: Sequence[schema.RocCurve], notes: Notes) -> None:
        study, found, averages = self.study, self.found, self.averages
        terms = [*study.modalities, *(side.name for side in self.sides.values())]
        # With fixed cases an algorithm's accuracy has no variance, so it draws no warning.
        exact = study.n_algorithms if plan.fixed == "cases" else 0
        inferences = [*found.modalities, *found.differences]
        if not notes.failed:
            cautions.about_variances(terms[exact:], inferences[exact:], averages, notes)
        cautions.about_ratings(study, plan, notes)
        if isinstance(plan.endpoint, BinormalArea):
            cautions.about_binormal_fits(study, plan, reader_curves, notes)
        cautions.about_cases(study, plan, notes)


def estimate(reads: Reads, plan: Plan, notes: Notes) -> Estimated:
    classes = plan.endpoint.classes
    reads, n_algorithms, n = measurable(reads, classes, plan.standalone, notes)
    study = arrange(reads, classes, n_algorithms)
    plan.check(study)
    design, sides = find_design(study, clustered=plan.clustered), comparisons(study, plan)

    sums = covariance.sums_over_pairs(study, plan.endpoint) if plan.cov == "unbiased" else None
    panel = measure_panel(study, plan, design, sums, notes)
    # With a margin the modalities may truly differ, and their variances then do too.
    model = by_anova(study, plan, design, panel, list(sides), pool=plan.margin is None)
    found = _findings(study, plan, design, panel, sums, sides, model, notes)
    if plan.method == "glmm":
        model = glmm.allowing_for_drift(model, found)
    averages = tables.averages(study, plan, panel, found, model, sides, notes.corrections)
    return Estimated(reads, n, study, design, panel, sides, found, averages)


def measurable(
    reads: Reads, classes: Classes, algorithm: str | None, notes: Notes
) -> tuple[Reads, int, int]:
    """With the number of the algorithm's modalities, and of the table's rows that are used."""
    if algorithm is None:
        reads = without_unmeasurable(reads, classes, notes)
        return reads, 0, int(used_by(classes, reads.is_diseased).sum())
    people, machine = standalone.separate(
        without_unmeasurable(reads, classes, notes), algorithm, notes
    )
    n = sum(int(used_by(classes, own.is_diseased).sum()) for own in (people, machine))
    reads, n_algorithms = standalone.as_modalities(people, machine, algorithm, notes)
    # Copies of the algorithm's reads are no rows of the table, so dropping one goes uncounted.
    return without_unmeasurable(reads, classes, notes.aside()), n_algorithms, n


def measure_panel(
    study: Study, plan: Plan, design: schema.StudyDesign, sums: PairSums | None, notes: Notes
) -> Panel:
    accuracy = np.array([plan.endpoint.of(reading.ratings) for reading in study.readings])
    if np.isnan(accuracy).any():
        raise InvalidInput(
            "endpoint",
            f"The ratings of {study.names(np.isnan(accuracy))} do not determine a binormal curve; "
            "use the empirical AUC.",
        )
    if not plan.needs_covariances:
        unknown = np.full((len(accuracy),) * 2, np.nan)
        return Panel(accuracy, unknown, study.modality, study.reader)
    if sums:
        matrix = sums.covariance()
    else:
        estimator = covariance.delong if plan.cov == "delong" else covariance.jackknife
        matrix = estimator(study, plan.endpoint, accuracy)
    if design.kind in ("cases_nested_in_reader", "cases_nested_in_modality"):
        matrix = np.where(covariance.share_a_unit(study), matrix, 0)
    cautions.about_covariances(study, plan, matrix, notes)
    return Panel(accuracy, matrix, study.modality, study.reader)


def by_anova(
    study: Study,
    plan: Plan,
    design: schema.StudyDesign,
    panel: Panel,
    pairs: Sequence[Pair],
    *,
    pool: bool,
) -> MethodResult[ReaderWald]:
    cases_df = study.n_units - 1 if plan.method == "dbm" else None
    model = ObuchowskiRockette(plan.fixed, plan.method == "or", cases_df, plan.constrained)
    # An algorithm has no variation over readers, so it cannot share a denominator with them.
    alike = not study.n_algorithms
    pool = pool and alike and shares_one_error(study, design)
    found = model.analyse(panel, pairs, pool=pool, test=alike)
    # An algorithm's accuracy differs between readers only because their cases do.
    own = list(found.modalities)
    for i in range(study.n_algorithms):
        if plan.fixed == "cases":
            own[i] = ReaderWald(own[i].estimate, 0)
        elif plan.fixed == "none":
            own[i] = ObuchowskiRockette("readers").modality(panel.of(i))
    return replace(found, modalities=own)


def _findings(
    study: Study,
    plan: Plan,
    design: schema.StudyDesign,
    panel: Panel,
    sums: PairSums | None,
    sides: dict[Pair, schema.Comparison],
    model: MethodResult[ReaderWald],
    notes: Notes,
) -> MethodResult[Inference]:
    pairs, terms = list(sides), [*study.modalities, *(side.name for side in sides.values())]
    found: MethodResult[Inference]
    if plan.method == "glmm" and isinstance(plan.endpoint, Proportion):
        return glmm.analyse(study, plan, plan.endpoint, pairs, model, notes)
    if plan.method == "bootstrap":
        found = bootstrap.analyse(study, plan, panel, pairs, notes)
    elif plan.method == "ustat" and sums:
        found = ustat.analyse(panel, sums, pairs, plan.fixed, terms)
        if design.kind != "fully_crossed" or len({len(r.case) for r in study.readings}) > 1:
            orh = ObuchowskiRockette(plan.fixed).analyse(panel, pairs, pool=False, test=False)
            ours, theirs = ([*x.modalities, *x.differences] for x in (found, orh))
            cautions.about_ustat(terms, ours, theirs, notes)
    else:
        return by_anova(study, plan, design, panel, pairs, pool=True) if plan.margin else model
    constant = study.n_algorithms if plan.fixed == "cases" else 0
    exact = [Wald(own.estimate, 0) for own in found.modalities[:constant]]
    modalities = [*exact, *found.modalities[constant:]]
    return MethodResult(modalities, found.differences, ustat_components=found.ustat_components)


def shares_one_error(study: Study, design: schema.StudyDesign) -> bool:
    return (
        len(study.modalities) < 3 or design.kind == "fully_crossed" or not is_partly_paired(study)
    )
