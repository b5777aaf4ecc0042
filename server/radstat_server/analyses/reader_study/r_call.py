"""The R code that gives an analysis's numbers, where MRMCaov, iMRMC or lme4 has it."""

from collections.abc import Sequence

from radstat_server.analyses.reader_study.endpoints import (
    BinormalArea,
    EmpiricalArea,
    ProperBinormalArea,
    Proportion,
)
from radstat_server.analyses.reader_study.plan import Plan
from radstat_server.analyses.reader_study.reads import ReadColumns
from radstat_server.answer import r_code
from radstat_server.answer.schema import StudyDesign
from radstat_server.data.table import Numbers, Table


def r_call(
    data: Table,
    columns: ReadColumns,
    positive: str,
    plan: Plan,
    design: StudyDesign,
    groups: Sequence[str],
) -> str:
    """`groups` are those of glmm's random intercepts."""
    level = plan.conf_level
    analysis = _imrmc(plan, level) if plan.method == "ustat" else _mrmcaov(plan, design, level)
    if groups:
        analysis = _lme4(plan, design, groups)
    # R would have to be told how other spellings of the truth, or ratings in words, were read.
    plain = len(data[columns.truth].as_factor().without_unused().levels) == 2
    if not (analysis and columns.modality and plain and isinstance(data[columns.rating], Numbers)):
        return ""
    parts = {part: r_code.column(name) for part, name in vars(columns).items() if name}
    parts["truth"] = f"as.integer({parts['truth']} == {r_code.string(positive)})"
    if plan.threshold is not None:
        parts["rating"] = f"as.integer({parts['rating']} >= {plan.threshold!r})"
    frame = ", ".join(f"{part} = {code}" for part, code in parts.items())
    return f"reads <- na.omit(data.frame({frame})); {analysis}"


def _mrmcaov(plan: Plan, design: StudyDesign, level: float) -> str:
    endpoint = plan.endpoint
    if isinstance(endpoint, Proportion):
        metric = "binary_sens" if endpoint.classes == "diseased" else "binary_spec"
    else:
        metric = {
            EmpiricalArea: "empirical_auc",
            BinormalArea: "binormal_auc",
            ProperBinormalArea: "binormalLR_auc",
        }.get(type(endpoint), "")
    cov = "DeLong" if plan.cov == "delong" else plan.cov
    has_cov = cov == "jackknife" or (
        isinstance(endpoint, EmpiricalArea)
        and (cov == "unbiased" or design.kind == "fully_crossed")
    )
    has_design = design.n_modalities > 1 and design.kind not in (
        "readers_nested_in_modality",
        "partly_paired",
    )
    if not (plan.method == "orh" and metric and has_cov and has_design) or plan.clustered:
        return ""
    reader = "fixed(reader)" if plan.fixed == "readers" else "reader"
    case = "fixed(case)" if plan.fixed == "cases" else "case"
    return (
        f"library(MRMCaov); summary(mrmc({metric}(truth, rating), modality, {reader}, {case}, "
        f"data = reads, cov = {cov}), conf.level = {level!r})"
    )


def _lme4(plan: Plan, design: StudyDesign, groups: Sequence[str]) -> str:
    """The population averages. R has no routine for their intervals."""
    state = int(plan.endpoint.classes == "diseased")
    fixed = "0 + factor(modality)" if design.n_modalities > 1 else "1"
    random = "".join(f" + (1 | {group})" for group in groups)
    return (
        f"fit <- lme4::glmer(rating == truth ~ {fixed}{random}, subset(reads, truth == {state}), "
        'binomial, lme4::glmerControl("bobyqa", tolPwrss = 1e-13)); '
        's <- sqrt(sum(lme4::getME(fit, "theta")^2)); sapply(lme4::fixef(fit), function(b) '
        "integrate(function(z) plogis(b + s * z) * dnorm(z), -Inf, Inf)$value)"
    )


def _imrmc(plan: Plan, level: float) -> str:
    if plan.fixed != "none" or level != 0.95:
        return ""
    # iMRMC has areas only. Against a class rated 0.5 throughout, an area is a proportion.
    score = {
        "both": "rating",
        "diseased": "ifelse(truth == 1, rating, 0.5)",
        "healthy": "ifelse(truth == 0, rating, 0.5)",
    }[plan.endpoint.classes]
    return (
        "iMRMC::doIMRMC(iMRMC::createIMRMCdf(with(reads, data.frame(readerID = factor(reader), "
        f"caseID = factor(case), modalityID = factor(modality), score = {score}, "
        'truth = factor(truth))), truePositiveFactor = "1"))$Ustat'
    )
