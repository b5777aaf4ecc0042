from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ModelKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MODEL_KIND_UNSPECIFIED: _ClassVar[ModelKind]
    MODEL_KIND_LM: _ClassVar[ModelKind]
    MODEL_KIND_GLM: _ClassVar[ModelKind]
    MODEL_KIND_COXPH: _ClassVar[ModelKind]
    MODEL_KIND_SURVREG: _ClassVar[ModelKind]
    MODEL_KIND_CLM: _ClassVar[ModelKind]
    MODEL_KIND_MULTINOM: _ClassVar[ModelKind]
    MODEL_KIND_LMER: _ClassVar[ModelKind]
    MODEL_KIND_GLMER: _ClassVar[ModelKind]
    MODEL_KIND_CLMM: _ClassVar[ModelKind]
    MODEL_KIND_GLMNET: _ClassVar[ModelKind]
    MODEL_KIND_GEE: _ClassVar[ModelKind]
    MODEL_KIND_CRR: _ClassVar[ModelKind]

class CoefficientRole(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    COEFFICIENT_ROLE_UNSPECIFIED: _ClassVar[CoefficientRole]
    COEFFICIENT_ROLE_EFFECT: _ClassVar[CoefficientRole]
    COEFFICIENT_ROLE_INTERCEPT: _ClassVar[CoefficientRole]
    COEFFICIENT_ROLE_THRESHOLD: _ClassVar[CoefficientRole]
    COEFFICIENT_ROLE_LOG_SCALE: _ClassVar[CoefficientRole]
    COEFFICIENT_ROLE_BASELINE: _ClassVar[CoefficientRole]

class EffectMeasure(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    EFFECT_MEASURE_UNSPECIFIED: _ClassVar[EffectMeasure]
    EFFECT_MEASURE_DIFFERENCE: _ClassVar[EffectMeasure]
    EFFECT_MEASURE_ODDS_RATIO: _ClassVar[EffectMeasure]
    EFFECT_MEASURE_RISK_RATIO: _ClassVar[EffectMeasure]
    EFFECT_MEASURE_RATE_RATIO: _ClassVar[EffectMeasure]
    EFFECT_MEASURE_RATIO_OF_MEANS: _ClassVar[EffectMeasure]
    EFFECT_MEASURE_HAZARD_RATIO: _ClassVar[EffectMeasure]
    EFFECT_MEASURE_TIME_RATIO: _ClassVar[EffectMeasure]
    EFFECT_MEASURE_SUBDISTRIBUTION_HAZARD_RATIO: _ClassVar[EffectMeasure]

class CovarianceKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    COVARIANCE_KIND_UNSPECIFIED: _ClassVar[CovarianceKind]
    COVARIANCE_KIND_CLASSICAL: _ClassVar[CovarianceKind]
    COVARIANCE_KIND_VARIANCES_KNOWN: _ClassVar[CovarianceKind]
    COVARIANCE_KIND_SANDWICH: _ClassVar[CovarianceKind]
    COVARIANCE_KIND_HC0: _ClassVar[CovarianceKind]
    COVARIANCE_KIND_HC1: _ClassVar[CovarianceKind]
    COVARIANCE_KIND_HC2: _ClassVar[CovarianceKind]
    COVARIANCE_KIND_HC3: _ClassVar[CovarianceKind]

class IntervalKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    INTERVAL_KIND_UNSPECIFIED: _ClassVar[IntervalKind]
    INTERVAL_KIND_WALD: _ClassVar[IntervalKind]
    INTERVAL_KIND_PROFILE: _ClassVar[IntervalKind]

class TermTestKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    TERM_TEST_KIND_UNSPECIFIED: _ClassVar[TermTestKind]
    TERM_TEST_KIND_LIKELIHOOD_RATIO: _ClassVar[TermTestKind]
    TERM_TEST_KIND_WALD: _ClassVar[TermTestKind]

class MeansAdjustment(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MEANS_ADJUSTMENT_UNSPECIFIED: _ClassVar[MeansAdjustment]
    MEANS_ADJUSTMENT_TUKEY: _ClassVar[MeansAdjustment]
    MEANS_ADJUSTMENT_DUNNETT: _ClassVar[MeansAdjustment]
    MEANS_ADJUSTMENT_HOLM: _ClassVar[MeansAdjustment]
    MEANS_ADJUSTMENT_BONFERRONI: _ClassVar[MeansAdjustment]
    MEANS_ADJUSTMENT_NONE: _ClassVar[MeansAdjustment]
MODEL_KIND_UNSPECIFIED: ModelKind
MODEL_KIND_LM: ModelKind
MODEL_KIND_GLM: ModelKind
MODEL_KIND_COXPH: ModelKind
MODEL_KIND_SURVREG: ModelKind
MODEL_KIND_CLM: ModelKind
MODEL_KIND_MULTINOM: ModelKind
MODEL_KIND_LMER: ModelKind
MODEL_KIND_GLMER: ModelKind
MODEL_KIND_CLMM: ModelKind
MODEL_KIND_GLMNET: ModelKind
MODEL_KIND_GEE: ModelKind
MODEL_KIND_CRR: ModelKind
COEFFICIENT_ROLE_UNSPECIFIED: CoefficientRole
COEFFICIENT_ROLE_EFFECT: CoefficientRole
COEFFICIENT_ROLE_INTERCEPT: CoefficientRole
COEFFICIENT_ROLE_THRESHOLD: CoefficientRole
COEFFICIENT_ROLE_LOG_SCALE: CoefficientRole
COEFFICIENT_ROLE_BASELINE: CoefficientRole
EFFECT_MEASURE_UNSPECIFIED: EffectMeasure
EFFECT_MEASURE_DIFFERENCE: EffectMeasure
EFFECT_MEASURE_ODDS_RATIO: EffectMeasure
EFFECT_MEASURE_RISK_RATIO: EffectMeasure
EFFECT_MEASURE_RATE_RATIO: EffectMeasure
EFFECT_MEASURE_RATIO_OF_MEANS: EffectMeasure
EFFECT_MEASURE_HAZARD_RATIO: EffectMeasure
EFFECT_MEASURE_TIME_RATIO: EffectMeasure
EFFECT_MEASURE_SUBDISTRIBUTION_HAZARD_RATIO: EffectMeasure
COVARIANCE_KIND_UNSPECIFIED: CovarianceKind
COVARIANCE_KIND_CLASSICAL: CovarianceKind
COVARIANCE_KIND_VARIANCES_KNOWN: CovarianceKind
COVARIANCE_KIND_SANDWICH: CovarianceKind
COVARIANCE_KIND_HC0: CovarianceKind
COVARIANCE_KIND_HC1: CovarianceKind
COVARIANCE_KIND_HC2: CovarianceKind
COVARIANCE_KIND_HC3: CovarianceKind
INTERVAL_KIND_UNSPECIFIED: IntervalKind
INTERVAL_KIND_WALD: IntervalKind
INTERVAL_KIND_PROFILE: IntervalKind
TERM_TEST_KIND_UNSPECIFIED: TermTestKind
TERM_TEST_KIND_LIKELIHOOD_RATIO: TermTestKind
TERM_TEST_KIND_WALD: TermTestKind
MEANS_ADJUSTMENT_UNSPECIFIED: MeansAdjustment
MEANS_ADJUSTMENT_TUKEY: MeansAdjustment
MEANS_ADJUSTMENT_DUNNETT: MeansAdjustment
MEANS_ADJUSTMENT_HOLM: MeansAdjustment
MEANS_ADJUSTMENT_BONFERRONI: MeansAdjustment
MEANS_ADJUSTMENT_NONE: MeansAdjustment

class NamePart(_message.Message):
    __slots__ = ("variable", "level")
    VARIABLE_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    variable: str
    level: str
    def __init__(self, variable: _Optional[str] = ..., level: _Optional[str] = ...) -> None: ...

class CompoundName(_message.Message):
    __slots__ = ("name", "parts")
    NAME_FIELD_NUMBER: _ClassVar[int]
    PARTS_FIELD_NUMBER: _ClassVar[int]
    name: str
    parts: _containers.RepeatedCompositeFieldContainer[NamePart]
    def __init__(self, name: _Optional[str] = ..., parts: _Optional[_Iterable[_Union[NamePart, _Mapping]]] = ...) -> None: ...

class CoefficientMeaning(_message.Message):
    __slots__ = ("term", "group", "role", "variable", "level", "reference", "is_basis", "is_interaction", "parts")
    TERM_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    VARIABLE_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    IS_BASIS_FIELD_NUMBER: _ClassVar[int]
    IS_INTERACTION_FIELD_NUMBER: _ClassVar[int]
    PARTS_FIELD_NUMBER: _ClassVar[int]
    term: str
    group: str
    role: CoefficientRole
    variable: str
    level: str
    reference: str
    is_basis: bool
    is_interaction: bool
    parts: _containers.RepeatedCompositeFieldContainer[NamePart]
    def __init__(self, term: _Optional[str] = ..., group: _Optional[str] = ..., role: _Optional[_Union[CoefficientRole, str]] = ..., variable: _Optional[str] = ..., level: _Optional[str] = ..., reference: _Optional[str] = ..., is_basis: _Optional[bool] = ..., is_interaction: _Optional[bool] = ..., parts: _Optional[_Iterable[_Union[NamePart, _Mapping]]] = ...) -> None: ...

class FittedModel(_message.Message):
    __slots__ = ("coefficients", "measure", "link", "covariance", "cluster", "interval", "n_observations", "n_parameters", "effective_parameters", "has_baseline", "outcome_levels", "kind")
    COEFFICIENTS_FIELD_NUMBER: _ClassVar[int]
    MEASURE_FIELD_NUMBER: _ClassVar[int]
    LINK_FIELD_NUMBER: _ClassVar[int]
    COVARIANCE_FIELD_NUMBER: _ClassVar[int]
    CLUSTER_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_FIELD_NUMBER: _ClassVar[int]
    N_OBSERVATIONS_FIELD_NUMBER: _ClassVar[int]
    N_PARAMETERS_FIELD_NUMBER: _ClassVar[int]
    EFFECTIVE_PARAMETERS_FIELD_NUMBER: _ClassVar[int]
    HAS_BASELINE_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_LEVELS_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    coefficients: _containers.RepeatedCompositeFieldContainer[CoefficientMeaning]
    measure: EffectMeasure
    link: str
    covariance: CovarianceKind
    cluster: str
    interval: IntervalKind
    n_observations: float
    n_parameters: int
    effective_parameters: float
    has_baseline: bool
    outcome_levels: _containers.RepeatedScalarFieldContainer[str]
    kind: ModelKind
    def __init__(self, coefficients: _Optional[_Iterable[_Union[CoefficientMeaning, _Mapping]]] = ..., measure: _Optional[_Union[EffectMeasure, str]] = ..., link: _Optional[str] = ..., covariance: _Optional[_Union[CovarianceKind, str]] = ..., cluster: _Optional[str] = ..., interval: _Optional[_Union[IntervalKind, str]] = ..., n_observations: _Optional[float] = ..., n_parameters: _Optional[int] = ..., effective_parameters: _Optional[float] = ..., has_baseline: _Optional[bool] = ..., outcome_levels: _Optional[_Iterable[str]] = ..., kind: _Optional[_Union[ModelKind, str]] = ...) -> None: ...

class TermTest(_message.Message):
    __slots__ = ("term", "name", "statistic", "df", "df2", "p_value", "kind")
    TERM_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    DF2_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    term: str
    name: str
    statistic: float
    df: float
    df2: float
    p_value: float
    kind: TermTestKind
    def __init__(self, term: _Optional[str] = ..., name: _Optional[str] = ..., statistic: _Optional[float] = ..., df: _Optional[float] = ..., df2: _Optional[float] = ..., p_value: _Optional[float] = ..., kind: _Optional[_Union[TermTestKind, str]] = ...) -> None: ...

class HeldValue(_message.Message):
    __slots__ = ("variable", "value")
    VARIABLE_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    variable: str
    value: float
    def __init__(self, variable: _Optional[str] = ..., value: _Optional[float] = ...) -> None: ...

class MarginalPair(_message.Message):
    __slots__ = ("name", "first", "second")
    NAME_FIELD_NUMBER: _ClassVar[int]
    FIRST_FIELD_NUMBER: _ClassVar[int]
    SECOND_FIELD_NUMBER: _ClassVar[int]
    name: str
    first: str
    second: str
    def __init__(self, name: _Optional[str] = ..., first: _Optional[str] = ..., second: _Optional[str] = ...) -> None: ...

class MarginalGrid(_message.Message):
    __slots__ = ("variables", "within", "averaged_over", "held", "adjustment", "pairs", "logged", "description")
    VARIABLES_FIELD_NUMBER: _ClassVar[int]
    WITHIN_FIELD_NUMBER: _ClassVar[int]
    AVERAGED_OVER_FIELD_NUMBER: _ClassVar[int]
    HELD_FIELD_NUMBER: _ClassVar[int]
    ADJUSTMENT_FIELD_NUMBER: _ClassVar[int]
    PAIRS_FIELD_NUMBER: _ClassVar[int]
    LOGGED_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    variables: _containers.RepeatedScalarFieldContainer[str]
    within: _containers.RepeatedScalarFieldContainer[str]
    averaged_over: _containers.RepeatedScalarFieldContainer[str]
    held: _containers.RepeatedCompositeFieldContainer[HeldValue]
    adjustment: MeansAdjustment
    pairs: _containers.RepeatedCompositeFieldContainer[MarginalPair]
    logged: str
    description: str
    def __init__(self, variables: _Optional[_Iterable[str]] = ..., within: _Optional[_Iterable[str]] = ..., averaged_over: _Optional[_Iterable[str]] = ..., held: _Optional[_Iterable[_Union[HeldValue, _Mapping]]] = ..., adjustment: _Optional[_Union[MeansAdjustment, str]] = ..., pairs: _Optional[_Iterable[_Union[MarginalPair, _Mapping]]] = ..., logged: _Optional[str] = ..., description: _Optional[str] = ...) -> None: ...

class EffectCurve(_message.Message):
    __slots__ = ("variable", "group", "reference", "values", "estimate", "conf_low", "conf_high", "is_ratio", "mean", "mean_low", "mean_high", "logged", "date_unit")
    VARIABLE_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    IS_RATIO_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_NUMBER: _ClassVar[int]
    MEAN_LOW_FIELD_NUMBER: _ClassVar[int]
    MEAN_HIGH_FIELD_NUMBER: _ClassVar[int]
    LOGGED_FIELD_NUMBER: _ClassVar[int]
    DATE_UNIT_FIELD_NUMBER: _ClassVar[int]
    variable: str
    group: str
    reference: float
    values: _containers.RepeatedScalarFieldContainer[float]
    estimate: _containers.RepeatedScalarFieldContainer[float]
    conf_low: _containers.RepeatedScalarFieldContainer[float]
    conf_high: _containers.RepeatedScalarFieldContainer[float]
    is_ratio: bool
    mean: _containers.RepeatedScalarFieldContainer[float]
    mean_low: _containers.RepeatedScalarFieldContainer[float]
    mean_high: _containers.RepeatedScalarFieldContainer[float]
    logged: str
    date_unit: str
    def __init__(self, variable: _Optional[str] = ..., group: _Optional[str] = ..., reference: _Optional[float] = ..., values: _Optional[_Iterable[float]] = ..., estimate: _Optional[_Iterable[float]] = ..., conf_low: _Optional[_Iterable[float]] = ..., conf_high: _Optional[_Iterable[float]] = ..., is_ratio: _Optional[bool] = ..., mean: _Optional[_Iterable[float]] = ..., mean_low: _Optional[_Iterable[float]] = ..., mean_high: _Optional[_Iterable[float]] = ..., logged: _Optional[str] = ..., date_unit: _Optional[str] = ...) -> None: ...
