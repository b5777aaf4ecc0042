"""`PowerMrmc`, from a pilot or stated components to the response."""

import math
from dataclasses import replace
from typing import Unpack

from radstat_server.analyses.planning import pilot
from radstat_server.analyses.planning.expected_power import DefaultTest
from radstat_server.analyses.planning.hillis import PlannedTest
from radstat_server.analyses.planning.planner import Planner, check_sizes
from radstat_server.analyses.reader_study.endpoints import Endpoint, choose_endpoint
from radstat_server.analyses.reader_study.plan import EFFECTS, Plan
from radstat_server.answer import schema
from radstat_server.answer.corrections import Corrections, cited
from radstat_server.answer.notes import Notes
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, plural

_CORRECTED_TEST = cited(
    description="The power was that of the test as it is corrected for few readers, few cases or "
    "a margin, averaged over the spread that the readers may show",
    after=["Satterthwaite 1946", "Zou and Donner 2008"],
)
UNCERTAIN_PILOT = cited(
    description="The power was averaged over the uncertainty of the pilot's variances, which "
    "makes it the chance that the study succeeds",
    by=["O'Hagan et al. 2005"],
)


def power_mrmc(
    *,
    data: Table | None,
    positive: str | None,
    endpoint: schema.MrmcEndpoint,
    threshold: float | None,
    partial: schema.MrmcPartial,
    min: float,
    max: float,
    normalize: bool,
    cov: schema.MrmcCov,
    modality_reader: float | None,
    error: float | None,
    cov1: float | None,
    cov2: float | None,
    cov3: float | None,
    pilot_cases: int | None,
    n_readers: int | None,
    n_cases: int | None,
    effect: float | None,
    power: float | None,
    margin: float | None,
    sig_level: float | None,
    n_blocks: int,
    fixed: schema.MrmcFixed,
    max_readers: int,
    conf_level: float,
    accuracy: float | None,
    as_r: bool,
    **columns: Unpack[pilot.PilotColumns],
) -> schema.PowerMrmcResponse:
    notes = Notes(as_r=as_r)
    of_cases = {
        "error": error,
        "cov1": cov1,
        "cov2": cov2,
        "cov3": cov3,
        "pilot_cases": pilot_cases,
    }
    measure = choose_endpoint(endpoint, partial, min, max, normalize=normalize)
    _check_ranges(measure, accuracy, None if data is None else effect)
    if data is None:
        source = pilot.stated({"modality_reader": modality_reader, **of_cases}, measure)
        basis, largest = "stated variance components", 1.0
    else:
        if extra := next((name for name, value in of_cases.items() if value is not None), None):
            raise InvalidInput(extra, f"The pilot gives `{extra}`; leave out that or `data`.")
        clustered = bool(columns["cluster"])
        plan = Plan(
            conf_level, clustered, threshold=threshold, endpoint=measure, cov=cov, margin=margin
        )
        source = pilot.from_pilot(data, columns, positive, plan, notes)
        if modality_reader is not None:
            source = source.with_interaction(modality_reader)
        basis, largest = f"a pilot's variance components for {measure.name}", measure.largest
    if fixed == "readers":  # The readers' differences then add nothing.
        source = source.with_interaction(0)
    if accuracy is not None:
        source = replace(source, population=replace(source.population, accuracy=accuracy))
    source = source.constrained(notes)
    level = sig_level or (0.025 if margin else 0.05)
    common = schema.PowerMrmcResponse(
        info=notes.info(
            method=_in_words(margin, n_blocks, fixed, basis),
            n=source.n_reads,
            positive=source.positive,
            conf_level=conf_level if source.interaction_limits else math.nan,
        ),
        sig_level=level,
        components=source.components,
        pilot_cases=source.cases,
        pilot=source.design,
        accuracy=source.population.accuracy if margin and not as_r else math.nan,
    )
    in_r = PlannedTest(source.variances, n_blocks, fixed, margin, level)
    default = DefaultTest.of(in_r, source)
    planner = Planner(in_r, in_r if as_r else default, source, common)
    check_sizes(in_r, n_readers, n_cases=n_cases)
    in_r.check_varies()
    if n_readers is None and n_cases is None:
        found = planner.table(effect, power, max_readers)
    else:
        found = planner.single(n_readers, n_cases, effect, power, largest)
    if not as_r:
        _note_corrections(found, in_r, default, notes.corrections)
    return found


def _check_ranges(measure: Endpoint, accuracy: float | None, effect: float | None) -> None:
    if accuracy is not None and accuracy >= measure.largest:
        raise InvalidInput(
            "accuracy", f"No value of {measure.name} exceeds {measure.largest:g}; lower `accuracy`."
        )
    if effect is not None and abs(effect) >= round(measure.largest, 12):
        raise InvalidInput(
            "effect",
            f"No difference in {measure.name} can exceed {measure.largest:g}; lower `effect`, "
            "or set `normalize`.",
        )


def _in_words(margin: float | None, blocks: int, fixed: schema.MrmcFixed, basis: str) -> str:
    question = f"non-inferiority by {margin:g}, one-sided" if margin else "a difference, two-sided"
    study = study_in_words(blocks, fixed, basis)
    return f"Power of the Obuchowski-Rockette-Hillis test of {question}; {study}"


def study_in_words(blocks: int, fixed: schema.MrmcFixed, basis: str) -> str:
    design = f"split-plot in {blocks} blocks" if blocks > 1 else "fully crossed"
    return f"{design}; {EFFECTS[fixed]}; from {basis}"


def _note_corrections(
    found: schema.PowerMrmcResponse,
    in_r: PlannedTest,
    default: DefaultTest,
    corrections: Corrections,
) -> None:
    """R's figure is the power that Hillis's formula promises for the same study."""
    sizes = [(own.n_readers, own.n_cases) for own in found.sizes]
    sizes = sizes or [(found.n_readers or 0, found.n_cases or 0)]
    if any(default.is_corrected(*size) for size in sizes):
        corrections.name(_CORRECTED_TEST)
    if found.pilot:
        corrections.name(UNCERTAIN_PILOT)
    corrections.r_figures += [
        schema.RFigures(
            table="sizes" if found.sizes else "",
            term="power",
            group=f"{plural(readers, 'reader')}, {plural(cases, 'case')}",
            estimate=in_r.power(readers, cases, found.effect),
        )
        for readers, cases in sizes
        if corrections.made
    ]
