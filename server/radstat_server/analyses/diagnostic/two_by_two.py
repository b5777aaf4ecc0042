"""A binary test's counts, from a table's columns or as given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.analyses import r_values
from radstat_server.answer import r_code, schema
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.coding import (
    conventional_classes,
    refuse_ambiguous_threshold,
    scores,
    two_classes,
)
from radstat_server.data.table import Column, Factor, Numbers
from radstat_server.errors import InvalidInput, OverLimit, listing, quote
from radstat_server.numerics.arrays import Bools, Floats

INDETERMINATE = 2.0  # Beside 1 for a positive call and 0 for a negative one.


@dataclass(frozen=True)
class TwoByTwo:
    tp: int
    fp: int
    fn: int
    tn: int
    indeterminate_diseased: int
    indeterminate_healthy: int
    r_code: str = ""  # Statements that make the table `counts`.
    positive: str = ""

    @property
    def indeterminate(self) -> int:
        return self.indeterminate_diseased + self.indeterminate_healthy

    @property
    def determinate(self) -> int:
        return self.tp + self.fp + self.fn + self.tn


@dataclass(frozen=True)
class CallRule:
    """What makes a result positive, negative or indeterminate."""

    test_positive: str | None
    threshold: float | None
    direction: schema.ScoreDirection
    indeterminate: Sequence[str]


def from_counts(cells: Mapping[str, int | None], diseased: int, healthy: int) -> TwoByTwo:
    for name, count in cells.items():
        if count is None:
            raise InvalidInput(
                name,
                f"`{name}` is unset; give all of `tp`, `fp`, `fn` and `tn`, or a table with "
                "`truth` and `test`.",
            )
    tp, fp, fn, tn = (cells[name] or 0 for name in ("tp", "fp", "fn", "tn"))
    total = tp + fp + fn + tn + diseased + healthy
    if total == 0:
        raise InvalidInput("tp", "`tp`, `fp`, `fn` and `tn` are all 0; count at least one case.")
    if total >= 2**32:
        raise OverLimit("tp", f"The counts add up to {total:,}; keep the total below 2^32.")
    in_r = f"counts <- as.table(matrix(c({tp}, {fn}, {fp}, {tn}), 2))"
    return TwoByTwo(tp, fp, fn, tn, diseased, healthy, in_r)


def from_columns(
    truth: Column, test: Column, positive: str | None, rule: CallRule, notes: Notes
) -> tuple[TwoByTwo, Floats, Floats]:
    """The table, and each row's call and true state."""
    states, positive = two_classes(truth, positive, "truth")
    calls, test_in_r = _calls_and_r_code(test, truth, positive, rule, notes)
    kept = notes.drop_incomplete({truth.name: np.isnan(states), test.name: np.isnan(calls)})
    in_r = (
        r_values.complete_rows(truth=r_values.recoded(truth, states), test=test_in_r)
        + "\ncounts <- table(factor(d$test, 1:0), factor(d$truth, 1:0))"
    )
    return replace(tally(calls[kept], states[kept]), r_code=in_r, positive=positive), calls, states


def tally(calls: Floats, states: Floats) -> TwoByTwo:
    cells = (2 * calls + states).astype(np.intp)
    tn, fn, fp, tp, healthy, diseased = np.bincount(cells, minlength=6).tolist()
    return TwoByTwo(tp, fp, fn, tn, diseased, healthy)


def read_calls(test: Column, truth: Column, positive: str, rule: CallRule, notes: Notes) -> Floats:
    return _calls_and_r_code(test, truth, positive, rule, notes)[0]


def _calls_and_r_code(
    test: Column, truth: Column, positive: str, rule: CallRule, notes: Notes
) -> tuple[Floats, str]:
    if rule.threshold is not None and rule.test_positive is not None:
        raise InvalidInput("threshold", "Give `threshold` or `test_positive`, not both.")
    if rule.threshold is None and rule.direction == "lower":
        raise InvalidInput("direction", "`direction` applies to a score; give `threshold` too.")
    decided, is_aside = _set_aside(test, set(rule.indeterminate), notes)
    if rule.threshold is None:
        calls = _binary_calls(
            decided.as_factor().without_blank(), truth, positive, rule.test_positive
        )
        in_r = r_values.recoded(test, calls)
    else:
        # On an ordered scale, an indeterminate grade keeps its position.
        score = scores(test if isinstance(test, Numbers) or test.ordered else decided, "test")
        higher = rule.direction == "higher"
        refuse_ambiguous_threshold(test, rule.threshold, higher=higher)
        beyond = score >= rule.threshold if higher else score <= rule.threshold
        calls = np.where(np.isnan(score), np.nan, beyond)
        sign = ">=" if higher else "<="
        in_r = f"as.numeric({r_values.recoded(test, score)} {sign} {rule.threshold!r})"
    if rule.indeterminate:
        labels = r_code.vector(rule.indeterminate)
        in_r = f"replace({in_r}, {r_code.column(test.name)} %in% {labels}, NA)"
    return np.where(is_aside, INDETERMINATE, calls), in_r


def _set_aside(test: Column, labels: set[str], notes: Notes) -> tuple[Column, Bools]:
    """The column without these values, and the rows that held them."""
    if not labels:
        return test, np.zeros(len(test), dtype=bool)
    factor = test.as_factor()
    if absent := sorted(labels - set(factor.levels)):
        notes.warn(
            WarningCode.UNUSED_LABEL, f"Column {quote(test.name)} never holds {listing(absent)}."
        )
    decided = factor.with_levels([i for i, x in enumerate(factor.levels) if x not in labels])
    return decided, decided.missing & ~factor.missing


def _binary_calls(test: Factor, truth: Column, positive: str, test_positive: str | None) -> Floats:
    used = test.without_unused()
    holds = f"Column {quote(test.name)} (`test`) holds {listing(used.levels)}"
    conventional = conventional_classes(test)
    if conventional is None and len(used.levels) > 2:
        raise InvalidInput(
            "test", f"{holds}; give a `threshold`, or list the `indeterminate` values."
        )
    if test_positive is not None:
        try:
            return two_classes(test, test_positive, "test")[0]
        except InvalidInput:
            raise InvalidInput(
                "test_positive", f"{holds}; set `test_positive` to one of them."
            ) from None
    readings = [] if conventional is None else [conventional]
    if set(used.levels) <= {positive, *truth.as_factor().without_unused().levels}:
        readings.append(used.spread([level == positive for level in used.levels]))
    if not readings or not np.array_equal(readings[0], readings[-1], equal_nan=True):
        raise InvalidInput(
            "test_positive", f"{holds}; set `test_positive` to the value that is a positive call."
        )
    return readings[0]
