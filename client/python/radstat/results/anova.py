# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from dataclasses import field

from radstat.records import Record, Result, Rows
from radstat.results.common import (
    Info,
)
from radstat.results.compare import (
    SamplePoints,
)


class StratumRow(Record):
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

    term: str
    group: str
    df_sum_sq: float | None
    sum_sq: float | None
    mean_sq: float | None
    statistic: float | None
    df: float | None
    df2: float | None
    p_value: float | None
    partial_eta_squared: float | None
    is_residual: bool
    is_partial: bool


class Sphericity(Record):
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

    term: str
    statistic: float | None
    p_value: float | None
    gg_epsilon: float | None
    gg_p_value: float | None
    hf_epsilon: float | None
    hf_p_value: float | None


class AovResponse(Result):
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
    terms: Rows[StratumRow] = field(
        metadata={"title": "Sequential analysis of variance", "group": "stratum"}
    )
    sphericity: Rows[Sphericity] = field(metadata={"title": "Sphericity"})
    n_blocks: int = field(metadata={"title": "Subjects"})
    n_complete: int
    conditions: tuple[str, ...]
    points: SamplePoints | None
