from radstat.v1 import common_pb2 as _common_pb2
from radstat.v1 import compare_pb2 as _compare_pb2
from radstat.v1 import dataset_pb2 as _dataset_pb2
from radstat.v1 import options_pb2 as _options_pb2
from radstat.v1 import regression_pb2 as _regression_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CorTestRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "x", "y", "method", "alternative", "conf_level", "null_value", "exact", "continuity", "positive", "points", "as_r")
    class Method(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        METHOD_UNSPECIFIED: _ClassVar[CorTestRequest.Method]
        METHOD_PEARSON: _ClassVar[CorTestRequest.Method]
        METHOD_SPEARMAN: _ClassVar[CorTestRequest.Method]
        METHOD_KENDALL: _ClassVar[CorTestRequest.Method]
        METHOD_POINT_BISERIAL: _ClassVar[CorTestRequest.Method]
    METHOD_UNSPECIFIED: CorTestRequest.Method
    METHOD_PEARSON: CorTestRequest.Method
    METHOD_SPEARMAN: CorTestRequest.Method
    METHOD_KENDALL: CorTestRequest.Method
    METHOD_POINT_BISERIAL: CorTestRequest.Method
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    ALTERNATIVE_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    NULL_VALUE_FIELD_NUMBER: _ClassVar[int]
    EXACT_FIELD_NUMBER: _ClassVar[int]
    CONTINUITY_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    x: str
    y: str
    method: CorTestRequest.Method
    alternative: _common_pb2.Alternative
    conf_level: float
    null_value: float
    exact: bool
    continuity: bool
    positive: str
    points: bool
    as_r: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., x: _Optional[str] = ..., y: _Optional[str] = ..., method: _Optional[_Union[CorTestRequest.Method, str]] = ..., alternative: _Optional[_Union[_common_pb2.Alternative, str]] = ..., conf_level: _Optional[float] = ..., null_value: _Optional[float] = ..., exact: _Optional[bool] = ..., continuity: _Optional[bool] = ..., positive: _Optional[str] = ..., points: _Optional[bool] = ..., as_r: _Optional[bool] = ...) -> None: ...

class CorTestResponse(_message.Message):
    __slots__ = ("info", "estimate", "conf_low", "conf_high", "statistic", "df", "p_value", "scatter", "test_method")
    INFO_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    SCATTER_FIELD_NUMBER: _ClassVar[int]
    TEST_METHOD_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    estimate: float
    conf_low: float
    conf_high: float
    statistic: float
    df: float
    p_value: float
    scatter: _regression_pb2.Scatter
    test_method: _common_pb2.TestMethod
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., estimate: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ..., statistic: _Optional[float] = ..., df: _Optional[float] = ..., p_value: _Optional[float] = ..., scatter: _Optional[_Union[_regression_pb2.Scatter, _Mapping]] = ..., test_method: _Optional[_Union[_common_pb2.TestMethod, str]] = ...) -> None: ...

class CorMatrixRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "columns", "method", "use", "adjust", "conf_level", "exact", "as_r")
    class Method(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        METHOD_UNSPECIFIED: _ClassVar[CorMatrixRequest.Method]
        METHOD_PEARSON: _ClassVar[CorMatrixRequest.Method]
        METHOD_SPEARMAN: _ClassVar[CorMatrixRequest.Method]
        METHOD_KENDALL: _ClassVar[CorMatrixRequest.Method]
    METHOD_UNSPECIFIED: CorMatrixRequest.Method
    METHOD_PEARSON: CorMatrixRequest.Method
    METHOD_SPEARMAN: CorMatrixRequest.Method
    METHOD_KENDALL: CorMatrixRequest.Method
    class Use(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        USE_UNSPECIFIED: _ClassVar[CorMatrixRequest.Use]
        USE_PAIRWISE_COMPLETE_OBS: _ClassVar[CorMatrixRequest.Use]
        USE_COMPLETE_OBS: _ClassVar[CorMatrixRequest.Use]
    USE_UNSPECIFIED: CorMatrixRequest.Use
    USE_PAIRWISE_COMPLETE_OBS: CorMatrixRequest.Use
    USE_COMPLETE_OBS: CorMatrixRequest.Use
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    USE_FIELD_NUMBER: _ClassVar[int]
    ADJUST_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    EXACT_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    columns: _containers.RepeatedScalarFieldContainer[str]
    method: CorMatrixRequest.Method
    use: CorMatrixRequest.Use
    adjust: _compare_pb2.PAdjustMethod
    conf_level: float
    exact: bool
    as_r: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., columns: _Optional[_Iterable[str]] = ..., method: _Optional[_Union[CorMatrixRequest.Method, str]] = ..., use: _Optional[_Union[CorMatrixRequest.Use, str]] = ..., adjust: _Optional[_Union[_compare_pb2.PAdjustMethod, str]] = ..., conf_level: _Optional[float] = ..., exact: _Optional[bool] = ..., as_r: _Optional[bool] = ...) -> None: ...

class CorrelationPair(_message.Message):
    __slots__ = ("group", "term", "n", "estimate", "conf_low", "conf_high", "statistic", "p_value", "p_adjusted")
    GROUP_FIELD_NUMBER: _ClassVar[int]
    TERM_FIELD_NUMBER: _ClassVar[int]
    N_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    P_ADJUSTED_FIELD_NUMBER: _ClassVar[int]
    group: str
    term: str
    n: int
    estimate: float
    conf_low: float
    conf_high: float
    statistic: float
    p_value: float
    p_adjusted: float
    def __init__(self, group: _Optional[str] = ..., term: _Optional[str] = ..., n: _Optional[int] = ..., estimate: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ..., statistic: _Optional[float] = ..., p_value: _Optional[float] = ..., p_adjusted: _Optional[float] = ...) -> None: ...

class CorMatrixResponse(_message.Message):
    __slots__ = ("info", "correlations", "pairs", "counts")
    INFO_FIELD_NUMBER: _ClassVar[int]
    CORRELATIONS_FIELD_NUMBER: _ClassVar[int]
    PAIRS_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    correlations: _common_pb2.Matrix
    pairs: _containers.RepeatedCompositeFieldContainer[CorrelationPair]
    counts: _common_pb2.Matrix
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., correlations: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., pairs: _Optional[_Iterable[_Union[CorrelationPair, _Mapping]]] = ..., counts: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ...) -> None: ...

class PolychoricRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "x", "y", "ml", "conf_level", "as_r")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    ML_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    x: str
    y: str
    ml: bool
    conf_level: float
    as_r: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., x: _Optional[str] = ..., y: _Optional[str] = ..., ml: _Optional[bool] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ...) -> None: ...

class PolychoricResponse(_message.Message):
    __slots__ = ("info", "estimate", "std_error", "conf_low", "conf_high", "statistic", "p_value", "normality", "thresholds", "is_tetrachoric")
    INFO_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    STD_ERROR_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    NORMALITY_FIELD_NUMBER: _ClassVar[int]
    THRESHOLDS_FIELD_NUMBER: _ClassVar[int]
    IS_TETRACHORIC_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    estimate: float
    std_error: float
    conf_low: float
    conf_high: float
    statistic: float
    p_value: float
    normality: _common_pb2.HypothesisTest
    thresholds: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    is_tetrachoric: bool
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., estimate: _Optional[float] = ..., std_error: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ..., statistic: _Optional[float] = ..., p_value: _Optional[float] = ..., normality: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., thresholds: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., is_tetrachoric: _Optional[bool] = ...) -> None: ...
