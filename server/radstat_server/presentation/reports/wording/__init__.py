"""A methods paragraph and a results paragraph for a result.

As on the server, each family of RPCs has a module here, and each RPC a function of its name. It
takes the result and the call's arguments, and returns a `Draft`. An RPC without one, or a result
that does not know its call, gets sentences that say only what `info` does.
"""

import html
import importlib
import importlib.util
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from radstat import printing
from radstat.contract import Rpc
from radstat_server.presentation.reports import calls
from radstat_server.presentation.reports.wording import models
from radstat_server.presentation.reports.wording.phrases import Draft, Settings, count

Writer = Callable[[Any, Settings], Draft]
_REASONS = {"missing_values": " with missing values", "other_conditions": " of other conditions"}


@dataclass(frozen=True)
class Sentences:
    """Plain text for a manuscript."""

    methods: str
    results: str

    def __str__(self) -> str:
        return f"{self.methods}\n\n{self.results}"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        paragraphs = (f"<p>{html.escape(text)}</p>" for text in (self.methods, self.results))
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(paragraphs)}</div>'


def writer_for(rpc: Rpc) -> Writer | None:
    module = f"{__name__}.{rpc.family}"
    if importlib.util.find_spec(module) is None:
        return None
    return getattr(importlib.import_module(module), rpc.function_name, None)


def sentences(result: Any) -> Sentences:
    writer, given = writer_for(calls.rpc_of(result)), calls.settings(result)
    methods, results = writer(result, given) if writer and given else _general(result)
    info = result.info
    if info.time_units:
        methods.append(f"Time was counted as follows: {printing.time_units(info.to_dict())}.")
    methods += models.bases(result)
    methods += map(printing.cited, info.corrections)
    data = calls.sources(result).get("data")
    if conditions := data and data.options.get("where"):
        methods.insert(0, f"The data were restricted to rows with {' and '.join(conditions)}.")
    if info.n_dropped:
        methods.append(
            f"The analysis used {count(info.n, 'row')} of data, and left out "
            f"{info.n_dropped:,}{_why_dropped(info)}."
        )
    seed = "" if info.seed is None else f", with random seed {info.seed}"
    methods.append(f"Calculations were made with radstat {info.version}{seed}.")
    return Sentences(*(printing.inert(" ".join(filter(None, x))) for x in (methods, results)))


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
