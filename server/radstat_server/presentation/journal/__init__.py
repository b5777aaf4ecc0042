"""Tables as a journal sets them: header rows, cells of text, and footnotes.

`JournalTable` is the one structure, which the terminal, pages, workbooks and documents lay out.
"""

from collections.abc import Callable
from typing import Any

from radstat.v1.report_pb2 import JournalTable
from radstat_server.presentation import performance
from radstat_server.presentation.answers import Answer
from radstat_server.presentation.call import Settings
from radstat_server.presentation.journal import (
    accuracy,
    accuracy_regression,
    agreement,
    anova,
    baseline,
    biomarkers,
    by_subgroup,
    cross_tables,
    grading,
    groups,
    imputation,
    localisation,
    models,
    penalised,
    postestimation,
    prediction,
    reader_trial,
    readers,
    survival,
)
from radstat_server.presentation.journal.layout import Layout

Maker = Callable[[Any, Settings], Layout | None]
_MODELS = ("Lm", "Glm", "Lmer", "Glmer", "Clm", "Clmm", "Multinom", "MultilevelMultinom")

_MAKERS: dict[str, tuple[Maker, ...]] = {
    **dict.fromkeys(
        (*_MODELS, "Gee", "Coxph", "Clogit", "Crr", "Survreg", "SurvSpline"),
        (models.effects, *postestimation.MAKERS),
    ),
    "Impute": (
        models.effects,
        imputation.missing,
        imputation.beside_complete_cases,
        *postestimation.MAKERS,
    ),
    "Glmnet": (penalised.selected,),
    "Repeatability": (biomarkers.precision, biomarkers.precision_by_reader),
    "MethodComparison": (biomarkers.two_methods,),
    "LimitsOfAgreement": (biomarkers.reader_limits,),
    "RaterAgreement": (biomarkers.coefficients,),
    "FeatureIcc": (biomarkers.feature_grades, biomarkers.each_feature),
    "Validate": (
        prediction.measures,
        prediction.differences,
        prediction.final_model,
        prediction.selection,
    ),
    "TimeRoc": (prediction.over_time,),
    "DecisionCurve": (prediction.net_benefit,),
    "Nomogram": (prediction.points,),
    "Describe": (baseline.characteristics,),
    "Survfit": (survival.curves, survival.competing_causes),
    "Cuminc": (survival.incidence,),
    "BlandAltman": (agreement.limits,),
    "CohenKappa": (cross_tables.two_raters,),
    "FleissKappa": (agreement.several_raters,),
    "KendallW": (agreement.concordance,),
    "ChisqTest": (cross_tables.chi_squared,),
    "FisherTest": (cross_tables.fisher,),
    "McnemarTest": (cross_tables.mcnemar,),
    "CorMatrix": (groups.correlations,),
    "Calibration": (accuracy.calibration,),
    "Survdiff": (survival.log_rank,),
    "Manova": (anova.multivariate,),
    "Icc": (agreement.correlations,),
    "Roc": (accuracy.one_curve,),
    "CorTest": (groups.correlation,),
    **dict.fromkeys(("TTest", "WilcoxTest"), (groups.samples,)),
    "OnewayTest": (groups.summaries,),
    "KruskalTest": (groups.summaries, groups.ranked_pairs),
    "FriedmanTest": (groups.mean_ranks, groups.ranked_pairs),
    "Aov": (anova.tests,),
    "TukeyHsd": (groups.honest_pairs,),
    "OrdinalSummary": (groups.grades,),
    "UnivariableTable": (models.alone_and_adjusted,),
    "AccuracyTable": (accuracy.side_by_side,),
    "DiagnosticAccuracy": (accuracy.one_test,),
    "AccuracyRegression": (accuracy_regression.modalities, accuracy_regression.pairs),
    "RocTest": (accuracy.two_areas,),
    "Vgc": (grading.areas,),
    "Mrmc": (readers.one_endpoint,),
    "Jafroc": (localisation.figure_of_merit, localisation.operating_points),
    "MrmcBinary": (readers.both_endpoints,),
    "MrmcTrial": (reader_trial.claims,),
    "MrmcPredictive": (reader_trial.predictive_values,),
    "MrmcTime": (reader_trial.reading_times,),
    "PowerMrmcTrial": (reader_trial.sample_size,),
}
for _model in performance.MODELS:
    _MAKERS[_model] += (prediction.measures,)


def tables(answer: Answer) -> list[JournalTable]:
    """The main one first. A failed fit, or a result that does not know its call, has none."""
    if not answer.settings or answer.result.info.failed:
        return []
    makers = (*_MAKERS.get(answer.rpc.name, ()), by_subgroup.estimates)
    made = (make(answer.result, answer.settings) for make in makers)
    return [layout.finished() for layout in made if layout]
