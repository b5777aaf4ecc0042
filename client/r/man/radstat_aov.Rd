% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_aov}
\alias{radstat_aov}
\title{Analyse variance in error strata, as for repeated measures or split plots}
\description{
  Analyse variance in error strata, as for repeated measures or split plots.

  Tests within subjects do not assume sphericity.
}
\usage{
  \special{con$aov(data, formula, as_r = FALSE, points = FALSE, derive = NULL,}
  \special{    subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The table. A data frame; only the columns that the call uses are sent.}
  \item{formula}{The model, such as cnr ~ sex * protocol + Error(patient / protocol). An R formula, or its text.}
  \item{as_r}{Give R's tests, which assume sphericity.}
  \item{points}{Whether to return the values, as the figures show them.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{terms}{Each stratum's terms in turn, and then its residuals. A data frame of \verb{term}, \verb{group}, \verb{df_sum_sq}, \verb{sum_sq}, \verb{mean_sq}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}, \verb{partial_eta_squared}, \verb{is_residual}, \verb{is_partial}.}
  \item{sphericity}{For each term with two or more contrasts within subjects. A data frame of \verb{term}, \verb{statistic}, \verb{p_value}, \verb{gg_epsilon}, \verb{gg_p_value}, \verb{hf_epsilon}, \verb{hf_p_value}.}
  \item{n_blocks}{The subjects, if all terms of Error() lie within one grouping.}
  \item{n_complete}{Of those, the ones that have every condition.}
  \item{conditions}{The combinations of the variables that change within subjects.}
  \item{points}{With \verb{points}: each complete subject's mean in each condition. A list of \verb{samples}, \verb{by}, \verb{conditions}, \verb{outcome}, \verb{grades}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "linear_scans.csv", package = "radstat"))
    con$aov(data, formula = gappy ~ sex * dose, as_r = TRUE)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
