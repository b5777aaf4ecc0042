from radstat.v1 import common_pb2 as _common_pb2
from radstat.v1 import dataset_pb2 as _dataset_pb2
from radstat.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class OrdinalSummaryRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "levels", "weights")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    LEVELS_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    levels: _containers.RepeatedScalarFieldContainer[str]
    weights: str
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., levels: _Optional[_Iterable[str]] = ..., weights: _Optional[str] = ...) -> None: ...

class OrdinalSummaryResponse(_message.Message):
    __slots__ = ("info", "groups", "counts", "proportions", "levels", "scores")
    INFO_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    PROPORTIONS_FIELD_NUMBER: _ClassVar[int]
    LEVELS_FIELD_NUMBER: _ClassVar[int]
    SCORES_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    groups: _containers.RepeatedCompositeFieldContainer[GradeSummary]
    counts: _common_pb2.Matrix
    proportions: _common_pb2.Matrix
    levels: _containers.RepeatedScalarFieldContainer[str]
    scores: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., groups: _Optional[_Iterable[_Union[GradeSummary, _Mapping]]] = ..., counts: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., proportions: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., levels: _Optional[_Iterable[str]] = ..., scores: _Optional[_Iterable[float]] = ...) -> None: ...

class GradeSummary(_message.Message):
    __slots__ = ("group", "n", "median", "median_high", "q1", "q3", "mode", "tied_modes", "mean_score", "sd_score")
    GROUP_FIELD_NUMBER: _ClassVar[int]
    N_FIELD_NUMBER: _ClassVar[int]
    MEDIAN_FIELD_NUMBER: _ClassVar[int]
    MEDIAN_HIGH_FIELD_NUMBER: _ClassVar[int]
    Q1_FIELD_NUMBER: _ClassVar[int]
    Q3_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    TIED_MODES_FIELD_NUMBER: _ClassVar[int]
    MEAN_SCORE_FIELD_NUMBER: _ClassVar[int]
    SD_SCORE_FIELD_NUMBER: _ClassVar[int]
    group: str
    n: int
    median: str
    median_high: str
    q1: str
    q3: str
    mode: str
    tied_modes: str
    mean_score: float
    sd_score: float
    def __init__(self, group: _Optional[str] = ..., n: _Optional[int] = ..., median: _Optional[str] = ..., median_high: _Optional[str] = ..., q1: _Optional[str] = ..., q3: _Optional[str] = ..., mode: _Optional[str] = ..., tied_modes: _Optional[str] = ..., mean_score: _Optional[float] = ..., sd_score: _Optional[float] = ...) -> None: ...

class VgcRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "levels", "reference", "compared", "case", "observer", "fixed_observers", "weights", "conf_level", "margin", "as_r")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    LEVELS_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    COMPARED_FIELD_NUMBER: _ClassVar[int]
    CASE_FIELD_NUMBER: _ClassVar[int]
    OBSERVER_FIELD_NUMBER: _ClassVar[int]
    FIXED_OBSERVERS_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    levels: _containers.RepeatedScalarFieldContainer[str]
    reference: str
    compared: str
    case: str
    observer: str
    fixed_observers: bool
    weights: str
    conf_level: float
    margin: float
    as_r: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., levels: _Optional[_Iterable[str]] = ..., reference: _Optional[str] = ..., compared: _Optional[str] = ..., case: _Optional[str] = ..., observer: _Optional[str] = ..., fixed_observers: _Optional[bool] = ..., weights: _Optional[str] = ..., conf_level: _Optional[float] = ..., margin: _Optional[float] = ..., as_r: _Optional[bool] = ...) -> None: ...

class VgcResponse(_message.Message):
    __slots__ = ("info", "auc", "non_inferiority", "observers", "curve", "observer_curves", "n_reference", "n_compared", "n_cases", "compared")
    INFO_FIELD_NUMBER: _ClassVar[int]
    AUC_FIELD_NUMBER: _ClassVar[int]
    NON_INFERIORITY_FIELD_NUMBER: _ClassVar[int]
    OBSERVERS_FIELD_NUMBER: _ClassVar[int]
    CURVE_FIELD_NUMBER: _ClassVar[int]
    OBSERVER_CURVES_FIELD_NUMBER: _ClassVar[int]
    N_REFERENCE_FIELD_NUMBER: _ClassVar[int]
    N_COMPARED_FIELD_NUMBER: _ClassVar[int]
    N_CASES_FIELD_NUMBER: _ClassVar[int]
    COMPARED_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    auc: _common_pb2.Estimate
    non_inferiority: _common_pb2.Estimate
    observers: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    curve: VgcCurve
    observer_curves: _containers.RepeatedCompositeFieldContainer[VgcCurve]
    n_reference: int
    n_compared: int
    n_cases: int
    compared: str
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., auc: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., non_inferiority: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., observers: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., curve: _Optional[_Union[VgcCurve, _Mapping]] = ..., observer_curves: _Optional[_Iterable[_Union[VgcCurve, _Mapping]]] = ..., n_reference: _Optional[int] = ..., n_compared: _Optional[int] = ..., n_cases: _Optional[int] = ..., compared: _Optional[str] = ...) -> None: ...

class VgcCurve(_message.Message):
    __slots__ = ("observer", "grades", "reference", "compared")
    OBSERVER_FIELD_NUMBER: _ClassVar[int]
    GRADES_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    COMPARED_FIELD_NUMBER: _ClassVar[int]
    observer: str
    grades: _containers.RepeatedScalarFieldContainer[str]
    reference: _containers.RepeatedScalarFieldContainer[float]
    compared: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, observer: _Optional[str] = ..., grades: _Optional[_Iterable[str]] = ..., reference: _Optional[_Iterable[float]] = ..., compared: _Optional[_Iterable[float]] = ...) -> None: ...
