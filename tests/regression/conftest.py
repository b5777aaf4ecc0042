from pathlib import Path

import pytest

import radstat


@pytest.fixture(scope="session")
def cohort():
    return radstat.read_table(Path(__file__).parents[1] / "recorded/tables/regression_cohort.csv")
