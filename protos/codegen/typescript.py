"""Writes the TypeScript client's types and methods, and the descriptors that it reads."""

import base64
import json
import textwrap
from collections.abc import Iterable

from protos.codegen import describe
from protos.codegen.protoc import Comments
from radstat import contract
from radstat.contract import Argument, Descriptor, Rpc

NOTICE = f"// {describe.NOTICE}"
FOLDER = "client/typescript/src/generated"
WIDTH = 92

_SCALARS = {bool: "boolean", float: "number", int: "number", str: "string"}


def modules(comments: Comments) -> dict[str, str]:
    parts = {"descriptors": _descriptors(), "types": _types(comments), "methods": _client(comments)}
    return {f"{FOLDER}/{name}.ts": f"{NOTICE}\n{_joined(text)}\n" for name, text in parts.items()}


def _joined(parts: Iterable[str]) -> str:
    return "\n\n".join(parts)


def _documented(text: str, code: str) -> str:
    paragraphs = text.replace("*/", r"*\/").split("\n\n")
    lines = _joined(textwrap.fill(p, WIDTH, break_on_hyphens=False) for p in paragraphs).split("\n")
    if len(lines) == 1:
        return f"/** {lines[0]} */\n{code}"
    return "\n".join(["/**", *(f" * {line}".rstrip() for line in lines), " */", code])


def _block(heading: str, body: str) -> str:
    return f"{heading} {{\n{textwrap.indent(body, '  ')}\n}}"


def _descriptors() -> list[str]:
    entries = [
        f'"{file.name}": "{base64.b64encode(file.serialized_pb).decode()}",'
        for file in contract.files()
    ]
    declaration = _block("export const descriptors: Record<string, string> =", "\n".join(entries))
    return [_documented("Each proto's FileDescriptorProto, in base64.", f"{declaration};")]


def _element_type(field: Descriptor) -> str:
    kind = field.message_type or field.enum_type
    return contract.python_name(kind) if kind else _SCALARS[contract.scalar_type(field)]


def _choice(enum: Descriptor, comments: Comments) -> str:
    meanings = describe.choice_help(enum, comments)
    said = [comments[enum.full_name], *(f"`{word}`: {text}" for word, text in meanings.items())]
    words = " | ".join(map(json.dumps, meanings))
    return _documented(_joined(said), f"export type {contract.python_name(enum)} = {words};")


def _request_field(argument: Argument, comments: Comments) -> str:
    if contract.is_table(argument.field):
        kind = "TableLike"
    else:
        kind = "Label" if argument.options.label else _element_type(argument.field)
    if argument.field.is_repeated:
        kind = f"OneOrMany<{kind}>"
    said = [describe.argument_help(argument, comments)]
    if argument.default not in (None, ()):
        said.append(f"@defaultValue `{json.dumps(argument.default)}`")
    declared = f": {kind}" if describe.must_be_given(argument) else f"?: {kind} | null | undefined"
    return _documented(_joined(said), f"{argument.name}{declared};")


def _result_field(field: Descriptor, comments: Comments) -> str:
    kind = _element_type(field)
    if field.is_repeated:
        kind += "[]"
    elif (field.has_presence or field.enum_type) and field.name != "info":
        kind += " | null"
    return _documented(comments[field.full_name], f"{field.name}: {kind};")


def _interface(message: Descriptor, fields: Iterable[str], comments: Comments) -> str:
    code = _block(f"export interface {contract.python_name(message)}", "\n".join(fields))
    return _documented(comments[message.full_name], code)


def _types(comments: Comments) -> list[str]:
    requests = [
        _interface(
            rpc.method.input_type, (_request_field(a, comments) for a in rpc.arguments), comments
        )
        for rpc in contract.rpcs().values()
    ]
    results = [
        _interface(message, (_result_field(f, comments) for f in message.fields), comments)
        for message in describe.client_messages()
    ]
    return [
        'import type { OneOrMany } from "../request.js";\n'
        'import type { Label, TableLike } from "../table.js";',
        *(_choice(enum, comments) for enum in [*describe.enums(), describe.WARNING_CODES]),
        *requests,
        *results,
    ]


def _method(rpc: Rpc, comments: Comments) -> str:
    request, result = map(contract.python_name, (rpc.method.input_type, rpc.method.output_type))
    options = "StreamOptions" if rpc.method.server_streaming else "CallOptions"
    parameters = f"\n  request: types.{request},\n  options?: {options},\n"
    code = _block(
        f"{rpc.function_name}({parameters}): Promise<types.{result}>",
        f'return this.analyse("{rpc.name}", request, options);',
    )
    return _documented(comments[rpc.method.full_name], code)


def _client(comments: Comments) -> list[str]:
    rpcs = contract.rpcs().values()
    methods = _joined(_method(rpc, comments) for rpc in rpcs)
    return [
        'import type { CallOptions, StreamOptions } from "../connection.js";\n'
        'import { Presenter } from "../rendering.js";\n'
        'import type * as types from "./types.js";',
        _documented(
            "A connection to a radstat server. Make one with `connect`.",
            _block("export class Client extends Presenter", methods),
        ),
    ]
