% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_univariable_table}
\alias{radstat_univariable_table}
\title{Set each predictor's own effect beside its effect in the joint model}
\description{
  Set each predictor's own effect beside its effect in the joint model.
}
\usage{
  \special{con$univariable_table(data, formula, model = NULL, positive = NULL,}
  \special{    all_rows = FALSE, conf_level = 0.95, as_r = FALSE, derive = NULL,}
  \special{    subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The table. A data frame; only the columns that the call uses are sent.}
  \item{formula}{The joint model, such as Surv(months, died) ~ size + stage. An R formula, or its text.}
  \item{model}{The kind of model. Unset, it is cox for a Surv() outcome; any other needs to be told. \verb{linear}: Differences in the mean. \verb{logistic}: Odds ratios, with profile intervals. \verb{cox}: Hazard ratios, with Efron's method for ties.}
  \item{positive}{The outcome's value that is the event. Needed for text other than true/false, yes/no or positive/negative.}
  \item{all_rows}{Fit each predictor alone on all rows that have it, and not only on those of the joint model.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{as_r}{Give R's intervals and tests, even where they miss their stated level.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{measure}{What the estimates are: "difference", "odds ratio" or "hazard ratio".}
  \item{rows}{One for each numeric predictor and for each level of a factor. A data frame of \verb{term}, \verb{level}, \verb{is_reference}, \verb{n}, \verb{n_events}, \verb{estimate}, \verb{conf_low}, \verb{conf_high}, \verb{p_value}, \verb{adj_estimate}, \verb{adj_conf_low}, \verb{adj_conf_high}, \verb{adj_p_value}.}
  \item{bases}{Splines, polynomials and ordered factors of the joint model, if there are any. A list of \verb{columns}, \verb{tests}, \verb{effects}, \verb{curves}, \verb{has_own_contrasts}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "regression_cohort.csv", package = "radstat"))
    con$univariable_table(
      data,
      formula = y ~ size + arm + gappy,
      model = "linear",
      all_rows = TRUE
    )
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
