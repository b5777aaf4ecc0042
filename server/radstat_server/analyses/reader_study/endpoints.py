"""The measures of one reader's accuracy."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from radstat_server.analyses.reader_study.study import Classes
from radstat_server.answer.schema import MrmcEndpoint, MrmcPartial
from radstat_server.data import coding
from radstat_server.data.table import Column, Factor
from radstat_server.errors import InvalidInput, OverLimit, quote
from radstat_server.numerics import binormal, leave_out, proper_binormal, roc
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.roc import Ratings


class Endpoint(ABC):
    name: str
    classes: Classes = "both"
    largest = 1.0
    is_binary = False
    # Near 0 or 1, limits treat an accuracy as a share of this many binary results for each case of
    # the smaller class. For an area it is 2: a case rated at random loses only half of its share.
    results_per_case = 2

    def of_counts(self, healthy: Floats, diseased: Floats) -> Floats:
        """The value for each column of counts by rating category.

        An endpoint that counts do not determine has its own `of`, and no bootstrap.
        """
        raise NotImplementedError

    @abstractmethod
    def left_out(self, ratings: Ratings, unit: Ints) -> Floats:
        """The value with each unit left out in turn."""

    def results(self, ratings: Ratings) -> Ints | None:
        """How many each case contributes, where some count for more than others."""
        return None

    def of(self, ratings: Ratings) -> float:
        return float(self.of_counts(ratings.healthy[:, None], ratings.diseased[:, None])[0])


class EmpiricalArea(Endpoint):
    name = "the empirical AUC"

    def of(self, ratings: Ratings) -> float:
        return ratings.area

    def of_counts(self, healthy: Floats, diseased: Floats) -> Floats:
        return roc.area(healthy, diseased)

    def left_out(self, ratings: Ratings, unit: Ints) -> Floats:
        return leave_out.area(ratings, unit)


class PartialArea(Endpoint):
    results_per_case = 1

    def __init__(self, axis: MrmcPartial, low: float, high: float, *, normalize: bool) -> None:
        kind = "normalized partial" if normalize else "partial"
        self.name = f"the {kind} AUC for {axis} {low:g} to {high:g}"
        self.largest = 1 if normalize else high - low
        self._mirrored = axis == "sensitivity"
        self._rates = (1 - high, 1 - low)
        self._divisor = high - low if normalize else 1

    def of_counts(self, healthy: Floats, diseased: Floats) -> Floats:
        if self._mirrored:
            healthy, diseased = diseased[::-1], healthy[::-1]
        start, end = (roc.area_up_to(rate, healthy, diseased) for rate in self._rates)
        return (end - start) / self._divisor

    def left_out(self, ratings: Ratings, unit: Ints) -> Floats:
        ratings = ratings.mirrored() if self._mirrored else ratings
        start, end = (leave_out.area_up_to(rate, ratings, unit) for rate in self._rates)
        return (end - start) / self._divisor


class BinormalArea(Endpoint):
    name = "the binormal AUC"
    max_cutoffs = 10**8  # Summed over all refits.
    is_smooth = True

    def fit(self, healthy: Floats, diseased: Floats) -> binormal.Binormal:
        return binormal.fit(healthy, diseased)

    def is_degenerate(self, healthy: Floats, diseased: Floats) -> Floats:
        return binormal.is_degenerate(healthy, diseased)

    def of_counts(self, healthy: Floats, diseased: Floats) -> Floats:
        return self.fit(healthy, diseased).area

    def refuse_too_many(self, cutoffs: int, field: str) -> None:
        if cutoffs > self.max_cutoffs:
            raise OverLimit(
                field,
                f"The binormal refits would estimate {cutoffs:,} cutoffs and the limit is "
                f"{self.max_cutoffs:,}; round the ratings to fewer values, or use the "
                "empirical AUC.",
            )

    def left_out(self, ratings: Ratings, unit: Ints) -> Floats:
        return leave_out.refitted(self.of_counts, ratings.merged(), unit, smooth=self.is_smooth)


class ProperBinormalArea(BinormalArea):
    name = "the proper binormal AUC"
    max_cutoffs = 5 * 10**6
    is_smooth = False  # A refit can jump to another of the likelihood's maxima.

    def fit(self, healthy: Floats, diseased: Floats) -> binormal.Binormal:
        return proper_binormal.fit(healthy, diseased)

    def is_degenerate(self, healthy: Floats, diseased: Floats) -> Floats:
        return proper_binormal.is_degenerate(healthy, diseased)


@dataclass
class Proportion(Endpoint):
    """The share of one class that is called rightly. Category 1 is a positive call."""

    name: str
    classes: Classes
    is_binary = True
    results_per_case = 1

    def successes(self, ratings: Ratings) -> Bools:
        return np.asarray(ratings.category == ratings.is_diseased)

    def of_counts(self, healthy: Floats, diseased: Floats) -> Floats:
        return np.asarray((healthy[0] + diseased[1]) / (healthy + diseased).sum(axis=0))

    def left_out(self, ratings: Ratings, unit: Ints) -> Floats:
        return leave_out.proportion(self.successes(ratings), unit)


WHOLE_ENDPOINTS: dict[MrmcEndpoint, Endpoint] = {
    "auc": EmpiricalArea(),
    "binormal_auc": BinormalArea(),
    "proper_binormal_auc": ProperBinormalArea(),
    "sensitivity": Proportion("sensitivity", "diseased"),
    "specificity": Proportion("specificity", "healthy"),
    "ppa": Proportion("positive percent agreement", "diseased"),
    "npa": Proportion("negative percent agreement", "healthy"),
}


def choose_endpoint(
    endpoint: MrmcEndpoint, axis: MrmcPartial, low: float, high: float, *, normalize: bool
) -> Endpoint:
    whole = (low, high) == (0, 1)
    if endpoint != "partial_auc":
        if not whole:
            raise InvalidInput(
                "endpoint", '`min` and `max` bound a partial area; set `endpoint` = "partial_auc".'
            )
        return WHOLE_ENDPOINTS[endpoint]
    if whole or low >= high:
        raise InvalidInput(
            "min",
            f"A partial area needs a range of {axis}; set `min` below `max`, as in 0.8 and 1.",
        )
    return PartialArea(axis, low, high, normalize=normalize)


def read_ratings(
    endpoint: Endpoint, rating: Column, threshold: float | None, truth: Column, positive: str
) -> Floats:
    """Scores for an area, or ones and zeros for positive and negative calls."""
    binary = isinstance(endpoint, Proportion)
    if threshold is not None:
        if not binary:
            raise InvalidInput(
                "threshold",
                "`threshold` makes binary calls, which an area does not use; leave it out, or set "
                "`endpoint` to sensitivity, specificity, ppa or npa.",
            )
        scores = coding.scores(rating, "rating")
        coding.refuse_ambiguous_threshold(rating, threshold, higher=True)
        return np.where(np.isnan(scores), np.nan, scores >= threshold)
    if (calls := _calls_in_truths_words(rating, truth, positive)) is not None:
        return calls
    if not binary:
        return coding.scores(rating, "rating")
    if (calls := coding.conventional_classes(rating)) is None:
        raise InvalidInput(
            "threshold",
            f"Column {quote(rating.name)} (`rating`) is not a binary call such as 0/1 or yes/no; "
            "set `threshold` to the lowest rating that counts as positive.",
        )
    if coding.is_reversed(positive):
        raise InvalidInput(
            "threshold",
            f"With `positive` {quote(positive)} it is unclear which value of {quote(rating.name)} "
            "is a positive call; code positive calls as 1 and set `threshold` to 1.",
        )
    return calls


def _calls_in_truths_words(rating: Column, truth: Column, positive: str) -> Floats | None:
    """Calls such as "cancer" and "normal", when the truth is written in the same words."""
    if not (isinstance(rating, Factor) and isinstance(truth, Factor)) or rating.ordered:
        return None
    words = {*truth.without_unused().levels, positive}
    calls = rating.without_unused().without_blank()
    if not set(calls.levels) <= words or coding.are_numbers(calls.levels):
        return None
    return calls.spread([level == positive for level in calls.levels])
