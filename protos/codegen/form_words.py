"""What the web page calls arguments and choices. A name that is not here is spelt out as it is."""

# Shown although they have a default.
USUAL = {"data", "direction", "endpoint", "family", "paired", "summary", "p_values", "type"}
USUAL |= {"dist", "n_diseased", "n_healthy", "pairwise", "studies"}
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

# By name, or by analysis and name.
_TITLES = {
    "adjust": "Adjustment for multiple comparisons",
    "alternative": "Alternative hypothesis",
    "anc": "Predictors of the shape",
    "anc_df": "Flexibility of the shape",
    "anova": "Analysis of deviance",
    "as_r": "R's uncorrected intervals and tests",
    "b": "Random tables",
    "by": "Groups",
    "cluster": "Cluster, such as the patient",
    "conf_int": "Confidence interval",
    "conf_level": "Confidence level",
    "conf_method": "Kind of interval",
    "conf_type": "Kind of interval",
    "correct": "Correction for continuity or ties",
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
    "family": "Kind of outcome",
    "fixed": "Taken as fixed",
    "fn": "False negatives",
    "formula": "Model",
    "fp": "False positives",
    "id": "Patient ID",
    "id_columns": "IDs to check for repeats",
    "independent": "Rows are independent",
    "levels": "Grades, lowest first",
    "lr_negative": "Negative likelihood ratio",
    "lr_positive": "Positive likelihood ratio",
    "margin": "Non-inferiority margin",
    "max": "Upper end",
    "min": "Lower end",
    "ml": "Maximum likelihood",
    "modality": "Modality or condition",
    "mu": "Value under the null hypothesis",
    "n": "Sample size",
    "n_agq": "Quadrature points",
    "n_diseased": "Diseased cases",
    "n_healthy": "Healthy cases",
    "newdata": "Table to predict for",
    "nrow": "Rows of the counts",
    "null_value": "Value under the null hypothesis",
    "p1": "Proportion in the first group",
    "p2": "Proportion in the second group",
    "p_values": "P values",
    "pairwise": "Compare each pair",
    "points": "Each row's values",
    "positive": "Value that means disease or event",
    "pretest": "Pre-test probability",
    "probs": "Quantiles",
    "r": "Correlation",
    "reduced": "Smaller model to compare with",
    "reml": "Restricted maximum likelihood",
    "rmean": "Restricted mean up to",
    "seed": "Random seed",
    "sig_level": "Significance level",
    "smd": "Standardised differences",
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
    "x": "First column",
    "y": "Second column",
    "ChisqTest.p": "Expected proportions",
    "CrossValidate.k": "Folds",
    "PAdjust.n": "Number of comparisons",
    "PAdjust.p": "P values",
    "ShapiroTest.x": "Column",
    "SurvSpline.k": "Inner knots",
}
_CHOICES = {
    "bh": "Benjamini-Hochberg",
    "binomial": "Yes or no (binomial)",
    "by": "Benjamini-Yekutieli",
    "delong": "DeLong",
    "gaussian": "Normal (Gaussian)",
    "higher": "Higher scores",
    "km": "Kaplan-Meier",
    "lower": "Lower scores",
    "or": "Obuchowski-Rockette",
    "orh": "Obuchowski-Rockette-Hillis",
    "poisson": "Counts (Poisson)",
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
