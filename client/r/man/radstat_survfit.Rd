% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_survfit}
\alias{radstat_survfit}
\title{Estimate survival curves}
\description{
  Estimate survival curves.

  Kaplan-Meier and Nelson-Aalen curves for each group, with medians, numbers at risk, and survival at chosen times.
}
\usage{
  \special{con$survfit(data, formula, weights = NULL, cluster = NULL, robust = NULL,}
  \special{    stype = 1, ctype = 1, times = NULL, probs = NULL, rmean = NULL,}
  \special{    conf_type = "log", conf_level = 0.95, as_r = FALSE, censored = NULL,}
  \special{    derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each subject, or for each interval of a subject's follow-up. A data frame; only the columns that the call uses are sent.}
  \item{formula}{\verb{Surv(time, status) ~ group}, or \verb{~ 1} for one curve. \verb{Surv(start, stop, status)} allows late entry. The status is 0/1, 1/2 or a condition such as \verb{cause == "cancer"}. A factor of causes gives Aalen-Johansen curves. An R formula, or its text.}
  \item{weights}{Case weights. Rows of weight zero are dropped. A column's name.}
  \item{cluster}{Groups rows that are not independent, such as a patient's lesions. Gives robust errors. A column's name.}
  \item{robust}{Whether standard errors are robust. Unset, they are with a \verb{cluster} or with weights that are not whole numbers.}
  \item{stype}{1 for the Kaplan-Meier curve, 2 for exp(-cumulative hazard). At least 1 and at most 2.}
  \item{ctype}{1 for the Nelson-Aalen cumulative hazard, 2 for Fleming and Harrington's correction for ties. At least 1 and at most 2.}
  \item{times}{Times at which to report survival and the number at risk.}
  \item{probs}{Further quantiles of survival time: 0.25 is when a quarter have had the event. Above 0 and below 1.}
  \item{rmean}{Reports the mean survival time, restricted to this horizon. Above 0.}
  \item{conf_type}{The scale on which a curve's confidence limits are symmetric. \verb{log}: log(S). \verb{log_log}: log(-log(S)). \verb{plain}: S itself. \verb{logit}: The log odds of S. \verb{arcsin}: The arcsine of the square root of S. \verb{none}: No limits.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{as_r}{Give R's intervals and tests, even where they miss their stated level.}
  \item{censored}{For a status of competing causes: the value that means no event. Unset, it is a factor's first level; causes in text or numbers need it.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{curves}{A curve for each group. With competing causes, it is that of being free of them all. A data frame of \verb{group}, \verb{n}, \verb{events}, \verb{median}, \verb{time}, \verb{n_risk}, \verb{n_event}, \verb{n_censor}, \verb{surv}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}, \verb{cumhaz}, \verb{std_chaz}, \verb{entry_time}, \verb{entry_n_risk}.}
  \item{summary}{Each curve's size and median. A data frame of \verb{group}, \verb{n}, \verb{events}, \verb{median}, \verb{conf_low}, \verb{conf_high}.}
  \item{at_times}{Survival at \verb{times}. A data frame of \verb{group}, \verb{event}, \verb{time}, \verb{n_risk}, \verb{n_event}, \verb{estimate}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}.}
  \item{incidence}{With competing causes: each one's Aalen-Johansen curve, by group and then by cause. A data frame of \verb{event}, \verb{group}, \verb{time}, \verb{incidence}, \verb{variance}, \verb{conf_low}, \verb{conf_high}.}
  \item{incidence_at_times}{Their values at \verb{times}, or else at the end of each group's follow-up. A data frame of \verb{group}, \verb{event}, \verb{time}, \verb{n_risk}, \verb{n_event}, \verb{estimate}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}.}
  \item{censored}{With competing causes: the status that was taken as no event.}
  \item{quantiles}{The quantiles at \verb{probs}. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{restricted_means}{The area under each curve up to \verb{rmean}. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{info}{What was done. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{is_robust}{Whether the standard errors are robust, as with clusters or weights that are not whole.}
  \item{median_follow_up}{The median follow-up of all rows, by the reverse Kaplan-Meier method. Unset with late entry, and where that curve stays above one half.}
  \item{log_rank}{The log-rank test of 2 to 42 curves. Unset where it would not hold, with weights, clusters, robust errors, late entry or competing causes; with \verb{strata()}; where some groups are never at risk together; and where groups times events pass ten million. A list of \verb{statistic}, \verb{df}, \verb{p_value}, \verb{has_few_events}.}
  \item{is_interval_censored}{Whether times were censored on the left or within intervals, so that the curves are Turnbull's.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "survival_cohort.csv", package = "radstat"))
    con$survfit(data, formula = Surv(entry, months, died) ~ arm)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
