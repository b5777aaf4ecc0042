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

class ScoreDirection(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SCORE_DIRECTION_UNSPECIFIED: _ClassVar[ScoreDirection]
    SCORE_DIRECTION_HIGHER: _ClassVar[ScoreDirection]
    SCORE_DIRECTION_LOWER: _ClassVar[ScoreDirection]

class RocMethod(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ROC_METHOD_UNSPECIFIED: _ClassVar[RocMethod]
    ROC_METHOD_DELONG: _ClassVar[RocMethod]
    ROC_METHOD_BOOTSTRAP: _ClassVar[RocMethod]
SCORE_DIRECTION_UNSPECIFIED: ScoreDirection
SCORE_DIRECTION_HIGHER: ScoreDirection
SCORE_DIRECTION_LOWER: ScoreDirection
ROC_METHOD_UNSPECIFIED: RocMethod
ROC_METHOD_DELONG: RocMethod
ROC_METHOD_BOOTSTRAP: RocMethod

class DiagnosticAccuracyRequest(_message.Message):
    __slots__ = ("data", "by", "derive", "subset", "truth", "test", "positive", "test_positive", "threshold", "direction", "indeterminate", "tp", "fp", "fn", "tn", "indeterminate_diseased", "indeterminate_healthy", "reference_standard", "prevalence", "interval", "conf_level", "curves", "as_r", "id_columns", "independent")
    class Interval(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        INTERVAL_UNSPECIFIED: _ClassVar[DiagnosticAccuracyRequest.Interval]
        INTERVAL_EXACT: _ClassVar[DiagnosticAccuracyRequest.Interval]
        INTERVAL_WILSON: _ClassVar[DiagnosticAccuracyRequest.Interval]
    INTERVAL_UNSPECIFIED: DiagnosticAccuracyRequest.Interval
    INTERVAL_EXACT: DiagnosticAccuracyRequest.Interval
    INTERVAL_WILSON: DiagnosticAccuracyRequest.Interval
    DATA_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    TRUTH_FIELD_NUMBER: _ClassVar[int]
    TEST_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    TEST_POSITIVE_FIELD_NUMBER: _ClassVar[int]
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    DIRECTION_FIELD_NUMBER: _ClassVar[int]
    INDETERMINATE_FIELD_NUMBER: _ClassVar[int]
    TP_FIELD_NUMBER: _ClassVar[int]
    FP_FIELD_NUMBER: _ClassVar[int]
    FN_FIELD_NUMBER: _ClassVar[int]
    TN_FIELD_NUMBER: _ClassVar[int]
    INDETERMINATE_DISEASED_FIELD_NUMBER: _ClassVar[int]
    INDETERMINATE_HEALTHY_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_STANDARD_FIELD_NUMBER: _ClassVar[int]
    PREVALENCE_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    CURVES_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    ID_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    INDEPENDENT_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    by: str
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    truth: str
    test: str
    positive: str
    test_positive: str
    threshold: float
    direction: ScoreDirection
    indeterminate: _containers.RepeatedScalarFieldContainer[str]
    tp: int
    fp: int
    fn: int
    tn: int
    indeterminate_diseased: int
    indeterminate_healthy: int
    reference_standard: bool
    prevalence: float
    interval: DiagnosticAccuracyRequest.Interval
    conf_level: float
    curves: bool
    as_r: bool
    id_columns: _containers.RepeatedScalarFieldContainer[str]
    independent: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., by: _Optional[str] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., truth: _Optional[str] = ..., test: _Optional[str] = ..., positive: _Optional[str] = ..., test_positive: _Optional[str] = ..., threshold: _Optional[float] = ..., direction: _Optional[_Union[ScoreDirection, str]] = ..., indeterminate: _Optional[_Iterable[str]] = ..., tp: _Optional[int] = ..., fp: _Optional[int] = ..., fn: _Optional[int] = ..., tn: _Optional[int] = ..., indeterminate_diseased: _Optional[int] = ..., indeterminate_healthy: _Optional[int] = ..., reference_standard: _Optional[bool] = ..., prevalence: _Optional[float] = ..., interval: _Optional[_Union[DiagnosticAccuracyRequest.Interval, str]] = ..., conf_level: _Optional[float] = ..., curves: _Optional[bool] = ..., as_r: _Optional[bool] = ..., id_columns: _Optional[_Iterable[str]] = ..., independent: _Optional[bool] = ...) -> None: ...

class DiagnosticAccuracyResponse(_message.Message):
    __slots__ = ("info", "counts", "measures", "sensitivity", "specificity", "ppv", "npv", "accuracy", "prevalence", "lr_positive", "lr_negative", "odds_ratio", "ppa", "npa", "overall_agreement", "at_prevalence", "n_indeterminate", "with_indeterminate", "curves", "subgroups", "interactions")
    INFO_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    MEASURES_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    SPECIFICITY_FIELD_NUMBER: _ClassVar[int]
    PPV_FIELD_NUMBER: _ClassVar[int]
    NPV_FIELD_NUMBER: _ClassVar[int]
    ACCURACY_FIELD_NUMBER: _ClassVar[int]
    PREVALENCE_FIELD_NUMBER: _ClassVar[int]
    LR_POSITIVE_FIELD_NUMBER: _ClassVar[int]
    LR_NEGATIVE_FIELD_NUMBER: _ClassVar[int]
    ODDS_RATIO_FIELD_NUMBER: _ClassVar[int]
    PPA_FIELD_NUMBER: _ClassVar[int]
    NPA_FIELD_NUMBER: _ClassVar[int]
    OVERALL_AGREEMENT_FIELD_NUMBER: _ClassVar[int]
    AT_PREVALENCE_FIELD_NUMBER: _ClassVar[int]
    N_INDETERMINATE_FIELD_NUMBER: _ClassVar[int]
    WITH_INDETERMINATE_FIELD_NUMBER: _ClassVar[int]
    CURVES_FIELD_NUMBER: _ClassVar[int]
    SUBGROUPS_FIELD_NUMBER: _ClassVar[int]
    INTERACTIONS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    counts: _common_pb2.Matrix
    measures: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    sensitivity: _common_pb2.Estimate
    specificity: _common_pb2.Estimate
    ppv: _common_pb2.Estimate
    npv: _common_pb2.Estimate
    accuracy: _common_pb2.Estimate
    prevalence: _common_pb2.Estimate
    lr_positive: _common_pb2.Estimate
    lr_negative: _common_pb2.Estimate
    odds_ratio: _common_pb2.Estimate
    ppa: _common_pb2.Estimate
    npa: _common_pb2.Estimate
    overall_agreement: _common_pb2.Estimate
    at_prevalence: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    n_indeterminate: int
    with_indeterminate: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    curves: _containers.RepeatedCompositeFieldContainer[PostTestCurve]
    subgroups: _containers.RepeatedCompositeFieldContainer[_common_pb2.SubgroupEstimate]
    interactions: _containers.RepeatedCompositeFieldContainer[_common_pb2.InteractionTest]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., counts: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., measures: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., sensitivity: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., specificity: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., ppv: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., npv: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., accuracy: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., prevalence: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., lr_positive: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., lr_negative: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., odds_ratio: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., ppa: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., npa: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., overall_agreement: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., at_prevalence: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., n_indeterminate: _Optional[int] = ..., with_indeterminate: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., curves: _Optional[_Iterable[_Union[PostTestCurve, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ...) -> None: ...

class AccuracyTableRequest(_message.Message):
    __slots__ = ("data", "truth", "tests", "scores", "thresholds", "lower", "each", "positive", "test_positive", "indeterminate", "interval", "conf_level", "as_r", "id_columns", "independent", "by", "derive", "subset")
    DATA_FIELD_NUMBER: _ClassVar[int]
    TRUTH_FIELD_NUMBER: _ClassVar[int]
    TESTS_FIELD_NUMBER: _ClassVar[int]
    SCORES_FIELD_NUMBER: _ClassVar[int]
    THRESHOLDS_FIELD_NUMBER: _ClassVar[int]
    LOWER_FIELD_NUMBER: _ClassVar[int]
    EACH_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    TEST_POSITIVE_FIELD_NUMBER: _ClassVar[int]
    INDETERMINATE_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    ID_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    INDEPENDENT_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    truth: str
    tests: _containers.RepeatedScalarFieldContainer[str]
    scores: _containers.RepeatedScalarFieldContainer[str]
    thresholds: _containers.RepeatedScalarFieldContainer[float]
    lower: _containers.RepeatedScalarFieldContainer[str]
    each: _containers.RepeatedScalarFieldContainer[str]
    positive: str
    test_positive: str
    indeterminate: _containers.RepeatedScalarFieldContainer[str]
    interval: DiagnosticAccuracyRequest.Interval
    conf_level: float
    as_r: bool
    id_columns: _containers.RepeatedScalarFieldContainer[str]
    independent: bool
    by: str
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., truth: _Optional[str] = ..., tests: _Optional[_Iterable[str]] = ..., scores: _Optional[_Iterable[str]] = ..., thresholds: _Optional[_Iterable[float]] = ..., lower: _Optional[_Iterable[str]] = ..., each: _Optional[_Iterable[str]] = ..., positive: _Optional[str] = ..., test_positive: _Optional[str] = ..., indeterminate: _Optional[_Iterable[str]] = ..., interval: _Optional[_Union[DiagnosticAccuracyRequest.Interval, str]] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., id_columns: _Optional[_Iterable[str]] = ..., independent: _Optional[bool] = ..., by: _Optional[str] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ...) -> None: ...

class AccuracyTableResponse(_message.Message):
    __slots__ = ("info", "measures", "calls", "subgroups", "interactions")
    INFO_FIELD_NUMBER: _ClassVar[int]
    MEASURES_FIELD_NUMBER: _ClassVar[int]
    CALLS_FIELD_NUMBER: _ClassVar[int]
    SUBGROUPS_FIELD_NUMBER: _ClassVar[int]
    INTERACTIONS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    measures: _containers.RepeatedCompositeFieldContainer[AccuracyMeasure]
    calls: _containers.RepeatedCompositeFieldContainer[TestCalls]
    subgroups: _containers.RepeatedCompositeFieldContainer[_common_pb2.SubgroupEstimate]
    interactions: _containers.RepeatedCompositeFieldContainer[_common_pb2.InteractionTest]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., measures: _Optional[_Iterable[_Union[AccuracyMeasure, _Mapping]]] = ..., calls: _Optional[_Iterable[_Union[TestCalls, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ...) -> None: ...

class AccuracyMeasure(_message.Message):
    __slots__ = ("term", "group", "count", "n", "estimate", "conf_low", "conf_high")
    TERM_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    N_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    term: str
    group: str
    count: int
    n: int
    estimate: float
    conf_low: float
    conf_high: float
    def __init__(self, term: _Optional[str] = ..., group: _Optional[str] = ..., count: _Optional[int] = ..., n: _Optional[int] = ..., estimate: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ...) -> None: ...

class TestCalls(_message.Message):
    __slots__ = ("term", "threshold", "direction", "grade", "tp", "fn", "tn", "fp", "n_indeterminate")
    TERM_FIELD_NUMBER: _ClassVar[int]
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    DIRECTION_FIELD_NUMBER: _ClassVar[int]
    GRADE_FIELD_NUMBER: _ClassVar[int]
    TP_FIELD_NUMBER: _ClassVar[int]
    FN_FIELD_NUMBER: _ClassVar[int]
    TN_FIELD_NUMBER: _ClassVar[int]
    FP_FIELD_NUMBER: _ClassVar[int]
    N_INDETERMINATE_FIELD_NUMBER: _ClassVar[int]
    term: str
    threshold: float
    direction: ScoreDirection
    grade: str
    tp: int
    fn: int
    tn: int
    fp: int
    n_indeterminate: int
    def __init__(self, term: _Optional[str] = ..., threshold: _Optional[float] = ..., direction: _Optional[_Union[ScoreDirection, str]] = ..., grade: _Optional[str] = ..., tp: _Optional[int] = ..., fn: _Optional[int] = ..., tn: _Optional[int] = ..., fp: _Optional[int] = ..., n_indeterminate: _Optional[int] = ...) -> None: ...

class PostTestProbabilityRequest(_message.Message):
    __slots__ = ("pretest", "sensitivity", "specificity", "lr_positive", "lr_negative", "curves", "other_ratios")
    PRETEST_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    SPECIFICITY_FIELD_NUMBER: _ClassVar[int]
    LR_POSITIVE_FIELD_NUMBER: _ClassVar[int]
    LR_NEGATIVE_FIELD_NUMBER: _ClassVar[int]
    CURVES_FIELD_NUMBER: _ClassVar[int]
    OTHER_RATIOS_FIELD_NUMBER: _ClassVar[int]
    pretest: float
    sensitivity: float
    specificity: float
    lr_positive: float
    lr_negative: float
    curves: bool
    other_ratios: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, pretest: _Optional[float] = ..., sensitivity: _Optional[float] = ..., specificity: _Optional[float] = ..., lr_positive: _Optional[float] = ..., lr_negative: _Optional[float] = ..., curves: _Optional[bool] = ..., other_ratios: _Optional[_Iterable[float]] = ...) -> None: ...

class PostTestProbabilityResponse(_message.Message):
    __slots__ = ("info", "if_positive", "if_negative", "lr_positive", "lr_negative", "curves", "other_curves")
    INFO_FIELD_NUMBER: _ClassVar[int]
    IF_POSITIVE_FIELD_NUMBER: _ClassVar[int]
    IF_NEGATIVE_FIELD_NUMBER: _ClassVar[int]
    LR_POSITIVE_FIELD_NUMBER: _ClassVar[int]
    LR_NEGATIVE_FIELD_NUMBER: _ClassVar[int]
    CURVES_FIELD_NUMBER: _ClassVar[int]
    OTHER_CURVES_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    if_positive: float
    if_negative: float
    lr_positive: float
    lr_negative: float
    curves: _containers.RepeatedCompositeFieldContainer[PostTestCurve]
    other_curves: _containers.RepeatedCompositeFieldContainer[PostTestCurve]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., if_positive: _Optional[float] = ..., if_negative: _Optional[float] = ..., lr_positive: _Optional[float] = ..., lr_negative: _Optional[float] = ..., curves: _Optional[_Iterable[_Union[PostTestCurve, _Mapping]]] = ..., other_curves: _Optional[_Iterable[_Union[PostTestCurve, _Mapping]]] = ...) -> None: ...

class PostTestCurve(_message.Message):
    __slots__ = ("result", "pretest", "probability", "conf_low", "conf_high", "likelihood_ratio")
    RESULT_FIELD_NUMBER: _ClassVar[int]
    PRETEST_FIELD_NUMBER: _ClassVar[int]
    PROBABILITY_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    LIKELIHOOD_RATIO_FIELD_NUMBER: _ClassVar[int]
    result: str
    pretest: _containers.RepeatedScalarFieldContainer[float]
    probability: _containers.RepeatedScalarFieldContainer[float]
    conf_low: _containers.RepeatedScalarFieldContainer[float]
    conf_high: _containers.RepeatedScalarFieldContainer[float]
    likelihood_ratio: float
    def __init__(self, result: _Optional[str] = ..., pretest: _Optional[_Iterable[float]] = ..., probability: _Optional[_Iterable[float]] = ..., conf_low: _Optional[_Iterable[float]] = ..., conf_high: _Optional[_Iterable[float]] = ..., likelihood_ratio: _Optional[float] = ...) -> None: ...

class RocRequest(_message.Message):
    __slots__ = ("data", "by", "derive", "subset", "truth", "score", "positive", "direction", "cluster", "method", "partial_specificity", "partial_sensitivity", "at_specificity", "at_sensitivity", "fit", "curve", "conf_level", "replicates", "seed", "as_r", "id_columns", "independent")
    class Fit(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        FIT_UNSPECIFIED: _ClassVar[RocRequest.Fit]
        FIT_BINORMAL: _ClassVar[RocRequest.Fit]
        FIT_PROPER_BINORMAL: _ClassVar[RocRequest.Fit]
    FIT_UNSPECIFIED: RocRequest.Fit
    FIT_BINORMAL: RocRequest.Fit
    FIT_PROPER_BINORMAL: RocRequest.Fit
    DATA_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    TRUTH_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    DIRECTION_FIELD_NUMBER: _ClassVar[int]
    CLUSTER_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_SPECIFICITY_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    AT_SPECIFICITY_FIELD_NUMBER: _ClassVar[int]
    AT_SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    FIT_FIELD_NUMBER: _ClassVar[int]
    CURVE_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    REPLICATES_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    ID_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    INDEPENDENT_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    by: str
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    truth: str
    score: str
    positive: str
    direction: ScoreDirection
    cluster: str
    method: RocMethod
    partial_specificity: _containers.RepeatedScalarFieldContainer[float]
    partial_sensitivity: _containers.RepeatedScalarFieldContainer[float]
    at_specificity: _containers.RepeatedScalarFieldContainer[float]
    at_sensitivity: _containers.RepeatedScalarFieldContainer[float]
    fit: RocRequest.Fit
    curve: bool
    conf_level: float
    replicates: int
    seed: int
    as_r: bool
    id_columns: _containers.RepeatedScalarFieldContainer[str]
    independent: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., by: _Optional[str] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., truth: _Optional[str] = ..., score: _Optional[str] = ..., positive: _Optional[str] = ..., direction: _Optional[_Union[ScoreDirection, str]] = ..., cluster: _Optional[str] = ..., method: _Optional[_Union[RocMethod, str]] = ..., partial_specificity: _Optional[_Iterable[float]] = ..., partial_sensitivity: _Optional[_Iterable[float]] = ..., at_specificity: _Optional[_Iterable[float]] = ..., at_sensitivity: _Optional[_Iterable[float]] = ..., fit: _Optional[_Union[RocRequest.Fit, str]] = ..., curve: _Optional[bool] = ..., conf_level: _Optional[float] = ..., replicates: _Optional[int] = ..., seed: _Optional[int] = ..., as_r: _Optional[bool] = ..., id_columns: _Optional[_Iterable[str]] = ..., independent: _Optional[bool] = ...) -> None: ...

class OperatingPoint(_message.Message):
    __slots__ = ("term", "threshold", "sensitivity", "sens_low", "sens_high", "specificity", "spec_low", "spec_high")
    TERM_FIELD_NUMBER: _ClassVar[int]
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    SENS_LOW_FIELD_NUMBER: _ClassVar[int]
    SENS_HIGH_FIELD_NUMBER: _ClassVar[int]
    SPECIFICITY_FIELD_NUMBER: _ClassVar[int]
    SPEC_LOW_FIELD_NUMBER: _ClassVar[int]
    SPEC_HIGH_FIELD_NUMBER: _ClassVar[int]
    term: str
    threshold: float
    sensitivity: float
    sens_low: float
    sens_high: float
    specificity: float
    spec_low: float
    spec_high: float
    def __init__(self, term: _Optional[str] = ..., threshold: _Optional[float] = ..., sensitivity: _Optional[float] = ..., sens_low: _Optional[float] = ..., sens_high: _Optional[float] = ..., specificity: _Optional[float] = ..., spec_low: _Optional[float] = ..., spec_high: _Optional[float] = ...) -> None: ...

class RocResponse(_message.Message):
    __slots__ = ("info", "n_diseased", "n_healthy", "n_clusters", "areas", "auc", "partial_auc", "partial_auc_corrected", "youden", "operating_points", "thresholds", "sensitivities", "specificities", "targets", "subgroups", "interactions", "fitted")
    INFO_FIELD_NUMBER: _ClassVar[int]
    N_DISEASED_FIELD_NUMBER: _ClassVar[int]
    N_HEALTHY_FIELD_NUMBER: _ClassVar[int]
    N_CLUSTERS_FIELD_NUMBER: _ClassVar[int]
    AREAS_FIELD_NUMBER: _ClassVar[int]
    AUC_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_AUC_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_AUC_CORRECTED_FIELD_NUMBER: _ClassVar[int]
    YOUDEN_FIELD_NUMBER: _ClassVar[int]
    OPERATING_POINTS_FIELD_NUMBER: _ClassVar[int]
    THRESHOLDS_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITIES_FIELD_NUMBER: _ClassVar[int]
    SPECIFICITIES_FIELD_NUMBER: _ClassVar[int]
    TARGETS_FIELD_NUMBER: _ClassVar[int]
    SUBGROUPS_FIELD_NUMBER: _ClassVar[int]
    INTERACTIONS_FIELD_NUMBER: _ClassVar[int]
    FITTED_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    n_diseased: int
    n_healthy: int
    n_clusters: int
    areas: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    auc: _common_pb2.Estimate
    partial_auc: _common_pb2.Estimate
    partial_auc_corrected: _common_pb2.Estimate
    youden: OperatingPoint
    operating_points: _containers.RepeatedCompositeFieldContainer[OperatingPoint]
    thresholds: _containers.RepeatedScalarFieldContainer[float]
    sensitivities: _containers.RepeatedScalarFieldContainer[float]
    specificities: _containers.RepeatedScalarFieldContainer[float]
    targets: _containers.RepeatedCompositeFieldContainer[ThresholdTarget]
    subgroups: _containers.RepeatedCompositeFieldContainer[_common_pb2.SubgroupEstimate]
    interactions: _containers.RepeatedCompositeFieldContainer[_common_pb2.InteractionTest]
    fitted: FittedCurve
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., n_diseased: _Optional[int] = ..., n_healthy: _Optional[int] = ..., n_clusters: _Optional[int] = ..., areas: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., auc: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., partial_auc: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., partial_auc_corrected: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., youden: _Optional[_Union[OperatingPoint, _Mapping]] = ..., operating_points: _Optional[_Iterable[_Union[OperatingPoint, _Mapping]]] = ..., thresholds: _Optional[_Iterable[float]] = ..., sensitivities: _Optional[_Iterable[float]] = ..., specificities: _Optional[_Iterable[float]] = ..., targets: _Optional[_Iterable[_Union[ThresholdTarget, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ..., fitted: _Optional[_Union[FittedCurve, _Mapping]] = ...) -> None: ...

class FittedCurve(_message.Message):
    __slots__ = ("auc", "a", "b", "sensitivities", "specificities")
    AUC_FIELD_NUMBER: _ClassVar[int]
    A_FIELD_NUMBER: _ClassVar[int]
    B_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITIES_FIELD_NUMBER: _ClassVar[int]
    SPECIFICITIES_FIELD_NUMBER: _ClassVar[int]
    auc: _common_pb2.Estimate
    a: float
    b: float
    sensitivities: _containers.RepeatedScalarFieldContainer[float]
    specificities: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, auc: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., a: _Optional[float] = ..., b: _Optional[float] = ..., sensitivities: _Optional[_Iterable[float]] = ..., specificities: _Optional[_Iterable[float]] = ...) -> None: ...

class RocTestRequest(_message.Message):
    __slots__ = ("data", "by", "derive", "subset", "truth", "x", "y", "group", "positive", "paired", "direction", "direction_y", "cluster", "method", "partial_specificity", "partial_sensitivity", "alternative", "margin", "reference", "conf_level", "replicates", "seed", "curve", "as_r", "id_columns", "independent")
    DATA_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    TRUTH_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    PAIRED_FIELD_NUMBER: _ClassVar[int]
    DIRECTION_FIELD_NUMBER: _ClassVar[int]
    DIRECTION_Y_FIELD_NUMBER: _ClassVar[int]
    CLUSTER_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_SPECIFICITY_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    ALTERNATIVE_FIELD_NUMBER: _ClassVar[int]
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    REPLICATES_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    CURVE_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    ID_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    INDEPENDENT_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    by: str
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    truth: str
    x: str
    y: str
    group: str
    positive: str
    paired: bool
    direction: ScoreDirection
    direction_y: ScoreDirection
    cluster: str
    method: RocMethod
    partial_specificity: _containers.RepeatedScalarFieldContainer[float]
    partial_sensitivity: _containers.RepeatedScalarFieldContainer[float]
    alternative: _common_pb2.Alternative
    margin: float
    reference: str
    conf_level: float
    replicates: int
    seed: int
    curve: bool
    as_r: bool
    id_columns: _containers.RepeatedScalarFieldContainer[str]
    independent: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., by: _Optional[str] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., truth: _Optional[str] = ..., x: _Optional[str] = ..., y: _Optional[str] = ..., group: _Optional[str] = ..., positive: _Optional[str] = ..., paired: _Optional[bool] = ..., direction: _Optional[_Union[ScoreDirection, str]] = ..., direction_y: _Optional[_Union[ScoreDirection, str]] = ..., cluster: _Optional[str] = ..., method: _Optional[_Union[RocMethod, str]] = ..., partial_specificity: _Optional[_Iterable[float]] = ..., partial_sensitivity: _Optional[_Iterable[float]] = ..., alternative: _Optional[_Union[_common_pb2.Alternative, str]] = ..., margin: _Optional[float] = ..., reference: _Optional[str] = ..., conf_level: _Optional[float] = ..., replicates: _Optional[int] = ..., seed: _Optional[int] = ..., curve: _Optional[bool] = ..., as_r: _Optional[bool] = ..., id_columns: _Optional[_Iterable[str]] = ..., independent: _Optional[bool] = ...) -> None: ...

class RocTestResponse(_message.Message):
    __slots__ = ("info", "areas", "estimate", "std_error", "conf_low", "conf_high", "statistic", "df", "p_value", "non_inferiority", "curves", "subgroups", "interactions")
    INFO_FIELD_NUMBER: _ClassVar[int]
    AREAS_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    STD_ERROR_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    NON_INFERIORITY_FIELD_NUMBER: _ClassVar[int]
    CURVES_FIELD_NUMBER: _ClassVar[int]
    SUBGROUPS_FIELD_NUMBER: _ClassVar[int]
    INTERACTIONS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    areas: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    estimate: float
    std_error: float
    conf_low: float
    conf_high: float
    statistic: float
    df: float
    p_value: float
    non_inferiority: _common_pb2.Estimate
    curves: _containers.RepeatedCompositeFieldContainer[ComparedCurve]
    subgroups: _containers.RepeatedCompositeFieldContainer[_common_pb2.SubgroupEstimate]
    interactions: _containers.RepeatedCompositeFieldContainer[_common_pb2.InteractionTest]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., areas: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., estimate: _Optional[float] = ..., std_error: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ..., statistic: _Optional[float] = ..., df: _Optional[float] = ..., p_value: _Optional[float] = ..., non_inferiority: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., curves: _Optional[_Iterable[_Union[ComparedCurve, _Mapping]]] = ..., subgroups: _Optional[_Iterable[_Union[_common_pb2.SubgroupEstimate, _Mapping]]] = ..., interactions: _Optional[_Iterable[_Union[_common_pb2.InteractionTest, _Mapping]]] = ...) -> None: ...

class ComparedCurve(_message.Message):
    __slots__ = ("term", "sensitivities", "specificities")
    TERM_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITIES_FIELD_NUMBER: _ClassVar[int]
    SPECIFICITIES_FIELD_NUMBER: _ClassVar[int]
    term: str
    sensitivities: _containers.RepeatedScalarFieldContainer[float]
    specificities: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, term: _Optional[str] = ..., sensitivities: _Optional[_Iterable[float]] = ..., specificities: _Optional[_Iterable[float]] = ...) -> None: ...

class CalibrationRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "truth", "probability", "positive", "bins", "span", "conf_level", "as_r", "id_columns", "independent")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    TRUTH_FIELD_NUMBER: _ClassVar[int]
    PROBABILITY_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    BINS_FIELD_NUMBER: _ClassVar[int]
    SPAN_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    ID_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    INDEPENDENT_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    truth: str
    probability: str
    positive: str
    bins: int
    span: float
    conf_level: float
    as_r: bool
    id_columns: _containers.RepeatedScalarFieldContainer[str]
    independent: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., truth: _Optional[str] = ..., probability: _Optional[str] = ..., positive: _Optional[str] = ..., bins: _Optional[int] = ..., span: _Optional[float] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., id_columns: _Optional[_Iterable[str]] = ..., independent: _Optional[bool] = ...) -> None: ...

class CalibrationBin(_message.Message):
    __slots__ = ("lowest", "highest", "n", "events", "predicted", "observed", "conf_low", "conf_high")
    LOWEST_FIELD_NUMBER: _ClassVar[int]
    HIGHEST_FIELD_NUMBER: _ClassVar[int]
    N_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    PREDICTED_FIELD_NUMBER: _ClassVar[int]
    OBSERVED_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    lowest: float
    highest: float
    n: int
    events: int
    predicted: float
    observed: float
    conf_low: float
    conf_high: float
    def __init__(self, lowest: _Optional[float] = ..., highest: _Optional[float] = ..., n: _Optional[int] = ..., events: _Optional[int] = ..., predicted: _Optional[float] = ..., observed: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ...) -> None: ...

class CalibrationResponse(_message.Message):
    __slots__ = ("info", "measures", "intercept", "slope", "recalibration_intercept", "brier", "scaled_brier", "spiegelhalter", "curve", "smooth_predicted", "smooth_observed")
    INFO_FIELD_NUMBER: _ClassVar[int]
    MEASURES_FIELD_NUMBER: _ClassVar[int]
    INTERCEPT_FIELD_NUMBER: _ClassVar[int]
    SLOPE_FIELD_NUMBER: _ClassVar[int]
    RECALIBRATION_INTERCEPT_FIELD_NUMBER: _ClassVar[int]
    BRIER_FIELD_NUMBER: _ClassVar[int]
    SCALED_BRIER_FIELD_NUMBER: _ClassVar[int]
    SPIEGELHALTER_FIELD_NUMBER: _ClassVar[int]
    CURVE_FIELD_NUMBER: _ClassVar[int]
    SMOOTH_PREDICTED_FIELD_NUMBER: _ClassVar[int]
    SMOOTH_OBSERVED_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    measures: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    intercept: _common_pb2.Estimate
    slope: _common_pb2.Estimate
    recalibration_intercept: _common_pb2.Estimate
    brier: _common_pb2.Estimate
    scaled_brier: _common_pb2.Estimate
    spiegelhalter: _common_pb2.HypothesisTest
    curve: _containers.RepeatedCompositeFieldContainer[CalibrationBin]
    smooth_predicted: _containers.RepeatedScalarFieldContainer[float]
    smooth_observed: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., measures: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., intercept: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., slope: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., recalibration_intercept: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., brier: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., scaled_brier: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., spiegelhalter: _Optional[_Union[_common_pb2.HypothesisTest, _Mapping]] = ..., curve: _Optional[_Iterable[_Union[CalibrationBin, _Mapping]]] = ..., smooth_predicted: _Optional[_Iterable[float]] = ..., smooth_observed: _Optional[_Iterable[float]] = ...) -> None: ...

class ThresholdTarget(_message.Message):
    __slots__ = ("term", "measure", "least")
    TERM_FIELD_NUMBER: _ClassVar[int]
    MEASURE_FIELD_NUMBER: _ClassVar[int]
    LEAST_FIELD_NUMBER: _ClassVar[int]
    term: str
    measure: str
    least: float
    def __init__(self, term: _Optional[str] = ..., measure: _Optional[str] = ..., least: _Optional[float] = ...) -> None: ...
