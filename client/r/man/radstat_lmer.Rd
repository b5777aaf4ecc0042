% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_lmer}
\alias{radstat_lmer}
\title{Fit a linear mixed model}
\description{
  Fit a linear mixed model.

  For a measurement that is repeated over observers, patients or other groups, crossed or nested. Tests use Satterthwaite's degrees of freedom, as in R's lmerTest.
}
\usage{
  \special{con$lmer(data, formula, reml = TRUE, weights = NULL, reduced = NULL,}
  \special{    newdata = NULL, prediction = "conditional", allow_new_levels = FALSE,}
  \special{    modes = FALSE, conf_level = 0.95, as_r = FALSE, contrasts = NULL,}
  \special{    term_tests = FALSE, emmeans = NULL, adjust = NULL, control = NULL,}
  \special{    effect_curves = FALSE, by = NULL, id = NULL, validation = NULL,}
  \special{    derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The table. A data frame; only the columns that the call uses are sent.}
  \item{formula}{The model, such as annoyance ~ processing + (processing | observer) + (1 | patient/view). An R formula, or its text.}
  \item{reml}{Fit by restricted maximum likelihood. The test against \verb{reduced} always uses maximum likelihood.}
  \item{weights}{Each row's precision: its residual variance is sigma squared over this. A column's name.}
  \item{reduced}{A smaller model for a likelihood-ratio test, on the same rows. A . stands for the formula, as in ~ . - processing or ~ . - (1 | observer). An R formula, or its text.}
  \item{newdata}{Rows to predict. A data frame; only the columns that the call uses are sent.}
  \item{prediction}{Whom the predictions are for. \verb{conditional}: The observers, patients or other levels that the row names, at their conditional modes. \verb{typical}: Levels whose random effects are zero: R's re.form = NA. This is no population average, except in a linear model. \verb{average}: The population: the mean over all random effects.}
  \item{allow_new_levels}{In conditional predictions, give a level that was not fitted an effect of zero.}
  \item{modes}{Return each level's conditional mode, as R's ranef does.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{as_r}{Give R's intervals and tests, even where they miss their stated level.}
  \item{contrasts}{Linear combinations of coefficients to estimate and test, such as "armB - armC" or "2 * age = 1".}
  \item{term_tests}{Test each term as a whole, so that a factor or a spline has one p-value.}
  \item{emmeans}{Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~ arm | sex within each sex.}
  \item{adjust}{How the contrasts of \verb{emmeans} allow for their number. Unset, it is tukey for all pairs and dunnett against a control. \verb{tukey}: By the studentized range, for all pairs. \verb{dunnett}: Against a control, by the close approximation that R's emmeans calls dunnettx. \verb{holm}: Holm's p-values, with Bonferroni's intervals. \verb{bonferroni}: Bonferroni's. \verb{none}: Each contrast by itself.}
  \item{control}{The control of trt.vs.ctrl. Unset, it is the first level.}
  \item{effect_curves}{Return a curve with its band for each numeric predictor.}
  \item{by}{A column of subgroups. The model is fitted again in each, and each effect is tested for interaction. A column's name.}
  \item{id}{The patients' IDs. They name the predictions for \verb{newdata} and \verb{validation}, and rows of \verb{validation} that share one do not count as independent. A column's name.}
  \item{validation}{Other patients, with their outcomes, in whom to measure the model's performance. A data frame; only the columns that the call uses are sent.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{coefficients}{The fixed effects, with t tests and intervals on Satterthwaite's degrees of freedom. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{random_effects}{The spread of each random effect. A data frame of \verb{group}, \verb{term}, \verb{levels}, \verb{variance}, \verb{std_dev}.}
  \item{correlations}{Between the effects of one term. A data frame of \verb{group}, \verb{term}, \verb{term2}, \verb{covariance}, \verb{correlation}.}
  \item{sigma}{The residual standard deviation.}
  \item{log_lik}{The log-likelihood, restricted under REML.}
  \item{aic}{Akaike's information criterion.}
  \item{bic}{The Bayesian information criterion.}
  \item{comparison}{With \verb{reduced}: the likelihood-ratio test against it, or Wald's F if levels are few. A list of \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
  \item{predictions}{With \verb{newdata}: the mean of each row (term, from 1). A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{modes}{With \verb{modes}: each level's effects. A data frame of \verb{group}, \verb{level}, \verb{term}, \verb{estimate}, \verb{std_error}.}
  \item{singular}{Whether a variance is zero or a correlation perfect.}
  \item{evaluations}{How often the search evaluated the likelihood.}
  \item{vcov}{The coefficients' covariance. A matrix.}
  \item{bases}{Splines, polynomials and ordered factors, if there are any. A list of \verb{columns}, \verb{tests}, \verb{effects}, \verb{curves}, \verb{has_own_contrasts}.}
  \item{contrasts}{With \verb{contrasts}: each combination, less the value after any =. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{contrast_test}{With several \verb{contrasts}: the Wald test of all together. A list of \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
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
    data <- read.csv(system.file("extdata", "models_cohort.csv", package = "radstat"))
    con$lmer(
      data,
      formula = y ~ arm + x + (1 | patient),
      contrasts = c("armb - armc", "2 * x"),
      as_r = TRUE
    )
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
