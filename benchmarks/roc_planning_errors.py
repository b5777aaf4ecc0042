"""Whether `power_roc_test`'s plans have their power: `python -m benchmarks.roc_planning_errors`.

Each plan is for a power of 80%, and its studies are analysed by the default of `roc` or `roc_test`.
"""

from typing import Any

import numpy as np
from scipy.special import ndtri

from benchmarks.levels import analyse, grid
from radstat_server.numerics.arrays import Floats, Ints

STUDIES = 1000
PAIRS: dict[str, Any] = {"correlation": [0.3, 0.8], "kappa": [1, 4]}
PLANS = {
    "one AUC": grid(auc=[0.65, 0.75, 0.85], kappa=[0.5, 1, 4]),
    "one, against a goal": grid(auc=[0.85, 0.95], null_value=[0.75], kappa=[1, 4]),
    "two, paired": grid(auc=[0.85, 0.95], auc2=[0.75], **PAIRS)
    + grid(auc=[0.95], auc2=[0.9], **PAIRS),
    "unequal spread": grid(auc=[0.75], sd_ratio=[2], kappa=[1, 4])
    + grid(auc=[0.9], auc2=[0.8], sd_ratio=[2], **PAIRS),
    "two groups": grid(auc=[0.85, 0.95], auc2=[0.75], paired=[False]),
    "a margin": grid(auc=[0.9], auc2=[0.9], margin=[0.05, 0.1], **PAIRS),
}


def _scores(z: Floats, truth: Ints, auc: float, sd: float) -> Floats:
    return np.where(truth, sd * z + np.hypot(1, sd) * ndtri(auc), z)


def succeeds(
    random: np.random.Generator, healthy: int, diseased: int, plan: dict[str, Any]
) -> bool:
    truth = np.repeat([0, 1], [healthy, diseased])
    sd = plan.get("sd_ratio", 1)
    z, other = random.normal(size=(2, len(truth)))
    table = {"truth": truth, "x": _scores(z, truth, plan["auc"], sd)}
    if "auc2" not in plan:
        area = analyse("roc", table, truth="truth", score="x").auc
        return bool(area.conf_low > plan.get("null_value", 0.5))
    r = plan.get("correlation", 0)
    table["y"] = _scores(r * z + np.sqrt(1 - r**2) * other, truth, plan["auc2"], sd)
    result = analyse("roc_test", table, truth="truth", x="x", y="y", paired="correlation" in plan)
    return bool(result.conf_low > -plan.get("margin", 0))


def achieved(plan: dict[str, Any], *, as_r: bool, studies: int = STUDIES) -> tuple[float, Any]:
    found, random = (
        analyse("power_roc_test", power=0.8, as_r=as_r, **plan),
        np.random.default_rng(1),
    )
    wins = [succeeds(random, found.n_healthy, found.n_diseased, plan) for _ in range(studies)]
    return float(np.mean(wins)), found


if __name__ == "__main__":
    for name, plans in PLANS.items():
        for plan in plans:
            (in_r, theirs), (power, ours) = (achieved(plan, as_r=x) for x in (True, False))
            print(
                f"{name}, {plan}: as_r {in_r:.1%} with {theirs.n_diseased}; default {power:.1%} "
                f"with {ours.n_diseased}, stated as {ours.power_at_required:.1%}",
                flush=True,
            )
