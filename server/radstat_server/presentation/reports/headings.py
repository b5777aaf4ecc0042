"""What a report calls a result that has no title. `info.method` would give its formula as code."""

from radstat.results import Info
from radstat_server.presentation import names

_NAMES = {
    "AccuracyTable": "Diagnostic accuracy",
    "BlandAltman": "Bland-Altman analysis",
    "BoxCox": "Box-Cox transformation",
    "Clm": "Ordinal model",
    "Clmm": "Ordinal mixed model",
    "Clogit": "Conditional logistic model",
    "CorTest": "Correlation",
    "Coxph": "Cox model",
    "Crr": "Fine and Gray model",
    "CrossValidate": "Cross-validation",
    "Cuminc": "Cumulative incidence",
    "Describe": "Characteristics",
    "DiagnosticAccuracy": "Diagnostic accuracy",
    "FriedmanTest": "Friedman's test",
    "Gee": "Population-average model",
    "Glm": "Generalized linear model",
    "Glmer": "Generalized linear mixed model",
    "Glmnet": "Penalised model",
    "Impute": "Model with multiple imputation",
    "KruskalTest": "Kruskal-Wallis test",
    "Lm": "Linear model",
    "Lmer": "Linear mixed model",
    "Manova": "Multivariate analysis of variance",
    "Mrmc": "Reader study",
    "MrmcBinary": "Reader study of binary calls",
    "MultilevelMultinom": "Multinomial mixed model",
    "Multinom": "Multinomial model",
    "Nomogram": "Nomogram",
    "Roc": "ROC curve",
    "RocTest": "Comparison of ROC curves",
    "SurvSpline": "Flexible parametric survival model",
    "Survdiff": "Comparison of survival curves",
    "Survfit": "Survival",
    "Survreg": "Parametric survival model",
    "TTest": "Comparison of means",
    "TukeyHsd": "Tukey's comparisons",
    "UnivariableTable": "Univariable and multivariable models",
    "Validate": "Validation of a model",
    "WilcoxTest": "Wilcoxon's test",
}


def default(info: Info) -> str:
    if info.rpc not in _NAMES:
        return info.method
    if info.formula and info.formula.outcome and not info.formula.time:
        return f"{_NAMES[info.rpc]}: {names.bare(info, info.formula.outcome)}"
    return _NAMES[info.rpc]
