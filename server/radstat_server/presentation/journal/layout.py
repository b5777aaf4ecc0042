"""Builds a `JournalTable`, so that it is a rectangle of plain text whose marks have footnotes."""

import itertools
from collections.abc import Iterable, Sequence

from radstat import printing
from radstat.v1.report_pb2 import JournalRow, JournalTable

MOST_ROWS, _MOST_COLUMNS = 500, 30
_MARKS = "†‡§¶#"  # An asterisk beside a P value would pass for a verdict.


class Layout:
    def __init__(self, name: str, title: str) -> None:
        self._name, self._title, self._group = name, title, ""
        self._header: list[Sequence[str]] = []
        self._rows: list[tuple[Sequence[str], bool, bool]] = []
        self._notes: list[str] = []
        self._marked: list[str] = []

    def header(self, *cells: str) -> None:
        """In any header row but the last, equal neighbours become one cell that spans them."""
        self._header.append(cells)

    def row(self, *cells: str, indented: bool = False) -> None:
        """Cells that are not given are empty."""
        self._rows.append((cells, False, indented))

    def heading(self, *cells: str) -> None:
        """A row that names the indented ones below it."""
        self._rows.append((cells, True, False))

    def row_under(self, group: str, *cells: str) -> None:
        """With its group as a heading, where that changes. Rows of no group stand free."""
        if group != self._group:
            self.heading(group)
        self._group = group
        self.row(*cells, indented=bool(group))

    def note(self, *sentences: str) -> None:
        """For the table as a whole."""
        self._notes += filter(None, sentences)

    def mark(self, footnote: str) -> str:
        """The sign to put in each cell that the footnote is about."""
        if footnote not in self._marked:
            self._marked.append(footnote)
        repeats, place = divmod(self._marked.index(footnote), len(_MARKS))
        return _MARKS[place] * (repeats + 1)

    def finished(self) -> JournalTable:
        full_width = len(self._header[-1])
        width = min(full_width, _MOST_COLUMNS)

        def fitted(cells: Iterable[str]) -> list[str]:
            padded = itertools.chain(cells, itertools.repeat(""))
            return [printing.inert(cell) for cell in itertools.islice(padded, width)]

        table = JournalTable(name=self._name, title=printing.inert(self._title))
        for cells in self._header[:-1]:
            runs = [(text, len(list(run))) for text, run in itertools.groupby(fitted(cells))]
            table.header.add(cells=[text for text, _ in runs], spans=[span for _, span in runs])
        table.header.add(cells=fitted(self._header[-1]), spans=[1] * width)
        table.rows.extend(
            JournalRow(cells=fitted(cells), is_heading=is_heading, is_indented=is_indented)
            for cells, is_heading, is_indented in self._rows[:MOST_ROWS]
        )
        cut = printing.not_shown(len(self._rows) - MOST_ROWS, full_width - width)
        marked = [f"{self.mark(footnote)} {footnote}" for footnote in self._marked]
        footnotes = filter(None, [" ".join(self._notes), *marked, cut])
        table.footnotes.extend(map(printing.inert, footnotes))
        return table
