% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_bland_altman}
\alias{radstat_bland_altman}
\title{Bland and Altman's bias and limits of agreement between two methods}
\description{
  Bland and Altman's bias and limits of agreement between two methods.

  Takes two columns (\verb{x} and \verb{y}), or a long table (\verb{subject}, \verb{rater} and \verb{rating}).
}
\usage{
  \special{con$bland_altman(data, x = NULL, y = NULL, subject = NULL, rater = NULL,}
  \special{    rating = NULL, occasion = NULL, true_value = "varies", scale = "difference",}
  \special{    multiplier = 1.96, limit_interval = NULL, points = FALSE, conf_level = 0.95,}
  \special{    as_r = FALSE, id_columns = NULL, independent = FALSE, derive = NULL,}
  \special{    subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each pair of measurements (wide), or for each measurement (long). A data frame; only the columns that the call uses are sent.}
  \item{x}{In a wide table: the first method. A column's name.}
  \item{y}{In a wide table: the second method, which is subtracted from the first. A column's name.}
  \item{subject}{What was measured. A wide table needs it only when subjects were measured repeatedly. A column's name.}
  \item{rater}{In a long table: the method or rater. The second level is subtracted from the first. A column's name.}
  \item{rating}{In a long table: the measurement. A column's name.}
  \item{occasion}{In a long table with repeated measurements: what pairs them within a subject. A column's name.}
  \item{true_value}{For repeated measurements: whether the quantity changes between them. \verb{varies}: A changing quantity, so that measurements come in pairs. \verb{constant}: One quantity, so that they are replicates, of which the methods may have different numbers.}
  \item{scale}{How two measurements are compared. \verb{difference}: First minus second. \verb{ratio}: First over second, analysed as logarithms and transformed back. \verb{percent}: The difference as a percentage of the pair's mean.}
  \item{multiplier}{The limits lie this many standard deviations from the bias. Above 0 and at most 10.}
  \item{limit_interval}{The interval for each limit. Unset, it is exact (approximate with \verb{as_r}), or mover for repeated measurements. \verb{approximate}: Bland and Altman's: t times the root of three variances over n. \verb{exact}: From the noncentral t distribution. \verb{mover}: Zou's method of variance estimates recovery; the only one for repeated measurements.}
  \item{points}{Whether to return the points of the plot.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{as_r}{Give Bland and Altman's intervals and tests, even where they miss their stated level.}
  \item{id_columns}{Columns that identify a patient or a case. The call is refused if one of them repeats. Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber, studyinstanceuid.}
  \item{independent}{Your word that the rows are independent, even though an ID repeats.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What was done. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{n_subjects}{The number of subjects used.}
  \item{sd}{The standard deviation of one difference; for ratios, of its logarithm.}
  \item{measures}{The bias and the limits, as one table. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{bias}{The mean difference, tested against 0; or the geometric mean ratio, tested against 1. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{lower_limit}{The lower limit of agreement. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{upper_limit}{The upper limit of agreement. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{proportional_bias}{The intercept and slope of the differences regressed on the means: of logarithms for ratios, and of each subject's averages for repeated measurements. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{means}{With \verb{points}: each pair's mean, geometric for ratios. Replicates give one point for each subject.}
  \item{differences}{With \verb{points}: each pair's difference, ratio or percentage.}
  \item{first_method}{The first method's name. The second is \verb{info.reference}.}
  \item{has_repeats}{Whether repeated measurements of a subject were allowed for.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "agreement_small.csv", package = "radstat"))
    con$bland_altman(data, x = "m1", y = "m4", subject = "patient", true_value = "constant")
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
