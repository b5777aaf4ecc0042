"""A model of a table with gaps, whose imputation each resample learns again."""

import zlib
from dataclasses import dataclass, field
from typing import ClassVar, Self

import numpy as np
from numpy.random import Generator

from radstat_server.data.formula import ModelFrame
from radstat_server.errors import InvalidInput
from radstat_server.models.fit import Fit
from radstat_server.models.gaps import Gaps
from radstat_server.models.learner import Final, Learner, Refitted
from radstat_server.models.problem import Problem
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.imputation.chain import Chain

_ROUNDS, _FINAL_ROUNDS = 5, 10
_DRAWS = 5  # Of a new patient's gaps. The predictions from them are averaged.


def final_imputation(gaps: Gaps, seed: int, number: int) -> Problem:
    """As `Impute` draws it by default, so that the two give one model."""
    return gaps.filled(gaps.chain(seed, number).advance(gaps.rounds(_FINAL_ROUNDS)).donors)


@dataclass(frozen=True)
class ImputingLearner(Learner):
    """`problem` is any one imputation."""

    gaps: Gaps = field(kw_only=True)
    seed: int = field(kw_only=True)
    effort: ClassVar[int] = 8

    def starting_from(self, fit: Fit) -> Self:
        return self

    def final(self, fit: Fit) -> Final:
        """The means over several imputations."""
        frames, found = self._as_new_patients(np.random.default_rng(self.seed)), []
        for number in range(self.gaps.usual_count):
            imputed = final_imputation(self.gaps, self.seed, number)
            own = self.choice.fit(imputed.with_formula(self.problem.formula))
            frame = frames[number % _DRAWS]
            scores = self.scores(own, frame)
            found.append((self.coefficients(own), scores, self.log_baseline(own, frame, scores)))
        coefficients, scores, baseline = (
            np.mean(part, axis=0) for part in zip(*found, strict=True)
        )
        return Final(coefficients, self.observed.rounded(scores), float(baseline))

    def refitted(self, counts: Floats) -> Refitted:
        scores, separated = np.full(counts.shape, np.nan), np.zeros(len(counts), dtype=bool)
        for line, own in enumerate(counts.astype(np.intp)):
            # The draws follow from the resample, and so not from the worker that has it.
            random = np.random.default_rng([self.seed, zlib.crc32(own.astype("<i4").tobytes())])
            rows = np.repeat(np.arange(self.problem.n), own)
            if not self.gaps.equations.can_be_learnt_from(rows):
                continue
            try:
                fit = self._fitted(random, rows)
            except InvalidInput:  # Such as a resample without events.
                continue
            each = [self.scores(fit, frame) for frame in self._as_new_patients(random, rows)]
            scores[line] = self.observed.rounded(np.mean(each, axis=0))
            separated[line] = fit.parameters.diverging.size > 0
        return Refitted(scores, separated, np.zeros((len(counts), 0), dtype=bool))

    def _fitted(self, random: Generator, rows: Ints) -> Fit:
        chain = Chain(self.gaps.equations, random, rows).advance(self.gaps.rounds(_ROUNDS))
        imputed = self.gaps.filled(chain.donors).with_formula(self.problem.formula)
        return self.choice.fit(imputed.on_rows(rows))

    def _as_new_patients(self, random: Generator, rows: Ints | None = None) -> list[ModelFrame]:
        """Every row, imputed without its outcome: that would leak into its own prediction."""
        chain = Chain(self.gaps.equations.without_outcome(), random, rows)
        chain.advance(self.gaps.rounds(_ROUNDS) - 1)
        return [self.gaps.filled(chain.advance().donors).frame for _ in range(_DRAWS)]
