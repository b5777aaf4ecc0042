% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_vgc}
\alias{radstat_vgc}
\title{Compare two conditions by visual grading characteristics}
\description{
  Compare two conditions by visual grading characteristics.

  Gives the VGC curve and its area: the chance that an image of the compared condition is rated above one of the reference, with ties counted as half. An area of 0.5 favours neither.
}
\usage{
  \special{con$vgc(data, formula, levels = NULL, reference = NULL, compared = NULL,}
  \special{    case = NULL, observer = NULL, fixed_observers = FALSE, weights = NULL,}
  \special{    conf_level = 0.95, as_r = FALSE, margin = NULL, derive = NULL,}
  \special{    subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each rating. A data frame; only the columns that the call uses are sent.}
  \item{formula}{rating ~ condition. An R formula, or its text.}
  \item{levels}{Every grade of the scale, lowest first. Not needed for numbers or an ordered factor.}
  \item{reference}{The condition on the horizontal axis. Unset, it is the first of the two.}
  \item{compared}{The condition on the vertical axis. Needed, with \verb{reference}, when there are more than two.}
  \item{case}{The patient or object that was imaged. Cases are then the unit of sampling, which allows for pairing and for repeated ratings. Without it, all ratings are taken as independent. A column's name.}
  \item{observer}{Who rated; needs \verb{case}. The area is then the mean of the observers' own areas. A column's name.}
  \item{fixed_observers}{Limit the conclusion to these observers, instead of extending it to others like them.}
  \item{weights}{The number of independent ratings that each row stands for. A column's name.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{as_r}{Give the symmetric intervals and tests, even where they miss their stated level.}
  \item{margin}{Tests non-inferiority: that the area falls short of 0.5 by less than this. Needs \verb{reference} or \verb{compared}, and higher grades to be better. Above 0 and below 0.5.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{auc}{The area under the curve, with a two-sided test against 0.5. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{non_inferiority}{With \verb{margin}: the one-sided test that the area exceeds 0.5 less the margin. The interval is the two-sided one. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{observers}{With \verb{observer}: each observer's own area, with an interval over cases. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{curve}{The curve whose area is \verb{auc}. With \verb{observer} it is the mean height of their curves. A list of \verb{observer}, \verb{grades}, \verb{reference}, \verb{compared}.}
  \item{observer_curves}{With \verb{observer}: each observer's own curve, in the order of \verb{observers}. A data frame of \verb{observer}, \verb{grades}, \verb{reference}, \verb{compared}.}
  \item{n_reference}{Ratings of the reference condition.}
  \item{n_compared}{Ratings of the compared condition.}
  \item{n_cases}{Cases, when \verb{case} is given.}
  \item{compared}{The compared condition. The other is \verb{info.reference}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "roc_pilot.csv", package = "radstat"))
    con$vgc(data, formula = old ~ truth, reference = "0", margin = 0.05)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
