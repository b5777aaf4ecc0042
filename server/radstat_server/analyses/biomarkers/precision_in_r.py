"""R code for variance components. No package takes unequal repeats, so it is base R."""

from radstat_server.analyses.biomarkers.readings import Readings
from radstat_server.answer import schema
from radstat_server.numerics.biomarkers.variance_components import Components


def mean_squares(readings: Readings, components: Components) -> str:
    """Statements that make the cells' `means`, `error`, its share `h` in a mean, and `ms`."""
    lines = [
        readings.r_code,
        "means <- with(d, tapply(rating, list(subject, rater), mean))",
        "n <- nrow(means); k <- ncol(means); h <- mean(1 / table(d$subject, d$rater))",
        "d$deviation <- with(d, rating - means[cbind(subject, rater)])",
        "df <- nrow(d) - n * k; error <- sum(d$deviation^2) / max(df, 1)",
    ]
    if components.has_raters:
        lines += [
            "across <- mean(apply(means, 1, var))",
            "interaction <- sum(apply(means - rowMeans(means), 2, var)) / (k - 1)",
        ]
    return "\n".join(lines)


def call(
    readings: Readings,
    components: Components,
    scale: schema.MeasurementScale,
    level: float,
    *,
    has_cv: bool,
) -> str:
    lines, figures = [mean_squares(readings, components)], {}
    if components.has_raters:
        lines.append("subjects <- var(rowMeans(means)) - interaction / k")
        lines.append("within <- across + (1 - h) * error")
    else:
        lines.append("subjects <- var(c(means)) - h * error; within <- error")
    if components.has_repeats:
        tails = f"c({(1 + level) / 2:.15g}, {(1 - level) / 2:.15g})"
        figures["within_sd"] = f"sqrt(error * c(1, df / qchisq({tails}, df)))"
        if scale == "ratio":
            figures["within_cv"] = "sqrt(expm1(error))"
        elif has_cv:
            figures["within_cv"] = "sqrt(sum((d$deviation / rowMeans(means)[d$subject])^2) / df)"
        figures["intra_rater_icc"] = "1 - error / (subjects + within)"
    if components.has_raters:
        figures["reproducibility_sd"] = "sqrt(within)"
        figures["inter_rater_icc"] = "subjects / (subjects + within)"
    listed = ",\n     ".join(f"{name} = {code}" for name, code in figures.items())
    return "\n".join([*lines, f"list({listed})"])
