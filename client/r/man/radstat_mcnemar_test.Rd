% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_mcnemar_test}
\alias{radstat_mcnemar_test}
\title{Compare paired proportions by McNemar's test}
\description{
  Compare paired proportions by McNemar's test.
}
\usage{
  \special{con$mcnemar_test(data = NULL, x = NULL, y = NULL, counts = NULL,}
  \special{    positive = NULL, correct = TRUE, exact = FALSE, conf_method = NULL,}
  \special{    conf_level = 0.95, as_r = FALSE, id_columns = NULL, independent = FALSE,}
  \special{    formula = NULL, id = NULL, derive = NULL, subset = NULL, timeout = NULL,}
  \special{    ...)}
}
\arguments{
  \item{data}{The table, with a row for each subject. Not needed with \verb{counts}. A data frame; only the columns that the call uses are sent.}
  \item{x}{The first result. A column's name.}
  \item{y}{The second result, in the same categories. A column's name.}
  \item{counts}{In place of \verb{data}: a square table, row by row. For two categories: both positive, only the first positive, only the second positive, neither.}
  \item{positive}{The result whose proportions are compared. Not needed for 0/1, true/false, yes/no or positive/negative.}
  \item{correct}{Correct a 2 x 2 table's statistic for continuity.}
  \item{exact}{Take the p-value from the binomial distribution of the discordant pairs.}
  \item{conf_method}{The interval for the risk difference. Unset, it is Tango's, or the simple one with \verb{as_r}. \verb{simple}: The standard error is sqrt(b + c) / n, as in McNemar's test. \verb{wald}: The standard error is sqrt(b + c - (b - c)^2 / n) / n. \verb{tango}: Tango's score interval, which holds its level with few discordant pairs.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{as_r}{Give R's intervals and tests, even where they miss their stated level.}
  \item{id_columns}{Columns that identify a patient or a case. The call is refused if one of them repeats. Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber, studyinstanceuid.}
  \item{independent}{Your word that the rows are independent, even though an ID repeats.}
  \item{formula}{In place of \verb{x} and \verb{y}, when a row is one result: the result and two conditions, such as "call ~ modality". An R formula, or its text.}
  \item{id}{With \verb{formula}: the column, such as the patient, that says which two rows are a pair. A column's name.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{statistic}{The chi-squared statistic; unset with \verb{exact}.}
  \item{df}{Degrees of freedom.}
  \item{p_value}{The p-value.}
  \item{exact_p_value}{For two categories, the binomial p-value, whatever \verb{exact} is.}
  \item{risk_difference}{The proportion positive in \verb{x} minus that in \verb{y}. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{observed}{The counts. A matrix.}
  \item{dropped_ids}{With \verb{id}, those that were left out for lacking a condition.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "compare_6.csv", package = "radstat"))
    con$mcnemar_test(data, x = "ct", y = "mr", exact = TRUE)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
