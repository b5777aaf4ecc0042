"""The sentences that `by` adds to any analysis."""

from typing import Any

from radstat_server.presentation import names, subgroups
from radstat_server.presentation.call import Settings
from radstat_server.presentation.wording import phrases as say
from radstat_server.presentation.wording.phrases import Draft

_MOST_SENTENCES = 12


def sentences(result: Any, given: Settings) -> Draft:
    if not (shown := subgroups.shown(result, given)):
        return [], []
    found = [_findings(result, quantity, given) for quantity in shown.main[:_MOST_SENTENCES]]
    if len(shown.main) > _MOST_SENTENCES:
        found.append("The table of subgroups gives the rest.")
    return [
        f"The analysis was repeated in each subgroup of {given.named('by')}, with no "
        "adjustment for multiple comparisons.",
        shown.method,
    ], found


def _findings(result: Any, quantity: subgroups.Quantity, given: Settings) -> str:
    unit: say.Unit = "plain"
    if quantity.scale == "share":
        unit = "points" if quantity.is_effect else "percent"
    ratio = quantity.scale == "ratio"
    each = say.series(
        f"{say.estimate(row, result.info, unit=unit, ratio=ratio)} for " + names.level(row.group)
        for row in subgroups.rows(result, quantity)
    )
    p = say.p_value(subgroups.interaction_p(result, quantity), "P for interaction")
    return f"By {given.named('by')}, the {quantity.name} was {each}; {p}."
