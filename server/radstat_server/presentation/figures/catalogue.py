"""Which figures each analysis has, their captions, and what each needs of the request."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from radstat_server.presentation import model_terms, names, performance, subgroups
from radstat_server.presentation.call import Settings
from radstat_server.presentation.figures.entry import MOST_BANDS, Entry
from radstat_server.presentation.wording import marginal, phrases

_POINTS = {"points": True}
_INTERVALS = "with {confidence} intervals."


def _has(part: str) -> Callable[[Any, Settings], object]:
    return lambda result, settings: getattr(result, part)


def _performance_has(part: str) -> Callable[[Any, Settings], object]:
    def has(result: Any, settings: Settings) -> bool:
        shown = performance.series(result)
        return bool(shown) and all(getattr(own.performance, part) for own in shown)

    return has


def _has_times(result: Any, settings: Settings) -> bool:
    return len(result.counts) > 1


def _converged(result: Any, settings: Settings) -> bool:
    return result.info.converged is not False


def _is_one_fit(result: Any, settings: Settings) -> bool:
    """Not one for each of several outcomes."""
    return _converged(result, settings) and not getattr(result, "outcomes", None)


def _with_bands(words: str) -> Callable[[Any, Settings], str]:
    def caption(result: Any, settings: Settings) -> str:
        banded = len(result.curves) <= MOST_BANDS and settings.get("conf_type") != "none"
        return words.replace("{bands}", ", with pointwise {confidence} bands" if banded else "")

    return caption


def _readers_caption(result: Any, settings: Settings) -> str:
    caption = f"Each reader's accuracy and the mean, {_INTERVALS}"
    if settings["standalone"]:
        caption += " The algorithm's rows are its accuracy on each reader's cases."
    return caption


def _differences_caption(result: Any, settings: Settings) -> str:
    sides = "the algorithm and the readers" if settings.get("standalone") else "modalities"
    return f"Differences between {sides}, {_INTERVALS}{_margin(settings)}"


def _observers_caption(result: Any, settings: Settings) -> str:
    return f"Each observer's area under the VGC curve and the mean, {_INTERVALS}{_margin(settings)}"


def _roc_caption(result: Any, settings: Settings) -> str:
    if result.fitted:
        return f"The empirical ROC curve and the fitted one. Areas are given {_INTERVALS}"
    return f"The empirical ROC curve. Its area is given {_INTERVALS}"


def _margin(settings: Settings) -> str:
    return " The dashed line is the margin of non-inferiority." if settings.get("margin") else ""


def _methods_caption(result: Any, settings: Settings) -> str:
    return (
        f"The methods side by side, {_INTERVALS}{_margin(settings)} ORH: Obuchowski-Rockette with "
        "Hillis's degrees of freedom; OR: with the original ones; DBM: Dorfman-Berbaum-Metz; "
        "GLMM: logistic mixed model."
    )


def _effects_caption(result: Any, settings: Settings) -> str:
    subject = "The predictors' coefficients"
    if model_terms.ratios(result):
        name = phrases.capital(model_terms.ratio_name(result.info))
        subject = f"{name} for each term, on a logarithmic scale"
    caption = f"{subject}, {_INTERVALS}"
    if result.info.reference and model_terms.model(result.info).has_baseline:
        caption += f" Reference: {names.shown(result.info, result.info.reference)}."
    return f"{caption} {model_terms.bases_note(result)}" if result.bases else caption


def _has_ratios(result: Any, settings: Settings) -> bool:
    return bool(model_terms.ratios(result)) and not result.info.failed


def _has_only_coefficients(result: Any, settings: Settings) -> bool:
    if model_terms.ratios(result) or result.info.failed:
        return False
    return bool(model_terms.coefficients(result))


def _unless_failed(has: Callable[[Any, Settings], object]) -> Callable[[Any, Settings], object]:
    return lambda result, settings: not result.info.failed and has(result, settings)


def _fitted(part: str) -> Callable[[Any, Settings], object]:
    return lambda result, settings: any(x.estimate is not None for x in getattr(result, part))


def _is_paired(result: Any, settings: Settings) -> bool:
    is_asked = settings.get("paired") or settings.get("id")
    has_pair = result.info.formula and result.info.formula.pair
    return bool(is_asked or has_pair or hasattr(result, "n_blocks"))


def _has_samples(result: Any, settings: Settings) -> bool:
    return not _is_paired(result, settings) and bool(getattr(result, "summaries", True))


def _of_samples(words: str) -> Callable[[Any, Settings], str]:
    """{of} names what was measured."""

    def caption(result: Any, settings: Settings) -> str:
        info = result.info
        if info.formula:
            measured = [info.formula.outcome]
        elif hasattr(result, "summaries"):
            measured = [row.term for row in result.summaries]
        else:
            measured = [x.column for x in info.columns if x.argument in ("x", "y", "columns")]
        named = phrases.series(names.shown(info, x) for x in dict.fromkeys(measured))
        return words.replace("{of}", f" of {named}" if named else "")

    return caption


def _scatter_caption(result: Any, settings: Settings) -> str:
    return f"{settings.named('y')} against {settings.named('x')}."


def _is_log_log(result: Any, settings: Settings) -> bool:
    parts = model_terms.formula(result.info)
    return bool(parts.logged_outcome and parts.logged_predictor)


def _survival_caption(result: Any, settings: Settings) -> str:
    subject = "Survival free of every cause" if result.incidence else "Survival curves"
    words = _with_bands(subject + "{bands}. Upright marks are censored times.")
    said = [words(result, settings)]
    if result.median_follow_up is not None:
        said.append("Median follow-up is by the reverse Kaplan-Meier method.")
    if result.log_rank and result.log_rank.has_few_events:
        said.append("A group expects fewer than five events, so the P value is approximate.")
    return " ".join(said)


def _hazard_caption(result: Any, settings: Settings) -> str:
    ties = ", with Fleming and Harrington's correction for ties" if settings["ctype"] == 2 else ""
    return f"The Nelson-Aalen cumulative hazard{ties}."


def _simulated_caption(result: Any, settings: Settings) -> str:
    subject = _POWER if settings["effect"] else "The type I error against the size of the study."
    return f"{subject} Bars reach one Monte Carlo error each way."


def _subgroups_caption(result: Any, settings: Settings) -> str:
    return f"Each subgroup of {settings.named('by')} and the overall result, {_INTERVALS}"


# It comes first, and so is the main figure whenever `by` is set.
_SUBGROUPS = Entry("subgroups", "by_subgroup.estimates", _subgroups_caption, subgroups.shown)
_RATIOS = Entry("ratios", "effects.ratios", _effects_caption, _has_ratios)
_COEFFICIENTS = Entry(
    "coefficients", "effects.coefficients", _effects_caption, _has_only_coefficients
)
_AFTER_FIT = (
    Entry(
        "marginal_contrasts",
        "postestimation.contrasts",
        marginal.contrasts_caption,
        _unless_failed(marginal.contrasts),
    ),
    Entry(
        "marginal_means",
        "postestimation.means",
        marginal.means_caption,
        _unless_failed(marginal.means),
    ),
    Entry(
        "effect_curves",
        "postestimation.curves",
        marginal.curves_caption,
        _unless_failed(marginal.has_curves),
        {"effect_curves": True},
    ),
)
_EFFECTS = (_SUBGROUPS, _RATIOS, _COEFFICIENTS, *_AFTER_FIT)
_FIT = Entry(
    "fit",
    "regression.fit",
    "The observed outcome and the model's fitted mean.",
    _is_one_fit,
    _POINTS,
)
_CHECKS = (
    Entry(
        "residuals",
        "regression.residuals",
        "Residuals against fitted values.",
        _is_one_fit,
        {"diagnostics": True},
    ),
    Entry(
        "qq",
        "regression.qq",
        "Standardized residuals against normal quantiles. The line joins their quartiles.",
        _is_one_fit,
        _POINTS,
    ),
    Entry(
        "influence",
        "regression.influence",
        "Cook's distance of each row, and standardized residuals against leverage. The rows with "
        "the largest distances are numbered.",
        _is_one_fit,
        {"diagnostics": True},
    ),
)
_BOX = Entry(
    "box",
    "samples.box",
    _of_samples(
        "Each value{of}, with the median and the quartiles. Whiskers reach the last value within "
        "1.5 interquartile ranges of the box."
    ),
    _has_samples,
    _POINTS,
)
_DOTS = Entry(
    "dots", "samples.dots", _of_samples("Each value{of}. Bars are medians."), _has_samples, _POINTS
)
_PAIRED = Entry(
    "paired",
    "samples.paired",
    _of_samples("Each subject's values{of}, joined by a line."),
    _is_paired,
    _POINTS,
)
_QQ = Entry(
    "qq",
    "samples.qq",
    _of_samples("The values{of} against normal quantiles. The line joins their quartiles."),
    lambda result, settings: _is_paired(result, settings) or _has_samples(result, settings),
    _POINTS,
)
_READERS = (
    Entry("readers", "readers.accuracies", _readers_caption),
    Entry("differences", "readers.differences", _differences_caption, _has("differences")),
)
_DESIGN = Entry(
    "design",
    "readers.who_read_what",
    "Who read what: each bar covers the cases with a complete read by one reader.",
    needs={"cases_read": True},
)
_POST_TEST = "The probability of disease after a result, against that before the test"
_POWER = "Power against the size of the study."

_NET_BENEFIT = "The net benefit of treating at or above each threshold risk."
_VALIDATION = (
    Entry(
        "calibration",
        "prediction.calibration",
        "Calibration in patients whom the model had not seen. Points are groups, with "
        "{confidence} intervals, and curves are local linear fits. Perfect calibration follows "
        "the diagonal.",
        _performance_has("calibration"),
    ),
    Entry(
        "roc",
        "prediction.validated_roc",
        f"ROC curves in patients whom the model had not seen. Areas are given {_INTERVALS}",
        _performance_has("roc"),
    ),
    Entry("decision_curve", "prediction.decision", _NET_BENEFIT, _performance_has("net_benefit")),
)

CATALOGUE: dict[str, tuple[Entry, ...]] = {
    "Mrmc": (
        _SUBGROUPS,
        Entry(
            "roc",
            "roc.averaged",
            "ROC curves averaged over readers: the mean sensitivity at each specificity. Thin "
            f"lines are single readers. Areas are given {_INTERVALS}",
            _has("modality_curves"),
        ),
        *_READERS,
        Entry("reader_roc", "roc.by_reader", "Each reader's ROC curves.", _has("reader_curves")),
        _DESIGN,
    ),
    "Jafroc": (
        _SUBGROUPS,
        Entry(
            "afroc",
            "localisation.afroc",
            "The curves whose areas are the figure of merit, averaged over readers. Thin lines are "
            "single readers. Each curve's last stretch joins its lowest mark to the corner. Areas "
            f"are given {_INTERVALS}",
        ),
        Entry(
            "froc",
            "localisation.froc",
            "FROC curves averaged over readers. Thin lines are single readers, whose curves count "
            "as level past their ends. Points are the mean lesion sensitivity and false marks per "
            f"case, {_INTERVALS}",
        ),
        *_READERS,
        _DESIGN,
    ),
    "MrmcBinary": (
        Entry(
            "operating_points",
            "roc.operating_points",
            f"Each reader's accuracy (open), and the means (filled) {_INTERVALS}",
        ),
        Entry("differences", "readers.by_endpoint", _differences_caption, _has("differences")),
        Entry("methods", "readers.by_method", _methods_caption),
    ),
    "MrmcTrial": (
        Entry(
            "claims",
            "reader_trial.claims",
            "Each claim's estimate with its {confidence} interval: a difference, a ratio of times, "
            "or for a goal the accuracy itself. A claim needs its whole interval on the shaded "
            "side of the dashed line.",
        ),
    ),
    "MrmcPredictive": (
        Entry(
            "measures",
            "reader_trial.predictive_values",
            f"Predictive values and accuracy over readers, {_INTERVALS}",
        ),
        Entry(
            "differences",
            "reader_trial.predictive_differences",
            _differences_caption,
            _has("differences"),
        ),
    ),
    "MrmcTime": (
        Entry(
            "ratios",
            "reader_trial.ratios",
            f"Ratios of geometric mean reading times, on a logarithmic scale, {_INTERVALS}",
            _has("ratios"),
        ),
        Entry(
            "readers",
            "reader_trial.times",
            f"Geometric mean reading times, on a logarithmic scale, {_INTERVALS}",
        ),
    ),
    "PowerMrmcTrial": (Entry("power", "planning.trial", _POWER),),
    "Roc": (
        _SUBGROUPS,
        Entry(
            "roc",
            "roc.single",
            _roc_caption,
            needs={"curve": True},
        ),
    ),
    "RocTest": (
        _SUBGROUPS,
        Entry(
            "roc",
            "roc.compared",
            f"The two empirical ROC curves. Areas are given {_INTERVALS}",
            needs={"curve": True},
        ),
    ),
    "DiagnosticAccuracy": (
        _SUBGROUPS,
        Entry(
            "post_test",
            "diagnostic.post_test",
            f"{_POST_TEST}. Bands come from the likelihood ratios' {{confidence}} intervals.",
            _has("lr_positive"),
            {"curves": True},
        ),
    ),
    "PostTestProbability": (
        Entry("post_test", "diagnostic.post_test", f"{_POST_TEST}.", needs={"curves": True}),
        Entry(
            "likelihood_ratios",
            "diagnostic.likelihood_ratios",
            f"{_POST_TEST}, for several likelihood ratios (LR). Solid lines are positive results, "
            "and dashed lines negative ones.",
            needs={"curves": True},
        ),
    ),
    "Calibration": (
        Entry(
            "calibration",
            "diagnostic.calibration",
            "Observed against predicted probability. Points are groups of cases, with exact "
            "{confidence} intervals. Perfect calibration follows the diagonal.",
        ),
    ),
    "AccuracyRegression": (
        Entry("measures", "effects.accuracy", f"Each modality's accuracy, {_INTERVALS}"),
        Entry("differences", "effects.accuracy_gaps", _differences_caption, _has("comparisons")),
    ),
    "Vgc": (
        Entry(
            "vgc",
            "roc.vgc",
            "The visual grading characteristics curve: the shares of ratings at or above each "
            f"grade. Its area is given {_INTERVALS}",
        ),
        Entry(
            "observers",
            "readers.observers",
            _observers_caption,
            _has("observers"),
        ),
    ),
    "OrdinalSummary": (Entry("scores", "grades.stacked", "The share of ratings in each grade."),),
    "BlandAltman": (
        Entry(
            "bland_altman",
            "pairs.bland_altman",
            "Bland-Altman plot. Shading marks the {confidence} intervals of the bias and of the "
            "limits of agreement.",
            needs=_POINTS,
        ),
    ),
    "Repeatability": (
        Entry(
            "spread",
            "biomarkers.spreads",
            "The standard deviation (SD) of each subject's measurements against their mean.",
            needs=_POINTS,
        ),
    ),
    "MethodComparison": (
        Entry(
            "lines",
            "biomarkers.two_lines",
            "One method against the other. Each slope has its {confidence} interval.",
            needs=_POINTS,
        ),
    ),
    "LimitsOfAgreement": (
        Entry(
            "agreement",
            "biomarkers.about_the_mean",
            "Each measurement against the readers' mean. Shading marks the {confidence} intervals "
            "of the limits of agreement.",
            needs=_POINTS,
        ),
    ),
    "RaterAgreement": (
        Entry("coefficients", "biomarkers.coefficients", f"Agreement among raters, {_INTERVALS}"),
    ),
    "FeatureIcc": (
        Entry(
            "features",
            "biomarkers.features",
            f"Each feature's intraclass correlation, {_INTERVALS} The dashed line is the cutoff.",
            lambda result, settings: result.median is not None,
        ),
    ),
    "CorTest": (Entry("scatter", "pairs.correlation", _scatter_caption, needs=_POINTS),),
    **dict.fromkeys(("TTest", "WilcoxTest"), (_PAIRED, _BOX, _DOTS, _QQ)),
    **dict.fromkeys(("Describe", "OnewayTest", "KruskalTest"), (_BOX, _DOTS, _QQ)),
    "FriedmanTest": (_PAIRED,),
    "Aov": (
        replace(_PAIRED, applies=lambda result, settings: result.n_complete and result.conditions),
    ),
    "ShapiroTest": (_QQ,),
    "BoxCox": (Entry("profile", "regression.box_cox", "The Box-Cox profile log-likelihood."),),
    "TukeyHsd": (
        Entry(
            "differences",
            "effects.pairwise",
            "Differences between means, with simultaneous {confidence} intervals.",
        ),
    ),
    "Lm": (
        _SUBGROUPS,
        _FIT,
        Entry(
            "log_axes",
            "regression.log_axes",
            "The observed outcome and the fitted line, on logarithmic axes.",
            _is_log_log,
            _POINTS,
        ),
        _COEFFICIENTS,
        *_AFTER_FIT,
        *_CHECKS,
        Entry(
            "partial",
            "regression.partial",
            "Partial-regression plots: the outcome against each column, both adjusted for the "
            "other columns. Each line's slope is the coefficient.",
            lambda result, settings: (
                not result.outcomes
                and len(model_terms.effects(result.coefficients, result.info)) > 1
            ),
            _POINTS,
        ),
    ),
    "Glm": (*_EFFECTS, _FIT, *_CHECKS),
    "UnivariableTable": (
        Entry(
            "effects",
            "effects.alone_and_adjusted",
            f"Each predictor's effect alone (open) and adjusted (filled), {_INTERVALS}",
            lambda result, settings: not result.info.failed,
        ),
    ),
    "Glmnet": (
        Entry(
            "cross_validation",
            "penalised.cross_validation",
            "Cross-validated deviance against the penalty, with bars of one standard error. The "
            "upper axis counts the features selected.",
            _has("n_folds"),
        ),
        Entry(
            "path",
            "penalised.path",
            "Each feature's coefficient, for one standard deviation, against the penalty. The "
            "upper axis counts the features selected.",
            lambda result, settings: len(result.path) > 1,
            {"coefficient_paths": True},
        ),
        Entry(
            "coefficients",
            "penalised.coefficients",
            "The largest penalised coefficients, for one standard deviation of each feature. They "
            "are shrunk, and have no intervals.",
            _has("n_selected"),
        ),
    ),
    "Impute": (
        _RATIOS,
        _COEFFICIENTS,
        Entry(
            "missing",
            "imputation.patterns",
            "The commonest patterns of missing values, with the number of observations that have "
            "each. A coloured cell is missing. Percentages are of all observations.",
        ),
        Entry(
            "complete_cases",
            "imputation.beside_complete_cases",
            f"Each effect after imputation (filled) and in complete cases (open), {_INTERVALS}",
            lambda result, settings: model_terms.with_complete_cases(result),
        ),
        *_AFTER_FIT,
    ),
    "Lmer": (_SUBGROUPS, _COEFFICIENTS, *_AFTER_FIT),
    **dict.fromkeys(("Gee", "Glmer", "Clm", "Clmm", "Clogit", "Survreg"), _EFFECTS),
    **dict.fromkeys(("Multinom", "MultilevelMultinom"), _EFFECTS),
    "Survfit": (
        Entry(
            "incidence",
            "survival.aalen_johansen",
            "Aalen-Johansen cumulative incidence of each cause. Any band is a pointwise "
            "{confidence} band.",
            _has("incidence"),
        ),
        Entry("survival", "survival.kaplan_meier", _survival_caption),
        Entry("cumulative_hazard", "survival.nelson_aalen", _hazard_caption),
    ),
    "Coxph": (
        _SUBGROUPS,
        _RATIOS,
        *_AFTER_FIT,
        Entry(
            "schoenfeld",
            "cox.schoenfeld",
            "Scaled Schoenfeld residuals, with a smooth curve and its pointwise {confidence} "
            "band. Under proportional hazards it follows the dashed line, the fitted coefficient.",
            _has("zph"),
            {"residuals": True},
        ),
        Entry(
            "influence",
            "cox.influence",
            "How far each row moves each coefficient, in standard errors.",
            _has("zph"),
            {"residuals": True},
        ),
        Entry(
            "survival",
            "survival.predicted",
            _with_bands("Predicted survival{bands}."),
            lambda result, settings: any(curve.time for curve in result.curves),
        ),
    ),
    "Crr": (
        _SUBGROUPS,
        _RATIOS,
        *_AFTER_FIT,
        Entry(
            "incidence",
            "survival.predicted_incidence",
            "Predicted cumulative incidence. Any band is a pointwise {confidence} band.",
            lambda result, settings: result.curves and _fitted("at_times")(result, settings),
        ),
    ),
    "SurvSpline": (
        Entry(
            "survival",
            "survival.smooth_survival",
            "Fitted survival. Any band is a pointwise {confidence} band.",
            _fitted("survival"),
            {"times": ()},
        ),
        Entry(
            "hazard",
            "survival.smooth_hazard",
            "The fitted hazard. Any band is a pointwise {confidence} band.",
            _fitted("hazard"),
            {"times": ()},
        ),
        *_EFFECTS,
    ),
    "Validate": _VALIDATION,
    "TimeRoc": (
        Entry(
            "roc",
            "prediction.timed_roc",
            f"Time-dependent ROC curves. Areas are given {_INTERVALS}",
        ),
        Entry(
            "auc",
            "prediction.auc_over_time",
            "The time-dependent AUC, with pointwise {confidence} bands.",
            _has_times,
        ),
        Entry(
            "brier",
            "prediction.brier_over_time",
            "The Brier score over time, with pointwise {confidence} bands.",
            _has_times,
        ),
    ),
    "DecisionCurve": (Entry("decision_curve", "prediction.decision", _NET_BENEFIT),),
    "Nomogram": (
        Entry(
            "nomogram",
            "prediction.nomogram",
            "Read each predictor's points off the top scale, add them, and read the prediction "
            "under the total.",
        ),
    ),
    "Cuminc": (
        Entry(
            "incidence",
            "survival.incidence",
            "Cumulative incidence of each cause. Any band is a pointwise {confidence} band.",
            needs={"times": ()},  # With them, the curves would step at those times only.
        ),
    ),
    **dict.fromkeys(
        ("PowerCorTest", "PowerTTest", "PowerPropTest"),
        (Entry("power", "planning.power", _POWER, _has("curve")),),
    ),
    "PowerRocTest": (Entry("power", "planning.areas", _POWER),),
    "PowerMrmc": (Entry("power", "planning.reader_study", _POWER, _has("curve")),),
    "SimulatePower": (Entry("power", "planning.simulated", _simulated_caption),),
    "SampleSizeAccuracy": (
        Entry(
            "precision",
            "planning.precision",
            "The expected half-width of each interval against the size of the study.",
            _has("curve"),
        ),
    ),
}
for _model in performance.MODELS:
    CATALOGUE[_model] += _VALIDATION
