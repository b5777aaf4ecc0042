from radstat.v1 import common_pb2 as _common_pb2
from radstat.v1 import options_pb2 as _options_pb2
from radstat.v1 import reader_study_pb2 as _reader_study_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SimulateMrmcRequest(_message.Message):
    __slots__ = ("auc", "sensitivity", "specificity", "n_readers", "n_diseased", "n_healthy", "n_blocks", "var_reader", "var_modality_reader", "var_case", "var_modality_case", "var_reader_case", "var_read", "methods", "margin", "conf_level", "replicates", "studies", "study", "seed", "as_r")
    AUC_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    SPECIFICITY_FIELD_NUMBER: _ClassVar[int]
    N_READERS_FIELD_NUMBER: _ClassVar[int]
    N_DISEASED_FIELD_NUMBER: _ClassVar[int]
    N_HEALTHY_FIELD_NUMBER: _ClassVar[int]
    N_BLOCKS_FIELD_NUMBER: _ClassVar[int]
    VAR_READER_FIELD_NUMBER: _ClassVar[int]
    VAR_MODALITY_READER_FIELD_NUMBER: _ClassVar[int]
    VAR_CASE_FIELD_NUMBER: _ClassVar[int]
    VAR_MODALITY_CASE_FIELD_NUMBER: _ClassVar[int]
    VAR_READER_CASE_FIELD_NUMBER: _ClassVar[int]
    VAR_READ_FIELD_NUMBER: _ClassVar[int]
    METHODS_FIELD_NUMBER: _ClassVar[int]
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    REPLICATES_FIELD_NUMBER: _ClassVar[int]
    STUDIES_FIELD_NUMBER: _ClassVar[int]
    STUDY_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    auc: _containers.RepeatedScalarFieldContainer[float]
    sensitivity: _containers.RepeatedScalarFieldContainer[float]
    specificity: _containers.RepeatedScalarFieldContainer[float]
    n_readers: int
    n_diseased: int
    n_healthy: int
    n_blocks: int
    var_reader: float
    var_modality_reader: float
    var_case: float
    var_modality_case: float
    var_reader_case: float
    var_read: float
    methods: _containers.RepeatedScalarFieldContainer[_reader_study_pb2.MrmcRequest.Method]
    margin: float
    conf_level: float
    replicates: int
    studies: int
    study: int
    seed: int
    as_r: bool
    def __init__(self, auc: _Optional[_Iterable[float]] = ..., sensitivity: _Optional[_Iterable[float]] = ..., specificity: _Optional[_Iterable[float]] = ..., n_readers: _Optional[int] = ..., n_diseased: _Optional[int] = ..., n_healthy: _Optional[int] = ..., n_blocks: _Optional[int] = ..., var_reader: _Optional[float] = ..., var_modality_reader: _Optional[float] = ..., var_case: _Optional[float] = ..., var_modality_case: _Optional[float] = ..., var_reader_case: _Optional[float] = ..., var_read: _Optional[float] = ..., methods: _Optional[_Iterable[_Union[_reader_study_pb2.MrmcRequest.Method, str]]] = ..., margin: _Optional[float] = ..., conf_level: _Optional[float] = ..., replicates: _Optional[int] = ..., studies: _Optional[int] = ..., study: _Optional[int] = ..., seed: _Optional[int] = ..., as_r: _Optional[bool] = ...) -> None: ...

class SimulateMrmcResponse(_message.Message):
    __slots__ = ("info", "progress", "tests", "differences", "modalities", "reads", "bootstrap_seed", "true_values", "components")
    INFO_FIELD_NUMBER: _ClassVar[int]
    PROGRESS_FIELD_NUMBER: _ClassVar[int]
    TESTS_FIELD_NUMBER: _ClassVar[int]
    DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    MODALITIES_FIELD_NUMBER: _ClassVar[int]
    READS_FIELD_NUMBER: _ClassVar[int]
    BOOTSTRAP_SEED_FIELD_NUMBER: _ClassVar[int]
    TRUE_VALUES_FIELD_NUMBER: _ClassVar[int]
    COMPONENTS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    progress: _common_pb2.Progress
    tests: _containers.RepeatedCompositeFieldContainer[MrmcRejections]
    differences: _containers.RepeatedCompositeFieldContainer[MrmcCoverage]
    modalities: _containers.RepeatedCompositeFieldContainer[MrmcCoverage]
    reads: _containers.RepeatedCompositeFieldContainer[SimulatedRead]
    bootstrap_seed: int
    true_values: _containers.RepeatedCompositeFieldContainer[MrmcTrueValue]
    components: _containers.RepeatedCompositeFieldContainer[MrmcTrueComponents]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., progress: _Optional[_Union[_common_pb2.Progress, _Mapping]] = ..., tests: _Optional[_Iterable[_Union[MrmcRejections, _Mapping]]] = ..., differences: _Optional[_Iterable[_Union[MrmcCoverage, _Mapping]]] = ..., modalities: _Optional[_Iterable[_Union[MrmcCoverage, _Mapping]]] = ..., reads: _Optional[_Iterable[_Union[SimulatedRead, _Mapping]]] = ..., bootstrap_seed: _Optional[int] = ..., true_values: _Optional[_Iterable[_Union[MrmcTrueValue, _Mapping]]] = ..., components: _Optional[_Iterable[_Union[MrmcTrueComponents, _Mapping]]] = ...) -> None: ...

class MrmcRejections(_message.Message):
    __slots__ = ("endpoint", "method", "test", "alpha", "measure", "rate", "rate_se", "n_failed")
    class Test(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        TEST_UNSPECIFIED: _ClassVar[MrmcRejections.Test]
        TEST_SUPERIORITY: _ClassVar[MrmcRejections.Test]
        TEST_NON_INFERIORITY: _ClassVar[MrmcRejections.Test]
    TEST_UNSPECIFIED: MrmcRejections.Test
    TEST_SUPERIORITY: MrmcRejections.Test
    TEST_NON_INFERIORITY: MrmcRejections.Test
    class Measure(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        MEASURE_UNSPECIFIED: _ClassVar[MrmcRejections.Measure]
        MEASURE_TYPE_I_ERROR: _ClassVar[MrmcRejections.Measure]
        MEASURE_POWER: _ClassVar[MrmcRejections.Measure]
    MEASURE_UNSPECIFIED: MrmcRejections.Measure
    MEASURE_TYPE_I_ERROR: MrmcRejections.Measure
    MEASURE_POWER: MrmcRejections.Measure
    ENDPOINT_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    TEST_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    MEASURE_FIELD_NUMBER: _ClassVar[int]
    RATE_FIELD_NUMBER: _ClassVar[int]
    RATE_SE_FIELD_NUMBER: _ClassVar[int]
    N_FAILED_FIELD_NUMBER: _ClassVar[int]
    endpoint: _reader_study_pb2.MrmcRequest.Endpoint
    method: _reader_study_pb2.MrmcRequest.Method
    test: MrmcRejections.Test
    alpha: float
    measure: MrmcRejections.Measure
    rate: float
    rate_se: float
    n_failed: int
    def __init__(self, endpoint: _Optional[_Union[_reader_study_pb2.MrmcRequest.Endpoint, str]] = ..., method: _Optional[_Union[_reader_study_pb2.MrmcRequest.Method, str]] = ..., test: _Optional[_Union[MrmcRejections.Test, str]] = ..., alpha: _Optional[float] = ..., measure: _Optional[_Union[MrmcRejections.Measure, str]] = ..., rate: _Optional[float] = ..., rate_se: _Optional[float] = ..., n_failed: _Optional[int] = ...) -> None: ...

class MrmcCoverage(_message.Message):
    __slots__ = ("endpoint", "method", "term", "coverage", "coverage_se", "too_high", "bias", "bias_se", "width", "width_se", "n_failed")
    ENDPOINT_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    TERM_FIELD_NUMBER: _ClassVar[int]
    COVERAGE_FIELD_NUMBER: _ClassVar[int]
    COVERAGE_SE_FIELD_NUMBER: _ClassVar[int]
    TOO_HIGH_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    BIAS_SE_FIELD_NUMBER: _ClassVar[int]
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    WIDTH_SE_FIELD_NUMBER: _ClassVar[int]
    N_FAILED_FIELD_NUMBER: _ClassVar[int]
    endpoint: _reader_study_pb2.MrmcRequest.Endpoint
    method: _reader_study_pb2.MrmcRequest.Method
    term: str
    coverage: float
    coverage_se: float
    too_high: float
    bias: float
    bias_se: float
    width: float
    width_se: float
    n_failed: int
    def __init__(self, endpoint: _Optional[_Union[_reader_study_pb2.MrmcRequest.Endpoint, str]] = ..., method: _Optional[_Union[_reader_study_pb2.MrmcRequest.Method, str]] = ..., term: _Optional[str] = ..., coverage: _Optional[float] = ..., coverage_se: _Optional[float] = ..., too_high: _Optional[float] = ..., bias: _Optional[float] = ..., bias_se: _Optional[float] = ..., width: _Optional[float] = ..., width_se: _Optional[float] = ..., n_failed: _Optional[int] = ...) -> None: ...

class MrmcTrueValue(_message.Message):
    __slots__ = ("endpoint", "term", "value", "std_error")
    ENDPOINT_FIELD_NUMBER: _ClassVar[int]
    TERM_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    STD_ERROR_FIELD_NUMBER: _ClassVar[int]
    endpoint: _reader_study_pb2.MrmcRequest.Endpoint
    term: str
    value: float
    std_error: float
    def __init__(self, endpoint: _Optional[_Union[_reader_study_pb2.MrmcRequest.Endpoint, str]] = ..., term: _Optional[str] = ..., value: _Optional[float] = ..., std_error: _Optional[float] = ...) -> None: ...

class MrmcTrueComponents(_message.Message):
    __slots__ = ("endpoint", "reader", "modality_reader", "error", "cov1", "cov2", "cov3")
    ENDPOINT_FIELD_NUMBER: _ClassVar[int]
    READER_FIELD_NUMBER: _ClassVar[int]
    MODALITY_READER_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    COV1_FIELD_NUMBER: _ClassVar[int]
    COV2_FIELD_NUMBER: _ClassVar[int]
    COV3_FIELD_NUMBER: _ClassVar[int]
    endpoint: _reader_study_pb2.MrmcRequest.Endpoint
    reader: float
    modality_reader: float
    error: float
    cov1: float
    cov2: float
    cov3: float
    def __init__(self, endpoint: _Optional[_Union[_reader_study_pb2.MrmcRequest.Endpoint, str]] = ..., reader: _Optional[float] = ..., modality_reader: _Optional[float] = ..., error: _Optional[float] = ..., cov1: _Optional[float] = ..., cov2: _Optional[float] = ..., cov3: _Optional[float] = ...) -> None: ...

class SimulatedRead(_message.Message):
    __slots__ = ("modality", "reader", "case", "truth", "rating")
    MODALITY_FIELD_NUMBER: _ClassVar[int]
    READER_FIELD_NUMBER: _ClassVar[int]
    CASE_FIELD_NUMBER: _ClassVar[int]
    TRUTH_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    modality: str
    reader: int
    case: int
    truth: int
    rating: float
    def __init__(self, modality: _Optional[str] = ..., reader: _Optional[int] = ..., case: _Optional[int] = ..., truth: _Optional[int] = ..., rating: _Optional[float] = ...) -> None: ...
