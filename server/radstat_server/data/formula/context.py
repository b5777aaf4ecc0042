"""What a formula's function may know besides its arguments."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from radstat_server.data.formula.operators import as_numbers
from radstat_server.data.formula.syntax import Call
from radstat_server.data.formula.values import Constant, Misuse, Value
from radstat_server.data.times import Dates
from radstat_server.numerics.arrays import Floats

Learnt = TypeVar("Learnt")


@dataclass(frozen=True)
class Context:
    call: Call
    learnt: dict[Call, Any]
    # Call it with a number of columns before allocating them; it refuses too many.
    reserve: Callable[[int], None]

    def remember(self, learn: Callable[[], Learnt]) -> Learnt:
        """What this call learnt from the fitted data, such as knots; new data reuse it."""
        if self.call not in self.learnt:
            self.learnt[self.call] = learn()
        found: Learnt = self.learnt[self.call]
        return found

    def by_row(self, x: Value) -> Floats:
        if isinstance(x, Constant):
            raise Misuse(f"{self.call.function}() takes a column")
        return as_numbers(x)

    def positions(self, x: Value) -> Floats:
        """For a function that does not care where 0 is, and so can take dates too."""
        return x.values if isinstance(x, Dates) else self.by_row(x)
