"""`Mrmc`, from the table to the response."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from radstat_server.analyses import labels, schema
from radstat_server.analyses.corrections import Corrections
from radstat_server.analyses.inference import Inference, Wald
from radstat_server.analyses.notes import Notes
from radstat_server.analyses.reader_study import (
    bootstrap,
    cautions,
    covariance,
    glmm,
    per_reader,
    standalone,
    tables,
    ustat,
)
from radstat_server.analyses.reader_study.dbm import pseudo_value_anova
from radstat_server.analyses.reader_study.design import find_design, is_partly_paired
from radstat_server.analyses.reader_study.endpoints import (
    BinormalArea,
    Proportion,
    choose_endpoint,
    read_ratings,
)
from radstat_server.analyses.reader_study.obuchowski_rockette import ObuchowskiRockette, components
from radstat_server.analyses.reader_study.panel import Findings, Pair, Panel, ReaderWald
from radstat_server.analyses.reader_study.plan import Plan, comparisons
from radstat_server.analyses.reader_study.r_call import r_call
from radstat_server.analyses.reader_study.reads import ReadColumns, Reads, collect_reads
from radstat_server.analyses.reader_study.study import (
    Classes,
    Study,
    arrange,
    used_by,
    without_unmeasurable,
)
from radstat_server.analyses.schema import WarningCode
from radstat_server.analyses.seeds import given_or_drawn
from radstat_server.data.coding import two_classes
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput
from radstat_server.numerics.pair_sums import PairSums


def mrmc(
    *,
    data: Table,
    truth: str,
    rating: str,
    modality: str | None,
    reader: str,
    case: str,
    cluster: str | None,
    positive: str | None,
    endpoint: schema.MrmcEndpoint,
    threshold: float | None,
    method: schema.MrmcMethod,
    cov: schema.MrmcCov | None,
    fixed: schema.MrmcFixed,
    reference: str | None,
    margin: float | None,
    standalone: str | None,
    partial: schema.MrmcPartial,
    min: float,
    max: float,
    normalize: bool,
    conf_level: float,
    replicates: int,
    seed: int | None,
    cases_read: bool,
    as_r: bool,
) -> schema.MrmcResponse:
    measure = choose_endpoint(endpoint, partial, min, max, normalize=normalize)
    cov = cov or ("unbiased" if method == "ustat" else "jackknife")
    plan = Plan(
        measure, threshold, method, cov, fixed, cluster is not None, replicates, conf_level, margin
    )
    seed = given_or_drawn(seed)
    notes, corrections = Notes(), Corrections(as_r)

    columns = ReadColumns(truth, rating, modality, reader, case, cluster)
    states, positive = two_classes(data[truth], positive, "truth")
    ratings = read_ratings(measure, data[rating], threshold, data[truth], positive)
    reads = collect_reads(data, columns, states, ratings, standalone, notes)
    study, n = _study(reads, measure.classes, standalone, notes)
    plan.check(study)
    design = find_design(study, clustered=plan.clustered)
    pairs = comparisons(study, reference, margin)
    sides = {(i, j): labels.comparison(study.modalities[i], study.modalities[j]) for i, j in pairs}
    compared = {pair: comparison.name for pair, comparison in sides.items()}

    sums = covariance.sums_over_pairs(study, measure) if cov == "unbiased" else None
    panel = measure_panel(study, plan, design, sums, notes)
    terms = [*study.modalities, *compared.values()]
    # With a margin the modalities may truly differ, and their variances then do too.
    model = _by_anova(study, plan, design, panel, pairs, pool=margin is None)
    found = _findings(study, plan, design, panel, sums, pairs, terms, seed, model, notes)
    averages = tables.averages(study, plan, panel, found, model, compared, corrections)
    single = tables.SingleReaders(study, plan, panel, corrections)
    readers, reader_differences = single.accuracies(), single.differences(compared)
    reader_curves, modality_curves = per_reader.curves(study, measure)

    _caution(study, plan, terms, found, averages, reader_curves, notes)
    groups = [effect.group for effect in found.random_effects]
    same_in_r = _is_same_in_r(study, plan, design, notes)
    anova = pseudo_value_anova(panel, study.n_units) if method == "dbm" else []
    has_components = fixed != "cases" and method != "glmm"
    cases, read = per_reader.cases_read(reads, named=bool(modality)) if cases_read else ([], [])
    info = notes.info(
        method=plan.in_words(measure.name, as_r=as_r),
        n=n,
        positive=positive,
        reference=reference or "",
        conf_level=conf_level,
        seed=seed if method == "bootstrap" else None,
        # A binormal fit that does not converge is refused.
        converged=isinstance(measure, BinormalArea) or found.converged,
        r_call=r_call(data, columns, positive, plan, design, groups) if same_in_r else "",
        comparisons=list(sides.values()),
    )
    return schema.MrmcResponse(
        info=corrections.added_to(info),
        design=design,
        test=averages.test,
        modalities=averages.modalities,
        differences=averages.differences,
        non_inferiority=averages.non_inferiority,
        readers=readers,
        reader_differences=reader_differences,
        counts=per_reader.counts(study, measure),
        components=components(panel.select(study.by_people)) if has_components else None,
        anova=anova,
        ustat_components=found.ustat_components,
        reader_curves=reader_curves,
        modality_curves=modality_curves,
        random_effects=found.random_effects,
        cases=cases,
        cases_read=read,
    )


def _caution(
    study: Study,
    plan: Plan,
    terms: Sequence[str],
    found: Findings[Inference],
    averages: tables.Averages,
    reader_curves: Sequence[schema.RocCurve],
    notes: Notes,
) -> None:
    # With fixed cases an algorithm's accuracy has no variance, so it draws no warning.
    exact = study.n_algorithms if plan.fixed == "cases" else 0
    inferences = [*found.modalities, *found.differences]
    if not notes.failed:
        cautions.about_variances(terms[exact:], inferences[exact:], averages, notes)
    cautions.about_ratings(study, plan, notes)
    if isinstance(plan.endpoint, BinormalArea):
        cautions.about_binormal_fits(study, plan, reader_curves, notes)
    cautions.about_cases(study, plan, notes)


def _is_same_in_r(study: Study, plan: Plan, design: schema.StudyDesign, notes: Notes) -> bool:
    if study.n_algorithms or WarningCode.READER_DROPPED in notes.dropped:
        return False
    return plan.method in ("ustat", "glmm") or _shares_one_error(study, design)


def _study(
    reads: Reads, classes: Classes, algorithm: str | None, notes: Notes
) -> tuple[Study, int]:
    """The study, and the number of the table's rows that it uses."""
    if algorithm is None:
        reads = without_unmeasurable(reads, classes, notes)
        return arrange(reads, classes, 0), int(used_by(classes, reads.is_diseased).sum())
    people, machine = standalone.separate(
        without_unmeasurable(reads, classes, notes), algorithm, notes
    )
    n = sum(int(used_by(classes, own.is_diseased).sum()) for own in (people, machine))
    reads, n_algorithms = standalone.as_modalities(people, machine, algorithm, notes)
    # Copies of the algorithm's reads are no rows of the table, so dropping one goes uncounted.
    return arrange(without_unmeasurable(reads, classes, Notes()), classes, n_algorithms), n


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


def _by_anova(
    study: Study,
    plan: Plan,
    design: schema.StudyDesign,
    panel: Panel,
    pairs: Sequence[Pair],
    *,
    pool: bool,
) -> Findings[ReaderWald]:
    cases_df = study.n_units - 1 if plan.method == "dbm" else None
    model = ObuchowskiRockette(plan.fixed, original_df=plan.method == "or", cases_df=cases_df)
    # An algorithm has no variation over readers, so it cannot share a denominator with them.
    alike = not study.n_algorithms
    pool = pool and alike and _shares_one_error(study, design)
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
    pairs: Sequence[Pair],
    terms: Sequence[str],
    seed: int,
    model: Findings[ReaderWald],
    notes: Notes,
) -> Findings[Inference]:
    found: Findings[Inference]
    if plan.method == "glmm" and isinstance(plan.endpoint, Proportion):
        return glmm.analyse(study, plan.endpoint, pairs, notes, clustered=plan.clustered)
    if plan.method == "bootstrap":
        found = bootstrap.analyse(
            study, plan.endpoint, panel, pairs, plan.fixed, plan.replicates, seed, notes
        )
    elif plan.method == "ustat" and sums:
        found = ustat.analyse(panel, sums, pairs, plan.fixed, terms)
        if design.kind != "fully_crossed" or len({len(r.case) for r in study.readings}) > 1:
            orh = ObuchowskiRockette(plan.fixed).analyse(panel, pairs, pool=False, test=False)
            ours, theirs = ([*x.modalities, *x.differences] for x in (found, orh))
            cautions.about_ustat(terms, ours, theirs, notes)
    else:
        return _by_anova(study, plan, design, panel, pairs, pool=True) if plan.margin else model
    constant = study.n_algorithms if plan.fixed == "cases" else 0
    exact = [Wald(own.estimate, 0) for own in found.modalities[:constant]]
    modalities = [*exact, *found.modalities[constant:]]
    return Findings(modalities, found.differences, ustat_components=found.ustat_components)


def _shares_one_error(study: Study, design: schema.StudyDesign) -> bool:
    return (
        len(study.modalities) < 3 or design.kind == "fully_crossed" or not is_partly_paired(study)
    )
