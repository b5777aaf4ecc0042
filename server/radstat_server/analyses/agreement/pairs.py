"""Two methods' measurements, wide or long, matched by subject."""

from dataclasses import dataclass

import numpy as np

from radstat_server.analyses import r_values
from radstat_server.analyses.agreement.layout import RatingLayout, first_repeat, two_raters
from radstat_server.answer import r_code
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.table import Factor
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.numerics.arrays import Floats, Ints, distinct


@dataclass(frozen=True)
class Series:
    """One method's measurements, and the subject of each, numbered from 0 with no gaps."""

    method: str
    values: Floats
    subject: Ints


@dataclass(frozen=True)
class Measurements:
    """Unless they are replicates, the two series match pair by pair."""

    x: Series
    y: Series
    n_rows: int
    r_code: str = ""  # Statements that make `d`, with the columns x, y and subject.


def wide_pairs(
    layout: RatingLayout, values: list[Floats], subject: Factor | None, notes: Notes
) -> Measurements:
    x, y = layout.columns
    missing = {x.name: np.isnan(values[0]), y.name: np.isnan(values[1])}
    rows = notes.drop_incomplete(missing | ({subject.name: subject.missing} if subject else {}))
    who = distinct(subject.codes[rows])[1] if subject else np.arange(rows.sum())
    code = r_values.complete_rows(
        x=r_values.recoded(x, values[0]),
        y=r_values.recoded(y, values[1]),
        **({"subject": r_code.column(subject.name)} if subject else {}),
    )
    return Measurements(
        Series(x.name, values[0][rows], who), Series(y.name, values[1][rows], who), len(who), code
    )


def long_pairs(
    layout: RatingLayout,
    values: Floats,
    subject: Factor,
    rater: Factor,
    occasion: Factor | None,
    notes: Notes,
) -> Measurements:
    two_raters(rater)
    rater = rater.without_unused()
    keys = [subject, rater, occasion] if occasion else [subject, rater]
    rows = notes.drop_incomplete(
        {layout.columns[0].name: np.isnan(values)} | {key.name: key.missing for key in keys}
    )
    who, method = subject.codes[rows], rater.codes[rows]
    pair = distinct(who * len(occasion.levels) + occasion.codes[rows] if occasion else who)[1]
    if (row := first_repeat(2 * pair + method)) is not None:
        remedy = (
            "keep one for each `occasion`"
            if occasion
            else 'pair them by `occasion`, or set `true_value` = "constant" for replicates'
        )
        raise InvalidInput(
            "occasion",
            f"Subject {quote(subject.levels[who[row]])} of column {quote(subject.name)} has "
            f"several measurements by {quote(rater.levels[method[row]])}; {remedy}.",
        )
    order = np.flatnonzero(np.bincount(pair)[pair] == 2)
    notes.drop(
        len(pair) - len(order), WarningCode.INCOMPLETE_SUBJECTS, "that the other method lacks"
    )
    order = order[np.argsort((2 * pair + method)[order])]
    who = distinct(who[order[::2]])[1]
    x, y = (Series(rater.levels[i], values[rows][order[i::2]], who) for i in (0, 1))

    columns = dict(zip(("subject", "rater", "occasion"), keys, strict=False))
    code = r_values.complete_rows(
        **{name: r_code.column(key.name) for name, key in columns.items()},
        rating=r_values.recoded(layout.columns[0], values),
    )
    sides = ", ".join(f"d[d$rater == {r_code.string(name)}, ]" for name in rater.levels)
    by = 'c("subject", "occasion")' if occasion else '"subject"'
    code += f"\nd <- transform(merge({sides}, by = {by}), x = rating.x, y = rating.y)"
    return Measurements(x, y, len(order), code)


def replicates(
    layout: RatingLayout, values: list[Floats], subject: Factor, notes: Notes
) -> Measurements:
    """Every measurement of the subjects that both methods measured, paired or not."""
    names = [column.name for column in layout.columns]
    present = [~np.isnan(numbers) for numbers in values]
    missing = dict.fromkeys(names, ~np.logical_or.reduce(present)) | {subject.name: subject.missing}
    if layout.rater:
        two_raters(layout.rater)
        rater = layout.rater.without_unused()
        missing[rater.name] = rater.missing
        names, values = list(rater.levels), values * 2
        present = [present[0] & (rater.codes == method) for method in (0, 1)]
    rows = notes.drop_incomplete(missing)
    shared = np.intersect1d(subject.codes[rows & present[0]], subject.codes[rows & present[1]])
    kept = rows & np.isin(subject.codes, shared)
    notes.drop(
        int(rows.sum() - kept.sum()),
        WarningCode.INCOMPLETE_SUBJECTS,
        f"of subjects not measured by both of {listing(names)}",
    )
    x, y = (
        Series(name, numbers[kept & has], np.searchsorted(shared, subject.codes[kept & has]))
        for name, numbers, has in zip(names, values, present, strict=True)
    )
    return Measurements(x, y, int(kept.sum()))
