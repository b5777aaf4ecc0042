"""What `Roc` and `RocTest` share: the cases, the area to measure, and its uncertainty."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from radstat_server.analyses import r_values
from radstat_server.answer import schema
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.coding import scores
from radstat_server.data.table import Column, Factor
from radstat_server.errors import InvalidInput, quote
from radstat_server.numerics import delong, roc
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.roc import Ratings
from radstat_server.numerics.share_limits import Share, effective_count, satterthwaite

_FEW = 10


@dataclass(frozen=True)
class Score:
    column: Column
    values: Floats
    direction: schema.ScoreDirection

    @classmethod
    def of(cls, column: Column, direction: schema.ScoreDirection, argument: str) -> Self:
        values = scores(column, argument)
        if np.isinf(values).any():
            raise InvalidInput(
                argument,
                f"Column {quote(column.name)} (`{argument}`) holds an infinite value; "
                "replace it with a finite score, or mark it missing.",
            )
        return cls(column, values, direction)

    def in_r(self) -> str:
        return r_values.recoded(self.column, self.values)

    def roc_in_r(self, score: str) -> str:
        sign = "<" if self.direction == "higher" else ">"
        return f'pROC::roc(d$truth, {score}, levels = 0:1, direction = "{sign}")'


@dataclass(frozen=True)
class ScoredCases:
    """Cases that each have every score. Higher ratings point to disease."""

    curves: Sequence[Ratings]
    patient: Factor | None

    @classmethod
    def of(
        cls,
        truth: str,
        states: Floats,
        measured: Sequence[Score],
        cluster: Factor | None,
        rows: Bools,
        where: str = "",
    ) -> Self:
        kept = slice(None) if rows.all() else rows
        is_diseased = states[kept] == 1
        if is_diseased.all() or not is_diseased.any():
            absent = "healthy" if is_diseased.any() else "diseased"
            raise InvalidInput(
                "truth",
                f"Column {quote(truth)} (`truth`) has no {absent} case among the complete rows"
                f"{where}; an ROC curve needs both classes.",
            )
        curves = [
            Ratings.of(s.values[kept] if s.direction == "higher" else -s.values[kept], is_diseased)
            for s in measured
        ]
        return cls(curves, cluster.take(rows) if cluster else None)

    @cached_property
    def cluster(self) -> Ints | None:
        """The patients, numbered from 0 with no gaps."""
        return self.patient.without_unused().codes if self.patient else None

    @property
    def is_diseased(self) -> Bools:
        return self.curves[0].is_diseased

    @property
    def n_units(self) -> int:
        """The cases, or the clusters."""
        return len(self.is_diseased) if self.cluster is None else int(self.cluster.max()) + 1

    @cached_property
    def units(self) -> tuple[int, int]:
        """The healthy and the diseased cases, or the clusters that hold any."""
        if self.cluster is None:
            return self.curves[0].n_healthy, self.curves[0].n_diseased
        healthy, diseased = (int(np.count_nonzero(sizes)) for sizes in self._cluster_sizes())
        return healthy, diseased

    @property
    def fewest_units(self) -> int:
        return min(self.units)

    def _cluster_sizes(self) -> list[Ints]:
        assert self.cluster is not None
        return [np.bincount(self.cluster[rows]) for rows in (~self.is_diseased, self.is_diseased)]

    def variance(self, influence: Floats) -> float:
        return delong.variance(influence, self.is_diseased, self.cluster)

    def degrees_of_freedom(self, influence: Floats) -> float:
        """Satterthwaite's, for the two classes' parts of the variance."""
        parts = delong.by_class(influence, self.is_diseased, self.cluster)
        units = self.units if self.cluster is None else map(effective_count, self._cluster_sizes())
        df = satterthwaite((part, max(n - 1, 1)) for part, n in zip(parts, units, strict=True))
        if self.cluster is None:
            return df
        return min(df, max(effective_count(np.bincount(self.cluster)) - 1, 1))


@dataclass(frozen=True)
class Area:
    """The area over a range of specificity or of sensitivity."""

    low: float = 0
    high: float = 1
    axis: str = "specificity"

    @classmethod
    def of(cls, specificity: Sequence[float], sensitivity: Sequence[float]) -> Self | None:
        if specificity and sensitivity:
            raise InvalidInput(
                "partial_sensitivity",
                "Give `partial_specificity` or `partial_sensitivity`, not both.",
            )
        axis, ends = ("sensitivity", sensitivity) if sensitivity else ("specificity", specificity)
        if not ends:
            return None
        if len(ends) != 2 or ends[0] == ends[1]:
            raise InvalidInput(
                f"partial_{axis}", f"`partial_{axis}` needs two different ends, such as 0.8 and 1."
            )
        return cls(min(ends), max(ends), axis)

    @property
    def width(self) -> float:
        return self.high - self.low

    @property
    def by_chance(self) -> float:
        return self.width * (1 - (self.low + self.high) / 2)

    def as_share(self, estimate: float, variance: float, healthy: float, diseased: float) -> Share:
        """A whole area of one half has variance (1 / healthy + 1 / diseased) / 12.

        As the range narrows, the area becomes a proportion of one class. Few of the other bear on
        it, and a sample that happens to lack them overstates it.
        """
        ranged, other = (healthy, diseased) if self.axis == "specificity" else (diseased, healthy)
        size = 3 / (1 / ranged + (3 - 2 * self.width) / other)
        drift = (1 - self.width) * (estimate / self.width) / (4 * ranged * self.width)
        return Share(estimate, variance, size, self.width, drift)

    def in_words(self) -> str:
        return (
            "AUC" if self.width == 1 else f"partial AUC, {self.axis} {self.low:g} to {self.high:g}"
        )

    def in_r(self) -> str:
        partial = (
            f', partial.auc = c({self.high!r}, {self.low!r}), partial.auc.focus = "{self.axis}"'
        )
        return "" if self.width == 1 else partial

    def of_curve(self, curve: Ratings) -> float:
        return curve.area if self.width == 1 else float(self.measure(curve.counts))

    def measure(self, counts: Floats) -> Floats:
        """From the healthy and the diseased counts, each with any further axis of replicates."""
        if self.width == 1:
            return roc.area(*counts)
        counts = counts[::-1, ::-1] if self.axis == "sensitivity" else counts
        return roc.area_up_to(1 - self.low, *counts) - roc.area_up_to(1 - self.high, *counts)

    def influence(self, curve: Ratings) -> Floats:
        curve = curve.mirrored() if self.axis == "sensitivity" else curve
        return delong.placements(curve, 1 - self.high, 1 - self.low)


def method_in_words(method: schema.RocMethod, replicates: int, *, clustered: bool) -> str:
    if method == "bootstrap":
        units = " of patients" if clustered else ""
        return f"{replicates:,} stratified bootstrap replicates{units}"
    return "Obuchowski's clustered DeLong variance" if clustered else "DeLong's variance"


def caution_about_sample(sample: ScoredCases, notes: Notes, where: str = "") -> None:
    unit = "case" if sample.cluster is None else "patient"
    if (fewest := sample.fewest_units) < 2:
        notes.warn(
            WarningCode.NOT_ESTIMABLE,
            f"One class has a single {unit}{where}, so no variance is estimable.",
        )
    elif fewest < _FEW:
        notes.warn(
            WarningCode.TOO_FEW_CASES,
            f"One class has only {fewest} {unit}s{where}, so intervals are rough.",
        )


def caution_about_curve(
    name: str, curve: Ratings, areas: Sequence[schema.Estimate], notes: Notes
) -> None:
    if curve.area < 0.5:
        notes.warn(
            WarningCode.BELOW_CHANCE,
            f"The AUC of {quote(name)} is {curve.area:.3f}, below chance, and was not flipped; "
            "check `positive` and `direction`.",
        )
    if len(curve.values) == 1:
        notes.warn(
            WarningCode.CONSTANT, f"{quote(name)} has one value, so its area has no interval."
        )
    elif any(area.std_error == 0 and math.isnan(area.conf_low) for area in areas):
        notes.warn(
            WarningCode.ZERO_VARIANCE,
            f"An area of {quote(name)} has an estimated variance of 0, as when the classes do not "
            "overlap, so it has no interval.",
        )


def spread_of(replicates: Floats, sample: ScoredCases) -> float:
    """The bootstrap variance, unless a class has too few units to vary."""
    if sample.fewest_units < 2:
        return math.nan
    return float(replicates.var(ddof=1)) if np.ptp(replicates) > 1e-14 else 0.0
