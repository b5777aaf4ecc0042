"""Request number N of an RPC that is no analysis. They start from what a server has answered."""

import json
from collections.abc import Callable
from random import Random
from typing import Any

from google.protobuf.message import Message

from radstat import contract
from radstat.contract import Rpc
from radstat.v1.report_pb2 import RenderRequest
from tests.generated import requests
from tests.generated.tables import ODD_TEXTS
from tests.service.servers import ROOT

Ask = Callable[[Rpc, Message], Any]  # The response, or None after a refusal.

_EXAMPLES = sorted(path.stem for path in (ROOT / "examples/studies").glob("*.toml"))
_ODD_VALUES = (None, True, 0, -1, 0.5, 1e308, 10**30, [], {}, [[]], [1, "a"], {"a": {}}, {"": []})
_FORMATS = {"FIGURE": "SVG PNG PDF", "REPORT": "HTML DOCX XLSX", "EXPORT": "XLSX CSV"}
_ATTEMPTS = 10


def generate(rpc: Rpc, number: int, ask: Ask) -> Message:
    """For any RPC."""
    if rpc.is_analysis:
        return requests.generate(rpc, number)
    rng = Random(f"{rpc.name} {number}")
    if rpc.name == "Render":
        return _render(rng, ask)
    offered = _of_an_example(rng, ask)
    return rpc.request_class(**{a.name: offered[a.name] for a in rpc.arguments})


def _render(rng: Random, ask: Ask) -> RenderRequest:
    """Of an answer to a generated request, unchanged."""
    output = rng.choice(RenderRequest.Output.keys()[1:])
    request = RenderRequest(output=output, without_repeats=True)
    if formats := _FORMATS.get(output.removeprefix("OUTPUT_")):
        request.format = f"FORMAT_{rng.choice(formats.split())}"
    if request.format == RenderRequest.FORMAT_PNG:
        request.dpi = 30
    rpc = rng.choice([*contract.rpcs().values()])
    for _ in range(_ATTEMPTS):
        asked = requests.generate(rpc, rng.randrange(10**6))
        if response := ask(rpc, asked):
            for table in (a.name for a in rpc.arguments if contract.is_table(a.field)):
                asked.ClearField(table)
            both = {"request": asked.SerializeToString(), "response": response.SerializeToString()}
            request.answers.add(rpc=rpc.name, **both)
            break
    return request


def _of_an_example(rng: Random, ask: Ask) -> dict[str, Any]:
    """Every field that the page's RPCs have, from one analysis of an example made awkward."""
    opening, name = contract.all_rpcs()["OpenExample"], rng.choice(_EXAMPLES)
    example = ask(opening, opening.request_class(name=name))
    study = json.loads(example.study)
    study["analysis"] = [rng.choice(study["analysis"])]
    table = rng.choice([*study["data"].values()])
    for _ in range(rng.choice((0, 0, 0, 1, 1, 2))):
        _spoil_keys(rng, rng.choice((study, table, table, study.get("analysis"))))
    files = [{"name": file.name, "content": _spoilt(rng, file.content)} for file in example.files]
    text = (ROOT / f"examples/studies/{name}.toml").read_bytes()
    return {
        "name": rng.choice((name, rng.choice(ODD_TEXTS))),
        "study": json.dumps(study),
        "table": json.dumps(table),
        "files": files,
        "file": {"name": f"{name}.toml", "content": _spoilt(rng, _spoilt(rng, text))},
    }


def _spoil_keys(rng: Random, keys: Any) -> None:
    if not keys or not isinstance(keys, dict | list):
        return
    key = rng.choice([*keys]) if isinstance(keys, dict) else rng.randrange(len(keys))
    chance = rng.random()
    if chance < 0.6 and keys[key] and isinstance(keys[key], dict | list):
        _spoil_keys(rng, keys[key])
    elif chance < 0.1:
        del keys[key]
    elif chance < 0.2 and isinstance(keys, dict):
        keys[rng.choice(ODD_TEXTS)] = keys.pop(key)
    else:
        keys[key] = json.loads(json.dumps(rng.choice(rng.choice((ODD_TEXTS, _ODD_VALUES)))))


def _spoilt(rng: Random, content: bytes) -> bytes:
    """Mostly as it is; or cut short, or with some bytes replaced or put in."""
    chance, place = rng.random(), rng.randrange(len(content) + 1)
    if chance < 0.05:
        return content[: rng.choice((0, 10, place))]
    if chance < 0.2:
        return content[:place] + rng.randbytes(3) + content[place + 3 :]
    if chance < 0.35:
        return content[:place] + rng.choice(ODD_TEXTS).encode() + content[place:]
    return content
