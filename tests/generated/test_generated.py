"""A short run of what `python -m tests.generated` does at length."""

import sys

import pytest

from radstat import contract
from tests.generated.impossible import impossible_values
from tests.generated.requests import generate
from tests.generated.trial import ACCEPTABLE, WAYS, trial

RPCS = {rpc.function_name: rpc for rpc in contract.all_rpcs().values()}
FAULTY = """
import warnings, numpy
from radstat_server.answer.schema import PAdjustResponse
def p_adjust(n, **_):
    if n == 2:
        warnings.warn("a cell")
    if n == 3:
        numpy.empty(2**28)
    while n == 4:
        pass
    if n == 5:
        return PAdjustResponse(p=[numpy.random.random()])
    return PAdjustResponse()
"""
SERVE_FAULTY = """
import sys
from radstat import contract
from radstat_server.service.command import main
sys.path.append({folder!r})
main(sys.argv[1:], [contract.rpcs()["PAdjust"]], "faulty")
"""


@pytest.fixture(scope="module")
def server():
    with trial() as started:
        yield started


@pytest.mark.parametrize("name", RPCS)
def test_every_request_is_answered_or_refused(server, name):
    rpc = RPCS[name]
    count = 8 if rpc.method.server_streaming or not rpc.is_analysis else 25
    # The first goes every way, and the others take the ways in turn.
    ways = [WAYS, *([WAYS[number % len(WAYS)]] for number in range(1, count))]
    outcomes = {n: server.send(rpc, server.generate(rpc, n), ways[n]) for n in range(count)}
    faults = {n: outcome for n, outcome in outcomes.items() if outcome.kind not in ACCEPTABLE}
    assert not faults, f"Replay with: python -m tests.generated {name} --replay {min(faults)}"
    assert "answered" in {outcome.kind for outcome in outcomes.values()}


def test_a_number_always_gives_the_same_request():
    first, other, again = (generate(RPCS["coxph"], number) for number in (1, 2, 1))
    assert first.SerializeToString() == again.SerializeToString() != other.SerializeToString()


def test_impossible_values_are_found_at_any_depth():
    rows = [{"p_value": 1.5}, {"conf_low": 2.0, "conf_high": 1.0}, {"surv": [0.5, -0.1]}]
    assert len(list(impossible_values({"part": {"rows": rows}, "p_value": None}))) == 3


def test_warnings_long_work_and_much_memory_count_as_faults(tmp_path):
    (tmp_path / "faulty").mkdir()
    (tmp_path / "faulty" / "compare.py").write_text(FAULTY)
    serve = [sys.executable, "-c", SERVE_FAULTY.format(folder=str(tmp_path))]
    rpc = RPCS["p_adjust"]
    with trial(serve) as faulty:
        faulty.most_cpu_seconds = 0.1
        kinds = [faulty.send(rpc, rpc.request_class(n=n)).kind for n in (1, 2, 3, 4)]
        assert faulty.send(rpc, rpc.request_class(n=5), WAYS).kind == "different"
    # Only on Linux is a worker's memory limited.
    assert kinds == [
        "answered",
        "failed",
        "large" if sys.platform == "linux" else "answered",
        "slow",
    ]
