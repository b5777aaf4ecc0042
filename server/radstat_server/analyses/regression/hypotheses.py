"""Tests of a fitted model: against a reduced formula, and of linear contrasts."""

import re
from collections.abc import Callable, Sequence

import numpy as np

from radstat_server.analyses.inference import Wald, ratio_test
from radstat_server.analyses.schema import Estimate, HypothesisTest
from radstat_server.data.formula.parser import MAX_LENGTH
from radstat_server.errors import InvalidInput, OverLimit, listing, quote
from radstat_server.models.problem import Problem
from radstat_server.models.regression.linear import Fitted
from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats

MAX_CONTRASTS = 1000
_NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?"

Refit = Callable[[Floats, Floats], float]  # The deviance with another design and offset.


def deviance_test(fitted: Fitted, drop: float, df: int) -> HypothesisTest:
    """Of so much deviance on so many degrees of freedom, against the fitted model's dispersion."""
    df2 = None if fitted.known_dispersion else fitted.df_residual
    return ratio_test(np.maximum(drop, 0) / df, fitted.dispersion, df, df2)


def all_predictors(fitted: Fitted, drop: float) -> HypothesisTest | None:
    first = int(fitted.problem.design.has_intercept)
    if fitted.rank <= first:
        return None
    if fitted.errors.robust:
        return fitted.joint_test("test", np.eye(fitted.rank)[first:])
    return deviance_test(fitted, drop, fitted.rank - first)


def nested_design(
    problem: Problem, x: Floats, tolerance: float = least_squares.LM_TOLERANCE
) -> tuple[Floats, Floats, Floats]:
    """The reduced model's independent columns and offset, and those as combinations of `x`.

    `tolerance` is the one by which the full fit found the columns of `x` independent.
    """
    assert problem.reduced
    frame, terms = problem.frame, problem.reduced.terms
    smaller, offset = frame.design(terms).matrix, frame.offset(terms)
    smaller = smaller[:, least_squares.solve(smaller, offset, tolerance=tolerance).kept]
    targets = np.column_stack([smaller, offset - frame.offset()])
    within = least_squares.solve(x, targets, tolerance=0)
    outside = np.diag(within.residual_products) > 1e-12 * (targets**2).sum(axis=0)
    if outside.any() or smaller.shape[1] >= x.shape[1]:
        raise InvalidInput(
            "reduced", "`reduced` is not a smaller model within `formula`; leave out some terms."
        )
    return smaller, offset, within.coefficients


def against_reduced(fitted: Fitted, refit: Refit) -> HypothesisTest | None:
    if fitted.problem.reduced is None:
        return None
    smaller, offset, combinations = nested_design(
        fitted.problem, fitted.x, fitted.solution.tolerance
    )
    k = smaller.shape[1]
    if not fitted.errors.robust:
        return deviance_test(fitted, refit(smaller, offset) - fitted.deviance, fitted.rank - k)
    # The reduced model holds the coefficients to a plane; test every direction across it.
    r = fitted.solution.r
    across = np.linalg.qr(r @ combinations[:, :k], mode="complete")[0][:, k:].T @ r
    return fitted.joint_test("comparison", across, across @ combinations[:, k])


def contrasts(
    fitted: Fitted, texts: Sequence[str], level: float, *, ratios: bool = False
) -> tuple[list[Estimate], list[Estimate], HypothesisTest | None]:
    """Each contrast, its exponential if `ratios`, and the test of all."""
    coefficients, allowance = fitted.coefficients, fitted.allowance
    if not texts:
        return [], [], None
    if len(texts) > MAX_CONTRASTS or max(map(len, texts)) > MAX_LENGTH:
        raise OverLimit(
            "contrasts",
            f"`contrasts` is limited to {MAX_CONTRASTS:,} of {MAX_LENGTH:,} characters each.",
        )
    parsed = np.array([_parse(text, coefficients.names) for text in texts])
    rows, nulls = parsed[:, :-1], -parsed[:, -1]
    estimates, variances = coefficients.combinations(rows)
    in_r = [
        Wald(estimate, variance, coefficients.df).test(text.strip(), level)
        for text, estimate, variance in zip(texts, estimates - nulls, variances, strict=True)
    ]
    rows = rows[:, coefficients.kept]
    table = allowance.table("contrasts", in_r, rows, level)
    as_ratios = allowance.ratios("contrast_ratios", table, in_r) if ratios else []
    if len(texts) == 1 or np.isnan(estimates).any():
        return table, as_ratios, None
    basis = least_squares.solve(rows.T, np.zeros(rows.shape[1]))
    if not np.allclose(nulls @ basis.null_space, 0):  # They contradict each other.
        return table, as_ratios, None
    return table, as_ratios, fitted.joint_test("contrast_test", rows[basis.kept], nulls[basis.kept])


def _parse(text: str, names: Sequence[str]) -> Floats:
    """The weight of each coefficient and, last, the constant, with all moved to the left of =."""
    # A coefficient's name can hold any character, so the longest that fits is taken.
    longest_first = sorted(names, key=len, reverse=True)
    name = "|".join(f"`{re.escape(n)}`|{re.escape(n)}" for n in longest_first) or "(?!)"
    part = re.compile(
        rf"\s*(?P<sign>[+-]?)\s*(?:(?:(?P<times>{_NUMBER})\s*\*?\s*)?(?P<name>{name})"
        rf"(?:\s*/\s*(?P<over>{_NUMBER}))?|(?P<constant>{_NUMBER}))\s*(?P<equals>==?)?"
    )
    weights, side, position, needs_sign = np.zeros(len(names) + 1), 1, 0, False
    while position < len(text) or not needs_sign:
        found = part.match(text, position)
        if not found or (needs_sign and not found["sign"]) or (found["equals"] and side < 0):
            raise InvalidInput(
                "contrasts",
                f"In `contrasts`, {quote(text)} is unclear from character {position + 1}; write a "
                f"sum such as 2 * a - b of the coefficients {listing(names)}.",
            )
        size = np.divide(float(found["times"] or found["constant"] or 1), float(found["over"] or 1))
        label = found["name"] and (found["name"] if found["name"] in names else found["name"][1:-1])
        if names.count(label) > 1:
            raise InvalidInput(
                "contrasts", f"Several coefficients are named {quote(label)}; rename a column."
            )
        weights[names.index(label) if label else -1] += side * (
            -size if found["sign"] == "-" else size
        )
        position, needs_sign = found.end(), not found["equals"]
        side = -1 if found["equals"] else side
    if not (weights[:-1].any() and np.isfinite(weights).all()):
        raise InvalidInput(
            "contrasts", f"In `contrasts`, {quote(text)} weighs no coefficient finitely."
        )
    return weights
