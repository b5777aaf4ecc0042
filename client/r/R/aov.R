# Without Error(), an analysis of variance is a linear model, and R's generics treat it as one.

# The same rows and formula, in another analysis.
as_analysis <- function(fit, name, ...) {
  call <- call_behind(fit)
  if ("Error" %in% all.names(stats::formula(fit))) {
    refuse("object", "has error strata; fit a mixed model for this, with lmer.")
  }
  known <- c(names(request_fields(name)), "na.action", "timeout", "codings")
  call$asked <- c(call$asked[names(call$asked) %in% known], list(...))
  call$name <- name
  run(call)
}

by_lm <- function(generic) function(object, ...) generic(as_analysis(object, "lm"), ...)

anova.radstat_aov <- function(object, ...) {
  as_lm <- function(x) if (inherits(x, "radstat_aov")) as_analysis(x, "lm") else x
  do.call(stats::anova, lapply(list(object, ...), as_lm))
}

coef.radstat_aov <- function(object, ...) {
  found <- stats::coef(as_analysis(object, "lm"), ...)
  found[!is.na(found)]
}

confint.radstat_aov <- function(object, parm, level = 0.95, ...) {
  limits <- stats::confint(as_analysis(object, "lm"), level = level, ...)
  if (missing(parm)) limits else limits[parm, , drop = FALSE]
}

fitted.radstat_aov <- by_lm(stats::fitted)
predict.radstat_aov <- by_lm(stats::predict)
residuals.radstat_aov <- by_lm(stats::residuals)

emm_basis.radstat_aov <- function(object, ...) {
  emm_basis.radstat_result(as_analysis(object, "lm"), ...)
}

TukeyHSD.radstat_aov <- function(x, which = NULL, ordered = FALSE, conf.level = 0.95, ...) {
  refuse_extras(...)
  if (ordered) {
    refuse("ordered", "cannot be honoured; groups are compared in the order of their levels.")
  }
  found <- as_analysis(x, "tukey_hsd", which = which, conf_level = conf.level)
  signal_warnings(found$info$warnings)
  found
}
