"""The forest plot of any analysis with `by`."""

from typing import Any

from matplotlib.figure import Figure

from radstat_server.presentation import names, subgroups
from radstat_server.presentation.call import Settings
from radstat_server.presentation.figures import forest
from radstat_server.presentation.figures.forest import Line
from radstat_server.presentation.wording import phrases as say


def estimates(result: Any, settings: Settings) -> Figure:
    shown = subgroups.shown(result, settings)
    assert shown
    blocks: list[forest.Block] = []
    for quantity in shown.main:
        lines = [
            Line.of(f"{names.level(row.group)} (n = {row.n:,})", row)
            for row in subgroups.rows(result, quantity)
        ]
        lines.append(Line.of("Overall", quantity.overall, "summary"))
        lines.append(
            Line("Interaction", note=say.p_value(subgroups.interaction_p(result, quantity)))
        )
        blocks.append((say.capital(quantity.name), lines))
    first = shown.main[0]
    log = first.scale == "ratio"
    return forest.draw(
        result,
        blocks,
        say.capital(shown.axis),
        null=float(log) if first.is_effect else None,
        log=log,
        decimals=3 if first.scale in ("share", "area") else 0,
    )
