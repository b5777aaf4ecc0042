"""Cases: a request, and the part of its answer that is known beforehand."""

import hashlib
import json
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd

from radstat import contract
from radstat.files import read_table

RECORDED = Path(__file__).parent / "recorded"  # Chosen from tests/recorded by the code generator.
KNOWN = Path(__file__).parent / "known"  # For what R cannot answer: each case states its reference.

_TABLE_KEYS = {"data": "table"} | {x: x for x in ("newdata", "lesions", "reads", "validation")}
_read_once = cache(read_table)  # Many cases share a table.


@dataclass(frozen=True)
class Case:
    """A line of a .jsonl file, whose tables are in the folder `tables` beside it."""

    file: Path
    record: dict[str, Any] = field(repr=False)

    @property
    def name(self) -> str:
        return f"{self.file.stem}: {self.record['id']}"

    @property
    def rpc(self) -> contract.Rpc:
        return {rpc.function_name: rpc for rpc in contract.rpcs().values()}[self.record["rpc"]]

    @property
    def tolerance(self) -> dict[str, float]:
        """Relative tolerances by field name, with "*" for the rest."""
        given = self.record["tolerance"]
        return given if isinstance(given, dict) else {"*": given}

    @property
    def from_r(self) -> bool:
        return "reference" not in self.record

    @property
    def reference(self) -> str:
        return f"R, recorded by {self.script}" if self.from_r else str(self.record["reference"])

    @property
    def script(self) -> str:
        return f"{self.file.stem}.R"

    @property
    def versions_file(self) -> Path:
        """Of R and its packages, as they were when the script ran."""
        return self.file.parent / "versions" / f"{self.file.stem}.json"

    @property
    def table_files(self) -> dict[str, Path]:
        return {
            argument: self.file.parent / "tables" / f"{self.record[key]}.csv"
            for argument, key in _TABLE_KEYS.items()
            if self.record.get(key)
        }

    def arguments(self) -> dict[str, Any]:
        tables = {argument: self._read(path) for argument, path in self.table_files.items()}
        # R also takes rows as independent, whatever IDs they have.
        names = {argument.name for argument in self.rpc.arguments} & {"as_r", "independent"}
        as_r = dict.fromkeys(sorted(names), True) if self.from_r else {}
        return tables | as_r | dict(self.record["request"] or {})

    def _read(self, path: Path) -> pd.DataFrame:
        """A case's `ordered` and `factors` give the levels of such columns."""
        table = _read_once(path).copy()
        for kind in ("ordered", "factors"):
            for column, levels in self.record.get(kind, {}).items():
                if column in table:
                    table[column] = pd.Categorical(table[column], levels, kind == "ordered")
        return table


def load(*folders: Path) -> list[Case]:
    return [
        Case(file, json.loads(line))
        for folder in folders
        for file in sorted(folder.glob("*.jsonl"))
        for line in file.read_text("utf-8").splitlines()
    ]


def r_versions(cases: list[Case]) -> dict[str, dict[str, str]]:
    files = {case.script: case.versions_file for case in cases if case.from_r}
    return {script: json.loads(file.read_text("utf-8")) for script, file in files.items()}


def digest(cases: list[Case]) -> str:
    """SHA-256 of every request, table, answer and tolerance, whatever the system's line ends."""
    content = [
        [case.record, *(path.read_text("utf-8") for path in case.table_files.values())]
        for case in cases
    ]
    return hashlib.sha256(json.dumps([content, r_versions(cases)]).encode()).hexdigest()
