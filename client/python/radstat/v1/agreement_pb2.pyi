from radstat.v1 import common_pb2 as _common_pb2
from radstat.v1 import dataset_pb2 as _dataset_pb2
from radstat.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CohenKappaRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "x", "y", "subject", "rater", "rating", "counts", "levels", "weights", "conf_level", "as_r", "id_columns", "independent")
    class Weights(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        WEIGHTS_UNSPECIFIED: _ClassVar[CohenKappaRequest.Weights]
        WEIGHTS_UNWEIGHTED: _ClassVar[CohenKappaRequest.Weights]
        WEIGHTS_LINEAR: _ClassVar[CohenKappaRequest.Weights]
        WEIGHTS_QUADRATIC: _ClassVar[CohenKappaRequest.Weights]
    WEIGHTS_UNSPECIFIED: CohenKappaRequest.Weights
    WEIGHTS_UNWEIGHTED: CohenKappaRequest.Weights
    WEIGHTS_LINEAR: CohenKappaRequest.Weights
    WEIGHTS_QUADRATIC: CohenKappaRequest.Weights
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    RATER_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    LEVELS_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    ID_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    INDEPENDENT_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    x: str
    y: str
    subject: str
    rater: str
    rating: str
    counts: _containers.RepeatedScalarFieldContainer[int]
    levels: _containers.RepeatedScalarFieldContainer[str]
    weights: CohenKappaRequest.Weights
    conf_level: float
    as_r: bool
    id_columns: _containers.RepeatedScalarFieldContainer[str]
    independent: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., x: _Optional[str] = ..., y: _Optional[str] = ..., subject: _Optional[str] = ..., rater: _Optional[str] = ..., rating: _Optional[str] = ..., counts: _Optional[_Iterable[int]] = ..., levels: _Optional[_Iterable[str]] = ..., weights: _Optional[_Union[CohenKappaRequest.Weights, str]] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., id_columns: _Optional[_Iterable[str]] = ..., independent: _Optional[bool] = ...) -> None: ...

class CohenKappaResponse(_message.Message):
    __slots__ = ("info", "n_subjects", "estimate", "grade", "std_error", "conf_low", "conf_high", "statistic", "p_value", "observed_agreement", "expected_agreement", "counts", "raters")
    INFO_FIELD_NUMBER: _ClassVar[int]
    N_SUBJECTS_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    GRADE_FIELD_NUMBER: _ClassVar[int]
    STD_ERROR_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    OBSERVED_AGREEMENT_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_AGREEMENT_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    RATERS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    n_subjects: int
    estimate: float
    grade: str
    std_error: float
    conf_low: float
    conf_high: float
    statistic: float
    p_value: float
    observed_agreement: float
    expected_agreement: float
    counts: _common_pb2.Matrix
    raters: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., n_subjects: _Optional[int] = ..., estimate: _Optional[float] = ..., grade: _Optional[str] = ..., std_error: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ..., statistic: _Optional[float] = ..., p_value: _Optional[float] = ..., observed_agreement: _Optional[float] = ..., expected_agreement: _Optional[float] = ..., counts: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., raters: _Optional[_Iterable[str]] = ...) -> None: ...

class FleissKappaRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "columns", "subject", "rater", "rating", "conf_level", "as_r", "id_columns", "independent")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    RATER_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    ID_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    INDEPENDENT_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    columns: _containers.RepeatedScalarFieldContainer[str]
    subject: str
    rater: str
    rating: str
    conf_level: float
    as_r: bool
    id_columns: _containers.RepeatedScalarFieldContainer[str]
    independent: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., columns: _Optional[_Iterable[str]] = ..., subject: _Optional[str] = ..., rater: _Optional[str] = ..., rating: _Optional[str] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., id_columns: _Optional[_Iterable[str]] = ..., independent: _Optional[bool] = ...) -> None: ...

class FleissKappaResponse(_message.Message):
    __slots__ = ("info", "n_subjects", "n_raters", "estimate", "grade", "std_error", "conf_low", "conf_high", "statistic", "p_value", "observed_agreement", "expected_agreement", "categories")
    INFO_FIELD_NUMBER: _ClassVar[int]
    N_SUBJECTS_FIELD_NUMBER: _ClassVar[int]
    N_RATERS_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    GRADE_FIELD_NUMBER: _ClassVar[int]
    STD_ERROR_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    OBSERVED_AGREEMENT_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_AGREEMENT_FIELD_NUMBER: _ClassVar[int]
    CATEGORIES_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    n_subjects: int
    n_raters: int
    estimate: float
    grade: str
    std_error: float
    conf_low: float
    conf_high: float
    statistic: float
    p_value: float
    observed_agreement: float
    expected_agreement: float
    categories: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., n_subjects: _Optional[int] = ..., n_raters: _Optional[int] = ..., estimate: _Optional[float] = ..., grade: _Optional[str] = ..., std_error: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ..., statistic: _Optional[float] = ..., p_value: _Optional[float] = ..., observed_agreement: _Optional[float] = ..., expected_agreement: _Optional[float] = ..., categories: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ...) -> None: ...

class KendallWRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "columns", "subject", "rater", "rating", "correct", "id_columns", "independent")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    RATER_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    CORRECT_FIELD_NUMBER: _ClassVar[int]
    ID_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    INDEPENDENT_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    columns: _containers.RepeatedScalarFieldContainer[str]
    subject: str
    rater: str
    rating: str
    correct: bool
    id_columns: _containers.RepeatedScalarFieldContainer[str]
    independent: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., columns: _Optional[_Iterable[str]] = ..., subject: _Optional[str] = ..., rater: _Optional[str] = ..., rating: _Optional[str] = ..., correct: _Optional[bool] = ..., id_columns: _Optional[_Iterable[str]] = ..., independent: _Optional[bool] = ...) -> None: ...

class KendallWResponse(_message.Message):
    __slots__ = ("info", "n_subjects", "n_raters", "estimate", "statistic", "df", "p_value")
    INFO_FIELD_NUMBER: _ClassVar[int]
    N_SUBJECTS_FIELD_NUMBER: _ClassVar[int]
    N_RATERS_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    n_subjects: int
    n_raters: int
    estimate: float
    statistic: float
    df: float
    p_value: float
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., n_subjects: _Optional[int] = ..., n_raters: _Optional[int] = ..., estimate: _Optional[float] = ..., statistic: _Optional[float] = ..., df: _Optional[float] = ..., p_value: _Optional[float] = ...) -> None: ...

class IccRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "columns", "subject", "rater", "rating", "conf_level", "as_r", "id_columns", "independent")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    RATER_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    ID_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    INDEPENDENT_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    columns: _containers.RepeatedScalarFieldContainer[str]
    subject: str
    rater: str
    rating: str
    conf_level: float
    as_r: bool
    id_columns: _containers.RepeatedScalarFieldContainer[str]
    independent: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., columns: _Optional[_Iterable[str]] = ..., subject: _Optional[str] = ..., rater: _Optional[str] = ..., rating: _Optional[str] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., id_columns: _Optional[_Iterable[str]] = ..., independent: _Optional[bool] = ...) -> None: ...

class IccForm(_message.Message):
    __slots__ = ("term", "estimate", "conf_low", "conf_high", "grade", "statistic", "df", "df2", "p_value", "shrout_fleiss", "mcgraw_wong")
    TERM_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    GRADE_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    DF2_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    SHROUT_FLEISS_FIELD_NUMBER: _ClassVar[int]
    MCGRAW_WONG_FIELD_NUMBER: _ClassVar[int]
    term: str
    estimate: float
    conf_low: float
    conf_high: float
    grade: str
    statistic: float
    df: float
    df2: float
    p_value: float
    shrout_fleiss: str
    mcgraw_wong: str
    def __init__(self, term: _Optional[str] = ..., estimate: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ..., grade: _Optional[str] = ..., statistic: _Optional[float] = ..., df: _Optional[float] = ..., df2: _Optional[float] = ..., p_value: _Optional[float] = ..., shrout_fleiss: _Optional[str] = ..., mcgraw_wong: _Optional[str] = ...) -> None: ...

class IccMeaning(_message.Message):
    __slots__ = ("term", "model", "type", "unit")
    TERM_FIELD_NUMBER: _ClassVar[int]
    MODEL_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    UNIT_FIELD_NUMBER: _ClassVar[int]
    term: str
    model: str
    type: str
    unit: str
    def __init__(self, term: _Optional[str] = ..., model: _Optional[str] = ..., type: _Optional[str] = ..., unit: _Optional[str] = ...) -> None: ...

class IccResponse(_message.Message):
    __slots__ = ("info", "n_subjects", "n_raters", "forms", "meanings", "anova", "within_sd")
    INFO_FIELD_NUMBER: _ClassVar[int]
    N_SUBJECTS_FIELD_NUMBER: _ClassVar[int]
    N_RATERS_FIELD_NUMBER: _ClassVar[int]
    FORMS_FIELD_NUMBER: _ClassVar[int]
    MEANINGS_FIELD_NUMBER: _ClassVar[int]
    ANOVA_FIELD_NUMBER: _ClassVar[int]
    WITHIN_SD_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    n_subjects: int
    n_raters: int
    forms: _containers.RepeatedCompositeFieldContainer[IccForm]
    meanings: _containers.RepeatedCompositeFieldContainer[IccMeaning]
    anova: _containers.RepeatedCompositeFieldContainer[_common_pb2.AnovaRow]
    within_sd: float
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., n_subjects: _Optional[int] = ..., n_raters: _Optional[int] = ..., forms: _Optional[_Iterable[_Union[IccForm, _Mapping]]] = ..., meanings: _Optional[_Iterable[_Union[IccMeaning, _Mapping]]] = ..., anova: _Optional[_Iterable[_Union[_common_pb2.AnovaRow, _Mapping]]] = ..., within_sd: _Optional[float] = ...) -> None: ...

class BlandAltmanRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "x", "y", "subject", "rater", "rating", "occasion", "true_value", "scale", "multiplier", "limit_interval", "points", "conf_level", "as_r", "id_columns", "independent")
    class Scale(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        SCALE_UNSPECIFIED: _ClassVar[BlandAltmanRequest.Scale]
        SCALE_DIFFERENCE: _ClassVar[BlandAltmanRequest.Scale]
        SCALE_RATIO: _ClassVar[BlandAltmanRequest.Scale]
        SCALE_PERCENT: _ClassVar[BlandAltmanRequest.Scale]
    SCALE_UNSPECIFIED: BlandAltmanRequest.Scale
    SCALE_DIFFERENCE: BlandAltmanRequest.Scale
    SCALE_RATIO: BlandAltmanRequest.Scale
    SCALE_PERCENT: BlandAltmanRequest.Scale
    class TrueValue(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        TRUE_VALUE_UNSPECIFIED: _ClassVar[BlandAltmanRequest.TrueValue]
        TRUE_VALUE_VARIES: _ClassVar[BlandAltmanRequest.TrueValue]
        TRUE_VALUE_CONSTANT: _ClassVar[BlandAltmanRequest.TrueValue]
    TRUE_VALUE_UNSPECIFIED: BlandAltmanRequest.TrueValue
    TRUE_VALUE_VARIES: BlandAltmanRequest.TrueValue
    TRUE_VALUE_CONSTANT: BlandAltmanRequest.TrueValue
    class LimitInterval(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        LIMIT_INTERVAL_UNSPECIFIED: _ClassVar[BlandAltmanRequest.LimitInterval]
        LIMIT_INTERVAL_APPROXIMATE: _ClassVar[BlandAltmanRequest.LimitInterval]
        LIMIT_INTERVAL_EXACT: _ClassVar[BlandAltmanRequest.LimitInterval]
        LIMIT_INTERVAL_MOVER: _ClassVar[BlandAltmanRequest.LimitInterval]
    LIMIT_INTERVAL_UNSPECIFIED: BlandAltmanRequest.LimitInterval
    LIMIT_INTERVAL_APPROXIMATE: BlandAltmanRequest.LimitInterval
    LIMIT_INTERVAL_EXACT: BlandAltmanRequest.LimitInterval
    LIMIT_INTERVAL_MOVER: BlandAltmanRequest.LimitInterval
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    RATER_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    OCCASION_FIELD_NUMBER: _ClassVar[int]
    TRUE_VALUE_FIELD_NUMBER: _ClassVar[int]
    SCALE_FIELD_NUMBER: _ClassVar[int]
    MULTIPLIER_FIELD_NUMBER: _ClassVar[int]
    LIMIT_INTERVAL_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    ID_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    INDEPENDENT_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    x: str
    y: str
    subject: str
    rater: str
    rating: str
    occasion: str
    true_value: BlandAltmanRequest.TrueValue
    scale: BlandAltmanRequest.Scale
    multiplier: float
    limit_interval: BlandAltmanRequest.LimitInterval
    points: bool
    conf_level: float
    as_r: bool
    id_columns: _containers.RepeatedScalarFieldContainer[str]
    independent: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., x: _Optional[str] = ..., y: _Optional[str] = ..., subject: _Optional[str] = ..., rater: _Optional[str] = ..., rating: _Optional[str] = ..., occasion: _Optional[str] = ..., true_value: _Optional[_Union[BlandAltmanRequest.TrueValue, str]] = ..., scale: _Optional[_Union[BlandAltmanRequest.Scale, str]] = ..., multiplier: _Optional[float] = ..., limit_interval: _Optional[_Union[BlandAltmanRequest.LimitInterval, str]] = ..., points: _Optional[bool] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., id_columns: _Optional[_Iterable[str]] = ..., independent: _Optional[bool] = ...) -> None: ...

class BlandAltmanResponse(_message.Message):
    __slots__ = ("info", "n_subjects", "sd", "measures", "bias", "lower_limit", "upper_limit", "proportional_bias", "means", "differences", "first_method", "has_repeats")
    INFO_FIELD_NUMBER: _ClassVar[int]
    N_SUBJECTS_FIELD_NUMBER: _ClassVar[int]
    SD_FIELD_NUMBER: _ClassVar[int]
    MEASURES_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    LOWER_LIMIT_FIELD_NUMBER: _ClassVar[int]
    UPPER_LIMIT_FIELD_NUMBER: _ClassVar[int]
    PROPORTIONAL_BIAS_FIELD_NUMBER: _ClassVar[int]
    MEANS_FIELD_NUMBER: _ClassVar[int]
    DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    FIRST_METHOD_FIELD_NUMBER: _ClassVar[int]
    HAS_REPEATS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    n_subjects: int
    sd: float
    measures: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    bias: _common_pb2.Estimate
    lower_limit: _common_pb2.Estimate
    upper_limit: _common_pb2.Estimate
    proportional_bias: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    means: _containers.RepeatedScalarFieldContainer[float]
    differences: _containers.RepeatedScalarFieldContainer[float]
    first_method: str
    has_repeats: bool
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., n_subjects: _Optional[int] = ..., sd: _Optional[float] = ..., measures: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., bias: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., lower_limit: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., upper_limit: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., proportional_bias: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., means: _Optional[_Iterable[float]] = ..., differences: _Optional[_Iterable[float]] = ..., first_method: _Optional[str] = ..., has_repeats: _Optional[bool] = ...) -> None: ...
