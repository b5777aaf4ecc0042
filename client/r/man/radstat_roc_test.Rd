% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_roc_test}
\alias{radstat_roc_test}
\title{Compare the areas under two ROC curves}
\description{
  Compare the areas under two ROC curves.

  The curves are two scores of the same cases (\verb{x} and \verb{y}), or one score in two groups of cases (\verb{x} and \verb{group}).
}
\usage{
  \special{con$roc_test(data, truth = NULL, x, y = NULL, group = NULL, positive = NULL,}
  \special{    paired = TRUE, direction = "higher", direction_y = NULL, cluster = NULL,}
  \special{    method = "delong", partial_specificity = NULL, partial_sensitivity = NULL,}
  \special{    alternative = "two_sided", conf_level = 0.95, replicates = 2000,}
  \special{    seed = NULL, curve = FALSE, as_r = FALSE, id_columns = NULL,}
  \special{    independent = FALSE, by = NULL, margin = NULL, reference = NULL,}
  \special{    derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each case, or for each lesion when \verb{cluster} is given. A data frame; only the columns that the call uses are sent.}
  \item{truth}{The case's true state. Default: the column named truth.}
  \item{x}{The first score. A column's name.}
  \item{y}{The second score. A column's name.}
  \item{group}{Instead of \verb{y}: two independent groups of cases, in which the areas of \verb{x} are compared. A column's name.}
  \item{positive}{The value of \verb{truth} that means disease. Not needed for 0/1, true/false, yes/no or positive/negative.}
  \item{paired}{With \verb{y}: whether the scores are of the same cases. If not, each curve uses the rows that have its score.}
  \item{direction}{Which scores point to disease. \verb{higher}: Higher scores: pROC's "<". \verb{lower}: Lower scores: pROC's ">".}
  \item{direction_y}{The same for \verb{y}, where it differs from \verb{direction}. \verb{higher}: Higher scores: pROC's "<". \verb{lower}: Lower scores: pROC's ">".}
  \item{cluster}{The patient, when a patient has several lesions. Patients are then the unit of sampling. A column's name.}
  \item{method}{How standard errors and intervals are found. \verb{delong}: DeLong's placement values, with Obuchowski's extension to clusters. \verb{bootstrap}: Resampling of healthy and of diseased cases, or of patients.}
  \item{partial_specificity}{The two ends of a range of specificity, for a partial area. At least 0 and at most 1.}
  \item{partial_sensitivity}{The two ends of a range of sensitivity, for a partial area. At least 0 and at most 1.}
  \item{alternative}{The alternative hypothesis about the first area minus the second. \verb{two_sided}: Either way. \verb{less}: Below the null value. \verb{greater}: Above the null value.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{replicates}{The number of bootstrap replicates. At least 100.}
  \item{seed}{The bootstrap's seed. Unset, one is drawn and reported.}
  \item{curve}{Whether to return every point of the two curves.}
  \item{as_r}{Give R's intervals and tests, even where they miss their stated level.}
  \item{id_columns}{Columns that identify a patient or a case. The call is refused if one of them repeats. Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber, studyinstanceuid.}
  \item{independent}{Your word that the rows are independent, even though an ID repeats.}
  \item{by}{A column of subgroups. Each gets its own result, and they are tested for interaction. A column's name.}
  \item{margin}{Tests non-inferiority: that the first area falls short of the second by less than this. Above 0 and below 1.}
  \item{reference}{With \verb{group}: the one whose area is the second. Needed with \verb{margin}.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What was done. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{areas}{Each curve's area, or partial area. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{estimate}{The first area minus the second.}
  \item{std_error}{Its standard error.}
  \item{conf_low}{Lower confidence limit. The interval is two-sided whatever the alternative.}
  \item{conf_high}{Upper confidence limit.}
  \item{statistic}{The t statistic. With \verb{as_r} it is z, but for DeLong's unpaired test.}
  \item{df}{Degrees of freedom of t.}
  \item{p_value}{The p-value.}
  \item{non_inferiority}{With \verb{margin}: the one-sided test that the difference exceeds minus the margin. The interval is the two-sided one. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{curves}{With \verb{curve}: the curves, in the order of \verb{areas}. A data frame of \verb{term}, \verb{sensitivities}, \verb{specificities}.}
  \item{subgroups}{With \verb{by}: both areas and their difference in each subgroup. A data frame of \verb{term}, \verb{group}, \verb{n}, \verb{count}, \verb{estimate}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}, \verb{p_value}, \verb{category}.}
  \item{interactions}{With \verb{by}: the test that each of those is the same in all subgroups. A data frame of \verb{term}, \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}, \verb{category}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "roc_pilot.csv", package = "radstat"))
    con$roc_test(data, x = "old", y = "new", margin = 0.25)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
