"""The call behind a result, which a report's sentences and notes come from."""

from collections.abc import Mapping
from typing import Any

from radstat import contract
from radstat.contract import Rpc
from radstat.sources import Source
from radstat_server.presentation.figures.origin import origin_of


def rpc_of(result: object) -> Rpc:
    name = type(result).__name__
    return next(rpc for rpc in contract.rpcs().values() if rpc.method.output_type.name == name)


def settings(result: Any) -> Mapping[str, Any] | None:
    """The arguments with their defaults; None for a result that was built or changed by hand."""
    origin = origin_of(result)
    return origin.settings if origin else None


def sources(result: Any) -> Mapping[str, Source]:
    origin = origin_of(result)
    return origin.sources if origin else {}


def grades_from(result: Any, threshold: float, direction: str) -> str:
    """Such as "equivocal or higher", if the threshold cuts a scale of words."""
    data, sign = sources(result).get("data"), 1 if direction == "higher" else -1
    scale = data.grades if data else {}
    positive = [grade for grade, number in scale.items() if sign * number >= sign * threshold]
    return f"{positive[::sign][0]} or {direction}" if positive else ""


def file_notes(result: Any) -> list[str]:
    """What `read_table` decided or left out, before the server saw the rows."""
    return [
        f"{name}: " * (name != "data") + note
        for name, source in sources(result).items()
        for note in source.notes
    ]
