\name{radstat-models}
\alias{radstat-models}
\alias{predict.radstat_result}
\alias{residuals.radstat_result}
\alias{update.radstat_result}
\alias{anova.radstat_result}
\alias{drop1.radstat_result}
\title{R's generics for a fitted model}
\description{
  A result remembers its call, and asks the server again for what it does not hold.
}
\usage{
\method{predict}{radstat_result}(object, newdata = NULL, type = NULL, se.fit = FALSE,
    interval = "none", level = object$info$conf_level, ...)
\method{residuals}{radstat_result}(object, type = NULL, ...)
\method{update}{radstat_result}(object, formula., ..., evaluate = TRUE)
\method{anova}{radstat_result}(object, ..., test = NULL, type = NULL)
\method{drop1}{radstat_result}(object, scope, test = NULL, k = 2, ...,
    trace = FALSE, scale = 0)
}
\arguments{
  \item{object}{A fitted model.}
  \item{newdata}{A data frame. By default, the rows that were fitted.}
  \item{type}{Of prediction or residual, as for R's own model. For \code{anova}, 1 for terms in turn
    or 2 for each given the others; the default is that of R's own model.}
  \item{se.fit, interval, level, formula., evaluate, scope, k, trace, scale}{As in \pkg{stats}.}
  \item{test}{The server chooses the test, so any other is refused.}
  \item{...}{For \code{predict}: \code{re.form} and \code{allow.new.levels} in mixed models, and
    \code{p} for quantiles. For \code{update}: arguments to change. For \code{anova}: more fits.}
}
\details{
  So do \code{formula}, \code{terms}, \code{model.frame}, \code{model.matrix}, \code{family},
  \code{fitted}, \code{weights}, \code{hatvalues}, \code{rstandard}, \code{cooks.distance} and \code{extractAIC};
  \pkg{nlme}'s \code{fixef}, \code{ranef} and \code{VarCorr}; and \pkg{broom}'s \code{augment}.
  \pkg{emmeans} and \pkg{gtsummary} accept a fit. \code{quantile} takes survival curves, and
  \code{TukeyHSD} an \code{aov} without error strata.

  A result that has been saved and read again has no table, and so cannot ask again.
}
\value{
  What R's own method gives.
}
\examples{
if (nzchar(Sys.which("radstat"))) withAutoprint({
  con <- connect()
  fit <- con$lm(mpg ~ wt + hp, mtcars)
  predict(fit, data.frame(wt = 3, hp = 100), interval = "prediction")
  anova(update(fit, . ~ . - hp), fit)
})
}
