"""The functions that make text, or merge and cross levels. Their parameters are R's."""

import math
from dataclasses import replace

import numpy as np

from radstat_server.data.formula.context import Context
from radstat_server.data.formula.factor_functions import as_factor, recoded, relabelled
from radstat_server.data.formula.operators import label
from radstat_server.data.formula.values import Constant, Misuse, Value, constants, flag, text
from radstat_server.data.table import MISSING, Factor
from radstat_server.errors import listing, quote
from radstat_server.numerics.arrays import Floats

_MOST_COMBINATIONS = 100_000
_MOST_CHARACTERS = 10**7


def as_character(context: Context, x: Value) -> Factor:
    found = as_factor(x)
    return Factor.from_text("", found.levels, found.codes)


def choose_text(test: Floats, yes: Value, no: Value) -> Factor:
    """ifelse(), where a choice is text. As in R, a number beside it becomes text too."""
    first, second = (_as_text(x, len(test)) for x in (yes, no))
    levels = list(dict.fromkeys([*first.levels, *second.levels]))
    codes = np.where(test != 0, recoded(first, levels).codes, recoded(second, levels).codes)
    return Factor.from_text("", levels, np.where(np.isnan(test), MISSING, codes))


def _as_text(x: Value, rows: int) -> Factor:
    if isinstance(x, Factor) and not x.is_text:
        raise Misuse(
            f"R's ifelse() would take the positions of the levels of {quote(x.name)}; put it in "
            "as.character(), or merge its levels with fct_collapse()"
        )
    if not isinstance(x, Constant):
        return as_factor(x)
    [value, *more] = x.values
    if more:
        raise Misuse("ifelse() chooses between single values or columns")
    if value != value:
        return Factor("", [], np.full(rows, MISSING))
    return Factor("", [label(value)], np.zeros(rows, dtype=np.intp))


def collapse(context: Context, *columns: Value, **groups: Value) -> Factor:
    """As in forcats: a merged level stands where its first member stood."""
    other = groups.pop("other_level", None)
    if len(columns) != 1 or not isinstance(found := columns[0], Factor) or not groups:
        raise Misuse('write fct_collapse(x, new = c("old", "old too")), with factor(x) for numbers')
    new_names: dict[str, str] = {}
    for new, members in groups.items():
        for old in constants(members, "the levels to merge"):
            if not isinstance(old, str) or old not in found.levels:
                known = listing(found.levels)
                raise Misuse(f"{quote(label(old))} must be one of the levels {known}, in quotes")
            if new_names.setdefault(old, new) != new:
                raise Misuse(f"the level {quote(old)} is in two groups")
    rest = None if other is None else text(other, "other_level")
    names = [new_names.get(level, level if rest is None else rest) for level in found.levels]
    merged = relabelled(found, names)
    if rest is not None:
        merged = recoded(merged, sorted(merged.levels, key=lambda level: level == rest))
    place = {level: i for i, level in enumerate(merged.levels)}
    if found.ordered and (np.diff([place[name] for name in names]) < 0).any():
        raise Misuse(
            f"these groups break the order of {listing(found.levels)}; merge neighbours, or take "
            "factor(x, ordered = FALSE)"
        )
    return replace(merged, is_text=False)


def interaction(context: Context, *columns: Value, **options: Value) -> Factor:
    """Every combination of levels, the first factor's varying fastest."""
    if not columns or not set(options) <= {"drop", "sep", "lex.order"}:
        raise Misuse("interaction() takes columns, and then drop, sep and lex.order")
    separator = text(options["sep"], "sep") if "sep" in options else "."
    first_slowest = flag(options.get("lex.order"), "lex.order", default=False)
    drop = flag(options.get("drop"), "drop", default=False)
    parts = [x if isinstance(x, Factor) else as_factor(x).without_unused() for x in columns]
    sizes = [len(part.levels) for part in parts]
    if not 0 < math.prod(sizes) <= _MOST_COMBINATIONS:
        raise Misuse(f"interaction() needs from 1 to {_MOST_COMBINATIONS:,} combinations of levels")
    # Long names, crossed, could take far more memory than the request did.
    longest = sum(max(map(len, part.levels)) + len(separator) for part in parts)
    if longest * math.prod(sizes) > _MOST_CHARACTERS:
        raise Misuse(f"the combinations' names pass the limit of {_MOST_CHARACTERS:,} characters")
    codes, names = parts[0].codes, list(parts[0].levels)
    for part in parts[1:]:
        if first_slowest:
            joined = codes * len(part.levels) + part.codes
            names = [f"{a}{separator}{b}" for a in names for b in part.levels]
        else:
            joined = codes + len(names) * part.codes
            names = [f"{a}{separator}{b}" for b in part.levels for a in names]
        codes = np.where((codes < 0) | part.missing, MISSING, joined)
    if len(set(names)) < len(names):
        raise Misuse("two combinations would get one name; give another sep")
    crossed = Factor("", names, codes)
    return crossed.without_unused() if drop else crossed
