"""What the sweep times: every analysis, and after a colon its main options."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from benchmarks.sweep.tables import (
    Tables,
    features,
    images,
    marks,
    measurements,
    none,
    patients,
    reads,
    registry,
    scores,
    wide,
)


@dataclass(frozen=True)
class Job:
    name: str
    tables: Callable[[int], Tables]
    options: dict[str, Any]  # One that depends on the scale is a function of it.
    r: str  # R's side, where the result's `r_call` is not the whole job.
    target: float  # How many times as fast as R.

    @property
    def analysis(self) -> str:
        return self.name.partition(":")[0]

    def arguments(self, scale: int) -> dict[str, Any]:
        return {name: x(scale) if callable(x) else x for name, x in self.options.items()}


def job(
    name: str,
    tables: Callable[[int], Tables],
    formula: object = None,
    /,
    *,
    in_r: str = "",
    target: float = 1,
    **options: Any,
) -> Job:
    return Job(name, tables, options | ({"formula": formula} if formula else {}), in_r, target)


def numbered(stem: str, count: int, first: int = 1) -> list[str]:
    return [f"{stem}{j}" for j in range(first, first + count)]


def on_all_features(outcome: str) -> Callable[[int], str]:
    return lambda scale: f"{outcome} ~ {' + '.join(numbered('x', 100 * scale))}"


def by_rms(fitter: str, formula: str) -> str:
    return f"rms::validate(rms::{fitter}({formula}, data, x = TRUE, y = TRUE), B = 200)"


def by_glmnet(outcome: str, family: str) -> str:
    x = 'as.matrix(data[startsWith(names(data), "x")])'
    return f'coef(glmnet::cv.glmnet({x}, with(data, {outcome}), family = "{family}"))'


def by_subgroup(by: str, fit: str) -> str:
    each = f"lapply(split(data, data${by}), function(data) summary({fit}))"
    return f"{each}; anova({fit}, update({fit}, . ~ . * {by}))"


def term_tests(fit: str) -> str:
    return f"car::Anova(update({fit}, . ~ . + arm:stage))"


Options = dict[str, Any]
XS, MS, GS = numbered("x", 10), numbered("m", 4), numbered("g", 4)
TEN, USUAL = " + ".join(XS), "arm + stage + x1 + x2 + x3"
LINEAR, LOGISTIC, COX = (f"{y} ~ {USUAL}" for y in ("y", "event", "Surv(time, died)"))
CROSSED = "processing + (1 | observer) + (1 | patient)"
BINOMIAL: Options = {"family": "binomial"}
SCORE: Options = {"truth": "event", "score": "x1"}
SCORES: Options = {"truth": "event", "x": "x1", "y": "x3"}
COUNTS: Options = {"x": "stage", "y": "kind"}
SIMULATED: Options = {"simulate_p_value": True, "b": 100_000, "seed": 1}
BOOTSTRAP: Options = {"method": "bootstrap", "seed": 1}
COMPETING: Options = {"time": "exact_time", "event": "cause", "by": "stage"}
R_LM, R_GLM, R_COX = (
    f"lm({LINEAR}, data)",
    f"glm({LOGISTIC}, binomial, data)",
    f"coxph({COX}, data)",
)
IMPUTED = "event ~ gaps + x2 + x3 + arm"

# fmt: off
JOBS = [
    # Groups and tables
    job("describe", patients, columns=[*XS, "stage", "sex"], by="arm", p_values=True),
    job("t_test", patients, "y ~ arm"),
    job("wilcox_test", patients, "y ~ arm"),
    job("wilcox_test: interval", patients, "y ~ arm", conf_int=True),
    job("wilcox_test: paired interval", patients, x="x1", y="x2", paired=True, conf_int=True),
    job("kruskal_test", patients, "y ~ stage"),
    job("kruskal_test: pairs", patients, "y ~ centre", pairwise=True),
    job("friedman_test", measurements, columns=MS, pairwise=True),
    job("oneway_test", patients, "y ~ stage"),
    job("tukey_hsd", patients, "y ~ stage"),
    job("tukey_hsd: 50 groups", patients, "y ~ scanner", target=2),
    job("tukey_hsd: two groupings", patients, "y ~ centre + stage"),
    job("aov", images, "annoyance ~ processing * factor(observer) + Error(factor(patient))"),
    job("shapiro_test", patients, x="y"),
    job("chisq_test", patients, **COUNTS),
    job("chisq_test: simulated", patients, **COUNTS, **SIMULATED, target=2),
    job("fisher_test", patients, x="arm", y="event"),
    job("fisher_test: simulated", patients, **COUNTS, **SIMULATED, target=2),
    job("fisher_test: simulated, 20 x 5", patients, x="centre", y="grade", **SIMULATED, target=2),
    job("mcnemar_test", patients, x="event", y="call"),
    job("p_adjust", patients, column="p"),
    job("p_adjust: Hommel", patients, column="p", method="hommel"),
    job("cor_test", patients, x="x1", y="y"),
    job("cor_test: Spearman", patients, x="x1", y="y", method="spearman"),
    job("cor_test: Kendall", patients, x="x1", y="y", method="kendall"),
    job("cor_matrix", patients, columns=XS),
    job("cor_matrix: Spearman", patients, columns=XS, method="spearman"),
    job("polychoric", measurements, x="g1", y="g2", ml=True),
    # Agreement and biomarkers
    job("cohen_kappa", measurements, x="g1", y="g2", weights="quadratic"),
    job("fleiss_kappa", measurements, columns=GS),
    job("kendall_w", measurements, columns=MS),
    job("icc", measurements, columns=MS),
    job("bland_altman", measurements, x="m1", y="m2"),
    job("repeatability", measurements, columns=MS),
    job("method_comparison", measurements, x="m1", y="m2"),
    job("limits_of_agreement", measurements, columns=MS),
    job("rater_agreement", measurements, columns=GS),
    job("feature_icc", features, features=lambda scale: numbered("f", 50 * scale, 0),
        subject="lesion", rater="reader"),
    # Diagnostic accuracy
    job("diagnostic_accuracy", patients, truth="event", test="call"),
    job("diagnostic_accuracy: by", patients, truth="event", test="call", by="centre"),
    job("accuracy_table", patients, truth="event", tests=["call"], scores=XS,
        in_r="for (x in paste0('x', 1:10)) { curve <- pROC::roc(data$event, data[[x]]); "
        'pROC::ci.auc(curve); pROC::coords(curve, "best") }'),
    job("accuracy_regression", reads, truth="truth", test="call", modality="modality", id="case"),
    job("post_test_probability", none, pretest=0.2, sensitivity=0.9, specificity=0.8),
    job("roc", patients, **SCORE),
    job("roc: bootstrap", patients, **SCORE, **BOOTSTRAP,
        in_r='pROC::ci.auc(data$event, data$x1, method = "bootstrap")'),
    job("roc: binormal", patients, **SCORE, fit="binormal"),
    job("roc: by", patients, **SCORE, by="stage"),
    job("roc_test", patients, **SCORES),
    job("roc_test: bootstrap", patients, **SCORES, **BOOTSTRAP,
        in_r='pROC::roc.test(data$event, data$x1, data$x3, method = "bootstrap")'),
    job("calibration", patients, truth="event", probability="risk"),
    # Reader studies
    job("mrmc", reads),
    job("mrmc: DBM", reads, method="dbm"),
    job("mrmc: ustat", reads, method="ustat"),
    job("mrmc: ustat, continuous", scores, method="ustat"),
    job("mrmc: bootstrap", reads, **BOOTSTRAP),
    job("mrmc: partial area", scores, endpoint="partial_auc", min=0.8),
    job("mrmc: binormal", reads, endpoint="binormal_auc"),
    job("mrmc: binormal, continuous", scores, endpoint="binormal_auc"),
    job("mrmc: proper binormal", reads, endpoint="proper_binormal_auc"),
    job("mrmc: glmm", reads, endpoint="sensitivity", threshold=4, method="glmm"),
    job("mrmc_binary", reads, threshold=4, seed=1),
    job("mrmc_trial", reads, threshold=4, reference="unaided"),
    job("mrmc_predictive", reads, threshold=4, prevalence=0.01),
    job("mrmc_time", reads),
    job("jafroc", marks),
    # Regression
    job("lm", patients, LINEAR),
    job("lm: diagnostics", patients, LINEAR, diagnostics=True,
        in_r=f"fit <- {R_LM}; influence.measures(fit); car::vif(fit); lmtest::dwtest(fit)"),
    job("lm: term tests", patients, f"{LINEAR} + arm:stage", term_tests=True,
        in_r=term_tests(R_LM)),
    job("lm: emmeans", patients, f"{LINEAR} + centre", emmeans="pairwise ~ centre",
        in_r=f"summary(emmeans::emmeans(lm({LINEAR} + centre, data), pairwise ~ centre))"),
    job("lm: clustered", patients, LINEAR, cluster="centre"),
    job("lm: by", patients, LINEAR, by="sex",
        in_r=by_subgroup("sex", R_LM)),
    job("lm: by, 20 subgroups", patients, f"y ~ {TEN}", by="centre",
        in_r=by_subgroup("centre", f"lm(y ~ {TEN}, data)")),
    job("glm", patients, LOGISTIC, **BINOMIAL,
        in_r=f"confint({R_GLM})"),
    job("glm: Wald", patients, LOGISTIC, **BINOMIAL, conf_method="wald"),
    job("glm: term tests", patients, f"{LOGISTIC} + arm:stage", **BINOMIAL, term_tests=True,
        in_r=term_tests(R_GLM)),
    job("glm: emmeans", patients, LOGISTIC, **BINOMIAL, emmeans="pairwise ~ stage | arm",
        in_r=f"summary(emmeans::emmeans({R_GLM}, pairwise ~ stage | arm))"),
    job("glm: by", patients, LOGISTIC, **BINOMIAL, by="sex",
        in_r=by_subgroup("sex", R_GLM)),
    job("glm: Firth", patients, LOGISTIC, **BINOMIAL, firth=True),
    job("glm: negative binomial", patients, f"count ~ {USUAL}", family="negative_binomial"),
    job("multinom", patients, f"kind ~ {USUAL}"),
    job("manova", patients, "cbind(y, volume, x4) ~ arm + stage"),
    job("box_cox", patients, f"volume ~ {USUAL}"),
    job("univariable_table", patients, f"event ~ {TEN}", model="logistic",
        in_r="for (x in data[1:10]) confint(glm(data$event ~ x, binomial)); "
        f"confint(glm(event ~ {TEN}, binomial, data))"),
    job("cross_validate", patients, LOGISTIC, **BINOMIAL, seed=1,
        in_r=f"boot::cv.glm(data, {R_GLM}, K = 10)"),
    job("gee", patients, LOGISTIC, **BINOMIAL, id="matched", corstr="exchangeable"),
    job("glmnet", patients, f"y ~ {TEN}", seed=1,
        in_r=by_glmnet("y", "gaussian")),
    job("glmnet: wide", wide, on_all_features("y"), seed=1,
        in_r=by_glmnet("y", "gaussian")),
    job("glmnet: wide, logistic", wide, on_all_features("event"), **BINOMIAL, seed=1,
        in_r=by_glmnet("event", "binomial")),
    job("glmnet: Cox", patients, f"Surv(time, died) ~ {TEN}", family="cox", seed=1,
        in_r=by_glmnet("Surv(time, died)", "cox")),
    job("impute", patients, IMPUTED, model="glm", **BINOMIAL, m=20, seed=1,
        in_r=f"mice::pool(with(mice::mice(data[all.vars({IMPUTED})], 20, maxit = 10), "
        f"glm({IMPUTED}, binomial)))"),
    # Ordinal and multilevel models
    job("ordinal_summary", images, "score ~ processing"),
    job("vgc", images, "score ~ processing", case="patient", observer="observer", reference="A"),
    job("clm", patients, f"grade ~ {USUAL}",
        in_r=f"confint(ordinal::clm(ordered(grade) ~ {USUAL}, data = data))"),
    job("clm: 0-100 rating", patients, "rating ~ arm + x1 + x2", target=10,
        in_r="confint(ordinal::clm(ordered(rating) ~ arm + x1 + x2, data = data))"),
    job("clmm", images, f"score ~ {CROSSED}"),
    job("lmer", images, f"annoyance ~ {CROSSED}"),
    job("lmer: slopes", patients, "y ~ arm + stage + (x1 | centre)", term_tests=True),
    job("glmer", images, f"usable ~ {CROSSED}", **BINOMIAL),
    job("glmer: quadrature", patients, f"{LOGISTIC} + (1 | matched)", **BINOMIAL, n_agq=9),
    job("multilevel_multinom", images, f"choice ~ {CROSSED}"),
    # Survival
    job("survfit", patients, "Surv(time, died) ~ arm"),
    job("survdiff", patients, "Surv(time, died) ~ stage"),
    job("coxph", patients, COX),
    job("coxph: diagnostics", patients, COX, diagnostics=True,
        in_r=f"fit <- {R_COX}; cox.zph(fit); car::vif(fit); for (type in c('martingale', "
        "'deviance', 'dfbetas', 'scaledsch')) residuals(fit, type)"),
    job("coxph: term tests", patients, f"{COX} + arm:stage", term_tests=True,
        in_r=term_tests(R_COX)),
    job("coxph: by", patients, COX, by="sex",
        in_r=by_subgroup("sex", R_COX)),
    job("coxph: pspline", patients, f"{COX} + pspline(x4)",
        in_r=f"summary(coxph({COX} + pspline(x4), data))"),
    job("coxph: frailty", patients, f"{COX} + frailty(centre)",
        in_r=f"summary(coxph({COX} + frailty(centre), data))"),
    job("clogit", patients, "event ~ x1 + x2 + arm + strata(matched)"),
    job("survreg", patients, COX),
    job("surv_spline", patients, COX, k=2),
    job("cuminc", patients, **COMPETING),
    job("cuminc: 50 strata", registry, **COMPETING, strata="scanner", target=2),
    job("cuminc: 800 strata", registry, **COMPETING, strata="clinic", target=2),
    job("cuminc: 20 groups", patients, time="exact_time", event="cause", by="centre"),
    job("crr", patients, f"Surv(time, cause) ~ {USUAL}", failcode="1"),
    # Prediction
    job("validate", patients, LOGISTIC, model="glm", **BINOMIAL, seed=1),
    job("validate: linear bootstrap", patients, f"y ~ {TEN}", model="lm", **BOOTSTRAP,
        in_r=by_rms("ols", f"y ~ {TEN}"), target=10),
    job("validate: logistic bootstrap", patients, f"event ~ {TEN}", model="glm", **BINOMIAL,
        **BOOTSTRAP, in_r=by_rms("lrm", f"event ~ {TEN}"), target=10),
    job("validate: Cox bootstrap", patients, f"Surv(time, died) ~ {TEN}", model="coxph",
        **BOOTSTRAP, in_r=by_rms("cph", f"Surv(time, died) ~ {TEN}"), target=10),
    job("time_roc", patients, "Surv(time, died) ~ x1", times=[180, 365]),
    job("decision_curve", patients, "event ~ risk"),
    job("nomogram", patients, LOGISTIC, model="glm", **BINOMIAL),
    # Planning
    job("power_t_test", none, delta=0.5, power=0.8),
    job("power_prop_test", none, p1=0.7, p2=0.8, power=0.8),
    job("power_cor_test", none, r=0.3, power=0.8),
    job("power_roc_test", none, auc=0.8, auc2=0.85, correlation=0.5, power=0.8),
    job("sample_size_accuracy", none, sensitivity=0.9, prevalence=0.2, precision=0.05),
    job("power_mrmc", reads, effect=0.05, power=0.8),
    job("power_mrmc_trial", none, sensitivity=0.8, sensitivity_effect=0.06, specificity=0.85,
        specificity_effect=0, specificity_margin=0.05, n_readers=12, power=0.8, prevalence=0.4),
    job("recommend_method", images, outcome="score", predictors=["processing"],
        repeats=["observer", "patient"]),
    job("simulate_power", none, outcome="ordinal", n_observers=5, n_images=20, effect=0.5,
        observer_sd=0.8, image_sd=1.2, probabilities=[0.2, 0.3, 0.3, 0.2], seed=1,
        studies=lambda scale: 5 * scale),
    job("simulate_mrmc", none, auc=[0.8, 0.85], n_readers=5, n_diseased=50, n_healthy=50, seed=1,
        studies=lambda scale: 200 * scale),
]
# fmt: on
