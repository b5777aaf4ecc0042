"""What every format's reader hands on."""

from dataclasses import dataclass, field
from typing import Any, TypeAlias

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

Column: TypeAlias = "pd.Series[Any]"
Cells: TypeAlias = Any  # An Arrow array of text, in which an empty cell is "".

CELLS = pd.ArrowDtype(pa.string())
MISSING = ("", "NA")
_MISSING = [pa.scalar(text) for text in MISSING]  # Arrow is slow to take Python's values.


@dataclass
class Source:
    # Indexed by the file's row numbers. Columns of the type CELLS have yet to be interpreted.
    frame: pd.DataFrame
    notes: list[str] = field(default_factory=list)
    labels: dict[str, dict[Any, str]] = field(default_factory=dict)  # By column, then by code.
    separator: str | None = None  # A text file's, which hints at its decimal mark.
    stored: set[str] = field(
        default_factory=set
    )  # Cells such as 1.234 that a sheet has as numbers.
    column_labels: dict[str, str] = field(default_factory=dict)
    units: dict[str, str] = field(default_factory=dict)
    parts: list[str] = field(default_factory=list)  # Its linked tables, which `sheet` gives.


def is_text(column: Column) -> bool:
    """Text is of the type object before pandas 3, and str since."""
    return pd.api.types.infer_dtype(column) == "string"


def text_columns(frame: pd.DataFrame) -> list[str]:
    """Also those that have yet to be interpreted. Numbers are passed over by their type alone."""
    others = (str(name) for name, dtype in frame.dtypes.items() if dtype.kind != "f")
    return [name for name in others if frame[name].dtype == CELLS or is_text(frame[name])]


def without_missing(cells: Cells) -> Cells:
    is_missing = pc.or_(*(pc.equal(cells, text) for text in _MISSING))
    return blanked(cells, is_missing) if pc.any(is_missing).as_py() else cells


def blanked(cells: Cells, rows: Any) -> Cells:
    """With null in these rows. Given a single null, pyarrow 21 to 23 corrupt a slice of text."""
    return pc.if_else(rows, pa.nulls(len(cells), cells.type), cells)


def in_pandas(cells: Cells) -> Any:
    return pd.arrays.ArrowExtensionArray(cells)


def numbered_from_one(frame: pd.DataFrame) -> pd.DataFrame:
    frame.index = pd.RangeIndex(1, len(frame) + 1)
    frame.columns = pd.Index([str(name).strip() for name in frame.columns])
    frame.attrs = {}
    return frame
