"""A formula's random effects: checked, named as lme4 names them, and tabulated."""

import itertools
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.analyses import schema
from radstat_server.analyses.mixed.columns import Columns
from radstat_server.errors import InvalidInput, quote
from radstat_server.model.formula import Formula, ModelFrame
from radstat_server.model.formula.terms import RandomTerm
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
    """The terms, those with most levels first. `categories` name a multinomial's predictors."""

    def __init__(self, frame: ModelFrame, formula: Formula, categories: Sequence[str] = ()) -> None:
        found = [(frame.groups(term.group), term) for term in formula.random]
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
            if aliased := Columns.of(design.matrix, design.names).aliased:
                raise InvalidInput(
                    field,
                    f"The random effect {quote(aliased[0])} of {quote(group.name)} is constant or "
                    "repeats the others; take it out.",
                )
            name = f"{group.name}.{seen[group.name]}" if seen[group.name] else group.name
            seen[group.name] += 1
            terms = [f"{c}~{name}" for name in design.names for c in categories] or design.names
            grouping = Grouping(group.codes, len(group.levels), design.matrix)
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

    def unidentified(self, fixed: Columns) -> list[str]:
        """Terms whose variation another term, or the fixed effects, could wholly stand in for."""
        found = [effect.name for effect in self.effects if _is_absorbed(effect.grouping, fixed.x)]
        for first, second in itertools.combinations(self.effects, 2):
            a, b = first.grouping, second.grouping
            if a.has_groups_of(b) and least_squares.null_space(np.hstack([a.z, b.z])).size:
                found += [first.name, second.name]
        return list(dict.fromkeys(found))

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


def _is_absorbed(grouping: Grouping, x: Floats) -> bool:
    """Whether x spans one of the term's effects at every level."""
    if grouping.levels > x.shape[1]:
        return False
    explained = (
        sum((np.bincount(grouping.codes, column * z) ** 2).sum() for column in x.T) / (z @ z)
        for z in grouping.z.T
    )
    return any(share > len(x) * (1 - 1e-9) for share in explained)
