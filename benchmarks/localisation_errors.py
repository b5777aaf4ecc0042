"""The error rates of `jafroc`: `python -m benchmarks.localisation_errors`."""

from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import ndtr

from benchmarks.levels import Outcome, Simulation, analyse, claims, grid, main, misses, rejects
from examples import free_response as model
from radstat_server.data.table import Factor, Numbers, SentTable

SCALES = {"grades": np.array(model.GRADES), "fine": np.arange(0.5, 7, 0.02)}
RATE, THRESHOLD, GAP = 0.25, 1.5, 0.5


@cache
def truths(separation: float, scale: str) -> dict[str, float]:
    """By quadrature over a reader's two shifts: of lesions' scores, and of harmless sites'."""
    nodes, weights = np.polynomial.hermite_e.hermegauss(21)
    weights, cuts = weights / weights.sum(), SCALES[scale][::-1]
    shifts = np.hypot(model.READER_SD, model.MODALITY_READER_SD) * nodes[:, None]
    found = np.pad(weights @ ndtr(separation + shifts - cuts), (1, 0))
    false = np.pad(model.SUSPECTS * ndtr(shifts - cuts), ((0, 0), (1, 0)))
    marked = weights @ (1 - (1 + false / model.CLUMPING) ** -model.CLUMPING)
    x, y = np.append(marked, 1), np.append(found, 1)
    at = 1 + int(np.abs(cuts - THRESHOLD).argmin())
    return {
        "modalities": float(np.diff(x) @ (y[1:] + y[:-1]) / 2),
        "lesion_sensitivity": found[at],
        "false_marks": weights @ false[:, at],
        "sensitivity_at_rates": weights @ [np.interp(RATE, own, found) for own in false],
    }


def _table(frame: pd.DataFrame) -> SentTable:
    table = SentTable()
    for name, cells in frame.items():
        if name in ("modality", "reader"):
            codes, levels = pd.factorize(cells, sort=True)
            table[str(name)] = Factor(str(name), list(levels), codes)
        else:
            table[str(name)] = Numbers(str(name), cells.to_numpy(float))
    return table


def study(
    random: np.random.Generator,
    *,
    readers: int,
    cases: int,
    separation: float,
    scale: str,
    split: bool = False,
) -> Outcome:
    """Two equal modalities, and a third that is worse by exactly the margin."""
    marks, lesions = model.free_response(
        random,
        readers=readers,
        cases=2 * cases,
        separations=(separation, separation, separation - GAP),
        grades=list(SCALES[scale]),
    )
    reads = pd.merge(marks[["reader"]].drop_duplicates(), lesions[["case"]], how="cross")
    if split:
        reads = reads[(reads.reader.str[1:].astype(int) % 2 == 0) == (reads.case <= cases)]
        marks = marks.merge(reads.drop_duplicates())
    truth = truths(separation, scale)
    margin = truth["modalities"] - truths(separation - GAP, scale)["modalities"]
    given: dict[str, Any] = {name: name for name in marks.columns}
    given |= {"lesions": _table(lesions), "reads": _table(reads)}
    equal = analyse(
        "jafroc",
        data=_table(marks[marks.modality != "with_cad"]),
        threshold=1 + int(np.abs(SCALES[scale] - THRESHOLD).argmin()),
        false_mark_rates=[RATE],
        **given,
    )
    worse = _table(marks[marks.modality != "with_ai"])
    apart = analyse("jafroc", data=worse, reference="unaided", margin=margin, **given)
    found = {x: misses(truth[x], equal, getattr(equal, x)[0], x) for x in truth}
    for name in _DIFFERENCES:
        found[f"test of {name}"] = rejects(equal, getattr(equal, name)[0], name)
    found["test of non-inferiority"] = claims(apart, apart.non_inferiority[0])
    found["power"] = rejects(apart, apart.differences[0], "differences")
    return found


_DIFFERENCES = (
    "differences",
    "lesion_sensitivity_differences",
    "false_mark_differences",
    "sensitivity_at_rate_differences",
)
_SIZES: dict[str, Any] = {"cases": (10, 50), "separation": (1.5, 3.1)}
SIMULATIONS = {
    "grades": Simulation(study, grid(readers=(2, 5), **_SIZES, scale=["grades"]), 300),
    "fine": Simulation(study, grid(readers=[6], **_SIZES, scale=["fine"]), 300),
    "split": Simulation(
        study,
        grid(readers=[6], cases=[30], separation=(1.5, 3.1), scale=["grades"], split=[True]),
        300,
    ),
}

if __name__ == "__main__":
    main(__doc__, SIMULATIONS)
