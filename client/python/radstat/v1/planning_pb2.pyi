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

class PowerAlternative(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    POWER_ALTERNATIVE_UNSPECIFIED: _ClassVar[PowerAlternative]
    POWER_ALTERNATIVE_TWO_SIDED: _ClassVar[PowerAlternative]
    POWER_ALTERNATIVE_ONE_SIDED: _ClassVar[PowerAlternative]
    POWER_ALTERNATIVE_LESS: _ClassVar[PowerAlternative]
    POWER_ALTERNATIVE_GREATER: _ClassVar[PowerAlternative]

class OutcomeScale(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    OUTCOME_SCALE_UNSPECIFIED: _ClassVar[OutcomeScale]
    OUTCOME_SCALE_CONTINUOUS: _ClassVar[OutcomeScale]
    OUTCOME_SCALE_ORDINAL: _ClassVar[OutcomeScale]
    OUTCOME_SCALE_BINARY: _ClassVar[OutcomeScale]
    OUTCOME_SCALE_NOMINAL: _ClassVar[OutcomeScale]
POWER_ALTERNATIVE_UNSPECIFIED: PowerAlternative
POWER_ALTERNATIVE_TWO_SIDED: PowerAlternative
POWER_ALTERNATIVE_ONE_SIDED: PowerAlternative
POWER_ALTERNATIVE_LESS: PowerAlternative
POWER_ALTERNATIVE_GREATER: PowerAlternative
OUTCOME_SCALE_UNSPECIFIED: OutcomeScale
OUTCOME_SCALE_CONTINUOUS: OutcomeScale
OUTCOME_SCALE_ORDINAL: OutcomeScale
OUTCOME_SCALE_BINARY: OutcomeScale
OUTCOME_SCALE_NOMINAL: OutcomeScale

class PowerPoint(_message.Message):
    __slots__ = ("n", "power", "power_se", "n_failed")
    N_FIELD_NUMBER: _ClassVar[int]
    POWER_FIELD_NUMBER: _ClassVar[int]
    POWER_SE_FIELD_NUMBER: _ClassVar[int]
    N_FAILED_FIELD_NUMBER: _ClassVar[int]
    n: int
    power: float
    power_se: float
    n_failed: int
    def __init__(self, n: _Optional[int] = ..., power: _Optional[float] = ..., power_se: _Optional[float] = ..., n_failed: _Optional[int] = ...) -> None: ...

class PowerCorTestRequest(_message.Message):
    __slots__ = ("n", "r", "power", "sig_level", "alternative", "null_value", "strict")
    N_FIELD_NUMBER: _ClassVar[int]
    R_FIELD_NUMBER: _ClassVar[int]
    POWER_FIELD_NUMBER: _ClassVar[int]
    SIG_LEVEL_FIELD_NUMBER: _ClassVar[int]
    ALTERNATIVE_FIELD_NUMBER: _ClassVar[int]
    NULL_VALUE_FIELD_NUMBER: _ClassVar[int]
    STRICT_FIELD_NUMBER: _ClassVar[int]
    n: float
    r: float
    power: float
    sig_level: float
    alternative: PowerAlternative
    null_value: float
    strict: bool
    def __init__(self, n: _Optional[float] = ..., r: _Optional[float] = ..., power: _Optional[float] = ..., sig_level: _Optional[float] = ..., alternative: _Optional[_Union[PowerAlternative, str]] = ..., null_value: _Optional[float] = ..., strict: _Optional[bool] = ...) -> None: ...

class PowerCorTestResponse(_message.Message):
    __slots__ = ("info", "solved_for", "n_required", "n_exact", "r", "sig_level", "power", "power_at_required", "curve")
    INFO_FIELD_NUMBER: _ClassVar[int]
    SOLVED_FOR_FIELD_NUMBER: _ClassVar[int]
    N_REQUIRED_FIELD_NUMBER: _ClassVar[int]
    N_EXACT_FIELD_NUMBER: _ClassVar[int]
    R_FIELD_NUMBER: _ClassVar[int]
    SIG_LEVEL_FIELD_NUMBER: _ClassVar[int]
    POWER_FIELD_NUMBER: _ClassVar[int]
    POWER_AT_REQUIRED_FIELD_NUMBER: _ClassVar[int]
    CURVE_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    solved_for: str
    n_required: int
    n_exact: float
    r: float
    sig_level: float
    power: float
    power_at_required: float
    curve: _containers.RepeatedCompositeFieldContainer[PowerPoint]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., solved_for: _Optional[str] = ..., n_required: _Optional[int] = ..., n_exact: _Optional[float] = ..., r: _Optional[float] = ..., sig_level: _Optional[float] = ..., power: _Optional[float] = ..., power_at_required: _Optional[float] = ..., curve: _Optional[_Iterable[_Union[PowerPoint, _Mapping]]] = ...) -> None: ...

class PowerTTestRequest(_message.Message):
    __slots__ = ("n", "delta", "sd", "power", "sig_level", "type", "alternative", "strict")
    class Type(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        TYPE_UNSPECIFIED: _ClassVar[PowerTTestRequest.Type]
        TYPE_TWO_SAMPLE: _ClassVar[PowerTTestRequest.Type]
        TYPE_ONE_SAMPLE: _ClassVar[PowerTTestRequest.Type]
        TYPE_PAIRED: _ClassVar[PowerTTestRequest.Type]
    TYPE_UNSPECIFIED: PowerTTestRequest.Type
    TYPE_TWO_SAMPLE: PowerTTestRequest.Type
    TYPE_ONE_SAMPLE: PowerTTestRequest.Type
    TYPE_PAIRED: PowerTTestRequest.Type
    N_FIELD_NUMBER: _ClassVar[int]
    DELTA_FIELD_NUMBER: _ClassVar[int]
    SD_FIELD_NUMBER: _ClassVar[int]
    POWER_FIELD_NUMBER: _ClassVar[int]
    SIG_LEVEL_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    ALTERNATIVE_FIELD_NUMBER: _ClassVar[int]
    STRICT_FIELD_NUMBER: _ClassVar[int]
    n: float
    delta: float
    sd: float
    power: float
    sig_level: float
    type: PowerTTestRequest.Type
    alternative: PowerAlternative
    strict: bool
    def __init__(self, n: _Optional[float] = ..., delta: _Optional[float] = ..., sd: _Optional[float] = ..., power: _Optional[float] = ..., sig_level: _Optional[float] = ..., type: _Optional[_Union[PowerTTestRequest.Type, str]] = ..., alternative: _Optional[_Union[PowerAlternative, str]] = ..., strict: _Optional[bool] = ...) -> None: ...

class PowerTTestResponse(_message.Message):
    __slots__ = ("info", "solved_for", "n_required", "n_exact", "delta", "sd", "sig_level", "power", "power_at_required", "curve")
    INFO_FIELD_NUMBER: _ClassVar[int]
    SOLVED_FOR_FIELD_NUMBER: _ClassVar[int]
    N_REQUIRED_FIELD_NUMBER: _ClassVar[int]
    N_EXACT_FIELD_NUMBER: _ClassVar[int]
    DELTA_FIELD_NUMBER: _ClassVar[int]
    SD_FIELD_NUMBER: _ClassVar[int]
    SIG_LEVEL_FIELD_NUMBER: _ClassVar[int]
    POWER_FIELD_NUMBER: _ClassVar[int]
    POWER_AT_REQUIRED_FIELD_NUMBER: _ClassVar[int]
    CURVE_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    solved_for: str
    n_required: int
    n_exact: float
    delta: float
    sd: float
    sig_level: float
    power: float
    power_at_required: float
    curve: _containers.RepeatedCompositeFieldContainer[PowerPoint]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., solved_for: _Optional[str] = ..., n_required: _Optional[int] = ..., n_exact: _Optional[float] = ..., delta: _Optional[float] = ..., sd: _Optional[float] = ..., sig_level: _Optional[float] = ..., power: _Optional[float] = ..., power_at_required: _Optional[float] = ..., curve: _Optional[_Iterable[_Union[PowerPoint, _Mapping]]] = ...) -> None: ...

class PowerPropTestRequest(_message.Message):
    __slots__ = ("n", "p1", "p2", "power", "sig_level", "alternative", "strict")
    N_FIELD_NUMBER: _ClassVar[int]
    P1_FIELD_NUMBER: _ClassVar[int]
    P2_FIELD_NUMBER: _ClassVar[int]
    POWER_FIELD_NUMBER: _ClassVar[int]
    SIG_LEVEL_FIELD_NUMBER: _ClassVar[int]
    ALTERNATIVE_FIELD_NUMBER: _ClassVar[int]
    STRICT_FIELD_NUMBER: _ClassVar[int]
    n: float
    p1: float
    p2: float
    power: float
    sig_level: float
    alternative: PowerAlternative
    strict: bool
    def __init__(self, n: _Optional[float] = ..., p1: _Optional[float] = ..., p2: _Optional[float] = ..., power: _Optional[float] = ..., sig_level: _Optional[float] = ..., alternative: _Optional[_Union[PowerAlternative, str]] = ..., strict: _Optional[bool] = ...) -> None: ...

class PowerPropTestResponse(_message.Message):
    __slots__ = ("info", "solved_for", "n_required", "n_exact", "p1", "p2", "sig_level", "power", "power_at_required", "curve")
    INFO_FIELD_NUMBER: _ClassVar[int]
    SOLVED_FOR_FIELD_NUMBER: _ClassVar[int]
    N_REQUIRED_FIELD_NUMBER: _ClassVar[int]
    N_EXACT_FIELD_NUMBER: _ClassVar[int]
    P1_FIELD_NUMBER: _ClassVar[int]
    P2_FIELD_NUMBER: _ClassVar[int]
    SIG_LEVEL_FIELD_NUMBER: _ClassVar[int]
    POWER_FIELD_NUMBER: _ClassVar[int]
    POWER_AT_REQUIRED_FIELD_NUMBER: _ClassVar[int]
    CURVE_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    solved_for: str
    n_required: int
    n_exact: float
    p1: float
    p2: float
    sig_level: float
    power: float
    power_at_required: float
    curve: _containers.RepeatedCompositeFieldContainer[PowerPoint]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., solved_for: _Optional[str] = ..., n_required: _Optional[int] = ..., n_exact: _Optional[float] = ..., p1: _Optional[float] = ..., p2: _Optional[float] = ..., sig_level: _Optional[float] = ..., power: _Optional[float] = ..., power_at_required: _Optional[float] = ..., curve: _Optional[_Iterable[_Union[PowerPoint, _Mapping]]] = ...) -> None: ...

class SampleSizeAccuracyRequest(_message.Message):
    __slots__ = ("sensitivity", "specificity", "prevalence", "precision", "n", "conf_level")
    SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    SPECIFICITY_FIELD_NUMBER: _ClassVar[int]
    PREVALENCE_FIELD_NUMBER: _ClassVar[int]
    PRECISION_FIELD_NUMBER: _ClassVar[int]
    N_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    sensitivity: float
    specificity: float
    prevalence: float
    precision: float
    n: float
    conf_level: float
    def __init__(self, sensitivity: _Optional[float] = ..., specificity: _Optional[float] = ..., prevalence: _Optional[float] = ..., precision: _Optional[float] = ..., n: _Optional[float] = ..., conf_level: _Optional[float] = ...) -> None: ...

class SampleSizeAccuracyResponse(_message.Message):
    __slots__ = ("info", "solved_for", "n_required", "n_exact", "n_for_sensitivity", "n_for_specificity", "n_diseased", "n_healthy", "precision", "prevalence", "conf_level", "curve", "n_clopper_pearson", "precision_clopper_pearson")
    INFO_FIELD_NUMBER: _ClassVar[int]
    SOLVED_FOR_FIELD_NUMBER: _ClassVar[int]
    N_REQUIRED_FIELD_NUMBER: _ClassVar[int]
    N_EXACT_FIELD_NUMBER: _ClassVar[int]
    N_FOR_SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    N_FOR_SPECIFICITY_FIELD_NUMBER: _ClassVar[int]
    N_DISEASED_FIELD_NUMBER: _ClassVar[int]
    N_HEALTHY_FIELD_NUMBER: _ClassVar[int]
    PRECISION_FIELD_NUMBER: _ClassVar[int]
    PREVALENCE_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    CURVE_FIELD_NUMBER: _ClassVar[int]
    N_CLOPPER_PEARSON_FIELD_NUMBER: _ClassVar[int]
    PRECISION_CLOPPER_PEARSON_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    solved_for: str
    n_required: int
    n_exact: float
    n_for_sensitivity: int
    n_for_specificity: int
    n_diseased: float
    n_healthy: float
    precision: float
    prevalence: float
    conf_level: float
    curve: _containers.RepeatedCompositeFieldContainer[PrecisionPoint]
    n_clopper_pearson: int
    precision_clopper_pearson: float
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., solved_for: _Optional[str] = ..., n_required: _Optional[int] = ..., n_exact: _Optional[float] = ..., n_for_sensitivity: _Optional[int] = ..., n_for_specificity: _Optional[int] = ..., n_diseased: _Optional[float] = ..., n_healthy: _Optional[float] = ..., precision: _Optional[float] = ..., prevalence: _Optional[float] = ..., conf_level: _Optional[float] = ..., curve: _Optional[_Iterable[_Union[PrecisionPoint, _Mapping]]] = ..., n_clopper_pearson: _Optional[int] = ..., precision_clopper_pearson: _Optional[float] = ...) -> None: ...

class PrecisionPoint(_message.Message):
    __slots__ = ("n", "sensitivity", "specificity")
    N_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    SPECIFICITY_FIELD_NUMBER: _ClassVar[int]
    n: int
    sensitivity: float
    specificity: float
    def __init__(self, n: _Optional[int] = ..., sensitivity: _Optional[float] = ..., specificity: _Optional[float] = ...) -> None: ...

class PowerMrmcRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "truth", "rating", "modality", "reader", "case", "cluster", "positive", "endpoint", "threshold", "partial", "min", "max", "normalize", "cov", "modality_reader", "error", "cov1", "cov2", "cov3", "pilot_cases", "n_readers", "n_cases", "effect", "power", "margin", "sig_level", "n_blocks", "fixed", "max_readers", "conf_level", "accuracy", "as_r")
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
    ENDPOINT_FIELD_NUMBER: _ClassVar[int]
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_FIELD_NUMBER: _ClassVar[int]
    MIN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    NORMALIZE_FIELD_NUMBER: _ClassVar[int]
    COV_FIELD_NUMBER: _ClassVar[int]
    MODALITY_READER_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    COV1_FIELD_NUMBER: _ClassVar[int]
    COV2_FIELD_NUMBER: _ClassVar[int]
    COV3_FIELD_NUMBER: _ClassVar[int]
    PILOT_CASES_FIELD_NUMBER: _ClassVar[int]
    N_READERS_FIELD_NUMBER: _ClassVar[int]
    N_CASES_FIELD_NUMBER: _ClassVar[int]
    EFFECT_FIELD_NUMBER: _ClassVar[int]
    POWER_FIELD_NUMBER: _ClassVar[int]
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    SIG_LEVEL_FIELD_NUMBER: _ClassVar[int]
    N_BLOCKS_FIELD_NUMBER: _ClassVar[int]
    FIXED_FIELD_NUMBER: _ClassVar[int]
    MAX_READERS_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    ACCURACY_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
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
    endpoint: _reader_study_pb2.MrmcRequest.Endpoint
    threshold: float
    partial: _reader_study_pb2.MrmcRequest.Partial
    min: float
    max: float
    normalize: bool
    cov: _reader_study_pb2.MrmcRequest.Cov
    modality_reader: float
    error: float
    cov1: float
    cov2: float
    cov3: float
    pilot_cases: int
    n_readers: int
    n_cases: int
    effect: float
    power: float
    margin: float
    sig_level: float
    n_blocks: int
    fixed: _reader_study_pb2.MrmcRequest.Fixed
    max_readers: int
    conf_level: float
    accuracy: float
    as_r: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., truth: _Optional[str] = ..., rating: _Optional[str] = ..., modality: _Optional[str] = ..., reader: _Optional[str] = ..., case: _Optional[str] = ..., cluster: _Optional[str] = ..., positive: _Optional[str] = ..., endpoint: _Optional[_Union[_reader_study_pb2.MrmcRequest.Endpoint, str]] = ..., threshold: _Optional[float] = ..., partial: _Optional[_Union[_reader_study_pb2.MrmcRequest.Partial, str]] = ..., min: _Optional[float] = ..., max: _Optional[float] = ..., normalize: _Optional[bool] = ..., cov: _Optional[_Union[_reader_study_pb2.MrmcRequest.Cov, str]] = ..., modality_reader: _Optional[float] = ..., error: _Optional[float] = ..., cov1: _Optional[float] = ..., cov2: _Optional[float] = ..., cov3: _Optional[float] = ..., pilot_cases: _Optional[int] = ..., n_readers: _Optional[int] = ..., n_cases: _Optional[int] = ..., effect: _Optional[float] = ..., power: _Optional[float] = ..., margin: _Optional[float] = ..., sig_level: _Optional[float] = ..., n_blocks: _Optional[int] = ..., fixed: _Optional[_Union[_reader_study_pb2.MrmcRequest.Fixed, str]] = ..., max_readers: _Optional[int] = ..., conf_level: _Optional[float] = ..., accuracy: _Optional[float] = ..., as_r: _Optional[bool] = ...) -> None: ...

class PowerMrmcResponse(_message.Message):
    __slots__ = ("info", "solved_for", "n_readers", "n_cases", "effect", "sig_level", "power", "power_low", "power_high", "std_error", "df", "sizes", "components", "pilot_cases", "pilot", "curve", "accuracy")
    INFO_FIELD_NUMBER: _ClassVar[int]
    SOLVED_FOR_FIELD_NUMBER: _ClassVar[int]
    N_READERS_FIELD_NUMBER: _ClassVar[int]
    N_CASES_FIELD_NUMBER: _ClassVar[int]
    EFFECT_FIELD_NUMBER: _ClassVar[int]
    SIG_LEVEL_FIELD_NUMBER: _ClassVar[int]
    POWER_FIELD_NUMBER: _ClassVar[int]
    POWER_LOW_FIELD_NUMBER: _ClassVar[int]
    POWER_HIGH_FIELD_NUMBER: _ClassVar[int]
    STD_ERROR_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    SIZES_FIELD_NUMBER: _ClassVar[int]
    COMPONENTS_FIELD_NUMBER: _ClassVar[int]
    PILOT_CASES_FIELD_NUMBER: _ClassVar[int]
    PILOT_FIELD_NUMBER: _ClassVar[int]
    CURVE_FIELD_NUMBER: _ClassVar[int]
    ACCURACY_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    solved_for: str
    n_readers: int
    n_cases: int
    effect: float
    sig_level: float
    power: float
    power_low: float
    power_high: float
    std_error: float
    df: float
    sizes: _containers.RepeatedCompositeFieldContainer[ReaderStudySize]
    components: _reader_study_pb2.OrComponents
    pilot_cases: int
    pilot: _reader_study_pb2.StudyDesign
    curve: _containers.RepeatedCompositeFieldContainer[ReaderStudySize]
    accuracy: float
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., solved_for: _Optional[str] = ..., n_readers: _Optional[int] = ..., n_cases: _Optional[int] = ..., effect: _Optional[float] = ..., sig_level: _Optional[float] = ..., power: _Optional[float] = ..., power_low: _Optional[float] = ..., power_high: _Optional[float] = ..., std_error: _Optional[float] = ..., df: _Optional[float] = ..., sizes: _Optional[_Iterable[_Union[ReaderStudySize, _Mapping]]] = ..., components: _Optional[_Union[_reader_study_pb2.OrComponents, _Mapping]] = ..., pilot_cases: _Optional[int] = ..., pilot: _Optional[_Union[_reader_study_pb2.StudyDesign, _Mapping]] = ..., curve: _Optional[_Iterable[_Union[ReaderStudySize, _Mapping]]] = ..., accuracy: _Optional[float] = ...) -> None: ...

class ReaderStudySize(_message.Message):
    __slots__ = ("n_readers", "n_cases", "n_diseased", "n_reads", "power", "power_low", "power_high")
    N_READERS_FIELD_NUMBER: _ClassVar[int]
    N_CASES_FIELD_NUMBER: _ClassVar[int]
    N_DISEASED_FIELD_NUMBER: _ClassVar[int]
    N_READS_FIELD_NUMBER: _ClassVar[int]
    POWER_FIELD_NUMBER: _ClassVar[int]
    POWER_LOW_FIELD_NUMBER: _ClassVar[int]
    POWER_HIGH_FIELD_NUMBER: _ClassVar[int]
    n_readers: int
    n_cases: int
    n_diseased: float
    n_reads: int
    power: float
    power_low: float
    power_high: float
    def __init__(self, n_readers: _Optional[int] = ..., n_cases: _Optional[int] = ..., n_diseased: _Optional[float] = ..., n_reads: _Optional[int] = ..., power: _Optional[float] = ..., power_low: _Optional[float] = ..., power_high: _Optional[float] = ...) -> None: ...

class RecommendMethodRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "outcome", "predictors", "repeats", "confounders", "scale", "levels", "positive", "aim")
    class Aim(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        AIM_UNSPECIFIED: _ClassVar[RecommendMethodRequest.Aim]
        AIM_EFFECT: _ClassVar[RecommendMethodRequest.Aim]
        AIM_AGREEMENT: _ClassVar[RecommendMethodRequest.Aim]
        AIM_REPEATABILITY: _ClassVar[RecommendMethodRequest.Aim]
    AIM_UNSPECIFIED: RecommendMethodRequest.Aim
    AIM_EFFECT: RecommendMethodRequest.Aim
    AIM_AGREEMENT: RecommendMethodRequest.Aim
    AIM_REPEATABILITY: RecommendMethodRequest.Aim
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    PREDICTORS_FIELD_NUMBER: _ClassVar[int]
    REPEATS_FIELD_NUMBER: _ClassVar[int]
    CONFOUNDERS_FIELD_NUMBER: _ClassVar[int]
    SCALE_FIELD_NUMBER: _ClassVar[int]
    LEVELS_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    AIM_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    outcome: str
    predictors: _containers.RepeatedScalarFieldContainer[str]
    repeats: _containers.RepeatedScalarFieldContainer[str]
    confounders: _containers.RepeatedScalarFieldContainer[str]
    scale: OutcomeScale
    levels: _containers.RepeatedScalarFieldContainer[str]
    positive: str
    aim: RecommendMethodRequest.Aim
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., outcome: _Optional[str] = ..., predictors: _Optional[_Iterable[str]] = ..., repeats: _Optional[_Iterable[str]] = ..., confounders: _Optional[_Iterable[str]] = ..., scale: _Optional[_Union[OutcomeScale, str]] = ..., levels: _Optional[_Iterable[str]] = ..., positive: _Optional[str] = ..., aim: _Optional[_Union[RecommendMethodRequest.Aim, str]] = ...) -> None: ...

class RecommendMethodResponse(_message.Message):
    __slots__ = ("info", "rpc", "formula", "family", "positive", "scale", "reasons", "model", "columns", "weights")
    INFO_FIELD_NUMBER: _ClassVar[int]
    RPC_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    FAMILY_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    SCALE_FIELD_NUMBER: _ClassVar[int]
    REASONS_FIELD_NUMBER: _ClassVar[int]
    MODEL_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    rpc: str
    formula: str
    family: str
    positive: str
    scale: OutcomeScale
    reasons: _containers.RepeatedCompositeFieldContainer[Advice]
    model: str
    columns: _containers.RepeatedCompositeFieldContainer[_common_pb2.ColumnUse]
    weights: str
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., rpc: _Optional[str] = ..., formula: _Optional[str] = ..., family: _Optional[str] = ..., positive: _Optional[str] = ..., scale: _Optional[_Union[OutcomeScale, str]] = ..., reasons: _Optional[_Iterable[_Union[Advice, _Mapping]]] = ..., model: _Optional[str] = ..., columns: _Optional[_Iterable[_Union[_common_pb2.ColumnUse, _Mapping]]] = ..., weights: _Optional[str] = ...) -> None: ...

class Advice(_message.Message):
    __slots__ = ("topic", "text")
    TOPIC_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    topic: str
    text: str
    def __init__(self, topic: _Optional[str] = ..., text: _Optional[str] = ...) -> None: ...

class SimulatePowerRequest(_message.Message):
    __slots__ = ("outcome", "n_observers", "n_images", "effect", "observer_sd", "image_sd", "observer_effect_sd", "image_effect_sd", "images_per_patient", "patient_sd", "design", "probabilities", "baseline", "sd", "sig_level", "curve_images", "studies", "seed")
    class Outcome(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        OUTCOME_UNSPECIFIED: _ClassVar[SimulatePowerRequest.Outcome]
        OUTCOME_ORDINAL: _ClassVar[SimulatePowerRequest.Outcome]
        OUTCOME_BINARY: _ClassVar[SimulatePowerRequest.Outcome]
        OUTCOME_LINEAR: _ClassVar[SimulatePowerRequest.Outcome]
    OUTCOME_UNSPECIFIED: SimulatePowerRequest.Outcome
    OUTCOME_ORDINAL: SimulatePowerRequest.Outcome
    OUTCOME_BINARY: SimulatePowerRequest.Outcome
    OUTCOME_LINEAR: SimulatePowerRequest.Outcome
    class Design(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        DESIGN_UNSPECIFIED: _ClassVar[SimulatePowerRequest.Design]
        DESIGN_PAIRED: _ClassVar[SimulatePowerRequest.Design]
        DESIGN_UNPAIRED: _ClassVar[SimulatePowerRequest.Design]
    DESIGN_UNSPECIFIED: SimulatePowerRequest.Design
    DESIGN_PAIRED: SimulatePowerRequest.Design
    DESIGN_UNPAIRED: SimulatePowerRequest.Design
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    N_OBSERVERS_FIELD_NUMBER: _ClassVar[int]
    N_IMAGES_FIELD_NUMBER: _ClassVar[int]
    EFFECT_FIELD_NUMBER: _ClassVar[int]
    OBSERVER_SD_FIELD_NUMBER: _ClassVar[int]
    IMAGE_SD_FIELD_NUMBER: _ClassVar[int]
    OBSERVER_EFFECT_SD_FIELD_NUMBER: _ClassVar[int]
    IMAGE_EFFECT_SD_FIELD_NUMBER: _ClassVar[int]
    IMAGES_PER_PATIENT_FIELD_NUMBER: _ClassVar[int]
    PATIENT_SD_FIELD_NUMBER: _ClassVar[int]
    DESIGN_FIELD_NUMBER: _ClassVar[int]
    PROBABILITIES_FIELD_NUMBER: _ClassVar[int]
    BASELINE_FIELD_NUMBER: _ClassVar[int]
    SD_FIELD_NUMBER: _ClassVar[int]
    SIG_LEVEL_FIELD_NUMBER: _ClassVar[int]
    CURVE_IMAGES_FIELD_NUMBER: _ClassVar[int]
    STUDIES_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    outcome: SimulatePowerRequest.Outcome
    n_observers: int
    n_images: int
    effect: float
    observer_sd: float
    image_sd: float
    observer_effect_sd: float
    image_effect_sd: float
    images_per_patient: int
    patient_sd: float
    design: SimulatePowerRequest.Design
    probabilities: _containers.RepeatedScalarFieldContainer[float]
    baseline: float
    sd: float
    sig_level: float
    curve_images: _containers.RepeatedScalarFieldContainer[int]
    studies: int
    seed: int
    def __init__(self, outcome: _Optional[_Union[SimulatePowerRequest.Outcome, str]] = ..., n_observers: _Optional[int] = ..., n_images: _Optional[int] = ..., effect: _Optional[float] = ..., observer_sd: _Optional[float] = ..., image_sd: _Optional[float] = ..., observer_effect_sd: _Optional[float] = ..., image_effect_sd: _Optional[float] = ..., images_per_patient: _Optional[int] = ..., patient_sd: _Optional[float] = ..., design: _Optional[_Union[SimulatePowerRequest.Design, str]] = ..., probabilities: _Optional[_Iterable[float]] = ..., baseline: _Optional[float] = ..., sd: _Optional[float] = ..., sig_level: _Optional[float] = ..., curve_images: _Optional[_Iterable[int]] = ..., studies: _Optional[int] = ..., seed: _Optional[int] = ...) -> None: ...

class SimulatePowerResponse(_message.Message):
    __slots__ = ("info", "progress", "power", "power_se", "power_low", "power_high", "studies", "n_failed", "n_singular", "power_when_fitted", "mean_estimate", "mean_estimate_se", "coverage", "coverage_se", "rpc", "formula", "curve")
    INFO_FIELD_NUMBER: _ClassVar[int]
    PROGRESS_FIELD_NUMBER: _ClassVar[int]
    POWER_FIELD_NUMBER: _ClassVar[int]
    POWER_SE_FIELD_NUMBER: _ClassVar[int]
    POWER_LOW_FIELD_NUMBER: _ClassVar[int]
    POWER_HIGH_FIELD_NUMBER: _ClassVar[int]
    STUDIES_FIELD_NUMBER: _ClassVar[int]
    N_FAILED_FIELD_NUMBER: _ClassVar[int]
    N_SINGULAR_FIELD_NUMBER: _ClassVar[int]
    POWER_WHEN_FITTED_FIELD_NUMBER: _ClassVar[int]
    MEAN_ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    MEAN_ESTIMATE_SE_FIELD_NUMBER: _ClassVar[int]
    COVERAGE_FIELD_NUMBER: _ClassVar[int]
    COVERAGE_SE_FIELD_NUMBER: _ClassVar[int]
    RPC_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    CURVE_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    progress: _common_pb2.Progress
    power: float
    power_se: float
    power_low: float
    power_high: float
    studies: int
    n_failed: int
    n_singular: int
    power_when_fitted: float
    mean_estimate: float
    mean_estimate_se: float
    coverage: float
    coverage_se: float
    rpc: str
    formula: str
    curve: _containers.RepeatedCompositeFieldContainer[PowerPoint]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., progress: _Optional[_Union[_common_pb2.Progress, _Mapping]] = ..., power: _Optional[float] = ..., power_se: _Optional[float] = ..., power_low: _Optional[float] = ..., power_high: _Optional[float] = ..., studies: _Optional[int] = ..., n_failed: _Optional[int] = ..., n_singular: _Optional[int] = ..., power_when_fitted: _Optional[float] = ..., mean_estimate: _Optional[float] = ..., mean_estimate_se: _Optional[float] = ..., coverage: _Optional[float] = ..., coverage_se: _Optional[float] = ..., rpc: _Optional[str] = ..., formula: _Optional[str] = ..., curve: _Optional[_Iterable[_Union[PowerPoint, _Mapping]]] = ...) -> None: ...
