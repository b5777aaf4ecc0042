"""What a pilot study says of its areas."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from radstat_server.analyses import r_values
from radstat_server.analyses.diagnostic import curves
from radstat_server.analyses.diagnostic.curves import Area, Score, ScoredCases
from radstat_server.analyses.roc_planning.designs import Pair
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import ScoreDirection
from radstat_server.data.coding import two_classes
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, quote
from radstat_server.numerics import delong
from radstat_server.numerics.arrays import Floats


@dataclass(frozen=True)
class Pilot:
    sample: ScoredCases
    positive: str
    r_rows: str
    r_curves: list[str]

    @classmethod
    def of(
        cls,
        data: Table,
        truth: str | None,
        x: str | None,
        y: str | None,
        positive: str | None,
        direction: ScoreDirection,
        notes: Notes,
    ) -> Self:
        if truth is None or x is None:
            field = "truth" if truth is None else "x"
            raise InvalidInput(field, f"A pilot study needs `{field}`; set it to a column.")
        states, positive = two_classes(data[truth], positive, "truth")
        named = {"x": x, "y": y} if y else {"x": x}
        scores = {field: Score.of(data[name], direction, field) for field, name in named.items()}
        gaps = {own.column.name: np.isnan(own.values) for own in scores.values()}
        rows = notes.drop_incomplete({truth: np.isnan(states)} | gaps)
        sample = ScoredCases.of(truth, states, list(scores.values()), None, rows)
        curves.caution_about_sample(sample, notes)
        for (field, name), curve in zip(named.items(), sample.curves, strict=True):
            if not 0.5 <= curve.area < 1:
                raise InvalidInput(
                    field,
                    f"The pilot's AUC of {quote(name)} is {curve.area:.3f}; check `positive` and "
                    "`direction`, or plan from a stated `auc`.",
                )
        in_r = {field: own.in_r() for field, own in scores.items()}
        r_rows = r_values.complete_rows(truth=r_values.recoded(data[truth], states), **in_r)
        return cls(sample, positive, r_rows, [s.roc_in_r(f"d${f}") for f, s in scores.items()])

    @property
    def kappa(self) -> float:
        return self.sample.units[0] / self.sample.units[1]

    @cached_property
    def unit_variances(self) -> tuple[Pair, Pair, Pair]:
        """For one case of each class: of the two areas, and of their difference."""
        first, second = map(Area().influence, self.sample.curves)
        found = self._by_class(first), self._by_class(second), self._by_class(first - second)
        if not sum(found[2]) > 0:
            raise InvalidInput(
                "data",
                "The pilot does not show how the difference varies; it needs two cases of each "
                "class, and scores that rank them differently.",
            )
        return found

    def _by_class(self, influence: Floats) -> Pair:
        healthy, diseased = delong.by_class(influence, self.sample.is_diseased, None)
        return healthy * self.sample.units[0], diseased * self.sample.units[1]
