% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_mrmc}
\alias{radstat_mrmc}
\title{Analyse a multi-reader multi-case study}
\description{
  Analyse a multi-reader multi-case study.

  Estimates each modality's accuracy, averaged over readers, and the differences between modalities, allowing for the variation of both readers and cases.
}
\usage{
  \special{con$mrmc(data, truth = NULL, rating = NULL, modality = NULL, reader = NULL,}
  \special{    case = NULL, cluster = NULL, positive = NULL, endpoint = "auc",}
  \special{    threshold = NULL, method = "orh", cov = NULL, fixed = "none",}
  \special{    reference = NULL, margin = NULL, standalone = NULL, partial = "specificity",}
  \special{    min = 0, max = 1, normalize = FALSE, conf_level = 0.95, replicates = 2000,}
  \special{    seed = NULL, cases_read = FALSE, as_r = FALSE, by = NULL,}
  \special{    standalone_threshold = NULL, derive = NULL, subset = NULL, timeout = NULL,}
  \special{    ...)}
}
\arguments{
  \item{data}{The reads: one row for each case that a reader read in a modality. A data frame; only the columns that the call uses are sent.}
  \item{truth}{The case's true state, or the comparator's result for PPA and NPA. Default: the column named truth.}
  \item{rating}{The reader's score, higher when disease is more likely, or a binary call. Default: the column named rating.}
  \item{modality}{The modality or reading condition. Without one, the study has a single modality. Default: the column named modality or treatment.}
  \item{reader}{Who read. Default: the column named reader.}
  \item{case}{What was read: a patient, or a lesion when \verb{cluster} is given. Default: the column named case.}
  \item{cluster}{The patient, when a patient has several cases. Patients are then the unit of sampling. A column's name.}
  \item{positive}{The value of \verb{truth} that means disease. Not needed for 0/1, true/false, yes/no or positive/negative.}
  \item{endpoint}{The measure of accuracy. \verb{auc}: Area under the empirical ROC curve. \verb{partial_auc}: The part of that area from \verb{min} to \verb{max}. \verb{binormal_auc}: Area under the binormal curve, fitted by maximum likelihood. \verb{sensitivity}: Share of diseased cases called positive. \verb{specificity}: Share of healthy cases called negative. \verb{ppa}: Positive percent agreement: sensitivity against a comparator that is no reference standard. \verb{npa}: Negative percent agreement: specificity against such a comparator. \verb{proper_binormal_auc}: Area under the proper binormal curve, which never hooks, fitted by maximum likelihood.}
  \item{threshold}{For sensitivity, specificity, PPA and NPA: a rating at or above this is a positive call. On an ordered scale of words it is the position, from 1. Not needed for binary calls.}
  \item{method}{How standard errors and tests are found. \verb{orh}: Obuchowski-Rockette with Hillis's degrees of freedom. \verb{or}: Obuchowski-Rockette with the original degrees of freedom. \verb{dbm}: Dorfman-Berbaum-Metz analysis of jackknife pseudo-values, with Hillis's degrees of freedom. \verb{ustat}: Gallas's U-statistics, as in the FDA's iMRMC. \verb{bootstrap}: Resampling of readers, healthy cases and diseased cases. \verb{glmm}: A logistic mixed model, averaged over readers and cases; for the binary endpoints.}
  \item{cov}{How covariances over cases are estimated. Unset, it is unbiased for ustat and otherwise the jackknife. \verb{jackknife}: Leave out one case, or one cluster, at a time. \verb{delong}: DeLong's placement values; not for partial or binormal areas. \verb{unbiased}: The unbiased U-statistic; not for partial or binormal areas, or with \verb{cluster}.}
  \item{fixed}{What the conclusions are limited to. \verb{none}: They extend to other readers and other cases. \verb{readers}: They hold for these readers only. \verb{cases}: They hold for these cases only.}
  \item{reference}{The modality that is subtracted from each of the others. Unset, every pair is compared, first minus second.}
  \item{margin}{Tests non-inferiority: that each modality falls short of \verb{reference} by less than this. Above 0 and below 1.}
  \item{standalone}{The reader that is an algorithm. It is compared with the other readers on the cases they read.}
  \item{partial}{The axis along which a partial area is taken. \verb{specificity}: Sensitivity, integrated over a range of specificity. \verb{sensitivity}: Specificity, integrated over a range of sensitivity.}
  \item{min}{Where the partial area starts. At least 0 and below 1.}
  \item{max}{Where the partial area ends. Above 0 and at most 1.}
  \item{normalize}{Divide the partial area by the width of its range.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{replicates}{The number of bootstrap replicates. At least 100.}
  \item{seed}{The bootstrap's seed. Unset, one is drawn and reported.}
  \item{cases_read}{Return which cases each reader read.}
  \item{as_r}{Give R's intervals and tests, even where they miss their stated level.}
  \item{by}{A column of subgroups. It may divide the cases or the readers. Each subgroup gets its own result, and they are tested for interaction. A column's name.}
  \item{standalone_threshold}{For binary calls: the algorithm's own threshold, when its scale is not the readers'. Unset, \verb{threshold} applies to it too.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{design}{Who read what. A list of \verb{kind}, \verb{description}, \verb{n_modalities}, \verb{n_readers}, \verb{n_cases}, \verb{n_diseased}, \verb{n_healthy}, \verb{n_clusters}, \verb{n_blocks}, \verb{n_missing_reads}.}
  \item{test}{The test that all modalities are equally accurate. Unset for one modality, for ustat and the bootstrap, and for three or more modalities that include an algorithm or share some readers only. A list of \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
  \item{modalities}{Each modality's accuracy, averaged over readers. Its interval uses its own reads alone, except in glmm. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{differences}{Differences between modalities. P-values are not adjusted for multiple comparisons. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{non_inferiority}{With \verb{margin}: one-sided tests that each difference exceeds minus the margin. The interval is the two-sided one. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{readers}{Each reader (term) in each modality (group), with intervals over cases. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{reader_differences}{Each reader's (group) own differences (term), with intervals over cases. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{counts}{What each reader read in each modality, in the order of \verb{readers}. A data frame of \verb{modality}, \verb{reader}, \verb{n_diseased}, \verb{n_healthy}, \verb{tp}, \verb{fn}, \verb{tn}, \verb{fp}.}
  \item{components}{The Obuchowski-Rockette variance components of the human readers. Unset with fixed cases. A list of \verb{reader}, \verb{modality_reader}, \verb{error}, \verb{cov1}, \verb{cov2}, \verb{cov3}.}
  \item{anova}{For dbm: the analysis of variance of the pseudo-values. A data frame of \verb{term}, \verb{df}, \verb{sum_sq}, \verb{mean_sq}, \verb{statistic}, \verb{p_value}.}
  \item{ustat_components}{For ustat with random readers and cases: the components of each modality and difference. A data frame of \verb{term}, \verb{healthy}, \verb{diseased}, \verb{healthy_diseased}, \verb{reader}, \verb{reader_healthy}, \verb{reader_diseased}, \verb{reader_healthy_diseased}.}
  \item{reader_curves}{For areas: each reader's ROC curve, in the order of \verb{readers}. A data frame of \verb{modality}, \verb{reader}, \verb{fpr}, \verb{tpr}, \verb{threshold}, \verb{a}, \verb{b}.}
  \item{modality_curves}{For areas: each modality's ROC curve, the readers' mean sensitivity at each specificity. A data frame of \verb{modality}, \verb{reader}, \verb{fpr}, \verb{tpr}, \verb{threshold}, \verb{a}, \verb{b}.}
  \item{random_effects}{For glmm: the random intercepts, in log odds of a correct read. A data frame of \verb{group}, \verb{term}, \verb{levels}, \verb{variance}, \verb{std_dev}.}
  \item{cases}{With \verb{cases_read}: the cases of all complete reads, those of one block together.}
  \item{cases_read}{With \verb{cases_read}: who read which of them. A data frame of \verb{modality}, \verb{reader}, \verb{places}.}
  \item{subgroups}{With \verb{by}: each modality and each difference in each subgroup. A data frame of \verb{term}, \verb{group}, \verb{n}, \verb{count}, \verb{estimate}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}, \verb{p_value}, \verb{category}.}
  \item{interactions}{With \verb{by}: the test that each of those is the same in all subgroups. A data frame of \verb{term}, \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}, \verb{category}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "cases_in_reader.csv", package = "radstat"))
    con$mrmc(data, fixed = "cases")
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
