"""Writes the reference pages: one for each family, and one for what they share."""

from protos.codegen import describe
from protos.codegen.protoc import Comments
from radstat import contract
from radstat.contract import Descriptor, Rpc

NOTICE = f"<!-- {describe.NOTICE} -->"
SHARED = "common"


def pages(comments: Comments) -> dict[str, str]:
    sections = {SHARED: ["# Tables and shared results"]}
    for rpc in contract.all_rpcs().values():
        title = f"# {comments[rpc.service]}"
        sections.setdefault(rpc.family, [title]).append(
            _rpc(rpc, comments) if rpc.is_analysis else _other_rpc(rpc, comments)
        )
    responses = {rpc.method.output_type for rpc in contract.rpcs().values()}
    dataset = next(file for file in contract.files() if file.name.endswith("/dataset.proto"))
    tables = dataset.message_types_by_name.values()
    for message in [*tables, *describe.result_messages(), *describe.other_messages()]:
        if message not in responses:
            heading = f"## {message.name}\n\n{comments[message.full_name]}"
            parts = [heading, _fields(message, comments)] if message.fields else [heading]
            sections[_page(message)] += parts
    return {
        f"docs/reference/{page}.md": "\n\n".join([NOTICE, *parts]) + "\n"
        for page, parts in sections.items()
    }


def _page(message: Descriptor) -> str:
    stem: str = message.file.name.split("/")[-1].removesuffix(".proto")
    return stem if message.file.services_by_name else SHARED


def table(headings: list[str], rows: list[list[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(c.replace('|', '&#124;') for c in row)} |" for row in lines)


def _type(field: Descriptor) -> str:
    if message := field.message_type:
        kind = f"[{message.name}]({_page(message)}.md#{message.name.lower()})"
    else:
        kind = "choice" if field.enum_type else contract.scalar_type(field).__name__
    return f"list of {kind}" if field.is_repeated else kind


def _fields(message: Descriptor, comments: Comments) -> str:
    rows = []
    for field in message.fields:
        meanings = describe.choice_help(field.enum_type, comments) if field.enum_type else {}
        said = [comments[field.full_name], *(f"`{w}`: {text}" for w, text in meanings.items())]
        rows.append([f"`{field.name}`", _type(field), " ".join(said)])
    return table(["Field", "Type", "Meaning"], rows)


def _other_rpc(rpc: Rpc, comments: Comments) -> str:
    return f"## {rpc.name}\n\n{comments[rpc.method.full_name]}\n\ngRPC `{rpc.path}`."


def _rpc(rpc: Rpc, comments: Comments) -> str:
    arguments = [
        [
            f"`{argument.name}`",
            _type(argument.field),
            "" if argument.default in (None, ()) else f"`{argument.default}`",
            describe.argument_help(argument, comments),
        ]
        for argument in rpc.arguments
    ]
    command = rpc.command
    return "\n\n".join(
        [
            f"## {rpc.name}",
            comments[rpc.method.full_name],
            f"gRPC `{rpc.path}`, Python `client.{rpc.function_name}`, shell `radstat {command}`.",
            table(["Argument", "Type", "Default", "Meaning"], arguments),
            _fields(rpc.method.output_type, comments),
        ]
    )
