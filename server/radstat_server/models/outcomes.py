"""What the families that fit a formula have in common."""

import math
from collections.abc import Collection, Sequence

import numpy as np

from radstat_server.analyses import r_code
from radstat_server.analyses.notes import Notes
from radstat_server.analyses.schema import Correction, Estimate, WarningCode
from radstat_server.data import coding
from radstat_server.data.formula import Formula, ModelFrame, parse_formula
from radstat_server.data.formula.syntax import spell_name, spell_number
from radstat_server.data.formula.values import Variable
from radstat_server.data.table import Column, Factor, Numbers, Table
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.numerics.arrays import Floats

FEW_CLUSTERS = Correction(
    description="Where a robust standard error rested on few clusters or rows, intervals and tests "
    "used t or F, with the bias-reduced (CR2) sandwich and Satterthwaite's degrees of freedom",
    source="Bell and McCaffrey 2002",
)


def parse_reduced(
    reduced: str | None, full: Formula, data: Table, allow: Collection[str]
) -> Formula | None:
    if reduced is None:
        return None
    smaller = parse_formula(reduced, data, field="reduced", allow=allow, updating=full)
    if smaller.response != full.response:
        raise InvalidInput("reduced", "`reduced` has another outcome; start it with ~.")
    return smaller


def warn_of_extrapolation(fitted: ModelFrame, new: ModelFrame, notes: Notes) -> None:
    if beyond := fitted.beyond_range(new):
        notes.warn(
            WarningCode.EXTRAPOLATION,
            f"`newdata` goes outside the fitted range of {listing(beyond)}, where the model may "
            "not hold.",
        )


def warn_of_lone_clusters(coefficients: Sequence[Estimate], notes: Notes) -> None:
    if lone := [r.term for r in coefficients if r.std_error > 0 and math.isnan(r.p_value)]:
        notes.warn(
            WarningCode.FULL_LEVERAGE,
            f"One cluster or row alone determines part of {listing(lone)}, so robust errors miss "
            "that variation and give no interval or test; merge or remove rare levels.",
        )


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
