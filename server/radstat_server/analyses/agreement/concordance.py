"""`KendallW`: how alike several raters rank the subjects."""

import math
from collections.abc import Sequence

import numpy as np

from radstat_server.analyses.agreement.layout import RatingLayout
from radstat_server.analyses.repeated_ids import ONE_ROW_EACH, Ids
from radstat_server.answer import schema
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.coding import scores
from radstat_server.data.table import Table
from radstat_server.errors import listing
from radstat_server.numerics.arrays import Floats, distinct
from radstat_server.numerics.distributions import chi_squared_upper

_FEWEST_FOR_CHI_SQUARED = 8


def kendall_w(
    *,
    data: Table,
    columns: Sequence[str],
    subject: str | None,
    rater: str | None,
    rating: str | None,
    correct: bool,
    id_columns: Sequence[str],
    independent: bool,
) -> schema.KendallWResponse:
    if not subject:
        Ids(id_columns, independent).refuse_repeats(data, columns, ONE_ROW_EACH)
    notes = Notes(as_r=False)
    layout = RatingLayout.of(data, columns, subject, rater, rating)
    values = [scores(*pair) for pair in zip(layout.columns, layout.arguments, strict=True)]
    grid = layout.grid(values, notes)
    n, m = grid.values.shape
    ranks = np.array([_centred_ranks(column) for column in grid.values.T])
    # Ties shrink a rater's sum of squared ranks by just the usual correction.
    greatest = m * (ranks**2).sum() if correct else m**2 * (n**3 - n) / 12
    constant = [name for name, own in zip(grid.raters, ranks, strict=True) if not own.any()]
    w = math.nan if len(constant) == m else float((ranks.sum(axis=0) ** 2).sum() / greatest)

    if len(constant) == m:
        notes.warn(
            WarningCode.NOT_ESTIMABLE, "No rater tells any subjects apart, so W is not estimable."
        )
    elif constant:
        notes.warn(WarningCode.CONSTANT, f"{listing(constant)} gave every subject the same rating.")
    if n < _FEWEST_FOR_CHI_SQUARED:
        notes.warn(
            WarningCode.TOO_FEW_CASES, f"With {n} subjects the chi-squared p-value is rough."
        )
    return schema.KendallWResponse(
        info=grid.info(
            f"Kendall's W, {'corrected' if correct else 'not corrected'} for ties",
            notes,
            f"irr::kendall(ratings, correct = {str(correct).upper()})",
        ),
        n_subjects=n,
        n_raters=m,
        estimate=w,
        statistic=m * (n - 1) * w,
        df=n - 1,
        p_value=chi_squared_upper(m * (n - 1) * w, n - 1),
    )


def _centred_ranks(values: Floats) -> Floats:
    place = distinct(values)[1]
    ties = np.bincount(place)
    return np.asarray((ties.cumsum() - ties / 2 - len(values) / 2)[place])
