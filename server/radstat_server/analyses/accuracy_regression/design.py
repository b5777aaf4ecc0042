"""The fixed effects: a rate of positive calls in each cell of truth by modality, and covariates."""

from dataclasses import dataclass

import numpy as np

from radstat_server.analyses.accuracy_regression.study import CallStudy, names_in
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.table import Factor
from radstat_server.errors import InvalidInput, OverLimit, listing, quote
from radstat_server.models.terms import has_own_contrasts
from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats, Ints

MOST_CELLS = 20_000_000
_ESTIMABLE = 1e-6


@dataclass(frozen=True)
class FixedEffects:
    x: Floats  # Of full rank.
    # Times the coefficients: each cell's rate, then each covariate's effect. An empty cell has 0s.
    targets: Floats
    covariates: list[str]
    spreads: Floats  # The range of each covariate, over which its effect is taken.
    interacts: bool  # Whether a covariate's effect depends on the cell.


def fixed_effects(study: CallStudy, notes: Notes) -> FixedEffects:
    design = study.frame.design().without_intercept()
    if has_own_contrasts(study.frame, design):
        raise InvalidInput(
            "adjustment", "The rates do not depend on a factor's contrasts; leave out C()."
        )
    n, q = design.matrix.shape
    n_cells = len(study.tally)
    if n * (n_cells + q) > MOST_CELLS:
        raise OverLimit(
            "data",
            f"The model has {n:,} rows and {n_cells + q:,} columns, and the limit is "
            f"{MOST_CELLS:,} cells; use fewer rows, modalities or covariates.",
        )
    # Centred and scaled, so that one tolerance serves any units.
    centre = design.matrix.mean(axis=0)
    spread = np.ptp(design.matrix, axis=0)
    if not np.isfinite(centre + spread).all():
        raise InvalidInput("adjustment", "A covariate is too large to add up; rescale it.")
    spread[spread <= 1e-12 * np.abs(centre)] = np.inf
    x = np.zeros((n, n_cells + q), order="F")
    x[np.arange(n), study.cell] = 1
    x[:, n_cells:] = (design.matrix - centre) / spread

    filled = np.flatnonzero(study.tally.any(axis=1))
    targets = np.eye(n_cells + q)
    targets[:n_cells, :n_cells] *= study.tally.any(axis=1)
    defining = {study.columns.truth, study.columns.modality}
    if interacts := bool(defining & names_in(*study.frame.formula.predictors)):
        for cell in filled.tolist():
            targets[cell, n_cells:] = (_mean_if_all_were_in(cell, study) - centre) / spread

    kept = _identified(x, targets[:n_cells], study) if q else filled
    covariates = [j - n_cells for j in kept.tolist() if j >= n_cells]
    terms = study.frame.formula.terms.terms
    # The cells already hold the main effects of truth and modality, which need no mention.
    lost = (j for j in range(q) if j not in covariates)
    if names := [
        design.names[j] for j in lost if names_in(*terms[design.assign[j] - 1]) - defining
    ]:
        notes.warn(
            WarningCode.ALIASED, f"Left out {listing(names)}, which the other terms determine."
        )
    rows = np.concatenate([np.arange(n_cells), kept[kept >= n_cells]])
    names = [design.names[j] for j in covariates]
    return FixedEffects(
        x[:, kept], targets[np.ix_(rows, kept)], names, spread[covariates], interacts
    )


def _mean_if_all_were_in(cell: int, study: CallStudy) -> Floats:
    """The covariates' mean columns, had every row this cell's truth and modality."""
    frame = study.frame
    used = names_in(*frame.formula.predictors) & set(frame.data)
    table = {name: frame.column(name) for name in used}
    members = np.flatnonzero(study.cell == cell)
    for name in used & {study.columns.truth, study.columns.modality}:
        column = table[name]
        spelling = (column.codes if isinstance(column, Factor) else column.values)[members]
        if (spelling != spelling[0]).any():
            raise InvalidInput(
                "adjustment", f"Column {quote(name)} spells one state in two ways; use one."
            )
        table[name] = column.take(np.full(len(frame), members[0]))
    return np.asarray(frame.at(table).design().without_intercept().matrix.mean(axis=0))


def _identified(x: Floats, rates: Floats, study: CallStudy) -> Ints:
    """The columns to keep, provided that no rate depends on which of them are left out."""
    solved = least_squares.solve(x, study.call)
    arbitrary = ~(np.abs(rates @ solved.null_space) <= _ESTIMABLE).all(axis=1)
    if cells := [study.cell_name(cell) for cell in np.flatnonzero(arbitrary).tolist()]:
        raise InvalidInput(
            "adjustment",
            f"The covariates cannot be told apart from truth or modality, so {listing(cells)} "
            "cannot be standardized; remove a covariate, or merge its rare levels.",
        )
    return solved.kept
