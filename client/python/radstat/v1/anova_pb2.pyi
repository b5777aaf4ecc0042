from radstat.v1 import common_pb2 as _common_pb2
from radstat.v1 import compare_pb2 as _compare_pb2
from radstat.v1 import dataset_pb2 as _dataset_pb2
from radstat.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class AovRequest(_message.Message):
    __slots__ = ("data", "formula", "as_r", "points", "derive", "subset")
    DATA_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    formula: str
    as_r: bool
    points: bool
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., formula: _Optional[str] = ..., as_r: _Optional[bool] = ..., points: _Optional[bool] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ...) -> None: ...

class AovResponse(_message.Message):
    __slots__ = ("info", "terms", "sphericity", "n_blocks", "n_complete", "conditions", "points")
    INFO_FIELD_NUMBER: _ClassVar[int]
    TERMS_FIELD_NUMBER: _ClassVar[int]
    SPHERICITY_FIELD_NUMBER: _ClassVar[int]
    N_BLOCKS_FIELD_NUMBER: _ClassVar[int]
    N_COMPLETE_FIELD_NUMBER: _ClassVar[int]
    CONDITIONS_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    terms: _containers.RepeatedCompositeFieldContainer[StratumRow]
    sphericity: _containers.RepeatedCompositeFieldContainer[Sphericity]
    n_blocks: int
    n_complete: int
    conditions: _containers.RepeatedScalarFieldContainer[str]
    points: _compare_pb2.SamplePoints
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., terms: _Optional[_Iterable[_Union[StratumRow, _Mapping]]] = ..., sphericity: _Optional[_Iterable[_Union[Sphericity, _Mapping]]] = ..., n_blocks: _Optional[int] = ..., n_complete: _Optional[int] = ..., conditions: _Optional[_Iterable[str]] = ..., points: _Optional[_Union[_compare_pb2.SamplePoints, _Mapping]] = ...) -> None: ...

class StratumRow(_message.Message):
    __slots__ = ("term", "group", "df_sum_sq", "sum_sq", "mean_sq", "statistic", "df", "df2", "p_value", "partial_eta_squared", "is_residual", "is_partial")
    TERM_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    DF_SUM_SQ_FIELD_NUMBER: _ClassVar[int]
    SUM_SQ_FIELD_NUMBER: _ClassVar[int]
    MEAN_SQ_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    DF2_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_ETA_SQUARED_FIELD_NUMBER: _ClassVar[int]
    IS_RESIDUAL_FIELD_NUMBER: _ClassVar[int]
    IS_PARTIAL_FIELD_NUMBER: _ClassVar[int]
    term: str
    group: str
    df_sum_sq: float
    sum_sq: float
    mean_sq: float
    statistic: float
    df: float
    df2: float
    p_value: float
    partial_eta_squared: float
    is_residual: bool
    is_partial: bool
    def __init__(self, term: _Optional[str] = ..., group: _Optional[str] = ..., df_sum_sq: _Optional[float] = ..., sum_sq: _Optional[float] = ..., mean_sq: _Optional[float] = ..., statistic: _Optional[float] = ..., df: _Optional[float] = ..., df2: _Optional[float] = ..., p_value: _Optional[float] = ..., partial_eta_squared: _Optional[float] = ..., is_residual: _Optional[bool] = ..., is_partial: _Optional[bool] = ...) -> None: ...

class Sphericity(_message.Message):
    __slots__ = ("term", "statistic", "p_value", "gg_epsilon", "gg_p_value", "hf_epsilon", "hf_p_value")
    TERM_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    GG_EPSILON_FIELD_NUMBER: _ClassVar[int]
    GG_P_VALUE_FIELD_NUMBER: _ClassVar[int]
    HF_EPSILON_FIELD_NUMBER: _ClassVar[int]
    HF_P_VALUE_FIELD_NUMBER: _ClassVar[int]
    term: str
    statistic: float
    p_value: float
    gg_epsilon: float
    gg_p_value: float
    hf_epsilon: float
    hf_p_value: float
    def __init__(self, term: _Optional[str] = ..., statistic: _Optional[float] = ..., p_value: _Optional[float] = ..., gg_epsilon: _Optional[float] = ..., gg_p_value: _Optional[float] = ..., hf_epsilon: _Optional[float] = ..., hf_p_value: _Optional[float] = ...) -> None: ...
