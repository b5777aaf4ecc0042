from radstat.v1 import common_pb2 as _common_pb2
from radstat.v1 import dataset_pb2 as _dataset_pb2
from radstat.v1 import model_pb2 as _model_pb2
from radstat.v1 import options_pb2 as _options_pb2
from radstat.v1 import performance_pb2 as _performance_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class RobustCovariance(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ROBUST_COVARIANCE_UNSPECIFIED: _ClassVar[RobustCovariance]
    ROBUST_COVARIANCE_CLASSICAL: _ClassVar[RobustCovariance]
    ROBUST_COVARIANCE_HC0: _ClassVar[RobustCovariance]
    ROBUST_COVARIANCE_HC1: _ClassVar[RobustCovariance]
    ROBUST_COVARIANCE_HC2: _ClassVar[RobustCovariance]
    ROBUST_COVARIANCE_HC3: _ClassVar[RobustCovariance]

class RegressionFamily(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    REGRESSION_FAMILY_UNSPECIFIED: _ClassVar[RegressionFamily]
    REGRESSION_FAMILY_GAUSSIAN: _ClassVar[RegressionFamily]
    REGRESSION_FAMILY_BINOMIAL: _ClassVar[RegressionFamily]
    REGRESSION_FAMILY_POISSON: _ClassVar[RegressionFamily]
    REGRESSION_FAMILY_GAMMA: _ClassVar[RegressionFamily]
    REGRESSION_FAMILY_QUASIBINOMIAL: _ClassVar[RegressionFamily]
    REGRESSION_FAMILY_QUASIPOISSON: _ClassVar[RegressionFamily]
    REGRESSION_FAMILY_NEGATIVE_BINOMIAL: _ClassVar[RegressionFamily]
    REGRESSION_FAMILY_INVERSE_GAUSSIAN: _ClassVar[RegressionFamily]
    REGRESSION_FAMILY_QUASI: _ClassVar[RegressionFamily]

class RegressionLink(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    REGRESSION_LINK_UNSPECIFIED: _ClassVar[RegressionLink]
    REGRESSION_LINK_IDENTITY: _ClassVar[RegressionLink]
    REGRESSION_LINK_LOG: _ClassVar[RegressionLink]
    REGRESSION_LINK_LOGIT: _ClassVar[RegressionLink]
    REGRESSION_LINK_PROBIT: _ClassVar[RegressionLink]
    REGRESSION_LINK_CLOGLOG: _ClassVar[RegressionLink]
    REGRESSION_LINK_INVERSE: _ClassVar[RegressionLink]
    REGRESSION_LINK_SQRT: _ClassVar[RegressionLink]
    REGRESSION_LINK_INVERSE_SQUARE: _ClassVar[RegressionLink]
ROBUST_COVARIANCE_UNSPECIFIED: RobustCovariance
ROBUST_COVARIANCE_CLASSICAL: RobustCovariance
ROBUST_COVARIANCE_HC0: RobustCovariance
ROBUST_COVARIANCE_HC1: RobustCovariance
ROBUST_COVARIANCE_HC2: RobustCovariance
ROBUST_COVARIANCE_HC3: RobustCovariance
REGRESSION_FAMILY_UNSPECIFIED: RegressionFamily
REGRESSION_FAMILY_GAUSSIAN: RegressionFamily
REGRESSION_FAMILY_BINOMIAL: RegressionFamily
REGRESSION_FAMILY_POISSON: RegressionFamily
REGRESSION_FAMILY_GAMMA: RegressionFamily
REGRESSION_FAMILY_QUASIBINOMIAL: RegressionFamily
REGRESSION_FAMILY_QUASIPOISSON: RegressionFamily
REGRESSION_FAMILY_NEGATIVE_BINOMIAL: RegressionFamily
REGRESSION_FAMILY_INVERSE_GAUSSIAN: RegressionFamily
REGRESSION_FAMILY_QUASI: RegressionFamily
REGRESSION_LINK_UNSPECIFIED: RegressionLink
REGRESSION_LINK_IDENTITY: RegressionLink
REGRESSION_LINK_LOG: RegressionLink
REGRESSION_LINK_LOGIT: RegressionLink
REGRESSION_LINK_PROBIT: RegressionLink
REGRESSION_LINK_CLOGLOG: RegressionLink
REGRESSION_LINK_INVERSE: RegressionLink
REGRESSION_LINK_SQRT: RegressionLink
REGRESSION_LINK_INVERSE_SQUARE: RegressionLink

class LmRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "weights", "vcov", "cluster", "reduced", "contrasts", "newdata", "diagnostics", "conf_level", "points", "as_r", "term_tests", "emmeans", "adjust", "control", "effect_curves", "by", "id", "validation")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    VCOV_FIELD_NUMBER: _ClassVar[int]
    CLUSTER_FIELD_NUMBER: _ClassVar[int]
    REDUCED_FIELD_NUMBER: _ClassVar[int]
    CONTRASTS_FIELD_NUMBER: _ClassVar[int]
    NEWDATA_FIELD_NUMBER: _ClassVar[int]
    DIAGNOSTICS_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    TERM_TESTS_FIELD_NUMBER: _ClassVar[int]
    EMMEANS_FIELD_NUMBER: _ClassVar[int]
    ADJUST_FIELD_NUMBER: _ClassVar[int]
    CONTROL_FIELD_NUMBER: _ClassVar[int]
    EFFECT_CURVES_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    VALIDATION_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    weights: str
    vcov: RobustCovariance
    cluster: str
    reduced: str
    contrasts: _containers.RepeatedScalarFieldContainer[str]
    newdata: _dataset_pb2.Dataset
    diagnostics: bool
    conf_level: float
    points: bool
    as_r: bool
    term_tests: bool
    emmeans: str
    adjust: _model_pb2.MeansAdjustment
    control: str
    effect_curves: bool
    by: str
    id: str
    validation: _dataset_pb2.Dataset
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., weights: _Optional[str] = ..., vcov: _Optional[_Union[RobustCovariance, str]] = ..., cluster: _Optional[str] = ..., reduced: _Optional[str] = ..., contrasts: _Optional[_Iterable[str]] = ..., newdata: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., diagnostics: _Optional[bool] = ..., conf_level: _Optional[float] = ..., points: _Optional[bool] = ..., as_r: _Optional[bool] = ..., term_tests: _Optional[bool] = ..., emmeans: _Optional[str] = ..., adjust: _Optional[_Union[_model_pb2.MeansAdjustment, str]] = ..., control: _Optional[str] = ..., effect_curves: _Optional[bool] = ..., by: _Optional[str] = ..., id: _Optional[str] = ..., validation: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ...) -> None: ...

class LmResponse(_message.Message):
    __slots__ = ("info", "coefficients", "outcomes", "r_squared", "adj_r_squared", "sigma", "df_residual", "log_lik", "aic", "bic", "test", "anova", "comparison", "contrasts", "contrast_test", "predictions", "diagnostics", "vcov", "points", "bases", "term_tests", "marginal_grid", "marginal_means", "marginal_contrasts", "marginal_ratios", "marginal_responses", "effect_curves", "subgroups", "interactions", "validation")
    INFO_FIELD_NUMBER: _ClassVar[int]
    COEFFICIENTS_FIELD_NUMBER: _ClassVar[int]
    OUTCOMES_FIELD_NUMBER: _ClassVar[int]
    R_SQUARED_FIELD_NUMBER: _ClassVar[int]
    ADJ_R_SQUARED_FIELD_NUMBER: _ClassVar[int]
    SIGMA_FIELD_NUMBER: _ClassVar[int]
    DF_RESIDUAL_FIELD_NUMBER: _ClassVar[int]
    LOG_LIK_FIELD_NUMBER: _ClassVar[int]
    AIC_FIELD_NUMBER: _ClassVar[int]
    BIC_FIELD_NUMBER: _ClassVar[int]
    TEST_FIELD_NUMBER: _ClassVar[int]
    ANOVA_FIELD_NUMBER: _ClassVar[int]
    COMPARISON_FIELD_NUMBER: _ClassVar[int]
    CONTRASTS_FIELD_NUMBER: _ClassVar[int]
    CONTRAST_TEST_FIELD_NUMBER: _ClassVar[int]
    PREDICTIONS_FIELD_NUMBER: _ClassVar[int]
    DIAGNOSTICS_FIELD_NUMBER: _ClassVar[int]
    VCOV_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    BASES_FIELD_NUMBER: _ClassVar[int]
    TERM_TESTS_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_GRID_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_MEANS_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_CONTRASTS_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_RATIOS_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_RESPONSES_FIELD_NUMBER: _ClassVar[int]
    EFFECT_CURVES_FIELD_NUMBER: _ClassVar[int]
    SUBGROUPS_FIELD_NUMBER: _ClassVar[int]
    INTERACTIONS_FIELD_NUMBER: _ClassVar[int]
    VALIDATION_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    coefficients: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    outcomes: _containers.RepeatedCompositeFieldContainer[OutcomeFit]
    r_squared: float
    adj_r_squared: float
    sigma: float
    df_residual: float
    log_lik: float
    aic: float
    bic: float
    test: _common_pb2.HypothesisTest
    anova: _containers.RepeatedCompositeFieldContainer[_common_pb2.AnovaRow]
    comparison: _common_pb2.HypothesisTest
    contrasts: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    contrast_test: _common_pb2.HypothesisTest
    predictions: _containers.RepeatedCompositeFieldContainer[RegressionPrediction]
    diagnostics: RegressionDiagnostics
    vcov: _common_pb2.Matrix
    points: RegressionPoints
    bases: _common_pb2.Bases
    term_tests: _containers.RepeatedCompositeFieldContainer[_model_pb2.TermTest]
    marginal_grid: _model_pb2.MarginalGrid
    marginal_means: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    marginal_contrasts: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    marginal_ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    marginal_responses: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    effect_curves: _containers.RepeatedCompositeFieldContainer[_model_pb2.EffectCurve]
    subgroups: _containers.RepeatedCompositeFieldContainer[_common_pb2.SubgroupEstimate]
    interactions: _containers.RepeatedCompositeFieldContainer[_common_pb2.InteractionTest]
    validation: _performance_pb2.Performance
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., coefficients: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., outcomes: _Optional[_Iterable[_Union[OutcomeFit, _Mapping]]] = ..., r_squared: _Optional[float] = ..., adj_r_squared: _Optional[float] = ..., sigma: _Optional[float] = ..., df_residual: _Optional[float] = ..., log_lik: _Optional[float] = ..., aic: _Optional[float] = ..., bic: _Optional[float] = ..., test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., anova: _Optional[_Iterable[_Union[_common_pb2.AnovaRow, _Mapping]]] = ..., comparison: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., predictions: _Optional[_Iterable[_Union[RegressionPrediction, _Mapping]]] = ..., diagnostics: _Optional[_Union[RegressionDiagnostics, _Mapping]] = ..., vcov: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., points: _Optional[_Union[RegressionPoints, _Mapping]] = ..., bases: _Optional[_Union[_common_pb2.Bases, _Mapping]] = ..., term_tests: _Optional[_Iterable[_Union[_model_pb2.TermTest, _Mapping]]] = ..., marginal_grid: _Optional[_Union[_model_pb2.MarginalGrid, _Mapping]] = ..., marginal_means: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_responses: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., effect_curves: _Optional[_Iterable[_Union[_model_pb2.EffectCurve, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ..., validation: _Optional[_Union[_performance_pb2.Performance, _Mapping]] = ...) -> None: ...

class OutcomeFit(_message.Message):
    __slots__ = ("outcome", "r_squared", "adj_r_squared", "sigma", "statistic", "df", "df2", "p_value")
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    R_SQUARED_FIELD_NUMBER: _ClassVar[int]
    ADJ_R_SQUARED_FIELD_NUMBER: _ClassVar[int]
    SIGMA_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    DF2_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    outcome: str
    r_squared: float
    adj_r_squared: float
    sigma: float
    statistic: float
    df: float
    df2: float
    p_value: float
    def __init__(self, outcome: _Optional[str] = ..., r_squared: _Optional[float] = ..., adj_r_squared: _Optional[float] = ..., sigma: _Optional[float] = ..., statistic: _Optional[float] = ..., df: _Optional[float] = ..., df2: _Optional[float] = ..., p_value: _Optional[float] = ...) -> None: ...

class GlmRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "family", "link", "positive", "weights", "vcov", "cluster", "conf_method", "anova", "reduced", "contrasts", "newdata", "diagnostics", "conf_level", "points", "as_r", "firth", "theta", "variance", "term_tests", "emmeans", "adjust", "control", "effect_curves", "by", "id", "validation")
    class ConfMethod(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        CONF_METHOD_UNSPECIFIED: _ClassVar[GlmRequest.ConfMethod]
        CONF_METHOD_PROFILE: _ClassVar[GlmRequest.ConfMethod]
        CONF_METHOD_WALD: _ClassVar[GlmRequest.ConfMethod]
    CONF_METHOD_UNSPECIFIED: GlmRequest.ConfMethod
    CONF_METHOD_PROFILE: GlmRequest.ConfMethod
    CONF_METHOD_WALD: GlmRequest.ConfMethod
    class Variance(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        VARIANCE_UNSPECIFIED: _ClassVar[GlmRequest.Variance]
        VARIANCE_CONSTANT: _ClassVar[GlmRequest.Variance]
        VARIANCE_BINOMIAL: _ClassVar[GlmRequest.Variance]
        VARIANCE_MU: _ClassVar[GlmRequest.Variance]
        VARIANCE_MU_SQUARED: _ClassVar[GlmRequest.Variance]
        VARIANCE_MU_CUBED: _ClassVar[GlmRequest.Variance]
    VARIANCE_UNSPECIFIED: GlmRequest.Variance
    VARIANCE_CONSTANT: GlmRequest.Variance
    VARIANCE_BINOMIAL: GlmRequest.Variance
    VARIANCE_MU: GlmRequest.Variance
    VARIANCE_MU_SQUARED: GlmRequest.Variance
    VARIANCE_MU_CUBED: GlmRequest.Variance
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    FAMILY_FIELD_NUMBER: _ClassVar[int]
    LINK_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    VCOV_FIELD_NUMBER: _ClassVar[int]
    CLUSTER_FIELD_NUMBER: _ClassVar[int]
    CONF_METHOD_FIELD_NUMBER: _ClassVar[int]
    ANOVA_FIELD_NUMBER: _ClassVar[int]
    REDUCED_FIELD_NUMBER: _ClassVar[int]
    CONTRASTS_FIELD_NUMBER: _ClassVar[int]
    NEWDATA_FIELD_NUMBER: _ClassVar[int]
    DIAGNOSTICS_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    FIRTH_FIELD_NUMBER: _ClassVar[int]
    THETA_FIELD_NUMBER: _ClassVar[int]
    VARIANCE_FIELD_NUMBER: _ClassVar[int]
    TERM_TESTS_FIELD_NUMBER: _ClassVar[int]
    EMMEANS_FIELD_NUMBER: _ClassVar[int]
    ADJUST_FIELD_NUMBER: _ClassVar[int]
    CONTROL_FIELD_NUMBER: _ClassVar[int]
    EFFECT_CURVES_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    VALIDATION_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    family: RegressionFamily
    link: RegressionLink
    positive: str
    weights: str
    vcov: RobustCovariance
    cluster: str
    conf_method: GlmRequest.ConfMethod
    anova: bool
    reduced: str
    contrasts: _containers.RepeatedScalarFieldContainer[str]
    newdata: _dataset_pb2.Dataset
    diagnostics: bool
    conf_level: float
    points: bool
    as_r: bool
    firth: bool
    theta: float
    variance: GlmRequest.Variance
    term_tests: bool
    emmeans: str
    adjust: _model_pb2.MeansAdjustment
    control: str
    effect_curves: bool
    by: str
    id: str
    validation: _dataset_pb2.Dataset
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., family: _Optional[_Union[RegressionFamily, str]] = ..., link: _Optional[_Union[RegressionLink, str]] = ..., positive: _Optional[str] = ..., weights: _Optional[str] = ..., vcov: _Optional[_Union[RobustCovariance, str]] = ..., cluster: _Optional[str] = ..., conf_method: _Optional[_Union[GlmRequest.ConfMethod, str]] = ..., anova: _Optional[bool] = ..., reduced: _Optional[str] = ..., contrasts: _Optional[_Iterable[str]] = ..., newdata: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., diagnostics: _Optional[bool] = ..., conf_level: _Optional[float] = ..., points: _Optional[bool] = ..., as_r: _Optional[bool] = ..., firth: _Optional[bool] = ..., theta: _Optional[float] = ..., variance: _Optional[_Union[GlmRequest.Variance, str]] = ..., term_tests: _Optional[bool] = ..., emmeans: _Optional[str] = ..., adjust: _Optional[_Union[_model_pb2.MeansAdjustment, str]] = ..., control: _Optional[str] = ..., effect_curves: _Optional[bool] = ..., by: _Optional[str] = ..., id: _Optional[str] = ..., validation: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ...) -> None: ...

class GlmResponse(_message.Message):
    __slots__ = ("info", "coefficients", "ratios", "deviance", "df_residual", "null_deviance", "df_null", "dispersion", "theta", "theta_std_error", "log_lik", "aic", "bic", "iterations", "test", "anova", "comparison", "contrasts", "contrast_ratios", "contrast_test", "predictions", "diagnostics", "vcov", "points", "bases", "term_tests", "marginal_grid", "marginal_means", "marginal_contrasts", "marginal_ratios", "marginal_responses", "effect_curves", "subgroups", "interactions", "validation", "auc")
    INFO_FIELD_NUMBER: _ClassVar[int]
    COEFFICIENTS_FIELD_NUMBER: _ClassVar[int]
    RATIOS_FIELD_NUMBER: _ClassVar[int]
    DEVIANCE_FIELD_NUMBER: _ClassVar[int]
    DF_RESIDUAL_FIELD_NUMBER: _ClassVar[int]
    NULL_DEVIANCE_FIELD_NUMBER: _ClassVar[int]
    DF_NULL_FIELD_NUMBER: _ClassVar[int]
    DISPERSION_FIELD_NUMBER: _ClassVar[int]
    THETA_FIELD_NUMBER: _ClassVar[int]
    THETA_STD_ERROR_FIELD_NUMBER: _ClassVar[int]
    LOG_LIK_FIELD_NUMBER: _ClassVar[int]
    AIC_FIELD_NUMBER: _ClassVar[int]
    BIC_FIELD_NUMBER: _ClassVar[int]
    ITERATIONS_FIELD_NUMBER: _ClassVar[int]
    TEST_FIELD_NUMBER: _ClassVar[int]
    ANOVA_FIELD_NUMBER: _ClassVar[int]
    COMPARISON_FIELD_NUMBER: _ClassVar[int]
    CONTRASTS_FIELD_NUMBER: _ClassVar[int]
    CONTRAST_RATIOS_FIELD_NUMBER: _ClassVar[int]
    CONTRAST_TEST_FIELD_NUMBER: _ClassVar[int]
    PREDICTIONS_FIELD_NUMBER: _ClassVar[int]
    DIAGNOSTICS_FIELD_NUMBER: _ClassVar[int]
    VCOV_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    BASES_FIELD_NUMBER: _ClassVar[int]
    TERM_TESTS_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_GRID_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_MEANS_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_CONTRASTS_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_RATIOS_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_RESPONSES_FIELD_NUMBER: _ClassVar[int]
    EFFECT_CURVES_FIELD_NUMBER: _ClassVar[int]
    SUBGROUPS_FIELD_NUMBER: _ClassVar[int]
    INTERACTIONS_FIELD_NUMBER: _ClassVar[int]
    VALIDATION_FIELD_NUMBER: _ClassVar[int]
    AUC_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    coefficients: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    deviance: float
    df_residual: float
    null_deviance: float
    df_null: float
    dispersion: float
    theta: float
    theta_std_error: float
    log_lik: float
    aic: float
    bic: float
    iterations: int
    test: _common_pb2.HypothesisTest
    anova: _containers.RepeatedCompositeFieldContainer[DevianceRow]
    comparison: _common_pb2.HypothesisTest
    contrasts: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    contrast_ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    contrast_test: _common_pb2.HypothesisTest
    predictions: _containers.RepeatedCompositeFieldContainer[RegressionPrediction]
    diagnostics: RegressionDiagnostics
    vcov: _common_pb2.Matrix
    points: RegressionPoints
    bases: _common_pb2.Bases
    term_tests: _containers.RepeatedCompositeFieldContainer[_model_pb2.TermTest]
    marginal_grid: _model_pb2.MarginalGrid
    marginal_means: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    marginal_contrasts: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    marginal_ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    marginal_responses: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    effect_curves: _containers.RepeatedCompositeFieldContainer[_model_pb2.EffectCurve]
    subgroups: _containers.RepeatedCompositeFieldContainer[_common_pb2.SubgroupEstimate]
    interactions: _containers.RepeatedCompositeFieldContainer[_common_pb2.InteractionTest]
    validation: _performance_pb2.Performance
    auc: _common_pb2.Estimate
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., coefficients: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., deviance: _Optional[float] = ..., df_residual: _Optional[float] = ..., null_deviance: _Optional[float] = ..., df_null: _Optional[float] = ..., dispersion: _Optional[float] = ..., theta: _Optional[float] = ..., theta_std_error: _Optional[float] = ..., log_lik: _Optional[float] = ..., aic: _Optional[float] = ..., bic: _Optional[float] = ..., iterations: _Optional[int] = ..., test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., anova: _Optional[_Iterable[_Union[DevianceRow, _Mapping]]] = ..., comparison: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., predictions: _Optional[_Iterable[_Union[RegressionPrediction, _Mapping]]] = ..., diagnostics: _Optional[_Union[RegressionDiagnostics, _Mapping]] = ..., vcov: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., points: _Optional[_Union[RegressionPoints, _Mapping]] = ..., bases: _Optional[_Union[_common_pb2.Bases, _Mapping]] = ..., term_tests: _Optional[_Iterable[_Union[_model_pb2.TermTest, _Mapping]]] = ..., marginal_grid: _Optional[_Union[_model_pb2.MarginalGrid, _Mapping]] = ..., marginal_means: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_responses: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., effect_curves: _Optional[_Iterable[_Union[_model_pb2.EffectCurve, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ..., validation: _Optional[_Union[_performance_pb2.Performance, _Mapping]] = ..., auc: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ...) -> None: ...

class DevianceRow(_message.Message):
    __slots__ = ("term", "df", "deviance", "df_residual", "residual_deviance", "statistic", "p_value")
    TERM_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    DEVIANCE_FIELD_NUMBER: _ClassVar[int]
    DF_RESIDUAL_FIELD_NUMBER: _ClassVar[int]
    RESIDUAL_DEVIANCE_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    term: str
    df: float
    deviance: float
    df_residual: float
    residual_deviance: float
    statistic: float
    p_value: float
    def __init__(self, term: _Optional[str] = ..., df: _Optional[float] = ..., deviance: _Optional[float] = ..., df_residual: _Optional[float] = ..., residual_deviance: _Optional[float] = ..., statistic: _Optional[float] = ..., p_value: _Optional[float] = ...) -> None: ...

class RegressionPrediction(_message.Message):
    __slots__ = ("estimate", "std_error", "conf_low", "conf_high", "pred_low", "pred_high", "id", "outcome")
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    STD_ERROR_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    PRED_LOW_FIELD_NUMBER: _ClassVar[int]
    PRED_HIGH_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    estimate: float
    std_error: float
    conf_low: float
    conf_high: float
    pred_low: float
    pred_high: float
    id: str
    outcome: str
    def __init__(self, estimate: _Optional[float] = ..., std_error: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ..., pred_low: _Optional[float] = ..., pred_high: _Optional[float] = ..., id: _Optional[str] = ..., outcome: _Optional[str] = ...) -> None: ...

class RegressionDiagnostics(_message.Message):
    __slots__ = ("standardized", "vif", "tolerance", "linearity", "breusch_pagan", "durbin_watson", "normality", "max_cooks_distance", "max_hat", "rows", "fitted", "residuals", "std_residuals", "hat", "cooks_distance")
    STANDARDIZED_FIELD_NUMBER: _ClassVar[int]
    VIF_FIELD_NUMBER: _ClassVar[int]
    TOLERANCE_FIELD_NUMBER: _ClassVar[int]
    LINEARITY_FIELD_NUMBER: _ClassVar[int]
    BREUSCH_PAGAN_FIELD_NUMBER: _ClassVar[int]
    DURBIN_WATSON_FIELD_NUMBER: _ClassVar[int]
    NORMALITY_FIELD_NUMBER: _ClassVar[int]
    MAX_COOKS_DISTANCE_FIELD_NUMBER: _ClassVar[int]
    MAX_HAT_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    FITTED_FIELD_NUMBER: _ClassVar[int]
    RESIDUALS_FIELD_NUMBER: _ClassVar[int]
    STD_RESIDUALS_FIELD_NUMBER: _ClassVar[int]
    HAT_FIELD_NUMBER: _ClassVar[int]
    COOKS_DISTANCE_FIELD_NUMBER: _ClassVar[int]
    standardized: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    vif: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    tolerance: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    linearity: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    breusch_pagan: _common_pb2.HypothesisTest
    durbin_watson: _common_pb2.HypothesisTest
    normality: _common_pb2.HypothesisTest
    max_cooks_distance: float
    max_hat: float
    rows: _containers.RepeatedScalarFieldContainer[int]
    fitted: _containers.RepeatedScalarFieldContainer[float]
    residuals: _containers.RepeatedScalarFieldContainer[float]
    std_residuals: _containers.RepeatedScalarFieldContainer[float]
    hat: _containers.RepeatedScalarFieldContainer[float]
    cooks_distance: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, standardized: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., vif: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., tolerance: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., linearity: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., breusch_pagan: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., durbin_watson: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., normality: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., max_cooks_distance: _Optional[float] = ..., max_hat: _Optional[float] = ..., rows: _Optional[_Iterable[int]] = ..., fitted: _Optional[_Iterable[float]] = ..., residuals: _Optional[_Iterable[float]] = ..., std_residuals: _Optional[_Iterable[float]] = ..., hat: _Optional[_Iterable[float]] = ..., cooks_distance: _Optional[_Iterable[float]] = ...) -> None: ...

class RegressionPoints(_message.Message):
    __slots__ = ("scatter", "sorted_residuals", "normal_quantiles", "qq_intercept", "qq_slope", "partial")
    SCATTER_FIELD_NUMBER: _ClassVar[int]
    SORTED_RESIDUALS_FIELD_NUMBER: _ClassVar[int]
    NORMAL_QUANTILES_FIELD_NUMBER: _ClassVar[int]
    QQ_INTERCEPT_FIELD_NUMBER: _ClassVar[int]
    QQ_SLOPE_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_FIELD_NUMBER: _ClassVar[int]
    scatter: Scatter
    sorted_residuals: _containers.RepeatedScalarFieldContainer[float]
    normal_quantiles: _containers.RepeatedScalarFieldContainer[float]
    qq_intercept: float
    qq_slope: float
    partial: _containers.RepeatedCompositeFieldContainer[PartialRegression]
    def __init__(self, scatter: _Optional[_Union[Scatter, _Mapping]] = ..., sorted_residuals: _Optional[_Iterable[float]] = ..., normal_quantiles: _Optional[_Iterable[float]] = ..., qq_intercept: _Optional[float] = ..., qq_slope: _Optional[float] = ..., partial: _Optional[_Iterable[_Union[PartialRegression, _Mapping]]] = ...) -> None: ...

class Scatter(_message.Message):
    __slots__ = ("x_name", "y_name", "x", "y", "grid", "fit", "conf_low", "conf_high", "pred_low", "pred_high")
    X_NAME_FIELD_NUMBER: _ClassVar[int]
    Y_NAME_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    GRID_FIELD_NUMBER: _ClassVar[int]
    FIT_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    PRED_LOW_FIELD_NUMBER: _ClassVar[int]
    PRED_HIGH_FIELD_NUMBER: _ClassVar[int]
    x_name: str
    y_name: str
    x: _containers.RepeatedScalarFieldContainer[float]
    y: _containers.RepeatedScalarFieldContainer[float]
    grid: _containers.RepeatedScalarFieldContainer[float]
    fit: _containers.RepeatedScalarFieldContainer[float]
    conf_low: _containers.RepeatedScalarFieldContainer[float]
    conf_high: _containers.RepeatedScalarFieldContainer[float]
    pred_low: _containers.RepeatedScalarFieldContainer[float]
    pred_high: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, x_name: _Optional[str] = ..., y_name: _Optional[str] = ..., x: _Optional[_Iterable[float]] = ..., y: _Optional[_Iterable[float]] = ..., grid: _Optional[_Iterable[float]] = ..., fit: _Optional[_Iterable[float]] = ..., conf_low: _Optional[_Iterable[float]] = ..., conf_high: _Optional[_Iterable[float]] = ..., pred_low: _Optional[_Iterable[float]] = ..., pred_high: _Optional[_Iterable[float]] = ...) -> None: ...

class PartialRegression(_message.Message):
    __slots__ = ("term", "x", "y", "slope")
    TERM_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    SLOPE_FIELD_NUMBER: _ClassVar[int]
    term: str
    x: _containers.RepeatedScalarFieldContainer[float]
    y: _containers.RepeatedScalarFieldContainer[float]
    slope: float
    def __init__(self, term: _Optional[str] = ..., x: _Optional[_Iterable[float]] = ..., y: _Optional[_Iterable[float]] = ..., slope: _Optional[float] = ...) -> None: ...

class MultinomRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "reference", "weights", "reduced", "newdata", "conf_level", "as_r", "contrasts", "vcov", "cluster", "term_tests", "emmeans", "adjust", "control", "effect_curves", "by", "id")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    REDUCED_FIELD_NUMBER: _ClassVar[int]
    NEWDATA_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    CONTRASTS_FIELD_NUMBER: _ClassVar[int]
    VCOV_FIELD_NUMBER: _ClassVar[int]
    CLUSTER_FIELD_NUMBER: _ClassVar[int]
    TERM_TESTS_FIELD_NUMBER: _ClassVar[int]
    EMMEANS_FIELD_NUMBER: _ClassVar[int]
    ADJUST_FIELD_NUMBER: _ClassVar[int]
    CONTROL_FIELD_NUMBER: _ClassVar[int]
    EFFECT_CURVES_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    reference: str
    weights: str
    reduced: str
    newdata: _dataset_pb2.Dataset
    conf_level: float
    as_r: bool
    contrasts: _containers.RepeatedScalarFieldContainer[str]
    vcov: RobustCovariance
    cluster: str
    term_tests: bool
    emmeans: str
    adjust: _model_pb2.MeansAdjustment
    control: str
    effect_curves: bool
    by: str
    id: str
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., reference: _Optional[str] = ..., weights: _Optional[str] = ..., reduced: _Optional[str] = ..., newdata: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., contrasts: _Optional[_Iterable[str]] = ..., vcov: _Optional[_Union[RobustCovariance, str]] = ..., cluster: _Optional[str] = ..., term_tests: _Optional[bool] = ..., emmeans: _Optional[str] = ..., adjust: _Optional[_Union[_model_pb2.MeansAdjustment, str]] = ..., control: _Optional[str] = ..., effect_curves: _Optional[bool] = ..., by: _Optional[str] = ..., id: _Optional[str] = ...) -> None: ...

class MultinomResponse(_message.Message):
    __slots__ = ("info", "coefficients", "ratios", "deviance", "log_lik", "aic", "bic", "test", "comparison", "predictions", "vcov", "bases", "contrasts", "contrast_ratios", "contrast_test", "term_tests", "marginal_grid", "marginal_means", "marginal_contrasts", "marginal_ratios", "marginal_responses", "effect_curves", "subgroups", "interactions")
    INFO_FIELD_NUMBER: _ClassVar[int]
    COEFFICIENTS_FIELD_NUMBER: _ClassVar[int]
    RATIOS_FIELD_NUMBER: _ClassVar[int]
    DEVIANCE_FIELD_NUMBER: _ClassVar[int]
    LOG_LIK_FIELD_NUMBER: _ClassVar[int]
    AIC_FIELD_NUMBER: _ClassVar[int]
    BIC_FIELD_NUMBER: _ClassVar[int]
    TEST_FIELD_NUMBER: _ClassVar[int]
    COMPARISON_FIELD_NUMBER: _ClassVar[int]
    PREDICTIONS_FIELD_NUMBER: _ClassVar[int]
    VCOV_FIELD_NUMBER: _ClassVar[int]
    BASES_FIELD_NUMBER: _ClassVar[int]
    CONTRASTS_FIELD_NUMBER: _ClassVar[int]
    CONTRAST_RATIOS_FIELD_NUMBER: _ClassVar[int]
    CONTRAST_TEST_FIELD_NUMBER: _ClassVar[int]
    TERM_TESTS_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_GRID_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_MEANS_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_CONTRASTS_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_RATIOS_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_RESPONSES_FIELD_NUMBER: _ClassVar[int]
    EFFECT_CURVES_FIELD_NUMBER: _ClassVar[int]
    SUBGROUPS_FIELD_NUMBER: _ClassVar[int]
    INTERACTIONS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    coefficients: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    deviance: float
    log_lik: float
    aic: float
    bic: float
    test: _common_pb2.HypothesisTest
    comparison: _common_pb2.HypothesisTest
    predictions: _common_pb2.Matrix
    vcov: _common_pb2.Matrix
    bases: _common_pb2.Bases
    contrasts: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    contrast_ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    contrast_test: _common_pb2.HypothesisTest
    term_tests: _containers.RepeatedCompositeFieldContainer[_model_pb2.TermTest]
    marginal_grid: _model_pb2.MarginalGrid
    marginal_means: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    marginal_contrasts: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    marginal_ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    marginal_responses: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    effect_curves: _containers.RepeatedCompositeFieldContainer[_model_pb2.EffectCurve]
    subgroups: _containers.RepeatedCompositeFieldContainer[_common_pb2.SubgroupEstimate]
    interactions: _containers.RepeatedCompositeFieldContainer[_common_pb2.InteractionTest]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., coefficients: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., deviance: _Optional[float] = ..., log_lik: _Optional[float] = ..., aic: _Optional[float] = ..., bic: _Optional[float] = ..., test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., comparison: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., predictions: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., vcov: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., bases: _Optional[_Union[_common_pb2.Bases, _Mapping]] = ..., contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., term_tests: _Optional[_Iterable[_Union[_model_pb2.TermTest, _Mapping]]] = ..., marginal_grid: _Optional[_Union[_model_pb2.MarginalGrid, _Mapping]] = ..., marginal_means: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_responses: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., effect_curves: _Optional[_Iterable[_Union[_model_pb2.EffectCurve, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ...) -> None: ...

class ManovaRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "test", "weights", "conf_level")
    class Test(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        TEST_UNSPECIFIED: _ClassVar[ManovaRequest.Test]
        TEST_PILLAI: _ClassVar[ManovaRequest.Test]
        TEST_WILKS: _ClassVar[ManovaRequest.Test]
        TEST_HOTELLING_LAWLEY: _ClassVar[ManovaRequest.Test]
        TEST_ROY: _ClassVar[ManovaRequest.Test]
    TEST_UNSPECIFIED: ManovaRequest.Test
    TEST_PILLAI: ManovaRequest.Test
    TEST_WILKS: ManovaRequest.Test
    TEST_HOTELLING_LAWLEY: ManovaRequest.Test
    TEST_ROY: ManovaRequest.Test
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    TEST_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    test: ManovaRequest.Test
    weights: str
    conf_level: float
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., test: _Optional[_Union[ManovaRequest.Test, str]] = ..., weights: _Optional[str] = ..., conf_level: _Optional[float] = ...) -> None: ...

class ManovaResponse(_message.Message):
    __slots__ = ("info", "terms", "coefficients", "df_residual")
    INFO_FIELD_NUMBER: _ClassVar[int]
    TERMS_FIELD_NUMBER: _ClassVar[int]
    COEFFICIENTS_FIELD_NUMBER: _ClassVar[int]
    DF_RESIDUAL_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    terms: _containers.RepeatedCompositeFieldContainer[ManovaTerm]
    coefficients: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    df_residual: float
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., terms: _Optional[_Iterable[_Union[ManovaTerm, _Mapping]]] = ..., coefficients: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., df_residual: _Optional[float] = ...) -> None: ...

class ManovaTerm(_message.Message):
    __slots__ = ("term", "estimate", "statistic", "df", "df2", "p_value")
    TERM_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    DF2_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    term: str
    estimate: float
    statistic: float
    df: float
    df2: float
    p_value: float
    def __init__(self, term: _Optional[str] = ..., estimate: _Optional[float] = ..., statistic: _Optional[float] = ..., df: _Optional[float] = ..., df2: _Optional[float] = ..., p_value: _Optional[float] = ...) -> None: ...

class BoxCoxRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "min", "max", "conf_level")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    MIN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    min: float
    max: float
    conf_level: float
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., min: _Optional[float] = ..., max: _Optional[float] = ..., conf_level: _Optional[float] = ...) -> None: ...

class BoxCoxResponse(_message.Message):
    __slots__ = ("info", "power", "conf_low", "conf_high", "log_test", "identity_test", "powers", "profile")
    INFO_FIELD_NUMBER: _ClassVar[int]
    POWER_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    LOG_TEST_FIELD_NUMBER: _ClassVar[int]
    IDENTITY_TEST_FIELD_NUMBER: _ClassVar[int]
    POWERS_FIELD_NUMBER: _ClassVar[int]
    PROFILE_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    power: float
    conf_low: float
    conf_high: float
    log_test: _common_pb2.HypothesisTest
    identity_test: _common_pb2.HypothesisTest
    powers: _containers.RepeatedScalarFieldContainer[float]
    profile: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., power: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ..., log_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., identity_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., powers: _Optional[_Iterable[float]] = ..., profile: _Optional[_Iterable[float]] = ...) -> None: ...

class UnivariableTableRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "model", "positive", "all_rows", "conf_level", "as_r")
    class Model(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        MODEL_UNSPECIFIED: _ClassVar[UnivariableTableRequest.Model]
        MODEL_LINEAR: _ClassVar[UnivariableTableRequest.Model]
        MODEL_LOGISTIC: _ClassVar[UnivariableTableRequest.Model]
        MODEL_COX: _ClassVar[UnivariableTableRequest.Model]
    MODEL_UNSPECIFIED: UnivariableTableRequest.Model
    MODEL_LINEAR: UnivariableTableRequest.Model
    MODEL_LOGISTIC: UnivariableTableRequest.Model
    MODEL_COX: UnivariableTableRequest.Model
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    MODEL_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    ALL_ROWS_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    model: UnivariableTableRequest.Model
    positive: str
    all_rows: bool
    conf_level: float
    as_r: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., model: _Optional[_Union[UnivariableTableRequest.Model, str]] = ..., positive: _Optional[str] = ..., all_rows: _Optional[bool] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ...) -> None: ...

class UnivariableTableResponse(_message.Message):
    __slots__ = ("info", "measure", "rows", "bases")
    INFO_FIELD_NUMBER: _ClassVar[int]
    MEASURE_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    BASES_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    measure: str
    rows: _containers.RepeatedCompositeFieldContainer[UnivariableRow]
    bases: _common_pb2.Bases
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., measure: _Optional[str] = ..., rows: _Optional[_Iterable[_Union[UnivariableRow, _Mapping]]] = ..., bases: _Optional[_Union[_common_pb2.Bases, _Mapping]] = ...) -> None: ...

class UnivariableRow(_message.Message):
    __slots__ = ("term", "level", "is_reference", "n", "n_events", "estimate", "conf_low", "conf_high", "p_value", "adj_estimate", "adj_conf_low", "adj_conf_high", "adj_p_value")
    TERM_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    IS_REFERENCE_FIELD_NUMBER: _ClassVar[int]
    N_FIELD_NUMBER: _ClassVar[int]
    N_EVENTS_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    ADJ_ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    ADJ_CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    ADJ_CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    ADJ_P_VALUE_FIELD_NUMBER: _ClassVar[int]
    term: str
    level: str
    is_reference: bool
    n: int
    n_events: int
    estimate: float
    conf_low: float
    conf_high: float
    p_value: float
    adj_estimate: float
    adj_conf_low: float
    adj_conf_high: float
    adj_p_value: float
    def __init__(self, term: _Optional[str] = ..., level: _Optional[str] = ..., is_reference: _Optional[bool] = ..., n: _Optional[int] = ..., n_events: _Optional[int] = ..., estimate: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ..., p_value: _Optional[float] = ..., adj_estimate: _Optional[float] = ..., adj_conf_low: _Optional[float] = ..., adj_conf_high: _Optional[float] = ..., adj_p_value: _Optional[float] = ...) -> None: ...

class CrossValidateRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "family", "link", "positive", "k", "cluster", "fold", "seed", "predictions")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    FAMILY_FIELD_NUMBER: _ClassVar[int]
    LINK_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    K_FIELD_NUMBER: _ClassVar[int]
    CLUSTER_FIELD_NUMBER: _ClassVar[int]
    FOLD_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    PREDICTIONS_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    family: RegressionFamily
    link: RegressionLink
    positive: str
    k: int
    cluster: str
    fold: str
    seed: int
    predictions: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., family: _Optional[_Union[RegressionFamily, str]] = ..., link: _Optional[_Union[RegressionLink, str]] = ..., positive: _Optional[str] = ..., k: _Optional[int] = ..., cluster: _Optional[str] = ..., fold: _Optional[str] = ..., seed: _Optional[int] = ..., predictions: _Optional[bool] = ...) -> None: ...

class CrossValidateResponse(_message.Message):
    __slots__ = ("info", "measures", "folds", "rows", "row_folds", "row_predictions", "link")
    INFO_FIELD_NUMBER: _ClassVar[int]
    MEASURES_FIELD_NUMBER: _ClassVar[int]
    FOLDS_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    ROW_FOLDS_FIELD_NUMBER: _ClassVar[int]
    ROW_PREDICTIONS_FIELD_NUMBER: _ClassVar[int]
    LINK_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    measures: _containers.RepeatedCompositeFieldContainer[ValidationMeasure]
    folds: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    rows: _containers.RepeatedScalarFieldContainer[int]
    row_folds: _containers.RepeatedScalarFieldContainer[int]
    row_predictions: _containers.RepeatedScalarFieldContainer[float]
    link: str
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., measures: _Optional[_Iterable[_Union[ValidationMeasure, _Mapping]]] = ..., folds: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., rows: _Optional[_Iterable[int]] = ..., row_folds: _Optional[_Iterable[int]] = ..., row_predictions: _Optional[_Iterable[float]] = ..., link: _Optional[str] = ...) -> None: ...

class ValidationMeasure(_message.Message):
    __slots__ = ("term", "estimate", "apparent")
    TERM_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    APPARENT_FIELD_NUMBER: _ClassVar[int]
    term: str
    estimate: float
    apparent: float
    def __init__(self, term: _Optional[str] = ..., estimate: _Optional[float] = ..., apparent: _Optional[float] = ...) -> None: ...
