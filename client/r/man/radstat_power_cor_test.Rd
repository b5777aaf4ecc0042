% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_power_cor_test}
\alias{radstat_power_cor_test}
\title{Find the size or power of a test of a correlation}
\description{
  Find the size or power of a test of a correlation.

  Uses Fisher's z, as Zou et al. (2003) do, and solves for the one of \verb{n}, \verb{r}, \verb{power} and \verb{sig_level} that is left unset.
}
\usage{
  \special{con$power_cor_test(n = NULL, r = NULL, power = NULL, sig_level = NULL,}
  \special{    alternative = "two_sided", null_value = 0, strict = FALSE, timeout = NULL,}
  \special{    ...)}
}
\arguments{
  \item{n}{Subjects, each measured on both variables. Above 3 and at most 1e+09.}
  \item{r}{The true correlation. Above -1 and below 1.}
  \item{power}{The probability that the test rejects. Above 0 and below 1.}
  \item{sig_level}{The significance level. Unset, it is 0.05, unless nothing else is left to solve for. At least 1e-30 and below 1.}
  \item{alternative}{The direction of the test. \verb{two_sided}: Either way. \verb{one_sided}: In the direction of the effect; for a t-test, as in R, above zero. \verb{less}: Below the null value, or the first group below the second. \verb{greater}: Above the null value, or the first group above the second.}
  \item{null_value}{The correlation under the null hypothesis. Above -1 and below 1.}
  \item{strict}{Count a two-sided test's rejections in the wrong direction too.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{solved_for}{The request field that was left unset, and found.}
  \item{n_required}{\verb{n_exact}, rounded up to a size that can be tested.}
  \item{n_exact}{The size that was given, or at which the power is exactly as asked.}
  \item{r}{The true correlation. When solved for, it is above \verb{null_value} unless \verb{alternative} is less.}
  \item{sig_level}{The significance level.}
  \item{power}{The power at \verb{n_exact}.}
  \item{power_at_required}{The power at \verb{n_required}.}
  \item{curve}{Power against size, up to twice \verb{n_required}. A data frame of \verb{n}, \verb{power}, \verb{power_se}, \verb{n_failed}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    con$power_cor_test(
      r = -0.5,
      sig_level = 0.01,
      alternative = "less",
      null_value = 0.1,
      n = 30
    )
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
