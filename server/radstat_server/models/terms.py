"""What the columns of a design stand for."""

from radstat_server.analyses.schema import CoefficientMeaning
from radstat_server.data.formula import Design, ModelFrame
from radstat_server.data.formula.design import INTERCEPT
from radstat_server.data.formula.syntax import Name, function_of
from radstat_server.data.table import Factor, Logicals


def meanings(frame: ModelFrame, design: Design) -> list[CoefficientMeaning]:
    """Of each column."""
    nodes = {node.text: node for node in frame.values}
    found = [CoefficientMeaning(term=INTERCEPT, role="intercept")] if design.has_intercept else []
    for term in design.terms:
        names = [design.names[j] for j in design.columns_of(term)]
        node, is_basis = nodes.get(term), term in design.bases
        if node is None or is_basis or function_of(node) == "tt":
            found += [
                CoefficientMeaning(
                    term=name, role="effect", is_basis=is_basis, is_interaction=node is None
                )
                for name in names
            ]
            continue
        value = frame.value(node)
        levels: list[str | None] = [None]
        if isinstance(value, Factor | Logicals):
            levels = [*value.as_factor().levels]
        reference = levels.pop(0) if len(levels) > len(names) else None
        variable = node.name if isinstance(node, Name) else node.text
        found += [
            CoefficientMeaning(
                term=name, role="effect", variable=variable, level=level, reference=reference
            )
            for name, level in zip(names, levels, strict=True)
        ]
    return found
