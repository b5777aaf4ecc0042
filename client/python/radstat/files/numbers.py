"""Numbers in text, with a decimal point or a decimal comma."""

import re
from collections.abc import Collection, Iterable
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from radstat.files.source import Cells, blanked

Floats = NDArray[np.float64]

OTHER_MARK = {".": ",", ",": "."}
_SIGNED = r"[+-]?(?:(?:\d+(?:{mark}\d*)?|{mark}\d+)(?:[eE][+-]?\d+)?|Inf|inf)"
_ANY = _SIGNED.format(mark="[.,]")
_GAPS = " '\u2019\xa0\u202f"  # Between thousands, these are never a decimal mark.
_EITHER_WAY = r"[+-]?[1-9]\d{0,2}[.,]\d{3}"  # A thousand and more, or one and a bit.
_FIRST_CELLS = 200
BARE_EXPONENT = r"\d+[eE]\d+"  # Programs write 1e+05 or 1.0E5.
INEXACT = 2**53
_FULL_WIDTH = r"[\x{FF0B}-\x{FF19}]+"
_AMOUNT = r"[+-]?\d(?:[\d.,]*\d)?"
_WITH_UNIT = rf"[$€£] ?{_AMOUNT}|{_AMOUNT}(?: ?[%°$€£]\pL?|(?: |\pL)\pL\S*)"


def matches(cells: Cells, pattern: str) -> Any:
    return pc.match_substring_regex(cells, f"^(?:{pattern})$")


def _all(flags: Any) -> bool:
    return pc.all(flags).as_py() is not False


def _any(flags: Any) -> bool:
    return bool(pc.any(flags).as_py())


def is_number(cell: str) -> bool:
    return bool(re.fullmatch(_ANY, cell, re.ASCII))


def rough_numbers(cells: Cells) -> Floats:
    """Each cell that is a number with either mark, and NaN for the others."""
    known = blanked(cells, pc.invert(matches(cells, _ANY)))
    return np.array(pc.replace_substring(known, ",", ".").cast(pa.float64()))


def parse(cells: Cells, mark: str, *, is_declared: bool) -> Floats | None:
    """The numbers, if every cell that is not null is one with this decimal mark."""
    other = OTHER_MARK[mark]
    bare = _SIGNED.format(mark=f"[{mark}]")
    grouped = rf"[+-]?[1-9]\d{{0,2}}(?:[{other}{_GAPS}]\d{{3}})+(?:[{mark}]\d*)?"
    # Arrow compiles a pattern at each use, which thousands of columns would feel.
    start = cells[:_FIRST_CELLS]
    is_plain = mark == "." and _finite(start) is not None
    if is_plain and (values := _finite(cells)) is not None:
        return values
    if not _all(matches(start, f"{bare}|{grouped}")):
        return None
    if not _all(matches(cells, bare)):
        if not _all(matches(cells, f"{bare}|{grouped}")):
            return None
        # Among 0.8 and 1.5, a lone 1,234 is more likely a slip than a thousand.
        marked = cells.filter(pc.match_substring(cells, other))
        if len(marked) and not is_declared and _all(matches(marked, _EITHER_WAY)):
            return None
        cells = pc.replace_substring_regex(cells, f"[{other}{_GAPS}]", "")
    return np.array(pc.replace_substring(cells, ",", ".").cast(pa.float64()))


def in_ascii(cells: Cells) -> Cells:
    """Without the typographer's minus, or the wide digits of East Asian keyboards."""
    if _all(pc.string_is_ascii(cells)):
        return cells
    if _any(is_wide := matches(cells, _FULL_WIDTH)):
        cells = pc.if_else(is_wide, pc.utf8_normalize(cells, "NFKC"), cells)
    return pc.replace_substring(cells, "\N{MINUS SIGN}", "-")


def units(cells: Cells) -> Cells:
    """The mm of "12 mm" or the % of "5%", and null for a cell without a unit."""
    measured = blanked(cells, pc.invert(matches(cells, _WITH_UNIT)))
    rest = pc.replace_substring_regex(measured, _AMOUNT, "", max_replacements=1)
    return pc.utf8_trim_whitespace(rest)


def without_unit(cells: Cells) -> Cells:
    """Only if all have the same: beside "12 mm", neither "3 cm" nor "3" is 3."""
    found = pc.unique(units(cells.drop_null())).to_pylist()
    if len(found) != 1 or found[0] is None:
        return cells
    return pc.utf8_trim_whitespace(pc.replace_substring(cells, found[0], ""))


def _finite(cells: Cells) -> Floats | None:
    """The usual case, several times faster than a pattern."""
    try:
        numbers = cells.cast(pa.float64())
    except pa.ArrowInvalid:
        return None
    return np.array(numbers) if _all(pc.is_finite(numbers)) else None


def either_way(cells: Cells) -> str | None:
    """A cell such as 1,234, if no other says whether that mark is a decimal mark."""
    open_or_whole = rf"{_EITHER_WAY}|[+-]?\d+"
    if any(cell and not re.fullmatch(open_or_whole, cell) for cell in cells[:3].to_pylist()):
        return None
    if not _all(matches(cells[:_FIRST_CELLS], open_or_whole)):
        return None
    marked = cells.filter(pc.invert(pc.ascii_is_decimal(cells)))
    return _first(marked, _EITHER_WAY) if _all(matches(marked, open_or_whole)) else None


def all_stored(cells: Cells, stored: Collection[str]) -> bool:
    """Whether each cell such as 1.234 is a number that a sheet stores, and not text."""
    return bool(stored) and all(
        cell in stored for cell in pc.unique(cells.filter(matches(cells, _EITHER_WAY))).to_pylist()
    )


def marks_shown(columns: Iterable[Cells]) -> set[str]:
    """The decimal marks that some column of numbers leaves in no doubt."""
    found: set[str] = set()
    for cells in map(in_ascii, columns):
        for mark in OTHER_MARK.keys() - found:
            if parse(cells, mark, is_declared=False) is None or either_way(cells):
                continue
            if _any(matches(cells, rf"[^{mark}]*[{mark}][^{mark}]*")):
                found.add(mark)
    return found


def has_hundreds(cells: Cells) -> bool:
    """Beside 987, the cell 1,234 looks like a thousand and more."""
    return _any(matches(cells, r"[+-]?[1-9]\d\d"))


def an_identifier(cells: Cells, values: Floats, *, is_named_so: bool) -> str | None:
    """A cell that a number would spoil: 001, twenty digits, 1E5 beside 100000, 1.10 beside 1.1."""
    from_zero = cells.filter(pc.and_(pc.starts_with(cells, "0"), pa.array(values >= 1)))
    long = cells.filter(pa.array(np.abs(values) >= INEXACT))
    if cell := _first(from_zero, r"0[\d.]+") or _first(long, r"[+-]?\d+"):
        return cell
    if (values == 0).any() and _any(pc.equal(cells, "00")):
        return "00"
    is_whole = values == np.floor(values)
    whole = cells.filter(pa.array(is_whole))
    cell = _first(whole.filter(pc.invert(pc.ascii_is_decimal(whole))), BARE_EXPONENT)
    if cell and (is_named_so or _merge(whole, values[is_whole])):
        return cell
    is_fraction = values > np.floor(values)
    if not is_named_so and unlike_lesions(values).any():
        return None
    fractions = cells.filter(pa.array(is_fraction))
    cell = _first(fractions.filter(pc.ends_with(fractions, "0")), r"\d+\.\d+")
    return cell if cell and _merge(fractions, values[is_fraction]) else None


def unlike_lesions(values: Floats) -> NDArray[np.bool_]:
    """Lesions are not numbered -1.1, 2 or 1.05, so beside those 1.1 and 1.10 are one value."""
    return np.asarray((values < 0) | (values < np.floor(values) + 0.0999))


def as_compact_dates(values: Floats) -> NDArray[np.bool_]:
    """Which could be such as 20240102, or 20240102143000 with its time."""
    days, times = ((values > 1900_00_00 * x) & (values < 2100_00_00 * x) for x in (1, 10**6))
    return np.asarray(days | times)


def _first(cells: Cells, pattern: str) -> str | None:
    found = cells.filter(matches(cells, pattern)) if len(cells) else cells
    return str(found[0].as_py()) if len(found) else None


def _merge(cells: Cells, values: Floats) -> bool:
    return len(pc.unique(cells)) > len(np.unique(values))
