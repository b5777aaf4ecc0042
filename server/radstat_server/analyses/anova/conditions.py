"""The conditions within subjects, and the error of each term's own contrasts among them."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import linalg

from radstat_server.analyses.anova.strata import Stratum
from radstat_server.data.formula import Basis, Bundle, Design, ModelFrame
from radstat_server.data.formula.factor_functions import crossed
from radstat_server.data.formula.syntax import Node
from radstat_server.data.table import Factor
from radstat_server.errors import OverLimit
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.sandwich import cluster_sums

_MOST_CONDITIONS = 500
_ROUNDING = 1e-8


@dataclass(frozen=True)
class OwnError:
    """Of a term's orthonormal contrasts, among the complete subjects."""

    roots: Floats  # Of their sums of squares and products.
    df: float  # Of each contrast.

    @property
    def variance(self) -> float:
        return float(self.roots.mean() / self.df)


class Conditions:
    def __init__(self, frame: ModelFrame, design: Design, subjects: Ints) -> None:
        self._design, self._subjects = design, subjects
        terms = frame.formula.terms.terms
        codes = {node: _source(frame, node).codes for term in terms for node in term}
        changing = [node for node, own in codes.items() if _changes_within(own, subjects)]
        # A number with more values than any subject has rows is a covariate, and no condition.
        most = np.bincount(subjects).max()
        variables = [node for node in changing if codes[node].max() < most]
        # For each term, its variables that change within subjects.
        self.within = [frozenset(term).intersection(changing) for term in terms]
        self._variables = frozenset(variables)
        self.cells = _cells(frame, variables)
        size = len(self.cells.levels)
        if size > _MOST_CONDITIONS:
            raise OverLimit(
                "formula",
                f"There are {size:,} conditions within subjects, and the limit is "
                f"{_MOST_CONDITIONS}; use lmer.",
            )
        pairs, counts = np.unique(subjects * size + self.cells.codes, return_counts=True)
        complete = np.bincount(pairs // size) == size
        self.n_complete = int(complete.sum())
        self.is_balanced = bool(complete.all() and counts.min() == counts.max())
        self._rows = np.flatnonzero(complete[subjects])
        self._places = ((complete.cumsum() - 1)[subjects] * size + self.cells.codes)[self._rows]
        self._counts = np.bincount(self._places)

    def means(self, columns: Floats) -> Floats:
        """Complete subjects by conditions by columns."""
        sums = cluster_sums(columns[self._rows], self._places)
        return (sums / self._counts[:, None]).reshape(self.n_complete, -1, columns.shape[1])

    @cached_property
    def _contrasts(self) -> dict[frozenset[Node], Floats]:
        """For each set of variables, what its terms' columns add to the earlier ones'."""
        size = len(self.cells.levels)
        earlier, found = np.full((size, 1), size**-0.5), {}
        for variables in dict.fromkeys(self.within):
            if not (variables and variables <= self._variables):
                continue
            places = [i + 1 for i, own in enumerate(self.within) if own == variables]
            x = self._design.matrix[:, np.isin(self._design.assign, places)]
            profiles = self.means(x / np.where(x.any(axis=0), np.abs(x).max(axis=0), 1))
            added = profiles.swapaxes(0, 1).reshape(size, -1)
            added = added - earlier @ (earlier.T @ added)
            axes, lengths, _ = linalg.svd(added, full_matrices=False)
            found[variables] = axes[:, lengths > _ROUNDING]
            earlier = np.column_stack([earlier, found[variables]])
        return found

    def own_error(self, place: int, stratum: Stratum) -> OwnError | None:
        """Of the term at this place. None if too few subjects have its conditions."""
        contrasts = self._contrasts.get(self.within[place]) if self.n_complete > 1 else None
        if contrasts is None or not contrasts.size:
            return None
        alike = (i for i in stratum.squares if self.within[i] == self.within[place])
        df = self.n_complete - sum(stratum.squares[i][1] for i in alike) / contrasts.shape[1]
        replicates = 1 / np.mean(1 / self._counts)
        scores = self.means(stratum.residuals[:, None])[:, :, 0] @ contrasts * math.sqrt(replicates)
        roots = np.maximum(linalg.eigvalsh(scores.T @ scores), 0)
        return OwnError(roots, df) if df > 0 else None


def _source(frame: ModelFrame, node: Node) -> Factor:
    value = frame.values[node]
    assert not isinstance(value, Bundle)
    return (value.source if isinstance(value, Basis) else value).as_factor().without_unused()


def _changes_within(codes: Ints, subjects: Ints) -> bool:
    of_subject = np.empty(subjects.max() + 1, dtype=codes.dtype)
    of_subject[subjects] = codes
    return bool((of_subject[subjects] != codes).any())


def _cells(frame: ModelFrame, variables: list[Node]) -> Factor:
    if not variables:
        return Factor("", [""], np.zeros(len(frame), dtype=np.intp))
    return crossed([_source(frame, node) for node in variables], ", ")
