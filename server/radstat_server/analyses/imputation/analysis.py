"""`Impute`: a model fitted to several completed tables, and pooled."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Unpack

import numpy as np

from radstat_server.analyses.chunks import Replicates
from radstat_server.analyses.imputation import findings
from radstat_server.analyses.repeated_ids import ONE_ROW_EACH, Ids
from radstat_server.analyses.seeds import given_or_drawn
from radstat_server.answer import schema
from radstat_server.data.formula import parse_formula
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput
from radstat_server.models.choice import ModelChoice
from radstat_server.models.fit import Fit
from radstat_server.models.gaps import Gaps, in_canonical_order, refuse_unsuited, with_gaps
from radstat_server.models.survival.fit import SurvivalFit
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.imputation.chain import Chain
from radstat_server.postestimation import pooling
from radstat_server.postestimation.coefficients import covariance_matrix, table_of
from radstat_server.postestimation.summary import AskedOfPooled, info, summarise

_CELLS_IN_A_CHUNK = 4_000_000
_CELLS_OF_A_STEP = 10_000  # What a draw costs however small it is.


def impute(
    *,
    data: Table,
    formula: str,
    model: schema.ModelKind,
    family: schema.RegressionFamily | None,
    link: schema.RegressionLink | None,
    positive: str | None,
    dist: schema.SurvregDist | None,
    auxiliary: Sequence[str],
    m: int | None,
    maxit: int,
    seed: int | None,
    contrasts: Sequence[str],
    conf_level: float,
    id_columns: Sequence[str],
    independent: bool,
    **asked: Unpack[AskedOfPooled],
) -> Replicates[schema.ImputeResponse]:
    refuse_unsuited(model)
    choice = ModelChoice(model, family=family, link=link, positive=positive, dist=dist)
    if model in ("glmnet", "gee", "crr"):
        raise InvalidInput("model", f"The estimates of {model} are not pooled; choose another.")
    parsed = parse_formula(formula, data, allow={*choice.functions, "|", "cluster"})
    problem = in_canonical_order(with_gaps(parsed, data, auxiliary), auxiliary)
    Ids(id_columns, independent).refuse_repeats(data, (), ONE_ROW_EACH)
    gaps = Gaps.of(problem, auxiliary, model)
    if gaps.complete.all():
        raise InvalidInput("data", f"The model's columns have no gap to fill; use {model}.")
    equations, rounds = gaps.equations, gaps.rounds(maxit)
    study = _Imputations(choice, gaps, rounds, given_or_drawn(seed), contrasts, conf_level, asked)
    study.rehearse()
    m = m or gaps.usual_count
    cells = sum(problem.n * equations.width(j) + _CELLS_OF_A_STEP for j in equations.incomplete)
    size = min(max(_CELLS_IN_A_CHUNK // (cells * rounds), 1), math.ceil(m / 2))
    return Replicates(m, size, study.run, study.summarise)


@dataclass(frozen=True)
class _Imputations:
    choice: ModelChoice
    gaps: Gaps
    rounds: int
    seed: int
    contrasts: Sequence[str]
    level: float
    asked: AskedOfPooled

    def rehearse(self) -> None:
        """On gaps filled at random, so that a mistake in the request is refused at once."""
        fit = self.choice.fit(self.gaps.filled(self.gaps.chain(self.seed, 0).donors))
        summarise(fit, self.contrasts, self.level, **self.asked | AskedOfPooled(term_tests=False))

    def _imputed(self, number: int) -> tuple[Chain, Floats]:
        """The finished chain, and the means of its imputed values halfway and at the end."""
        chain = self.gaps.chain(self.seed, number).advance(self.rounds // 2)
        halfway = findings.imputed_means(self.gaps, chain)
        chain.advance(self.rounds - self.rounds // 2)
        return chain, np.concatenate([halfway, findings.imputed_means(self.gaps, chain)])

    def run(self, numbers: range) -> Floats:
        rows = []
        for chain, means in map(self._imputed, numbers):
            fit = self.choice.fit(self.gaps.filled(chain.donors))
            rows.append(np.concatenate([means, pooling.as_row(fit)]))
        return np.array(rows)

    def summarise(self, rows: Floats) -> schema.ImputeResponse:
        gaps, level, m = self.gaps, self.level, len(rows)
        halfway, last, fits = np.split(rows, np.array([1, 2]) * len(gaps.equations.incomplete), 1)
        first = gaps.filled(self._imputed(0)[0].donors)
        fit, pool = pooling.pooled(self.choice.fit(replace(first, notes=gaps.problem.notes)), fits)
        fit.remedy = " to every imputation alike; merge rare levels, or simplify the model"
        shared, ratios = summarise(fit, self.contrasts, level, **self.asked)
        information = findings.missing_information(fit, pool)
        if self.rounds > 1:
            findings.warn_of_drift(gaps, last - halfway)
        findings.warn_of_shapes(gaps, fit)
        method = (
            f"Multiple imputation by chained equations ({m} imputations) for the "
            f"{self.choice.title} {fit.problem.formula.text}; pooled by Rubin's rules"
        )
        own = {name: x for name, x in shared.items() if hasattr(schema.ImputeResponse, name)}
        return schema.ImputeResponse(
            **own,  # type: ignore[arg-type]
            **ratios,
            thresholds=table_of(fit, "thresholds", "threshold", level),
            complete_cases=findings.complete_cases(gaps, fit, level),
            missing=findings.missing_columns(gaps, last.mean(axis=0)),
            patterns=findings.patterns(gaps),
            information=information,
            n_complete=int(gaps.complete.sum()),
            m=m,
            rounds=self.rounds,
            events=_events(fit),
            vcov=covariance_matrix(fit),
            info=replace(info(fit, method, "", level), seed=self.seed),
        )


def _events(fit: Fit) -> int | None:
    return int(fit.events) if isinstance(fit, SurvivalFit) else None
