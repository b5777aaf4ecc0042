# Generated from protos/ by `python -m protos.codegen`. Do not edit.
"""What the analyses take and return. NaN and None leave a response field unset."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from radstat_server.numerics.arrays import Floats

ScoreDirection = Literal["higher", "lower"]
AccuracyRegressionScale = Literal["linear", "log"]
CohenKappaWeights = Literal["unweighted", "linear", "quadratic"]
BlandAltmanTrueValue = Literal["varies", "constant"]
BlandAltmanScale = Literal["difference", "ratio", "percent"]
BlandAltmanLimitInterval = Literal["approximate", "exact", "mover"]
MeasurementScale = Literal["difference", "ratio"]
RaterAgreementWeights = Literal["unweighted", "linear", "quadratic", "ordinal"]
FeatureIccForm = Literal["icc1", "icc2", "icc3"]
DescribeSummary = Literal["median", "mean"]
Alternative = Literal["two_sided", "less", "greater"]
PAdjustMethod = Literal["holm", "hochberg", "hommel", "bonferroni", "bh", "by", "fdr", "none"]
McnemarTestConfMethod = Literal["simple", "wald", "tango"]
CorTestMethod = Literal["pearson", "spearman", "kendall", "point_biserial"]
CorMatrixMethod = Literal["pearson", "spearman", "kendall"]
CorMatrixUse = Literal["pairwise_complete_obs", "complete_obs"]
DiagnosticAccuracyInterval = Literal["exact", "wilson"]
RocMethod = Literal["delong", "bootstrap"]
RocFit = Literal["binormal", "proper_binormal"]
RegressionFamily = Literal[
    "gaussian",
    "binomial",
    "poisson",
    "gamma",
    "quasibinomial",
    "quasipoisson",
    "negative_binomial",
    "inverse_gaussian",
    "quasi",
]
RegressionLink = Literal[
    "identity", "log", "logit", "probit", "cloglog", "inverse", "sqrt", "inverse_square"
]
GeeCorstr = Literal["independence", "exchangeable"]
RobustCovariance = Literal["classical", "hc0", "hc1", "hc2", "hc3"]
MeansAdjustment = Literal["tukey", "dunnett", "holm", "bonferroni", "none"]
ModelKind = Literal[
    "lm",
    "glm",
    "coxph",
    "survreg",
    "clm",
    "multinom",
    "lmer",
    "glmer",
    "clmm",
    "glmnet",
    "gee",
    "crr",
]
SurvregDist = Literal["weibull", "exponential", "lognormal", "loglogistic", "gaussian", "logistic"]
JafrocFom = Literal["wafroc", "afroc", "inferred_roc"]
JafrocMethod = Literal["orh", "or", "dbm"]
MrmcFixed = Literal["none", "readers", "cases"]
MixedPrediction = Literal["conditional", "typical", "average"]
GlmerFamily = Literal["binomial", "poisson", "gamma"]
GlmerLink = Literal["logit", "probit", "cloglog", "log"]
CumulativeLink = Literal["logit", "probit", "cloglog", "loglog", "cauchit"]
ThresholdPattern = Literal["flexible", "symmetric", "symmetric2", "equidistant"]
ClmConfMethod = Literal["profile", "wald"]
GlmnetFamily = Literal["gaussian", "binomial", "cox"]
GlmnetRule = Literal["lambda_1se", "lambda_min"]
PowerAlternative = Literal["two_sided", "one_sided", "less", "greater"]
PowerTTestType = Literal["two_sample", "one_sample", "paired"]
MrmcEndpoint = Literal[
    "auc",
    "partial_auc",
    "binormal_auc",
    "sensitivity",
    "specificity",
    "ppa",
    "npa",
    "proper_binormal_auc",
]
MrmcPartial = Literal["specificity", "sensitivity"]
MrmcCov = Literal["jackknife", "delong", "unbiased"]
OutcomeScale = Literal["continuous", "ordinal", "binary", "nominal"]
RecommendMethodAim = Literal["effect", "agreement", "repeatability"]
SimulatePowerOutcome = Literal["ordinal", "binary", "linear"]
SimulatePowerDesign = Literal["paired", "unpaired"]
ValidateMethod = Literal["cross_validation", "bootstrap"]
MrmcMethod = Literal["orh", "or", "dbm", "ustat", "bootstrap", "glmm"]
TrialClaim = Literal[
    "sensitivity_superiority",
    "sensitivity_non_inferiority",
    "sensitivity_goal",
    "specificity_superiority",
    "specificity_non_inferiority",
    "specificity_goal",
    "auc_superiority",
    "auc_non_inferiority",
    "auc_goal",
    "time_superiority",
    "time_non_inferiority",
]
GlmConfMethod = Literal["profile", "wald"]
GlmVariance = Literal["constant", "binomial", "mu", "mu_squared", "mu_cubed"]
ManovaTest = Literal["pillai", "wilks", "hotelling_lawley", "roy"]
UnivariableTableModel = Literal["linear", "logistic", "cox"]
PowerRocTestAlternative = Literal["two_sided", "one_sided"]
SurvivalConfType = Literal["log", "log_log", "plain", "logit", "arcsin", "none"]
CoxphTies = Literal["efron", "breslow", "exact"]
CoxphTt = Literal["log", "identity", "sqrt", "step"]
CoxphTransform = Literal["km", "rank", "identity", "log"]
ClogitMethod = Literal["exact", "approximate", "efron", "breslow"]
SurvSplineScale = Literal["hazard", "odds", "normal"]
CoefficientRole = Literal["effect", "intercept", "threshold", "log_scale", "baseline"]
EffectMeasure = Literal[
    "difference",
    "odds_ratio",
    "risk_ratio",
    "rate_ratio",
    "ratio_of_means",
    "hazard_ratio",
    "time_ratio",
    "subdistribution_hazard_ratio",
]
CovarianceKind = Literal["classical", "variances_known", "sandwich", "hc0", "hc1", "hc2", "hc3"]
IntervalKind = Literal["wald", "profile"]
BaselineSummary = Literal["median", "mean", "count", "categories", "dates"]
BaselineTest = Literal[
    "wilcoxon",
    "kruskal_wallis",
    "welch_t",
    "welch_anova",
    "chi_squared",
    "fisher",
    "fisher_simulated",
]
TestMethod = Literal[
    "exact", "normal", "normal_corrected", "t", "t_approximation", "edgeworth", "fisher_z"
]
TermTestKind = Literal["likelihood_ratio", "wald"]
ImputationMethod = Literal["matching", "logistic", "multinomial", "proportional_odds"]
StudyDesignKind = Literal[
    "fully_crossed",
    "readers_nested_in_modality",
    "cases_nested_in_reader",
    "cases_nested_in_modality",
    "partly_paired",
    "split_plot",
    "missing_reads",
]
ClaimTestHypothesis = Literal["superiority", "non_inferiority", "goal"]
ClaimTestVerdict = Literal["shown", "not_shown", "not_tested"]
MrmcRejectionsTest = Literal["superiority", "non_inferiority"]
MrmcRejectionsMeasure = Literal["type_i_error", "power"]


class WarningCode(StrEnum):
    """What a warning is about. Each equals its word.

    Attributes:
        ALIASED: The rest of the model determines a column, so it has no coefficient.
        ALSO_NOMINAL: A term of `formula` is in `nominal` too, so it has no coefficient of
            its own.
        BELOW_CHANCE: The test or score points the wrong way; it is never flipped.
        BEYOND_FOLLOW_UP: A time lies after a group's follow-up ends, and has no estimate.
        BEYOND_SERIES: Spearman's series gave 0, as in R; the true p-value is small but
            positive.
        BOUNDARY: An estimate is at the edge of its range, where errors and tests do not
            hold.
        BOUNDARY_TEST: `reduced` drops a variance, so the p-value is conservative.
        CERTAIN_PREDICTIONS: Predictions of exactly 0 or 1 were left out of the fits.
        CLUSTER_IGNORED: A cluster was given with `robust` false.
        COLLINEAR: With `diagnostics`: a VIF is above 10.
        CONSTANT: A rater or a score has only one value.
        CONSTANT_COLUMN: The values do not vary, so the test or the correlation is not
            estimable.
        CURVES_LEFT_OUT: With `times`, the whole predicted curves passed their limit and
            were left out.
        DEGENERATE_BINORMAL: A binormal area is that of a limiting curve.
        DERIVED_MISSING: A derived column is missing in rows whose sources are not, as
            beyond the breaks of `cut`.
        EMPTY_CELL: A modality has no diseased or no healthy rows; what needs them is unset.
        EMPTY_GROUPS: Groups or categories with no rows were left out.
        EMPTY_INTERVALS: Rows whose interval has no length were dropped.
        EMPTY_RISK_SET: With late entry, those at risk run out before others enter.
        ESTIMATE_OUT_OF_RANGE: A rate is outside 0 to 1; its likelihood ratios and
            predictive values are unset.
        EXTRAPOLATION: A new row or a time lies outside the range of the data.
        FAILED_FITS: Some simulated fits gave no test.
        FEW_CASES: The cases are too few for the interval to be known to hold its level.
        FEW_CLUSTERS: A cell has under 10 patients, or 4 other clusters; with one it has no
            standard error.
        FEW_DISCORDANT_PAIRS: So few pairs differ that chi-squared is a doubtful
            approximation.
        FEW_EVENTS: A group expects under five events, so the p-value is approximate.
        FEW_LEVELS: A repeat has under 5 levels.
        FEW_OBSERVERS: There are under 4 random observers, so the interval is rough.
        FEW_PER_PREDICTOR: There are under ten observations, or events, for each
            coefficient.
        FEW_RATINGS: A condition has under 10 ratings, so the interval is rough.
        FRACTIONAL_COUNTS: The counts are not whole, so binomial or Poisson errors do not
            hold.
        FRAGILE_BINORMAL: A binormal area is that of a limiting curve once one case is left
            out.
        FULL_LEVERAGE: One row or cluster alone determines a coefficient, which spoils
            robust errors.
        GRADES_AS_NUMBERS: A scale of words was taken as 1, 2, 3 and so on.
        GROUPS_NOT_COMPARED: Some groups are never at risk together.
        INCOMPLETE_BLOCKS: The rows of blocks that lack a condition were dropped.
        INCOMPLETE_SUBJECTS: The rows of subjects that a rater or a method left out were
            dropped.
        INDEPENDENCE_ASSUMED: Rows were taken as independent, which is wrong if patients
            recur.
        INDETERMINATE: Indeterminate results were left out.
        INFINITE_VALUES: Infinite values make part of a baseline table infinite.
        INFLUENTIAL: With `diagnostics`: a Cook's distance is above 1.
        INTERACTION: An effect is given apart from an interaction that it is in.
        INTERVAL_OUT_OF_RANGE: With `as_r`: an interval leaves the range of its measure.
        LEVEL_NOT_REACHED: The interval's real level, in `info.conf_level`, is lower than
            was asked.
        LIBERAL_TEST: The simulated intervals missed the true effect more often than chance
            explains.
        LIMIT_AT_NULL: A confidence limit cannot be told from `mu`.
        MEDIAN_BETWEEN_GRADES: A median lies between two grades.
        METHODS_OPPOSED: One method falls as the other rises.
        MISSING_VALUES: Rows with a missing value were dropped.
        NEGATIVE_COVARIANCE: `cov2` was raised to `cov3`.
        NEGATIVE_HAZARD: A spline's survival curve rises.
        NEGATIVE_TIMES: Some times are negative, so the outcome may be coded wrongly.
        NEGATIVE_VARIANCE: A variance was estimated, or given, as below 0.
        NO_CENSORING: Every row counts as an event, so the outcome may be coded wrongly.
        NO_COMPARISON: The full or the reduced fit failed, so they are not compared.
        NO_DISCORDANT_PAIRS: No pairs differ, so the test is not estimable.
        NO_EVENTS: No row has the event, so the outcome may be coded wrongly.
        NO_FOLLOW_UP: Rows censored at time 0 were dropped.
        NO_INTERVAL: Too few values differ for a confidence interval.
        NO_NOMINAL_TEST: Proportional odds were not tested: a fit that the test needs
            failed, or errors are robust.
        NO_POSITIVE_CLASS: The risk difference needs `positive`.
        NO_ROBUST_MEAN: The restricted mean has no robust error.
        NO_SHARED_CATEGORY: The two raters never use the same category.
        NO_VALUES: A group has no values, so its part of a baseline table is unset.
        NO_VARIANCE: An estimate's variance is zero or unknown, so it has no interval or
            test.
        NON_PROPORTIONAL_HAZARDS: The global test of proportional hazards has p < 0.05.
        NOT_CHECKED: Checks, residuals or predictions were left out; the message says why.
        NOT_CONVERGED: A fit found no maximum of the likelihood.
        NOT_ESTIMABLE: A figure is undefined, and is unset.
        NOT_PREDICTED: Some rows have no prediction.
        NOT_PROPORTIONAL: A test of proportional odds has p < 0.05.
        OBSERVER_DROPPED: The rows of an observer who rated only one condition were dropped.
        ONE_CALL: All of a modality's ratings lie on one side of `threshold`.
        ONE_CATEGORY_DOMINATES: One category holds 90% of the ratings or more.
        OTHER_CONDITIONS: Rows of neither condition were dropped.
        OUTLYING: The model gives some row's outcome a probability below 1e-10, as a
            miscoded value can cause.
        OVERDISPERSION: The counts vary too much for binomial or Poisson errors to hold.
        OVERFITTING: A parameter has under 10 rows.
        PAIRING_IGNORED: An unpaired test was run on rows that have both scores.
        PAIRWISE_ROWS: Values are missing, so the pairs rest on different rows.
        PERFECT_FIT: The residuals are zero, so there are no intervals or tests.
        PROFILE_FAILED: A profile limit was not reached, and is unset.
        PROPORTIONAL_BIAS: The interval of the slope of differences on means excludes 0.
        PROPORTIONAL_ERROR: The error grows with the size of the measurement, so the CV
            suits better than the SD.
        RATED_ONCE: Some subjects have one rating, which shows nothing of agreement.
        RATIO_WITH_INTERACTION: A ratio holds only at reference levels.
        READER_DROPPED: The rows of a reader who had no case of a class that the endpoint
            needs were dropped.
        RELATIVE_LOG_LIK: With quadrature, `glmer` measures the likelihood from the
            saturated model's, as lme4 does.
        REPLICATES_UNUSABLE: Some bootstrap replicates gave no estimate, and were left out.
        RUNAWAY_VARIANCE: A variance of a mixed model has run away, so the fit cannot be
            used.
        SCALE_ASSUMED: A few distinct numbers were taken as grades.
        SEPARATION: Some coefficients are infinite. They are unset; the others stand.
        SINGLE_VALUE: A group has one value, so a baseline table has no standard deviation
            for it.
        SINGULAR: A variance is zero or a correlation perfect. The fit is valid.
        SMALL_EXPECTED_COUNTS: Expected counts are so small that chi-squared is a doubtful
            approximation.
        SMALL_SAMPLE: The normal approximation is rough.
        PATIENTS_SHARED: Some IDs are in both `data` and `validation`, which overstates
            performance if they are the same patients.
        BOOTSTRAP_OPTIMISTIC: With `as_r`: the bootstrap overstates performance, and would
            otherwise have been refused.
        STUDIES_FAILED: A method gave no interval in over 1% of the simulated studies.
        THRESHOLDS_CROSS: Nominal effects give some row a negative probability.
        TIED_MODES: Several grades are equally common, so the mode is not one grade.
        TIES: With ties the p-value is approximate, where it would otherwise be exact.
        TOO_FEW_CASES: The cases are too few for a sound interval or test.
        TOO_FEW_ROWS: The complete pairs are too few, so a test or an interval is unset.
        TYPICAL_NOT_AVERAGE: Predictions are for random effects of zero, and are not
            population averages.
        UNBOUNDED_RATIO: A ratio has no finite interval.
        UNEQUAL_SAMPLES: Unpaired `x` and `y` each kept their own values.
        UNIDENTIFIED_VARIANCE: A variance cannot be told from the rest of the model, and is
            unset.
        UNPAIRED_ALGORITHM: The algorithm and the readers did not rate all the same cases.
        UNUSED_GRADES: Grades that no row has were left out of the scale.
        UNUSED_LABEL: A value listed in `indeterminate` never occurs.
        USTAT_UNSTABLE: The U-statistic's standard error strays from that of `orh`.
        WALD_INTERVALS: A `clm` was too large to profile, so its intervals are Wald's.
        WRONG_DIRECTION: The effect lies on the side that the one-sided test ignores.
        YOUDEN_TIED: Several thresholds are best; up to 10 are listed.
        ZERO_CELL: A count of zero leaves an estimate infinite, zero or without an interval.
        RATE_NOT_REACHED: A reader made fewer false marks than a given rate, so the
            sensitivity of all their marks stood.
        ZERO_DIFFERENCES: Wilcoxon's test left out differences of zero.
        ZERO_VARIANCE: The estimated variance is zero, so there is no interval or test.
        ZERO_WEIGHT: Rows of weight zero were dropped.
        IMPUTATIONS_DRIFT: The imputed values were still drifting in the last round.
        FEW_IMPUTATIONS: Another seed would move an estimate by more than 15% of its
            standard error.
        IMPUTED_SHAPE: A curve or an interaction is in an imputed column, and may be
            somewhat flattened.
        NO_SUBGROUP: Rows with no value of `by` are in the overall result only.
        PENALISED_FIT: Laplace's fit of `glmm` failed, so the random effects' standard
            deviations were penalised.
        SPHERICITY_ASSUMED: Too few subjects have all the same conditions, so a test assumes
            sphericity.
        UNBALANCED_SUBJECTS: The subjects differ in their conditions or replicates, so the
            tests are approximate.
    """

    ALIASED = "aliased"
    ALSO_NOMINAL = "also_nominal"
    BELOW_CHANCE = "below_chance"
    BEYOND_FOLLOW_UP = "beyond_follow_up"
    BEYOND_SERIES = "beyond_series"
    BOUNDARY = "boundary"
    BOUNDARY_TEST = "boundary_test"
    CERTAIN_PREDICTIONS = "certain_predictions"
    CLUSTER_IGNORED = "cluster_ignored"
    COLLINEAR = "collinear"
    CONSTANT = "constant"
    CONSTANT_COLUMN = "constant_column"
    CURVES_LEFT_OUT = "curves_left_out"
    DEGENERATE_BINORMAL = "degenerate_binormal"
    DERIVED_MISSING = "derived_missing"
    EMPTY_CELL = "empty_cell"
    EMPTY_GROUPS = "empty_groups"
    EMPTY_INTERVALS = "empty_intervals"
    EMPTY_RISK_SET = "empty_risk_set"
    ESTIMATE_OUT_OF_RANGE = "estimate_out_of_range"
    EXTRAPOLATION = "extrapolation"
    FAILED_FITS = "failed_fits"
    FEW_CASES = "few_cases"
    FEW_CLUSTERS = "few_clusters"
    FEW_DISCORDANT_PAIRS = "few_discordant_pairs"
    FEW_EVENTS = "few_events"
    FEW_LEVELS = "few_levels"
    FEW_OBSERVERS = "few_observers"
    FEW_PER_PREDICTOR = "few_per_predictor"
    FEW_RATINGS = "few_ratings"
    FRACTIONAL_COUNTS = "fractional_counts"
    FRAGILE_BINORMAL = "fragile_binormal"
    FULL_LEVERAGE = "full_leverage"
    GRADES_AS_NUMBERS = "grades_as_numbers"
    GROUPS_NOT_COMPARED = "groups_not_compared"
    INCOMPLETE_BLOCKS = "incomplete_blocks"
    INCOMPLETE_SUBJECTS = "incomplete_subjects"
    INDEPENDENCE_ASSUMED = "independence_assumed"
    INDETERMINATE = "indeterminate"
    INFINITE_VALUES = "infinite_values"
    INFLUENTIAL = "influential"
    INTERACTION = "interaction"
    INTERVAL_OUT_OF_RANGE = "interval_out_of_range"
    LEVEL_NOT_REACHED = "level_not_reached"
    LIBERAL_TEST = "liberal_test"
    LIMIT_AT_NULL = "limit_at_null"
    MEDIAN_BETWEEN_GRADES = "median_between_grades"
    METHODS_OPPOSED = "methods_opposed"
    MISSING_VALUES = "missing_values"
    NEGATIVE_COVARIANCE = "negative_covariance"
    NEGATIVE_HAZARD = "negative_hazard"
    NEGATIVE_TIMES = "negative_times"
    NEGATIVE_VARIANCE = "negative_variance"
    NO_CENSORING = "no_censoring"
    NO_COMPARISON = "no_comparison"
    NO_DISCORDANT_PAIRS = "no_discordant_pairs"
    NO_EVENTS = "no_events"
    NO_FOLLOW_UP = "no_follow_up"
    NO_INTERVAL = "no_interval"
    NO_NOMINAL_TEST = "no_nominal_test"
    NO_POSITIVE_CLASS = "no_positive_class"
    NO_ROBUST_MEAN = "no_robust_mean"
    NO_SHARED_CATEGORY = "no_shared_category"
    NO_VALUES = "no_values"
    NO_VARIANCE = "no_variance"
    NON_PROPORTIONAL_HAZARDS = "non_proportional_hazards"
    NOT_CHECKED = "not_checked"
    NOT_CONVERGED = "not_converged"
    NOT_ESTIMABLE = "not_estimable"
    NOT_PREDICTED = "not_predicted"
    NOT_PROPORTIONAL = "not_proportional"
    OBSERVER_DROPPED = "observer_dropped"
    ONE_CALL = "one_call"
    ONE_CATEGORY_DOMINATES = "one_category_dominates"
    OTHER_CONDITIONS = "other_conditions"
    OUTLYING = "outlying"
    OVERDISPERSION = "overdispersion"
    OVERFITTING = "overfitting"
    PAIRING_IGNORED = "pairing_ignored"
    PAIRWISE_ROWS = "pairwise_rows"
    PERFECT_FIT = "perfect_fit"
    PROFILE_FAILED = "profile_failed"
    PROPORTIONAL_BIAS = "proportional_bias"
    PROPORTIONAL_ERROR = "proportional_error"
    RATED_ONCE = "rated_once"
    RATIO_WITH_INTERACTION = "ratio_with_interaction"
    READER_DROPPED = "reader_dropped"
    RELATIVE_LOG_LIK = "relative_log_lik"
    REPLICATES_UNUSABLE = "replicates_unusable"
    RUNAWAY_VARIANCE = "runaway_variance"
    SCALE_ASSUMED = "scale_assumed"
    SEPARATION = "separation"
    SINGLE_VALUE = "single_value"
    SINGULAR = "singular"
    SMALL_EXPECTED_COUNTS = "small_expected_counts"
    SMALL_SAMPLE = "small_sample"
    PATIENTS_SHARED = "patients_shared"
    BOOTSTRAP_OPTIMISTIC = "bootstrap_optimistic"
    STUDIES_FAILED = "studies_failed"
    THRESHOLDS_CROSS = "thresholds_cross"
    TIED_MODES = "tied_modes"
    TIES = "ties"
    TOO_FEW_CASES = "too_few_cases"
    TOO_FEW_ROWS = "too_few_rows"
    TYPICAL_NOT_AVERAGE = "typical_not_average"
    UNBOUNDED_RATIO = "unbounded_ratio"
    UNEQUAL_SAMPLES = "unequal_samples"
    UNIDENTIFIED_VARIANCE = "unidentified_variance"
    UNPAIRED_ALGORITHM = "unpaired_algorithm"
    UNUSED_GRADES = "unused_grades"
    UNUSED_LABEL = "unused_label"
    USTAT_UNSTABLE = "ustat_unstable"
    WALD_INTERVALS = "wald_intervals"
    WRONG_DIRECTION = "wrong_direction"
    YOUDEN_TIED = "youden_tied"
    ZERO_CELL = "zero_cell"
    RATE_NOT_REACHED = "rate_not_reached"
    ZERO_DIFFERENCES = "zero_differences"
    ZERO_VARIANCE = "zero_variance"
    ZERO_WEIGHT = "zero_weight"
    IMPUTATIONS_DRIFT = "imputations_drift"
    FEW_IMPUTATIONS = "few_imputations"
    IMPUTED_SHAPE = "imputed_shape"
    NO_SUBGROUP = "no_subgroup"
    PENALISED_FIT = "penalised_fit"
    SPHERICITY_ASSUMED = "sphericity_assumed"
    UNBALANCED_SUBJECTS = "unbalanced_subjects"


@dataclass(frozen=True, kw_only=True)
class AnalysisWarning:
    """Something to know before the numbers are used.

    Attributes:
        code: A stable name for programs to match: a `WarningCode`, as its word.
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
class Correction:
    """A way in which intervals or tests are not R's, because R's miss their stated level.

    Attributes:
        description: What was done, as a sentence for a paper's methods, without its full
            stop.
        source: Where the method is published.
    """

    description: str = ""
    source: str = ""


@dataclass(frozen=True, kw_only=True)
class RFigures:
    """What R gives for a row that was corrected. `as_r` puts these figures in the row itself.

    Attributes:
        table: The response field that holds the row; empty for the response's own fields.
        term: The row's term.
        group: The row's group.
        estimate: The estimate.
        statistic: The test statistic.
        df: Degrees of freedom; the numerator's for F.
        df2: The denominator's degrees of freedom for F.
        p_value: The p-value.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
    """

    table: str = ""
    term: str = ""
    group: str = ""
    estimate: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    df2: float = math.nan
    p_value: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan


@dataclass(frozen=True, kw_only=True)
class TimeUnitUse:
    """The unit in which a duration, a difference of dates, or a date taken as a number was
    counted.

    Attributes:
        term: The column, or the part of a formula.
        unit: "seconds", "minutes", "hours", "days" or "weeks". A date counts from the start
            of 1970.
    """

    term: str = ""
    unit: str = ""


@dataclass(frozen=True, kw_only=True)
class ScaleGrade:
    """A grade of a rating scale of words.

    Attributes:
        label: The grade.
        number: The number that stands for it in a threshold.
    """

    label: str = ""
    number: float = math.nan


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """The two sides of a difference.

    Attributes:
        name: Its name in the result's tables.
        first: What the other side was subtracted from.
        second: What was subtracted.
    """

    name: str = ""
    first: str = ""
    second: str = ""


@dataclass(frozen=True, kw_only=True)
class DroppedRows:
    """The rows that were left out for one reason.

    Attributes:
        code: The reason: the code of the warning that says more, such as "missing_values".
        n: How many. A row is counted under the first reason that it met.
    """

    code: str = ""
    n: int = 0


@dataclass(frozen=True, kw_only=True)
class NamePart:
    """One variable within the name of a coefficient or a group.

    Attributes:
        variable: The variable, as the formula spells it.
        level: Its level, or which column of its basis. Empty for a number.
    """

    variable: str = ""
    level: str = ""


@dataclass(frozen=True, kw_only=True)
class CoefficientMeaning:
    """What a coefficient stands for.

    Attributes:
        term: Its name in the tables.
        group: Its category, in a multinomial model.
        role: What it is for.
        variable: The variable whose main effect it is. Empty for an interaction, a basis
            column, or an effect that changes with time.
        level: The factor's level. Unset for a number, whose effect is for one unit.
        reference: The level that it is compared with. Unset where every level has a
            coefficient.
        is_basis: Whether it is a column of a spline, a polynomial or an ordered factor, and
            so no effect.
        is_interaction: Whether it belongs to an interaction.
        parts: Where there is no `variable`: the variables and levels whose product its
            column is.
    """

    term: str = ""
    group: str = ""
    role: CoefficientRole | None = None
    variable: str = ""
    level: str | None = None
    reference: str | None = None
    is_basis: bool = False
    is_interaction: bool = False
    parts: Sequence[NamePart] = ()


@dataclass(frozen=True, kw_only=True)
class FittedModel:
    """What a model was, for programs that present it.

    Attributes:
        coefficients: One for each row of the covariance matrix, in its order.
        measure: What the effects are.
        link: The link function, if the model has one.
        covariance: Where the covariance came from.
        cluster: What a robust covariance was clustered by.
        interval: How the coefficients' intervals were found.
        n_observations: The n of the BIC, as R has it: events for a Cox model, the sum of
            the weights for grades, categories and the spline model, and otherwise rows.
        n_parameters: The parameters that the AIC and BIC count.
        effective_parameters: With `pspline()` or `frailty()`: the effective number, which
            they then count instead.
        has_baseline: Whether there is an intercept, or thresholds or a baseline hazard in
            its place. Without one, the first factor has no reference level.
        outcome_levels: The outcome's grades, lowest first, or its categories, with the
            reference first.
        kind: The kind of model, where the request named one.
    """

    coefficients: Sequence[CoefficientMeaning] = ()
    measure: EffectMeasure | None = None
    link: str = ""
    covariance: CovarianceKind | None = None
    cluster: str = ""
    interval: IntervalKind | None = None
    n_observations: float = math.nan
    n_parameters: int = 0
    effective_parameters: float = math.nan
    has_baseline: bool = False
    outcome_levels: Sequence[str] = ()
    kind: ModelKind | None = None


@dataclass(frozen=True, kw_only=True)
class Logarithm:
    """The logarithm of a column.

    Attributes:
        column: The column.
        base: The base.
    """

    column: str = ""
    base: float = math.nan


@dataclass(frozen=True, kw_only=True)
class FormulaParts:
    """The parts of a formula, as labels: a column's name has no backticks.

    Attributes:
        outcome: The left side.
        time: For `Surv()`: the time, or with late entry the time of exit.
        cluster: What `cluster()` holds.
        has_strata: Whether it has `strata()`.
        has_tt: Whether it has `tt()`.
        lacks_status: Whether it is `Surv(time)`, with no status, so that no time is
            censored.
        description: The whole formula in words, if one of its columns has a label or a
            unit.
        in_words: The same with or without labels, for a legend. Empty if the formula is
            only a sum of columns that have none.
        logged_outcome: Set if the left side is just the logarithm of a column.
        logged_predictor: Set if the right side is.
        pair: For `Pair()`: its two sides.
    """

    outcome: str = ""
    time: str = ""
    cluster: str = ""
    has_strata: bool = False
    has_tt: bool = False
    lacks_status: bool = False
    description: str = ""
    in_words: str = ""
    logged_outcome: Logarithm | None = None
    logged_predictor: Logarithm | None = None
    pair: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class DerivedColumn:
    """A column that `derive` made, and that the analysis used.

    Attributes:
        column: Its name.
        expression: Its expression, as R prints it.
        description: The same in words, such as "age, cut at 40 and 60".
    """

    column: str = ""
    expression: str = ""
    description: str = ""


@dataclass(frozen=True, kw_only=True)
class RowSubset:
    """The rows that `subset` kept from the analysis. They are not among those `dropped`.

    Attributes:
        condition: The condition, as R prints it.
        description: The same in words.
        n_excluded: The rows left out.
        n_unknown: Those of them for which the condition is missing.
    """

    condition: str = ""
    description: str = ""
    n_excluded: int = 0
    n_unknown: int = 0


@dataclass(frozen=True, kw_only=True)
class ColumnLabel:
    """What a reader is to see in place of a name.

    Attributes:
        name: The name of a column. In a result, it may also be a variable of a formula,
            such as log(size).
        label: Plain text, such as "Tumour size".
        unit: Plain text, such as "mm"; empty if there is none.
    """

    name: str = ""
    label: str = ""
    unit: str = ""


@dataclass(frozen=True, kw_only=True)
class CompoundName:
    """A name in a result that is made of variables and their levels, such as "stage=I, sex=F".

    Attributes:
        name: The name.
        parts: What it is made of.
    """

    name: str = ""
    parts: Sequence[NamePart] = ()


@dataclass(frozen=True, kw_only=True)
class Info:
    """What the server did.

    Attributes:
        method: The method, in words.
        n: Rows that entered the analysis.
        n_dropped: Rows that could not be used: the sum of `dropped`.
        warnings: Things to know before the numbers are used.
        positive: The value taken as the positive class or the event.
        reference: The level that the others were compared with.
        conf_level: The level of the confidence intervals.
        seed: The seed of any resampling. Send it again for the same answer.
        converged: Whether an iterative fit converged; unset when nothing was iterated.
        columns: The columns that the arguments stood for.
        r_call: R code that gives the same numbers from a data frame `data`, or `r_figures`
            where there are `corrections`; empty where none does.
        version: The server's version.
        corrections: How the intervals and tests depart from R's. Empty with `as_r`, and
            where R's hold their level.
        r_figures: R's figures for each row that `corrections` changed.
        time_units: The unit of each date and duration that was taken as a number.
        rpc: The RPC that gave this answer.
        grades: The scale of the ratings, scores or test results, lowest first, if it is one
            of words.
        newdata_labels: For 2 to 42 rows of `newdata`: what sets each apart, such as "arm =
            B, age = 60".
        comparisons: The sides of each difference between modalities or between groups'
            means.
        dropped: The rows that could not be used, for each reason.
        failed: Whether the fit failed, so that it has no estimates to report; a warning
            says why. It is false when only some are missing, as after separation, and when
            another method gave them.
        model: For a regression model: what it was, and what its coefficients mean.
        formula: The parts of the request's `formula`.
        derived: The derived columns, in the order in which they were made.
        subset: Set if the request has a `subset`.
        labels: For each column, and each variable of a formula, that is not to be shown by
            its name.
        compound_names: The parts of the names of groups, of comparisons within a term, and
            of `reference`.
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
    corrections: Sequence[Correction] = ()
    r_figures: Sequence[RFigures] = ()
    time_units: Sequence[TimeUnitUse] = ()
    rpc: str = ""
    grades: Sequence[ScaleGrade] = ()
    newdata_labels: Sequence[str] = ()
    comparisons: Sequence[Comparison] = ()
    dropped: Sequence[DroppedRows] = ()
    failed: bool = False
    model: FittedModel | None = None
    formula: FormulaParts | None = None
    derived: Sequence[DerivedColumn] = ()
    subset: RowSubset | None = None
    labels: Sequence[ColumnLabel] = ()
    compound_names: Sequence[CompoundName] = ()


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
class AccuracyMeasures:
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


@dataclass(frozen=True, kw_only=True)
class AccuracyCounts:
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


@dataclass(frozen=True, kw_only=True)
class Matrix:
    """A matrix with named rows and columns.

    Attributes:
        row_names: The rows' names.
        column_names: The columns' names.
        values: The cells, row by row. What is not estimable is NaN.
    """

    row_names: Sequence[str] = ()
    column_names: Sequence[str] = ()
    values: Sequence[float] | Floats = ()


@dataclass(frozen=True, kw_only=True)
class AccuracyRegressionResponse:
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


@dataclass(frozen=True, kw_only=True)
class CohenKappaResponse:
    """Agreement between two raters.

    Attributes:
        info: What was done.
        n_subjects: The number of subjects used.
        estimate: Kappa.
        grade: Landis and Koch's word for it.
        std_error: Fleiss, Cohen and Everitt's standard error.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        statistic: Kappa over its standard error under chance agreement, which is not
            `std_error`.
        p_value: The two-sided p-value.
        observed_agreement: The share of pairs of ratings that agree, with any weights.
        expected_agreement: The share expected by chance.
        counts: The first rater's grades in rows, and the second's in columns.
    """

    info: Info
    n_subjects: int = 0
    estimate: float = math.nan
    grade: str = ""
    std_error: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    statistic: float = math.nan
    p_value: float = math.nan
    observed_agreement: float = math.nan
    expected_agreement: float = math.nan
    counts: Matrix | None = None


@dataclass(frozen=True, kw_only=True)
class FleissKappaResponse:
    """Agreement among several raters.

    Attributes:
        info: What was done.
        n_subjects: The number of subjects used.
        n_raters: The number of ratings of each.
        estimate: Kappa.
        grade: Landis and Koch's word for it.
        std_error: Gwet's standard error, for these raters and other subjects.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        statistic: Kappa over its standard error under chance agreement, which is not
            `std_error`.
        p_value: The two-sided p-value.
        observed_agreement: The share of pairs of ratings that agree, with any weights.
        expected_agreement: The share expected by chance.
        categories: Kappa for each category against all others, with its test against
            chance.
    """

    info: Info
    n_subjects: int = 0
    n_raters: int = 0
    estimate: float = math.nan
    grade: str = ""
    std_error: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    statistic: float = math.nan
    p_value: float = math.nan
    observed_agreement: float = math.nan
    expected_agreement: float = math.nan
    categories: Sequence[Estimate] = ()


@dataclass(frozen=True, kw_only=True)
class KendallWResponse:
    """Concordance among several raters.

    Attributes:
        info: What was done.
        n_subjects: The number of subjects used.
        n_raters: The number of ratings of each.
        estimate: Kendall's W, from 0 to 1.
        statistic: The chi-squared statistic.
        df: Its degrees of freedom.
        p_value: The p-value.
    """

    info: Info
    n_subjects: int = 0
    n_raters: int = 0
    estimate: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan


@dataclass(frozen=True, kw_only=True)
class IccForm:
    """One intraclass correlation.

    Attributes:
        term: Its name in R's psych package, such as "ICC2k".
        estimate: The estimate.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        grade: Koo and Li's word for the estimate.
        statistic: The F statistic against a correlation of zero.
        df: The numerator's degrees of freedom.
        df2: The denominator's degrees of freedom.
        p_value: The one-sided p-value.
        shrout_fleiss: Shrout and Fleiss's name, such as "ICC(2,k)".
        mcgraw_wong: McGraw and Wong's name, such as "ICC(A,k)".
    """

    term: str = ""
    estimate: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    grade: str = ""
    statistic: float = math.nan
    df: float = math.nan
    df2: float = math.nan
    p_value: float = math.nan
    shrout_fleiss: str = ""
    mcgraw_wong: str = ""


@dataclass(frozen=True, kw_only=True)
class IccMeaning:
    """What a form of the intraclass correlation measures.

    Attributes:
        term: The form.
        model: The model of the raters.
        type: Absolute agreement, or consistency.
        unit: A single rating, or the mean of a subject's ratings.
    """

    term: str = ""
    model: str = ""
    type: str = ""
    unit: str = ""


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
class IccResponse:
    """The reliability of measurements.

    Attributes:
        info: What was done.
        n_subjects: The number of subjects used.
        n_raters: The number of ratings of each.
        forms: ICC1, ICC2, ICC3, ICC1k, ICC2k and ICC3k.
        meanings: Each form in words.
        anova: The analysis of variance behind them.
        within_sd: The standard deviation of one subject's ratings: the standard error of
            measurement.
    """

    info: Info
    n_subjects: int = 0
    n_raters: int = 0
    forms: Sequence[IccForm] = ()
    meanings: Sequence[IccMeaning] = ()
    anova: Sequence[AnovaRow] = ()
    within_sd: float = math.nan


@dataclass(frozen=True, kw_only=True)
class BlandAltmanResponse:
    """Agreement between two methods.

    Attributes:
        info: What was done.
        n_subjects: The number of subjects used.
        sd: The standard deviation of one difference; for ratios, of its logarithm.
        measures: The bias and the limits, as one table.
        bias: The mean difference, tested against 0; or the geometric mean ratio, tested
            against 1.
        lower_limit: The lower limit of agreement.
        upper_limit: The upper limit of agreement.
        proportional_bias: The intercept and slope of the differences regressed on the
            means: of logarithms for ratios, and of each subject's averages for repeated
            measurements.
        means: With `points`: each pair's mean, geometric for ratios. Replicates give one
            point for each subject.
        differences: With `points`: each pair's difference, ratio or percentage.
        first_method: The first method's name. The second is `info.reference`.
        has_repeats: Whether repeated measurements of a subject were allowed for.
    """

    info: Info
    n_subjects: int = 0
    sd: float = math.nan
    measures: Sequence[Estimate] = ()
    bias: Estimate | None = None
    lower_limit: Estimate | None = None
    upper_limit: Estimate | None = None
    proportional_bias: Sequence[Estimate] = ()
    means: Sequence[float] | Floats = ()
    differences: Sequence[float] | Floats = ()
    first_method: str = ""
    has_repeats: bool = False


@dataclass(frozen=True, kw_only=True)
class StratumRow:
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

    term: str = ""
    group: str = ""
    df_sum_sq: float = math.nan
    sum_sq: float = math.nan
    mean_sq: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    df2: float = math.nan
    p_value: float = math.nan
    partial_eta_squared: float = math.nan
    is_residual: bool = False
    is_partial: bool = False


@dataclass(frozen=True, kw_only=True)
class Sphericity:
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

    term: str = ""
    statistic: float = math.nan
    p_value: float = math.nan
    gg_epsilon: float = math.nan
    gg_p_value: float = math.nan
    hf_epsilon: float = math.nan
    hf_p_value: float = math.nan


@dataclass(frozen=True, kw_only=True)
class PlottedSample:
    """One sample's values, its box and its Q-Q plot.

    Attributes:
        term: The column.
        group: The group, if any.
        values: The values, rising.
        grades: The grades, if the values are positions from 1 on a scale of words.
        median: The median.
        q1: The lower quartile, as R's `quantile` defines it.
        q3: The upper quartile.
        whisker_low: The least value within 1.5 interquartile ranges of the box.
        whisker_high: The greatest such value.
        normal_quantiles: The normal quantile of each value, as R's `qqnorm` gives it.
        qq_intercept: The intercept of the line through the quartiles.
        qq_slope: Its slope.
    """

    term: str = ""
    group: str = ""
    values: Sequence[float] | Floats = ()
    grades: Sequence[str] = ()
    median: float = math.nan
    q1: float = math.nan
    q3: float = math.nan
    whisker_low: float = math.nan
    whisker_high: float = math.nan
    normal_quantiles: Sequence[float] | Floats = ()
    qq_intercept: float = math.nan
    qq_slope: float = math.nan


@dataclass(frozen=True, kw_only=True)
class PlottedCondition:
    """Every subject's value in one condition.

    Attributes:
        name: The condition, or its column.
        values: The values.
        median: Their median.
    """

    name: str = ""
    values: Sequence[float] | Floats = ()
    median: float = math.nan


@dataclass(frozen=True, kw_only=True)
class SamplePoints:
    """The values behind a comparison, for box, dot, paired and Q-Q plots.

    Attributes:
        samples: Each group or column that has values. Pairs are one sample, of their
            differences.
        by: What makes the groups; empty if nothing does.
        conditions: For pairs and blocks: each condition, with the subjects in the same
            order.
        outcome: What was measured in those; empty if each condition is a column.
        grades: Its grades, if the values are positions from 1 on a scale of words.
    """

    samples: Sequence[PlottedSample] = ()
    by: str = ""
    conditions: Sequence[PlottedCondition] = ()
    outcome: str = ""
    grades: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class AovResponse:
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
    terms: Sequence[StratumRow] = ()
    sphericity: Sequence[Sphericity] = ()
    n_blocks: int = 0
    n_complete: int = 0
    conditions: Sequence[str] = ()
    points: SamplePoints | None = None


@dataclass(frozen=True, kw_only=True)
class RepeatabilityResponse:
    """The precision of a measurement. With `scale` = ratio, SDs and coefficients are of
    logarithms.

    Attributes:
        info: What was done.
        n_subjects: The number of subjects used.
        n_measurements: The number of measurements used.
        n_raters: The number of readers; 1 if none is named.
        measures: All the measures below that the design gives, as one table.
        within_sd: The SD of one reader's repeats of one subject.
        within_cv: The root mean square of that SD over the subject's mean, as a fraction.
            Needs positive values.
        repeatability_coefficient: 1.96 x sqrt(2) x `within_sd`: 95% of differences between
            two repeats are smaller.
        repeatability_percent: The same in percent, from `within_cv`. For ratios, how far
            the larger may exceed the smaller.
        reproducibility_sd: The SD of measurements of one subject by different readers, who
            are taken as a sample.
        reproducibility_cv: The same relative to the subject's mean, as a fraction.
        reproducibility_coefficient: 1.96 x sqrt(2) x `reproducibility_sd`.
        reproducibility_percent: The same in percent.
        intra_rater_icc: The correlation of two measurements of a subject by one reader: the
            test-retest ICC.
        inter_rater_icc: The correlation of two measurements of a subject by different
            readers.
        by_rater: The within-subject SD, the repeatability coefficient and the ICC of each
            reader with repeats.
        variances: The variances of subjects, readers, their interaction and error. They can
            be below 0.
        means: With `points`: the mean of each set of repeats, geometric for ratios.
        sds: With `points`: their SD. With no repeats by one reader, each subject's SD
            across readers.
    """

    info: Info
    n_subjects: int = 0
    n_measurements: int = 0
    n_raters: int = 0
    measures: Sequence[Estimate] = ()
    within_sd: Estimate | None = None
    within_cv: Estimate | None = None
    repeatability_coefficient: Estimate | None = None
    repeatability_percent: Estimate | None = None
    reproducibility_sd: Estimate | None = None
    reproducibility_cv: Estimate | None = None
    reproducibility_coefficient: Estimate | None = None
    reproducibility_percent: Estimate | None = None
    intra_rater_icc: Estimate | None = None
    inter_rater_icc: Estimate | None = None
    by_rater: Sequence[Estimate] = ()
    variances: Sequence[Estimate] = ()
    means: Sequence[float] | Floats = ()
    sds: Sequence[float] | Floats = ()


@dataclass(frozen=True, kw_only=True)
class MethodComparisonResponse:
    """How one method's measurements follow another's.

    Attributes:
        info: What was done. `reference` is the method on the x axis.
        n_subjects: The number of subjects used.
        concordance: Lin's concordance correlation coefficient, with his standard error.
        correlation: Pearson's correlation: the precision.
        bias_correction: The concordance over the correlation: the accuracy.
        deming: The intercept and the slope, with jackknife standard errors.
        passing_bablok: The intercept and the slope. A limit is infinite where the subjects
            are too few to set it.
        test_method: The name of the method on the y axis.
        x: With `points`: the reference method's measurements.
        y: With `points`: the other method's.
    """

    info: Info
    n_subjects: int = 0
    concordance: Estimate | None = None
    correlation: float = math.nan
    bias_correction: float = math.nan
    deming: Sequence[Estimate] = ()
    passing_bablok: Sequence[Estimate] = ()
    test_method: str = ""
    x: Sequence[float] | Floats = ()
    y: Sequence[float] | Floats = ()


@dataclass(frozen=True, kw_only=True)
class LimitsOfAgreementResponse:
    """Agreement among several readers. Each limit is the upper one: the lower is its negative,
    or for ratios its reciprocal.

    Attributes:
        info: What was done.
        n_subjects: The number of subjects used.
        n_raters: The number of readers.
        measures: The two limits, as one table.
        with_mean: How far one measurement may lie from the readers' mean for that subject.
        between_raters: How far two readers' measurements may lie apart.
        biases: Each reader's mean difference from the readers' mean, or geometric mean
            ratio to it.
        means: With `points`: for each measurement, the readers' mean for its subject,
            geometric for ratios.
        differences: With `points`: its difference from that mean, or ratio to it.
        raters: With `points`: its reader's place in `biases`, from 0.
    """

    info: Info
    n_subjects: int = 0
    n_raters: int = 0
    measures: Sequence[Estimate] = ()
    with_mean: Estimate | None = None
    between_raters: Estimate | None = None
    biases: Sequence[Estimate] = ()
    means: Sequence[float] | Floats = ()
    differences: Sequence[float] | Floats = ()
    raters: Sequence[int] = ()


@dataclass(frozen=True, kw_only=True)
class AgreementCoefficient:
    """One chance-corrected measure of agreement.

    Attributes:
        term: Its name, such as "Gwet's AC1".
        estimate: The estimate.
        std_error: Gwet's standard error, for these raters and other subjects.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        observed_agreement: The share of pairs of ratings that agree, with any weights.
        expected_agreement: The share that this coefficient puts down to chance.
    """

    term: str = ""
    estimate: float = math.nan
    std_error: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    observed_agreement: float = math.nan
    expected_agreement: float = math.nan


@dataclass(frozen=True, kw_only=True)
class RaterAgreementResponse:
    """Agreement among several raters, by each coefficient.

    Attributes:
        info: What was done.
        n_subjects: The number of subjects with a rating.
        n_raters: The number of raters; without `rater`, the most ratings of one subject.
        n_ratings: The number of ratings.
        coefficients: The coefficients below, as one table.
        gwet: Gwet's AC1, or with weights AC2.
        krippendorff: Krippendorff's alpha.
        fleiss: Fleiss's kappa, in which chance follows the pooled ratings.
        conger: Conger's kappa, in which it follows each rater's own: Cohen's for two. Needs
            named raters.
        categories: The grades of the scale.
    """

    info: Info
    n_subjects: int = 0
    n_raters: int = 0
    n_ratings: int = 0
    coefficients: Sequence[AgreementCoefficient] = ()
    gwet: AgreementCoefficient | None = None
    krippendorff: AgreementCoefficient | None = None
    fleiss: AgreementCoefficient | None = None
    conger: AgreementCoefficient | None = None
    categories: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class GradeCount:
    """The features of one grade.

    Attributes:
        term: Koo and Li's word, or "not estimable".
        n: The number of features.
    """

    term: str = ""
    n: int = 0


@dataclass(frozen=True, kw_only=True)
class FeatureReliability:
    """One feature's intraclass correlation.

    Attributes:
        term: The feature.
        n: The subjects that have all its measurements.
        estimate: The estimate.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        grade: Koo and Li's word for the estimate.
    """

    term: str = ""
    n: int = 0
    estimate: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    grade: str = ""


@dataclass(frozen=True, kw_only=True)
class FeatureIccResponse:
    """The reliability of many features.

    Attributes:
        info: What was done.
        n_subjects: The number of subjects used.
        n_raters: The number of measurements of each.
        form: Shrout and Fleiss's name for the form, such as "ICC(2,1)".
        median: The median of the estimates.
        grades: The number of features of each grade, best first.
        features: Each feature, in the order given. The intervals are not simultaneous.
        reliable: The features whose estimate is `cutoff` or more.
        reliable_by_lower_limit: The features whose lower limit is.
    """

    info: Info
    n_subjects: int = 0
    n_raters: int = 0
    form: str = ""
    median: float = math.nan
    grades: Sequence[GradeCount] = ()
    features: Sequence[FeatureReliability] = ()
    reliable: Sequence[str] = ()
    reliable_by_lower_limit: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class NumericSummary:
    """The numbers of one column in one group.

    Attributes:
        term: The column.
        group: The group, if any.
        n: Values that are not missing.
        n_missing: Missing values; set by Describe alone.
        mean: The mean.
        sd: The standard deviation.
        median: The median.
        q1: The lower quartile, as R's `quantile` defines it.
        q3: The upper quartile.
        min: The least value.
        max: The greatest value.
    """

    term: str = ""
    group: str = ""
    n: int = 0
    n_missing: int | None = None
    mean: float = math.nan
    sd: float = math.nan
    median: float = math.nan
    q1: float = math.nan
    q3: float = math.nan
    min: float = math.nan
    max: float = math.nan


@dataclass(frozen=True, kw_only=True)
class CategorySummary:
    """One category of one column in one group.

    Attributes:
        term: The column.
        group: The group, if any.
        level: The category.
        count: Rows in the category.
        percent: Their percentage of `n`.
        n: The group's values that are not missing.
        n_missing: The group's missing values.
    """

    term: str = ""
    group: str = ""
    level: str = ""
    count: int = 0
    percent: float = math.nan
    n: int = 0
    n_missing: int = 0


@dataclass(frozen=True, kw_only=True)
class DateSummary:
    """One column of dates in one group. Each date is ISO text, and empty if there are no
    values.

    Attributes:
        term: The column.
        group: The group, if any.
        n: Values that are not missing.
        n_missing: Missing values.
        earliest: The earliest.
        q1: The lower quartile.
        median: The median.
        q3: The upper quartile.
        latest: The latest.
    """

    term: str = ""
    group: str = ""
    n: int = 0
    n_missing: int = 0
    earliest: str = ""
    q1: str = ""
    median: str = ""
    q3: str = ""
    latest: str = ""


@dataclass(frozen=True, kw_only=True)
class GroupSize:
    """The rows of one group.

    Attributes:
        group: The group.
        n: How many.
    """

    group: str = ""
    n: int = 0


@dataclass(frozen=True, kw_only=True)
class BaselineVariable:
    """A column of the data, as a baseline table shows it.

    Attributes:
        term: The column.
        summary: What is shown.
        counted: For a count, the category.
        decimals: For numbers, the decimals that suit their spread.
    """

    term: str = ""
    summary: BaselineSummary | None = None
    counted: str = ""
    decimals: int = 0


@dataclass(frozen=True, kw_only=True)
class BaselineComparison:
    """How far the groups differ in one column.

    Attributes:
        term: The column.
        test: The test.
        p_value: Its p-value, which is not adjusted.
        smd: The standardised mean difference, first group minus second. It has no sign for
            categories, and of more than two groups it is the largest in size between any
            two.
    """

    term: str = ""
    test: BaselineTest | None = None
    p_value: float = math.nan
    smd: float = math.nan


@dataclass(frozen=True, kw_only=True)
class DescribeResponse:
    """A baseline table.

    Attributes:
        info: What the server did.
        summaries: Each numeric column in each group.
        categories: Each other column's categories in each group.
        overall_summaries: With `by`, each numeric column in all groups together.
        overall_categories: With `by`, the categories in all groups together.
        dates: Each column of dates in each group.
        overall_dates: With `by`, each column of dates in all groups together.
        groups: With `by`, the size of each group.
        variables: How the journal's table shows each of `columns`, in their order.
        comparisons: With `p_values` or `smd`: each column but dates, across the groups that
            have values.
        points: With `points`: the values.
    """

    info: Info
    summaries: Sequence[NumericSummary] = ()
    categories: Sequence[CategorySummary] = ()
    overall_summaries: Sequence[NumericSummary] = ()
    overall_categories: Sequence[CategorySummary] = ()
    dates: Sequence[DateSummary] = ()
    overall_dates: Sequence[DateSummary] = ()
    groups: Sequence[GroupSize] = ()
    variables: Sequence[BaselineVariable] = ()
    comparisons: Sequence[BaselineComparison] = ()
    points: SamplePoints | None = None


@dataclass(frozen=True, kw_only=True)
class TTestResponse:
    """A t-test.

    Attributes:
        info: What the server did.
        estimate: The mean, or the difference in means.
        std_error: Its standard error.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        statistic: The t statistic.
        df: Degrees of freedom.
        p_value: The p-value.
        estimate1: The first of two independent samples' means.
        estimate2: The second's.
        groups: Each sample that entered the test.
        dropped_ids: With `id`, those that were left out for lacking a condition.
        points: With `points`: the values.
    """

    info: Info
    estimate: float = math.nan
    std_error: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    estimate1: float = math.nan
    estimate2: float = math.nan
    groups: Sequence[NumericSummary] = ()
    dropped_ids: Sequence[str] = ()
    points: SamplePoints | None = None


@dataclass(frozen=True, kw_only=True)
class WilcoxTestResponse:
    """A Wilcoxon test.

    Attributes:
        info: What the server did.
        estimate: With `conf_int`, the pseudomedian or the shift in location.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        statistic: V, the sum of the positive ranks; or W, the pairs in which the first
            sample is higher.
        p_value: The p-value.
        groups: Each sample that entered the test.
        test_method: Where the p-value came from.
        dropped_ids: With `id`, those that were left out for lacking a condition.
        points: With `points`: the values.
    """

    info: Info
    estimate: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    statistic: float = math.nan
    p_value: float = math.nan
    groups: Sequence[NumericSummary] = ()
    test_method: TestMethod | None = None
    dropped_ids: Sequence[str] = ()
    points: SamplePoints | None = None


@dataclass(frozen=True, kw_only=True)
class RankComparison:
    """An earlier group or condition against a later one.

    Attributes:
        term: The two.
        estimate: The first minus the second.
        statistic: The test statistic.
        p_value: The two-sided p-value, adjusted by `adjust`.
        unadjusted_p_value: The same before it was adjusted.
    """

    term: str = ""
    estimate: float = math.nan
    statistic: float = math.nan
    p_value: float = math.nan
    unadjusted_p_value: float = math.nan


@dataclass(frozen=True, kw_only=True)
class KruskalTestResponse:
    """A Kruskal-Wallis test.

    Attributes:
        info: What the server did.
        statistic: The statistic, corrected for ties.
        df: Degrees of freedom.
        p_value: The p-value.
        groups: Each sample that entered the test.
        grouping: What divides the groups, as the formula writes it.
        pairwise: With `pairwise`: differences of mean ranks, and Dunn's z.
        points: With `points`: the values.
    """

    info: Info
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    groups: Sequence[NumericSummary] = ()
    grouping: str = ""
    pairwise: Sequence[RankComparison] = ()
    points: SamplePoints | None = None


@dataclass(frozen=True, kw_only=True)
class FriedmanTestResponse:
    """Friedman's test.

    Attributes:
        info: What the server did.
        statistic: The statistic, corrected for ties.
        df: Degrees of freedom.
        p_value: The p-value.
        kendall_w: Kendall's W: how far the blocks agree on the order, from 0 to 1.
        n_blocks: Complete blocks.
        mean_ranks: Each condition's mean rank within a block.
        pairwise: With `pairwise`: median differences, and the signed-rank statistic V.
        dropped_ids: With `formula`, the blocks that were left out for lacking a condition.
        points: With `points`: the values.
    """

    info: Info
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    kendall_w: float = math.nan
    n_blocks: int = 0
    mean_ranks: Sequence[Estimate] = ()
    pairwise: Sequence[RankComparison] = ()
    dropped_ids: Sequence[str] = ()
    points: SamplePoints | None = None


@dataclass(frozen=True, kw_only=True)
class OnewayTestResponse:
    """A one-way analysis of variance.

    Attributes:
        info: What the server did.
        statistic: The F statistic.
        df: The numerator's degrees of freedom.
        df2: The denominator's.
        p_value: The p-value.
        anova: With `var_equal`, the sums of squares.
        groups: Each sample that entered the test.
        grouping: What divides the groups, as the formula writes it.
        points: With `points`: the values.
    """

    info: Info
    statistic: float = math.nan
    df: float = math.nan
    df2: float = math.nan
    p_value: float = math.nan
    anova: Sequence[AnovaRow] = ()
    groups: Sequence[NumericSummary] = ()
    grouping: str = ""
    points: SamplePoints | None = None


@dataclass(frozen=True, kw_only=True)
class TukeyHsdResponse:
    """Tukey's honest significant differences.

    Attributes:
        info: What the server did.
        differences: Each later group minus each earlier one, with simultaneous intervals
            and adjusted p-values. The statistic is t.
        groups: Each sample that entered the test.
        marginal_means: For an unbalanced design of several groupings: the means that were
            compared, each averaged equally over the other groupings.
    """

    info: Info
    differences: Sequence[Estimate] = ()
    groups: Sequence[NumericSummary] = ()
    marginal_means: Sequence[Estimate] = ()


@dataclass(frozen=True, kw_only=True)
class ShapiroTestResponse:
    """A Shapiro-Wilk test.

    Attributes:
        info: What the server did.
        statistic: W, which is near 1 for a normal sample.
        p_value: The p-value.
        points: With `points`: the values.
    """

    info: Info
    statistic: float = math.nan
    p_value: float = math.nan
    points: SamplePoints | None = None


@dataclass(frozen=True, kw_only=True)
class ChisqTestResponse:
    """A chi-squared test. The measures of association never use Yates's correction.

    Attributes:
        info: What the server did.
        statistic: Pearson's statistic.
        df: Degrees of freedom.
        p_value: The p-value.
        cramers_v: Cramér's V, from 0 to 1.
        phi: The root of chi-squared over n; it has no sign.
        contingency_coefficient: Pearson's contingency coefficient.
        observed: The counts.
        expected: The counts expected under the null hypothesis.
        stdres: Standardised residuals, each about standard normal under the null
            hypothesis.
        is_test_of_fit: Whether one set of counts was tested against probabilities.
        is_corrected: Whether Yates's continuity correction was made.
    """

    info: Info
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    cramers_v: float = math.nan
    phi: float = math.nan
    contingency_coefficient: float = math.nan
    observed: Matrix | None = None
    expected: Matrix | None = None
    stdres: Matrix | None = None
    is_test_of_fit: bool = False
    is_corrected: bool = False


@dataclass(frozen=True, kw_only=True)
class FisherTestResponse:
    """Fisher's exact test.

    Attributes:
        info: What the server did.
        estimate: A 2 x 2 table's odds ratio, by conditional maximum likelihood: the odds of
            the second column in the second row, over those in the first row.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        p_value: The p-value.
        observed: The counts.
    """

    info: Info
    estimate: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    p_value: float = math.nan
    observed: Matrix | None = None


@dataclass(frozen=True, kw_only=True)
class McnemarTestResponse:
    """McNemar's test, or Bowker's test of symmetry for more than two categories.

    Attributes:
        info: What the server did.
        statistic: The chi-squared statistic; unset with `exact`.
        df: Degrees of freedom.
        p_value: The p-value.
        exact_p_value: For two categories, the binomial p-value, whatever `exact` is.
        risk_difference: The proportion positive in `x` minus that in `y`.
        observed: The counts.
        dropped_ids: With `id`, those that were left out for lacking a condition.
    """

    info: Info
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    exact_p_value: float = math.nan
    risk_difference: Estimate | None = None
    observed: Matrix | None = None
    dropped_ids: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class PAdjustResponse:
    """Adjusted p-values.

    Attributes:
        info: What the server did.
        p: The adjusted p-values, in the order given.
    """

    info: Info
    p: Sequence[float] | Floats = ()


@dataclass(frozen=True, kw_only=True)
class Scatter:
    """Points, and perhaps a fitted curve with pointwise limits.

    Attributes:
        x_name: What is on the horizontal axis; empty for the fitted mean.
        y_name: What is on the vertical axis.
        x: Each row's horizontal place.
        y: Its vertical place.
        grid: Values over the range of `x`, evenly spaced, or evenly in their logarithm for
            `y ~ log(x)`.
        fit: The fitted mean at each.
        conf_low: Its lower confidence limit.
        conf_high: Its upper confidence limit.
        pred_low: The lower limit for a new observation; NaN but for unweighted least
            squares with the classical covariance.
        pred_high: And the upper limit.
    """

    x_name: str = ""
    y_name: str = ""
    x: Sequence[float] | Floats = ()
    y: Sequence[float] | Floats = ()
    grid: Sequence[float] | Floats = ()
    fit: Sequence[float] | Floats = ()
    conf_low: Sequence[float] | Floats = ()
    conf_high: Sequence[float] | Floats = ()
    pred_low: Sequence[float] | Floats = ()
    pred_high: Sequence[float] | Floats = ()


@dataclass(frozen=True, kw_only=True)
class CorTestResponse:
    """A correlation and its test. Kendall's tau has no interval.

    Attributes:
        info: What the server did.
        estimate: The correlation.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        statistic: Pearson: t, or z against a `null_value`. Spearman: S. Kendall: the
            concordant pairs T if exact, or else z.
        df: Degrees of freedom.
        p_value: The p-value.
        scatter: With `points`: the pairs, and for Pearson's correlation the least-squares
            line of `y` on `x`.
        test_method: Where the p-value came from.
    """

    info: Info
    estimate: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    scatter: Scatter | None = None
    test_method: TestMethod | None = None


@dataclass(frozen=True, kw_only=True)
class CorrelationPair:
    """The correlation of two columns, as CorTest gives it.

    Attributes:
        group: The earlier column.
        term: The later column.
        n: Rows used.
        estimate: The correlation.
        conf_low: Lower confidence limit of Pearson's correlation, not adjusted.
        conf_high: Upper confidence limit.
        statistic: The test statistic.
        p_value: The two-sided p-value.
        p_adjusted: The p-value after adjustment.
    """

    group: str = ""
    term: str = ""
    n: int = 0
    estimate: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    statistic: float = math.nan
    p_value: float = math.nan
    p_adjusted: float = math.nan


@dataclass(frozen=True, kw_only=True)
class CorMatrixResponse:
    """Correlations of every pair.

    Attributes:
        info: What the server did.
        correlations: The correlations.
        pairs: Each pair with its test.
        counts: The rows behind each correlation.
    """

    info: Info
    correlations: Matrix | None = None
    pairs: Sequence[CorrelationPair] = ()
    counts: Matrix | None = None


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
class PolychoricResponse:
    """A polychoric correlation.

    Attributes:
        info: What the server did.
        estimate: The correlation.
        std_error: Its standard error, which takes the thresholds as known unless `ml` is
            set.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        statistic: The signed root of the likelihood-ratio statistic against no correlation.
            It is referred to t, or to the normal with `as_r`.
        p_value: The p-value.
        normality: The likelihood-ratio test of the bivariate normal model; unset for a 2 x
            2 table.
        thresholds: Each column's (group) cuts between grades, with standard errors under
            `ml`.
        is_tetrachoric: Whether both columns have two grades.
    """

    info: Info
    estimate: float = math.nan
    std_error: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    statistic: float = math.nan
    p_value: float = math.nan
    normality: HypothesisTest | None = None
    thresholds: Sequence[Estimate] = ()
    is_tetrachoric: bool = False


@dataclass(frozen=True, kw_only=True)
class PostTestCurve:
    """The probability of disease after one result. It is NaN where that result cannot occur.

    Attributes:
        result: "positive" or "negative".
        pretest: Probabilities before the test, from 0 to 1.
        probability: The probability after it, for each.
        conf_low: The same from the likelihood ratio's lower confidence limit; NaN without
            one.
        conf_high: And from its upper limit.
        likelihood_ratio: The likelihood ratio.
    """

    result: str = ""
    pretest: Sequence[float] | Floats = ()
    probability: Sequence[float] | Floats = ()
    conf_low: Sequence[float] | Floats = ()
    conf_high: Sequence[float] | Floats = ()
    likelihood_ratio: float = math.nan


@dataclass(frozen=True, kw_only=True)
class SubgroupEstimate:
    """One quantity in one subgroup. What the subgroup's rows cannot give is unset.

    Attributes:
        term: The quantity.
        group: The subgroup: a value of `by`.
        n: The cases that it rests on.
        count: For a proportion of those cases, its numerator.
        estimate: The estimate.
        std_error: Its standard error.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
        p_value: For a difference or an effect, the p-value within the subgroup, which shows
            no interaction.
        category: In a multinomial model, the category that the effect is on.
    """

    term: str = ""
    group: str = ""
    n: int = 0
    count: int | None = None
    estimate: float = math.nan
    std_error: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    p_value: float = math.nan
    category: str = ""


@dataclass(frozen=True, kw_only=True)
class InteractionTest:
    """The test that a quantity is the same in every subgroup that has an estimate.

    Attributes:
        term: The quantity.
        name: The statistic's or the test's name, such as "t".
        statistic: The statistic.
        df: Degrees of freedom; the numerator's for F.
        df2: The denominator's degrees of freedom for F.
        p_value: The p-value.
        category: In a multinomial model, the category that the effect is on.
    """

    term: str = ""
    name: str = ""
    statistic: float = math.nan
    df: float = math.nan
    df2: float = math.nan
    p_value: float = math.nan
    category: str = ""


@dataclass(frozen=True, kw_only=True)
class DiagnosticAccuracyResponse:
    """A binary test's accuracy. Indeterminate results enter `counts` and `with_indeterminate`
    only.

    Attributes:
        info: What was done.
        counts: The test's results in rows, and the truth in columns.
        measures: The measures below that apply, as one table.
        sensitivity: The share of diseased cases called positive.
        specificity: The share of healthy cases called negative.
        ppv: The share of positive calls that are right, at the sample's prevalence.
        npv: The share of negative calls that are right, at the sample's prevalence.
        accuracy: The share of all calls that are right.
        prevalence: The share of cases that are diseased.
        lr_positive: Sensitivity / (1 - specificity). With `as_r`, its interval is Simel's,
            on the log scale.
        lr_negative: (1 - sensitivity) / specificity, likewise.
        odds_ratio: The diagnostic odds ratio, with Woolf's interval, or a score interval if
            a cell is empty.
        ppa: With no reference standard: positive percent agreement, as a proportion.
        npa: With no reference standard: negative percent agreement.
        overall_agreement: With no reference standard: the share of cases on which the two
            agree.
        at_prevalence: With `prevalence`: the predictive values there, with limits from the
            likelihood ratios'.
        n_indeterminate: The number of indeterminate results.
        with_indeterminate: Their share of all results, and the measures when each of them
            counts as an error.
        curves: With `curves`: one for each result that has a likelihood ratio.
        subgroups: With `by`: sensitivity and specificity, or the agreements, in each
            subgroup.
        interactions: With `by`: the test that each of those is the same in all subgroups.
    """

    info: Info
    counts: Matrix | None = None
    measures: Sequence[Estimate] = ()
    sensitivity: Estimate | None = None
    specificity: Estimate | None = None
    ppv: Estimate | None = None
    npv: Estimate | None = None
    accuracy: Estimate | None = None
    prevalence: Estimate | None = None
    lr_positive: Estimate | None = None
    lr_negative: Estimate | None = None
    odds_ratio: Estimate | None = None
    ppa: Estimate | None = None
    npa: Estimate | None = None
    overall_agreement: Estimate | None = None
    at_prevalence: Sequence[Estimate] = ()
    n_indeterminate: int = 0
    with_indeterminate: Sequence[Estimate] = ()
    curves: Sequence[PostTestCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()


@dataclass(frozen=True, kw_only=True)
class AccuracyMeasure:
    """One measure of one test.

    Attributes:
        term: The measure.
        group: The test: its column, its combination of `each`, or both.
        count: For a proportion, its numerator.
        n: The cases that it rests on.
        estimate: The estimate.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
    """

    term: str = ""
    group: str = ""
    count: int | None = None
    n: int = 0
    estimate: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan


@dataclass(frozen=True, kw_only=True)
class TestCalls:
    """One test's two-by-two table.

    Attributes:
        term: The test.
        threshold: For a score: at or beyond this it is positive. Youden's lies midway
            between two scores.
        direction: For a score: which side is positive.
        grade: For a scale of words: the first grade that is positive.
        tp: Diseased cases called positive.
        fn: Diseased cases called negative.
        tn: Healthy cases called negative.
        fp: Healthy cases called positive.
        n_indeterminate: Results that are neither, which no measure includes.
    """

    term: str = ""
    threshold: float = math.nan
    direction: ScoreDirection | None = None
    grade: str = ""
    tp: int = 0
    fn: int = 0
    tn: int = 0
    fp: int = 0
    n_indeterminate: int = 0


@dataclass(frozen=True, kw_only=True)
class AccuracyTableResponse:
    """Several tests' accuracy. Each uses the rows that have its result.

    Attributes:
        info: What was done.
        measures: The measures of each test (group): sensitivity, specificity, ppv, npv,
            accuracy, and a score's auc.
        calls: Each test's threshold and counts.
    """

    info: Info
    measures: Sequence[AccuracyMeasure] = ()
    calls: Sequence[TestCalls] = ()


@dataclass(frozen=True, kw_only=True)
class PostTestProbabilityResponse:
    """Probabilities after the test.

    Attributes:
        info: What was done.
        if_positive: The probability of disease after a positive result.
        if_negative: The probability of disease after a negative result.
        lr_positive: The likelihood ratio of a positive result; infinite for a specificity
            of 1.
        lr_negative: The likelihood ratio of a negative result.
        curves: With `curves`: one for each result that has a likelihood ratio.
        other_curves: With `curves`: one for each of `other_ratios`, the greatest first.
    """

    info: Info
    if_positive: float = math.nan
    if_negative: float = math.nan
    lr_positive: float = math.nan
    lr_negative: float = math.nan
    curves: Sequence[PostTestCurve] = ()
    other_curves: Sequence[PostTestCurve] = ()


@dataclass(frozen=True, kw_only=True)
class OperatingPoint:
    """A point on an ROC curve. With a threshold, its limits are exact ones, widened downwards
    at Youden's point. A point interpolated on the curve has limits only with the bootstrap.

    Attributes:
        term: How the point was chosen.
        threshold: A score at or beyond this is positive. Unset for an interpolated point.
        sensitivity: The sensitivity there.
        sens_low: Its lower confidence limit.
        sens_high: Its upper confidence limit.
        specificity: The specificity there.
        spec_low: Its lower confidence limit.
        spec_high: Its upper confidence limit.
    """

    term: str = ""
    threshold: float = math.nan
    sensitivity: float = math.nan
    sens_low: float = math.nan
    sens_high: float = math.nan
    specificity: float = math.nan
    spec_low: float = math.nan
    spec_high: float = math.nan


@dataclass(frozen=True, kw_only=True)
class ThresholdTarget:
    """The least sensitivity or specificity that a threshold had to reach.

    Attributes:
        term: The operating point.
        measure: "sensitivity" or "specificity".
        least: Its least value.
    """

    term: str = ""
    measure: str = ""
    least: float = math.nan


@dataclass(frozen=True, kw_only=True)
class FittedCurve:
    """A smooth ROC curve. What the scores do not determine is unset.

    Attributes:
        auc: Its area.
        a: The distance between the two normal laws, in the diseased cases' standard
            deviations.
        b: The healthy cases' standard deviation over the diseased cases'.
        sensitivities: Sensitivities along it, from 0 to 1.
        specificities: The specificity at each.
    """

    auc: Estimate | None = None
    a: float = math.nan
    b: float = math.nan
    sensitivities: Sequence[float] | Floats = ()
    specificities: Sequence[float] | Floats = ()


@dataclass(frozen=True, kw_only=True)
class RocResponse:
    """An ROC curve.

    Attributes:
        info: What was done.
        n_diseased: The number of diseased cases.
        n_healthy: The number of healthy cases.
        n_clusters: With `cluster`: the number of patients.
        areas: The areas below that apply, as one table.
        auc: The trapezoidal area under the curve.
        partial_auc: The part of it in the range asked for.
        partial_auc_corrected: That part rescaled as by McClish, so that chance is 0.5 and
            perfection 1.
        youden: Where sensitivity plus specificity is greatest; of several such points, the
            most sensitive.
        operating_points: Youden's points. Then, for each value asked for, the curve at that
            value and the best threshold that reaches it.
        thresholds: Midpoints between neighbouring scores, from calling every case positive
            to calling none.
        sensitivities: The sensitivity at each threshold.
        specificities: The specificity at each threshold.
        targets: What was asked of the `operating_points` that have a threshold chosen to
            reach a target.
        subgroups: With `by`: the area, and any partial area, in each subgroup.
        interactions: With `by`: the test that each of those is the same in all subgroups.
        fitted: With `fit`: the smooth curve. Its area is also the last of `areas`.
    """

    info: Info
    n_diseased: int = 0
    n_healthy: int = 0
    n_clusters: int | None = None
    areas: Sequence[Estimate] = ()
    auc: Estimate | None = None
    partial_auc: Estimate | None = None
    partial_auc_corrected: Estimate | None = None
    youden: OperatingPoint | None = None
    operating_points: Sequence[OperatingPoint] = ()
    thresholds: Sequence[float] | Floats = ()
    sensitivities: Sequence[float] | Floats = ()
    specificities: Sequence[float] | Floats = ()
    targets: Sequence[ThresholdTarget] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()
    fitted: FittedCurve | None = None


@dataclass(frozen=True, kw_only=True)
class ComparedCurve:
    """An empirical ROC curve, from calling every case positive to calling none.

    Attributes:
        term: The score or the group.
        sensitivities: The sensitivity at each threshold.
        specificities: The specificity at each threshold.
    """

    term: str = ""
    sensitivities: Sequence[float] | Floats = ()
    specificities: Sequence[float] | Floats = ()


@dataclass(frozen=True, kw_only=True)
class RocTestResponse:
    """The comparison of two areas.

    Attributes:
        info: What was done.
        areas: Each curve's area, or partial area.
        estimate: The first area minus the second.
        std_error: Its standard error.
        conf_low: Lower confidence limit. The interval is two-sided whatever the
            alternative.
        conf_high: Upper confidence limit.
        statistic: The t statistic. With `as_r` it is z, but for DeLong's unpaired test.
        df: Degrees of freedom of t.
        p_value: The p-value.
        non_inferiority: With `margin`: the one-sided test that the difference exceeds minus
            the margin. The interval is the two-sided one.
        curves: With `curve`: the curves, in the order of `areas`.
        subgroups: With `by`: both areas and their difference in each subgroup.
        interactions: With `by`: the test that each of those is the same in all subgroups.
    """

    info: Info
    areas: Sequence[Estimate] = ()
    estimate: float = math.nan
    std_error: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    non_inferiority: Estimate | None = None
    curves: Sequence[ComparedCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()


@dataclass(frozen=True, kw_only=True)
class CalibrationBin:
    """Cases with similar predictions.

    Attributes:
        lowest: The lowest prediction.
        highest: The highest prediction.
        n: The number of cases.
        events: The number that are diseased.
        predicted: The mean prediction.
        observed: The share that is diseased.
        conf_low: Its exact lower confidence limit.
        conf_high: Its exact upper confidence limit.
    """

    lowest: float = math.nan
    highest: float = math.nan
    n: int = 0
    events: int = 0
    predicted: float = math.nan
    observed: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan


@dataclass(frozen=True, kw_only=True)
class CalibrationResponse:
    """The calibration of predicted probabilities.

    Attributes:
        info: What was done.
        measures: The measures below, as one table.
        intercept: Calibration in the large: the logistic intercept when the slope is held
            at 1. Tested against 0.
        slope: The logistic slope on the logit of the prediction. Tested against 1.
        recalibration_intercept: The intercept that is fitted along with that slope.
        brier: The mean squared difference between truth and prediction.
        scaled_brier: One minus its ratio to the Brier score of predicting the prevalence
            for everyone.
        spiegelhalter: Spiegelhalter's test that the Brier score is what perfect calibration
            would give.
        curve: The calibration curve, by groups.
        smooth_predicted: Evenly spaced predictions, from the lowest to the highest.
        smooth_observed: The local linear estimate of the share diseased at each, cut to [0,
            1]. NaN where ties leave it undetermined.
    """

    info: Info
    measures: Sequence[Estimate] = ()
    intercept: Estimate | None = None
    slope: Estimate | None = None
    recalibration_intercept: Estimate | None = None
    brier: Estimate | None = None
    scaled_brier: Estimate | None = None
    spiegelhalter: HypothesisTest | None = None
    curve: Sequence[CalibrationBin] = ()
    smooth_predicted: Sequence[float] | Floats = ()
    smooth_observed: Sequence[float] | Floats = ()


@dataclass(frozen=True, kw_only=True)
class RegressionPrediction:
    """A prediction on the outcome's scale. All is unset for a row with a gap, or one that the
    fit cannot estimate.

    Attributes:
        estimate: The mean.
        std_error: Its standard error.
        conf_low: Lower confidence limit of the mean.
        conf_high: Upper confidence limit of the mean.
        pred_low: For a linear model with the classical covariance: the lower limit for a
            new observation.
        pred_high: And the upper limit.
        id: With `id`: the row's.
        outcome: With several outcomes: the one that is predicted. All rows of one come
            before the next's.
    """

    estimate: float = math.nan
    std_error: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    pred_low: float = math.nan
    pred_high: float = math.nan
    id: str = ""
    outcome: str = ""


@dataclass(frozen=True, kw_only=True)
class BasisTest:
    """Wald's test that all of a term's coefficients are zero.

    Attributes:
        term: The term.
        name: The statistic's name: "F" or "chi-squared".
        statistic: Its value.
        df: Degrees of freedom; the numerator's for F.
        df2: The denominator's degrees of freedom for F.
        p_value: The p-value.
        group: With several outcomes: the one that was tested.
    """

    term: str = ""
    name: str = ""
    statistic: float = math.nan
    df: float = math.nan
    df2: float = math.nan
    p_value: float = math.nan
    group: str = ""


@dataclass(frozen=True, kw_only=True)
class Bases:
    """The terms whose coefficients mean nothing singly: splines, polynomials, ordered factors,
    factors with contrasts from `C()`, and their interactions.

    Attributes:
        columns: The names of those coefficients.
        tests: Each of these terms as a whole.
        effects: On the coefficients' scale, with Wald's intervals: each level of such a
            factor against its first, and a curve's quartiles against its median. Where
            there are `ratios`, these take the place of the columns there.
        curves: The numeric columns whose effects are curves, which `effect_curves` returns.
        has_own_contrasts: Whether a factor among them has its contrasts from `C()`.
    """

    columns: Sequence[str] = ()
    tests: Sequence[BasisTest] = ()
    effects: Sequence[Estimate] = ()
    curves: Sequence[str] = ()
    has_own_contrasts: bool = False


@dataclass(frozen=True, kw_only=True)
class TermTest:
    """The type II test of a term: given all others, but for the interactions that contain it.

    Attributes:
        term: The term.
        name: The statistic's name: "F" or "chi-squared".
        statistic: Its value.
        df: Degrees of freedom; the numerator's for F. 0 if the other terms determine this
            one.
        df2: The denominator's degrees of freedom for F.
        p_value: The p-value.
        kind: How it was tested.
    """

    term: str = ""
    name: str = ""
    statistic: float = math.nan
    df: float = math.nan
    df2: float = math.nan
    p_value: float = math.nan
    kind: TermTestKind | None = None


@dataclass(frozen=True, kw_only=True)
class HeldValue:
    """A numeric column that marginal means hold at its mean.

    Attributes:
        variable: The column.
        value: Its mean over the rows that were fitted. A date counts from the start of
            1970.
    """

    variable: str = ""
    value: float = math.nan


@dataclass(frozen=True, kw_only=True)
class MarginalPair:
    """The two sides of a contrast of marginal means.

    Attributes:
        name: Its name in the tables.
        first: The mean that the other was subtracted from; a ratio's numerator.
        second: The mean that was subtracted.
    """

    name: str = ""
    first: str = ""
    second: str = ""


@dataclass(frozen=True, kw_only=True)
class MarginalGrid:
    """What marginal means are of.

    Attributes:
        variables: The variables whose levels are compared.
        within: Those within whose levels they are compared.
        averaged_over: The other factors, whose levels count equally.
        held: The numeric columns.
        adjustment: The adjustment that was made within each group, if there are contrasts.
        pairs: The contrasts of each group.
        logged: For an outcome such as log(dose): what is inside, whose geometric means the
            responses are.
        description: The same in words.
    """

    variables: Sequence[str] = ()
    within: Sequence[str] = ()
    averaged_over: Sequence[str] = ()
    held: Sequence[HeldValue] = ()
    adjustment: MeansAdjustment | None = None
    pairs: Sequence[MarginalPair] = ()
    logged: str = ""
    description: str = ""


@dataclass(frozen=True, kw_only=True)
class EffectCurve:
    """How the outcome changes with a numeric column. The lists are in step, and NaN where the
    model determines nothing. Bands are pointwise.

    Attributes:
        variable: The column.
        group: The levels of the factors that it interacts with, and a multinomial model's
            category.
        reference: Its median, with which the other values are compared.
        values: Its values, rising through the fitted range.
        estimate: The effect of each against `reference`.
        conf_low: Lower confidence limits.
        conf_high: Upper confidence limits.
        is_ratio: Whether the effects are ratios. Otherwise they are differences on the
            coefficients' scale.
        mean: The marginal mean at each value, on the outcome's scale, if the model has a
            mean.
        mean_low: Its lower confidence limits.
        mean_high: Its upper confidence limits.
        logged: For an outcome such as log(dose): what is inside, of which these are ratios
            and geometric means.
        date_unit: If the values are dates, the unit in which they count from the start of
            1970.
    """

    variable: str = ""
    group: str = ""
    reference: float = math.nan
    values: Sequence[float] | Floats = ()
    estimate: Sequence[float] | Floats = ()
    conf_low: Sequence[float] | Floats = ()
    conf_high: Sequence[float] | Floats = ()
    is_ratio: bool = False
    mean: Sequence[float] | Floats = ()
    mean_low: Sequence[float] | Floats = ()
    mean_high: Sequence[float] | Floats = ()
    logged: str = ""
    date_unit: str = ""


@dataclass(frozen=True, kw_only=True)
class CalibrationGroup:
    """Rows with similar predictions.

    Attributes:
        n: Their number.
        predicted: Their mean prediction.
        observed: Their mean outcome, or for survival their Kaplan-Meier risk at the
            horizon.
        conf_low: Its lower confidence limit.
        conf_high: Its upper confidence limit.
    """

    n: int = 0
    predicted: float = math.nan
    observed: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan


@dataclass(frozen=True, kw_only=True)
class RiskRoc:
    """An ROC curve, thinned to about 400 points.

    Attributes:
        term: The marker, where there are several.
        time: For survival: the horizon.
        fpr: One less the specificity, rising.
        tpr: The sensitivity at each.
    """

    term: str = ""
    time: float = math.nan
    fpr: Sequence[float] | Floats = ()
    tpr: Sequence[float] | Floats = ()


@dataclass(frozen=True, kw_only=True)
class NetBenefit:
    """True positives less false ones, each weighed by the odds of the threshold, for each
    patient.

    Attributes:
        term: The predicted risk, where there are several.
        thresholds: The risks at or above which one would treat.
        model: The net benefit of doing so. That of treating nobody is 0.
        treat_all: The net benefit of treating everybody.
    """

    term: str = ""
    thresholds: Sequence[float] | Floats = ()
    model: Sequence[float] | Floats = ()
    treat_all: Sequence[float] | Floats = ()


@dataclass(frozen=True, kw_only=True)
class RowPrediction:
    """A prediction beside its outcome.

    Attributes:
        id: The row's `id`, or without one its number from 1.
        predicted: The predicted mean or risk.
        observed: The outcome. For survival it is 1 for an event by the horizon, and unset
            if censored by then.
    """

    id: str = ""
    predicted: float = math.nan
    observed: float = math.nan


@dataclass(frozen=True, kw_only=True)
class Performance:
    """How well predictions agree with outcomes. A measure that does not suit the outcome is
    unset.

    Attributes:
        measures: The measures below as one table. Each term is its field's name.
        auc: For events: the area under the ROC curve. For survival: that of events by the
            horizon.
        concordance: For survival: Harrell's C, over all of follow-up.
        brier: The mean squared difference between the event and its predicted risk.
        r_squared: For numbers: the share of the outcome's variance that the predictions
            save. It can be negative.
        rmse: For numbers: the root mean squared error.
        mae: For numbers: the mean absolute error.
        calibration_intercept: Calibration in the large: what the predictions, or the log
            odds of risks, fall short by.
        calibration_slope: The outcome's slope on the predictions. Under 1, they are too
            extreme.
        n: The rows that were judged.
        patients: Their patients, where a column says which rows go together.
        events: The rows with the event; for survival, by the horizon.
        horizon: For survival: the time by which risks are predicted.
        calibration: The calibration curve, by up to ten groups of equal size.
        smooth_predicted: Evenly spaced predictions, from the lowest to the highest.
        smooth_observed: The local linear estimate of the outcome at each. NaN where ties
            leave it undetermined.
        roc: For risks: the ROC curve.
        net_benefit: For risks: the decision curve.
        predictions: Each row's prediction.
    """

    measures: Sequence[Estimate] = ()
    auc: Estimate | None = None
    concordance: Estimate | None = None
    brier: Estimate | None = None
    r_squared: Estimate | None = None
    rmse: Estimate | None = None
    mae: Estimate | None = None
    calibration_intercept: Estimate | None = None
    calibration_slope: Estimate | None = None
    n: int = 0
    patients: int | None = None
    events: int | None = None
    horizon: float = math.nan
    calibration: Sequence[CalibrationGroup] = ()
    smooth_predicted: Sequence[float] | Floats = ()
    smooth_observed: Sequence[float] | Floats = ()
    roc: RiskRoc | None = None
    net_benefit: NetBenefit | None = None
    predictions: Sequence[RowPrediction] = ()


@dataclass(frozen=True, kw_only=True)
class GeeResponse:
    """A population-average model.

    Attributes:
        info: What the server did.
        coefficients: The coefficients, named and ordered as in R.
        ratios: For the logit, log and cloglog links: the exponentiated coefficients, which
            are odds, risk, rate or hazard ratios.
        correlation: The exchangeable correlation.
        dispersion: The mean squared Pearson residual, weighted by any weights or trials.
        n_clusters: The number of clusters.
        largest_cluster: The rows in the largest.
        test: Wald's test of all predictors together.
        comparison: With `reduced`: Wald's test of this model against it.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, for the links that have `ratios`.
        contrast_test: With several `contrasts`: the Wald test of all together.
        predictions: With `newdata`: one for each of its rows.
        vcov: The coefficients' covariance.
        bases: Splines, polynomials and ordered factors, if there are any.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each. Any random
            effects are zero.
        effect_curves: With `effect_curves`: the curves.
        subgroups: With `by`: each effect in each subgroup, as a ratio where the model has
            ratios.
        interactions: With `by`: the test that each effect is the same in all subgroups.
        validation: With `validation`: the performance in that table.
    """

    info: Info
    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    correlation: float = math.nan
    dispersion: float = math.nan
    n_clusters: int = 0
    largest_cluster: int = 0
    test: HypothesisTest | None = None
    comparison: HypothesisTest | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    predictions: Sequence[RegressionPrediction] = ()
    vcov: Matrix | None = None
    bases: Bases | None = None
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()
    validation: Performance | None = None


@dataclass(frozen=True, kw_only=True)
class GradeSummary:
    """One group's ratings. A quantile is the lowest grade at or below which that share of them
    lies.

    Attributes:
        group: The group; empty when there is only one.
        n: Ratings.
        median: The median.
        median_high: When the two middle ratings differ, the higher; `median` is then the
            lower.
        q1: The lower quartile.
        q3: The upper quartile.
        mode: The commonest grade; the lowest of them, if several are equally common.
        tied_modes: Any other grades that are as common, separated by commas.
        mean_score: The mean opinion score, also called the visual grading analysis score.
        sd_score: The standard deviation of the scores.
    """

    group: str = ""
    n: int = 0
    median: str = ""
    median_high: str = ""
    q1: str = ""
    q3: str = ""
    mode: str = ""
    tied_modes: str = ""
    mean_score: float = math.nan
    sd_score: float = math.nan


@dataclass(frozen=True, kw_only=True)
class OrdinalSummaryResponse:
    """Ratings, summarised by group.

    Attributes:
        info: What the server did.
        groups: Each group's summary.
        counts: The ratings of each group (row) in each grade (column).
        proportions: The counts as shares of their group.
        levels: The grades, lowest first.
        scores: The number that each grade stands for in `mean_score`.
    """

    info: Info
    groups: Sequence[GradeSummary] = ()
    counts: Matrix | None = None
    proportions: Matrix | None = None
    levels: Sequence[str] = ()
    scores: Sequence[float] | Floats = ()


@dataclass(frozen=True, kw_only=True)
class VgcCurve:
    """The points of a VGC curve, from (0, 0) to (1, 1), to be joined by straight lines.

    Attributes:
        observer: The observer, if the curve is one observer's.
        grades: The grade of each point after (0, 0): those in use, highest first. Empty for
            a mean of curves.
        reference: The share of the reference condition's ratings at or above the grade.
        compared: The share of the compared condition's ratings at or above the grade.
    """

    observer: str = ""
    grades: Sequence[str] = ()
    reference: Sequence[float] | Floats = ()
    compared: Sequence[float] | Floats = ()


@dataclass(frozen=True, kw_only=True)
class VgcResponse:
    """A visual grading characteristics analysis.

    Attributes:
        info: What the server did.
        auc: The area under the curve, with a two-sided test against 0.5.
        non_inferiority: With `margin`: the one-sided test that the area exceeds 0.5 less
            the margin. The interval is the two-sided one.
        observers: With `observer`: each observer's own area, with an interval over cases.
        curve: The curve whose area is `auc`. With `observer` it is the mean height of their
            curves.
        observer_curves: With `observer`: each observer's own curve, in the order of
            `observers`.
        n_reference: Ratings of the reference condition.
        n_compared: Ratings of the compared condition.
        n_cases: Cases, when `case` is given.
        compared: The compared condition. The other is `info.reference`.
    """

    info: Info
    auc: Estimate | None = None
    non_inferiority: Estimate | None = None
    observers: Sequence[Estimate] = ()
    curve: VgcCurve | None = None
    observer_curves: Sequence[VgcCurve] = ()
    n_reference: int = 0
    n_compared: int = 0
    n_cases: int | None = None
    compared: str = ""


@dataclass(frozen=True, kw_only=True)
class Progress:
    """How far a simulation has come. A stream's last message is the result, and has none.

    Attributes:
        done: Simulated studies or refits done so far.
        total: Their number in all.
    """

    done: int = 0
    total: int = 0


@dataclass(frozen=True, kw_only=True)
class MissingColumn:
    """What one column lacked.

    Attributes:
        term: The column.
        n_missing: The rows that lack it.
        share: Their share of the rows that were analysed.
        method: How they were filled.
        observed_mean: For plain numbers: the mean of those observed.
        imputed_mean: And of those imputed, over all imputations.
    """

    term: str = ""
    n_missing: int = 0
    share: float = math.nan
    method: ImputationMethod | None = None
    observed_mean: float = math.nan
    imputed_mean: float = math.nan


@dataclass(frozen=True, kw_only=True)
class MissingPattern:
    """The rows that lack the same columns.

    Attributes:
        columns: Those columns. Complete rows have none.
        n: The number of rows.
    """

    columns: Sequence[str] = ()
    n: int = 0


@dataclass(frozen=True, kw_only=True)
class MissingInformation:
    """What the gaps and the imputations cost one coefficient.

    Attributes:
        term: The coefficient.
        group: Its category, in a multinomial model.
        fraction: The fraction of missing information.
        monte_carlo_error: The standard deviation of its estimate from one seed to another.
    """

    term: str = ""
    group: str = ""
    fraction: float = math.nan
    monte_carlo_error: float = math.nan


@dataclass(frozen=True, kw_only=True)
class ImputeResponse:
    """The pooled model, and what was missing.

    Attributes:
        info: What the server did.
        progress: How many imputations are done. The last message has the result instead.
        coefficients: The pooled coefficients, with Barnard and Rubin's degrees of freedom.
        ratios: The exponentiated coefficients, where the model has ratios.
        thresholds: For clm: the pooled thresholds.
        bases: Splines, polynomials and ordered factors, if there are any.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, where the model has ratios.
        contrast_test: With several `contrasts`: the pooled Wald test of all together.
        complete_cases: The effects from the complete rows alone, as ratios where the model
            has ratios.
        missing: Each column of the model and of `auxiliary`, but for a survival outcome.
        patterns: The 20 commonest patterns of gaps.
        information: For each coefficient.
        n_complete: The rows that have all of the model's columns.
        m: The number of imputations.
        rounds: The rounds in each. A single incomplete column needs only one.
        events: For a survival outcome: the events.
        vcov: The pooled covariance of the coefficients.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each.
        effect_curves: With `effect_curves`: the curves.
    """

    info: Info
    progress: Progress | None = None
    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    thresholds: Sequence[Estimate] = ()
    bases: Bases | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    complete_cases: Sequence[Estimate] = ()
    missing: Sequence[MissingColumn] = ()
    patterns: Sequence[MissingPattern] = ()
    information: Sequence[MissingInformation] = ()
    n_complete: int = 0
    m: int = 0
    rounds: int = 0
    events: int | None = None
    vcov: Matrix | None = None
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()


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
class MarkCounts:
    """What one reader read and marked in one modality.

    Attributes:
        modality: The modality.
        reader: The reader.
        n_diseased: Diseased cases.
        n_healthy: Healthy cases.
        n_lesions: Lesions.
        n_found: Lesions with a mark at or above `threshold`.
        n_false: False marks at or above `threshold`.
    """

    modality: str = ""
    reader: str = ""
    n_diseased: int = 0
    n_healthy: int = 0
    n_lesions: int = 0
    n_found: int = 0
    n_false: int = 0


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
class FrocCurve:
    """The points of an FROC curve, from (0, 0) to where every mark counts, to be joined by
    lines.

    Attributes:
        modality: The modality.
        reader: The reader; empty for an average.
        false_marks: False marks per case.
        sensitivity: The share of lesions that are marked.
        threshold: For a reader's curve: the lowest rating that counts at each point.
    """

    modality: str = ""
    reader: str = ""
    false_marks: Sequence[float] | Floats = ()
    sensitivity: Sequence[float] | Floats = ()
    threshold: Sequence[float] | Floats = ()


@dataclass(frozen=True, kw_only=True)
class CasesRead:
    """The cases that one reader read in one modality.

    Attributes:
        modality: The modality; empty when the table has none.
        reader: The reader.
        places: Zero-based places in `cases`, in rising order.
    """

    modality: str = ""
    reader: str = ""
    places: Sequence[int] = ()


@dataclass(frozen=True, kw_only=True)
class JafrocResponse:
    """The results of a free-response study. No p-value is adjusted for multiple comparisons.

    Attributes:
        info: What the server did. `n` counts marks.
        design: Who read what.
        n_lesions: The lesions of those cases.
        test: The test that all modalities have the same figure of merit. Unset as in
            `Mrmc`.
        modalities: Each modality's figure of merit, averaged over readers.
        differences: Differences between modalities in the figure of merit.
        non_inferiority: With `margin`: one-sided tests that each difference exceeds minus
            the margin. The interval is the two-sided one.
        lesion_sensitivity: The share of lesions that have a mark at or above `threshold`,
            averaged over readers.
        lesion_sensitivity_differences: Its differences between modalities.
        false_marks: False marks at or above `threshold` per case, healthy or diseased,
            averaged over readers.
        false_mark_differences: Their differences between modalities.
        sensitivity_at_rates: For each of `false_mark_rates` (group) in turn: the height of
            the readers' FROC curves there.
        sensitivity_at_rate_differences: Its differences between modalities.
        readers: The figure of merit of each reader (term) in each modality (group), with
            intervals over cases.
        reader_differences: Each reader's (group) own differences (term), with intervals
            over cases.
        counts: What each reader read and marked in each modality, in the order of
            `readers`.
        components: The Obuchowski-Rockette variance components of the human readers. Unset
            with fixed cases.
        anova: For dbm: the analysis of variance of the pseudo-values.
        reader_curves: Each reader's curve whose area is the figure of merit, in the order
            of `readers`. On an AFROC curve, `fpr` is the share of healthy cases with a
            mark, and `tpr` that of lesions.
        modality_curves: Each modality's average of those.
        reader_froc_curves: Each reader's FROC curve, in the order of `readers`.
        modality_froc_curves: Each modality's FROC curve: the readers' mean lesion
            sensitivity at each false-mark rate.
        cases: With `cases_read`: the cases, those of one block together.
        cases_read: With `cases_read`: who read which of them.
        subgroups: With `by`: each modality and each difference in each subgroup.
        interactions: With `by`: the test that each of those is the same in all subgroups.
    """

    info: Info
    design: StudyDesign | None = None
    n_lesions: int = 0
    test: HypothesisTest | None = None
    modalities: Sequence[Estimate] = ()
    differences: Sequence[Estimate] = ()
    non_inferiority: Sequence[Estimate] = ()
    lesion_sensitivity: Sequence[Estimate] = ()
    lesion_sensitivity_differences: Sequence[Estimate] = ()
    false_marks: Sequence[Estimate] = ()
    false_mark_differences: Sequence[Estimate] = ()
    sensitivity_at_rates: Sequence[Estimate] = ()
    sensitivity_at_rate_differences: Sequence[Estimate] = ()
    readers: Sequence[Estimate] = ()
    reader_differences: Sequence[Estimate] = ()
    counts: Sequence[MarkCounts] = ()
    components: OrComponents | None = None
    anova: Sequence[AnovaRow] = ()
    reader_curves: Sequence[RocCurve] = ()
    modality_curves: Sequence[RocCurve] = ()
    reader_froc_curves: Sequence[FrocCurve] = ()
    modality_froc_curves: Sequence[FrocCurve] = ()
    cases: Sequence[str] = ()
    cases_read: Sequence[CasesRead] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()


@dataclass(frozen=True, kw_only=True)
class RandomEffectVariance:
    """How much one effect varies between the levels of a grouping.

    Attributes:
        group: The grouping.
        term: The effect.
        levels: The grouping's number of levels.
        variance: The variance.
        std_dev: Its square root.
    """

    group: str = ""
    term: str = ""
    levels: int = 0
    variance: float = math.nan
    std_dev: float = math.nan


@dataclass(frozen=True, kw_only=True)
class RandomEffectCorrelation:
    """How two effects of a grouping vary together.

    Attributes:
        group: The grouping.
        term: One effect.
        term2: The other.
        covariance: Their covariance.
        correlation: Their correlation; unset when either variance is zero.
    """

    group: str = ""
    term: str = ""
    term2: str = ""
    covariance: float = math.nan
    correlation: float = math.nan


@dataclass(frozen=True, kw_only=True)
class ConditionalMode:
    """The likeliest value of one level's random effect.

    Attributes:
        group: The grouping.
        level: The level.
        term: The effect.
        estimate: The mode.
        std_error: Its conditional standard deviation, with the model's parameters taken as
            known.
    """

    group: str = ""
    level: str = ""
    term: str = ""
    estimate: float = math.nan
    std_error: float = math.nan


@dataclass(frozen=True, kw_only=True)
class LmerResponse:
    """A fitted linear mixed model.

    Attributes:
        info: What the server did.
        coefficients: The fixed effects, with t tests and intervals on Satterthwaite's
            degrees of freedom.
        random_effects: The spread of each random effect.
        correlations: Between the effects of one term.
        sigma: The residual standard deviation.
        log_lik: The log-likelihood, restricted under REML.
        aic: Akaike's information criterion.
        bic: The Bayesian information criterion.
        comparison: With `reduced`: the likelihood-ratio test against it, or Wald's F if
            levels are few.
        predictions: With `newdata`: the mean of each row (term, from 1).
        modes: With `modes`: each level's effects.
        singular: Whether a variance is zero or a correlation perfect.
        evaluations: How often the search evaluated the likelihood.
        vcov: The coefficients' covariance.
        bases: Splines, polynomials and ordered factors, if there are any.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_test: With several `contrasts`: the Wald test of all together.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each. Any random
            effects are zero.
        effect_curves: With `effect_curves`: the curves.
        subgroups: With `by`: each effect in each subgroup, as a ratio where the model has
            ratios.
        interactions: With `by`: the test that each effect is the same in all subgroups.
        validation: With `validation`: the performance in that table.
    """

    info: Info
    coefficients: Sequence[Estimate] = ()
    random_effects: Sequence[RandomEffectVariance] = ()
    correlations: Sequence[RandomEffectCorrelation] = ()
    sigma: float = math.nan
    log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    comparison: HypothesisTest | None = None
    predictions: Sequence[Estimate] = ()
    modes: Sequence[ConditionalMode] = ()
    singular: bool = False
    evaluations: int = 0
    vcov: Matrix | None = None
    bases: Bases | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()
    validation: Performance | None = None


@dataclass(frozen=True, kw_only=True)
class GlmerResponse:
    """A fitted generalized linear mixed model.

    Attributes:
        info: What the server did.
        coefficients: The fixed effects, with Wald tests and intervals.
        ratios: The exponentiated coefficients: odds, hazard, rate or mean ratios within a
            level. None for probit.
        random_effects: The spread of each random effect.
        correlations: Between the effects of one term.
        dispersion: For the gamma family: the squared coefficient of variation within
            levels, or 1 over the shape.
        log_lik: The log-likelihood. For events and counts with `n_agq` above 1 it is
            measured from the saturated model's, as in lme4.
        aic: Akaike's information criterion.
        bic: The Bayesian information criterion.
        comparison: With `reduced`: the likelihood-ratio test against it, or Wald's F if
            levels are few.
        predictions: With `newdata`: the probability or mean of each row (term, from 1).
        modes: With `modes`: each level's effects.
        singular: Whether a variance is zero or a correlation perfect.
        evaluations: How often the search evaluated the likelihood.
        vcov: The coefficients' covariance.
        bases: Splines, polynomials and ordered factors, if there are any.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, where there are `ratios`.
        contrast_test: With several `contrasts`: the Wald test of all together.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each. Any random
            effects are zero.
        effect_curves: With `effect_curves`: the curves.
        subgroups: With `by`: each effect in each subgroup, as a ratio where the model has
            ratios.
        interactions: With `by`: the test that each effect is the same in all subgroups.
        validation: With `validation`: the performance in that table.
    """

    info: Info
    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    random_effects: Sequence[RandomEffectVariance] = ()
    correlations: Sequence[RandomEffectCorrelation] = ()
    dispersion: float = math.nan
    log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    comparison: HypothesisTest | None = None
    predictions: Sequence[Estimate] = ()
    modes: Sequence[ConditionalMode] = ()
    singular: bool = False
    evaluations: int = 0
    vcov: Matrix | None = None
    bases: Bases | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()
    validation: Performance | None = None


@dataclass(frozen=True, kw_only=True)
class ClmResponse:
    """A fitted cumulative link model.

    Attributes:
        info: What the server did.
        thresholds: The cut points between grades. With `nominal`, their intercepts and each
            nominal effect, which raises the threshold and so lowers the grade. With
            `threshold`, the pattern's parameters.
        coefficients: A positive coefficient means higher grades. Tests are Wald's. Those of
            `scale` come last, as sca.NAME: logarithms of ratios of the latent spread.
        ratios: For the logit link without `scale`: odds ratios of a higher grade.
        log_lik: The log-likelihood.
        aic: Akaike's information criterion.
        bic: The Bayesian information criterion.
        nominal_test: With `nominal_test`: for each term, the likelihood-ratio chi-squared
            against a separate effect at each threshold. A small p-value speaks against
            proportional odds.
        nominal_test_all: And for all terms at once, when there are several.
        coefficient_ratios: Each `numerator` over `denominator`, with the delta method's
            standard error and Fieller's interval.
        dose_reductions: When `denominator` is log(), log2() or log10() of a dose: the share
            of the dose that each numerator saves at equal grades, 1 - exp(-ratio) for
            log(). A negative share means more dose.
        comparison: With `reduced`: the likelihood-ratio test against it.
        predictions: With `newdata`: the probability of each grade (term) in each row
            (group, from 1).
        vcov: The covariance of the thresholds and coefficients.
        bases: Splines, polynomials and ordered factors, if there are any.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, where there are `ratios`.
        contrast_test: With several `contrasts`: the Wald test of all together.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each. Any random
            effects are zero.
        effect_curves: With `effect_curves`: the curves.
        subgroups: With `by`: each effect in each subgroup, as a ratio where the model has
            ratios.
        interactions: With `by`: the test that each effect is the same in all subgroups.
    """

    info: Info
    thresholds: Sequence[Estimate] = ()
    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    nominal_test: Sequence[Estimate] = ()
    nominal_test_all: HypothesisTest | None = None
    coefficient_ratios: Sequence[Estimate] = ()
    dose_reductions: Sequence[Estimate] = ()
    comparison: HypothesisTest | None = None
    predictions: Sequence[Estimate] = ()
    vcov: Matrix | None = None
    bases: Bases | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()


@dataclass(frozen=True, kw_only=True)
class ClmmResponse:
    """A fitted cumulative link mixed model.

    Attributes:
        info: What the server did.
        thresholds: The cut points between grades. With `nominal`, their intercepts and each
            nominal effect, which raises the threshold and so lowers the grade. With
            `threshold`, the pattern's parameters.
        coefficients: A positive coefficient means higher grades. Tests and intervals are
            Wald's. Those of `scale` come last, as sca.NAME: logarithms of ratios of the
            latent spread.
        ratios: For the logit link without `scale`: odds ratios of a higher grade.
        random_effects: The spread of each random effect.
        correlations: Between the effects of one term.
        log_lik: The log-likelihood.
        aic: Akaike's information criterion.
        bic: The Bayesian information criterion.
        nominal_test: With `nominal_test`: for each term, the likelihood-ratio chi-squared
            against a separate effect at each threshold. A small p-value speaks against
            proportional odds.
        nominal_test_all: And for all terms at once, when there are several.
        coefficient_ratios: Each `numerator` over `denominator`, with the delta method's
            standard error and Fieller's interval.
        dose_reductions: When `denominator` is log(), log2() or log10() of a dose: the share
            of the dose that each numerator saves at equal grades, 1 - exp(-ratio) for
            log(). A negative share means more dose.
        comparison: With `reduced`: the likelihood-ratio test against it, or Wald's F if
            levels are few.
        predictions: With `newdata`: the probability of each grade (term) in each row
            (group, from 1).
        modes: With `modes`: each level's effects.
        singular: Whether a variance is zero or a correlation perfect.
        evaluations: How often the search evaluated the likelihood.
        vcov: The covariance of the thresholds and coefficients.
        bases: Splines, polynomials and ordered factors, if there are any.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, where there are `ratios`.
        contrast_test: With several `contrasts`: the Wald test of all together.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each. Any random
            effects are zero.
        effect_curves: With `effect_curves`: the curves.
        subgroups: With `by`: each effect in each subgroup, as a ratio where the model has
            ratios.
        interactions: With `by`: the test that each effect is the same in all subgroups.
    """

    info: Info
    thresholds: Sequence[Estimate] = ()
    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    random_effects: Sequence[RandomEffectVariance] = ()
    correlations: Sequence[RandomEffectCorrelation] = ()
    log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    nominal_test: Sequence[Estimate] = ()
    nominal_test_all: HypothesisTest | None = None
    coefficient_ratios: Sequence[Estimate] = ()
    dose_reductions: Sequence[Estimate] = ()
    comparison: HypothesisTest | None = None
    predictions: Sequence[Estimate] = ()
    modes: Sequence[ConditionalMode] = ()
    singular: bool = False
    evaluations: int = 0
    vcov: Matrix | None = None
    bases: Bases | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()


@dataclass(frozen=True, kw_only=True)
class MultilevelMultinomResponse:
    """A fitted multilevel multinomial model. A random effect is named category~effect.

    Attributes:
        info: What the server did.
        coefficients: The log odds of each category (group) against the reference, with Wald
            tests and intervals.
        ratios: The exponentiated coefficients.
        random_effects: The spread of each random effect.
        correlations: Between the effects of one term.
        log_lik: The log-likelihood.
        aic: Akaike's information criterion.
        bic: The Bayesian information criterion.
        comparison: With `reduced`: the likelihood-ratio test against it, or Wald's F if
            levels are few.
        predictions: With `newdata`: the probability of each category (term) in each row
            (group, from 1). Conditional predictions have no interval.
        modes: With `modes`: each level's effects.
        singular: Whether a variance is zero or a correlation perfect.
        evaluations: How often the search evaluated the likelihood.
        vcov: The coefficients' covariance.
        bases: Splines, polynomials and ordered factors, if there are any.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, where there are `ratios`.
        contrast_test: With several `contrasts`: the Wald test of all together.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each. Any random
            effects are zero.
        effect_curves: With `effect_curves`: the curves.
        subgroups: With `by`: each effect in each subgroup, as a ratio where the model has
            ratios.
        interactions: With `by`: the test that each effect is the same in all subgroups.
    """

    info: Info
    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    random_effects: Sequence[RandomEffectVariance] = ()
    correlations: Sequence[RandomEffectCorrelation] = ()
    log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    comparison: HypothesisTest | None = None
    predictions: Sequence[Estimate] = ()
    modes: Sequence[ConditionalMode] = ()
    singular: bool = False
    evaluations: int = 0
    vcov: Matrix | None = None
    bases: Bases | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()


@dataclass(frozen=True, kw_only=True)
class SelectedFeature:
    """A coefficient that the penalty left in the model. It is shrunk, and so no estimate of an
    effect.

    Attributes:
        term: The column.
        estimate: Its coefficient.
        standardized: The same for one standard deviation of the column.
        ratio: The odds or hazard ratio for one unit.
    """

    term: str = ""
    estimate: float = math.nan
    standardized: float = math.nan
    ratio: float = math.nan


@dataclass(frozen=True, kw_only=True)
class PenaltyStep:
    """The model at one penalty.

    Attributes:
        penalty: The penalty.
        n_selected: The features whose coefficient is not zero.
        deviance_ratio: The share of the null deviance that is explained.
        cv_deviance: The held-out deviance for each row; for a linear model, the mean
            squared error.
        cv_std_error: Its standard error, from the spread of the folds.
        is_sketched: Whether those two are approximate, because the penalty is far from any
            that could be chosen.
    """

    penalty: float = math.nan
    n_selected: int = 0
    deviance_ratio: float = math.nan
    cv_deviance: float = math.nan
    cv_std_error: float = math.nan
    is_sketched: bool = False


@dataclass(frozen=True, kw_only=True)
class GlmnetResponse:
    """A penalised model.

    Attributes:
        info: What the server did.
        penalty: The penalty at which the coefficients and predictions are given.
        lambda_min: The penalty with the least cross-validated deviance.
        lambda_1se: The largest whose deviance is within one standard error of that.
        n_features: The design's columns, without the intercept.
        n_selected: Those whose coefficient is not zero.
        deviance_ratio: The share of the null deviance that the model explains, in the rows
            that it was fitted to.
        coefficients: Every coefficient, in its column's own unit, named and ordered as in
            R. Only `estimate` is set.
        selected: Those that are not zero.
        path: Each penalty that was tried, largest first.
        coefficient_paths: With `coefficient_paths`: for one standard deviation of each
            feature that is ever selected (rows), at each step of `path`.
        predictions: With `newdata`: each row's mean, probability, or hazard over that of a
            row of zeros.
        survival: With `times`: each row's survival, by Breslow's baseline hazard.
        n_folds: The number of folds; 0 if nothing was cross-validated.
        validation: With `validation`: the performance in that table.
    """

    info: Info
    penalty: float = math.nan
    lambda_min: float = math.nan
    lambda_1se: float = math.nan
    n_features: int = 0
    n_selected: int = 0
    deviance_ratio: float = math.nan
    coefficients: Sequence[Estimate] = ()
    selected: Sequence[SelectedFeature] = ()
    path: Sequence[PenaltyStep] = ()
    coefficient_paths: Matrix | None = None
    predictions: Sequence[Estimate] = ()
    survival: Matrix | None = None
    n_folds: int = 0
    validation: Performance | None = None


@dataclass(frozen=True, kw_only=True)
class PowerPoint:
    """The power at one size.

    Attributes:
        n: The size, counted as in the request: subjects, cases or images.
        power: The power.
        power_se: Its Monte Carlo standard error, if it was simulated.
        n_failed: If it was simulated: the fits that failed, and count as not rejecting.
    """

    n: int = 0
    power: float = math.nan
    power_se: float = math.nan
    n_failed: int | None = None


@dataclass(frozen=True, kw_only=True)
class PowerCorTestResponse:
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
    solved_for: str = ""
    n_required: int | None = None
    n_exact: float = math.nan
    r: float = math.nan
    sig_level: float = math.nan
    power: float = math.nan
    power_at_required: float = math.nan
    curve: Sequence[PowerPoint] = ()


@dataclass(frozen=True, kw_only=True)
class PowerTTestResponse:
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
    solved_for: str = ""
    n_required: int | None = None
    n_exact: float = math.nan
    delta: float = math.nan
    sd: float = math.nan
    sig_level: float = math.nan
    power: float = math.nan
    power_at_required: float = math.nan
    curve: Sequence[PowerPoint] = ()


@dataclass(frozen=True, kw_only=True)
class PowerPropTestResponse:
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
    solved_for: str = ""
    n_required: int | None = None
    n_exact: float = math.nan
    p1: float = math.nan
    p2: float = math.nan
    sig_level: float = math.nan
    power: float = math.nan
    power_at_required: float = math.nan
    curve: Sequence[PowerPoint] = ()


@dataclass(frozen=True, kw_only=True)
class PrecisionPoint:
    """The half-widths of the intervals at one size.

    Attributes:
        n: Subjects in all.
        sensitivity: For sensitivity.
        specificity: For specificity.
    """

    n: int = 0
    sensitivity: float = math.nan
    specificity: float = math.nan


@dataclass(frozen=True, kw_only=True)
class SampleSizeAccuracyResponse:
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
    solved_for: str = ""
    n_required: int | None = None
    n_exact: float = math.nan
    n_for_sensitivity: int | None = None
    n_for_specificity: int | None = None
    n_diseased: float = math.nan
    n_healthy: float = math.nan
    precision: float = math.nan
    prevalence: float = math.nan
    conf_level: float = math.nan
    curve: Sequence[PrecisionPoint] = ()
    n_clopper_pearson: int | None = None
    precision_clopper_pearson: float = math.nan


@dataclass(frozen=True, kw_only=True)
class ReaderStudySize:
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

    n_readers: int = 0
    n_cases: int = 0
    n_diseased: float = math.nan
    n_reads: int = 0
    power: float = math.nan
    power_low: float = math.nan
    power_high: float = math.nan


@dataclass(frozen=True, kw_only=True)
class PowerMrmcResponse:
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
    solved_for: str = ""
    n_readers: int | None = None
    n_cases: int | None = None
    effect: float = math.nan
    sig_level: float = math.nan
    power: float = math.nan
    power_low: float = math.nan
    power_high: float = math.nan
    std_error: float = math.nan
    df: float = math.nan
    sizes: Sequence[ReaderStudySize] = ()
    components: OrComponents | None = None
    pilot_cases: int | None = None
    pilot: StudyDesign | None = None
    curve: Sequence[ReaderStudySize] = ()
    accuracy: float = math.nan


@dataclass(frozen=True, kw_only=True)
class Advice:
    """One step of the reasoning.

    Attributes:
        topic: What it concerns: scale, repeats, confounders, predictors, check, simpler,
            design or other.
        text: The step, in a sentence.
    """

    topic: str = ""
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class RecommendMethodResponse:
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
    rpc: str = ""
    formula: str = ""
    family: str = ""
    positive: str = ""
    scale: OutcomeScale | None = None
    reasons: Sequence[Advice] = ()
    model: str = ""
    columns: Sequence[ColumnUse] = ()
    weights: str = ""


@dataclass(frozen=True, kw_only=True)
class SimulatePowerResponse:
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
    progress: Progress | None = None
    power: float = math.nan
    power_se: float = math.nan
    power_low: float = math.nan
    power_high: float = math.nan
    studies: int | None = None
    n_failed: int | None = None
    n_singular: int | None = None
    power_when_fitted: float = math.nan
    mean_estimate: float = math.nan
    mean_estimate_se: float = math.nan
    coverage: float = math.nan
    coverage_se: float = math.nan
    rpc: str = ""
    formula: str = ""
    curve: Sequence[PowerPoint] = ()


@dataclass(frozen=True, kw_only=True)
class SelectedTerm:
    """A candidate term, and how steadily it was selected.

    Attributes:
        term: The term.
        in_final_model: Whether it is in the model that was built from all rows.
        share: The share of the folds' and replicates' models that have it.
    """

    term: str = ""
    in_final_model: bool = False
    share: float = math.nan


@dataclass(frozen=True, kw_only=True)
class ValidateResponse:
    """A model's performance in its own rows and in new patients. Intervals are for the latter.

    Attributes:
        info: What the server did.
        progress: How far the refits have come. The last message has the result instead.
        validated: The estimate for new patients, by `method`. Curves and predictions are of
            held-out rows.
        apparent: In the rows that the model was built from. Each interval reaches as far as
            the validated one.
        optimism: Each apparent measure (term) less the validated one.
        cross_validated: With the bootstrap: the measures by cross-validation.
        validation: With `validation`: the final model's performance in that table.
        versus_validated: With `versus`: that model's `validated`.
        versus_validation: And its `validation`.
        differences: With `versus`: each measure (term) of the model less that of the other,
            in the group "cross_validation", and with that table in "validation".
        coefficients: The final model's coefficients. After a selection or a penalty they
            have no valid errors, so only `estimate` is set.
        selected: With a selection or a penalty: each term that any model has, the steadiest
            first.
        n_candidates: The terms that a selection could choose from.
        k: The number of folds.
        repeats: How often they were drawn.
        n_imputed: With `impute`: the rows that lacked a predictor.
        baseline_hazard: For coxph without strata: the cumulative hazard H at the horizon
            with every predictor zero. A patient's risk is 1 - exp(-H exp(linear
            predictor)).
    """

    info: Info
    progress: Progress | None = None
    validated: Performance | None = None
    apparent: Performance | None = None
    optimism: Sequence[Estimate] = ()
    cross_validated: Sequence[Estimate] = ()
    validation: Performance | None = None
    versus_validated: Performance | None = None
    versus_validation: Performance | None = None
    differences: Sequence[Estimate] = ()
    coefficients: Sequence[Estimate] = ()
    selected: Sequence[SelectedTerm] = ()
    n_candidates: int = 0
    k: int = 0
    repeats: int = 0
    n_imputed: int = 0
    baseline_hazard: float = math.nan


@dataclass(frozen=True, kw_only=True)
class TimedEstimate:
    """A measure of a marker at a time. What is not estimable is unset.

    Attributes:
        term: The marker, or two of them.
        time: The time.
        estimate: The estimate.
        std_error: Its standard error.
        p_value: For a difference: the two-sided p-value.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
    """

    term: str = ""
    time: float = math.nan
    estimate: float = math.nan
    std_error: float = math.nan
    p_value: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan


@dataclass(frozen=True, kw_only=True)
class HorizonCounts:
    """The rows' states at a time.

    Attributes:
        time: The time.
        cases: Those with the event by then.
        controls: Those followed past it.
        censored: Those censored by then.
        null_brier: The Brier score of predicting the Kaplan-Meier risk for everybody.
    """

    time: float = math.nan
    cases: int = 0
    controls: int = 0
    censored: int = 0
    null_brier: float = math.nan


@dataclass(frozen=True, kw_only=True)
class TimeRocResponse:
    """Time-dependent accuracy, by marker and then by time.

    Attributes:
        info: What the server did.
        auc: The chance that a case by that time has a higher marker than a control.
        brier: The Brier score of the `risks`, or else of a Cox model of that marker alone.
        auc_differences: Each later marker's AUC less the first's.
        brier_differences: And the same for the Brier score.
        counts: At each time.
        curves: The curve of each row of `auc`.
    """

    info: Info
    auc: Sequence[TimedEstimate] = ()
    brier: Sequence[TimedEstimate] = ()
    auc_differences: Sequence[TimedEstimate] = ()
    brier_differences: Sequence[TimedEstimate] = ()
    counts: Sequence[HorizonCounts] = ()
    curves: Sequence[RiskRoc] = ()


@dataclass(frozen=True, kw_only=True)
class DecisionCurveResponse:
    """Decision curves.

    Attributes:
        info: What the server did.
        curves: One for each risk.
        net_benefit: The same at the `thresholds`, or at a few usual ones: a row for each.
        prevalence: The share with the event; for survival, by the horizon.
    """

    info: Info
    curves: Sequence[NetBenefit] = ()
    net_benefit: Matrix | None = None
    prevalence: float = math.nan


@dataclass(frozen=True, kw_only=True)
class NomogramMark:
    """A value on one of a nomogram's scales.

    Attributes:
        term: The predictor. Empty on a scale of predictions.
        time: On a scale of risks by some time: that time.
        level: A factor's level.
        value: Or the number: a predictor's value, a risk or a mean.
        points: Its points, or for a prediction the total that gives it.
    """

    term: str = ""
    time: float = math.nan
    level: str = ""
    value: float = math.nan
    points: float = math.nan


@dataclass(frozen=True, kw_only=True)
class NomogramResponse:
    """A nomogram.

    Attributes:
        info: What the server did.
        points: Each predictor's points. They rise with the linear predictor, and the widest
            scale spans 100.
        predictions: The total points of some round predictions.
        points_per_unit: The points for one unit of the linear predictor.
        most_points: The greatest possible total.
        are_risks: Whether the predictions are risks, and not means.
    """

    info: Info
    points: Sequence[NomogramMark] = ()
    predictions: Sequence[NomogramMark] = ()
    points_per_unit: float = math.nan
    most_points: float = math.nan
    are_risks: bool = False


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
class MrmcResponse:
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
    random_effects: Sequence[RandomEffectVariance] = ()
    cases: Sequence[str] = ()
    cases_read: Sequence[CasesRead] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()


@dataclass(frozen=True, kw_only=True)
class UnavailableMethod:
    """A method that does not cover the study, or whose fit failed.

    Attributes:
        endpoint: The endpoint.
        method: The method.
        reason: What `Mrmc` says when asked for it.
    """

    endpoint: MrmcEndpoint | None = None
    method: MrmcMethod | None = None
    reason: str = ""


@dataclass(frozen=True, kw_only=True)
class MethodEstimate:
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

    endpoint: MrmcEndpoint | None = None
    term: str = ""
    method: MrmcMethod | None = None
    estimate: float = math.nan
    std_error: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan


@dataclass(frozen=True, kw_only=True)
class ReaderCalls:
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

    modality: str = ""
    reader: str = ""
    tp: int = 0
    fn: int = 0
    tn: int = 0
    fp: int = 0
    sensitivity: float = math.nan
    specificity: float = math.nan


@dataclass(frozen=True, kw_only=True)
class ReaderDifference:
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

    endpoint: MrmcEndpoint | None = None
    reader: str = ""
    term: str = ""
    estimate: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    p_value: float = math.nan


@dataclass(frozen=True, kw_only=True)
class MrmcBinaryResponse:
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
    """

    info: Info
    diseased_design: StudyDesign | None = None
    healthy_design: StudyDesign | None = None
    modalities: Sequence[Estimate] = ()
    differences: Sequence[Estimate] = ()
    non_inferiority: Sequence[Estimate] = ()
    unavailable: Sequence[UnavailableMethod] = ()
    modalities_by_method: Sequence[MethodEstimate] = ()
    differences_by_method: Sequence[MethodEstimate] = ()
    non_inferiority_by_method: Sequence[MethodEstimate] = ()
    readers: Sequence[ReaderCalls] = ()
    reader_differences: Sequence[ReaderDifference] = ()


@dataclass(frozen=True, kw_only=True)
class ClaimTest:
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


@dataclass(frozen=True, kw_only=True)
class MrmcTrialResponse:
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


@dataclass(frozen=True, kw_only=True)
class ReaderMeasure:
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


@dataclass(frozen=True, kw_only=True)
class MrmcPredictiveResponse:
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


@dataclass(frozen=True, kw_only=True)
class MrmcTimeResponse:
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


@dataclass(frozen=True, kw_only=True)
class PlannedClaim:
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


@dataclass(frozen=True, kw_only=True)
class TrialSize:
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


@dataclass(frozen=True, kw_only=True)
class PowerMrmcTrialResponse:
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


@dataclass(frozen=True, kw_only=True)
class OutcomeFit:
    """The linear model of one of several outcomes.

    Attributes:
        outcome: The outcome.
        r_squared: The share of its variance that is explained.
        adj_r_squared: The same, adjusted for the number of coefficients.
        sigma: The residual standard error.
        statistic: F, for all predictors together.
        df: Its numerator's degrees of freedom.
        df2: Its denominator's.
        p_value: The p-value.
    """

    outcome: str = ""
    r_squared: float = math.nan
    adj_r_squared: float = math.nan
    sigma: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    df2: float = math.nan
    p_value: float = math.nan


@dataclass(frozen=True, kw_only=True)
class RegressionDiagnostics:
    """Checks of a model's assumptions. The lists of numbers have one entry for each row used.

    Attributes:
        standardized: Each coefficient times its column's standard deviation, and for a
            linear model over the outcome's.
        vif: The variance inflation factor of each term, generalized for a term of several
            columns (df).
        tolerance: The reciprocal of each of those.
        linearity: For each continuous predictor (term), the test of adding a curve in it
            (group): the Box-Tidwell x log x, or the square if it is not positive.
        breusch_pagan: For a linear model: Koenker's studentized Breusch-Pagan test of
            constant variance.
        durbin_watson: For a linear model: the Durbin-Watson test against positive
            autocorrelation, in the table's row order.
        normality: For a linear model: the Shapiro-Wilk test of the residuals, or Jarque-
            Bera above 5,000 rows.
        max_cooks_distance: The largest Cook's distance.
        max_hat: The largest leverage.
        rows: The zero-based rows of the table that were used.
        fitted: The fitted means.
        residuals: Outcome less fitted mean for a linear model, and otherwise deviance
            residuals.
        std_residuals: Standardized residuals, as R's rstandard.
        hat: Leverages.
        cooks_distance: Cook's distances.
    """

    standardized: Sequence[Estimate] = ()
    vif: Sequence[Estimate] = ()
    tolerance: Sequence[Estimate] = ()
    linearity: Sequence[Estimate] = ()
    breusch_pagan: HypothesisTest | None = None
    durbin_watson: HypothesisTest | None = None
    normality: HypothesisTest | None = None
    max_cooks_distance: float = math.nan
    max_hat: float = math.nan
    rows: Sequence[int] = ()
    fitted: Sequence[float] | Floats = ()
    residuals: Sequence[float] | Floats = ()
    std_residuals: Sequence[float] | Floats = ()
    hat: Sequence[float] | Floats = ()
    cooks_distance: Sequence[float] | Floats = ()


@dataclass(frozen=True, kw_only=True)
class PartialRegression:
    """A partial-regression, or added-variable, plot.

    Attributes:
        term: The coefficient.
        x: Its column's residuals from a regression on the other columns.
        y: The outcome's residuals from the same columns.
        slope: The slope of `y` on `x`, which is the coefficient.
    """

    term: str = ""
    x: Sequence[float] | Floats = ()
    y: Sequence[float] | Floats = ()
    slope: float = math.nan


@dataclass(frozen=True, kw_only=True)
class RegressionPoints:
    """The points of a regression's plots.

    Attributes:
        scatter: The outcome against the predictor, if the model has one numeric column and
            no offset. Otherwise it is against the fitted mean, and has no curve.
        sorted_residuals: The standardized residuals in rising order, less those that are
            undefined.
        normal_quantiles: The normal quantile that each is drawn against, as in R's qqnorm.
        qq_intercept: The intercept of the line through the quartiles, as in R's qqline.
        qq_slope: Its slope.
        partial: For a linear model of up to 24 estimable coefficients besides the
            intercept: one for each.
    """

    scatter: Scatter | None = None
    sorted_residuals: Sequence[float] | Floats = ()
    normal_quantiles: Sequence[float] | Floats = ()
    qq_intercept: float = math.nan
    qq_slope: float = math.nan
    partial: Sequence[PartialRegression] = ()


@dataclass(frozen=True, kw_only=True)
class LmResponse:
    """A fitted linear model.

    Attributes:
        info: What the server did.
        coefficients: The coefficients, named and ordered as in R. With several outcomes,
            `group` says which.
        outcomes: With several outcomes: the fit of each, in place of the single figures
            below.
        r_squared: The share of variance explained.
        adj_r_squared: The same, adjusted for the number of coefficients.
        sigma: The residual standard error.
        df_residual: The residual degrees of freedom.
        log_lik: The log-likelihood.
        aic: Akaike's information criterion.
        bic: The Bayesian information criterion.
        test: The F test of all predictors together, with the chosen covariance.
        anova: The sequential analysis of variance. With a robust covariance it has no
            tests.
        comparison: With `reduced`: the test of this model against it.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_test: With several `contrasts`: the Wald test of all together.
        predictions: With `newdata`: one for each of its rows.
        diagnostics: With `diagnostics`: the checks.
        vcov: The coefficients' covariance.
        points: With `points`: what the plots show.
        bases: Splines, polynomials and ordered factors, if there are any.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each. Any random
            effects are zero.
        effect_curves: With `effect_curves`: the curves.
        subgroups: With `by`: each effect in each subgroup, as a ratio where the model has
            ratios.
        interactions: With `by`: the test that each effect is the same in all subgroups.
        validation: With `validation`: the performance in that table.
    """

    info: Info
    coefficients: Sequence[Estimate] = ()
    outcomes: Sequence[OutcomeFit] = ()
    r_squared: float = math.nan
    adj_r_squared: float = math.nan
    sigma: float = math.nan
    df_residual: float = math.nan
    log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    test: HypothesisTest | None = None
    anova: Sequence[AnovaRow] = ()
    comparison: HypothesisTest | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    predictions: Sequence[RegressionPrediction] = ()
    diagnostics: RegressionDiagnostics | None = None
    vcov: Matrix | None = None
    points: RegressionPoints | None = None
    bases: Bases | None = None
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()
    validation: Performance | None = None


@dataclass(frozen=True, kw_only=True)
class DevianceRow:
    """One line of an analysis of deviance.

    Attributes:
        term: The term that is added.
        df: Its degrees of freedom.
        deviance: The drop in deviance.
        df_residual: The degrees of freedom left.
        residual_deviance: The deviance left.
        statistic: Chi-squared, or F when the dispersion is estimated.
        p_value: The p-value.
    """

    term: str = ""
    df: float = math.nan
    deviance: float = math.nan
    df_residual: float = math.nan
    residual_deviance: float = math.nan
    statistic: float = math.nan
    p_value: float = math.nan


@dataclass(frozen=True, kw_only=True)
class GlmResponse:
    """A fitted generalized linear model.

    Attributes:
        info: What the server did.
        coefficients: The coefficients, named and ordered as in R.
        ratios: For the logit, log and cloglog links: the exponentiated coefficients, which
            are odds, risk, rate or hazard ratios.
        deviance: The residual deviance.
        df_residual: Its degrees of freedom.
        null_deviance: The deviance without predictors.
        df_null: Its degrees of freedom.
        dispersion: The dispersion: 1 for the binomial, the Poisson and an estimated theta,
            and otherwise Pearson's estimate.
        theta: For the negative binomial family. Unset if the counts vary no more than
            Poisson's.
        theta_std_error: Its standard error, if it was estimated.
        log_lik: The log-likelihood.
        aic: Akaike's information criterion.
        bic: The Bayesian information criterion.
        iterations: Iterations taken.
        test: The test of all predictors together: by deviance, or by Wald with a robust
            covariance.
        anova: With `anova`: the sequential analysis of deviance. With a robust covariance
            it has no tests.
        comparison: With `reduced`: the test of this model against it.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, for the links that have `ratios`.
        contrast_test: With several `contrasts`: the Wald test of all together.
        predictions: With `newdata`: one for each of its rows.
        diagnostics: With `diagnostics`: the checks.
        vcov: The coefficients' covariance.
        points: With `points`: what the plots show.
        bases: Splines, polynomials and ordered factors, if there are any.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each. Any random
            effects are zero.
        effect_curves: With `effect_curves`: the curves.
        subgroups: With `by`: each effect in each subgroup, as a ratio where the model has
            ratios.
        interactions: With `by`: the test that each effect is the same in all subgroups.
        validation: With `validation`: the performance in that table.
        auc: For an outcome of events without `weights`: the area under the ROC curve of the
            fitted rows. It flatters the model, which its lower limit allows for; `Validate`
            corrects it.
    """

    info: Info
    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    deviance: float = math.nan
    df_residual: float = math.nan
    null_deviance: float = math.nan
    df_null: float = math.nan
    dispersion: float = math.nan
    theta: float = math.nan
    theta_std_error: float = math.nan
    log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    iterations: int = 0
    test: HypothesisTest | None = None
    anova: Sequence[DevianceRow] = ()
    comparison: HypothesisTest | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    predictions: Sequence[RegressionPrediction] = ()
    diagnostics: RegressionDiagnostics | None = None
    vcov: Matrix | None = None
    points: RegressionPoints | None = None
    bases: Bases | None = None
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()
    validation: Performance | None = None
    auc: Estimate | None = None


@dataclass(frozen=True, kw_only=True)
class MultinomResponse:
    """A fitted multinomial logistic model.

    Attributes:
        info: What the server did.
        coefficients: The log odds of each category (group) against the reference, with Wald
            intervals.
        ratios: The exponentiated coefficients.
        deviance: The residual deviance.
        log_lik: The log-likelihood.
        aic: Akaike's information criterion.
        bic: The Bayesian information criterion.
        test: The likelihood-ratio test of all predictors together.
        comparison: With `reduced`: the test of this model against it.
        predictions: With `newdata`: each row's probability of each category.
        vcov: The coefficients' covariance.
        bases: Splines, polynomials and ordered factors, if there are any.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, where there are `ratios`.
        contrast_test: With several `contrasts`: the Wald test of all together.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each. Any random
            effects are zero.
        effect_curves: With `effect_curves`: the curves.
        subgroups: With `by`: each effect in each subgroup, as a ratio where the model has
            ratios.
        interactions: With `by`: the test that each effect is the same in all subgroups.
    """

    info: Info
    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    deviance: float = math.nan
    log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    test: HypothesisTest | None = None
    comparison: HypothesisTest | None = None
    predictions: Matrix | None = None
    vcov: Matrix | None = None
    bases: Bases | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()


@dataclass(frozen=True, kw_only=True)
class ManovaTerm:
    """The test of one term against all outcomes.

    Attributes:
        term: The term.
        estimate: The multivariate statistic.
        statistic: Its approximate F.
        df: The numerator's degrees of freedom.
        df2: The denominator's.
        p_value: The p-value.
    """

    term: str = ""
    estimate: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    df2: float = math.nan
    p_value: float = math.nan


@dataclass(frozen=True, kw_only=True)
class ManovaResponse:
    """A multivariate analysis of variance.

    Attributes:
        info: What the server did.
        terms: The sequential test of each term.
        coefficients: The coefficients of each outcome (group).
        df_residual: The residual degrees of freedom.
    """

    info: Info
    terms: Sequence[ManovaTerm] = ()
    coefficients: Sequence[Estimate] = ()
    df_residual: float = math.nan


@dataclass(frozen=True, kw_only=True)
class BoxCoxResponse:
    """The Box-Cox transformation.

    Attributes:
        info: What the server did.
        power: The maximum-likelihood power; 0 is the logarithm.
        conf_low: Its lower profile limit; unset if below `min`.
        conf_high: Its upper profile limit; unset if above `max`.
        log_test: The likelihood-ratio test of the logarithm.
        identity_test: The likelihood-ratio test of no transformation.
        powers: Powers from `min` to `max`.
        profile: The profile log-likelihood at each, less its maximum.
    """

    info: Info
    power: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    log_test: HypothesisTest | None = None
    identity_test: HypothesisTest | None = None
    powers: Sequence[float] | Floats = ()
    profile: Sequence[float] | Floats = ()


@dataclass(frozen=True, kw_only=True)
class UnivariableRow:
    """One effect, alone and in the joint model.

    Attributes:
        term: The predictor.
        level: The factor's level, the two values of a curve that are compared, or an
            interaction's column.
        is_reference: Whether this is the level that the others are compared with. It has no
            estimates.
        n: Rows at this level, or in all for a numeric predictor, when fitted alone.
        n_events: Events among them.
        estimate: The effect alone; unset for an interaction.
        conf_low: Its lower confidence limit.
        conf_high: Its upper confidence limit.
        p_value: Its p-value.
        adj_estimate: The effect in the joint model.
        adj_conf_low: Its lower confidence limit.
        adj_conf_high: Its upper confidence limit.
        adj_p_value: Its p-value.
    """

    term: str = ""
    level: str = ""
    is_reference: bool = False
    n: int = 0
    n_events: int | None = None
    estimate: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan
    p_value: float = math.nan
    adj_estimate: float = math.nan
    adj_conf_low: float = math.nan
    adj_conf_high: float = math.nan
    adj_p_value: float = math.nan


@dataclass(frozen=True, kw_only=True)
class UnivariableTableResponse:
    """Effects alone and together.

    Attributes:
        info: What the server did.
        measure: What the estimates are: "difference", "odds ratio" or "hazard ratio".
        rows: One for each numeric predictor and for each level of a factor.
        bases: Splines, polynomials and ordered factors of the joint model, if there are
            any.
    """

    info: Info
    measure: str = ""
    rows: Sequence[UnivariableRow] = ()
    bases: Bases | None = None


@dataclass(frozen=True, kw_only=True)
class ValidationMeasure:
    """One measure of prediction.

    Attributes:
        term: rmse, mae and r_squared, or for events brier and auc; and mean_deviance.
        estimate: Over all held-out rows. The AUC compares only rows of the same fold.
        apparent: For the model fitted to all rows, on those same rows.
    """

    term: str = ""
    estimate: float = math.nan
    apparent: float = math.nan


@dataclass(frozen=True, kw_only=True)
class CrossValidateResponse:
    """How well the model predicts.

    Attributes:
        info: What the server did.
        measures: Each measure on held-out rows, beside its value on the fitted rows.
        folds: Each measure (term) in each fold (group).
        rows: With `predictions`: the zero-based rows of the table that were used.
        row_folds: And each one's zero-based fold.
        row_predictions: And its predicted mean when held out.
        link: The link function that was used.
    """

    info: Info
    measures: Sequence[ValidationMeasure] = ()
    folds: Sequence[Estimate] = ()
    rows: Sequence[int] = ()
    row_folds: Sequence[int] = ()
    row_predictions: Sequence[float] | Floats = ()
    link: str = ""


@dataclass(frozen=True, kw_only=True)
class PowerRocTestResponse:
    """The plan for a test of one AUC or two.

    Attributes:
        info: What the server did.
        solved_for: What was left unset, and found: n_diseased, auc, power or sig_level.
        n_diseased: The diseased cases to enrol.
        n_healthy: The healthy cases to enrol.
        auc: The true AUC.
        auc2: That of the other test.
        sig_level: The significance level.
        power: The power that was asked for, or that the given sizes have.
        power_at_required: The power with `n_diseased` and `n_healthy`.
        n_diseased_exact: The diseased cases that were given, or that the normal
            approximation asks for, as in pROC.
        n_healthy_exact: The healthy cases that go with them.
        curve: Power against the number of diseased cases, up to twice `n_diseased`.
    """

    info: Info
    solved_for: str = ""
    n_diseased: int = 0
    n_healthy: int = 0
    auc: float = math.nan
    auc2: float = math.nan
    sig_level: float = math.nan
    power: float = math.nan
    power_at_required: float = math.nan
    n_diseased_exact: float = math.nan
    n_healthy_exact: float = math.nan
    curve: Sequence[PowerPoint] = ()


@dataclass(frozen=True, kw_only=True)
class MrmcRejections:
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


@dataclass(frozen=True, kw_only=True)
class MrmcCoverage:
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


@dataclass(frozen=True, kw_only=True)
class SimulatedRead:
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


@dataclass(frozen=True, kw_only=True)
class MrmcTrueValue:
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


@dataclass(frozen=True, kw_only=True)
class MrmcTrueComponents:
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


@dataclass(frozen=True, kw_only=True)
class SimulateMrmcResponse:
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


@dataclass(frozen=True, kw_only=True)
class SurvivalCurve:
    """A step function. The lists have an entry for each time at which follow-up ends for some
    row.

    Attributes:
        group: The group, or the row of `newdata`; empty when there is only one.
        n: The rows behind the curve.
        events: The number of events, weighted.
        median: The median survival time; unset where the curve or a limit does not reach
            one half.
        time: The times.
        n_risk: The number at risk just before each time.
        n_event: The number of events at it.
        n_censor: The number censored at it.
        surv: The probability of surviving beyond it.
        std_error: The standard error of `surv`.
        conf_low: Its lower confidence limit.
        conf_high: Its upper confidence limit.
        cumhaz: The cumulative hazard.
        std_chaz: The standard error of `cumhaz`.
        entry_time: With late entry: the further times, at which rows enter and none leaves.
        entry_n_risk: The number at risk just before each of those.
    """

    group: str = ""
    n: int = 0
    events: float = math.nan
    median: Estimate | None = None
    time: Sequence[float] | Floats = ()
    n_risk: Sequence[float] | Floats = ()
    n_event: Sequence[float] | Floats = ()
    n_censor: Sequence[float] | Floats = ()
    surv: Sequence[float] | Floats = ()
    std_error: Sequence[float] | Floats = ()
    conf_low: Sequence[float] | Floats = ()
    conf_high: Sequence[float] | Floats = ()
    cumhaz: Sequence[float] | Floats = ()
    std_chaz: Sequence[float] | Floats = ()
    entry_time: Sequence[float] | Floats = ()
    entry_n_risk: Sequence[float] | Floats = ()


@dataclass(frozen=True, kw_only=True)
class SurvivalSummary:
    """One curve in brief.

    Attributes:
        group: The curve's group.
        n: Its rows.
        events: Its events, weighted.
        median: The median survival time; unset when it is not reached.
        conf_low: The median's lower confidence limit.
        conf_high: Its upper confidence limit.
    """

    group: str = ""
    n: int = 0
    events: float = math.nan
    median: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan


@dataclass(frozen=True, kw_only=True)
class CurvePoint:
    """A curve's value at one time. It is unset beyond the end of follow-up.

    Attributes:
        group: The curve's group.
        event: The cause, among competing ones.
        time: The time.
        n_risk: The number at risk at that time.
        n_event: The number of events since the time before, up to and including this one.
        estimate: The curve's value.
        std_error: Its standard error.
        conf_low: Lower confidence limit.
        conf_high: Upper confidence limit.
    """

    group: str = ""
    event: str = ""
    time: float = math.nan
    n_risk: float = math.nan
    n_event: float = math.nan
    estimate: float = math.nan
    std_error: float = math.nan
    conf_low: float = math.nan
    conf_high: float = math.nan


@dataclass(frozen=True, kw_only=True)
class IncidenceCurve:
    """One cause's cumulative incidence in one group. It is NaN beyond the end of follow-up.

    Attributes:
        event: The cause.
        group: The group; empty without `by`.
        time: The times.
        incidence: The probability of this event by each time.
        variance: Its variance; in `Cuminc`, Aalen's estimate.
        conf_low: Lower confidence limit: on the log(-log) scale, or in `Survfit` on that of
            `conf_type`.
        conf_high: Upper confidence limit.
    """

    event: str = ""
    group: str = ""
    time: Sequence[float] | Floats = ()
    incidence: Sequence[float] | Floats = ()
    variance: Sequence[float] | Floats = ()
    conf_low: Sequence[float] | Floats = ()
    conf_high: Sequence[float] | Floats = ()


@dataclass(frozen=True, kw_only=True)
class CurveComparison:
    """The test that all curves are the same.

    Attributes:
        statistic: Chi-squared.
        df: Its degrees of freedom.
        p_value: The p-value.
        has_few_events: Whether a group expects fewer than five events, so that the p-value
            is approximate.
    """

    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    has_few_events: bool = False


@dataclass(frozen=True, kw_only=True)
class SurvfitResponse:
    """Survival curves and their summaries.

    Attributes:
        curves: A curve for each group. With competing causes, it is that of being free of
            them all.
        summary: Each curve's size and median.
        at_times: Survival at `times`.
        incidence: With competing causes: each one's Aalen-Johansen curve, by group and then
            by cause.
        incidence_at_times: Their values at `times`, or else at the end of each group's
            follow-up.
        censored: With competing causes: the status that was taken as no event.
        quantiles: The quantiles at `probs`.
        restricted_means: The area under each curve up to `rmean`.
        info: What was done.
        is_robust: Whether the standard errors are robust, as with clusters or weights that
            are not whole.
        median_follow_up: The median follow-up of all rows, by the reverse Kaplan-Meier
            method. Unset with late entry, and where that curve stays above one half.
        log_rank: The log-rank test of 2 to 42 curves. Unset where it would not hold, with
            weights, clusters, robust errors, late entry or competing causes; with
            `strata()`; where some groups are never at risk together; and where groups times
            events pass ten million.
    """

    curves: Sequence[SurvivalCurve] = ()
    summary: Sequence[SurvivalSummary] = ()
    at_times: Sequence[CurvePoint] = ()
    incidence: Sequence[IncidenceCurve] = ()
    incidence_at_times: Sequence[CurvePoint] = ()
    censored: str = ""
    quantiles: Sequence[Estimate] = ()
    restricted_means: Sequence[Estimate] = ()
    info: Info
    is_robust: bool = False
    median_follow_up: float = math.nan
    log_rank: CurveComparison | None = None


@dataclass(frozen=True, kw_only=True)
class SurvdiffGroup:
    """A group's events, weighted as `rho` says.

    Attributes:
        group: The group.
        n: Its rows.
        observed: The events that it had.
        expected: The events expected if all groups had one hazard.
    """

    group: str = ""
    n: int = 0
    observed: float = math.nan
    expected: float = math.nan


@dataclass(frozen=True, kw_only=True)
class SurvdiffResponse:
    """The test that all groups have one survival curve.

    Attributes:
        groups: Observed and expected events.
        statistic: The chi-squared statistic.
        df: Degrees of freedom.
        p_value: The p-value.
        variance: The covariance of observed less expected.
        info: What was done.
    """

    groups: Sequence[SurvdiffGroup] = ()
    statistic: float = math.nan
    df: float = math.nan
    p_value: float = math.nan
    variance: Matrix | None = None
    info: Info


@dataclass(frozen=True, kw_only=True)
class ChiSquaredRow:
    """A chi-squared test of one term.

    Attributes:
        term: What is tested.
        statistic: The chi-squared statistic, or F where `df2` is set.
        df: Degrees of freedom.
        df2: The denominator's degrees of freedom, where few clusters turn a robust test
            into F.
        p_value: The p-value.
    """

    term: str = ""
    statistic: float = math.nan
    df: float = math.nan
    df2: float = math.nan
    p_value: float = math.nan


@dataclass(frozen=True, kw_only=True)
class SmoothTest:
    """A penalised spline, split into a line and the rest, as R prints it.

    Attributes:
        term: The term.
        slope: The slope of a line through the spline's coefficients. It is no effect unless
            the curve is straight.
        std_error: Its standard error.
        linear_statistic: Wald's chi-squared for that slope, on one degree of freedom; F
            where `df2` is set.
        linear_p_value: Its p-value.
        statistic: Wald's chi-squared, or F, for the departure from a line.
        df: Its effective degrees of freedom: one less than the term's.
        df2: The denominator's degrees of freedom, where a small study turns the tests into
            F.
        p_value: Its p-value.
        theta: The strength of the penalty, from 0 for none to 1 for a straight line.
    """

    term: str = ""
    slope: float = math.nan
    std_error: float = math.nan
    linear_statistic: float = math.nan
    linear_p_value: float = math.nan
    statistic: float = math.nan
    df: float = math.nan
    df2: float = math.nan
    p_value: float = math.nan
    theta: float = math.nan


@dataclass(frozen=True, kw_only=True)
class Frailty:
    """A random effect on the hazard, which the rows of a group share.

    Attributes:
        term: The term.
        distribution: "gamma" or "gaussian".
        groups: The number of groups.
        variance: R's theta: the variance of gamma frailties, whose mean is 1, or of
            gaussian log frailties.
        integrated_log_lik: For gamma frailties: the log partial likelihood with them
            integrated out.
        test: Wald's approximate test that the groups are alike, on their effective degrees
            of freedom.
        effects: Each group's predicted log frailty, with its standard error.
    """

    term: str = ""
    distribution: str = ""
    groups: int = 0
    variance: float = math.nan
    integrated_log_lik: float = math.nan
    test: HypothesisTest | None = None
    effects: Sequence[Estimate] = ()


@dataclass(frozen=True, kw_only=True)
class CoxAssumption:
    """What a check found.

    Attributes:
        assumption: The assumption.
        verdict: "no concern", "doubtful" or "not checked".
        finding: The evidence, in words.
    """

    assumption: str = ""
    verdict: str = ""
    finding: str = ""


@dataclass(frozen=True, kw_only=True)
class CoxOutlier:
    """A row that fits badly or moves a coefficient much.

    Attributes:
        row: The row of `data`, counted from 1.
        deviance: Its deviance residual.
        term: The coefficient that it moves most.
        dfbetas: By how many standard errors.
    """

    row: int = 0
    deviance: float = math.nan
    term: str = ""
    dfbetas: float = math.nan


@dataclass(frozen=True, kw_only=True)
class CoxDiagnostics:
    """Checks of the model's assumptions.

    Attributes:
        assumptions: A line for each of six assumptions.
        design_effects: With a cluster: each coefficient's robust variance over its model-
            based one.
        linearity: For each continuous predictor, the test of a natural spline with 3
            degrees of freedom against a line.
        vif: Each term's generalized variance inflation factor, with its number of columns
            in `df`.
        outliers: Rows with dfbetas beyond 0.5, or a deviance residual beyond both 3 and
            Bonferroni's limit; at most 20, the worst first.
        interactions: The test of adding each interaction of two main effects.
    """

    assumptions: Sequence[CoxAssumption] = ()
    design_effects: Sequence[Estimate] = ()
    linearity: Sequence[ChiSquaredRow] = ()
    vif: Sequence[Estimate] = ()
    outliers: Sequence[CoxOutlier] = ()
    interactions: Sequence[ChiSquaredRow] = ()


@dataclass(frozen=True, kw_only=True)
class SchoenfeldTrend:
    """A coefficient as it changes with time: a natural spline with 4 degrees of freedom.

    Attributes:
        term: The coefficient.
        scaled_time: Evenly spaced times on the scale of `transform`.
        estimate: The coefficient at each.
        conf_low: Its pointwise lower confidence limit, from the model-based variance.
        conf_high: Its upper limit.
    """

    term: str = ""
    scaled_time: Sequence[float] | Floats = ()
    estimate: Sequence[float] | Floats = ()
    conf_low: Sequence[float] | Floats = ()
    conf_high: Sequence[float] | Floats = ()


@dataclass(frozen=True, kw_only=True)
class CoxResiduals:
    """Residuals, in the order of the table.

    Attributes:
        row: The rows of `data` that were used, counted from 1.
        martingale: Each row's events less those expected.
        deviance: Martingale residuals made more symmetric.
        dfbeta: About how much each row adds to each coefficient.
        dfbetas: The same, in model-based standard errors.
        event_time: The time of each event, by stratum and then time.
        scaled_schoenfeld: For each event, a noisy estimate of each coefficient at that
            time. Named by row.
        scaled_time: Each event's time on the scale of `transform`. Empty with `tt()`.
        trends: A smooth curve through the scaled Schoenfeld residuals of each estimable
            coefficient. Empty with `tt()`, or with too few distinct event times.
    """

    row: Sequence[int] = ()
    martingale: Sequence[float] | Floats = ()
    deviance: Sequence[float] | Floats = ()
    dfbeta: Matrix | None = None
    dfbetas: Matrix | None = None
    event_time: Sequence[float] | Floats = ()
    scaled_schoenfeld: Matrix | None = None
    scaled_time: Sequence[float] | Floats = ()
    trends: Sequence[SchoenfeldTrend] = ()


@dataclass(frozen=True, kw_only=True)
class CoxphResponse:
    """A fitted Cox model.

    Attributes:
        coefficients: Log hazard ratios.
        ratios: Hazard ratios.
        covariance: Of the coefficients; robust when their errors are.
        events: The number of events.
        log_lik: The log partial likelihood.
        null_log_lik: The same with all coefficients at zero.
        aic: Akaike's information criterion.
        bic: The Bayesian information criterion, whose n is the number of events.
        concordance: Harrell's C.
        likelihood_ratio_test: Against the model with no predictors. It takes rows as
            independent.
        wald_test: That all coefficients are zero; robust when their errors are.
        score_test: The log-rank test of the same. It takes rows as independent.
        robust_score_test: The score test with a robust variance, when errors are robust.
        zph: Score tests of proportional hazards: each term, and then GLOBAL. Empty with
            `tt()`, exact ties or a penalty.
        smooths: With `pspline()`: each curve's trend, and the test of its departure from a
            line.
        frailty: With `frailty()`: its variance and test.
        diagnostics: Set when `diagnostics` is.
        residuals: Set when `residuals` is.
        curves: A curve for each row of `newdata`, in each stratum unless `newdata` names
            one.
        summary: Each predicted curve's median.
        at_times: Predicted survival at `times`.
        info: What was done.
        bases: Splines, polynomials and ordered factors, if there are any.
        comparison: With `reduced`: the test against it, by the likelihood ratio, or by Wald
            if errors are robust.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, where there are `ratios`.
        contrast_test: With several `contrasts`: the Wald test of all together.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each. Any random
            effects are zero.
        effect_curves: With `effect_curves`: the curves.
        subgroups: With `by`: each effect in each subgroup, as a ratio where the model has
            ratios.
        interactions: With `by`: the test that each effect is the same in all subgroups.
        validation: With `validation`: the performance in that table.
    """

    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    covariance: Matrix | None = None
    events: int = 0
    log_lik: float = math.nan
    null_log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    concordance: Estimate | None = None
    likelihood_ratio_test: HypothesisTest | None = None
    wald_test: HypothesisTest | None = None
    score_test: HypothesisTest | None = None
    robust_score_test: HypothesisTest | None = None
    zph: Sequence[ChiSquaredRow] = ()
    smooths: Sequence[SmoothTest] = ()
    frailty: Frailty | None = None
    diagnostics: CoxDiagnostics | None = None
    residuals: CoxResiduals | None = None
    curves: Sequence[SurvivalCurve] = ()
    summary: Sequence[SurvivalSummary] = ()
    at_times: Sequence[CurvePoint] = ()
    info: Info
    bases: Bases | None = None
    comparison: HypothesisTest | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()
    validation: Performance | None = None


@dataclass(frozen=True, kw_only=True)
class ClogitResponse:
    """A fitted conditional logistic regression.

    Attributes:
        coefficients: Log odds ratios.
        ratios: Odds ratios.
        covariance: Of the coefficients.
        events: The number of cases.
        sets: The number of matched sets.
        informative_sets: Those with both a case and a control. The others add nothing to
            the exact likelihood.
        log_lik: The conditional log-likelihood.
        null_log_lik: The same with all coefficients at zero.
        aic: Akaike's information criterion.
        bic: The Bayesian information criterion, whose n is the number of events.
        likelihood_ratio_test: Against the model with no predictors.
        wald_test: That all coefficients are zero.
        score_test: The score test of the same. For pairs and one binary predictor it is
            McNemar's.
        info: What was done.
        bases: Splines, polynomials and ordered factors, if there are any.
        comparison: With `reduced`: the test against it, by the likelihood ratio.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, where there are `ratios`.
        contrast_test: With several `contrasts`: the Wald test of all together.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each. Any random
            effects are zero.
        effect_curves: With `effect_curves`: the curves.
        subgroups: With `by`: each effect in each subgroup, as a ratio where the model has
            ratios.
        interactions: With `by`: the test that each effect is the same in all subgroups.
    """

    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    covariance: Matrix | None = None
    events: int = 0
    sets: int = 0
    informative_sets: int = 0
    log_lik: float = math.nan
    null_log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    likelihood_ratio_test: HypothesisTest | None = None
    wald_test: HypothesisTest | None = None
    score_test: HypothesisTest | None = None
    info: Info
    bases: Bases | None = None
    comparison: HypothesisTest | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()


@dataclass(frozen=True, kw_only=True)
class SurvregResponse:
    """A fitted accelerated failure time model.

    Attributes:
        coefficients: Effects on log time, and then the log of the scale. A positive effect
            means longer survival.
        ratios: Time ratios, which are not hazard ratios. Empty for gaussian and logistic,
            and without an intercept.
        smooths: With `pspline()`: each curve's trend, and the test of its departure from a
            line.
        scales: The scale, for each stratum.
        covariance: Of `coefficients`.
        events: The rows that are not censored on the right.
        log_lik: The log-likelihood.
        null_log_lik: The same with only an intercept.
        aic: Akaike's information criterion.
        likelihood_ratio_test: Against the model with no predictors. It takes rows as
            independent.
        predictions: Quantiles of survival time for each row of `newdata`.
        info: What was done.
        bases: Splines, polynomials and ordered factors, if there are any.
        comparison: With `reduced`: the test against it, by the likelihood ratio, or by Wald
            if errors are robust.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, where there are `ratios`.
        contrast_test: With several `contrasts`: the Wald test of all together.
        bic: The Bayesian information criterion.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each. Any random
            effects are zero.
        effect_curves: With `effect_curves`: the curves.
        subgroups: With `by`: each effect in each subgroup, as a ratio where the model has
            ratios.
        interactions: With `by`: the test that each effect is the same in all subgroups.
        validation: With `validation`: the performance in that table.
    """

    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    smooths: Sequence[SmoothTest] = ()
    scales: Sequence[Estimate] = ()
    covariance: Matrix | None = None
    events: int = 0
    log_lik: float = math.nan
    null_log_lik: float = math.nan
    aic: float = math.nan
    likelihood_ratio_test: HypothesisTest | None = None
    predictions: Sequence[Estimate] = ()
    info: Info
    bases: Bases | None = None
    comparison: HypothesisTest | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    bic: float = math.nan
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()
    validation: Performance | None = None


@dataclass(frozen=True, kw_only=True)
class SurvSplineResponse:
    """A fitted Royston-Parmar model.

    Attributes:
        coefficients: The predictors' effects. Those on the spline's terms are named like
            gamma1(x).
        ratios: Hazard or odds ratios. Empty on the normal scale, and with `anc`.
        spline: The spline's coefficients.
        knots: All the knots, in log time.
        covariance: Of `spline` and then `coefficients`.
        events: The number of events.
        log_lik: The log-likelihood.
        aic: Akaike's information criterion.
        survival: Survival for each row of `newdata`, or for everyone when there are no
            predictors.
        hazard: The hazard, likewise.
        hazard_ratios: Each later row's hazard over the first's.
        info: What was done.
        bases: Splines, polynomials and ordered factors, if there are any.
        comparison: With `reduced`: the test against it, by the likelihood ratio, or by Wald
            if errors are robust.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, where there are `ratios`.
        contrast_test: With several `contrasts`: the Wald test of all together.
        bic: The Bayesian information criterion.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each. Any random
            effects are zero.
        effect_curves: With `effect_curves`: the curves.
        subgroups: With `by`: each effect in each subgroup, as a ratio where the model has
            ratios.
        interactions: With `by`: the test that each effect is the same in all subgroups.
        validation: With `validation`: the performance in that table.
    """

    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    spline: Sequence[Estimate] = ()
    knots: Sequence[float] | Floats = ()
    covariance: Matrix | None = None
    events: int = 0
    log_lik: float = math.nan
    aic: float = math.nan
    survival: Sequence[CurvePoint] = ()
    hazard: Sequence[CurvePoint] = ()
    hazard_ratios: Sequence[CurvePoint] = ()
    info: Info
    bases: Bases | None = None
    comparison: HypothesisTest | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    bic: float = math.nan
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()
    validation: Performance | None = None


@dataclass(frozen=True, kw_only=True)
class NumberAtRisk:
    """How many of a group are still followed, and have had no event.

    Attributes:
        group: The group; empty without `by`.
        time: The times at which some leave.
        n_risk: The number at risk just before each.
    """

    group: str = ""
    time: Sequence[float] | Floats = ()
    n_risk: Sequence[float] | Floats = ()


@dataclass(frozen=True, kw_only=True)
class CumincResponse:
    """Cumulative incidence, and Gray's tests.

    Attributes:
        curves: By cause, and then by group.
        at_times: Incidence at `times`, or else at the end of each group's follow-up.
        tests: For each cause, the test that its incidence is the same in all groups.
        info: What was done.
        at_risk: Without `times`: each group's number at risk.
    """

    curves: Sequence[IncidenceCurve] = ()
    at_times: Sequence[CurvePoint] = ()
    tests: Sequence[ChiSquaredRow] = ()
    info: Info
    at_risk: Sequence[NumberAtRisk] = ()


@dataclass(frozen=True, kw_only=True)
class CrrResponse:
    """A model of the subdistribution hazard.

    Attributes:
        info: What was done.
        coefficients: Log subdistribution hazard ratios.
        ratios: Subdistribution hazard ratios. One above 1 means a higher cumulative
            incidence.
        covariance: Of the coefficients: Fine and Gray's sandwich.
        events: The number of events of the cause.
        competing_events: The number of events of other causes.
        log_lik: The weighted log partial likelihood, which gives no likelihood-ratio test.
        null_log_lik: The same with all coefficients at zero.
        aic: Akaike's criterion, from that.
        bic: The Bayesian one, whose n is the number of events.
        wald_test: That all coefficients are zero.
        curves: For each row of `newdata`, if they have at most 100,000 points in all.
        at_times: Predicted incidence at `times`, or else at the end of follow-up.
        bases: Splines, polynomials and ordered factors, if there are any.
        comparison: With `reduced`: Wald's test against it.
        contrasts: With `contrasts`: each combination, less the value after any =.
        contrast_ratios: The exponentiated contrasts, where there are `ratios`.
        contrast_test: With several `contrasts`: the Wald test of all together.
        term_tests: With `term_tests`: one for each term.
        marginal_grid: With `emmeans`: what the means are of.
        marginal_means: With `emmeans`: the means, on the coefficients' scale. The first
            variable varies fastest.
        marginal_contrasts: Their contrasts, on that scale, with adjusted intervals and
            p-values.
        marginal_ratios: The contrasts as ratios, where the effects are ratios or the
            outcome is a logarithm.
        marginal_responses: The means on the outcome's scale, where that differs: back-
            transformed, or for grades and categories the probability of each. Any random
            effects are zero.
        effect_curves: With `effect_curves`: the curves.
        subgroups: With `by`: each effect in each subgroup, as a ratio where the model has
            ratios.
        interactions: With `by`: the test that each effect is the same in all subgroups.
        validation: With `validation`: the performance in that table.
    """

    info: Info
    coefficients: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    covariance: Matrix | None = None
    events: int = 0
    competing_events: int = 0
    log_lik: float = math.nan
    null_log_lik: float = math.nan
    aic: float = math.nan
    bic: float = math.nan
    wald_test: HypothesisTest | None = None
    curves: Sequence[IncidenceCurve] = ()
    at_times: Sequence[CurvePoint] = ()
    bases: Bases | None = None
    comparison: HypothesisTest | None = None
    contrasts: Sequence[Estimate] = ()
    contrast_ratios: Sequence[Estimate] = ()
    contrast_test: HypothesisTest | None = None
    term_tests: Sequence[TermTest] = ()
    marginal_grid: MarginalGrid | None = None
    marginal_means: Sequence[Estimate] = ()
    marginal_contrasts: Sequence[Estimate] = ()
    marginal_ratios: Sequence[Estimate] = ()
    marginal_responses: Sequence[Estimate] = ()
    effect_curves: Sequence[EffectCurve] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()
    validation: Performance | None = None
