"""The error rates of `jafroc`: `python -m benchmarks.localisation_errors`."""

from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import ndtr

from benchmarks.levels import Outcome, Simulation, analyse, claims, grid, main, misses, rejects
from examples import free_response as model
from radstat_server.data.table import Factor, Numbers, SentTable
from radstat_server.numerics.arrays import Floats

SCALES = {"grades": np.array(model.GRADES), "fine": np.arange(0.5, 7, 0.02)}
RATE, THRESHOLD, GAP = 0.25, 1.5, 0.5
READER_SD = float(np.hypot(model.READER_SD, model.MODALITY_READER_SD))
Shifts = tuple[tuple[float, float], ...]  # Each reader's: of harmless sites' scores, and lesions'.


@cache
def truths(separation: float, scale: str, fixed: Shifts = ()) -> dict[str, float]:
    """The mean of `fixed` readers, or by quadrature that of all readers."""
    if fixed:
        each = [
            _truths(separation + up - down, np.array([[down]]), np.ones(1), scale)
            for down, up in fixed
        ]
        return {name: float(np.mean([own[name] for own in each])) for name in each[0]}
    nodes, weights = np.polynomial.hermite_e.hermegauss(21)
    return _truths(separation, READER_SD * nodes[:, None], weights / weights.sum(), scale)


def _truths(separation: float, shifts: Floats, weights: Floats, scale: str) -> dict[str, float]:
    cuts = SCALES[scale][::-1]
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


def _threshold(scale: str) -> int:
    return 1 + int(np.abs(SCALES[scale] - THRESHOLD).argmin())


def _panel(readers: int) -> Shifts:
    """The same readers in every study."""
    return tuple(map(tuple, np.random.default_rng(0).normal(0, READER_SD, (readers, 2))))


def study(
    random: np.random.Generator,
    *,
    readers: int,
    cases: int,
    separation: float,
    scale: str,
    split: bool = False,
    fixed: bool = False,
    clustered: bool = False,
) -> Outcome:
    """Two equal modalities, and a third that is worse by exactly the margin."""
    panel = _panel(readers) if fixed else ()
    patient = np.arange(2 * cases)
    if clustered:
        patient = np.repeat(patient, random.geometric(0.3, 2 * cases))[: 2 * cases]
    marks, lesions = model.free_response(
        random,
        readers=readers,
        cases=2 * cases,
        separations=(separation, separation, separation - GAP),
        grades=list(SCALES[scale]),
        shifts=np.array(panel) if fixed else None,
        patient=patient,
    )
    lesions["patient"] = patient[lesions.case - 1]
    reads = pd.merge(marks[["reader"]].drop_duplicates(), lesions[["case"]], how="cross")
    if split:
        reads = reads[(reads.reader.str[1:].astype(int) % 2 == 0) == (reads.case <= cases)]
        marks = marks.merge(reads.drop_duplicates())
    truth = truths(separation, scale, panel)
    margin = truth["modalities"] - truths(separation - GAP, scale, panel)["modalities"]
    given: dict[str, Any] = {name: name for name in marks.columns}
    given |= {"lesions": _table(lesions), "reads": _table(reads)}
    given |= {"fixed": "readers" if fixed else "none", "cluster": "patient" if clustered else None}
    equal = analyse(
        "jafroc",
        data=_table(marks[marks.modality != "with_cad"]),
        threshold=_threshold(scale),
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


def standalone(
    random: np.random.Generator, *, readers: int, cases: int, separation: float, scale: str
) -> Outcome:
    """An algorithm like the middle reader, and one that is worse by exactly the margin.

    The first differs from the readers' mean by a hair, so a test is of the true difference.
    """
    shifts = np.vstack([np.zeros(2), random.normal(0, READER_SD, (readers, 2))])
    marks, lesions = model.free_response(
        random,
        readers=readers + 1,
        cases=2 * cases,
        separations=(separation, separation - GAP),
        grades=list(SCALES[scale]),
        shifts=shifts,
    )
    is_first, by_algorithm = marks.pop("modality") == "unaided", marks.reader == "R01"
    given: dict[str, Any] = {name: name for name in marks.columns}
    given |= {"lesions": _table(lesions), "standalone": "R01"}
    of_readers, own = truths(separation, scale), truths(separation, scale, ((0, 0),))
    margin = of_readers["modalities"] - truths(separation - GAP, scale, ((0, 0),))["modalities"]
    points = {"threshold": _threshold(scale), "false_mark_rates": [RATE]}
    equal = analyse("jafroc", data=_table(marks[is_first]), **points, **given)
    apart = analyse("jafroc", data=_table(marks[is_first != by_algorithm]), margin=margin, **given)
    found = {"test of non-inferiority": claims(apart, apart.non_inferiority[0])}
    for name, between in zip(own, _DIFFERENCES, strict=True):
        [algorithm] = (row for row in getattr(equal, name) if row.term == "R01")
        gap = own[name] - of_readers[name]
        found[name] = misses(own[name], equal, algorithm, name)
        found[f"test of {between}"] = misses(gap, equal, getattr(equal, between)[0], between)
    return found


def _designs(*sizes: tuple[int, int, str], **features: bool) -> list[dict[str, Any]]:
    return [
        {"readers": readers, "cases": cases, "separation": separation, "scale": scale, **features}
        for readers, cases, scale in sizes
        for separation in _SIZES["separation"]
    ]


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
    "standalone": Simulation(standalone, _designs((2, 40, "grades"), (6, 12, "fine")), 300),
    "fixed": Simulation(study, _designs((1, 40, "fine"), (4, 12, "grades"), fixed=True), 300),
    "clusters": Simulation(
        study, _designs((3, 20, "fine"), (6, 50, "grades"), clustered=True), 300
    ),
}

if __name__ == "__main__":
    main(__doc__, SIMULATIONS)
