"""The Obuchowski-Rockette (1995) analysis, with Hillis's (2007, 2014) extensions.

A reader's accuracy in a modality is a mean, plus modality, reader and modality-by-reader effects,
plus an error that comes from the cases and is correlated between readings.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.analyses.reader_study.panel import (
    MethodResult,
    Pair,
    Panel,
    ReaderWald,
    hillis_df,
    positive_part,
    without_rounding,
)
from radstat_server.answer.inference import ratio_test
from radstat_server.answer.schema import HypothesisTest, MrmcFixed, OrComponents
from radstat_server.numerics.arrays import distinct
from radstat_server.numerics.reader_limits import FIXED_READERS, Spread


@dataclass(frozen=True)
class Anova:
    """Mean squares and mean covariances, for readers who are factorial or nested in modality."""

    t: int
    r: float  # Readers a modality; for unequal groups, the usual effective number.
    ms_t: float
    ms_r: float  # Within modality, when readers are nested.
    ms_error: float  # MS(T:R), or MS(R) again when readers are nested.
    df_error: int
    var: float
    cov1: float
    cov2: float
    cov3: float


def anova(panel: Panel) -> Anova:
    y = panel.accuracy - panel.accuracy.mean()
    sizes = np.bincount(modality := distinct(panel.modality)[1])
    t, n = len(sizes), len(y)
    modality_mean = np.bincount(modality, y) / sizes
    residual = y - modality_mean[modality]
    if panel.is_nested:
        r = n if t == 1 else (n - sizes @ sizes / n) / (t - 1)
        df_error = n - t
        ms_r = residual @ residual / df_error
    else:
        r, reader = n // t, distinct(panel.reader)[1]
        reader_mean = np.bincount(reader, y) / t
        residual -= reader_mean[reader]
        df_error = (t - 1) * (r - 1)
        ms_r = t * reader_mean @ reader_mean / (r - 1)
    var = panel.mean_covariance(same_modality=True, same_reader=True)
    return Anova(
        t=t,
        r=r,
        ms_t=np.sum(sizes * modality_mean**2) / (t - 1),
        ms_r=ms_r,
        ms_error=residual @ residual / df_error,
        df_error=df_error,
        var=var,
        cov1=panel.mean_covariance(same_modality=False, same_reader=True),
        # A lone reader's variance is the whole of the modality's.
        cov2=var
        if n == t and panel.is_nested
        else panel.mean_covariance(same_modality=True, same_reader=False),
        cov3=panel.mean_covariance(same_modality=False, same_reader=False),
    )


def components(panel: Panel) -> OrComponents:
    reader = modality_reader = math.nan
    covariances = {
        name: panel.mean_covariance(same_modality=modality, same_reader=same)
        if exists
        else math.nan
        for name, modality, same, exists in (
            ("error", True, True, True),
            ("cov1", False, True, panel.n_modalities > 1),
            ("cov2", True, False, panel.n_readers > 1),
            ("cov3", False, False, panel.n_modalities > 1 and panel.n_readers > 1),
        )
    }
    if panel.is_nested:
        a = anova(panel)
        reader = a.ms_r - a.var + a.cov2
    elif panel.is_factorial:
        a = anova(panel)
        reader = (a.ms_r - a.ms_error) / a.t - a.cov1 + a.cov3
        modality_reader = a.ms_error - a.var + a.cov1 + a.cov2 - a.cov3
    return OrComponents(reader=reader, modality_reader=modality_reader, **covariances)


@dataclass(frozen=True)
class ObuchowskiRockette:
    fixed: MrmcFixed
    original_df: bool = False
    cases_df: int | None = None  # With fixed readers DBM counts the cases; OR takes them as many.
    # Whether Cov2 is kept from falling below Cov3 for fixed readers too, as RJafroc keeps it.
    constrained: bool = False

    def denominator(self, a: Anova, *, paired: bool) -> tuple[float, float | None]:
        """What MS(T) is divided by, and its degrees of freedom.

        For one modality cov1 and cov3 are zero, and this is r times the variance of its mean.
        """
        if self.fixed == "cases":
            return without_rounding(a.ms_error), a.df_error
        shared = positive_part(a.cov2 - a.cov3)
        if self.fixed == "readers":
            df = None if self.cases_df is None else max(a.t - 1, 1) * self.cases_df
            if paired:
                between = shared if self.constrained else a.cov2 - a.cov3
                return without_rounding(a.var - a.cov1 + (a.r - 1) * between), df
            if a.t == 1:
                return without_rounding(a.var + (a.r - 1) * shared), df
            return without_rounding(a.var - a.cov2 + a.r * shared), df
        total = a.ms_error + a.r * shared
        df2 = a.df_error if self.original_df else hillis_df(total, a.ms_error, a.df_error)
        return without_rounding(total), df2

    def _over_readers(self, a: Anova, scale: float) -> Spread:
        if self.fixed == "readers":
            return FIXED_READERS
        return Spread(scale * without_rounding(a.ms_error), a.df_error)

    def mean(self, estimate: float, a: Anova) -> ReaderWald:
        denominator, df = self.denominator(a, paired=False)
        return ReaderWald(estimate, denominator / a.r, df, self._over_readers(a, 1 / a.r))

    def modality(self, panel: Panel) -> ReaderWald:
        return self.mean(float(panel.accuracy.mean()), anova(panel))

    def pooled(
        self, panel: Panel, pairs: Sequence[Pair]
    ) -> tuple[list[ReaderWald], HypothesisTest]:
        """The test of all the panel's modalities, and differences that share its denominator."""
        a = anova(panel)
        denominator, df = self.denominator(a, paired=not panel.is_nested)
        differences = []
        for pair in pairs:
            first, second = (panel.accuracy[panel.modality == modality] for modality in pair)
            estimate, scale = float(first.mean() - second.mean()), 1 / len(first) + 1 / len(second)
            readers = self._over_readers(a, scale)
            differences.append(ReaderWald(estimate, scale * denominator, df, readers))
        return differences, ratio_test(a.ms_t, denominator, a.t - 1, df)

    def _has_anova(self, panel: Panel) -> bool:
        # Mean covariances misweigh unequal groups, and fixed readers have no need of them.
        exact = panel.is_balanced or self.fixed != "readers" or panel.n_modalities > 2
        return panel.is_factorial or (panel.is_nested and exact)

    def difference(self, panel: Panel, pair: Pair) -> ReaderWald:
        """A difference with a standard error from its two modalities alone."""
        panel = panel.of(*pair)
        if self._has_anova(panel):
            return self.pooled(panel, [pair])[0][0]
        found = panel.contrast({pair[0]: 1, pair[1]: -1}, np.ones(len(panel.accuracy)), self.fixed)
        if self.fixed == "readers":
            return replace(found, df=self.cases_df)
        fewest_readers = min(int((panel.modality == modality).sum()) for modality in pair)
        return replace(found, df=fewest_readers - 1) if self.original_df else found

    def analyse(
        self, panel: Panel, pairs: Sequence[Pair], *, pool: bool, test: bool
    ) -> MethodResult[ReaderWald]:
        """`pool` gives all differences one standard error; `test` compares all modalities."""
        t = panel.n_modalities
        modalities = [self.modality(panel.of(modality)) for modality in range(t)]
        if t == 1:
            return MethodResult(modalities, [])
        differences: list[ReaderWald] = []
        overall = tested = None
        if test and self._has_anova(panel):
            differences, overall = self.pooled(panel, pairs)
            tested = differences[0]
        # The cases' part of a difference's variance does not shrink with the size of its groups.
        if not (pool and differences and (panel.is_balanced or self.fixed == "cases")):
            differences = [self.difference(panel, pair) for pair in pairs]
        if t == 2 and overall is None:
            only = differences[0]
            overall = ratio_test(only.estimate**2, only.variance, 1, only.df)
        return MethodResult(modalities, differences, overall, tested)
