% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_cuminc}
\alias{radstat_cuminc}
\title{Estimate cumulative incidence under competing risks}
\description{
  Estimate cumulative incidence under competing risks.

  Gives each cause's incidence in each group, and Gray's test that the groups are alike.
}
\usage{
  \special{con$cuminc(data, time = NULL, event = NULL, censored = NULL, by = NULL,}
  \special{    strata = NULL, rho = 0, times = NULL, conf_level = 0.95, as_r = FALSE,}
  \special{    derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each subject. A data frame; only the columns that the call uses are sent.}
  \item{time}{The time of the event or of censoring. Default: the column named time.}
  \item{event}{The cause of the event, or the value \verb{censored}. Default: the column named event.}
  \item{censored}{The value of \verb{event} that means no event. Unset, it is 0; causes in words need it, and take 0 to say that nobody is censored.}
  \item{by}{The groups to compare. A column's name.}
  \item{strata}{Gray's test compares the groups within these strata. A column's name.}
  \item{rho}{Gray's test weights each event by one less the incidence, to this power. At least -10 and at most 10.}
  \item{times}{The times at which to report incidence. Unset, each curve has the times of its own events.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{as_r}{Give R's intervals and tests, even where they miss their stated level.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{curves}{By cause, and then by group. A data frame of \verb{event}, \verb{group}, \verb{time}, \verb{incidence}, \verb{variance}, \verb{conf_low}, \verb{conf_high}.}
  \item{at_times}{Incidence at \verb{times}, or else at the end of each group's follow-up. A data frame of \verb{group}, \verb{event}, \verb{time}, \verb{n_risk}, \verb{n_event}, \verb{estimate}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}.}
  \item{tests}{For each cause, the test that its incidence is the same in all groups. A data frame of \verb{term}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
  \item{info}{What was done. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{at_risk}{Without \verb{times}: each group's number at risk. A data frame of \verb{group}, \verb{time}, \verb{n_risk}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "survival_cohort.csv", package = "radstat"))
    con$cuminc(
      data,
      time = "days",
      event = "some",
      by = "arm",
      rho = -0.5,
      times = c(300, 700)
    )
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
