% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_oneway_test}
\alias{radstat_oneway_test}
\title{Compare several means by Welch's or the classical analysis of variance}
\description{
  Compare several means by Welch's or the classical analysis of variance.
}
\usage{
  \special{con$oneway_test(data, formula, var_equal = FALSE, points = FALSE, derive = NULL,}
  \special{    subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The table. A data frame; only the columns that the call uses are sent.}
  \item{formula}{The outcome and its groups, such as "adc ~ stage". An R formula, or its text.}
  \item{var_equal}{Pool the variances (the classical F test) instead of keeping them apart (Welch).}
  \item{points}{Whether to return the values, as the figures show them.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{statistic}{The F statistic.}
  \item{df}{The numerator's degrees of freedom.}
  \item{df2}{The denominator's.}
  \item{p_value}{The p-value.}
  \item{anova}{With \verb{var_equal}, the sums of squares. A data frame of \verb{term}, \verb{df}, \verb{sum_sq}, \verb{mean_sq}, \verb{statistic}, \verb{p_value}.}
  \item{groups}{Each sample that entered the test. A data frame of \verb{term}, \verb{group}, \verb{n}, \verb{n_missing}, \verb{mean}, \verb{sd}, \verb{median}, \verb{q1}, \verb{q3}, \verb{min}, \verb{max}.}
  \item{grouping}{What divides the groups, as the formula writes it.}
  \item{points}{With \verb{points}: the values. A list of \verb{samples}, \verb{by}, \verb{conditions}, \verb{outcome}, \verb{grades}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "compare_31.csv", package = "radstat"))
    con$oneway_test(data, formula = x ~ arm + site)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
