# Generated from protos/ by `python -m protos.codegen`. Do not edit.
import math
from collections.abc import Sequence

from radstat.parts import Part
from radstat_server.answer.schema.common import (
    Estimate,
    Info,
    Matrix,
)
from radstat_server.numerics.arrays import Floats


class GradeSummary(Part):
    """One group's ratings. A quantile is the lowest grade at or below which that share of them
    lies.

    Attributes:
        group: The group; empty when there is only one.
        n: Ratings.
        median: The median.
        median_high: When the two middle ratings differ, the higher; `median` is then the
            lower.
        q1: The lower quartile.
        q3: The upper quartile.
        mode: The commonest grade; the lowest of them, if several are equally common.
        tied_modes: Any other grades that are as common, separated by commas.
        mean_score: The mean opinion score, also called the visual grading analysis score.
        sd_score: The standard deviation of the scores.
    """

    group: str = ""
    n: int = 0
    median: str = ""
    median_high: str = ""
    q1: str = ""
    q3: str = ""
    mode: str = ""
    tied_modes: str = ""
    mean_score: float = math.nan
    sd_score: float = math.nan


class OrdinalSummaryResponse(Part):
    """Ratings, summarised by group.

    Attributes:
        info: What the server did.
        groups: Each group's summary.
        counts: The ratings of each group (row) in each grade (column).
        proportions: The counts as shares of their group.
        levels: The grades, lowest first.
        scores: The number that each grade stands for in `mean_score`.
    """

    info: Info
    groups: Sequence[GradeSummary] = ()
    counts: Matrix | None = None
    proportions: Matrix | None = None
    levels: Sequence[str] = ()
    scores: Sequence[float] | Floats = ()


class VgcCurve(Part):
    """The points of a VGC curve, from (0, 0) to (1, 1), to be joined by straight lines.

    Attributes:
        observer: The observer, if the curve is one observer's.
        grades: The grade of each point after (0, 0): those in use, highest first. Empty for
            a mean of curves.
        reference: The share of the reference condition's ratings at or above the grade.
        compared: The share of the compared condition's ratings at or above the grade.
    """

    observer: str = ""
    grades: Sequence[str] = ()
    reference: Sequence[float] | Floats = ()
    compared: Sequence[float] | Floats = ()


class VgcResponse(Part):
    """A visual grading characteristics analysis.

    Attributes:
        info: What the server did.
        auc: The area under the curve, with a two-sided test against 0.5.
        non_inferiority: With `margin`: the one-sided test that the area exceeds 0.5 less
            the margin. The interval is the two-sided one.
        observers: With `observer`: each observer's own area, with an interval over cases.
        curve: The curve whose area is `auc`. With `observer` it is the mean height of their
            curves.
        observer_curves: With `observer`: each observer's own curve, in the order of
            `observers`.
        n_reference: Ratings of the reference condition.
        n_compared: Ratings of the compared condition.
        n_cases: Cases, when `case` is given.
        compared: The compared condition. The other is `info.reference`.
    """

    info: Info
    auc: Estimate | None = None
    non_inferiority: Estimate | None = None
    observers: Sequence[Estimate] = ()
    curve: VgcCurve | None = None
    observer_curves: Sequence[VgcCurve] = ()
    n_reference: int = 0
    n_compared: int = 0
    n_cases: int | None = None
    compared: str = ""
