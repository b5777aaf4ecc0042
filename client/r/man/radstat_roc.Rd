% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_roc}
\alias{radstat_roc}
\title{The empirical ROC curve of a score, its area, and operating points}
\description{
  The empirical ROC curve of a score, its area, and operating points.
}
\usage{
  \special{con$roc(data, truth = NULL, score = NULL, positive = NULL, direction = "higher",}
  \special{    cluster = NULL, method = "delong", partial_specificity = NULL,}
  \special{    partial_sensitivity = NULL, at_specificity = NULL, at_sensitivity = NULL,}
  \special{    curve = TRUE, conf_level = 0.95, replicates = 2000, seed = NULL,}
  \special{    as_r = FALSE, id_columns = NULL, independent = FALSE, by = NULL, fit = NULL,}
  \special{    derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each case, or for each lesion when \verb{cluster} is given. A data frame; only the columns that the call uses are sent.}
  \item{truth}{The case's true state. Default: the column named truth.}
  \item{score}{Numbers, or an ordered factor. Default: the column named score.}
  \item{positive}{The value of \verb{truth} that means disease. Not needed for 0/1, true/false, yes/no or positive/negative.}
  \item{direction}{Which scores point to disease. \verb{higher}: Higher scores: pROC's "<". \verb{lower}: Lower scores: pROC's ">".}
  \item{cluster}{The patient, when a patient has several lesions. Patients are then the unit of sampling. A column's name.}
  \item{method}{How standard errors and intervals are found. \verb{delong}: DeLong's placement values, with Obuchowski's extension to clusters. \verb{bootstrap}: Resampling of healthy and of diseased cases, or of patients.}
  \item{partial_specificity}{The two ends of a range of specificity, for a partial area. At least 0 and at most 1.}
  \item{partial_sensitivity}{The two ends of a range of sensitivity, for a partial area. At least 0 and at most 1.}
  \item{at_specificity}{Specificities at which to give an operating point. At least 0 and at most 1.}
  \item{at_sensitivity}{Sensitivities at which to give an operating point. At least 0 and at most 1.}
  \item{curve}{Whether to return every point of the curve.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{replicates}{The number of bootstrap replicates. At least 100.}
  \item{seed}{The bootstrap's seed. Unset, one is drawn and reported.}
  \item{as_r}{Give R's intervals and tests, even where they miss their stated level.}
  \item{id_columns}{Columns that identify a patient or a case. The call is refused if one of them repeats. Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber, studyinstanceuid.}
  \item{independent}{Your word that the rows are independent, even though an ID repeats.}
  \item{by}{A column of subgroups. Each gets its own result, and they are tested for interaction. A column's name.}
  \item{fit}{Fit a smooth curve too, and give its area with a jackknife interval. \verb{binormal}: The binormal curve, which can hook below the diagonal. \verb{proper_binormal}: Metz and Pan's proper binormal curve, which never does.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What was done. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{n_diseased}{The number of diseased cases.}
  \item{n_healthy}{The number of healthy cases.}
  \item{n_clusters}{With \verb{cluster}: the number of patients.}
  \item{areas}{The areas below that apply, as one table. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{auc}{The trapezoidal area under the curve. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{partial_auc}{The part of it in the range asked for. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{partial_auc_corrected}{That part rescaled as by McClish, so that chance is 0.5 and perfection 1. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{youden}{Where sensitivity plus specificity is greatest; of several such points, the most sensitive. A list of \verb{term}, \verb{threshold}, \verb{sensitivity}, \verb{sens_low}, \verb{sens_high}, \verb{specificity}, \verb{spec_low}, \verb{spec_high}.}
  \item{operating_points}{Youden's points. Then, for each value asked for, the curve at that value and the best threshold that reaches it. A data frame of \verb{term}, \verb{threshold}, \verb{sensitivity}, \verb{sens_low}, \verb{sens_high}, \verb{specificity}, \verb{spec_low}, \verb{spec_high}.}
  \item{thresholds}{Midpoints between neighbouring scores, from calling every case positive to calling none.}
  \item{sensitivities}{The sensitivity at each threshold.}
  \item{specificities}{The specificity at each threshold.}
  \item{targets}{What was asked of the \verb{operating_points} that have a threshold chosen to reach a target. A data frame of \verb{term}, \verb{measure}, \verb{least}.}
  \item{subgroups}{With \verb{by}: the area, and any partial area, in each subgroup. A data frame of \verb{term}, \verb{group}, \verb{n}, \verb{count}, \verb{estimate}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}, \verb{p_value}, \verb{category}.}
  \item{interactions}{With \verb{by}: the test that each of those is the same in all subgroups. A data frame of \verb{term}, \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}, \verb{category}.}
  \item{fitted}{With \verb{fit}: the smooth curve. Its area is also the last of \verb{areas}. A list of \verb{auc}, \verb{a}, \verb{b}, \verb{sensitivities}, \verb{specificities}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "diagnostic_small.csv", package = "radstat"))
    con$roc(data, score = "grade", cluster = "patient")
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
