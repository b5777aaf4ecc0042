"""What was asked for, checked against what the method and the study allow."""

import math
from dataclasses import KW_ONLY, dataclass

import numpy as np

from radstat_server.analyses import labels
from radstat_server.analyses.reader_study.endpoints import (
    WHOLE_ENDPOINTS,
    BinormalArea,
    EmpiricalArea,
    Endpoint,
    Proportion,
)
from radstat_server.analyses.reader_study.panel import Pair
from radstat_server.analyses.reader_study.study import Study
from radstat_server.answer.schema import Comparison, MrmcCov, MrmcFixed, MrmcMethod
from radstat_server.errors import InvalidInput, OverLimit, quote
from radstat_server.numerics.leave_out import count_refits

MAX_RESAMPLED_READS = 10**11

_METHODS: dict[MrmcMethod, str] = {
    "orh": "Obuchowski-Rockette-Hillis",
    "or": "Obuchowski-Rockette",
    "dbm": "Dorfman-Berbaum-Metz",
    "ustat": "U-statistic",
    "bootstrap": "Three-way bootstrap",
    "glmm": "Logistic mixed-model",
}
_COVARIANCES: dict[MrmcCov, str] = {
    "jackknife": "jackknife",
    "delong": "DeLong",
    "unbiased": "unbiased",
}
EFFECTS: dict[MrmcFixed, str] = {
    "none": "random readers and cases",
    "readers": "fixed readers, random cases",
    "cases": "random readers, fixed cases",
}


@dataclass(frozen=True)
class Plan:
    conf_level: float
    clustered: bool
    fixed: MrmcFixed = "none"
    threshold: float | None = None
    standalone_threshold: float | None = None
    _: KW_ONLY
    endpoint: Endpoint = WHOLE_ENDPOINTS["auc"]  # With an area, every case of a reading counts.
    method: MrmcMethod = "orh"
    cov: MrmcCov = "jackknife"
    reference: str | None = None
    margin: float | None = None
    standalone: str | None = None
    replicates: int = 0
    seed: int = 0
    constrained: bool = False  # As in `ObuchowskiRockette`.

    def __post_init__(self) -> None:
        if self.method == "glmm":
            self._check_glmm()
        needed = {"dbm": "jackknife", "ustat": "unbiased"}.get(self.method, self.cov)
        if self.cov != needed:
            raise InvalidInput(
                "cov", f"Method {self.method} rests on {needed} covariances; leave out `cov`."
            )
        field, choice = ("method", "ustat") if self.method == "ustat" else ("cov", self.cov)
        if self.cov != "jackknife" and not isinstance(self.endpoint, EmpiricalArea | Proportion):
            raise InvalidInput(
                field, f'`{field}` = "{choice}" does not cover {self.endpoint.name}; leave it out.'
            )
        if self.cov == "unbiased" and self.clustered:
            raise InvalidInput(
                field,
                f'`{field}` = "{choice}" assumes independent cases; with `cluster`, use orh, or, '
                "dbm or the bootstrap, with jackknife or DeLong covariances.",
            )
        # With fewer, a percentile would lie beyond the most extreme replicate.
        fewest = math.ceil(round(2 / (1 - self.conf_level), 6)) - 1
        if self.method == "bootstrap" and self.replicates < fewest:
            raise InvalidInput(
                "replicates",
                f"This `conf_level` needs at least {fewest:,} replicates; raise `replicates`.",
            )
        if self.margin is not None and self.margin >= round(self.endpoint.largest, 12):
            raise InvalidInput(
                "margin",
                f"No difference in {self.endpoint.name} can exceed {self.endpoint.largest:g}; "
                "lower `margin`, or set `normalize`.",
            )

    def _check_glmm(self) -> None:
        if not isinstance(self.endpoint, Proportion):
            raise InvalidInput(
                "endpoint",
                "Method glmm models binary calls; set `endpoint` to sensitivity, specificity, ppa "
                "or npa.",
            )
        if self.cov != "jackknife":
            raise InvalidInput("cov", "Method glmm has its own covariances; leave out `cov`.")

    @property
    def needs_covariances(self) -> bool:
        return self.fixed != "cases" or self.method == "dbm"

    def in_words(self, subject: str, *, as_r: bool) -> str:
        parts = [f"{_METHODS[self.method]} analysis of {subject}", EFFECTS[self.fixed]]
        if self.threshold is not None:
            parts[0] += f" at ratings of {self.threshold:g} or more"
        if self.standalone_threshold is not None:
            parts.append(f"the algorithm positive from {self.standalone_threshold:g}")
        if self.method == "bootstrap":
            used = "percentiles of" if as_r else "standard errors from"
            parts.append(f"{used} {self.replicates:,} replicates")
        elif self.method == "glmm":
            clusters = ", with random clusters" if self.clustered and self.fixed != "cases" else ""
            parts.append(f"population averages{clusters}")
        elif self.fixed != "cases" and self.method != "ustat":
            clusters = " over clusters" if self.clustered else ""
            parts.append(f"{_COVARIANCES[self.cov]} covariances{clusters}")
        return "; ".join(parts)

    def check(self, study: Study) -> None:
        readers = np.bincount(study.modality)
        # The last of them, since an algorithm's modalities come first and only mirror the readers'.
        sparsest = study.modalities[np.flatnonzero(readers == readers.min())[-1]]
        if readers.min() < 2 and self.fixed != "readers":
            raise InvalidInput(
                "fixed",
                f"Modality {quote(sparsest)} has one reader, which shows "
                'nothing of how readers vary; set `fixed` = "readers", or `standalone` if it is an '
                "algorithm.",
            )
        replicates = self.replicates if self.method == "bootstrap" else 0
        reads = sum(len(reading.case) for reading in study.readings)
        if replicates * reads > MAX_RESAMPLED_READS:
            raise OverLimit(
                "replicates",
                f"Replicates times reads is limited to {MAX_RESAMPLED_READS:,}; lower `replicates` "
                f"to {MAX_RESAMPLED_READS // reads:,}.",
            )
        if isinstance(self.endpoint, BinormalArea):
            self._check_binormal_work(self.endpoint, study, replicates)

    def _check_binormal_work(self, endpoint: BinormalArea, study: Study, replicates: int) -> None:
        cutoffs = 0
        for reading in study.readings:
            ratings = reading.ratings.merged()
            refits = count_refits(ratings, reading.units[1], smooth=endpoint.is_smooth)
            cutoffs += (refits * self.needs_covariances + replicates) * len(ratings.values)
        endpoint.refuse_too_many(cutoffs, "endpoint")


def comparisons(study: Study, plan: Plan, sign: str = " - ") -> dict[Pair, Comparison]:
    modalities, reference, margin = study.modalities, plan.reference, plan.margin
    if len(modalities) == 1 and (reference is not None or margin is not None):
        field = "reference" if margin is None else "margin"
        raise InvalidInput(
            field, f"`{field}` needs two modalities to compare; set `modality` or `standalone`."
        )

    # An algorithm against one set of readers is the one comparison whose direction is plain.
    is_plain = study.n_algorithms and len(modalities) == 2
    if margin is not None and reference is None and not is_plain:
        raise InvalidInput(
            "reference", "`margin` needs a direction; set `reference` to the established modality."
        )
    return labels.pairs(modalities, reference, sign)
