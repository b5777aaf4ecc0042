% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_chisq_test}
\alias{radstat_chisq_test}
\title{Test a table of counts by chi-squared, with measures of association}
\description{
  Test a table of counts by chi-squared, with measures of association.
}
\usage{
  \special{con$chisq_test(data = NULL, x = NULL, y = NULL, counts = NULL, nrow = NULL,}
  \special{    correct = TRUE, p = NULL, simulate_p_value = FALSE, b = 2000, seed = NULL,}
  \special{    derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The table, with a row for each subject. Not needed with \verb{counts}. A data frame; only the columns that the call uses are sent.}
  \item{x}{The categories that make the rows. A column's name.}
  \item{y}{The categories that make the columns. A column's name.}
  \item{counts}{In place of \verb{data}: the cells of a table of counts, row by row.}
  \item{nrow}{The number of rows in \verb{counts}. Not needed for a 2 x 2 table. At least 1.}
  \item{correct}{Apply Yates's continuity correction to a 2 x 2 table.}
  \item{p}{For \verb{x} alone, or one row of \verb{counts}: each category's probability under the null hypothesis. Equal if unset. Above 0 and below 1.}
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
  \item{statistic}{Pearson's statistic.}
  \item{df}{Degrees of freedom.}
  \item{p_value}{The p-value.}
  \item{cramers_v}{Cramér's V, from 0 to 1.}
  \item{phi}{The root of chi-squared over n; it has no sign.}
  \item{contingency_coefficient}{Pearson's contingency coefficient.}
  \item{observed}{The counts. A matrix.}
  \item{expected}{The counts expected under the null hypothesis. A matrix.}
  \item{stdres}{Standardised residuals, each about standard normal under the null hypothesis. A matrix.}
  \item{is_test_of_fit}{Whether one set of counts was tested against probabilities.}
  \item{is_corrected}{Whether Yates's continuity correction was made.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "compare_6.csv", package = "radstat"))
    con$chisq_test(data, x = "site", p = c(0.2, 0.3, 0.5))
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
