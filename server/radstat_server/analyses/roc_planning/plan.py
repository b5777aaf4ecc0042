"""`PowerRocTest`: one power function, solved for what is unset."""

import math
from dataclasses import dataclass

from radstat_server.analyses.planning.solving import (
    MAX_SIZE,
    curve_sizes,
    find_unknown,
    rounded_up,
    solve,
)
from radstat_server.analyses.roc_planning.designs import (
    AreaDesign,
    Binormal,
    OneArea,
    Pair,
    PilotAreas,
    TwoAreas,
)
from radstat_server.analyses.roc_planning.pilot import Pilot
from radstat_server.answer import schema
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput

_FEWEST = 10  # In a class. The default tests are known to hold their level from here.
_HIGHEST_AUC = 0.99999


def power_roc_test(
    *,
    auc: float | None,
    auc2: float | None,
    correlation: float | None,
    paired: bool,
    sd_ratio: float,
    n_diseased: float | None,
    n_healthy: float | None,
    kappa: float | None,
    power: float | None,
    sig_level: float | None,
    alternative: schema.PowerRocTestAlternative,
    null_value: float,
    margin: float | None,
    data: Table | None,
    truth: str | None,
    x: str | None,
    y: str | None,
    positive: str | None,
    direction: schema.ScoreDirection,
    as_r: bool,
) -> schema.PowerRocTestResponse:
    notes, pilot = Notes(as_r=as_r), None
    if data is not None:
        if (auc, auc2, correlation, paired) != (None, None, None, True):
            message = "A pilot gives the areas and their pairing; leave out it or those arguments."
            raise InvalidInput("data", message)
        pilot = Pilot.of(data, truth, x, y, positive, direction, notes)
        auc, auc2 = pilot.sample.curves[0].area, pilot.sample.curves[1].area if y else None
        if n_diseased is None and n_healthy is None and power is None:
            n_diseased = pilot.sample.units[1]
    test = _AreaTest(auc2, correlation, paired, null_value, margin, Binormal(sd_ratio), pilot, as_r)
    kappa, size = _mix(n_healthy, n_diseased, kappa, pilot)
    sides = 2 if alternative == "two_sided" else 1

    def power_of(n_diseased: float, auc: float, sig_level: float, *, normal: bool) -> float:
        return test.power(auc, (kappa * n_diseased, n_diseased), sig_level / sides, normal)

    asked = {"n_diseased": size, "auc": auc, "power": power, "sig_level": sig_level}
    unknown, values = find_unknown(asked, {"sig_level": 0.05})
    if auc is not None:
        test.check(auc, unknown)
    target = values.pop("power", math.nan)
    ends = {
        "n_diseased": (1e-9, MAX_SIZE / max(kappa, 1)),
        "auc": (test.least_auc, _HIGHEST_AUC),
        "sig_level": (1e-12, 0.4999 * sides),
    }

    def solved(normal: bool, ends: Pair) -> float:
        return solve(
            lambda x: power_of(**values, **{unknown: x}, normal=normal), target, unknown, ends
        )

    if unknown == "n_diseased":
        size, least = solved(True, ends[unknown]), _FEWEST / min(kappa, 1)
        if as_r:
            values[unknown] = size
        elif power_of(least, **values, normal=False) >= target:
            values[unknown] = least
        else:
            values[unknown] = solved(False, (least, ends[unknown][1]))
    elif unknown == "power":
        target = power_of(**values, normal=as_r)
    else:
        values[unknown] = solved(as_r, ends[unknown])

    assert size is not None
    planned, auc, sig_level = values["n_diseased"], values["auc"], values["sig_level"]
    sizes = rounded_up(kappa * planned), rounded_up(planned)
    if min(sizes) < _FEWEST:
        message = f"With fewer than {_FEWEST} cases in a class, the power is only a rough guide."
        notes.warn(WarningCode.SMALL_SAMPLE, message)
    found = {"ncases": size, "auc": auc, "power": target, "sig.level": sig_level}
    return schema.PowerRocTestResponse(
        info=notes.info(
            method=f"{test.in_words()}; {alternative.replace('_', '-')}",
            n=len(pilot.sample.is_diseased) if pilot else 0,
            positive=pilot.positive if pilot else "",
            r_call=test.in_r(found, unknown, kappa, alternative),
        ),
        solved_for=unknown,
        n_diseased=sizes[1],
        n_healthy=sizes[0],
        auc=auc,
        auc2=math.nan if auc2 is None else auc2,
        sig_level=sig_level,
        power=target,
        power_at_required=test.power(auc, sizes, sig_level / sides, as_r),
        n_diseased_exact=size,
        n_healthy_exact=kappa * size,
        curve=[
            schema.PowerPoint(n=n, power=power_of(n, auc, sig_level, normal=as_r))
            for n in curve_sizes(max(2, math.ceil(2 / kappa)), sizes[1])
        ],
    )


def _mix(
    healthy: float | None, diseased: float | None, kappa: float | None, pilot: Pilot | None
) -> tuple[float, float | None]:
    """The healthy cases for each diseased one, and the diseased cases if they are known."""
    if healthy is not None and diseased is not None:
        if kappa is not None and not math.isclose(kappa, healthy / diseased):
            raise InvalidInput("kappa", "`kappa` is not the ratio of the two sizes; leave it out.")
        return healthy / diseased, diseased
    kappa = kappa or (pilot.kappa if pilot else 1)
    size = diseased if healthy is None else healthy / kappa
    if size is not None and max(size, kappa * size) > MAX_SIZE:
        raise InvalidInput("kappa", f"A class would have over {MAX_SIZE:,} cases; change `kappa`.")
    return kappa, size


@dataclass(frozen=True)
class _AreaTest:
    """All that is known of the test but the first area."""

    auc2: float | None
    correlation: float | None
    paired: bool
    null_value: float
    margin: float | None
    model: Binormal
    pilot: Pilot | None
    as_r: bool

    def __post_init__(self) -> None:
        of_two = {"margin": self.margin, "correlation": self.correlation}
        if self.auc2 is None:
            for field, value in of_two.items():
                if value is not None:
                    message = f"`{field}` is for two areas; set `auc2`, or a pilot's `y`."
                    raise InvalidInput(field, message)
        elif self.null_value != 0.5:
            raise InvalidInput("null_value", "`null_value` is for one area; for two, set `margin`.")
        elif not self.pilot and self.paired == (self.correlation is None):
            raise InvalidInput(
                "correlation",
                "Give the `correlation` of two scores of the same cases, or else set `paired` to "
                "false for two groups.",
            )

    @property
    def least_auc(self) -> float:
        return self.null_value if self.auc2 is None else max(self.auc2 - (self.margin or 0), 0.01)

    def design(self, auc: float) -> AreaDesign:
        if self.auc2 is None:
            return OneArea(auc, self.null_value, self.model)
        # Without a margin, the test follows whichever is the better.
        swap = self.margin is None and auc < self.auc2
        aucs, margin = (self.auc2, auc) if swap else (auc, self.auc2), self.margin or 0
        if not self.pilot:
            return TwoAreas(aucs, margin, self.correlation, self.model)
        first, second, difference = self.pilot.unit_variances
        found = (second, first, difference) if swap else (first, second, difference)
        return PilotAreas(
            aucs, margin, 0, self.model, found, self.pilot.kappa if self.as_r else None, int(swap)
        )

    def power(self, auc: float, sizes: Pair, level: float, normal: bool) -> float:
        design = self.design(auc)
        return (design.normal_power if normal else design.power)(sizes, level)

    def check(self, auc: float, unknown: str) -> None:
        design, field = self.design(auc), "x" if self.pilot else "auc"
        if design.effect < 0 or (design.effect < 1e-12 and unknown != "power"):
            raise InvalidInput(
                field,
                f"An AUC of {auc:g} is not above {self.least_auc:g}, so there is no effect to "
                f"detect; change `{field}`.",
            )
        if design.variances((1, 1))[0] <= 0:
            message = "pROC's variance under the null is negative for this pilot; leave out `as_r`."
            raise InvalidInput("as_r", message)

    def in_words(self) -> str:
        test = f"a test of one AUC against {self.null_value:g}"
        if self.auc2 is not None:
            claim = f"non-inferiority by {self.margin:g}" if self.margin else "a difference"
            test = f"a test of {claim} between two {'paired' if self.paired else 'unpaired'} AUCs"
        source = "Obuchowski's" if self.as_r and self.auc2 is None else "the binormal"
        if self.pilot and self.auc2 is not None:
            source = "the pilot's"
        how = "the normal approximation" if self.as_r else "score intervals"
        return f"Power of {test}, by {how} with {source} variance"

    def in_r(self, values: dict[str, float], unknown: str, kappa: float, alternative: str) -> str:
        """pROC has neither margins nor stated pairs of areas, and only a pilot's own size."""
        name = {"n_diseased": "ncases"}.get(unknown, unknown.replace("_", "."))
        if not (self.as_r or name == "ncases") or self.margin or self.null_value != 0.5:
            return ""
        given = {key: "NULL" if key == name else f"{x:.15g}" for key, x in values.items()}
        given |= {"kappa": f"{kappa:.15g}", "alternative": f'"{alternative.replace("_", ".")}"'}
        start, curves = "", []
        if self.auc2 is not None:
            if not (self.pilot and self.as_r and name == "ncases"):
                return ""
            start, curves = f"{self.pilot.r_rows}\n", self.pilot.r_curves
            del given["ncases"], given["auc"]
        # R chooses the method by the first argument, so that must not be NULL.
        given = dict(sorted(given.items(), key=lambda item: item[1] == "NULL"))
        arguments = [*curves, *(f"{key} = {value}" for key, value in given.items())]
        return f"{start}pROC::power.roc.test({', '.join(arguments)})"
