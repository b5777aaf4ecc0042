% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_diagnostic_accuracy}
\alias{radstat_diagnostic_accuracy}
\title{Sensitivity, specificity and the other measures of a binary test}
\description{
  Sensitivity, specificity and the other measures of a binary test.

  Takes a table with the truth and the test's result, or the four counts.
}
\usage{
  \special{con$diagnostic_accuracy(data = NULL, truth = NULL, test = NULL, positive = NULL,}
  \special{    test_positive = NULL, threshold = NULL, direction = "higher",}
  \special{    indeterminate = NULL, tp = NULL, fp = NULL, fn = NULL, tn = NULL,}
  \special{    indeterminate_diseased = NULL, indeterminate_healthy = NULL,}
  \special{    reference_standard = TRUE, prevalence = NULL, interval = "exact",}
  \special{    conf_level = 0.95, curves = FALSE, as_r = FALSE, id_columns = NULL,}
  \special{    independent = FALSE, by = NULL, derive = NULL, subset = NULL,}
  \special{    timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each case. Not needed with the four counts. A data frame; only the columns that the call uses are sent.}
  \item{truth}{The case's true state, or the comparator's result. Default: the column named truth.}
  \item{test}{The test's result: a binary call, or a score with \verb{threshold}. Default: the column named test.}
  \item{positive}{The value of \verb{truth} that means disease. Not needed for 0/1, true/false, yes/no or positive/negative.}
  \item{test_positive}{The value of \verb{test} that is a positive call. Not needed for those four codings, or for the words that \verb{truth} uses.}
  \item{threshold}{A score at or beyond this is a positive call. On an ordered scale of words it is the position, from 1.}
  \item{direction}{With \verb{threshold}: which scores are positive. \verb{higher}: Higher scores: pROC's "<". \verb{lower}: Lower scores: pROC's ">".}
  \item{indeterminate}{The values of \verb{test} that are neither positive nor negative.}
  \item{tp}{True positives.}
  \item{fp}{False positives.}
  \item{fn}{False negatives.}
  \item{tn}{True negatives.}
  \item{indeterminate_diseased}{With the four counts: indeterminate results in diseased cases.}
  \item{indeterminate_healthy}{With the four counts: indeterminate results in healthy cases.}
  \item{reference_standard}{Whether \verb{truth} is a reference standard. If it is only a comparator, percent agreement is reported instead of accuracy.}
  \item{prevalence}{A prevalence at which to give predictive values, besides the sample's own. Above 0 and below 1.}
  \item{interval}{The interval for proportions. \verb{exact}: Clopper and Pearson's. \verb{wilson}: Wilson's score interval, with no continuity correction.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{curves}{Whether to return the probability after the test for pre-test probabilities from 0 to 1.}
  \item{as_r}{Give R's intervals and tests, even where they miss their stated level.}
  \item{id_columns}{Columns that identify a patient or a case. The call is refused if one of them repeats. Default: any named patient, patientid, patientno, patientnumber, pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case, caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber, recordid, accession, accessionnumber, studyinstanceuid.}
  \item{independent}{Your word that the rows are independent, even though an ID repeats.}
  \item{by}{A column of subgroups. Each gets its own result, and they are tested for interaction. A column's name.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What was done. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{counts}{The test's results in rows, and the truth in columns. A matrix.}
  \item{measures}{The measures below that apply, as one table. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{sensitivity}{The share of diseased cases called positive. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{specificity}{The share of healthy cases called negative. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{ppv}{The share of positive calls that are right, at the sample's prevalence. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{npv}{The share of negative calls that are right, at the sample's prevalence. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{accuracy}{The share of all calls that are right. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{prevalence}{The share of cases that are diseased. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{lr_positive}{Sensitivity / (1 - specificity). With \verb{as_r}, its interval is Simel's, on the log scale. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{lr_negative}{(1 - sensitivity) / specificity, likewise. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{odds_ratio}{The diagnostic odds ratio, with Woolf's interval, or a score interval if a cell is empty. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{ppa}{With no reference standard: positive percent agreement, as a proportion. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{npa}{With no reference standard: negative percent agreement. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{overall_agreement}{With no reference standard: the share of cases on which the two agree. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{at_prevalence}{With \verb{prevalence}: the predictive values there, with limits from the likelihood ratios'. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{n_indeterminate}{The number of indeterminate results.}
  \item{with_indeterminate}{Their share of all results, and the measures when each of them counts as an error. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{curves}{With \verb{curves}: one for each result that has a likelihood ratio. A data frame of \verb{result}, \verb{pretest}, \verb{probability}, \verb{conf_low}, \verb{conf_high}, \verb{likelihood_ratio}.}
  \item{subgroups}{With \verb{by}: sensitivity and specificity, or the agreements, in each subgroup. A data frame of \verb{term}, \verb{group}, \verb{n}, \verb{count}, \verb{estimate}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}, \verb{p_value}, \verb{category}.}
  \item{interactions}{With \verb{by}: the test that each of those is the same in all subgroups. A data frame of \verb{term}, \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}, \verb{category}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    con$diagnostic_accuracy(tp = 45, fn = 5, fp = 20, tn = 80, curves = TRUE)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
