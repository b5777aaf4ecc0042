"""Which columns a call uses. Only these leave the computer: the others may identify a patient."""

import re
from typing import NamedTuple

from google.protobuf.message import Message

from radstat.contract import Argument, Rpc, steps_of
from radstat.naming import id_columns, meant, traced, variables, with_derived

_SCORES = {"rating", "score"}
_LABELS = {"id", "id_columns", "case", "subject", "cluster", "fold", "strata"}
_LABELS |= {"reader", "rater", "observer"}
_GROUPING = re.compile(r"\|[^()~]*\)|\b(?:strata|cluster)\([^()]*\)")


class Use(NamedTuple):
    is_score: bool
    is_outcome: bool
    is_label: bool = False  # Only as an ID or a group, so that what its cells mean is no matter.


def holds_scores(argument: Argument) -> bool:
    return not _SCORES.isdisjoint(argument.options.usual_names)


def used_columns(rpc: Rpc, request: Message, headers: list[str], field: str) -> list[str]:
    """Of the table `field`. Any but `data` may give a derived column's values itself."""
    named = rpc.columns(request, headers)
    sources, _ = traced(named, steps_of(request), headers)
    used = sources if field == "data" else sources | named
    return [header for header in headers if header in used]


def checked_ids(rpc: Rpc, request: Message, headers: list[str]) -> list[str]:
    """Those of which the server needs to know only whether they repeat."""
    unset = (a for a in rpc.naming_arguments if a.field.is_repeated and not a.texts(request))
    usual_names = [name for argument in unset for name in argument.options.usual_names]
    return id_columns(usual_names, headers) if usual_names else []


def use_of(header: str, rpc: Rpc, request: Message, headers: list[str]) -> Use:
    """What the call makes of a column, which decides what a file's labels and doubts come to."""
    steps = steps_of(request)
    names = with_derived(headers, steps)
    derived = set(with_derived([], steps))
    if header in derived:  # The arguments mean the column that replaces it.
        return Use(is_score=False, is_outcome=False)
    sources, _ = traced(rpc.columns(request, headers) & derived, steps, headers)
    users = [a for a in rpc.naming_arguments if header in a.columns(request, names)]
    formulas = [text for a in users if a.options.formula for text in a.texts(request)]

    outcomes = [name for text in formulas for name in variables(text.rpartition("~")[0], headers)]
    values = [name for text in formulas for name in variables(_GROUPING.sub(" ", text), headers)]
    is_valued = header in sources or any(x == "." or meant(x, headers) == header for x in values)
    return Use(
        is_score=any(map(holds_scores, users)),
        is_outcome=any(meant(name, headers) == header for name in outcomes),
        is_label=not is_valued and all(a.options.formula or a.name in _LABELS for a in users),
    )
