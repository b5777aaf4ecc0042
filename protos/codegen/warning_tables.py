"""Writes the list of all warning codes, and the table of them in each family's page."""

import re
from collections import defaultdict

from protos.codegen import describe
from protos.codegen.protoc import ROOT, Comments
from protos.codegen.reference import NOTICE, table
from radstat import contract
from radstat.v1 import warnings_pb2

_INTRODUCTION = (
    "Each of `info.warnings` has one of these codes, for programs to match, and a message for "
    "people. A later version may add codes and reword messages."
)
# A page is written by hand, but for the table that follows the notice under this heading.
_HEADING = f"## Warnings\n\n{NOTICE}\n\n"
_TABLE = re.compile(re.escape(_HEADING) + r"(?:\|.*\n)*")


def pages(comments: Comments) -> dict[str, str]:
    enum = describe.WARNING_CODES
    meanings = describe.choice_help(enum, comments)
    every_code, by_page = [], defaultdict(list)
    for word, number in sorted(contract.choices(enum).items()):
        listings = enum.values_by_number[number].GetOptions().Extensions[warnings_pb2.listed]
        links = [f"[{listing.page}](../{listing.page}.md#warnings)" for listing in listings]
        every_code.append([f"`{word}`", meanings[word], ", ".join(links)])
        for listing in listings:
            by_page[listing.page].append([f"`{word}`", listing.meaning or meanings[word]])

    parts = [NOTICE, "# Warnings", _INTRODUCTION, table(["Code", "Meaning", "See"], every_code)]
    written = {"docs/reference/warnings.md": "\n\n".join(parts) + "\n"}
    for page, rows in by_page.items():
        before, after = _TABLE.split((ROOT / f"docs/{page}.md").read_text("utf-8"))
        written[f"docs/{page}.md"] = (
            f"{before}{_HEADING}{table(['Code', 'Meaning'], rows)}\n{after}"
        )
    return written
