"""Lays out the tables that `Render` sets as a journal would: as text, HTML or a data frame."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from radstat import markup, printing
from radstat.extras import needing
from radstat.v1 import report_pb2

if TYPE_CHECKING:
    import pandas as pd

_GAP = "  "


@dataclass(frozen=True)
class JournalTable:
    """A table for a manuscript. Print it, show it in a notebook, or take it as a frame."""

    parts: report_pb2.JournalTable  # Its `name`, `title`, `header`, `rows` and `footnotes`.

    def __str__(self) -> str:
        table = self.parts
        body = [_indented(row) for row in table.rows]
        widths = _widths(table.header, body)
        rule = "-" * (sum(widths) + len(_GAP) * (len(widths) - 1))
        header = [_line(row.cells, _spanned(widths, row.spans)) for row in table.header]
        wrapper = textwrap.TextWrapper(printing.WIDTH, break_on_hyphens=False)
        notes = [line for note in table.footnotes for line in wrapper.wrap(note)]
        lines = [table.title, rule, *header, rule, *(_line(x, widths) for x in body), rule, *notes]
        return "\n".join(map(printing.inert, lines))

    def to_frame(self) -> pd.DataFrame:
        """The cells as text. Several header rows become the levels of the columns."""
        with needing("pandas", "A data frame"):
            import pandas as pd

        levels = [
            [text for text, span in zip(row.cells, row.spans, strict=True) for _ in range(span)]
            for row in self.parts.header
        ]
        columns = pd.MultiIndex.from_arrays(levels) if len(levels) > 1 else levels[0]
        return pd.DataFrame([list(row.cells) for row in self.parts.rows], columns=columns)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        return markup.journal_cell(self.parts)


def _indented(row: report_pb2.JournalRow) -> list[str]:
    first, *others = row.cells
    return [_GAP + first if row.is_indented else first, *others]


def _widths(header: Sequence[report_pb2.JournalRow], body: list[list[str]]) -> list[int]:
    widths = [max(map(len, column)) for column in zip(header[-1].cells, *body, strict=True)]
    for row in header[:-1]:
        end = 0
        for text, span, room in zip(row.cells, row.spans, _spanned(widths, row.spans), strict=True):
            end += span
            widths[end - 1] += max(0, len(text) - room)
    return widths


def _spanned(widths: Sequence[int], spans: Sequence[int]) -> list[int]:
    each = iter(widths)
    return [sum(next(each) for _ in range(span)) + len(_GAP) * (span - 1) for span in spans]


def _line(cells: Sequence[str], widths: Sequence[int]) -> str:
    return _GAP.join(map(str.ljust, cells, widths)).rstrip()
