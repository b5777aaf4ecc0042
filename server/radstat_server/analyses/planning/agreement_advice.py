"""`RecommendMethod` for a study of agreement or repeatability, in a long table."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.analyses.planning.outcome_scale import ScaledOutcome
from radstat_server.answer import schema
from radstat_server.answer.notes import Notes
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, quote
from radstat_server.numerics.arrays import distinct

_FEATURES = "To screen many measurements like this one, such as radiomic features, use FeatureIcc."
# What each RPC is in words, why it suits the design, and what else would.
_ADVICE = {
    "Repeatability": (
        "repeatability analysis",
        "Repeated measurements of a subject give the within-subject SD, the CV and the ICCs.",
        _FEATURES,
    ),
    "MethodComparison": (
        "method comparison",
        "Two methods both have error, so least squares would flatten their line.",
        f"BlandAltman gives their limits of agreement. {_FEATURES}",
    ),
    "LimitsOfAgreement": (
        "limits-of-agreement analysis",
        "With three or more readers, each measurement is compared with the readers' mean.",
        f"Icc gives their reliability. {_FEATURES}",
    ),
    "CohenKappa": (
        "kappa analysis",
        "Two raters rated every subject, so Cohen's kappa suits.",
        "If one category dominates, RaterAgreement adds Gwet's coefficient.",
    ),
    "RaterAgreement": (
        "chance-corrected agreement analysis",
        "Gwet's coefficient, Krippendorff's alpha and the kappas take any raters, and gaps.",
        "List the whole scale in `levels`, since Gwet's coefficient depends on its length.",
    ),
}


@dataclass(frozen=True)
class _RatingDesign:
    n_raters: int
    is_complete: bool
    has_repeats: bool  # Of one subject by one rater.


def advise(
    aim: schema.RecommendMethodAim,
    rows: Table,
    outcome: str,
    predictors: Sequence[str],
    repeats: Sequence[str],
    response: ScaledOutcome,
    notes: Notes,
) -> schema.RecommendMethodResponse:
    is_measured = response.scale == "continuous"
    is_retest = is_measured and aim == "repeatability"
    if len(repeats) != 1:
        raise InvalidInput("repeats", f"For {aim}, set `repeats` to the subjects' column alone.")
    if len(predictors) > (2 if is_retest else 1):
        wanted = "the session, and then any reader" if is_retest else "one column: who rated"
        raise InvalidInput("predictors", f"For {aim}, set `predictors` to {wanted}.")
    parts = ("occasion", "rater") if is_retest else ("rater",)
    columns = {
        "subject": repeats[0],
        **dict(zip(parts, predictors, strict=False)),
        "rating": outcome,
    }
    design = _design(rows, repeats[0], predictors[0])

    if is_measured and (is_retest or design.has_repeats):
        rpc = "Repeatability"
    elif is_measured:
        rpc = "MethodComparison" if design.n_raters == 2 else "LimitsOfAgreement"
    elif design.has_repeats:
        raise InvalidInput(
            "repeats",
            f"A subject has several ratings for one {quote(predictors[0])}; `subset` them.",
        )
    else:
        rpc = "CohenKappa" if design.n_raters == 2 and design.is_complete else "RaterAgreement"
    model, why, other = _ADVICE[rpc]
    reasons = [("design", why), ("other", other)]
    if is_graded := response.scale == "ordinal":
        reasons.insert(0, ("scale", "Grades have an order, so near misses get some credit."))
    return schema.RecommendMethodResponse(
        info=notes.info(method=f"Advice on {aim}: a {model}", n=len(rows[outcome])),
        model=model,
        rpc=rpc,
        scale=response.scale,
        columns=[schema.ColumnUse(argument=part, column=name) for part, name in columns.items()],
        weights="quadratic" if is_graded else "",
        reasons=[schema.Advice(topic=topic, text=text) for topic, text in reasons],
    )


def _design(rows: Table, subject: str, rater: str) -> _RatingDesign:
    who, by = (rows[name].as_factor().without_unused() for name in (subject, rater))
    cells = distinct(who.codes * len(by.levels) + by.codes)[0]
    if (np.bincount(cells // len(by.levels)) > 1).sum() < 3:
        raise InvalidInput(
            "repeats",
            f"Fewer than three values of {quote(subject)} occur with several of {quote(rater)}; "
            "check the two columns, or send more rows.",
        )
    is_complete = len(cells) == len(who.levels) * len(by.levels)
    return _RatingDesign(len(by.levels), is_complete, has_repeats=len(cells) < len(who))
