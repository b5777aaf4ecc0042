# Generated from protos/ by `python -m protos.codegen`. Do not edit.
import math
from collections.abc import Sequence

from radstat.parts import Part
from radstat_server.answer.schema.common import (
    Estimate,
    Info,
    InteractionTest,
    Matrix,
    SubgroupEstimate,
)


class AccuracyMeasures(Part):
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

    term: str = ""
    sensitivity: Estimate | None = None
    specificity: Estimate | None = None
    auc: Estimate | None = None
    lr_positive: Estimate | None = None
    lr_negative: Estimate | None = None
    accuracy: Estimate | None = None
    ppv: Estimate | None = None
    npv: Estimate | None = None


class AccuracyCounts(Part):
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

    modality: str = ""
    n: int = 0
    n_diseased: int = 0
    n_healthy: int = 0
    n_positive: int = 0
    n_negative: int = 0
    tp: int = 0
    fn: int = 0
    tn: int = 0
    fp: int = 0


class AccuracyRegressionResponse(Part):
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
    prevalence: float = math.nan
    n_ids: int | None = None
    modalities: Sequence[AccuracyMeasures] = ()
    differences: Sequence[AccuracyMeasures] = ()
    counts: Sequence[AccuracyCounts] = ()
    measures: Sequence[Estimate] = ()
    comparisons: Sequence[Estimate] = ()
    correlation: Matrix | None = None
    adjustments: Sequence[Estimate] = ()
    std_devs: Sequence[Estimate] = ()
    clustered_by: Sequence[str] = ()
    uses_t: bool = False
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()
