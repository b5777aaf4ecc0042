"""`Render` in a worker: the presentation layer, given an answer that anyone may have written."""

import importlib
import os
import sys
import tempfile
from collections import Counter

from google.protobuf import json_format
from google.protobuf.message import Message

from radstat.v1.report_pb2 import Answer, RenderRequest, RenderResponse
from radstat_server.errors import InvalidInput, OverLimit
from radstat_server.presentation import answers, outputs
from radstat_server.service.binder import refuse_unknown_fields
from radstat_server.service.settings import Settings

_MOST_RECORDS = 1_000_000
_DRAWN = (RenderRequest.OUTPUT_FIGURE, RenderRequest.OUTPUT_REPORT)
# What a row that is missing, or at odds with another, can cause.
_OF_PARTS_AT_ODDS = (LookupError, ValueError, ArithmeticError, AssertionError, StopIteration)


def render(request: RenderRequest, settings: Settings) -> RenderResponse:
    if request.output in _DRAWN:
        load_matplotlib()
    records: Counter[str] = Counter()
    for answer in answers.counted(request):
        _serialize_json(answer)
        for place, message in answers.parsed(answer).items():
            records[place] += _count_records(message)
            if records[place] > _MOST_RECORDS:
                problem = f"The tables of `{place}` have over {_MOST_RECORDS:,} rows"
                raise OverLimit("answers", f"{problem}; ask for less output.")
            refuse_unknown_fields(message, f"answers.{place}")
    try:
        response = outputs.render(request)
    except Exception as error:
        if not _could_be_the_answers(error):
            raise
        raise InvalidInput(
            "answers",
            "The parts of the answer do not fit together; send the request and its response "
            "unchanged. If you did, the fault is radstat's: report it with the analysis's name.",
        ) from None
    for repeat in response.repeats:
        if (answer := request.answers[repeat.answer]).request_json:
            again = answers.rpc_of(answer).request_class.FromString(repeat.request)
            repeat.request_json = json_format.MessageToJson(again, indent=None)
    return response


def _could_be_the_answers(error: Exception) -> bool:
    """Whether an answer made by hand can cause it. Any other error is the server's own fault."""
    if isinstance(error, AttributeError):
        return error.name is not None and error.obj is None  # A part that is unset.
    return isinstance(error, _OF_PARTS_AT_ODDS)


def _serialize_json(answer: Answer) -> None:
    """A caller that speaks JSON has no way to serialize a message."""
    rpc = answers.rpc_of(answer)
    for name in ("request", "response", "repeated_response"):
        if text := getattr(answer, f"{name}_json"):
            message = rpc.request_class() if name == "request" else rpc.response_class()
            try:
                json_format.Parse(text, message)
            except json_format.ParseError:
                problem = f"`{name}_json` is not that of a call to {rpc.name}; send that."
                raise InvalidInput("answers", problem) from None
            setattr(answer, name, message.SerializeToString())


def _count_records(message: Message) -> int:
    """Exact up to the limit."""
    count = 0
    for field, value in message.ListFields():
        if field.message_type:
            children = value if field.is_repeated else [value]
            count += len(children)
            if count > _MOST_RECORDS:
                break
            if any(inner.message_type for inner in field.message_type.fields):
                count += sum(map(_count_records, children))
    return count


def load_matplotlib() -> None:
    """As it loads, it insists on a folder for its list of fonts. A server's home is read-only."""
    if "matplotlib.font_manager" not in sys.modules:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["MPLCONFIGDIR"] = folder
            importlib.import_module("matplotlib.font_manager")
