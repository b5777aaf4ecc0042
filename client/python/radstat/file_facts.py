"""What `read_table` left open, and a call's use of a column settles: value labels and doubts."""

import contextlib
import numbers
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from google.protobuf.message import Message

from radstat.cells import Categories, Cells, label
from radstat.contract import Rpc
from radstat.errors import InvalidArgument
from radstat.files.wording import ANSWERS
from radstat.selection import Use, use_of
from radstat.tables import Table
from radstat.times import Floats


def applied(
    table: Table, columns: Mapping[str, Cells], rpc: Rpc, request: Message
) -> dict[str, Cells]:
    """The labelled columns as this call needs them. A doubt that matters to it is refused."""
    doubts, codes = table.attrs.get("doubts", {}), table.attrs.get("codes", {})
    uses = {h: use_of(h, rpc, request, table.headers) for h in columns if h in doubts or h in codes}
    standing = [doubts[h] for h in uses if h in doubts and _stands(doubts[h], columns[h], uses[h])]
    if standing:
        raise InvalidArgument(" ".join(d["message"] for d in standing), standing[0]["option"])
    return {
        header: for_its_use(cells, codes[header], uses[header])
        for header, cells in columns.items()
        if codes.get(header) and isinstance(cells, Categories) and not cells.is_text
    }


def _stands(doubt: Mapping[str, Any], cells: Cells, use: Use) -> bool:
    """Not if the column has since been corrected."""
    if not isinstance(cells, Categories):
        is_scored = doubt["stops"] == "scores" and use.is_score and isinstance(cells, np.ndarray)
        return is_scored and all(np.any(cells == value) for value in doubt["values"])
    if doubt["stops"] == "scores":
        matters = use.is_score or cells.ordered
    else:
        matters = cells.is_text and not (doubt["stops"] == "values" and use.is_label)
    return matters and set(map(label, doubt["values"])) <= set(cells.present())


def for_its_use(labelled: Categories, codes: Mapping[str, Any], use: Use) -> Cells:
    """Value labels come in the order of their codes, which is not always an order that matters."""
    present = labelled.present()
    if use.is_outcome and len(present) == 2 and not labelled.ordered:
        return replace(labelled, is_text=True)  # With 1 = yes and 2 = no, the second is no event.
    values: list[Any] = [codes.get(level) for level in labelled.levels]
    # A rating is the number that the reader gave, unless its labels say something else.
    if (
        use.is_score
        and len(values) > 2
        and all(isinstance(value, numbers.Real) for value in values)
        and values == sorted(values)
        and sum(word.lower() in ANSWERS for word in present) < min(2, len(present))
        and np.isnan(as_numbers(labelled.levels)).any()
    ):
        return np.array([*values, np.nan], dtype=float).take(labelled.codes)
    return labelled


def as_numbers(words: list[str]) -> Floats:
    """NaN for each that is no number."""
    found = np.full(len(words), np.nan)
    for place, word in enumerate(words):
        with contextlib.suppress(ValueError):
            found[place] = float(word)
    return found
