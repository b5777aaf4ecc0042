# Generated from protos/ by `python -m protos.codegen`. Do not edit.
"""The results of the analyses, and the choices that their arguments take."""

from dataclasses import dataclass, field
from typing import Literal

from radstat.records import Record, Result, Rows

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
class AnalysisWarning(Record):
    """Something to know before the numbers are used.

    Attributes:
        code: A stable name for programs to match.
        message: A sentence for people.
    """

    code: str
    message: str


@dataclass(frozen=True, kw_only=True)
class ColumnUse(Record):
    """The column that an argument stood for.

    Attributes:
        argument: The request field.
        column: The column's name.
    """

    argument: str
    column: str


@dataclass(frozen=True, kw_only=True)
class Info(Record):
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

    method: str
    n: int
    n_dropped: int
    warnings: Rows[AnalysisWarning]
    positive: str
    reference: str
    conf_level: float | None
    seed: int | None
    converged: bool | None
    columns: Rows[ColumnUse]
    r_call: str
    version: str


@dataclass(frozen=True, kw_only=True)
class StudyDesign(Record):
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

    kind: StudyDesignKind | None
    description: str
    n_modalities: int
    n_readers: int
    n_cases: int
    n_diseased: int
    n_healthy: int
    n_clusters: int | None
    n_blocks: int
    n_missing_reads: int


@dataclass(frozen=True, kw_only=True)
class HypothesisTest(Record):
    """A test of a hypothesis about several quantities at once.

    Attributes:
        name: The statistic's name, such as "F" or "chi-squared".
        statistic: Its value.
        df: Degrees of freedom; the numerator's for F.
        df2: The denominator's degrees of freedom for F.
        p_value: The p-value.
    """

    name: str
    statistic: float | None
    df: float | None
    df2: float | None
    p_value: float | None


@dataclass(frozen=True, kw_only=True)
class Estimate(Record):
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

    term: str
    group: str
    estimate: float | None
    std_error: float | None
    statistic: float | None
    df: float | None
    p_value: float | None
    conf_low: float | None
    conf_high: float | None


@dataclass(frozen=True, kw_only=True)
class ReaderCounts(Record):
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

    modality: str
    reader: str
    n_diseased: int
    n_healthy: int
    tp: int | None
    fn: int | None
    tn: int | None
    fp: int | None


@dataclass(frozen=True, kw_only=True)
class OrComponents(Record):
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

    reader: float | None
    modality_reader: float | None
    error: float | None
    cov1: float | None
    cov2: float | None
    cov3: float | None


@dataclass(frozen=True, kw_only=True)
class AnovaRow(Record):
    """One line of an analysis of variance.

    Attributes:
        term: The source of variation.
        df: Degrees of freedom.
        sum_sq: Sum of squares.
        mean_sq: Mean square.
        statistic: The F statistic.
        p_value: The p-value.
    """

    term: str
    df: float | None
    sum_sq: float | None
    mean_sq: float | None
    statistic: float | None
    p_value: float | None


@dataclass(frozen=True, kw_only=True)
class UstatComponents(Record):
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

    term: str
    healthy: float | None
    diseased: float | None
    healthy_diseased: float | None
    reader: float | None
    reader_healthy: float | None
    reader_diseased: float | None
    reader_healthy_diseased: float | None


@dataclass(frozen=True, kw_only=True)
class RocCurve(Record):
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

    modality: str
    reader: str
    fpr: tuple[float, ...]
    tpr: tuple[float, ...]
    threshold: tuple[float, ...]
    a: float | None
    b: float | None


@dataclass(frozen=True, kw_only=True)
class MrmcResponse(Result):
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
    design: StudyDesign | None = field(metadata={"title": "Design"})
    test: HypothesisTest | None = field(metadata={"title": "Test of equal modalities"})
    modalities: Rows[Estimate] = field(metadata={"title": "Modalities", "term": "modality"})
    differences: Rows[Estimate] = field(metadata={"title": "Differences", "term": "comparison"})
    non_inferiority: Rows[Estimate] = field(
        metadata={"title": "Non-inferiority (one-sided p)", "term": "comparison"}
    )
    readers: Rows[Estimate] = field(
        metadata={"title": "Readers", "term": "reader", "group": "modality"}
    )
    reader_differences: Rows[Estimate]
    counts: Rows[ReaderCounts] = field(metadata={"title": "Counts"})
    components: OrComponents | None = field(metadata={"title": "Variance components"})
    anova: Rows[AnovaRow] = field(
        metadata={"title": "Analysis of variance of pseudo-values", "term": "source"}
    )
    ustat_components: Rows[UstatComponents] = field(
        metadata={"title": "U-statistic variance components"}
    )
    reader_curves: Rows[RocCurve]
    modality_curves: Rows[RocCurve]
