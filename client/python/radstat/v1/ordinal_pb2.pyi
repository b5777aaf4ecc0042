from radstat.v1 import common_pb2 as _common_pb2
from radstat.v1 import dataset_pb2 as _dataset_pb2
from radstat.v1 import mixed_pb2 as _mixed_pb2
from radstat.v1 import model_pb2 as _model_pb2
from radstat.v1 import options_pb2 as _options_pb2
from radstat.v1 import regression_pb2 as _regression_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CumulativeLink(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CUMULATIVE_LINK_UNSPECIFIED: _ClassVar[CumulativeLink]
    CUMULATIVE_LINK_LOGIT: _ClassVar[CumulativeLink]
    CUMULATIVE_LINK_PROBIT: _ClassVar[CumulativeLink]
    CUMULATIVE_LINK_CLOGLOG: _ClassVar[CumulativeLink]
    CUMULATIVE_LINK_LOGLOG: _ClassVar[CumulativeLink]
    CUMULATIVE_LINK_CAUCHIT: _ClassVar[CumulativeLink]

class ThresholdPattern(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    THRESHOLD_PATTERN_UNSPECIFIED: _ClassVar[ThresholdPattern]
    THRESHOLD_PATTERN_FLEXIBLE: _ClassVar[ThresholdPattern]
    THRESHOLD_PATTERN_SYMMETRIC: _ClassVar[ThresholdPattern]
    THRESHOLD_PATTERN_SYMMETRIC2: _ClassVar[ThresholdPattern]
    THRESHOLD_PATTERN_EQUIDISTANT: _ClassVar[ThresholdPattern]
CUMULATIVE_LINK_UNSPECIFIED: CumulativeLink
CUMULATIVE_LINK_LOGIT: CumulativeLink
CUMULATIVE_LINK_PROBIT: CumulativeLink
CUMULATIVE_LINK_CLOGLOG: CumulativeLink
CUMULATIVE_LINK_LOGLOG: CumulativeLink
CUMULATIVE_LINK_CAUCHIT: CumulativeLink
THRESHOLD_PATTERN_UNSPECIFIED: ThresholdPattern
THRESHOLD_PATTERN_FLEXIBLE: ThresholdPattern
THRESHOLD_PATTERN_SYMMETRIC: ThresholdPattern
THRESHOLD_PATTERN_SYMMETRIC2: ThresholdPattern
THRESHOLD_PATTERN_EQUIDISTANT: ThresholdPattern

class ClmRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "link", "nominal", "threshold", "scale", "weights", "nominal_test", "numerator", "denominator", "reduced", "newdata", "conf_method", "conf_level", "as_r", "contrasts", "vcov", "cluster", "term_tests", "emmeans", "adjust", "control", "effect_curves", "by", "id")
    class ConfMethod(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        CONF_METHOD_UNSPECIFIED: _ClassVar[ClmRequest.ConfMethod]
        CONF_METHOD_PROFILE: _ClassVar[ClmRequest.ConfMethod]
        CONF_METHOD_WALD: _ClassVar[ClmRequest.ConfMethod]
    CONF_METHOD_UNSPECIFIED: ClmRequest.ConfMethod
    CONF_METHOD_PROFILE: ClmRequest.ConfMethod
    CONF_METHOD_WALD: ClmRequest.ConfMethod
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    LINK_FIELD_NUMBER: _ClassVar[int]
    NOMINAL_FIELD_NUMBER: _ClassVar[int]
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    SCALE_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    NOMINAL_TEST_FIELD_NUMBER: _ClassVar[int]
    NUMERATOR_FIELD_NUMBER: _ClassVar[int]
    DENOMINATOR_FIELD_NUMBER: _ClassVar[int]
    REDUCED_FIELD_NUMBER: _ClassVar[int]
    NEWDATA_FIELD_NUMBER: _ClassVar[int]
    CONF_METHOD_FIELD_NUMBER: _ClassVar[int]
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
    link: CumulativeLink
    nominal: str
    threshold: ThresholdPattern
    scale: str
    weights: str
    nominal_test: bool
    numerator: _containers.RepeatedScalarFieldContainer[str]
    denominator: str
    reduced: str
    newdata: _dataset_pb2.Dataset
    conf_method: ClmRequest.ConfMethod
    conf_level: float
    as_r: bool
    contrasts: _containers.RepeatedScalarFieldContainer[str]
    vcov: _regression_pb2.RobustCovariance
    cluster: str
    term_tests: bool
    emmeans: str
    adjust: _model_pb2.MeansAdjustment
    control: str
    effect_curves: bool
    by: str
    id: str
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., link: _Optional[_Union[CumulativeLink, str]] = ..., nominal: _Optional[str] = ..., threshold: _Optional[_Union[ThresholdPattern, str]] = ..., scale: _Optional[str] = ..., weights: _Optional[str] = ..., nominal_test: _Optional[bool] = ..., numerator: _Optional[_Iterable[str]] = ..., denominator: _Optional[str] = ..., reduced: _Optional[str] = ..., newdata: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., conf_method: _Optional[_Union[ClmRequest.ConfMethod, str]] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., contrasts: _Optional[_Iterable[str]] = ..., vcov: _Optional[_Union[_regression_pb2.RobustCovariance, str]] = ..., cluster: _Optional[str] = ..., term_tests: _Optional[bool] = ..., emmeans: _Optional[str] = ..., adjust: _Optional[_Union[_model_pb2.MeansAdjustment, str]] = ..., control: _Optional[str] = ..., effect_curves: _Optional[bool] = ..., by: _Optional[str] = ..., id: _Optional[str] = ...) -> None: ...

class ClmResponse(_message.Message):
    __slots__ = ("info", "thresholds", "coefficients", "ratios", "log_lik", "aic", "bic", "nominal_test", "nominal_test_all", "coefficient_ratios", "dose_reductions", "comparison", "predictions", "vcov", "bases", "contrasts", "contrast_ratios", "contrast_test", "term_tests", "marginal_grid", "marginal_means", "marginal_contrasts", "marginal_ratios", "marginal_responses", "effect_curves", "subgroups", "interactions")
    INFO_FIELD_NUMBER: _ClassVar[int]
    THRESHOLDS_FIELD_NUMBER: _ClassVar[int]
    COEFFICIENTS_FIELD_NUMBER: _ClassVar[int]
    RATIOS_FIELD_NUMBER: _ClassVar[int]
    LOG_LIK_FIELD_NUMBER: _ClassVar[int]
    AIC_FIELD_NUMBER: _ClassVar[int]
    BIC_FIELD_NUMBER: _ClassVar[int]
    NOMINAL_TEST_FIELD_NUMBER: _ClassVar[int]
    NOMINAL_TEST_ALL_FIELD_NUMBER: _ClassVar[int]
    COEFFICIENT_RATIOS_FIELD_NUMBER: _ClassVar[int]
    DOSE_REDUCTIONS_FIELD_NUMBER: _ClassVar[int]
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
    thresholds: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    coefficients: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    log_lik: float
    aic: float
    bic: float
    nominal_test: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    nominal_test_all: _common_pb2.HypothesisTest
    coefficient_ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    dose_reductions: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    comparison: _common_pb2.HypothesisTest
    predictions: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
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
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., thresholds: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., coefficients: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., log_lik: _Optional[float] = ..., aic: _Optional[float] = ..., bic: _Optional[float] = ..., nominal_test: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., nominal_test_all: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., coefficient_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., dose_reductions: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., comparison: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., predictions: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., vcov: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., bases: _Optional[_Union[_common_pb2.Bases, _Mapping]] = ..., contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., term_tests: _Optional[_Iterable[_Union[_model_pb2.TermTest, _Mapping]]] = ..., marginal_grid: _Optional[_Union[_model_pb2.MarginalGrid, _Mapping]] = ..., marginal_means: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_responses: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., effect_curves: _Optional[_Iterable[_Union[_model_pb2.EffectCurve, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ...) -> None: ...

class ClmmRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "link", "nominal", "threshold", "scale", "weights", "n_agq", "nominal_test", "numerator", "denominator", "reduced", "newdata", "prediction", "allow_new_levels", "modes", "conf_level", "as_r", "contrasts", "term_tests", "emmeans", "adjust", "control", "effect_curves", "by", "id")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    LINK_FIELD_NUMBER: _ClassVar[int]
    NOMINAL_FIELD_NUMBER: _ClassVar[int]
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    SCALE_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    N_AGQ_FIELD_NUMBER: _ClassVar[int]
    NOMINAL_TEST_FIELD_NUMBER: _ClassVar[int]
    NUMERATOR_FIELD_NUMBER: _ClassVar[int]
    DENOMINATOR_FIELD_NUMBER: _ClassVar[int]
    REDUCED_FIELD_NUMBER: _ClassVar[int]
    NEWDATA_FIELD_NUMBER: _ClassVar[int]
    PREDICTION_FIELD_NUMBER: _ClassVar[int]
    ALLOW_NEW_LEVELS_FIELD_NUMBER: _ClassVar[int]
    MODES_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    CONTRASTS_FIELD_NUMBER: _ClassVar[int]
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
    link: CumulativeLink
    nominal: str
    threshold: ThresholdPattern
    scale: str
    weights: str
    n_agq: int
    nominal_test: bool
    numerator: _containers.RepeatedScalarFieldContainer[str]
    denominator: str
    reduced: str
    newdata: _dataset_pb2.Dataset
    prediction: _mixed_pb2.MixedPrediction
    allow_new_levels: bool
    modes: bool
    conf_level: float
    as_r: bool
    contrasts: _containers.RepeatedScalarFieldContainer[str]
    term_tests: bool
    emmeans: str
    adjust: _model_pb2.MeansAdjustment
    control: str
    effect_curves: bool
    by: str
    id: str
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., link: _Optional[_Union[CumulativeLink, str]] = ..., nominal: _Optional[str] = ..., threshold: _Optional[_Union[ThresholdPattern, str]] = ..., scale: _Optional[str] = ..., weights: _Optional[str] = ..., n_agq: _Optional[int] = ..., nominal_test: _Optional[bool] = ..., numerator: _Optional[_Iterable[str]] = ..., denominator: _Optional[str] = ..., reduced: _Optional[str] = ..., newdata: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., prediction: _Optional[_Union[_mixed_pb2.MixedPrediction, str]] = ..., allow_new_levels: _Optional[bool] = ..., modes: _Optional[bool] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., contrasts: _Optional[_Iterable[str]] = ..., term_tests: _Optional[bool] = ..., emmeans: _Optional[str] = ..., adjust: _Optional[_Union[_model_pb2.MeansAdjustment, str]] = ..., control: _Optional[str] = ..., effect_curves: _Optional[bool] = ..., by: _Optional[str] = ..., id: _Optional[str] = ...) -> None: ...

class ClmmResponse(_message.Message):
    __slots__ = ("info", "thresholds", "coefficients", "ratios", "random_effects", "correlations", "log_lik", "aic", "bic", "nominal_test", "nominal_test_all", "coefficient_ratios", "dose_reductions", "comparison", "predictions", "modes", "singular", "evaluations", "vcov", "bases", "contrasts", "contrast_ratios", "contrast_test", "term_tests", "marginal_grid", "marginal_means", "marginal_contrasts", "marginal_ratios", "marginal_responses", "effect_curves", "subgroups", "interactions")
    INFO_FIELD_NUMBER: _ClassVar[int]
    THRESHOLDS_FIELD_NUMBER: _ClassVar[int]
    COEFFICIENTS_FIELD_NUMBER: _ClassVar[int]
    RATIOS_FIELD_NUMBER: _ClassVar[int]
    RANDOM_EFFECTS_FIELD_NUMBER: _ClassVar[int]
    CORRELATIONS_FIELD_NUMBER: _ClassVar[int]
    LOG_LIK_FIELD_NUMBER: _ClassVar[int]
    AIC_FIELD_NUMBER: _ClassVar[int]
    BIC_FIELD_NUMBER: _ClassVar[int]
    NOMINAL_TEST_FIELD_NUMBER: _ClassVar[int]
    NOMINAL_TEST_ALL_FIELD_NUMBER: _ClassVar[int]
    COEFFICIENT_RATIOS_FIELD_NUMBER: _ClassVar[int]
    DOSE_REDUCTIONS_FIELD_NUMBER: _ClassVar[int]
    COMPARISON_FIELD_NUMBER: _ClassVar[int]
    PREDICTIONS_FIELD_NUMBER: _ClassVar[int]
    MODES_FIELD_NUMBER: _ClassVar[int]
    SINGULAR_FIELD_NUMBER: _ClassVar[int]
    EVALUATIONS_FIELD_NUMBER: _ClassVar[int]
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
    thresholds: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    coefficients: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    random_effects: _containers.RepeatedCompositeFieldContainer[_mixed_pb2.RandomEffectVariance]
    correlations: _containers.RepeatedCompositeFieldContainer[_mixed_pb2.RandomEffectCorrelation]
    log_lik: float
    aic: float
    bic: float
    nominal_test: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    nominal_test_all: _common_pb2.HypothesisTest
    coefficient_ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    dose_reductions: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    comparison: _common_pb2.HypothesisTest
    predictions: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    modes: _containers.RepeatedCompositeFieldContainer[_mixed_pb2.ConditionalMode]
    singular: bool
    evaluations: int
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
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., thresholds: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., coefficients: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., random_effects: _Optional[_Iterable[_Union[_mixed_pb2.RandomEffectVariance, _Mapping]]] = ..., correlations: _Optional[_Iterable[_Union[_mixed_pb2.RandomEffectCorrelation, _Mapping]]] = ..., log_lik: _Optional[float] = ..., aic: _Optional[float] = ..., bic: _Optional[float] = ..., nominal_test: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., nominal_test_all: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., coefficient_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., dose_reductions: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., comparison: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., predictions: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., modes: _Optional[_Iterable[_Union[_mixed_pb2.ConditionalMode, _Mapping]]] = ..., singular: _Optional[bool] = ..., evaluations: _Optional[int] = ..., vcov: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., bases: _Optional[_Union[_common_pb2.Bases, _Mapping]] = ..., contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., term_tests: _Optional[_Iterable[_Union[_model_pb2.TermTest, _Mapping]]] = ..., marginal_grid: _Optional[_Union[_model_pb2.MarginalGrid, _Mapping]] = ..., marginal_means: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_responses: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., effect_curves: _Optional[_Iterable[_Union[_model_pb2.EffectCurve, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ...) -> None: ...

class MultilevelMultinomRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "reference", "weights", "reduced", "newdata", "prediction", "allow_new_levels", "modes", "conf_level", "as_r", "contrasts", "term_tests", "emmeans", "adjust", "control", "effect_curves", "by", "id")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    REDUCED_FIELD_NUMBER: _ClassVar[int]
    NEWDATA_FIELD_NUMBER: _ClassVar[int]
    PREDICTION_FIELD_NUMBER: _ClassVar[int]
    ALLOW_NEW_LEVELS_FIELD_NUMBER: _ClassVar[int]
    MODES_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    CONTRASTS_FIELD_NUMBER: _ClassVar[int]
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
    prediction: _mixed_pb2.MixedPrediction
    allow_new_levels: bool
    modes: bool
    conf_level: float
    as_r: bool
    contrasts: _containers.RepeatedScalarFieldContainer[str]
    term_tests: bool
    emmeans: str
    adjust: _model_pb2.MeansAdjustment
    control: str
    effect_curves: bool
    by: str
    id: str
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., reference: _Optional[str] = ..., weights: _Optional[str] = ..., reduced: _Optional[str] = ..., newdata: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., prediction: _Optional[_Union[_mixed_pb2.MixedPrediction, str]] = ..., allow_new_levels: _Optional[bool] = ..., modes: _Optional[bool] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., contrasts: _Optional[_Iterable[str]] = ..., term_tests: _Optional[bool] = ..., emmeans: _Optional[str] = ..., adjust: _Optional[_Union[_model_pb2.MeansAdjustment, str]] = ..., control: _Optional[str] = ..., effect_curves: _Optional[bool] = ..., by: _Optional[str] = ..., id: _Optional[str] = ...) -> None: ...

class MultilevelMultinomResponse(_message.Message):
    __slots__ = ("info", "coefficients", "ratios", "random_effects", "correlations", "log_lik", "aic", "bic", "comparison", "predictions", "modes", "singular", "evaluations", "vcov", "bases", "contrasts", "contrast_ratios", "contrast_test", "term_tests", "marginal_grid", "marginal_means", "marginal_contrasts", "marginal_ratios", "marginal_responses", "effect_curves", "subgroups", "interactions")
    INFO_FIELD_NUMBER: _ClassVar[int]
    COEFFICIENTS_FIELD_NUMBER: _ClassVar[int]
    RATIOS_FIELD_NUMBER: _ClassVar[int]
    RANDOM_EFFECTS_FIELD_NUMBER: _ClassVar[int]
    CORRELATIONS_FIELD_NUMBER: _ClassVar[int]
    LOG_LIK_FIELD_NUMBER: _ClassVar[int]
    AIC_FIELD_NUMBER: _ClassVar[int]
    BIC_FIELD_NUMBER: _ClassVar[int]
    COMPARISON_FIELD_NUMBER: _ClassVar[int]
    PREDICTIONS_FIELD_NUMBER: _ClassVar[int]
    MODES_FIELD_NUMBER: _ClassVar[int]
    SINGULAR_FIELD_NUMBER: _ClassVar[int]
    EVALUATIONS_FIELD_NUMBER: _ClassVar[int]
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
    random_effects: _containers.RepeatedCompositeFieldContainer[_mixed_pb2.RandomEffectVariance]
    correlations: _containers.RepeatedCompositeFieldContainer[_mixed_pb2.RandomEffectCorrelation]
    log_lik: float
    aic: float
    bic: float
    comparison: _common_pb2.HypothesisTest
    predictions: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    modes: _containers.RepeatedCompositeFieldContainer[_mixed_pb2.ConditionalMode]
    singular: bool
    evaluations: int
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
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., coefficients: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., random_effects: _Optional[_Iterable[_Union[_mixed_pb2.RandomEffectVariance, _Mapping]]] = ..., correlations: _Optional[_Iterable[_Union[_mixed_pb2.RandomEffectCorrelation, _Mapping]]] = ..., log_lik: _Optional[float] = ..., aic: _Optional[float] = ..., bic: _Optional[float] = ..., comparison: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., predictions: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., modes: _Optional[_Iterable[_Union[_mixed_pb2.ConditionalMode, _Mapping]]] = ..., singular: _Optional[bool] = ..., evaluations: _Optional[int] = ..., vcov: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., bases: _Optional[_Union[_common_pb2.Bases, _Mapping]] = ..., contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., term_tests: _Optional[_Iterable[_Union[_model_pb2.TermTest, _Mapping]]] = ..., marginal_grid: _Optional[_Union[_model_pb2.MarginalGrid, _Mapping]] = ..., marginal_means: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_responses: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., effect_curves: _Optional[_Iterable[_Union[_model_pb2.EffectCurve, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ...) -> None: ...
