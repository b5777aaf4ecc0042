% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_method_comparison}
\alias{radstat_method_comparison}
\title{Lin's concordance, and Deming and Passing-Bablok regression of one method on another}
\description{
  Lin's concordance, and Deming and Passing-Bablok regression of one method on another.

  Takes two columns (\verb{x} and \verb{y}), or a long table (\verb{subject}, \verb{rater} and \verb{rating}).
}
\usage{
  \special{con$method_comparison(data, x = NULL, y = NULL, subject = NULL, rater = NULL,}
  \special{    rating = NULL, reference = NULL, error_ratio = 1, points = FALSE,}
  \special{    conf_level = 0.95, as_r = FALSE, id_columns = NULL, independent = FALSE,}
  \special{    derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each subject (wide), or for each measurement (long). A data frame; only the columns that the call uses are sent.}
  \item{x}{In a wide table: the reference method. A column's name.}
  \item{y}{In a wide table: the method that is regressed on it. A column's name.}
  \item{subject}{In a long table: what was measured. A column's name.}
  \item{rater}{In a long table: the method. A column's name.}
  \item{rating}{In a long table: the measurement. A column's name.}
  \item{reference}{In a long table: the reference method. Unset, the first level of \verb{rater}.}
  \item{error_ratio}{For Deming regression: the reference method's error variance over the other's. At least 1e-12 and at most 1e+12.}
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
  \item{info}{What was done. \verb{reference} is the method on the x axis. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{n_subjects}{The number of subjects used.}
  \item{concordance}{Lin's concordance correlation coefficient, with his standard error. A list of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{correlation}{Pearson's correlation: the precision.}
  \item{bias_correction}{The concordance over the correlation: the accuracy.}
  \item{deming}{The intercept and the slope, with jackknife standard errors. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{passing_bablok}{The intercept and the slope. A limit is infinite where the subjects are too few to set it. A data frame of \verb{term}, \verb{group}, \verb{estimate}, \verb{std_error}, \verb{statistic}, \verb{df}, \verb{p_value}, \verb{conf_low}, \verb{conf_high}.}
  \item{test_method}{The name of the method on the y axis.}
  \item{x}{With \verb{points}: the reference method's measurements.}
  \item{y}{With \verb{points}: the other method's.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "biomarkers_small.csv", package = "radstat"))
    con$method_comparison(data, x = "a1", y = "b1", error_ratio = 1, conf_level = 0.9)
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
