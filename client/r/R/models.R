# R's generics for a fitted model.

# Every parameter, in the order of the covariance matrix.
parameters <- function(result) {
  if (is.null(result[["coefficients"]])) {
    return(NULL)
  }
  do.call(rbind, unname(unclass(result)[c("thresholds", "spline", "coefficients")]))
}

lacking <- function(result, what) {
  fail("invalid_argument", paste0("This result of `", analysis_of(result), "` has no ", what, "."))
}

parameter_names <- function(rows) {
  paste0(rows$group, ifelse(nzchar(rows$group), ":", ""), rows$term)
}

# survreg() keeps its log scales out of coef(), though they are in vcov() and summary().
coefficient_rows <- function(result) {
  rows <- parameters(result) %||% lacking(result, "coefficients")
  rows[seq_len(nrow(rows) - NROW(result[["scales"]])), ]
}

coef.radstat_result <- function(object, ...) {
  refuse_extras(...)
  # A test has one estimate, or none.
  if (is.numeric(object[["estimate"]])) {
    return(c(estimate = object[["estimate"]]))
  }
  rows <- coefficient_rows(object)
  groups <- unique(rows$group)
  if (length(groups) < 2) {
    return(stats::setNames(rows$estimate, rows$term))
  }
  places <- list(factor(rows$group, groups), factor(rows$term, unique(rows$term)))
  tapply(rows$estimate, if (has_several_outcomes(object)) rev(places) else places, c)
}

coef.radstat_manova <- function(object, ...) t(NextMethod())

has_several_outcomes <- function(fit) analysis_of(fit) == "lm" && NROW(fit[["outcomes"]]) > 0

vcov.radstat_result <- function(object, complete = TRUE, ...) {
  refuse_extras(...)
  cells <- object[["vcov"]] %||% object[["covariance"]] %||% lacking(object, "covariance matrix")
  kept <- complete | !is.na(diag(cells))
  cells[kept, kept, drop = FALSE]
}

# An option such as `method = "profile"` must not pass for having been followed.
refuse_extras <- function(...) {
  if (...length()) {
    refuse(
      c(Filter(nzchar, ...names()), "...")[1],
      "cannot be honoured here; set it in the call to the analysis."
    )
  }
}

# The server's intervals may be profiled, exact or resampled, so they cannot be rescaled here.
at_level <- function(result, level, field) {
  if (is.na(result$info$conf_level)) {
    lacking(result, "confidence intervals")
  }
  if (!is_number(level)) {
    refuse(field, "must be a number.")
  }
  if (level == result$info$conf_level) result else again(result, conf_level = level)
}

confint.radstat_result <- function(object, parm, level = object$info$conf_level, ...) {
  refuse_extras(...)
  object <- at_level(object, level, "level")
  rows <- if (is.null(parameters(object))) main_table(object) else coefficient_rows(object)
  if (is.null(rows[["conf_low"]])) {
    lacking(object, "confidence intervals in its main table")
  }
  limits <- cbind(rows$conf_low, rows$conf_high)
  rownames(limits) <- if (is.null(rows[["term"]])) {
    rows[["group"]] %||% rep("estimate", nrow(rows))
  } else {
    parameter_names(list(group = rows[["group"]] %||% "", term = rows$term))
  }
  colnames(limits) <- limit_names(level, argument_of(object, "alternative"))
  if (missing(parm)) limits else limits[parm, , drop = FALSE]
}

limit_names <- function(level, alternative) {
  below <- switch(alternative %||% "two_sided", less = 0, greater = 1 - level, (1 - level) / 2)
  paste(format(100 * c(below, below + level), trim = TRUE, scientific = FALSE, digits = 3), "%")
}

logLik.radstat_result <- function(object, ...) {
  refuse_extras(...)
  log_lik <- object[["log_lik"]] %||% lacking(object, "log-likelihood")
  model <- object$info[["model"]]
  df <- c(stats::na.omit(model$effective_parameters), model$n_parameters, NA_real_)[1]
  structure(log_lik, df = df, nobs = nobs(object), class = "logLik")
}

nobs.radstat_result <- function(object, ...) {
  object$info[["model"]]$n_observations %||% object$info$n
}

# R's default methods would give NULL for these, and the sum of NULL is 0.
sigma.radstat_result <- function(object, ...) {
  if (has_several_outcomes(object)) {
    return(stats::setNames(object$outcomes$sigma, object$outcomes$outcome))
  }
  object[["sigma"]] %||% lacking(object, "sigma")
}

deviance.radstat_result <- function(object, ...) {
  object[["deviance"]] %||% lacking(object, "deviance")
}

deviance.radstat_lm <- function(object, ...) stats::sigma(object)^2 * object$df_residual

df.residual.radstat_result <- function(object, ...) {
  object[["df_residual"]] %||% lacking(object, "residual degrees of freedom")
}
