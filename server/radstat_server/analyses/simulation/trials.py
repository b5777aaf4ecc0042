"""Draws studies and analyses each by the chosen methods."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.analyses.reader_study.analysis import plain_mrmc
from radstat_server.analyses.reader_study.obuchowski_rockette import Anova, ObuchowskiRockette
from radstat_server.analyses.reader_study.sound import (
    Accuracy,
    Contrast,
    StudySize,
    differences_need_correcting,
)
from radstat_server.analyses.simulation import batched
from radstat_server.analyses.simulation.scenario import TERMS, Scenario
from radstat_server.answer.schema import Estimate, MrmcEndpoint, MrmcMethod
from radstat_server.data.table import Table
from radstat_server.numerics.arrays import Floats

# What is kept of one analysis: an estimate and its limits for each of `TERMS`, and two p-values.
ESTIMATE, LOW, HIGH = slice(0, 3), slice(3, 6), slice(6, 9)
P_SUPERIORITY, P_NON_INFERIORITY = 9, 10
KEPT = 11

# With random readers and cases, the test of dbm is that of orh.
_BATCHED: dict[MrmcMethod, ObuchowskiRockette] = {
    "orh": ObuchowskiRockette("none"),
    "dbm": ObuchowskiRockette("none"),
    "or": ObuchowskiRockette("none", original_df=True),
}
_FIXED_READERS = ObuchowskiRockette("readers")
_READS_AT_ONCE = 2**15  # Few enough to stay in the processor's cache.
_CHUNK_SECONDS = 0.2
_FEWEST_CHUNKS = 64  # So that workers end together.


@dataclass(frozen=True)
class Trials:
    scenario: Scenario
    methods: Sequence[MrmcMethod]
    conf_level: float
    margin: float | None
    replicates: int
    as_r: bool

    @property
    def analyses(self) -> list[tuple[MrmcEndpoint, MrmcMethod]]:
        return [(e, method) for e in self.scenario.accuracies for method in self.methods]

    def chunk_size(self, studies: int) -> int:
        reads = self.scenario.n_reads
        rough_microseconds = {
            "ustat": 3000 + reads + reads**2 / 100_000,
            "bootstrap": 2000 + self.replicates * (1 + reads / 200),
            "glmm": 10_000 + 25 * reads,
        }
        a_study = sum(rough_microseconds.get(m, 50 + reads / 10) for _, m in self.analyses) / 1e6
        return math.ceil(min(_CHUNK_SECONDS / a_study, studies / _FEWEST_CHUNKS))

    def simulate(self, chunk: range) -> Floats:
        """A row for each study, with what is kept of each of `analyses`."""
        numbers = range(chunk.start + 1, chunk.stop + 1)
        step = math.ceil(_READS_AT_ONCE / self.scenario.n_reads)
        with np.errstate(all="ignore"):
            batches = [self._batch(numbers[i : i + step]) for i in range(0, len(numbers), step)]
        return np.vstack(batches)

    def _batch(self, numbers: range) -> Floats:
        scenario, columns = self.scenario, []
        ratings = scenario.ratings(numbers)
        tables = {}
        if any(method not in _BATCHED for method in self.methods):
            tables = dict(
                zip(numbers, map(scenario.table, zip(*ratings, strict=True)), strict=True)
            )
        for endpoint in scenario.accuracies:
            anovas = batched.anovas(ratings, scenario.blocks, endpoint)
            sample = scenario.sample(endpoint)
            for method in self.methods:
                if method in _BATCHED:
                    columns.append([self._from_anovas(method, sample, terms) for terms in anovas])
                else:
                    columns.append([self._by_mrmc(*x, endpoint, method) for x in tables.items()])
        return np.hstack(columns)

    def _from_anovas(
        self, method: MrmcMethod, sample: StudySize, terms: Sequence[tuple[float, Anova]]
    ) -> list[float]:
        level, margin = self.conf_level, self.margin
        *modalities, difference = (_BATCHED[method].mean(*term) for term in terms)
        row = difference.test(TERMS[-1], level)
        verdicts = [difference.test_above(-margin, TERMS[-1], level)] if margin else []
        if self.as_r:
            in_r = [_figures(own.interval("", level, within=(0, 1))) for own in modalities]
            return _kept(in_r, row, verdicts)
        accuracies = [
            Accuracy(own, own, _FIXED_READERS.mean(*term).variance, sample)
            for own, term in zip(modalities, terms, strict=False)
        ]
        sound = [(accuracy.own.estimate, *accuracy.bounds(level)) for accuracy in accuracies]
        small = differences_need_correcting(method, "none", margin, sample.readers, sample.cases)
        if small or difference.variance == 0:
            contrast = Contrast(difference, difference, accuracies[0], accuracies[1])
            row = contrast.test(row, level)
            verdicts = [contrast.test_above(verdicts[0], -margin, level)] if margin else []
        return _kept(sound, row, verdicts)

    def _by_mrmc(
        self, number: int, table: Table, endpoint: MrmcEndpoint, method: MrmcMethod
    ) -> list[float]:
        found = plain_mrmc(
            data=table,
            truth="truth",
            rating="rating",
            modality="modality",
            reader="reader",
            case="case",
            endpoint=endpoint,
            method=method,
            reference="standard",
            margin=self.margin,
            conf_level=self.conf_level,
            replicates=self.replicates,
            seed=self.scenario.bootstrap_seed(number),
            as_r=self.as_r,
        )
        modalities = [_figures(row) for row in found.modalities]
        return _kept(modalities, found.differences[0], found.non_inferiority)


def _figures(row: Estimate) -> tuple[float, ...]:
    return row.estimate, row.conf_low, row.conf_high


def _kept(
    modalities: Sequence[tuple[float, ...]], difference: Estimate, verdicts: Sequence[Estimate]
) -> list[float]:
    estimates, lows, highs = zip(*modalities, _figures(difference), strict=True)
    p_values = difference.p_value, verdicts[0].p_value if verdicts else math.nan
    return [*estimates, *lows, *highs, *p_values]
