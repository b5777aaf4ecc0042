# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from dataclasses import field

from radstat.records import Record, Result, Rows
from radstat.results.choices import (
    MrmcEndpoint,
    MrmcMethod,
    StudyDesignKind,
)
from radstat.results.common import (
    AnovaRow,
    Estimate,
    HypothesisTest,
    Info,
    InteractionTest,
    SubgroupEstimate,
)
from radstat.results.mixed import RandomEffectVariance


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


class CasesRead(Record):
    """The cases that one reader read in one modality.

    Attributes:
        modality: The modality; empty when the table has none.
        reader: The reader.
        places: Zero-based places in `cases`, in rising order.
    """

    modality: str
    reader: str
    places: tuple[int, ...]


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


class MrmcResponse(Result):
    """The results of a reader study.

    Attributes:
        info: What the server did.
        design: Who read what.
        test: The test that all modalities are equally accurate. Unset for one modality, for
            ustat and the bootstrap, and for three or more modalities that include an
            algorithm or share some readers only.
        modalities: Each modality's accuracy, averaged over readers. Its interval uses its
            own reads alone, except in glmm.
        differences: Differences between modalities. P-values are not adjusted for multiple
            comparisons.
        non_inferiority: With `margin`: one-sided tests that each difference exceeds minus
            the margin. The interval is the two-sided one.
        readers: Each reader (term) in each modality (group), with intervals over cases.
        reader_differences: Each reader's (group) own differences (term), with intervals
            over cases.
        counts: What each reader read in each modality, in the order of `readers`.
        components: The Obuchowski-Rockette variance components of the human readers. Unset
            with fixed cases.
        anova: For dbm: the analysis of variance of the pseudo-values.
        ustat_components: For ustat with random readers and cases: the components of each
            modality and difference.
        reader_curves: For areas: each reader's ROC curve, in the order of `readers`.
        modality_curves: For areas: each modality's ROC curve, the readers' mean sensitivity
            at each specificity.
        random_effects: For glmm: the random intercepts, in log odds of a correct read.
        cases: With `cases_read`: the cases of all complete reads, those of one block
            together.
        cases_read: With `cases_read`: who read which of them.
        subgroups: With `by`: each modality and each difference in each subgroup.
        interactions: With `by`: the test that each of those is the same in all subgroups.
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
    reader_differences: Rows[Estimate] = field(
        metadata={"title": "Readers' differences", "term": "comparison", "group": "reader"}
    )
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
    random_effects: Rows[RandomEffectVariance] = field(
        metadata={"title": "Random effects (log odds)"}
    )
    cases: tuple[str, ...]
    cases_read: Rows[CasesRead]
    subgroups: Rows[SubgroupEstimate] = field(
        metadata={"title": "Subgroups", "term": "quantity", "group": "subgroup"}
    )
    interactions: Rows[InteractionTest] = field(
        metadata={"title": "Tests of interaction", "term": "quantity"}
    )


class UnavailableMethod(Record):
    """A method that does not cover the study, or whose fit failed.

    Attributes:
        endpoint: The endpoint.
        method: The method.
        reason: What `Mrmc` says when asked for it.
    """

    endpoint: MrmcEndpoint | None
    method: MrmcMethod | None
    reason: str


class MethodEstimate(Record):
    """One method's estimate of one quantity. The numbers are those of an `Estimate`.

    Attributes:
        endpoint: The endpoint.
        term: The modality or difference.
        method: The method.
        estimate: The estimate.
        std_error: Its standard error.
        statistic: The t or z statistic.
        df: Degrees of freedom of t; unset for z and the bootstrap.
        p_value: The p-value, two-sided unless the table says otherwise.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
    """

    endpoint: MrmcEndpoint | None
    term: str
    method: MrmcMethod | None
    estimate: float | None
    std_error: float | None
    statistic: float | None
    df: float | None
    p_value: float | None
    conf_low: float | None
    conf_high: float | None


class ReaderCalls(Record):
    """One reader's two-by-two table in one modality.

    Attributes:
        modality: The modality.
        reader: The reader.
        tp: Diseased cases called positive.
        fn: Diseased cases called negative.
        tn: Healthy cases called negative.
        fp: Healthy cases called positive.
        sensitivity: Sensitivity, or PPA; unset without a diseased case.
        specificity: Specificity, or NPA; unset without a healthy case.
    """

    modality: str
    reader: str
    tp: int
    fn: int
    tn: int
    fp: int
    sensitivity: float | None
    specificity: float | None


class ReaderDifference(Record):
    """One reader's difference between two modalities, in one endpoint.

    Attributes:
        endpoint: The endpoint.
        reader: The reader.
        term: The difference.
        estimate: The estimate.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        p_value: The two-sided p-value.
    """

    endpoint: MrmcEndpoint | None
    reader: str
    term: str
    estimate: float | None
    conf_low: float | None
    conf_high: float | None
    p_value: float | None


class MrmcBinaryResponse(Result):
    """Both endpoints of a binary reader study. No p-value is adjusted for multiple
    comparisons.

    Attributes:
        info: What the server did. A warning that holds for some methods or one endpoint
            names them.
        diseased_design: Who read the diseased cases.
        healthy_design: Who read the healthy cases.
        modalities: Each modality (term) in each endpoint (group), averaged over readers, by
            orh.
        differences: Differences between modalities, by orh.
        non_inferiority: With `margin`: one-sided tests that each difference exceeds minus
            the margin, by orh. The interval is the two-sided one.
        unavailable: The methods that gave no estimates, and why. Their rows below are
            there, with numbers unset.
        modalities_by_method: `modalities` by each of the six methods.
        differences_by_method: `differences` by each of the six methods.
        non_inferiority_by_method: `non_inferiority` by each of the six methods.
        readers: Each reader's calls in each modality.
        reader_differences: Each reader's own differences, with intervals over cases.
        subgroups: With `by`: each modality and each difference, in each endpoint (category)
            and subgroup, by orh.
        interactions: With `by`: the test that each of those is the same in all subgroups.
    """

    info: Info
    diseased_design: StudyDesign | None = field(metadata={"title": "Design, diseased cases"})
    healthy_design: StudyDesign | None = field(metadata={"title": "Design, healthy cases"})
    modalities: Rows[Estimate] = field(
        metadata={"title": "Modalities (orh)", "term": "modality", "group": "endpoint"}
    )
    differences: Rows[Estimate] = field(
        metadata={"title": "Differences (orh)", "term": "comparison", "group": "endpoint"}
    )
    non_inferiority: Rows[Estimate] = field(
        metadata={
            "title": "Non-inferiority (orh, one-sided p)",
            "term": "comparison",
            "group": "endpoint",
        }
    )
    unavailable: Rows[UnavailableMethod] = field(metadata={"title": "Methods without estimates"})
    modalities_by_method: Rows[MethodEstimate] = field(
        metadata={"title": "Modalities by method", "term": "modality"}
    )
    differences_by_method: Rows[MethodEstimate] = field(
        metadata={"title": "Differences by method", "term": "comparison"}
    )
    non_inferiority_by_method: Rows[MethodEstimate] = field(
        metadata={"title": "Non-inferiority by method (one-sided p)", "term": "comparison"}
    )
    readers: Rows[ReaderCalls] = field(metadata={"title": "Readers"})
    reader_differences: Rows[ReaderDifference] = field(
        metadata={"title": "Readers' differences", "term": "comparison"}
    )
    subgroups: Rows[SubgroupEstimate] = field(
        metadata={"title": "Subgroups", "term": "quantity", "group": "subgroup"}
    )
    interactions: Rows[InteractionTest] = field(
        metadata={"title": "Tests of interaction", "term": "quantity"}
    )
