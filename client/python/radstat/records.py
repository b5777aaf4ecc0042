"""What every result can do: print itself, become a data frame, and draw its figures."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self, TypeVar

from radstat import printing

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

    from radstat_server.presentation.reports.targets import PathLike
    from radstat_server.presentation.reports.wording import Sentences


@dataclass(frozen=True)
class Record:
    def to_dict(self) -> dict[str, Any]:
        """The fields as plain dictionaries, lists and values."""
        return {f.name: _plain(getattr(self, f.name)) for f in dataclasses.fields(self)}

    def to_frame(self) -> pd.DataFrame:
        """The fields as a frame of one row."""
        return Rows([self], type(self)).to_frame()

    def _repr_html_(self) -> str:
        return _in_a_notebook(self)


@dataclass(frozen=True)
class Grid(Record):
    def to_frame(self) -> pd.DataFrame:
        """The matrix, with its names as index and columns."""
        import numpy as np
        import pandas as pd

        rows, columns, values = self.to_dict().values()
        return pd.DataFrame(np.reshape(values, (len(rows), len(columns))), rows, columns)


RecordT = TypeVar("RecordT", bound=Record, covariant=True)


class Rows(tuple[RecordT, ...]):
    """A table of results: a tuple of records of one kind."""

    kind: type[RecordT]

    def __new__(cls, rows: Iterable[RecordT], kind: type[RecordT]) -> Self:
        table = super().__new__(cls, rows)
        table.kind = kind
        return table

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (tuple(self), self.kind)

    def __str__(self) -> str:
        return "\n".join(printing.table([row.to_dict() for row in self]))

    def _repr_html_(self) -> str:
        return _in_a_notebook(self)

    def to_frame(self) -> pd.DataFrame:
        """A row for each record, or for each point of a curve. What is unset is NaN."""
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
        return frame.astype(numbers | dict.fromkeys(series, float))


@dataclass(frozen=True)
class Result(Record):
    def __init_subclass__(cls) -> None:
        # IPython would stop at the subclass's own __repr__, and never find the inherited method.
        cls._repr_pretty_ = Result._repr_pretty_  # type: ignore[method-assign]

    def __str__(self) -> str:
        return printing.report(self)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """What IPython shows in a terminal."""
        printer.text(str(self))

    def to_frames(self) -> dict[str, pd.DataFrame]:
        """Each part of the result but `info` as a frame, by its field's name."""
        parts = {f.name: getattr(self, f.name) for f in dataclasses.fields(self)}
        return {
            name: part.to_frame()
            for name, part in parts.items()
            if name != "info" and part and isinstance(part, Record | Rows)
        }

    def to_frame(self, part: str | None = None) -> pd.DataFrame:
        """The named part as a frame; by default the result's first table."""
        if part is None:
            names = (f.name for f in dataclasses.fields(self))
            part = next((name for name in names if isinstance(getattr(self, name), Rows)), None)
        return getattr(self, part).to_frame() if part else super().to_frame()

    def sentences(self) -> Sentences:
        """A paragraph of `methods` and one of `results`, for a manuscript."""
        from radstat_server.presentation.reports import wording

        return wording.sentences(self)

    def write_report(self, path: PathLike) -> None:
        """Write one self-contained .html page: sentences, figures, tables and the R call."""
        from radstat_server.presentation import reports

        reports.write_report(self, path)

    def write_tables(self, path: PathLike, *, overwrite: bool = False) -> None:
        """Write all the tables at full precision, as an .xlsx workbook or one .csv file."""
        from radstat_server.presentation import reports

        reports.write_tables(self, path, overwrite=overwrite)

    def figures(self) -> dict[str, str]:
        """The captions of the figures that `plot` can draw, by their names."""
        from radstat_server.presentation import figures

        return {chart.name: chart.caption for chart in figures.available(self)}

    def plot(self, figure: str | None = None) -> Figure:
        """The named figure, or else the main one. Save it with its `savefig("out.pdf")`."""
        from radstat_server.presentation import figures

        return figures.draw(self, figure)


def _in_a_notebook(part: Record | Rows[Any]) -> str:
    from radstat_server.presentation.reports import page

    return page.notebook_cell(part)


def _plain(value: Any) -> Any:
    if isinstance(value, Record):
        return value.to_dict()
    if isinstance(value, Rows):
        return [row.to_dict() for row in value]
    return list(value) if isinstance(value, tuple) else value
