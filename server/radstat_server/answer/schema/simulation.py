# Generated from protos/ by `python -m protos.codegen`. Do not edit.
import math
from collections.abc import Sequence

from radstat.parts import Part
from radstat_server.answer.schema.choices import (
    MrmcEndpoint,
    MrmcMethod,
    MrmcRejectionsMeasure,
    MrmcRejectionsTest,
)
from radstat_server.answer.schema.common import (
    Info,
    Progress,
)


class MrmcRejections(Part):
    """How often one method's test rejected.

    Attributes:
        endpoint: The endpoint.
        method: The method.
        test: The test.
        alpha: The level that its p-value must not exceed.
        measure: What `rate` is.
        rate: The share of all studies in which it rejected.
        rate_se: Its Monte Carlo standard error.
        n_failed: Studies in which the method gave no p-value. They count as not rejecting.
    """

    endpoint: MrmcEndpoint | None = None
    method: MrmcMethod | None = None
    test: MrmcRejectionsTest | None = None
    alpha: float = math.nan
    measure: MrmcRejectionsMeasure | None = None
    rate: float = math.nan
    rate_se: float = math.nan
    n_failed: int = 0


class MrmcCoverage(Part):
    """How well one method estimated one quantity.

    Attributes:
        endpoint: The endpoint.
        method: The method.
        term: The modality or difference.
        coverage: The share of intervals that held the true value.
        coverage_se: Its Monte Carlo standard error.
        too_high: The share of intervals that lay wholly above the true value.
        bias: The mean estimate less the true value, over the studies that gave an estimate.
        bias_se: Its Monte Carlo standard error.
        width: The intervals' mean width.
        width_se: Its Monte Carlo standard error.
        n_failed: Studies in which the method gave no interval. Coverage and width leave
            them out.
    """

    endpoint: MrmcEndpoint | None = None
    method: MrmcMethod | None = None
    term: str = ""
    coverage: float = math.nan
    coverage_se: float = math.nan
    too_high: float = math.nan
    bias: float = math.nan
    bias_se: float = math.nan
    width: float = math.nan
    width_se: float = math.nan
    n_failed: int = 0


class SimulatedRead(Part):
    """One reader's rating of one case in one modality.

    Attributes:
        modality: "new" or "standard".
        reader: The reader, from 1.
        case: The case, from 1.
        truth: 1 for a diseased case, and 0 for a healthy one.
        rating: The score; for binary calls, 1 for positive and 0 for negative.
    """

    modality: str = ""
    reader: int = 0
    case: int = 0
    truth: int = 0
    rating: float = math.nan


class MrmcTrueValue(Part):
    """An accuracy or a difference in the population of readers and cases.

    Attributes:
        endpoint: The endpoint.
        term: The modality or difference.
        value: The true value.
        std_error: The standard deviation, over studies, of its estimate when readers count
            equally.
    """

    endpoint: MrmcEndpoint | None = None
    term: str = ""
    value: float = math.nan
    std_error: float = math.nan


class MrmcTrueComponents(Part):
    """The Obuchowski-Rockette model's variances, on the endpoint's scale and averaged over
    modalities.

    Attributes:
        endpoint: The endpoint.
        reader: Between readers.
        modality_reader: The interaction of modality and reader.
        error: The variance over cases of one reader's accuracy in one modality.
        cov1: The covariance over cases for the same reader in different modalities.
        cov2: For different readers in the same modality; a pair from different blocks
            counts as zero.
        cov3: Likewise for different readers in different modalities.
    """

    endpoint: MrmcEndpoint | None = None
    reader: float = math.nan
    modality_reader: float = math.nan
    error: float = math.nan
    cov1: float = math.nan
    cov2: float = math.nan
    cov3: float = math.nan


class SimulateMrmcResponse(Part):
    """How the methods fared, or one study. A field that ends in `_se` is a Monte Carlo
    standard error.

    Attributes:
        info: What the server did.
        progress: How far the simulation has come. The last message has the result instead.
        tests: Each method's power or type I error.
        differences: Each method's intervals for the difference, new minus standard.
        modalities: Each method's intervals for each modality's accuracy.
        reads: With `study`: a table for `Mrmc`.
        bootstrap_seed: With `study`: the `seed` with which `Mrmc` repeats that study's
            bootstrap.
        true_values: The population's accuracies and their difference, which are exact.
        components: The exact values of what `Mrmc` estimates as `components`, for this
            design and these cases.
    """

    info: Info
    progress: Progress | None = None
    tests: Sequence[MrmcRejections] = ()
    differences: Sequence[MrmcCoverage] = ()
    modalities: Sequence[MrmcCoverage] = ()
    reads: Sequence[SimulatedRead] = ()
    bootstrap_seed: int | None = None
    true_values: Sequence[MrmcTrueValue] = ()
    components: Sequence[MrmcTrueComponents] = ()
