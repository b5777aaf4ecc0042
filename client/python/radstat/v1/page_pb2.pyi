from radstat.v1 import options_pb2 as _options_pb2
from radstat.v1 import report_pb2 as _report_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class NamedFile(_message.Message):
    __slots__ = ("name", "content")
    NAME_FIELD_NUMBER: _ClassVar[int]
    CONTENT_FIELD_NUMBER: _ClassVar[int]
    name: str
    content: bytes
    def __init__(self, name: _Optional[str] = ..., content: _Optional[bytes] = ...) -> None: ...

class InspectTableRequest(_message.Message):
    __slots__ = ("table", "files")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    FILES_FIELD_NUMBER: _ClassVar[int]
    table: str
    files: _containers.RepeatedCompositeFieldContainer[NamedFile]
    def __init__(self, table: _Optional[str] = ..., files: _Optional[_Iterable[_Union[NamedFile, _Mapping]]] = ...) -> None: ...

class InspectTableResponse(_message.Message):
    __slots__ = ("sheets", "rows", "columns", "notes", "parts")
    SHEETS_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    PARTS_FIELD_NUMBER: _ClassVar[int]
    sheets: _containers.RepeatedScalarFieldContainer[str]
    rows: int
    columns: _containers.RepeatedCompositeFieldContainer[InspectedColumn]
    notes: _containers.RepeatedScalarFieldContainer[str]
    parts: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, sheets: _Optional[_Iterable[str]] = ..., rows: _Optional[int] = ..., columns: _Optional[_Iterable[_Union[InspectedColumn, _Mapping]]] = ..., notes: _Optional[_Iterable[str]] = ..., parts: _Optional[_Iterable[str]] = ...) -> None: ...

class InspectedColumn(_message.Message):
    __slots__ = ("name", "type", "missing", "distinct", "summary", "values", "cells", "label", "unit", "doubt", "is_derived", "min", "max")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    MISSING_FIELD_NUMBER: _ClassVar[int]
    DISTINCT_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    CELLS_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    UNIT_FIELD_NUMBER: _ClassVar[int]
    DOUBT_FIELD_NUMBER: _ClassVar[int]
    IS_DERIVED_FIELD_NUMBER: _ClassVar[int]
    MIN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    name: str
    type: str
    missing: int
    distinct: int
    summary: str
    values: _containers.RepeatedScalarFieldContainer[str]
    cells: _containers.RepeatedScalarFieldContainer[str]
    label: str
    unit: str
    doubt: str
    is_derived: bool
    min: float
    max: float
    def __init__(self, name: _Optional[str] = ..., type: _Optional[str] = ..., missing: _Optional[int] = ..., distinct: _Optional[int] = ..., summary: _Optional[str] = ..., values: _Optional[_Iterable[str]] = ..., cells: _Optional[_Iterable[str]] = ..., label: _Optional[str] = ..., unit: _Optional[str] = ..., doubt: _Optional[str] = ..., is_derived: _Optional[bool] = ..., min: _Optional[float] = ..., max: _Optional[float] = ...) -> None: ...

class PrepareCallRequest(_message.Message):
    __slots__ = ("study", "files")
    STUDY_FIELD_NUMBER: _ClassVar[int]
    FILES_FIELD_NUMBER: _ClassVar[int]
    study: str
    files: _containers.RepeatedCompositeFieldContainer[NamedFile]
    def __init__(self, study: _Optional[str] = ..., files: _Optional[_Iterable[_Union[NamedFile, _Mapping]]] = ...) -> None: ...

class PrepareCallResponse(_message.Message):
    __slots__ = ("arguments", "tables", "sources")
    ARGUMENTS_FIELD_NUMBER: _ClassVar[int]
    TABLES_FIELD_NUMBER: _ClassVar[int]
    SOURCES_FIELD_NUMBER: _ClassVar[int]
    arguments: str
    tables: str
    sources: _containers.RepeatedCompositeFieldContainer[_report_pb2.TableSource]
    def __init__(self, arguments: _Optional[str] = ..., tables: _Optional[str] = ..., sources: _Optional[_Iterable[_Union[_report_pb2.TableSource, _Mapping]]] = ...) -> None: ...

class WriteCodeRequest(_message.Message):
    __slots__ = ("study", "files")
    STUDY_FIELD_NUMBER: _ClassVar[int]
    FILES_FIELD_NUMBER: _ClassVar[int]
    study: str
    files: _containers.RepeatedCompositeFieldContainer[NamedFile]
    def __init__(self, study: _Optional[str] = ..., files: _Optional[_Iterable[_Union[NamedFile, _Mapping]]] = ...) -> None: ...

class WriteCodeResponse(_message.Message):
    __slots__ = ("python", "r", "shell", "r_files")
    PYTHON_FIELD_NUMBER: _ClassVar[int]
    R_FIELD_NUMBER: _ClassVar[int]
    SHELL_FIELD_NUMBER: _ClassVar[int]
    R_FILES_FIELD_NUMBER: _ClassVar[int]
    python: str
    r: str
    shell: str
    r_files: _containers.RepeatedCompositeFieldContainer[NamedFile]
    def __init__(self, python: _Optional[str] = ..., r: _Optional[str] = ..., shell: _Optional[str] = ..., r_files: _Optional[_Iterable[_Union[NamedFile, _Mapping]]] = ...) -> None: ...

class ReadStudyRequest(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: NamedFile
    def __init__(self, file: _Optional[_Union[NamedFile, _Mapping]] = ...) -> None: ...

class ReadStudyResponse(_message.Message):
    __slots__ = ("study",)
    STUDY_FIELD_NUMBER: _ClassVar[int]
    study: str
    def __init__(self, study: _Optional[str] = ...) -> None: ...

class WriteStudyRequest(_message.Message):
    __slots__ = ("study",)
    STUDY_FIELD_NUMBER: _ClassVar[int]
    study: str
    def __init__(self, study: _Optional[str] = ...) -> None: ...

class WriteStudyResponse(_message.Message):
    __slots__ = ("text",)
    TEXT_FIELD_NUMBER: _ClassVar[int]
    text: str
    def __init__(self, text: _Optional[str] = ...) -> None: ...

class OpenExampleRequest(_message.Message):
    __slots__ = ("name",)
    NAME_FIELD_NUMBER: _ClassVar[int]
    name: str
    def __init__(self, name: _Optional[str] = ...) -> None: ...

class OpenExampleResponse(_message.Message):
    __slots__ = ("study", "files")
    STUDY_FIELD_NUMBER: _ClassVar[int]
    FILES_FIELD_NUMBER: _ClassVar[int]
    study: str
    files: _containers.RepeatedCompositeFieldContainer[NamedFile]
    def __init__(self, study: _Optional[str] = ..., files: _Optional[_Iterable[_Union[NamedFile, _Mapping]]] = ...) -> None: ...
