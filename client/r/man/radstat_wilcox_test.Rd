% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_wilcox_test}
\alias{radstat_wilcox_test}
\title{Compare by ranks: the Wilcoxon signed-rank or Mann-Whitney test}
\description{
  Compare by ranks: the Wilcoxon signed-rank or Mann-Whitney test.
}
\usage{
  \special{con$wilcox_test(data, formula = NULL, x = NULL, y = NULL, paired = FALSE,}
  \special{    mu = 0, alternative = "two_sided", conf_level = 0.95, exact = NULL,}
  \special{    correct = TRUE, conf_int = FALSE, tol_root = 0.0001, digits_rank = NULL,}
  \special{    as_r = FALSE, id = NULL, points = FALSE, derive = NULL, subset = NULL,}
  \special{    timeout = NULL, ...)}
}
\arguments{
  \item{data}{The table. A data frame; only the columns that the call uses are sent.}
  \item{formula}{The outcome and two groups, such as "adc ~ sex". Differences are the first group minus the second. An R formula, or its text.}
  \item{x}{In place of \verb{formula}: the only sample, or the first of two. A column's name.}
  \item{y}{The second sample. Differences are \verb{x} minus \verb{y}. A column's name.}
  \item{paired}{Whether \verb{x} and \verb{y} of one row belong together.}
  \item{mu}{The location, or the difference, under the null hypothesis.}
  \item{alternative}{The direction of the test; a one-sided test has a one-sided interval. \verb{two_sided}: Either way. \verb{less}: Below the null value. \verb{greater}: Above the null value.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{exact}{Whether the p-value is exact, which needs no ties and no zero differences. If unset, it is exact when each sample has fewer than 50 values.}
  \item{correct}{Correct the normal approximation for continuity.}
  \item{conf_int}{Give the Hodges-Lehmann estimate and its interval.}
  \item{tol_root}{How closely an approximate interval and its estimate are located. Scaled down with the data's range when that is below 0.1, and never more than 0.2\% of that range. Above 0.}
  \item{digits_rank}{Round to this many significant digits before ranking. At least 1 and at most 15.}
  \item{as_r}{Rank the values as R does, which keeps apart those that differ only by rounding, such as 0.3 - 0.2 and 0.2 - 0.1.}
  \item{id}{With \verb{formula}, when a row is one measurement: the column, such as the patient, that says which two rows are a pair. The test is then paired. A column's name.}
  \item{points}{Whether to return the values, as the figures show them.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{estimate}{With \verb{conf_int}, the pseudomedian or the shift in location.}
  \item{conf_low}{Lower confidence limit.}
  \item{conf_high}{Upper confidence limit.}
  \item{statistic}{V, the sum of the positive ranks; or W, the pairs in which the first sample is higher.}
  \item{p_value}{The p-value.}
  \item{groups}{Each sample that entered the test. A data frame of \verb{term}, \verb{group}, \verb{n}, \verb{n_missing}, \verb{mean}, \verb{sd}, \verb{median}, \verb{q1}, \verb{q3}, \verb{min}, \verb{max}.}
  \item{test_method}{Where the p-value came from.}
  \item{dropped_ids}{With \verb{id}, those that were left out for lacking a condition.}
  \item{points}{With \verb{points}: the values. A list of \verb{samples}, \verb{by}, \verb{conditions}, \verb{outcome}, \verb{grades}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "compare_balanced.csv", package = "radstat"))
    con$wilcox_test(data, x = "small", mu = 0, conf_int = TRUE)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
