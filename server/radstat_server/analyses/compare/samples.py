"""The samples that a request names: by a formula, or by one or two columns."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.analyses import r_values
from radstat_server.analyses.compare import pairing
from radstat_server.analyses.compare.groupings import categories, evaluate
from radstat_server.analyses.measurements import Measurement, check_one_scale, complete, measure
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import Info, NumericSummary, WarningCode
from radstat_server.data.formula import Bundle, parse_formula
from radstat_server.data.formula.evaluator import Evaluator
from radstat_server.data.formula.factor_functions import crossed
from radstat_server.data.formula.syntax import Node, function_of
from radstat_server.data.table import Factor, Table
from radstat_server.errors import InvalidInput, listing, plural, quote
from radstat_server.numerics.arrays import Floats


@dataclass(frozen=True)
class Sample:
    term: str
    group: str
    values: Floats  # Rising, so that no sum depends on the order of the rows.

    def __len__(self) -> int:
        return len(self.values)

    @property
    def name(self) -> str:
        return self.group or self.term

    def moments(self) -> tuple[float, float]:
        """The mean and the variance, which for equal values is exactly zero."""
        values, n = self.values, len(self)
        if values[0] == values[-1] and math.isfinite(values[0]):
            return float(values[0]), 0.0 if n > 1 else math.nan
        mean = float(values.sum()) / n
        deviations = values - mean
        return mean, float(deviations @ deviations) / (n - 1) if n > 1 else math.nan

    def quantile(self, p: float) -> float:
        below, share = divmod(p * (len(self) - 1), 1)
        low = float(self.values[int(below)])
        high = float(self.values[int(below) + 1]) if share else low
        return low if low == high else (1 - share) * low + share * high

    def summary(self, n_missing: int | None = None) -> NumericSummary:
        if not len(self):
            return NumericSummary(term=self.term, group=self.group, n_missing=n_missing)
        mean, variance = self.moments()
        return NumericSummary(
            term=self.term,
            group=self.group,
            n=len(self),
            n_missing=n_missing,
            mean=mean,
            sd=math.sqrt(variance),
            median=self.quantile(0.5),
            q1=self.quantile(0.25),
            q3=self.quantile(0.75),
            min=float(self.values[0]),
            max=float(self.values[-1]),
        )


@dataclass(frozen=True)
class Samples:
    samples: Sequence[Sample]
    measured: Sequence[Measurement]
    n: int
    code: str  # The first arguments of R's test.
    grouping: str = ""
    outcome_code: str = ""  # The left side of the formula in `code`.
    pairs: pairing.Pairs | None = None  # Where they were matched by ID.

    @property
    def are_paired(self) -> bool:
        """Two sides, and one sample of their differences."""
        return len(self.measured) > len(self.samples)

    @property
    def dropped_ids(self) -> Sequence[str]:
        return self.pairs.matched.dropped_ids if self.pairs else ()

    def described(self, info: Info) -> Info:
        return self.pairs.described(info) if self.pairs else info

    def summaries(self) -> list[NumericSummary]:
        return [sample.summary() for sample in self.samples]

    def check_arithmetic(self, notes: Notes) -> None:
        for measurement in self.measured:
            measurement.check_arithmetic(notes)

    def wrong_groups(self, remedy: str) -> InvalidInput:
        names = [sample.group for sample in self.samples]
        found = f"{plural(len(names), 'group')} with values ({listing(names)})"
        return InvalidInput("formula", f"{quote(self.grouping)} has {found}; {remedy}.")


def split(values: Floats, groups: Factor) -> list[Floats]:
    """Each group's values, rising, with any NaN last."""
    if len(groups.levels) <= 4:
        parts = [values[groups.codes == i] for i in range(len(groups.levels))]
    else:
        ends = np.bincount(groups.codes, minlength=len(groups.levels)).cumsum()
        parts = np.split(values[groups.codes.astype(np.int16).argsort(kind="stable")], ends[:-1])
    for part in parts:
        part.sort()
    return parts


def read_groups(
    data: Table, response: Node, nodes: Sequence[Node], notes: Notes
) -> tuple[Measurement, list[Factor]]:
    """The complete rows of the outcome and of each grouping."""
    outcome = measure(evaluate(response, data), "formula", response.text)
    factors = [categories(evaluate(node, data), "formula") for node in nodes]
    rows = notes.drop_incomplete(
        {outcome.name: outcome.missing} | {f.name: f.missing for f in factors}
    )
    return outcome.take(rows), factors if rows.all() else [f.take(rows) for f in factors]


def left_side(outcome: Measurement, response: Node) -> str:
    return outcome.code if outcome.code == response.text else f"I({outcome.code})"


def from_formula(data: Table, source: str, notes: Notes, *, crossing: bool = False) -> Samples:
    """With `crossing`, the groups may be the combinations of several columns."""
    formula = parse_formula(source, data)
    assert formula.response
    nodes = list(dict.fromkeys(node for term in formula.terms.terms for node in term))
    if len(nodes) > 1 and not crossing:
        raise formula.right.place.error("this test takes one grouping; write outcome ~ group")
    outcome, factors = read_groups(data, formula.response, nodes, notes)
    n, grouping = len(outcome.values), " + ".join(node.text for node in nodes)
    left = left_side(outcome, formula.response)
    code = f"{left} ~ {grouping or 1}, data"
    if not factors:
        return Samples([Sample(outcome.name, "", np.sort(outcome.values))], [outcome], n, code)
    groups = categories(crossed(factors, ":"), "formula") if len(factors) > 1 else factors[0]
    parts = zip(groups.levels, split(outcome.values, groups), strict=True)
    samples = [Sample(outcome.name, level, values) for level, values in parts]
    if empty := [sample.group for sample in samples if not len(sample)]:
        notes.warn(WarningCode.EMPTY_GROUPS, f"Left out groups with no values: {listing(empty)}.")
    filled = [sample for sample in samples if len(sample)]
    return Samples(filled, [outcome], n, code, grouping, left)


def several(data: Table, formula: str, notes: Notes, *, crossing: bool = False) -> Samples:
    found = from_formula(data, formula, notes, crossing=crossing)
    if not found.grouping:
        raise InvalidInput("formula", "`formula` names no groups; write outcome ~ group.")
    if len(found.samples) < 2:
        raise found.wrong_groups("send at least two")
    return found


def one_or_two(
    data: Table,
    formula: str | None,
    x: str | None,
    y: str | None,
    ids: str | None,
    notes: Notes,
    *,
    paired: bool,
) -> Samples:
    """Paired samples come back as one sample of differences."""
    if ids and (x or y):
        raise InvalidInput("id", "`x` and `y` of one row are a pair; set `paired`, and unset `id`.")
    if ids:
        return _matched(pairing.by_id(data, formula, ids, notes))
    if formula and not (x or y):
        if "Pair" in formula and (pair := _pair(data, formula, notes)):
            return pair
        if paired:
            raise InvalidInput(
                "paired",
                "A formula does not say which rows are a pair; set `id`, or use `x` and `y`.",
            )
        found = from_formula(data, formula, notes)
        if found.grouping and len(found.samples) != 2:
            raise found.wrong_groups("send two, or for more use OnewayTest or KruskalTest")
        return found
    if formula or not x:
        raise InvalidInput("formula", "Set either `formula`, or `x` with or without `y`.")
    if paired and not y:
        raise InvalidInput("y", "`paired` needs the second column; set `y`.")
    measured = [measure(data[name], field) for field, name in (("x", x), ("y", y)) if name]
    check_one_scale(measured)
    code = ", ".join(m.code for m in measured)
    if paired:
        return _differences(complete(measured, notes), f"{code}, paired = TRUE")
    if y:
        return _independent(measured, code, notes)
    [only] = measured = complete(measured, notes)
    return Samples([Sample(x, "", np.sort(only.values))], measured, len(only.values), code)


def _pair(data: Table, source: str, notes: Notes) -> Samples | None:
    """If the formula is Pair(x, y) ~ 1."""
    formula = parse_formula(source, data, allow=["Pair"])
    if not (formula.response and function_of(formula.response) == "Pair"):
        return None
    if formula.terms.variables:
        raise formula.right.place.error("pairs take no groups; write Pair(x, y) ~ 1")
    pair = Evaluator(data, {}).variable(formula.response)
    assert isinstance(pair, Bundle)
    sides = [measure(x, "formula", f"with(data, {x.name})") for x in pair.columns.values()]
    check_one_scale(sides)
    return _differences(complete(sides, notes), f"{sides[0].code}, {sides[1].code}, paired = TRUE")


def _matched(pairs: pairing.Pairs) -> Samples:
    # Text is scored as one column, so that a grade is the same number in both conditions.
    whole = measure(pairs.outcome, "formula")
    measured = []
    for column, rows in zip(pairs.columns, pairs.matched.rows.T, strict=True):
        values = whole.values[rows]
        measured.append(Measurement(column, "formula", values, r_values.recoded(column, values)))
    found = _differences(measured, f"{measured[0].code}, {measured[1].code}, paired = TRUE")
    return replace(found, pairs=pairs)


def _differences(measured: Sequence[Measurement], code: str) -> Samples:
    x, y = measured
    differences = np.sort(x.values - y.values)
    if np.isnan(differences[-1]):
        raise x.refusal(f"and {quote(y.name)} are both infinite in some rows; correct those rows")
    return Samples([Sample(f"{x.name} - {y.name}", "", differences)], measured, len(x.values), code)


def _independent(measured: Sequence[Measurement], code: str, notes: Notes) -> Samples:
    x, y = measured
    for side in measured:
        if side.missing.all():
            raise side.refusal("has no values; send some")
    neither = int((x.missing & y.missing).sum())
    notes.drop(
        neither,
        WarningCode.MISSING_VALUES,
        f"with no value in either of {listing([x.name, y.name])}",
    )
    if halves := int((x.missing ^ y.missing).sum()):
        notes.warn(
            WarningCode.UNEQUAL_SAMPLES, f"Used the only value of {plural(halves, 'row')} with one."
        )
    samples = [Sample(m.name, "", np.sort(m.values[~m.missing])) for m in measured]
    return Samples(samples, measured, len(x.values) - neither, code)
