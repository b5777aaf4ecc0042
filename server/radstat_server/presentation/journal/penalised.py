"""The features that a penalised model kept: enough to apply it to a new patient."""

from radstat import results
from radstat_server.presentation import model_terms, names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.journal import cells
from radstat_server.presentation.journal.layout import Layout
from radstat_server.presentation.rounding import signed
from radstat_server.presentation.wording import models, penalised
from radstat_server.presentation.wording import phrases as say


def selected(result: results.GlmnetResponse, given: Settings) -> Layout | None:
    if not result.n_selected:
        return None
    info, features = result.info, penalised.by_size(result)
    has_ratios = any(row.ratio is not None for row in features)
    table = Layout("effects", "Coefficients of the penalised model")
    ratio = [f"{say.capital(model_terms.ratio_name(info))} per unit"] if has_ratios else []
    table.header("Feature", "Coefficient per unit", "Coefficient per SD", *ratio)
    for row in (row for row in result.selected if row.standardized is None):
        table.row("Intercept", _digits(row.estimate, 4), cells.NONE, cells.NONE)
    for row in features:
        numbers = _digits(row.estimate, 4), _digits(row.standardized, 3), _digits(row.ratio, 3)
        table.row(names.shown(info, row.term), *numbers)
    table.note(penalised.fitted(result, given), *models.coding(info, given))
    table.note(penalised.chosen(result, given), penalised.NO_TESTS, "SD = standard deviation.")
    return table


def _digits(value: float | None, significant: int) -> str:
    return cells.NONE if value is None else signed(f"{value:#.{significant}g}".rstrip("."))
