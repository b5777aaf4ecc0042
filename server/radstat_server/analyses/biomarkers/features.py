"""`FeatureIcc`: one intraclass correlation for each of many features."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from radstat_server.analyses.agreement.layout import RatingGrid, RatingLayout, labels
from radstat_server.analyses.agreement.reliability import CORRECTIONS, koo_li
from radstat_server.analyses.agreement.scales import refuse_infinite
from radstat_server.answer import r_code, schema
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import FeatureReliability, WarningCode
from radstat_server.data.coding import scores
from radstat_server.data.table import Numbers, Table
from radstat_server.errors import InvalidInput, listing, plural, quote
from radstat_server.numerics import intraclass
from radstat_server.numerics.arrays import LARGEST, Floats, Ints
from radstat_server.numerics.intraclass import Correlation, MeanSquares

_GRADES = ("excellent", "good", "moderate", "poor", "")
_BLOCK = 100_000  # Measurements at a time, which then stay in the processor's cache.


def feature_icc(
    *,
    data: Table,
    features: Sequence[str],
    subject: str,
    rater: str | None,
    form: schema.FeatureIccForm | None,
    average: bool,
    cutoff: float,
    conf_level: float,
    as_r: bool,
) -> schema.FeatureIccResponse:
    form = form or ("icc2" if rater else "icc1")
    if form != "icc1" and not rater:
        raise InvalidInput("rater", f'`form` = "{form}" needs `rater`; set it, or use "icc1".')
    notes = Notes(as_r=as_r)
    grid = _row_numbers(data, subject, rater, notes)
    n, k = grid.values.shape
    values = _values(data, features, [subject, rater])
    case = int(form[-1])
    sizes, found = _correlations(values, grid.values.astype(np.intp), case, conf_level)
    in_r, sound = (_rows(features, sizes, x.of_mean(k) if average else x) for x in found)
    rows = notes.corrections.rows("features", CORRECTIONS[case], sound=sound, in_r=in_r)
    _caution(rows, n, notes)

    name = f"ICC({case},{'k' if average else 1})"
    grades = Counter(row.grade for row in rows)
    known = [row.estimate for row in rows if row.grade]
    return schema.FeatureIccResponse(
        info=grid.info(
            f"{name} of {plural(len(rows), 'feature')} by analysis of variance",
            notes,
            _r_call(features, f"{form.upper()}{'k' if average else ''}", conf_level),
            conf_level,
        ),
        n_subjects=n,
        n_raters=k,
        form=name,
        median=float(np.median(known)) if known else np.nan,
        grades=[
            schema.GradeCount(term=grade or "not estimable", n=grades[grade])
            for grade in _GRADES
            if grade or grades[grade]
        ],
        features=rows,
        reliable=[row.term for row in rows if round(row.estimate, 12) >= cutoff],
        reliable_by_lower_limit=[row.term for row in rows if row.conf_low >= cutoff],
    )


def _row_numbers(data: Table, subject: str, rater: str | None, notes: Notes) -> RatingGrid:
    """Where each subject's measurements are, which is the same for every feature."""
    who = labels(data[subject])
    rows = Numbers("(row)", np.arange(float(len(who))))
    layout = RatingLayout([rows], ["features"], who, labels(data[rater]) if rater else None)
    grid = layout.grid([rows.values], notes, named="the features")
    return replace(grid, r_code=f'data[["(row)"]] <- seq_len(nrow(data))\n{grid.r_code}')


def _values(data: Table, features: Sequence[str], keys: Sequence[str | None]) -> Floats:
    """Features by rows."""
    name, times = Counter([*features, *filter(None, keys)]).most_common(1)[0]
    if times > 1:
        raise InvalidInput("features", f"Column {quote(name)} is given twice; name each once.")
    values = np.array([scores(data[name], "features") for name in features])
    for place in np.flatnonzero((np.abs(values) > LARGEST).any(axis=1))[:1]:
        refuse_infinite(values[place], features[place], "features")
    return values


def _correlations(
    values: Floats, rows: Ints, case: int, level: float
) -> tuple[Ints, list[Correlation]]:
    """Each feature's number of complete subjects, and its correlation as in R and by default."""
    is_complete = np.logical_and.reduce([~np.isnan(values)[:, own] for own in rows.T])
    sizes, k = is_complete.sum(axis=1), rows.shape[1]
    found = np.full((2, 3, len(values)), np.nan)
    for n in np.unique(sizes[sizes > 1]).tolist():
        alike = np.flatnonzero(sizes == n)
        blocks = []
        for block in np.array_split(alike, min(1 + len(alike) * n * k // _BLOCK, len(alike))):
            ratings = values[block].take(rows, axis=1)
            if n < len(rows):
                ratings = ratings[is_complete[block]].reshape(-1, n, k)
            ms = MeanSquares.of(ratings)
            df = ms.df_subjects, ms.df_upper, ms.df_error, ms.df_within
            blocks.append([ms.subjects, ms.raters, ms.error, *df])
        ms = MeanSquares(n, k, *np.hstack(blocks))
        for figures, estimator in zip(found, (intraclass.textbook, intraclass.sound), strict=True):
            icc = estimator(ms, case, level)
            figures[:, alike] = icc.estimate, icc.low, icc.high
    return sizes, [Correlation(*figures) for figures in found]


def _rows(features: Sequence[str], sizes: Ints, icc: Correlation) -> list[FeatureReliability]:
    figures = (x.tolist() for x in (sizes, icc.estimate, icc.low, icc.high))
    return [
        FeatureReliability(
            term=name, n=n, estimate=estimate, conf_low=low, conf_high=high, grade=koo_li(estimate)
        )
        for name, n, estimate, low, high in zip(features, *figures, strict=True)
    ]


def _caution(rows: Sequence[FeatureReliability], n: int, notes: Notes) -> None:
    def warn(code: WarningCode, names: Sequence[str], words: str) -> None:
        if names:
            notes.warn(code, f"For {plural(len(names), 'feature')} ({listing(names)}), {words}.")

    warn(
        WarningCode.INCOMPLETE_SUBJECTS,
        [row.term for row in rows if row.n < n],
        "the subjects with a missing value were left out; `n` counts the others",
    )
    warn(
        WarningCode.NOT_ESTIMABLE,
        [row.term for row in rows if not row.grade],
        "the subjects are too few, or differ too little, to give an ICC",
    )
    warn(
        WarningCode.ZERO_VARIANCE,
        [row.term for row in rows if row.grade and not row.conf_low <= row.conf_high],
        "a mean square is 0, so there is no interval",
    )


def _r_call(features: Sequence[str], form: str, level: float) -> str:
    return (
        f"features <- {r_code.vector(features)}\n"
        "do.call(rbind, lapply(data[features], function(values) {\n"
        "  own <- na.omit(matrix(as.numeric(values)[ratings], nrow(ratings)))\n"
        f"  subset(psych::ICC(own, lmer = FALSE, alpha = {1 - level:.15g})$results, "
        f'type == "{form}")\n}}))'
    )
