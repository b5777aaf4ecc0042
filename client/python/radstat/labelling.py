"""Labels and units that a caller declares for columns. Nothing heavy loads until a table does."""

from __future__ import annotations

import copy
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any

from radstat.errors import InvalidArgument
from radstat.naming import meant

if TYPE_CHECKING:
    from radstat.tables import TableLike


def labelled(
    table: TableLike,
    labels: Mapping[str, str] | None = None,
    units: Mapping[str, str] | None = None,
) -> Any:
    """A table to give to an analysis, whose columns have these labels and units.

    Args:
        table: Any table. It is not changed, and keeps the labels that are not given here.
        labels: What to call each column, derived ones too: {"size": "Tumour size"}.
        units: The unit of each: {"size": "mm"}.
    """
    from radstat.tables import as_table

    own = copy.copy(as_table(table, "data"))
    attrs = dict(own.attrs)
    for key, given in (("labels", labels), ("units", units)):
        attrs[key] = {**attrs.get(key, {}), **by_header(given or {}, own.headers, key)}
    own.attrs = attrs
    return own


def by_header(texts: Mapping[str, str], headers: Collection[str], option: str) -> dict[str, str]:
    """A name that is no header's may be that of a derived column."""
    is_mapping = isinstance(texts, Mapping)
    if not is_mapping or not all(isinstance(x, str) for pair in texts.items() for x in pair):
        raise InvalidArgument(f"`{option}` must give text for each column, by its name.", option)
    return {meant(name, headers) or name: text for name, text in texts.items()}
