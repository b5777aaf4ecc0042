"""A formula's pspline() terms, and the search for the penalties of a model that has them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from radstat_server.data.formula import Design, ModelFrame
from radstat_server.data.formula.penalties import PENALISED, Smoothing
from radstat_server.models.terms import calls, refuse_in_interactions
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.survival.penalty import effective_df, second_differences
from radstat_server.numerics.survival.penalty_search import MOST_TRIALS, Fixed, ForDf, Search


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

    def search(self) -> Search:
        """θ runs from 0, for no penalty, to 1, for a straight line."""
        asked, pieces = self.asked, self.asked.spline.pieces
        if asked.theta is not None:
            return Fixed(asked.theta)
        guess = max(1 - asked.df / pieces, 1e-10)
        return ForDf(asked.df, asked.eps, guess, [(1, 1), (0, pieces)])


def penalty_of(smooths: Sequence[Smooth], thetas: Sequence[float], width: int) -> Floats:
    penalty = np.zeros((width, width))
    for smooth, theta in zip(smooths, thetas, strict=False):
        weight = theta / max(1 - theta, 1e-12)
        own = np.ix_(smooth.places, smooth.places)
        penalty[own] = weight * second_differences(len(smooth.places))
    return penalty


@dataclass(frozen=True)
class Shrinkage:
    """What the penalties did to a fit. The matrices have only the parameters that are kept."""

    thetas: Sequence[float]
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


def search_together(
    searches: Sequence[Search], fit_at: Callable[[list[float]], Sequence[float] | None]
) -> None:
    """`fit_at` gives what each search goes by, or None if the fit failed. The last fit stands."""
    for _ in range(MOST_TRIALS):
        if (values := fit_at([search.theta for search in searches])) is None:
            return
        done = [search.learn(value) for search, value in zip(searches, values, strict=True)]
        if all(done):
            return
