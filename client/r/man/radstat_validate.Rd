% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_validate}
\alias{radstat_validate}
\title{Build a prediction model, and measure how well it would do in new patients}
\description{
  Build a prediction model, and measure how well it would do in new patients.

  Whatever is learnt from the outcome, such as a selection or a penalty, is learnt again in each fold and each bootstrap replicate.
}
\usage{
  \special{con$validate(data, formula, model, family = NULL, link = NULL, positive = NULL,}
  \special{    dist = NULL, alpha = NULL, s = NULL, method = "cross_validation", k = 10,}
  \special{    repeats = NULL, replicates = 200, id = NULL, fold = NULL, seed = NULL,}
  \special{    screen = NULL, backward = FALSE, stay = NULL, keep = NULL, versus = NULL,}
  \special{    horizon = NULL, validation = NULL, predictions = FALSE, conf_level = 0.95,}
  \special{    id_columns = NULL, independent = FALSE, firth = FALSE, failcode = NULL,}
  \special{    censored = NULL, corstr = NULL, impute = FALSE, auxiliary = NULL,}
  \special{    as_r = FALSE, derive = NULL, subset = NULL, timeout = NULL,}
  \special{    progress = interactive(), ...)}
}
\arguments{
  \item{data}{The patients that the model is built from. A data frame; only the columns that the call uses are sent.}
  \item{formula}{The model with all its candidate predictors. A . leaves out \verb{id}, \verb{fold} and \verb{id_columns}. An R formula, or its text.}
  \item{model}{The kind of model. \verb{lm}: A linear model. \verb{glm}: A generalized linear model, with \verb{family} and \verb{link}. \verb{coxph}: Cox's model, with Efron's method for ties. \verb{survreg}: An accelerated failure time model, with \verb{dist}. \verb{clm}: A cumulative link model for grades, with \verb{link}. \verb{multinom}: A multinomial logistic model. \verb{lmer}: A linear mixed model, by REML. \verb{glmer}: A mixed model for events or counts, with \verb{family} and \verb{link}. \verb{clmm}: A cumulative link mixed model, with \verb{link}. \verb{glmnet}: A penalised linear, logistic or Cox model, with \verb{family}, \verb{alpha} and \verb{s}. \verb{gee}: Estimating equations for rows that share an \verb{id}, with \verb{family}, \verb{link} and \verb{corstr}. \verb{crr}: Fine and Gray's model, with \verb{failcode} and \verb{censored}.}
  \item{family}{The distribution of the outcome. Unset, it is gaussian. \verb{gaussian}: Normal; links identity, log and inverse. \verb{binomial}: Events, shares or cbind(successes, failures); links logit, probit, cloglog, log and identity. \verb{poisson}: Counts; links log, identity and sqrt. \verb{gamma}: Positive amounts; links inverse, log and identity. \verb{quasibinomial}: Binomial with an estimated dispersion. \verb{quasipoisson}: Poisson with an estimated dispersion. \verb{negative_binomial}: Counts whose variance is mu + mu^2 / theta; links log, identity and sqrt. Only in \verb{glm}. \verb{inverse_gaussian}: Positive amounts whose variance is as mu^3; links inverse_square, inverse, log and identity. \verb{quasi}: Only a \verb{variance} and a \verb{link}, which unset is the identity. Only in \verb{glm}.}
  \item{link}{The link function. Unset, it is the family's canonical one. \verb{identity}: For differences, such as of risks. \verb{log}: For ratios of risks, rates or means. \verb{logit}: For odds ratios. \verb{probit}: The normal quantile. \verb{cloglog}: The complementary log-log, for hazard ratios. \verb{inverse}: The reciprocal. \verb{sqrt}: The square root. \verb{inverse_square}: R's 1/mu^2.}
  \item{positive}{The outcome's value that is the event. Needed for text other than true/false, yes/no or positive/negative.}
  \item{dist}{For survreg: the distribution of survival time. Unset, it is weibull. \verb{weibull}: Weibull. \verb{exponential}: Exponential: Weibull with a scale of 1. \verb{lognormal}: Log-normal. \verb{loglogistic}: Log-logistic. \verb{gaussian}: Normal, for time itself and not its logarithm. \verb{logistic}: Logistic, for time itself and not its logarithm.}
  \item{alpha}{For glmnet: the lasso's share of the penalty, where 0 is ridge. Unset, it is 1. At least 0 and at most 1.}
  \item{s}{For glmnet: which penalty its own cross-validation picks. Unset, it is lambda_1se. \verb{lambda_1se}: The largest whose deviance is within one standard error of the least. \verb{lambda_min}: That with the least deviance.}
  \item{method}{How performance in new patients is estimated. \verb{cross_validation}: Repeated k-fold cross-validation, which holds however many features there are. \verb{bootstrap}: The apparent performance less its optimism in bootstrap replicates, as rms's validate. It is refused where it would overstate performance, as with many features for each patient.}
  \item{k}{The number of folds. At least 2 and at most 20000.}
  \item{repeats}{How often the folds are drawn. Unset, 10 times; with the bootstrap, which takes its curves and a check from cross-validation, twice. At least 1 and at most 100.}
  \item{replicates}{The number of bootstrap replicates. At least 20.}
  \item{id}{The patients' IDs. A patient's rows are never split, and do not count as independent. A column's name.}
  \item{fold}{Each row's fold, such as its site, instead of random folds. A column's name.}
  \item{seed}{The seed of the folds and replicates. Unset, one is drawn and reported.}
  \item{screen}{Keep only this many terms: those that are most strongly related to the outcome, each alone. At least 1.}
  \item{backward}{Then drop the weakest term, by Wald's test, until all that are left earn their place.}
  \item{stay}{For \verb{backward}: the p-value under which a term stays. Unset, it stays if it lowers the AIC. Above 0 and below 1.}
  \item{keep}{Terms of \verb{formula} that are never dropped or penalised, such as ~ age + sex. An R formula, or its text.}
  \item{versus}{A second model to compare with, on the same rows and folds, such as ~ age + sex. It is of the same kind, but has no selection or penalty. A . stands for the formula. An R formula, or its text.}
  \item{horizon}{For survival: the time by which risks are predicted. Unset, the median time of the events.}
  \item{validation}{Other patients, with their outcomes, in whom to measure the final model's performance. A data frame; only the columns that the call uses are sent.}
  \item{predictions}{Return each row's held-out prediction.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{id_columns}{Columns that identify a patient or a case. The call is refused if one of them repeats. Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber, studyinstanceuid.}
  \item{independent}{Your word that the rows are independent, even though an ID repeats.}
  \item{firth}{For glm: logistic regression with Firth's penalty.}
  \item{failcode}{For crr: the cause to model.}
  \item{censored}{For crr: the value that means no event, or 0 if there is none.}
  \item{corstr}{For gee: the working correlation. Unset, it is independence. \verb{independence}: None: each row counts the same. \verb{exchangeable}: The same for any two rows: those of a large cluster count for less.}
  \item{impute}{Impute missing predictors, and learn the imputation again in each fold or replicate.}
  \item{auxiliary}{For \verb{impute}: further columns that predict the missing values. A column's name.}
  \item{as_r}{Run the bootstrap as rms does, even where it is known to overstate performance.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{progress}{\verb{TRUE} for a progress bar, or a function of the steps done and their total.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{validated}{The estimate for new patients, by \verb{method}. Curves and predictions are of held-out rows. A list of \verb{measures}, \verb{auc}, \verb{concordance}, \verb{brier}, \verb{r_squared}, \verb{rmse}, \verb{mae}, \verb{calibration_intercept}, \verb{calibration_slope}, \verb{n}, \verb{patients}, \verb{events}, \verb{horizon}, \verb{calibration}, \verb{smooth_predicted}, \verb{smooth_observed}, \verb{roc}, \verb{net_benefit}, \verb{predictions}.}
  \item{apparent}{In the rows that the model was built from. Each interval reaches as far as the validated one. A list of \verb{measures}, \verb{auc}, \verb{concordance}, \verb{brier}, \verb{r_squared}, \verb{rmse}, \verb{mae}, \verb{calibration_intercept}, \verb{calibration_slope}, \verb{n}, \verb{patients}, \verb{events}, \verb{horizon}, \verb{calibration}, \verb{smooth_predicted}, \verb{smooth_observed}, \verb{roc}, \verb{net_benefit}, \verb{predictions}.}
  \item{optimism}{Each apparent measure (term) less the validated one. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{cross_validated}{With the bootstrap: the measures by cross-validation. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{validation}{With \verb{validation}: the final model's performance in that table. A list of \verb{measures}, \verb{auc}, \verb{concordance}, \verb{brier}, \verb{r_squared}, \verb{rmse}, \verb{mae}, \verb{calibration_intercept}, \verb{calibration_slope}, \verb{n}, \verb{patients}, \verb{events}, \verb{horizon}, \verb{calibration}, \verb{smooth_predicted}, \verb{smooth_observed}, \verb{roc}, \verb{net_benefit}, \verb{predictions}.}
  \item{versus_validated}{With \verb{versus}: that model's \verb{validated}. A list of \verb{measures}, \verb{auc}, \verb{concordance}, \verb{brier}, \verb{r_squared}, \verb{rmse}, \verb{mae}, \verb{calibration_intercept}, \verb{calibration_slope}, \verb{n}, \verb{patients}, \verb{events}, \verb{horizon}, \verb{calibration}, \verb{smooth_predicted}, \verb{smooth_observed}, \verb{roc}, \verb{net_benefit}, \verb{predictions}.}
  \item{versus_validation}{And its \verb{validation}. A list of \verb{measures}, \verb{auc}, \verb{concordance}, \verb{brier}, \verb{r_squared}, \verb{rmse}, \verb{mae}, \verb{calibration_intercept}, \verb{calibration_slope}, \verb{n}, \verb{patients}, \verb{events}, \verb{horizon}, \verb{calibration}, \verb{smooth_predicted}, \verb{smooth_observed}, \verb{roc}, \verb{net_benefit}, \verb{predictions}.}
  \item{differences}{With \verb{versus}: each measure (term) of the model less that of the other, in the group "cross_validation", and with that table in "validation". A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{coefficients}{The final model's coefficients. After a selection or a penalty they have no valid errors, so only \verb{estimate} is set. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{selected}{With a selection or a penalty: each term that any model has, the steadiest first. A data frame of \verb{term}, \verb{in_final_model}, \verb{share}.}
  \item{n_candidates}{The terms that a selection could choose from.}
  \item{k}{The number of folds.}
  \item{repeats}{How often they were drawn.}
  \item{n_imputed}{With \verb{impute}: the rows that lacked a predictor.}
  \item{baseline_hazard}{For coxph without strata: the cumulative hazard H at the horizon with every predictor zero. A patient's risk is 1 - exp(-H exp(linear predictor)).}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "prediction_develop.csv", package = "radstat"))
    con$validate(
      data,
      formula = adc ~ size + age + months + risk,
      model = "lm",
      screen = 2,
      fold = "site",
      predictions = TRUE,
      seed = 1
    )
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
