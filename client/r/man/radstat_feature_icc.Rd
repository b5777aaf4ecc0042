% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_feature_icc}
\alias{radstat_feature_icc}
\title{The intraclass correlation of each of many features, as radiomics screens them}
\description{
  The intraclass correlation of each of many features, as radiomics screens them.

  Takes a row for each subject and reader or scan, and a column for each feature.
}
\usage{
  \special{con$feature_icc(data, features, subject, rater = NULL, form = NULL,}
  \special{    average = FALSE, cutoff = 0.75, conf_level = 0.95, as_r = FALSE,}
  \special{    derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{One row for each subject and reader, segmentation or scan. A data frame; only the columns that the call uses are sent.}
  \item{features}{The features' columns. The command line also takes patterns, such as 'original_*'. A column's name.}
  \item{subject}{What was measured. A column's name.}
  \item{rater}{The reader, segmentation or scan. Leave it out when the repeats are in no order. A column's name.}
  \item{form}{Unset, icc2, or icc1 without \verb{rater}. \verb{icc1}: One-way: the repeats are in no order. \verb{icc2}: Two-way, absolute agreement. \verb{icc3}: Two-way, consistency.}
  \item{average}{Whether the ICC is that of the mean of a subject's measurements, and not of one.}
  \item{cutoff}{The ICC at which a feature counts as reliable. At least 0 and at most 1.}
  \item{conf_level}{The level of the confidence intervals. Above 0 and below 1.}
  \item{as_r}{Give R's intervals, even where they miss their stated level.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What was done. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{n_subjects}{The number of subjects used.}
  \item{n_raters}{The number of measurements of each.}
  \item{form}{Shrout and Fleiss's name for the form, such as "ICC(2,1)".}
  \item{median}{The median of the estimates.}
  \item{grades}{The number of features of each grade, best first. A data frame of \verb{term}, \verb{n}.}
  \item{features}{Each feature, in the order given. The intervals are not simultaneous. A data frame of \verb{term}, \verb{n}, \verb{estimate}, \verb{conf_low}, \verb{conf_high}, \verb{grade}.}
  \item{reliable}{The features whose estimate is \verb{cutoff} or more.}
  \item{reliable_by_lower_limit}{The features whose lower limit is.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "biomarkers_long.csv", package = "radstat"))
    con$feature_icc(
      data,
      subject = "lesion",
      features = c("first", "second", "gappy"),
      form = "icc1",
      average = FALSE
    )
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
