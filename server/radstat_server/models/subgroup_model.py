"""One model of subgroups that share patients or observers, with effects of its own for each."""

import contextlib
from dataclasses import replace

import numpy as np

from radstat_server.data.formula.syntax import Call, Name, Node
from radstat_server.data.formula.terms import RandomTerm, Terms
from radstat_server.data.formula.values import Variable
from radstat_server.data.table import Factor, Numbers
from radstat_server.errors import InvalidInput
from radstat_server.models.fit import Fit
from radstat_server.models.problem import Problem
from radstat_server.numerics.arrays import Floats, Ints


def shares_groups(fit: Fit, subgroups: Factor) -> bool:
    """Whether a cluster, or a level of a random effect, has rows in several subgroups."""
    frame, clusters = fit.problem.frame, fit.errors.clusters
    groupings = [frame.groups(term.group).codes for term in frame.formula.random]
    groupings += [] if clusters is None else [clusters]
    known = ~subgroups.missing
    return any(_cells(x[known], subgroups.codes[known]) > _cells(x[known]) for x in groupings)


def _cells(*groupings: Ints) -> int:
    codes = np.ravel_multi_index(groupings, [own.max() + 1 for own in groupings])
    return len(np.unique(codes))


class SubgroupModel:
    """Each column of the design becomes one for each subgroup, and each has its own baseline."""

    def __init__(self, whole: Fit, subgroups: Factor) -> None:
        self.rows = np.flatnonzero(~subgroups.missing)
        self._whole, self._subgroups = whole, subgroups.take(self.rows)
        self._problem = whole.problem.on_rows(self.rows)
        self._first = int(whole.design.has_intercept)
        has_baseline = whole.design.has_intercept or whole.has_own_baseline
        self._shifts = len(subgroups.levels) - 1 if has_baseline and not whole.stratifies else 0
        self._by = Name(whole.problem.formula.right.place, subgroups.name)

    def spread(self, columns: Floats, subgroup: str) -> Floats:
        """Weights on the first design's columns, as those on this design's for one subgroup."""
        inside = np.array([level == subgroup for level in self._subgroups.levels], dtype=float)
        baselines = np.zeros(self._first + self._shifts)
        return np.concatenate([baselines, np.kron(inside, columns[self._first :])])

    def fitted(self) -> Fit | None:
        """An observer's effects may differ between subgroups, if the rows can show that."""
        usual = self._problem.formula.random
        for random in dict.fromkeys([(*usual, *self._by_subgroup()), usual]):
            with contextlib.suppress(InvalidInput):
                if not (fit := self._whole.refit(self._with(random))).failed:
                    return fit
        return None

    def _by_subgroup(self) -> list[RandomTerm]:
        frame, found = self._problem.frame, []
        for term, effect in zip(frame.formula.random, frame.random_effects(), strict=True):
            cells = _cells(effect.group.codes, self._subgroups.codes)
            is_shared = cells > len(effect.group.levels)
            has_rows = cells * len(effect.design.names) < len(frame)
            if is_shared and has_rows and not self._is_written(term):
                found.append(replace(term, group=(*term.group, self._by)))
        return found

    def _is_written(self, term: RandomTerm) -> bool:
        written = (x for x in self._problem.formula.random if x.effects == term.effects)
        return any(set(x.group) == {*term.group, self._by} for x in written)

    def _with(self, random: tuple[RandomTerm, ...]) -> Problem:
        whole, frame, by = self._whole, self._problem.frame, self._by
        x, codes = whole.design.matrix[self.rows, self._first :], self._subgroups.codes
        inside = [(codes == code).astype(float) for code in range(len(self._subgroups.levels))]
        columns = [*inside[1 : 1 + self._shifts], *(own * xj for own in inside for xj in x.T)]
        values: dict[Node, Variable] = {
            Call(by.place, "I", ((None, Name(by.place, f"column {j}")),)): Numbers("", column)
            for j, column in enumerate(columns)
        }
        usual = frame.formula.terms
        terms = [(node,) for node in values] + [x for x in usual.terms if x not in whole.own_terms]
        if whole.stratifies and ((strata := Call(by.place, "strata", ((None, by),))),) not in terms:
            terms.append((strata,))
            values[strata] = self._subgroups
        fixed = Terms(tuple(terms), usual.intercept, (*usual.variables, *values))
        formula = replace(frame.formula, terms=fixed, random=random)
        frame = replace(
            frame, formula=formula, values={by: self._subgroups, **frame.values, **values}
        )
        return replace(self._problem, frame=frame, reduced=None)
