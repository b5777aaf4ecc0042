"""What the survival models share."""

from collections.abc import Callable
from typing import Protocol, Self

import numpy as np

from radstat_server.data.formula import ModelFrame
from radstat_server.data.table import Factor
from radstat_server.errors import InvalidInput
from radstat_server.models.fit import Fit
from radstat_server.models.parameters import Parameters, column_sizes
from radstat_server.models.survival.new_rows import Baseline, fitted_strata
from radstat_server.models.survival.outcome import observed_survival
from radstat_server.models.terms import calls
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.prediction.observed import Observed
from radstat_server.numerics.survival import cox


class Search(Protocol):
    """How the search for a maximum ended, for each coefficient."""

    @property
    def kept(self) -> Bools: ...
    @property
    def infinite(self) -> Bools: ...
    @property
    def settled(self) -> bool: ...


class SurvivalFit(Fit):
    events: int
    separation = "The likelihood rises without limit, as when a group has no events"

    def _adopt(
        self,
        search: Search,
        values: Floats,
        covariance: Floats,
        regress: Callable[[], Floats],
        sizes: Callable[[], Floats],
    ) -> None:
        """`regress` gives the aliased columns as combinations of those kept."""
        kept = search.kept
        aliases = -np.eye(len(kept))[:, ~kept]
        if kept.any() and not kept.all():
            aliases[kept] = regress()
        diverging = np.eye(len(values))[:, search.infinite[kept]]
        self.converged = search.settled and not diverging.size
        self.parameters = Parameters(
            values, covariance, kept, aliases, diverging, sizes, search.settled
        )

    @property
    def slopes(self) -> int:
        return int(self.parameters.kept[self.having("effect")].sum())

    def contains(self, other: Self) -> bool:
        own, theirs = (set(calls(fit.problem.frame, "strata")) for fit in (self, other))
        if own != theirs:
            raise InvalidInput(
                "reduced", "`reduced` must have the strata() of `formula`; write it as ~ . - term."
            )
        return True

    def observed_at(self, new: ModelFrame, horizon: float | None = None) -> Observed:
        return observed_survival(new, self.positive, horizon)

    def warn(self) -> None:
        super().warn()
        self.problem.warn_of_few(self.events, "events", self.slopes)


class PartialFit(SurvivalFit):
    """A model that is fitted by a partial likelihood."""

    strata: Factor

    def _search(self, likelihood: cox.PartialLikelihood) -> cox.CoxFit:
        return cox.fit_cox(likelihood)

    def _null_information(self, likelihood: cox.PartialLikelihood) -> Floats:
        return likelihood(np.zeros(likelihood.x.shape[1])).information

    def _maximise(self, likelihood: cox.PartialLikelihood, steps: Ints | int = 1) -> None:
        """Each column of the design has `steps` coefficients."""
        self.core = core = self._search(likelihood)
        self.log_lik, self.events = core.log_lik, core.events

        def regress() -> Floats:
            information = self._null_information(likelihood)[core.kept]
            return np.asarray(
                np.linalg.solve(information[:, core.kept], information[:, ~core.kept])
            )

        def sizes() -> Floats:
            return column_sizes(self.design.matrix).repeat(steps)

        self._adopt(core, core.best.parameters, core.variance, regress, sizes)

    @property
    def n_observations(self) -> float:
        return self.events

    def linear_predictor(self, new: ModelFrame) -> Floats:
        """Against the means of each row's stratum."""
        means = cox.centres(self.design.matrix, self.strata.codes)
        x = self.design_at(new) - means[fitted_strata(new, self.strata)]
        return self.parameters.as_found(x) + new.offset()

    def scores_of(self, eta: Floats, new: ModelFrame, horizon: float) -> Floats:
        sets = self.core.likelihood.sets
        stratum, time = sets.stratum[sets.event_sets], sets.time[sets.event_sets]
        hazard = Baseline(self.strata, stratum, time, self.core.best.log_hazard)
        return eta + hazard.log_cumulative(new, horizon)
