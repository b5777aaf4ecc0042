"""The ratio of two coefficients, and the dose reduction that it implies.

If quality rises by a with a processing method and by b with each unit of log dose, the method keeps
quality at exp(-a / b) times the dose.
"""

import math
from collections.abc import Sequence

import numpy as np

from radstat_server.answer import schema
from radstat_server.answer.schema import WarningCode
from radstat_server.data.coding import find_level
from radstat_server.data.formula.syntax import Call
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.models.multilevel.cumulative import CumulativeFit
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.distributions import t_quantile

_MOST_TIMES_THE_DOSE = 100  # A limit beyond this bounds nothing.
_LOG_OF_BASE = {"log": 1.0, "log2": math.log(2), "log10": math.log(10)}


def coefficient_ratios(
    fit: CumulativeFit,
    numerators: Sequence[str],
    denominator: str | None,
    level: float,
) -> tuple[list[schema.Estimate], list[schema.Estimate]]:
    """The ratios, and the dose reductions if the denominator is a logarithm."""
    if not numerators and denominator is None:
        return [], []
    if not numerators or denominator is None or denominator in numerators:
        field = "denominator" if numerators else "numerator"
        raise InvalidInput(
            field, "A ratio needs a `numerator` and a different `denominator`; set both."
        )
    places, errors = fit.having("effect"), fit.errors
    contrasts, names = fit.parameters.each[places], [fit.names[j] for j in places]
    _refuse_bases(fit, numerators, denominator)
    below = find_level(names, denominator, "denominator")
    notes, ratios, in_r = fit.problem.notes, {}, {}
    z = t_quantile((1 + level) / 2, math.inf)
    for name in dict.fromkeys(numerators):
        pair = contrasts[[find_level(names, name, "numerator"), below]]
        estimates, covariance = pair @ fit.parameters.values, pair @ errors.covariance @ pair.T
        in_r[name] = fieller(f"{name} / {denominator}", estimates, covariance, z)
        [t] = errors.references(pair[:1] - in_r[name].estimate * pair[1:]).reach(level)
        ratios[name] = fieller(in_r[name].term, estimates, covariance, t)
    rows = errors.record("coefficient_ratios", list(ratios.values()), list(in_r.values()))
    if any(math.isnan(r.conf_low) and not math.isnan(r.estimate) for r in ratios.values()):
        notes.warn(
            WarningCode.UNBOUNDED_RATIO,
            f"The interval of {quote(denominator)} includes zero, so a ratio to it has no finite "
            "interval.",
        )
    terms = fit.problem.formula.terms.terms
    involved = {node for term in terms if len(term) > 1 for node in term}
    prefixes = [
        n.text for n in involved if any(x.startswith(n.text) for x in [*ratios, denominator])
    ]
    if prefixes:
        notes.warn(
            WarningCode.RATIO_WITH_INTERACTION,
            f"With interactions in {listing(sorted(prefixes))}, the ratio holds only where the "
            "other variables are zero or at their reference level.",
        )
    logs = (t[0] for t in terms if len(t) == 1 and t[0].text == denominator)
    call = next(logs, None)
    if not (isinstance(call, Call) and call.function in _LOG_OF_BASE and len(call.arguments) == 1):
        return rows, []
    unit = _LOG_OF_BASE[call.function]
    saved = ([_reduction(name, r, unit) for name, r in own.items()] for own in (ratios, in_r))
    return rows, errors.record("dose_reductions", *saved)


def _refuse_bases(fit: CumulativeFit, numerators: Sequence[str], denominator: str) -> None:
    for term in fit.bases():
        columns = [fit.names[j] for j in term.places[0]]
        if named := [name for name in (*numerators, denominator) if name in columns]:
            raise InvalidInput(
                "denominator" if named[0] == denominator else "numerator",
                f"{quote(named[0])} is a column of {quote(term.name)} and no effect by itself; "
                "enter that variable as a number, or as a factor with no order.",
            )


def fieller(term: str, estimates: Floats, covariance: Floats, z: float) -> schema.Estimate:
    """The limits are the r at which a - r b differs from zero by z standard errors."""
    a, b = estimates
    ratio = a / b
    slope = np.array([1, -ratio]) / b
    (aa, ab), (_, bb) = np.outer(estimates, estimates) - z**2 * covariance
    half_width = np.sqrt(ab**2 - aa * bb) if bb > 0 else math.nan
    return schema.Estimate(
        term=term,
        estimate=ratio,
        std_error=np.sqrt(slope @ covariance @ slope),
        conf_low=(ab - half_width) / bb,
        conf_high=(ab + half_width) / bb,
    )


def _reduction(term: str, ratio: schema.Estimate, unit: float) -> schema.Estimate:
    estimate, low, high = -np.expm1(
        -unit * np.array([ratio.estimate, ratio.conf_low, ratio.conf_high])
    )
    if 1 - low > _MOST_TIMES_THE_DOSE and not 1 - high > _MOST_TIMES_THE_DOSE:
        low = -math.inf
    std_error = (1 - estimate) * unit * ratio.std_error
    return schema.Estimate(
        term=term, estimate=estimate, std_error=std_error, conf_low=low, conf_high=high
    )
