% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_icc}
\alias{radstat_icc}
\title{The six intraclass correlations}
\description{
  The six intraclass correlations.

  Takes a column for each rater (\verb{columns}), or a long table (\verb{subject}, \verb{rater} and \verb{rating}).
}
\usage{
  \special{con$icc(data, columns = NULL, subject = NULL, rater = NULL, rating = NULL,}
  \special{    conf_level = 0.95, as_r = FALSE, id_columns = NULL, independent = FALSE,}
  \special{    derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each subject (wide), or for each rating (long). A data frame; only the columns that the call uses are sent.}
  \item{columns}{In a wide table: the raters' columns. A column's name.}
  \item{subject}{In a long table: what was rated. A column's name.}
  \item{rater}{In a long table: who rated. Leave it out when each subject had its own raters; only the one-way forms are then given. A column's name.}
  \item{rating}{In a long table: the rating. A column's name.}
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
  \item{n_subjects}{The number of subjects used.}
  \item{n_raters}{The number of ratings of each.}
  \item{forms}{ICC1, ICC2, ICC3, ICC1k, ICC2k and ICC3k. A data frame of \verb{term}, \verb{estimate}, \verb{conf_low}, \verb{conf_high}, \verb{grade}, \verb{statistic}, \verb{df}, \verb{df2}, \verb{p_value}, \verb{shrout_fleiss}, \verb{mcgraw_wong}.}
  \item{meanings}{Each form in words. A data frame of \verb{term}, \verb{model}, \verb{type}, \verb{unit}.}
  \item{anova}{The analysis of variance behind them. A data frame of \verb{term}, \verb{df}, \verb{sum_sq}, \verb{mean_sq}, \verb{statistic}, \verb{p_value}.}
  \item{within_sd}{The standard deviation of one subject's ratings: the standard error of measurement.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "agreement_long.csv", package = "radstat"))
    con$icc(data, subject = "id", rater = "reader", rating = "size")
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
