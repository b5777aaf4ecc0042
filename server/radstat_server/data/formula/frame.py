"""A formula's variables on the rows that have them all: R's `model.frame`."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from radstat_server.data.coding import refuse_strays
from radstat_server.data.formula.contrasts import Contrasted
from radstat_server.data.formula.design import Design, build_design, refuse_unsafe_size
from radstat_server.data.formula.evaluator import Evaluator
from radstat_server.data.formula.factor_functions import as_factor, crossed, recoded
from radstat_server.data.formula.syntax import Call, Name, Node, function_of
from radstat_server.data.formula.terms import SPECIALS, Formula, Terms
from radstat_server.data.formula.values import Basis, Bundle, Variable
from radstat_server.data.table import Column, Factor, Logicals, Numbers, Table
from radstat_server.data.times import Dates, Durations, ScaledDates, not_numbers
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.numerics.arrays import Bools, Floats, Ints

_KINDS = {Logicals: "true and false", Dates: "dates", Durations: "durations"}
_STANDS_FOR = {
    (Numbers, Numbers),
    (Logicals, Logicals),
    (Numbers, Durations),
    (Numbers, ScaledDates),
    (ScaledDates, ScaledDates),
}


@dataclass(frozen=True)
class RandomEffect:
    group: Factor  # Named as lme4 names it, such as "view:patient".
    design: Design


@dataclass(frozen=True)
class ModelFrame:
    formula: Formula
    data: Table
    rows: Ints  # The rows of `data` that were kept.
    values: Mapping[Node, Variable]
    learnt: dict[Call, Any]

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def response(self) -> Variable:
        """A factor outcome keeps its unused levels, since they may belong to its scale."""
        assert self.formula.response
        return self.values[self.formula.response]

    def value(self, variable: Node) -> Variable:
        return self.values[variable]

    def column(self, name: str) -> Column:
        return self.data[name].take(self.rows)

    def take(self, rows: Ints) -> "ModelFrame":
        """Some of its rows, with all of its levels."""
        values = {node: value.take(rows) for node, value in self.values.items()}
        return replace(self, rows=self.rows[rows], values=values)

    def design(self, terms: Terms | None = None, *, without: Collection[str] = ()) -> Design:
        """Of the formula, or of other terms in its variables. `without` omits, say, "strata"."""
        return build_design(terms or self.formula.terms, self.values, len(self), without)

    def offset(self, terms: Terms | None = None) -> Floats:
        total = np.zeros(len(self))
        for node in (terms or self.formula.terms).calls("offset"):
            value = self.values[node]
            assert isinstance(value, Numbers)
            total += value.values
        return total

    def groups(self, variables: Sequence[Node], separator: str = ":") -> Factor:
        """The combinations of these variables' values that occur, the first varying slowest."""
        for node in variables:
            if isinstance(value := self.values[node], Basis | Bundle):
                raise node.place.error("this has several columns, and so forms no groups")
            refuse_strays(value, node.place.field)
        combined = crossed([as_factor(self.values[node]) for node in variables], separator)
        return replace(combined, name=":".join(node.text for node in variables))

    def parts_of(
        self, groups: Factor, variables: Iterable[Node]
    ) -> dict[str, list[tuple[str, str]]]:
        """For each group that these variables form, each one's level; strata() is taken apart."""
        members = np.empty(len(groups.levels), dtype=np.intp)  # Any row of each will do.
        members[groups.codes] = self.rows
        parts: list[list[tuple[str, str]]] = [[] for _ in groups.levels]
        evaluator = Evaluator(self.data, self.learnt)
        for variable in variables:
            for node in variable.children() if function_of(variable) == "strata" else [variable]:
                value = as_factor(evaluator.variable(node).take(members))
                for own, code in zip(parts, value.codes, strict=True):
                    own.append((node.text, value.levels[code]))
        return dict(zip(groups.levels, parts, strict=True))

    def random_effects(self, formula: Formula | None = None) -> list[RandomEffect]:
        """In the order written."""
        return [
            RandomEffect(self.groups(term.group), self.design(term.effects))
            for term in (formula or self.formula).random
        ]

    def references(self) -> list[tuple[str, str]]:
        """For `info.reference`: the first level of each predictor with treatment contrasts."""
        nodes = (node for term in self.formula.terms.terms for node in term)
        used = dict.fromkeys(node for node in nodes if function_of(node) not in SPECIALS)
        factors = (
            (n, v) for n in used if isinstance(v := self.values[n], Factor) and not v.ordered
        )
        return [
            (node.text, value.levels[0])
            for node, value in factors
            if not isinstance(value, Contrasted)
        ]

    def at(
        self, newdata: Table, variables: Iterable[Node] | None = None, field: str = "newdata"
    ) -> "ModelFrame":
        """The fixed predictors, or these variables, at new rows. Gaps stay, and give NaN."""
        terms = self.formula.terms
        in_terms = [node for term in terms.terms for node in term] + terms.calls("offset")
        nodes = list(dict.fromkeys(in_terms if variables is None else variables))
        table = {name: like_fitted(name, self.data, newdata, field) for name in self._names(nodes)}
        rows = len(next(iter(newdata.values()), ()))
        if not rows:
            raise InvalidInput(field, f"`{field}` has no rows, or none of the formula's columns.")
        evaluator = Evaluator(table, self.learnt)
        values = {node: evaluator.variable(node) for node in nodes}
        for node, value in values.items():
            _refuse_unsafe(value, field)
            if isinstance(fitted := self.values[node], Factor) and isinstance(value, Factor):
                values[node] = _in_fitted_levels(value, fitted, field)
        return ModelFrame(self.formula, table, np.arange(rows), values, self.learnt)

    def beyond_range(self, new: "ModelFrame") -> list[str]:
        """The numeric columns in which `new` goes outside the rows that were fitted."""
        beyond = []
        for name, column in new.data.items():
            if isinstance(column, Numbers) and isinstance(fitted := self.column(name), Numbers):
                low, high = np.nanmin(fitted.values), np.nanmax(fitted.values)
                if ((column.values < low) | (column.values > high)).any():
                    beyond.append(name)
        return beyond

    def _names(self, nodes: Iterable[Node]) -> list[str]:
        names = (n.name for node in nodes for n in node.walk() if isinstance(n, Name))
        return [name for name in dict.fromkeys(names) if name in self.data]


def model_frame(
    formula: Formula,
    data: Table,
    keep: Callable[[Mapping[str, Bools]], Bools],
    *,
    columns: Collection[str | None] = (),
    also: Iterable[Formula] = (),
) -> ModelFrame:
    """`keep` picks the rows, given the gaps of each variable.

    Gaps in `columns`, such as weights, and in the variables of the formulas in `also` count too.
    As in R, a basis is learnt from all rows, before any is dropped.
    """
    learnt: dict[Call, Any] = {}
    evaluator = Evaluator(data, learnt)
    nodes = [node for f in (formula, *also) for node in (f.response, *f.predictors) if node]
    values = {node: evaluator.variable(node) for node in dict.fromkeys(nodes)}
    if formula.response and isinstance(outcome := values[formula.response], Dates):
        raise formula.response.place.error(f"{not_numbers(outcome.name)}, or take as.numeric()")
    gaps = {node.text: value.missing for node, value in values.items()}
    gaps |= {name: data[name].missing for name in columns if name}
    kept = keep(gaps or {"": np.zeros(len(next(iter(data.values()), ())), dtype=bool)})
    rows = np.flatnonzero(kept)
    for node, value in values.items():
        value = value if len(rows) == len(kept) else value.take(rows)
        _refuse_unsafe(value, node.place.field)
        if isinstance(value, Factor) and node != formula.response:
            value = value.without_unused()
        values[node] = value
    for name in filter(None, columns):
        _refuse_unsafe(data[name].take(rows), "data")
    return ModelFrame(formula, data, rows, values, learnt)


def _refuse_unsafe(value: Variable, field: str) -> None:
    if isinstance(value, Bundle):
        for column in value.columns.values():
            _refuse_unsafe(column, field)
    elif not isinstance(value, Factor):
        cells = value.matrix if isinstance(value, Basis) else value.values
        refuse_unsafe_size(cells, value.name, field)


def like_fitted(name: str, data: Table, newdata: Table, field: str) -> Column:
    """A column of `newdata`, with the levels or the unit that it has in `data`."""
    if name not in newdata:
        raise InvalidInput(field, f"`{field}` has no column {quote(name)}; add it.")
    fitted, new = data[name], newdata[name]
    if isinstance(fitted, Factor):
        return _in_fitted_levels(new.as_factor(), fitted, field)
    if isinstance(new, Numbers) and new.missing.all():
        return fitted.holding(new.values)
    if isinstance(new, Dates) and isinstance(fitted, Dates):
        return _on_fitted_clock(new, fitted, field)
    if isinstance(new, Durations) and isinstance(fitted, Durations):
        return new.counted_in(fitted.unit)
    # Plain numbers for a duration are in its unit.
    if isinstance(new, Factor) or (type(new), type(fitted)) not in _STANDS_FOR:
        kind = _KINDS.get(type(fitted), "numbers")
        raise InvalidInput(
            field, f"Column {quote(name)} of `{field}` must hold {kind}, as in `data`."
        )
    return fitted.holding(new.values)


def _on_fitted_clock(new: Dates, fitted: Dates, field: str) -> Dates:
    if fitted.offsets is None:
        return Dates.of(new.name, new.clock, fitted.unit)
    if new.has_zone:
        return new.counted_in(fitted.unit)
    if len(offsets := np.unique(fitted.offsets[~fitted.missing])) > 1:
        raise InvalidInput(
            field, f"Column {quote(new.name)} of `{field}` needs a time zone, as in `data`."
        )
    moved = Dates.of(new.name, new.seconds - offsets, fitted.unit)
    return replace(moved, offsets=np.repeat(offsets, len(new)))


def _in_fitted_levels(new: Factor, fitted: Factor, field: str) -> Factor:
    if unknown := set(new.without_unused().levels) - set(fitted.levels):
        raise InvalidInput(
            field,
            f"In `{field}`, {quote(fitted.name)} has the level {quote(min(unknown))}, which was "
            f"not fitted; use {listing(fitted.levels)}.",
        )
    return replace(fitted, codes=recoded(new, fitted.levels).codes)
