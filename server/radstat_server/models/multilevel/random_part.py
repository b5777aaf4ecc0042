"""A formula's random effects: checked, named as lme4 names them, and tabulated."""

import itertools
import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.answer import schema
from radstat_server.data.formula import ModelFrame
from radstat_server.data.formula.terms import RandomTerm
from radstat_server.errors import InvalidInput, quote
from radstat_server.models.multilevel.columns import Columns
from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.multilevel.elimination import Grouping
from radstat_server.numerics.multilevel.structure import Structure


@dataclass(frozen=True)
class Effect:
    name: str
    levels: Sequence[str]
    terms: Sequence[str]
    grouping: Grouping
    source: RandomTerm


class RandomPart:
    """The terms, those with most levels first. `categories` name a multinomial's predictors.

    lme4 names a grouping's second term observer.1, and ordinal does not: that is `numbered`.
    """

    def __init__(
        self,
        frame: ModelFrame,
        categories: Sequence[str] = (),
        *,
        numbered: bool = True,
    ) -> None:
        found = [(frame.groups(term.group), term) for term in frame.formula.random]
        # Whenever lme4 has to sort, it also reverses ties, and so changes which term is numbered.
        if any(len(a.levels) < len(b.levels) for (a, _), (b, _) in itertools.pairwise(found)):
            found.reverse()
        # Numbering passes every name through R's make.names.
        dotted = numbered and len({group.name for group, _ in found}) < len(found)
        self.effects: list[Effect] = []
        seen: Counter[str] = Counter()
        for group, term in sorted(found, key=lambda pair: -len(pair[0].levels)):
            design, field = frame.design(term.effects), term.group[0].place.field
            if len(group.levels) < 2:
                raise InvalidInput(
                    field,
                    f"{quote(group.name)} has one level in the rows used, so it has no variance; "
                    "take its random effect out of the formula.",
                )
            if term.is_diagonal and len(design.names) > 1:
                raise InvalidInput(
                    field,
                    "diag() takes only predictors of one column; give each level of a factor its "
                    "own, as in as.numeric(arm == 'b').",
                )
            grouping = Grouping(group.codes, len(group.levels), design.matrix)
            kept = least_squares.independent_columns(grouping.r)
            if aliased := [name for j, name in enumerate(design.names) if j not in kept]:
                raise InvalidInput(
                    field,
                    f"The random effect {quote(aliased[0])} of {quote(group.name)} is constant or "
                    "repeats the others; take it out.",
                )
            name = re.sub(r"\W", ".", group.name) if dotted else group.name
            name += f".{seen[group.name]}" if seen[group.name] else ""
            seen[group.name] += numbered
            terms = [f"{c}~{name}" for name in design.names for c in categories] or design.names
            self.effects.append(Effect(name, group.levels, terms, grouping, term))
        groupings = [effect.grouping for effect in self.effects]
        self.structure = Structure(groupings, len(categories) or 1) if groupings else None

    def check_nodes(self, nodes: int) -> None:
        if nodes > 1 and sum(len(effect.terms) for effect in self.effects) > 1:
            raise InvalidInput(
                "n_agq",
                "Quadrature needs one random effect, such as (1 | patient); set `n_agq` to 1.",
            )

    def check_replication(self, *, counting_slopes: bool) -> None:
        """With one row for each effect, it cannot be told from the rows' own variation."""
        for effect in self.effects:
            rows, slopes = effect.grouping.z.shape
            if effect.grouping.levels * (slopes if counting_slopes else 1) >= rows:
                raise InvalidInput(
                    "formula",
                    f"{quote(effect.name)} has as many random effects as there are rows, so they "
                    "cannot be told from the residual variation; take out or simplify that term.",
                )

    def unidentified(self, fixed: Columns) -> list[int]:
        """The places of the terms whose covariance the design cannot determine."""
        groupings = list(enumerate(effect.grouping for effect in self.effects))
        found = {t for t, g in groupings if _is_absorbed(g, fixed.x) or _lacks_contrasts(g)}
        for (s, a), (t, b) in itertools.combinations(groupings, 2):
            if a.has_groups_of(b) and least_squares.null_space(np.hstack([a.z, b.z])).size:
                found |= {s, t}
        return sorted(found)

    def contains(self, other: "RandomPart") -> bool:
        return all(
            any(
                own.grouping.has_groups_of(theirs.grouping)
                and Columns.of(own.grouping.z, own.terms).spans(theirs.grouping.z)
                for own in self.effects
            )
            for theirs in other.effects
        )

    def variances(self, covariances: Sequence[Floats]) -> list[schema.RandomEffectVariance]:
        return [
            schema.RandomEffectVariance(
                group=e.name, term=term, levels=len(e.levels), variance=v, std_dev=math.sqrt(v)
            )
            for e, covariance in zip(self.effects, covariances, strict=True)
            for term, v in zip(e.terms, covariance.diagonal(), strict=True)
        ]

    def correlations(self, covariances: Sequence[Floats]) -> list[schema.RandomEffectCorrelation]:
        return [
            schema.RandomEffectCorrelation(
                group=e.name,
                term=e.terms[i],
                term2=e.terms[j],
                covariance=c[i, j],
                correlation=np.clip(c[i, j] / np.sqrt(c[i, i] * c[j, j]), -1, 1),
            )
            for e, c in zip(self.effects, covariances, strict=True)
            for i, j in itertools.combinations(range(len(c)), 2)
        ]

    def modes(self, found: Sequence[tuple[Floats, Floats]]) -> list[schema.ConditionalMode]:
        return [
            schema.ConditionalMode(group=e.name, level=level, term=term, estimate=b, std_error=sd)
            for e, (modes, spreads) in zip(self.effects, found, strict=True)
            for j, term in enumerate(e.terms)
            for level, b, sd in zip(e.levels, modes[:, j], spreads[:, j], strict=True)
        ]


def _lacks_contrasts(grouping: Grouping) -> bool:
    """Whether some change to the term's covariance leaves that of every level's rows as it is.

    With (sex | patient), no patient shows how the effects of the two sexes are correlated.
    """
    if (k := grouping.z.shape[1]) == 1:
        return False
    z = np.linalg.qr(grouping.z)[0].T
    grams = np.array([np.bincount(grouping.codes, a * b) for a in z for b in z])
    # The sum over levels of |Z S Z'|², as a quadratic form in a symmetric S.
    form = (grams @ grams.T).reshape(k, k, k, k).transpose(0, 2, 1, 3)
    values = np.linalg.eigvalsh((form + form.swapaxes(0, 1)).reshape(k * k, -1))
    return bool(values[-k * (k + 1) // 2] < 1e-12 * values[-1])


def _is_absorbed(grouping: Grouping, x: Floats) -> bool:
    """Whether x spans one of the term's effects at every level."""
    if grouping.levels > x.shape[1]:
        return False
    explained = (
        sum((np.bincount(grouping.codes, column * z) ** 2).sum() for column in x.T) / (z @ z)
        for z in grouping.z.T
    )
    return any(share > len(x) * (1 - 1e-9) for share in explained)
