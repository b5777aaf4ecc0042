from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class TimeUnit(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    TIME_UNIT_UNSPECIFIED: _ClassVar[TimeUnit]
    TIME_UNIT_SECONDS: _ClassVar[TimeUnit]
    TIME_UNIT_MINUTES: _ClassVar[TimeUnit]
    TIME_UNIT_HOURS: _ClassVar[TimeUnit]
    TIME_UNIT_DAYS: _ClassVar[TimeUnit]
    TIME_UNIT_WEEKS: _ClassVar[TimeUnit]
TIME_UNIT_UNSPECIFIED: TimeUnit
TIME_UNIT_SECONDS: TimeUnit
TIME_UNIT_MINUTES: TimeUnit
TIME_UNIT_HOURS: TimeUnit
TIME_UNIT_DAYS: TimeUnit
TIME_UNIT_WEEKS: TimeUnit

class Dataset(_message.Message):
    __slots__ = ("columns", "unsent", "derived_labels")
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    UNSENT_FIELD_NUMBER: _ClassVar[int]
    DERIVED_LABELS_FIELD_NUMBER: _ClassVar[int]
    columns: _containers.RepeatedCompositeFieldContainer[Column]
    unsent: _containers.RepeatedScalarFieldContainer[str]
    derived_labels: _containers.RepeatedCompositeFieldContainer[ColumnLabel]
    def __init__(self, columns: _Optional[_Iterable[_Union[Column, _Mapping]]] = ..., unsent: _Optional[_Iterable[str]] = ..., derived_labels: _Optional[_Iterable[_Union[ColumnLabel, _Mapping]]] = ...) -> None: ...

class ColumnLabel(_message.Message):
    __slots__ = ("name", "label", "unit")
    NAME_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    UNIT_FIELD_NUMBER: _ClassVar[int]
    name: str
    label: str
    unit: str
    def __init__(self, name: _Optional[str] = ..., label: _Optional[str] = ..., unit: _Optional[str] = ...) -> None: ...

class Column(_message.Message):
    __slots__ = ("name", "doubles", "strings", "logicals", "factor", "dates", "durations", "missing", "label", "unit")
    NAME_FIELD_NUMBER: _ClassVar[int]
    DOUBLES_FIELD_NUMBER: _ClassVar[int]
    STRINGS_FIELD_NUMBER: _ClassVar[int]
    LOGICALS_FIELD_NUMBER: _ClassVar[int]
    FACTOR_FIELD_NUMBER: _ClassVar[int]
    DATES_FIELD_NUMBER: _ClassVar[int]
    DURATIONS_FIELD_NUMBER: _ClassVar[int]
    MISSING_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    UNIT_FIELD_NUMBER: _ClassVar[int]
    name: str
    doubles: Doubles
    strings: Strings
    logicals: Logicals
    factor: Factor
    dates: Dates
    durations: Durations
    missing: _containers.RepeatedScalarFieldContainer[int]
    label: str
    unit: str
    def __init__(self, name: _Optional[str] = ..., doubles: _Optional[_Union[Doubles, _Mapping]] = ..., strings: _Optional[_Union[Strings, _Mapping]] = ..., logicals: _Optional[_Union[Logicals, _Mapping]] = ..., factor: _Optional[_Union[Factor, _Mapping]] = ..., dates: _Optional[_Union[Dates, _Mapping]] = ..., durations: _Optional[_Union[Durations, _Mapping]] = ..., missing: _Optional[_Iterable[int]] = ..., label: _Optional[str] = ..., unit: _Optional[str] = ...) -> None: ...

class Doubles(_message.Message):
    __slots__ = ("values",)
    VALUES_FIELD_NUMBER: _ClassVar[int]
    values: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, values: _Optional[_Iterable[float]] = ...) -> None: ...

class Strings(_message.Message):
    __slots__ = ("values",)
    VALUES_FIELD_NUMBER: _ClassVar[int]
    values: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, values: _Optional[_Iterable[str]] = ...) -> None: ...

class Logicals(_message.Message):
    __slots__ = ("values",)
    VALUES_FIELD_NUMBER: _ClassVar[int]
    values: _containers.RepeatedScalarFieldContainer[bool]
    def __init__(self, values: _Optional[_Iterable[bool]] = ...) -> None: ...

class Factor(_message.Message):
    __slots__ = ("levels", "codes", "ordered", "plain_text")
    LEVELS_FIELD_NUMBER: _ClassVar[int]
    CODES_FIELD_NUMBER: _ClassVar[int]
    ORDERED_FIELD_NUMBER: _ClassVar[int]
    PLAIN_TEXT_FIELD_NUMBER: _ClassVar[int]
    levels: _containers.RepeatedScalarFieldContainer[str]
    codes: _containers.RepeatedScalarFieldContainer[int]
    ordered: bool
    plain_text: bool
    def __init__(self, levels: _Optional[_Iterable[str]] = ..., codes: _Optional[_Iterable[int]] = ..., ordered: _Optional[bool] = ..., plain_text: _Optional[bool] = ...) -> None: ...

class Dates(_message.Message):
    __slots__ = ("seconds", "unit", "utc_offsets")
    SECONDS_FIELD_NUMBER: _ClassVar[int]
    UNIT_FIELD_NUMBER: _ClassVar[int]
    UTC_OFFSETS_FIELD_NUMBER: _ClassVar[int]
    seconds: _containers.RepeatedScalarFieldContainer[float]
    unit: TimeUnit
    utc_offsets: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, seconds: _Optional[_Iterable[float]] = ..., unit: _Optional[_Union[TimeUnit, str]] = ..., utc_offsets: _Optional[_Iterable[float]] = ...) -> None: ...

class Durations(_message.Message):
    __slots__ = ("seconds", "unit")
    SECONDS_FIELD_NUMBER: _ClassVar[int]
    UNIT_FIELD_NUMBER: _ClassVar[int]
    seconds: _containers.RepeatedScalarFieldContainer[float]
    unit: TimeUnit
    def __init__(self, seconds: _Optional[_Iterable[float]] = ..., unit: _Optional[_Union[TimeUnit, str]] = ...) -> None: ...
