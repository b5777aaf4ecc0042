import math
from types import SimpleNamespace

from radstat_server.analyses.schema import Info


def echo(*, newdata, correct, times):
    columns = list(newdata or ())
    return SimpleNamespace(
        info=Info(), estimate=math.nan, correct=correct, times=times, columns=columns
    )


def count(*, fail_at):
    for done in range(1, 4):
        if done == fail_at:
            raise RuntimeError("a cell of the table")
        yield SimpleNamespace(done=done, info=Info() if done == 3 else None)
