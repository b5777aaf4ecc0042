# Generated from protos/ by `python -m protos.codegen`. Do not edit.
import math
from collections.abc import Sequence

from radstat.parts import Part
from radstat_server.answer.schema.common import (
    Info,
)
from radstat_server.answer.schema.planning import (
    PowerPoint,
)


class PowerRocTestResponse(Part):
    """The plan for a test of one AUC or two.

    Attributes:
        info: What the server did.
        solved_for: What was left unset, and found: n_diseased, auc, power or sig_level.
        n_diseased: The diseased cases to enrol.
        n_healthy: The healthy cases to enrol.
        auc: The true AUC.
        auc2: That of the other test.
        sig_level: The significance level.
        power: The power that was asked for, or that the given sizes have.
        power_at_required: The power with `n_diseased` and `n_healthy`.
        n_diseased_exact: The diseased cases that were given, or that the normal
            approximation asks for, as in pROC.
        n_healthy_exact: The healthy cases that go with them.
        curve: Power against the number of diseased cases, up to twice `n_diseased`.
    """

    info: Info
    solved_for: str = ""
    n_diseased: int = 0
    n_healthy: int = 0
    auc: float = math.nan
    auc2: float = math.nan
    sig_level: float = math.nan
    power: float = math.nan
    power_at_required: float = math.nan
    n_diseased_exact: float = math.nan
    n_healthy_exact: float = math.nan
    curve: Sequence[PowerPoint] = ()
