"""Which columns a call uses. Only these leave the computer: the others may identify a patient."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from google.protobuf.message import Message

from radstat.contract import Argument, Rpc
from radstat.files.names import meant

# A name in backticks, a bare name or number, or a string, which is passed over.
_WORD = re.compile(r"""`((?:[^`\\]|\\.)*)`|([\w.]+)|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'""")
_CALL_OR_KEYWORD = re.compile(r"\s*(\(|=(?!=))")
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}
_RESERVED = {"T", "F", "TRUE", "FALSE", "NA", "Inf", "pi", "in"}
_SCORES = {"rating", "score"}
_LABELS = {
    "id",
    "case",
    "subject",
    "cluster",
    "reader",
    "rater",
    "observer",
    "fold",
    "strata",
    "id_columns",
}
_GROUPING = re.compile(r"\|[^()~]*\)|\b(?:strata|cluster)\([^()]*\)")


class Use(NamedTuple):
    name: str  # As the call spells it, which may differ from the header in case or padding.
    is_score: bool
    is_outcome: bool
    is_label: bool = False  # Only as an ID or a group, so that what its cells mean is no matter.
    is_id: bool = False  # Only to see whether it repeats, so that serial numbers will do.


def holds_scores(argument: Argument) -> bool:
    return not _SCORES.isdisjoint(argument.options.usual_names)


def used_columns(rpc: Rpc, request: Message, names: list[str]) -> dict[str, Use]:
    spellings: dict[str, str] = {}
    usual: set[str | None] = set()
    scores: set[str | None] = set()
    outcomes: set[str | None] = set()
    valued: set[str | None] = set()
    ids: set[str] = set()
    takes_all = False

    def use(spelling: str, column: str | None) -> None:
        if column is not None and (column not in spellings or spelling == column):
            spellings[column] = spelling

    for argument in rpc.arguments:
        given = getattr(request, argument.name)
        if not given:
            ids.update(argument.id_columns(names))
        for text in given if argument.field.is_repeated else [given]:
            if argument.options.column:
                found = [meant(text, names)] if text else argument.candidates(None, names)
                if text:
                    use(text, found[0])
                else:
                    usual.update(found)
                if holds_scores(argument):
                    scores.update(found)
                if argument.name not in _LABELS:
                    valued.update(found)
            if argument.options.formula:
                outcomes.update(meant(word, names) for word, _ in _words(text.rpartition("~")[0]))
                valued.update(meant(word, names) for word, _ in _words(_GROUPING.sub(" ", text)))
                for word, is_variable in _words(text):
                    use(word, meant(word, names) if is_variable else word)
                    # In any further formula, such as `reduced`, a . stands for the first.
                    takes_all |= word == "." and argument.name == "formula"
    only_ids = {
        name: Use(name, is_score=False, is_outcome=False, is_label=True, is_id=True) for name in ids
    }
    return only_ids | {
        name: Use(
            spellings.get(name, name),
            name in scores,
            name in outcomes,
            not takes_all and name not in valued,
        )
        for name in names
        if takes_all or name in spellings or name in usual
    }


def _words(formula: str) -> Iterator[tuple[str, bool]]:
    """Each name, and whether it can only be a column's: log() is not the column "Log"."""
    for found in _WORD.finditer(formula):
        quoted, bare = found.groups()
        if quoted:
            yield re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), quoted), True
        elif bare:
            yield bare, bare not in _RESERVED and not _CALL_OR_KEYWORD.match(formula, found.end())
