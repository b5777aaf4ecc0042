# Generated from protos/ by `python -m protos.codegen`. Do not edit.
import math
from collections.abc import Sequence

from radstat.parts import Part
from radstat_server.answer.schema.choices import (
    ClaimTestHypothesis,
    ClaimTestVerdict,
)
from radstat_server.answer.schema.common import (
    Estimate,
    Info,
)
from radstat_server.answer.schema.reader_study import (
    StudyDesign,
)


class ClaimTest(Part):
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

    step: int = 0
    endpoint: str = ""
    hypothesis: ClaimTestHypothesis | None = None
    term: str = ""
    bound: float = math.nan
    estimate: float = math.nan
    std_error: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    verdict: ClaimTestVerdict | None = None


class MrmcTrialResponse(Part):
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
    design: StudyDesign | None = None
    candidate: str = ""
    reference: str = ""
    success: bool | None = None
    p_value: float = math.nan
    claims: Sequence[ClaimTest] = ()
    modalities: Sequence[Estimate] = ()


class ReaderMeasure(Part):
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

    measure: str = ""
    modality: str = ""
    reader: str = ""
    count: int | None = None
    n: int | None = None
    estimate: float = math.nan
    std_error: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan


class MrmcPredictiveResponse(Part):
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
    design: StudyDesign | None = None
    prevalence: float = math.nan
    modalities: Sequence[Estimate] = ()
    differences: Sequence[Estimate] = ()
    readers: Sequence[ReaderMeasure] = ()


class MrmcTimeResponse(Part):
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
    design: StudyDesign | None = None
    modalities: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    readers: Sequence[Estimate] = ()
    reader_ratios: Sequence[Estimate] = ()


class PlannedClaim(Part):
    """One claim of a planned trial.

    Attributes:
        endpoint: "sensitivity" or "specificity".
        accuracy: The two modalities' mean accuracy that was assumed.
        effect: The true difference.
        margin: The margin of non-inferiority; unset for superiority.
        std_error: The standard error to expect of the difference.
        power: The probability that this claim is shown.
    """

    endpoint: str = ""
    accuracy: float = math.nan
    effect: float = math.nan
    margin: float = math.nan
    std_error: float = math.nan
    power: float = math.nan


class TrialSize(Part):
    """A trial of one size.

    Attributes:
        n_diseased: Diseased cases.
        n_healthy: Healthy cases.
        power_sensitivity: The power for the claim of sensitivity.
        power_specificity: For that of specificity.
        power: For both.
    """

    n_diseased: int = 0
    n_healthy: int = 0
    power_sensitivity: float = math.nan
    power_specificity: float = math.nan
    power: float = math.nan


class PowerMrmcTrialResponse(Part):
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
    n_readers: int = 0
    n_diseased: int = 0
    n_healthy: int = 0
    power: float = math.nan
    claims: Sequence[PlannedClaim] = ()
    curve: Sequence[TrialSize] = ()
