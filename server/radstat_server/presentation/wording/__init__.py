"""A methods paragraph and a results paragraph for a result.

As on the server, each family of RPCs has a module here, and each RPC a function of its name. It
takes the result and the call's arguments, and returns a `Draft`. An RPC without one, or a result
that does not know its call, gets sentences that say only what `info` does.
"""

import importlib
import importlib.util
from collections.abc import Callable
from typing import Any

from radstat import printing
from radstat.contract import Rpc
from radstat.results import Info, WarningCode
from radstat.v1.report_pb2 import ManuscriptSentences
from radstat_server.presentation import names
from radstat_server.presentation.answers import Answer
from radstat_server.presentation.call import Settings
from radstat_server.presentation.wording import (
    by_subgroup,
    models,
    postestimation,
    validation,
)
from radstat_server.presentation.wording.phrases import Draft, count

Writer = Callable[[Any, Settings], Draft]
_REASONS: dict[str, str] = {
    WarningCode.EMPTY_INTERVALS: "with an interval of no length",
    WarningCode.INCOMPLETE_BLOCKS: "of incomplete blocks",
    WarningCode.INCOMPLETE_SUBJECTS: "of subjects with incomplete ratings or measurements",
    WarningCode.INDETERMINATE: "with an indeterminate result",
    WarningCode.MISSING_VALUES: "with missing values",
    WarningCode.NO_FOLLOW_UP: "censored at time 0",
    WarningCode.OBSERVER_DROPPED: "of observers who rated only one condition",
    WarningCode.OTHER_CONDITIONS: "of other conditions",
    WarningCode.READER_DROPPED: "of readers who lacked a class of cases",
    WarningCode.UNPAIRED_ALGORITHM: "of cases that only the algorithm read",
    WarningCode.ZERO_WEIGHT: "of weight zero",
}


def writer_for(rpc: Rpc) -> Writer | None:
    module = f"{__name__}.{rpc.family}"
    if importlib.util.find_spec(module) is None:
        return None
    return getattr(importlib.import_module(module), rpc.function_name, None)


def sentences(answer: Answer) -> ManuscriptSentences:
    (methods, results), info = draft(answer), answer.result.info
    seed = "" if info.seed is None else f", with random seed {info.seed}"
    methods.append(f"Calculations were made with radstat {info.version}{seed}.")
    return ManuscriptSentences(methods=paragraph(methods), results=paragraph(results))


def draft(answer: Answer) -> Draft:
    writer, result, given = writer_for(answer.rpc), answer.result, answer.settings
    methods, results = writer(result, given) if writer and given else _general(result)
    info = result.info
    methods.append(_time_units(info))
    methods += models.bases(result)
    if given and not info.failed:
        for asked, found in (postestimation.sentences(result, given), validation.sentences(result)):
            methods, results = methods + asked, results + found
    methods += map(printing.cited, info.corrections)
    how, found = by_subgroup.sentences(result, given)
    methods += how
    results += found
    methods[:0] = _data_steps(info)
    if conditions := given.data.conditions:
        methods.insert(0, f"The data were restricted to rows with {' and '.join(conditions)}.")
    if info.n_dropped:
        methods.append(
            f"The analysis used {count(info.n, 'row')} of data, and left out "
            f"{info.n_dropped:,}{_why_dropped(info)}."
        )
    return methods, results


def derivations(info: Info) -> list[str]:
    return [f"{names.shown(info, x.column)} was derived as {x.description}." for x in info.derived]


def _time_units(info: Info) -> str:
    """A step may rescale a difference, so its unit is not said to be that of the analysis."""
    each = (f"{names.bare(info, use.term)} in {use.unit}" for use in info.time_units)
    lead = "Before any rescaling, time" if info.derived else "Time"
    return f"{lead} was counted as follows: {'; '.join(each)}." if info.time_units else ""


def _data_steps(info: Info) -> list[str]:
    said = derivations(info)
    if rows := info.subset:
        unknown = f" ({rows.n_unknown:,} for a missing value)" if rows.n_unknown else ""
        said.append(
            f"The analysis was restricted to rows with {rows.description}, which left out "
            f"{count(rows.n_excluded, 'row')}{unknown}."
        )
    return said


def paragraph(sentences: list[str]) -> str:
    return printing.inert(" ".join(filter(None, sentences)))


def _why_dropped(info: Info) -> str:
    reasons = [(rows.n, _REASONS.get(rows.code, "for another reason")) for rows in info.dropped]
    if len(reasons) == 1:
        return f" {reasons[0][1]}"
    parts = ", ".join(f"{n:,} {reason}" for n, reason in reasons)
    return f" ({parts})" if parts else ""


def _general(result: Any) -> Draft:
    return [f"The method was: {result.info.method}."], [
        "The fit did not converge." if result.info.failed else "The results are in the tables."
    ]
