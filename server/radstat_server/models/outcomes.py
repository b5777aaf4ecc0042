"""Reads an outcome of numbers or events."""

import numpy as np

from radstat_server.answer import r_code
from radstat_server.answer.schema import EffectMeasure
from radstat_server.data import coding
from radstat_server.data.coding import only_zeros_and_ones
from radstat_server.data.formula import ModelFrame
from radstat_server.data.formula.syntax import spell_name, spell_number
from radstat_server.data.formula.values import Bundle, Variable
from radstat_server.data.table import Column, Factor, Numbers
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.numerics.arrays import Floats

_OTHER_MODELS = "the binomial family for events, multinom for categories or manova for several"
_MEASURES: dict[str, EffectMeasure] = {
    "identity": "difference",
    "logit": "odds_ratio",
    "cloglog": "hazard_ratio",
}


def numeric_outcome(frame: ModelFrame, remedy: str = _OTHER_MODELS) -> Floats:
    outcome = frame.response
    if not isinstance(outcome, Numbers):
        raise InvalidInput(
            "formula",
            f"The outcome {quote(outcome.name)} is not one column of numbers; correct it, or use "
            f"{remedy}.",
        )
    return outcome.values


def outcome_at(new: ModelFrame, fitted: ModelFrame, positive: str) -> Floats:
    """As the fitted rows' outcome was read: numbers, shares, or 1 for `positive`. NaN otherwise."""
    outcome, known = new.response, fitted.response
    if isinstance(outcome, Bundle):
        hits, misses = (x.values for x in outcome.columns.values() if isinstance(x, Numbers))
        return np.where((hits >= 0) & (misses >= 0), hits / (hits + misses), np.nan)
    if not positive:
        return numeric_outcome(new)
    assert isinstance(outcome, Factor | Numbers)
    assert isinstance(known, Factor | Numbers)
    own, theirs = (x.codes if isinstance(x, Factor) else x.values for x in (outcome, known))
    if (
        isinstance(known, Numbers)
        and positive in ("1", "TRUE")
        and only_zeros_and_ones(known.values)
    ):
        return np.where((own == 0) | (own == 1), own, np.nan)
    is_event = coding.two_classes(known, positive, "formula")[0] == 1
    events, others = (np.isin(own, np.unique(theirs[rows])) for rows in (is_event, ~is_event))
    return np.where(events | others, events, np.nan)


def measure_of(frame: ModelFrame, family: str, link: str) -> EffectMeasure | None:
    """What the effects of a generalized linear model are."""
    if link != "log":
        return _MEASURES.get(link)
    if family == "binomial":
        return "risk_ratio"
    has_exposure = family in ("poisson", "negative_binomial") and frame.formula.terms.calls(
        "offset"
    )
    return "rate_ratio" if has_exposure else "ratio_of_means"


def refuse_blanks(outcome: Variable) -> None:
    if isinstance(outcome, Factor) and outcome.without_blank().missing.any():
        raise InvalidInput(
            "formula",
            f"The outcome {quote(outcome.name)} is blank in some rows; send those as missing.",
        )


def read_events(outcome: Column, positive: str | None) -> tuple[Floats, str, str]:
    """Ones and zeros, the event's label, and R's condition for the event."""
    refuse_blanks(outcome)
    if isinstance(outcome, Factor) and not outcome.is_text and positive is None:
        levels = outcome.without_unused().levels
        if len(levels) != 2:
            raise InvalidInput(
                "formula",
                f"The outcome {quote(outcome.name)} has the levels {listing(levels)}; make it two, "
                'as in I(outcome == "level"), or use multinom.',
            )
        # As in R, a factor's first level is the non-event.
        events, label = outcome.without_unused().spread([0, 1]), levels[1]
    else:
        events, label = coding.two_classes(outcome, positive, "formula")
    return events, label, _condition_in_r(outcome, events)


def _condition_in_r(outcome: Column, events: Floats) -> str:
    """The event can have several spellings, such as Yes and yes, or none."""
    if isinstance(outcome, Numbers):
        values = [spell_number(value) for value in np.unique(outcome.values[events == 1])]
    else:
        values = [r_code.string(outcome.levels[i]) for i in np.unique(outcome.codes[events == 1])]
    name = outcome.name if spell_name(outcome.name) == outcome.name else f"({outcome.name})"
    return " | ".join(f"{name} == {value}" for value in values) or f"is.na({name})"
