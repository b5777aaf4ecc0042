% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_limits_of_agreement}
\alias{radstat_limits_of_agreement}
\title{Limits of agreement among any number of readers}
\description{
  Limits of agreement among any number of readers.

  Takes a column for each reader (\verb{columns}), or a long table (\verb{subject}, \verb{rater} and \verb{rating}), in which a reader may measure a subject several times.
}
\usage{
  \special{con$limits_of_agreement(data, columns = NULL, subject = NULL, rater = NULL,}
  \special{    rating = NULL, scale = "difference", multiplier = 1.96, points = FALSE,}
  \special{    conf_level = 0.95, as_r = FALSE, id_columns = NULL, independent = FALSE,}
  \special{    derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each subject (wide), or for each measurement (long). A data frame; only the columns that the call uses are sent.}
  \item{columns}{In a wide table: the readers' columns. A column's name.}
  \item{subject}{What was measured. A wide table needs it only when subjects were measured repeatedly. A column's name.}
  \item{rater}{In a long table: who measured. A column's name.}
  \item{rating}{In a long table: the measurement. A column's name.}
  \item{scale}{How measurements of one subject are compared. \verb{difference}: By their differences. \verb{ratio}: By their ratios: the analysis is of natural logarithms.}
  \item{multiplier}{The limits lie this many standard deviations from 0. Above 0 and at most 10.}
  \item{points}{Whether to return the points of the plot.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{as_r}{Give R's intervals, even where they miss their stated level.}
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
  \item{n_raters}{The number of readers.}
  \item{measures}{The two limits, as one table. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{with_mean}{How far one measurement may lie from the readers' mean for that subject. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{between_raters}{How far two readers' measurements may lie apart. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{biases}{Each reader's mean difference from the readers' mean, or geometric mean ratio to it. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{means}{With \verb{points}: for each measurement, the readers' mean for its subject, geometric for ratios.}
  \item{differences}{With \verb{points}: its difference from that mean, or ratio to it.}
  \item{raters}{With \verb{points}: its reader's place in \verb{biases}, from 0.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "biomarkers_long.csv", package = "radstat"))
    con$limits_of_agreement(data, subject = "lesion", rater = "reader", rating = "first")
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
