"""Answers recorded from R by the scripts in tests/recorded."""

import json
from pathlib import Path

import pytest

import radstat

RECORDED = Path(__file__).parent / "recorded"
CASES = [
    pytest.param(case, id=f"{file.stem}: {case['id']}")
    for file in sorted(RECORDED.glob("*.jsonl"))
    for case in map(json.loads, file.read_text("utf-8").splitlines())
]


def mismatches(want, got, tolerance, path="", scale=0.0):
    """Where `got` differs from the part of it that `want` holds."""
    if isinstance(want, dict):
        for name, value in want.items():
            # An estimate or a limit near zero is judged against its standard error.
            in_errors = name in ("estimate", "conf_low", "conf_high")
            scale = (want.get("std_error") or 0) if in_errors else 0
            yield from mismatches(value, got[name], tolerance, f"{path}.{name}", scale)
    elif isinstance(want, list):
        for i, pair in enumerate(zip(want, got, strict=True)):
            yield from mismatches(*pair, tolerance, f"{path}[{i}]")
    elif want is None or isinstance(want, str):
        if got != want:
            yield f"{path}: {got!r}, but R has {want!r}"
    elif got != pytest.approx(want, rel=tolerance, abs=tolerance * scale + 1e-14):
        yield f"{path}: {got}, but R has {want}"


@pytest.mark.parametrize("case", CASES)
def test_gives_the_numbers_that_r_gave(client, case):
    table = radstat.read_table(RECORDED / "tables" / f"{case['table']}.csv")
    result = getattr(client, case["rpc"])(table, **case["request"])
    assert list(mismatches(case["expect"], result.to_dict(), case["tolerance"])) == []
