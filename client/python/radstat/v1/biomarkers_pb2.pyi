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

class MeasurementScale(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MEASUREMENT_SCALE_UNSPECIFIED: _ClassVar[MeasurementScale]
    MEASUREMENT_SCALE_DIFFERENCE: _ClassVar[MeasurementScale]
    MEASUREMENT_SCALE_RATIO: _ClassVar[MeasurementScale]
MEASUREMENT_SCALE_UNSPECIFIED: MeasurementScale
MEASUREMENT_SCALE_DIFFERENCE: MeasurementScale
MEASUREMENT_SCALE_RATIO: MeasurementScale

class RepeatabilityRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "columns", "subject", "rater", "rating", "occasion", "column_raters", "scale", "points", "conf_level", "as_r", "id_columns", "independent")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    RATER_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    OCCASION_FIELD_NUMBER: _ClassVar[int]
    COLUMN_RATERS_FIELD_NUMBER: _ClassVar[int]
    SCALE_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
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
    occasion: str
    column_raters: _containers.RepeatedScalarFieldContainer[str]
    scale: MeasurementScale
    points: bool
    conf_level: float
    as_r: bool
    id_columns: _containers.RepeatedScalarFieldContainer[str]
    independent: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., columns: _Optional[_Iterable[str]] = ..., subject: _Optional[str] = ..., rater: _Optional[str] = ..., rating: _Optional[str] = ..., occasion: _Optional[str] = ..., column_raters: _Optional[_Iterable[str]] = ..., scale: _Optional[_Union[MeasurementScale, str]] = ..., points: _Optional[bool] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., id_columns: _Optional[_Iterable[str]] = ..., independent: _Optional[bool] = ...) -> None: ...

class RepeatabilityResponse(_message.Message):
    __slots__ = ("info", "n_subjects", "n_measurements", "n_raters", "measures", "within_sd", "within_cv", "repeatability_coefficient", "repeatability_percent", "reproducibility_sd", "reproducibility_cv", "reproducibility_coefficient", "reproducibility_percent", "intra_rater_icc", "inter_rater_icc", "by_rater", "variances", "means", "sds")
    INFO_FIELD_NUMBER: _ClassVar[int]
    N_SUBJECTS_FIELD_NUMBER: _ClassVar[int]
    N_MEASUREMENTS_FIELD_NUMBER: _ClassVar[int]
    N_RATERS_FIELD_NUMBER: _ClassVar[int]
    MEASURES_FIELD_NUMBER: _ClassVar[int]
    WITHIN_SD_FIELD_NUMBER: _ClassVar[int]
    WITHIN_CV_FIELD_NUMBER: _ClassVar[int]
    REPEATABILITY_COEFFICIENT_FIELD_NUMBER: _ClassVar[int]
    REPEATABILITY_PERCENT_FIELD_NUMBER: _ClassVar[int]
    REPRODUCIBILITY_SD_FIELD_NUMBER: _ClassVar[int]
    REPRODUCIBILITY_CV_FIELD_NUMBER: _ClassVar[int]
    REPRODUCIBILITY_COEFFICIENT_FIELD_NUMBER: _ClassVar[int]
    REPRODUCIBILITY_PERCENT_FIELD_NUMBER: _ClassVar[int]
    INTRA_RATER_ICC_FIELD_NUMBER: _ClassVar[int]
    INTER_RATER_ICC_FIELD_NUMBER: _ClassVar[int]
    BY_RATER_FIELD_NUMBER: _ClassVar[int]
    VARIANCES_FIELD_NUMBER: _ClassVar[int]
    MEANS_FIELD_NUMBER: _ClassVar[int]
    SDS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    n_subjects: int
    n_measurements: int
    n_raters: int
    measures: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    within_sd: _common_pb2.Estimate
    within_cv: _common_pb2.Estimate
    repeatability_coefficient: _common_pb2.Estimate
    repeatability_percent: _common_pb2.Estimate
    reproducibility_sd: _common_pb2.Estimate
    reproducibility_cv: _common_pb2.Estimate
    reproducibility_coefficient: _common_pb2.Estimate
    reproducibility_percent: _common_pb2.Estimate
    intra_rater_icc: _common_pb2.Estimate
    inter_rater_icc: _common_pb2.Estimate
    by_rater: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    variances: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    means: _containers.RepeatedScalarFieldContainer[float]
    sds: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., n_subjects: _Optional[int] = ..., n_measurements: _Optional[int] = ..., n_raters: _Optional[int] = ..., measures: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., within_sd: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., within_cv: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., repeatability_coefficient: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., repeatability_percent: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., reproducibility_sd: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., reproducibility_cv: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., reproducibility_coefficient: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., reproducibility_percent: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., intra_rater_icc: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., inter_rater_icc: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., by_rater: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., variances: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., means: _Optional[_Iterable[float]] = ..., sds: _Optional[_Iterable[float]] = ...) -> None: ...

class MethodComparisonRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "x", "y", "subject", "rater", "rating", "reference", "error_ratio", "points", "conf_level", "as_r", "id_columns", "independent")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    RATER_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    ERROR_RATIO_FIELD_NUMBER: _ClassVar[int]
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
    reference: str
    error_ratio: float
    points: bool
    conf_level: float
    as_r: bool
    id_columns: _containers.RepeatedScalarFieldContainer[str]
    independent: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., x: _Optional[str] = ..., y: _Optional[str] = ..., subject: _Optional[str] = ..., rater: _Optional[str] = ..., rating: _Optional[str] = ..., reference: _Optional[str] = ..., error_ratio: _Optional[float] = ..., points: _Optional[bool] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., id_columns: _Optional[_Iterable[str]] = ..., independent: _Optional[bool] = ...) -> None: ...

class MethodComparisonResponse(_message.Message):
    __slots__ = ("info", "n_subjects", "concordance", "correlation", "bias_correction", "deming", "passing_bablok", "test_method", "x", "y")
    INFO_FIELD_NUMBER: _ClassVar[int]
    N_SUBJECTS_FIELD_NUMBER: _ClassVar[int]
    CONCORDANCE_FIELD_NUMBER: _ClassVar[int]
    CORRELATION_FIELD_NUMBER: _ClassVar[int]
    BIAS_CORRECTION_FIELD_NUMBER: _ClassVar[int]
    DEMING_FIELD_NUMBER: _ClassVar[int]
    PASSING_BABLOK_FIELD_NUMBER: _ClassVar[int]
    TEST_METHOD_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    n_subjects: int
    concordance: _common_pb2.Estimate
    correlation: float
    bias_correction: float
    deming: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    passing_bablok: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    test_method: str
    x: _containers.RepeatedScalarFieldContainer[float]
    y: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., n_subjects: _Optional[int] = ..., concordance: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., correlation: _Optional[float] = ..., bias_correction: _Optional[float] = ..., deming: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., passing_bablok: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., test_method: _Optional[str] = ..., x: _Optional[_Iterable[float]] = ..., y: _Optional[_Iterable[float]] = ...) -> None: ...

class LimitsOfAgreementRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "columns", "subject", "rater", "rating", "scale", "multiplier", "points", "conf_level", "as_r", "id_columns", "independent")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    RATER_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    SCALE_FIELD_NUMBER: _ClassVar[int]
    MULTIPLIER_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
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
    scale: MeasurementScale
    multiplier: float
    points: bool
    conf_level: float
    as_r: bool
    id_columns: _containers.RepeatedScalarFieldContainer[str]
    independent: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., columns: _Optional[_Iterable[str]] = ..., subject: _Optional[str] = ..., rater: _Optional[str] = ..., rating: _Optional[str] = ..., scale: _Optional[_Union[MeasurementScale, str]] = ..., multiplier: _Optional[float] = ..., points: _Optional[bool] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., id_columns: _Optional[_Iterable[str]] = ..., independent: _Optional[bool] = ...) -> None: ...

class LimitsOfAgreementResponse(_message.Message):
    __slots__ = ("info", "n_subjects", "n_raters", "measures", "with_mean", "between_raters", "biases", "means", "differences", "raters")
    INFO_FIELD_NUMBER: _ClassVar[int]
    N_SUBJECTS_FIELD_NUMBER: _ClassVar[int]
    N_RATERS_FIELD_NUMBER: _ClassVar[int]
    MEASURES_FIELD_NUMBER: _ClassVar[int]
    WITH_MEAN_FIELD_NUMBER: _ClassVar[int]
    BETWEEN_RATERS_FIELD_NUMBER: _ClassVar[int]
    BIASES_FIELD_NUMBER: _ClassVar[int]
    MEANS_FIELD_NUMBER: _ClassVar[int]
    DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    RATERS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    n_subjects: int
    n_raters: int
    measures: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    with_mean: _common_pb2.Estimate
    between_raters: _common_pb2.Estimate
    biases: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    means: _containers.RepeatedScalarFieldContainer[float]
    differences: _containers.RepeatedScalarFieldContainer[float]
    raters: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., n_subjects: _Optional[int] = ..., n_raters: _Optional[int] = ..., measures: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., with_mean: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., between_raters: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., biases: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., means: _Optional[_Iterable[float]] = ..., differences: _Optional[_Iterable[float]] = ..., raters: _Optional[_Iterable[int]] = ...) -> None: ...

class RaterAgreementRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "columns", "subject", "rater", "rating", "levels", "weights", "conf_level", "as_r", "id_columns", "independent")
    class Weights(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        WEIGHTS_UNSPECIFIED: _ClassVar[RaterAgreementRequest.Weights]
        WEIGHTS_UNWEIGHTED: _ClassVar[RaterAgreementRequest.Weights]
        WEIGHTS_LINEAR: _ClassVar[RaterAgreementRequest.Weights]
        WEIGHTS_QUADRATIC: _ClassVar[RaterAgreementRequest.Weights]
        WEIGHTS_ORDINAL: _ClassVar[RaterAgreementRequest.Weights]
    WEIGHTS_UNSPECIFIED: RaterAgreementRequest.Weights
    WEIGHTS_UNWEIGHTED: RaterAgreementRequest.Weights
    WEIGHTS_LINEAR: RaterAgreementRequest.Weights
    WEIGHTS_QUADRATIC: RaterAgreementRequest.Weights
    WEIGHTS_ORDINAL: RaterAgreementRequest.Weights
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    RATER_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    LEVELS_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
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
    levels: _containers.RepeatedScalarFieldContainer[str]
    weights: RaterAgreementRequest.Weights
    conf_level: float
    as_r: bool
    id_columns: _containers.RepeatedScalarFieldContainer[str]
    independent: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., columns: _Optional[_Iterable[str]] = ..., subject: _Optional[str] = ..., rater: _Optional[str] = ..., rating: _Optional[str] = ..., levels: _Optional[_Iterable[str]] = ..., weights: _Optional[_Union[RaterAgreementRequest.Weights, str]] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., id_columns: _Optional[_Iterable[str]] = ..., independent: _Optional[bool] = ...) -> None: ...

class AgreementCoefficient(_message.Message):
    __slots__ = ("term", "estimate", "std_error", "conf_low", "conf_high", "observed_agreement", "expected_agreement")
    TERM_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    STD_ERROR_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    OBSERVED_AGREEMENT_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_AGREEMENT_FIELD_NUMBER: _ClassVar[int]
    term: str
    estimate: float
    std_error: float
    conf_low: float
    conf_high: float
    observed_agreement: float
    expected_agreement: float
    def __init__(self, term: _Optional[str] = ..., estimate: _Optional[float] = ..., std_error: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ..., observed_agreement: _Optional[float] = ..., expected_agreement: _Optional[float] = ...) -> None: ...

class RaterAgreementResponse(_message.Message):
    __slots__ = ("info", "n_subjects", "n_raters", "n_ratings", "coefficients", "gwet", "krippendorff", "fleiss", "conger", "categories")
    INFO_FIELD_NUMBER: _ClassVar[int]
    N_SUBJECTS_FIELD_NUMBER: _ClassVar[int]
    N_RATERS_FIELD_NUMBER: _ClassVar[int]
    N_RATINGS_FIELD_NUMBER: _ClassVar[int]
    COEFFICIENTS_FIELD_NUMBER: _ClassVar[int]
    GWET_FIELD_NUMBER: _ClassVar[int]
    KRIPPENDORFF_FIELD_NUMBER: _ClassVar[int]
    FLEISS_FIELD_NUMBER: _ClassVar[int]
    CONGER_FIELD_NUMBER: _ClassVar[int]
    CATEGORIES_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    n_subjects: int
    n_raters: int
    n_ratings: int
    coefficients: _containers.RepeatedCompositeFieldContainer[AgreementCoefficient]
    gwet: AgreementCoefficient
    krippendorff: AgreementCoefficient
    fleiss: AgreementCoefficient
    conger: AgreementCoefficient
    categories: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., n_subjects: _Optional[int] = ..., n_raters: _Optional[int] = ..., n_ratings: _Optional[int] = ..., coefficients: _Optional[_Iterable[_Union[AgreementCoefficient, _Mapping]]] = ..., gwet: _Optional[_Union[AgreementCoefficient, _Mapping]] = ..., krippendorff: _Optional[_Union[AgreementCoefficient, _Mapping]] = ..., fleiss: _Optional[_Union[AgreementCoefficient, _Mapping]] = ..., conger: _Optional[_Union[AgreementCoefficient, _Mapping]] = ..., categories: _Optional[_Iterable[str]] = ...) -> None: ...

class FeatureIccRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "features", "subject", "rater", "form", "average", "cutoff", "conf_level", "as_r")
    class Form(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        FORM_UNSPECIFIED: _ClassVar[FeatureIccRequest.Form]
        FORM_ICC1: _ClassVar[FeatureIccRequest.Form]
        FORM_ICC2: _ClassVar[FeatureIccRequest.Form]
        FORM_ICC3: _ClassVar[FeatureIccRequest.Form]
    FORM_UNSPECIFIED: FeatureIccRequest.Form
    FORM_ICC1: FeatureIccRequest.Form
    FORM_ICC2: FeatureIccRequest.Form
    FORM_ICC3: FeatureIccRequest.Form
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FEATURES_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    RATER_FIELD_NUMBER: _ClassVar[int]
    FORM_FIELD_NUMBER: _ClassVar[int]
    AVERAGE_FIELD_NUMBER: _ClassVar[int]
    CUTOFF_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    features: _containers.RepeatedScalarFieldContainer[str]
    subject: str
    rater: str
    form: FeatureIccRequest.Form
    average: bool
    cutoff: float
    conf_level: float
    as_r: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., features: _Optional[_Iterable[str]] = ..., subject: _Optional[str] = ..., rater: _Optional[str] = ..., form: _Optional[_Union[FeatureIccRequest.Form, str]] = ..., average: _Optional[bool] = ..., cutoff: _Optional[float] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ...) -> None: ...

class FeatureReliability(_message.Message):
    __slots__ = ("term", "n", "estimate", "conf_low", "conf_high", "grade")
    TERM_FIELD_NUMBER: _ClassVar[int]
    N_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    GRADE_FIELD_NUMBER: _ClassVar[int]
    term: str
    n: int
    estimate: float
    conf_low: float
    conf_high: float
    grade: str
    def __init__(self, term: _Optional[str] = ..., n: _Optional[int] = ..., estimate: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ..., grade: _Optional[str] = ...) -> None: ...

class GradeCount(_message.Message):
    __slots__ = ("term", "n")
    TERM_FIELD_NUMBER: _ClassVar[int]
    N_FIELD_NUMBER: _ClassVar[int]
    term: str
    n: int
    def __init__(self, term: _Optional[str] = ..., n: _Optional[int] = ...) -> None: ...

class FeatureIccResponse(_message.Message):
    __slots__ = ("info", "n_subjects", "n_raters", "form", "median", "grades", "features", "reliable", "reliable_by_lower_limit")
    INFO_FIELD_NUMBER: _ClassVar[int]
    N_SUBJECTS_FIELD_NUMBER: _ClassVar[int]
    N_RATERS_FIELD_NUMBER: _ClassVar[int]
    FORM_FIELD_NUMBER: _ClassVar[int]
    MEDIAN_FIELD_NUMBER: _ClassVar[int]
    GRADES_FIELD_NUMBER: _ClassVar[int]
    FEATURES_FIELD_NUMBER: _ClassVar[int]
    RELIABLE_FIELD_NUMBER: _ClassVar[int]
    RELIABLE_BY_LOWER_LIMIT_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    n_subjects: int
    n_raters: int
    form: str
    median: float
    grades: _containers.RepeatedCompositeFieldContainer[GradeCount]
    features: _containers.RepeatedCompositeFieldContainer[FeatureReliability]
    reliable: _containers.RepeatedScalarFieldContainer[str]
    reliable_by_lower_limit: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., n_subjects: _Optional[int] = ..., n_raters: _Optional[int] = ..., form: _Optional[str] = ..., median: _Optional[float] = ..., grades: _Optional[_Iterable[_Union[GradeCount, _Mapping]]] = ..., features: _Optional[_Iterable[_Union[FeatureReliability, _Mapping]]] = ..., reliable: _Optional[_Iterable[str]] = ..., reliable_by_lower_limit: _Optional[_Iterable[str]] = ...) -> None: ...
