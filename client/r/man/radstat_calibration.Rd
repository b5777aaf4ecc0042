% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_calibration}
\alias{radstat_calibration}
\title{How well predicted probabilities match what was observed}
\description{
  How well predicted probabilities match what was observed.
}
\usage{
  \special{con$calibration(data, truth = NULL, probability = NULL, positive = NULL,}
  \special{    bins = 10, span = 0.75, conf_level = 0.95, as_r = FALSE, id_columns = NULL,}
  \special{    independent = FALSE, derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each case. A data frame; only the columns that the call uses are sent.}
  \item{truth}{The case's true state. Default: the column named truth.}
  \item{probability}{The predicted probability of disease, from 0 to 1. Default: the column named probability.}
  \item{positive}{The value of \verb{truth} that means disease. Not needed for 0/1, true/false, yes/no or positive/negative.}
  \item{bins}{The number of groups, cut at quantiles of the probability. Ties can leave fewer. At least 1 and at most 1000.}
  \item{span}{The share of the cases that each point of the smooth curve uses. Above 0 and at most 1.}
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
  \item{info}{What was done. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{measures}{The measures below, as one table. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{intercept}{Calibration in the large: the logistic intercept when the slope is held at 1. Tested against 0. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{slope}{The logistic slope on the logit of the prediction. Tested against 1. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{recalibration_intercept}{The intercept that is fitted along with that slope. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{brier}{The mean squared difference between truth and prediction. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{scaled_brier}{One minus its ratio to the Brier score of predicting the prevalence for everyone. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{spiegelhalter}{Spiegelhalter's test that the Brier score is what perfect calibration would give. A list of \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
  \item{curve}{The calibration curve, by groups. A data frame of \verb{lowest}, \verb{highest}, \verb{n}, \verb{events}, \verb{predicted}, \verb{observed}, \verb{conf_low}, \verb{conf_high}.}
  \item{smooth_predicted}{Evenly spaced predictions, from the lowest to the highest.}
  \item{smooth_observed}{The local linear estimate of the share diseased at each, cut to [0, 1]. NaN where ties leave it undetermined.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "diagnostic_small.csv", package = "radstat"))
    data <- data[!duplicated(data$patient), ] # One row for each patient.
    con$calibration(data, probability = "coarse", bins = 10, span = 1, conf_level = 0.9)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
