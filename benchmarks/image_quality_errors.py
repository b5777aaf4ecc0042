"""The level of VGC's interval and test: `python -m benchmarks.image_quality_errors`.

Observers grade each patient under two kinds of processing. Patients and observers vary, both in
their level and in how much the processing matters to them.
"""

from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from numpy.random import Generator
from scipy.special import ndtr

from benchmarks.levels import (
    Choices,
    Outcome,
    Simulation,
    analyse,
    claims,
    grid,
    main,
    misses,
    rejects,
)

_CUTS = [-1.2, -0.4, 0.4, 1.2]


def viewing_study(
    seed: int,
    observers: int,
    patients: int,
    shift: float,
    *,
    paired: bool = True,
    missing: float = 0,
    alike: bool = False,
) -> pd.DataFrame:
    random = np.random.default_rng(seed)
    b, observer, patient = np.indices((2, observers, patients)).reshape(3, -1)
    if not paired:
        patient = patient + b * patients
    latent = shift * b + random.normal(0, 0.6, len(b))
    latent += random.normal(0, 0.6, 2 * patients)[patient]
    latent += random.normal(0, 0.35, (2, 2 * patients))[b, patient]
    if not alike:
        latent += random.normal(0, 0.4, observers)[observer]
        latent += random.normal(0, 0.2, (2, observers))[b, observer]
    columns = {"observer": observer, "patient": patient, "score": np.digitize(latent, _CUTS) + 1}
    study = pd.DataFrame({"processing": np.array(["A", "B"])[b], **columns})
    return study[random.random(len(b)) >= missing]


@cache
def true_area(shift: float, *, alike: bool = False) -> float:
    """One observer's area over all patients, averaged over observers, by Gaussian quadrature."""
    nodes, weights = np.polynomial.hermite_e.hermegauss(21)
    level, a, b = np.meshgrid(*(sd * nodes * (not alike) for sd in (0.4, 0.2, 0.2)), indexing="ij")
    cuts, sd = np.array([-np.inf, *_CUTS, np.inf]), np.sqrt(0.6**2 + 0.6**2 + 0.35**2)
    below_a, below_b = (ndtr((cuts - m[..., None]) / sd) for m in (level + a, level + b + shift))
    areas = (np.diff(below_b) * (below_a[..., 1:] + below_a[..., :-1]) / 2).sum(axis=-1)
    return float(areas @ weights @ weights @ weights / weights.sum() ** 3)


def study(random: Generator, observers: int, patients: int, shift: float, **design: Any) -> Outcome:
    """Observers who are `alike` are taken as fixed, and one's unpaired ratings as independent."""
    alike = design.get("alike", False)
    table = viewing_study(int(random.integers(2**32)), observers, patients, shift, **design)
    options: dict[str, Any] = {"case": "patient", "observer": "observer", "fixed_observers": alike}
    if observers == 1:
        options = {"case": "patient"} if design["paired"] else {}
    columns = dict(table.assign(processing=table.processing == "B"))
    if shift < 0:  # The compared processing is worse by exactly the margin.
        options |= {"reference": "0", "margin": 0.5 - true_area(shift, alike=alike)}
    result = analyse("vgc", columns, formula="score ~ processing", **options)
    if shift < 0:
        return {"test of non-inferiority": claims(result, result.non_inferiority)}
    if shift == 0:
        return {"test": rejects(result, result.auc, "auc")}
    return {
        "area": misses(true_area(shift, alike=alike), result, result.auc, "auc"),
        "power": rejects(result, result.auc, "auc"),
    }


BOTH: Choices = {"shift": [0, 0.5, 2.6], "paired": [True, False]}
WORSE: Choices = {"shift": [-0.2, -0.5], "paired": [True, False], "patients": [10, 40]}
SIMULATIONS = {
    "margin": Simulation(
        study, grid(observers=[4, 8], **WORSE) + grid(observers=[1, 4], alike=[True], **WORSE), 500
    ),
    "random": Simulation(study, grid(observers=[4, 8], patients=[10, 60], **BOTH), 600),
    "fixed": Simulation(
        study, grid(observers=[4], patients=[10, 40], alike=[True], missing=[0.1], **BOTH), 600
    ),
    "one": Simulation(study, grid(observers=[1], patients=[10, 40], alike=[True], **BOTH), 600),
}

if __name__ == "__main__":
    main(__doc__, SIMULATIONS)
