% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_box_cox}
\alias{radstat_box_cox}
\title{Find the power of the outcome that best suits a linear model}
\description{
  Find the power of the outcome that best suits a linear model.
}
\usage{
  \special{con$box_cox(data, formula, min = -2, max = 2, conf_level = 0.95, derive = NULL,}
  \special{    subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The table. A data frame; only the columns that the call uses are sent.}
  \item{formula}{The model, such as suv ~ size. An R formula, or its text.}
  \item{min}{The lowest power tried. At least -10.}
  \item{max}{The highest power tried. At most 10.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{power}{The maximum-likelihood power; 0 is the logarithm.}
  \item{conf_low}{Its lower profile limit; unset if below \verb{min}.}
  \item{conf_high}{Its upper profile limit; unset if above \verb{max}.}
  \item{log_test}{The likelihood-ratio test of the logarithm. A list of \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
  \item{identity_test}{The likelihood-ratio test of no transformation. A list of \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
  \item{powers}{Powers from \verb{min} to \verb{max}.}
  \item{profile}{The profile log-likelihood at each, less its maximum.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "regression_cohort.csv", package = "radstat"))
    con$box_cox(data, formula = dose ~ size + arm)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
