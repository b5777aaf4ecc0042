"""The table of any analysis with `by`."""

from typing import Any

from radstat_server.presentation import names, subgroups
from radstat_server.presentation.call import Settings
from radstat_server.presentation.journal import cells
from radstat_server.presentation.journal.layout import Layout
from radstat_server.presentation.rounding import limits_heading, with_limits
from radstat_server.presentation.wording import phrases as say


def estimates(result: Any, given: Settings) -> Layout | None:
    if not (shown := subgroups.shown(result, given)):
        return None
    info = result.info
    table = Layout("subgroups", f"{say.capital(shown.subject)} by {given.named('by')}")
    interaction = f"P for interaction{table.mark(shown.method)}"
    table.header("Subgroup", "N", limits_heading(info), interaction)
    for quantity in shown.quantities:
        p = cells.p_value(subgroups.interaction_p(result, quantity)) or cells.NONE
        table.heading(say.capital(quantity.name), "", _cell(quantity.overall, quantity), p)
        for row in subgroups.rows(result, quantity):
            counts = None if row.count is None else (row.count, row.n)
            table.row(
                names.level(row.group), f"{row.n:,}", _cell(row, quantity, counts), indented=True
            )
    table.note("The row above each set of subgroups gives the overall result.")
    if shares := [quantity for quantity in shown.quantities if quantity.scale == "share"]:
        table.note(cells.percentages_note(info, differences=any(x.is_effect for x in shares)))
    areas = [quantity for quantity in shown.quantities if quantity.scale == "area"]
    if shares and areas:
        table.note(f"An AUC has its {cells.interval_name(info)} in parentheses.")
    table.note(cells.UNADJUSTED, cells.AUC if areas and info.rpc != "Jafroc" else "", cells.CI)
    return table


def _cell(row: Any, quantity: subgroups.Quantity, counts: tuple[int, int] | None = None) -> str:
    if quantity.scale == "share":
        return cells.share(row, counts)
    return with_limits(row, 3 if quantity.scale == "area" else 0, ratio=quantity.scale == "ratio")
