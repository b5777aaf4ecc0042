"""The functions that make factors. Their parameters are R's, with _ for a dot."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from radstat_server.data.coding import are_numbers
from radstat_server.data.formula.context import Context
from radstat_server.data.formula.operators import label
from radstat_server.data.formula.values import (
    Constant,
    Misuse,
    Value,
    constants,
    flag,
    numbers,
    times_of,
    whole,
)
from radstat_server.data.table import MISSING, Factor, Logicals, Numbers
from radstat_server.data.times import Dates, iso_labels
from radstat_server.errors import listing, quote
from radstat_server.numerics.arrays import Floats, distinct

_MOST_INTERVALS = 1000


def as_factor(x: Value) -> Factor:
    """With numbers labelled as R labels them."""
    if isinstance(x, Factor | Logicals | Dates):
        return x.as_factor()
    if not isinstance(x, Numbers):
        raise Misuse("a factor is made from a column")
    found = x.as_factor()
    if all(len(level) <= 5 and level.isdecimal() for level in found.levels):  # As IDs are.
        return found
    return relabelled(found, [label(float(level)) for level in found.levels])


def relabelled(found: Factor, labels: Sequence[str]) -> Factor:
    """Levels that get the same label become one."""
    merged: dict[str, int] = {}
    recode = np.array([*(merged.setdefault(x, len(merged)) for x in labels), MISSING])
    return replace(found, levels=list(merged), codes=recode[found.codes])


def recoded(found: Factor, levels: Sequence[str]) -> Factor:
    """In these levels; a row of any other becomes missing."""
    place = {level: i for i, level in enumerate(levels)}
    recode = np.array([*(place.get(level, MISSING) for level in found.levels), MISSING])
    return replace(found, levels=levels, codes=recode[found.codes])


def factor(
    context: Context,
    x: Value,
    levels: Value | None = None,
    labels: Value | None = None,
    *,
    ordered: Value | None = None,
) -> Factor:
    found = as_factor(x).without_unused()
    if levels is not None:
        dates = times_of(levels)
        given = iso_labels(dates.clock) if isinstance(dates, Dates) else constants(levels, "levels")
        wanted = [label(level) for level in given]
        if len(set(wanted)) < len(wanted):
            raise Misuse("a level is listed twice")
    else:
        wanted = context.remember(lambda: list(found.levels))
        if new := set(found.levels) - set(wanted):
            raise Misuse(
                f"the level {quote(min(new))} is not among those fitted, {listing(wanted)}"
            )
    result = recoded(found, wanted)
    if labels is not None:
        names = [label(name) for name in constants(labels, "labels")]
        if len(names) != len(wanted):
            raise Misuse(f"give one label for each of the levels {listing(wanted)}")
        result = relabelled(result, names)
    is_ordered = flag(ordered, "ordered", default=found.ordered)
    if is_ordered and found.is_text and levels is None:
        raise Misuse(
            f"the order of {listing(wanted)} is unknown; give levels = c(...), lowest first"
        )
    return replace(result, ordered=is_ordered, is_text=False)


def ordered(
    context: Context, x: Value, levels: Value | None = None, labels: Value | None = None
) -> Value:
    return factor(context, x, levels, labels, ordered=Constant((True,)))


def relevel(context: Context, x: Value, ref: Value) -> Value:
    if not isinstance(x, Factor) or x.ordered:
        raise Misuse("relevel() takes an unordered factor, as in relevel(factor(x), ref = ...)")
    [wanted, *more] = constants(ref, "ref")
    # As in R, a number is a position and not a label.
    if not isinstance(wanted, str):
        wanted = x.levels[whole(ref, "ref, as a position,", 1, len(x.levels)) - 1]
    if more or wanted not in x.levels:
        raise Misuse(f"ref must be one of {listing(x.levels)}")
    return replace(recoded(x, sorted(x.levels, key=lambda level: level != wanted)), is_text=False)


def cut(
    context: Context,
    x: Value,
    breaks: Value,
    labels: Value | None = None,
    include_lowest: Value | None = None,
    right: Value | None = None,
    dig_lab: Value | None = None,
    ordered_result: Value | None = None,
) -> Value:
    if isinstance(x, Dates):
        raise Misuse(
            'cut() takes no dates; compare them, as in I(day >= "2024-01-01"), or cut a difference'
        )
    values = context.by_row(x)
    edges = np.sort(numbers(breaks, "breaks"))
    if len(edges) == 1:
        count = whole(breaks, "the number of intervals", 2, _MOST_INTERVALS)
        edges = context.remember(lambda: _equal_intervals(values, count))
    if len(edges) < 2 or not (edges[1:] > edges[:-1]).all():
        raise Misuse("the breaks are not distinct")
    closed_right = flag(right, "right", default=True)
    both_ends = flag(include_lowest, "include.lowest", default=False)
    codes = np.searchsorted(edges, values, "left" if closed_right else "right") - 1
    if both_ends:
        codes[values == edges[0]], codes[values == edges[-1]] = 0, len(edges) - 2
    codes[codes == len(edges) - 1] = MISSING

    digits = 3 if dig_lab is None else whole(dig_lab, "dig.lab", 1, 15)
    names = _interval_names(edges, digits, closed_right=closed_right, both_ends=both_ends)
    result = Factor("", names, codes, flag(ordered_result, "ordered_result", default=False))
    if labels is None:
        return result
    given = constants(labels, "labels")
    if len(given) == 1 and given[0] is False:
        return Numbers("", result.spread(np.arange(1.0, len(edges))))
    if len(given) != len(names):
        raise Misuse(f"give one label for each of the {len(names)} intervals")
    return relabelled(result, [label(name) for name in given])


def _equal_intervals(values: Floats, count: int) -> Floats:
    known = values[np.isfinite(values)]
    if len(np.unique(known)) < 2:
        raise Misuse("cut() needs values that differ")
    edges = np.linspace(known.min(), known.max(), count + 1)
    edges[[0, -1]] += np.array([-1, 1]) * np.ptp(known) / 1000
    return edges


def _interval_names(
    edges: Floats, digits: int, *, closed_right: bool, both_ends: bool
) -> list[str]:
    infinity = " Inf" if edges[0] == -np.inf else "Inf"  # R pads the two infinities alike.
    for precision in range(digits, 18):
        ends = [
            f"{edge + 0.0:.{precision}g}".replace("-inf", "-Inf").replace("inf", infinity)
            for edge in edges
        ]
        if len(set(ends)) == len(ends):
            break
    opening, closing = ("(", "]") if closed_right else ("[", ")")
    names = [f"{opening}{low},{high}{closing}" for low, high in itertools.pairwise(ends)]
    if both_ends:
        outer = 0 if closed_right else -1
        names[outer] = f"[{names[outer][1:-1]}]"
    return names


def crossed(parts: Sequence[Factor], separator: str) -> Factor:
    """The combinations that occur, with the first factor varying slowest."""
    result = parts[0].without_unused()
    for part in parts[1:]:
        size = len(part.levels)
        known = ~(result.missing | part.missing)
        cells, place = distinct((result.codes * size + part.codes)[known])
        codes = np.full(len(part), MISSING)
        codes[known] = place
        names = [
            f"{result.levels[c // size]}{separator}{part.levels[c % size]}" for c in cells.tolist()
        ]
        result = Factor("", names, codes)
    return replace(result, ordered=False, is_text=False)


def padded(part: Factor) -> Factor:
    """With labels of one width, as survival gives every variable of a group but the first."""
    width = max(map(len, part.levels), default=0)
    return replace(part, levels=[level.ljust(width) for level in part.levels])


def strata(context: Context, *columns: Value) -> Value:
    """Labelled as survival does: name=value, or the value alone when all are factors."""
    parts = [as_factor(column) for column in columns]
    if not parts:
        raise Misuse("strata() needs a column")
    if not all(isinstance(column, Factor) for column in columns):
        parts = [replace(p, levels=[f"{p.name}={level}" for level in p.levels]) for p in parts]
        parts[1:] = map(padded, parts[1:])
    return crossed(parts, ", ")


def as_numeric(context: Context, x: Value) -> Value:
    """A declared factor gives its positions, and text the numbers that it spells."""
    if not isinstance(x, Factor):
        return Numbers("", context.by_row(x))
    if not x.is_text:
        return Numbers("", x.spread(np.arange(1.0, len(x.levels) + 1)))
    if not are_numbers(x.levels):
        raise Misuse(f"{listing(x.levels)} are not all numbers; declare their order with factor()")
    return Numbers("", x.spread([float(level) for level in x.levels]))
