% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_mrmc_predictive}
\alias{radstat_mrmc_predictive}
\title{Predictive values and accuracy of a reader study}
\description{
  Predictive values and accuracy of a reader study.

  For each reader and over readers, at a stated prevalence or at that of a representative sample, with the differences between modalities.
}
\usage{
  \special{con$mrmc_predictive(data, truth = NULL, rating = NULL, modality = NULL,}
  \special{    reader = NULL, case = NULL, cluster = NULL, positive = NULL,}
  \special{    threshold = NULL, standalone = NULL, standalone_threshold = NULL,}
  \special{    fixed = "none", conf_level = 0.95, reference = NULL, prevalence = NULL,}
  \special{    representative = FALSE, derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The reads: one row for each case that a reader read in a modality. A data frame; only the columns that the call uses are sent.}
  \item{truth}{The case's true state. Default: the column named truth.}
  \item{rating}{The reader's score, higher when disease is more likely, or a binary call. Default: the column named rating.}
  \item{modality}{The modality or reading condition. Without one, the study has a single modality. Default: the column named modality or treatment.}
  \item{reader}{Who read. Default: the column named reader.}
  \item{case}{What was read: a patient, or a lesion when \verb{cluster} is given. Default: the column named case.}
  \item{cluster}{The patient, when a patient has several cases. Patients are then the unit of sampling. A column's name.}
  \item{positive}{The value of \verb{truth} that means disease. Not needed for 0/1, true/false, yes/no or positive/negative.}
  \item{threshold}{A rating at or above this is a positive call. On an ordered scale of words it is the position, from 1. Not needed for binary calls.}
  \item{standalone}{The reader that is an algorithm. It is scored on the cases that the other readers read.}
  \item{standalone_threshold}{The algorithm's own threshold, when its scale is not the readers'. Unset, \verb{threshold} applies to it too.}
  \item{fixed}{What the conclusions are limited to. \verb{none}: They extend to other readers and other cases. \verb{readers}: They hold for these readers only. \verb{cases}: They hold for these cases only.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{reference}{The modality that is subtracted from each of the others. Unset, every pair is compared, first minus second.}
  \item{prevalence}{The prevalence of disease where the test will be used, taken as known. An enriched sample needs it. At least 0.0001 and at most 0.9999.}
  \item{representative}{In place of \verb{prevalence}: the cases were sampled without regard to their truth, so their own prevalence is used, with its uncertainty.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{design}{Who read what. A list of \verb{kind}, \verb{description}, \verb{n_modalities}, \verb{n_readers}, \verb{n_cases}, \verb{n_diseased}, \verb{n_healthy}, \verb{n_clusters}, \verb{n_blocks}, \verb{n_missing_reads}.}
  \item{prevalence}{The stated prevalence, or the share of diseased cases in a representative sample.}
  \item{modalities}{Each modality (term) in each measure (group), from the readers' mean rates of calls. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{differences}{Differences between modalities. P-values are not adjusted for multiple comparisons. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{readers}{Each reader in each modality and measure, with intervals over cases. A data frame of \verb{measure}, \verb{modality}, \verb{reader}, \verb{count}, \verb{n}, \verb{estimate}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "trial_split_plot.csv", package = "radstat"))
    con$mrmc_predictive(data, threshold = 3, prevalence = 0.02)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
