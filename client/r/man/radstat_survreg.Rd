% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_survreg}
\alias{radstat_survreg}
\title{Fit an accelerated failure time model}
\description{
  Fit an accelerated failure time model.

  Regresses log time on predictors, with right, left or interval censoring, and gives time ratios.
}
\usage{
  \special{con$survreg(data, formula, dist = "weibull", weights = NULL, cluster = NULL,}
  \special{    robust = NULL, newdata = NULL, probs = NULL, conf_level = 0.95,}
  \special{    as_r = FALSE, reduced = NULL, contrasts = NULL, term_tests = FALSE,}
  \special{    emmeans = NULL, adjust = NULL, control = NULL, effect_curves = FALSE,}
  \special{    by = NULL, id = NULL, validation = NULL, horizon = NULL, derive = NULL,}
  \special{    subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each subject. A data frame; only the columns that the call uses are sent.}
  \item{formula}{\verb{Surv(time, status) ~ predictors}. For an event between two visits, write \verb{Surv(last_free, first_seen, type = "interval2")} and leave an open end empty. It may hold \verb{offset()}, \verb{cluster()}, \verb{pspline()}, and \verb{strata()} for a scale in each stratum. An R formula, or its text.}
  \item{dist}{The distribution of survival time. \verb{weibull}: Weibull. \verb{exponential}: Exponential: Weibull with a scale of 1. \verb{lognormal}: Log-normal. \verb{loglogistic}: Log-logistic. \verb{gaussian}: Normal, for time itself and not its logarithm. \verb{logistic}: Logistic, for time itself and not its logarithm.}
  \item{weights}{Case weights. Rows of weight zero are dropped. A column's name.}
  \item{cluster}{Groups rows that are not independent, such as a patient's lesions. Gives robust errors. A column's name.}
  \item{robust}{Whether standard errors are robust. Unset, they are with a \verb{cluster}.}
  \item{newdata}{Predictors for which to predict survival time. A data frame; only the columns that the call uses are sent.}
  \item{probs}{The quantiles of survival time to predict. Unset, the median. Above 0 and below 1.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{as_r}{Give R's intervals and tests, even where they miss their stated level.}
  \item{reduced}{A smaller model to test this one against, on the same rows. A . stands for the formula, as in ~ . - age. An R formula, or its text.}
  \item{contrasts}{Linear combinations of coefficients to estimate and test, such as "armB - armC" or "2 * age = 1".}
  \item{term_tests}{Test each term as a whole, so that a factor or a spline has one p-value.}
  \item{emmeans}{Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~ arm | sex within each sex.}
  \item{adjust}{How the contrasts of \verb{emmeans} allow for their number. Unset, it is tukey for all pairs and dunnett against a control. \verb{tukey}: By the studentized range, for all pairs. \verb{dunnett}: Against a control, by the close approximation that R's emmeans calls dunnettx. \verb{holm}: Holm's p-values, with Bonferroni's intervals. \verb{bonferroni}: Bonferroni's. \verb{none}: Each contrast by itself.}
  \item{control}{The control of trt.vs.ctrl. Unset, it is the first level.}
  \item{effect_curves}{Return a curve with its band for each numeric predictor.}
  \item{by}{A column of subgroups. The model is fitted again in each, and each effect is tested for interaction. A column's name.}
  \item{id}{The patients' IDs. They name the predictions for \verb{newdata} and \verb{validation}, and rows of \verb{validation} that share one do not count as independent. A column's name.}
  \item{validation}{Other patients, with their outcomes, in whom to measure the model's performance. A data frame; only the columns that the call uses are sent.}
  \item{horizon}{For \verb{validation}: the time by which risks are predicted. Unset, the median time of the events in \verb{data}.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{coefficients}{Effects on log time, and then the log of the scale. A positive effect means longer survival. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{ratios}{Time ratios, which are not hazard ratios. Empty for gaussian and logistic, and without an intercept. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{smooths}{With \verb{pspline()}: each curve's trend, and the test of its departure from a line. A data frame of \verb{term}, \verb{slope}, \verb{std_error}, \verb{linear_statistic}, \verb{linear_p_value}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}, \verb{theta}.}
  \item{scales}{The scale, for each stratum. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{covariance}{Of \verb{coefficients}. A matrix.}
  \item{events}{The rows that are not censored on the right.}
  \item{log_lik}{The log-likelihood.}
  \item{null_log_lik}{The same with only an intercept.}
  \item{aic}{Akaike's information criterion.}
  \item{likelihood_ratio_test}{Against the model with no predictors. It takes rows as independent. A list of \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
  \item{predictions}{Quantiles of survival time for each row of \verb{newdata}. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{info}{What was done. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{bases}{Splines, polynomials and ordered factors, if there are any. A list of \verb{columns}, \verb{tests}, \verb{effects}, \verb{curves}, \verb{has_own_contrasts}.}
  \item{comparison}{With \verb{reduced}: the test against it, by the likelihood ratio, or by Wald if errors are robust. A list of \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
  \item{contrasts}{With \verb{contrasts}: each combination, less the value after any =. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{contrast_ratios}{The exponentiated contrasts, where there are \verb{ratios}. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{contrast_test}{With several \verb{contrasts}: the Wald test of all together. A list of \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
  \item{bic}{The Bayesian information criterion.}
  \item{term_tests}{With \verb{term_tests}: one for each term. A data frame of \verb{term}, \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}, \verb{kind}.}
  \item{marginal_grid}{With \verb{emmeans}: what the means are of. A list of \verb{variables}, \verb{within}, \verb{averaged_over}, \verb{held}, \verb{adjustment}, \verb{pairs}, \verb{logged}, \verb{description}.}
  \item{marginal_means}{With \verb{emmeans}: the means, on the coefficients' scale. The first variable varies fastest. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{marginal_contrasts}{Their contrasts, on that scale, with adjusted intervals and p-values. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{marginal_ratios}{The contrasts as ratios, where the effects are ratios or the outcome is a logarithm. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{marginal_responses}{The means on the outcome's scale, where that differs: back-transformed, or for grades and categories the probability of each. Any random effects are zero. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{effect_curves}{With \verb{effect_curves}: the curves. A data frame of \verb{variable}, \verb{group}, \verb{reference}, \verb{values}, \verb{estimate}, \verb{conf_low}, \verb{conf_high}, \verb{is_ratio}, \verb{mean}, \verb{mean_low}, \verb{mean_high}, \verb{logged}, \verb{date_unit}.}
  \item{subgroups}{With \verb{by}: each effect in each subgroup, as a ratio where the model has ratios. A data frame of \verb{term}, \verb{group}, \verb{n}, \verb{count}, \verb{estimate}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}, \verb{p_value}, \verb{category}.}
  \item{interactions}{With \verb{by}: the test that each effect is the same in all subgroups. A data frame of \verb{term}, \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}, \verb{category}.}
  \item{validation}{With \verb{validation}: the performance in that table. A list of \verb{measures}, \verb{auc}, \verb{concordance}, \verb{brier}, \verb{r_squared}, \verb{rmse}, \verb{mae}, \verb{calibration_intercept}, \verb{calibration_slope}, \verb{n}, \verb{patients}, \verb{events}, \verb{horizon}, \verb{calibration}, \verb{smooth_predicted}, \verb{smooth_observed}, \verb{roc}, \verb{net_benefit}, \verb{predictions}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "survival_cohort.csv", package = "radstat"))
    con$survreg(data, formula = Surv(months, died, type = "left") ~ age)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
