"""Runs protoc, and reads the comments that its Python output leaves out."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from google.protobuf.descriptor_pb2 import FileDescriptorSet

ROOT = Path(__file__).resolve().parents[2]
PROTOS = ROOT / "protos"

Comments = dict[str, str]

_DECLARATIONS = {"message_type", "nested_type", "field", "enum_type", "value", "service", "method"}


def compile_protos(output: Path) -> Comments:
    """Write the stubs under `output`, and return each declaration's comment by its full name."""
    descriptors = output / "descriptors"
    subprocess.run(
        [
            *(sys.executable, "-m", "grpc_tools.protoc", f"--proto_path={PROTOS}"),
            *(f"--python_out={output}", f"--pyi_out={output}"),
            *(f"--descriptor_set_out={descriptors}", "--include_source_info"),
            *sorted(str(path) for path in PROTOS.rglob("*.proto")),
        ],
        check=True,
    )
    comments = {}
    for file in FileDescriptorSet.FromString(descriptors.read_bytes()).file:
        at = {tuple(place.path): place.leading_comments for place in file.source_code_info.location}
        for name, path in _declarations(file, file.package, ()):
            paragraphs = at[path].split("\n\n")
            comments[name] = "\n\n".join(" ".join(text.split()) for text in paragraphs)
    return comments


def _declarations(
    parent: Any, scope: str, path: tuple[int, ...]
) -> Iterator[tuple[str, tuple[int, ...]]]:
    for field, children in parent.ListFields():
        if field.name in _DECLARATIONS:
            for index, child in enumerate(children):
                name, place = f"{scope}.{child.name}", (*path, field.number, index)
                yield name, place
                yield from _declarations(child, name, place)
