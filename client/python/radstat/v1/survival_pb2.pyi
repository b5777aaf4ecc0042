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

class SurvivalConfType(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SURVIVAL_CONF_TYPE_UNSPECIFIED: _ClassVar[SurvivalConfType]
    SURVIVAL_CONF_TYPE_LOG: _ClassVar[SurvivalConfType]
    SURVIVAL_CONF_TYPE_LOG_LOG: _ClassVar[SurvivalConfType]
    SURVIVAL_CONF_TYPE_PLAIN: _ClassVar[SurvivalConfType]
    SURVIVAL_CONF_TYPE_LOGIT: _ClassVar[SurvivalConfType]
    SURVIVAL_CONF_TYPE_ARCSIN: _ClassVar[SurvivalConfType]
    SURVIVAL_CONF_TYPE_NONE: _ClassVar[SurvivalConfType]
SURVIVAL_CONF_TYPE_UNSPECIFIED: SurvivalConfType
SURVIVAL_CONF_TYPE_LOG: SurvivalConfType
SURVIVAL_CONF_TYPE_LOG_LOG: SurvivalConfType
SURVIVAL_CONF_TYPE_PLAIN: SurvivalConfType
SURVIVAL_CONF_TYPE_LOGIT: SurvivalConfType
SURVIVAL_CONF_TYPE_ARCSIN: SurvivalConfType
SURVIVAL_CONF_TYPE_NONE: SurvivalConfType

class SurvivalCurve(_message.Message):
    __slots__ = ("group", "n", "events", "median", "time", "n_risk", "n_event", "n_censor", "surv", "std_error", "conf_low", "conf_high", "cumhaz", "std_chaz", "entry_time", "entry_n_risk")
    GROUP_FIELD_NUMBER: _ClassVar[int]
    N_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    MEDIAN_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    N_RISK_FIELD_NUMBER: _ClassVar[int]
    N_EVENT_FIELD_NUMBER: _ClassVar[int]
    N_CENSOR_FIELD_NUMBER: _ClassVar[int]
    SURV_FIELD_NUMBER: _ClassVar[int]
    STD_ERROR_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    CUMHAZ_FIELD_NUMBER: _ClassVar[int]
    STD_CHAZ_FIELD_NUMBER: _ClassVar[int]
    ENTRY_TIME_FIELD_NUMBER: _ClassVar[int]
    ENTRY_N_RISK_FIELD_NUMBER: _ClassVar[int]
    group: str
    n: int
    events: float
    median: _common_pb2.Estimate
    time: _containers.RepeatedScalarFieldContainer[float]
    n_risk: _containers.RepeatedScalarFieldContainer[float]
    n_event: _containers.RepeatedScalarFieldContainer[float]
    n_censor: _containers.RepeatedScalarFieldContainer[float]
    surv: _containers.RepeatedScalarFieldContainer[float]
    std_error: _containers.RepeatedScalarFieldContainer[float]
    conf_low: _containers.RepeatedScalarFieldContainer[float]
    conf_high: _containers.RepeatedScalarFieldContainer[float]
    cumhaz: _containers.RepeatedScalarFieldContainer[float]
    std_chaz: _containers.RepeatedScalarFieldContainer[float]
    entry_time: _containers.RepeatedScalarFieldContainer[float]
    entry_n_risk: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, group: _Optional[str] = ..., n: _Optional[int] = ..., events: _Optional[float] = ..., median: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., time: _Optional[_Iterable[float]] = ..., n_risk: _Optional[_Iterable[float]] = ..., n_event: _Optional[_Iterable[float]] = ..., n_censor: _Optional[_Iterable[float]] = ..., surv: _Optional[_Iterable[float]] = ..., std_error: _Optional[_Iterable[float]] = ..., conf_low: _Optional[_Iterable[float]] = ..., conf_high: _Optional[_Iterable[float]] = ..., cumhaz: _Optional[_Iterable[float]] = ..., std_chaz: _Optional[_Iterable[float]] = ..., entry_time: _Optional[_Iterable[float]] = ..., entry_n_risk: _Optional[_Iterable[float]] = ...) -> None: ...

class SurvivalSummary(_message.Message):
    __slots__ = ("group", "n", "events", "median", "conf_low", "conf_high")
    GROUP_FIELD_NUMBER: _ClassVar[int]
    N_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    MEDIAN_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    group: str
    n: int
    events: float
    median: float
    conf_low: float
    conf_high: float
    def __init__(self, group: _Optional[str] = ..., n: _Optional[int] = ..., events: _Optional[float] = ..., median: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ...) -> None: ...

class CurvePoint(_message.Message):
    __slots__ = ("group", "event", "time", "n_risk", "n_event", "estimate", "std_error", "conf_low", "conf_high")
    GROUP_FIELD_NUMBER: _ClassVar[int]
    EVENT_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    N_RISK_FIELD_NUMBER: _ClassVar[int]
    N_EVENT_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    STD_ERROR_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    group: str
    event: str
    time: float
    n_risk: float
    n_event: float
    estimate: float
    std_error: float
    conf_low: float
    conf_high: float
    def __init__(self, group: _Optional[str] = ..., event: _Optional[str] = ..., time: _Optional[float] = ..., n_risk: _Optional[float] = ..., n_event: _Optional[float] = ..., estimate: _Optional[float] = ..., std_error: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ...) -> None: ...

class ChiSquaredRow(_message.Message):
    __slots__ = ("term", "statistic", "df", "df2", "p_value")
    TERM_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    DF2_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    term: str
    statistic: float
    df: float
    df2: float
    p_value: float
    def __init__(self, term: _Optional[str] = ..., statistic: _Optional[float] = ..., df: _Optional[float] = ..., df2: _Optional[float] = ..., p_value: _Optional[float] = ...) -> None: ...

class SurvfitRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "censored", "weights", "cluster", "robust", "stype", "ctype", "times", "probs", "rmean", "conf_type", "conf_level", "as_r")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    CENSORED_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    CLUSTER_FIELD_NUMBER: _ClassVar[int]
    ROBUST_FIELD_NUMBER: _ClassVar[int]
    STYPE_FIELD_NUMBER: _ClassVar[int]
    CTYPE_FIELD_NUMBER: _ClassVar[int]
    TIMES_FIELD_NUMBER: _ClassVar[int]
    PROBS_FIELD_NUMBER: _ClassVar[int]
    RMEAN_FIELD_NUMBER: _ClassVar[int]
    CONF_TYPE_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    censored: str
    weights: str
    cluster: str
    robust: bool
    stype: int
    ctype: int
    times: _containers.RepeatedScalarFieldContainer[float]
    probs: _containers.RepeatedScalarFieldContainer[float]
    rmean: float
    conf_type: SurvivalConfType
    conf_level: float
    as_r: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., censored: _Optional[str] = ..., weights: _Optional[str] = ..., cluster: _Optional[str] = ..., robust: _Optional[bool] = ..., stype: _Optional[int] = ..., ctype: _Optional[int] = ..., times: _Optional[_Iterable[float]] = ..., probs: _Optional[_Iterable[float]] = ..., rmean: _Optional[float] = ..., conf_type: _Optional[_Union[SurvivalConfType, str]] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ...) -> None: ...

class SurvfitResponse(_message.Message):
    __slots__ = ("curves", "summary", "at_times", "incidence", "incidence_at_times", "censored", "quantiles", "restricted_means", "info", "is_robust", "median_follow_up", "log_rank", "is_interval_censored")
    CURVES_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    AT_TIMES_FIELD_NUMBER: _ClassVar[int]
    INCIDENCE_FIELD_NUMBER: _ClassVar[int]
    INCIDENCE_AT_TIMES_FIELD_NUMBER: _ClassVar[int]
    CENSORED_FIELD_NUMBER: _ClassVar[int]
    QUANTILES_FIELD_NUMBER: _ClassVar[int]
    RESTRICTED_MEANS_FIELD_NUMBER: _ClassVar[int]
    INFO_FIELD_NUMBER: _ClassVar[int]
    IS_ROBUST_FIELD_NUMBER: _ClassVar[int]
    MEDIAN_FOLLOW_UP_FIELD_NUMBER: _ClassVar[int]
    LOG_RANK_FIELD_NUMBER: _ClassVar[int]
    IS_INTERVAL_CENSORED_FIELD_NUMBER: _ClassVar[int]
    curves: _containers.RepeatedCompositeFieldContainer[SurvivalCurve]
    summary: _containers.RepeatedCompositeFieldContainer[SurvivalSummary]
    at_times: _containers.RepeatedCompositeFieldContainer[CurvePoint]
    incidence: _containers.RepeatedCompositeFieldContainer[IncidenceCurve]
    incidence_at_times: _containers.RepeatedCompositeFieldContainer[CurvePoint]
    censored: str
    quantiles: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    restricted_means: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    info: _common_pb2.Info
    is_robust: bool
    median_follow_up: float
    log_rank: CurveComparison
    is_interval_censored: bool
    def __init__(self, curves: _Optional[_Iterable[_Union[SurvivalCurve, _Mapping]]] = ..., summary: _Optional[_Iterable[_Union[SurvivalSummary, _Mapping]]] = ..., at_times: _Optional[_Iterable[_Union[CurvePoint, _Mapping]]] = ..., incidence: _Optional[_Iterable[_Union[IncidenceCurve, _Mapping]]] = ..., incidence_at_times: _Optional[_Iterable[_Union[CurvePoint, _Mapping]]] = ..., censored: _Optional[str] = ..., quantiles: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., restricted_means: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., is_robust: _Optional[bool] = ..., median_follow_up: _Optional[float] = ..., log_rank: _Optional[_Union[CurveComparison, _Mapping]] = ..., is_interval_censored: _Optional[bool] = ...) -> None: ...

class SurvdiffRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "rho", "as_r")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    RHO_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    rho: float
    as_r: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., rho: _Optional[float] = ..., as_r: _Optional[bool] = ...) -> None: ...

class SurvdiffGroup(_message.Message):
    __slots__ = ("group", "n", "observed", "expected")
    GROUP_FIELD_NUMBER: _ClassVar[int]
    N_FIELD_NUMBER: _ClassVar[int]
    OBSERVED_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_FIELD_NUMBER: _ClassVar[int]
    group: str
    n: int
    observed: float
    expected: float
    def __init__(self, group: _Optional[str] = ..., n: _Optional[int] = ..., observed: _Optional[float] = ..., expected: _Optional[float] = ...) -> None: ...

class SurvdiffResponse(_message.Message):
    __slots__ = ("groups", "statistic", "df", "p_value", "variance", "info")
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    VARIANCE_FIELD_NUMBER: _ClassVar[int]
    INFO_FIELD_NUMBER: _ClassVar[int]
    groups: _containers.RepeatedCompositeFieldContainer[SurvdiffGroup]
    statistic: float
    df: float
    p_value: float
    variance: _common_pb2.Matrix
    info: _common_pb2.Info
    def __init__(self, groups: _Optional[_Iterable[_Union[SurvdiffGroup, _Mapping]]] = ..., statistic: _Optional[float] = ..., df: _Optional[float] = ..., p_value: _Optional[float] = ..., variance: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ...) -> None: ...

class CoxphRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "ties", "weights", "cluster", "robust", "tt", "cut", "transform", "terms", "diagnostics", "residuals", "newdata", "times", "conf_type", "conf_level", "as_r", "reduced", "contrasts", "term_tests", "emmeans", "adjust", "control", "effect_curves", "by", "id", "validation", "horizon")
    class Ties(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        TIES_UNSPECIFIED: _ClassVar[CoxphRequest.Ties]
        TIES_EFRON: _ClassVar[CoxphRequest.Ties]
        TIES_BRESLOW: _ClassVar[CoxphRequest.Ties]
        TIES_EXACT: _ClassVar[CoxphRequest.Ties]
    TIES_UNSPECIFIED: CoxphRequest.Ties
    TIES_EFRON: CoxphRequest.Ties
    TIES_BRESLOW: CoxphRequest.Ties
    TIES_EXACT: CoxphRequest.Ties
    class Tt(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        TT_UNSPECIFIED: _ClassVar[CoxphRequest.Tt]
        TT_LOG: _ClassVar[CoxphRequest.Tt]
        TT_IDENTITY: _ClassVar[CoxphRequest.Tt]
        TT_SQRT: _ClassVar[CoxphRequest.Tt]
        TT_STEP: _ClassVar[CoxphRequest.Tt]
    TT_UNSPECIFIED: CoxphRequest.Tt
    TT_LOG: CoxphRequest.Tt
    TT_IDENTITY: CoxphRequest.Tt
    TT_SQRT: CoxphRequest.Tt
    TT_STEP: CoxphRequest.Tt
    class Transform(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        TRANSFORM_UNSPECIFIED: _ClassVar[CoxphRequest.Transform]
        TRANSFORM_KM: _ClassVar[CoxphRequest.Transform]
        TRANSFORM_RANK: _ClassVar[CoxphRequest.Transform]
        TRANSFORM_IDENTITY: _ClassVar[CoxphRequest.Transform]
        TRANSFORM_LOG: _ClassVar[CoxphRequest.Transform]
    TRANSFORM_UNSPECIFIED: CoxphRequest.Transform
    TRANSFORM_KM: CoxphRequest.Transform
    TRANSFORM_RANK: CoxphRequest.Transform
    TRANSFORM_IDENTITY: CoxphRequest.Transform
    TRANSFORM_LOG: CoxphRequest.Transform
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    TIES_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    CLUSTER_FIELD_NUMBER: _ClassVar[int]
    ROBUST_FIELD_NUMBER: _ClassVar[int]
    TT_FIELD_NUMBER: _ClassVar[int]
    CUT_FIELD_NUMBER: _ClassVar[int]
    TRANSFORM_FIELD_NUMBER: _ClassVar[int]
    TERMS_FIELD_NUMBER: _ClassVar[int]
    DIAGNOSTICS_FIELD_NUMBER: _ClassVar[int]
    RESIDUALS_FIELD_NUMBER: _ClassVar[int]
    NEWDATA_FIELD_NUMBER: _ClassVar[int]
    TIMES_FIELD_NUMBER: _ClassVar[int]
    CONF_TYPE_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    REDUCED_FIELD_NUMBER: _ClassVar[int]
    CONTRASTS_FIELD_NUMBER: _ClassVar[int]
    TERM_TESTS_FIELD_NUMBER: _ClassVar[int]
    EMMEANS_FIELD_NUMBER: _ClassVar[int]
    ADJUST_FIELD_NUMBER: _ClassVar[int]
    CONTROL_FIELD_NUMBER: _ClassVar[int]
    EFFECT_CURVES_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    VALIDATION_FIELD_NUMBER: _ClassVar[int]
    HORIZON_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    ties: CoxphRequest.Ties
    weights: str
    cluster: str
    robust: bool
    tt: CoxphRequest.Tt
    cut: _containers.RepeatedScalarFieldContainer[float]
    transform: CoxphRequest.Transform
    terms: bool
    diagnostics: bool
    residuals: bool
    newdata: _dataset_pb2.Dataset
    times: _containers.RepeatedScalarFieldContainer[float]
    conf_type: SurvivalConfType
    conf_level: float
    as_r: bool
    reduced: str
    contrasts: _containers.RepeatedScalarFieldContainer[str]
    term_tests: bool
    emmeans: str
    adjust: _model_pb2.MeansAdjustment
    control: str
    effect_curves: bool
    by: str
    id: str
    validation: _dataset_pb2.Dataset
    horizon: float
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., ties: _Optional[_Union[CoxphRequest.Ties, str]] = ..., weights: _Optional[str] = ..., cluster: _Optional[str] = ..., robust: _Optional[bool] = ..., tt: _Optional[_Union[CoxphRequest.Tt, str]] = ..., cut: _Optional[_Iterable[float]] = ..., transform: _Optional[_Union[CoxphRequest.Transform, str]] = ..., terms: _Optional[bool] = ..., diagnostics: _Optional[bool] = ..., residuals: _Optional[bool] = ..., newdata: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., times: _Optional[_Iterable[float]] = ..., conf_type: _Optional[_Union[SurvivalConfType, str]] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., reduced: _Optional[str] = ..., contrasts: _Optional[_Iterable[str]] = ..., term_tests: _Optional[bool] = ..., emmeans: _Optional[str] = ..., adjust: _Optional[_Union[_model_pb2.MeansAdjustment, str]] = ..., control: _Optional[str] = ..., effect_curves: _Optional[bool] = ..., by: _Optional[str] = ..., id: _Optional[str] = ..., validation: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., horizon: _Optional[float] = ...) -> None: ...

class CoxResiduals(_message.Message):
    __slots__ = ("row", "martingale", "deviance", "dfbeta", "dfbetas", "event_time", "scaled_schoenfeld", "scaled_time", "trends")
    ROW_FIELD_NUMBER: _ClassVar[int]
    MARTINGALE_FIELD_NUMBER: _ClassVar[int]
    DEVIANCE_FIELD_NUMBER: _ClassVar[int]
    DFBETA_FIELD_NUMBER: _ClassVar[int]
    DFBETAS_FIELD_NUMBER: _ClassVar[int]
    EVENT_TIME_FIELD_NUMBER: _ClassVar[int]
    SCALED_SCHOENFELD_FIELD_NUMBER: _ClassVar[int]
    SCALED_TIME_FIELD_NUMBER: _ClassVar[int]
    TRENDS_FIELD_NUMBER: _ClassVar[int]
    row: _containers.RepeatedScalarFieldContainer[int]
    martingale: _containers.RepeatedScalarFieldContainer[float]
    deviance: _containers.RepeatedScalarFieldContainer[float]
    dfbeta: _common_pb2.Matrix
    dfbetas: _common_pb2.Matrix
    event_time: _containers.RepeatedScalarFieldContainer[float]
    scaled_schoenfeld: _common_pb2.Matrix
    scaled_time: _containers.RepeatedScalarFieldContainer[float]
    trends: _containers.RepeatedCompositeFieldContainer[SchoenfeldTrend]
    def __init__(self, row: _Optional[_Iterable[int]] = ..., martingale: _Optional[_Iterable[float]] = ..., deviance: _Optional[_Iterable[float]] = ..., dfbeta: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., dfbetas: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., event_time: _Optional[_Iterable[float]] = ..., scaled_schoenfeld: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., scaled_time: _Optional[_Iterable[float]] = ..., trends: _Optional[_Iterable[_Union[SchoenfeldTrend, _Mapping]]] = ...) -> None: ...

class SchoenfeldTrend(_message.Message):
    __slots__ = ("term", "scaled_time", "estimate", "conf_low", "conf_high")
    TERM_FIELD_NUMBER: _ClassVar[int]
    SCALED_TIME_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    term: str
    scaled_time: _containers.RepeatedScalarFieldContainer[float]
    estimate: _containers.RepeatedScalarFieldContainer[float]
    conf_low: _containers.RepeatedScalarFieldContainer[float]
    conf_high: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, term: _Optional[str] = ..., scaled_time: _Optional[_Iterable[float]] = ..., estimate: _Optional[_Iterable[float]] = ..., conf_low: _Optional[_Iterable[float]] = ..., conf_high: _Optional[_Iterable[float]] = ...) -> None: ...

class CoxOutlier(_message.Message):
    __slots__ = ("row", "deviance", "term", "dfbetas")
    ROW_FIELD_NUMBER: _ClassVar[int]
    DEVIANCE_FIELD_NUMBER: _ClassVar[int]
    TERM_FIELD_NUMBER: _ClassVar[int]
    DFBETAS_FIELD_NUMBER: _ClassVar[int]
    row: int
    deviance: float
    term: str
    dfbetas: float
    def __init__(self, row: _Optional[int] = ..., deviance: _Optional[float] = ..., term: _Optional[str] = ..., dfbetas: _Optional[float] = ...) -> None: ...

class CoxAssumption(_message.Message):
    __slots__ = ("assumption", "verdict", "finding")
    ASSUMPTION_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    FINDING_FIELD_NUMBER: _ClassVar[int]
    assumption: str
    verdict: str
    finding: str
    def __init__(self, assumption: _Optional[str] = ..., verdict: _Optional[str] = ..., finding: _Optional[str] = ...) -> None: ...

class CoxDiagnostics(_message.Message):
    __slots__ = ("assumptions", "design_effects", "linearity", "vif", "outliers", "interactions")
    ASSUMPTIONS_FIELD_NUMBER: _ClassVar[int]
    DESIGN_EFFECTS_FIELD_NUMBER: _ClassVar[int]
    LINEARITY_FIELD_NUMBER: _ClassVar[int]
    VIF_FIELD_NUMBER: _ClassVar[int]
    OUTLIERS_FIELD_NUMBER: _ClassVar[int]
    INTERACTIONS_FIELD_NUMBER: _ClassVar[int]
    assumptions: _containers.RepeatedCompositeFieldContainer[CoxAssumption]
    design_effects: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    linearity: _containers.RepeatedCompositeFieldContainer[ChiSquaredRow]
    vif: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    outliers: _containers.RepeatedCompositeFieldContainer[CoxOutlier]
    interactions: _containers.RepeatedCompositeFieldContainer[ChiSquaredRow]
    def __init__(self, assumptions: _Optional[_Iterable[_Union[CoxAssumption, _Mapping]]] = ..., design_effects: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., linearity: _Optional[_Iterable[_Union[ChiSquaredRow, _Mapping]]] = ..., vif: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., outliers: _Optional[_Iterable[_Union[CoxOutlier, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[ChiSquaredRow, _Mapping]]] = ...) -> None: ...

class CoxphResponse(_message.Message):
    __slots__ = ("coefficients", "ratios", "covariance", "events", "log_lik", "null_log_lik", "aic", "bic", "concordance", "likelihood_ratio_test", "wald_test", "score_test", "robust_score_test", "zph", "smooths", "frailty", "diagnostics", "residuals", "curves", "summary", "at_times", "info", "bases", "comparison", "contrasts", "contrast_ratios", "contrast_test", "term_tests", "marginal_grid", "marginal_means", "marginal_contrasts", "marginal_ratios", "marginal_responses", "effect_curves", "subgroups", "interactions", "validation")
    COEFFICIENTS_FIELD_NUMBER: _ClassVar[int]
    RATIOS_FIELD_NUMBER: _ClassVar[int]
    COVARIANCE_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    LOG_LIK_FIELD_NUMBER: _ClassVar[int]
    NULL_LOG_LIK_FIELD_NUMBER: _ClassVar[int]
    AIC_FIELD_NUMBER: _ClassVar[int]
    BIC_FIELD_NUMBER: _ClassVar[int]
    CONCORDANCE_FIELD_NUMBER: _ClassVar[int]
    LIKELIHOOD_RATIO_TEST_FIELD_NUMBER: _ClassVar[int]
    WALD_TEST_FIELD_NUMBER: _ClassVar[int]
    SCORE_TEST_FIELD_NUMBER: _ClassVar[int]
    ROBUST_SCORE_TEST_FIELD_NUMBER: _ClassVar[int]
    ZPH_FIELD_NUMBER: _ClassVar[int]
    SMOOTHS_FIELD_NUMBER: _ClassVar[int]
    FRAILTY_FIELD_NUMBER: _ClassVar[int]
    DIAGNOSTICS_FIELD_NUMBER: _ClassVar[int]
    RESIDUALS_FIELD_NUMBER: _ClassVar[int]
    CURVES_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    AT_TIMES_FIELD_NUMBER: _ClassVar[int]
    INFO_FIELD_NUMBER: _ClassVar[int]
    BASES_FIELD_NUMBER: _ClassVar[int]
    COMPARISON_FIELD_NUMBER: _ClassVar[int]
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
    coefficients: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    covariance: _common_pb2.Matrix
    events: int
    log_lik: float
    null_log_lik: float
    aic: float
    bic: float
    concordance: _common_pb2.Estimate
    likelihood_ratio_test: _common_pb2.HypothesisTest
    wald_test: _common_pb2.HypothesisTest
    score_test: _common_pb2.HypothesisTest
    robust_score_test: _common_pb2.HypothesisTest
    zph: _containers.RepeatedCompositeFieldContainer[ChiSquaredRow]
    smooths: _containers.RepeatedCompositeFieldContainer[SmoothTest]
    frailty: Frailty
    diagnostics: CoxDiagnostics
    residuals: CoxResiduals
    curves: _containers.RepeatedCompositeFieldContainer[SurvivalCurve]
    summary: _containers.RepeatedCompositeFieldContainer[SurvivalSummary]
    at_times: _containers.RepeatedCompositeFieldContainer[CurvePoint]
    info: _common_pb2.Info
    bases: _common_pb2.Bases
    comparison: _common_pb2.HypothesisTest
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
    def __init__(self, coefficients: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., covariance: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., events: _Optional[int] = ..., log_lik: _Optional[float] = ..., null_log_lik: _Optional[float] = ..., aic: _Optional[float] = ..., bic: _Optional[float] = ..., concordance: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., likelihood_ratio_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., wald_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., score_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., robust_score_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., zph: _Optional[_Iterable[_Union[ChiSquaredRow, _Mapping]]] = ..., smooths: _Optional[_Iterable[_Union[SmoothTest, _Mapping]]] = ..., frailty: _Optional[_Union[Frailty, _Mapping]] = ..., diagnostics: _Optional[_Union[CoxDiagnostics, _Mapping]] = ..., residuals: _Optional[_Union[CoxResiduals, _Mapping]] = ..., curves: _Optional[_Iterable[_Union[SurvivalCurve, _Mapping]]] = ..., summary: _Optional[_Iterable[_Union[SurvivalSummary, _Mapping]]] = ..., at_times: _Optional[_Iterable[_Union[CurvePoint, _Mapping]]] = ..., info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., bases: _Optional[_Union[_common_pb2.Bases, _Mapping]] = ..., comparison: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., term_tests: _Optional[_Iterable[_Union[_model_pb2.TermTest, _Mapping]]] = ..., marginal_grid: _Optional[_Union[_model_pb2.MarginalGrid, _Mapping]] = ..., marginal_means: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_responses: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., effect_curves: _Optional[_Iterable[_Union[_model_pb2.EffectCurve, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ..., validation: _Optional[_Union[_performance_pb2.Performance, _Mapping]] = ...) -> None: ...

class SurvregRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "dist", "weights", "cluster", "robust", "newdata", "probs", "conf_level", "as_r", "reduced", "contrasts", "term_tests", "emmeans", "adjust", "control", "effect_curves", "by", "id", "validation", "horizon")
    class Dist(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        DIST_UNSPECIFIED: _ClassVar[SurvregRequest.Dist]
        DIST_WEIBULL: _ClassVar[SurvregRequest.Dist]
        DIST_EXPONENTIAL: _ClassVar[SurvregRequest.Dist]
        DIST_LOGNORMAL: _ClassVar[SurvregRequest.Dist]
        DIST_LOGLOGISTIC: _ClassVar[SurvregRequest.Dist]
        DIST_GAUSSIAN: _ClassVar[SurvregRequest.Dist]
        DIST_LOGISTIC: _ClassVar[SurvregRequest.Dist]
    DIST_UNSPECIFIED: SurvregRequest.Dist
    DIST_WEIBULL: SurvregRequest.Dist
    DIST_EXPONENTIAL: SurvregRequest.Dist
    DIST_LOGNORMAL: SurvregRequest.Dist
    DIST_LOGLOGISTIC: SurvregRequest.Dist
    DIST_GAUSSIAN: SurvregRequest.Dist
    DIST_LOGISTIC: SurvregRequest.Dist
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    DIST_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    CLUSTER_FIELD_NUMBER: _ClassVar[int]
    ROBUST_FIELD_NUMBER: _ClassVar[int]
    NEWDATA_FIELD_NUMBER: _ClassVar[int]
    PROBS_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    REDUCED_FIELD_NUMBER: _ClassVar[int]
    CONTRASTS_FIELD_NUMBER: _ClassVar[int]
    TERM_TESTS_FIELD_NUMBER: _ClassVar[int]
    EMMEANS_FIELD_NUMBER: _ClassVar[int]
    ADJUST_FIELD_NUMBER: _ClassVar[int]
    CONTROL_FIELD_NUMBER: _ClassVar[int]
    EFFECT_CURVES_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    VALIDATION_FIELD_NUMBER: _ClassVar[int]
    HORIZON_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    dist: SurvregRequest.Dist
    weights: str
    cluster: str
    robust: bool
    newdata: _dataset_pb2.Dataset
    probs: _containers.RepeatedScalarFieldContainer[float]
    conf_level: float
    as_r: bool
    reduced: str
    contrasts: _containers.RepeatedScalarFieldContainer[str]
    term_tests: bool
    emmeans: str
    adjust: _model_pb2.MeansAdjustment
    control: str
    effect_curves: bool
    by: str
    id: str
    validation: _dataset_pb2.Dataset
    horizon: float
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., dist: _Optional[_Union[SurvregRequest.Dist, str]] = ..., weights: _Optional[str] = ..., cluster: _Optional[str] = ..., robust: _Optional[bool] = ..., newdata: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., probs: _Optional[_Iterable[float]] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., reduced: _Optional[str] = ..., contrasts: _Optional[_Iterable[str]] = ..., term_tests: _Optional[bool] = ..., emmeans: _Optional[str] = ..., adjust: _Optional[_Union[_model_pb2.MeansAdjustment, str]] = ..., control: _Optional[str] = ..., effect_curves: _Optional[bool] = ..., by: _Optional[str] = ..., id: _Optional[str] = ..., validation: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., horizon: _Optional[float] = ...) -> None: ...

class SurvregResponse(_message.Message):
    __slots__ = ("coefficients", "ratios", "smooths", "scales", "covariance", "events", "log_lik", "null_log_lik", "aic", "likelihood_ratio_test", "predictions", "info", "bases", "comparison", "contrasts", "contrast_ratios", "contrast_test", "bic", "term_tests", "marginal_grid", "marginal_means", "marginal_contrasts", "marginal_ratios", "marginal_responses", "effect_curves", "subgroups", "interactions", "validation")
    COEFFICIENTS_FIELD_NUMBER: _ClassVar[int]
    RATIOS_FIELD_NUMBER: _ClassVar[int]
    SMOOTHS_FIELD_NUMBER: _ClassVar[int]
    SCALES_FIELD_NUMBER: _ClassVar[int]
    COVARIANCE_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    LOG_LIK_FIELD_NUMBER: _ClassVar[int]
    NULL_LOG_LIK_FIELD_NUMBER: _ClassVar[int]
    AIC_FIELD_NUMBER: _ClassVar[int]
    LIKELIHOOD_RATIO_TEST_FIELD_NUMBER: _ClassVar[int]
    PREDICTIONS_FIELD_NUMBER: _ClassVar[int]
    INFO_FIELD_NUMBER: _ClassVar[int]
    BASES_FIELD_NUMBER: _ClassVar[int]
    COMPARISON_FIELD_NUMBER: _ClassVar[int]
    CONTRASTS_FIELD_NUMBER: _ClassVar[int]
    CONTRAST_RATIOS_FIELD_NUMBER: _ClassVar[int]
    CONTRAST_TEST_FIELD_NUMBER: _ClassVar[int]
    BIC_FIELD_NUMBER: _ClassVar[int]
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
    coefficients: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    smooths: _containers.RepeatedCompositeFieldContainer[SmoothTest]
    scales: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    covariance: _common_pb2.Matrix
    events: int
    log_lik: float
    null_log_lik: float
    aic: float
    likelihood_ratio_test: _common_pb2.HypothesisTest
    predictions: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    info: _common_pb2.Info
    bases: _common_pb2.Bases
    comparison: _common_pb2.HypothesisTest
    contrasts: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    contrast_ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    contrast_test: _common_pb2.HypothesisTest
    bic: float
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
    def __init__(self, coefficients: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., smooths: _Optional[_Iterable[_Union[SmoothTest, _Mapping]]] = ..., scales: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., covariance: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., events: _Optional[int] = ..., log_lik: _Optional[float] = ..., null_log_lik: _Optional[float] = ..., aic: _Optional[float] = ..., likelihood_ratio_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., predictions: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., bases: _Optional[_Union[_common_pb2.Bases, _Mapping]] = ..., comparison: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., bic: _Optional[float] = ..., term_tests: _Optional[_Iterable[_Union[_model_pb2.TermTest, _Mapping]]] = ..., marginal_grid: _Optional[_Union[_model_pb2.MarginalGrid, _Mapping]] = ..., marginal_means: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_responses: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., effect_curves: _Optional[_Iterable[_Union[_model_pb2.EffectCurve, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ..., validation: _Optional[_Union[_performance_pb2.Performance, _Mapping]] = ...) -> None: ...

class SurvSplineRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "k", "knots", "scale", "anc", "anc_df", "weights", "newdata", "times", "conf_level", "as_r", "reduced", "contrasts", "cluster", "robust", "term_tests", "emmeans", "adjust", "control", "effect_curves", "by", "id", "validation", "horizon")
    class Scale(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        SCALE_UNSPECIFIED: _ClassVar[SurvSplineRequest.Scale]
        SCALE_HAZARD: _ClassVar[SurvSplineRequest.Scale]
        SCALE_ODDS: _ClassVar[SurvSplineRequest.Scale]
        SCALE_NORMAL: _ClassVar[SurvSplineRequest.Scale]
    SCALE_UNSPECIFIED: SurvSplineRequest.Scale
    SCALE_HAZARD: SurvSplineRequest.Scale
    SCALE_ODDS: SurvSplineRequest.Scale
    SCALE_NORMAL: SurvSplineRequest.Scale
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    K_FIELD_NUMBER: _ClassVar[int]
    KNOTS_FIELD_NUMBER: _ClassVar[int]
    SCALE_FIELD_NUMBER: _ClassVar[int]
    ANC_FIELD_NUMBER: _ClassVar[int]
    ANC_DF_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    NEWDATA_FIELD_NUMBER: _ClassVar[int]
    TIMES_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    REDUCED_FIELD_NUMBER: _ClassVar[int]
    CONTRASTS_FIELD_NUMBER: _ClassVar[int]
    CLUSTER_FIELD_NUMBER: _ClassVar[int]
    ROBUST_FIELD_NUMBER: _ClassVar[int]
    TERM_TESTS_FIELD_NUMBER: _ClassVar[int]
    EMMEANS_FIELD_NUMBER: _ClassVar[int]
    ADJUST_FIELD_NUMBER: _ClassVar[int]
    CONTROL_FIELD_NUMBER: _ClassVar[int]
    EFFECT_CURVES_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    VALIDATION_FIELD_NUMBER: _ClassVar[int]
    HORIZON_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    k: int
    knots: _containers.RepeatedScalarFieldContainer[float]
    scale: SurvSplineRequest.Scale
    anc: str
    anc_df: int
    weights: str
    newdata: _dataset_pb2.Dataset
    times: _containers.RepeatedScalarFieldContainer[float]
    conf_level: float
    as_r: bool
    reduced: str
    contrasts: _containers.RepeatedScalarFieldContainer[str]
    cluster: str
    robust: bool
    term_tests: bool
    emmeans: str
    adjust: _model_pb2.MeansAdjustment
    control: str
    effect_curves: bool
    by: str
    id: str
    validation: _dataset_pb2.Dataset
    horizon: float
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., k: _Optional[int] = ..., knots: _Optional[_Iterable[float]] = ..., scale: _Optional[_Union[SurvSplineRequest.Scale, str]] = ..., anc: _Optional[str] = ..., anc_df: _Optional[int] = ..., weights: _Optional[str] = ..., newdata: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., times: _Optional[_Iterable[float]] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., reduced: _Optional[str] = ..., contrasts: _Optional[_Iterable[str]] = ..., cluster: _Optional[str] = ..., robust: _Optional[bool] = ..., term_tests: _Optional[bool] = ..., emmeans: _Optional[str] = ..., adjust: _Optional[_Union[_model_pb2.MeansAdjustment, str]] = ..., control: _Optional[str] = ..., effect_curves: _Optional[bool] = ..., by: _Optional[str] = ..., id: _Optional[str] = ..., validation: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., horizon: _Optional[float] = ...) -> None: ...

class SurvSplineResponse(_message.Message):
    __slots__ = ("coefficients", "ratios", "spline", "knots", "covariance", "events", "log_lik", "aic", "survival", "hazard", "hazard_ratios", "info", "bases", "comparison", "contrasts", "contrast_ratios", "contrast_test", "bic", "term_tests", "marginal_grid", "marginal_means", "marginal_contrasts", "marginal_ratios", "marginal_responses", "effect_curves", "subgroups", "interactions", "validation")
    COEFFICIENTS_FIELD_NUMBER: _ClassVar[int]
    RATIOS_FIELD_NUMBER: _ClassVar[int]
    SPLINE_FIELD_NUMBER: _ClassVar[int]
    KNOTS_FIELD_NUMBER: _ClassVar[int]
    COVARIANCE_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    LOG_LIK_FIELD_NUMBER: _ClassVar[int]
    AIC_FIELD_NUMBER: _ClassVar[int]
    SURVIVAL_FIELD_NUMBER: _ClassVar[int]
    HAZARD_FIELD_NUMBER: _ClassVar[int]
    HAZARD_RATIOS_FIELD_NUMBER: _ClassVar[int]
    INFO_FIELD_NUMBER: _ClassVar[int]
    BASES_FIELD_NUMBER: _ClassVar[int]
    COMPARISON_FIELD_NUMBER: _ClassVar[int]
    CONTRASTS_FIELD_NUMBER: _ClassVar[int]
    CONTRAST_RATIOS_FIELD_NUMBER: _ClassVar[int]
    CONTRAST_TEST_FIELD_NUMBER: _ClassVar[int]
    BIC_FIELD_NUMBER: _ClassVar[int]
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
    coefficients: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    spline: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    knots: _containers.RepeatedScalarFieldContainer[float]
    covariance: _common_pb2.Matrix
    events: int
    log_lik: float
    aic: float
    survival: _containers.RepeatedCompositeFieldContainer[CurvePoint]
    hazard: _containers.RepeatedCompositeFieldContainer[CurvePoint]
    hazard_ratios: _containers.RepeatedCompositeFieldContainer[CurvePoint]
    info: _common_pb2.Info
    bases: _common_pb2.Bases
    comparison: _common_pb2.HypothesisTest
    contrasts: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    contrast_ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    contrast_test: _common_pb2.HypothesisTest
    bic: float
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
    def __init__(self, coefficients: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., spline: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., knots: _Optional[_Iterable[float]] = ..., covariance: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., events: _Optional[int] = ..., log_lik: _Optional[float] = ..., aic: _Optional[float] = ..., survival: _Optional[_Iterable[_Union[CurvePoint, _Mapping]]] = ..., hazard: _Optional[_Iterable[_Union[CurvePoint, _Mapping]]] = ..., hazard_ratios: _Optional[_Iterable[_Union[CurvePoint, _Mapping]]] = ..., info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., bases: _Optional[_Union[_common_pb2.Bases, _Mapping]] = ..., comparison: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., bic: _Optional[float] = ..., term_tests: _Optional[_Iterable[_Union[_model_pb2.TermTest, _Mapping]]] = ..., marginal_grid: _Optional[_Union[_model_pb2.MarginalGrid, _Mapping]] = ..., marginal_means: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_responses: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., effect_curves: _Optional[_Iterable[_Union[_model_pb2.EffectCurve, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ..., validation: _Optional[_Union[_performance_pb2.Performance, _Mapping]] = ...) -> None: ...

class CumincRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "time", "event", "censored", "by", "strata", "rho", "times", "conf_level", "as_r")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    EVENT_FIELD_NUMBER: _ClassVar[int]
    CENSORED_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    STRATA_FIELD_NUMBER: _ClassVar[int]
    RHO_FIELD_NUMBER: _ClassVar[int]
    TIMES_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    time: str
    event: str
    censored: str
    by: str
    strata: str
    rho: float
    times: _containers.RepeatedScalarFieldContainer[float]
    conf_level: float
    as_r: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., time: _Optional[str] = ..., event: _Optional[str] = ..., censored: _Optional[str] = ..., by: _Optional[str] = ..., strata: _Optional[str] = ..., rho: _Optional[float] = ..., times: _Optional[_Iterable[float]] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ...) -> None: ...

class IncidenceCurve(_message.Message):
    __slots__ = ("event", "group", "time", "incidence", "variance", "conf_low", "conf_high")
    EVENT_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    INCIDENCE_FIELD_NUMBER: _ClassVar[int]
    VARIANCE_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    event: str
    group: str
    time: _containers.RepeatedScalarFieldContainer[float]
    incidence: _containers.RepeatedScalarFieldContainer[float]
    variance: _containers.RepeatedScalarFieldContainer[float]
    conf_low: _containers.RepeatedScalarFieldContainer[float]
    conf_high: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, event: _Optional[str] = ..., group: _Optional[str] = ..., time: _Optional[_Iterable[float]] = ..., incidence: _Optional[_Iterable[float]] = ..., variance: _Optional[_Iterable[float]] = ..., conf_low: _Optional[_Iterable[float]] = ..., conf_high: _Optional[_Iterable[float]] = ...) -> None: ...

class CumincResponse(_message.Message):
    __slots__ = ("curves", "at_times", "tests", "info", "at_risk")
    CURVES_FIELD_NUMBER: _ClassVar[int]
    AT_TIMES_FIELD_NUMBER: _ClassVar[int]
    TESTS_FIELD_NUMBER: _ClassVar[int]
    INFO_FIELD_NUMBER: _ClassVar[int]
    AT_RISK_FIELD_NUMBER: _ClassVar[int]
    curves: _containers.RepeatedCompositeFieldContainer[IncidenceCurve]
    at_times: _containers.RepeatedCompositeFieldContainer[CurvePoint]
    tests: _containers.RepeatedCompositeFieldContainer[ChiSquaredRow]
    info: _common_pb2.Info
    at_risk: _containers.RepeatedCompositeFieldContainer[NumberAtRisk]
    def __init__(self, curves: _Optional[_Iterable[_Union[IncidenceCurve, _Mapping]]] = ..., at_times: _Optional[_Iterable[_Union[CurvePoint, _Mapping]]] = ..., tests: _Optional[_Iterable[_Union[ChiSquaredRow, _Mapping]]] = ..., info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., at_risk: _Optional[_Iterable[_Union[NumberAtRisk, _Mapping]]] = ...) -> None: ...

class CurveComparison(_message.Message):
    __slots__ = ("statistic", "df", "p_value", "has_few_events")
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    HAS_FEW_EVENTS_FIELD_NUMBER: _ClassVar[int]
    statistic: float
    df: float
    p_value: float
    has_few_events: bool
    def __init__(self, statistic: _Optional[float] = ..., df: _Optional[float] = ..., p_value: _Optional[float] = ..., has_few_events: _Optional[bool] = ...) -> None: ...

class NumberAtRisk(_message.Message):
    __slots__ = ("group", "time", "n_risk")
    GROUP_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    N_RISK_FIELD_NUMBER: _ClassVar[int]
    group: str
    time: _containers.RepeatedScalarFieldContainer[float]
    n_risk: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, group: _Optional[str] = ..., time: _Optional[_Iterable[float]] = ..., n_risk: _Optional[_Iterable[float]] = ...) -> None: ...

class CrrRequest(_message.Message):
    __slots__ = ("data", "formula", "failcode", "censored", "cengroup", "weights", "cluster", "newdata", "times", "reduced", "contrasts", "conf_level", "as_r", "derive", "subset", "term_tests", "emmeans", "adjust", "control", "effect_curves", "by", "id", "validation", "horizon")
    DATA_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    FAILCODE_FIELD_NUMBER: _ClassVar[int]
    CENSORED_FIELD_NUMBER: _ClassVar[int]
    CENGROUP_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    CLUSTER_FIELD_NUMBER: _ClassVar[int]
    NEWDATA_FIELD_NUMBER: _ClassVar[int]
    TIMES_FIELD_NUMBER: _ClassVar[int]
    REDUCED_FIELD_NUMBER: _ClassVar[int]
    CONTRASTS_FIELD_NUMBER: _ClassVar[int]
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
    ID_FIELD_NUMBER: _ClassVar[int]
    VALIDATION_FIELD_NUMBER: _ClassVar[int]
    HORIZON_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    formula: str
    failcode: str
    censored: str
    cengroup: str
    weights: str
    cluster: str
    newdata: _dataset_pb2.Dataset
    times: _containers.RepeatedScalarFieldContainer[float]
    reduced: str
    contrasts: _containers.RepeatedScalarFieldContainer[str]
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
    id: str
    validation: _dataset_pb2.Dataset
    horizon: float
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., formula: _Optional[str] = ..., failcode: _Optional[str] = ..., censored: _Optional[str] = ..., cengroup: _Optional[str] = ..., weights: _Optional[str] = ..., cluster: _Optional[str] = ..., newdata: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., times: _Optional[_Iterable[float]] = ..., reduced: _Optional[str] = ..., contrasts: _Optional[_Iterable[str]] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., term_tests: _Optional[bool] = ..., emmeans: _Optional[str] = ..., adjust: _Optional[_Union[_model_pb2.MeansAdjustment, str]] = ..., control: _Optional[str] = ..., effect_curves: _Optional[bool] = ..., by: _Optional[str] = ..., id: _Optional[str] = ..., validation: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., horizon: _Optional[float] = ...) -> None: ...

class CrrResponse(_message.Message):
    __slots__ = ("info", "coefficients", "ratios", "covariance", "events", "competing_events", "log_lik", "null_log_lik", "aic", "bic", "wald_test", "curves", "at_times", "bases", "comparison", "contrasts", "contrast_ratios", "contrast_test", "term_tests", "marginal_grid", "marginal_means", "marginal_contrasts", "marginal_ratios", "marginal_responses", "effect_curves", "subgroups", "interactions", "validation")
    INFO_FIELD_NUMBER: _ClassVar[int]
    COEFFICIENTS_FIELD_NUMBER: _ClassVar[int]
    RATIOS_FIELD_NUMBER: _ClassVar[int]
    COVARIANCE_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    COMPETING_EVENTS_FIELD_NUMBER: _ClassVar[int]
    LOG_LIK_FIELD_NUMBER: _ClassVar[int]
    NULL_LOG_LIK_FIELD_NUMBER: _ClassVar[int]
    AIC_FIELD_NUMBER: _ClassVar[int]
    BIC_FIELD_NUMBER: _ClassVar[int]
    WALD_TEST_FIELD_NUMBER: _ClassVar[int]
    CURVES_FIELD_NUMBER: _ClassVar[int]
    AT_TIMES_FIELD_NUMBER: _ClassVar[int]
    BASES_FIELD_NUMBER: _ClassVar[int]
    COMPARISON_FIELD_NUMBER: _ClassVar[int]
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
    covariance: _common_pb2.Matrix
    events: int
    competing_events: int
    log_lik: float
    null_log_lik: float
    aic: float
    bic: float
    wald_test: _common_pb2.HypothesisTest
    curves: _containers.RepeatedCompositeFieldContainer[IncidenceCurve]
    at_times: _containers.RepeatedCompositeFieldContainer[CurvePoint]
    bases: _common_pb2.Bases
    comparison: _common_pb2.HypothesisTest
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
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., coefficients: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., covariance: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., events: _Optional[int] = ..., competing_events: _Optional[int] = ..., log_lik: _Optional[float] = ..., null_log_lik: _Optional[float] = ..., aic: _Optional[float] = ..., bic: _Optional[float] = ..., wald_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., curves: _Optional[_Iterable[_Union[IncidenceCurve, _Mapping]]] = ..., at_times: _Optional[_Iterable[_Union[CurvePoint, _Mapping]]] = ..., bases: _Optional[_Union[_common_pb2.Bases, _Mapping]] = ..., comparison: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., term_tests: _Optional[_Iterable[_Union[_model_pb2.TermTest, _Mapping]]] = ..., marginal_grid: _Optional[_Union[_model_pb2.MarginalGrid, _Mapping]] = ..., marginal_means: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_responses: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., effect_curves: _Optional[_Iterable[_Union[_model_pb2.EffectCurve, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ..., validation: _Optional[_Union[_performance_pb2.Performance, _Mapping]] = ...) -> None: ...

class ClogitRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "positive", "method", "conf_level", "as_r", "reduced", "contrasts", "term_tests", "emmeans", "adjust", "control", "effect_curves", "by")
    class Method(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        METHOD_UNSPECIFIED: _ClassVar[ClogitRequest.Method]
        METHOD_EXACT: _ClassVar[ClogitRequest.Method]
        METHOD_APPROXIMATE: _ClassVar[ClogitRequest.Method]
        METHOD_EFRON: _ClassVar[ClogitRequest.Method]
        METHOD_BRESLOW: _ClassVar[ClogitRequest.Method]
    METHOD_UNSPECIFIED: ClogitRequest.Method
    METHOD_EXACT: ClogitRequest.Method
    METHOD_APPROXIMATE: ClogitRequest.Method
    METHOD_EFRON: ClogitRequest.Method
    METHOD_BRESLOW: ClogitRequest.Method
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    REDUCED_FIELD_NUMBER: _ClassVar[int]
    CONTRASTS_FIELD_NUMBER: _ClassVar[int]
    TERM_TESTS_FIELD_NUMBER: _ClassVar[int]
    EMMEANS_FIELD_NUMBER: _ClassVar[int]
    ADJUST_FIELD_NUMBER: _ClassVar[int]
    CONTROL_FIELD_NUMBER: _ClassVar[int]
    EFFECT_CURVES_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    positive: str
    method: ClogitRequest.Method
    conf_level: float
    as_r: bool
    reduced: str
    contrasts: _containers.RepeatedScalarFieldContainer[str]
    term_tests: bool
    emmeans: str
    adjust: _model_pb2.MeansAdjustment
    control: str
    effect_curves: bool
    by: str
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., positive: _Optional[str] = ..., method: _Optional[_Union[ClogitRequest.Method, str]] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., reduced: _Optional[str] = ..., contrasts: _Optional[_Iterable[str]] = ..., term_tests: _Optional[bool] = ..., emmeans: _Optional[str] = ..., adjust: _Optional[_Union[_model_pb2.MeansAdjustment, str]] = ..., control: _Optional[str] = ..., effect_curves: _Optional[bool] = ..., by: _Optional[str] = ...) -> None: ...

class ClogitResponse(_message.Message):
    __slots__ = ("coefficients", "ratios", "covariance", "events", "sets", "informative_sets", "log_lik", "null_log_lik", "aic", "bic", "likelihood_ratio_test", "wald_test", "score_test", "info", "bases", "comparison", "contrasts", "contrast_ratios", "contrast_test", "term_tests", "marginal_grid", "marginal_means", "marginal_contrasts", "marginal_ratios", "marginal_responses", "effect_curves", "subgroups", "interactions")
    COEFFICIENTS_FIELD_NUMBER: _ClassVar[int]
    RATIOS_FIELD_NUMBER: _ClassVar[int]
    COVARIANCE_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    SETS_FIELD_NUMBER: _ClassVar[int]
    INFORMATIVE_SETS_FIELD_NUMBER: _ClassVar[int]
    LOG_LIK_FIELD_NUMBER: _ClassVar[int]
    NULL_LOG_LIK_FIELD_NUMBER: _ClassVar[int]
    AIC_FIELD_NUMBER: _ClassVar[int]
    BIC_FIELD_NUMBER: _ClassVar[int]
    LIKELIHOOD_RATIO_TEST_FIELD_NUMBER: _ClassVar[int]
    WALD_TEST_FIELD_NUMBER: _ClassVar[int]
    SCORE_TEST_FIELD_NUMBER: _ClassVar[int]
    INFO_FIELD_NUMBER: _ClassVar[int]
    BASES_FIELD_NUMBER: _ClassVar[int]
    COMPARISON_FIELD_NUMBER: _ClassVar[int]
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
    coefficients: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    covariance: _common_pb2.Matrix
    events: int
    sets: int
    informative_sets: int
    log_lik: float
    null_log_lik: float
    aic: float
    bic: float
    likelihood_ratio_test: _common_pb2.HypothesisTest
    wald_test: _common_pb2.HypothesisTest
    score_test: _common_pb2.HypothesisTest
    info: _common_pb2.Info
    bases: _common_pb2.Bases
    comparison: _common_pb2.HypothesisTest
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
    def __init__(self, coefficients: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., covariance: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., events: _Optional[int] = ..., sets: _Optional[int] = ..., informative_sets: _Optional[int] = ..., log_lik: _Optional[float] = ..., null_log_lik: _Optional[float] = ..., aic: _Optional[float] = ..., bic: _Optional[float] = ..., likelihood_ratio_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., wald_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., score_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., bases: _Optional[_Union[_common_pb2.Bases, _Mapping]] = ..., comparison: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., contrast_test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., term_tests: _Optional[_Iterable[_Union[_model_pb2.TermTest, _Mapping]]] = ..., marginal_grid: _Optional[_Union[_model_pb2.MarginalGrid, _Mapping]] = ..., marginal_means: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_contrasts: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., marginal_responses: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., effect_curves: _Optional[_Iterable[_Union[_model_pb2.EffectCurve, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ...) -> None: ...

class SmoothTest(_message.Message):
    __slots__ = ("term", "slope", "std_error", "linear_statistic", "linear_p_value", "statistic", "df", "df2", "p_value", "theta")
    TERM_FIELD_NUMBER: _ClassVar[int]
    SLOPE_FIELD_NUMBER: _ClassVar[int]
    STD_ERROR_FIELD_NUMBER: _ClassVar[int]
    LINEAR_STATISTIC_FIELD_NUMBER: _ClassVar[int]
    LINEAR_P_VALUE_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    DF2_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    THETA_FIELD_NUMBER: _ClassVar[int]
    term: str
    slope: float
    std_error: float
    linear_statistic: float
    linear_p_value: float
    statistic: float
    df: float
    df2: float
    p_value: float
    theta: float
    def __init__(self, term: _Optional[str] = ..., slope: _Optional[float] = ..., std_error: _Optional[float] = ..., linear_statistic: _Optional[float] = ..., linear_p_value: _Optional[float] = ..., statistic: _Optional[float] = ..., df: _Optional[float] = ..., df2: _Optional[float] = ..., p_value: _Optional[float] = ..., theta: _Optional[float] = ...) -> None: ...

class Frailty(_message.Message):
    __slots__ = ("term", "distribution", "groups", "variance", "integrated_log_lik", "test", "effects")
    TERM_FIELD_NUMBER: _ClassVar[int]
    DISTRIBUTION_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    VARIANCE_FIELD_NUMBER: _ClassVar[int]
    INTEGRATED_LOG_LIK_FIELD_NUMBER: _ClassVar[int]
    TEST_FIELD_NUMBER: _ClassVar[int]
    EFFECTS_FIELD_NUMBER: _ClassVar[int]
    term: str
    distribution: str
    groups: int
    variance: float
    integrated_log_lik: float
    test: _common_pb2.HypothesisTest
    effects: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    def __init__(self, term: _Optional[str] = ..., distribution: _Optional[str] = ..., groups: _Optional[int] = ..., variance: _Optional[float] = ..., integrated_log_lik: _Optional[float] = ..., test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., effects: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ...) -> None: ...
