"""Answers recorded from R by the scripts in tests/recorded."""

import os
import re
from pathlib import Path

import pytest

import radstat
from radstat.validation import cases
from radstat.validation.comparison import compare

CASES = cases.load(Path(__file__).parent / "recorded")


@pytest.fixture(scope="module")
def caller(request):
    """Of the server that the R and TypeScript clients are tested against, if there is one."""
    if address := os.environ.get("RADSTAT_TEST_SERVER"):
        with radstat.connect(address) as connected:
            yield connected
    else:
        yield request.getfixturevalue("client")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_gives_the_numbers_that_r_gave(caller, case):
    result = getattr(caller, case.record["rpc"])(**case.arguments())
    checks = list(compare(case.record["expect"], result.to_dict(), case.tolerance))
    assert checks
    assert [str(check) for check in checks if not check.passed] == []
    assert str(result).startswith(result.info.method[:20])
    assert sum(rows.n for rows in result.info.dropped) == result.info.n_dropped
    said = result.sentences()
    assert said.results not in ("", "The results are in the tables.")
    shown = [said, *(table.parts for table in result.journal_tables())]
    assert not re.search(r"\b(None|nan|inf)\b", " ".join(map(str, shown)))
