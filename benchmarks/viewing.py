"""Simulated viewing sessions, in which every observer rates every patient's two images."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

THRESHOLDS = (-2.0, -0.7, 0.5, 1.8)
OBSERVER_SD, PATIENT_SD = 0.8, 1.2


def viewing(
    seed: int,
    observers: int,
    patients: int,
    *,
    effect: float | Sequence[float] = 0.5,
    log_dose_effect: float = 0.0,
    interaction_sd: float = 0.0,
) -> pd.DataFrame:
    """`effect` is that of processing B in log odds, at all thresholds or at each."""
    random = np.random.default_rng(seed)
    observer, patient, is_b = np.indices((observers, patients, 2)).reshape(3, -1)
    dose = random.choice([0.4, 0.6, 0.8, 1.0], (patients, 2))[patient, is_b]
    latent = (
        log_dose_effect * np.log(dose / 0.7)
        + random.normal(0, OBSERVER_SD, observers)[observer]
        + random.normal(0, PATIENT_SD, patients)[patient]
        + random.normal(0, interaction_sd, (observers, 2))[observer, is_b]
        + random.normal(0, 2 * interaction_sd, (patients, 2))[patient, is_b]
    )
    shifts = is_b[:, None] * np.broadcast_to(effect, len(THRESHOLDS))
    above = (latent + random.logistic(size=len(latent)))[:, None] + shifts > THRESHOLDS
    return pd.DataFrame(
        {
            "observer": observer + 1,
            "patient": patient + 1,
            "processing": np.array(["A", "B"])[is_b],
            "dose": dose,
            "score": 1 + above.sum(axis=1),
            "usable": above[:, 1].astype(int),
            "annoyance": 50 - 8 * (latent + shifts[:, 0]) + random.normal(0, 8, len(latent)),
        }
    )


def nominal_viewing(seed: int, observers: int, patients: int) -> pd.DataFrame:
    """Choices of x, y or z. Against x, the log odds are 0.3 + 0.5 B for y, and -0.3 for z.

    An observer's two effects have a correlation of 0.5, and so have a patient's.
    """
    random = np.random.default_rng(seed)
    observer, patient, is_b = np.indices((observers, patients, 2)).reshape(3, -1)
    root = np.linalg.cholesky([[1, 0.5], [0.5, 1]]).T
    log_odds = (
        np.column_stack([0.3 + 0.5 * is_b, np.full(len(is_b), -0.3)])
        + OBSERVER_SD * (random.normal(size=(observers, 2)) @ root)[observer]
        + PATIENT_SD * (random.normal(size=(patients, 2)) @ root)[patient]
    )
    utility = np.insert(log_odds, 0, 0, axis=1) + random.gumbel(size=(len(is_b), 3))
    return pd.DataFrame(
        {
            "observer": observer + 1,
            "patient": patient + 1,
            "processing": np.array(["A", "B"])[is_b],
            "choice": np.array(["x", "y", "z"])[utility.argmax(axis=1)],
        }
    )


def binary_reads(
    seed: int, readers: int, cases: int, log_odds: Sequence[float], spreads: Sequence[float]
) -> pd.DataFrame:
    """Calls on diseased cases, with one entry of `log_odds` a modality.

    `spreads` are the standard deviations of reader, case, modality:reader, modality:case and
    reader:case.
    """
    random = np.random.default_rng(seed)
    modality, reader, case = np.indices((len(log_odds), readers, cases)).reshape(3, -1)
    terms = (reader,), (case,), (modality, reader), (modality, case), (reader, case)
    latent = np.take(log_odds, modality) + random.logistic(size=len(case))
    for spread, factors in zip(spreads, terms, strict=True):
        latent += random.normal(0, spread, [factor.max() + 1 for factor in factors])[factors]
    return pd.DataFrame(
        {
            "modality": modality + 1,
            "reader": reader,
            "case": case,
            "truth": 1,
            "rating": 1 * (latent > 0),
        }
    )
