"""What every result can do: print itself, become a data frame, and draw its figures."""

from __future__ import annotations

import dataclasses
import json
import math
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, cast

from radstat import markup, printing, rendering
from radstat.extras import needing
from radstat.origin import origin_of
from radstat.parts import Part

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

    from radstat.journal import JournalTable
    from radstat.rendering import Sentences
    from radstat.targets import Target


class Record(Part):
    # What print calls `term` and `group` in this part of a result, such as "reader".
    headings: ClassVar[Mapping[str, str]] = {}

    if not TYPE_CHECKING:  # Or a misspelt field would pass the checker.

        def __getattr__(self, name: str) -> Any:
            """A long series becomes a tuple when it is first read, which most never are."""
            if (array := vars(self).get("_arrays", {}).get(name)) is not None:
                vars(self)[name] = tuple(array.tolist())
            return object.__getattribute__(self, name)

    def _given(self) -> dict[str, Any]:
        return self._by_name()  # A record holds more than its fields.

    def to_dict(self) -> dict[str, Any]:
        """The fields as plain dictionaries, lists and values."""
        return {name: _plain(value) for name, value in self._by_name().items()}

    def to_json(self, *, indent: int | None = None) -> str:
        """`to_dict` as strict JSON: NaN is null, and infinities are "Infinity" and "-Infinity"."""
        return json.dumps(_finite(self.to_dict()), indent=indent, allow_nan=False)

    def to_frame(self) -> pd.DataFrame:
        """The fields as a frame of one row."""
        return Rows([self], type(self), self.headings).to_frame()

    def _repr_html_(self) -> str:
        return markup.part_cell(self)


class Grid(Record):
    def to_frame(self) -> pd.DataFrame:
        """The matrix, with its names as index and columns."""
        import numpy as np

        with needing("pandas", "A data frame"):
            import pandas as pd

        rows, columns, values = self.to_dict().values()
        return pd.DataFrame(np.reshape(values, (len(rows), len(columns))), rows, columns)


RecordT = TypeVar("RecordT", bound=Record, covariant=True)


class Rows(tuple[RecordT, ...]):
    """A table of results: a tuple of records of one kind."""

    kind: type[RecordT]
    headings: Mapping[str, str]

    def __new__(
        cls, rows: Iterable[RecordT], kind: type[RecordT], headings: Mapping[str, str] | None = None
    ) -> Self:
        table = super().__new__(cls, rows)
        table.kind, table.headings = kind, headings or {}
        return table

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (tuple(self), self.kind, self.headings)

    def __str__(self) -> str:
        return "\n".join(printing.table([row.to_dict() for row in self], self.headings))

    def _repr_html_(self) -> str:
        return markup.part_cell(self)

    def to_json(self, *, indent: int | None = None) -> str:
        """A list of what each record's `to_json` gives."""
        return json.dumps(_finite(_plain(self)), indent=indent, allow_nan=False)

    def to_frame(self) -> pd.DataFrame:
        """A row for each record, or for each point of a curve. What is unset is NaN."""
        with needing("pandas", "A data frame"):
            import pandas as pd

        fields = dataclasses.fields(self.kind)
        numbers = {f.name: float for f in fields if f.type == float | None}
        rows = [row.to_dict() for row in self]
        series = [f.name for f in fields if f.type == tuple[float, ...]]
        for row in rows if series else ():
            points = max(len(row[name]) for name in series)
            row.update({name: [None] * points for name in series if not row[name]})
        frame = pd.DataFrame(rows, columns=[f.name for f in fields])
        if series:
            frame = frame.explode(series, ignore_index=True)
        return frame.astype(numbers | dict.fromkeys(series, float)).rename(columns=self.headings)


class Result(Record):
    @property
    def request_id(self) -> str | None:
        """This call in the server's audit log. It is no field: equal calls give equal results."""
        return vars(self).get("_request_id")

    def __str__(self) -> str:
        return printing.report(self)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """What IPython shows in a terminal."""
        printer.text(str(self))

    def to_frames(self) -> dict[str, pd.DataFrame]:
        """Each part of the result but `info` as a frame, by its field's name."""
        return {
            name: part.to_frame()
            for name, part in self._by_name().items()
            if name != "info" and part and isinstance(part, Record | Rows)
        }

    def to_frame(self, part: str | None = None) -> pd.DataFrame:
        """The named part as a frame; by default the result's first table."""
        if part is None:
            part = next((name for name, x in self._by_name().items() if isinstance(x, Rows)), None)
        return getattr(self, part).to_frame() if part else super().to_frame()

    def _repr_html_(self) -> str:
        return markup.result_cell(self, origin_of(self).file_notes())

    def sentences(self) -> Sentences:
        """A paragraph of `methods` and one of `results`, for a manuscript."""
        return rendering.sentences(self)

    def journal_tables(self) -> list[JournalTable]:
        """Tables as a journal sets them, the main one first. Some analyses have none."""
        return rendering.journal_tables(self)

    def write_report(
        self, path: Target, *, format: str | None = None, overwrite: bool = False
    ) -> None:
        """Write a Word document (.docx), one self-contained .html page, or an .xlsx workbook.

        A path's suffix says which. A binary buffer gets "html", unless `format` says otherwise.
        Only a workbook, which may hold data, needs `overwrite` to replace a file.
        """
        rendering.write_report([self], path, format=format, overwrite=overwrite)

    def write_tables(
        self, path: Target, *, format: str | None = None, overwrite: bool = False
    ) -> None:
        """Write all the tables at full precision, as an .xlsx workbook or one .csv file.

        A path's suffix says which. A binary buffer gets "xlsx", unless `format` is "csv".
        """
        rendering.write_tables(self, path, format, overwrite=overwrite)

    def figures(self) -> dict[str, str]:
        """The captions of the figures that `plot` can draw, by their names."""
        return rendering.captions(self)

    def plot(self, figure: str | None = None) -> Figure:
        """The named figure, or else the main one. Save it with its `savefig("out.pdf")`.

        With the client alone it is a `RenderedFigure`, which can be saved and shown but not edited.
        """
        return cast("Figure", rendering.plot(self, figure or ""))


def _plain(value: Any) -> Any:
    if isinstance(value, Record):
        return value.to_dict()
    if isinstance(value, Rows):
        return [row.to_dict() for row in value]
    return list(value) if isinstance(value, tuple) else value


def _finite(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _finite(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_finite(item) for item in value]
    if not isinstance(value, float) or math.isfinite(value):
        return value
    return {math.inf: "Infinity", -math.inf: "-Infinity"}.get(value)
