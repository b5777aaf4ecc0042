import os

import pytest

import radstat
from examples.simulate import reader_study

os.environ["RADSTAT_SERVER"] = "private"  # Never the default server of this computer's site.


@pytest.fixture(scope="session")
def client():
    with radstat.connect() as connected:
        yield connected


@pytest.fixture
def reads():
    return reader_study(seed=3, readers=4, cases=40)
