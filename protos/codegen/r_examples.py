"""Makes an example for each of the R package's help pages from the plainest recorded case."""

import csv
from functools import cache
from pathlib import Path

from protos.codegen.protoc import ROOT
from protos.codegen.r import literal
from radstat.contract import Rpc
from radstat.naming import id_columns
from radstat.validation.cases import KNOWN, Case, load

FOLDER = "client/r/inst/extdata"
_WIDTH = 90
_BYTES_WORTH_A_CHARACTER = 100


def _columns(path: Path) -> list[str]:
    with path.open(encoding="utf-8") as lines:
        return next(csv.reader(lines))


def _unnamed_ids(case: Case) -> list[str]:
    """The columns in which the analysis would look for patients who recur."""
    if not {"id", "cluster", "subject"}.isdisjoint(case.record["request"] or {}):
        return []
    usual = [x for a in case.rpc.arguments if a.name == "id_columns" for x in a.options.usual_names]
    return [x for path in case.table_files.values() for x in id_columns(usual, _columns(path))]


def _burden(case: Case) -> float:
    size = sum(path.stat().st_size for path in case.table_files.values())
    request = case.record["request"] or {}
    # A formula such as y ~ 1 is short, and shows nothing.
    is_trivial = request.get("formula", "").endswith("~ 1")
    is_awkward = is_trivial or bool(_unnamed_ids(case))
    return len(str(request)) + size / _BYTES_WORTH_A_CHARACTER + 1000 * is_awkward


@cache
def _cases() -> dict[str, Case]:
    plainest_last = sorted([*load(ROOT / "tests/recorded"), *load(KNOWN)], key=_burden)[::-1]
    return {case.record["rpc"]: case for case in plainest_last}


def tables() -> dict[str, str]:
    paths = (path for case in _cases().values() for path in case.table_files.values())
    return {f"{FOLDER}/{path.name}": path.read_text("utf-8") for path in paths}


def _value(value: object) -> str:
    return f"c({', '.join(map(literal, value))})" if isinstance(value, list) else literal(value)


def example(rpc: Rpc) -> list[str]:
    if (case := _cases().get(rpc.function_name)) is None:  # Its answers are yet to be recorded.
        return [f"args(connect()${rpc.function_name})"]
    lines = []
    for table, path in case.table_files.items():
        found = f'system.file("extdata", "{path.name}", package = "radstat")'
        lines.append(f"{table} <- read.csv({found})")
        for kind, function in (("ordered", "ordered"), ("factors", "factor")):
            for name, levels in (case.record.get(kind) or {}).items():
                if name in _columns(path):
                    lines.append(f"{table}${name} <- {function}({table}${name}, {_value(levels)})")
    for name in _unnamed_ids(case)[:1]:
        lines.append(f"data <- data[!duplicated(data${name}), ] # One row for each {name}.")
    arguments = [name if name == "data" else f"{name} = {name}" for name in case.table_files]
    for name, value in (case.record["request"] or {}).items():
        arguments.append(f"{name} = {value if name == 'formula' else _value(value)}")
    call = [f"con${rpc.function_name}({', '.join(arguments)})"]
    if len(call[0]) > _WIDTH:
        call = [
            f"con${rpc.function_name}(",
            *(f"  {x}," for x in arguments[:-1]),
            f"  {arguments[-1]}",
            ")",
        ]
    return ["con <- connect()", *lines, *call]
