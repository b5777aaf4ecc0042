% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_cohen_kappa}
\alias{radstat_cohen_kappa}
\title{Cohen's kappa for two raters, plain or weighted}
\description{
  Cohen's kappa for two raters, plain or weighted.

  Takes two columns (\verb{x} and \verb{y}), a long table (\verb{subject}, \verb{rater} and \verb{rating}), or \verb{counts}.
}
\usage{
  \special{con$cohen_kappa(data = NULL, x = NULL, y = NULL, subject = NULL, rater = NULL,}
  \special{    rating = NULL, counts = NULL, levels = NULL, weights = "unweighted",}
  \special{    conf_level = 0.95, as_r = FALSE, id_columns = NULL, independent = FALSE,}
  \special{    derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each subject (wide), or for each rating (long). Not needed with \verb{counts}. A data frame; only the columns that the call uses are sent.}
  \item{x}{In a wide table: the first rater. A column's name.}
  \item{y}{In a wide table: the second rater. A column's name.}
  \item{subject}{In a long table: what was rated. A column's name.}
  \item{rater}{In a long table: who rated. A column's name.}
  \item{rating}{In a long table: the rating. A column's name.}
  \item{counts}{A square table of counts, row by row, with the grades in the same order on both sides.}
  \item{levels}{Every grade of the scale in order, used or not. Unset, the scale is that of an ordered factor, or the numbers' values.}
  \item{weights}{How near misses count. \verb{unweighted}: None. \verb{linear}: Falls with their distance on the scale. \verb{quadratic}: Falls with the square of that distance.}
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
  \item{estimate}{Kappa.}
  \item{grade}{Landis and Koch's word for it.}
  \item{std_error}{Fleiss, Cohen and Everitt's standard error.}
  \item{conf_low}{Lower confidence limit.}
  \item{conf_high}{Upper confidence limit.}
  \item{statistic}{Kappa over its standard error under chance agreement, which is not \verb{std_error}.}
  \item{p_value}{The two-sided p-value.}
  \item{observed_agreement}{The share of pairs of ratings that agree, with any weights.}
  \item{expected_agreement}{The share expected by chance.}
  \item{counts}{The first rater's grades in rows, and the second's in columns. A matrix.}
  \item{raters}{The first rater and the second, unless the request had \verb{counts}.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    con$cohen_kappa(counts = c(9, 5, 2, 15), weights = "linear")
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
