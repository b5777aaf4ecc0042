"""`SampleSizeAccuracy`: Buderer's (1996) n = z² p (1 - p) / (precision² share).

Here p is sensitivity or specificity, and the share is that of the subjects it is estimated from.
`DiagnosticAccuracy` reports wider intervals, Clopper and Pearson's, so those are planned for too.
"""

import math
from collections.abc import Mapping

from scipy import special

from radstat_server.analyses.planning.solving import MAX_SIZE, curve_sizes, find_unknown, rounded_up
from radstat_server.answer import schema
from radstat_server.errors import InvalidInput
from radstat_server.numerics.binomial_limits import clopper_pearson
from radstat_server.numerics.bracketing import find_root_outwards


def sample_size_accuracy(
    *,
    sensitivity: float | None,
    specificity: float | None,
    prevalence: float | None,
    precision: float | None,
    n: float | None,
    conf_level: float | None,
) -> schema.SampleSizeAccuracyResponse:
    given = {"sensitivity": sensitivity, "specificity": specificity}
    expected = {measure: p for measure, p in given.items() if p is not None}
    if not expected:
        raise InvalidInput("sensitivity", "Give the expected `sensitivity`, `specificity` or both.")
    unknown, values = find_unknown(
        {"n": n, "precision": precision, "prevalence": prevalence, "conf_level": conf_level},
        {"conf_level": 0.95},
    )
    values[unknown] = _solve(unknown, values, expected)
    shares = _shares(values["prevalence"])
    variances = _variances(expected, values["prevalence"])
    z, required = _z(values["conf_level"]), rounded_up(values["n"])
    sizes = {
        m: rounded_up((math.sqrt(v) * z / values["precision"]) ** 2) for m, v in variances.items()
    }
    level = values["conf_level"]

    def exact_precision(size: float) -> float:
        """With the expected counts."""
        counts = [(p * size * shares[m], size * shares[m]) for m, p in expected.items()]
        return max(high - low for low, high in (clopper_pearson(*c, level) for c in counts)) / 2

    def spare(log_size: float) -> float:
        return values["precision"] - exact_precision(math.exp(log_size))

    fewest = math.log(2)
    n_for_exact = math.exp(find_root_outwards(spare, fewest, 1)) if spare(fewest) < 0 else 2
    return schema.SampleSizeAccuracyResponse(
        info=schema.Info(
            method=f"Precision of {' and '.join(expected)}, by Buderer's formula and for exact "
            "intervals",
            conf_level=values["conf_level"],
        ),
        solved_for=unknown,
        n_required=required,
        n_clopper_pearson=rounded_up(n_for_exact) if n_for_exact <= MAX_SIZE else None,
        precision_clopper_pearson=exact_precision(required),
        n_exact=values["n"],
        n_for_sensitivity=sizes.get("sensitivity"),
        n_for_specificity=sizes.get("specificity"),
        n_diseased=required * shares["sensitivity"],
        n_healthy=required * shares["specificity"],
        precision=values["precision"],
        prevalence=values["prevalence"],
        conf_level=values["conf_level"],
        curve=[
            schema.PrecisionPoint(
                n=size, **{m: z * math.sqrt(v / size) for m, v in variances.items()}
            )
            for size in curve_sizes(2, required)
            if size > z * z * max(variances.values())  # A half-width of 1 or more says nothing.
        ],
    )


def _z(conf_level: float) -> float:
    return -float(special.ndtri((1 - conf_level) / 2))


def _shares(prevalence: float) -> dict[str, float]:
    return {"sensitivity": prevalence, "specificity": 1 - prevalence}


def _variances(expected: Mapping[str, float], prevalence: float) -> dict[str, float]:
    """Each measure's variance, times the total number of subjects."""
    shares = _shares(prevalence)
    return {measure: p * (1 - p) / shares[measure] for measure, p in expected.items()}


def _solve(unknown: str, known: Mapping[str, float], expected: Mapping[str, float]) -> float:
    if unknown == "prevalence":
        z, precision, n = _z(known["conf_level"]), known["precision"], known["n"]
        needed = {m: p * (1 - p) / n * z / precision * z / precision for m, p in expected.items()}
        if not 1e-12 < sum(needed.values()) < 1:
            raise InvalidInput(
                "n", "No `prevalence` gives this `precision` with so many subjects; change `n`."
            )
        return needed.get("sensitivity") or 1 - needed["specificity"]
    spread = math.sqrt(max(_variances(expected, known["prevalence"]).values()))
    if unknown == "precision":
        precision = _z(known["conf_level"]) * spread / math.sqrt(known["n"])
        if not 0 < precision < 1:
            raise InvalidInput("n", "So few subjects say nothing of the accuracy; raise `n`.")
        return precision
    if unknown == "conf_level":
        level = math.erf(known["precision"] * math.sqrt(known["n"] / 2) / spread)
        if not 0 < level < 1 - 1e-9:
            raise InvalidInput(
                "precision", "This `precision` holds at any usual `conf_level`; lower it or `n`."
            )
        return level
    root = _z(known["conf_level"]) * spread / known["precision"]
    if not 0 < root <= math.sqrt(MAX_SIZE):
        raise InvalidInput(
            "precision", f"This needs over {MAX_SIZE:,} subjects; raise `precision`."
        )
    return root**2
