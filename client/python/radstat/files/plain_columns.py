"""In a wide table, finds at once the columns of numbers that leave nothing to decide.

Reading such a column by itself gives the same, but takes half a millisecond however short it is.
"""

import contextlib
import itertools
from collections.abc import Mapping

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from radstat.files import numbers
from radstat.files.grid import blocks
from radstat.files.names import is_identifier
from radstat.files.numbers import Floats
from radstat.files.options import Options
from radstat.files.source import Cells, without_missing
from radstat.naming import meant

_FEWEST_COLUMNS = 50

Bools = NDArray[np.bool_]


def plain_numbers(
    columns: Mapping[str, Cells], options: Options, separator: str
) -> dict[str, Floats]:
    needs_text = options.wide or options.to_long or any(options.missing.values())
    if len(columns) < _FEWEST_COLUMNS or needs_text or options.decimal == ",":
        return {}
    declared = {meant(name, columns) for name in (*options.factors, *options.order)}
    names = [name for name in columns if name not in declared and not is_identifier(name)]
    found, remaining = {}, iter(names)
    pointed: list[str] = []
    ambiguous: list[str] = []
    for width, text in blocks([columns[name] for name in names]):
        block, cells = list(itertools.islice(remaining, width)), without_missing(text)
        values, are_numbers = _cast(cells, width)
        has_points, shows_points = _points(cells, values)
        for k in np.flatnonzero(are_numbers & ~_may_be_codes(cells, values)):
            found[block[k]] = values[k]
            if has_points[k]:
                (pointed if shows_points[k] else ambiguous).append(block[k])
    # One column stays text, to show the file's decimal mark to those that are left.
    left = pointed[:1] + ([] if pointed and separator == "," else ambiguous)
    for name in left:
        del found[name]
    return found


def _cast(cells: Cells, width: int) -> tuple[Floats, Bools]:
    """A row for each column, and whether all of its known cells are finite numbers."""
    height = len(cells) // width
    values = np.full((width, height), np.nan)
    for k in range(width):
        with contextlib.suppress(pa.ArrowInvalid):
            own = cells.slice(k * height, height).cast(pa.float64())
            values[k] = own.to_numpy(zero_copy_only=False)
    return values, (np.isfinite(values) == _like(values, cells.is_valid())).all(axis=1)


def _like(values: Floats, flags: Cells) -> Bools:
    return np.asarray(flags.fill_null(False)).reshape(values.shape)


def _points(cells: Cells, values: Floats) -> tuple[Bools, Bools]:
    """Which columns have a point, and which have one that cannot be between thousands."""
    place = pc.find_substring(cells, ".")
    has_point = _like(values, pc.greater_equal(place, 0))
    has_three_after = _like(values, pc.equal(pc.subtract(pc.binary_length(cells), place), 4))
    either_way = has_three_after & (abs(values) >= 1) & (abs(values) < 1000)
    return np.asarray(has_point.any(axis=1)), np.asarray((has_point & ~either_way).any(axis=1))


def _may_be_codes(cells: Cells, values: Floats) -> Bools:
    """Every column that `numbers.an_identifier` or a compact date could claim, and a few more."""
    is_whole = values == np.floor(values)
    is_bare = _like(values, pc.ascii_is_decimal(cells))
    is_padded = _like(values, pc.starts_with(cells, "0")) & (values >= 1)
    is_padded |= _like(values, pc.equal(cells, "00"))
    odd = is_padded | (abs(values) >= numbers.INEXACT) | numbers.as_compact_dates(values)
    maybe = np.flatnonzero(is_whole & ~is_bare & (values >= 0))
    odd.flat[maybe] |= np.asarray(numbers.matches(cells.take(maybe), numbers.BARE_EXPONENT))
    ends_in_zero = ~is_whole & _like(values, pc.ends_with(cells, "0"))
    may_number_lesions = ends_in_zero.any(axis=1) & ~numbers.unlike_lesions(values).any(axis=1)
    return np.asarray(odd.any(axis=1) | may_number_lesions)
