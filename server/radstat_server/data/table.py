"""Columns as R has them: numbers, logicals and factors, any of whose rows may be missing."""

import difflib
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

import numpy as np

from radstat_server.data.collation import sort_key
from radstat_server.errors import listing, quote
from radstat_server.numerics.arrays import Bools, Floats, Ints, distinct

MISSING = -1
_BRACKETED = re.compile(r"(.+?) ?[(\[]([^()\[\]]+)[)\]]")
_ONE_UNIT = (
    r"([kcdmµμunpMG]?(m|g|[lL]|s|Gy|Sv|Bq|mol|As?|Vp?|eV|Pa|Hz|T)|HU|mmHg|I?U|cc|bpm|min|h|%|°C?"
    r"|(year|month|week|day|hour|minute|second|degree)s?)\^?[23²³]?"
)
_UNIT = re.compile(rf"(?![AT]$){_ONE_UNIT}([/·.* ]{_ONE_UNIT}){{0,2}}")


@dataclass(frozen=True)
class Factor:
    name: str
    levels: Sequence[str]
    codes: Ints
    ordered: bool = False
    is_text: bool = False  # Nobody declared the levels: their order is only the alphabet's.

    @classmethod
    def from_text(cls, name: str, texts: Sequence[str], codes: Ints) -> "Factor":
        """The factor that R makes of text, given the distinct texts in any order."""
        return cls(name, texts, codes, is_text=True).without_unused().sorted_by(sort_key)

    def __len__(self) -> int:
        return len(self.codes)

    @property
    def missing(self) -> Bools:
        return self.codes < 0

    def as_factor(self) -> Self:
        return self

    def take(self, rows: Ints | Bools) -> Self:
        return replace(self, codes=self.codes[rows])

    def with_levels(self, kept: Sequence[int] | Ints) -> Self:
        """Keep these levels, in this order. Rows of any other become missing."""
        # MISSING is -1, which indexes the extra last entry.
        recode = np.full(len(self.levels) + 1, MISSING)
        recode[np.asarray(kept, dtype=np.intp)] = np.arange(len(kept))
        return replace(self, levels=[self.levels[i] for i in kept], codes=recode[self.codes])

    def without_unused(self) -> Self:
        used = np.bincount(self.codes + 1)[1:].nonzero()[0]
        return self if len(used) == len(self.levels) else self.with_levels(used)

    def without_blank(self) -> Self:
        kept = [i for i, level in enumerate(self.levels) if level.strip()]
        return self if len(kept) == len(self.levels) else self.with_levels(kept)

    def sorted_by(self, key: Callable[[str], Any]) -> Self:
        order = sorted(places := list(range(len(self.levels))), key=lambda i: key(self.levels[i]))
        return self if order == places else self.with_levels(order)

    def rows_at(self, level: str | None) -> Bools:
        return np.array([*(own == level for own in self.levels), False])[self.codes]

    def spread(self, by_level: Sequence[float] | Floats) -> Floats:
        """Each row's entry of `by_level`, or NaN where the row is missing."""
        return np.append(np.asarray(by_level, dtype=float), np.nan)[self.codes]


@dataclass(frozen=True)
class Numbers:
    name: str
    values: Floats  # NaN is missing.

    def __len__(self) -> int:
        return len(self.values)

    @property
    def missing(self) -> Bools:
        return np.isnan(self.values)

    def take(self, rows: Ints | Bools) -> Self:
        return replace(self, values=self.values[rows])

    def holding(self, values: Floats) -> Self:
        """A column of the same kind, with other rows."""
        return replace(self, values=values)

    def as_factor(self) -> Factor:
        if (missing := self.missing).any():  # A NaN among them would force a sort.
            codes = np.full(len(self), MISSING)
            numbers, codes[~missing] = distinct(self.values[~missing])
        else:
            numbers, codes = distinct(self.values)
        whole = numbers.clip(-1e15, 1e15).astype(np.int64)  # These are far quicker to spell.
        if (whole == numbers).all():
            return Factor(self.name, list(map(str, whole.tolist())), codes)
        return Factor(self.name, [number_label(x) for x in numbers.tolist()], codes)


class Logicals(Numbers):
    """Zeros and ones that stand for FALSE and TRUE."""

    def as_factor(self) -> Factor:
        codes = np.nan_to_num(self.values, nan=MISSING).astype(np.intp)
        return Factor(self.name, ["FALSE", "TRUE"], codes)


Column = Numbers | Factor
Table = Mapping[str, Column]


class Label(NamedTuple):
    """What a reader sees in place of a name."""

    text: str
    unit: str = ""

    @property
    def shown(self) -> str:
        return f"{self.text} ({self.unit})" if self.unit else self.text

    @classmethod
    def of(cls, text: str, unit: str) -> "Label":
        """SPSS, Stata and SAS have no place for a unit, so a label such as "Size (mm)" holds it."""
        text, unit = " ".join(text.split()), " ".join(unit.split())
        ending = _BRACKETED.fullmatch(text)
        if ending and (ending[2] == unit or (not unit and _UNIT.fullmatch(ending[2]))):
            return cls(ending[1], ending[2])
        return cls(text, unit)


class SentTable(dict[str, Column]):
    """The columns that a caller sent, and the names of those that it kept."""

    unsent: Sequence[str] = ()
    spellings: Mapping[str, str] = {}  # By header, the call's name for it where that differs.
    labels: Mapping[str, Label] = {}  # Of those that have a label or a unit.
    derived_labels: Mapping[str, Label] = {}  # For the columns that `derive` is to add.
    sources: Mapping[str, set[str]] = {}  # Of each derived column, through any number of steps.
    # Among linked tables `subset` drops no rows, since the others refer to them: it marks its own.
    chosen: Bools | None = None


def unknown_column(name: str, table: Collection[str]) -> str:
    """What to tell a caller who named a column that the table lacks."""
    names = [*table, *(table.unsent if isinstance(table, SentTable) else ())]
    close = difflib.get_close_matches(name[:100], [known[:100] for known in names], n=1)
    return f"did you mean {quote(close[0])}?" if close else f"its columns are {listing(names)}."


def number_label(number: float) -> str:
    """A label that tells this number from every other, with no ".0" after a whole one."""
    return str(int(number)) if number.is_integer() and abs(number) < 1e17 else repr(number)
