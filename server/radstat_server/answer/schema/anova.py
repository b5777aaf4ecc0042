# Generated from protos/ by `python -m protos.codegen`. Do not edit.
import math
from collections.abc import Sequence

from radstat.parts import Part
from radstat_server.answer.schema.common import (
    Info,
)
from radstat_server.answer.schema.compare import (
    SamplePoints,
)


class StratumRow(Part):
    """A term within one error stratum.

    Attributes:
        term: The term, or "Residuals".
        group: The stratum: a term of Error(), or "Within".
        df_sum_sq: The degrees of freedom of the sum of squares.
        sum_sq: The sum of squares.
        mean_sq: The mean square.
        statistic: The F statistic.
        df: Its numerator's degrees of freedom, with any correction.
        df2: Its denominator's.
        p_value: The p-value.
        partial_eta_squared: The term's share of its own and the stratum's residual sum of
            squares.
        is_residual: Whether the row is the stratum's residuals.
        is_partial: Whether the design is unbalanced so that a later stratum holds the term
            too, and its main test.
    """

    term: str = ""
    group: str = ""
    df_sum_sq: float = math.nan
    sum_sq: float = math.nan
    mean_sq: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    df2: float = math.nan
    p_value: float = math.nan
    partial_eta_squared: float = math.nan
    is_residual: bool = False
    is_partial: bool = False


class Sphericity(Part):
    """How far a term's contrasts within subjects differ in variance or are correlated.

    Attributes:
        term: The term.
        statistic: Mauchly's W. Unset with fewer degrees of freedom than contrasts.
        p_value: Its p-value.
        gg_epsilon: Greenhouse and Geisser's epsilon.
        gg_p_value: The term's p-value with it.
        hf_epsilon: Huynh and Feldt's epsilon, with Lecoutre's correction. Above 1 it counts
            as 1.
        hf_p_value: The term's p-value with it.
    """

    term: str = ""
    statistic: float = math.nan
    p_value: float = math.nan
    gg_epsilon: float = math.nan
    gg_p_value: float = math.nan
    hf_epsilon: float = math.nan
    hf_p_value: float = math.nan


class AovResponse(Part):
    """An analysis of variance in strata.

    Attributes:
        info: What the server did.
        terms: Each stratum's terms in turn, and then its residuals.
        sphericity: For each term with two or more contrasts within subjects.
        n_blocks: The subjects, if all terms of Error() lie within one grouping.
        n_complete: Of those, the ones that have every condition.
        conditions: The combinations of the variables that change within subjects.
        points: With `points`: each complete subject's mean in each condition.
    """

    info: Info
    terms: Sequence[StratumRow] = ()
    sphericity: Sequence[Sphericity] = ()
    n_blocks: int = 0
    n_complete: int = 0
    conditions: Sequence[str] = ()
    points: SamplePoints | None = None
