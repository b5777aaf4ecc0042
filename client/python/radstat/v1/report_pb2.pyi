from radstat.v1 import common_pb2 as _common_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class RenderRequest(_message.Message):
    __slots__ = ("answers", "output", "format", "figure", "dpi", "without_repeats", "title")
    class Output(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        OUTPUT_UNSPECIFIED: _ClassVar[RenderRequest.Output]
        OUTPUT_SENTENCES: _ClassVar[RenderRequest.Output]
        OUTPUT_TABLES: _ClassVar[RenderRequest.Output]
        OUTPUT_FIGURES: _ClassVar[RenderRequest.Output]
        OUTPUT_FIGURE: _ClassVar[RenderRequest.Output]
        OUTPUT_REPORT: _ClassVar[RenderRequest.Output]
        OUTPUT_EXPORT: _ClassVar[RenderRequest.Output]
        OUTPUT_JOURNAL_TABLES: _ClassVar[RenderRequest.Output]
        OUTPUT_OVERVIEW: _ClassVar[RenderRequest.Output]
    OUTPUT_UNSPECIFIED: RenderRequest.Output
    OUTPUT_SENTENCES: RenderRequest.Output
    OUTPUT_TABLES: RenderRequest.Output
    OUTPUT_FIGURES: RenderRequest.Output
    OUTPUT_FIGURE: RenderRequest.Output
    OUTPUT_REPORT: RenderRequest.Output
    OUTPUT_EXPORT: RenderRequest.Output
    OUTPUT_JOURNAL_TABLES: RenderRequest.Output
    OUTPUT_OVERVIEW: RenderRequest.Output
    class Format(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        FORMAT_UNSPECIFIED: _ClassVar[RenderRequest.Format]
        FORMAT_SVG: _ClassVar[RenderRequest.Format]
        FORMAT_PNG: _ClassVar[RenderRequest.Format]
        FORMAT_PDF: _ClassVar[RenderRequest.Format]
        FORMAT_HTML: _ClassVar[RenderRequest.Format]
        FORMAT_XLSX: _ClassVar[RenderRequest.Format]
        FORMAT_CSV: _ClassVar[RenderRequest.Format]
        FORMAT_PPM: _ClassVar[RenderRequest.Format]
        FORMAT_DOCX: _ClassVar[RenderRequest.Format]
    FORMAT_UNSPECIFIED: RenderRequest.Format
    FORMAT_SVG: RenderRequest.Format
    FORMAT_PNG: RenderRequest.Format
    FORMAT_PDF: RenderRequest.Format
    FORMAT_HTML: RenderRequest.Format
    FORMAT_XLSX: RenderRequest.Format
    FORMAT_CSV: RenderRequest.Format
    FORMAT_PPM: RenderRequest.Format
    FORMAT_DOCX: RenderRequest.Format
    ANSWERS_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_FIELD_NUMBER: _ClassVar[int]
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    FIGURE_FIELD_NUMBER: _ClassVar[int]
    DPI_FIELD_NUMBER: _ClassVar[int]
    WITHOUT_REPEATS_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    answers: _containers.RepeatedCompositeFieldContainer[Answer]
    output: RenderRequest.Output
    format: RenderRequest.Format
    figure: str
    dpi: int
    without_repeats: bool
    title: str
    def __init__(self, answers: _Optional[_Iterable[_Union[Answer, _Mapping]]] = ..., output: _Optional[_Union[RenderRequest.Output, str]] = ..., format: _Optional[_Union[RenderRequest.Format, str]] = ..., figure: _Optional[str] = ..., dpi: _Optional[int] = ..., without_repeats: _Optional[bool] = ..., title: _Optional[str] = ...) -> None: ...

class Answer(_message.Message):
    __slots__ = ("rpc", "request", "response", "sources", "repeated_response", "title", "figures", "tables", "request_json", "response_json", "repeated_response_json")
    RPC_FIELD_NUMBER: _ClassVar[int]
    REQUEST_FIELD_NUMBER: _ClassVar[int]
    RESPONSE_FIELD_NUMBER: _ClassVar[int]
    SOURCES_FIELD_NUMBER: _ClassVar[int]
    REPEATED_RESPONSE_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    FIGURES_FIELD_NUMBER: _ClassVar[int]
    TABLES_FIELD_NUMBER: _ClassVar[int]
    REQUEST_JSON_FIELD_NUMBER: _ClassVar[int]
    RESPONSE_JSON_FIELD_NUMBER: _ClassVar[int]
    REPEATED_RESPONSE_JSON_FIELD_NUMBER: _ClassVar[int]
    rpc: str
    request: bytes
    response: bytes
    sources: _containers.RepeatedCompositeFieldContainer[TableSource]
    repeated_response: bytes
    title: str
    figures: Selection
    tables: Selection
    request_json: str
    response_json: str
    repeated_response_json: str
    def __init__(self, rpc: _Optional[str] = ..., request: _Optional[bytes] = ..., response: _Optional[bytes] = ..., sources: _Optional[_Iterable[_Union[TableSource, _Mapping]]] = ..., repeated_response: _Optional[bytes] = ..., title: _Optional[str] = ..., figures: _Optional[_Union[Selection, _Mapping]] = ..., tables: _Optional[_Union[Selection, _Mapping]] = ..., request_json: _Optional[str] = ..., response_json: _Optional[str] = ..., repeated_response_json: _Optional[str] = ...) -> None: ...

class Selection(_message.Message):
    __slots__ = ("names",)
    NAMES_FIELD_NUMBER: _ClassVar[int]
    names: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, names: _Optional[_Iterable[str]] = ...) -> None: ...

class TableSource(_message.Message):
    __slots__ = ("table", "rows", "file", "options", "conditions", "notes", "grades")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    FILE_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    CONDITIONS_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    GRADES_FIELD_NUMBER: _ClassVar[int]
    table: str
    rows: int
    file: str
    options: _containers.RepeatedCompositeFieldContainer[ReadingOption]
    conditions: _containers.RepeatedScalarFieldContainer[str]
    notes: _containers.RepeatedScalarFieldContainer[str]
    grades: _containers.RepeatedCompositeFieldContainer[_common_pb2.ScaleGrade]
    def __init__(self, table: _Optional[str] = ..., rows: _Optional[int] = ..., file: _Optional[str] = ..., options: _Optional[_Iterable[_Union[ReadingOption, _Mapping]]] = ..., conditions: _Optional[_Iterable[str]] = ..., notes: _Optional[_Iterable[str]] = ..., grades: _Optional[_Iterable[_Union[_common_pb2.ScaleGrade, _Mapping]]] = ...) -> None: ...

class ReadingOption(_message.Message):
    __slots__ = ("name", "value")
    NAME_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    name: str
    value: str
    def __init__(self, name: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...

class RenderResponse(_message.Message):
    __slots__ = ("sentences", "tables", "figures", "content", "media_type", "notes", "repeats", "journal_tables", "facts")
    SENTENCES_FIELD_NUMBER: _ClassVar[int]
    TABLES_FIELD_NUMBER: _ClassVar[int]
    FIGURES_FIELD_NUMBER: _ClassVar[int]
    CONTENT_FIELD_NUMBER: _ClassVar[int]
    MEDIA_TYPE_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    REPEATS_FIELD_NUMBER: _ClassVar[int]
    JOURNAL_TABLES_FIELD_NUMBER: _ClassVar[int]
    FACTS_FIELD_NUMBER: _ClassVar[int]
    sentences: ManuscriptSentences
    tables: _containers.RepeatedCompositeFieldContainer[ShownTable]
    figures: _containers.RepeatedCompositeFieldContainer[FigureCaption]
    content: bytes
    media_type: str
    notes: _containers.RepeatedScalarFieldContainer[str]
    repeats: _containers.RepeatedCompositeFieldContainer[Repeat]
    journal_tables: _containers.RepeatedCompositeFieldContainer[JournalTable]
    facts: _containers.RepeatedCompositeFieldContainer[ShownFact]
    def __init__(self, sentences: _Optional[_Union[ManuscriptSentences, _Mapping]] = ..., tables: _Optional[_Iterable[_Union[ShownTable, _Mapping]]] = ..., figures: _Optional[_Iterable[_Union[FigureCaption, _Mapping]]] = ..., content: _Optional[bytes] = ..., media_type: _Optional[str] = ..., notes: _Optional[_Iterable[str]] = ..., repeats: _Optional[_Iterable[_Union[Repeat, _Mapping]]] = ..., journal_tables: _Optional[_Iterable[_Union[JournalTable, _Mapping]]] = ..., facts: _Optional[_Iterable[_Union[ShownFact, _Mapping]]] = ...) -> None: ...

class ShownFact(_message.Message):
    __slots__ = ("name", "value")
    NAME_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    name: str
    value: str
    def __init__(self, name: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...

class ManuscriptSentences(_message.Message):
    __slots__ = ("methods", "results")
    METHODS_FIELD_NUMBER: _ClassVar[int]
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    methods: str
    results: str
    def __init__(self, methods: _Optional[str] = ..., results: _Optional[str] = ...) -> None: ...

class ShownTable(_message.Message):
    __slots__ = ("name", "title", "columns", "note")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    name: str
    title: str
    columns: _containers.RepeatedCompositeFieldContainer[ShownColumn]
    note: str
    def __init__(self, name: _Optional[str] = ..., title: _Optional[str] = ..., columns: _Optional[_Iterable[_Union[ShownColumn, _Mapping]]] = ..., note: _Optional[str] = ...) -> None: ...

class ShownColumn(_message.Message):
    __slots__ = ("heading", "cells", "is_text")
    HEADING_FIELD_NUMBER: _ClassVar[int]
    CELLS_FIELD_NUMBER: _ClassVar[int]
    IS_TEXT_FIELD_NUMBER: _ClassVar[int]
    heading: str
    cells: _containers.RepeatedScalarFieldContainer[str]
    is_text: bool
    def __init__(self, heading: _Optional[str] = ..., cells: _Optional[_Iterable[str]] = ..., is_text: _Optional[bool] = ...) -> None: ...

class JournalTable(_message.Message):
    __slots__ = ("name", "title", "header", "rows", "footnotes")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    HEADER_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    FOOTNOTES_FIELD_NUMBER: _ClassVar[int]
    name: str
    title: str
    header: _containers.RepeatedCompositeFieldContainer[JournalRow]
    rows: _containers.RepeatedCompositeFieldContainer[JournalRow]
    footnotes: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, name: _Optional[str] = ..., title: _Optional[str] = ..., header: _Optional[_Iterable[_Union[JournalRow, _Mapping]]] = ..., rows: _Optional[_Iterable[_Union[JournalRow, _Mapping]]] = ..., footnotes: _Optional[_Iterable[str]] = ...) -> None: ...

class JournalRow(_message.Message):
    __slots__ = ("cells", "spans", "is_heading", "is_indented")
    CELLS_FIELD_NUMBER: _ClassVar[int]
    SPANS_FIELD_NUMBER: _ClassVar[int]
    IS_HEADING_FIELD_NUMBER: _ClassVar[int]
    IS_INDENTED_FIELD_NUMBER: _ClassVar[int]
    cells: _containers.RepeatedScalarFieldContainer[str]
    spans: _containers.RepeatedScalarFieldContainer[int]
    is_heading: bool
    is_indented: bool
    def __init__(self, cells: _Optional[_Iterable[str]] = ..., spans: _Optional[_Iterable[int]] = ..., is_heading: _Optional[bool] = ..., is_indented: _Optional[bool] = ...) -> None: ...

class FigureCaption(_message.Message):
    __slots__ = ("name", "caption")
    NAME_FIELD_NUMBER: _ClassVar[int]
    CAPTION_FIELD_NUMBER: _ClassVar[int]
    name: str
    caption: str
    def __init__(self, name: _Optional[str] = ..., caption: _Optional[str] = ...) -> None: ...

class Repeat(_message.Message):
    __slots__ = ("answer", "request", "turn_on", "leave_out", "request_json")
    ANSWER_FIELD_NUMBER: _ClassVar[int]
    REQUEST_FIELD_NUMBER: _ClassVar[int]
    TURN_ON_FIELD_NUMBER: _ClassVar[int]
    LEAVE_OUT_FIELD_NUMBER: _ClassVar[int]
    REQUEST_JSON_FIELD_NUMBER: _ClassVar[int]
    answer: int
    request: bytes
    turn_on: _containers.RepeatedScalarFieldContainer[str]
    leave_out: _containers.RepeatedScalarFieldContainer[str]
    request_json: str
    def __init__(self, answer: _Optional[int] = ..., request: _Optional[bytes] = ..., turn_on: _Optional[_Iterable[str]] = ..., leave_out: _Optional[_Iterable[str]] = ..., request_json: _Optional[str] = ...) -> None: ...
