"""Linear combinations of coefficients that the caller writes out, such as "armB - armC"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.answer.inference import exponentiated
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import Comparison, Estimate, HypothesisTest
from radstat_server.data.formula.parser import MAX_LENGTH
from radstat_server.errors import InvalidInput, OverLimit, listing, quote
from radstat_server.models.fit import Fit
from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats
from radstat_server.postestimation.coefficients import has_ratios
from radstat_server.postestimation.combinations import joint_test, wald

MAX_CONTRASTS = 1000
_NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?"


@dataclass(frozen=True)
class Contrasts:
    rows: Sequence[Estimate] = ()
    ratios: Sequence[Estimate] = ()
    test: HypothesisTest | None = None  # Of all together.


def estimate_contrasts(fit: Fit, texts: Sequence[str], level: float) -> Contrasts:
    if not texts:
        return Contrasts()
    if len(texts) > MAX_CONTRASTS or max(map(len, texts)) > MAX_LENGTH:
        raise OverLimit(
            "contrasts",
            f"`contrasts` is limited to {MAX_CONTRASTS:,} of {MAX_LENGTH:,} characters each.",
        )
    parsed = np.array([_parse(text.strip(), fit.names, fit.problem.notes) for text in texts])
    rows, nulls = parsed[:, :-1], -parsed[:, -1]
    labels = [(text.strip(), "") for text in texts]
    found = wald(fit, labels, fit.parameters.weights(rows), level, nulls)
    table, ratios = found.reported(fit, "contrasts"), []
    if has_ratios(fit):
        ratios = found.changed(exponentiated).reported(fit, "contrast_ratios")
    return Contrasts(table, ratios, _all_together(fit, rows, nulls))


def _all_together(fit: Fit, rows: Floats, nulls: Floats) -> HypothesisTest | None:
    if len(rows) == 1 or not fit.parameters.estimable(rows).all():
        return None
    basis = least_squares.solve(rows.T, np.zeros(rows.shape[1]))
    if not np.allclose(nulls @ basis.null_space, 0):  # They contradict each other.
        return None
    weights = fit.parameters.weights(rows[basis.kept])
    return joint_test(fit, "contrast_test", weights, nulls[basis.kept])


def _parse(text: str, names: Sequence[str], notes: Notes) -> Floats:
    """The weight of each coefficient and, last, the constant, with all moved to the left of =."""
    # A coefficient's name can hold any character, even a leading digit, so a name is tried before
    # a multiplier, and the longest that fits is taken.
    longest_first = sorted(names, key=len, reverse=True)
    name = "|".join(f"`{re.escape(n)}`|{re.escape(n)}" for n in longest_first) or "(?!)"
    part = re.compile(
        rf"\s*(?P<sign>[+-]?)\s*(?:(?:(?P<times>{_NUMBER})(?![0-9])\s*\*?\s*)??(?P<name>{name})"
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
        if found["equals"]:
            side, left, right = -1, text[: found.start("equals")], text[position:]
            notes.comparisons.append(
                Comparison(name=text, first=left.strip(), second=right.strip())
            )
    if not (weights[:-1].any() and np.isfinite(weights).all()):
        raise InvalidInput(
            "contrasts", f"In `contrasts`, {quote(text)} weighs no coefficient finitely."
        )
    return weights
