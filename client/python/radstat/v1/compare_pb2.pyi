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

class PAdjustMethod(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    P_ADJUST_METHOD_UNSPECIFIED: _ClassVar[PAdjustMethod]
    P_ADJUST_METHOD_HOLM: _ClassVar[PAdjustMethod]
    P_ADJUST_METHOD_HOCHBERG: _ClassVar[PAdjustMethod]
    P_ADJUST_METHOD_HOMMEL: _ClassVar[PAdjustMethod]
    P_ADJUST_METHOD_BONFERRONI: _ClassVar[PAdjustMethod]
    P_ADJUST_METHOD_BH: _ClassVar[PAdjustMethod]
    P_ADJUST_METHOD_BY: _ClassVar[PAdjustMethod]
    P_ADJUST_METHOD_FDR: _ClassVar[PAdjustMethod]
    P_ADJUST_METHOD_NONE: _ClassVar[PAdjustMethod]

class BaselineSummary(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    BASELINE_SUMMARY_UNSPECIFIED: _ClassVar[BaselineSummary]
    BASELINE_SUMMARY_MEDIAN: _ClassVar[BaselineSummary]
    BASELINE_SUMMARY_MEAN: _ClassVar[BaselineSummary]
    BASELINE_SUMMARY_COUNT: _ClassVar[BaselineSummary]
    BASELINE_SUMMARY_CATEGORIES: _ClassVar[BaselineSummary]
    BASELINE_SUMMARY_DATES: _ClassVar[BaselineSummary]

class BaselineTest(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    BASELINE_TEST_UNSPECIFIED: _ClassVar[BaselineTest]
    BASELINE_TEST_WILCOXON: _ClassVar[BaselineTest]
    BASELINE_TEST_KRUSKAL_WALLIS: _ClassVar[BaselineTest]
    BASELINE_TEST_WELCH_T: _ClassVar[BaselineTest]
    BASELINE_TEST_WELCH_ANOVA: _ClassVar[BaselineTest]
    BASELINE_TEST_CHI_SQUARED: _ClassVar[BaselineTest]
    BASELINE_TEST_FISHER: _ClassVar[BaselineTest]
    BASELINE_TEST_FISHER_SIMULATED: _ClassVar[BaselineTest]
P_ADJUST_METHOD_UNSPECIFIED: PAdjustMethod
P_ADJUST_METHOD_HOLM: PAdjustMethod
P_ADJUST_METHOD_HOCHBERG: PAdjustMethod
P_ADJUST_METHOD_HOMMEL: PAdjustMethod
P_ADJUST_METHOD_BONFERRONI: PAdjustMethod
P_ADJUST_METHOD_BH: PAdjustMethod
P_ADJUST_METHOD_BY: PAdjustMethod
P_ADJUST_METHOD_FDR: PAdjustMethod
P_ADJUST_METHOD_NONE: PAdjustMethod
BASELINE_SUMMARY_UNSPECIFIED: BaselineSummary
BASELINE_SUMMARY_MEDIAN: BaselineSummary
BASELINE_SUMMARY_MEAN: BaselineSummary
BASELINE_SUMMARY_COUNT: BaselineSummary
BASELINE_SUMMARY_CATEGORIES: BaselineSummary
BASELINE_SUMMARY_DATES: BaselineSummary
BASELINE_TEST_UNSPECIFIED: BaselineTest
BASELINE_TEST_WILCOXON: BaselineTest
BASELINE_TEST_KRUSKAL_WALLIS: BaselineTest
BASELINE_TEST_WELCH_T: BaselineTest
BASELINE_TEST_WELCH_ANOVA: BaselineTest
BASELINE_TEST_CHI_SQUARED: BaselineTest
BASELINE_TEST_FISHER: BaselineTest
BASELINE_TEST_FISHER_SIMULATED: BaselineTest

class NumericSummary(_message.Message):
    __slots__ = ("term", "group", "n", "n_missing", "mean", "sd", "median", "q1", "q3", "min", "max")
    TERM_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    N_FIELD_NUMBER: _ClassVar[int]
    N_MISSING_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_NUMBER: _ClassVar[int]
    SD_FIELD_NUMBER: _ClassVar[int]
    MEDIAN_FIELD_NUMBER: _ClassVar[int]
    Q1_FIELD_NUMBER: _ClassVar[int]
    Q3_FIELD_NUMBER: _ClassVar[int]
    MIN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    term: str
    group: str
    n: int
    n_missing: int
    mean: float
    sd: float
    median: float
    q1: float
    q3: float
    min: float
    max: float
    def __init__(self, term: _Optional[str] = ..., group: _Optional[str] = ..., n: _Optional[int] = ..., n_missing: _Optional[int] = ..., mean: _Optional[float] = ..., sd: _Optional[float] = ..., median: _Optional[float] = ..., q1: _Optional[float] = ..., q3: _Optional[float] = ..., min: _Optional[float] = ..., max: _Optional[float] = ...) -> None: ...

class DateSummary(_message.Message):
    __slots__ = ("term", "group", "n", "n_missing", "earliest", "q1", "median", "q3", "latest")
    TERM_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    N_FIELD_NUMBER: _ClassVar[int]
    N_MISSING_FIELD_NUMBER: _ClassVar[int]
    EARLIEST_FIELD_NUMBER: _ClassVar[int]
    Q1_FIELD_NUMBER: _ClassVar[int]
    MEDIAN_FIELD_NUMBER: _ClassVar[int]
    Q3_FIELD_NUMBER: _ClassVar[int]
    LATEST_FIELD_NUMBER: _ClassVar[int]
    term: str
    group: str
    n: int
    n_missing: int
    earliest: str
    q1: str
    median: str
    q3: str
    latest: str
    def __init__(self, term: _Optional[str] = ..., group: _Optional[str] = ..., n: _Optional[int] = ..., n_missing: _Optional[int] = ..., earliest: _Optional[str] = ..., q1: _Optional[str] = ..., median: _Optional[str] = ..., q3: _Optional[str] = ..., latest: _Optional[str] = ...) -> None: ...

class CategorySummary(_message.Message):
    __slots__ = ("term", "group", "level", "count", "percent", "n", "n_missing")
    TERM_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    PERCENT_FIELD_NUMBER: _ClassVar[int]
    N_FIELD_NUMBER: _ClassVar[int]
    N_MISSING_FIELD_NUMBER: _ClassVar[int]
    term: str
    group: str
    level: str
    count: int
    percent: float
    n: int
    n_missing: int
    def __init__(self, term: _Optional[str] = ..., group: _Optional[str] = ..., level: _Optional[str] = ..., count: _Optional[int] = ..., percent: _Optional[float] = ..., n: _Optional[int] = ..., n_missing: _Optional[int] = ...) -> None: ...

class DescribeRequest(_message.Message):
    __slots__ = ("data", "summary", "means", "p_values", "smd", "seed", "derive", "subset", "columns", "by", "categorical", "points")
    class Summary(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        SUMMARY_UNSPECIFIED: _ClassVar[DescribeRequest.Summary]
        SUMMARY_MEDIAN: _ClassVar[DescribeRequest.Summary]
        SUMMARY_MEAN: _ClassVar[DescribeRequest.Summary]
    SUMMARY_UNSPECIFIED: DescribeRequest.Summary
    SUMMARY_MEDIAN: DescribeRequest.Summary
    SUMMARY_MEAN: DescribeRequest.Summary
    DATA_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    MEANS_FIELD_NUMBER: _ClassVar[int]
    P_VALUES_FIELD_NUMBER: _ClassVar[int]
    SMD_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    CATEGORICAL_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    summary: DescribeRequest.Summary
    means: _containers.RepeatedScalarFieldContainer[str]
    p_values: bool
    smd: bool
    seed: int
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    columns: _containers.RepeatedScalarFieldContainer[str]
    by: str
    categorical: _containers.RepeatedScalarFieldContainer[str]
    points: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., summary: _Optional[_Union[DescribeRequest.Summary, str]] = ..., means: _Optional[_Iterable[str]] = ..., p_values: _Optional[bool] = ..., smd: _Optional[bool] = ..., seed: _Optional[int] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., columns: _Optional[_Iterable[str]] = ..., by: _Optional[str] = ..., categorical: _Optional[_Iterable[str]] = ..., points: _Optional[bool] = ...) -> None: ...

class GroupSize(_message.Message):
    __slots__ = ("group", "n")
    GROUP_FIELD_NUMBER: _ClassVar[int]
    N_FIELD_NUMBER: _ClassVar[int]
    group: str
    n: int
    def __init__(self, group: _Optional[str] = ..., n: _Optional[int] = ...) -> None: ...

class BaselineVariable(_message.Message):
    __slots__ = ("term", "summary", "counted", "decimals")
    TERM_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    COUNTED_FIELD_NUMBER: _ClassVar[int]
    DECIMALS_FIELD_NUMBER: _ClassVar[int]
    term: str
    summary: BaselineSummary
    counted: str
    decimals: int
    def __init__(self, term: _Optional[str] = ..., summary: _Optional[_Union[BaselineSummary, str]] = ..., counted: _Optional[str] = ..., decimals: _Optional[int] = ...) -> None: ...

class BaselineComparison(_message.Message):
    __slots__ = ("term", "test", "p_value", "smd")
    TERM_FIELD_NUMBER: _ClassVar[int]
    TEST_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    SMD_FIELD_NUMBER: _ClassVar[int]
    term: str
    test: BaselineTest
    p_value: float
    smd: float
    def __init__(self, term: _Optional[str] = ..., test: _Optional[_Union[BaselineTest, str]] = ..., p_value: _Optional[float] = ..., smd: _Optional[float] = ...) -> None: ...

class DescribeResponse(_message.Message):
    __slots__ = ("info", "summaries", "categories", "overall_summaries", "overall_categories", "dates", "overall_dates", "groups", "variables", "comparisons", "points")
    INFO_FIELD_NUMBER: _ClassVar[int]
    SUMMARIES_FIELD_NUMBER: _ClassVar[int]
    CATEGORIES_FIELD_NUMBER: _ClassVar[int]
    OVERALL_SUMMARIES_FIELD_NUMBER: _ClassVar[int]
    OVERALL_CATEGORIES_FIELD_NUMBER: _ClassVar[int]
    DATES_FIELD_NUMBER: _ClassVar[int]
    OVERALL_DATES_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    VARIABLES_FIELD_NUMBER: _ClassVar[int]
    COMPARISONS_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    summaries: _containers.RepeatedCompositeFieldContainer[NumericSummary]
    categories: _containers.RepeatedCompositeFieldContainer[CategorySummary]
    overall_summaries: _containers.RepeatedCompositeFieldContainer[NumericSummary]
    overall_categories: _containers.RepeatedCompositeFieldContainer[CategorySummary]
    dates: _containers.RepeatedCompositeFieldContainer[DateSummary]
    overall_dates: _containers.RepeatedCompositeFieldContainer[DateSummary]
    groups: _containers.RepeatedCompositeFieldContainer[GroupSize]
    variables: _containers.RepeatedCompositeFieldContainer[BaselineVariable]
    comparisons: _containers.RepeatedCompositeFieldContainer[BaselineComparison]
    points: SamplePoints
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., summaries: _Optional[_Iterable[_Union[NumericSummary, _Mapping]]] = ..., categories: _Optional[_Iterable[_Union[CategorySummary, _Mapping]]] = ..., overall_summaries: _Optional[_Iterable[_Union[NumericSummary, _Mapping]]] = ..., overall_categories: _Optional[_Iterable[_Union[CategorySummary, _Mapping]]] = ..., dates: _Optional[_Iterable[_Union[DateSummary, _Mapping]]] = ..., overall_dates: _Optional[_Iterable[_Union[DateSummary, _Mapping]]] = ..., groups: _Optional[_Iterable[_Union[GroupSize, _Mapping]]] = ..., variables: _Optional[_Iterable[_Union[BaselineVariable, _Mapping]]] = ..., comparisons: _Optional[_Iterable[_Union[BaselineComparison, _Mapping]]] = ..., points: _Optional[_Union[SamplePoints, _Mapping]] = ...) -> None: ...

class TTestRequest(_message.Message):
    __slots__ = ("data", "id", "derive", "subset", "formula", "x", "y", "paired", "mu", "alternative", "conf_level", "var_equal", "points")
    DATA_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    PAIRED_FIELD_NUMBER: _ClassVar[int]
    MU_FIELD_NUMBER: _ClassVar[int]
    ALTERNATIVE_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    VAR_EQUAL_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    id: str
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    x: str
    y: str
    paired: bool
    mu: float
    alternative: _common_pb2.Alternative
    conf_level: float
    var_equal: bool
    points: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., id: _Optional[str] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., x: _Optional[str] = ..., y: _Optional[str] = ..., paired: _Optional[bool] = ..., mu: _Optional[float] = ..., alternative: _Optional[_Union[_common_pb2.Alternative, str]] = ..., conf_level: _Optional[float] = ..., var_equal: _Optional[bool] = ..., points: _Optional[bool] = ...) -> None: ...

class TTestResponse(_message.Message):
    __slots__ = ("info", "estimate", "std_error", "conf_low", "conf_high", "statistic", "df", "p_value", "estimate1", "estimate2", "groups", "dropped_ids", "points")
    INFO_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    STD_ERROR_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE1_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE2_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    DROPPED_IDS_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    estimate: float
    std_error: float
    conf_low: float
    conf_high: float
    statistic: float
    df: float
    p_value: float
    estimate1: float
    estimate2: float
    groups: _containers.RepeatedCompositeFieldContainer[NumericSummary]
    dropped_ids: _containers.RepeatedScalarFieldContainer[str]
    points: SamplePoints
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., estimate: _Optional[float] = ..., std_error: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ..., statistic: _Optional[float] = ..., df: _Optional[float] = ..., p_value: _Optional[float] = ..., estimate1: _Optional[float] = ..., estimate2: _Optional[float] = ..., groups: _Optional[_Iterable[_Union[NumericSummary, _Mapping]]] = ..., dropped_ids: _Optional[_Iterable[str]] = ..., points: _Optional[_Union[SamplePoints, _Mapping]] = ...) -> None: ...

class WilcoxTestRequest(_message.Message):
    __slots__ = ("data", "id", "derive", "subset", "formula", "x", "y", "paired", "mu", "alternative", "conf_level", "exact", "correct", "conf_int", "tol_root", "digits_rank", "as_r", "points")
    DATA_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    PAIRED_FIELD_NUMBER: _ClassVar[int]
    MU_FIELD_NUMBER: _ClassVar[int]
    ALTERNATIVE_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    EXACT_FIELD_NUMBER: _ClassVar[int]
    CORRECT_FIELD_NUMBER: _ClassVar[int]
    CONF_INT_FIELD_NUMBER: _ClassVar[int]
    TOL_ROOT_FIELD_NUMBER: _ClassVar[int]
    DIGITS_RANK_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    id: str
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    x: str
    y: str
    paired: bool
    mu: float
    alternative: _common_pb2.Alternative
    conf_level: float
    exact: bool
    correct: bool
    conf_int: bool
    tol_root: float
    digits_rank: int
    as_r: bool
    points: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., id: _Optional[str] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., x: _Optional[str] = ..., y: _Optional[str] = ..., paired: _Optional[bool] = ..., mu: _Optional[float] = ..., alternative: _Optional[_Union[_common_pb2.Alternative, str]] = ..., conf_level: _Optional[float] = ..., exact: _Optional[bool] = ..., correct: _Optional[bool] = ..., conf_int: _Optional[bool] = ..., tol_root: _Optional[float] = ..., digits_rank: _Optional[int] = ..., as_r: _Optional[bool] = ..., points: _Optional[bool] = ...) -> None: ...

class WilcoxTestResponse(_message.Message):
    __slots__ = ("info", "estimate", "conf_low", "conf_high", "statistic", "p_value", "groups", "test_method", "dropped_ids", "points")
    INFO_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    TEST_METHOD_FIELD_NUMBER: _ClassVar[int]
    DROPPED_IDS_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    estimate: float
    conf_low: float
    conf_high: float
    statistic: float
    p_value: float
    groups: _containers.RepeatedCompositeFieldContainer[NumericSummary]
    test_method: _common_pb2.TestMethod
    dropped_ids: _containers.RepeatedScalarFieldContainer[str]
    points: SamplePoints
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., estimate: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ..., statistic: _Optional[float] = ..., p_value: _Optional[float] = ..., groups: _Optional[_Iterable[_Union[NumericSummary, _Mapping]]] = ..., test_method: _Optional[_Union[_common_pb2.TestMethod, str]] = ..., dropped_ids: _Optional[_Iterable[str]] = ..., points: _Optional[_Union[SamplePoints, _Mapping]] = ...) -> None: ...

class KruskalTestRequest(_message.Message):
    __slots__ = ("data", "pairwise", "adjust", "derive", "subset", "formula", "as_r", "points")
    DATA_FIELD_NUMBER: _ClassVar[int]
    PAIRWISE_FIELD_NUMBER: _ClassVar[int]
    ADJUST_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    pairwise: bool
    adjust: PAdjustMethod
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    as_r: bool
    points: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., pairwise: _Optional[bool] = ..., adjust: _Optional[_Union[PAdjustMethod, str]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., as_r: _Optional[bool] = ..., points: _Optional[bool] = ...) -> None: ...

class KruskalTestResponse(_message.Message):
    __slots__ = ("info", "statistic", "df", "p_value", "groups", "grouping", "pairwise", "points")
    INFO_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    GROUPING_FIELD_NUMBER: _ClassVar[int]
    PAIRWISE_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    statistic: float
    df: float
    p_value: float
    groups: _containers.RepeatedCompositeFieldContainer[NumericSummary]
    grouping: str
    pairwise: _containers.RepeatedCompositeFieldContainer[RankComparison]
    points: SamplePoints
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., statistic: _Optional[float] = ..., df: _Optional[float] = ..., p_value: _Optional[float] = ..., groups: _Optional[_Iterable[_Union[NumericSummary, _Mapping]]] = ..., grouping: _Optional[str] = ..., pairwise: _Optional[_Iterable[_Union[RankComparison, _Mapping]]] = ..., points: _Optional[_Union[SamplePoints, _Mapping]] = ...) -> None: ...

class RankComparison(_message.Message):
    __slots__ = ("term", "estimate", "statistic", "p_value", "unadjusted_p_value")
    TERM_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    UNADJUSTED_P_VALUE_FIELD_NUMBER: _ClassVar[int]
    term: str
    estimate: float
    statistic: float
    p_value: float
    unadjusted_p_value: float
    def __init__(self, term: _Optional[str] = ..., estimate: _Optional[float] = ..., statistic: _Optional[float] = ..., p_value: _Optional[float] = ..., unadjusted_p_value: _Optional[float] = ...) -> None: ...

class FriedmanTestRequest(_message.Message):
    __slots__ = ("data", "pairwise", "adjust", "derive", "subset", "columns", "formula", "as_r", "points")
    DATA_FIELD_NUMBER: _ClassVar[int]
    PAIRWISE_FIELD_NUMBER: _ClassVar[int]
    ADJUST_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    pairwise: bool
    adjust: PAdjustMethod
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    columns: _containers.RepeatedScalarFieldContainer[str]
    formula: str
    as_r: bool
    points: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., pairwise: _Optional[bool] = ..., adjust: _Optional[_Union[PAdjustMethod, str]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., columns: _Optional[_Iterable[str]] = ..., formula: _Optional[str] = ..., as_r: _Optional[bool] = ..., points: _Optional[bool] = ...) -> None: ...

class FriedmanTestResponse(_message.Message):
    __slots__ = ("info", "statistic", "df", "p_value", "kendall_w", "n_blocks", "mean_ranks", "pairwise", "dropped_ids", "points")
    INFO_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    KENDALL_W_FIELD_NUMBER: _ClassVar[int]
    N_BLOCKS_FIELD_NUMBER: _ClassVar[int]
    MEAN_RANKS_FIELD_NUMBER: _ClassVar[int]
    PAIRWISE_FIELD_NUMBER: _ClassVar[int]
    DROPPED_IDS_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    statistic: float
    df: float
    p_value: float
    kendall_w: float
    n_blocks: int
    mean_ranks: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    pairwise: _containers.RepeatedCompositeFieldContainer[RankComparison]
    dropped_ids: _containers.RepeatedScalarFieldContainer[str]
    points: SamplePoints
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., statistic: _Optional[float] = ..., df: _Optional[float] = ..., p_value: _Optional[float] = ..., kendall_w: _Optional[float] = ..., n_blocks: _Optional[int] = ..., mean_ranks: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., pairwise: _Optional[_Iterable[_Union[RankComparison, _Mapping]]] = ..., dropped_ids: _Optional[_Iterable[str]] = ..., points: _Optional[_Union[SamplePoints, _Mapping]] = ...) -> None: ...

class OnewayTestRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "var_equal", "points")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    VAR_EQUAL_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    var_equal: bool
    points: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., var_equal: _Optional[bool] = ..., points: _Optional[bool] = ...) -> None: ...

class OnewayTestResponse(_message.Message):
    __slots__ = ("info", "statistic", "df", "df2", "p_value", "anova", "groups", "grouping", "points")
    INFO_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    DF2_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    ANOVA_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    GROUPING_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    statistic: float
    df: float
    df2: float
    p_value: float
    anova: _containers.RepeatedCompositeFieldContainer[_common_pb2.AnovaRow]
    groups: _containers.RepeatedCompositeFieldContainer[NumericSummary]
    grouping: str
    points: SamplePoints
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., statistic: _Optional[float] = ..., df: _Optional[float] = ..., df2: _Optional[float] = ..., p_value: _Optional[float] = ..., anova: _Optional[_Iterable[_Union[_common_pb2.AnovaRow, _Mapping]]] = ..., groups: _Optional[_Iterable[_Union[NumericSummary, _Mapping]]] = ..., grouping: _Optional[str] = ..., points: _Optional[_Union[SamplePoints, _Mapping]] = ...) -> None: ...

class TukeyHsdRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "formula", "conf_level", "which")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    WHICH_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    formula: str
    conf_level: float
    which: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., formula: _Optional[str] = ..., conf_level: _Optional[float] = ..., which: _Optional[_Iterable[str]] = ...) -> None: ...

class TukeyHsdResponse(_message.Message):
    __slots__ = ("info", "differences", "groups", "marginal_means")
    INFO_FIELD_NUMBER: _ClassVar[int]
    DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    MARGINAL_MEANS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    differences: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    groups: _containers.RepeatedCompositeFieldContainer[NumericSummary]
    marginal_means: _containers.RepeatedCompositeFieldContainer[_common_pb2.Estimate]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., differences: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ..., groups: _Optional[_Iterable[_Union[NumericSummary, _Mapping]]] = ..., marginal_means: _Optional[_Iterable[_Union[_common_pb2.Estimate, _Mapping]]] = ...) -> None: ...

class ShapiroTestRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "x", "points")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    x: str
    points: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., x: _Optional[str] = ..., points: _Optional[bool] = ...) -> None: ...

class ShapiroTestResponse(_message.Message):
    __slots__ = ("info", "statistic", "p_value", "points")
    INFO_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    statistic: float
    p_value: float
    points: SamplePoints
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., statistic: _Optional[float] = ..., p_value: _Optional[float] = ..., points: _Optional[_Union[SamplePoints, _Mapping]] = ...) -> None: ...

class ChisqTestRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "x", "y", "counts", "nrow", "correct", "p", "simulate_p_value", "b", "seed")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    NROW_FIELD_NUMBER: _ClassVar[int]
    CORRECT_FIELD_NUMBER: _ClassVar[int]
    P_FIELD_NUMBER: _ClassVar[int]
    SIMULATE_P_VALUE_FIELD_NUMBER: _ClassVar[int]
    B_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    x: str
    y: str
    counts: _containers.RepeatedScalarFieldContainer[int]
    nrow: int
    correct: bool
    p: _containers.RepeatedScalarFieldContainer[float]
    simulate_p_value: bool
    b: int
    seed: int
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., x: _Optional[str] = ..., y: _Optional[str] = ..., counts: _Optional[_Iterable[int]] = ..., nrow: _Optional[int] = ..., correct: _Optional[bool] = ..., p: _Optional[_Iterable[float]] = ..., simulate_p_value: _Optional[bool] = ..., b: _Optional[int] = ..., seed: _Optional[int] = ...) -> None: ...

class ChisqTestResponse(_message.Message):
    __slots__ = ("info", "statistic", "df", "p_value", "cramers_v", "phi", "contingency_coefficient", "observed", "expected", "stdres", "is_test_of_fit", "is_corrected")
    INFO_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    CRAMERS_V_FIELD_NUMBER: _ClassVar[int]
    PHI_FIELD_NUMBER: _ClassVar[int]
    CONTINGENCY_COEFFICIENT_FIELD_NUMBER: _ClassVar[int]
    OBSERVED_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_FIELD_NUMBER: _ClassVar[int]
    STDRES_FIELD_NUMBER: _ClassVar[int]
    IS_TEST_OF_FIT_FIELD_NUMBER: _ClassVar[int]
    IS_CORRECTED_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    statistic: float
    df: float
    p_value: float
    cramers_v: float
    phi: float
    contingency_coefficient: float
    observed: _common_pb2.Matrix
    expected: _common_pb2.Matrix
    stdres: _common_pb2.Matrix
    is_test_of_fit: bool
    is_corrected: bool
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., statistic: _Optional[float] = ..., df: _Optional[float] = ..., p_value: _Optional[float] = ..., cramers_v: _Optional[float] = ..., phi: _Optional[float] = ..., contingency_coefficient: _Optional[float] = ..., observed: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., expected: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., stdres: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., is_test_of_fit: _Optional[bool] = ..., is_corrected: _Optional[bool] = ...) -> None: ...

class FisherTestRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "x", "y", "counts", "nrow", "alternative", "conf_level", "null_value", "simulate_p_value", "b", "seed")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    NROW_FIELD_NUMBER: _ClassVar[int]
    ALTERNATIVE_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    NULL_VALUE_FIELD_NUMBER: _ClassVar[int]
    SIMULATE_P_VALUE_FIELD_NUMBER: _ClassVar[int]
    B_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    x: str
    y: str
    counts: _containers.RepeatedScalarFieldContainer[int]
    nrow: int
    alternative: _common_pb2.Alternative
    conf_level: float
    null_value: float
    simulate_p_value: bool
    b: int
    seed: int
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., x: _Optional[str] = ..., y: _Optional[str] = ..., counts: _Optional[_Iterable[int]] = ..., nrow: _Optional[int] = ..., alternative: _Optional[_Union[_common_pb2.Alternative, str]] = ..., conf_level: _Optional[float] = ..., null_value: _Optional[float] = ..., simulate_p_value: _Optional[bool] = ..., b: _Optional[int] = ..., seed: _Optional[int] = ...) -> None: ...

class FisherTestResponse(_message.Message):
    __slots__ = ("info", "estimate", "conf_low", "conf_high", "p_value", "observed")
    INFO_FIELD_NUMBER: _ClassVar[int]
    ESTIMATE_FIELD_NUMBER: _ClassVar[int]
    CONF_LOW_FIELD_NUMBER: _ClassVar[int]
    CONF_HIGH_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    OBSERVED_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    estimate: float
    conf_low: float
    conf_high: float
    p_value: float
    observed: _common_pb2.Matrix
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., estimate: _Optional[float] = ..., conf_low: _Optional[float] = ..., conf_high: _Optional[float] = ..., p_value: _Optional[float] = ..., observed: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ...) -> None: ...

class McnemarTestRequest(_message.Message):
    __slots__ = ("data", "formula", "id", "derive", "subset", "x", "y", "counts", "positive", "correct", "exact", "conf_method", "conf_level", "as_r", "id_columns", "independent")
    class ConfMethod(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        CONF_METHOD_UNSPECIFIED: _ClassVar[McnemarTestRequest.ConfMethod]
        CONF_METHOD_SIMPLE: _ClassVar[McnemarTestRequest.ConfMethod]
        CONF_METHOD_WALD: _ClassVar[McnemarTestRequest.ConfMethod]
        CONF_METHOD_TANGO: _ClassVar[McnemarTestRequest.ConfMethod]
    CONF_METHOD_UNSPECIFIED: McnemarTestRequest.ConfMethod
    CONF_METHOD_SIMPLE: McnemarTestRequest.ConfMethod
    CONF_METHOD_WALD: McnemarTestRequest.ConfMethod
    CONF_METHOD_TANGO: McnemarTestRequest.ConfMethod
    DATA_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    POSITIVE_FIELD_NUMBER: _ClassVar[int]
    CORRECT_FIELD_NUMBER: _ClassVar[int]
    EXACT_FIELD_NUMBER: _ClassVar[int]
    CONF_METHOD_FIELD_NUMBER: _ClassVar[int]
    CONF_LEVEL_FIELD_NUMBER: _ClassVar[int]
    AS_R_FIELD_NUMBER: _ClassVar[int]
    ID_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    INDEPENDENT_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    formula: str
    id: str
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    x: str
    y: str
    counts: _containers.RepeatedScalarFieldContainer[int]
    positive: str
    correct: bool
    exact: bool
    conf_method: McnemarTestRequest.ConfMethod
    conf_level: float
    as_r: bool
    id_columns: _containers.RepeatedScalarFieldContainer[str]
    independent: bool
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., formula: _Optional[str] = ..., id: _Optional[str] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., x: _Optional[str] = ..., y: _Optional[str] = ..., counts: _Optional[_Iterable[int]] = ..., positive: _Optional[str] = ..., correct: _Optional[bool] = ..., exact: _Optional[bool] = ..., conf_method: _Optional[_Union[McnemarTestRequest.ConfMethod, str]] = ..., conf_level: _Optional[float] = ..., as_r: _Optional[bool] = ..., id_columns: _Optional[_Iterable[str]] = ..., independent: _Optional[bool] = ...) -> None: ...

class McnemarTestResponse(_message.Message):
    __slots__ = ("info", "statistic", "df", "p_value", "exact_p_value", "risk_difference", "observed", "dropped_ids")
    INFO_FIELD_NUMBER: _ClassVar[int]
    STATISTIC_FIELD_NUMBER: _ClassVar[int]
    DF_FIELD_NUMBER: _ClassVar[int]
    P_VALUE_FIELD_NUMBER: _ClassVar[int]
    EXACT_P_VALUE_FIELD_NUMBER: _ClassVar[int]
    RISK_DIFFERENCE_FIELD_NUMBER: _ClassVar[int]
    OBSERVED_FIELD_NUMBER: _ClassVar[int]
    DROPPED_IDS_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    statistic: float
    df: float
    p_value: float
    exact_p_value: float
    risk_difference: _common_pb2.Estimate
    observed: _common_pb2.Matrix
    dropped_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., statistic: _Optional[float] = ..., df: _Optional[float] = ..., p_value: _Optional[float] = ..., exact_p_value: _Optional[float] = ..., risk_difference: _Optional[_Union[_common_pb2.Estimate, _Mapping]] = ..., observed: _Optional[_Union[_common_pb2.Matrix, _Mapping]] = ..., dropped_ids: _Optional[_Iterable[str]] = ...) -> None: ...

class PAdjustRequest(_message.Message):
    __slots__ = ("data", "derive", "subset", "column", "p", "method", "n")
    DATA_FIELD_NUMBER: _ClassVar[int]
    DERIVE_FIELD_NUMBER: _ClassVar[int]
    SUBSET_FIELD_NUMBER: _ClassVar[int]
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    P_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    N_FIELD_NUMBER: _ClassVar[int]
    data: _dataset_pb2.Dataset
    derive: _containers.RepeatedScalarFieldContainer[str]
    subset: str
    column: str
    p: _containers.RepeatedScalarFieldContainer[float]
    method: PAdjustMethod
    n: int
    def __init__(self, data: _Optional[_Union[_dataset_pb2.Dataset, _Mapping]] = ..., derive: _Optional[_Iterable[str]] = ..., subset: _Optional[str] = ..., column: _Optional[str] = ..., p: _Optional[_Iterable[float]] = ..., method: _Optional[_Union[PAdjustMethod, str]] = ..., n: _Optional[int] = ...) -> None: ...

class PAdjustResponse(_message.Message):
    __slots__ = ("info", "p")
    INFO_FIELD_NUMBER: _ClassVar[int]
    P_FIELD_NUMBER: _ClassVar[int]
    info: _common_pb2.Info
    p: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, info: _Optional[_Union[_common_pb2.Info, _Mapping]] = ..., p: _Optional[_Iterable[float]] = ...) -> None: ...

class SamplePoints(_message.Message):
    __slots__ = ("samples", "by", "conditions", "outcome", "grades")
    SAMPLES_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    CONDITIONS_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    GRADES_FIELD_NUMBER: _ClassVar[int]
    samples: _containers.RepeatedCompositeFieldContainer[PlottedSample]
    by: str
    conditions: _containers.RepeatedCompositeFieldContainer[PlottedCondition]
    outcome: str
    grades: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, samples: _Optional[_Iterable[_Union[PlottedSample, _Mapping]]] = ..., by: _Optional[str] = ..., conditions: _Optional[_Iterable[_Union[PlottedCondition, _Mapping]]] = ..., outcome: _Optional[str] = ..., grades: _Optional[_Iterable[str]] = ...) -> None: ...

class PlottedSample(_message.Message):
    __slots__ = ("term", "group", "values", "grades", "median", "q1", "q3", "whisker_low", "whisker_high", "normal_quantiles", "qq_intercept", "qq_slope")
    TERM_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    GRADES_FIELD_NUMBER: _ClassVar[int]
    MEDIAN_FIELD_NUMBER: _ClassVar[int]
    Q1_FIELD_NUMBER: _ClassVar[int]
    Q3_FIELD_NUMBER: _ClassVar[int]
    WHISKER_LOW_FIELD_NUMBER: _ClassVar[int]
    WHISKER_HIGH_FIELD_NUMBER: _ClassVar[int]
    NORMAL_QUANTILES_FIELD_NUMBER: _ClassVar[int]
    QQ_INTERCEPT_FIELD_NUMBER: _ClassVar[int]
    QQ_SLOPE_FIELD_NUMBER: _ClassVar[int]
    term: str
    group: str
    values: _containers.RepeatedScalarFieldContainer[float]
    grades: _containers.RepeatedScalarFieldContainer[str]
    median: float
    q1: float
    q3: float
    whisker_low: float
    whisker_high: float
    normal_quantiles: _containers.RepeatedScalarFieldContainer[float]
    qq_intercept: float
    qq_slope: float
    def __init__(self, term: _Optional[str] = ..., group: _Optional[str] = ..., values: _Optional[_Iterable[float]] = ..., grades: _Optional[_Iterable[str]] = ..., median: _Optional[float] = ..., q1: _Optional[float] = ..., q3: _Optional[float] = ..., whisker_low: _Optional[float] = ..., whisker_high: _Optional[float] = ..., normal_quantiles: _Optional[_Iterable[float]] = ..., qq_intercept: _Optional[float] = ..., qq_slope: _Optional[float] = ...) -> None: ...

class PlottedCondition(_message.Message):
    __slots__ = ("name", "values", "median")
    NAME_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    MEDIAN_FIELD_NUMBER: _ClassVar[int]
    name: str
    values: _containers.RepeatedScalarFieldContainer[float]
    median: float
    def __init__(self, name: _Optional[str] = ..., values: _Optional[_Iterable[float]] = ..., median: _Optional[float] = ...) -> None: ...
