% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_mrmc_time}
\alias{radstat_mrmc_time}
\title{Reading times of a reader study, and their ratios}
\description{
  Reading times of a reader study, and their ratios.

  Compares geometric means, allowing for the variation of both readers and cases.
}
\usage{
  \special{con$mrmc_time(data, reading_time = NULL, modality = NULL, reader = NULL,}
  \special{    case = NULL, cluster = NULL, fixed = "none", conf_level = 0.95,}
  \special{    reference = NULL, derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The reads: one row for each case that a reader read in a modality. A data frame; only the columns that the call uses are sent.}
  \item{reading_time}{How long the read took, in any one unit; durations count in seconds. It must be above 0. Default: the column named reading_time or time.}
  \item{modality}{The modality or reading condition. Without one, the study has a single modality. Default: the column named modality or treatment.}
  \item{reader}{Who read. Default: the column named reader.}
  \item{case}{What was read: a patient, or a lesion when \verb{cluster} is given. Default: the column named case.}
  \item{cluster}{The patient, when a patient has several cases. Patients are then the unit of sampling. A column's name.}
  \item{fixed}{What the conclusions are limited to. \verb{none}: They extend to other readers and other cases. \verb{readers}: They hold for these readers only. \verb{cases}: They hold for these cases only.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{reference}{The modality by which each of the others is divided. Unset, every pair is compared, first over second.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{design}{Who read what. The cases are not divided by their truth. A list of \verb{kind}, \verb{description}, \verb{n_modalities}, \verb{n_readers}, \verb{n_cases}, \verb{n_diseased}, \verb{n_healthy}, \verb{n_clusters}, \verb{n_blocks}, \verb{n_missing_reads}.}
  \item{modalities}{Each modality's geometric mean time. Readers count equally. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{ratios}{Ratios of those. P-values are two-sided, and not adjusted for multiple comparisons. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{readers}{Each reader (term) in each modality (group), with intervals over cases. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{reader_ratios}{Each reader's (group) own ratios (term), with intervals over cases. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "trial_split_plot.csv", package = "radstat"))
    con$mrmc_time(data, reading_time = "seconds")
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
