% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_repeatability}
\alias{radstat_repeatability}
\title{Repeatability and reproducibility of a measurement, with intra- and inter-reader ICCs}
\description{
  Repeatability and reproducibility of a measurement, with intra- and inter-reader ICCs.

  Takes a column for each repeat (\verb{columns}), or a long table (\verb{subject} and \verb{rating}). Subjects may have different numbers of repeats. For readers by sessions, add \verb{rater} or \verb{column_raters}.
}
\usage{
  \special{con$repeatability(data, columns = NULL, subject = NULL, rater = NULL,}
  \special{    rating = NULL, occasion = NULL, column_raters = NULL, scale = "difference",}
  \special{    points = FALSE, conf_level = 0.95, as_r = FALSE, id_columns = NULL,}
  \special{    independent = FALSE, derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each subject, or subject and reader (wide), or for each measurement (long). A data frame; only the columns that the call uses are sent.}
  \item{columns}{In a wide table: the repeats' columns. Missing values are allowed. A column's name.}
  \item{subject}{What was measured. A wide table needs it only with \verb{rater}. A column's name.}
  \item{rater}{The reader, scanner or site: what changes for reproducibility. A column's name.}
  \item{rating}{In a long table: the measurement. A column's name.}
  \item{occasion}{In a long table: the session. With it, a measurement that was entered twice is refused. A column's name.}
  \item{column_raters}{In a wide table with a row for each subject: the reader of each of \verb{columns}, such as A A B B.}
  \item{scale}{How measurements of one subject are compared. \verb{difference}: By their differences. \verb{ratio}: By their ratios: the analysis is of natural logarithms.}
  \item{points}{Whether to return the points of the plot.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{as_r}{Give R's intervals, even where they miss their stated level.}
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
  \item{n_subjects}{The number of subjects used.}
  \item{n_measurements}{The number of measurements used.}
  \item{n_raters}{The number of readers; 1 if none is named.}
  \item{measures}{All the measures below that the design gives, as one table. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{within_sd}{The SD of one reader's repeats of one subject. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{within_cv}{The root mean square of that SD over the subject's mean, as a fraction. Needs positive values. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{repeatability_coefficient}{1.96 x sqrt(2) x \verb{within_sd}: 95\% of differences between two repeats are smaller. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{repeatability_percent}{The same in percent, from \verb{within_cv}. For ratios, how far the larger may exceed the smaller. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{reproducibility_sd}{The SD of measurements of one subject by different readers, who are taken as a sample. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{reproducibility_cv}{The same relative to the subject's mean, as a fraction. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{reproducibility_coefficient}{1.96 x sqrt(2) x \verb{reproducibility_sd}. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{reproducibility_percent}{The same in percent. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{intra_rater_icc}{The correlation of two measurements of a subject by one reader: the test-retest ICC. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{inter_rater_icc}{The correlation of two measurements of a subject by different readers. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{by_rater}{The within-subject SD, the repeatability coefficient and the ICC of each reader with repeats. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{variances}{The variances of subjects, readers, their interaction and error. They can be below 0. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{means}{With \verb{points}: the mean of each set of repeats, geometric for ratios.}
  \item{sds}{With \verb{points}: their SD. With no repeats by one reader, each subject's SD across readers.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "biomarkers_small.csv", package = "radstat"))
    con$repeatability(data, columns = c("a1", "a2"), conf_level = 0.9)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
