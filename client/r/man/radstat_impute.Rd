% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_impute}
\alias{radstat_impute}
\title{Fit a model to a table with gaps, by multiple imputation}
\description{
  Fit a model to a table with gaps, by multiple imputation.

  Fills the gaps several times by chained equations, fits the model to each completed table, and pools the fits by Rubin's rules, as R's mice does. The rows must be independent.
}
\usage{
  \special{con$impute(data, formula, model, family = NULL, link = NULL, positive = NULL,}
  \special{    dist = NULL, auxiliary = NULL, m = NULL, maxit = 10, seed = NULL,}
  \special{    contrasts = NULL, conf_level = 0.95, id_columns = NULL, independent = FALSE,}
  \special{    term_tests = FALSE, emmeans = NULL, adjust = NULL, control = NULL,}
  \special{    effect_curves = FALSE, derive = NULL, subset = NULL, timeout = NULL,}
  \special{    progress = interactive(), ...)}
}
\arguments{
  \item{data}{The table, with one row for each patient. A data frame; only the columns that the call uses are sent.}
  \item{formula}{The model's formula, such as Surv(months, died) ~ age + stage + log(volume). An R formula, or its text.}
  \item{model}{The kind of model: lm, glm, clm, multinom, coxph or survreg. \verb{lm}: A linear model. \verb{glm}: A generalized linear model, with \verb{family} and \verb{link}. \verb{coxph}: Cox's model, with Efron's method for ties. \verb{survreg}: An accelerated failure time model, with \verb{dist}. \verb{clm}: A cumulative link model for grades, with \verb{link}. \verb{multinom}: A multinomial logistic model. \verb{lmer}: A linear mixed model, by REML. \verb{glmer}: A mixed model for events or counts, with \verb{family} and \verb{link}. \verb{clmm}: A cumulative link mixed model, with \verb{link}. \verb{glmnet}: A penalised linear, logistic or Cox model, with \verb{family}, \verb{alpha} and \verb{s}. \verb{gee}: Estimating equations for rows that share an \verb{id}, with \verb{family}, \verb{link} and \verb{corstr}. \verb{crr}: Fine and Gray's model, with \verb{failcode} and \verb{censored}.}
  \item{family}{For glm: the distribution of the outcome. Unset, it is gaussian. \verb{gaussian}: Normal; links identity, log and inverse. \verb{binomial}: Events, shares or cbind(successes, failures); links logit, probit, cloglog, log and identity. \verb{poisson}: Counts; links log, identity and sqrt. \verb{gamma}: Positive amounts; links inverse, log and identity. \verb{quasibinomial}: Binomial with an estimated dispersion. \verb{quasipoisson}: Poisson with an estimated dispersion. \verb{negative_binomial}: Counts whose variance is mu + mu^2 / theta; links log, identity and sqrt. Only in \verb{glm}. \verb{inverse_gaussian}: Positive amounts whose variance is as mu^3; links inverse_square, inverse, log and identity. \verb{quasi}: Only a \verb{variance} and a \verb{link}, which unset is the identity. Only in \verb{glm}.}
  \item{link}{For glm and clm: the link. Unset, it is the usual one. \verb{identity}: For differences, such as of risks. \verb{log}: For ratios of risks, rates or means. \verb{logit}: For odds ratios. \verb{probit}: The normal quantile. \verb{cloglog}: The complementary log-log, for hazard ratios. \verb{inverse}: The reciprocal. \verb{sqrt}: The square root. \verb{inverse_square}: R's 1/mu^2.}
  \item{positive}{For a binomial glm: the value of the outcome that is the event.}
  \item{dist}{For survreg: the distribution of the times. Unset, it is weibull. \verb{weibull}: Weibull. \verb{exponential}: Exponential: Weibull with a scale of 1. \verb{lognormal}: Log-normal. \verb{loglogistic}: Log-logistic. \verb{gaussian}: Normal, for time itself and not its logarithm. \verb{logistic}: Logistic, for time itself and not its logarithm.}
  \item{auxiliary}{Further columns that predict the missing values, or who lacks them. The model leaves them out. A column's name.}
  \item{m}{The number of imputations. Unset, it is the percentage of incomplete rows, and at least 20. At least 5 and at most 1000.}
  \item{maxit}{The rounds of the chained equations in each imputation. At least 1 and at most 200.}
  \item{seed}{The seed of the imputations. Unset, one is drawn and reported.}
  \item{contrasts}{Linear combinations of coefficients to estimate and test, such as "armB - armC" or "2 * age = 1".}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{id_columns}{Columns that identify a patient or a case. The call is refused if one of them repeats. Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber, studyinstanceuid.}
  \item{independent}{Your word that the rows are independent, even though an ID repeats.}
  \item{term_tests}{Test each term as a whole, so that a factor or a spline has one p-value.}
  \item{emmeans}{Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~ arm | sex within each sex.}
  \item{adjust}{How the contrasts of \verb{emmeans} allow for their number. Unset, it is tukey for all pairs and dunnett against a control. \verb{tukey}: By the studentized range, for all pairs. \verb{dunnett}: Against a control, by the close approximation that R's emmeans calls dunnettx. \verb{holm}: Holm's p-values, with Bonferroni's intervals. \verb{bonferroni}: Bonferroni's. \verb{none}: Each contrast by itself.}
  \item{control}{The control of trt.vs.ctrl. Unset, it is the first level.}
  \item{effect_curves}{Return a curve with its band for each numeric predictor.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{progress}{\verb{TRUE} for a progress bar, or a function of the steps done and their total.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{coefficients}{The pooled coefficients, with Barnard and Rubin's degrees of freedom. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{ratios}{The exponentiated coefficients, where the model has ratios. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{thresholds}{For clm: the pooled thresholds. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{bases}{Splines, polynomials and ordered factors, if there are any. A list of \verb{columns}, \verb{tests}, \verb{effects}, \verb{curves}, \verb{has_own_contrasts}.}
  \item{contrasts}{With \verb{contrasts}: each combination, less the value after any =. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{contrast_ratios}{The exponentiated contrasts, where the model has ratios. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{contrast_test}{With several \verb{contrasts}: the pooled Wald test of all together. A list of \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
  \item{complete_cases}{The effects from the complete rows alone, as ratios where the model has ratios. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{missing}{Each column of the model and of \verb{auxiliary}, but for a survival outcome. A data frame of \verb{term}, \verb{n_missing}, \verb{share}, \verb{method}, \verb{observed_mean}, \verb{imputed_mean}.}
  \item{patterns}{The 20 commonest patterns of gaps. A data frame of \verb{columns}, \verb{n}.}
  \item{information}{For each coefficient. A data frame of \verb{term}, \verb{group}, \verb{fraction}, \verb{monte_carlo_error}.}
  \item{n_complete}{The rows that have all of the model's columns.}
  \item{m}{The number of imputations.}
  \item{rounds}{The rounds in each. A single incomplete column needs only one.}
  \item{events}{For a survival outcome: the events.}
  \item{vcov}{The pooled covariance of the coefficients. A matrix.}
  \item{term_tests}{With \verb{term_tests}: one for each term. A data frame of \verb{term}, \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}, \verb{kind}.}
  \item{marginal_grid}{With \verb{emmeans}: what the means are of. A list of \verb{variables}, \verb{within}, \verb{averaged_over}, \verb{held}, \verb{adjustment}, \verb{pairs}, \verb{logged}, \verb{description}.}
  \item{marginal_means}{With \verb{emmeans}: the means, on the coefficients' scale. The first variable varies fastest. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{marginal_contrasts}{Their contrasts, on that scale, with adjusted intervals and p-values. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{marginal_ratios}{The contrasts as ratios, where the effects are ratios or the outcome is a logarithm. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{marginal_responses}{The means on the outcome's scale, where that differs: back-transformed, or for grades and categories the probability of each. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{effect_curves}{With \verb{effect_curves}: the curves. A data frame of \verb{variable}, \verb{group}, \verb{reference}, \verb{values}, \verb{estimate}, \verb{conf_low}, \verb{conf_high}, \verb{is_ratio}, \verb{mean}, \verb{mean_low}, \verb{mean_high}, \verb{logged}, \verb{date_unit}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "imputation_cohort.csv", package = "radstat"))
    con$impute(data, formula = y ~ age + size + smoker + site, model = "lm", m = 60, seed = 1)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
