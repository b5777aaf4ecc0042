"""The columns that a test's formula names, and those among them that make groups."""

from radstat_server.data.coding import refuse_strays
from radstat_server.data.formula import Basis, Bundle
from radstat_server.data.formula.evaluator import Evaluator
from radstat_server.data.formula.syntax import Node
from radstat_server.data.table import Column, Factor, Table
from radstat_server.errors import OverLimit, quote

MOST_GROUPS = 10_000


def categories(column: Column, argument: str, most: int = MOST_GROUPS) -> Factor:
    """A blank cell is missing, not a category."""
    refuse_strays(column, argument)
    factor = column.as_factor().without_blank()
    if len(factor.levels) > most and len((factor := factor.without_unused()).levels) > most:
        raise OverLimit(
            argument,
            f"{quote(column.name)} (`{argument}`) has {len(factor.levels):,} categories and the "
            f"limit is {most:,}; choose a column of groups, not of measurements or identifiers.",
        )
    return factor


def evaluate(node: Node, data: Table) -> Column:
    """Not through a model frame, which would refuse the infinite values that ranks can take."""
    value = Evaluator(data, {}).variable(node)
    if isinstance(value, Basis | Bundle):
        raise node.place.error("this has several columns; use one")
    return value
