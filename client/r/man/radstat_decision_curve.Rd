% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_decision_curve}
\alias{radstat_decision_curve}
\title{Give the net benefit of acting on predicted risks, at each threshold}
\description{
  Give the net benefit of acting on predicted risks, at each threshold.
}
\usage{
  \special{con$decision_curve(data, formula, positive = NULL, horizon = NULL,}
  \special{    thresholds = NULL, derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The table. A data frame; only the columns that the call uses are sent.}
  \item{formula}{An event or Surv(time, status) ~ one or more risks from 0 to 1. A yes-or-no test is one too. An R formula, or its text.}
  \item{positive}{The outcome's value that is the event. Needed for text other than true/false, yes/no or positive/negative.}
  \item{horizon}{For survival: the time by which the risks are predicted.}
  \item{thresholds}{The risks at which one would treat. Unset, from 0.01 to 0.99. Above 0 and below 1.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{curves}{One for each risk. A data frame of \verb{term}, \verb{thresholds}, \verb{model}, \verb{treat_all}.}
  \item{net_benefit}{The same at the \verb{thresholds}, or at a few usual ones: a row for each. A matrix.}
  \item{prevalence}{The share with the event; for survival, by the horizon.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "prediction_develop.csv", package = "radstat"))
    con$decision_curve(data, formula = Surv(months, died) ~ risk, horizon = 24)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
