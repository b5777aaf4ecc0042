# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from dataclasses import field

from radstat.records import Result, Rows
from radstat.results.common import (
    Info,
)
from radstat.results.planning import PowerPoint


class PowerRocTestResponse(Result):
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
    solved_for: str = field(metadata={"title": "Solved for"})
    n_diseased: int = field(metadata={"title": "Diseased cases"})
    n_healthy: int = field(metadata={"title": "Healthy cases"})
    auc: float | None = field(metadata={"title": "AUC"})
    auc2: float | None = field(metadata={"title": "Second AUC"})
    sig_level: float | None = field(metadata={"title": "Significance level"})
    power: float | None = field(metadata={"title": "Power"})
    power_at_required: float | None = field(metadata={"title": "Power with those cases"})
    n_diseased_exact: float | None = field(
        metadata={"title": "Diseased cases, by formula or given"}
    )
    n_healthy_exact: float | None = field(metadata={"title": "Healthy cases, by formula or given"})
    curve: Rows[PowerPoint]
