"""Simulated free-response studies. Run as a script, it writes the one in data/."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

GRADES = (0.5, 1.0, 1.5, 2.0, 2.5)  # The lowest score of each; anything below is not marked.
SUSPECTS, CLUMPING = 2.0, 2.0  # The mean and gamma shape of a case's number of harmless sites.
READER_SD, MODALITY_READER_SD = 0.17, 0.12


def free_response(
    random: np.random.Generator,
    *,
    readers: int = 5,
    cases: int = 100,
    separations: Sequence[float] = (1.3, 1.7),
    grades: Sequence[float] = GRADES,
    shifts: np.ndarray | None = None,
    patient: np.ndarray | None = None,
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The marks and the lesions of a fully crossed study, in which half the cases are diseased.

    Every site has a normal score of variance 1, about 0 if it is harmless and about the modality's
    separation if it is a lesion. A case's lesions are alike in how well they show.

    `shifts` fixes each reader's scores of harmless sites and of lesions, which are else drawn.
    Cases of one `patient` are alike too, and in their numbers of harmless sites.
    """
    t, patient = len(separations), np.arange(cases) if patient is None else patient
    n_lesions = np.where(np.arange(cases) % 2, 1 + random.poisson(0.6, cases), 0)
    n_harmless = random.poisson(random.gamma(CLUMPING, SUSPECTS / CLUMPING, cases)[patient])
    case = np.repeat(np.tile(np.arange(cases), 2), [*n_lesions, *n_harmless])
    is_lesion = np.arange(len(case)) < n_lesions.sum()
    number = np.where(is_lesion, pd.Series(case).groupby(case).cumcount() + 1, np.nan)

    def effect(sd: float, *shape: int) -> np.ndarray:
        return random.normal(0, sd, shape)

    sites, kind = len(case), is_lesion.astype(int)
    if shifts is None:
        shifts = effect(READER_SD, readers, 2) + effect(MODALITY_READER_SD, t, readers, 2)
    score = (
        np.asarray(separations)[:, None, None] * is_lesion
        + shifts[..., kind]
        + np.where(is_lesion, effect(0.5, cases)[patient[case]], effect(0.5, sites))
        + effect(0.15**0.5, sites)
        + effect(0.2**0.5, t, 1, sites)
        + effect(0.2**0.5, readers, sites)
        + effect(0.2**0.5, t, readers, sites)
    )
    rating = np.digitize(score, grades)
    modality, reader, site = np.nonzero(rating)
    marks = {
        "modality": np.array(["unaided", "with_ai", "with_cad"])[modality],
        "reader": np.array([f"R{j + 1:02}" for j in range(readers)])[reader],
        "case": case[site] + 1,
        "lesion": number[site],
        "rating": rating[modality, reader, site],
    }
    healthy = np.flatnonzero(n_lesions == 0)
    lesions = {
        "case": np.append(healthy, case[is_lesion]) + 1,
        "lesion": np.append(np.full(len(healthy), np.nan), number[is_lesion]),
    }
    return pd.DataFrame(marks), pd.DataFrame(lesions)


if __name__ == "__main__":
    tables = free_response(np.random.default_rng(1))
    for name, table in zip(("marks", "lesions"), tables, strict=True):
        path = Path(__file__).parent / "data" / f"nodule_{name}.csv"
        table.to_csv(path, index=False, float_format="%g", lineterminator="\n")
