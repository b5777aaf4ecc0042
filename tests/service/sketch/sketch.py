import math
import os
import signal
import sys
import time
import warnings
from functools import partial
from pathlib import Path

import numpy as np

from radstat.parts import Part
from radstat_server.analyses.chunks import Replicates
from radstat_server.answer.schema import Info


class Echoed(Part):
    info: Info
    estimate: float
    correct: bool
    times: list
    columns: list


def echo(*, newdata, correct, times):
    columns = list(newdata or ())
    return Echoed(info=Info(), estimate=math.nan, correct=correct, times=times, columns=columns)


class Worked(Part):
    info: Info
    process: int


def work(*, data, until, mebibytes, mishap):
    if until:
        Path(f"{until}.begun").touch()
        while not Path(until).exists():
            time.sleep(0.005)
    np.ones((mebibytes or 0) << 17)
    if mishap:
        cells = str([vars(column) for column in data.values()])
        warnings.warn(cells, stacklevel=1)
        print(cells, flush=True)
        print(cells, file=sys.stderr, flush=True)
        if mishap == "raise":
            raise RuntimeError(cells)
        if mishap != "warn":
            signal.raise_signal(signal.SIGABRT if mishap == "abort" else signal.SIGSEGV)
    return Worked(info=Info(), process=os.getpid())


def _simulate(fail_at, seconds_each, numbers):
    if fail_at in numbers:
        raise RuntimeError("a cell of the table")
    time.sleep(seconds_each * len(numbers))
    return np.array([[number, os.getpid()] for number in numbers])


class Counted(Part):
    info: Info
    numbers: list
    processes: int


def _summarise(rows):
    return Counted(info=Info(), numbers=rows[:, 0], processes=len(set(rows[:, 1])))


def count(*, studies, fail_at, seconds_each):
    return Replicates(studies, 3, partial(_simulate, fail_at, seconds_each or 0), _summarise)
