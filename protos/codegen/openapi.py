"""Writes the OpenAPI description of the RPCs as JSON over HTTP."""

import json
from typing import Any

from protos.codegen import describe
from protos.codegen.protoc import Comments
from radstat import contract
from radstat.contract import Argument, Descriptor, Rpc

Schema = dict[str, Any]

_PLACE = "docs/reference/openapi.json"
_ABOUT = (
    "Statistics for medical imaging, over the Connect protocol. A request may also spell a field "
    "as the protos do, in snake case. Unknown fields are refused. A result that cannot be "
    "estimated is left out."
)
_STREAM = (
    "Each message follows a byte of flags and its length in four bytes, most significant first. "
    "The last has the flag 2, and holds any `error`."
)
_SCALARS: dict[type, Schema] = {
    bool: {"type": "boolean"},
    bytes: {"type": "string", "contentEncoding": "base64"},
    float: {"$ref": "#/components/schemas/Number"},
    int: {"type": "integer", "minimum": 0, "maximum": 2**32 - 1},
    str: {"type": "string"},
}
_BOUNDS = {
    "above": "exclusiveMinimum",
    "at_least": "minimum",
    "below": "exclusiveMaximum",
    "at_most": "maximum",
}
_TEXT = _SCALARS[str]
_DETAIL = {"type": _TEXT, "value": _SCALARS[bytes], "debug": {"type": "object"}}
_OWN_SCHEMAS = {
    "Number": {
        "anyOf": [
            {"type": "number", "format": "double"},
            {"type": "string", "enum": ["NaN", "Infinity", "-Infinity"]},
        ]
    },
    "Error": {
        "type": "object",
        "required": ["code"],
        "properties": {
            "code": _TEXT | {"examples": ["invalid_argument"]},
            "message": _TEXT,
            "details": {"type": "array", "items": {"type": "object", "properties": _DETAIL}},
        },
    },
}
_TIMEOUT = {
    "name": "Connect-Timeout-Ms",
    "in": "header",
    "description": "Milliseconds after which the call, and its work, are stopped.",
    "schema": {"type": "integer", "minimum": 1},
}
_FAILURE = {
    "description": "A refusal or a failure. A google.rpc.BadRequest in it names the field.",
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}},
}


def files(comments: Comments) -> dict[str, str]:
    rpcs = contract.all_rpcs().values()
    requests = {rpc.method.input_type for rpc in rpcs}
    messages = describe.with_their_parts(
        kind for rpc in rpcs for kind in (rpc.method.input_type, rpc.method.output_type)
    )
    schemas = {m.full_name: _message(m, comments, m in requests) for m in messages}
    for enum in (field.enum_type for m in messages for field in m.fields if field.enum_type):
        schemas[enum.full_name] = {"type": "string", "enum": [v.name for v in enum.values]}
    document = {
        "openapi": "3.1.0",
        "x-notice": describe.NOTICE,
        "info": {"title": "radstat", "version": "v1", "description": _ABOUT},
        "security": [{}, {"token": []}, {"certificate": []}],
        "paths": {rpc.path: {"post": _operation(rpc, comments)} for rpc in rpcs},
        "components": {
            "parameters": {"Timeout": _TIMEOUT},
            "responses": {"Failure": _FAILURE},
            "securitySchemes": {
                "token": {"type": "http", "scheme": "bearer", "bearerFormat": "JWT"},
                "certificate": {"type": "mutualTLS"},
            },
            "schemas": _OWN_SCHEMAS | dict(sorted(schemas.items())),
        },
    }
    return {_PLACE: _lines(document, depth=3) + "\n"}


def _lines(value: Any, depth: int, indent: str = "") -> str:
    """A line for each operation and message. Fully indented, it would be twice the size."""
    if not depth or not isinstance(value, dict):
        return json.dumps(value)
    inner = f"{indent} "
    rows = (f"{inner}{json.dumps(k)}: {_lines(v, depth - 1, inner)}" for k, v in value.items())
    return "{\n" + ",\n".join(rows) + f"\n{indent}}}"


def _named(kind: Descriptor) -> Schema:
    return {"$ref": f"#/components/schemas/{kind.full_name}"}


def _operation(rpc: Rpc, comments: Comments) -> Schema:
    method = rpc.method
    media = "application/connect+json" if method.server_streaming else "application/json"
    summary, *details = comments[method.full_name].split("\n\n")
    answer = {
        "description": _STREAM if method.server_streaming else "The result.",
        "content": {media: {"schema": _named(method.output_type)}},
    }
    return {
        "operationId": rpc.name,
        "tags": [comments[rpc.service]],
        "summary": summary,
        "description": "\n\n".join([*details, _STREAM] if method.server_streaming else details),
        "parameters": [{"$ref": "#/components/parameters/Timeout"}],
        "requestBody": {
            "required": True,
            "content": {media: {"schema": _named(method.input_type)}},
        },
        "responses": {"200": answer, "default": {"$ref": "#/components/responses/Failure"}},
    }


def _message(message: Descriptor, comments: Comments, is_request: bool) -> Schema:
    arguments = [Argument(field) for field in message.fields]
    schema = {
        "type": "object",
        "description": comments[message.full_name],
        "properties": {a.field.json_name: _field(a, comments, is_request) for a in arguments},
    }
    required = [a.field.json_name for a in arguments if describe.must_be_given(a)]
    return schema | {"required": required} if required else schema


def _field(argument: Argument, comments: Comments, is_request: bool) -> Schema:
    field, said = argument.field, comments[argument.field.full_name]
    if kind := field.message_type or field.enum_type:
        schema = _named(kind)
    else:
        schema = _SCALARS[contract.scalar_type(field)]
    # On bytes, a bound is one on their number.
    bounds = {} if field.type == field.TYPE_BYTES else argument.bounds
    schema = schema | {_BOUNDS[name]: bound for name, bound in bounds.items()}
    if field.is_repeated:
        schema = {"type": "array", "items": schema}
    if is_request:
        said = describe.argument_help(argument, comments)
    if argument.options.default and field.enum_type:
        number = contract.choices(field.enum_type)[argument.default]
        schema["default"] = field.enum_type.values_by_number[number].name
    elif argument.options.default:
        schema["default"] = argument.default
    return schema | {"description": said}
