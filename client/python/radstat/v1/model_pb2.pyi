from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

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
    __slots__ = ("coefficients", "measure", "link", "covariance", "cluster", "interval", "n_observations", "n_parameters", "has_baseline", "outcome_levels")
    COEFFICIENTS_FIELD_NUMBER: _ClassVar[int]
    MEASURE_FIELD_NUMBER: _ClassVar[int]
    LINK_FIELD_NUMBER: _ClassVar[int]
    COVARIANCE_FIELD_NUMBER: _ClassVar[int]
    CLUSTER_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_FIELD_NUMBER: _ClassVar[int]
    N_OBSERVATIONS_FIELD_NUMBER: _ClassVar[int]
    N_PARAMETERS_FIELD_NUMBER: _ClassVar[int]
    HAS_BASELINE_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_LEVELS_FIELD_NUMBER: _ClassVar[int]
    coefficients: _containers.RepeatedCompositeFieldContainer[CoefficientMeaning]
    measure: EffectMeasure
    link: str
    covariance: CovarianceKind
    cluster: str
    interval: IntervalKind
    n_observations: float
    n_parameters: int
    has_baseline: bool
    outcome_levels: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, coefficients: _Optional[_Iterable[_Union[CoefficientMeaning, _Mapping]]] = ..., measure: _Optional[_Union[EffectMeasure, str]] = ..., link: _Optional[str] = ..., covariance: _Optional[_Union[CovarianceKind, str]] = ..., cluster: _Optional[str] = ..., interval: _Optional[_Union[IntervalKind, str]] = ..., n_observations: _Optional[float] = ..., n_parameters: _Optional[int] = ..., has_baseline: _Optional[bool] = ..., outcome_levels: _Optional[_Iterable[str]] = ...) -> None: ...
