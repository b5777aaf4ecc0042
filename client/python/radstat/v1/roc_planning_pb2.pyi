from radstat.v1 import common_pb2 as _common_pb2
from radstat.v1 import dataset_pb2 as _dataset_pb2
from radstat.v1 import diagnostic_pb2 as _diagnostic_pb2
from radstat.v1 import options_pb2 as _options_pb2
from radstat.v1 import planning_pb2 as _planning_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class PowerRocTestRequest(_message.Message):
    __slots__ = ("auc", "auc2", "correlation", "paired", "sd_ratio", "n_diseased", "n_healthy", "kappa", "power", "sig_level", "alternative", "null_value", "margin", "data", "derive", "subset", "truth", "x", "y", "positive", "direction", "as_r")
    class Alternative(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        ALTERNATIVE_UNSPECIFIED: _ClassVar[PowerRocTestRequest.Alternative]
        ALTERNATIVE_TWO_SIDED: _ClassVar[PowerRocTestRequest.Alternative]
        ALTERNATIVE_ONE_SIDED: _ClassVar[PowerRocTestRequest.Alternative]
    ALTERNATIVE_UNSPECIFIED: PowerRocTestRequest.Alternative
    ALTERNATIVE_TWO_SIDED: PowerRocTestRequest.Alternative
    ALTERNATIVE_ONE_SIDED: PowerRocTestRequest.Alternative
    AUC_FIELD_NUMBER: _ClassVar[int]
    AUC2_FIELD_NUMBER: _ClassVar[int]
    CORRELATION_FIELD_NUMBER: _ClassVar[int]
    PAIRED_FIELD_NUMBER: _ClassVar[int]
    SD_RATIO_FIELD_NUMBER: _ClassVar[int]
    N_DISEASED_FIELD_NUMBER: _ClassVar[int]
    N_HEALTHY_FIELD_NUMBER: _ClassVar[int]
    KAPPA_FIELD_NUMBER: _ClassVar[int]
    POWER_FIELD_NUMBER: _ClassVar[int]
    SIG_LEVEL_FIELD_NUMBER: _ClassVar[int]
    ALTERNATIVE_FIELD_NUMBER: _ClassVar[int]
    NULL_VALUE_FIELD_NUMBER: _ClassVar[int]
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    TRUTH_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    DIRECTION_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    auc: float
    auc2: float
    correlation: float
    paired: bool
    sd_ratio: float
    n_diseased: float
    n_healthy: float
    kappa: float
    power: float
    sig_level: float
    alternative: PowerRocTestRequest.Alternative
    null_value: float
    margin: float
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    truth: str
    x: str
    y: str
    positive: str
    direction: _diagnostic_pb2.ScoreDirection
    as_r: bool
    def __init__(self, auc: _Optional[float] = ..., auc2: _Optional[float] = ..., correlation: _Optional[float] = ..., paired: _Optional[bool] = ..., sd_ratio: _Optional[float] = ..., n_diseased: _Optional[float] = ..., n_healthy: _Optional[float] = ..., kappa: _Optional[float] = ..., power: _Optional[float] = ..., sig_level: _Optional[float] = ..., alternative: _Optional[_Union[PowerRocTestRequest.Alternative, str]] = ..., null_value: _Optional[float] = ..., margin: _Optional[float] = ..., data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., truth: _Optional[str] = ..., x: _Optional[str] = ..., y: _Optional[str] = ..., positive: _Optional[str] = ..., direction: _Optional[_Union[_diagnostic_pb2.ScoreDirection, str]] = ..., as_r: _Optional[bool] = ...) -> None: ...

class PowerRocTestResponse(_message.Message):
    __slots__ = ("info", "solved_for", "n_diseased", "n_healthy", "auc", "auc2", "sig_level", "power", "power_at_required", "n_diseased_exact", "n_healthy_exact", "curve")
    INFO_FIELD_NUMBER: _ClassVar[int]
    SOLVED_FOR_FIELD_NUMBER: _ClassVar[int]
    N_DISEASED_FIELD_NUMBER: _ClassVar[int]
    N_HEALTHY_FIELD_NUMBER: _ClassVar[int]
    AUC_FIELD_NUMBER: _ClassVar[int]
    AUC2_FIELD_NUMBER: _ClassVar[int]
    SIG_LEVEL_FIELD_NUMBER: _ClassVar[int]
    POWER_FIELD_NUMBER: _ClassVar[int]
    POWER_AT_REQUIRED_FIELD_NUMBER: _ClassVar[int]
    N_DISEASED_EXACT_FIELD_NUMBER: _ClassVar[int]
    N_HEALTHY_EXACT_FIELD_NUMBER: _ClassVar[int]
    CURVE_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    solved_for: str
    n_diseased: int
    n_healthy: int
    auc: float
    auc2: float
    sig_level: float
    power: float
    power_at_required: float
    n_diseased_exact: float
    n_healthy_exact: float
    curve: _containers.RepeatedCompositeFieldContainer[_planning_pb2.PowerPoint]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., solved_for: _Optional[str] = ..., n_diseased: _Optional[int] = ..., n_healthy: _Optional[int] = ..., auc: _Optional[float] = ..., auc2: _Optional[float] = ..., sig_level: _Optional[float] = ..., power: _Optional[float] = ..., power_at_required: _Optional[float] = ..., n_diseased_exact: _Optional[float] = ..., n_healthy_exact: _Optional[float] = ..., curve: _Optional[_Iterable[_Union[_planning_pb2.PowerPoint, _Mapping]]] = ...) -> None: ...
