% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_lm}
\alias{radstat_lm}
\title{Fit a linear model by least squares}
\description{
  Fit a linear model by least squares.
}
\usage{
  \special{con$lm(data, formula, weights = NULL, vcov = NULL, cluster = NULL,}
  \special{    reduced = NULL, contrasts = NULL, newdata = NULL, diagnostics = FALSE,}
  \special{    conf_level = 0.95, points = FALSE, as_r = FALSE, term_tests = FALSE,}
  \special{    emmeans = NULL, adjust = NULL, control = NULL, effect_curves = FALSE,}
  \special{    by = NULL, id = NULL, validation = NULL, derive = NULL, subset = NULL,}
  \special{    timeout = NULL, ...)}
}
\arguments{
  \item{data}{The table. A data frame; only the columns that the call uses are sent.}
  \item{formula}{The model, such as adc ~ size + sex, or cbind(adc, suv) ~ size for several outcomes. An R formula, or its text.}
  \item{weights}{Weights, as in R: inverse variances, or for a binomial share its trials. Rows of weight 0 are dropped. A column's name.}
  \item{vcov}{The coefficients' covariance. Unset, it is classical, or with \verb{cluster} hc1 for lm and hc0 for glm. \verb{classical}: From the model. \verb{hc0}: White's sandwich. \verb{hc1}: The sandwich, scaled for the degrees of freedom. \verb{hc2}: Each squared residual over 1 - leverage; with \verb{cluster}, over its block of I - H. \verb{hc3}: Over the square of that.}
  \item{cluster}{Groups of rows that are not independent, such as patients. Gives cluster-robust errors. A column's name.}
  \item{reduced}{A smaller model to test this one against, on the same rows. A . stands for the formula, as in ~ . - age. An R formula, or its text.}
  \item{contrasts}{Linear combinations of coefficients to estimate and test, such as "armB - armC" or "2 * age = 1".}
  \item{newdata}{Rows to predict. A data frame; only the columns that the call uses are sent.}
  \item{diagnostics}{Check the model's assumptions, and return residuals and influence for each row.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{points}{Return the points of the scatter, Q-Q and partial-regression plots.}
  \item{as_r}{Give R's intervals and tests, even where they miss their stated level.}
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
  \item{coefficients}{The coefficients, named and ordered as in R. With several outcomes, \verb{group} says which. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{outcomes}{With several outcomes: the fit of each, in place of the single figures below. A data frame of \verb{outcome}, \verb{r_squared}, \verb{adj_r_squared}, \verb{sigma}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
  \item{r_squared}{The share of variance explained.}
  \item{adj_r_squared}{The same, adjusted for the number of coefficients.}
  \item{sigma}{The residual standard error.}
  \item{df_residual}{The residual degrees of freedom.}
  \item{log_lik}{The log-likelihood.}
  \item{aic}{Akaike's information criterion.}
  \item{bic}{The Bayesian information criterion.}
  \item{test}{The F test of all predictors together, with the chosen covariance. A list of \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
  \item{anova}{The sequential analysis of variance. With a robust covariance it has no tests. A data frame of \verb{term}, \verb{df}, \verb{sum_sq}, \verb{mean_sq}, \verb{statistic}, \verb{p_value}.}
  \item{comparison}{With \verb{reduced}: the test of this model against it. A list of \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
  \item{contrasts}{With \verb{contrasts}: each combination, less the value after any =. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{contrast_test}{With several \verb{contrasts}: the Wald test of all together. A list of \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
  \item{predictions}{With \verb{newdata}: one for each of its rows. A data frame of \verb{estimate}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}, \verb{pred_low}, \verb{pred_high}, \verb{id}, \verb{outcome}.}
  \item{diagnostics}{With \verb{diagnostics}: the checks. A list of \verb{standardized}, \verb{vif}, \verb{tolerance}, \verb{linearity}, \verb{breusch_pagan}, \verb{durbin_watson}, \verb{normality}, \verb{max_cooks_distance}, \verb{max_hat}, \verb{rows}, \verb{fitted}, \verb{residuals}, \verb{std_residuals}, \verb{hat}, \verb{cooks_distance}.}
  \item{vcov}{The coefficients' covariance. A matrix.}
  \item{points}{With \verb{points}: what the plots show. A list of \verb{scatter}, \verb{sorted_residuals}, \verb{normal_quantiles}, \verb{qq_intercept}, \verb{qq_slope}, \verb{partial}.}
  \item{bases}{Splines, polynomials and ordered factors, if there are any. A list of \verb{columns}, \verb{tests}, \verb{effects}, \verb{curves}, \verb{has_own_contrasts}.}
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
    data <- read.csv(system.file("extdata", "compare_9.csv", package = "radstat"))
    con$lm(data, formula = y ~ x, points = TRUE)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
