% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_jafroc}
\alias{radstat_jafroc}
\title{Analyse a free-response reader study}
\description{
  Analyse a free-response reader study.

  Readers mark and rate whatever they suspect, and get credit only for marks on lesions. Gives a figure of merit, lesion sensitivity and false marks per case for each modality, and their differences, allowing for the variation of both readers and cases.
}
\usage{
  \special{con$jafroc(data, lesions, reads = NULL, fom = "wafroc", rating = NULL,}
  \special{    modality = NULL, reader = NULL, case = NULL, lesion = NULL, weight = NULL,}
  \special{    cluster = NULL, threshold = NULL, false_mark_rates = NULL, method = "orh",}
  \special{    fixed = "none", reference = NULL, margin = NULL, standalone = NULL,}
  \special{    by = NULL, conf_level = 0.95, cases_read = FALSE, as_r = FALSE,}
  \special{    standalone_threshold = NULL, derive = NULL, subset = NULL, timeout = NULL,}
  \special{    ...)}
}
\arguments{
  \item{data}{The marks: one row for each, with its modality, reader, case, lesion and rating. A data frame; only the columns that the call uses are sent.}
  \item{lesions}{The truth: one row for each lesion, with its case and any weight, and one row with no lesion for each healthy case. A data frame; only the columns that the call uses are sent.}
  \item{reads}{Who read what: one row for each case that a reader read in a modality. A column that is left out stands for all its values. Unset, every reader read every case in every modality. A data frame; only the columns that the call uses are sent.}
  \item{fom}{The figure of merit. \verb{wafroc}: Area under the weighted AFROC curve, in which each diseased case counts equally. \verb{afroc}: Area under the AFROC curve, in which each lesion counts equally. \verb{inferred_roc}: Area under the ROC curve of each case's highest mark, wherever that is.}
  \item{rating}{The mark's score, higher when a lesion is more likely. Default: the column named rating.}
  \item{modality}{The modality or reading condition. Without one, the study has a single modality. Default: the column named modality or treatment.}
  \item{reader}{Who made the mark. Default: the column named reader.}
  \item{case}{What was read. Default: the column named case.}
  \item{lesion}{Which of the case's lesions. It is missing for a false mark, and for a healthy case. Default: the column named lesion.}
  \item{weight}{In \verb{lesions}: the lesion's share of its case, for wAFROC. A case's weights add up to 1. Without any, or if all are 0, its lesions count equally. Default: the column named weight.}
  \item{cluster}{In \verb{lesions}: the patient, when a patient has several cases. Patients are then the unit of sampling. A column's name.}
  \item{threshold}{For lesion sensitivity and false marks per case: the lowest rating that counts. On an ordered scale of words it is the position, from 1. Unset, every mark counts.}
  \item{false_mark_rates}{Numbers of false marks per case at which to give lesion sensitivity, such as 0.5, 1 and 2. Above 0 and at most 1000.}
  \item{method}{How standard errors and tests are found. \verb{orh}: Obuchowski-Rockette with Hillis's degrees of freedom. \verb{or}: Obuchowski-Rockette with the original degrees of freedom. \verb{dbm}: Dorfman-Berbaum-Metz analysis of jackknife pseudo-values, with Hillis's degrees of freedom.}
  \item{fixed}{What the conclusions are limited to. \verb{none}: They extend to other readers and other cases. \verb{readers}: They hold for these readers only. \verb{cases}: They hold for these cases only.}
  \item{reference}{The modality that is subtracted from each of the others. Unset, every pair is compared, first minus second.}
  \item{margin}{Tests non-inferiority: that each modality's figure of merit falls short of that of \verb{reference} by less than this. Above 0 and below 1.}
  \item{standalone}{The reader that is an algorithm. It is compared with the other readers on the cases they read.}
  \item{by}{A column of subgroups: of cases or lesions in \verb{lesions}, or of readers. Each subgroup gets its own figure of merit, and they are tested for interaction. A column's name.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{cases_read}{Return which cases each reader read.}
  \item{as_r}{Give R's intervals and tests, even where they miss their stated level.}
  \item{standalone_threshold}{The algorithm's own threshold, when its scale is not the readers'. Unset, \verb{threshold} applies to it too.}
  \item{derive}{New columns, each as "name = expression" in the formula language. Each is made in the tables that have its sources.}
  \item{subset}{A condition that picks cases or lesions by columns of \verb{lesions}, or readers or modalities. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. \verb{n} counts marks. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{design}{Who read what. A list of \verb{kind}, \verb{description}, \verb{n_modalities}, \verb{n_readers}, \verb{n_cases}, \verb{n_diseased}, \verb{n_healthy}, \verb{n_clusters}, \verb{n_blocks}, \verb{n_missing_reads}.}
  \item{n_lesions}{The lesions of those cases.}
  \item{test}{The test that all modalities have the same figure of merit. Unset as in \verb{Mrmc}. A list of \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}.}
  \item{modalities}{Each modality's figure of merit, averaged over readers. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{differences}{Differences between modalities in the figure of merit. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{non_inferiority}{With \verb{margin}: one-sided tests that each difference exceeds minus the margin. The interval is the two-sided one. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{lesion_sensitivity}{The share of lesions that have a mark at or above \verb{threshold}, averaged over readers. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{lesion_sensitivity_differences}{Its differences between modalities. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{false_marks}{False marks at or above \verb{threshold} per case, healthy or diseased, averaged over readers. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{false_mark_differences}{Their differences between modalities. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{sensitivity_at_rates}{For each of \verb{false_mark_rates} (group) in turn: the height of the readers' FROC curves there. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{sensitivity_at_rate_differences}{Its differences between modalities. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{readers}{The figure of merit of each reader (term) in each modality (group), with intervals over cases. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{reader_differences}{Each reader's (group) own differences (term), with intervals over cases. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{counts}{What each reader read and marked in each modality, in the order of \verb{readers}. A data frame of \verb{modality}, \verb{reader}, \verb{n_diseased}, \verb{n_healthy}, \verb{n_lesions}, \verb{n_found}, \verb{n_false}.}
  \item{components}{The Obuchowski-Rockette variance components of the human readers. Unset with fixed cases. A list of \verb{reader}, \verb{modality_reader}, \verb{error}, \verb{cov1}, \verb{cov2}, \verb{cov3}.}
  \item{anova}{For dbm: the analysis of variance of the pseudo-values. A data frame of \verb{term}, \verb{df}, \verb{sum_sq}, \verb{mean_sq}, \verb{statistic}, \verb{p_value}.}
  \item{reader_curves}{Each reader's curve whose area is the figure of merit, in the order of \verb{readers}. On an AFROC curve, \verb{fpr} is the share of healthy cases with a mark, and \verb{tpr} that of lesions. A data frame of \verb{modality}, \verb{reader}, \verb{fpr}, \verb{tpr}, \verb{threshold}, \verb{a}, \verb{b}.}
  \item{modality_curves}{Each modality's average of those. A data frame of \verb{modality}, \verb{reader}, \verb{fpr}, \verb{tpr}, \verb{threshold}, \verb{a}, \verb{b}.}
  \item{reader_froc_curves}{Each reader's FROC curve, in the order of \verb{readers}. A data frame of \verb{modality}, \verb{reader}, \verb{false_marks}, \verb{sensitivity}, \verb{threshold}.}
  \item{modality_froc_curves}{Each modality's FROC curve: the readers' mean lesion sensitivity at each false-mark rate. A data frame of \verb{modality}, \verb{reader}, \verb{false_marks}, \verb{sensitivity}, \verb{threshold}.}
  \item{cases}{With \verb{cases_read}: the cases, those of one block together.}
  \item{cases_read}{With \verb{cases_read}: who read which of them. A data frame of \verb{modality}, \verb{reader}, \verb{places}.}
  \item{subgroups}{With \verb{by}: each modality and each difference in each subgroup. A data frame of \verb{term}, \verb{group}, \verb{n}, \verb{count}, \verb{estimate}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}, \verb{p_value}, \verb{category}.}
  \item{interactions}{With \verb{by}: the test that each of those is the same in all subgroups. A data frame of \verb{term}, \verb{name}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}, \verb{category}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "localisation_marks.csv", package = "radstat"))
    lesions <- read.csv(system.file("extdata", "localisation_lesions.csv", package = "radstat"))
    con$jafroc(data, lesions = lesions)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
