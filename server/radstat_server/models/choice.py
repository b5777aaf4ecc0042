"""The model that a request names, for the analyses that can take any."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import cast

from radstat_server.answer import schema
from radstat_server.data.formula import Formula
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, listing
from radstat_server.models.fit import Fit
from radstat_server.models.multilevel.cumulative import CumulativeFit
from radstat_server.models.multilevel.fit import require_random_effects
from radstat_server.models.multilevel.generalized import GeneralizedMixedFit
from radstat_server.models.multilevel.linear import LinearMixedFit
from radstat_server.models.problem import Problem, prepare
from radstat_server.models.regression.generalized import GeneralizedFit
from radstat_server.models.regression.linear import LeastSquaresFit
from radstat_server.models.regression.multinomial import MultinomialFit
from radstat_server.models.survival.cox import CoxphFit
from radstat_server.models.survival.failure_time import FailureTimeFit


@dataclass(frozen=True)
class _Kind:
    title: str
    functions: tuple[str, ...]  # The special ones that its formula may hold.
    options: tuple[str, ...] = ()
    without_random: str = ""  # For a mixed model: the one that has no random effects.


_SURVIVAL = ("Surv", "strata", "cluster", "offset")
_OF_GLM = ("family", "link", "positive")
_KINDS: dict[schema.ModelKind, _Kind] = {
    "lm": _Kind("linear model", ("offset",)),
    "glm": _Kind("generalized linear model", ("offset", "cbind"), _OF_GLM),
    "coxph": _Kind("Cox proportional hazards model", _SURVIVAL),
    "survreg": _Kind("parametric survival model", _SURVIVAL, ("dist",)),
    "clm": _Kind("cumulative link model", ("offset",), ("link",)),
    "multinom": _Kind("multinomial logistic model", ()),
    "lmer": _Kind("linear mixed model", ("offset", "|"), (), "lm"),
    "glmer": _Kind("generalized linear mixed model", ("offset", "|", "cbind"), _OF_GLM, "glm"),
    "clmm": _Kind("cumulative link mixed model", ("offset", "|"), ("link",), "clm"),
}


@dataclass(frozen=True)
class ModelChoice:
    """The request's fields of these names. An option that is unset takes the model's default."""

    model: schema.ModelKind
    family: schema.RegressionFamily | None = None
    link: schema.RegressionLink | None = None
    positive: str | None = None
    dist: schema.SurvregDist | None = None

    def __post_init__(self) -> None:
        for name in (field.name for field in fields(self)[1:]):
            if getattr(self, name) is not None and name not in _KINDS[self.model].options:
                raise InvalidInput(name, f"The model {self.model} has no `{name}`; leave it out.")
        if self.model == "glmer":
            self._require("family", self.family, "binomial", "poisson")
        if self.model in ("clm", "clmm"):
            self._require("link", self.link or "logit", "logit", "probit", "cloglog")

    def _require(self, name: str, value: str | None, *allowed: str) -> None:
        if value not in allowed:
            raise InvalidInput(
                name, f"For {self.model}, set `{name}` to one of {listing(allowed)}."
            )

    @property
    def title(self) -> str:
        """For `info.method`."""
        return _KINDS[self.model].title

    @property
    def functions(self) -> tuple[str, ...]:
        """What `parse_formula` is to allow."""
        return _KINDS[self.model].functions

    def prepare(
        self,
        data: Table,
        formula: str,
        weights: str | None = None,
        reduced: str | None = None,
        cluster: str | None = None,
        *,
        as_r: bool = False,
        also: Iterable[Formula] = (),
        columns: Iterable[str | None] = (),
    ) -> Problem:
        allow = self.functions
        problem = prepare(
            data, formula, allow, weights, reduced, cluster, as_r=as_r, also=also, columns=columns
        )
        if otherwise := _KINDS[self.model].without_random:
            require_random_effects(problem, otherwise)
        return problem

    def fit(self, problem: Problem) -> Fit:
        """With the model's own covariance, even if the problem has clusters."""
        match self.model:
            case "lm":
                return LeastSquaresFit(problem)
            case "glm":
                return GeneralizedFit(problem, self.family or "gaussian", self.link, self.positive)
            case "coxph":
                return CoxphFit(problem)
            case "survreg":
                return FailureTimeFit(problem, self.dist or "weibull")
            case "clm" | "clmm":
                return CumulativeFit(problem, self.link or "logit")
            case "multinom":
                return MultinomialFit(problem, None)
            case "lmer":
                return LinearMixedFit(problem, reml=True)
            case "glmer":
                family = cast(schema.GlmerFamily, self.family)
                link = cast(schema.GlmerLink | None, self.link)  # The fit refuses any other.
                return GeneralizedMixedFit(problem, family, link, self.positive)
