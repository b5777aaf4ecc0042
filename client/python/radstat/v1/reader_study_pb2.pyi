from radstat.v1 import common_pb2 as _common_pb2
from radstat.v1 import dataset_pb2 as _dataset_pb2
from radstat.v1 import mixed_pb2 as _mixed_pb2
from radstat.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class MrmcRequest(_message.Message):
    __slots__ = ("data", "by", "derive", "subset", "truth", "rating", "modality", "reader", "case", "cluster", "positive", "endpoint", "threshold", "method", "cov", "fixed", "reference", "margin", "standalone", "standalone_threshold", "partial", "min", "max", "normalize", "conf_level", "replicates", "seed", "cases_read", "as_r")
    class Endpoint(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        ENDPOINT_UNSPECIFIED: _ClassVar[MrmcRequest.Endpoint]
        ENDPOINT_AUC: _ClassVar[MrmcRequest.Endpoint]
        ENDPOINT_PARTIAL_AUC: _ClassVar[MrmcRequest.Endpoint]
        ENDPOINT_BINORMAL_AUC: _ClassVar[MrmcRequest.Endpoint]
        ENDPOINT_SENSITIVITY: _ClassVar[MrmcRequest.Endpoint]
        ENDPOINT_SPECIFICITY: _ClassVar[MrmcRequest.Endpoint]
        ENDPOINT_PPA: _ClassVar[MrmcRequest.Endpoint]
        ENDPOINT_NPA: _ClassVar[MrmcRequest.Endpoint]
        ENDPOINT_PROPER_BINORMAL_AUC: _ClassVar[MrmcRequest.Endpoint]
    ENDPOINT_UNSPECIFIED: MrmcRequest.Endpoint
    ENDPOINT_AUC: MrmcRequest.Endpoint
    ENDPOINT_PARTIAL_AUC: MrmcRequest.Endpoint
    ENDPOINT_BINORMAL_AUC: MrmcRequest.Endpoint
    ENDPOINT_SENSITIVITY: MrmcRequest.Endpoint
    ENDPOINT_SPECIFICITY: MrmcRequest.Endpoint
    ENDPOINT_PPA: MrmcRequest.Endpoint
    ENDPOINT_NPA: MrmcRequest.Endpoint
    ENDPOINT_PROPER_BINORMAL_AUC: MrmcRequest.Endpoint
    class Method(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        METHOD_UNSPECIFIED: _ClassVar[MrmcRequest.Method]
        METHOD_ORH: _ClassVar[MrmcRequest.Method]
        METHOD_OR: _ClassVar[MrmcRequest.Method]
        METHOD_DBM: _ClassVar[MrmcRequest.Method]
        METHOD_USTAT: _ClassVar[MrmcRequest.Method]
        METHOD_BOOTSTRAP: _ClassVar[MrmcRequest.Method]
        METHOD_GLMM: _ClassVar[MrmcRequest.Method]
    METHOD_UNSPECIFIED: MrmcRequest.Method
    METHOD_ORH: MrmcRequest.Method
    METHOD_OR: MrmcRequest.Method
    METHOD_DBM: MrmcRequest.Method
    METHOD_USTAT: MrmcRequest.Method
    METHOD_BOOTSTRAP: MrmcRequest.Method
    METHOD_GLMM: MrmcRequest.Method
    class Cov(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        COV_UNSPECIFIED: _ClassVar[MrmcRequest.Cov]
        COV_JACKKNIFE: _ClassVar[MrmcRequest.Cov]
        COV_DELONG: _ClassVar[MrmcRequest.Cov]
        COV_UNBIASED: _ClassVar[MrmcRequest.Cov]
    COV_UNSPECIFIED: MrmcRequest.Cov
    COV_JACKKNIFE: MrmcRequest.Cov
    COV_DELONG: MrmcRequest.Cov
    COV_UNBIASED: MrmcRequest.Cov
    class Fixed(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        FIXED_UNSPECIFIED: _ClassVar[MrmcRequest.Fixed]
        FIXED_NONE: _ClassVar[MrmcRequest.Fixed]
        FIXED_READERS: _ClassVar[MrmcRequest.Fixed]
        FIXED_CASES: _ClassVar[MrmcRequest.Fixed]
    FIXED_UNSPECIFIED: MrmcRequest.Fixed
    FIXED_NONE: MrmcRequest.Fixed
    FIXED_READERS: MrmcRequest.Fixed
    FIXED_CASES: MrmcRequest.Fixed
    class Partial(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        PARTIAL_UNSPECIFIED: _ClassVar[MrmcRequest.Partial]
        PARTIAL_SPECIFICITY: _ClassVar[MrmcRequest.Partial]
        PARTIAL_SENSITIVITY: _ClassVar[MrmcRequest.Partial]
    PARTIAL_UNSPECIFIED: MrmcRequest.Partial
    PARTIAL_SPECIFICITY: MrmcRequest.Partial
    PARTIAL_SENSITIVITY: MrmcRequest.Partial
    DATA_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    TRUTH_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    MODALITY_FIELD_NUMBER: _ClassVar[int]
    READER_FIELD_NUMBER: _ClassVar[int]
    CASE_FIELD_NUMBER: _ClassVar[int]
    CLUSTER_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    ENDPOINT_FIELD_NUMBER: _ClassVar[int]
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    COV_FIELD_NUMBER: _ClassVar[int]
    FIXED_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    STANDALONE_FIELD_NUMBER: _ClassVar[int]
    STANDALONE_THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_FIELD_NUMBER: _ClassVar[int]
    MIN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    NORMALIZE_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    REPLICATES_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    CASES_READ_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    by: str
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    truth: str
    rating: str
    modality: str
    reader: str
    case: str
    cluster: str
    positive: str
    endpoint: MrmcRequest.Endpoint
    threshold: float
    method: MrmcRequest.Method
    cov: MrmcRequest.Cov
    fixed: MrmcRequest.Fixed
    reference: str
    margin: float
    standalone: str
    standalone_threshold: float
    partial: MrmcRequest.Partial
    min: float
    max: float
    normalize: bool
    conf_level: float
    replicates: int
    seed: int
    cases_read: bool
    as_r: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., by: _Optional[str] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., truth: _Optional[str] = ..., rating: _Optional[str] = ..., modality: _Optional[str] = ..., reader: _Optional[str] = ..., case: _Optional[str] = ..., cluster: _Optional[str] = ..., positive: _Optional[str] = ..., endpoint: _Optional[_Union[MrmcRequest.Endpoint, str]] = ..., threshold: _Optional[float] = ..., method: _Optional[_Union[MrmcRequest.Method, str]] = ..., cov: _Optional[_Union[MrmcRequest.Cov, str]] = ..., fixed: _Optional[_Union[MrmcRequest.Fixed, str]] = ..., reference: _Optional[str] = ..., margin: _Optional[float] = ..., standalone: _Optional[str] = ..., standalone_threshold: _Optional[float] = ..., partial: _Optional[_Union[MrmcRequest.Partial, str]] = ..., min: _Optional[float] = ..., max: _Optional[float] = ..., normalize: _Optional[bool] = ..., conf_level: _Optional[float] = ..., replicates: _Optional[int] = ..., seed: _Optional[int] = ..., cases_read: _Optional[bool] = ..., as_r: _Optional[bool] = ...) -> None: ...

class MrmcResponse(_message.Message):
    __slots__ = ("info", "design", "test", "modalities", "differences", "non_inferiority", "readers", "reader_differences", "counts", "components", "anova", "ustat_components", "reader_curves", "modality_curves", "random_effects", "cases", "cases_read", "subgroups", "interactions")
    INFO_FIELD_NUMBER: _ClassVar[int]
    DESIGN_FIELD_NUMBER: _ClassVar[int]
    TEST_FIELD_NUMBER: _ClassVar[int]
    MODALITIES_FIELD_NUMBER: _ClassVar[int]
    DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    NON_INFERIORITY_FIELD_NUMBER: _ClassVar[int]
    READERS_FIELD_NUMBER: _ClassVar[int]
    READER_DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    COMPONENTS_FIELD_NUMBER: _ClassVar[int]
    ANOVA_FIELD_NUMBER: _ClassVar[int]
    USTAT_COMPONENTS_FIELD_NUMBER: _ClassVar[int]
    READER_CURVES_FIELD_NUMBER: _ClassVar[int]
    MODALITY_CURVES_FIELD_NUMBER: _ClassVar[int]
    RANDOM_EFFECTS_FIELD_NUMBER: _ClassVar[int]
    CASES_FIELD_NUMBER: _ClassVar[int]
    CASES_READ_FIELD_NUMBER: _ClassVar[int]
    SUBGROUPS_FIELD_NUMBER: _ClassVar[int]
    INTERACTIONS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    design: StudyDesign
    test: _common_pb2.HypothesisTest
    modalities: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    differences: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    non_inferiority: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    readers: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    reader_differences: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    counts: _containers.RepeatedCompositeFieldContainer[ReaderCounts]
    components: OrComponents
    anova: _containers.RepeatedCompositeFieldContainer[_common_pb2.AnovaRow]
    ustat_components: _containers.RepeatedCompositeFieldContainer[UstatComponents]
    reader_curves: _containers.RepeatedCompositeFieldContainer[RocCurve]
    modality_curves: _containers.RepeatedCompositeFieldContainer[RocCurve]
    random_effects: _containers.RepeatedCompositeFieldContainer[_mixed_pb2.RandomEffectVariance]
    cases: _containers.RepeatedScalarFieldContainer[str]
    cases_read: _containers.RepeatedCompositeFieldContainer[CasesRead]
    subgroups: _containers.RepeatedCompositeFieldContainer[_common_pb2.SubgroupEstimate]
    interactions: _containers.RepeatedCompositeFieldContainer[_common_pb2.InteractionTest]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., design: _Optional[_Union[StudyDesign, _Mapping]] = ..., test: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., modalities: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., differences: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., non_inferiority: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., readers: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., reader_differences: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., counts: _Optional[_Iterable[_Union[ReaderCounts, _Mapping]]] = ..., components: _Optional[_Union[OrComponents, _Mapping]] = ..., anova: _Optional[_Iterable[_Union[_common_pb2.AnovaRow, _Mapping]]] = ..., ustat_components: _Optional[_Iterable[_Union[UstatComponents, _Mapping]]] = ..., reader_curves: _Optional[_Iterable[_Union[RocCurve, _Mapping]]] = ..., modality_curves: _Optional[_Iterable[_Union[RocCurve, _Mapping]]] = ..., random_effects: _Optional[_Iterable[_Union[_mixed_pb2.RandomEffectVariance, _Mapping]]] = ..., cases: _Optional[_Iterable[str]] = ..., cases_read: _Optional[_Iterable[_Union[CasesRead, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ...) -> None: ...

class MrmcBinaryRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "truth", "rating", "modality", "reader", "case", "cluster", "positive", "threshold", "agreement", "fixed", "reference", "margin", "standalone", "standalone_threshold", "conf_level", "replicates", "seed", "as_r", "by")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    TRUTH_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    MODALITY_FIELD_NUMBER: _ClassVar[int]
    READER_FIELD_NUMBER: _ClassVar[int]
    CASE_FIELD_NUMBER: _ClassVar[int]
    CLUSTER_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    AGREEMENT_FIELD_NUMBER: _ClassVar[int]
    FIXED_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    STANDALONE_FIELD_NUMBER: _ClassVar[int]
    STANDALONE_THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    REPLICATES_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    truth: str
    rating: str
    modality: str
    reader: str
    case: str
    cluster: str
    positive: str
    threshold: float
    agreement: bool
    fixed: MrmcRequest.Fixed
    reference: str
    margin: float
    standalone: str
    standalone_threshold: float
    conf_level: float
    replicates: int
    seed: int
    as_r: bool
    by: str
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., truth: _Optional[str] = ..., rating: _Optional[str] = ..., modality: _Optional[str] = ..., reader: _Optional[str] = ..., case: _Optional[str] = ..., cluster: _Optional[str] = ..., positive: _Optional[str] = ..., threshold: _Optional[float] = ..., agreement: _Optional[bool] = ..., fixed: _Optional[_Union[MrmcRequest.Fixed, str]] = ..., reference: _Optional[str] = ..., margin: _Optional[float] = ..., standalone: _Optional[str] = ..., standalone_threshold: _Optional[float] = ..., conf_level: _Optional[float] = ..., replicates: _Optional[int] = ..., seed: _Optional[int] = ..., as_r: _Optional[bool] = ..., by: _Optional[str] = ...) -> None: ...

class MrmcBinaryResponse(_message.Message):
    __slots__ = ("info", "diseased_design", "healthy_design", "modalities", "differences", "non_inferiority", "unavailable", "modalities_by_method", "differences_by_method", "non_inferiority_by_method", "readers", "reader_differences", "subgroups", "interactions")
    INFO_FIELD_NUMBER: _ClassVar[int]
    DISEASED_DESIGN_FIELD_NUMBER: _ClassVar[int]
    HEALTHY_DESIGN_FIELD_NUMBER: _ClassVar[int]
    MODALITIES_FIELD_NUMBER: _ClassVar[int]
    DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    NON_INFERIORITY_FIELD_NUMBER: _ClassVar[int]
    UNAVAILABLE_FIELD_NUMBER: _ClassVar[int]
    MODALITIES_BY_METHOD_FIELD_NUMBER: _ClassVar[int]
    DIFFERENCES_BY_METHOD_FIELD_NUMBER: _ClassVar[int]
    NON_INFERIORITY_BY_METHOD_FIELD_NUMBER: _ClassVar[int]
    READERS_FIELD_NUMBER: _ClassVar[int]
    READER_DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    SUBGROUPS_FIELD_NUMBER: _ClassVar[int]
    INTERACTIONS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    diseased_design: StudyDesign
    healthy_design: StudyDesign
    modalities: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    differences: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    non_inferiority: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    unavailable: _containers.RepeatedCompositeFieldContainer[UnavailableMethod]
    modalities_by_method: _containers.RepeatedCompositeFieldContainer[MethodEstimate]
    differences_by_method: _containers.RepeatedCompositeFieldContainer[MethodEstimate]
    non_inferiority_by_method: _containers.RepeatedCompositeFieldContainer[MethodEstimate]
    readers: _containers.RepeatedCompositeFieldContainer[ReaderCalls]
    reader_differences: _containers.RepeatedCompositeFieldContainer[ReaderDifference]
    subgroups: _containers.RepeatedCompositeFieldContainer[_common_pb2.SubgroupEstimate]
    interactions: _containers.RepeatedCompositeFieldContainer[_common_pb2.InteractionTest]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., diseased_design: _Optional[_Union[StudyDesign, _Mapping]] = ..., healthy_design: _Optional[_Union[StudyDesign, _Mapping]] = ..., modalities: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., differences: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., non_inferiority: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., unavailable: _Optional[_Iterable[_Union[UnavailableMethod, _Mapping]]] = ..., modalities_by_method: _Optional[_Iterable[_Union[MethodEstimate, _Mapping]]] = ..., differences_by_method: _Optional[_Iterable[_Union[MethodEstimate, _Mapping]]] = ..., non_inferiority_by_method: _Optional[_Iterable[_Union[MethodEstimate, _Mapping]]] = ..., readers: _Optional[_Iterable[_Union[ReaderCalls, _Mapping]]] = ..., reader_differences: _Optional[_Iterable[_Union[ReaderDifference, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ...) -> None: ...

class ReaderDifference(_message.Message):
    __slots__ = ("endpoint", "reader", "term", "estimate", "conf_low", "conf_high", "p_value")
    ENDPOINT_FIELD_NUMBER: _ClassVar[int]
    READER_FIELD_NUMBER: _ClassVar[int]
    TERM_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    endpoint: MrmcRequest.Endpoint
    reader: str
    term: str
    estimate: float
    conf_low: float
    conf_high: float
    p_value: float
    def __init__(self, endpoint: _Optional[_Union[MrmcRequest.Endpoint, str]] = ..., reader: _Optional[str] = ..., term: _Optional[str] = ..., estimate: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ..., p_value: _Optional[float] = ...) -> None: ...

class MethodEstimate(_message.Message):
    __slots__ = ("endpoint", "term", "method", "estimate", "std_error", "statistic", "df", "p_value", "conf_low", "conf_high")
    ENDPOINT_FIELD_NUMBER: _ClassVar[int]
    TERM_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    STD_ERROR_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    endpoint: MrmcRequest.Endpoint
    term: str
    method: MrmcRequest.Method
    estimate: float
    std_error: float
    statistic: float
    df: float
    p_value: float
    conf_low: float
    conf_high: float
    def __init__(self, endpoint: _Optional[_Union[MrmcRequest.Endpoint, str]] = ..., term: _Optional[str] = ..., method: _Optional[_Union[MrmcRequest.Method, str]] = ..., estimate: _Optional[float] = ..., std_error: _Optional[float] = ..., statistic: _Optional[float] = ..., df: _Optional[float] = ..., p_value: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ...) -> None: ...

class UnavailableMethod(_message.Message):
    __slots__ = ("endpoint", "method", "reason")
    ENDPOINT_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    endpoint: MrmcRequest.Endpoint
    method: MrmcRequest.Method
    reason: str
    def __init__(self, endpoint: _Optional[_Union[MrmcRequest.Endpoint, str]] = ..., method: _Optional[_Union[MrmcRequest.Method, str]] = ..., reason: _Optional[str] = ...) -> None: ...

class ReaderCalls(_message.Message):
    __slots__ = ("modality", "reader", "tp", "fn", "tn", "fp", "sensitivity", "specificity")
    MODALITY_FIELD_NUMBER: _ClassVar[int]
    READER_FIELD_NUMBER: _ClassVar[int]
    TP_FIELD_NUMBER: _ClassVar[int]
    FN_FIELD_NUMBER: _ClassVar[int]
    TN_FIELD_NUMBER: _ClassVar[int]
    FP_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    SPECIFICITY_FIELD_NUMBER: _ClassVar[int]
    modality: str
    reader: str
    tp: int
    fn: int
    tn: int
    fp: int
    sensitivity: float
    specificity: float
    def __init__(self, modality: _Optional[str] = ..., reader: _Optional[str] = ..., tp: _Optional[int] = ..., fn: _Optional[int] = ..., tn: _Optional[int] = ..., fp: _Optional[int] = ..., sensitivity: _Optional[float] = ..., specificity: _Optional[float] = ...) -> None: ...

class StudyDesign(_message.Message):
    __slots__ = ("kind", "description", "n_modalities", "n_readers", "n_cases", "n_diseased", "n_healthy", "n_clusters", "n_blocks", "n_missing_reads")
    class Kind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        KIND_UNSPECIFIED: _ClassVar[StudyDesign.Kind]
        KIND_FULLY_CROSSED: _ClassVar[StudyDesign.Kind]
        KIND_READERS_NESTED_IN_MODALITY: _ClassVar[StudyDesign.Kind]
        KIND_CASES_NESTED_IN_READER: _ClassVar[StudyDesign.Kind]
        KIND_CASES_NESTED_IN_MODALITY: _ClassVar[StudyDesign.Kind]
        KIND_PARTLY_PAIRED: _ClassVar[StudyDesign.Kind]
        KIND_SPLIT_PLOT: _ClassVar[StudyDesign.Kind]
        KIND_MISSING_READS: _ClassVar[StudyDesign.Kind]
    KIND_UNSPECIFIED: StudyDesign.Kind
    KIND_FULLY_CROSSED: StudyDesign.Kind
    KIND_READERS_NESTED_IN_MODALITY: StudyDesign.Kind
    KIND_CASES_NESTED_IN_READER: StudyDesign.Kind
    KIND_CASES_NESTED_IN_MODALITY: StudyDesign.Kind
    KIND_PARTLY_PAIRED: StudyDesign.Kind
    KIND_SPLIT_PLOT: StudyDesign.Kind
    KIND_MISSING_READS: StudyDesign.Kind
    KIND_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    N_MODALITIES_FIELD_NUMBER: _ClassVar[int]
    N_READERS_FIELD_NUMBER: _ClassVar[int]
    N_CASES_FIELD_NUMBER: _ClassVar[int]
    N_DISEASED_FIELD_NUMBER: _ClassVar[int]
    N_HEALTHY_FIELD_NUMBER: _ClassVar[int]
    N_CLUSTERS_FIELD_NUMBER: _ClassVar[int]
    N_BLOCKS_FIELD_NUMBER: _ClassVar[int]
    N_MISSING_READS_FIELD_NUMBER: _ClassVar[int]
    kind: StudyDesign.Kind
    description: str
    n_modalities: int
    n_readers: int
    n_cases: int
    n_diseased: int
    n_healthy: int
    n_clusters: int
    n_blocks: int
    n_missing_reads: int
    def __init__(self, kind: _Optional[_Union[StudyDesign.Kind, str]] = ..., description: _Optional[str] = ..., n_modalities: _Optional[int] = ..., n_readers: _Optional[int] = ..., n_cases: _Optional[int] = ..., n_diseased: _Optional[int] = ..., n_healthy: _Optional[int] = ..., n_clusters: _Optional[int] = ..., n_blocks: _Optional[int] = ..., n_missing_reads: _Optional[int] = ...) -> None: ...

class ReaderCounts(_message.Message):
    __slots__ = ("modality", "reader", "n_diseased", "n_healthy", "tp", "fn", "tn", "fp")
    MODALITY_FIELD_NUMBER: _ClassVar[int]
    READER_FIELD_NUMBER: _ClassVar[int]
    N_DISEASED_FIELD_NUMBER: _ClassVar[int]
    N_HEALTHY_FIELD_NUMBER: _ClassVar[int]
    TP_FIELD_NUMBER: _ClassVar[int]
    FN_FIELD_NUMBER: _ClassVar[int]
    TN_FIELD_NUMBER: _ClassVar[int]
    FP_FIELD_NUMBER: _ClassVar[int]
    modality: str
    reader: str
    n_diseased: int
    n_healthy: int
    tp: int
    fn: int
    tn: int
    fp: int
    def __init__(self, modality: _Optional[str] = ..., reader: _Optional[str] = ..., n_diseased: _Optional[int] = ..., n_healthy: _Optional[int] = ..., tp: _Optional[int] = ..., fn: _Optional[int] = ..., tn: _Optional[int] = ..., fp: _Optional[int] = ...) -> None: ...

class CasesRead(_message.Message):
    __slots__ = ("modality", "reader", "places")
    MODALITY_FIELD_NUMBER: _ClassVar[int]
    READER_FIELD_NUMBER: _ClassVar[int]
    PLACES_FIELD_NUMBER: _ClassVar[int]
    modality: str
    reader: str
    places: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, modality: _Optional[str] = ..., reader: _Optional[str] = ..., places: _Optional[_Iterable[int]] = ...) -> None: ...

class OrComponents(_message.Message):
    __slots__ = ("reader", "modality_reader", "error", "cov1", "cov2", "cov3")
    READER_FIELD_NUMBER: _ClassVar[int]
    MODALITY_READER_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    COV1_FIELD_NUMBER: _ClassVar[int]
    COV2_FIELD_NUMBER: _ClassVar[int]
    COV3_FIELD_NUMBER: _ClassVar[int]
    reader: float
    modality_reader: float
    error: float
    cov1: float
    cov2: float
    cov3: float
    def __init__(self, reader: _Optional[float] = ..., modality_reader: _Optional[float] = ..., error: _Optional[float] = ..., cov1: _Optional[float] = ..., cov2: _Optional[float] = ..., cov3: _Optional[float] = ...) -> None: ...

class UstatComponents(_message.Message):
    __slots__ = ("term", "healthy", "diseased", "healthy_diseased", "reader", "reader_healthy", "reader_diseased", "reader_healthy_diseased")
    TERM_FIELD_NUMBER: _ClassVar[int]
    HEALTHY_FIELD_NUMBER: _ClassVar[int]
    DISEASED_FIELD_NUMBER: _ClassVar[int]
    HEALTHY_DISEASED_FIELD_NUMBER: _ClassVar[int]
    READER_FIELD_NUMBER: _ClassVar[int]
    READER_HEALTHY_FIELD_NUMBER: _ClassVar[int]
    READER_DISEASED_FIELD_NUMBER: _ClassVar[int]
    READER_HEALTHY_DISEASED_FIELD_NUMBER: _ClassVar[int]
    term: str
    healthy: float
    diseased: float
    healthy_diseased: float
    reader: float
    reader_healthy: float
    reader_diseased: float
    reader_healthy_diseased: float
    def __init__(self, term: _Optional[str] = ..., healthy: _Optional[float] = ..., diseased: _Optional[float] = ..., healthy_diseased: _Optional[float] = ..., reader: _Optional[float] = ..., reader_healthy: _Optional[float] = ..., reader_diseased: _Optional[float] = ..., reader_healthy_diseased: _Optional[float] = ...) -> None: ...

class RocCurve(_message.Message):
    __slots__ = ("modality", "reader", "fpr", "tpr", "threshold", "a", "b")
    MODALITY_FIELD_NUMBER: _ClassVar[int]
    READER_FIELD_NUMBER: _ClassVar[int]
    FPR_FIELD_NUMBER: _ClassVar[int]
    TPR_FIELD_NUMBER: _ClassVar[int]
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    A_FIELD_NUMBER: _ClassVar[int]
    B_FIELD_NUMBER: _ClassVar[int]
    modality: str
    reader: str
    fpr: _containers.RepeatedScalarFieldContainer[float]
    tpr: _containers.RepeatedScalarFieldContainer[float]
    threshold: _containers.RepeatedScalarFieldContainer[float]
    a: float
    b: float
    def __init__(self, modality: _Optional[str] = ..., reader: _Optional[str] = ..., fpr: _Optional[_Iterable[float]] = ..., tpr: _Optional[_Iterable[float]] = ..., threshold: _Optional[_Iterable[float]] = ..., a: _Optional[float] = ..., b: _Optional[float] = ...) -> None: ...
