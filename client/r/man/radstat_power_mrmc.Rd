% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_power_mrmc}
\alias{radstat_power_mrmc}
\title{Find the readers, cases or power of a reader study of two modalities}
\description{
  Find the readers, cases or power of a reader study of two modalities.

  Uses the method of Hillis et al. (2011), from a pilot study or stated variance components. It solves for the one of \verb{n_readers}, \verb{n_cases}, \verb{effect} and \verb{power} that is left unset. With neither count, it lists the counts that reach \verb{power}.
}
\usage{
  \special{con$power_mrmc(data = NULL, truth = NULL, rating = NULL, modality = NULL,}
  \special{    reader = NULL, case = NULL, cluster = NULL, positive = NULL,}
  \special{    endpoint = "auc", threshold = NULL, partial = "specificity", min = 0,}
  \special{    max = 1, normalize = FALSE, cov = "jackknife", modality_reader = NULL,}
  \special{    error = NULL, cov1 = NULL, cov2 = NULL, cov3 = NULL, pilot_cases = NULL,}
  \special{    n_readers = NULL, n_cases = NULL, effect = NULL, power = NULL,}
  \special{    margin = NULL, sig_level = NULL, n_blocks = 1, fixed = "none",}
  \special{    max_readers = 20, conf_level = 0.8, accuracy = NULL, as_r = FALSE,}
  \special{    derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{A pilot's reads, as for \verb{Mrmc}. Every reader must have read in every modality. A data frame; only the columns that the call uses are sent.}
  \item{truth}{The case's true state. Default: the column named truth.}
  \item{rating}{The reader's score or binary call. Default: the column named rating.}
  \item{modality}{The modality or reading condition. Default: the column named modality or treatment.}
  \item{reader}{Who read. Default: the column named reader.}
  \item{case}{What was read. Default: the column named case.}
  \item{cluster}{The patient, when a patient has several cases. All counts of cases are then of patients. A column's name.}
  \item{positive}{The value of \verb{truth} that means disease. Not needed for 0/1, true/false, yes/no or positive/negative.}
  \item{endpoint}{The measure of accuracy that is taken from the pilot, or to which the components refer. \verb{auc}: Area under the empirical ROC curve. \verb{partial_auc}: The part of that area from \verb{min} to \verb{max}. \verb{binormal_auc}: Area under the binormal curve, fitted by maximum likelihood. \verb{sensitivity}: Share of diseased cases called positive. \verb{specificity}: Share of healthy cases called negative. \verb{ppa}: Positive percent agreement: sensitivity against a comparator that is no reference standard. \verb{npa}: Negative percent agreement: specificity against such a comparator. \verb{proper_binormal_auc}: Area under the proper binormal curve, which never hooks, fitted by maximum likelihood.}
  \item{threshold}{For sensitivity, specificity, PPA and NPA: a rating at or above this is a positive call.}
  \item{partial}{The axis along which a partial area is taken. \verb{specificity}: Sensitivity, integrated over a range of specificity. \verb{sensitivity}: Specificity, integrated over a range of sensitivity.}
  \item{min}{Where the partial area starts. At least 0 and below 1.}
  \item{max}{Where the partial area ends. Above 0 and at most 1.}
  \item{normalize}{Divide the partial area by the width of its range.}
  \item{cov}{How the pilot's covariances over cases are estimated. \verb{jackknife}: Leave out one case, or one cluster, at a time. \verb{delong}: DeLong's placement values; not for partial or binormal areas. \verb{unbiased}: The unbiased U-statistic; not for partial or binormal areas, or with \verb{cluster}.}
  \item{modality_reader}{The variance of the interaction of modality and reader. With a pilot, it replaces the pilot's estimate. At least -1 and at most 1.}
  \item{error}{Without a pilot: the variance of one reader's accuracy in one modality, over samples of \verb{pilot_cases} cases. Above 0 and at most 1.}
  \item{cov1}{Likewise, the covariance for the same reader in different modalities. At least -1 and at most 1.}
  \item{cov2}{Likewise, for different readers of the same cases in the same modality. At least -1 and at most 1.}
  \item{cov3}{Likewise, for different readers of the same cases in different modalities. At least -1 and at most 1.}
  \item{pilot_cases}{Without a pilot: the number of cases to which \verb{error} and the covariances refer. At least 1.}
  \item{n_readers}{Readers in all. Each reads in both modalities. At least 1 and at most 1000.}
  \item{n_cases}{Cases in all, diseased and healthy in the pilot's proportions, whatever the endpoint. At least 2 and at most 100000.}
  \item{effect}{The true difference in accuracy, new minus standard. With \verb{margin} it is 0 when unset, unless nothing else is left to solve for. Above -1 and below 1.}
  \item{power}{The probability that the test rejects. Above 0 and below 1.}
  \item{margin}{Plans a one-sided test of non-inferiority: that the new modality falls short by less than this. Above 0 and below 1.}
  \item{sig_level}{The significance level. Unset, it is 0.05 for the two-sided test of a difference, and 0.025 for the one-sided test of non-inferiority. At least 1e-30 and below 1.}
  \item{n_blocks}{Above 1, a split-plot design: readers and cases are divided evenly into this many blocks, and readers read only their own block's cases. At least 1 and at most 1000.}
  \item{fixed}{What the conclusions will be limited to. \verb{none}: They extend to other readers and other cases. \verb{readers}: They hold for these readers only. \verb{cases}: They hold for these cases only.}
  \item{max_readers}{The most readers in \verb{sizes}. At least 1 and at most 1000.}
  \item{conf_level}{The level of the interval from \verb{power_low} to \verb{power_high}. Above 0 and below 1.}
  \item{accuracy}{With \verb{margin}: the modalities' mean accuracy, since the test is more cautious near 1. Unset, it is the pilot's, or else the one that \verb{error} implies when half of the cases are diseased. Above 0 and below 1.}
  \item{as_r}{Give Hillis's power of R's test, and take a pilot's variances as known.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{solved_for}{The request field that was left unset and found, or "sizes".}
  \item{n_readers}{Readers in all.}
  \item{n_cases}{Cases in all.}
  \item{effect}{The true difference in accuracy.}
  \item{sig_level}{The significance level; one-sided with \verb{margin}.}
  \item{power}{The power with these readers and cases, averaged over a pilot's uncertainty; unset with neither count given.}
  \item{power_low}{The power at the upper confidence limit of the pilot's modality-by-reader variance. Unset unless that variance came from the pilot.}
  \item{power_high}{The power at its lower limit.}
  \item{std_error}{The standard error to expect of the difference.}
  \item{df}{The test's denominator degrees of freedom; unset where fixed readers make it chi-squared.}
  \item{sizes}{With neither count given: for each number of readers, the fewest cases that reach \verb{power}. Readers for whom no number does are left out. A data frame of \verb{n_readers}, \verb{n_cases}, \verb{n_diseased}, \verb{n_reads}, \verb{power}, \verb{power_low}, \verb{power_high}.}
  \item{components}{The components that were used, for a crossed study of \verb{pilot_cases} cases. A negative \verb{modality_reader} has become 0, and a \verb{cov2} below \verb{cov3} has become \verb{cov3}. A list of \verb{reader}, \verb{modality_reader}, \verb{error}, \verb{cov1}, \verb{cov2}, \verb{cov3}.}
  \item{pilot_cases}{The number of cases to which \verb{components} refer.}
  \item{pilot}{Who read what in the pilot. A list of \verb{kind}, \verb{description}, \verb{n_modalities}, \verb{n_readers}, \verb{n_cases}, \verb{n_diseased}, \verb{n_healthy}, \verb{n_clusters}, \verb{n_blocks}, \verb{n_missing_reads}.}
  \item{curve}{Power against cases, for \verb{n_readers} or for up to five of the readers in \verb{sizes}. A data frame of \verb{n_readers}, \verb{n_cases}, \verb{n_diseased}, \verb{n_reads}, \verb{power}, \verb{power_low}, \verb{power_high}.}
  \item{accuracy}{With \verb{margin}: the modalities' mean accuracy that was assumed. Unset with \verb{as_r}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "two.csv", package = "radstat"))
    con$power_mrmc(
      data,
      endpoint = "auc",
      fixed = "none",
      n_readers = 9,
      effect = -0.04,
      power = 0.21
    )
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
