"""Chooses between R's intervals and sound ones, and keeps R's beside those it replaces."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from radstat_server.answer.schema import Correction, RFigures

Row = TypeVar("Row")
_FIGURES = ("estimate", "statistic", "df", "df2", "p_value", "conf_low", "conf_high")


def cited(description: str, *, by: Sequence[str] = (), after: Sequence[str] = ()) -> Correction:
    """A method that is `by` these works, or adapted `after` them. Each is its authors and year."""
    source = f"after {'; '.join(after)}" if after else "; ".join(by)
    return Correction(description=description, source=source, works=(*by, *after))


@dataclass
class Corrections:
    as_r: bool
    made: list[Correction] = field(default_factory=list)
    r_figures: list[RFigures] = field(default_factory=list)

    def rows(
        self, table: str, correction: Correction, *, sound: Sequence[Row], in_r: Sequence[Row]
    ) -> list[Row]:
        """The rows to report in the response field `table`.

        A row is any result with some of the fields of `RFigures`.
        """
        if self.as_r:
            return list(in_r)
        changed = [
            _r_figures(table, r_row, figures)
            for own, r_row in zip(sound, in_r, strict=True)
            if (figures := _figures(r_row)) != _figures(own)
        ]
        self.r_figures += changed
        if changed:
            self.name(correction)
        return list(sound)

    def name(self, correction: Correction) -> None:
        if correction not in self.made:
            self.made.append(correction)

    def row(self, table: str, correction: Correction, *, sound: Row, in_r: Row) -> Row:
        return self.rows(table, correction, sound=[sound], in_r=[in_r])[0]

    def include(self, part: "Corrections", r_figures: Iterable[RFigures]) -> None:
        """Those of a part of the analysis, with its figures as the response labels them."""
        for correction in part.made:
            self.name(correction)
        self.r_figures += r_figures


def _figures(row: object) -> dict[str, float]:
    """The row's figures that are neither None nor NaN."""
    return {name: x for name in _FIGURES if (x := getattr(row, name, None)) is not None and x == x}


def _r_figures(table: str, row: object, figures: dict[str, float]) -> RFigures:
    term, group = getattr(row, "term", ""), getattr(row, "group", "")
    return RFigures(table=table, term=term, group=group, **figures)
