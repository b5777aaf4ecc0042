% Generated from protos/ by `python -m protos.codegen`. Do not edit.
\name{radstat_recommend_method}
\alias{radstat_recommend_method}
\title{Name the analysis that suits a viewing study, and write its formula}
\description{
  Name the analysis that suits a viewing study, and write its formula.

  Follows Keeble et al. (2016), from the outcome's scale, the repeats and the confounders.
}
\usage{
  \special{con$recommend_method(data, outcome, predictors, repeats = NULL,}
  \special{    confounders = NULL, scale = NULL, levels = NULL, positive = NULL,}
  \special{    aim = "effect", derive = NULL, subset = NULL, timeout = NULL, ...)}
}
\arguments{
  \item{data}{The table: one row for each response. A data frame; only the columns that the call uses are sent.}
  \item{outcome}{The response. A column's name.}
  \item{predictors}{What the study compares, such as the processing or the dose. A column's name.}
  \item{repeats}{What gives several rows, such as the observer, the patient and the image. A column's name.}
  \item{confounders}{What may affect both the predictors and the outcome. A column's name.}
  \item{scale}{The outcome's scale. Unset, it is ordinal if an order is declared. Otherwise two values are binary, up to 11 distinct numbers are ordinal, and more are continuous. \verb{continuous}: Measurements, whose differences mean the same all along the scale. \verb{ordinal}: Grades in order. \verb{binary}: Two values. \verb{nominal}: Categories without an order.}
  \item{levels}{The outcome's grades, lowest first. Needed for grades in words, unless they are an ordered factor.}
  \item{positive}{The value of a binary outcome that is the event. Not needed for 0/1, true/false, yes/no or positive/negative.}
  \item{aim}{What the study is to find out. \verb{effect}: How the predictors change the outcome. \verb{agreement}: How well the readers or methods in \verb{predictors} agree on the subjects in \verb{repeats}. \verb{repeatability}: How well a measurement repeats. \verb{predictors} has the session, and then any reader.}
  \item{derive}{New columns, each as "name = expression" in the formula language.}
  \item{subset}{A condition that rows must meet, such as age >= 50. It may use derived columns. An R formula, or its text.}
  \item{timeout}{Seconds after which the call, and its computation, are stopped.}
  \item{...}{These arguments as R spells them, such as \verb{conf.level}; and \verb{na.action}.}
}
\value{
  A \link[=radstat-results]{result}, which is a list of:
  \item{info}{What the server did. A list of \verb{method}, \verb{n}, \verb{n_dropped}, \verb{warnings}, \verb{positive}, \verb{reference}, \verb{conf_level}, \verb{seed}, \verb{converged}, \verb{columns}, \verb{r_call}, \verb{version}, \verb{corrections}, \verb{r_figures}, \verb{time_units}, \verb{rpc}, \verb{grades}, \verb{newdata_labels}, \verb{comparisons}, \verb{dropped}, \verb{failed}, \verb{model}, \verb{formula}, \verb{derived}, \verb{subset}, \verb{labels}, \verb{compound_names}.}
  \item{rpc}{The RPC, such as "Clmm". In lower case with underscores, it is the clients' method.}
  \item{formula}{Its \verb{formula}.}
  \item{family}{Its \verb{family}, for a binary outcome.}
  \item{positive}{Its \verb{positive}, for a binary outcome.}
  \item{scale}{The scale that the outcome was taken to have.}
  \item{reasons}{Why this analysis, and what to check. A data frame of \verb{topic}, \verb{text}.}
  \item{model}{The model advised, such as "multilevel linear model".}
  \item{columns}{For an analysis without a formula: its arguments that name columns. A data frame of \verb{argument}, \verb{column}.}
  \item{weights}{Its \verb{weights}, for agreement on grades.}
}
\examples{
  if (nzchar(Sys.which("radstat"))) withAutoprint({
    con <- connect()
    data <- read.csv(system.file("extdata", "grades.csv", package = "radstat"))
    con$recommend_method(data, outcome = "usable", predictors = c("dose"))
  })
}
\seealso{\code{\link{connect}} makes \code{con}.}
