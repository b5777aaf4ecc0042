"""Which columns a call uses. Only these leave the computer: the others may identify a patient."""

import re
from typing import NamedTuple

from google.protobuf.message import Message

from radstat.contract import Argument, Rpc
from radstat.naming import id_columns, meant, usual_columns, variables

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


def used_columns(rpc: Rpc, request: Message, headers: list[str]) -> list[str]:
    used: set[str | None] = set()
    for argument in rpc.naming_arguments:
        used.update(_columns_of(argument, request, headers))
    return [header for header in headers if header in used]


def checked_ids(rpc: Rpc, request: Message, headers: list[str]) -> list[str]:
    """Those of which the server needs to know only whether they repeat."""
    unset = (a for a in rpc.naming_arguments if a.field.is_repeated and not a.texts(request))
    usual_names = [name for argument in unset for name in argument.options.usual_names]
    return id_columns(usual_names, headers) if usual_names else []


def use_of(header: str, rpc: Rpc, request: Message, headers: list[str]) -> Use:
    """What the call makes of a column, which decides what a file's labels and doubts come to."""
    users = [a for a in rpc.naming_arguments if header in _columns_of(a, request, headers)]
    formulas = [text for a in users if a.options.formula for text in a.texts(request)]

    outcomes = [name for text in formulas for name in variables(text.rpartition("~")[0], headers)]
    values = [name for text in formulas for name in variables(_GROUPING.sub(" ", text), headers)]
    is_valued = any(name == "." or meant(name, headers) == header for name in values)
    return Use(
        is_score=any(map(holds_scores, users)),
        is_outcome=any(meant(name, headers) == header for name in outcomes),
        is_label=not is_valued and all(a.options.formula or a.name in _LABELS for a in users),
    )


def _columns_of(argument: Argument, request: Message, headers: list[str]) -> list[str]:
    names = argument.names(request, headers)
    if not names and not argument.field.is_repeated:
        return usual_columns(argument.options.usual_names, headers)
    # In any further formula, such as `reduced`, a . stands for the first.
    if argument.name == "formula" and "." in names:
        return headers
    return [header for name in names if (header := meant(name, headers)) is not None]
