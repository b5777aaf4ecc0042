"""Simulated reader studies. Run as a script, it prints the one in reader_study.csv."""

import sys
from collections.abc import Sequence

import numpy as np
import pandas as pd


def reader_study(
    *,
    seed: int,
    readers: int = 6,
    cases: int = 100,
    separations: Sequence[float] = (1.3, 1.7),
    modalities: Sequence[str] = ("unaided", "with_ai", "with_cad"),
    lesions: int = 1,
) -> pd.DataFrame:
    """A fully crossed study from Roe and Metz's model, with 40% of the cases diseased.

    `separations` has one entry a modality: the diseased cases' mean score less the healthy ones'.
    A patient has `lesions` cases on average, and half of the variance between cases.
    """
    random = np.random.default_rng(seed)
    t = len(separations)
    modality, reader, case = np.indices((t, readers, cases)).reshape(3, -1)
    truth = (case % 5 < 2).astype(int)
    patient = case if lesions == 1 else random.integers(cases // lesions, size=cases)[case]

    def effect(variance: float, *factors: np.ndarray) -> np.ndarray:
        levels = [factor.max() + 1 for factor in factors]
        return np.asarray(random.normal(0, np.sqrt(variance), levels)[factors])

    score = (
        np.asarray(separations)[modality] * truth
        + effect(0.03, reader, truth)
        + effect(0.015, modality, reader, truth)
        + effect(0.15, patient)
        + effect(0.15, case)
        + effect(0.15, modality, patient)
        + effect(0.15, modality, case)
        + effect(0.2, reader, case)
        + effect(0.2, modality, reader, case)
    )
    return pd.DataFrame(
        {
            "modality": np.asarray(modalities)[modality],
            "reader": np.array([f"R{j + 1:02}" for j in range(readers)])[reader],
            "case": case + 1,
            "patient": patient + 1,
            "truth": truth,
            "rating": 1 + np.digitize(score, [-0.3, 0.4, 1.0, 1.7]),
            "score": score.round(3),
        }
    )


if __name__ == "__main__":
    reader_study(seed=1).drop(columns="patient").to_csv(
        sys.stdout, index=False, lineterminator="\n"
    )
