% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_post_test_probability}
\alias{radstat_post_test_probability}
\title{The probability of disease after a positive and a negative result}
\description{
  The probability of disease after a positive and a negative result.

  Takes the test's sensitivity and specificity, or its likelihood ratios.
}
\usage{
  \special{con$post_test_probability(pretest, sensitivity = NULL, specificity = NULL,}
  \special{    lr_positive = NULL, lr_negative = NULL, curves = FALSE, other_ratios = NULL,}
  \special{    timeout = NULL, ...)}
}
\arguments{
  \item{pretest}{The probability of disease before the test. At least 0 and at most 1.}
  \item{sensitivity}{The test's sensitivity. At least 0 and at most 1.}
  \item{specificity}{The test's specificity. At least 0 and at most 1.}
  \item{lr_positive}{Instead of those two: the likelihood ratio of a positive result. At least 0.}
  \item{lr_negative}{And that of a negative result. Either ratio may be given alone. At least 0.}
  \item{curves}{Whether to return the probability after the test for pre-test probabilities from 0 to 1.}
  \item{other_ratios}{With \verb{curves}: up to 12 likelihood ratios to set beside the test's own; unset for 10, 5, 2, 0.5, 0.2 and 0.1. Above 0.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What was done. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{if_positive}{The probability of disease after a positive result.}
  \item{if_negative}{The probability of disease after a negative result.}
  \item{lr_positive}{The likelihood ratio of a positive result; infinite for a specificity of 1.}
  \item{lr_negative}{The likelihood ratio of a negative result.}
  \item{curves}{With \verb{curves}: one for each result that has a likelihood ratio. A data frame of \verb{result}, \verb{pretest}, \verb{probability}, \verb{conf_low}, \verb{conf_high}, \verb{likelihood_ratio}.}
  \item{other_curves}{With \verb{curves}: one for each of \verb{other_ratios}, the greatest first. A data frame of \verb{result}, \verb{pretest}, \verb{probability}, \verb{conf_low}, \verb{conf_high}, \verb{likelihood_ratio}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    con$post_test_probability(pretest = 0.2, lr_negative = 0.3, curves = TRUE)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
