from radstat.v1 import common_pb2 as _common_pb2
from radstat.v1 import dataset_pb2 as _dataset_pb2
from radstat.v1 import gee_pb2 as _gee_pb2
from radstat.v1 import model_pb2 as _model_pb2
from radstat.v1 import options_pb2 as _options_pb2
from radstat.v1 import penalised_pb2 as _penalised_pb2
from radstat.v1 import performance_pb2 as _performance_pb2
from radstat.v1 import regression_pb2 as _regression_pb2
from radstat.v1 import survival_pb2 as _survival_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ValidateRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "model", "family", "link", "positive", "dist", "alpha", "s", "method", "k", "repeats", "replicates", "id", "fold", "seed", "screen", "backward", "stay", "keep", "versus", "horizon", "validation", "predictions", "conf_level", "id_columns", "independent", "as_r", "firth", "failcode", "censored", "corstr", "impute", "auxiliary")
    class Method(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        METHOD_UNSPECIFIED: _ClassVar[ValidateRequest.Method]
        METHOD_CROSS_VALIDATION: _ClassVar[ValidateRequest.Method]
        METHOD_BOOTSTRAP: _ClassVar[ValidateRequest.Method]
    METHOD_UNSPECIFIED: ValidateRequest.Method
    METHOD_CROSS_VALIDATION: ValidateRequest.Method
    METHOD_BOOTSTRAP: ValidateRequest.Method
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    MODEL_FIELD_NUMBER: _ClassVar[int]
    FAMILY_FIELD_NUMBER: _ClassVar[int]
    LINK_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    DIST_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    S_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    K_FIELD_NUMBER: _ClassVar[int]
    REPEATS_FIELD_NUMBER: _ClassVar[int]
    REPLICATES_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    FOLD_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    SCREEN_FIELD_NUMBER: _ClassVar[int]
    BACKWARD_FIELD_NUMBER: _ClassVar[int]
    STAY_FIELD_NUMBER: _ClassVar[int]
    KEEP_FIELD_NUMBER: _ClassVar[int]
    VERSUS_FIELD_NUMBER: _ClassVar[int]
    HORIZON_FIELD_NUMBER: _ClassVar[int]
    VALIDATION_FIELD_NUMBER: _ClassVar[int]
    PREDICTIONS_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    ID_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    INDEPENDENT_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    FIRTH_FIELD_NUMBER: _ClassVar[int]
    FAILCODE_FIELD_NUMBER: _ClassVar[int]
    CENSORED_FIELD_NUMBER: _ClassVar[int]
    CORSTR_FIELD_NUMBER: _ClassVar[int]
    IMPUTE_FIELD_NUMBER: _ClassVar[int]
    AUXILIARY_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    model: _model_pb2.ModelKind
    family: _regression_pb2.RegressionFamily
    link: _regression_pb2.RegressionLink
    positive: str
    dist: _survival_pb2.SurvregRequest.Dist
    alpha: float
    s: _penalised_pb2.GlmnetRequest.Rule
    method: ValidateRequest.Method
    k: int
    repeats: int
    replicates: int
    id: str
    fold: str
    seed: int
    screen: int
    backward: bool
    stay: float
    keep: str
    versus: str
    horizon: float
    validation: _dataset_pb2.Dataset
    predictions: bool
    conf_level: float
    id_columns: _containers.RepeatedScalarFieldContainer[str]
    independent: bool
    as_r: bool
    firth: bool
    failcode: str
    censored: str
    corstr: _gee_pb2.GeeRequest.Corstr
    impute: bool
    auxiliary: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., model: _Optional[_Union[_model_pb2.ModelKind, str]] = ..., family: _Optional[_Union[_regression_pb2.RegressionFamily, str]] = ..., link: _Optional[_Union[_regression_pb2.RegressionLink, str]] = ..., positive: _Optional[str] = ..., dist: _Optional[_Union[_survival_pb2.SurvregRequest.Dist, str]] = ..., alpha: _Optional[float] = ..., s: _Optional[_Union[_penalised_pb2.GlmnetRequest.Rule, str]] = ..., method: _Optional[_Union[ValidateRequest.Method, str]] = ..., k: _Optional[int] = ..., repeats: _Optional[int] = ..., replicates: _Optional[int] = ..., id: _Optional[str] = ..., fold: _Optional[str] = ..., seed: _Optional[int] = ..., screen: _Optional[int] = ..., backward: _Optional[bool] = ..., stay: _Optional[float] = ..., keep: _Optional[str] = ..., versus: _Optional[str] = ..., horizon: _Optional[float] = ..., validation: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., predictions: _Optional[bool] = ..., conf_level: _Optional[float] = ..., id_columns: _Optional[_Iterable[str]] = ..., independent: _Optional[bool] = ..., as_r: _Optional[bool] = ..., firth: _Optional[bool] = ..., failcode: _Optional[str] = ..., censored: _Optional[str] = ..., corstr: _Optional[_Union[_gee_pb2.GeeRequest.Corstr, str]] = ..., impute: _Optional[bool] = ..., auxiliary: _Optional[_Iterable[str]] = ...) -> None: ...

class SelectedTerm(_message.Message):
    __slots__ = ("term", "in_final_model", "share")
    TERM_FIELD_NUMBER: _ClassVar[int]
    IN_FINAL_MODEL_FIELD_NUMBER: _ClassVar[int]
    SHARE_FIELD_NUMBER: _ClassVar[int]
    term: str
    in_final_model: bool
    share: float
    def __init__(self, term: _Optional[str] = ..., in_final_model: _Optional[bool] = ..., share: _Optional[float] = ...) -> None: ...

class ValidateResponse(_message.Message):
    __slots__ = ("info", "progress", "validated", "apparent", "optimism", "cross_validated", "validation", "versus_validated", "versus_validation", "differences", "coefficients", "selected", "n_candidates", "k", "repeats", "n_imputed", "baseline_hazard")
    INFO_FIELD_NUMBER: _ClassVar[int]
    PROGRESS_FIELD_NUMBER: _ClassVar[int]
    VALIDATED_FIELD_NUMBER: _ClassVar[int]
    APPARENT_FIELD_NUMBER: _ClassVar[int]
    OPTIMISM_FIELD_NUMBER: _ClassVar[int]
    CROSS_VALIDATED_FIELD_NUMBER: _ClassVar[int]
    VALIDATION_FIELD_NUMBER: _ClassVar[int]
    VERSUS_VALIDATED_FIELD_NUMBER: _ClassVar[int]
    VERSUS_VALIDATION_FIELD_NUMBER: _ClassVar[int]
    DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    COEFFICIENTS_FIELD_NUMBER: _ClassVar[int]
    SELECTED_FIELD_NUMBER: _ClassVar[int]
    N_CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    K_FIELD_NUMBER: _ClassVar[int]
    REPEATS_FIELD_NUMBER: _ClassVar[int]
    N_IMPUTED_FIELD_NUMBER: _ClassVar[int]
    BASELINE_HAZARD_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    progress: _common_pb2.Progress
    validated: _performance_pb2.Performance
    apparent: _performance_pb2.Performance
    optimism: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    cross_validated: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    validation: _performance_pb2.Performance
    versus_validated: _performance_pb2.Performance
    versus_validation: _performance_pb2.Performance
    differences: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    coefficients: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    selected: _containers.RepeatedCompositeFieldContainer[SelectedTerm]
    n_candidates: int
    k: int
    repeats: int
    n_imputed: int
    baseline_hazard: float
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., progress: _Optional[_Union[_common_pb2.Progress, _Mapping]] = ..., validated: _Optional[_Union[_performance_pb2.Performance, _Mapping]] = ..., apparent: _Optional[_Union[_performance_pb2.Performance, _Mapping]] = ..., optimism: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., cross_validated: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., validation: _Optional[_Union[_performance_pb2.Performance, _Mapping]] = ..., versus_validated: _Optional[_Union[_performance_pb2.Performance, _Mapping]] = ..., versus_validation: _Optional[_Union[_performance_pb2.Performance, _Mapping]] = ..., differences: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., coefficients: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., selected: _Optional[_Iterable[_Union[SelectedTerm, _Mapping]]] = ..., n_candidates: _Optional[int] = ..., k: _Optional[int] = ..., repeats: _Optional[int] = ..., n_imputed: _Optional[int] = ..., baseline_hazard: _Optional[float] = ...) -> None: ...

class TimeRocRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "times", "risks", "cluster", "conf_level", "as_r", "id_columns", "independent")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    TIMES_FIELD_NUMBER: _ClassVar[int]
    RISKS_FIELD_NUMBER: _ClassVar[int]
    CLUSTER_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    ID_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    INDEPENDENT_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    times: _containers.RepeatedScalarFieldContainer[float]
    risks: bool
    cluster: str
    conf_level: float
    as_r: bool
    id_columns: _containers.RepeatedScalarFieldContainer[str]
    independent: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., times: _Optional[_Iterable[float]] = ..., risks: _Optional[bool] = ..., cluster: _Optional[str] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., id_columns: _Optional[_Iterable[str]] = ..., independent: _Optional[bool] = ...) -> None: ...

class TimedEstimate(_message.Message):
    __slots__ = ("term", "time", "estimate", "std_error", "p_value", "conf_low", "conf_high")
    TERM_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    STD_ERROR_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    term: str
    time: float
    estimate: float
    std_error: float
    p_value: float
    conf_low: float
    conf_high: float
    def __init__(self, term: _Optional[str] = ..., time: _Optional[float] = ..., estimate: _Optional[float] = ..., std_error: _Optional[float] = ..., p_value: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ...) -> None: ...

class HorizonCounts(_message.Message):
    __slots__ = ("time", "cases", "controls", "censored", "null_brier")
    TIME_FIELD_NUMBER: _ClassVar[int]
    CASES_FIELD_NUMBER: _ClassVar[int]
    CONTROLS_FIELD_NUMBER: _ClassVar[int]
    CENSORED_FIELD_NUMBER: _ClassVar[int]
    NULL_BRIER_FIELD_NUMBER: _ClassVar[int]
    time: float
    cases: int
    controls: int
    censored: int
    null_brier: float
    def __init__(self, time: _Optional[float] = ..., cases: _Optional[int] = ..., controls: _Optional[int] = ..., censored: _Optional[int] = ..., null_brier: _Optional[float] = ...) -> None: ...

class TimeRocResponse(_message.Message):
    __slots__ = ("info", "auc", "brier", "auc_differences", "brier_differences", "counts", "curves")
    INFO_FIELD_NUMBER: _ClassVar[int]
    AUC_FIELD_NUMBER: _ClassVar[int]
    BRIER_FIELD_NUMBER: _ClassVar[int]
    AUC_DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    BRIER_DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    CURVES_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    auc: _containers.RepeatedCompositeFieldContainer[TimedEstimate]
    brier: _containers.RepeatedCompositeFieldContainer[TimedEstimate]
    auc_differences: _containers.RepeatedCompositeFieldContainer[TimedEstimate]
    brier_differences: _containers.RepeatedCompositeFieldContainer[TimedEstimate]
    counts: _containers.RepeatedCompositeFieldContainer[HorizonCounts]
    curves: _containers.RepeatedCompositeFieldContainer[_performance_pb2.RiskRoc]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., auc: _Optional[_Iterable[_Union[TimedEstimate, _Mapping]]] = ..., brier: _Optional[_Iterable[_Union[TimedEstimate, _Mapping]]] = ..., auc_differences: _Optional[_Iterable[_Union[TimedEstimate, _Mapping]]] = ..., brier_differences: _Optional[_Iterable[_Union[TimedEstimate, _Mapping]]] = ..., counts: _Optional[_Iterable[_Union[HorizonCounts, _Mapping]]] = ..., curves: _Optional[_Iterable[_Union[_performance_pb2.RiskRoc, _Mapping]]] = ...) -> None: ...

class DecisionCurveRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "positive", "horizon", "thresholds")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    HORIZON_FIELD_NUMBER: _ClassVar[int]
    THRESHOLDS_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    positive: str
    horizon: float
    thresholds: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., positive: _Optional[str] = ..., horizon: _Optional[float] = ..., thresholds: _Optional[_Iterable[float]] = ...) -> None: ...

class DecisionCurveResponse(_message.Message):
    __slots__ = ("info", "curves", "net_benefit", "prevalence")
    INFO_FIELD_NUMBER: _ClassVar[int]
    CURVES_FIELD_NUMBER: _ClassVar[int]
    NET_BENEFIT_FIELD_NUMBER: _ClassVar[int]
    PREVALENCE_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    curves: _containers.RepeatedCompositeFieldContainer[_performance_pb2.NetBenefit]
    net_benefit: _common_pb2.Matrix
    prevalence: float
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., curves: _Optional[_Iterable[_Union[_performance_pb2.NetBenefit, _Mapping]]] = ..., net_benefit: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., prevalence: _Optional[float] = ...) -> None: ...

class NomogramRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "model", "family", "link", "positive", "dist", "alpha", "s", "times", "seed", "firth", "failcode", "censored")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    MODEL_FIELD_NUMBER: _ClassVar[int]
    FAMILY_FIELD_NUMBER: _ClassVar[int]
    LINK_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    DIST_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    S_FIELD_NUMBER: _ClassVar[int]
    TIMES_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    FIRTH_FIELD_NUMBER: _ClassVar[int]
    FAILCODE_FIELD_NUMBER: _ClassVar[int]
    CENSORED_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    model: _model_pb2.ModelKind
    family: _regression_pb2.RegressionFamily
    link: _regression_pb2.RegressionLink
    positive: str
    dist: _survival_pb2.SurvregRequest.Dist
    alpha: float
    s: _penalised_pb2.GlmnetRequest.Rule
    times: _containers.RepeatedScalarFieldContainer[float]
    seed: int
    firth: bool
    failcode: str
    censored: str
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., model: _Optional[_Union[_model_pb2.ModelKind, str]] = ..., family: _Optional[_Union[_regression_pb2.RegressionFamily, str]] = ..., link: _Optional[_Union[_regression_pb2.RegressionLink, str]] = ..., positive: _Optional[str] = ..., dist: _Optional[_Union[_survival_pb2.SurvregRequest.Dist, str]] = ..., alpha: _Optional[float] = ..., s: _Optional[_Union[_penalised_pb2.GlmnetRequest.Rule, str]] = ..., times: _Optional[_Iterable[float]] = ..., seed: _Optional[int] = ..., firth: _Optional[bool] = ..., failcode: _Optional[str] = ..., censored: _Optional[str] = ...) -> None: ...

class NomogramMark(_message.Message):
    __slots__ = ("term", "time", "level", "value", "points")
    TERM_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    term: str
    time: float
    level: str
    value: float
    points: float
    def __init__(self, term: _Optional[str] = ..., time: _Optional[float] = ..., level: _Optional[str] = ..., value: _Optional[float] = ..., points: _Optional[float] = ...) -> None: ...

class NomogramResponse(_message.Message):
    __slots__ = ("info", "points", "predictions", "points_per_unit", "most_points", "are_risks")
    INFO_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    PREDICTIONS_FIELD_NUMBER: _ClassVar[int]
    POINTS_PER_UNIT_FIELD_NUMBER: _ClassVar[int]
    MOST_POINTS_FIELD_NUMBER: _ClassVar[int]
    ARE_RISKS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    points: _containers.RepeatedCompositeFieldContainer[NomogramMark]
    predictions: _containers.RepeatedCompositeFieldContainer[NomogramMark]
    points_per_unit: float
    most_points: float
    are_risks: bool
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., points: _Optional[_Iterable[_Union[NomogramMark, _Mapping]]] = ..., predictions: _Optional[_Iterable[_Union[NomogramMark, _Mapping]]] = ..., points_per_unit: _Optional[float] = ..., most_points: _Optional[float] = ..., are_risks: _Optional[bool] = ...) -> None: ...
