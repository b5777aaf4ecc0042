"""What a column's values mean: which is the positive class, and which is the higher score."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from radstat_server.data.table import Column, Factor, Numbers, number_label
from radstat_server.data.times import Dates, not_numbers
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.numerics.arrays import Floats

# Negative, then positive: the only codings that are understood without being told.
_CONVENTIONS = (("0", "1"), ("false", "true"), ("no", "yes"), ("negative", "positive"))
_MOST_GRADES = 10  # Up to here, text such as 1, 2, 3, 4a, 4b, 5 can be a scale.
_NUMBER = re.compile(r"\s*[+-]?((\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?|inf)\s*", re.IGNORECASE | re.ASCII)
_DATE = re.compile(r"\s*(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3(\d\d){1,2})([\sT]|$)")
# What stands among measurements in place of one: a limit, a spreadsheet's error, "not done", or
# an accountant's negative number.
_STRAY = re.compile(
    r"\s*([<>≤≥~]=?\s*[+-]?[\d.,]+|#[a-z/0]+[!?]?|n[./]?[ad]\.?|nan|null|[-–—.?]+"  # noqa: RUF001
    r"|\([\d.,]+\)|\d+[.,]\d+-)\s*",
    re.IGNORECASE,
)


def _plain(label: str) -> str:
    """The label without what cannot change its meaning: padding, letter case, a final ".0"."""
    return label.strip().casefold().removesuffix(".0")


def _convention(labels: Sequence[str]) -> tuple[str, str] | None:
    found = {_plain(label) for label in labels}
    return next((pair for pair in _CONVENTIONS if found <= set(pair)), None)


def find_level(levels: Sequence[str], label: str, argument: str) -> int:
    if label not in levels:
        raise InvalidInput(
            argument, f"`{argument}` is {quote(label)}; choose one of {listing(levels)}."
        )
    return levels.index(label)


def conventional_classes(column: Column) -> Floats | None:
    """Ones and zeros, if the column is coded 0/1, true/false, yes/no or positive/negative."""
    factor = column.as_factor().without_unused().without_blank()
    pair = _convention(factor.levels)
    return factor.spread([_plain(level) == pair[1] for level in factor.levels]) if pair else None


def yes_or_no(column: Column) -> tuple[Factor, str] | None:
    """A column of 0/1, true/false or yes/no, with both as its levels; and the label of its yes."""
    if isinstance(column, Numbers) and not only_zeros_and_ones(column.values[~column.missing]):
        return None
    factor = column.as_factor().without_blank()
    pair = _convention(factor.levels) if factor.levels else None
    plain = [_plain(level) for level in factor.levels]
    if pair is None or pair[1] == "positive" or len(set(plain)) < len(plain):
        return None
    absent = [word for word in pair if word not in plain]
    levels = [*factor.levels, *absent]
    return replace(factor, levels=levels), levels[[*plain, *absent].index(pair[1])]


def only_zeros_and_ones(values: Floats) -> bool:
    return bool(((values == 0) | (values == 1)).all())


def two_classes(column: Column, positive: str | None, argument: str) -> tuple[Floats, str]:
    """One for the positive class and zero for the other, and the positive class's label."""
    if type(column) is Numbers and positive is None and only_zeros_and_ones(column.values):
        return column.values, "1"
    declared = column.as_factor().without_blank()
    factor = declared.without_unused()
    levels = factor.levels
    if pair := _convention([*levels, positive] if positive else levels):
        wanted = _plain(positive) if positive else pair[1]
        label = next((level for level in levels if _plain(level) == wanted), wanted)
        return factor.spread([_plain(level) == wanted for level in levels]), label
    if len(levels) > 2:
        raise InvalidInput(
            argument,
            f"Column {quote(column.name)} (`{argument}`) holds {listing(levels)}; "
            "recode it to two values.",
        )
    if positive is None:
        raise InvalidInput(
            "positive",
            f"Column {quote(column.name)} (`{argument}`) holds {listing(levels)}; "
            "set `positive` to the value that means disease.",
        )
    # With two values in use, a third declared level cannot be the positive one.
    find_level(levels if len(levels) == 2 else declared.levels, positive, "positive")
    return factor.spread([level == positive for level in levels]), positive


def is_reversed(positive: str) -> bool:
    """Whether the positive class is a word that usually means the negative one."""
    return any(_plain(positive) == negative for negative, _ in _CONVENTIONS)


def are_numbers(labels: Sequence[str]) -> bool:
    return all(map(_NUMBER.fullmatch, labels))


def _strays(column: Factor) -> list[str]:
    """Values such as "<5" or "n/a" that alone keep a column from being numbers."""
    if not column.is_text:
        return []
    strays = [level for level in column.levels if _STRAY.fullmatch(level)]
    if not strays:
        return []
    numbers = sum(bool(_NUMBER.fullmatch(level.replace(",", "."))) for level in column.levels)
    return strays if numbers > max(1, len(column.levels) - numbers - len(strays)) else []


def refuse_shared(**columns: str | None) -> None:
    """Refuses a column that two of these arguments name."""
    first: dict[str, str] = {}
    for argument, name in columns.items():
        if name and first.setdefault(name, argument) != argument:
            raise InvalidInput(
                argument,
                f"`{first[name]}` and `{argument}` are both column {quote(name)}; "
                "give each a column of its own.",
            )


def refuse_strays(column: Column, argument: str) -> None:
    """For a column that is about to be taken as categories."""
    if isinstance(column, Factor) and (strays := _strays(column)):
        raise InvalidInput(
            argument,
            f"Column {quote(column.name)} (`{argument}`) holds numbers and {listing(strays)}; "
            "correct that or declare it missing, or send the column as a factor.",
        )


def looks_measured(column: Factor) -> bool:
    """Whether this is text only by mishap: measurements with a stray "<5", or decimal commas."""
    if not column.is_text:
        return False
    if _strays(column):
        return True
    numbers = [level for level in column.levels if _NUMBER.fullmatch(level.replace(",", "."))]
    has_strays = _MOST_GRADES < len(numbers) < len(column.levels)
    has_decimals = any("." in number or "," in number for number in numbers)
    is_mostly_numbers = 2 * len(numbers) > len(column.levels)
    return (has_strays and has_decimals) or (is_mostly_numbers and (has_strays or has_decimals))


def looks_dated(column: Factor) -> bool:
    """Whether this is text only by mishap: dates such as 03/04/2020, or with a stray word."""
    if not column.is_text or len(column.levels) <= _MOST_GRADES:
        return False
    return 2 * sum(bool(_DATE.match(level)) for level in column.levels) > len(column.levels)


def scores(column: Column, argument: str) -> Floats:
    """Numbers in the column's order: its values, or positions from 1 on a declared scale."""
    if isinstance(column, Dates):
        raise InvalidInput(argument, f"For `{argument}`, {not_numbers(column.name)}.")
    if isinstance(column, Numbers):
        return column.values
    factor = column.without_blank()
    if factor.ordered:
        return _scale_scores(factor)
    if (classes := conventional_classes(factor)) is not None:
        return classes
    factor = factor.without_unused()
    if words := [level for level in factor.levels if not _NUMBER.fullmatch(level)]:
        raise InvalidInput(
            argument,
            f"Column {quote(column.name)} (`{argument}`) holds text that is not a number "
            f"({listing(words)}); correct it, or send a scale of words as an ordered factor.",
        )
    return factor.spread([float(level) for level in factor.levels])


def refuse_ambiguous_threshold(column: Column, threshold: float, *, higher: bool) -> None:
    """On a scale such as 1, 2, 3, 4a, 4b, 5, the grade named 5 is not the fifth."""
    if not (isinstance(column, Factor) and column.ordered):
        return
    scale = column.without_blank()
    if (label := number_label(threshold)) not in scale.levels:
        return
    sign, named = 1 if higher else -1, scale.levels.index(label) + 1
    by_name = sign * scale.spread(np.arange(1.0, len(scale.levels) + 1)) >= sign * named
    if not np.array_equal(by_name, sign * _scale_scores(scale) >= sign * threshold):
        raise InvalidInput(
            "threshold",
            f"`threshold` could mean the grade {quote(label)} of column {quote(column.name)} or "
            f"the grade in that position; give {named - sign / 2:g} for the first, or "
            f"{threshold - sign / 2:g} for the second.",
        )


def is_scored_by_position(scale: Factor) -> bool:
    """Grades that are rising numbers stand for themselves."""
    if not are_numbers(scale.levels):
        return True
    return not np.all(np.diff([float(level) for level in scale.levels]) > 0)


def _scale_scores(scale: Factor) -> Floats:
    if not is_scored_by_position(scale):
        return scale.spread([float(level) for level in scale.levels])
    return scale.spread(np.arange(1.0, len(scale.levels) + 1))
