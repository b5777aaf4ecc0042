"""A methods paragraph and a results paragraph for a result.

As on the server, each family of RPCs has a module here, and each RPC a function of its name. It
takes the result and the call's arguments, and returns a `Draft`. An RPC without one, or a result
that does not know its call, gets sentences that say only what `info` does.
"""

import importlib
import importlib.util
import re
from collections.abc import Callable
from typing import Any

from radstat import printing
from radstat.contract import Rpc
from radstat.v1.report_pb2 import ManuscriptSentences
from radstat_server.presentation.answers import Answer
from radstat_server.presentation.call import Settings
from radstat_server.presentation.reports.wording import models
from radstat_server.presentation.reports.wording.phrases import Draft, count

Writer = Callable[[Any, Settings], Draft]
_REASONS = {"missing_values": " with missing values", "other_conditions": " of other conditions"}


def writer_for(rpc: Rpc) -> Writer | None:
    module = f"{__name__}.{rpc.family}"
    if importlib.util.find_spec(module) is None:
        return None
    return getattr(importlib.import_module(module), rpc.function_name, None)


def sentences(answer: Answer) -> ManuscriptSentences:
    writer, result, given = writer_for(answer.rpc), answer.result, answer.settings
    methods, results = writer(result, given) if writer and given else _general(result)
    info = result.info
    if info.time_units:
        methods.append(f"Time was counted as follows: {printing.time_units(info.to_dict())}.")
    methods += models.bases(result)
    methods += map(printing.cited, info.corrections)
    if conditions := given.data.conditions:
        methods.insert(0, f"The data were restricted to rows with {' and '.join(conditions)}.")
    if info.n_dropped:
        methods.append(
            f"The analysis used {count(info.n, 'row')} of data, and left out "
            f"{info.n_dropped:,}{_why_dropped(info)}."
        )
    seed = "" if info.seed is None else f", with random seed {info.seed}"
    methods.append(f"Calculations were made with radstat {info.version}{seed}.")
    return ManuscriptSentences(methods=_paragraph(methods), results=_paragraph(results))


def _paragraph(sentences: list[str]) -> str:
    return printing.inert(" ".join(filter(None, sentences)))


def _why_dropped(info: Any) -> str:
    """The warnings give other reasons, such as a weight of zero."""
    for code, reason in _REASONS.items():
        messages = [warning.message for warning in info.warnings if warning.code == code]
        counts = [re.search(r"\d[\d,]*", message) for message in messages]
        if sum(int(found[0].replace(",", "")) for found in counts if found) == info.n_dropped:
            return reason
    return ""


def _general(result: Any) -> Draft:
    failed = result.info.converged is False
    return [f"The method was: {result.info.method}."], [
        "The fit did not converge." if failed else "The results are in the tables."
    ]
