% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_power_roc_test}
\alias{radstat_power_roc_test}
\title{Find the size or power of a test of one AUC, or of the difference between two}
\description{
  Find the size or power of a test of one AUC, or of the difference between two.

  Plans for the default analysis of \verb{Roc} or \verb{RocTest}, from stated areas or a pilot study. It solves for the one of the size, \verb{auc}, \verb{power} and \verb{sig_level} that is left unset.
}
\usage{
  \special{con$power_roc_test(data = NULL, truth = NULL, x = NULL, y = NULL,}
  \special{    positive = NULL, direction = "higher", as_r = FALSE, sd_ratio = 1,}
  \special{    auc = NULL, auc2 = NULL, correlation = NULL, paired = TRUE,}
  \special{    n_diseased = NULL, n_healthy = NULL, kappa = NULL, power = NULL,}
  \special{    sig_level = NULL, alternative = "two_sided", null_value = 0.5,}
  \special{    margin = NULL, derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{A pilot study, in place of \verb{auc}, \verb{auc2} and \verb{correlation}: one row for each case. A data frame; only the columns that the call uses are sent.}
  \item{truth}{The pilot case's true state. Default: the column named truth.}
  \item{x}{The pilot's score; of the new test, if there are two. A column's name.}
  \item{y}{The score that it is compared with. A column's name.}
  \item{positive}{The value of \verb{truth} that means disease. Not needed for 0/1, true/false, yes/no or positive/negative.}
  \item{direction}{Which scores point to disease. \verb{higher}: Higher scores: pROC's "<". \verb{lower}: Lower scores: pROC's ">".}
  \item{as_r}{Plan by the normal approximation alone, as pROC does.}
  \item{sd_ratio}{The scores' standard deviation among diseased cases over that among healthy ones, on a scale on which both are normal. It is often near 2 for readers' ratings. At least 0.1 and at most 10.}
  \item{auc}{The true AUC; of the new test, if there are two. At least 0.5 and below 1.}
  \item{auc2}{The true AUC of the test that it is compared with. At least 0.5 and below 1.}
  \item{correlation}{With \verb{auc2}: the correlation of the two scores among the cases of one class. At least 0 and at most 0.999.}
  \item{paired}{With \verb{auc2}: whether both tests are made on the same cases. If not, the sizes are those of each of two groups.}
  \item{n_diseased}{Diseased cases. At least 2 and at most 1e+09.}
  \item{n_healthy}{Healthy cases. At least 2 and at most 1e+09.}
  \item{kappa}{Healthy cases for each diseased one. Unset, it follows from both sizes or from the pilot, and is otherwise 1. At least 0.001 and at most 10000.}
  \item{power}{The probability that the test rejects. Above 0 and below 1.}
  \item{sig_level}{The significance level. Unset, it is 0.05, unless nothing else is left to solve for. At least 1e-12 and below 0.5.}
  \item{alternative}{The sides of the test. \verb{two_sided}: Half of \verb{sig_level} lies on each side, as in a confidence interval. \verb{one_sided}: All of it lies on the side of the effect.}
  \item{null_value}{For one AUC: the value that it is to be shown to exceed. At least 0.5 and below 1.}
  \item{margin}{For two: plan to show that the first falls short of the second by less than this. Above 0 and below 1.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{solved_for}{What was left unset, and found: n_diseased, auc, power or sig_level.}
  \item{n_diseased}{The diseased cases to enrol.}
  \item{n_healthy}{The healthy cases to enrol.}
  \item{auc}{The true AUC.}
  \item{auc2}{That of the other test.}
  \item{sig_level}{The significance level.}
  \item{power}{The power that was asked for, or that the given sizes have.}
  \item{power_at_required}{The power with \verb{n_diseased} and \verb{n_healthy}.}
  \item{n_diseased_exact}{The diseased cases that were given, or that the normal approximation asks for, as in pROC.}
  \item{n_healthy_exact}{The healthy cases that go with them.}
  \item{curve}{Power against the number of diseased cases, up to twice \verb{n_diseased}. A data frame of \verb{n}, \verb{power}, \verb{power_se}, \verb{n_failed}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    con$power_roc_test(auc = 0.8, power = 0.9)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
