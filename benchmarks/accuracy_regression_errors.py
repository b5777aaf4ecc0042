"""The level of accuracy by regression: `python -m benchmarks.accuracy_regression_errors`.

Calls come from a Gaussian copula, so their rates are known exactly whatever they share.
"""

import math
from typing import Any

import numpy as np
import pandas as pd
from numpy.random import Generator
from scipy.special import ndtr

from benchmarks.levels import Outcome, Simulation, analyse, grid, main, misses, rejects

SENSITIVITY, SPECIFICITY, DISEASED = (0.7, 0.8), (0.8, 0.8), 0.45
Pair = tuple[float, float]  # For CT, and for MRI.


def accuracy_study(
    seed: int,
    patients: int = 200,
    segments: int = 1,
    readers: int = 1,
    centres: int = 1,
    missing: float = 0,
    *,
    confounded: bool = False,
    sensitivity: Pair = SENSITIVITY,
    specificity: Pair = SPECIFICITY,
) -> pd.DataFrame:
    """With `confounded`, large lesions are found more often, and more often sent to MRI than CT."""
    random = np.random.default_rng(seed)
    mri, reader, patient, segment = np.indices((2, readers, patients, segments)).reshape(4, -1)
    truth = (random.random((patients, segments)) < DISEASED)[patient, segment].astype(int)
    centre, size = patient % centres, random.uniform(-1, 1, patients)[patient]
    shared = [(0.6, [patient]), (0.5, [patient, segment]), (0.3, [patient, mri])]
    shared += [(0.3, [reader, truth]), (0.2, [reader, mri, truth])] * (readers > 1)
    shared += [(0.3, [centre]), (0.2, [centre, mri])] * (centres > 1)
    latent = random.normal(0, 0.6, len(mri))
    for sd, by in shared:
        latent += random.normal(0, sd, [level.max() + 1 for level in by])[tuple(by)]
    latent /= np.sqrt(0.6**2 + sum(sd**2 for sd, _ in shared))
    rate = np.where(truth, np.take(sensitivity, mri), 1 - np.take(specificity, mri))
    kept = random.random(len(mri)) >= missing
    if confounded:
        rate += 0.18 * size * truth
        kept &= random.random(len(mri)) < 0.6 + 0.4 * size * (2 * mri - 1)
    columns = {"id": patient, "segment": segment, "reader": reader, "centre": centre, "size": size}
    study = pd.DataFrame(columns).assign(
        modality=np.array(["ct", "mri"])[mri], truth=truth, test=(ndtr(latent) < rate).astype(int)
    )
    return study[kept]


def _measures(se: float, sp: float, p: float) -> dict[str, float]:
    return {
        "sensitivity": se,
        "specificity": sp,
        "auc": (se + sp) / 2,
        "lr_positive": se / (1 - sp),
        "lr_negative": (1 - se) / sp,
        "accuracy": p * se + (1 - p) * sp,
        "ppv": p * se / (p * se + (1 - p) * (1 - sp)),
        "npv": (1 - p) * sp / ((1 - p) * sp + p * (1 - se)),
    }


def study(
    random: Generator, accuracy: tuple[Pair, Pair], prevalence: float | None, **design: Any
) -> Outcome:
    """Of the measures that have an estimate."""
    sensitivity, specificity = accuracy
    seed = int(random.integers(2**32))
    table = accuracy_study(seed, sensitivity=sensitivity, specificity=specificity, **design)
    options = {}
    if "readers" in design:
        options["random"] = "(1 | reader)"
    if "centres" in design:
        options["random"] = "(1 | centre)"
    if "confounded" in design:
        options["adjustment"] = "size * truth + noise"
    result = analyse(
        "accuracy_regression",
        dict(table.assign(modality=table.modality == "mri", noise=random.normal(size=len(table)))),
        truth="truth",
        test="test",
        modality="modality",
        id="id",
        prevalence=prevalence,
        **options,
    )
    ct, mri = (_measures(*own, prevalence or DISEASED) for own in zip(*accuracy, strict=True))
    found = {}
    for row in result.measures[: len(ct)]:
        if not math.isnan(row.estimate) or row.conf_high == math.inf:
            found[row.term] = misses(ct[row.term], result, row, "measures")
    for row in result.comparisons:
        if math.isnan(row.estimate):
            continue
        if ct[row.term] == mri[row.term]:
            found[f"test of {row.term}"] = rejects(result, row, "comparisons")
            continue
        difference = ct[row.term] - mri[row.term]
        found[f"difference in {row.term}"] = misses(difference, result, row, "comparisons")
        if row.term == "sensitivity":
            found["power for sensitivity"] = rejects(result, row, "comparisons")
    for row in result.adjustments:
        if row.term == "noise":
            found["test of a covariate"] = rejects(result, row, "adjustments")
    return found


# The two sensitivities, and the two specificities.
ACCURACIES = [
    ((0.75, 0.75), (0.8, 0.8)),
    ((0.95, 0.95), (0.95, 0.95)),
    ((0.95, 0.75), (0.7, 0.9)),
]
SIMULATIONS = {
    "patients": Simulation(
        study, grid(accuracy=ACCURACIES, prevalence=[None, 0.1], patients=[24, 100]), 400
    ),
    "segments": Simulation(
        study,
        grid(accuracy=ACCURACIES, prevalence=[None], patients=[15], segments=[6], missing=[0.3]),
        400,
    ),
    "centres": Simulation(
        study, grid(accuracy=ACCURACIES, prevalence=[None], patients=[80], centres=[5]), 400
    ),
    "readers": Simulation(
        study, grid(accuracy=ACCURACIES, prevalence=[0.1], patients=[40], readers=[4]), 400
    ),
    "covariates": Simulation(
        study,
        grid(accuracy=ACCURACIES[:1], prevalence=[0.1], patients=[40, 150], confounded=[True]),
        400,
    ),
}

if __name__ == "__main__":
    main(__doc__, SIMULATIONS)
