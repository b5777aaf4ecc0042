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

class MixedPrediction(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MIXED_PREDICTION_UNSPECIFIED: _ClassVar[MixedPrediction]
    MIXED_PREDICTION_CONDITIONAL: _ClassVar[MixedPrediction]
    MIXED_PREDICTION_TYPICAL: _ClassVar[MixedPrediction]
    MIXED_PREDICTION_AVERAGE: _ClassVar[MixedPrediction]
MIXED_PREDICTION_UNSPECIFIED: MixedPrediction
MIXED_PREDICTION_CONDITIONAL: MixedPrediction
MIXED_PREDICTION_TYPICAL: MixedPrediction
MIXED_PREDICTION_AVERAGE: MixedPrediction

class RandomEffectVariance(_message.Message):
    __slots__ = ("group", "term", "levels", "variance", "std_dev")
    GROUP_FIELD_NUMBER: _ClassVar[int]
    TERM_FIELD_NUMBER: _ClassVar[int]
    LEVELS_FIELD_NUMBER: _ClassVar[int]
    VARIANCE_FIELD_NUMBER: _ClassVar[int]
    STD_DEV_FIELD_NUMBER: _ClassVar[int]
    group: str
    term: str
    levels: int
    variance: float
    std_dev: float
    def __init__(self, group: _Optional[str] = ..., term: _Optional[str] = ..., levels: _Optional[int] = ..., variance: _Optional[float] = ..., std_dev: _Optional[float] = ...) -> None: ...

class RandomEffectCorrelation(_message.Message):
    __slots__ = ("group", "term", "term2", "covariance", "correlation")
    GROUP_FIELD_NUMBER: _ClassVar[int]
    TERM_FIELD_NUMBER: _ClassVar[int]
    TERM2_FIELD_NUMBER: _ClassVar[int]
    COVARIANCE_FIELD_NUMBER: _ClassVar[int]
    CORRELATION_FIELD_NUMBER: _ClassVar[int]
    group: str
    term: str
    term2: str
    covariance: float
    correlation: float
    def __init__(self, group: _Optional[str] = ..., term: _Optional[str] = ..., term2: _Optional[str] = ..., covariance: _Optional[float] = ..., correlation: _Optional[float] = ...) -> None: ...

class ConditionalMode(_message.Message):
    __slots__ = ("group", "level", "term", "estimate", "std_error")
    GROUP_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    TERM_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    STD_ERROR_FIELD_NUMBER: _ClassVar[int]
    group: str
    level: str
    term: str
    estimate: float
    std_error: float
    def __init__(self, group: _Optional[str] = ..., level: _Optional[str] = ..., term: _Optional[str] = ..., estimate: _Optional[float] = ..., std_error: _Optional[float] = ...) -> None: ...

class LmerRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "reml", "weights", "reduced", "newdata", "prediction", "allow_new_levels", "modes", "conf_level", "as_r", "contrasts", "term_tests", "emmeans", "adjust", "control", "effect_curves", "by", "id", "validation")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    REML_FIELD_NUMBER: _ClassVar[int]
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
    VALIDATION_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    reml: bool
    weights: str
    reduced: str
    newdata: _dataset_pb2.Dataset
    prediction: MixedPrediction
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
    validation: _dataset_pb2.Dataset
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., reml: _Optional[bool] = ..., weights: _Optional[str] = ..., reduced: _Optional[str] = ..., newdata: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., prediction: _Optional[_Union[MixedPrediction, str]] = ..., allow_new_levels: _Optional[bool] = ..., modes: _Optional[bool] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., contrasts: _Optional[_Iterable[str]] = ..., term_tests: _Optional[bool] = ..., emmeans: _Optional[str] = ..., adjust: _Optional[_Union[_model_pb2.MeansAdjustment, str]] = ..., control: _Optional[str] = ..., effect_curves: _Optional[bool] = ..., by: _Optional[str] = ..., id: _Optional[str] = ..., validation: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ...) -> None: ...

class LmerResponse(_message.Message):
    __slots__ = ("info", "coefficients", "random_effects", "correlations", "sigma", "log_lik", "aic", "bic", "comparison", "predictions", "modes", "singular", "evaluations", "vcov", "bases", "contrasts", "contrast_test", "term_tests", "marginal_grid", "marginal_means", "marginal_contrasts", "marginal_ratios", "marginal_responses", "effect_curves", "subgroups", "interactions", "validation")
    INFO_FIELD_NUMBER: _ClassVar[int]
    COEFFICIENTS_FIELD_NUMBER: _ClassVar[int]
    RANDOM_EFFECTS_FIELD_NUMBER: _ClassVar[int]
    CORRELATIONS_FIELD_NUMBER: _ClassVar[int]
    SIGMA_FIELD_NUMBER: _ClassVar[int]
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
    VALIDATION_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    coefficients: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    random_effects: _containers.RepeatedCompositeFieldContainer[RandomEffectVariance]
    correlations: _containers.RepeatedCompositeFieldContainer[RandomEffectCorrelation]
    sigma: float
    log_lik: float
    aic: float
    bic: float
    comparison: _common_pb2.HypothesisTest
    predictions: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    modes: _containers.RepeatedCompositeFieldContainer[ConditionalMode]
    singular: bool
    evaluations: int
    vcov: _common_pb2.Matrix
    bases: _common_pb2.Bases
    contrasts: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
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
    validation: _performance_pb2.Performance
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., coefficients: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., random_effects: _Optional[_Iterable[_Union[RandomEffectVariance, _Mapping]]] = ..., correlations: _Optional[_Iterable[_Union[RandomEffectCorrelation, _Mapping]]] = ..., sigma: _Optional[float] = ..., log_lik: _Optional[float] = ..., aic: _Optional[float] = ..., bic: _Optional[float] = ..., comparison: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., predictions: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., modes: _Optional[_Iterable[_Union[ConditionalMode, _Mapping]]] = ..., singular: _Optional[bool] = ..., evaluations: _Optional[int] = ..., vcov: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., bases: _Optional[_Union[_common_pb2.Bases, _Mapping]] = ..., contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., term_tests: _Optional[_Iterable[_Union[_model_pb2.TermTest, _Mapping]]] = ..., marginal_grid: _Optional[_Union[_model_pb2.MarginalGrid, _Mapping]] = ..., marginal_means: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_responses: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., effect_curves: _Optional[_Iterable[_Union[_model_pb2.EffectCurve, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ..., validation: _Optional[_Union[_performance_pb2.Performance, _Mapping]] = ...) -> None: ...

class GlmerRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "family", "link", "positive", "weights", "n_agq", "reduced", "newdata", "prediction", "allow_new_levels", "modes", "conf_level", "as_r", "contrasts", "term_tests", "emmeans", "adjust", "control", "effect_curves", "by", "id", "validation")
    class Family(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        FAMILY_UNSPECIFIED: _ClassVar[GlmerRequest.Family]
        FAMILY_BINOMIAL: _ClassVar[GlmerRequest.Family]
        FAMILY_POISSON: _ClassVar[GlmerRequest.Family]
        FAMILY_GAMMA: _ClassVar[GlmerRequest.Family]
    FAMILY_UNSPECIFIED: GlmerRequest.Family
    FAMILY_BINOMIAL: GlmerRequest.Family
    FAMILY_POISSON: GlmerRequest.Family
    FAMILY_GAMMA: GlmerRequest.Family
    class Link(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        LINK_UNSPECIFIED: _ClassVar[GlmerRequest.Link]
        LINK_LOGIT: _ClassVar[GlmerRequest.Link]
        LINK_PROBIT: _ClassVar[GlmerRequest.Link]
        LINK_CLOGLOG: _ClassVar[GlmerRequest.Link]
        LINK_LOG: _ClassVar[GlmerRequest.Link]
    LINK_UNSPECIFIED: GlmerRequest.Link
    LINK_LOGIT: GlmerRequest.Link
    LINK_PROBIT: GlmerRequest.Link
    LINK_CLOGLOG: GlmerRequest.Link
    LINK_LOG: GlmerRequest.Link
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    FAMILY_FIELD_NUMBER: _ClassVar[int]
    LINK_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    N_AGQ_FIELD_NUMBER: _ClassVar[int]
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
    VALIDATION_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    family: GlmerRequest.Family
    link: GlmerRequest.Link
    positive: str
    weights: str
    n_agq: int
    reduced: str
    newdata: _dataset_pb2.Dataset
    prediction: MixedPrediction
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
    validation: _dataset_pb2.Dataset
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., family: _Optional[_Union[GlmerRequest.Family, str]] = ..., link: _Optional[_Union[GlmerRequest.Link, str]] = ..., positive: _Optional[str] = ..., weights: _Optional[str] = ..., n_agq: _Optional[int] = ..., reduced: _Optional[str] = ..., newdata: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., prediction: _Optional[_Union[MixedPrediction, str]] = ..., allow_new_levels: _Optional[bool] = ..., modes: _Optional[bool] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., contrasts: _Optional[_Iterable[str]] = ..., term_tests: _Optional[bool] = ..., emmeans: _Optional[str] = ..., adjust: _Optional[_Union[_model_pb2.MeansAdjustment, str]] = ..., control: _Optional[str] = ..., effect_curves: _Optional[bool] = ..., by: _Optional[str] = ..., id: _Optional[str] = ..., validation: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ...) -> None: ...

class GlmerResponse(_message.Message):
    __slots__ = ("info", "coefficients", "ratios", "random_effects", "correlations", "dispersion", "log_lik", "aic", "bic", "comparison", "predictions", "modes", "singular", "evaluations", "vcov", "bases", "contrasts", "contrast_ratios", "contrast_test", "term_tests", "marginal_grid", "marginal_means", "marginal_contrasts", "marginal_ratios", "marginal_responses", "effect_curves", "subgroups", "interactions", "validation")
    INFO_FIELD_NUMBER: _ClassVar[int]
    COEFFICIENTS_FIELD_NUMBER: _ClassVar[int]
    RATIOS_FIELD_NUMBER: _ClassVar[int]
    RANDOM_EFFECTS_FIELD_NUMBER: _ClassVar[int]
    CORRELATIONS_FIELD_NUMBER: _ClassVar[int]
    DISPERSION_FIELD_NUMBER: _ClassVar[int]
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
    VALIDATION_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    coefficients: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    random_effects: _containers.RepeatedCompositeFieldContainer[RandomEffectVariance]
    correlations: _containers.RepeatedCompositeFieldContainer[RandomEffectCorrelation]
    dispersion: float
    log_lik: float
    aic: float
    bic: float
    comparison: _common_pb2.HypothesisTest
    predictions: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    modes: _containers.RepeatedCompositeFieldContainer[ConditionalMode]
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
    validation: _performance_pb2.Performance
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., coefficients: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., random_effects: _Optional[_Iterable[_Union[RandomEffectVariance, _Mapping]]] = ..., correlations: _Optional[_Iterable[_Union[RandomEffectCorrelation, _Mapping]]] = ..., dispersion: _Optional[float] = ..., log_lik: _Optional[float] = ..., aic: _Optional[float] = ..., bic: _Optional[float] = ..., comparison: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., predictions: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., modes: _Optional[_Iterable[_Union[ConditionalMode, _Mapping]]] = ..., singular: _Optional[bool] = ..., evaluations: _Optional[int] = ..., vcov: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., bases: _Optional[_Union[_common_pb2.Bases, _Mapping]] = ..., contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., term_tests: _Optional[_Iterable[_Union[_model_pb2.TermTest, _Mapping]]] = ..., marginal_grid: _Optional[_Union[_model_pb2.MarginalGrid, _Mapping]] = ..., marginal_means: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_responses: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., effect_curves: _Optional[_Iterable[_Union[_model_pb2.EffectCurve, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ..., validation: _Optional[_Union[_performance_pb2.Performance, _Mapping]] = ...) -> None: ...
