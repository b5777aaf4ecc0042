from radstat.v1 import common_pb2 as _common_pb2
from radstat.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Performance(_message.Message):
    __slots__ = ("measures", "auc", "concordance", "brier", "r_squared", "rmse", "mae", "calibration_intercept", "calibration_slope", "n", "patients", "events", "horizon", "calibration", "smooth_predicted", "smooth_observed", "roc", "net_benefit", "predictions")
    MEASURES_FIELD_NUMBER: _ClassVar[int]
    AUC_FIELD_NUMBER: _ClassVar[int]
    CONCORDANCE_FIELD_NUMBER: _ClassVar[int]
    BRIER_FIELD_NUMBER: _ClassVar[int]
    R_SQUARED_FIELD_NUMBER: _ClassVar[int]
    RMSE_FIELD_NUMBER: _ClassVar[int]
    MAE_FIELD_NUMBER: _ClassVar[int]
    CALIBRATION_INTERCEPT_FIELD_NUMBER: _ClassVar[int]
    CALIBRATION_SLOPE_FIELD_NUMBER: _ClassVar[int]
    N_FIELD_NUMBER: _ClassVar[int]
    PATIENTS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    HORIZON_FIELD_NUMBER: _ClassVar[int]
    CALIBRATION_FIELD_NUMBER: _ClassVar[int]
    SMOOTH_PREDICTED_FIELD_NUMBER: _ClassVar[int]
    SMOOTH_OBSERVED_FIELD_NUMBER: _ClassVar[int]
    ROC_FIELD_NUMBER: _ClassVar[int]
    NET_BENEFIT_FIELD_NUMBER: _ClassVar[int]
    PREDICTIONS_FIELD_NUMBER: _ClassVar[int]
    measures: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    auc: _common_pb2.Estimate
    concordance: _common_pb2.Estimate
    brier: _common_pb2.Estimate
    r_squared: _common_pb2.Estimate
    rmse: _common_pb2.Estimate
    mae: _common_pb2.Estimate
    calibration_intercept: _common_pb2.Estimate
    calibration_slope: _common_pb2.Estimate
    n: int
    patients: int
    events: int
    horizon: float
    calibration: _containers.RepeatedCompositeFieldContainer[CalibrationGroup]
    smooth_predicted: _containers.RepeatedScalarFieldContainer[float]
    smooth_observed: _containers.RepeatedScalarFieldContainer[float]
    roc: RiskRoc
    net_benefit: NetBenefit
    predictions: _containers.RepeatedCompositeFieldContainer[RowPrediction]
    def __init__(self, measures: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., auc: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., concordance: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., brier: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., r_squared: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., rmse: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., mae: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., calibration_intercept: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., calibration_slope: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., n: _Optional[int] = ..., patients: _Optional[int] = ..., events: _Optional[int] = ..., horizon: _Optional[float] = ..., calibration: _Optional[_Iterable[_Union[CalibrationGroup, _Mapping]]] = ..., smooth_predicted: _Optional[_Iterable[float]] = ..., smooth_observed: _Optional[_Iterable[float]] = ..., roc: _Optional[_Union[RiskRoc, _Mapping]] = ..., net_benefit: _Optional[_Union[NetBenefit, _Mapping]] = ..., predictions: _Optional[_Iterable[_Union[RowPrediction, _Mapping]]] = ...) -> None: ...

class CalibrationGroup(_message.Message):
    __slots__ = ("n", "predicted", "observed", "conf_low", "conf_high")
    N_FIELD_NUMBER: _ClassVar[int]
    PREDICTED_FIELD_NUMBER: _ClassVar[int]
    OBSERVED_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    n: int
    predicted: float
    observed: float
    conf_low: float
    conf_high: float
    def __init__(self, n: _Optional[int] = ..., predicted: _Optional[float] = ..., observed: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ...) -> None: ...

class RiskRoc(_message.Message):
    __slots__ = ("term", "time", "fpr", "tpr")
    TERM_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    FPR_FIELD_NUMBER: _ClassVar[int]
    TPR_FIELD_NUMBER: _ClassVar[int]
    term: str
    time: float
    fpr: _containers.RepeatedScalarFieldContainer[float]
    tpr: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, term: _Optional[str] = ..., time: _Optional[float] = ..., fpr: _Optional[_Iterable[float]] = ..., tpr: _Optional[_Iterable[float]] = ...) -> None: ...

class NetBenefit(_message.Message):
    __slots__ = ("term", "thresholds", "model", "treat_all")
    TERM_FIELD_NUMBER: _ClassVar[int]
    THRESHOLDS_FIELD_NUMBER: _ClassVar[int]
    MODEL_FIELD_NUMBER: _ClassVar[int]
    TREAT_ALL_FIELD_NUMBER: _ClassVar[int]
    term: str
    thresholds: _containers.RepeatedScalarFieldContainer[float]
    model: _containers.RepeatedScalarFieldContainer[float]
    treat_all: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, term: _Optional[str] = ..., thresholds: _Optional[_Iterable[float]] = ..., model: _Optional[_Iterable[float]] = ..., treat_all: _Optional[_Iterable[float]] = ...) -> None: ...

class RowPrediction(_message.Message):
    __slots__ = ("id", "predicted", "observed")
    ID_FIELD_NUMBER: _ClassVar[int]
    PREDICTED_FIELD_NUMBER: _ClassVar[int]
    OBSERVED_FIELD_NUMBER: _ClassVar[int]
    id: str
    predicted: float
    observed: float
    def __init__(self, id: _Optional[str] = ..., predicted: _Optional[float] = ..., observed: _Optional[float] = ...) -> None: ...
