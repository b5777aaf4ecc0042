from google.protobuf import descriptor_pb2 as _descriptor_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor
ARGUMENT_FIELD_NUMBER: _ClassVar[int]
argument: _descriptor.FieldDescriptor
SECTION_FIELD_NUMBER: _ClassVar[int]
section: _descriptor.FieldDescriptor

class Argument(_message.Message):
    __slots__ = ("default", "required", "column", "usual_names", "label", "above", "below", "at_least", "at_most", "formula", "replicates", "linked")
    DEFAULT_FIELD_NUMBER: _ClassVar[int]
    REQUIRED_FIELD_NUMBER: _ClassVar[int]
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    USUAL_NAMES_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    ABOVE_FIELD_NUMBER: _ClassVar[int]
    BELOW_FIELD_NUMBER: _ClassVar[int]
    AT_LEAST_FIELD_NUMBER: _ClassVar[int]
    AT_MOST_FIELD_NUMBER: _ClassVar[int]
    FORMULA_FIELD_NUMBER: _ClassVar[int]
    REPLICATES_FIELD_NUMBER: _ClassVar[int]
    LINKED_FIELD_NUMBER: _ClassVar[int]
    default: str
    required: bool
    column: bool
    usual_names: _containers.RepeatedScalarFieldContainer[str]
    label: bool
    above: float
    below: float
    at_least: float
    at_most: float
    formula: bool
    replicates: bool
    linked: bool
    def __init__(self, default: _Optional[str] = ..., required: _Optional[bool] = ..., column: _Optional[bool] = ..., usual_names: _Optional[_Iterable[str]] = ..., label: _Optional[bool] = ..., above: _Optional[float] = ..., below: _Optional[float] = ..., at_least: _Optional[float] = ..., at_most: _Optional[float] = ..., formula: _Optional[bool] = ..., replicates: _Optional[bool] = ..., linked: _Optional[bool] = ...) -> None: ...

class Section(_message.Message):
    __slots__ = ("title", "term", "group")
    TITLE_FIELD_NUMBER: _ClassVar[int]
    TERM_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    title: str
    term: str
    group: str
    def __init__(self, title: _Optional[str] = ..., term: _Optional[str] = ..., group: _Optional[str] = ...) -> None: ...
