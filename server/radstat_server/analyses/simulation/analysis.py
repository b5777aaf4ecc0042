"""`SimulateMrmc`, from the request to one study or to the work of many."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from radstat_server.analyses.chunks import Replicates
from radstat_server.analyses.seeds import given_or_drawn
from radstat_server.analyses.simulation.performance import summarise
from radstat_server.analyses.simulation.scenario import (
    MODALITIES,
    TERMS,
    Scenario,
    by_modality,
    divide,
)
from radstat_server.analyses.simulation.trials import Trials
from radstat_server.answer import schema
from radstat_server.errors import InvalidInput, plural
from radstat_server.numerics.roe_metz import Variances

_CONTRASTS = np.array([[1, 0], [0, 1], [1, -1]])  # One for each of `TERMS`.


def simulate_mrmc(
    *,
    auc: Sequence[float],
    sensitivity: Sequence[float],
    specificity: Sequence[float],
    n_readers: int,
    n_diseased: int,
    n_healthy: int,
    n_blocks: int,
    var_reader: float,
    var_modality_reader: float,
    var_case: float,
    var_modality_case: float,
    var_reader_case: float,
    var_read: float,
    methods: Sequence[schema.MrmcMethod],
    margin: float | None,
    conf_level: float,
    replicates: int,
    studies: int,
    study: int | None,
    seed: int | None,
    as_r: bool,
) -> schema.SimulateMrmcResponse | Replicates[schema.SimulateMrmcResponse]:
    accuracies = by_modality({"auc": auc, "sensitivity": sensitivity, "specificity": specificity})
    variances = Variances(
        var_reader, var_modality_reader, var_case, var_modality_case, var_reader_case, var_read
    )
    blocks = divide(list(accuracies), n_readers, n_healthy, n_diseased, n_blocks)
    scenario = Scenario(accuracies, variances, blocks, given_or_drawn(seed))
    if study is not None:
        return _one_study(scenario, study)

    methods = list(dict.fromkeys(methods or ["orh"]))
    if "glmm" in methods and auc:
        raise InvalidInput(
            "methods",
            "Method glmm models binary calls; take it out of `methods`, or set `sensitivity` or "
            "`specificity` in place of `auc`.",
        )
    trials = Trials(scenario, methods, conf_level, margin, replicates, as_r)
    known = _known(scenario, plural(studies, "study", "studies"))
    known = replace(known, info=replace(known.info, conf_level=conf_level))
    return Replicates(
        studies, trials.chunk_size(studies), trials.simulate, partial(summarise, trials, known)
    )


def _one_study(scenario: Scenario, number: int) -> schema.SimulateMrmcResponse:
    reads = scenario.reads([own[0] for own in scenario.ratings([number])])
    rows = [
        schema.SimulatedRead(
            modality=MODALITIES[int(i)], reader=int(j), case=int(k), truth=int(truth), rating=rating
        )
        for i, j, k, truth, rating in reads.T.tolist()
    ]
    known = _known(scenario, f"Study {number}")
    return replace(known, reads=rows, bootstrap_seed=scenario.bootstrap_seed(number))


def _known(scenario: Scenario, what: str) -> schema.SimulateMrmcResponse:
    """The part of the answer that needs no simulation."""
    values, components = [], []
    for endpoint in scenario.accuracies:
        found = scenario.true_covariances(endpoint)
        variances = np.diag(_CONTRASTS @ found.of_means(scenario.n_readers) @ _CONTRASTS.T)
        values += [
            schema.MrmcTrueValue(
                endpoint=endpoint, term=term, value=value, std_error=math.sqrt(max(variance, 0))
            )
            for term, value, variance in zip(
                TERMS, scenario.true_values(endpoint), variances, strict=True
            )
        ]
        components.append(schema.MrmcTrueComponents(endpoint=endpoint, **found.components()))
    info = schema.Info(
        method=f"{what} from Roe and Metz's model: {scenario.in_words()}",
        reference=MODALITIES[1],
        seed=scenario.seed,
    )
    return schema.SimulateMrmcResponse(info=info, true_values=values, components=components)
