"""Opens the answer in a request to render, and checks that its parts belong together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from google.protobuf.message import DecodeError, Message

from radstat import contract
from radstat.contract import Argument, Rpc
from radstat.decoding import decode
from radstat.results import WarningCode
from radstat.v1 import report_pb2
from radstat_server.errors import InvalidInput, OverLimit, quote
from radstat_server.presentation.call import Settings

_MOST_ANSWERS = 100
_LONGEST_TITLE = 300


@dataclass(frozen=True)
class Answer:
    rpc: Rpc
    request: Message | None
    settings: Settings
    result: Any
    repeated: Any  # The result of the call with what the figures need, or None.
    # For a report. None is for the usual figures or tables.
    title: str
    figures: Sequence[str] | None
    tables: Sequence[str] | None

    def lacking(self, needs: Mapping[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in needs.items() if self.settings[name] != value}

    def repeat(self, lacking: Mapping[str, Any]) -> report_pb2.Repeat:
        """With its seed, a bootstrap gives the same limits again."""
        assert self.request is not None
        again: Any = self.rpc.request_class()
        again.CopyFrom(self.request)
        repeat = report_pb2.Repeat()
        for name, value in lacking.items():
            if value:
                setattr(again, name, True)
                repeat.turn_on.append(name)
            else:
                again.ClearField(name)
                repeat.leave_out.append(name)
        if self.result.info.seed is not None:
            again.seed = self.result.info.seed
        repeat.request = again.SerializeToString()
        return repeat


def counted(request: report_pb2.RenderRequest) -> Sequence[report_pb2.Answer]:
    count = len(request.answers)
    if count == 0 or (count > 1 and request.output != request.OUTPUT_REPORT):
        raise InvalidInput("answers", f"`answers` has {count:,} items; give one.")
    if count > _MOST_ANSWERS:
        message = f"`answers` has {count:,} items, and a report takes {_MOST_ANSWERS}; split it."
        raise OverLimit("answers", message)
    if (
        any(len(x.title) > _LONGEST_TITLE for x in request.answers)
        or len(request.title) > _LONGEST_TITLE
    ):
        raise OverLimit("title", f"A title has over {_LONGEST_TITLE} characters; shorten it.")
    return request.answers


def rpc_of(sent: report_pb2.Answer) -> Rpc:
    if (rpc := contract.rpcs().get(sent.rpc)) is None:
        message = f"There is no analysis {quote(sent.rpc)}; name its RPC, as in 'Mrmc'."
        raise InvalidInput("answers", message)
    return rpc


def parsed(sent: report_pb2.Answer) -> dict[str, Any]:
    """The messages that the answer holds as bytes, by their fields' names."""
    rpc = rpc_of(sent)
    kinds = {"response": rpc.response_class}
    if sent.HasField("request"):
        kinds["request"] = rpc.request_class
    if sent.repeated_response:
        kinds["repeated_response"] = rpc.response_class
    messages: dict[str, Any] = {}
    for name, kind in kinds.items():
        try:
            messages[name] = kind.FromString(getattr(sent, name))
        except DecodeError:
            raise _mismatch(name, rpc) from None
        if name != "request" and messages[name].info.rpc != rpc.name:
            raise _mismatch(name, rpc)
    return messages


def opened(sent: report_pb2.Answer) -> Answer:
    messages, rpc = parsed(sent), contract.rpcs()[sent.rpc]
    asked, repeated = messages.get("request"), messages.get("repeated_response")
    result = decode(messages["response"])
    settings = Settings({} if asked is None else _arguments(rpc, asked), result.info, sent.sources)
    if not _answers(result.info, settings):
        raise InvalidInput("answers", "`response` answers other arguments than `request` has.")
    if repeated is not None and repeated.info.n != result.info.n:
        raise InvalidInput("answers", "`repeated_response` is of other rows than `response`.")
    return Answer(
        rpc,
        asked,
        settings,
        result,
        None if repeated is None else decode(repeated),
        sent.title,
        list(dict.fromkeys(sent.figures.names)) if sent.HasField("figures") else None,
        list(dict.fromkeys(sent.tables.names)) if sent.HasField("tables") else None,
    )


def _mismatch(name: str, rpc: Rpc) -> InvalidInput:
    return InvalidInput("answers", f"`{name}` is not that of a call to {rpc.name}; send that.")


def _answers(info: Any, settings: Settings) -> bool:
    """Whether the response answers the request, as far as `info` repeats its arguments."""
    # A small sample's rank interval has the level that it can reach.
    fell_short = any(x.code == WarningCode.LEVEL_NOT_REACHED for x in info.warnings)
    for name in ("seed",) if fell_short else ("conf_level", "seed"):
        given, used = settings.get(name), getattr(info, name)
        if None not in (given, used) and given != used:
            return False
    return all(
        use.column in named if isinstance(named, tuple) else use.column == named
        for use in info.columns
        if (named := settings.get(use.argument))
    )


def _arguments(rpc: Rpc, request: Message) -> dict[str, Any]:
    given = {field.name: value for field, value in request.ListFields()}
    arguments = {}
    for argument in rpc.arguments:
        name = argument.name
        if contract.is_table(argument.field):
            if name in given:
                raise InvalidInput("answers", f"`request` holds the table `{name}`; leave it out.")
        elif name not in given:
            arguments[name] = argument.default
        elif argument.field.is_repeated:
            arguments[name] = tuple(_value(argument, item) for item in given[name])
        else:
            arguments[name] = _value(argument, given[name])
    return arguments


def _value(argument: Argument, value: Any) -> Any:
    if not (enum := argument.field.enum_type):
        return value
    if choice := contract.choice_of(enum, value):
        return choice
    raise InvalidInput("answers", f"`{argument.name}` has the unknown value {value}.")
