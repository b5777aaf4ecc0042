"""`PowerMrmcTrial`: the chance that the claims of sensitivity and of specificity are both shown.

Each has the power of `PowerMrmc`. They rest on different cases, so the two are multiplied.
"""

import math
from dataclasses import dataclass, replace
from functools import cache
from typing import Unpack

import numpy as np

from radstat_server.analyses.planning import pilot
from radstat_server.analyses.planning.expected_power import DefaultTest
from radstat_server.analyses.planning.hillis import PlannedTest
from radstat_server.analyses.planning.reader_study import UNCERTAIN_PILOT, study_in_words
from radstat_server.analyses.reader_study.endpoints import WHOLE_ENDPOINTS, Endpoint
from radstat_server.analyses.reader_study.plan import Plan
from radstat_server.analyses.reader_trial.by_endpoint import add_warnings
from radstat_server.analyses.reader_trial.trial_sizes import TrialSizes
from radstat_server.answer import schema
from radstat_server.answer.notes import Notes
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput
from radstat_server.numerics import roe_metz

_MODEL_CASES = 100  # Any number would do, since a proportion's covariances fall in proportion.


def power_mrmc_trial(
    *,
    data: Table | None,
    positive: str | None,
    threshold: float | None,
    fixed: schema.MrmcFixed,
    sensitivity: float | None,
    sensitivity_effect: float,
    sensitivity_margin: float | None,
    specificity: float | None,
    specificity_effect: float,
    specificity_margin: float | None,
    n_readers: int | None,
    n_diseased: int | None,
    n_healthy: int | None,
    power: float | None,
    prevalence: float | None,
    sig_level: float,
    n_blocks: int,
    var_reader: float,
    var_modality_reader: float,
    var_case: float,
    var_modality_case: float,
    var_reader_case: float,
    var_read: float,
    **columns: Unpack[pilot.PilotColumns],
) -> schema.PowerMrmcTrialResponse:
    aims = [
        _Aim("sensitivity", sensitivity, sensitivity_effect, sensitivity_margin),
        _Aim("specificity", specificity, specificity_effect, specificity_margin),
    ]
    notes = Notes(as_r=False)
    own_notes = {str(aim.name): notes.aside() for aim in aims}
    if data is None:
        variances = roe_metz.Variances(
            var_reader, var_modality_reader, var_case, var_modality_case, var_reader_case, var_read
        )
        sources = [aim.in_model(variances) for aim in aims]
    else:
        sources = []
        for aim in aims:
            plan = Plan(0.8, bool(columns["cluster"]), threshold=threshold, endpoint=aim.endpoint)
            found = pilot.from_pilot(data, columns, positive, plan, own_notes[aim.name])
            sources.append(aim.in_pilot(found).constrained(own_notes[aim.name]))
        notes.corrections.name(UNCERTAIN_PILOT)
    first, second = (
        _PlannedClaim(aim, source, n_blocks, fixed, sig_level)
        for aim, source in zip(aims, sources, strict=True)
    )
    trial = TrialSizes(cache(first.power), cache(second.power), first.test.in_r)
    readers, diseased, healthy = trial.solve(n_readers, n_diseased, n_healthy, power, prevalence)

    add_warnings(notes, own_notes)
    # Rows are dropped only if neither endpoint can use them.
    notes.dropped = own_notes["sensitivity"].dropped & own_notes["specificity"].dropped
    basis = "Roe and Metz's model" if data is None else "a pilot's variance components"
    return schema.PowerMrmcTrialResponse(
        info=notes.info(
            method="Power of the one-sided Obuchowski-Rockette-Hillis tests of co-primary "
            f"sensitivity and specificity; {study_in_words(n_blocks, fixed, basis)}",
            n=sum(source.n_reads for source in sources),
            positive=sources[0].positive,
        ),
        n_readers=readers,
        n_diseased=diseased,
        n_healthy=healthy,
        power=trial.size(readers, diseased, healthy).power,
        claims=[first.row(readers, diseased), second.row(readers, healthy)],
        curve=trial.curve(readers, diseased, healthy),
    )


@dataclass(frozen=True)
class _Aim:
    name: schema.MrmcEndpoint
    reference: float | None
    effect: float
    margin: float | None

    def __post_init__(self) -> None:
        field = f"{self.name}_effect"
        if self.effect <= -(self.margin or 0):
            raise InvalidInput(
                field,
                f"With this `{field}` the claim of {self.name} is false; raise it, or set a wider "
                f"`{self.name}_margin`.",
            )
        if self.reference is not None and not 0.001 <= self.reference + self.effect <= 0.999:
            raise InvalidInput(
                field, f"`{self.name}` plus `{field}` must lie from 0.001 to 0.999; change one."
            )

    @property
    def endpoint(self) -> Endpoint:
        return WHOLE_ENDPOINTS[self.name]

    def in_model(self, variances: roe_metz.Variances) -> pilot.VarianceSource:
        if self.reference is None:
            raise InvalidInput(
                self.name, f"Send a pilot study as `data`, or else give `{self.name}`."
            )
        accuracies = np.array([self.reference + self.effect, self.reference])
        found = roe_metz.covariances(accuracies, variances, [2], [[_MODEL_CASES]])
        c = schema.OrComponents(**found.components())
        population = pilot.Population(self.endpoint, float(accuracies.mean()), c.reader, 1)
        # What the constraints change here is rounding error, which calls for no warning.
        return pilot.VarianceSource(c, _MODEL_CASES, population).constrained(Notes(as_r=False))

    def in_pilot(self, source: pilot.VarianceSource) -> pilot.VarianceSource:
        """With cases counted in this endpoint's class alone."""
        population = replace(source.population, share_in_smaller_class=1)
        if self.reference is not None:
            population = replace(population, accuracy=self.reference + self.effect / 2)
        cases = round(source.cases * source.population.share_in_smaller_class)
        return replace(source, cases=cases, population=population)


class _PlannedClaim:
    def __init__(
        self,
        aim: _Aim,
        source: pilot.VarianceSource,
        blocks: int,
        fixed: schema.MrmcFixed,
        level: float,
    ) -> None:
        if fixed == "readers":  # The readers' differences then add nothing.
            source = source.with_interaction(0)
        planned = PlannedTest(source.variances, blocks, fixed, aim.margin, level, one_sided=True)
        self._aim, self.test = aim, DefaultTest.of(planned, source)
        self.test.in_r.check_varies()

    def power(self, readers: int, cases: int) -> float:
        return self.test.power(readers, cases, self._aim.effect)

    def row(self, readers: int, cases: int) -> schema.PlannedClaim:
        return schema.PlannedClaim(
            endpoint=self._aim.name,
            accuracy=self.test.population.accuracy,
            effect=self._aim.effect,
            margin=self._aim.margin or math.nan,
            std_error=self.test.precision(readers, cases)[0],
            power=self.power(readers, cases),
        )
