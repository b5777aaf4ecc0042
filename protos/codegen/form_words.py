"""What the web page calls arguments and choices. A name that is not here is spelt out as it is."""

# Shown although they have a default.
USUAL = {"data", "direction", "endpoint", "family", "paired", "summary", "p_values", "type"}
USUAL |= {"dist", "n_diseased", "n_healthy", "pairwise", "studies"}
USUAL |= {"sensitivity_effect", "specificity_effect"}
# Folded away although they have none.
RARE = {"derive", "subset", "seed", "id_columns", "cluster", "weights", "newdata", "reduced"}
RARE |= {"contrasts", "emmeans", "adjust", "control", "vcov", "cov", "conf_method", "link"}
RARE |= {"nominal", "numerator", "denominator", "tt", "cut", "anc", "knots", "probs", "rmean"}
RARE |= {"counts", "nrow", "digits_rank", "which", "fold", "standalone", "indeterminate"}
RARE |= {"tp", "fp", "fn", "tn", "indeterminate_diseased", "indeterminate_healthy", "study"}
RARE |= {"partial_specificity", "partial_sensitivity", "at_specificity", "at_sensitivity"}
RARE |= {"modality_reader", "error", "cov1", "cov2", "cov3", "pilot_cases", "accuracy"}
RARE |= {"limit_interval", "direction_y", "categorical", "means", "other_ratios", "curve_images"}
RARE |= {"random", "adjustment", "test_positive", "occasion", "methods", "patient_sd"}
RARE |= {"lambdas", "lambda_min_ratio", "unpenalised", "cengroup", "column_raters", "weight"}
RARE |= {"screen", "stay", "keep", "versus", "alpha", "s"}

# By name, or by analysis and name.
_TITLES = {
    "adjust": "Multiple comparisons",
    "alternative": "Alternative hypothesis",
    "anc": "Predictors of the shape",
    "anc_df": "Flexibility of the shape",
    "anova": "Analysis of deviance",
    "as_r": "R's uncorrected intervals and tests",
    "alpha": "Share of lasso in the penalty",
    "auc2": "AUC of the other test",
    "b": "Random tables",
    "by": "Groups",
    "cluster": "Cluster, such as the patient",
    "cengroup": "Groups with their own censoring",
    "censored": "Value that means no event",
    "conf_int": "Confidence interval",
    "conf_level": "Confidence level",
    "conf_method": "Kind of interval",
    "conf_type": "Kind of interval",
    "correct": "Correction for continuity or ties",
    "corstr": "Working correlation",
    "cov": "Covariance estimate",
    "ctype": "Hazard estimator",
    "data": "Table",
    "delta": "Difference to detect",
    "derive": "New columns",
    "direction": "Scores that point to disease",
    "direction_y": "Second scores that point to disease",
    "dist": "Distribution",
    "effect": "Effect to detect",
    "emmeans": "Marginal means",
    "endpoint": "Measure of accuracy",
    "failcode": "Cause to model",
    "family": "Kind of outcome",
    "fixed": "Taken as fixed",
    "fn": "False negatives",
    "fom": "Figure of merit",
    "formula": "Model",
    "fp": "False positives",
    "id": "Patient ID",
    "id_columns": "IDs to check for repeats",
    "independent": "Rows are independent",
    "lambdas": "Penalties",
    "lesions": "Table of lesions",
    "levels": "Grades, lowest first",
    "lr_negative": "Negative likelihood ratio",
    "lr_positive": "Positive likelihood ratio",
    "margin": "Non-inferiority margin",
    "max": "Upper end",
    "min": "Lower end",
    "ml": "Maximum likelihood",
    "modality": "Modality or condition",
    "model": "Kind of model",
    "mu": "Value under the null hypothesis",
    "n": "Sample size",
    "n_agq": "Quadrature points",
    "n_diseased": "Diseased cases",
    "n_healthy": "Healthy cases",
    "newdata": "Table to predict for",
    "nfolds": "Folds",
    "nlambda": "Number of penalties",
    "nrow": "Rows of the counts",
    "null_value": "Value under the null hypothesis",
    "p1": "Proportion in the first group",
    "p2": "Proportion in the second group",
    "p_values": "P values",
    "partial": "Axis of a partial area",
    "pairwise": "Compare each pair",
    "points": "Each row's values",
    "positive": "Positive class",
    "pretest": "Pre-test probability",
    "probs": "Quantiles",
    "r": "Correlation",
    "reads": "Table of who read what",
    "reduced": "Smaller model to compare with",
    "reml": "Restricted maximum likelihood",
    "rmean": "Restricted mean up to",
    "seed": "Random seed",
    "sig_level": "Significance level",
    "smd": "Standardised differences",
    "standalone": "Reader that is an algorithm",
    "stype": "Survival estimator",
    "subset": "Only rows where",
    "test_positive": "Value that is a positive call",
    "tn": "True negatives",
    "tp": "True positives",
    "truth": "Reference standard",
    "tt": "Change over time",
    "type": "Design",
    "var_equal": "Assume equal variances",
    "vcov": "Standard errors",
    "validation": "Table of other patients",
    "versus": "Model to compare with",
    "x": "First column",
    "y": "Second column",
    "ChisqTest.p": "Expected proportions",
    "CrossValidate.k": "Folds",
    "s": "Penalty to use",
    "Impute.m": "Imputations",
    "Impute.maxit": "Rounds",
    "PAdjust.n": "Number of comparisons",
    "PAdjust.p": "P values",
    "PowerRocTest.kappa": "Healthy cases for each diseased one",
    "ShapiroTest.x": "Column",
    "SurvSpline.k": "Inner knots",
    "Validate.k": "Folds",
}
_CHOICES = {
    "bh": "Benjamini-Hochberg",
    "binomial": "Yes or no (binomial)",
    "by": "Benjamini-Yekutieli",
    "clm": "Ordinal",
    "coxph": "Cox",
    "delong": "DeLong",
    "gaussian": "Normal (Gaussian)",
    "glm": "Logistic, or another GLM",
    "glmnet": "Lasso or ridge",
    "higher": "Higher scores",
    "inverse_gaussian": "Inverse Gaussian",
    "km": "Kaplan-Meier",
    "lm": "Linear",
    "lower": "Lower scores",
    "negative_binomial": "Overdispersed counts (negative binomial)",
    "or": "Obuchowski-Rockette",
    "orh": "Obuchowski-Rockette-Hillis",
    "poisson": "Counts (Poisson)",
    "survreg": "Parametric survival",
    "wafroc": "wAFROC",
    "two_sided": "Two-sided",
    "one_sided": "One-sided",
    "ustat": "U-statistics",
}
_CAPITALS = {"auc", "ppa", "npa", "dbm", "glmm", "fdr", "sd", "id", "roc", "mover", "icc", "df"}
_CAPITALS |= {"hc0", "hc1", "hc2", "hc3", "froc", "afroc", "lroc", "jafroc", "ppv", "npv"}


def title(name: str, rpc: str) -> str:
    return _TITLES.get(f"{rpc}.{name}") or _TITLES.get(name) or _spelt_out(name)


def choice(word: str) -> str:
    return _CHOICES.get(word) or _spelt_out(word)


def _spelt_out(name: str) -> str:
    words = [word.upper() if word in _CAPITALS else word for word in name.split("_")]
    if words[1:]:
        words[0] = {"n": "number of", "var": "variance of"}.get(words[0], words[0])
    text = " ".join(words)
    return text[0].upper() + text[1:]
