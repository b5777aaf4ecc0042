"""What `emmeans`, `adjust` and `control` ask for."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from radstat_server.answer.schema import MeansAdjustment
from radstat_server.data.formula.parser import parse
from radstat_server.data.formula.syntax import Bracketed, Chain, Literal, Name, Node
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.postestimation.grid import ReferenceGrid

_ALL_PAIRS = ("pairwise", "revpairwise")
_AGAINST_CONTROL = ("trt.vs.ctrl", "trt.vs.ctrl1", "trt.vs.ctrlk", "dunnett")


@dataclass(frozen=True)
class MeansRequest:
    variables: list[str]  # Columns.
    within: list[str]
    family: str  # Of contrasts. Empty for none.
    adjustment: MeansAdjustment | None
    control: str | None

    @classmethod
    def of(
        cls, grid: ReferenceGrid, text: str, adjust: MeansAdjustment | None, control: str | None
    ) -> "MeansRequest":
        left, right = parse(text if "~" in text else f"~{text}", "emmeans")
        if left and left.text not in (*_ALL_PAIRS, *_AGAINST_CONTROL):
            raise left.place.error("before ~ write pairwise, revpairwise, trt.vs.ctrl or nothing")
        family, sides = left.text if left else "", [right]
        if isinstance(right, Chain) and [operator for operator, _ in right.rest] == ["|"]:
            sides = list(right.children())
        variables, *rest = (
            list(dict.fromkeys(_column(grid, node) for node in _variables(side))) for side in sides
        )
        within = rest[0] if rest else []
        if set(variables) & set(within) or (family and not variables):
            raise right.place.error("name the factor to compare, and after any | only others")
        if control is not None and family not in ("trt.vs.ctrl", "dunnett"):
            raise InvalidInput("control", "`control` needs `emmeans` such as trt.vs.ctrl ~ arm.")
        return cls(variables, within, family, _adjustment(family, adjust), control)

    def count(self, means: int) -> int:
        """The number of contrasts among this many means."""
        if self.family in _ALL_PAIRS:
            return means * (means - 1) // 2
        return means - 1 if self.family else 0

    def pairs(self, names: Sequence[str]) -> list[tuple[int, int]]:
        """The first less the second, in the order of R's emmeans."""
        k = len(names)
        if self.family == "pairwise":
            return list(itertools.combinations(range(k), 2))
        if self.family == "revpairwise":
            return [(i, j) for i in range(k) for j in range(i)]
        if self.control is not None and self.control not in names:
            raise InvalidInput(
                "control", f"There is no level {quote(self.control)}; choose from {listing(names)}."
            )
        control = k - 1 if self.family == "trt.vs.ctrlk" else 0
        control = control if self.control is None else names.index(self.control)
        return [(i, control) for i in range(k) if i != control and self.family]


def _variables(node: Node) -> Iterator[Node]:
    match node:
        case Literal(value=1):
            return
        case Bracketed(inner=inner):
            yield from _variables(inner)
        case Chain(rest=rest) if all(operator in ("+", "*", ":") for operator, _ in rest):
            for child in node.children():
                yield from _variables(child)
        case _:
            yield node


def _column(grid: ReferenceGrid, node: Node) -> str:
    name = node.name if isinstance(node, Name) else node.text
    for column, axis in grid.axes.items():
        if name in (column, axis.name):
            if not axis.levels:
                raise node.place.error(
                    f"{quote(name)} is a number; put it in `formula` as factor() or cut(), or "
                    "set `effect_curves`"
                )
            return column
    factors = [column for column, axis in grid.axes.items() if axis.levels]
    remedy = f"choose from {listing(factors)}" if factors else "it has none"
    raise node.place.error(f"{quote(name)} is no factor among the model's fixed effects; {remedy}")


def _adjustment(family: str, adjust: MeansAdjustment | None) -> MeansAdjustment | None:
    if not family:
        if adjust:
            raise InvalidInput("adjust", "`adjust` needs `emmeans` such as pairwise ~ arm.")
        return None
    usual: MeansAdjustment = "tukey" if family in _ALL_PAIRS else "dunnett"
    if adjust in ("tukey", "dunnett") and adjust != usual:
        raise InvalidInput(
            "adjust", f"With {family}, `adjust` is {usual}, holm, bonferroni or none."
        )
    return adjust or usual
