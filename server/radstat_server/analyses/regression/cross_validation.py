"""`CrossValidate`: k-fold cross-validation of a generalized linear model."""

import math

import numpy as np

from radstat_server.analyses.refits import Refits, folds_of
from radstat_server.analyses.seeds import given_or_drawn
from radstat_server.answer import schema
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput
from radstat_server.models.choice import ModelChoice
from radstat_server.models.learner import Learner
from radstat_server.models.problem import prepare
from radstat_server.models.regression.generalized import GeneralizedFit
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.families import Family
from radstat_server.numerics.prediction.measures import Forecasts, Measures, Name
from radstat_server.numerics.prediction.observed import Observed

_NAMES: dict[str, tuple[Name, ...]] = {
    "numbers": ("rmse", "mae", "r_squared"),
    "events": ("brier", "auc"),
}


def cross_validate(
    *,
    data: Table,
    formula: str,
    family: schema.RegressionFamily,
    link: schema.RegressionLink | None,
    positive: str | None,
    k: int,
    cluster: str | None,
    fold: str | None,
    seed: int | None,
    predictions: bool,
) -> schema.CrossValidateResponse:
    if cluster and fold:
        raise InvalidInput(
            "fold", "`fold` already says which rows go together; leave out `cluster`."
        )
    fit = GeneralizedFit(
        prepare(data, formula, cluster=cluster, columns=[fold]), family, link, positive
    )
    problem, seed = fit.problem, given_or_drawn(seed)
    observed = fit.observed_at(problem.frame)
    learner = Learner(ModelChoice("glm", family, link, positive), problem, observed)
    units = learner.units()
    refits = Refits([learner.starting_from(fit)], units, folds_of(learner, units, fold, k, 1, seed))
    found = refits.gathered(refits.run(range(refits.count)))
    found.warn(problem.notes)
    [[held_out]], [folds] = found.held_out, refits.folds
    known = ~np.isnan(held_out)

    def measures(scores: Floats, rows: Ints, groups: Ints) -> dict[str, float]:
        own = _measures(fit.task.model.family, observed.take(rows), scores[rows], groups[rows])
        return own | {"mean_deviance": math.nan} if found.separated else own

    overall = measures(held_out, np.flatnonzero(known), folds)
    fitted = measures(learner.scores(fit), np.flatnonzero(known), 0 * folds)
    names = problem.frame.column(fold).as_factor().without_unused().levels if fold else None
    by = " by cluster" if cluster else ""
    return schema.CrossValidateResponse(
        link=fit.link.name,
        info=problem.notes.info(
            method=f"{refits.k}-fold cross-validation{by} of {problem.formula.text}; {family} "
            f"family, {fit.link.name} link",
            n=problem.n,
            positive=fit.positive,
            seed=None if fold else seed,
        ),
        measures=[
            schema.ValidationMeasure(term=name, estimate=value, apparent=fitted[name])
            for name, value in overall.items()
        ],
        folds=[
            schema.Estimate(term=name, group=names[i] if names else str(i + 1), estimate=value)
            for i in range(refits.k)
            for name, value in measures(
                held_out, np.flatnonzero(known & (folds == i)), folds
            ).items()
        ],
        rows=problem.frame.rows.tolist() if predictions else [],
        row_folds=folds.tolist() if predictions else [],
        row_predictions=observed.predicted(held_out) if predictions else [],
    )


def _measures(family: Family, observed: Observed, scores: Floats, folds: Ints) -> dict[str, float]:
    names = _NAMES[observed.kind]
    if not len(scores):
        return dict.fromkeys([*names, "mean_deviance"], math.nan)
    measures = Measures(Forecasts(observed, scores[None], folds[None]))
    found: dict[str, float] = {name: measures[name].estimate[0] for name in names}
    mu = observed.predicted(scores)
    deviance = family.unit_deviance(observed.y, mu).mean() if family.admits(mu) else math.nan
    return found | {"mean_deviance": deviance}
