% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_power_t_test}
\alias{radstat_power_t_test}
\title{Find the size or power of a t-test}
\description{
  Find the size or power of a t-test.

  Solves for the one of \verb{n}, \verb{delta}, \verb{power}, \verb{sd} and \verb{sig_level} that is left unset.
}
\usage{
  \special{con$power_t_test(n = NULL, delta = NULL, sd = NULL, power = NULL,}
  \special{    sig_level = NULL, type = "two_sample", alternative = "two_sided",}
  \special{    strict = FALSE, timeout = NULL, ...)}
}
\arguments{
  \item{n}{Subjects in each group, or pairs. At least 2 and at most 1e+09.}
  \item{delta}{The true difference in means. At least -1e+30 and at most 1e+30.}
  \item{sd}{The standard deviation; for pairs, of their differences. Unset, it is 1, unless nothing else is left to solve for. At least 1e-30 and at most 1e+30.}
  \item{power}{The probability that the test rejects. Above 0 and below 1.}
  \item{sig_level}{The significance level. Unset, it is 0.05, unless nothing else is left to solve for. At least 1e-30 and below 1.}
  \item{type}{The design. \verb{two_sample}: Two independent groups of equal size and variance. \verb{one_sample}: One group against a stated mean. \verb{paired}: Two measurements of each subject.}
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
  \item{delta}{The true difference in means.}
  \item{sd}{The standard deviation.}
  \item{sig_level}{The significance level.}
  \item{power}{The power at \verb{n_exact}.}
  \item{power_at_required}{The power at \verb{n_required}.}
  \item{curve}{Power against size, up to twice \verb{n_required}. A data frame of \verb{n}, \verb{power}, \verb{power_se}, \verb{n_failed}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    con$power_t_test(n = 12, delta = -0.8)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
