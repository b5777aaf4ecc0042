% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_gee}
\alias{radstat_gee}
\title{Fit a population-average model to clustered rows, by generalized estimating equations}
\description{
  Fit a population-average model to clustered rows, by generalized estimating equations.

  Errors are robust, and intervals and tests are corrected for few clusters.
}
\usage{
  \special{con$gee(data, formula, id, family = "gaussian", link = NULL, positive = NULL,}
  \special{    corstr = "independence", weights = NULL, vcov = "hc0", reduced = NULL,}
  \special{    contrasts = NULL, newdata = NULL, conf_level = 0.95, as_r = FALSE,}
  \special{    term_tests = FALSE, emmeans = NULL, adjust = NULL, control = NULL,}
  \special{    effect_curves = FALSE, by = NULL, validation = NULL, derive = NULL,}
  \special{    subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The table. A data frame; only the columns that the call uses are sent.}
  \item{formula}{The model, such as malignant ~ size + sex. An R formula, or its text.}
  \item{id}{The clusters, such as patients. Their rows need not be together. A column's name.}
  \item{family}{The distribution of the outcome. \verb{gaussian}: Normal; links identity, log and inverse. \verb{binomial}: Events, shares or cbind(successes, failures); links logit, probit, cloglog, log and identity. \verb{poisson}: Counts; links log, identity and sqrt. \verb{gamma}: Positive amounts; links inverse, log and identity. \verb{quasibinomial}: Binomial with an estimated dispersion. \verb{quasipoisson}: Poisson with an estimated dispersion. \verb{negative_binomial}: Counts whose variance is mu + mu^2 / theta; links log, identity and sqrt. Only in \verb{glm}. \verb{inverse_gaussian}: Positive amounts whose variance is as mu^3; links inverse_square, inverse, log and identity. \verb{quasi}: Only a \verb{variance} and a \verb{link}, which unset is the identity. Only in \verb{glm}.}
  \item{link}{The link function. Unset, it is the family's canonical one. \verb{identity}: For differences, such as of risks. \verb{log}: For ratios of risks, rates or means. \verb{logit}: For odds ratios. \verb{probit}: The normal quantile. \verb{cloglog}: The complementary log-log, for hazard ratios. \verb{inverse}: The reciprocal. \verb{sqrt}: The square root. \verb{inverse_square}: R's 1/mu^2.}
  \item{positive}{The outcome's value that is the event. Needed for text other than true/false, yes/no or positive/negative.}
  \item{corstr}{The working correlation. \verb{independence}: None: each row counts the same. \verb{exchangeable}: The same for any two rows: those of a large cluster count for less.}
  \item{weights}{Weights, as in R: inverse variances, or for a binomial share its trials. Rows of weight 0 are dropped. A column's name.}
  \item{vcov}{The standard errors: hc0 is the plain sandwich, as in R's geepack, and hc1 is scaled for the numbers of clusters and coefficients. Either way, few clusters widen the intervals. \verb{classical}: From the model. \verb{hc0}: White's sandwich. \verb{hc1}: The sandwich, scaled for the degrees of freedom. \verb{hc2}: Each squared residual over 1 - leverage; with \verb{cluster}, over its block of I - H. \verb{hc3}: Over the square of that.}
  \item{reduced}{A smaller model to test this one against, on the same rows. A . stands for the formula, as in ~ . - age. An R formula, or its text.}
  \item{contrasts}{Linear combinations of coefficients to estimate and test, such as "armB - armC" or "2 * age = 1".}
  \item{newdata}{Rows to predict. A data frame; only the columns that the call uses are sent.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{as_r}{Give R's intervals and tests, even where they miss their stated level.}
  \item{term_tests}{Test each term as a whole, so that a factor or a spline has one p-value.}
  \item{emmeans}{Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~ arm | sex within each sex.}
  \item{adjust}{How the contrasts of \verb{emmeans} allow for their number. Unset, it is tukey for all pairs and dunnett against a control. \verb{tukey}: By the studentized range, for all pairs. \verb{dunnett}: Against a control, by the close approximation that R's emmeans calls dunnettx. \verb{holm}: Holm's p-values, with Bonferroni's intervals. \verb{bonferroni}: Bonferroni's. \verb{none}: Each contrast by itself.}
  \item{control}{The control of trt.vs.ctrl. Unset, it is the first level.}
  \item{effect_curves}{Return a curve with its band for each numeric predictor.}
  \item{by}{A column of subgroups. The model is fitted again in each, and each effect is tested for interaction. A column's name.}
  \item{validation}{Other patients, with their outcomes and \verb{id}, in whom to measure the model's performance. A data frame; only the columns that the call uses are sent.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{coefficients}{The coefficients, named and ordered as in R. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{ratios}{For the logit, log and cloglog links: the exponentiated coefficients, which are odds, risk, rate or hazard ratios. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{correlation}{The exchangeable correlation.}
  \item{dispersion}{The mean squared Pearson residual, weighted by any weights or trials.}
  \item{n_clusters}{The number of clusters.}
  \item{largest_cluster}{The rows in the largest.}
  \item{test}{Wald's test of all predictors together. A list of \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
  \item{comparison}{With \verb{reduced}: Wald's test of this model against it. A list of \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
  \item{contrasts}{With \verb{contrasts}: each combination, less the value after any =. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{contrast_ratios}{The exponentiated contrasts, for the links that have \verb{ratios}. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{contrast_test}{With several \verb{contrasts}: the Wald test of all together. A list of \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
  \item{predictions}{With \verb{newdata}: one for each of its rows. A data frame of \verb{estimate}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}, \verb{pred_low}, \verb{pred_high}, \verb{id}, \verb{outcome}.}
  \item{vcov}{The coefficients' covariance. A matrix.}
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
    data <- read.csv(system.file("extdata", "more_models_cohort.csv", package = "radstat"))
    con$gee(
      data,
      formula = cost ~ arm + x,
      id = "patient",
      family = "gamma",
      link = "log",
      corstr = "independence",
      as_r = TRUE
    )
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
