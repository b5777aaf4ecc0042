"""The forest plot of any analysis with `by`."""

from typing import Any

from matplotlib.figure import Figure

from radstat_server.presentation import names, subgroups
from radstat_server.presentation.call import Settings
from radstat_server.presentation.figures import forest
from radstat_server.presentation.figures.forest import Line
from radstat_server.presentation.wording import phrases as say

_LABEL = 22  # Characters, so that a subgroup's size fits beside its name.


def estimates(result: Any, settings: Settings) -> Figure:
    shown = subgroups.shown(result, settings)
    assert shown
    blocks: list[forest.Block] = []
    # As in the table, unless they share their axis with areas.
    in_percent = all(quantity.scale == "share" for quantity in shown.main)
    scale = 100 if in_percent else 1
    for quantity in shown.main:
        lines = [
            _line(f"{names.level(row.group)} (n = {row.n:,})", row, scale)
            for row in subgroups.rows(result, quantity)
        ]
        lines.append(_line("Overall", quantity.overall, scale, "summary"))
        lines.append(
            Line("Interaction", note=say.p_value(subgroups.interaction_p(result, quantity)))
        )
        blocks.append((say.capital(quantity.name), lines))
    first = shown.main[0]
    log = first.scale == "ratio"
    unit = ("percentage points" if first.is_effect else "%") if in_percent else ""
    return forest.draw(
        result,
        blocks,
        say.capital(shown.axis) + names.bracketed(unit),
        null=float(log) if first.is_effect else None,
        log=log,
        decimals=1 if in_percent else 3 if first.scale in ("share", "area") else 0,
        label_width=_LABEL,
    )


def _line(label: str, row: Any, scale: float, kind: forest.Kind = "plain") -> Line:
    estimate, low, high = (x and scale * x for x in (row.estimate, row.conf_low, row.conf_high))
    return Line(label, estimate, low, high, kind)
