% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_power_mrmc_trial}
\alias{radstat_power_mrmc_trial}
\title{Sample size or power for co-primary sensitivity and specificity}
\description{
  Sample size or power for co-primary sensitivity and specificity.

  Plans the default tests of \verb{MrmcTrial}. Give \verb{power} and \verb{n_readers} for the cases, \verb{power} and the cases for the readers, or the readers and the cases for the power.
}
\usage{
  \special{con$power_mrmc_trial(data = NULL, truth = NULL, rating = NULL, modality = NULL,}
  \special{    reader = NULL, case = NULL, cluster = NULL, positive = NULL,}
  \special{    threshold = NULL, fixed = "none", sensitivity = NULL,}
  \special{    sensitivity_effect = 0, sensitivity_margin = NULL, specificity = NULL,}
  \special{    specificity_effect = 0, specificity_margin = NULL, n_readers = NULL,}
  \special{    n_diseased = NULL, n_healthy = NULL, power = NULL, prevalence = NULL,}
  \special{    sig_level = 0.025, n_blocks = 1, var_reader = 0.03,}
  \special{    var_modality_reader = 0.01, var_case = 0.3, var_modality_case = 0.3,}
  \special{    var_reader_case = 0.2, var_read = 0.2, derive = NULL, subset = NULL,}
  \special{    timeout = NULL, ...)}
}
\arguments{
  \item{data}{A pilot's reads: one row for each case that a reader read in a modality. A data frame; only the columns that the call uses are sent.}
  \item{truth}{The case's true state. Default: the column named truth.}
  \item{rating}{The reader's score, higher when disease is more likely, or a binary call. Default: the column named rating.}
  \item{modality}{The modality or reading condition. Default: the column named modality or treatment.}
  \item{reader}{Who read. Default: the column named reader.}
  \item{case}{What was read: a patient, or a lesion when \verb{cluster} is given. Default: the column named case.}
  \item{cluster}{The patient, when a patient has several cases. Patients are then the unit of sampling. A column's name.}
  \item{positive}{The value of \verb{truth} that means disease. Not needed for 0/1, true/false, yes/no or positive/negative.}
  \item{threshold}{A rating at or above this is a positive call. On an ordered scale of words it is the position, from 1. Not needed for binary calls.}
  \item{fixed}{What the conclusions will be limited to. \verb{none}: They extend to other readers and other cases. \verb{readers}: They hold for these readers only. \verb{cases}: They hold for these cases only.}
  \item{sensitivity}{The reference modality's sensitivity. With a pilot it may be left out, and the pilot's mean over its modalities is taken as the trial's. At least 0.001 and at most 0.999.}
  \item{sensitivity_effect}{The true difference in sensitivity, candidate minus reference. Above -1 and below 1.}
  \item{sensitivity_margin}{The margin of non-inferiority in sensitivity. Unset, the claim is superiority. Above 0 and below 1.}
  \item{specificity}{The reference modality's specificity. With a pilot it may be left out, and the pilot's mean over its modalities is taken as the trial's. At least 0.001 and at most 0.999.}
  \item{specificity_effect}{The true difference in specificity, candidate minus reference. Above -1 and below 1.}
  \item{specificity_margin}{The margin of non-inferiority in specificity. Unset, the claim is superiority. Above 0 and below 1.}
  \item{n_readers}{Readers in all. Each reads in both modalities. At least 1 and at most 1000.}
  \item{n_diseased}{Diseased cases in all; with \verb{cluster}, the patients who have one. At least 2 and at most 100000.}
  \item{n_healthy}{Healthy cases in all, likewise. At least 2 and at most 100000.}
  \item{power}{The probability that both claims are shown. Above 0 and below 1.}
  \item{prevalence}{When both numbers of cases are to be found: the share of diseased cases, if recruitment fixes it. Unset, it is the share that needs the fewest cases. At least 0.0001 and at most 0.9999.}
  \item{sig_level}{The one-sided significance level of each claim. At least 1e-30 and below 0.5.}
  \item{n_blocks}{Above 1, a split-plot design: readers and each class of cases are divided evenly into this many blocks, and readers read only their own block's cases. At least 1 and at most 1000.}
  \item{var_reader}{Without a pilot: the latent score's variance between readers, as in \verb{SimulateMrmc}. At least 0 and at most 100.}
  \item{var_modality_reader}{Likewise for modality by reader: how much readers differ in what they gain. At least 0 and at most 100.}
  \item{var_case}{Likewise between cases. At least 0 and at most 100.}
  \item{var_modality_case}{Likewise for modality by case. At least 0 and at most 100.}
  \item{var_reader_case}{Likewise for reader by case. At least 0 and at most 100.}
  \item{var_read}{Likewise for a single read. At least 0.0001 and at most 100.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{n_readers}{Readers in all.}
  \item{n_diseased}{Diseased cases in all.}
  \item{n_healthy}{Healthy cases in all.}
  \item{power}{The probability that both claims are shown, averaged over a pilot's uncertainty.}
  \item{claims}{Sensitivity, and then specificity. A data frame of \verb{endpoint}, \verb{accuracy}, \verb{effect}, \verb{margin}, \verb{std_error}, \verb{power}.}
  \item{curve}{Power against cases, with these readers and this share of diseased cases. A data frame of \verb{n_diseased}, \verb{n_healthy}, \verb{power_sensitivity}, \verb{power_specificity}, \verb{power}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    con$power_mrmc_trial(
      sensitivity = 0.7,
      sensitivity_effect = 0.1,
      specificity = 0.85,
      specificity_effect = 0.06,
      n_readers = 6,
      n_diseased = 120,
      n_healthy = 200
    )
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
