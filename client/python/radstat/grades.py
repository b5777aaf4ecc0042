"""The words of a rating scale, and the number that each stands for in a threshold."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from radstat.arrow_columns import as_column, without_arrow
from radstat.contract import Rpc
from radstat.encoding import for_its_use, label
from radstat.files.names import meant
from radstat.selection import Use, holds_scores

_SCORED = ("rating", "score", "test")


def grades(rpc: Rpc, arguments: Mapping[str, Any]) -> dict[str, float]:
    """Of the column that a call would cut, lowest first. Empty unless that is a scale of words."""
    table = arguments.get("data")
    argument = next((a for a in rpc.arguments if a.name in _SCORED and a.options.column), None)
    if table is None or argument is None:
        return {}
    columns, given = {str(name): name for name in table}, arguments.get(argument.name)
    found = [meant(given, list(columns))] if given else argument.candidates(None, list(columns))
    if not found or (name := found[0]) is None:
        return {}
    cells = as_column(table[columns[name]])
    if not isinstance(getattr(cells, "dtype", None), pd.CategoricalDtype | pd.ArrowDtype):
        return {}
    scale = without_arrow(pd.Series(cells))
    if not isinstance(scale.dtype, pd.CategoricalDtype):
        return {}
    words = [word for word in dict.fromkeys(map(label, scale.cat.categories)) if word.strip()]
    if codes := getattr(table, "attrs", {}).get("codes", {}).get(name):
        use = Use(name, holds_scores(argument), is_outcome=False)
        if for_its_use(scale, codes, use) is not scale:
            return {word: float(codes[word]) for word in words}
    numbers = pd.to_numeric(pd.Series(words), errors="coerce")
    if not scale.cat.ordered or (numbers.notna().all() and (numbers.diff()[1:] > 0).all()):
        return {}
    return {word: float(position) for position, word in enumerate(words, 1)}
