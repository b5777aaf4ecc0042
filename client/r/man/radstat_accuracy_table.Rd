% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_accuracy_table}
\alias{radstat_accuracy_table}
\title{The accuracy of several tests, scores or readers, side by side}
\description{
  The accuracy of several tests, scores or readers, side by side.

  Gives each one's counts, sensitivity, specificity, predictive values and accuracy, at a given threshold or at Youden's, and each score's AUC. It does not compare them.
}
\usage{
  \special{con$accuracy_table(data, truth = NULL, tests = NULL, scores = NULL,}
  \special{    thresholds = NULL, lower = NULL, each = NULL, positive = NULL,}
  \special{    test_positive = NULL, indeterminate = NULL, interval = "exact",}
  \special{    conf_level = 0.95, as_r = FALSE, id_columns = NULL, independent = FALSE,}
  \special{    by = NULL, derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each case, or with \verb{each} for each read of a case. A data frame; only the columns that the call uses are sent.}
  \item{truth}{The case's true state. Default: the column named truth.}
  \item{tests}{Columns of binary calls. A column's name.}
  \item{scores}{Columns of numbers or ordered grades. A column's name.}
  \item{thresholds}{One for all \verb{scores}, or one for each: a score at or beyond it is a positive call. On an ordered scale of words it is the position, from 1. Unset, each is Youden's.}
  \item{lower}{Those of \verb{scores} whose lower values point to disease. A column's name.}
  \item{each}{Columns, such as the reader and the modality, each combination of which is shown by itself. A column's name.}
  \item{positive}{The value of \verb{truth} that means disease. Not needed for 0/1, true/false, yes/no or positive/negative.}
  \item{test_positive}{The value of \verb{tests} that is a positive call. Not needed for those four codings, or for the words that \verb{truth} uses.}
  \item{indeterminate}{The values of \verb{tests} that are neither positive nor negative.}
  \item{interval}{The interval for proportions. \verb{exact}: Clopper and Pearson's. \verb{wilson}: Wilson's score interval, with no continuity correction.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{as_r}{Give R's intervals and tests, even where they miss their stated level.}
  \item{id_columns}{Columns that identify a patient or a case. The call is refused if one of them repeats within a combination of \verb{each}. Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber, studyinstanceuid.}
  \item{independent}{Your word that the rows are independent, even though an ID repeats.}
  \item{by}{A column of subgroups. Each test keeps its threshold in all of them, and they are tested for interaction. A column's name.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What was done. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{measures}{The measures of each test (group): sensitivity, specificity, ppv, npv, accuracy, and a score's auc. A data frame of \verb{term}, \verb{group}, \verb{count}, \verb{n}, \verb{estimate}, \verb{conf_low}, \verb{conf_high}.}
  \item{calls}{Each test's threshold and counts. A data frame of \verb{term}, \verb{threshold}, \verb{direction}, \verb{grade}, \verb{tp}, \verb{fn}, \verb{tn}, \verb{fp}, \verb{n_indeterminate}.}
  \item{subgroups}{With \verb{by}: the sensitivity, specificity and any auc of each test (category) in each subgroup. A data frame of \verb{term}, \verb{group}, \verb{n}, \verb{count}, \verb{estimate}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}, \verb{p_value}, \verb{category}.}
  \item{interactions}{With \verb{by}: the test that each of those is the same in all subgroups. A data frame of \verb{term}, \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}, \verb{category}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "diagnostic_large.csv", package = "radstat"))
    data <- data[!duplicated(data$patient), ] # One row for each patient.
    con$accuracy_table(data, scores = c("smooth", "falling"), lower = c("falling"))
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
