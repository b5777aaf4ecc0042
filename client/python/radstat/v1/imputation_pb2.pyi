from radstat.v1 import common_pb2 as _common_pb2
from radstat.v1 import dataset_pb2 as _dataset_pb2
from radstat.v1 import model_pb2 as _model_pb2
from radstat.v1 import options_pb2 as _options_pb2
from radstat.v1 import regression_pb2 as _regression_pb2
from radstat.v1 import survival_pb2 as _survival_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ImputationMethod(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    IMPUTATION_METHOD_UNSPECIFIED: _ClassVar[ImputationMethod]
    IMPUTATION_METHOD_MATCHING: _ClassVar[ImputationMethod]
    IMPUTATION_METHOD_LOGISTIC: _ClassVar[ImputationMethod]
    IMPUTATION_METHOD_MULTINOMIAL: _ClassVar[ImputationMethod]
    IMPUTATION_METHOD_PROPORTIONAL_ODDS: _ClassVar[ImputationMethod]
IMPUTATION_METHOD_UNSPECIFIED: ImputationMethod
IMPUTATION_METHOD_MATCHING: ImputationMethod
IMPUTATION_METHOD_LOGISTIC: ImputationMethod
IMPUTATION_METHOD_MULTINOMIAL: ImputationMethod
IMPUTATION_METHOD_PROPORTIONAL_ODDS: ImputationMethod

class ImputeRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "model", "family", "link", "positive", "dist", "auxiliary", "m", "maxit", "seed", "contrasts", "conf_level", "id_columns", "independent", "term_tests", "emmeans", "adjust", "control", "effect_curves")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    MODEL_FIELD_NUMBER: _ClassVar[int]
    FAMILY_FIELD_NUMBER: _ClassVar[int]
    LINK_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    DIST_FIELD_NUMBER: _ClassVar[int]
    AUXILIARY_FIELD_NUMBER: _ClassVar[int]
    M_FIELD_NUMBER: _ClassVar[int]
    MAXIT_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    CONTRASTS_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    ID_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    INDEPENDENT_FIELD_NUMBER: _ClassVar[int]
    TERM_TESTS_FIELD_NUMBER: _ClassVar[int]
    EMMEANS_FIELD_NUMBER: _ClassVar[int]
    ADJUST_FIELD_NUMBER: _ClassVar[int]
    CONTROL_FIELD_NUMBER: _ClassVar[int]
    EFFECT_CURVES_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    model: _model_pb2.ModelKind
    family: _regression_pb2.RegressionFamily
    link: _regression_pb2.RegressionLink
    positive: str
    dist: _survival_pb2.SurvregRequest.Dist
    auxiliary: _containers.RepeatedScalarFieldContainer[str]
    m: int
    maxit: int
    seed: int
    contrasts: _containers.RepeatedScalarFieldContainer[str]
    conf_level: float
    id_columns: _containers.RepeatedScalarFieldContainer[str]
    independent: bool
    term_tests: bool
    emmeans: str
    adjust: _model_pb2.MeansAdjustment
    control: str
    effect_curves: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., model: _Optional[_Union[_model_pb2.ModelKind, str]] = ..., family: _Optional[_Union[_regression_pb2.RegressionFamily, str]] = ..., link: _Optional[_Union[_regression_pb2.RegressionLink, str]] = ..., positive: _Optional[str] = ..., dist: _Optional[_Union[_survival_pb2.SurvregRequest.Dist, str]] = ..., auxiliary: _Optional[_Iterable[str]] = ..., m: _Optional[int] = ..., maxit: _Optional[int] = ..., seed: _Optional[int] = ..., contrasts: _Optional[_Iterable[str]] = ..., conf_level: _Optional[float] = ..., id_columns: _Optional[_Iterable[str]] = ..., independent: _Optional[bool] = ..., term_tests: _Optional[bool] = ..., emmeans: _Optional[str] = ..., adjust: _Optional[_Union[_model_pb2.MeansAdjustment, str]] = ..., control: _Optional[str] = ..., effect_curves: _Optional[bool] = ...) -> None: ...

class MissingColumn(_message.Message):
    __slots__ = ("term", "n_missing", "share", "method", "observed_mean", "imputed_mean")
    TERM_FIELD_NUMBER: _ClassVar[int]
    N_MISSING_FIELD_NUMBER: _ClassVar[int]
    SHARE_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    OBSERVED_MEAN_FIELD_NUMBER: _ClassVar[int]
    IMPUTED_MEAN_FIELD_NUMBER: _ClassVar[int]
    term: str
    n_missing: int
    share: float
    method: ImputationMethod
    observed_mean: float
    imputed_mean: float
    def __init__(self, term: _Optional[str] = ..., n_missing: _Optional[int] = ..., share: _Optional[float] = ..., method: _Optional[_Union[ImputationMethod, str]] = ..., observed_mean: _Optional[float] = ..., imputed_mean: _Optional[float] = ...) -> None: ...

class MissingPattern(_message.Message):
    __slots__ = ("columns", "n")
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    N_FIELD_NUMBER: _ClassVar[int]
    columns: _containers.RepeatedScalarFieldContainer[str]
    n: int
    def __init__(self, columns: _Optional[_Iterable[str]] = ..., n: _Optional[int] = ...) -> None: ...

class MissingInformation(_message.Message):
    __slots__ = ("term", "group", "fraction", "monte_carlo_error")
    TERM_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    FRACTION_FIELD_NUMBER: _ClassVar[int]
    MONTE_CARLO_ERROR_FIELD_NUMBER: _ClassVar[int]
    term: str
    group: str
    fraction: float
    monte_carlo_error: float
    def __init__(self, term: _Optional[str] = ..., group: _Optional[str] = ..., fraction: _Optional[float] = ..., monte_carlo_error: _Optional[float] = ...) -> None: ...

class ImputeResponse(_message.Message):
    __slots__ = ("info", "progress", "coefficients", "ratios", "thresholds", "bases", "contrasts", "contrast_ratios", "contrast_test", "complete_cases", "missing", "patterns", "information", "n_complete", "m", "rounds", "events", "vcov", "term_tests", "marginal_grid", "marginal_means", "marginal_contrasts", "marginal_ratios", "marginal_responses", "effect_curves")
    INFO_FIELD_NUMBER: _ClassVar[int]
    PROGRESS_FIELD_NUMBER: _ClassVar[int]
    COEFFICIENTS_FIELD_NUMBER: _ClassVar[int]
    RATIOS_FIELD_NUMBER: _ClassVar[int]
    THRESHOLDS_FIELD_NUMBER: _ClassVar[int]
    BASES_FIELD_NUMBER: _ClassVar[int]
    CONTRASTS_FIELD_NUMBER: _ClassVar[int]
    CONTRAST_RATIOS_FIELD_NUMBER: _ClassVar[int]
    CONTRAST_TEST_FIELD_NUMBER: _ClassVar[int]
    COMPLETE_CASES_FIELD_NUMBER: _ClassVar[int]
    MISSING_FIELD_NUMBER: _ClassVar[int]
    PATTERNS_FIELD_NUMBER: _ClassVar[int]
    INFORMATION_FIELD_NUMBER: _ClassVar[int]
    N_COMPLETE_FIELD_NUMBER: _ClassVar[int]
    M_FIELD_NUMBER: _ClassVar[int]
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    VCOV_FIELD_NUMBER: _ClassVar[int]
    TERM_TESTS_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_GRID_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_MEANS_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_CONTRASTS_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_RATIOS_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_RESPONSES_FIELD_NUMBER: _ClassVar[int]
    EFFECT_CURVES_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    progress: _common_pb2.Progress
    coefficients: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    thresholds: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    bases: _common_pb2.Bases
    contrasts: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    contrast_ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    contrast_test: _common_pb2.HypothesisTest
    complete_cases: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    missing: _containers.RepeatedCompositeFieldContainer[MissingColumn]
    patterns: _containers.RepeatedCompositeFieldContainer[MissingPattern]
    information: _containers.RepeatedCompositeFieldContainer[MissingInformation]
    n_complete: int
    m: int
    rounds: int
    events: int
    vcov: _common_pb2.Matrix
    term_tests: _containers.RepeatedCompositeFieldContainer[_model_pb2.TermTest]
    marginal_grid: _model_pb2.MarginalGrid
    marginal_means: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    marginal_contrasts: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    marginal_ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    marginal_responses: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    effect_curves: _containers.RepeatedCompositeFieldContainer[_model_pb2.EffectCurve]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., progress: _Optional[_Union[_common_pb2.Progress, _Mapping]] = ..., coefficients: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., thresholds: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., bases: _Optional[_Union[_common_pb2.Bases, _Mapping]] = ..., contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., complete_cases: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., missing: _Optional[_Iterable[_Union[MissingColumn, _Mapping]]] = ..., patterns: _Optional[_Iterable[_Union[MissingPattern, _Mapping]]] = ..., information: _Optional[_Iterable[_Union[MissingInformation, _Mapping]]] = ..., n_complete: _Optional[int] = ..., m: _Optional[int] = ..., rounds: _Optional[int] = ..., events: _Optional[int] = ..., vcov: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., term_tests: _Optional[_Iterable[_Union[_model_pb2.TermTest, _Mapping]]] = ..., marginal_grid: _Optional[_Union[_model_pb2.MarginalGrid, _Mapping]] = ..., marginal_means: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_responses: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., effect_curves: _Optional[_Iterable[_Union[_model_pb2.EffectCurve, _Mapping]]] = ...) -> None: ...
