from radstat.v1 import common_pb2 as _common_pb2
from radstat.v1 import dataset_pb2 as _dataset_pb2
from radstat.v1 import diagnostic_pb2 as _diagnostic_pb2
from radstat.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class AccuracyRegressionRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "truth", "test", "modality", "id", "random", "adjustment", "positive", "test_positive", "threshold", "direction", "indeterminate", "prevalence", "reference", "scale", "conf_level", "as_r", "id_columns", "independent", "by")
    class Scale(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        SCALE_UNSPECIFIED: _ClassVar[AccuracyRegressionRequest.Scale]
        SCALE_LINEAR: _ClassVar[AccuracyRegressionRequest.Scale]
        SCALE_LOG: _ClassVar[AccuracyRegressionRequest.Scale]
    SCALE_UNSPECIFIED: AccuracyRegressionRequest.Scale
    SCALE_LINEAR: AccuracyRegressionRequest.Scale
    SCALE_LOG: AccuracyRegressionRequest.Scale
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    TRUTH_FIELD_NUMBER: _ClassVar[int]
    TEST_FIELD_NUMBER: _ClassVar[int]
    MODALITY_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    RANDOM_FIELD_NUMBER: _ClassVar[int]
    ADJUSTMENT_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    TEST_POSITIVE_FIELD_NUMBER: _ClassVar[int]
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    DIRECTION_FIELD_NUMBER: _ClassVar[int]
    INDETERMINATE_FIELD_NUMBER: _ClassVar[int]
    PREVALENCE_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    SCALE_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    ID_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    INDEPENDENT_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    truth: str
    test: str
    modality: str
    id: str
    random: str
    adjustment: str
    positive: str
    test_positive: str
    threshold: float
    direction: _diagnostic_pb2.ScoreDirection
    indeterminate: _containers.RepeatedScalarFieldContainer[str]
    prevalence: float
    reference: str
    scale: AccuracyRegressionRequest.Scale
    conf_level: float
    as_r: bool
    id_columns: _containers.RepeatedScalarFieldContainer[str]
    independent: bool
    by: str
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., truth: _Optional[str] = ..., test: _Optional[str] = ..., modality: _Optional[str] = ..., id: _Optional[str] = ..., random: _Optional[str] = ..., adjustment: _Optional[str] = ..., positive: _Optional[str] = ..., test_positive: _Optional[str] = ..., threshold: _Optional[float] = ..., direction: _Optional[_Union[_diagnostic_pb2.ScoreDirection, str]] = ..., indeterminate: _Optional[_Iterable[str]] = ..., prevalence: _Optional[float] = ..., reference: _Optional[str] = ..., scale: _Optional[_Union[AccuracyRegressionRequest.Scale, str]] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., id_columns: _Optional[_Iterable[str]] = ..., independent: _Optional[bool] = ..., by: _Optional[str] = ...) -> None: ...

class AccuracyRegressionResponse(_message.Message):
    __slots__ = ("info", "prevalence", "n_ids", "modalities", "differences", "counts", "measures", "comparisons", "correlation", "adjustments", "std_devs", "clustered_by", "uses_t", "subgroups", "interactions")
    INFO_FIELD_NUMBER: _ClassVar[int]
    PREVALENCE_FIELD_NUMBER: _ClassVar[int]
    N_IDS_FIELD_NUMBER: _ClassVar[int]
    MODALITIES_FIELD_NUMBER: _ClassVar[int]
    DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    MEASURES_FIELD_NUMBER: _ClassVar[int]
    COMPARISONS_FIELD_NUMBER: _ClassVar[int]
    CORRELATION_FIELD_NUMBER: _ClassVar[int]
    ADJUSTMENTS_FIELD_NUMBER: _ClassVar[int]
    STD_DEVS_FIELD_NUMBER: _ClassVar[int]
    CLUSTERED_BY_FIELD_NUMBER: _ClassVar[int]
    USES_T_FIELD_NUMBER: _ClassVar[int]
    SUBGROUPS_FIELD_NUMBER: _ClassVar[int]
    INTERACTIONS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    prevalence: float
    n_ids: int
    modalities: _containers.RepeatedCompositeFieldContainer[AccuracyMeasures]
    differences: _containers.RepeatedCompositeFieldContainer[AccuracyMeasures]
    counts: _containers.RepeatedCompositeFieldContainer[AccuracyCounts]
    measures: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    comparisons: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    correlation: _common_pb2.Matrix
    adjustments: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    std_devs: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    clustered_by: _containers.RepeatedScalarFieldContainer[str]
    uses_t: bool
    subgroups: _containers.RepeatedCompositeFieldContainer[_common_pb2.SubgroupEstimate]
    interactions: _containers.RepeatedCompositeFieldContainer[_common_pb2.InteractionTest]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., prevalence: _Optional[float] = ..., n_ids: _Optional[int] = ..., modalities: _Optional[_Iterable[_Union[AccuracyMeasures, _Mapping]]] = ..., differences: _Optional[_Iterable[_Union[AccuracyMeasures, _Mapping]]] = ..., counts: _Optional[_Iterable[_Union[AccuracyCounts, _Mapping]]] = ..., measures: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., comparisons: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., correlation: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., adjustments: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., std_devs: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., clustered_by: _Optional[_Iterable[str]] = ..., uses_t: _Optional[bool] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ...) -> None: ...

class AccuracyMeasures(_message.Message):
    __slots__ = ("term", "sensitivity", "specificity", "auc", "lr_positive", "lr_negative", "accuracy", "ppv", "npv")
    TERM_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    SPECIFICITY_FIELD_NUMBER: _ClassVar[int]
    AUC_FIELD_NUMBER: _ClassVar[int]
    LR_POSITIVE_FIELD_NUMBER: _ClassVar[int]
    LR_NEGATIVE_FIELD_NUMBER: _ClassVar[int]
    ACCURACY_FIELD_NUMBER: _ClassVar[int]
    PPV_FIELD_NUMBER: _ClassVar[int]
    NPV_FIELD_NUMBER: _ClassVar[int]
    term: str
    sensitivity: _common_pb2.Estimate
    specificity: _common_pb2.Estimate
    auc: _common_pb2.Estimate
    lr_positive: _common_pb2.Estimate
    lr_negative: _common_pb2.Estimate
    accuracy: _common_pb2.Estimate
    ppv: _common_pb2.Estimate
    npv: _common_pb2.Estimate
    def __init__(self, term: _Optional[str] = ..., sensitivity: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., specificity: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., auc: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., lr_positive: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., lr_negative: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., accuracy: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., ppv: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., npv: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ...) -> None: ...

class AccuracyCounts(_message.Message):
    __slots__ = ("modality", "n", "n_diseased", "n_healthy", "n_positive", "n_negative", "tp", "fn", "tn", "fp")
    MODALITY_FIELD_NUMBER: _ClassVar[int]
    N_FIELD_NUMBER: _ClassVar[int]
    N_DISEASED_FIELD_NUMBER: _ClassVar[int]
    N_HEALTHY_FIELD_NUMBER: _ClassVar[int]
    N_POSITIVE_FIELD_NUMBER: _ClassVar[int]
    N_NEGATIVE_FIELD_NUMBER: _ClassVar[int]
    TP_FIELD_NUMBER: _ClassVar[int]
    FN_FIELD_NUMBER: _ClassVar[int]
    TN_FIELD_NUMBER: _ClassVar[int]
    FP_FIELD_NUMBER: _ClassVar[int]
    modality: str
    n: int
    n_diseased: int
    n_healthy: int
    n_positive: int
    n_negative: int
    tp: int
    fn: int
    tn: int
    fp: int
    def __init__(self, modality: _Optional[str] = ..., n: _Optional[int] = ..., n_diseased: _Optional[int] = ..., n_healthy: _Optional[int] = ..., n_positive: _Optional[int] = ..., n_negative: _Optional[int] = ..., tp: _Optional[int] = ..., fn: _Optional[int] = ..., tn: _Optional[int] = ..., fp: _Optional[int] = ...) -> None: ...
