% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_sample_size_accuracy}
\alias{radstat_sample_size_accuracy}
\title{Find the size that estimates sensitivity and specificity precisely enough}
\description{
  Find the size that estimates sensitivity and specificity precisely enough.

  Uses Buderer's (1996) formula, and solves for the one of \verb{n}, \verb{precision}, \verb{prevalence} and \verb{conf_level} that is left unset.
}
\usage{
  \special{con$sample_size_accuracy(sensitivity = NULL, specificity = NULL,}
  \special{    prevalence = NULL, precision = NULL, n = NULL, conf_level = NULL,}
  \special{    timeout = NULL, ...)}
}
\arguments{
  \item{sensitivity}{The expected sensitivity. Above 0 and below 1.}
  \item{specificity}{The expected specificity. Above 0 and below 1.}
  \item{prevalence}{The share of the subjects who are diseased. Above 0 and below 1.}
  \item{precision}{Half the width of the confidence interval. Above 0 and below 1.}
  \item{n}{Subjects in all. At least 2 and at most 1e+09.}
  \item{conf_level}{The level of the interval. Unset, it is 0.95, unless nothing else is left to solve for. Above 0 and below 1.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{solved_for}{The request field that was left unset, and found.}
  \item{n_required}{\verb{n_exact}, rounded up.}
  \item{n_exact}{The subjects that were given, or that give exactly this precision.}
  \item{n_for_sensitivity}{Subjects in all that give sensitivity this precision.}
  \item{n_for_specificity}{Subjects in all that give specificity this precision.}
  \item{n_diseased}{Diseased subjects expected among \verb{n_required}.}
  \item{n_healthy}{Healthy subjects expected among \verb{n_required}.}
  \item{precision}{Half the width of the wider interval.}
  \item{prevalence}{The prevalence. When solved for, it is the lowest that will do; for specificity alone, the highest.}
  \item{conf_level}{The level of the interval.}
  \item{curve}{Precision against size, up to twice \verb{n_required}. A data frame of \verb{n}, \verb{sensitivity}, \verb{specificity}.}
  \item{n_clopper_pearson}{The subjects to enrol: those that give this precision to the exact intervals which \verb{DiagnosticAccuracy} reports by default. The fields above are for the narrower normal interval.}
  \item{precision_clopper_pearson}{Half the width of the wider exact interval, with \verb{n_required} subjects.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    con$sample_size_accuracy(
      sensitivity = 0.8,
      specificity = 0.93,
      prevalence = 0.7,
      conf_level = 0.9,
      n = 400
    )
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
