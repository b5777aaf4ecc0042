# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from dataclasses import field

from radstat.records import Record, Result, Rows
from radstat.results.choices import (
    OutcomeScale,
)
from radstat.results.common import (
    ColumnUse,
    Info,
    Progress,
)
from radstat.results.reader_study import OrComponents, StudyDesign


class PowerPoint(Record):
    """The power at one size.

    Attributes:
        n: The size, counted as in the request: subjects, cases or images.
        power: The power.
        power_se: Its Monte Carlo standard error, if it was simulated.
        n_failed: If it was simulated: the fits that failed, and count as not rejecting.
    """

    n: int
    power: float | None
    power_se: float | None
    n_failed: int | None


class PowerCorTestResponse(Result):
    """The plan for a test of a correlation.

    Attributes:
        info: What the server did.
        solved_for: The request field that was left unset, and found.
        n_required: `n_exact`, rounded up to a size that can be tested.
        n_exact: The size that was given, or at which the power is exactly as asked.
        r: The true correlation. When solved for, it is above `null_value` unless
            `alternative` is less.
        sig_level: The significance level.
        power: The power at `n_exact`.
        power_at_required: The power at `n_required`.
        curve: Power against size, up to twice `n_required`.
    """

    info: Info
    solved_for: str = field(metadata={"title": "Solved for"})
    n_required: int | None = field(metadata={"title": "Subjects, rounded up"})
    n_exact: float | None = field(metadata={"title": "Subjects"})
    r: float | None = field(metadata={"title": "Correlation"})
    sig_level: float | None = field(metadata={"title": "Significance level"})
    power: float | None = field(metadata={"title": "Power"})
    power_at_required: float | None = field(metadata={"title": "Power when rounded up"})
    curve: Rows[PowerPoint]


class PowerTTestResponse(Result):
    """The plan for a t-test.

    Attributes:
        info: What the server did.
        solved_for: The request field that was left unset, and found.
        n_required: `n_exact`, rounded up to a size that can be tested.
        n_exact: The size that was given, or at which the power is exactly as asked.
        delta: The true difference in means.
        sd: The standard deviation.
        sig_level: The significance level.
        power: The power at `n_exact`.
        power_at_required: The power at `n_required`.
        curve: Power against size, up to twice `n_required`.
    """

    info: Info
    solved_for: str = field(metadata={"title": "Solved for"})
    n_required: int | None = field(metadata={"title": "Size of each group, rounded up"})
    n_exact: float | None = field(metadata={"title": "Size of each group"})
    delta: float | None = field(metadata={"title": "Difference"})
    sd: float | None = field(metadata={"title": "Standard deviation"})
    sig_level: float | None = field(metadata={"title": "Significance level"})
    power: float | None = field(metadata={"title": "Power"})
    power_at_required: float | None = field(metadata={"title": "Power when rounded up"})
    curve: Rows[PowerPoint]


class PowerPropTestResponse(Result):
    """The plan for a test of two proportions.

    Attributes:
        info: What the server did.
        solved_for: The request field that was left unset, and found.
        n_required: `n_exact`, rounded up to a size that can be tested.
        n_exact: The size that was given, or at which the power is exactly as asked.
        p1: The true proportion in the first group.
        p2: The true proportion in the second.
        sig_level: The significance level.
        power: The power at `n_exact`.
        power_at_required: The power at `n_required`.
        curve: Power against size, up to twice `n_required`.
    """

    info: Info
    solved_for: str = field(metadata={"title": "Solved for"})
    n_required: int | None = field(metadata={"title": "Size of each group, rounded up"})
    n_exact: float | None = field(metadata={"title": "Size of each group"})
    p1: float | None = field(metadata={"title": "First proportion"})
    p2: float | None = field(metadata={"title": "Second proportion"})
    sig_level: float | None = field(metadata={"title": "Significance level"})
    power: float | None = field(metadata={"title": "Power"})
    power_at_required: float | None = field(metadata={"title": "Power when rounded up"})
    curve: Rows[PowerPoint]


class PrecisionPoint(Record):
    """The half-widths of the intervals at one size.

    Attributes:
        n: Subjects in all.
        sensitivity: For sensitivity.
        specificity: For specificity.
    """

    n: int
    sensitivity: float | None
    specificity: float | None


class SampleSizeAccuracyResponse(Result):
    """The plan for a study of accuracy.

    Attributes:
        info: What the server did.
        solved_for: The request field that was left unset, and found.
        n_required: `n_exact`, rounded up.
        n_exact: The subjects that were given, or that give exactly this precision.
        n_for_sensitivity: Subjects in all that give sensitivity this precision.
        n_for_specificity: Subjects in all that give specificity this precision.
        n_diseased: Diseased subjects expected among `n_required`.
        n_healthy: Healthy subjects expected among `n_required`.
        precision: Half the width of the wider interval.
        prevalence: The prevalence. When solved for, it is the lowest that will do; for
            specificity alone, the highest.
        conf_level: The level of the interval.
        curve: Precision against size, up to twice `n_required`.
        n_clopper_pearson: The subjects to enrol: those that give this precision to the
            exact intervals which `DiagnosticAccuracy` reports by default. The fields above
            are for the narrower normal interval.
        precision_clopper_pearson: Half the width of the wider exact interval, with
            `n_required` subjects.
    """

    info: Info
    solved_for: str = field(metadata={"title": "Solved for"})
    n_required: int | None = field(metadata={"title": "Subjects, rounded up"})
    n_exact: float | None = field(metadata={"title": "Subjects"})
    n_for_sensitivity: int | None = field(metadata={"title": "Subjects for sensitivity"})
    n_for_specificity: int | None = field(metadata={"title": "Subjects for specificity"})
    n_diseased: float | None = field(metadata={"title": "Expected diseased"})
    n_healthy: float | None = field(metadata={"title": "Expected healthy"})
    precision: float | None = field(metadata={"title": "Precision"})
    prevalence: float | None = field(metadata={"title": "Prevalence"})
    conf_level: float | None = field(metadata={"title": "Confidence level"})
    curve: Rows[PrecisionPoint]
    n_clopper_pearson: int | None = field(metadata={"title": "Subjects for exact intervals"})
    precision_clopper_pearson: float | None = field(
        metadata={"title": "Precision of exact intervals"}
    )


class ReaderStudySize(Record):
    """A reader study of one size.

    Attributes:
        n_readers: Readers in all.
        n_cases: Cases in all.
        n_diseased: Diseased cases among them, in the pilot's proportion; unset without a
            pilot or with `cluster`.
        n_reads: Reads in all, in both modalities.
        power: The power.
        power_low: The power at the upper confidence limit of the pilot's modality-by-reader
            variance.
        power_high: The power at its lower limit.
    """

    n_readers: int
    n_cases: int
    n_diseased: float | None
    n_reads: int
    power: float | None
    power_low: float | None
    power_high: float | None


class PowerMrmcResponse(Result):
    """The plan for a reader study. With neither count given, the plans are in `sizes`.

    Attributes:
        info: What the server did.
        solved_for: The request field that was left unset and found, or "sizes".
        n_readers: Readers in all.
        n_cases: Cases in all.
        effect: The true difference in accuracy.
        sig_level: The significance level; one-sided with `margin`.
        power: The power with these readers and cases, averaged over a pilot's uncertainty;
            unset with neither count given.
        power_low: The power at the upper confidence limit of the pilot's modality-by-reader
            variance. Unset unless that variance came from the pilot.
        power_high: The power at its lower limit.
        std_error: The standard error to expect of the difference.
        df: The test's denominator degrees of freedom; unset where fixed readers make it
            chi-squared.
        sizes: With neither count given: for each number of readers, the fewest cases that
            reach `power`. Readers for whom no number does are left out.
        components: The components that were used, for a crossed study of `pilot_cases`
            cases. A negative `modality_reader` has become 0, and a `cov2` below `cov3` has
            become `cov3`.
        pilot_cases: The number of cases to which `components` refer.
        pilot: Who read what in the pilot.
        curve: Power against cases, for `n_readers` or for up to five of the readers in
            `sizes`.
        accuracy: With `margin`: the modalities' mean accuracy that was assumed. Unset with
            `as_r`.
    """

    info: Info
    solved_for: str = field(metadata={"title": "Solved for"})
    n_readers: int | None = field(metadata={"title": "Readers"})
    n_cases: int | None = field(metadata={"title": "Cases"})
    effect: float | None = field(metadata={"title": "Difference"})
    sig_level: float | None = field(metadata={"title": "Significance level"})
    power: float | None = field(metadata={"title": "Power"})
    power_low: float | None = field(metadata={"title": "Power if readers differ more"})
    power_high: float | None = field(metadata={"title": "Power if readers differ less"})
    std_error: float | None = field(metadata={"title": "Standard error"})
    df: float | None = field(metadata={"title": "Degrees of freedom"})
    sizes: Rows[ReaderStudySize] = field(metadata={"title": "Sizes that reach the power"})
    components: OrComponents | None = field(metadata={"title": "Variance components"})
    pilot_cases: int | None = field(metadata={"title": "Cases behind the components"})
    pilot: StudyDesign | None = field(metadata={"title": "Pilot"})
    curve: Rows[ReaderStudySize]
    accuracy: float | None = field(metadata={"title": "Accuracy assumed"})


class Advice(Record):
    """One step of the reasoning.

    Attributes:
        topic: What it concerns: scale, repeats, confounders, predictors, check, simpler,
            design or other.
        text: The step, in a sentence.
    """

    topic: str
    text: str


class RecommendMethodResponse(Result):
    """The analysis to run on the same table, with those of `formula`, `family`, `positive`,
    `columns` and `weights` that are set.

    Attributes:
        info: What the server did.
        rpc: The RPC, such as "Clmm". In lower case with underscores, it is the clients'
            method.
        formula: Its `formula`.
        family: Its `family`, for a binary outcome.
        positive: Its `positive`, for a binary outcome.
        scale: The scale that the outcome was taken to have.
        reasons: Why this analysis, and what to check.
        model: The model advised, such as "multilevel linear model".
        columns: For an analysis without a formula: its arguments that name columns.
        weights: Its `weights`, for agreement on grades.
    """

    info: Info
    rpc: str = field(metadata={"title": "Analysis"})
    formula: str = field(metadata={"title": "Formula"})
    family: str = field(metadata={"title": "Family"})
    positive: str = field(metadata={"title": "Event"})
    scale: OutcomeScale | None = field(metadata={"title": "Scale"})
    reasons: Rows[Advice] = field(metadata={"title": "Why"})
    model: str
    columns: Rows[ColumnUse] = field(metadata={"title": "Arguments"})
    weights: str = field(metadata={"title": "Weights"})


class SimulatePowerResponse(Result):
    """The simulated power. A field that ends in `_se` is a Monte Carlo standard error.

    Attributes:
        info: What the server did.
        progress: How far the simulation has come. The last message has the result instead.
        power: The share of all studies whose test rejected, in either direction. A fit that
            failed counts as not rejecting.
        power_se: Its Monte Carlo standard error.
        power_low: The lower limit of Wilson's 95% interval for the power.
        power_high: The upper limit.
        studies: Studies simulated with `n_images` images.
        n_failed: Those whose fit gave no test: it did not converge, a variance ran away,
            the effect was infinite, or the outcome never varied.
        n_singular: Fits that estimated a variance as zero. They count like any other.
        power_when_fitted: The share that rejected among the fits that did not fail.
        mean_estimate: The mean estimate of the effect, among those fits.
        mean_estimate_se: Its Monte Carlo standard error.
        coverage: The share of those fits whose interval, at one minus `sig_level`, held the
            true effect.
        coverage_se: Its Monte Carlo standard error.
        rpc: The RPC that fits such a study.
        formula: Its formula.
        curve: Power against images.
    """

    info: Info
    progress: Progress | None
    power: float | None = field(metadata={"title": "Power"})
    power_se: float | None = field(metadata={"title": "Monte Carlo error"})
    power_low: float | None = field(metadata={"title": "Lower 95% limit"})
    power_high: float | None = field(metadata={"title": "Upper 95% limit"})
    studies: int | None = field(metadata={"title": "Studies"})
    n_failed: int | None = field(metadata={"title": "Failed fits"})
    n_singular: int | None = field(metadata={"title": "Singular fits"})
    power_when_fitted: float | None = field(metadata={"title": "Power without failed fits"})
    mean_estimate: float | None = field(metadata={"title": "Mean estimate"})
    mean_estimate_se: float | None
    coverage: float | None = field(metadata={"title": "Coverage"})
    coverage_se: float | None
    rpc: str = field(metadata={"title": "Analysis"})
    formula: str = field(metadata={"title": "Formula"})
    curve: Rows[PowerPoint] = field(metadata={"title": "Power by images"})
