"""The model that a request names, for the analyses that can take any."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypedDict, cast

from radstat_server.answer import schema
from radstat_server.data.coding import find_level
from radstat_server.data.formula import Formula
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, listing
from radstat_server.models import penalised
from radstat_server.models.fit import Fit
from radstat_server.models.multilevel.cumulative import CumulativeFit
from radstat_server.models.multilevel.fit import require_random_effects
from radstat_server.models.multilevel.generalized import GeneralizedMixedFit
from radstat_server.models.multilevel.linear import LinearMixedFit
from radstat_server.models.problem import Problem, prepare
from radstat_server.models.regression.firth import FirthFit
from radstat_server.models.regression.gee import GeeFit
from radstat_server.models.regression.generalized import GeneralizedFit
from radstat_server.models.regression.linear import LeastSquaresFit
from radstat_server.models.regression.multinomial import MultinomialFit
from radstat_server.models.survival.cox import CoxphFit
from radstat_server.models.survival.failure_time import FailureTimeFit
from radstat_server.models.survival.fine_gray import FineGrayFit, time_and_cause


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
    "glm": _Kind("generalized linear model", ("offset", "cbind"), (*_OF_GLM, "firth")),
    "coxph": _Kind("Cox proportional hazards model", _SURVIVAL),
    "survreg": _Kind("parametric survival model", _SURVIVAL, ("dist",)),
    "clm": _Kind("cumulative link model", ("offset",), ("link",)),
    "multinom": _Kind("multinomial logistic model", ()),
    "lmer": _Kind("linear mixed model", ("offset", "|"), (), "lm"),
    "glmer": _Kind("generalized linear mixed model", ("offset", "|", "cbind"), _OF_GLM, "glm"),
    "clmm": _Kind("cumulative link mixed model", ("offset", "|"), ("link",), "clm"),
    "glmnet": _Kind("penalised model", penalised.FUNCTIONS, ("family", "positive", "alpha", "s")),
    "gee": _Kind("population-average model", ("offset", "cbind"), (*_OF_GLM, "corstr")),
    "crr": _Kind("Fine and Gray model", ("Surv", "cluster", "offset"), ("failcode", "censored")),
}


class Options(TypedDict, total=False):
    """The request's fields that an analysis can hand on unread."""

    family: schema.RegressionFamily | None
    link: schema.RegressionLink | None
    positive: str | None
    dist: schema.SurvregDist | None
    alpha: float | None
    s: schema.GlmnetRule | None
    firth: bool
    failcode: str | None
    censored: str | None


@dataclass(frozen=True)
class ModelChoice:
    """The request's fields of these names. An option that is unset takes the model's default."""

    model: schema.ModelKind
    family: schema.RegressionFamily | None = None
    link: schema.RegressionLink | None = None
    positive: str | None = None
    dist: schema.SurvregDist | None = None
    alpha: float | None = None
    s: schema.GlmnetRule | None = None
    firth: bool = False
    failcode: str | None = None
    censored: str | None = None
    corstr: schema.GeeCorstr | None = None
    seed: int = 0  # Of a penalty's folds.
    unpenalised: Sequence[str] = ()  # Terms, by label.

    def __post_init__(self) -> None:
        for name in (*Options.__annotations__, "corstr"):
            value = getattr(self, name)
            if value is not None and value is not False and name not in _KINDS[self.model].options:
                raise InvalidInput(name, f"The model {self.model} has no `{name}`; leave it out.")
        if self.model == "glmer":
            self._require("family", self.family, "binomial", "poisson")
        if self.firth and (self.family, self.link or "logit") != ("binomial", "logit"):
            raise InvalidInput("firth", "`firth` is for the binomial family with the logit link.")
        if self.model == "crr" and None in (self.failcode, self.censored):
            raise InvalidInput("model", "The model crr needs `failcode` and `censored`.")
        if self.model == "glmnet":
            self._require("family", self.family or "gaussian", "gaussian", "binomial")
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
    def is_penalised(self) -> bool:
        """Such a fit has no errors."""
        return self.model == "glmnet"

    def without_penalty(self, *, survival: bool) -> "ModelChoice":
        if not self.is_penalised:
            return self
        return (
            ModelChoice("coxph")
            if survival
            else ModelChoice("glm", self.family, None, self.positive)
        )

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
        wide: bool = False,
        ids: Iterable[str | None] = (),
    ) -> Problem:
        allow = self.functions
        problem = prepare(
            data,
            formula,
            allow,
            weights,
            reduced,
            cluster,
            as_r=as_r,
            also=also,
            columns=columns,
            wide=wide,
            ids=ids,
        )
        if otherwise := _KINDS[self.model].without_random:
            require_random_effects(problem, otherwise)
        return problem

    def fit(self, problem: Problem) -> Fit:
        """With the model's own covariance, even if the problem has clusters."""
        match self.model:
            case "lm":
                return LeastSquaresFit(problem)
            case "glm" if self.firth:
                return FirthFit(problem, self.positive)
            case "gee":
                if problem.clusters is None:
                    raise InvalidInput("model", "The model gee needs `id`, the clusters' column.")
                corstr = self.corstr or "independence"
                return GeeFit(problem, self.family or "gaussian", self.link, self.positive, corstr)
            case "crr":
                if self.censored != "0":
                    find_level(
                        time_and_cause(problem.frame)[1].levels, str(self.censored), "censored"
                    )
                return FineGrayFit(problem, str(self.failcode), str(self.censored))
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
            case "glmnet":
                alpha, rule = 1.0 if self.alpha is None else self.alpha, self.s or "lambda_1se"
                penalty = penalised.Penalty(
                    alpha, rule=rule, seed=self.seed, unpenalised=self.unpenalised
                )
                kind = cast(schema.GlmnetFamily | None, self.family)
                return penalised.PenalisedFit(problem, kind, self.positive, penalty)
            case "lmer":
                return LinearMixedFit(problem, reml=True)
            case "glmer":
                family = cast(schema.GlmerFamily, self.family)
                link = cast(schema.GlmerLink | None, self.link)  # The fit refuses any other.
                return GeneralizedMixedFit(problem, family, link, self.positive)
