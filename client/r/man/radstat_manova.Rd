% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_manova}
\alias{radstat_manova}
\title{Test predictors against several outcomes at once}
\description{
  Test predictors against several outcomes at once.
}
\usage{
  \special{con$manova(data, formula, test = "pillai", weights = NULL, conf_level = 0.95,}
  \special{    derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The table. A data frame; only the columns that the call uses are sent.}
  \item{formula}{The model, such as cbind(adc, suv) ~ size + stage. An R formula, or its text.}
  \item{test}{The statistic. \verb{pillai}: Pillai's trace. \verb{wilks}: Wilks's lambda. \verb{hotelling_lawley}: The Hotelling-Lawley trace. \verb{roy}: Roy's largest root, whose p-value is a lower bound.}
  \item{weights}{Weights, as in R: inverse variances, or for a binomial share its trials. Rows of weight 0 are dropped. A column's name.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{terms}{The sequential test of each term. A data frame of \verb{term}, \verb{estimate}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
  \item{coefficients}{The coefficients of each outcome (group). A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{df_residual}{The residual degrees of freedom.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "regression_cohort.csv", package = "radstat"))
    con$manova(
      data,
      formula = cbind(y, y2, y3) ~ size + arm + factor(trials),
      test = "Roy",
      weights = "w"
    )
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
