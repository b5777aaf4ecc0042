"""`Manova`: a linear model of several outcomes (Anderson 2003, chapter 8)."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from scipy import linalg

from radstat_server.answer import schema
from radstat_server.answer.inference import Wald
from radstat_server.data.formula import Bundle, Design
from radstat_server.data.table import Numbers, Table
from radstat_server.errors import InvalidInput
from radstat_server.models.fit import warn_of_aliasing
from radstat_server.models.problem import prepare
from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.distributions import f_upper
from radstat_server.numerics.least_squares import LeastSquares

_NAMES = {
    "pillai": "Pillai",
    "wilks": "Wilks",
    "hotelling_lawley": "Hotelling-Lawley",
    "roy": "Roy",
}
_DEPENDENT = 1e-10


def manova(
    *, data: Table, formula: str, test: schema.ManovaTest, weights: str | None, conf_level: float
) -> schema.ManovaResponse:
    problem = prepare(data, formula, allow=("cbind",), weights=weights, keep_levels=True)
    outcome, design = problem.frame.response, problem.frame.design()
    if not isinstance(outcome, Bundle):
        raise InvalidInput("formula", "The outcomes go in cbind(), as in cbind(adc, suv) ~ stage.")
    y = np.column_stack([c.values for c in outcome.columns.values() if isinstance(c, Numbers)])
    solution = least_squares.solve(design.matrix, y, problem.weights)
    df = problem.n - len(solution.kept)
    _refuse_dependent(solution, df)
    if aliased := [name for j, name in enumerate(design.names) if j not in solution.kept]:
        warn_of_aliasing(problem, aliased)
    problem.warn_of_few(problem.n, "observations", len(solution.kept) - design.has_intercept)
    return schema.ManovaResponse(
        info=problem.notes.info(
            method=f"Multivariate analysis of variance {problem.frame.formula.text}; "
            f"{_NAMES[test]} statistic",
            n=problem.n,
            reference=problem.notes.listed(problem.frame.references()),
            conf_level=conf_level,
            r_call=problem.r_script(
                f'summary({problem.r_fit("manova", subset=False)}, test = "{_NAMES[test]}")'
            ),
        ),
        terms=list(_term_tests(test, design, solution, df)),
        coefficients=_coefficients(design, list(outcome.columns), solution, df, conf_level),
        df_residual=df,
    )


def _refuse_dependent(solution: LeastSquares, df: int) -> None:
    error = solution.residual_products
    spread, size = np.sqrt(np.diag(error)), np.linalg.norm(solution.effects, axis=0)
    varies = df >= len(error) and (spread > _DEPENDENT * size).all()
    if not (varies and np.linalg.eigvalsh(error / np.outer(spread, spread))[0] > _DEPENDENT):
        raise InvalidInput(
            "formula",
            "One outcome follows from the others and the predictors, or there are too few rows; "
            "take an outcome out of cbind().",
        )


def _term_tests(
    test: schema.ManovaTest, design: Design, solution: LeastSquares, df: int
) -> Iterator[schema.ManovaTerm]:
    for number, term in enumerate(design.terms, start=1):
        if len(effects := solution.effects[design.assign[solution.kept] == number]):
            roots = np.maximum(linalg.eigvalsh(effects.T @ effects, solution.residual_products), 0)
            value, f, df1, df2 = _statistic(test, roots, len(effects), df)
            f, df2 = (f, df2) if df2 > 0 else (math.nan, math.nan)
            yield schema.ManovaTerm(
                term=term,
                estimate=value,
                statistic=f,
                df=df1,
                df2=df2,
                p_value=f_upper(f, df1, df2),
            )


def _coefficients(
    design: Design, outcomes: Sequence[str], solution: LeastSquares, df: int, level: float
) -> list[schema.Estimate]:
    beta = np.full((len(design.names), len(outcomes)), np.nan)
    unscaled = np.full(len(design.names), np.nan)
    beta[solution.kept] = solution.coefficients
    unscaled[solution.kept] = solution.unscaled.diagonal()
    variances = solution.residual_products.diagonal() / df
    return [
        Wald(beta[i, j], variances[j] * unscaled[i], df).test(term, level, name)
        for j, name in enumerate(outcomes)
        for i, term in enumerate(design.names)
    ]


def _statistic(
    test: schema.ManovaTest, roots: Floats, q: int, df: int
) -> tuple[float, float, float, float]:
    """From the roots of H against E for a term of q columns: the value, F and its two df."""
    p = len(roots)
    s, larger = min(p, q), max(p, q)
    if test == "pillai":
        trace, df2 = float(np.sum(roots / (1 + roots))), s * (df - p + s)
        return trace, df2 / (s * larger) * np.divide(trace, s - trace), s * larger, df2
    if test == "hotelling_lawley":
        trace, df2 = float(roots.sum()), s * (df - p - 1) + 2
        return trace, df2 * trace / (s * s * larger), s * larger, df2
    if test == "roy":
        df2 = df - larger + q
        return float(roots.max()), float(roots.max()) * df2 / larger, larger, df2
    # Rao's approximation.
    ratio = float(np.prod(1 / (1 + roots)))
    t = math.sqrt((p * p * q * q - 4) / (p * p + q * q - 5)) if p * p + q * q > 5 else 1
    rao_df = (df - (p - q + 1) / 2) * t - p * q / 2 + 1
    return ratio, (ratio ** (-1 / t) - 1) * rao_df / (p * q), p * q, rao_df
