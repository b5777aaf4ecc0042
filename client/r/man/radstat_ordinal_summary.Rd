% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_ordinal_summary}
\alias{radstat_ordinal_summary}
\title{Summarise ratings on an ordinal scale}
\description{
  Summarise ratings on an ordinal scale.

  Gives each group's counts, its median and mode in the scale's own words, and its mean opinion score.
}
\usage{
  \special{con$ordinal_summary(data, formula, levels = NULL, weights = NULL, derive = NULL,}
  \special{    subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each rating. A data frame; only the columns that the call uses are sent.}
  \item{formula}{rating ~ group. Several variables give a group for each combination, and rating ~ 1 gives one. An R formula, or its text.}
  \item{levels}{Every grade of the scale, lowest first, used or not. Not needed for numbers or an ordered factor.}
  \item{weights}{The number of ratings that each row stands for. A column's name.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{groups}{Each group's summary. A data frame of \verb{group}, \verb{n}, \verb{median}, \verb{median_high}, \verb{q1}, \verb{q3}, \verb{mode}, \verb{tied_modes}, \verb{mean_score}, \verb{sd_score}.}
  \item{counts}{The ratings of each group (row) in each grade (column). A matrix.}
  \item{proportions}{The counts as shares of their group. A matrix.}
  \item{levels}{The grades, lowest first.}
  \item{scores}{The number that each grade stands for in \verb{mean_score}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "image_quality.csv", package = "radstat"))
    data$grade <- ordered(data$grade, c("unusable", "poor", "fair", "good", "excellent"))
    con$ordinal_summary(data, formula = grade ~ dose)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
