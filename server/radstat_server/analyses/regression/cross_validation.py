"""`CrossValidate`: k-fold cross-validation of a generalized linear model."""

import math

import numpy as np

from radstat_server.analyses.seeds import given_or_drawn
from radstat_server.answer import schema
from radstat_server.answer.schema import WarningCode
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, OverLimit, plural
from radstat_server.models.parameters import column_sizes, is_estimable
from radstat_server.models.problem import prepare, several_groups
from radstat_server.models.regression.families import Generalized, generalized
from radstat_server.numerics import irls
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.families import BINOMIAL
from radstat_server.numerics.roc import Ratings
from radstat_server.numerics.separation import separated_in

MAX_FOLDS = 1000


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
    problem = prepare(data, formula, cluster=cluster, columns=[fold])
    task = generalized(problem, family, link, positive)
    model, notes = task.model, problem.notes
    seed = given_or_drawn(seed)
    if fold:
        folds = several_groups(problem.frame.column(fold), "fold")
    else:
        folds = _random_folds(task, problem.clusters, k, seed)
    if (k := int(folds.max()) + 1) > MAX_FOLDS:
        raise OverLimit("fold", f"`fold` has {k:,} values and the limit is {MAX_FOLDS:,}.")

    held_out, separated = np.empty(problem.n), 0
    for number in range(k):
        held_out[folds == number], diverged = _predict(model, folds != number, folds == number)
        separated += diverged
    everything = np.ones(problem.n, dtype=bool)
    apparent = _predict(model, everything, everything)[0]
    known = ~np.isnan(held_out)
    if separated:
        notes.warn(
            WarningCode.SEPARATION,
            f"In {plural(separated, 'fold')} the predictors foretold some outcomes perfectly, so "
            "some predictions are extreme and the mean deviance is not estimable.",
        )
    if not known.all():
        notes.warn(
            WarningCode.NOT_PREDICTED,
            f"The measures leave out {plural(int((~known).sum()), 'row')} that the other folds "
            "could not predict: a level occurs in one fold only, or a fit failed.",
        )

    def measures(mu: Floats, rows: Bools, groups: Ints) -> dict[str, float]:
        found = _measures(task, model.y[rows], mu[rows], groups[rows])
        return found | {"mean_deviance": math.nan} if separated else found

    overall, fitted = measures(held_out, known, folds), measures(apparent, known, 0 * folds)
    names = problem.frame.column(fold).as_factor().without_unused().levels if fold else None
    return schema.CrossValidateResponse(
        link=model.link.name,
        info=notes.info(
            method=f"{k}-fold cross-validation{' by cluster' * bool(cluster)} of "
            f"{problem.frame.formula.text}; {family} family, {model.link.name} link",
            n=problem.n,
            positive=task.positive,
            seed=None if fold else seed,
        ),
        measures=[
            schema.ValidationMeasure(term=name, estimate=value, apparent=fitted[name])
            for name, value in overall.items()
        ],
        folds=[
            schema.Estimate(term=name, group=names[i] if names else str(i + 1), estimate=value)
            for i in range(k)
            for name, value in measures(held_out, known & (folds == i), folds).items()
        ],
        rows=problem.frame.rows.tolist() if predictions else [],
        row_folds=folds.tolist() if predictions else [],
        row_predictions=held_out if predictions else [],
    )


def _has_events(task: Generalized) -> bool:
    return task.model.family is BINOMIAL and bool(np.isin(task.model.y, (0, 1)).all())


def _random_folds(task: Generalized, clusters: Ints | None, k: int, seed: int) -> Ints:
    """Deal the units out in turn, those with an event first, so that each fold has its share."""
    model = task.model
    if clusters is None:
        # Number the rows by their contents, so that the table's order cannot matter. Rounding
        # hides the last digits of a basis, which do depend on it.
        keys = np.round(model.x / column_sizes(model.x), 9).T
        clusters = np.argsort(np.lexsort([*keys, model.offset, model.y]))
    units = int(clusters.max()) + 1
    if k > units:
        raise InvalidInput("k", f"`k` is {k} but there are {units} rows or clusters; lower it.")
    order = np.random.default_rng(seed).permutation(units)
    if _has_events(task):
        order = order[np.argsort(np.bincount(clusters, model.y)[order] == 0, kind="stable")]
    return np.asarray(np.argsort(order) % k)[clusters]


def _predict(model: irls.Model, training: Bools, testing: Bools) -> tuple[Floats, bool]:
    """The testing rows' means, and whether the training rows were separated."""
    x = model.x[testing]
    fit = irls.fit(model.on_rows(np.flatnonzero(training)))
    separated = fit is not None and bool(separated_in(fit).any())
    if fit is None or not (fit.converged or separated):
        return np.full(len(x), np.nan), False
    mu = model.link.inverse(x @ fit.coefficients + model.offset[testing])
    known = is_estimable(x, fit.solution.null_space, column_sizes(model.x))
    return np.where(known, mu, np.nan), separated


def _measures(task: Generalized, y: Floats, mu: Floats, folds: Ints) -> dict[str, float]:
    n, family = len(y) or math.nan, task.model.family
    squares = np.sum((y - mu) ** 2)
    in_range = len(y) and family.admits(mu)
    deviance = {"mean_deviance": family.unit_deviance(y, mu).sum() / n if in_range else math.nan}
    if not _has_events(task):
        total = np.sum((y - y.sum() / n) ** 2) or math.nan
        errors = {"rmse": np.sqrt(squares / n), "mae": np.abs(y - mu).sum() / n}
        return errors | {"r_squared": 1 - squares / total} | deviance
    # Folds have their own intercepts, so ranking across them would bias the area downwards.
    ratings = [Ratings.of(mu[folds == i], y[folds == i] == 1) for i in np.unique(folds)]
    pairs = sum(r.n_healthy * r.n_diseased for r in ratings) or math.nan
    return {"brier": squares / n, "auc": sum(r.wins.sum() / 2 for r in ratings) / pairs} | deviance
