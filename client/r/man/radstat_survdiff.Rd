% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_survdiff}
\alias{radstat_survdiff}
\title{Compare survival curves by the log-rank test}
\description{
  Compare survival curves by the log-rank test.

  Optionally within strata, or with more weight on early events.
}
\usage{
  \special{con$survdiff(data, formula, rho = 0, as_r = FALSE, derive = NULL, subset = NULL,}
  \special{    timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each subject. A data frame; only the columns that the call uses are sent.}
  \item{formula}{\verb{Surv(time, status) ~ group}. Add \verb{+ strata(site)} to compare within sites. An R formula, or its text.}
  \item{rho}{Each event is weighted by survival to this power: 0 is the log-rank test, and 1 the Peto-Peto test. At least -10 and at most 10.}
  \item{as_r}{Give R's test, even where it misses its stated level.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{groups}{Observed and expected events. A data frame of \verb{group}, \verb{n}, \verb{observed}, \verb{expected}.}
  \item{statistic}{The chi-squared statistic.}
  \item{df}{Degrees of freedom.}
  \item{p_value}{The p-value.}
  \item{variance}{The covariance of observed less expected. A matrix.}
  \item{info}{What was done. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "survival_cohort.csv", package = "radstat"))
    con$survdiff(data, formula = Surv(days, died) ~ arm + stage)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
