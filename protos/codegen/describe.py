"""What the generated code and pages say of the protos' declarations."""

from collections.abc import Iterable

from protos.codegen.protoc import Comments
from radstat import contract
from radstat.contract import Argument, Descriptor
from radstat.v1 import warnings_pb2

WARNING_CODES: Descriptor = warnings_pb2.WarningCode.DESCRIPTOR
NOTICE = "Generated from protos/ by `python -m protos.codegen`. Do not edit."


def with_their_parts(messages: Iterable[Descriptor]) -> list[Descriptor]:
    """Each after those that it holds itself."""
    found: dict[str, Descriptor] = {}

    def visit(message: Descriptor) -> None:
        for field in message.fields:
            if field.message_type:
                visit(field.message_type)
        found.setdefault(message.full_name, message)

    for message in messages:
        visit(message)
    return list(found.values())


def result_messages() -> list[Descriptor]:
    """Every message that the response of an analysis can hold."""
    return with_their_parts(rpc.method.output_type for rpc in contract.rpcs().values())


def client_messages() -> list[Descriptor]:
    """Those that a client hands to its caller as they are."""
    return [*result_messages(), contract.all_rpcs()["ServerInfo"].method.output_type]


def other_messages() -> list[Descriptor]:
    """Those that only the RPCs that are no analyses take or give."""
    methods = [rpc.method for rpc in contract.all_rpcs().values() if not rpc.is_analysis]
    used = with_their_parts(kind for m in methods for kind in (m.input_type, m.output_type))
    results = result_messages()
    return [message for message in used if message not in results]


def enums() -> list[Descriptor]:
    requests = [rpc.method.input_type for rpc in contract.rpcs().values()]
    fields = [field for message in requests + result_messages() for field in message.fields]
    return list(dict.fromkeys(field.enum_type for field in fields if field.enum_type))


def must_be_given(argument: Argument) -> bool:
    """A required column with a usual name can be left for the server to find."""
    return argument.options.required and not argument.options.usual_names


def choice_help(enum: Descriptor, comments: Comments) -> dict[str, str]:
    return {
        word: comments[f"{enum.full_name}.{enum.values_by_number[number].name}"]
        for word, number in contract.choices(enum).items()
    }


def argument_help(argument: Argument, comments: Comments) -> str:
    """The field's comment, followed by what its options say."""
    parts = [comments[argument.field.full_name]]
    if argument.options.usual_names and argument.field.is_repeated:
        parts.append(f"Default: any named {', '.join(argument.options.usual_names)}.")
    elif argument.options.usual_names:
        parts.append(f"Default: the column named {' or '.join(argument.options.usual_names)}.")
    elif argument.options.column:
        parts.append("A column's name.")
    if argument.bounds:
        parts.append(f"{argument.range_in_words.capitalize()}.")
    if argument.field.enum_type:
        meanings = choice_help(argument.field.enum_type, comments)
        parts += [f"`{word}`: {meaning}" for word, meaning in meanings.items()]
    return " ".join(parts)
