from radstat.v1 import common_pb2 as _common_pb2
from radstat.v1 import dataset_pb2 as _dataset_pb2
from radstat.v1 import model_pb2 as _model_pb2
from radstat.v1 import options_pb2 as _options_pb2
from radstat.v1 import performance_pb2 as _performance_pb2
from radstat.v1 import regression_pb2 as _regression_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GeeRequest(_message.Message):
    __slots__ = ("data", "formula", "id", "family", "link", "positive", "corstr", "weights", "vcov", "reduced", "contrasts", "newdata", "conf_level", "as_r", "derive", "subset", "term_tests", "emmeans", "adjust", "control", "effect_curves", "by", "validation")
    class Corstr(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        CORSTR_UNSPECIFIED: _ClassVar[GeeRequest.Corstr]
        CORSTR_INDEPENDENCE: _ClassVar[GeeRequest.Corstr]
        CORSTR_EXCHANGEABLE: _ClassVar[GeeRequest.Corstr]
    CORSTR_UNSPECIFIED: GeeRequest.Corstr
    CORSTR_INDEPENDENCE: GeeRequest.Corstr
    CORSTR_EXCHANGEABLE: GeeRequest.Corstr
    DATA_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    FAMILY_FIELD_NUMBER: _ClassVar[int]
    LINK_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    CORSTR_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    VCOV_FIELD_NUMBER: _ClassVar[int]
    REDUCED_FIELD_NUMBER: _ClassVar[int]
    CONTRASTS_FIELD_NUMBER: _ClassVar[int]
    NEWDATA_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    TERM_TESTS_FIELD_NUMBER: _ClassVar[int]
    EMMEANS_FIELD_NUMBER: _ClassVar[int]
    ADJUST_FIELD_NUMBER: _ClassVar[int]
    CONTROL_FIELD_NUMBER: _ClassVar[int]
    EFFECT_CURVES_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    VALIDATION_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    formula: str
    id: str
    family: _regression_pb2.RegressionFamily
    link: _regression_pb2.RegressionLink
    positive: str
    corstr: GeeRequest.Corstr
    weights: str
    vcov: _regression_pb2.RobustCovariance
    reduced: str
    contrasts: _containers.RepeatedScalarFieldContainer[str]
    newdata: _dataset_pb2.Dataset
    conf_level: float
    as_r: bool
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    term_tests: bool
    emmeans: str
    adjust: _model_pb2.MeansAdjustment
    control: str
    effect_curves: bool
    by: str
    validation: _dataset_pb2.Dataset
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., formula: _Optional[str] = ..., id: _Optional[str] = ..., family: _Optional[_Union[_regression_pb2.RegressionFamily, str]] = ..., link: _Optional[_Union[_regression_pb2.RegressionLink, str]] = ..., positive: _Optional[str] = ..., corstr: _Optional[_Union[GeeRequest.Corstr, str]] = ..., weights: _Optional[str] = ..., vcov: _Optional[_Union[_regression_pb2.RobustCovariance, str]] = ..., reduced: _Optional[str] = ..., contrasts: _Optional[_Iterable[str]] = ..., newdata: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., term_tests: _Optional[bool] = ..., emmeans: _Optional[str] = ..., adjust: _Optional[_Union[_model_pb2.MeansAdjustment, str]] = ..., control: _Optional[str] = ..., effect_curves: _Optional[bool] = ..., by: _Optional[str] = ..., validation: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ...) -> None: ...

class GeeResponse(_message.Message):
    __slots__ = ("info", "coefficients", "ratios", "correlation", "dispersion", "n_clusters", "largest_cluster", "test", "comparison", "contrasts", "contrast_ratios", "contrast_test", "predictions", "vcov", "bases", "term_tests", "marginal_grid", "marginal_means", "marginal_contrasts", "marginal_ratios", "marginal_responses", "effect_curves", "subgroups", "interactions", "validation")
    INFO_FIELD_NUMBER: _ClassVar[int]
    COEFFICIENTS_FIELD_NUMBER: _ClassVar[int]
    RATIOS_FIELD_NUMBER: _ClassVar[int]
    CORRELATION_FIELD_NUMBER: _ClassVar[int]
    DISPERSION_FIELD_NUMBER: _ClassVar[int]
    N_CLUSTERS_FIELD_NUMBER: _ClassVar[int]
    LARGEST_CLUSTER_FIELD_NUMBER: _ClassVar[int]
    TEST_FIELD_NUMBER: _ClassVar[int]
    COMPARISON_FIELD_NUMBER: _ClassVar[int]
    CONTRASTS_FIELD_NUMBER: _ClassVar[int]
    CONTRAST_RATIOS_FIELD_NUMBER: _ClassVar[int]
    CONTRAST_TEST_FIELD_NUMBER: _ClassVar[int]
    PREDICTIONS_FIELD_NUMBER: _ClassVar[int]
    VCOV_FIELD_NUMBER: _ClassVar[int]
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
    ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    correlation: float
    dispersion: float
    n_clusters: int
    largest_cluster: int
    test: _common_pb2.HypothesisTest
    comparison: _common_pb2.HypothesisTest
    contrasts: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    contrast_ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    contrast_test: _common_pb2.HypothesisTest
    predictions: _containers.RepeatedCompositeFieldContainer[_regression_pb2.RegressionPrediction]
    vcov: _common_pb2.Matrix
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
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., coefficients: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., correlation: _Optional[float] = ..., dispersion: _Optional[float] = ..., n_clusters: _Optional[int] = ..., largest_cluster: _Optional[int] = ..., test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., comparison: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., predictions: _Optional[_Iterable[_Union[_regression_pb2.RegressionPrediction, _Mapping]]] = ..., vcov: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., bases: _Optional[_Union[_common_pb2.Bases, _Mapping]] = ..., term_tests: _Optional[_Iterable[_Union[_model_pb2.TermTest, _Mapping]]] = ..., marginal_grid: _Optional[_Union[_model_pb2.MarginalGrid, _Mapping]] = ..., marginal_means: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_responses: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., effect_curves: _Optional[_Iterable[_Union[_model_pb2.EffectCurve, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ..., validation: _Optional[_Union[_performance_pb2.Performance, _Mapping]] = ...) -> None: ...
