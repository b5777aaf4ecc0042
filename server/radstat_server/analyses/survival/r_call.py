"""Spells the calls that give the same numbers in R."""

from collections.abc import Iterable

from radstat_server.data.formula import Formula, ModelFrame
from radstat_server.data.formula.syntax import spell_name, spell_number
from radstat_server.models.survival.grouping import calls


def call(function: str, *positional: str, **named: str | float | None) -> str:
    """Text is R code. None is left out, and an underscore in a name is R's dot."""
    spelt = (
        f"{name.replace('_', '.')} = {value if isinstance(value, str) else spell_number(value)}"
        for name, value in named.items()
        if value is not None
    )
    return f"{function}({', '.join([*positional, *spelt])})"


def vector(values: Iterable[float]) -> str:
    return call("c", *map(spell_number, values))


def script(formula: Formula, *lines: str | None) -> str:
    splines = "library(splines)" * formula.has_splines
    return "; ".join(filter(None, ["library(survival)", splines, *lines]))


def weighting(frame: ModelFrame, weights: str | None) -> dict[str, str | None]:
    if weights is None:
        return {}
    name = spell_name(weights)
    has_zero = "0" in frame.data[weights].as_factor().levels[:1]
    # cox.zph fails on weights that R has read as integers.
    return {"weights": f"as.numeric({name})", "subset": f"{name} > 0" if has_zero else None}


def clustering(frame: ModelFrame, cluster: str | None, *, robust: bool) -> dict[str, str | None]:
    if not robust:
        return {"robust": "FALSE"}
    rows = None if calls(frame, "cluster") else "seq_len(nrow(data))"
    return {"cluster": spell_name(cluster) if cluster else rows, "robust": "TRUE"}
