% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_power_prop_test}
\alias{radstat_power_prop_test}
\title{Find the size or power of a test of two independent proportions}
\description{
  Find the size or power of a test of two independent proportions.

  Solves for the one of \verb{n}, \verb{p1}, \verb{p2}, \verb{power} and \verb{sig_level} that is left unset.
}
\usage{
  \special{con$power_prop_test(n = NULL, p1 = NULL, p2 = NULL, power = NULL,}
  \special{    sig_level = NULL, alternative = "two_sided", strict = FALSE, timeout = NULL,}
  \special{    ...)}
}
\arguments{
  \item{n}{Subjects in each group. At least 1 and at most 1e+09.}
  \item{p1}{The true proportion in the first group. At least 0 and at most 1.}
  \item{p2}{The true proportion in the second. When either is solved for, this is the larger unless \verb{alternative} is greater. At least 0 and at most 1.}
  \item{power}{The probability that the test rejects. Above 0 and below 1.}
  \item{sig_level}{The significance level. Unset, it is 0.05, unless nothing else is left to solve for. At least 1e-30 and below 1.}
  \item{alternative}{The direction of the test. \verb{two_sided}: Either way. \verb{one_sided}: In the direction of the effect; for a t-test, as in R, above zero. \verb{less}: Below the null value, or the first group below the second. \verb{greater}: Above the null value, or the first group above the second.}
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
  \item{p1}{The true proportion in the first group.}
  \item{p2}{The true proportion in the second.}
  \item{sig_level}{The significance level.}
  \item{power}{The power at \verb{n_exact}.}
  \item{power_at_required}{The power at \verb{n_required}.}
  \item{curve}{Power against size, up to twice \verb{n_required}. A data frame of \verb{n}, \verb{power}, \verb{power_se}, \verb{n_failed}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    con$power_prop_test(p1 = 1, p2 = 0.9, power = 0.8, alternative = "one.sided")
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
