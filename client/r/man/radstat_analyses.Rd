% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_analyses}
\alias{radstat_analyses}
\title{The analyses}
\description{Each belongs to the connection that \code{\link{connect}} makes.}
\section{Accuracy by regression}{
  \describe{
    \item{\code{\link[=radstat_accuracy_regression]{con$accuracy_regression}}}{Estimate and compare the accuracy of binary tests by regression.}
  }
}
\section{Agreement}{
  \describe{
    \item{\code{\link[=radstat_cohen_kappa]{con$cohen_kappa}}}{Cohen's kappa for two raters, plain or weighted.}
    \item{\code{\link[=radstat_fleiss_kappa]{con$fleiss_kappa}}}{Fleiss's kappa for several raters and unordered categories.}
    \item{\code{\link[=radstat_kendall_w]{con$kendall_w}}}{Kendall's coefficient of concordance among several raters' rankings.}
    \item{\code{\link[=radstat_icc]{con$icc}}}{The six intraclass correlations.}
    \item{\code{\link[=radstat_bland_altman]{con$bland_altman}}}{Bland and Altman's bias and limits of agreement between two methods.}
  }
}
\section{Repeated measures}{
  \describe{
    \item{\code{\link[=radstat_aov]{con$aov}}}{Analyse variance in error strata, as for repeated measures or split plots.}
  }
}
\section{Quantitative biomarkers}{
  \describe{
    \item{\code{\link[=radstat_repeatability]{con$repeatability}}}{Repeatability and reproducibility of a measurement, with intra- and inter-reader ICCs.}
    \item{\code{\link[=radstat_method_comparison]{con$method_comparison}}}{Lin's concordance, and Deming and Passing-Bablok regression of one method on another.}
    \item{\code{\link[=radstat_limits_of_agreement]{con$limits_of_agreement}}}{Limits of agreement among any number of readers.}
    \item{\code{\link[=radstat_rater_agreement]{con$rater_agreement}}}{Gwet's AC1 or AC2, Krippendorff's alpha and weighted kappas, for raters with missing ratings.}
    \item{\code{\link[=radstat_feature_icc]{con$feature_icc}}}{The intraclass correlation of each of many features, as radiomics screens them.}
  }
}
\section{Group comparisons}{
  \describe{
    \item{\code{\link[=radstat_describe]{con$describe}}}{Summarise columns, by group: a baseline table.}
    \item{\code{\link[=radstat_t_test]{con$t_test}}}{Compare means by a one-sample, paired, Welch or Student t-test.}
    \item{\code{\link[=radstat_wilcox_test]{con$wilcox_test}}}{Compare by ranks: the Wilcoxon signed-rank or Mann-Whitney test.}
    \item{\code{\link[=radstat_kruskal_test]{con$kruskal_test}}}{Compare several groups by the Kruskal-Wallis test.}
    \item{\code{\link[=radstat_friedman_test]{con$friedman_test}}}{Compare repeated measurements by Friedman's rank test.}
    \item{\code{\link[=radstat_oneway_test]{con$oneway_test}}}{Compare several means by Welch's or the classical analysis of variance.}
    \item{\code{\link[=radstat_tukey_hsd]{con$tukey_hsd}}}{Compare every pair of means by Tukey's method.}
    \item{\code{\link[=radstat_shapiro_test]{con$shapiro_test}}}{Test normality by the Shapiro-Wilk test.}
    \item{\code{\link[=radstat_chisq_test]{con$chisq_test}}}{Test a table of counts by chi-squared, with measures of association.}
    \item{\code{\link[=radstat_fisher_test]{con$fisher_test}}}{Test a table of counts by Fisher's exact test.}
    \item{\code{\link[=radstat_mcnemar_test]{con$mcnemar_test}}}{Compare paired proportions by McNemar's test.}
    \item{\code{\link[=radstat_p_adjust]{con$p_adjust}}}{Adjust p-values for multiple comparisons.}
  }
}
\section{Correlation}{
  \describe{
    \item{\code{\link[=radstat_cor_test]{con$cor_test}}}{Estimate and test the correlation of two columns.}
    \item{\code{\link[=radstat_cor_matrix]{con$cor_matrix}}}{Correlate every pair of several columns.}
    \item{\code{\link[=radstat_polychoric]{con$polychoric}}}{Estimate the latent correlation of two ordinal scales.}
  }
}
\section{Diagnostic accuracy}{
  \describe{
    \item{\code{\link[=radstat_diagnostic_accuracy]{con$diagnostic_accuracy}}}{Sensitivity, specificity and the other measures of a binary test.}
    \item{\code{\link[=radstat_accuracy_table]{con$accuracy_table}}}{The accuracy of several tests, scores or readers, side by side.}
    \item{\code{\link[=radstat_post_test_probability]{con$post_test_probability}}}{The probability of disease after a positive and a negative result.}
    \item{\code{\link[=radstat_roc]{con$roc}}}{The empirical ROC curve of a score, its area, and operating points.}
    \item{\code{\link[=radstat_roc_test]{con$roc_test}}}{Compare the areas under two ROC curves.}
    \item{\code{\link[=radstat_calibration]{con$calibration}}}{How well predicted probabilities match what was observed.}
  }
}
\section{Estimating equations}{
  \describe{
    \item{\code{\link[=radstat_gee]{con$gee}}}{Fit a population-average model to clustered rows, by generalized estimating equations.}
  }
}
\section{Image-quality scores}{
  \describe{
    \item{\code{\link[=radstat_ordinal_summary]{con$ordinal_summary}}}{Summarise ratings on an ordinal scale.}
    \item{\code{\link[=radstat_vgc]{con$vgc}}}{Compare two conditions by visual grading characteristics.}
  }
}
\section{Missing data}{
  \describe{
    \item{\code{\link[=radstat_impute]{con$impute}}}{Fit a model to a table with gaps, by multiple imputation.}
  }
}
\section{Lesion localisation}{
  \describe{
    \item{\code{\link[=radstat_jafroc]{con$jafroc}}}{Analyse a free-response reader study.}
  }
}
\section{Mixed models}{
  \describe{
    \item{\code{\link[=radstat_lmer]{con$lmer}}}{Fit a linear mixed model.}
    \item{\code{\link[=radstat_glmer]{con$glmer}}}{Fit a mixed model for events or counts.}
  }
}
\section{Ordinal regression}{
  \describe{
    \item{\code{\link[=radstat_clm]{con$clm}}}{Fit a cumulative link model to grades.}
    \item{\code{\link[=radstat_clmm]{con$clmm}}}{Fit a cumulative link mixed model to grades.}
    \item{\code{\link[=radstat_multilevel_multinom]{con$multilevel_multinom}}}{Fit a multilevel multinomial model.}
  }
}
\section{Penalised regression}{
  \describe{
    \item{\code{\link[=radstat_glmnet]{con$glmnet}}}{Fit a lasso, ridge or elastic net, with a cross-validated penalty.}
  }
}
\section{Planning a study}{
  \describe{
    \item{\code{\link[=radstat_power_cor_test]{con$power_cor_test}}}{Find the size or power of a test of a correlation.}
    \item{\code{\link[=radstat_power_t_test]{con$power_t_test}}}{Find the size or power of a t-test.}
    \item{\code{\link[=radstat_power_prop_test]{con$power_prop_test}}}{Find the size or power of a test of two independent proportions.}
    \item{\code{\link[=radstat_sample_size_accuracy]{con$sample_size_accuracy}}}{Find the size that estimates sensitivity and specificity precisely enough.}
    \item{\code{\link[=radstat_power_mrmc]{con$power_mrmc}}}{Find the readers, cases or power of a reader study of two modalities.}
    \item{\code{\link[=radstat_recommend_method]{con$recommend_method}}}{Name the analysis that suits a viewing study, and write its formula.}
    \item{\code{\link[=radstat_simulate_power]{con$simulate_power}}}{Simulate the power of a viewing study that compares two conditions.}
  }
}
\section{Prediction models}{
  \describe{
    \item{\code{\link[=radstat_validate]{con$validate}}}{Build a prediction model, and measure how well it would do in new patients.}
    \item{\code{\link[=radstat_time_roc]{con$time_roc}}}{Measure how well markers foretell an event by given times, under censoring.}
    \item{\code{\link[=radstat_decision_curve]{con$decision_curve}}}{Give the net benefit of acting on predicted risks, at each threshold.}
    \item{\code{\link[=radstat_nomogram]{con$nomogram}}}{Turn a model into points that a reader can add up to a prediction.}
  }
}
\section{Reader studies}{
  \describe{
    \item{\code{\link[=radstat_mrmc]{con$mrmc}}}{Analyse a multi-reader multi-case study.}
    \item{\code{\link[=radstat_mrmc_binary]{con$mrmc_binary}}}{Sensitivity and specificity of a reader study, by six methods.}
  }
}
\section{Reader trials}{
  \describe{
    \item{\code{\link[=radstat_mrmc_trial]{con$mrmc_trial}}}{Test the claims of a reader trial.}
    \item{\code{\link[=radstat_mrmc_predictive]{con$mrmc_predictive}}}{Predictive values and accuracy of a reader study.}
    \item{\code{\link[=radstat_mrmc_time]{con$mrmc_time}}}{Reading times of a reader study, and their ratios.}
    \item{\code{\link[=radstat_power_mrmc_trial]{con$power_mrmc_trial}}}{Sample size or power for co-primary sensitivity and specificity.}
  }
}
\section{Regression}{
  \describe{
    \item{\code{\link[=radstat_lm]{con$lm}}}{Fit a linear model by least squares.}
    \item{\code{\link[=radstat_glm]{con$glm}}}{Fit a generalized linear model, such as logistic or Poisson regression.}
    \item{\code{\link[=radstat_multinom]{con$multinom}}}{Fit a multinomial logistic model for an outcome of unordered categories.}
    \item{\code{\link[=radstat_manova]{con$manova}}}{Test predictors against several outcomes at once.}
    \item{\code{\link[=radstat_box_cox]{con$box_cox}}}{Find the power of the outcome that best suits a linear model.}
    \item{\code{\link[=radstat_univariable_table]{con$univariable_table}}}{Set each predictor's own effect beside its effect in the joint model.}
    \item{\code{\link[=radstat_cross_validate]{con$cross_validate}}}{Measure how well a model predicts rows that it was not fitted to.}
  }
}
\section{Planning a study of ROC curves}{
  \describe{
    \item{\code{\link[=radstat_power_roc_test]{con$power_roc_test}}}{Find the size or power of a test of one AUC, or of the difference between two.}
  }
}
\section{Simulated reader studies}{
  \describe{
    \item{\code{\link[=radstat_simulate_mrmc]{con$simulate_mrmc}}}{Simulate reader studies, for power, type I error and coverage.}
  }
}
\section{Survival analysis}{
  \describe{
    \item{\code{\link[=radstat_survfit]{con$survfit}}}{Estimate survival curves.}
    \item{\code{\link[=radstat_survdiff]{con$survdiff}}}{Compare survival curves by the log-rank test.}
    \item{\code{\link[=radstat_coxph]{con$coxph}}}{Fit Cox's proportional hazards model.}
    \item{\code{\link[=radstat_clogit]{con$clogit}}}{Fit a conditional logistic regression.}
    \item{\code{\link[=radstat_survreg]{con$survreg}}}{Fit an accelerated failure time model.}
    \item{\code{\link[=radstat_surv_spline]{con$surv_spline}}}{Fit a flexible parametric survival model.}
    \item{\code{\link[=radstat_cuminc]{con$cuminc}}}{Estimate cumulative incidence under competing risks.}
    \item{\code{\link[=radstat_crr]{con$crr}}}{Fit Fine and Gray's model of one cause's cumulative incidence.}
  }
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    connect()
  })
}
