"""`MrmcBinary`: `Mrmc` for both binary endpoints, by each of the six methods that Song reviews."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import get_args

from radstat_server.analyses.reader_study.analysis import plain_mrmc
from radstat_server.analyses.reader_study.plan import Plan
from radstat_server.analyses.seeds import given_or_drawn
from radstat_server.answer import schema
from radstat_server.answer.schema import WarningCode
from radstat_server.data.table import Table
from radstat_server.errors import Refusal, quote
from radstat_server.postestimation.interactions import Findings, OneSubgroup

METHODS: tuple[schema.MrmcMethod, ...] = get_args(schema.MrmcMethod)
_NO_FIT = "The mixed model failed, so nothing is estimated; a warning says why."

Run = tuple[schema.MrmcEndpoint, schema.MrmcMethod]
Answers = Mapping[Run, schema.MrmcResponse]


def mrmc_binary(
    *,
    data: Table,
    truth: str,
    rating: str,
    modality: str | None,
    reader: str,
    case: str,
    cluster: str | None,
    positive: str | None,
    threshold: float | None,
    agreement: bool,
    fixed: schema.MrmcFixed,
    reference: str | None,
    margin: float | None,
    standalone: str | None,
    standalone_threshold: float | None,
    conf_level: float,
    replicates: int,
    seed: int | None,
    as_r: bool,
    by: str | None,
) -> schema.MrmcBinaryResponse:
    endpoints: list[schema.MrmcEndpoint] = (
        ["ppa", "npa"] if agreement else ["sensitivity", "specificity"]
    )
    seed = given_or_drawn(seed)
    analyse = partial(
        plain_mrmc,
        data=data,
        truth=truth,
        rating=rating,
        modality=modality,
        reader=reader,
        case=case,
        cluster=cluster,
        positive=positive,
        threshold=threshold,
        fixed=fixed,
        reference=reference,
        margin=margin,
        standalone=standalone,
        standalone_threshold=standalone_threshold,
        conf_level=conf_level,
        replicates=replicates,
        seed=seed,
        as_r=as_r,
    )
    answers, unavailable = _run_methods(analyse, _by_orh(analyse, endpoints, by))
    diseased, healthy = (answers[endpoint, "orh"] for endpoint in endpoints)
    within = Findings()
    for endpoint, own in zip(endpoints, (diseased, healthy), strict=True):
        within.add(Findings(list(own.subgroups), list(own.interactions)), endpoint)

    def by_orh(part: str) -> list[schema.Estimate]:
        return [replace(r, group=e) for e in endpoints for r in getattr(answers[e, "orh"], part)]

    primary = Plan(conf_level, cluster is not None, fixed, threshold, standalone_threshold)
    subject = (
        "positive and negative percent agreement" if agreement else "sensitivity and specificity"
    )
    method = f"{primary.in_words(subject, as_r=as_r)}; five other methods beside it"
    return schema.MrmcBinaryResponse(
        info=_joint_info(answers, endpoints, len(data[truth]), method, seed),
        diseased_design=diseased.design,
        healthy_design=healthy.design,
        modalities=by_orh("modalities"),
        differences=by_orh("differences"),
        non_inferiority=by_orh("non_inferiority"),
        unavailable=unavailable,
        modalities_by_method=_by_method(answers, endpoints, "modalities"),
        differences_by_method=_by_method(answers, endpoints, "differences"),
        non_inferiority_by_method=_by_method(answers, endpoints, "non_inferiority"),
        readers=_two_by_two([*diseased.counts, *healthy.counts]),
        reader_differences=_reader_differences(answers, endpoints),
        subgroups=within.subgroups,
        interactions=within.interactions,
    )


def _joint_info(
    answers: Answers, endpoints: Sequence[schema.MrmcEndpoint], n_rows: int, method: str, seed: int
) -> schema.Info:
    diseased, healthy = (answers[endpoint, "orh"].info for endpoint in endpoints)
    n = diseased.n + healthy.n
    return replace(
        diseased,
        method=method,
        n=n,
        n_dropped=n_rows - n,
        dropped=_dropped(diseased, n_rows - n),
        warnings=_warnings(answers),
        seed=seed,
        comparisons=list(dict.fromkeys([*diseased.comparisons, *healthy.comparisons])),
        corrections=list(dict.fromkeys([*diseased.corrections, *healthy.corrections])),
        r_figures=_r_figures(answers),
        r_call=_r_call(answers),
    )


def _reader_differences(
    answers: Answers, endpoints: Sequence[schema.MrmcEndpoint]
) -> list[schema.ReaderDifference]:
    return [
        schema.ReaderDifference(
            endpoint=endpoint,
            reader=row.group,
            term=row.term,
            estimate=row.estimate,
            conf_low=row.conf_low,
            conf_high=row.conf_high,
            p_value=row.p_value,
        )
        for endpoint in endpoints
        for row in answers[endpoint, "orh"].reader_differences
    ]


def _dropped(either: schema.Info, total: int) -> list[schema.DroppedRows]:
    """A reader who lacks one class counts for the other, so only the algorithm loses more rows."""
    dropped = [rows for rows in either.dropped if rows.code == WarningCode.MISSING_VALUES]
    if unpaired := total - sum(rows.n for rows in dropped):
        dropped.append(schema.DroppedRows(code=WarningCode.UNPAIRED_ALGORITHM, n=unpaired))
    return dropped


def _by_orh(
    analyse: Callable[..., schema.MrmcResponse],
    endpoints: Sequence[schema.MrmcEndpoint],
    by: str | None,
) -> Answers:
    """No method asks less of a study than orh, so what it refuses is a fault of the request."""
    answers: dict[Run, schema.MrmcResponse] = {}
    undivided = 0
    for endpoint in endpoints:
        try:
            answer = analyse(endpoint=endpoint, method="orh", by=by)
        except OneSubgroup:  # As a lesion's type leaves the healthy cases.
            undivided += 1
            if undivided == len(endpoints):
                raise
            answer = analyse(endpoint=endpoint, method="orh")
            warning = schema.AnalysisWarning(
                code=WarningCode.NO_SUBGROUP,
                message=f"Column {quote(by or '')} does not divide these cases, so they have only "
                "the overall result.",
            )
            info = replace(answer.info, warnings=[*answer.info.warnings, warning])
            answer = replace(answer, info=info)
        answers[endpoint, "orh"] = answer
    return answers


def _run_methods(
    analyse: Callable[..., schema.MrmcResponse], by_orh: Answers
) -> tuple[Answers, list[schema.UnavailableMethod]]:
    """Every method's answer for each endpoint, and why some have none."""
    answers, unavailable = dict(by_orh), []
    for endpoint, method in ((e, m) for e, _ in by_orh for m in METHODS if m != "orh"):
        try:
            answers[endpoint, method] = answer = analyse(endpoint=endpoint, method=method)
            reason = _NO_FIT if answer.info.failed else ""
        except Refusal as refusal:
            reason = str(refusal)
        if reason:
            unavailable.append(
                schema.UnavailableMethod(endpoint=endpoint, method=method, reason=reason)
            )
    return answers, unavailable


def _r_call(answers: Answers) -> str:
    return "\n".join(
        f"# {endpoint}, {method}\n{answer.info.r_call}"
        for (endpoint, method), answer in answers.items()
        if answer.info.r_call
    )


def _by_method(
    answers: Answers, endpoints: Sequence[schema.MrmcEndpoint], part: str
) -> list[schema.MethodEstimate]:
    rows = []
    for endpoint in endpoints:
        for i, by_orh in enumerate(getattr(answers[endpoint, "orh"], part)):
            for method in METHODS:
                answer = answers.get((endpoint, method))
                own = getattr(answer, part)[i] if answer else schema.Estimate(term=by_orh.term)
                fields = {name: value for name, value in vars(own).items() if name != "group"}
                rows.append(schema.MethodEstimate(endpoint=endpoint, method=method, **fields))
    return rows


def _r_figures(answers: Answers) -> list[schema.RFigures]:
    """The primary method's come first."""
    primary, others = [], []
    for (endpoint, method), answer in answers.items():
        for row in answer.info.r_figures:
            if row.table in ("modalities", "differences", "non_inferiority"):
                group = f"{endpoint}, {method}"
                others.append(replace(row, table=f"{row.table}_by_method", group=group))
                if method == "orh":
                    primary.append(replace(row, group=endpoint))
            elif row.table in ("reader_differences", "subgroups") and method == "orh":
                others.append(replace(row, group=f"{endpoint}, {row.group}"))
    return primary + others


def _warnings(answers: Answers) -> list[schema.AnalysisWarning]:
    """Each warning once, led by the runs that it holds for unless it holds for all."""
    runs: dict[schema.AnalysisWarning, list[Run]] = defaultdict(list)
    for run, answer in answers.items():
        for warning in answer.info.warnings:
            runs[warning].append(run)
    n_methods = Counter(endpoint for endpoint, _ in answers)
    warnings = []
    for warning, own in runs.items():
        places: list[str] = []
        for endpoint, every in n_methods.items():
            methods = [method for e, method in own if e == endpoint]
            if len(methods) == every:
                places.append(endpoint)
            elif methods:
                places.append(f"{endpoint} by {', '.join(methods)}")
        lead = f"For {' and '.join(places)}: " if len(own) < len(answers) else ""
        warnings.append(replace(warning, message=lead + warning.message))
    return warnings


def _two_by_two(counts: Sequence[schema.ReaderCounts]) -> list[schema.ReaderCalls]:
    """Either endpoint counts all four cells, but leaves out the readers who lack its class."""
    rows = []
    for (modality, reader), own in {(row.modality, row.reader): row for row in counts}.items():
        tp, fn, tn, fp = (cell or 0 for cell in (own.tp, own.fn, own.tn, own.fp))
        rows.append(
            schema.ReaderCalls(
                modality=modality,
                reader=reader,
                tp=tp,
                fn=fn,
                tn=tn,
                fp=fp,
                sensitivity=_share(tp, fn),
                specificity=_share(tn, fp),
            )
        )
    return rows


def _share(right: int, wrong: int) -> float:
    return right / (right + wrong) if right + wrong else math.nan
