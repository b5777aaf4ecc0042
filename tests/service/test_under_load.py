"""Short runs of soak.py and replicas.py."""

import signal
import sys

import pytest

from tests.service.replicas import NGINX, outages
from tests.service.soak import soak


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits a worker's memory.")
def test_dying_workers_and_vanishing_clients_harm_no_other_call(tmp_path, front):
    found = soak(tmp_path, calls=400, rounds=1, disturbed=True, front=front)
    assert not found.faults()
    assert found.outcomes.total() == 400
    assert len(found.events) == 5


@pytest.mark.skipif(not NGINX, reason="nginx is not installed.")
def test_two_replicas_lose_no_call_when_one_is_stopped_or_killed(tmp_path, front):
    assert outages(tmp_path, 400, [signal.SIGTERM, signal.SIGKILL], front) == {"right": 400}
