"""`RaterAgreement`: Gwet's coefficients, Krippendorff's alpha, and weighted kappas."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from radstat_server.analyses.agreement import scales
from radstat_server.analyses.agreement.layout import RatingLayout
from radstat_server.analyses.biomarkers.readings import Readings
from radstat_server.analyses.repeated_ids import ONE_ROW_EACH, Ids
from radstat_server.answer import r_code, schema
from radstat_server.answer.corrections import cited
from radstat_server.answer.inference import Wald
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import AgreementCoefficient, WarningCode
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, OverLimit, listing, plural
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.biomarkers import chance_corrected
from radstat_server.numerics.biomarkers.chance_corrected import Coefficient, RatedSubjects
from radstat_server.numerics.distributions import t_quantile

MOST_RATERS = 10_000
_SCORE = cited(
    description="To hold their level, the intervals held the values of each coefficient that a "
    "score test, with the variance at each value, did not reject",
    after=["Wilson 1927"],
)


def rater_agreement(
    *,
    data: Table,
    columns: Sequence[str],
    subject: str | None,
    rater: str | None,
    rating: str | None,
    levels: Sequence[str],
    weights: schema.RaterAgreementWeights,
    conf_level: float,
    as_r: bool,
    id_columns: Sequence[str],
    independent: bool,
) -> schema.RaterAgreementResponse:
    if not subject:
        Ids(id_columns, independent).refuse_repeats(data, [], ONE_ROW_EACH)
    notes = Notes(as_r=as_r)
    layout = RatingLayout.of(data, columns, subject, rater, rating, needs_rater=False)
    scale = scales.categories(layout, levels)
    scales.check_ordered(scale, layout, weights)
    readings = Readings.of(layout, scale.codes, notes, columns)
    _check(readings, layout)

    apart, apart_in_r = _apart(scale, weights)
    panel = _panel(readings, apart)
    paired = panel
    if not (has_pair := panel.ratings > 1).all():
        paired = _panel(readings.take(has_pair[readings.subject]), apart)
    if weights == "ordinal":
        paired = replace(paired, apart=_ordinal_metric(paired))
    found = {
        f"Gwet's AC{1 if weights == 'unweighted' else 2}": chance_corrected.gwet(panel),
        "Krippendorff's alpha": chance_corrected.krippendorff(paired),
        "Fleiss's kappa": chance_corrected.fleiss(panel),
    }
    if readings.raters:
        found["Conger's kappa"] = chance_corrected.conger(panel, readings.rater)
    in_r, sound = zip(*(_rows(*each, conf_level) for each in found.items()), strict=True)
    rows = notes.corrections.rows("coefficients", _SCORE, sound=sound, in_r=in_r)
    _caution(rows, int((~has_pair).sum()), notes)

    weighted = "" if weights == "unweighted" else f", with {weights} weights"
    return schema.RaterAgreementResponse(
        info=notes.info(
            method=f"Chance-corrected agreement among several raters{weighted}",
            n=readings.n_rows,
            conf_level=conf_level,
            r_call=_r_call(readings, len(apart), apart_in_r, weights, conf_level),
        ),
        n_subjects=len(panel.ratings),
        n_raters=len(readings.raters) or int(panel.ratings.max()),
        n_ratings=len(readings.values),
        coefficients=rows,
        gwet=rows[0],
        krippendorff=rows[1],
        fleiss=rows[2],
        conger=rows[3] if readings.raters else None,
        categories=scale.categories,
    )


def _check(readings: Readings, layout: RatingLayout) -> None:
    if (count := len(readings.raters)) > MOST_RATERS:
        raise OverLimit(
            "rater", f"There are {count:,} raters, and the limit is {MOST_RATERS:,}; leave it out."
        )
    if layout.rater:
        readings.refuse_repeats(readings.cell, layout, "keep one rating")
    if (np.bincount(readings.subject) > 1).sum() < 2:
        raise InvalidInput("data", "Fewer than two subjects were rated twice; send more.")


def _panel(readings: Readings, apart: Floats) -> RatedSubjects:
    return RatedSubjects(readings.subject, readings.values.astype(np.intp), apart)


def _apart(scale: scales.RatingScale, weights: schema.RaterAgreementWeights) -> tuple[Floats, str]:
    """One minus the weights, and R code for a multiple of that."""
    q = len(scale.categories)
    if weights == "unweighted" or scale.positions is None or q < 2:
        return 1 - np.eye(q), f"1 - diag({q})"
    if weights == "ordinal":  # The pairs among the grades from one rating to the other.
        steps = scales.distances(np.arange(float(q)), "linear") * (q - 1)
        return steps * (steps + 1) / (q * (q - 1)), f"choose(as.matrix(dist(1:{q})) + 1, 2)"
    power = 1 if weights == "linear" else 2
    in_r = f"as.matrix(dist({r_code.vector(scale.positions)}))^{power}"
    return scales.distances(scale.positions, weights), in_r


def _ordinal_metric(panel: RatedSubjects) -> Floats:
    """Krippendorff's: the squared distance between two grades' midranks."""
    counts = np.bincount(panel.category, minlength=len(panel.apart))
    midranks = counts.cumsum() - counts / 2
    return scales.distances(midranks, "quadratic") if len(counts) > 1 else panel.apart


def _rows(
    term: str, found: Coefficient, level: float
) -> tuple[AgreementCoefficient, AgreementCoefficient]:
    """With Gwet's symmetric interval, and with the score interval."""
    wald = Wald(found.estimate, found.variance, found.n - 1)
    symmetric = wald.interval(term, level, within=(-math.inf, 1))
    row = AgreementCoefficient(
        term=term,
        estimate=found.estimate,
        std_error=symmetric.std_error,
        conf_low=symmetric.conf_low,
        conf_high=symmetric.conf_high,
        observed_agreement=1 - found.observed,
        expected_agreement=1 - found.expected,
    )
    if found.limits is None:
        return row, row
    low, high = found.bounds(t_quantile((1 + level) / 2, found.n - 1))
    return row, replace(row, conf_low=low, conf_high=high)


def _caution(rows: Sequence[AgreementCoefficient], n_single: int, notes: Notes) -> None:
    if unknown := [row.term for row in rows if math.isnan(row.estimate)]:
        notes.warn(
            WarningCode.NOT_ESTIMABLE,
            f"Every rating is the same, which makes {listing(unknown)} 0 / 0. Gwet's coefficient "
            "needs only the scale, in `levels`.",
        )
    if bare := [row.term for row in rows if math.isnan(row.conf_low) and row.term not in unknown]:
        notes.warn(
            WarningCode.ZERO_VARIANCE,
            f"An estimated variance of 0, as when agreement is perfect, leaves {listing(bare)} "
            "without an interval.",
        )
    if n_single:
        notes.warn(
            WarningCode.RATED_ONCE,
            f"With one rating, {plural(n_single, 'subject')} counted towards chance agreement "
            "only, and not at all in Krippendorff's alpha.",
        )


def _r_call(
    readings: Readings, q: int, apart: str, weights: schema.RaterAgreementWeights, level: float
) -> str:
    lines = [readings.r_code]
    if not readings.raters:
        lines.append("d$rater <- ave(d$rating, d$subject, FUN = seq_along)")
    lines += [
        "ratings <- with(d, tapply(rating, list(subject, rater), c))",
        f"apart <- for_alpha <- {apart}",
    ]
    if weights == "ordinal":
        lines += [
            f"counts <- tabulate(ratings[rowSums(!is.na(ratings)) > 1, ] + 1, {q})",
            "for_alpha <- as.matrix(dist(cumsum(counts) - counts / 2))^2",
        ]
    calls = ["irrCAC::gwet.ac1.raw", "irrCAC::krippen.alpha.raw, for_alpha"]
    calls += [
        "irrCAC::fleiss.kappa.raw",
        *(["irrCAC::conger.kappa.raw"] if readings.raters else []),
    ]
    lines += [
        f"by <- function(f, a = apart) f(ratings, 1 - a / max(a), 0:{q - 1}, {level!r})$est",
        f"rbind({', '.join(f'by({call})' for call in calls)})",
    ]
    return "\n".join(lines)
