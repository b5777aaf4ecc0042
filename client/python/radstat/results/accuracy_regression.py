# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from dataclasses import field

from radstat.records import Record, Result, Rows
from radstat.results.common import (
    Estimate,
    Info,
    InteractionTest,
    Matrix,
    SubgroupEstimate,
)


class AccuracyMeasures(Record):
    """The measures of one modality, or their differences between two.

    Attributes:
        term: The modality or the comparison.
        sensitivity: The true-positive rate.
        specificity: One minus the false-positive rate.
        auc: The area under the one-point ROC curve: the mean of sensitivity and
            specificity.
        lr_positive: The likelihood ratio of a positive call.
        lr_negative: The likelihood ratio of a negative call.
        accuracy: The share of right calls, at `prevalence`.
        ppv: The positive predictive value, at `prevalence`.
        npv: The negative predictive value, at `prevalence`.
    """

    term: str
    sensitivity: Estimate | None
    specificity: Estimate | None
    auc: Estimate | None
    lr_positive: Estimate | None
    lr_negative: Estimate | None
    accuracy: Estimate | None
    ppv: Estimate | None
    npv: Estimate | None


class AccuracyCounts(Record):
    """The rows of one modality that entered the model.

    Attributes:
        modality: The modality.
        n: All of them: the count for the AUC, the likelihood ratios and accuracy.
        n_diseased: Diseased: the count for sensitivity.
        n_healthy: Healthy: the count for specificity.
        n_positive: Called positive: the count for PPV.
        n_negative: Called negative: the count for NPV.
        tp: Diseased and called positive.
        fn: Diseased and called negative.
        tn: Healthy and called negative.
        fp: Healthy and called positive.
    """

    modality: str
    n: int
    n_diseased: int
    n_healthy: int
    n_positive: int
    n_negative: int
    tp: int
    fn: int
    tn: int
    fp: int


class AccuracyRegressionResponse(Result):
    """The accuracy of each modality, and their differences.

    Attributes:
        info: What the server did.
        prevalence: The prevalence at which accuracy, PPV and NPV hold. Standard errors take
            it as known; intervals allow for its uncertainty when it is the sample's.
        n_ids: With `id`: the patients whose results were used.
        modalities: Each modality's measures.
        differences: Differences between modalities. P-values are not adjusted for multiple
            comparisons.
        counts: The rows behind each modality's measures.
        measures: `modalities` as one table.
        comparisons: `differences` as one table.
        correlation: The correlations of the estimates of sensitivity (se), specificity (sp)
            and AUC. They reflect shared patients, and do not measure agreement.
        adjustments: With `adjustment`: each covariate's effect on the probability of a
            positive call.
        std_devs: The standard deviations of the random effects, and of the residual.
        clustered_by: The groupings by which the robust errors are clustered.
        uses_t: Whether the robust errors come with a t distribution, and not the normal.
        subgroups: With `by`: each modality and each difference, in sensitivity and in
            specificity (category), in each subgroup.
        interactions: With `by`: the test that each of those is the same in all subgroups.
    """

    info: Info
    prevalence: float | None = field(metadata={"title": "Prevalence"})
    n_ids: int | None = field(metadata={"title": "Patients"})
    modalities: Rows[AccuracyMeasures]
    differences: Rows[AccuracyMeasures]
    counts: Rows[AccuracyCounts] = field(metadata={"title": "Counts"})
    measures: Rows[Estimate] = field(
        metadata={"title": "Measures", "term": "measure", "group": "modality"}
    )
    comparisons: Rows[Estimate] = field(
        metadata={"title": "Differences", "term": "measure", "group": "comparison"}
    )
    correlation: Matrix | None = field(metadata={"title": "Correlations of the estimates"})
    adjustments: Rows[Estimate] = field(
        metadata={"title": "Effects on the probability of a positive call"}
    )
    std_devs: Rows[Estimate] = field(metadata={"title": "Standard deviations"})
    clustered_by: tuple[str, ...]
    uses_t: bool
    subgroups: Rows[SubgroupEstimate] = field(
        metadata={"title": "Subgroups", "term": "quantity", "group": "subgroup"}
    )
    interactions: Rows[InteractionTest] = field(
        metadata={"title": "Tests of interaction", "term": "quantity"}
    )
