% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_cross_validate}
\alias{radstat_cross_validate}
\title{Measure how well a model predicts rows that it was not fitted to}
\description{
  Measure how well a model predicts rows that it was not fitted to.
}
\usage{
  \special{con$cross_validate(data, formula, family = "gaussian", link = NULL,}
  \special{    positive = NULL, k = 10, cluster = NULL, fold = NULL, seed = NULL,}
  \special{    predictions = FALSE, derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The table. A data frame; only the columns that the call uses are sent.}
  \item{formula}{The model, such as malignant ~ size + sex. An R formula, or its text.}
  \item{family}{The distribution of the outcome. \verb{gaussian}: Normal; links identity, log and inverse. \verb{binomial}: Events, shares or cbind(successes, failures); links logit, probit, cloglog, log and identity. \verb{poisson}: Counts; links log, identity and sqrt. \verb{gamma}: Positive amounts; links inverse, log and identity. \verb{quasibinomial}: Binomial with an estimated dispersion. \verb{quasipoisson}: Poisson with an estimated dispersion. \verb{negative_binomial}: Counts whose variance is mu + mu^2 / theta; links log, identity and sqrt. Only in \verb{glm}. \verb{inverse_gaussian}: Positive amounts whose variance is as mu^3; links inverse_square, inverse, log and identity. \verb{quasi}: Only a \verb{variance} and a \verb{link}, which unset is the identity. Only in \verb{glm}.}
  \item{link}{The link function. Unset, it is the family's canonical one. \verb{identity}: For differences, such as of risks. \verb{log}: For ratios of risks, rates or means. \verb{logit}: For odds ratios. \verb{probit}: The normal quantile. \verb{cloglog}: The complementary log-log, for hazard ratios. \verb{inverse}: The reciprocal. \verb{sqrt}: The square root. \verb{inverse_square}: R's 1/mu^2.}
  \item{positive}{The outcome's value that is the event. Needed for text other than true/false, yes/no or positive/negative.}
  \item{k}{The number of folds. At least 2 and at most 20000.}
  \item{cluster}{Groups of rows, such as patients, that are held out together. A column's name.}
  \item{fold}{Each row's fold, such as its site, instead of random folds. A column's name.}
  \item{seed}{The seed of the random folds. Unset, one is drawn and reported.}
  \item{predictions}{Return each row's fold and held-out prediction.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{measures}{Each measure on held-out rows, beside its value on the fitted rows. A data frame of \verb{term}, \verb{estimate}, \verb{apparent}.}
  \item{folds}{Each measure (term) in each fold (group). A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{rows}{With \verb{predictions}: the zero-based rows of the table that were used.}
  \item{row_folds}{And each one's zero-based fold.}
  \item{row_predictions}{And its predicted mean when held out.}
  \item{link}{The link function that was used.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "regression_cohort.csv", package = "radstat"))
    con$cross_validate(data, formula = y ~ size + arm, fold = "site", predictions = TRUE)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
