"""What is known of the call that gave a result."""

from collections.abc import Iterable, Mapping
from typing import Any, NoReturn

from radstat.results import Info
from radstat.v1.report_pb2 import TableSource
from radstat_server.presentation import names


class Settings(dict[str, Any]):
    """The arguments but for the tables, with their defaults. Empty if the call is not known."""

    def __init__(
        self, arguments: Mapping[str, Any], info: Info, sources: Iterable[TableSource] = ()
    ) -> None:
        super().__init__(arguments)
        self.info = info
        self.sources = {source.table: source for source in sources}
        self.data = self.sources.get("data", TableSource())

    def __missing__(self, argument: str) -> NoReturn:
        """No KeyError, which `Render` would put down to the answer."""
        raise NameError(f"The call has no argument {argument}.")

    def named(self, argument: str) -> str:
        """The column or the formula that an argument holds, as a reader is to see it."""
        if argument == "formula" and self.info.formula and self.info.formula.description:
            return self.info.formula.description
        return names.shown(self.info, self[argument] or "")

    def file_notes(self) -> list[str]:
        """What the client decided or left out, before the server saw the rows."""
        return [
            note if table == "data" else f"{table}: {note}"
            for table, source in self.sources.items()
            for note in source.notes
        ]
