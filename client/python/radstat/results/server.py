# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from radstat.records import Record


class ServerInfoResponse(Record):
    """A server's version and limits.

    Attributes:
        version: The version of radstat that it runs.
        max_message_mib: A request's size in MiB, also after decompression.
        max_rows: Rows in a table.
        max_columns: Columns sent in a table.
        max_levels: Levels of a factor, or distinct texts in a column.
        max_design_width: Columns in a model's design.
        max_replicates: Bootstrap replicates, random tables, or simulated studies.
        max_run_seconds: A call's run time.
        max_transfer_seconds: The time to receive a request, or to send a reply.
        max_worker_mib: A worker's memory, on Linux.
        max_calls: Calls waiting or running.
        max_calls_per_caller: Calls waiting or running, for one named caller.
        max_queued_mib: The size of all requests and results that the server holds.
        max_queued_mib_per_caller: The size of those of one named caller.
    """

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
