% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_mrmc_trial}
\alias{radstat_mrmc_trial}
\title{Test the claims of a reader trial}
\description{
  Test the claims of a reader trial.

  Co-primary claims, by default of sensitivity and specificity, get one joint verdict. Further claims follow in a fixed sequence. A claim is of superiority, of non-inferiority, or against a performance goal.
}
\usage{
  \special{con$mrmc_trial(data, truth = NULL, rating = NULL, modality = NULL,}
  \special{    reader = NULL, case = NULL, cluster = NULL, positive = NULL,}
  \special{    threshold = NULL, standalone = NULL, standalone_threshold = NULL,}
  \special{    fixed = "none", conf_level = 0.95, reference = NULL, candidate = NULL,}
  \special{    primary = NULL, sequence = NULL, score = NULL, reading_time = NULL,}
  \special{    sensitivity_margin = NULL, sensitivity_goal = NULL,}
  \special{    specificity_margin = NULL, specificity_goal = NULL, auc_margin = NULL,}
  \special{    auc_goal = NULL, time_margin = NULL, as_r = FALSE, derive = NULL,}
  \special{    subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The reads: one row for each case that a reader read in a modality. A data frame; only the columns that the call uses are sent.}
  \item{truth}{The case's true state. Default: the column named truth.}
  \item{rating}{The reader's score, higher when disease is more likely, or a binary call. Default: the column named rating.}
  \item{modality}{The modality or reading condition. Without one, the study has a single modality. Default: the column named modality or treatment.}
  \item{reader}{Who read. Default: the column named reader.}
  \item{case}{What was read: a patient, or a lesion when \verb{cluster} is given. Default: the column named case.}
  \item{cluster}{The patient, when a patient has several cases. Patients are then the unit of sampling. A column's name.}
  \item{positive}{The value of \verb{truth} that means disease. Not needed for 0/1, true/false, yes/no or positive/negative.}
  \item{threshold}{A rating at or above this is a positive call. On an ordered scale of words it is the position, from 1. Not needed for binary calls.}
  \item{standalone}{The reader that is an algorithm. It is scored on the cases that the other readers read.}
  \item{standalone_threshold}{The algorithm's own threshold, when its scale is not the readers'. Unset, \verb{threshold} applies to it too.}
  \item{fixed}{What the conclusions are limited to. \verb{none}: They extend to other readers and other cases. \verb{readers}: They hold for these readers only. \verb{cases}: They hold for these cases only.}
  \item{conf_level}{The level of the two-sided intervals. Each claim is tested one-sided at half of what it leaves: 0.025 for 0.95. Above 0 and below 1.}
  \item{reference}{The established modality, or the algorithm. Not needed for goals alone, for an algorithm against one set of readers, or where \verb{candidate} is one of two.}
  \item{candidate}{The modality, or the algorithm, of which the claims are made. Needed where \verb{reference} leaves more than one. Rows of any third modality are dropped.}
  \item{primary}{The claims that must all be shown for the trial to succeed. Unset, they are one of sensitivity and one of specificity: non-inferiority if it has a margin, the goal if it has one, and otherwise superiority. \verb{sensitivity_superiority}: The candidate's sensitivity is higher than the reference's. \verb{sensitivity_non_inferiority}: Its sensitivity is not lower by \verb{sensitivity_margin} or more. \verb{sensitivity_goal}: Its sensitivity is above \verb{sensitivity_goal}. \verb{specificity_superiority}: The candidate's specificity is higher than the reference's. \verb{specificity_non_inferiority}: Its specificity is not lower by \verb{specificity_margin} or more. \verb{specificity_goal}: Its specificity is above \verb{specificity_goal}. \verb{auc_superiority}: The candidate's empirical AUC is higher than the reference's. \verb{auc_non_inferiority}: Its empirical AUC is not lower by \verb{auc_margin} or more. \verb{auc_goal}: Its empirical AUC is above \verb{auc_goal}. \verb{time_superiority}: The candidate's reading time is shorter than the reference's. \verb{time_non_inferiority}: The ratio of the reading times is below \verb{time_margin}.}
  \item{sequence}{Further claims, tested in this order if the trial succeeds, until one is not shown. \verb{sensitivity_superiority}: The candidate's sensitivity is higher than the reference's. \verb{sensitivity_non_inferiority}: Its sensitivity is not lower by \verb{sensitivity_margin} or more. \verb{sensitivity_goal}: Its sensitivity is above \verb{sensitivity_goal}. \verb{specificity_superiority}: The candidate's specificity is higher than the reference's. \verb{specificity_non_inferiority}: Its specificity is not lower by \verb{specificity_margin} or more. \verb{specificity_goal}: Its specificity is above \verb{specificity_goal}. \verb{auc_superiority}: The candidate's empirical AUC is higher than the reference's. \verb{auc_non_inferiority}: Its empirical AUC is not lower by \verb{auc_margin} or more. \verb{auc_goal}: Its empirical AUC is above \verb{auc_goal}. \verb{time_superiority}: The candidate's reading time is shorter than the reference's. \verb{time_non_inferiority}: The ratio of the reading times is below \verb{time_margin}.}
  \item{score}{For claims of AUC: the graded rating, if \verb{rating} holds only the calls. A column's name.}
  \item{reading_time}{For claims of time: how long each read took. A column's name.}
  \item{sensitivity_margin}{The margin of non-inferiority in sensitivity. Above 0 and below 1.}
  \item{sensitivity_goal}{The performance goal: the value that the candidate's sensitivity must exceed. Above 0 and below 1.}
  \item{specificity_margin}{The margin of non-inferiority in specificity. Above 0 and below 1.}
  \item{specificity_goal}{The performance goal: the value that the candidate's specificity must exceed. Above 0 and below 1.}
  \item{auc_margin}{The margin of non-inferiority in AUC. Above 0 and below 1.}
  \item{auc_goal}{The performance goal: the value that the candidate's AUC must exceed. Above 0 and below 1.}
  \item{time_margin}{The margin of non-inferiority in reading time, as a ratio: 1.1 allows 10\% longer. Above 1 and at most 100.}
  \item{as_r}{Give R's intervals and tests of accuracy, even where they miss their stated level.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A warning that holds for some endpoints only names them. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{design}{Who read what, in the two modalities. A list of \verb{kind}, \verb{description}, \verb{n_modalities}, \verb{n_readers}, \verb{n_cases}, \verb{n_diseased}, \verb{n_healthy}, \verb{n_clusters}, \verb{n_blocks}, \verb{n_missing_reads}.}
  \item{candidate}{The modality of which the claims are made.}
  \item{reference}{The modality with which it is compared; empty if there is none.}
  \item{success}{The joint verdict: whether every primary claim was shown.}
  \item{p_value}{The largest one-sided p-value of the primary claims, which tests them jointly.}
  \item{claims}{The primary claims, and then the sequence. A data frame of \verb{step}, \verb{endpoint}, \verb{hypothesis}, \verb{term}, \verb{bound}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}, \verb{verdict}.}
  \item{modalities}{Each modality (term) in each endpoint (group) of which a claim is made. Times are geometric means. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "trial_split_plot.csv", package = "radstat"))
    con$mrmc_trial(
      data,
      reference = "CT",
      threshold = 3,
      score = "score",
      specificity_margin = 0.2,
      auc_margin = 0.1,
      sensitivity_goal = 0.6,
      primary = c("sensitivity_superiority", "specificity_non_inferiority", "auc_non_inferiority", "sensitivity_goal")
    )
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
