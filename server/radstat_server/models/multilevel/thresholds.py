"""The patterns that thresholds can be held to, with the names that R gives their parameters."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.answer.schema import ThresholdPattern
from radstat_server.errors import InvalidInput
from radstat_server.numerics.arrays import Floats


@dataclass(frozen=True)
class Pattern:
    names: Sequence[str]
    matrix: Floats  # Thresholds by parameters.
    shift: Floats  # The change that raises every threshold by 1; zero if there is none.

    @classmethod
    def of(cls, kind: ThresholdPattern, grades: Sequence[str]) -> "Pattern":
        cuts = len(grades) - 1
        if kind == "flexible":
            names = [f"{low}|{high}" for low, high in itertools.pairwise(grades)]
            return cls(names, np.eye(cuts), np.ones(cuts))
        if cuts < 2:
            raise InvalidInput(
                "threshold", "Two grades have one threshold, and so no pattern; leave it out."
            )
        if kind == "equidistant":
            matrix = np.column_stack([np.ones(cuts), np.arange(cuts)]).astype(np.float64)
            return cls(["threshold.1", "spacing"], matrix, np.array([1.0, 0.0]))
        place = np.arange(cuts) - (cuts - 1) / 2
        centres: dict[str, Floats] = {}
        if kind == "symmetric" and cuts % 2:
            centres = {"central": np.ones(cuts)}
        elif kind == "symmetric":
            centres = {
                "central.1": np.where(place < 0, 1.0, 0.0),
                "central.2": np.where(place > 0, 1.0, 0.0),
            }
        # Two central thresholds are the innermost pair themselves.
        distances = place[place > (0.5 if len(centres) == 2 else 0)]
        spacings = {
            f"spacing.{k + 1}": np.sign(place) * (np.abs(place) == distance)
            for k, distance in enumerate(distances)
        }
        columns = centres | spacings
        shift = np.array([float(name in centres) for name in columns])
        return cls(list(columns), np.column_stack(list(columns.values())), shift)
