# Generated from protos/ by `python -m protos.codegen`. Do not edit.
"""What the analyses take and return. NaN and None leave a response field unset."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from radstat_server.numerics.arrays import Floats

MrmcEndpoint = Literal[
    "auc", "partial_auc", "binormal_auc", "sensitivity", "specificity", "ppa", "npa"
]
MrmcMethod = Literal["orh", "or", "dbm", "ustat", "bootstrap"]
MrmcCov = Literal["jackknife", "delong", "unbiased"]
MrmcFixed = Literal["none", "readers", "cases"]
MrmcPartial = Literal["specificity", "sensitivity"]
StudyDesignKind = Literal[
    "fully_crossed",
    "readers_nested_in_modality",
    "cases_nested_in_reader",
    "cases_nested_in_modality",
    "partly_paired",
    "split_plot",
    "missing_reads",
]


@dataclass(frozen=True, kw_only=True)
class AnalysisWarning:
    """Something to know before the numbers are used.

    Attributes:
        code: A stable name for programs to match.
        message: A sentence for people.
    """

    code: str = ""
    message: str = ""


@dataclass(frozen=True, kw_only=True)
class ColumnUse:
    """The column that an argument stood for.

    Attributes:
        argument: The request field.
        column: The column's name.
    """

    argument: str = ""
    column: str = ""


@dataclass(frozen=True, kw_only=True)
class Info:
    """What the server did.

    Attributes:
        method: The method, in words.
        n: Rows that entered the analysis.
        n_dropped: Rows that could not be used; a warning says why.
        warnings: Things to know before the numbers are used.
        positive: The value taken as the positive class or the event.
        reference: The level that the others were compared with.
        conf_level: The level of the confidence intervals.
        seed: The seed of any resampling. Send it again for the same answer.
        converged: Whether an iterative fit converged; unset when nothing was iterated.
        columns: The columns that the arguments stood for.
        r_call: R code that gives the same numbers from a data frame `data`; empty where
            none does.
        version: The server's version.
    """

    method: str = ""
    n: int = 0
    n_dropped: int = 0
    warnings: Sequence[AnalysisWarning] = ()
    positive: str = ""
    reference: str = ""
    conf_level: float = math.nan
    seed: int | None = None
    converged: bool | None = None
    columns: Sequence[ColumnUse] = ()
    r_call: str = ""
    version: str = ""


@dataclass(frozen=True, kw_only=True)
class StudyDesign:
    """The design found in the reads that were analysed. An algorithm's reads are not counted.

    Attributes:
        kind: The kind of design.
        description: The design in a sentence.
        n_modalities: Modalities.
        n_readers: Readers.
        n_cases: Cases; only those of one state for sensitivity, specificity, PPA and NPA.
        n_diseased: Diseased cases among them.
        n_healthy: Healthy cases among them.
        n_clusters: Clusters, when `cluster` is given.
        n_blocks: Blocks of reads that share no case.
        n_missing_reads: Reads that would complete the blocks.
    """

    kind: StudyDesignKind | None = None
    description: str = ""
    n_modalities: int = 0
    n_readers: int = 0
    n_cases: int = 0
    n_diseased: int = 0
    n_healthy: int = 0
    n_clusters: int | None = None
    n_blocks: int = 0
    n_missing_reads: int = 0


@dataclass(frozen=True, kw_only=True)
class HypothesisTest:
    """A test of a hypothesis about several quantities at once.

    Attributes:
        name: The statistic's name, such as "F" or "chi-squared".
        statistic: Its value.
        df: Degrees of freedom; the numerator's for F.
        df2: The denominator's degrees of freedom for F.
        p_value: The p-value.
    """

    name: str = ""
    statistic: float = math.nan
    df: float = math.nan
    df2: float = math.nan
    p_value: float = math.nan


@dataclass(frozen=True, kw_only=True)
class Estimate:
    """A quantity with its uncertainty. What is not estimable, or does not apply, is unset.

    Attributes:
        term: What is estimated.
        group: The group that the term belongs to, if any.
        estimate: The estimate.
        std_error: Its standard error.
        statistic: The t or z statistic.
        df: Degrees of freedom of t; unset for z.
        p_value: The p-value, two-sided unless the table says otherwise.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
    """

    term: str = ""
    group: str = ""
    estimate: float = math.nan
    std_error: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan


@dataclass(frozen=True, kw_only=True)
class ReaderCounts:
    """What one reader read in one modality.

    Attributes:
        modality: The modality.
        reader: The reader.
        n_diseased: Diseased cases.
        n_healthy: Healthy cases.
        tp: Diseased cases called positive; unset for areas.
        fn: Diseased cases called negative; unset for areas.
        tn: Healthy cases called negative; unset for areas.
        fp: Healthy cases called positive; unset for areas.
    """

    modality: str = ""
    reader: str = ""
    n_diseased: int = 0
    n_healthy: int = 0
    tp: int | None = None
    fn: int | None = None
    tn: int | None = None
    fp: int | None = None


@dataclass(frozen=True, kw_only=True)
class OrComponents:
    """Moment estimates of the Obuchowski-Rockette model's variances. They can be negative.

    Attributes:
        reader: Between readers; with one modality or nested readers, it includes
            `modality_reader`.
        modality_reader: The interaction of modality and reader.
        error: The variance over cases of one reader's accuracy in one modality.
        cov1: The covariance over cases for the same reader in different modalities.
        cov2: For different readers in the same modality.
        cov3: For different readers in different modalities.
    """

    reader: float = math.nan
    modality_reader: float = math.nan
    error: float = math.nan
    cov1: float = math.nan
    cov2: float = math.nan
    cov3: float = math.nan


@dataclass(frozen=True, kw_only=True)
class AnovaRow:
    """One line of an analysis of variance.

    Attributes:
        term: The source of variation.
        df: Degrees of freedom.
        sum_sq: Sum of squares.
        mean_sq: Mean square.
        statistic: The F statistic.
        p_value: The p-value.
    """

    term: str = ""
    df: float = math.nan
    sum_sq: float = math.nan
    mean_sq: float = math.nan
    statistic: float = math.nan
    p_value: float = math.nan


@dataclass(frozen=True, kw_only=True)
class UstatComponents:
    """Unbiased estimates of the Barrett-Clarkson-Kupinski variance components. They can be
    negative.

    Attributes:
        term: The modality or difference.
        healthy: Healthy cases.
        diseased: Diseased cases.
        healthy_diseased: Healthy by diseased cases.
        reader: Readers.
        reader_healthy: Readers by healthy cases.
        reader_diseased: Readers by diseased cases.
        reader_healthy_diseased: Readers by healthy by diseased cases.
    """

    term: str = ""
    healthy: float = math.nan
    diseased: float = math.nan
    healthy_diseased: float = math.nan
    reader: float = math.nan
    reader_healthy: float = math.nan
    reader_diseased: float = math.nan
    reader_healthy_diseased: float = math.nan


@dataclass(frozen=True, kw_only=True)
class RocCurve:
    """The points of an ROC curve, from (0, 0) to (1, 1), to be joined by straight lines.

    Attributes:
        modality: The modality.
        reader: The reader; empty for an average.
        fpr: False-positive rates: 1 - specificity.
        tpr: True-positive rates: sensitivity.
        threshold: For a reader's empirical curve: the lowest rating called positive at each
            point.
        a: For a reader's binormal curve: its intercept on normal-deviate axes. Unset when
            degenerate.
        b: And its slope.
    """

    modality: str = ""
    reader: str = ""
    fpr: Sequence[float] | Floats = ()
    tpr: Sequence[float] | Floats = ()
    threshold: Sequence[float] | Floats = ()
    a: float = math.nan
    b: float = math.nan


@dataclass(frozen=True, kw_only=True)
class MrmcResponse:
    """The results of a reader study.

    Attributes:
        info: What the server did.
        design: Who read what.
        test: The test that all modalities are equally accurate. Unset for one modality, for
            ustat and the bootstrap, and for three or more modalities that include an
            algorithm or share some readers only.
        modalities: Each modality's accuracy, averaged over readers. Its interval uses its
            own reads alone.
        differences: Differences between modalities. P-values are not adjusted for multiple
            comparisons.
        non_inferiority: With `margin`: one-sided tests that each difference exceeds minus
            the margin. The interval is the two-sided one.
        readers: Each reader (term) in each modality (group), with normal intervals over
            cases.
        reader_differences: Each reader's (group) own differences (term), with normal
            intervals over cases.
        counts: What each reader read in each modality, in the order of `readers`.
        components: The Obuchowski-Rockette variance components of the human readers. Unset
            with fixed cases.
        anova: For dbm: the analysis of variance of the pseudo-values.
        ustat_components: For ustat with random readers and cases: the components of each
            modality and difference.
        reader_curves: For areas: each reader's ROC curve, in the order of `readers`.
        modality_curves: For areas: each modality's ROC curve, the readers' mean sensitivity
            at each specificity.
    """

    info: Info
    design: StudyDesign | None = None
    test: HypothesisTest | None = None
    modalities: Sequence[Estimate] = ()
    differences: Sequence[Estimate] = ()
    non_inferiority: Sequence[Estimate] = ()
    readers: Sequence[Estimate] = ()
    reader_differences: Sequence[Estimate] = ()
    counts: Sequence[ReaderCounts] = ()
    components: OrComponents | None = None
    anova: Sequence[AnovaRow] = ()
    ustat_components: Sequence[UstatComponents] = ()
    reader_curves: Sequence[RocCurve] = ()
    modality_curves: Sequence[RocCurve] = ()
