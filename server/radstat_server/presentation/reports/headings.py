"""What a report calls a result that has no title. `info.method` would give its formula as code."""

from radstat.results import Info
from radstat_server.presentation import names

_NAMES = {
    "AccuracyRegression": "Diagnostic accuracy",
    "AccuracyTable": "Diagnostic accuracy",
    "Aov": "Analysis of variance",
    "BlandAltman": "Bland-Altman analysis",
    "BoxCox": "Box-Cox transformation",
    "Calibration": "Calibration",
    "ChisqTest": "Chi-squared test",
    "Clm": "Ordinal model",
    "Clmm": "Ordinal mixed model",
    "Clogit": "Conditional logistic model",
    "CohenKappa": "Cohen's kappa",
    "CorMatrix": "Correlations",
    "CorTest": "Correlation",
    "Coxph": "Cox model",
    "CrossValidate": "Cross-validation",
    "Crr": "Fine and Gray model",
    "Cuminc": "Cumulative incidence",
    "Describe": "Characteristics",
    "DiagnosticAccuracy": "Diagnostic accuracy",
    "FisherTest": "Fisher's exact test",
    "FleissKappa": "Fleiss's kappa",
    "FriedmanTest": "Friedman's test",
    "Gee": "Population-average model",
    "Glm": "Generalized linear model",
    "Glmer": "Generalized linear mixed model",
    "Glmnet": "Penalised model",
    "Icc": "Intraclass correlation",
    "Impute": "Model with multiple imputation",
    "Jafroc": "Free-response reader study",
    "KendallW": "Kendall's W",
    "KruskalTest": "Kruskal-Wallis test",
    "Lm": "Linear model",
    "Lmer": "Linear mixed model",
    "Manova": "Multivariate analysis of variance",
    "McnemarTest": "McNemar's test",
    "MethodComparison": "Comparison of methods",
    "Mrmc": "Reader study",
    "MrmcBinary": "Reader study of binary calls",
    "MrmcPredictive": "Readers' predictive values",
    "MrmcTime": "Reading times",
    "MrmcTrial": "Reader trial",
    "MultilevelMultinom": "Multinomial mixed model",
    "Multinom": "Multinomial model",
    "Nomogram": "Nomogram",
    "OnewayTest": "Comparison of means",
    "Polychoric": "Correlation of grades",
    "RaterAgreement": "Agreement among raters",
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
    "Vgc": "Visual grading characteristics",
    "WilcoxTest": "Wilcoxon's test",
}


def default(info: Info) -> str:
    if info.rpc not in _NAMES:
        return info.method
    if info.formula and info.formula.outcome and not info.formula.time:
        return f"{_NAMES[info.rpc]}: {names.bare(info, info.formula.outcome)}"
    return _NAMES[info.rpc]
