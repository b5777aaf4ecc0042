"""Chooses which random effects are eliminated as blocks, and which are left in the border."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from radstat_server.errors import OverLimit
from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.multilevel.bordered import BORDER, couples_densely

_MAX_BLOCK_CELLS = 50_000_000


@dataclass(frozen=True)
class Grouping:
    """One random-effects term."""

    codes: Ints  # Each row's level. Every level occurs.
    levels: int
    z: Floats  # A column for each effect of a level.

    @cached_property
    def r(self) -> Floats:
        """Of z = QR."""
        return least_squares.triangle(self.z)

    def has_groups_of(self, other: "Grouping") -> bool:
        """Whether the two divide the rows alike."""
        return self.levels == other.levels and self.parents(other) is not None

    def parents(self, outer: "Grouping") -> Ints | None:
        """The level of `outer` that holds each of these levels, if they are nested in it."""
        if self.levels < outer.levels:
            return None
        if self is outer:
            return np.arange(self.levels)
        parents = np.empty(self.levels, dtype=np.intp)
        parents[self.codes] = outer.codes
        return parents if np.array_equal(parents[self.codes], outer.codes) else None


def choose_blocks(groupings: Sequence[Grouping], predictors: int) -> Ints:
    """Each random effect's block, or BORDER, in the arrangement that takes the least work."""
    widths = [g.z.shape[1] * predictors for g in groupings]
    best, least = None, np.inf
    for outer, members in _arrangements(groupings):
        sizes = sum(widths[t] * np.bincount(parents) for t, parents in members.items())
        width = int(np.max(sizes))
        others = [t for t in range(len(groupings)) if t not in members]
        border = sum(widths[t] * groupings[t].levels for t in others)
        inner = outer.levels * width
        entries = sum(
            widths[s] * widths[t] * min(len(outer.codes), groupings[s].levels * groupings[t].levels)
            for s in members
            for t in others
        )
        work = 30 * inner * width**2
        if couples_densely(inner, border, entries):
            work += inner * border * (border + width + 50) + border**3
        else:  # How far S fills in is not known yet, and depends little on this choice.
            work += entries * (150 * entries // inner + 12 * width + 600)
            work += border * min(border**2, 200_000)
        if inner * width <= _MAX_BLOCK_CELLS and work < least:
            best, least = members, work
    if best is None:
        raise OverLimit(
            "formula",
            "Every grouping has too many random effects to hold; use fewer slopes, or analyse a "
            "part of the table.",
        )
    blocks = (best.get(t, np.full(g.levels, BORDER)) for t, g in enumerate(groupings))
    return np.concatenate([np.repeat(b, k) for b, k in zip(blocks, widths, strict=True)])


def _arrangements(groupings: Sequence[Grouping]) -> Iterator[tuple[Grouping, dict[int, Ints]]]:
    """A grouping whose levels are the blocks, with all or the coarser of the terms nested in it."""
    for outer in groupings:
        nested = {t: p for t, g in enumerate(groupings) if (p := g.parents(outer)) is not None}
        for finest in sorted({len(parents) for parents in nested.values()}):
            yield outer, {t: parents for t, parents in nested.items() if len(parents) <= finest}
