"""The manual names only what exists."""

import ast
import re
from pathlib import Path

import pytest

from radstat import contract

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_analysis_and_page():
    readme = prose(ROOT / "README.md")
    commands = {rpc.command for rpc in contract.rpcs().values()}
    assert commands <= set(re.findall(r"`(.*?)`", readme))
    assert [p.name for p in (ROOT / "docs").glob("*.md") if f"(docs/{p.name})" not in readme] == []


def test_the_calls_set_beside_rs_have_real_arguments():
    rpcs = {rpc.function_name: rpc for rpc in contract.rpcs().values()}
    table = prose(ROOT / "docs/coming-from-r.md").split("## ")[1]
    cells = re.findall(r" \| (.*) \|$", table, re.MULTILINE)
    calls = re.findall(r"`(.*?)`", " ".join(cells).replace("\\|", "|"))
    assert len(calls) > 40
    for text in calls:
        call = ast.parse(text, mode="eval").body
        fields = {argument.name: argument.field for argument in rpcs[call.func.id].arguments}
        for keyword in call.keywords:
            if choices := fields[keyword.arg].enum_type:
                assert keyword.value.value in contract.choices(choices), text
