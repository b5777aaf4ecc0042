% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_time_roc}
\alias{radstat_time_roc}
\title{Measure how well markers foretell an event by given times, under censoring}
\description{
  Measure how well markers foretell an event by given times, under censoring.
}
\usage{
  \special{con$time_roc(data, formula, times = NULL, risks = FALSE, cluster = NULL,}
  \special{    conf_level = 0.95, as_r = FALSE, id_columns = NULL, independent = FALSE,}
  \special{    derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each patient. A data frame; only the columns that the call uses are sent.}
  \item{formula}{Surv(time, status) ~ one or more markers, each higher where the event comes sooner. Write I(-x) for one that runs the other way. An R formula, or its text.}
  \item{times}{The times. Unset, the median time of the events.}
  \item{risks}{The markers are predicted risks of the event by the one time in \verb{times}.}
  \item{cluster}{Groups of rows that are not independent, such as a patient's lesions. A column's name.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{as_r}{Give R's intervals and tests, even where they miss their stated level.}
  \item{id_columns}{Columns that identify a patient or a case. The call is refused if one of them repeats. Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber, studyinstanceuid.}
  \item{independent}{Your word that the rows are independent, even though an ID repeats.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{auc}{The chance that a case by that time has a higher marker than a control. A data frame of \verb{term}, \verb{time}, \verb{estimate}, \verb{std_error}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{brier}{The Brier score of the \verb{risks}, or else of a Cox model of that marker alone. A data frame of \verb{term}, \verb{time}, \verb{estimate}, \verb{std_error}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{auc_differences}{Each later marker's AUC less the first's. A data frame of \verb{term}, \verb{time}, \verb{estimate}, \verb{std_error}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{brier_differences}{And the same for the Brier score. A data frame of \verb{term}, \verb{time}, \verb{estimate}, \verb{std_error}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{counts}{At each time. A data frame of \verb{time}, \verb{cases}, \verb{controls}, \verb{censored}, \verb{null_brier}.}
  \item{curves}{The curve of each row of \verb{auc}. A data frame of \verb{term}, \verb{time}, \verb{fpr}, \verb{tpr}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "prediction_develop.csv", package = "radstat"))
    con$time_roc(data, formula = Surv(months, died) ~ size + age, times = c(12, 24, 36))
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
