"""The one scale that several columns of ratings share."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.analyses.agreement.layout import RatingLayout, labels
from radstat_server.data.coding import are_numbers, conventional_classes, refuse_strays, scores
from radstat_server.data.collation import sort_key
from radstat_server.data.table import Factor, Numbers, number_label
from radstat_server.errors import InvalidInput, OverLimit, listing, quote
from radstat_server.numerics.arrays import LARGEST, Floats

MOST_CATEGORIES = 500


@dataclass(frozen=True)
class RatingScale:
    categories: Sequence[str]
    positions: Floats | None  # Where each category lies; None when they have no order.
    codes: Sequence[Floats]  # For each column, each row's category from 0, or NaN.


def categories(layout: RatingLayout, declared: Sequence[str] = ()) -> RatingScale:
    for column, argument in zip(layout.columns, layout.arguments, strict=True):
        values = column.values if isinstance(column, Numbers) else column.codes
        count = len(np.unique(values[~column.missing]))
        check_count(count, argument, f"Column {quote(column.name)}")
    factors = [labels(column) for column in layout.columns]
    used = [factor.without_unused() for factor in factors]
    ordered = [factor for factor in factors if factor.ordered]
    found = sorted({level for factor in used for level in factor.levels}, key=sort_key)
    if declared or ordered:
        scale = _declared(used, declared or _common_order(ordered), layout.arguments)
    elif are_numbers(found):
        scale = _numeric(used, layout.arguments)
    else:
        for factor, argument in zip(used, layout.arguments, strict=True):
            refuse_strays(factor, argument)
        scale = _nominal(used, found, layout.arguments)
    check_count(len(scale.categories), layout.arguments[0], "The scale")
    return scale


def check_count(count: int, argument: str, holder: str) -> None:
    if count > MOST_CATEGORIES:
        raise OverLimit(
            argument,
            f"{holder} has {count:,} categories, and kappa takes {MOST_CATEGORIES}; "
            "use the intraclass correlation for measurements.",
        )


def check_distinct(levels: Sequence[str]) -> None:
    if len(set(levels)) < len(levels):
        raise InvalidInput("levels", "`levels` repeats a grade; list each once.")


def check_ordered(scale: RatingScale, layout: RatingLayout, weights: str) -> None:
    if weights != "unweighted" and scale.positions is None and len(scale.categories) > 2:
        raise InvalidInput(
            "levels",
            f"`weights` need an order for {listing(scale.categories)} in "
            f"{listing([column.name for column in layout.columns])}; list the grades in `levels`, "
            "or send an ordered factor.",
        )


def distances(positions: Floats, weights: str) -> Floats:
    """One minus the linear or quadratic weight of each pair of grades."""
    linear: Floats = np.abs(np.subtract.outer(positions, positions)) / np.ptp(positions)
    return linear if weights == "linear" else linear**2


def measurements(layout: RatingLayout) -> list[Floats]:
    """Finite numbers that mean the same in every column."""
    values = [scores(*pair) for pair in zip(layout.columns, layout.arguments, strict=True)]
    factors = [labels(column) for column in layout.columns if isinstance(column, Factor)]
    scales = [factor for factor in factors if factor.ordered]
    for factor in scales:
        if factor.levels != scales[0].levels and not are_numbers(factor.levels):
            raise _different_scales(scales[0], factor)
    for column, argument, numbers in zip(layout.columns, layout.arguments, values, strict=True):
        refuse_infinite(numbers, column.name, argument)
    return values


def refuse_infinite(values: Floats, name: str, argument: str) -> None:
    if (np.abs(values) > LARGEST).any():
        raise InvalidInput(
            argument,
            f"Column {quote(name)} (`{argument}`) holds a value that is infinite or beyond "
            f"{LARGEST:g}; correct it, or mark it missing.",
        )


def _different_scales(one: Factor, other: Factor) -> InvalidInput:
    return InvalidInput(
        "data",
        f"Columns {quote(one.name)} and {quote(other.name)} declare different ordered scales; "
        "give both the same levels.",
    )


def _common_order(ordered: Sequence[Factor]) -> Sequence[str]:
    """The longest declared scale, of which the others may leave out grades."""
    longest = max(ordered, key=lambda factor: len(factor.levels))
    for factor in ordered:
        own = set(factor.levels)
        if [level for level in longest.levels if level in own] != list(factor.levels):
            raise _different_scales(longest, factor)
    return longest.levels


def _declared(
    used: Sequence[Factor], levels: Sequence[str], arguments: Sequence[str]
) -> RatingScale:
    check_distinct(levels)
    place = {level: i for i, level in enumerate(levels)}
    for factor, argument in zip(used, arguments, strict=True):
        if strays := [level for level in factor.levels if level not in place]:
            raise InvalidInput(
                argument,
                f"Column {quote(factor.name)} (`{argument}`) holds {listing(strays)}, outside the "
                f"scale {listing(levels)}; correct the ratings or the scale.",
            )
    codes = [factor.spread([place[level] for level in factor.levels]) for factor in used]
    return RatingScale(levels, np.arange(float(len(levels))), codes)


def _numeric(used: Sequence[Factor], arguments: Sequence[str]) -> RatingScale:
    numbers = [np.array([float(level) for level in factor.levels]) for factor in used]
    for factor, argument, own in zip(used, arguments, numbers, strict=True):
        refuse_infinite(own, factor.name, argument)
    positions = np.unique(np.concatenate(numbers))
    codes = [
        factor.spread(np.searchsorted(positions, own).tolist())
        for factor, own in zip(used, numbers, strict=True)
    ]
    return RatingScale([number_label(x) for x in positions.tolist()], positions, codes)


def _nominal(used: Sequence[Factor], found: Sequence[str], arguments: Sequence[str]) -> RatingScale:
    classes = [calls for factor in used if (calls := conventional_classes(factor)) is not None]
    if len(classes) == len(used):  # So that one rater's TRUE is another's 1 or "yes".
        first = {
            float(code): factor.levels[factor.codes[np.argmax(calls == code)]]
            for factor, calls in zip(used[::-1], classes[::-1], strict=True)
            for code in (0, 1)
            if (calls == code).any()
        }
        return RatingScale([first.get(0, "negative"), first.get(1, "positive")], None, classes)
    spellings: dict[str, str] = {}
    for label in found:
        if (other := spellings.setdefault("".join(label.casefold().split()), label)) != label:
            holder = next(i for i, factor in enumerate(used) if label in factor.levels)
            raise InvalidInput(
                arguments[holder],
                f"{quote(label)} in column {quote(used[holder].name)} differs from {quote(other)} "
                "only in spaces or letter case; spell them alike, or send an ordered factor.",
            )
    return RatingScale(found, None, _declared(used, found, arguments).codes)
