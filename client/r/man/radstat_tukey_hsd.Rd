% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_tukey_hsd}
\alias{radstat_tukey_hsd}
\title{Compare every pair of means by Tukey's method}
\description{
  Compare every pair of means by Tukey's method.
}
\usage{
  \special{con$tukey_hsd(data, formula, conf_level = 0.95, which = NULL, derive = NULL,}
  \special{    subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The table. A data frame; only the columns that the call uses are sent.}
  \item{formula}{The outcome and its groups, such as "adc ~ stage". With several groupings, as in "noise ~ kernel + patient", and unequal numbers of rows, marginal means are compared. An R formula, or its text.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{which}{The terms whose groups to compare. By default, all.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{differences}{Each later group minus each earlier one, with simultaneous intervals and adjusted p-values. The statistic is t. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{groups}{Each sample that entered the test. A data frame of \verb{term}, \verb{group}, \verb{n}, \verb{n_missing}, \verb{mean}, \verb{sd}, \verb{median}, \verb{q1}, \verb{q3}, \verb{min}, \verb{max}.}
  \item{marginal_means}{For an unbalanced design of several groupings: the means that were compared, each averaged equally over the other groupings. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "compare_balanced.csv", package = "radstat"))
    con$tukey_hsd(data, formula = noise ~ dose:kernel)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
