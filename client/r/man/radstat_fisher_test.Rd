% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_fisher_test}
\alias{radstat_fisher_test}
\title{Test a table of counts by Fisher's exact test}
\description{
  Test a table of counts by Fisher's exact test.
}
\usage{
  \special{con$fisher_test(data = NULL, x = NULL, y = NULL, counts = NULL, nrow = NULL,}
  \special{    alternative = "two_sided", conf_level = 0.95, null_value = 1,}
  \special{    simulate_p_value = FALSE, b = 2000, seed = NULL, derive = NULL,}
  \special{    subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The table, with a row for each subject. Not needed with \verb{counts}. A data frame; only the columns that the call uses are sent.}
  \item{x}{The categories that make the rows. A column's name.}
  \item{y}{The categories that make the columns. A column's name.}
  \item{counts}{In place of \verb{data}: the cells of a table of counts, row by row.}
  \item{nrow}{The number of rows in \verb{counts}. Not needed for a 2 x 2 table. At least 1.}
  \item{alternative}{The direction of the test; a one-sided test has a one-sided interval. \verb{two_sided}: Either way. \verb{less}: Below the null value. \verb{greater}: Above the null value.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{null_value}{A 2 x 2 table's odds ratio under the null hypothesis; \verb{or} in R. Above 0.}
  \item{simulate_p_value}{Estimate the p-value from random tables with the same totals.}
  \item{b}{How many random tables to draw. At least 1.}
  \item{seed}{The seed of the random tables. One is drawn and reported if unset.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{estimate}{A 2 x 2 table's odds ratio, by conditional maximum likelihood: the odds of the second column in the second row, over those in the first row.}
  \item{conf_low}{Lower confidence limit.}
  \item{conf_high}{Upper confidence limit.}
  \item{p_value}{The p-value.}
  \item{observed}{The counts. A matrix.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "compare_6.csv", package = "radstat"))
    con$fisher_test(data, x = "a", y = "b")
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
