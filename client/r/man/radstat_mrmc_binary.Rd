% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_mrmc_binary}
\alias{radstat_mrmc_binary}
\title{Sensitivity and specificity of a reader study, by six methods}
\description{
  Sensitivity and specificity of a reader study, by six methods.

  Reports both endpoints by the Obuchowski-Rockette-Hillis method, and sets the other five beside it. Each row equals that of \verb{Mrmc} with the same endpoint, method and seed.
}
\usage{
  \special{con$mrmc_binary(data, truth = NULL, rating = NULL, modality = NULL,}
  \special{    reader = NULL, case = NULL, cluster = NULL, positive = NULL,}
  \special{    threshold = NULL, agreement = FALSE, fixed = "none", reference = NULL,}
  \special{    margin = NULL, standalone = NULL, conf_level = 0.95, replicates = 2000,}
  \special{    seed = NULL, as_r = FALSE, by = NULL, standalone_threshold = NULL,}
  \special{    derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The reads: one row for each case that a reader read in a modality. A data frame; only the columns that the call uses are sent.}
  \item{truth}{The case's true state, or the comparator's result for PPA and NPA. Default: the column named truth.}
  \item{rating}{The reader's score, higher when disease is more likely, or a binary call. Default: the column named rating.}
  \item{modality}{The modality or reading condition. Without one, the study has a single modality. Default: the column named modality or treatment.}
  \item{reader}{Who read. Default: the column named reader.}
  \item{case}{What was read: a patient, or a lesion when \verb{cluster} is given. Default: the column named case.}
  \item{cluster}{The patient, when a patient has several cases. Patients are then the unit of sampling. A column's name.}
  \item{positive}{The value of \verb{truth} that means disease. Not needed for 0/1, true/false, yes/no or positive/negative.}
  \item{threshold}{A rating at or above this is a positive call. On an ordered scale of words it is the position, from 1. Not needed for binary calls.}
  \item{agreement}{\verb{truth} is a comparator and no reference standard, so the endpoints are named PPA and NPA.}
  \item{fixed}{What the conclusions are limited to. \verb{none}: They extend to other readers and other cases. \verb{readers}: They hold for these readers only. \verb{cases}: They hold for these cases only.}
  \item{reference}{The modality that is subtracted from each of the others. Unset, every pair is compared, first minus second.}
  \item{margin}{Tests non-inferiority in both endpoints: that each modality falls short of \verb{reference} by less than this. Above 0 and below 1.}
  \item{standalone}{The reader that is an algorithm. It is compared with the other readers on the cases they read.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{replicates}{The number of bootstrap replicates for each endpoint. At least 100.}
  \item{seed}{The bootstrap's seed. Unset, one is drawn and reported.}
  \item{as_r}{Give R's intervals and tests, even where they miss their stated level.}
  \item{by}{A column of subgroups. It may divide the cases or the readers. Each subgroup gets its own result, and they are tested for interaction. A column's name.}
  \item{standalone_threshold}{The algorithm's own threshold, when its scale is not the readers'. Unset, \verb{threshold} applies to it too.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A warning that holds for some methods or one endpoint names them. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{diseased_design}{Who read the diseased cases. A list of \verb{kind}, \verb{description}, \verb{n_modalities}, \verb{n_readers}, \verb{n_cases}, \verb{n_diseased}, \verb{n_healthy}, \verb{n_clusters}, \verb{n_blocks}, \verb{n_missing_reads}.}
  \item{healthy_design}{Who read the healthy cases. A list of \verb{kind}, \verb{description}, \verb{n_modalities}, \verb{n_readers}, \verb{n_cases}, \verb{n_diseased}, \verb{n_healthy}, \verb{n_clusters}, \verb{n_blocks}, \verb{n_missing_reads}.}
  \item{modalities}{Each modality (term) in each endpoint (group), averaged over readers, by orh. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{differences}{Differences between modalities, by orh. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{non_inferiority}{With \verb{margin}: one-sided tests that each difference exceeds minus the margin, by orh. The interval is the two-sided one. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{unavailable}{The methods that gave no estimates, and why. Their rows below are there, with numbers unset. A data frame of \verb{endpoint}, \verb{method}, \verb{reason}.}
  \item{modalities_by_method}{\verb{modalities} by each of the six methods. A data frame of \verb{endpoint}, \verb{term}, \verb{method}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{differences_by_method}{\verb{differences} by each of the six methods. A data frame of \verb{endpoint}, \verb{term}, \verb{method}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{non_inferiority_by_method}{\verb{non_inferiority} by each of the six methods. A data frame of \verb{endpoint}, \verb{term}, \verb{method}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{readers}{Each reader's calls in each modality. A data frame of \verb{modality}, \verb{reader}, \verb{tp}, \verb{fn}, \verb{tn}, \verb{fp}, \verb{sensitivity}, \verb{specificity}.}
  \item{reader_differences}{Each reader's own differences, with intervals over cases. A data frame of \verb{endpoint}, \verb{reader}, \verb{term}, \verb{estimate}, \verb{conf_low}, \verb{conf_high}, \verb{p_value}.}
  \item{subgroups}{With \verb{by}: each modality and each difference, in each endpoint (category) and subgroup, by orh. A data frame of \verb{term}, \verb{group}, \verb{n}, \verb{count}, \verb{estimate}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}, \verb{p_value}, \verb{category}.}
  \item{interactions}{With \verb{by}: the test that each of those is the same in all subgroups. A data frame of \verb{term}, \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}, \verb{category}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "split_plot.csv", package = "radstat"))
    con$mrmc_binary(data, threshold = 3, replicates = 100, seed = 1)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
