"""The steps that every model on the Laplace engine shares."""

from collections.abc import Sequence

import numpy as np

from radstat_server.models.multilevel.columns import Columns, check_size
from radstat_server.models.multilevel.fit import Fitted
from radstat_server.models.multilevel.random_part import RandomPart
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.multilevel.fit import fit_model
from radstat_server.numerics.multilevel.fixed import Model
from radstat_server.numerics.multilevel.runaway import runaway_terms


def fit_nonlinear(
    model: Model, columns: Columns, random: RandomPart, nodes: int = 1, theta: Floats | None = None
) -> Fitted:
    check_size(model)
    random.check_nodes(nodes)
    fit = fit_model(model, random.structure, nodes, theta)
    runaway: Sequence[str] = ()
    if random.structure and fit.converged:
        groupings = [effect.grouping for effect in random.effects]
        terms = runaway_terms(model, groupings, random.structure, fit, nodes)
        runaway = [random.effects[t].name for t in terms]
    return Fitted(fit, columns, model.offset, random, runaway=runaway)


def criteria(log_lik: float, parameters: int, n: float) -> tuple[float, float]:
    """AIC and BIC."""
    return 2 * parameters - 2 * log_lik, parameters * float(np.log(n)) - 2 * log_lik


def approximation(nodes: int) -> str:
    return "Laplace's approximation" if nodes == 1 else f"adaptive quadrature on {nodes} nodes"
