"""What becomes of a result: a web page, a spreadsheet, a notebook's cell, a manuscript's sentences.

`tables` finds a result's tables, `page` and `spreadsheets` lay them out, and `wording` has the
sentences. They are loaded on demand, so that the command starts without their libraries.
"""

from radstat.errors import InvalidArgument
from radstat.records import Result
from radstat_server.presentation.reports import calls, targets
from radstat_server.presentation.reports.targets import PathLike

__all__ = ["write_report", "write_tables"]


def _inputs(result: Result) -> list[str]:
    return [source.file for source in calls.sources(result).values() if source.file]


def write_report(result: Result, name: PathLike) -> None:
    from radstat_server.presentation.reports import page

    path = targets.checked(name, targets.PAGES, _inputs(result))
    targets.save(path, page.page(result).encode())


def write_tables(result: Result, name: PathLike, *, overwrite: bool) -> None:
    from radstat_server.presentation.reports import spreadsheets

    path = targets.checked(name, targets.SPREADSHEETS, _inputs(result))
    if path.exists() and not overwrite:  # Only `read_table` says where a frame came from.
        raise InvalidArgument(
            f"{path} exists, and may hold data; choose another name, or set `overwrite`.",
            "overwrite",
        )
    lay_out = spreadsheets.one_csv if path.suffix.lower() == ".csv" else spreadsheets.workbook
    targets.save(path, lay_out(result))
