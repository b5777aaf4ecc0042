"""Bias and coverage of the VGC area: `python -m benchmarks.image_quality_errors`.

Observers grade each patient under two kinds of processing. Patients and observers vary, both in
their level and in how much the processing matters to them.
"""

import argparse
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import ndtr

import radstat

_CUTS = [-1.2, -0.4, 0.4, 1.2]
BOTH = {"case": "patient", "observer": "observer"}
# Observers, patients, how the study is made, and the call's options.
SCENARIOS: dict[str, tuple[int, int, dict[str, Any], dict[str, Any]]] = {
    "6 observers, 30 patients": (6, 30, {}, BOTH),
    "3 observers, 30 patients": (3, 30, {}, BOTH),
    "24 observers, 5 patients": (24, 5, {}, BOTH),
    "6 observers, 30 patients, unpaired": (6, 30, {"paired": False}, BOTH),
    "6 observers, 30 patients, a tenth missing": (6, 30, {"missing": 0.1}, BOTH),
    "6 fixed observers, 30 patients": (6, 30, {"alike": True}, BOTH | {"fixed_observers": True}),
    "1 observer, 30 patients, `case` alone": (1, 30, {"alike": True}, {"case": "patient"}),
    "6 observers, 30 patients, taken as independent": (6, 30, {}, {}),
}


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


def true_area(shift: float, *, alike: bool = False) -> float:
    """One observer's area over all patients, averaged over observers, by Gaussian quadrature."""
    nodes, weights = np.polynomial.hermite_e.hermegauss(21)
    level, a, b = np.meshgrid(*(sd * nodes * (not alike) for sd in (0.4, 0.2, 0.2)), indexing="ij")
    cuts, sd = np.array([-np.inf, *_CUTS, np.inf]), np.sqrt(0.6**2 + 0.6**2 + 0.35**2)
    below_a, below_b = (ndtr((cuts - m[..., None]) / sd) for m in (level + a, level + b + shift))
    areas = (np.diff(below_b) * (below_a[..., 1:] + below_a[..., :-1]) / 2).sum(axis=-1)
    return float(areas @ weights @ weights @ weights / weights.sum() ** 3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=2000)
    studies = parser.parse_args().studies
    print("| Study | True area | Mean estimate | Coverage | False positives |")
    with radstat.connect() as client:

        def areas(name: str, shift: float) -> pd.DataFrame:
            observers, patients, design, options = SCENARIOS[name]
            tables = (
                viewing_study(s, observers, patients, shift, **design) for s in range(studies)
            )
            results = (client.vgc(t, formula="score ~ processing", **options) for t in tables)
            return pd.DataFrame([result.auc.to_dict() for result in results if result.auc])

        for name, (_, _, design, _) in SCENARIOS.items():
            truth = true_area(0.5, alike=design.get("alike", False))
            found, rejected = areas(name, 0.5), (areas(name, 0).p_value <= 0.05).mean()
            covered = ((found.conf_low <= truth) & (truth <= found.conf_high)).mean()
            means = f"{truth:.3f} | {found.estimate.mean():.3f}"
            print(f"| {name} | {means} | {covered:.1%} | {rejected:.1%} |", flush=True)


if __name__ == "__main__":
    main()
