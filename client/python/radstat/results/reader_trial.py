# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from dataclasses import field

from radstat.records import Record, Result, Rows
from radstat.results.choices import (
    ClaimTestHypothesis,
    ClaimTestVerdict,
)
from radstat.results.common import (
    Estimate,
    Info,
)
from radstat.results.reader_study import StudyDesign


class ClaimTest(Record):
    """The test of one claim.

    Attributes:
        step: 1 for the primary claims; the sequence counts on from 2.
        endpoint: "sensitivity", "specificity", "auc" or "time".
        hypothesis: What is claimed of it.
        term: What is estimated: a difference, a ratio of times, or for a goal the
            candidate's accuracy.
        bound: The value that it must exceed, or for a ratio of times stay below.
        estimate: The estimate.
        std_error: Its standard error; unset for a ratio.
        statistic: The t or z statistic.
        df: Degrees of freedom of t; unset for z.
        p_value: The one-sided p-value; unset if the claim was not tested.
        conf_low: Lower limit of the two-sided interval.
        conf_high: Its upper limit.
        verdict: What became of the claim.
    """

    step: int
    endpoint: str
    hypothesis: ClaimTestHypothesis | None
    term: str
    bound: float | None
    estimate: float | None
    std_error: float | None
    statistic: float | None
    df: float | None
    p_value: float | None
    conf_low: float | None
    conf_high: float | None
    verdict: ClaimTestVerdict | None


class MrmcTrialResponse(Result):
    """The verdicts of a reader trial.

    Attributes:
        info: What the server did. A warning that holds for some endpoints only names them.
        design: Who read what, in the two modalities.
        candidate: The modality of which the claims are made.
        reference: The modality with which it is compared; empty if there is none.
        success: The joint verdict: whether every primary claim was shown.
        p_value: The largest one-sided p-value of the primary claims, which tests them
            jointly.
        claims: The primary claims, and then the sequence.
        modalities: Each modality (term) in each endpoint (group) of which a claim is made.
            Times are geometric means.
    """

    info: Info
    design: StudyDesign | None = field(metadata={"title": "Design"})
    candidate: str = field(metadata={"title": "Candidate"})
    reference: str = field(metadata={"title": "Reference"})
    success: bool | None = field(metadata={"title": "All primary claims shown"})
    p_value: float | None = field(metadata={"title": "Joint one-sided p"})
    claims: Rows[ClaimTest] = field(metadata={"title": "Claims (one-sided p)", "term": "quantity"})
    modalities: Rows[Estimate] = field(
        metadata={"title": "Modalities", "term": "modality", "group": "endpoint"}
    )


class ReaderMeasure(Record):
    """One measure of one reader in one modality.

    Attributes:
        measure: The measure.
        modality: The modality.
        reader: The reader.
        count: In a representative sample: the calls that were right.
        n: And those that the measure is a share of.
        estimate: The estimate; unset for the predictive value of a call that the reader
            never made.
        std_error: Its standard error.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
    """

    measure: str
    modality: str
    reader: str
    count: int | None
    n: int | None
    estimate: float | None
    std_error: float | None
    conf_low: float | None
    conf_high: float | None


class MrmcPredictiveResponse(Result):
    """Predictive values and accuracy. The measures are "ppv", "npv" and "accuracy".

    Attributes:
        info: What the server did.
        design: Who read what.
        prevalence: The stated prevalence, or the share of diseased cases in a
            representative sample.
        modalities: Each modality (term) in each measure (group), from the readers' mean
            rates of calls.
        differences: Differences between modalities. P-values are not adjusted for multiple
            comparisons.
        readers: Each reader in each modality and measure, with intervals over cases.
    """

    info: Info
    design: StudyDesign | None = field(metadata={"title": "Design"})
    prevalence: float | None = field(metadata={"title": "Prevalence"})
    modalities: Rows[Estimate] = field(
        metadata={"title": "Modalities", "term": "modality", "group": "measure"}
    )
    differences: Rows[Estimate] = field(
        metadata={"title": "Differences", "term": "comparison", "group": "measure"}
    )
    readers: Rows[ReaderMeasure] = field(metadata={"title": "Readers"})


class MrmcTimeResponse(Result):
    """Geometric mean reading times, and their ratios. Standard errors are unset.

    Attributes:
        info: What the server did.
        design: Who read what. The cases are not divided by their truth.
        modalities: Each modality's geometric mean time. Readers count equally.
        ratios: Ratios of those. P-values are two-sided, and not adjusted for multiple
            comparisons.
        readers: Each reader (term) in each modality (group), with intervals over cases.
        reader_ratios: Each reader's (group) own ratios (term), with intervals over cases.
    """

    info: Info
    design: StudyDesign | None = field(metadata={"title": "Design"})
    modalities: Rows[Estimate] = field(
        metadata={"title": "Geometric mean times", "term": "modality"}
    )
    ratios: Rows[Estimate] = field(metadata={"title": "Ratios", "term": "comparison"})
    readers: Rows[Estimate] = field(
        metadata={"title": "Readers", "term": "reader", "group": "modality"}
    )
    reader_ratios: Rows[Estimate] = field(
        metadata={"title": "Readers' ratios", "term": "comparison", "group": "reader"}
    )


class PlannedClaim(Record):
    """One claim of a planned trial.

    Attributes:
        endpoint: "sensitivity" or "specificity".
        accuracy: The two modalities' mean accuracy that was assumed.
        effect: The true difference.
        margin: The margin of non-inferiority; unset for superiority.
        std_error: The standard error to expect of the difference.
        power: The probability that this claim is shown.
    """

    endpoint: str
    accuracy: float | None
    effect: float | None
    margin: float | None
    std_error: float | None
    power: float | None


class TrialSize(Record):
    """A trial of one size.

    Attributes:
        n_diseased: Diseased cases.
        n_healthy: Healthy cases.
        power_sensitivity: The power for the claim of sensitivity.
        power_specificity: For that of specificity.
        power: For both.
    """

    n_diseased: int
    n_healthy: int
    power_sensitivity: float | None
    power_specificity: float | None
    power: float | None


class PowerMrmcTrialResponse(Result):
    """The size and the power of a trial with co-primary endpoints.

    Attributes:
        info: What the server did.
        n_readers: Readers in all.
        n_diseased: Diseased cases in all.
        n_healthy: Healthy cases in all.
        power: The probability that both claims are shown, averaged over a pilot's
            uncertainty.
        claims: Sensitivity, and then specificity.
        curve: Power against cases, with these readers and this share of diseased cases.
    """

    info: Info
    n_readers: int = field(metadata={"title": "Readers"})
    n_diseased: int = field(metadata={"title": "Diseased cases"})
    n_healthy: int = field(metadata={"title": "Healthy cases"})
    power: float | None = field(metadata={"title": "Power for both claims"})
    claims: Rows[PlannedClaim] = field(metadata={"title": "Claims"})
    curve: Rows[TrialSize]
