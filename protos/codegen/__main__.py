"""Regenerate the stubs, the typed Python and the reference pages: `python -m protos.codegen`."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from protos.codegen.protoc import ROOT, compile_protos

STUBS = ROOT / "client/python"
HELP = ROOT / "client/python/radstat/command_help.py"
# Any file here that the generator did not make is left over from a removed proto.
OWNED = (
    "client/python/radstat/results/*.py",
    "client/python/radstat/v1/*_pb2.py*",
    "client/python/radstat/validation/recorded/**/*.*",
    "client/r/inst/extdata/*.csv",
    "client/r/man/radstat_*.Rd",
    "docs/reference/*.md",
    "server/radstat_server/answer/schema/*.py",
)


def formatted(path: Path, source: str) -> str:
    ruff = [sys.executable, "-m", "ruff"]
    for step in (["check", "--fix-only", "--quiet", "--select=I,F401"], ["format"]):
        command = [*ruff, *step, f"--stdin-filename={path}"]
        source = subprocess.check_output(command, input=source, encoding="utf-8")
    return source


def update(files: dict[Path, str], *, write: bool) -> list[Path]:
    stale = [p for p, text in files.items() if not p.exists() or p.read_text("utf-8") != text]
    for path in stale if write else ():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(files[path], "utf-8", newline="\n")
    return stale


def generate(*, write: bool) -> list[Path]:
    with tempfile.TemporaryDirectory() as folder:
        comments = compile_protos(Path(folder))
        stubs = {
            STUBS / path.relative_to(folder): path.read_text("utf-8")
            for path in Path(folder).rglob("*_pb2.py*")
        }
    stale = update(stubs, write=write)
    if stale and not write:
        return stale

    # These read the stubs, so they load only once the stubs are current.
    from protos.codegen import (
        forms,
        openapi,
        python,
        r,
        r_examples,
        r_pages,
        reference,
        typescript,
        validation,
        warning_tables,
    )

    texts = {name: formatted(ROOT / name, text) for name, text in python.modules(comments).items()}
    texts |= reference.pages(comments) | warning_tables.pages(comments) | openapi.files(comments)
    texts |= r.sources() | r_pages.pages(comments) | r_examples.tables()
    texts |= typescript.modules(comments) | forms.modules(comments)
    files = {ROOT / name: text for name, text in texts.items()} | validation.files()
    stale += update(files, write=write)
    if stale and not write:
        return stale
    stale += update({HELP: formatted(HELP, python.command_help(comments))}, write=write)

    leftovers = {path for owned in OWNED for path in ROOT.glob(owned)} - {*stubs, *files}
    for path in leftovers if write else ():
        path.unlink()
    return stale + sorted(leftovers)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing; fail if stale")
    check = parser.parse_args().check
    stale = generate(write=not check)
    for path in stale:
        print("stale:" if check else "updated:", path.relative_to(ROOT))
    return int(check and bool(stale))


if __name__ == "__main__":
    sys.exit(main())
