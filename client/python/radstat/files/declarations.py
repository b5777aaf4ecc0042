"""What a user declares about columns: their missing codes, and the order of a scale."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from radstat.errors import InvalidArgument
from radstat.files import numbers
from radstat.files.columns import as_factor
from radstat.files.dates import on_one_clock
from radstat.files.names import find_column, is_identifier
from radstat.files.source import CELLS, Column, Source, is_text
from radstat.files.times import is_time
from radstat.files.wording import counted, shown, spelled

_MOST_ANSWERS = 3  # With no more values than 0, 1 and 9, "case" is a case or a control.


def is_among(column: Column, texts: Sequence[str]) -> NDArray[np.bool_]:
    """Which rows hold one of these values. Among numbers, 9 is also 9.0."""
    if pd.api.types.is_numeric_dtype(column) and not pd.api.types.is_bool_dtype(column):
        values = np.array([float(t.replace(",", ".")) for t in texts if numbers.is_number(t)])
        return column.isin(values.astype("f4") if column.dtype == "f4" else values).to_numpy(bool)
    if is_time(column):
        rows = np.zeros(len(column), dtype=bool)
        for times, time in filter(None, (on_one_clock(column, text) for text in texts)):
            rows |= times == time
        return rows
    codes, distinct = pd.factorize(column)
    wanted = set(texts)
    found = [
        spelled(value) in wanted or (isinstance(value, bool) and spelled(value) in _upper(wanted))
        for value in distinct.tolist()
    ]
    return np.array([*found, False])[codes]


def _upper(texts: set[str]) -> set[str]:
    return {text.upper() for text in texts}


def drop_missing_codes(source: Source, missing: Mapping[str, Sequence[str]]) -> None:
    names = list(source.frame.columns)
    for codes in missing.values():
        _check_apart(source, codes)
    own: dict[str, list[str]] = {name: [] for name in names}
    for name in missing.keys() - {"*"}:
        own[find_column(name, names, "missing")] += missing[name]
    for name in names:
        codes = [*own[name], *_for_column(source, name, missing.get("*", ()))]
        if codes and not _drop(source, name, codes) and own[name]:
            source.notes.append(f"Column {shown(name)} has no {shown(*own[name])} (`missing`).")


def _check_apart(source: Source, codes: Sequence[str]) -> None:
    """9,99 may be meant as two codes, and would then match nothing."""
    for code in (code for code in codes if "," in code):
        if not any(is_among(source.frame[name], [code]).any() for name in source.frame):
            message = f"No cell holds {shown(code)}; give `missing` each code by itself."
            raise InvalidArgument(message, "missing")


def _for_column(source: Source, name: str, codes: Sequence[str]) -> list[str]:
    """Where 9 means an unread image, case 9 is still a case."""
    counts = [code for code in codes if code.isdigit()]
    if not (counts and is_identifier(name)):
        return list(codes)
    if (column := source.frame[name]).nunique() <= _MOST_ANSWERS:
        return list(codes)
    if len(spared := column[_rows_with(column, counts)].unique()):
        source.notes.append(
            f"Column {shown(name)} keeps {shown(*spared.tolist())} as an ID; name the column in "
            "`missing` if it is none."
        )
    return [code for code in codes if code not in counts]


def _drop(source: Source, name: str, codes: list[str]) -> bool:
    frame, column = source.frame, source.frame[name]
    if labels := source.labels.get(name):
        codes += [spelled(code) for code, label in labels.items() if label in codes]
        gone = is_among(pd.Series(list(labels)), codes)
        source.labels[name] = {c: labels[c] for c, g in zip(labels, gone, strict=True) if not g}
    rows = _rows_with(column, codes)
    if isinstance(column.dtype, pd.CategoricalDtype):
        levels = column.cat.categories
        frame[name] = column.cat.remove_categories(levels[is_among(levels.to_series(), codes)])
    elif rows.any():
        exact = column.dtype.kind in "iub"  # As floats, long IDs would merge.
        frame[name] = (column.convert_dtypes() if exact else column).mask(rows)
    if rows.any():
        source.notes.append(_missing_note(name, column[rows], "`missing`"))
    return bool(rows.any())


def _missing_note(name: str, values: Column, declarer: str) -> str:
    return (
        f"Column {shown(name)} has {counted(len(values), 'missing value')} coded as "
        f"{shown(*values.unique().tolist())}, as {declarer} declares."
    )


def _rows_with(column: Column, codes: Sequence[str]) -> NDArray[np.bool_]:
    if column.dtype != CELLS:
        return is_among(column, codes)
    cells = pa.array(column)
    values = pd.Series(numbers.rough_numbers(cells))
    # The code 9 is also 9.00, but neither the ID 009 nor 9,000.
    is_plain = np.asarray(numbers.matches(cells, r"-?(?:0|[1-9]\d*)(?:\.\d+|,\d\d?)?")) == 1
    plain_codes = [code for code in codes if not (code[:1] == "0" and code[1:2].isdigit())]
    as_written = column.isin(codes).to_numpy(bool)
    return np.asarray(as_written | (is_among(values, plain_codes) & is_plain))


def in_order(column: Column, grades: Sequence[str], codes: Mapping[str, Any]) -> Any:
    """An ordered factor. A labelled column's grades may be given by their codes."""
    name = shown(column.name)
    if not grades:
        if column.dtype == object or is_text(column):
            raise InvalidArgument(
                f"Column {name} has no order of its own; list its grades in `order`.", "order"
            )
        return as_factor(column).as_ordered()
    by_code = {spelled(code): level for level, code in codes.items()}
    if not set(grades) <= codes.keys():
        grades = [by_code.get(grade, grade) for grade in grades]
    places = np.full(len(column), -1)
    for place, grade in enumerate(grades):
        rows = is_among(column, [grade])
        if grade in grades[:place] or (places[rows] >= 0).any():
            raise InvalidArgument(f"`order` repeats {shown(grade)}; list it once.", "order")
        places[rows] = place
    if len(strays := column[(places < 0) & column.notna().to_numpy()]):
        raise InvalidArgument(
            f"Column {name} holds {shown(*strays.unique().tolist())} (row {strays.index[0]}), "
            "outside its scale; correct it, or list it in `order` or `missing`.",
            "order",
        )
    return pd.Categorical.from_codes(places.tolist(), pd.Index(grades), ordered=True)


def drop_declared(source: Source, name: str, ranges: Sequence[tuple[Any, Any]]) -> None:
    """The file's own missing codes, as ranges from the lowest to the highest."""

    def is_missing(value: Any) -> bool:
        return any(low <= value <= high for low, high in ranges)

    column = source.frame[name]
    rows = column.isin([value for value in column.dropna().unique() if is_missing(value)])
    if rows.any():
        source.notes.append(_missing_note(name, column[rows], "the file"))
        source.frame[name] = column.mask(rows)
    if labels := source.labels.get(name):
        source.labels[name] = {code: labels[code] for code in labels if not is_missing(code)}
