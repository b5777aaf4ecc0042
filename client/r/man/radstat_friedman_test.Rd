% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_friedman_test}
\alias{radstat_friedman_test}
\title{Compare repeated measurements by Friedman's rank test}
\description{
  Compare repeated measurements by Friedman's rank test.
}
\usage{
  \special{con$friedman_test(data, columns = NULL, formula = NULL, as_r = FALSE,}
  \special{    pairwise = FALSE, adjust = "holm", points = FALSE, derive = NULL,}
  \special{    subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The table. A data frame; only the columns that the call uses are sent.}
  \item{columns}{A column for each condition, when a row is a block. A column's name.}
  \item{formula}{In place of \verb{columns}, when a row is one measurement: "score ~ condition | block". An R formula, or its text.}
  \item{as_r}{Rank the values as R does, which keeps apart those that differ only by rounding, such as 0.3 - 0.2 and 0.2 - 0.1.}
  \item{pairwise}{Compare each pair of conditions by the signed-rank test, in the complete blocks.}
  \item{adjust}{How the pairs' p-values are adjusted for their number. \verb{holm}: Holm's step-down method; controls the family-wise error rate under any dependence. \verb{hochberg}: Hochberg's step-up method, for independent or positively dependent tests. \verb{hommel}: Hommel's method, for the same tests; a little more powerful. \verb{bonferroni}: Multiply by the number of tests. \verb{bh}: Benjamini and Hochberg's false discovery rate. \verb{by}: Benjamini and Yekutieli's false discovery rate, under any dependence. \verb{fdr}: Another name for Benjamini and Hochberg's method. \verb{none}: No adjustment.}
  \item{points}{Whether to return the values, as the figures show them.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{statistic}{The statistic, corrected for ties.}
  \item{df}{Degrees of freedom.}
  \item{p_value}{The p-value.}
  \item{kendall_w}{Kendall's W: how far the blocks agree on the order, from 0 to 1.}
  \item{n_blocks}{Complete blocks.}
  \item{mean_ranks}{Each condition's mean rank within a block. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{pairwise}{With \verb{pairwise}: median differences, and the signed-rank statistic V. A data frame of \verb{term}, \verb{estimate}, \verb{statistic}, \verb{p_value}, \verb{unadjusted_p_value}.}
  \item{dropped_ids}{With \verb{formula}, the blocks that were left out for lacking a condition.}
  \item{points}{With \verb{points}: the values. A list of \verb{samples}, \verb{by}, \verb{conditions}, \verb{outcome}, \verb{grades}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "compare_6.csv", package = "radstat"))
    con$friedman_test(data, columns = c("x", "y", "c"))
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
