"""The refits of cross-validation and of the bootstrap, as numbered replicates of one width."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.errors import InvalidInput, OverLimit, plural
from radstat_server.models.learner import Learner
from radstat_server.models.problem import several_groups
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.prediction.folds import deal, draw
from radstat_server.numerics.prediction.measures import Forecasts, Measures, Name, names_for
from radstat_server.numerics.prediction.observed import Observed

MAX_FOLDS = 20_000
_MAX_REFITTED_ROWS = 10**10
_MAX_CELLS = 25 * 10**6  # Of all replicates' rows.
_CELLS_AT_ONCE = 200_000  # Of resamples by rows: more would leave the cache, and fewer add calls.
_CELLS_IN_A_CHUNK = 400_000
_CELLS_OF_A_FIT = 20_000  # What a single fit costs however small it is.


def folds_of(
    learner: Learner, units: Ints, fold: str | None, k: int, repeats: int, seed: int
) -> Ints:
    """Each row's fold, in a line for each repeat."""
    if fold:
        folds = several_groups(learner.problem.frame.column(fold), "fold")
        if (k := int(folds.max()) + 1) > MAX_FOLDS:
            raise OverLimit("fold", f"`fold` has {k:,} values and the limit is {MAX_FOLDS:,}.")
        if len(np.unique(units * k + folds)) > units.max() + 1:
            raise InvalidInput("fold", "`fold` splits a patient; give all their rows one fold.")
        _limit_rows("fold", k * len(units))
        return folds[None]
    if k > (count := int(units.max()) + 1):
        raise InvalidInput("k", f"`k` is {k} but there are {count} rows or clusters; lower it.")
    _limit_rows("k", k * len(units))
    _limit("repeats", repeats * len(units))
    events = None if learner.observed.kind == "numbers" else learner.observed.values == 1
    randoms = (np.random.default_rng([seed, repeat]) for repeat in range(repeats))
    return np.array([deal(units, events, k, random) for random in randoms], dtype=np.int16)


def _limit_rows(field: str, rows: int) -> None:
    if rows > _MAX_REFITTED_ROWS:
        message = f"Folds times rows come to {rows:,}, and the limit is {_MAX_REFITTED_ROWS:,}"
        raise OverLimit(field, f"{message}; use fewer folds.")


def _limit(field: str, cells: int) -> None:
    if cells > _MAX_CELLS:
        message = f"The refits would keep {cells:,} numbers, and the limit is {_MAX_CELLS:,}"
        raise OverLimit(field, f"{message}; lower `{field}`.")


@dataclass(frozen=True)
class Resampling:
    """What the refits gave."""

    held_out: Floats  # Scores, by model, repeat and row.
    optimism: Floats  # By model, measure and bootstrap replicate.
    shares: Floats  # Of the first model's refits that chose each candidate.
    separated: int

    def warn(self, notes: Notes) -> None:
        if self.separated:
            notes.warn(
                WarningCode.SEPARATION,
                f"In {plural(self.separated, 'refit')} the predictors foretold some outcomes "
                "perfectly, so some predictions are extreme.",
            )
        if left_out := int(np.isnan(self.held_out).any(axis=(0, 1)).sum()):
            notes.warn(
                WarningCode.NOT_PREDICTED,
                f"The measures leave out {plural(left_out, 'row')} wherever the other folds could "
                "not predict them: a level occurs in one fold only, there are more predictors than "
                "rows, or a fit failed.",
            )


@dataclass(frozen=True)
class Refits:
    """First each fold of each repeat, and then the bootstrap's replicates.

    A replicate's row says whether it was separated and which candidates it chose. Then for each
    model it has the held-out rows' scores, or each measure's optimism.
    """

    learners: Sequence[Learner]
    units: Ints
    folds: Ints
    replicates: int = 0
    seed: int = 0

    def __post_init__(self) -> None:
        width = self._start + len(self.learners) * self._width
        _limit("replicates" if self.replicates else "repeats", self.count * width)

    @property
    def observed(self) -> Observed:
        return self.learners[0].observed

    @cached_property
    def k(self) -> int:
        return int(self.folds.max()) + 1

    @property
    def count(self) -> int:
        return self.k * len(self.folds) + self.replicates

    @cached_property
    def _start(self) -> int:
        return 1 + len(self.learners[0].candidates)

    @cached_property
    def _width(self) -> int:
        largest = max(int(np.bincount(line).max()) for line in self.folds)
        return max(largest, len(names_for(self.observed)))

    @property
    def chunk_size(self) -> int:
        def cost(learner: Learner) -> float:
            rows = learner.problem.n
            if learner.at_once:
                return rows * (1 + len(learner.at_once.columns.x.T) ** 2 / 1000)
            columns = len(learner.design.names)
            fits = 50 if learner.choice.is_penalised or learner.problem.formula.random else 1
            fits *= (
                min(learner.selection.screen or columns, columns)
                if learner.selection.backward
                else 1
            )
            return learner.effort * fits * (_CELLS_OF_A_FIT + rows * columns / 4)

        return max(int(_CELLS_IN_A_CHUNK / max(sum(map(cost, self.learners)), 1)), 1)

    def run(self, numbers: range) -> Floats:
        folded, step = self.count - self.replicates, max(_CELLS_AT_ONCE // len(self.units), 4)
        rows = []
        for own in (
            range(numbers.start, min(numbers.stop, folded)),
            numbers[max(folded - numbers.start, 0) :],
        ):
            rows += [
                self._rows(own[i : i + step], own.start < folded) for i in range(0, len(own), step)
            ]
        return np.concatenate(rows)

    def _rows(self, numbers: range, are_folds: bool) -> Floats:
        if are_folds:
            repeat, fold = np.divmod(np.array(numbers), self.k)
            counts = (self.folds[repeat] != fold[:, None]).astype(float)
        else:
            first = numbers.start - (self.count - self.replicates)
            counts = draw(self.units, range(first, first + len(numbers)), self.seed)
        refits = [learner.refitted(counts) for learner in self.learners]
        parts = np.zeros((len(numbers), len(refits), self._width))
        for model, refit in enumerate(refits):
            if are_folds:
                for part, scores, own in zip(parts[:, model], refit.scores, counts, strict=True):
                    part[: len(own) - np.count_nonzero(own)] = scores[own == 0]
            else:
                is_calibrated = self.learners[model].is_plain_cox and not refit.separated.any()
                optimism = _optimism(self.observed, refit.scores, counts, is_calibrated)
                parts[:, model, : len(optimism)] = optimism.T
        separated = np.any([refit.separated for refit in refits], axis=0)
        return np.column_stack([separated, refits[0].chosen, parts.reshape(len(numbers), -1)])

    def gathered(self, rows: Floats) -> Resampling:
        """From the rows of all replicates, in order."""
        parts = rows[:, self._start :].reshape(len(rows), len(self.learners), -1).transpose(1, 0, 2)
        held_out = np.empty((len(parts), *self.folds.shape))
        for repeat, line in enumerate(self.folds):
            filled = np.arange(self._width) < np.bincount(line)[:, None]
            own = parts[:, repeat * self.k : (repeat + 1) * self.k]
            held_out[:, repeat, np.argsort(line, kind="stable")] = own[:, filled]
        optimism = parts[:, self.count - self.replicates :, : len(names_for(self.observed))]
        shares = rows[:, 1 : self._start].mean(axis=0)
        return Resampling(held_out, optimism.transpose(0, 2, 1), shares, int(rows[:, 0].sum()))


def _optimism(observed: Observed, scores: Floats, counts: Floats, is_calibrated: bool) -> Floats:
    """For each measure: how much higher it is in each replicate than in the whole sample."""
    forecasts = Forecasts(observed, scores)
    trained, tested = Measures(forecasts, counts), Measures(forecasts)

    def in_own_rows(name: Name) -> Floats | float:
        return 1.0 if is_calibrated and name == "calibration_slope" else trained[name].estimate

    return np.array([in_own_rows(name) - tested[name].estimate for name in names_for(observed)])
