% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_polychoric}
\alias{radstat_polychoric}
\title{Estimate the latent correlation of two ordinal scales}
\description{
  Estimate the latent correlation of two ordinal scales.

  Each scale is taken to cut a normal variable into grades. For two binary columns this is the tetrachoric correlation.
}
\usage{
  \special{con$polychoric(data, x, y, ml = FALSE, conf_level = 0.95, as_r = FALSE,}
  \special{    derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The table. A data frame; only the columns that the call uses are sent.}
  \item{x}{One column. A column's name.}
  \item{y}{The other. A column's name.}
  \item{ml}{Estimate the thresholds with the correlation, instead of first from the margins.}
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
  \item{estimate}{The correlation.}
  \item{std_error}{Its standard error, which takes the thresholds as known unless \verb{ml} is set.}
  \item{conf_low}{Lower confidence limit.}
  \item{conf_high}{Upper confidence limit.}
  \item{statistic}{The signed root of the likelihood-ratio statistic against no correlation. It is referred to t, or to the normal with \verb{as_r}.}
  \item{p_value}{The p-value.}
  \item{normality}{The likelihood-ratio test of the bivariate normal model; unset for a 2 x 2 table. A list of \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
  \item{thresholds}{Each column's (group) cuts between grades, with standard errors under \verb{ml}. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{is_tetrachoric}{Whether both columns have two grades.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "compare_31.csv", package = "radstat"))
    con$polychoric(data, x = "a", y = "b", ml = TRUE)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
