"""Finds the readers, cases, effect or power of a planned reader study."""

import math
from dataclasses import dataclass, replace

from radstat_server.analyses.planning import pilot
from radstat_server.analyses.planning.expected_power import DefaultTest
from radstat_server.analyses.planning.hillis import PlannedTest, fewest
from radstat_server.analyses.planning.solving import curve_sizes, find_unknown, solve
from radstat_server.answer import schema
from radstat_server.errors import InvalidInput, plural

MAX_READERS = 1000
MAX_CASES = 100_000
_FEWEST_CASES = 10  # The fewest in each block that a search for the number of cases tries.
_CURVES = 5


def check_sizes(test: PlannedTest, readers: int | None, **cases: int | None) -> None:
    """Those that are given. `cases` are by their request fields."""
    if readers is not None and readers < test.fewest_readers:
        raise InvalidInput(
            "n_readers", f"This design needs {test.fewest_readers} readers; raise `n_readers`."
        )
    for field, count in cases.items():
        if count is not None and count < 2 * test.blocks:
            raise InvalidInput(field, f"Each block needs two cases or more; raise `{field}`.")


@dataclass(frozen=True)
class Planner:
    test: PlannedTest
    analysis: PlannedTest | DefaultTest  # What gives the power.
    source: pilot.VarianceSource
    common: schema.PowerMrmcResponse  # The fields that do not depend on the size.

    @property
    def usual(self) -> dict[str, float]:
        return {"effect": 0.0} if self.test.margin else {}

    def _check_detectable(self, effect: float) -> None:
        if margin := self.test.margin:
            if effect <= -margin:
                raise InvalidInput(
                    "effect",
                    "With this `effect` the new modality is inferior; raise it or `margin`.",
                )
        elif effect == 0:
            raise InvalidInput("effect", "There is no difference to detect; change `effect`.")

    def size(self, readers: int, cases: int, effect: float) -> schema.ReaderStudySize:
        high, low = (
            (
                self.analysis.with_interaction(limit).power(readers, cases, effect)
                for limit in self.source.interaction_limits
            )
            if self.source.interaction_limits
            else (math.nan, math.nan)
        )
        each, blocks = cases // self.test.blocks, self.test.blocks
        # The first blocks have one reader more, and one case more.
        extra = sum(readers // blocks + (b < readers % blocks) for b in range(cases % blocks))
        return schema.ReaderStudySize(
            n_readers=readers,
            n_cases=cases,
            n_diseased=cases * self.source.prevalence,
            n_reads=2 * (readers * each + extra),
            power=self.analysis.power(readers, cases, effect),
            power_low=low,
            power_high=high,
        )

    def _readers_for(self, cases: int, effect: float, power: float) -> int | None:
        self._check_detectable(effect)
        return fewest(
            lambda readers: self.analysis.power(readers, cases, effect) >= power,
            self.test.fewest_readers,
            MAX_READERS,
            self.test.blocks,
        )

    def _cases_for(self, readers: int, effect: float, power: float) -> int | None:
        self._check_detectable(effect)
        blocks = self.test.blocks
        return fewest(
            lambda cases: self.analysis.power(readers, cases, effect) >= power,
            _FEWEST_CASES * blocks,
            MAX_CASES,
            blocks,
            # Power that is averaged over variances has no sharp peak for a long stride to miss.
            stride=1.1 if self.analysis is self.test else 1.5,
        )

    def _curve(self, readers: int, cases: int, effect: float) -> list[schema.ReaderStudySize]:
        blocks = self.test.blocks
        return [self.size(readers, n, effect) for n in curve_sizes(2 * blocks, cases, blocks)]

    def single(
        self,
        readers: int | None,
        cases: int | None,
        effect: float | None,
        power: float | None,
        largest: float,
    ) -> schema.PowerMrmcResponse:
        test = self.test
        unknown, known = find_unknown(
            {"n_readers": readers, "n_cases": cases, "effect": effect, "power": power}, self.usual
        )
        r, c = readers or 0, cases or 0
        if unknown == "effect":
            ends = (-(test.margin or 0), largest)
            effect = solve(lambda d: self.analysis.power(r, c, d), known["power"], "effect", ends)
        else:
            effect = known["effect"]
        if unknown == "n_cases":
            c = self._cases_for(r, effect, known["power"]) or 0
        elif unknown == "n_readers":
            r = self._readers_for(c, effect, known["power"]) or 0
        if not (r and c):
            most = self.analysis.power(r or MAX_READERS, c or MAX_CASES, effect)
            raise InvalidInput(
                "n_readers" if r else "n_cases",
                f"With {plural(r or MAX_READERS, 'reader')} and {plural(c or MAX_CASES, 'case')} "
                f"the power is only {most:.3g}; raise `{'n_readers' if r else 'n_cases'}`.",
            )
        size, (std_error, df) = self.size(r, c, effect), self.analysis.precision(r, c)
        return replace(
            self.common,
            solved_for=unknown,
            n_readers=r,
            n_cases=c,
            effect=effect,
            power=size.power,
            power_low=size.power_low,
            power_high=size.power_high,
            std_error=std_error,
            df=math.nan if test.fixed == "readers" and math.isinf(df) else df,
            curve=self._curve(r, c, effect),
        )

    def table(
        self, effect: float | None, power: float | None, max_readers: int
    ) -> schema.PowerMrmcResponse:
        if effect is None and (effect := self.usual.get("effect")) is None:
            raise InvalidInput(
                "effect", "Give `effect`, the difference that the study must detect."
            )
        if power is None:
            raise InvalidInput("power", "Give the target `power`, or `n_readers` and `n_cases`.")
        self._check_detectable(effect)
        counts = range(self.test.fewest_readers, max_readers + 1, self.test.blocks)
        cases = {readers: self._cases_for(readers, effect, power) for readers in counts}
        sizes = [self.size(r, c, effect) for r, c in cases.items() if c]
        if not sizes:
            raise InvalidInput(
                "max_readers",
                f"No study of up to {plural(max_readers, 'reader')} and {MAX_CASES:,} cases has "
                "this power; raise `max_readers`.",
            )
        drawn = sizes[:: -math.ceil(len(sizes) / _CURVES)][::-1]
        middle = drawn[len(drawn) // 2].n_cases
        return replace(
            self.common,
            solved_for="sizes",
            effect=effect,
            sizes=sizes,
            curve=[row for size in drawn for row in self._curve(size.n_readers, middle, effect)],
        )
