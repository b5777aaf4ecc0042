\name{radstat-results}
\alias{radstat-results}
\alias{print.radstat_result}
\alias{summary.radstat_result}
\alias{coef.radstat_result}
\alias{vcov.radstat_result}
\alias{confint.radstat_result}
\alias{logLik.radstat_result}
\alias{nobs.radstat_result}
\alias{as.data.frame.radstat_result}
\alias{tidy.radstat_result}
\alias{glance.radstat_result}
\title{The result of an analysis}
\description{
  A result is a list. Its tables are data frames, in which a curve's points are list columns. A
  number that is not estimable is \code{NA}, and a part that does not apply is \code{NULL} or has no
  rows. \code{info} holds the method, the rows used and dropped, the warnings, the seed, and R code
  that gives the same numbers.
}
\usage{
\method{print}{radstat_result}(x, digits = 4, ...)
\method{summary}{radstat_result}(object, ...)
\method{coef}{radstat_result}(object, ...)
\method{vcov}{radstat_result}(object, complete = TRUE, ...)
\method{confint}{radstat_result}(object, parm, level = object$info$conf_level, ...)
\method{logLik}{radstat_result}(object, ...)
\method{nobs}{radstat_result}(object, ...)
\method{as.data.frame}{radstat_result}(x, row.names = NULL, optional = FALSE, ...,
    part = NULL)
\method{tidy}{radstat_result}(x, conf.int = TRUE, conf.level = NULL,
    exponentiate = FALSE, part = NULL, effects = NULL, ...)
\method{glance}{radstat_result}(x, ...)
}
\arguments{
  \item{x, object}{A result.}
  \item{complete}{Whether to keep the rows of coefficients that have no estimate.}
  \item{digits}{Significant digits.}
  \item{parm}{Names or positions of the rows wanted.}
  \item{level, conf.level}{The confidence level. At another than the call's, it is run again.}
  \item{effects}{For a mixed model, any of \code{"fixed"}, \code{"ran_pars"} and \code{"ran_vals"}.}
  \item{part}{The name of a part of the result. By default: a model's parameters, a test's one row,
    or the first estimates in the printed report.}
  \item{conf.int}{Whether to keep the intervals.}
  \item{exponentiate}{Whether to exponentiate a model's coefficients and their limits.}
  \item{row.names, optional}{As in \code{\link{as.data.frame}}.}
  \item{...}{For \code{summary}, arguments with which to run the analysis again, such as
    \code{times}. The others refuse any.}
}
\details{
  \code{$} knows R's own names too, such as \code{p.value}, \code{conf.int} and \code{r.squared}.
  \code{sigma}, \code{deviance} and \code{df.residual} work where the result has them, and a model
  has \link[=radstat-models]{more}.

  \code{tidy} and \code{glance} are methods for the generics of \pkg{broom} and \pkg{generics}.

  For \code{lmer} and \code{glmer}, \code{coef} gives the fixed effects, and \code{confint} their
  Satterthwaite or Wald intervals, where \pkg{lme4} would profile.
}
\value{
  \code{coef}, \code{vcov}, \code{confint}, \code{logLik} and \code{nobs} give what they give for
  R's own fit, and an error where the analysis has no such thing. \code{summary} prints the report
  with its R code, and holds the matrix \code{coefficients}.

  \code{as.data.frame} gives one flat table, with a row for each point of a curve, whose columns
  have the names that \code{print} shows. \code{tidy} gives the same with broom's column names,
  and \code{glance} one row of the result's single values.
}
\examples{
if (nzchar(Sys.which("radstat"))) withAutoprint({
  con <- connect()
  fit <- con$lm(mpg ~ wt, mtcars)
  summary(fit)$r.squared
  confint(fit, level = 0.9)
})
}
