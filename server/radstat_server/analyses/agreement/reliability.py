"""`Icc`: the six intraclass correlations."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from radstat_server.analyses.agreement.layout import RatingGrid, RatingLayout
from radstat_server.analyses.agreement.scales import measurements
from radstat_server.analyses.repeated_ids import ONE_ROW_EACH, Ids
from radstat_server.answer import schema
from radstat_server.answer.corrections import cited
from radstat_server.answer.inference import ratio_test
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.table import Table
from radstat_server.errors import listing
from radstat_server.numerics import intraclass
from radstat_server.numerics.intraclass import Correlation, MeanSquares


@dataclass(frozen=True)
class _IccCase:
    case: int  # Shrout and Fleiss's number.
    prefix: str  # McGraw and Wong's letter.
    raters: str
    type: str


_MODELS = (
    _IccCase(1, "", "one-way random", "absolute agreement"),
    _IccCase(2, "A,", "two-way random", "absolute agreement"),
    _IccCase(3, "C,", "two-way mixed", "consistency"),
)
_MODIFIED = cited(
    description="To hold their level when raters differ or ratings have long tails, the intervals "
    "of ICC(2,1) and ICC(2,k) were modified large-sample intervals with effective degrees of "
    "freedom",
    by=["Cappelleri and Ting 2003"],
)
_LONG_TAILS = cited(
    description="To hold their level when ratings are skewed or have long tails, the F intervals "
    "of the ICC had effective degrees of freedom",
    by=["Satterthwaite 1946"],
)
# By Shrout and Fleiss's number.
CORRECTIONS = {1: _LONG_TAILS, 2: _MODIFIED, 3: _LONG_TAILS}


def icc(
    *,
    data: Table,
    columns: Sequence[str],
    subject: str | None,
    rater: str | None,
    rating: str | None,
    conf_level: float,
    as_r: bool,
    id_columns: Sequence[str],
    independent: bool,
) -> schema.IccResponse:
    if not subject:
        Ids(id_columns, independent).refuse_repeats(data, columns, ONE_ROW_EACH)
    notes = Notes(as_r=as_r)
    layout = RatingLayout.of(data, columns, subject, rater, rating, needs_rater=False)
    grid = layout.grid(measurements(layout), notes)
    ms = MeanSquares.of(grid.values)
    models = _MODELS if grid.raters else _MODELS[:1]
    kinds = [(model, unit) for unit in ("1", "k") for model in models]
    in_r = {model.case: intraclass.textbook(ms, model.case, conf_level) for model in models}
    sound = {model.case: intraclass.sound(ms, model.case, conf_level) for model in models}
    forms = [
        notes.corrections.row(
            "forms",
            CORRECTIONS[model.case],
            sound=_form(ms, model, unit, sound[model.case]),
            in_r=_form(ms, model, unit, in_r[model.case]),
        )
        for model, unit in kinds
    ]
    _caution(grid, forms, notes)
    r_call = f"psych::ICC(ratings, lmer = FALSE, alpha = {1 - conf_level:.15g})$results"
    return schema.IccResponse(
        info=grid.info(
            "Intraclass correlations by analysis of variance",
            notes,
            r_call if grid.raters else f"{r_call}[c(1, 4), ]",
            conf_level,
        ),
        n_subjects=ms.n,
        n_raters=ms.k,
        forms=forms,
        meanings=[
            schema.IccMeaning(
                term=form.term,
                model=model.raters,
                type=model.type,
                unit="single rating" if unit == "1" else f"mean of {ms.k} ratings",
            )
            for form, (model, unit) in zip(forms, kinds, strict=True)
        ],
        anova=_anova(ms, crossed=bool(grid.raters)),
        within_sd=math.sqrt(ms.within),
    )


def koo_li(estimate: float) -> str:
    value = round(estimate, 12)
    if not value >= 0.5:
        return "poor" if value < 0.5 else ""
    return "moderate" if value <= 0.75 else "good" if value <= 0.9 else "excellent"


def _noise(ms: MeanSquares, *, crossed: bool) -> tuple[float, int]:
    """The mean square that the subjects' is tested against, and its degrees of freedom."""
    return (ms.error, (ms.n - 1) * (ms.k - 1)) if crossed else (ms.within, ms.n * (ms.k - 1))


def _form(ms: MeanSquares, model: _IccCase, unit: str, single: Correlation) -> schema.IccForm:
    found = single.of_mean(ms.k) if unit == "k" else single
    noise, df2 = _noise(ms, crossed=model.case > 1)
    test = ratio_test(ms.subjects, noise, ms.n - 1, df2)
    return schema.IccForm(
        term=f"ICC{model.case}k" if unit == "k" else f"ICC{model.case}",
        estimate=found.estimate,
        conf_low=found.low,
        conf_high=found.high,
        grade=koo_li(found.estimate),
        statistic=test.statistic,
        df=ms.n - 1,
        df2=df2,
        p_value=test.p_value,
        shrout_fleiss=f"ICC({model.case},{unit})",
        mcgraw_wong=f"ICC({model.prefix}{unit})",
    )


def _anova(ms: MeanSquares, *, crossed: bool) -> list[schema.AnovaRow]:
    noise, df2 = _noise(ms, crossed=crossed)
    effects = [("subjects", ms.subjects, ms.n - 1), ("raters", ms.raters, ms.k - 1)]
    rows = []
    for term, mean_sq, df in effects if crossed else effects[:1]:
        test = ratio_test(mean_sq, noise, df, df2)
        rows.append(
            schema.AnovaRow(
                term=term,
                df=df,
                sum_sq=mean_sq * df,
                mean_sq=mean_sq,
                statistic=test.statistic,
                p_value=test.p_value,
            )
        )
    return [*rows, schema.AnovaRow(term="residual", df=df2, sum_sq=noise * df2, mean_sq=noise)]


def _caution(grid: RatingGrid, forms: Sequence[schema.IccForm], notes: Notes) -> None:
    if unknown := [form.term for form in forms if math.isnan(form.estimate)]:
        notes.warn(
            WarningCode.NOT_ESTIMABLE,
            f"The subjects differ too little to estimate {listing(unknown)}.",
        )
    known = [form for form in forms if form.term not in unknown]
    if bare := [f.term for f in known if math.isnan(f.conf_low + f.conf_high + f.p_value)]:
        notes.warn(
            WarningCode.ZERO_VARIANCE,
            f"A mean square is 0 or nearly so, which leaves {listing(bare)} without a test or an "
            "interval.",
        )
    if negative := [form.term for form in known if form.estimate < 0]:
        notes.warn(
            WarningCode.NEGATIVE_VARIANCE,
            f"Ratings of one subject differ more than subjects do, so {listing(negative)} fell "
            "below 0.",
        )
    is_constant = (grid.values == grid.values[0]).all(axis=0)
    if constant := [name for name, same in zip(grid.raters, is_constant, strict=False) if same]:
        notes.warn(WarningCode.CONSTANT, f"{listing(constant)} gave every subject the same rating.")
