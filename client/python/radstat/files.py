"""Reads a table from a file."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from radstat.errors import InvalidArgument

if TYPE_CHECKING:
    import pandas as pd

_MISSING = {"", "NA"}
_LOGICALS = {"TRUE": True, "FALSE": False, "True": True, "False": False}
# No leading zeros, since 001 is an identifier.
_NUMBER = re.compile(r"[+-]?(((0|[1-9]\d*)(\.\d*)?|\.\d+)([eE][+-]?\d+)?|Inf)", re.ASCII)


def read_table(path: str | Path, *, encoding: str = "utf-8-sig") -> pd.DataFrame:
    """Read a CSV or TSV file whose first row names the columns.

    Only an empty cell or NA is missing. A column is read as numbers unless that would change an
    identifier, as it would with 001 or with both 1.1 and 1.10.
    """
    import pandas as pd

    try:
        names, *rows = _rows(Path(path).read_text(encoding), path)
    except OSError as error:
        raise InvalidArgument(f"Cannot read {path}: {error.strerror}.", "data") from None
    except (UnicodeError, LookupError):
        raise InvalidArgument(
            f"{path} is not {encoding.removesuffix('-sig')} text; save it as CSV UTF-8, or set "
            "`encoding` (cp1252, utf-16, ...).",
            "encoding",
        ) from None
    except csv.Error as error:
        raise InvalidArgument(f"{path} is not valid CSV: {error}.", "data") from None
    columns = [_typed(cells) for cells in zip(*rows, strict=True)]
    return pd.DataFrame(dict(enumerate(columns))).set_axis(names, axis="columns")


def _rows(text: str, path: str | Path) -> list[list[str]]:
    header = text.lstrip().partition("\n")[0]
    separator = max(",;\t|", key=header.count)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows: list[list[str]] = []
    for row in reader:
        cells = [cell.strip() for cell in row]
        if not any(cells):
            continue
        width = len(rows[0]) if rows else len(cells)
        if len(cells) < width or any(cells[width:]):
            raise InvalidArgument(
                f"Line {reader.line_num} of {path} has {len(cells)} cells but the first row has "
                f"{width}; keep only the column names and the table under them.",
                "data",
            )
        rows.append(cells[:width])
    if len(rows) < 2:
        raise InvalidArgument(f"{path} has no rows; give column names and rows under them.", "data")
    return rows


def _typed(cells: Sequence[str]) -> list[Any]:
    distinct = set(cells) - _MISSING
    if distinct and distinct <= _LOGICALS.keys():
        return [_LOGICALS.get(cell) for cell in cells]
    if all(map(_NUMBER.fullmatch, distinct)):
        numbers = {text: float(text) for text in distinct}
        # 2 and 2.0 are one number, but 1.1 and 1.10 can be two lesions.
        spellings = Counter(n for n in numbers.values() if not n.is_integer() or abs(n) >= 2**53)
        if max(spellings.values(), default=1) == 1:
            return [numbers.get(cell, float("nan")) for cell in cells]
    return [None if cell in _MISSING else cell for cell in cells]
