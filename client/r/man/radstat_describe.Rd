% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_describe}
\alias{radstat_describe}
\title{Summarise columns, by group: a baseline table}
\description{
  Summarise columns, by group: a baseline table.
}
\usage{
  \special{con$describe(data, columns, by = NULL, categorical = NULL, summary = "median",}
  \special{    means = NULL, p_values = FALSE, smd = FALSE, seed = NULL, points = FALSE,}
  \special{    derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The table. A data frame; only the columns that the call uses are sent.}
  \item{columns}{The columns. Numbers and durations get a mean and quartiles; text, factors, logicals and 0/1 are counted. Dates get a range and quartiles, and are counted too if there are at most 10. A column's name.}
  \item{by}{The column of groups. A column's name.}
  \item{categorical}{Those of \verb{columns} whose numbers are codes, to be counted. A column's name.}
  \item{summary}{How the journal's table sums up numbers, and so how they are tested. \verb{median}: The median and quartiles, and a rank test. \verb{mean}: The mean and standard deviation, and Welch's test.}
  \item{means}{Those of \verb{columns} that get a mean whatever \verb{summary} is, even if they hold only 0 and 1. A column's name.}
  \item{p_values}{With \verb{by}: test each column for a difference between the groups.}
  \item{smd}{With \verb{by}: give each column's standardised mean difference between the groups.}
  \item{seed}{The seed of the random tables for a Fisher's test that is too large to be exact. One is drawn and reported if unset.}
  \item{points}{Whether to return the values, as the figures show them.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{summaries}{Each numeric column in each group. A data frame of \verb{term}, \verb{group}, \verb{n}, \verb{n_missing}, \verb{mean}, \verb{sd}, \verb{median}, \verb{q1}, \verb{q3}, \verb{min}, \verb{max}.}
  \item{categories}{Each other column's categories in each group. A data frame of \verb{term}, \verb{group}, \verb{level}, \verb{count}, \verb{percent}, \verb{n}, \verb{n_missing}.}
  \item{overall_summaries}{With \verb{by}, each numeric column in all groups together. A data frame of \verb{term}, \verb{group}, \verb{n}, \verb{n_missing}, \verb{mean}, \verb{sd}, \verb{median}, \verb{q1}, \verb{q3}, \verb{min}, \verb{max}.}
  \item{overall_categories}{With \verb{by}, the categories in all groups together. A data frame of \verb{term}, \verb{group}, \verb{level}, \verb{count}, \verb{percent}, \verb{n}, \verb{n_missing}.}
  \item{dates}{Each column of dates in each group. A data frame of \verb{term}, \verb{group}, \verb{n}, \verb{n_missing}, \verb{earliest}, \verb{q1}, \verb{median}, \verb{q3}, \verb{latest}.}
  \item{overall_dates}{With \verb{by}, each column of dates in all groups together. A data frame of \verb{term}, \verb{group}, \verb{n}, \verb{n_missing}, \verb{earliest}, \verb{q1}, \verb{median}, \verb{q3}, \verb{latest}.}
  \item{groups}{With \verb{by}, the size of each group. A data frame of \verb{group}, \verb{n}.}
  \item{variables}{How the journal's table shows each of \verb{columns}, in their order. A data frame of \verb{term}, \verb{summary}, \verb{counted}, \verb{decimals}.}
  \item{comparisons}{With \verb{p_values} or \verb{smd}: each column but dates, across the groups that have values. A data frame of \verb{term}, \verb{test}, \verb{p_value}, \verb{smd}.}
  \item{points}{With \verb{points}: the values. A list of \verb{samples}, \verb{by}, \verb{conditions}, \verb{outcome}, \verb{grades}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "compare_6.csv", package = "radstat"))
    con$describe(data, columns = c("gappy", "arm"), by = "site")
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
