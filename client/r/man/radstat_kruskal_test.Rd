% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_kruskal_test}
\alias{radstat_kruskal_test}
\title{Compare several groups by the Kruskal-Wallis test}
\description{
  Compare several groups by the Kruskal-Wallis test.
}
\usage{
  \special{con$kruskal_test(data, formula, as_r = FALSE, pairwise = FALSE, adjust = "holm",}
  \special{    points = FALSE, derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The table. A data frame; only the columns that the call uses are sent.}
  \item{formula}{The outcome and its groups, such as "adc ~ stage". An R formula, or its text.}
  \item{as_r}{Rank the values as R does, which keeps apart those that differ only by rounding, such as 0.3 - 0.2 and 0.2 - 0.1.}
  \item{pairwise}{Compare each pair of groups by Dunn's test.}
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
  \item{groups}{Each sample that entered the test. A data frame of \verb{term}, \verb{group}, \verb{n}, \verb{n_missing}, \verb{mean}, \verb{sd}, \verb{median}, \verb{q1}, \verb{q3}, \verb{min}, \verb{max}.}
  \item{grouping}{What divides the groups, as the formula writes it.}
  \item{pairwise}{With \verb{pairwise}: differences of mean ranks, and Dunn's z. A data frame of \verb{term}, \verb{estimate}, \verb{statistic}, \verb{p_value}, \verb{unadjusted_p_value}.}
  \item{points}{With \verb{points}: the values. A list of \verb{samples}, \verb{by}, \verb{conditions}, \verb{outcome}, \verb{grades}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "compare_6.csv", package = "radstat"))
    con$kruskal_test(data, formula = y ~ factor(ct))
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
