"""A viewing study of two conditions, drawn from a multilevel model and fitted by it."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from radstat_server.analyses.mixed import glmer, lmer
from radstat_server.analyses.ordinal import clmm
from radstat_server.answer import schema
from radstat_server.data.table import Column, Factor, Numbers, Table
from radstat_server.errors import InvalidInput
from radstat_server.numerics.arrays import Floats, Ints

Fit = schema.ClmmResponse | schema.GlmerResponse | schema.LmerResponse

RPCS: dict[schema.SimulatePowerOutcome, str] = {
    "ordinal": "Clmm",
    "binary": "Glmer",
    "linear": "Lmer",
}


@dataclass(frozen=True)
class Viewing:
    """A response is the effect, plus random intercepts and an error, cut at `thresholds`."""

    outcome: schema.SimulatePowerOutcome
    observers: int
    paired: bool
    images_per_patient: int
    effect: float
    spreads: dict[str, float]  # The standard deviation of each random intercept, by its grouping.
    thresholds: Floats
    residual_sd: float  # Of a linear outcome. The others' error is standard logistic.
    level: float

    @property
    def formula(self) -> str:
        return " + ".join(["response ~ condition", *(f"(1 | {group})" for group in self.spreads)])

    @property
    def image_step(self) -> int:
        """The images must be a multiple of this."""
        return self.images_per_patient * (1 if self.paired else 2)

    def rows(self, images: int) -> int:
        return self.observers * images * (2 if self.paired else 1)

    def _layout(self, images: int) -> dict[str, Ints]:
        shape = (self.observers, images, 2 if self.paired else 1)
        observer, image, showing = np.indices(shape).reshape(3, -1)
        patient = image // self.images_per_patient
        condition = showing if self.paired else patient % 2
        return {
            "observer": observer,
            "image": image,
            "patient": patient,
            "condition": condition,
            "observer:condition": 2 * observer + condition,
            "image:condition": 2 * image + condition,
        }

    def draw(self, images: int, seed: int, study: int) -> Table:
        random, codes = np.random.default_rng([seed, study]), self._layout(images)
        latent: Floats = self.effect * codes["condition"].astype(np.float64)
        for group, spread in self.spreads.items():
            latent += random.normal(0, spread, codes[group].max() + 1)[codes[group]]
        if self.outcome == "linear":
            response = latent + random.normal(0, self.residual_sd, len(latent))
        else:
            grades = np.searchsorted(self.thresholds, latent + random.logistic(size=len(latent)))
            response = grades.astype(np.float64)
        table: dict[str, Column] = {
            name: Numbers(name, codes[name].astype(np.float64))
            for name in ("observer", "image", "patient")
        }
        table["condition"] = Factor("condition", ["standard", "new"], codes["condition"])
        return table | {"response": Numbers("response", response)}

    def fit(self, table: Table) -> Fit:
        """By the very functions that will analyse the real study."""
        common: dict[str, Any] = {
            "data": table,
            "formula": self.formula,
            "weights": None,
            "reduced": None,
            "contrasts": (),
            "newdata": None,
            "id": None,
            "prediction": "conditional",
            "allow_new_levels": False,
            "modes": False,
            "conf_level": 1 - self.level,
            "as_r": False,
        }
        if self.outcome == "linear":
            return lmer(reml=True, validation=None, **common)
        if self.outcome == "binary":
            return glmer(
                family="binomial", link=None, positive=None, n_agq=1, validation=None, **common
            )
        return clmm(
            link="logit",
            nominal=None,
            threshold="flexible",
            scale=None,
            n_agq=1,
            nominal_test=False,
            numerator=(),
            denominator=None,
            **common,
        )

    def result(self, images: int, seed: int, study: int) -> tuple[float, float, float, float]:
        """The estimate, and whether the test rejected, its interval covered, and a variance was 0.

        All are NaN for a fit that failed.
        """
        failed = (math.nan,) * 4
        table = self.draw(images, seed, study)
        try:
            with np.errstate(all="ignore"):
                fit = self.fit(table)
        except InvalidInput:  # The design has been checked, so the outcome never varied.
            return failed
        found = fit.coefficients[-1]
        if not fit.info.converged or math.isnan(found.p_value):
            return failed
        covered = found.conf_low <= self.effect <= found.conf_high
        return found.estimate, found.p_value <= self.level, covered, fit.singular
