"""The sentences on a model's performance, which a `validation` table adds to any model."""

from collections.abc import Iterable
from typing import Any

from radstat.results import Estimate, Info, Performance
from radstat_server.presentation import names, performance
from radstat_server.presentation.wording import phrases as say
from radstat_server.presentation.wording.phrases import Draft


def definitions(info: Info, own: Performance) -> list[str]:
    if own.r_squared:
        return [
            "The calibration intercept was the mean of the outcome less the prediction, and the "
            "calibration slope that of the outcome's regression on the prediction."
        ]
    intercept = "The calibration intercept was fitted to the log odds with the slope held at 1."
    if own.horizon is None:
        return [intercept]
    said = [
        f"Risks were judged at {names.time(info, own.horizon)}, with weights for the inverse "
        "probability of censoring.",
        intercept,
    ]
    if own.concordance:
        said.append("The C index was Harrell's, over all of follow-up.")
    return said


def size(own: Performance) -> str:
    patients = f" of {say.count(own.patients, 'patient')}" if own.patients else ""
    events = "" if own.events is None else f", with {say.count(own.events, 'event')}"
    by = " by the horizon" if own.horizon is not None else ""
    return f"{say.count(own.n, 'observation')}{patients}{events}{by}"


def measures(lead: str, rows: Iterable[Estimate], info: Info) -> str:
    each = (f"the {performance.measure(x.term)} was {say.estimate(x, info)}" for x in rows)
    return say.listed(lead, each)


def sentences(result: Any) -> Draft:
    info, methods, found = result.info, [], []
    if info.rpc == "Glm" and result.auc:
        found.append(f"The apparent AUC was {say.estimate(result.auc, info)}.")
    if own := getattr(result, "validation", None):
        methods.append(f"The model was applied unchanged to a validation set of {size(own)}.")
        if left_out := len(own.predictions) - own.n:
            methods.append(f"A further {left_out:,} lacked an outcome or a prediction.")
        methods += [] if info.rpc == "Validate" else definitions(info, own)
        found.append(measures("In the validation set,", own.measures, info))
    return methods, found
