"""The measures of one reader's marks, as endpoints of a reader study."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from radstat_server.analyses.reader_study.endpoints import EmpiricalArea, Endpoint
from radstat_server.answer.schema import JafrocFom
from radstat_server.numerics import free_response, leave_out
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.free_response import Froc, Marks, WeightedRatings
from radstat_server.numerics.roc import Ratings

_SLOPE_REACH = 1.96  # In standard errors of the number of false marks, each way.


@dataclass(frozen=True)
class MarkedCases(Ratings):
    """Each case is rated as its highest mark, and has all its marks besides."""

    marks: Marks
    threshold: float  # The lowest rating that counts at this reader's operating point.

    @property
    def is_found(self) -> Bools:
        """For each lesion."""
        return self.marks.lesion_rating >= self.threshold

    @property
    def n_false(self) -> Floats:
        """For each case."""
        counted = self.marks.false_read[self.marks.false_rating >= self.threshold]
        return np.bincount(counted, minlength=self.marks.n).astype(np.float64)

    @cached_property
    def froc(self) -> Froc:
        return Froc.of(self.marks)


def marked(ratings: Ratings) -> MarkedCases:
    assert isinstance(ratings, MarkedCases)
    return ratings


class _OverLesions(Endpoint):
    """A case with many lesions counts for more, so the cases are worth fewer than their number."""

    def results(self, ratings: Ratings) -> Ints | None:
        marks = marked(ratings).marks
        return np.maximum(np.bincount(marks.lesion_read, minlength=marks.n), 1)


class InferredArea(EmpiricalArea):
    name = "the inferred ROC area"

    def curve(self, ratings: Ratings) -> Ratings:
        return ratings


@dataclass
class AfrocArea(_OverLesions):
    """The chance that a lesion is rated above every mark on a healthy case; ties count half."""

    name: str
    weighted: bool

    def results(self, ratings: Ratings) -> Ints | None:
        return None if self.weighted else super().results(ratings)

    def curve(self, ratings: Ratings) -> WeightedRatings:
        return free_response.afroc(marked(ratings).marks, weighted=self.weighted)[0]

    def of(self, ratings: Ratings) -> float:
        return self.curve(ratings).area

    def left_out(self, ratings: Ratings, unit: Ints) -> Floats:
        entries, case = free_response.afroc(marked(ratings).marks, weighted=self.weighted)
        return leave_out.weighted_area(entries, unit[case])


Merit = AfrocArea | InferredArea
FIGURES_OF_MERIT: dict[JafrocFom, Merit] = {
    "wafroc": AfrocArea("the wAFROC area", weighted=True),
    "afroc": AfrocArea("the AFROC area", weighted=False),
    "inferred_roc": InferredArea(),
}


class LesionSensitivity(_OverLesions):
    name = "lesion sensitivity"
    classes = "diseased"
    is_binary = True
    results_per_case = 1

    def of(self, ratings: Ratings) -> float:
        return float(marked(ratings).is_found.mean())

    def left_out(self, ratings: Ratings, unit: Ints) -> Floats:
        cases = marked(ratings)
        return leave_out.proportion(cases.is_found, unit[cases.marks.lesion_read])


class FalseMarks(Endpoint):
    """Per case. Any case can have them, so all are to be passed as one class, the healthy."""

    name = "false marks per case"
    classes = "healthy"
    is_binary = True
    # A count is a share of very many chances, so its score limits are Poisson's or wider.
    largest = results_per_case = 10**7

    def of(self, ratings: Ratings) -> float:
        return float(marked(ratings).n_false.mean())

    def left_out(self, ratings: Ratings, unit: Ints) -> Floats:
        return leave_out.proportion(marked(ratings).n_false, unit)


@dataclass
class SensitivityAtRate(_OverLesions):
    """The height of the FROC curve at a number of false marks per case."""

    rate: float
    name = "lesion sensitivity at a false-mark rate"
    is_binary = True
    results_per_case = 1

    def of(self, ratings: Ratings) -> float:
        own = marked(ratings)
        return own.froc.found_at(self.rate * own.marks.n) / len(own.marks.lesion_read)

    def left_out(self, ratings: Ratings, unit: Ints) -> Floats:
        """At the same threshold, and then back along the curve to the same rate.

        Finding the threshold anew would show only the curve's nearest step, and the jackknife of
        such a quantile is inconsistent. So the slope is taken over all the rates that the sample
        leaves likely.
        """
        marks, froc = marked(ratings).marks, marked(ratings).froc
        wanted, n_lesions = self.rate * marks.n, len(marks.lesion_read)
        owner, n_units = unit[marks.lesion_read], unit.max() + 1
        found = np.bincount(owner, froc.credit(marks.lesion_rating, wanted), n_units)
        lesions = np.bincount(owner, minlength=n_units)
        sensitivity = (found.sum() - found) / (n_lesions - lesions)

        false = np.bincount(marks.false_read, froc.credit(marks.false_rating, wanted), marks.n)
        surplus = marks.n * (leave_out.proportion(false.astype(np.float64), unit) - false.mean())
        reach = max(1, _SLOPE_REACH * math.sqrt(np.nansum(surplus**2)))
        low, high = max(wanted - reach, 0), wanted + reach
        slope = (froc.found_at(high) - froc.found_at(low)) / (high - low) / n_lesions
        return np.asarray(sensitivity - slope * surplus)
