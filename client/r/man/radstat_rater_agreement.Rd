% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_rater_agreement}
\alias{radstat_rater_agreement}
\title{Gwet's AC1 or AC2, Krippendorff's alpha and weighted kappas, for raters with missing ratings}
\description{
  Gwet's AC1 or AC2, Krippendorff's alpha and weighted kappas, for raters with missing ratings.

  Takes a column for each rater (\verb{columns}), or a long table (\verb{subject}, \verb{rater} and \verb{rating}).
}
\usage{
  \special{con$rater_agreement(data, columns = NULL, subject = NULL, rater = NULL,}
  \special{    rating = NULL, levels = NULL, weights = "unweighted", conf_level = 0.95,}
  \special{    as_r = FALSE, id_columns = NULL, independent = FALSE, derive = NULL,}
  \special{    subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each subject (wide), or for each rating (long). A data frame; only the columns that the call uses are sent.}
  \item{columns}{In a wide table: the raters' columns. A column's name.}
  \item{subject}{In a long table: what was rated. A column's name.}
  \item{rater}{In a long table: who rated. Leave it out when each subject had its own raters. A column's name.}
  \item{rating}{In a long table: the rating. A column's name.}
  \item{levels}{Every grade of the scale in order, used or not; Gwet's coefficients depend on their number. Unset, the scale is that of an ordered factor, or the values that occur.}
  \item{weights}{How near misses count. \verb{unweighted}: None: Gwet's AC1 and the nominal alpha. \verb{linear}: Falls with their distance on the scale. \verb{quadratic}: Falls with the square of that distance: the interval alpha. \verb{ordinal}: Uses the order alone: Krippendorff's ordinal metric for alpha, and Gwet's for the others.}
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
  \item{n_subjects}{The number of subjects with a rating.}
  \item{n_raters}{The number of raters; without \verb{rater}, the most ratings of one subject.}
  \item{n_ratings}{The number of ratings.}
  \item{coefficients}{The coefficients below, as one table. A data frame of \verb{term}, \verb{estimate}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}, \verb{observed_agreement}, \verb{expected_agreement}.}
  \item{gwet}{Gwet's AC1, or with weights AC2. A list of \verb{term}, \verb{estimate}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}, \verb{observed_agreement}, \verb{expected_agreement}.}
  \item{krippendorff}{Krippendorff's alpha. A list of \verb{term}, \verb{estimate}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}, \verb{observed_agreement}, \verb{expected_agreement}.}
  \item{fleiss}{Fleiss's kappa, in which chance follows the pooled ratings. A list of \verb{term}, \verb{estimate}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}, \verb{observed_agreement}, \verb{expected_agreement}.}
  \item{conger}{Conger's kappa, in which it follows each rater's own: Cohen's for two. Needs named raters. A list of \verb{term}, \verb{estimate}, \verb{std_error}, \verb{conf_low}, \verb{conf_high}, \verb{observed_agreement}, \verb{expected_agreement}.}
  \item{categories}{The grades of the scale.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "biomarkers_long.csv", package = "radstat"))
    con$rater_agreement(data, subject = "lesion", rater = "reader", rating = "grade")
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
