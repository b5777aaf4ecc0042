"""P-values adjusted for their number."""

from collections.abc import Sequence

import numpy as np

from radstat_server.analyses import htest
from radstat_server.analyses.notes import Notes
from radstat_server.analyses.schema import PAdjustMethod, PAdjustResponse
from radstat_server.errors import InvalidInput, OverLimit, plural
from radstat_server.numerics import multiplicity

_MOST_FOR_HOMMEL = 50_000
_MOST_IN_R_CALL = 1000


def p_adjust(*, p: Sequence[float], method: PAdjustMethod, n: int | None) -> PAdjustResponse:
    tests = len(p) if n is None else n
    if tests < len(p):
        raise InvalidInput("n", f"`n` is {n} but `p` has {len(p):,} values; count every test.")
    if method == "hommel" and tests > _MOST_FOR_HOMMEL:
        raise OverLimit(
            "method",
            f"Hommel's method takes at most {_MOST_FOR_HOMMEL:,} tests; "
            'use `method` = "hochberg".',
        )
    call = htest.r_call(
        "p.adjust",
        htest.r_vector(p) if len(p) <= _MOST_IN_R_CALL else "p",
        method=method.upper() if method in ("bh", "by") else method,
        n=n,
    )
    described = f"P-values with {multiplicity.NAMES[method]} for {plural(tests, 'test')}"
    return PAdjustResponse(
        info=htest.info(described, len(p), Notes(), call),
        p=multiplicity.adjust(np.array(p), method, tests),
    )
