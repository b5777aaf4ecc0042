from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class ServerInfoRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ServerInfoResponse(_message.Message):
    __slots__ = ("version", "max_message_mib", "max_rows", "max_columns", "max_levels", "max_design_width", "max_replicates", "max_run_seconds", "max_transfer_seconds", "max_worker_mib", "max_calls", "max_calls_per_caller", "max_queued_mib", "max_queued_mib_per_caller")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    MAX_MESSAGE_MIB_FIELD_NUMBER: _ClassVar[int]
    MAX_ROWS_FIELD_NUMBER: _ClassVar[int]
    MAX_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    MAX_LEVELS_FIELD_NUMBER: _ClassVar[int]
    MAX_DESIGN_WIDTH_FIELD_NUMBER: _ClassVar[int]
    MAX_REPLICATES_FIELD_NUMBER: _ClassVar[int]
    MAX_RUN_SECONDS_FIELD_NUMBER: _ClassVar[int]
    MAX_TRANSFER_SECONDS_FIELD_NUMBER: _ClassVar[int]
    MAX_WORKER_MIB_FIELD_NUMBER: _ClassVar[int]
    MAX_CALLS_FIELD_NUMBER: _ClassVar[int]
    MAX_CALLS_PER_CALLER_FIELD_NUMBER: _ClassVar[int]
    MAX_QUEUED_MIB_FIELD_NUMBER: _ClassVar[int]
    MAX_QUEUED_MIB_PER_CALLER_FIELD_NUMBER: _ClassVar[int]
    version: str
    max_message_mib: int
    max_rows: int
    max_columns: int
    max_levels: int
    max_design_width: int
    max_replicates: int
    max_run_seconds: int
    max_transfer_seconds: int
    max_worker_mib: int
    max_calls: int
    max_calls_per_caller: int
    max_queued_mib: int
    max_queued_mib_per_caller: int
    def __init__(self, version: _Optional[str] = ..., max_message_mib: _Optional[int] = ..., max_rows: _Optional[int] = ..., max_columns: _Optional[int] = ..., max_levels: _Optional[int] = ..., max_design_width: _Optional[int] = ..., max_replicates: _Optional[int] = ..., max_run_seconds: _Optional[int] = ..., max_transfer_seconds: _Optional[int] = ..., max_worker_mib: _Optional[int] = ..., max_calls: _Optional[int] = ..., max_calls_per_caller: _Optional[int] = ..., max_queued_mib: _Optional[int] = ..., max_queued_mib_per_caller: _Optional[int] = ...) -> None: ...
