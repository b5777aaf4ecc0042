"""A formula's pspline() terms, and what penalties do to a fit."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from radstat_server.data.formula import Design, ModelFrame
from radstat_server.data.formula.penalties import PENALISED, Smoothing
from radstat_server.models.terms import calls, refuse_in_interactions
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.survival.penalty import effective_df, second_differences
from radstat_server.numerics.survival.penalty_variances import Unknown

_WIDEST_RATIO = 1e8


def is_penalised(frame: ModelFrame) -> bool:
    refuse_in_interactions(frame, *PENALISED)
    return any(calls(frame, function) for function in PENALISED)


@dataclass(frozen=True)
class Smooth:
    term: str
    places: Ints
    asked: Smoothing

    @classmethod
    def all_in(cls, frame: ModelFrame, design: Design) -> list[Self]:
        nodes = calls(frame, "pspline")
        return [cls(x.text, design.columns_of(x.text), frame.learnt[x]) for x in nodes]

    def unknown(self, information: float) -> Unknown:
        """The variance of the coefficients' second differences, which is (1 - θ) / θ for R's θ.

        `information` is roughly that of the whole sample about an intercept.
        """
        asked = self.asked
        if asked.theta is not None:
            return Unknown.fixed((1 - asked.theta) / asked.theta)
        # Degrees of freedom grow as the fourth root of the information over the penalty.
        start = 50 * asked.df**4 / asked.spline.pieces**3 / max(information, 1)
        return Unknown(start, start / _WIDEST_RATIO, start * _WIDEST_RATIO)

    def gap(self, shrinkage: "Shrinkage") -> float:
        return df_gap(self.asked.df, shrinkage.df(self.places))


def df_gap(wanted: float, found: float) -> float:
    return math.log(wanted / found) if found > 0 else 0


def penalty_of(smooths: Sequence[Smooth], variances: Sequence[float], width: int) -> Floats:
    penalty = np.zeros((width, width))
    for smooth, variance in zip(smooths, variances, strict=False):
        own = np.ix_(smooth.places, smooth.places)
        penalty[own] = second_differences(len(smooth.places)) / variance
    return penalty


@dataclass(frozen=True)
class Shrinkage:
    """What the penalties did to a fit. The matrices have only the parameters that are kept."""

    variances: Sequence[float]
    kept: Bools
    covariance: Floats
    from_penalty: Floats
    cost: float  # In log-likelihood.

    def df(self, places: Ints) -> float:
        own = (self.kept.cumsum() - 1)[places[self.kept[places]]]
        if not np.isfinite(self.covariance).all():
            return np.nan
        return effective_df(self.covariance, self.from_penalty, own)

    def total_df(self, design: Design) -> float:
        """As R counts them: term by term, with the intercept and the scales as two more."""
        owners = np.append(design.assign, np.full(len(self.kept) - len(design.assign), -1))
        return sum(self.df(np.flatnonzero(owners == owner)) for owner in np.unique(owners))
