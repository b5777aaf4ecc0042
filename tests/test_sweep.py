from benchmarks.sweep.interfaces import RPCS
from benchmarks.sweep.jobs import JOBS


def test_the_sweep_has_every_analysis():
    assert {job.name for job in JOBS if ":" not in job.name} == set(RPCS)


def test_the_sweep_gives_only_arguments_that_exist():
    for job in JOBS:
        assert set(job.options) <= {a.name for a in RPCS[job.analysis].arguments}, job.name
