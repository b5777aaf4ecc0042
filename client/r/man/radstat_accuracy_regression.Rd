% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_accuracy_regression}
\alias{radstat_accuracy_regression}
\title{Estimate and compare the accuracy of binary tests by regression}
\description{
  Estimate and compare the accuracy of binary tests by regression.

  Bruun's linear model of the result on truth by modality, with a cluster-robust covariance. It allows for tests on the same patients, several segments a patient, missing results and covariates.
}
\usage{
  \special{con$accuracy_regression(data, truth = NULL, test = NULL, modality = NULL,}
  \special{    id = NULL, random = NULL, adjustment = NULL, positive = NULL,}
  \special{    test_positive = NULL, threshold = NULL, direction = "higher",}
  \special{    indeterminate = NULL, prevalence = NULL, reference = NULL, scale = "linear",}
  \special{    conf_level = 0.95, as_r = FALSE, id_columns = NULL, independent = FALSE,}
  \special{    by = NULL, derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each result: a patient, or a segment, in a modality. A data frame; only the columns that the call uses are sent.}
  \item{truth}{The true state of the patient or segment. Default: the column named truth.}
  \item{test}{The test's result: a binary call, or a score with \verb{threshold}. Default: the column named test.}
  \item{modality}{The modality. Without one, all results are of a single test. Default: the column named modality.}
  \item{id}{The patient, who gets a random intercept and is the unit of sampling. Without it, all rows are taken as independent. A column's name.}
  \item{random}{Further random effects, such as (1 | id:segment), (1 | centre) or (1 | reader). An R formula, or its text.}
  \item{adjustment}{Covariates, such as age + sex. The measures are averaged over the sample's values of them. An interaction with the truth or modality column lets a covariate's effect differ. An R formula, or its text.}
  \item{positive}{The value of \verb{truth} that means disease. Not needed for 0/1, true/false, yes/no or positive/negative.}
  \item{test_positive}{The value of \verb{test} that is a positive call. Not needed for those four codings, or for the words that \verb{truth} uses.}
  \item{threshold}{A score at or beyond this is a positive call. On an ordered scale of words it is the position, from 1.}
  \item{direction}{With \verb{threshold}: which scores are positive. \verb{higher}: Higher scores: pROC's "<". \verb{lower}: Lower scores: pROC's ">".}
  \item{indeterminate}{The values of \verb{test} that are neither positive nor negative. They count as missing results.}
  \item{prevalence}{The prevalence for accuracy, PPV and NPV. Unset, it is that of all rows with a known truth. Above 0 and below 1.}
  \item{reference}{The modality that is subtracted from each of the others. Unset, every pair is compared, first minus second.}
  \item{scale}{With \verb{as_r}: the scale of the modalities' intervals. Those of differences are always linear. \verb{linear}: That of the measure itself. \verb{log}: That of its logarithm, which suits likelihood ratios and never gives a negative limit.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{as_r}{Give Bruun's intervals and tests, even where they miss their stated level.}
  \item{id_columns}{Columns that identify a patient or a case. The call is refused if one of them repeats. Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber, studyinstanceuid.}
  \item{independent}{Your word that the rows are independent, even though an ID repeats.}
  \item{by}{A column of subgroups. It may divide the patients, or a patient's segments. Each subgroup gets its own result, and they are tested for interaction. A column's name.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{prevalence}{The prevalence at which accuracy, PPV and NPV hold. Standard errors take it as known; intervals allow for its uncertainty when it is the sample's.}
  \item{n_ids}{With \verb{id}: the patients whose results were used.}
  \item{modalities}{Each modality's measures. A data frame of \verb{term}, \verb{sensitivity}, \verb{specificity}, \verb{auc}, \verb{lr_positive}, \verb{lr_negative}, \verb{accuracy}, \verb{ppv}, \verb{npv}.}
  \item{differences}{Differences between modalities. P-values are not adjusted for multiple comparisons. A data frame of \verb{term}, \verb{sensitivity}, \verb{specificity}, \verb{auc}, \verb{lr_positive}, \verb{lr_negative}, \verb{accuracy}, \verb{ppv}, \verb{npv}.}
  \item{counts}{The rows behind each modality's measures. A data frame of \verb{modality}, \verb{n}, \verb{n_diseased}, \verb{n_healthy}, \verb{n_positive}, \verb{n_negative}, \verb{tp}, \verb{fn}, \verb{tn}, \verb{fp}.}
  \item{measures}{\verb{modalities} as one table. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{comparisons}{\verb{differences} as one table. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{correlation}{The correlations of the estimates of sensitivity (se), specificity (sp) and AUC. They reflect shared patients, and do not measure agreement. A matrix.}
  \item{adjustments}{With \verb{adjustment}: each covariate's effect on the probability of a positive call. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{std_devs}{The standard deviations of the random effects, and of the residual. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{clustered_by}{The groupings by which the robust errors are clustered.}
  \item{uses_t}{Whether the robust errors come with a t distribution, and not the normal.}
  \item{subgroups}{With \verb{by}: each modality and each difference, in sensitivity and in specificity (category), in each subgroup. A data frame of \verb{term}, \verb{group}, \verb{n}, \verb{count}, \verb{estimate}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}, \verb{p_value}, \verb{category}.}
  \item{interactions}{With \verb{by}: the test that each of those is the same in all subgroups. A data frame of \verb{term}, \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}, \verb{category}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "accuracy_regression.csv", package = "radstat"))
    con$accuracy_regression(data, id = "id", random = "(1 | centre)")
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
