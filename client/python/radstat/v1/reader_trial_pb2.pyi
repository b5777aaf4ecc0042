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

class TrialClaim(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    TRIAL_CLAIM_UNSPECIFIED: _ClassVar[TrialClaim]
    TRIAL_CLAIM_SENSITIVITY_SUPERIORITY: _ClassVar[TrialClaim]
    TRIAL_CLAIM_SENSITIVITY_NON_INFERIORITY: _ClassVar[TrialClaim]
    TRIAL_CLAIM_SENSITIVITY_GOAL: _ClassVar[TrialClaim]
    TRIAL_CLAIM_SPECIFICITY_SUPERIORITY: _ClassVar[TrialClaim]
    TRIAL_CLAIM_SPECIFICITY_NON_INFERIORITY: _ClassVar[TrialClaim]
    TRIAL_CLAIM_SPECIFICITY_GOAL: _ClassVar[TrialClaim]
    TRIAL_CLAIM_AUC_SUPERIORITY: _ClassVar[TrialClaim]
    TRIAL_CLAIM_AUC_NON_INFERIORITY: _ClassVar[TrialClaim]
    TRIAL_CLAIM_AUC_GOAL: _ClassVar[TrialClaim]
    TRIAL_CLAIM_TIME_SUPERIORITY: _ClassVar[TrialClaim]
    TRIAL_CLAIM_TIME_NON_INFERIORITY: _ClassVar[TrialClaim]
TRIAL_CLAIM_UNSPECIFIED: TrialClaim
TRIAL_CLAIM_SENSITIVITY_SUPERIORITY: TrialClaim
TRIAL_CLAIM_SENSITIVITY_NON_INFERIORITY: TrialClaim
TRIAL_CLAIM_SENSITIVITY_GOAL: TrialClaim
TRIAL_CLAIM_SPECIFICITY_SUPERIORITY: TrialClaim
TRIAL_CLAIM_SPECIFICITY_NON_INFERIORITY: TrialClaim
TRIAL_CLAIM_SPECIFICITY_GOAL: TrialClaim
TRIAL_CLAIM_AUC_SUPERIORITY: TrialClaim
TRIAL_CLAIM_AUC_NON_INFERIORITY: TrialClaim
TRIAL_CLAIM_AUC_GOAL: TrialClaim
TRIAL_CLAIM_TIME_SUPERIORITY: TrialClaim
TRIAL_CLAIM_TIME_NON_INFERIORITY: TrialClaim

class MrmcTrialRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "truth", "rating", "modality", "reader", "case", "cluster", "positive", "threshold", "standalone", "standalone_threshold", "fixed", "conf_level", "reference", "candidate", "primary", "sequence", "score", "reading_time", "sensitivity_margin", "sensitivity_goal", "specificity_margin", "specificity_goal", "auc_margin", "auc_goal", "time_margin", "as_r")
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
    STANDALONE_FIELD_NUMBER: _ClassVar[int]
    STANDALONE_THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    FIXED_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    CANDIDATE_FIELD_NUMBER: _ClassVar[int]
    PRIMARY_FIELD_NUMBER: _ClassVar[int]
    SEQUENCE_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    READING_TIME_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITY_MARGIN_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITY_GOAL_FIELD_NUMBER: _ClassVar[int]
    SPECIFICITY_MARGIN_FIELD_NUMBER: _ClassVar[int]
    SPECIFICITY_GOAL_FIELD_NUMBER: _ClassVar[int]
    AUC_MARGIN_FIELD_NUMBER: _ClassVar[int]
    AUC_GOAL_FIELD_NUMBER: _ClassVar[int]
    TIME_MARGIN_FIELD_NUMBER: _ClassVar[int]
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
    threshold: float
    standalone: str
    standalone_threshold: float
    fixed: _reader_study_pb2.MrmcRequest.Fixed
    conf_level: float
    reference: str
    candidate: str
    primary: _containers.RepeatedScalarFieldContainer[TrialClaim]
    sequence: _containers.RepeatedScalarFieldContainer[TrialClaim]
    score: str
    reading_time: str
    sensitivity_margin: float
    sensitivity_goal: float
    specificity_margin: float
    specificity_goal: float
    auc_margin: float
    auc_goal: float
    time_margin: float
    as_r: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., truth: _Optional[str] = ..., rating: _Optional[str] = ..., modality: _Optional[str] = ..., reader: _Optional[str] = ..., case: _Optional[str] = ..., cluster: _Optional[str] = ..., positive: _Optional[str] = ..., threshold: _Optional[float] = ..., standalone: _Optional[str] = ..., standalone_threshold: _Optional[float] = ..., fixed: _Optional[_Union[_reader_study_pb2.MrmcRequest.Fixed, str]] = ..., conf_level: _Optional[float] = ..., reference: _Optional[str] = ..., candidate: _Optional[str] = ..., primary: _Optional[_Iterable[_Union[TrialClaim, str]]] = ..., sequence: _Optional[_Iterable[_Union[TrialClaim, str]]] = ..., score: _Optional[str] = ..., reading_time: _Optional[str] = ..., sensitivity_margin: _Optional[float] = ..., sensitivity_goal: _Optional[float] = ..., specificity_margin: _Optional[float] = ..., specificity_goal: _Optional[float] = ..., auc_margin: _Optional[float] = ..., auc_goal: _Optional[float] = ..., time_margin: _Optional[float] = ..., as_r: _Optional[bool] = ...) -> None: ...

class MrmcTrialResponse(_message.Message):
    __slots__ = ("info", "design", "candidate", "reference", "success", "p_value", "claims", "modalities")
    INFO_FIELD_NUMBER: _ClassVar[int]
    DESIGN_FIELD_NUMBER: _ClassVar[int]
    CANDIDATE_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    SUCCESS_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    CLAIMS_FIELD_NUMBER: _ClassVar[int]
    MODALITIES_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    design: _reader_study_pb2.StudyDesign
    candidate: str
    reference: str
    success: bool
    p_value: float
    claims: _containers.RepeatedCompositeFieldContainer[ClaimTest]
    modalities: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., design: _Optional[_Union[_reader_study_pb2.StudyDesign, _Mapping]] = ..., candidate: _Optional[str] = ..., reference: _Optional[str] = ..., success: _Optional[bool] = ..., p_value: _Optional[float] = ..., claims: _Optional[_Iterable[_Union[ClaimTest, _Mapping]]] = ..., modalities: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ...) -> None: ...

class ClaimTest(_message.Message):
    __slots__ = ("step", "endpoint", "hypothesis", "term", "bound", "estimate", "std_error", "statistic", "df", "p_value", "conf_low", "conf_high", "verdict")
    class Verdict(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        VERDICT_UNSPECIFIED: _ClassVar[ClaimTest.Verdict]
        VERDICT_SHOWN: _ClassVar[ClaimTest.Verdict]
        VERDICT_NOT_SHOWN: _ClassVar[ClaimTest.Verdict]
        VERDICT_NOT_TESTED: _ClassVar[ClaimTest.Verdict]
    VERDICT_UNSPECIFIED: ClaimTest.Verdict
    VERDICT_SHOWN: ClaimTest.Verdict
    VERDICT_NOT_SHOWN: ClaimTest.Verdict
    VERDICT_NOT_TESTED: ClaimTest.Verdict
    class Hypothesis(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        HYPOTHESIS_UNSPECIFIED: _ClassVar[ClaimTest.Hypothesis]
        HYPOTHESIS_SUPERIORITY: _ClassVar[ClaimTest.Hypothesis]
        HYPOTHESIS_NON_INFERIORITY: _ClassVar[ClaimTest.Hypothesis]
        HYPOTHESIS_GOAL: _ClassVar[ClaimTest.Hypothesis]
    HYPOTHESIS_UNSPECIFIED: ClaimTest.Hypothesis
    HYPOTHESIS_SUPERIORITY: ClaimTest.Hypothesis
    HYPOTHESIS_NON_INFERIORITY: ClaimTest.Hypothesis
    HYPOTHESIS_GOAL: ClaimTest.Hypothesis
    STEP_FIELD_NUMBER: _ClassVar[int]
    ENDPOINT_FIELD_NUMBER: _ClassVar[int]
    HYPOTHESIS_FIELD_NUMBER: _ClassVar[int]
    TERM_FIELD_NUMBER: _ClassVar[int]
    BOUND_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    STD_ERROR_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    step: int
    endpoint: str
    hypothesis: ClaimTest.Hypothesis
    term: str
    bound: float
    estimate: float
    std_error: float
    statistic: float
    df: float
    p_value: float
    conf_low: float
    conf_high: float
    verdict: ClaimTest.Verdict
    def __init__(self, step: _Optional[int] = ..., endpoint: _Optional[str] = ..., hypothesis: _Optional[_Union[ClaimTest.Hypothesis, str]] = ..., term: _Optional[str] = ..., bound: _Optional[float] = ..., estimate: _Optional[float] = ..., std_error: _Optional[float] = ..., statistic: _Optional[float] = ..., df: _Optional[float] = ..., p_value: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ..., verdict: _Optional[_Union[ClaimTest.Verdict, str]] = ...) -> None: ...

class MrmcPredictiveRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "truth", "rating", "modality", "reader", "case", "cluster", "positive", "threshold", "standalone", "standalone_threshold", "fixed", "conf_level", "reference", "prevalence", "representative")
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
    STANDALONE_FIELD_NUMBER: _ClassVar[int]
    STANDALONE_THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    FIXED_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    PREVALENCE_FIELD_NUMBER: _ClassVar[int]
    REPRESENTATIVE_FIELD_NUMBER: _ClassVar[int]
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
    standalone: str
    standalone_threshold: float
    fixed: _reader_study_pb2.MrmcRequest.Fixed
    conf_level: float
    reference: str
    prevalence: float
    representative: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., truth: _Optional[str] = ..., rating: _Optional[str] = ..., modality: _Optional[str] = ..., reader: _Optional[str] = ..., case: _Optional[str] = ..., cluster: _Optional[str] = ..., positive: _Optional[str] = ..., threshold: _Optional[float] = ..., standalone: _Optional[str] = ..., standalone_threshold: _Optional[float] = ..., fixed: _Optional[_Union[_reader_study_pb2.MrmcRequest.Fixed, str]] = ..., conf_level: _Optional[float] = ..., reference: _Optional[str] = ..., prevalence: _Optional[float] = ..., representative: _Optional[bool] = ...) -> None: ...

class MrmcPredictiveResponse(_message.Message):
    __slots__ = ("info", "design", "prevalence", "modalities", "differences", "readers")
    INFO_FIELD_NUMBER: _ClassVar[int]
    DESIGN_FIELD_NUMBER: _ClassVar[int]
    PREVALENCE_FIELD_NUMBER: _ClassVar[int]
    MODALITIES_FIELD_NUMBER: _ClassVar[int]
    DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    READERS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    design: _reader_study_pb2.StudyDesign
    prevalence: float
    modalities: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    differences: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    readers: _containers.RepeatedCompositeFieldContainer[ReaderMeasure]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., design: _Optional[_Union[_reader_study_pb2.StudyDesign, _Mapping]] = ..., prevalence: _Optional[float] = ..., modalities: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., differences: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., readers: _Optional[_Iterable[_Union[ReaderMeasure, _Mapping]]] = ...) -> None: ...

class ReaderMeasure(_message.Message):
    __slots__ = ("measure", "modality", "reader", "count", "n", "estimate", "std_error", "conf_low", "conf_high")
    MEASURE_FIELD_NUMBER: _ClassVar[int]
    MODALITY_FIELD_NUMBER: _ClassVar[int]
    READER_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    N_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    STD_ERROR_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    measure: str
    modality: str
    reader: str
    count: int
    n: int
    estimate: float
    std_error: float
    conf_low: float
    conf_high: float
    def __init__(self, measure: _Optional[str] = ..., modality: _Optional[str] = ..., reader: _Optional[str] = ..., count: _Optional[int] = ..., n: _Optional[int] = ..., estimate: _Optional[float] = ..., std_error: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ...) -> None: ...

class MrmcTimeRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "reading_time", "modality", "reader", "case", "cluster", "fixed", "conf_level", "reference")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    READING_TIME_FIELD_NUMBER: _ClassVar[int]
    MODALITY_FIELD_NUMBER: _ClassVar[int]
    READER_FIELD_NUMBER: _ClassVar[int]
    CASE_FIELD_NUMBER: _ClassVar[int]
    CLUSTER_FIELD_NUMBER: _ClassVar[int]
    FIXED_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    reading_time: str
    modality: str
    reader: str
    case: str
    cluster: str
    fixed: _reader_study_pb2.MrmcRequest.Fixed
    conf_level: float
    reference: str
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., reading_time: _Optional[str] = ..., modality: _Optional[str] = ..., reader: _Optional[str] = ..., case: _Optional[str] = ..., cluster: _Optional[str] = ..., fixed: _Optional[_Union[_reader_study_pb2.MrmcRequest.Fixed, str]] = ..., conf_level: _Optional[float] = ..., reference: _Optional[str] = ...) -> None: ...

class MrmcTimeResponse(_message.Message):
    __slots__ = ("info", "design", "modalities", "ratios", "readers", "reader_ratios")
    INFO_FIELD_NUMBER: _ClassVar[int]
    DESIGN_FIELD_NUMBER: _ClassVar[int]
    MODALITIES_FIELD_NUMBER: _ClassVar[int]
    RATIOS_FIELD_NUMBER: _ClassVar[int]
    READERS_FIELD_NUMBER: _ClassVar[int]
    READER_RATIOS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    design: _reader_study_pb2.StudyDesign
    modalities: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    readers: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    reader_ratios: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., design: _Optional[_Union[_reader_study_pb2.StudyDesign, _Mapping]] = ..., modalities: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., readers: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., reader_ratios: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ...) -> None: ...

class PowerMrmcTrialRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "truth", "rating", "modality", "reader", "case", "cluster", "positive", "threshold", "fixed", "sensitivity", "sensitivity_effect", "sensitivity_margin", "specificity", "specificity_effect", "specificity_margin", "n_readers", "n_diseased", "n_healthy", "power", "prevalence", "sig_level", "n_blocks", "var_reader", "var_modality_reader", "var_case", "var_modality_case", "var_reader_case", "var_read")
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
    FIXED_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITY_EFFECT_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITY_MARGIN_FIELD_NUMBER: _ClassVar[int]
    SPECIFICITY_FIELD_NUMBER: _ClassVar[int]
    SPECIFICITY_EFFECT_FIELD_NUMBER: _ClassVar[int]
    SPECIFICITY_MARGIN_FIELD_NUMBER: _ClassVar[int]
    N_READERS_FIELD_NUMBER: _ClassVar[int]
    N_DISEASED_FIELD_NUMBER: _ClassVar[int]
    N_HEALTHY_FIELD_NUMBER: _ClassVar[int]
    POWER_FIELD_NUMBER: _ClassVar[int]
    PREVALENCE_FIELD_NUMBER: _ClassVar[int]
    SIG_LEVEL_FIELD_NUMBER: _ClassVar[int]
    N_BLOCKS_FIELD_NUMBER: _ClassVar[int]
    VAR_READER_FIELD_NUMBER: _ClassVar[int]
    VAR_MODALITY_READER_FIELD_NUMBER: _ClassVar[int]
    VAR_CASE_FIELD_NUMBER: _ClassVar[int]
    VAR_MODALITY_CASE_FIELD_NUMBER: _ClassVar[int]
    VAR_READER_CASE_FIELD_NUMBER: _ClassVar[int]
    VAR_READ_FIELD_NUMBER: _ClassVar[int]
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
    fixed: _reader_study_pb2.MrmcRequest.Fixed
    sensitivity: float
    sensitivity_effect: float
    sensitivity_margin: float
    specificity: float
    specificity_effect: float
    specificity_margin: float
    n_readers: int
    n_diseased: int
    n_healthy: int
    power: float
    prevalence: float
    sig_level: float
    n_blocks: int
    var_reader: float
    var_modality_reader: float
    var_case: float
    var_modality_case: float
    var_reader_case: float
    var_read: float
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., truth: _Optional[str] = ..., rating: _Optional[str] = ..., modality: _Optional[str] = ..., reader: _Optional[str] = ..., case: _Optional[str] = ..., cluster: _Optional[str] = ..., positive: _Optional[str] = ..., threshold: _Optional[float] = ..., fixed: _Optional[_Union[_reader_study_pb2.MrmcRequest.Fixed, str]] = ..., sensitivity: _Optional[float] = ..., sensitivity_effect: _Optional[float] = ..., sensitivity_margin: _Optional[float] = ..., specificity: _Optional[float] = ..., specificity_effect: _Optional[float] = ..., specificity_margin: _Optional[float] = ..., n_readers: _Optional[int] = ..., n_diseased: _Optional[int] = ..., n_healthy: _Optional[int] = ..., power: _Optional[float] = ..., prevalence: _Optional[float] = ..., sig_level: _Optional[float] = ..., n_blocks: _Optional[int] = ..., var_reader: _Optional[float] = ..., var_modality_reader: _Optional[float] = ..., var_case: _Optional[float] = ..., var_modality_case: _Optional[float] = ..., var_reader_case: _Optional[float] = ..., var_read: _Optional[float] = ...) -> None: ...

class PowerMrmcTrialResponse(_message.Message):
    __slots__ = ("info", "n_readers", "n_diseased", "n_healthy", "power", "claims", "curve")
    INFO_FIELD_NUMBER: _ClassVar[int]
    N_READERS_FIELD_NUMBER: _ClassVar[int]
    N_DISEASED_FIELD_NUMBER: _ClassVar[int]
    N_HEALTHY_FIELD_NUMBER: _ClassVar[int]
    POWER_FIELD_NUMBER: _ClassVar[int]
    CLAIMS_FIELD_NUMBER: _ClassVar[int]
    CURVE_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    n_readers: int
    n_diseased: int
    n_healthy: int
    power: float
    claims: _containers.RepeatedCompositeFieldContainer[PlannedClaim]
    curve: _containers.RepeatedCompositeFieldContainer[TrialSize]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., n_readers: _Optional[int] = ..., n_diseased: _Optional[int] = ..., n_healthy: _Optional[int] = ..., power: _Optional[float] = ..., claims: _Optional[_Iterable[_Union[PlannedClaim, _Mapping]]] = ..., curve: _Optional[_Iterable[_Union[TrialSize, _Mapping]]] = ...) -> None: ...

class PlannedClaim(_message.Message):
    __slots__ = ("endpoint", "accuracy", "effect", "margin", "std_error", "power")
    ENDPOINT_FIELD_NUMBER: _ClassVar[int]
    ACCURACY_FIELD_NUMBER: _ClassVar[int]
    EFFECT_FIELD_NUMBER: _ClassVar[int]
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    STD_ERROR_FIELD_NUMBER: _ClassVar[int]
    POWER_FIELD_NUMBER: _ClassVar[int]
    endpoint: str
    accuracy: float
    effect: float
    margin: float
    std_error: float
    power: float
    def __init__(self, endpoint: _Optional[str] = ..., accuracy: _Optional[float] = ..., effect: _Optional[float] = ..., margin: _Optional[float] = ..., std_error: _Optional[float] = ..., power: _Optional[float] = ...) -> None: ...

class TrialSize(_message.Message):
    __slots__ = ("n_diseased", "n_healthy", "power_sensitivity", "power_specificity", "power")
    N_DISEASED_FIELD_NUMBER: _ClassVar[int]
    N_HEALTHY_FIELD_NUMBER: _ClassVar[int]
    POWER_SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    POWER_SPECIFICITY_FIELD_NUMBER: _ClassVar[int]
    POWER_FIELD_NUMBER: _ClassVar[int]
    n_diseased: int
    n_healthy: int
    power_sensitivity: float
    power_specificity: float
    power: float
    def __init__(self, n_diseased: _Optional[int] = ..., n_healthy: _Optional[int] = ..., power_sensitivity: _Optional[float] = ..., power_specificity: _Optional[float] = ..., power: _Optional[float] = ...) -> None: ...
