"""Matches the rows of a long table by their IDs, never by their places."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.analyses import labels
from radstat_server.analyses.compare.groupings import categories, evaluate
from radstat_server.answer import r_code
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import Info, WarningCode
from radstat_server.data.formula import parse_formula
from radstat_server.data.table import Column, Factor, Table
from radstat_server.errors import InvalidInput, listing, plural, quote
from radstat_server.numerics.arrays import Bools, Ints


@dataclass(frozen=True)
class Matched:
    rows: Ints  # The table's row for each complete ID, in each condition.
    conditions: Sequence[str]
    dropped_ids: Sequence[str]


def match(outcome: str, is_missing: Bools, condition: Factor, ids: Column, notes: Notes) -> Matched:
    block = ids.as_factor().without_blank().without_unused()
    gaps = {outcome: is_missing, condition.name: condition.missing, block.name: block.missing}
    rows = np.flatnonzero(notes.drop_incomplete(gaps))
    condition, owner = condition.take(rows).without_unused(), block.codes[rows]
    if (k := len(condition.levels)) < 2:
        raise InvalidInput(
            "formula", f"{quote(condition.name)} has only one condition; send at least two."
        )
    cells = owner * k + condition.codes
    order = cells.argsort()
    if len(repeats := cells[order][1:][np.diff(cells[order]) == 0]):
        raise InvalidInput(
            "formula",
            f"Block {quote(block.levels[repeats[0] // k])} of {quote(block.name)} has several "
            f"values for {quote(condition.levels[repeats[0] % k])}; send one, such as their mean.",
        )
    is_complete = np.bincount(owner, minlength=len(block.levels)) == k
    dropped = [block.levels[i] for i in np.flatnonzero(~is_complete).tolist()]
    kept = rows[order][is_complete[owner[order]]]
    which = f"{plural(len(dropped), 'ID')} of {quote(block.name)}"
    why = f"{which} without a value in every condition: {listing(dropped)}"
    if len(kept) < len(rows):
        notes.drop(len(rows) - len(kept), WarningCode.INCOMPLETE_BLOCKS, f"for {why}")
    elif dropped:  # Their rows have all been counted as missing.
        notes.warn(WarningCode.INCOMPLETE_BLOCKS, f"Left out {why}.")
    return Matched(kept.reshape(-1, k), condition.levels, dropped)


@dataclass(frozen=True)
class Pairs:
    """The outcome in two conditions, with a row for each ID that has both."""

    outcome: Column
    matched: Matched
    in_r: str  # Statements that make `data` such a table.

    @property
    def columns(self) -> list[Column]:
        """Named after their conditions."""
        sides = zip(self.matched.conditions, self.matched.rows.T, strict=True)
        return [replace(self.outcome.take(rows), name=name) for name, rows in sides]

    def described(self, info: Info) -> Info:
        """Turns the `info` of a test of the paired columns into that of the long table."""
        return replace(
            info,
            n=self.matched.rows.size,
            r_call=f"local({{\n{self.in_r}\n{info.r_call}\n}})",
            comparisons=[labels.comparison(*self.matched.conditions)],
        )


def by_id(data: Table | None, source: str | None, ids: str | None, notes: Notes) -> Pairs:
    if data is None or not source or not ids:
        raise InvalidInput(
            "formula" if ids else "id",
            "A long table needs both `formula`, as outcome ~ condition, and `id`; set them.",
        )
    formula = parse_formula(source, data)
    assert formula.response
    if [len(term) for term in formula.terms.terms] != [1]:
        raise formula.right.place.error("with `id`, write outcome ~ condition")
    [[grouping]] = formula.terms.terms
    outcome = evaluate(formula.response, data)
    gaps = (outcome.without_blank() if isinstance(outcome, Factor) else outcome).missing
    condition = categories(evaluate(grouping, data), "formula")
    matched = match(outcome.name, gaps, condition, data[ids], notes)
    if len(matched.conditions) > 2:
        raise InvalidInput(
            "formula",
            f"{quote(condition.name)} has the conditions {listing(matched.conditions)}; keep two "
            "with `subset`, or use FriedmanTest.",
        )
    if not matched.rows.size:
        raise InvalidInput(
            "id",
            f"No ID of {quote(ids)} has a value in both conditions; check `id`, or leave it out "
            "for independent groups.",
        )
    first, second = (f"d[d$condition == {r_code.string(x)}, ]" for x in matched.conditions)
    in_r = (
        f"d <- na.omit(with(data, data.frame(id = {r_code.column(ids)}, "
        f"condition = {grouping.text}, value = {formula.response.text})))\n"
        f'd <- merge({first}, {second}, by = "id")\n'
        f'data <- setNames(d[c("value.x", "value.y")], {r_code.vector(matched.conditions)})'
    )
    return Pairs(outcome, matched, in_r)
