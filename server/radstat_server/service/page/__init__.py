"""What the web page asks of a worker, besides the analyses and `Render`."""

from radstat_server.service.page.code import write_code
from radstat_server.service.page.inspecting import inspect_table
from radstat_server.service.page.preparing import prepare_call
from radstat_server.service.page.studies import open_example, read_study, write_study

__all__ = [
    "inspect_table",
    "open_example",
    "prepare_call",
    "read_study",
    "write_code",
    "write_study",
]
