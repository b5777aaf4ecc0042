% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_p_adjust}
\alias{radstat_p_adjust}
\title{Adjust p-values for multiple comparisons}
\description{
  Adjust p-values for multiple comparisons.
}
\usage{
  \special{con$p_adjust(data = NULL, column = NULL, p = NULL, method = "holm", n = NULL,}
  \special{    derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{A table with a column of p-values, in place of \verb{p}. A data frame; only the columns that the call uses are sent.}
  \item{column}{That column. A missing p-value stays missing, and is not counted as a test. A column's name.}
  \item{p}{The p-values. At least 0 and at most 1.}
  \item{method}{The adjustment. \verb{holm}: Holm's step-down method; controls the family-wise error rate under any dependence. \verb{hochberg}: Hochberg's step-up method, for independent or positively dependent tests. \verb{hommel}: Hommel's method, for the same tests; a little more powerful. \verb{bonferroni}: Multiply by the number of tests. \verb{bh}: Benjamini and Hochberg's false discovery rate. \verb{by}: Benjamini and Yekutieli's false discovery rate, under any dependence. \verb{fdr}: Another name for Benjamini and Hochberg's method. \verb{none}: No adjustment.}
  \item{n}{The number of tests, if there were more than are given.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{p}{The adjusted p-values, in the order given.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "compare_balanced.csv", package = "radstat"))
    con$p_adjust(data, column = "p", method = "BY")
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
