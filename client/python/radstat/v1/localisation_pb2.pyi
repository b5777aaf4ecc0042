from radstat.v1 import common_pb2 as _common_pb2
from radstat.v1 import dataset_pb2 as _dataset_pb2
from radstat.v1 import options_pb2 as _options_pb2
from radstat.v1 import reader_study_pb2 as _reader_study_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class JafrocRequest(_message.Message):
    __slots__ = ("data", "lesions", "reads", "derive", "subset", "fom", "rating", "modality", "reader", "case", "lesion", "weight", "cluster", "threshold", "false_mark_rates", "method", "fixed", "reference", "margin", "standalone", "standalone_threshold", "by", "conf_level", "cases_read", "as_r")
    class Fom(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        FOM_UNSPECIFIED: _ClassVar[JafrocRequest.Fom]
        FOM_WAFROC: _ClassVar[JafrocRequest.Fom]
        FOM_AFROC: _ClassVar[JafrocRequest.Fom]
        FOM_INFERRED_ROC: _ClassVar[JafrocRequest.Fom]
    FOM_UNSPECIFIED: JafrocRequest.Fom
    FOM_WAFROC: JafrocRequest.Fom
    FOM_AFROC: JafrocRequest.Fom
    FOM_INFERRED_ROC: JafrocRequest.Fom
    class Method(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        METHOD_UNSPECIFIED: _ClassVar[JafrocRequest.Method]
        METHOD_ORH: _ClassVar[JafrocRequest.Method]
        METHOD_OR: _ClassVar[JafrocRequest.Method]
        METHOD_DBM: _ClassVar[JafrocRequest.Method]
    METHOD_UNSPECIFIED: JafrocRequest.Method
    METHOD_ORH: JafrocRequest.Method
    METHOD_OR: JafrocRequest.Method
    METHOD_DBM: JafrocRequest.Method
    DATA_FIELD_NUMBER: _ClassVar[int]
    LESIONS_FIELD_NUMBER: _ClassVar[int]
    READS_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FOM_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    MODALITY_FIELD_NUMBER: _ClassVar[int]
    READER_FIELD_NUMBER: _ClassVar[int]
    CASE_FIELD_NUMBER: _ClassVar[int]
    LESION_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    CLUSTER_FIELD_NUMBER: _ClassVar[int]
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    FALSE_MARK_RATES_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    FIXED_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    STANDALONE_FIELD_NUMBER: _ClassVar[int]
    STANDALONE_THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    CASES_READ_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    lesions: _dataset_pb2.Dataset
    reads: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    fom: JafrocRequest.Fom
    rating: str
    modality: str
    reader: str
    case: str
    lesion: str
    weight: str
    cluster: str
    threshold: float
    false_mark_rates: _containers.RepeatedScalarFieldContainer[float]
    method: JafrocRequest.Method
    fixed: _reader_study_pb2.MrmcRequest.Fixed
    reference: str
    margin: float
    standalone: str
    standalone_threshold: float
    by: str
    conf_level: float
    cases_read: bool
    as_r: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., lesions: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., reads: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., fom: _Optional[_Union[JafrocRequest.Fom, str]] = ..., rating: _Optional[str] = ..., modality: _Optional[str] = ..., reader: _Optional[str] = ..., case: _Optional[str] = ..., lesion: _Optional[str] = ..., weight: _Optional[str] = ..., cluster: _Optional[str] = ..., threshold: _Optional[float] = ..., false_mark_rates: _Optional[_Iterable[float]] = ..., method: _Optional[_Union[JafrocRequest.Method, str]] = ..., fixed: _Optional[_Union[_reader_study_pb2.MrmcRequest.Fixed, str]] = ..., reference: _Optional[str] = ..., margin: _Optional[float] = ..., standalone: _Optional[str] = ..., standalone_threshold: _Optional[float] = ..., by: _Optional[str] = ..., conf_level: _Optional[float] = ..., cases_read: _Optional[bool] = ..., as_r: _Optional[bool] = ...) -> None: ...

class JafrocResponse(_message.Message):
    __slots__ = ("info", "design", "n_lesions", "test", "modalities", "differences", "non_inferiority", "lesion_sensitivity", "lesion_sensitivity_differences", "false_marks", "false_mark_differences", "sensitivity_at_rates", "sensitivity_at_rate_differences", "readers", "reader_differences", "counts", "components", "anova", "reader_curves", "modality_curves", "reader_froc_curves", "modality_froc_curves", "cases", "cases_read", "subgroups", "interactions")
    INFO_FIELD_NUMBER: _ClassVar[int]
    DESIGN_FIELD_NUMBER: _ClassVar[int]
    N_LESIONS_FIELD_NUMBER: _ClassVar[int]
    TEST_FIELD_NUMBER: _ClassVar[int]
    MODALITIES_FIELD_NUMBER: _ClassVar[int]
    DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    NON_INFERIORITY_FIELD_NUMBER: _ClassVar[int]
    LESION_SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    LESION_SENSITIVITY_DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    FALSE_MARKS_FIELD_NUMBER: _ClassVar[int]
    FALSE_MARK_DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITY_AT_RATES_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITY_AT_RATE_DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    READERS_FIELD_NUMBER: _ClassVar[int]
    READER_DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    COMPONENTS_FIELD_NUMBER: _ClassVar[int]
    ANOVA_FIELD_NUMBER: _ClassVar[int]
    READER_CURVES_FIELD_NUMBER: _ClassVar[int]
    MODALITY_CURVES_FIELD_NUMBER: _ClassVar[int]
    READER_FROC_CURVES_FIELD_NUMBER: _ClassVar[int]
    MODALITY_FROC_CURVES_FIELD_NUMBER: _ClassVar[int]
    CASES_FIELD_NUMBER: _ClassVar[int]
    CASES_READ_FIELD_NUMBER: _ClassVar[int]
    SUBGROUPS_FIELD_NUMBER: _ClassVar[int]
    INTERACTIONS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    design: _reader_study_pb2.StudyDesign
    n_lesions: int
    test: _common_pb2.HypothesisTest
    modalities: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    differences: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    non_inferiority: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    lesion_sensitivity: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    lesion_sensitivity_differences: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    false_marks: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    false_mark_differences: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    sensitivity_at_rates: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    sensitivity_at_rate_differences: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    readers: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    reader_differences: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    counts: _containers.RepeatedCompositeFieldContainer[MarkCounts]
    components: _reader_study_pb2.OrComponents
    anova: _containers.RepeatedCompositeFieldContainer[_common_pb2.AnovaRow]
    reader_curves: _containers.RepeatedCompositeFieldContainer[_reader_study_pb2.RocCurve]
    modality_curves: _containers.RepeatedCompositeFieldContainer[_reader_study_pb2.RocCurve]
    reader_froc_curves: _containers.RepeatedCompositeFieldContainer[FrocCurve]
    modality_froc_curves: _containers.RepeatedCompositeFieldContainer[FrocCurve]
    cases: _containers.RepeatedScalarFieldContainer[str]
    cases_read: _containers.RepeatedCompositeFieldContainer[_reader_study_pb2.CasesRead]
    subgroups: _containers.RepeatedCompositeFieldContainer[_common_pb2.SubgroupEstimate]
    interactions: _containers.RepeatedCompositeFieldContainer[_common_pb2.InteractionTest]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., design: _Optional[_Union[_reader_study_pb2.StudyDesign, _Mapping]] = ..., n_lesions: _Optional[int] = ..., test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., modalities: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., differences: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., non_inferiority: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., lesion_sensitivity: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., lesion_sensitivity_differences: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., false_marks: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., false_mark_differences: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., sensitivity_at_rates: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., sensitivity_at_rate_differences: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., readers: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., reader_differences: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., counts: _Optional[_Iterable[_Union[MarkCounts, _Mapping]]] = ..., components: _Optional[_Union[_reader_study_pb2.OrComponents, _Mapping]] = ..., anova: _Optional[_Iterable[_Union[_common_pb2.AnovaRow, _Mapping]]] = ..., reader_curves: _Optional[_Iterable[_Union[_reader_study_pb2.RocCurve, _Mapping]]] = ..., modality_curves: _Optional[_Iterable[_Union[_reader_study_pb2.RocCurve, _Mapping]]] = ..., reader_froc_curves: _Optional[_Iterable[_Union[FrocCurve, _Mapping]]] = ..., modality_froc_curves: _Optional[_Iterable[_Union[FrocCurve, _Mapping]]] = ..., cases: _Optional[_Iterable[str]] = ..., cases_read: _Optional[_Iterable[_Union[_reader_study_pb2.CasesRead, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ...) -> None: ...

class MarkCounts(_message.Message):
    __slots__ = ("modality", "reader", "n_diseased", "n_healthy", "n_lesions", "n_found", "n_false")
    MODALITY_FIELD_NUMBER: _ClassVar[int]
    READER_FIELD_NUMBER: _ClassVar[int]
    N_DISEASED_FIELD_NUMBER: _ClassVar[int]
    N_HEALTHY_FIELD_NUMBER: _ClassVar[int]
    N_LESIONS_FIELD_NUMBER: _ClassVar[int]
    N_FOUND_FIELD_NUMBER: _ClassVar[int]
    N_FALSE_FIELD_NUMBER: _ClassVar[int]
    modality: str
    reader: str
    n_diseased: int
    n_healthy: int
    n_lesions: int
    n_found: int
    n_false: int
    def __init__(self, modality: _Optional[str] = ..., reader: _Optional[str] = ..., n_diseased: _Optional[int] = ..., n_healthy: _Optional[int] = ..., n_lesions: _Optional[int] = ..., n_found: _Optional[int] = ..., n_false: _Optional[int] = ...) -> None: ...

class FrocCurve(_message.Message):
    __slots__ = ("modality", "reader", "false_marks", "sensitivity", "threshold")
    MODALITY_FIELD_NUMBER: _ClassVar[int]
    READER_FIELD_NUMBER: _ClassVar[int]
    FALSE_MARKS_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    modality: str
    reader: str
    false_marks: _containers.RepeatedScalarFieldContainer[float]
    sensitivity: _containers.RepeatedScalarFieldContainer[float]
    threshold: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, modality: _Optional[str] = ..., reader: _Optional[str] = ..., false_marks: _Optional[_Iterable[float]] = ..., sensitivity: _Optional[_Iterable[float]] = ..., threshold: _Optional[_Iterable[float]] = ...) -> None: ...
