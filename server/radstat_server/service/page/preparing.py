"""`PrepareCall`: the Python client's way from files to a request, for a page that has no client."""

from dataclasses import dataclass
from typing import Any

from google.protobuf import json_format

from radstat import rendering, sources
from radstat.contract import Rpc
from radstat.encoding import encode
from radstat.files.wording import spelled
from radstat.study import calls, document
from radstat.v1.page_pb2 import PrepareCallRequest, PrepareCallResponse, WriteCodeRequest
from radstat_server.errors import InvalidInput
from radstat_server.service.page import studies
from radstat_server.service.page.uploads import Uploads
from radstat_server.service.settings import Settings


@dataclass(frozen=True)
class StudyCall:
    rpc: Rpc
    options: dict[str, Any]  # The arguments but for the tables, with the tables' own steps.
    tables: dict[str, document.Table]  # By argument, as are the frames.
    frames: dict[str, Any]
    uploads: Uploads
    study_text: str

    def encoded(self) -> bytes:
        return encode(self.rpc, self.options | self.frames).request


def call_in(request: PrepareCallRequest | WriteCodeRequest) -> StudyCall:
    text = studies.as_text(studies.from_json(request.study, "study"))
    study, uploads = studies.checked(text), Uploads(request.files)
    if len(study.analyses) != 1:
        raise InvalidInput("study", f"`study` has {len(study.analyses)} analyses; give one.")
    [analysis] = study.analyses
    read = calls.read_tables(study, uploads.find, is_part=True)
    given = calls.arguments(study, analysis, read)
    studies.refuse_first(study.mistakes)
    frames = {key: given.pop(key) for key in analysis.inputs}
    options = {key: value for key, value in given.items() if value not in ("", [])}
    for argument in analysis.rpc.arguments:
        if argument.options.label and isinstance(options.get(argument.name), bool):
            options[argument.name] = spelled(options[argument.name])  # It is no switch.
    tables = {key: study.tables[name] for key, name in analysis.inputs.items()}
    return StudyCall(analysis.rpc, options, tables, frames, uploads, text)


def prepare_call(request: PrepareCallRequest, settings: Settings) -> PrepareCallResponse:
    call = call_in(request)
    arguments = encode(call.rpc, call.options).request
    origin = sources.origin_for(call.rpc, call.options | call.frames, arguments)
    return PrepareCallResponse(
        arguments=_as_json(call.rpc, arguments),
        tables=_as_json(call.rpc, call.encoded().removeprefix(arguments)),
        sources=[rendering.described(name, source) for name, source in origin.sources.items()],
    )


def _as_json(rpc: Rpc, request: bytes) -> str:
    return json_format.MessageToJson(rpc.request_class.FromString(request), indent=None)
