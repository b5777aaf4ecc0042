% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_nomogram}
\alias{radstat_nomogram}
\title{Turn a model into points that a reader can add up to a prediction}
\description{
  Turn a model into points that a reader can add up to a prediction.
}
\usage{
  \special{con$nomogram(data, formula, model, family = NULL, link = NULL, positive = NULL,}
  \special{    dist = NULL, alpha = NULL, s = NULL, times = NULL, seed = NULL,}
  \special{    firth = FALSE, failcode = NULL, censored = NULL, derive = NULL,}
  \special{    subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The table. A data frame; only the columns that the call uses are sent.}
  \item{formula}{The model, such as malignant ~ ns(size, 3) + stage. An R formula, or its text.}
  \item{model}{The kind of model. \verb{lm}: A linear model. \verb{glm}: A generalized linear model, with \verb{family} and \verb{link}. \verb{coxph}: Cox's model, with Efron's method for ties. \verb{survreg}: An accelerated failure time model, with \verb{dist}. \verb{clm}: A cumulative link model for grades, with \verb{link}. \verb{multinom}: A multinomial logistic model. \verb{lmer}: A linear mixed model, by REML. \verb{glmer}: A mixed model for events or counts, with \verb{family} and \verb{link}. \verb{clmm}: A cumulative link mixed model, with \verb{link}. \verb{glmnet}: A penalised linear, logistic or Cox model, with \verb{family}, \verb{alpha} and \verb{s}. \verb{gee}: Estimating equations for rows that share an \verb{id}, with \verb{family}, \verb{link} and \verb{corstr}. \verb{crr}: Fine and Gray's model, with \verb{failcode} and \verb{censored}.}
  \item{family}{The distribution of the outcome. Unset, it is gaussian. \verb{gaussian}: Normal; links identity, log and inverse. \verb{binomial}: Events, shares or cbind(successes, failures); links logit, probit, cloglog, log and identity. \verb{poisson}: Counts; links log, identity and sqrt. \verb{gamma}: Positive amounts; links inverse, log and identity. \verb{quasibinomial}: Binomial with an estimated dispersion. \verb{quasipoisson}: Poisson with an estimated dispersion. \verb{negative_binomial}: Counts whose variance is mu + mu^2 / theta; links log, identity and sqrt. Only in \verb{glm}. \verb{inverse_gaussian}: Positive amounts whose variance is as mu^3; links inverse_square, inverse, log and identity. \verb{quasi}: Only a \verb{variance} and a \verb{link}, which unset is the identity. Only in \verb{glm}.}
  \item{link}{The link function. Unset, it is the family's canonical one. \verb{identity}: For differences, such as of risks. \verb{log}: For ratios of risks, rates or means. \verb{logit}: For odds ratios. \verb{probit}: The normal quantile. \verb{cloglog}: The complementary log-log, for hazard ratios. \verb{inverse}: The reciprocal. \verb{sqrt}: The square root. \verb{inverse_square}: R's 1/mu^2.}
  \item{positive}{The outcome's value that is the event. Needed for text other than true/false, yes/no or positive/negative.}
  \item{dist}{For survreg: the distribution of survival time. Unset, it is weibull. \verb{weibull}: Weibull. \verb{exponential}: Exponential: Weibull with a scale of 1. \verb{lognormal}: Log-normal. \verb{loglogistic}: Log-logistic. \verb{gaussian}: Normal, for time itself and not its logarithm. \verb{logistic}: Logistic, for time itself and not its logarithm.}
  \item{alpha}{For glmnet: the lasso's share of the penalty, where 0 is ridge. Unset, it is 1. At least 0 and at most 1.}
  \item{s}{For glmnet: which penalty its own cross-validation picks. Unset, it is lambda_1se. \verb{lambda_1se}: The largest whose deviance is within one standard error of the least. \verb{lambda_min}: That with the least deviance.}
  \item{times}{For survival: up to five times by which to give the risk. Unset, the median time of the events.}
  \item{seed}{For glmnet: the seed of its folds. Unset, one is drawn and reported.}
  \item{firth}{For glm: logistic regression with Firth's penalty.}
  \item{failcode}{For crr: the cause to model.}
  \item{censored}{For crr: the value that means no event, or 0 if there is none.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{points}{Each predictor's points. They rise with the linear predictor, and the widest scale spans 100. A data frame of \verb{term}, \verb{time}, \verb{level}, \verb{value}, \verb{points}.}
  \item{predictions}{The total points of some round predictions. A data frame of \verb{term}, \verb{time}, \verb{level}, \verb{value}, \verb{points}.}
  \item{points_per_unit}{The points for one unit of the linear predictor.}
  \item{most_points}{The greatest possible total.}
  \item{are_risks}{Whether the predictions are risks, and not means.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "prediction_develop.csv", package = "radstat"))
    con$nomogram(
      data,
      formula = malignant ~ size + age + stage,
      model = "glm",
      family = "binomial"
    )
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
