# What a model has for each of its rows: fitted values, residuals and influence.

# With na.exclude, a row that was dropped has an NA.
with_excluded <- function(fit, values) {
  if (missing_action(call_behind(fit)$asked[["na.action"]]) != "na.exclude") {
    return(values)
  }
  dropped <- attr(stats::model.frame(fit), "na.action")
  if (is.null(dropped)) values else stats::naresid(structure(dropped, class = "exclude"), values)
}

# The part of a result that the argument `flag` asks for.
with_part <- function(fit, flag) {
  fit[[flag]] %||% do.call(again, stats::setNames(list(fit, TRUE), c("result", flag)))[[flag]]
}

# `rows` are counted from 1.
by_row_name <- function(fit, values, rows) {
  call <- kept_call(attr(fit, "origin"))
  if (is.null(call)) {
    return(stats::setNames(values, sprintf("%.0f", rows)))
  }
  labels <- if (is.null(call$asked[["subset"]])) {
    rownames(call$asked[["data"]])[rows] %||% rows
  } else {
    rownames(stats::model.frame(fit))
  }
  with_excluded(
    fit,
    if (is.matrix(values)) `rownames<-`(values, labels) else stats::setNames(values, labels)
  )
}

diagnostic <- function(fit, part, ...) {
  refuse_extras(...)
  if (!analysis_of(fit) %in% c("lm", "glm")) {
    lacking(fit, chartr("_", " ", part))
  }
  found <- with_part(fit, "diagnostics")
  by_row_name(fit, found[[part]], found$rows + 1)
}

hatvalues.radstat_result <- function(model, ...) diagnostic(model, "hat", ...)
cooks.distance.radstat_result <- function(model, ...) diagnostic(model, "cooks_distance", ...)
rstandard.radstat_result <- function(model, ...) diagnostic(model, "std_residuals", ...)

fitted.radstat_result <- function(object, ...) {
  refuse_extras(...)
  if (has_several_outcomes(object)) {
    return(with_excluded(object, stats::predict(object)))
  }
  switch(
    analysis_of(object),
    lmer = ,
    glmer = ,
    gee = stats::predict(object, type = "response"),
    clm = ,
    clmm = stats::predict(object)$fit,
    multinom = stats::predict(object, type = "probs"),
    coxph = ,
    survreg = stats::predict(object),
    diagnostic(object, "fitted")
  )
}

residuals.radstat_result <- function(object, type = NULL, ...) {
  refuse_extras(...)
  name <- analysis_of(object)
  if (!name %in% c("lm", "glm", "lmer", "glmer", "gee")) {
    lacking(object, "residuals")
  }
  usual <- if (name %in% c("glm", "glmer")) "deviance" else "response"
  type <- one_of(type %||% usual, c("response", "deviance", "pearson", "working"), "type")
  if (has_several_outcomes(object) && type == usual) {
    outcomes <- stats::model.response(stats::model.frame(object))
    return(with_excluded(object, outcomes - stats::predict(object)))
  }
  if (has_several_outcomes(object)) {
    refuse("type", 'must be "response" with several outcomes.')
  }
  if (name %in% c("lm", "glm") && type == usual) {
    return(diagnostic(object, "residuals"))
  }
  family <- stats::family(object)
  outcome <- outcome_and_weights(object)
  mean <- stats::na.omit(stats::fitted(object))
  gap <- outcome$y - c(mean)
  with_excluded(
    object,
    switch(
      type,
      response = gap,
      working = gap / family$mu.eta(family$linkfun(c(mean))),
      pearson = gap * sqrt(outcome$weights / family$variance(c(mean))),
      deviance = sign(gap) * sqrt(family$dev.resids(outcome$y, c(mean), outcome$weights))
    )
  )
}

family.radstat_result <- function(object, ...) {
  name <- if (takes(object, "family")) {
    argument_of(object, "family") %||% formals(analyses(NULL)[[analysis_of(object)]])$family
  }
  maker <- switch(
    name %||% "gaussian",
    gamma = "Gamma",
    inverse_gaussian = "inverse.gaussian",
    name %||% "gaussian"
  )
  link <- object$info$model$link
  if (identical(link, "inverse_square")) {
    link <- "1/mu^2"
  }
  if (maker == "negative_binomial") {
    is_poisson <- is.na(object$theta)
    return(if (is_poisson) stats::poisson(link) else MASS::negative.binomial(object$theta, link))
  }
  if (maker == "quasi") {
    variance <- quasi_variances[[argument_of(object, "variance") %||% "constant"]]
    return(do.call(stats::quasi, list(link, variance)))
  }
  if (!exists(maker, asNamespace("stats")) || is.null(link)) {
    lacking(object, "family")
  }
  getExportedValue("stats", maker)(link)
}

# A binomial outcome is a share of its trials.
outcome_and_weights <- function(fit) {
  frame <- stats::model.frame(fit)
  y <- stats::model.response(frame)
  weights <- stats::model.weights(frame) %||% rep(1, nrow(frame))
  if (is.matrix(y)) {
    return(list(y = y[, 1] / rowSums(y), weights = weights * rowSums(y)))
  }
  if (nzchar(fit$info$positive)) {
    y <- label_text(y) == fit$info$positive
  }
  list(y = unname(as.numeric(y)), weights = weights)
}

residuals.radstat_coxph <- function(object, type = "martingale", ...) {
  refuse_extras(...)
  type <- one_of(type, c("martingale", "deviance", "dfbeta", "dfbetas", "scaledsch"), "type")
  found <- with_part(object, "residuals")
  if (type == "scaledsch") {
    found$scaled_schoenfeld
  } else {
    by_row_name(object, found[[type]], found$row)
  }
}

augment.radstat_result <- function(
  x,
  data = NULL,
  newdata = NULL,
  type.predict = NULL,
  type.residuals = NULL,
  se_fit = FALSE,
  interval = "none",
  ...
) {
  refuse_extras(...)
  if (!is.null(data) && !is.null(newdata)) {
    refuse("data", "and `newdata` exclude each other.")
  }
  name <- analysis_of(x)
  if (is.null(type.predict) && name %in% c("clm", "clmm")) {
    type.predict <- "class"
  }
  found <- stats::predict(x, newdata, type.predict, se.fit = se_fit, interval = interval)
  if (!is.list(found)) {
    found <- list(fit = found)
  }
  fit <- as.data.frame(found$fit)
  added <- c(
    stats::setNames(fit, c(".fitted", ".lower", ".upper")[seq_along(fit)]),
    list(.se.fit = found$se.fit)
  )
  if (is.null(newdata) && name %in% c("lm", "glm", "lmer", "glmer", "gee", "coxph")) {
    added$.resid <- do.call(stats::residuals, c(list(x), type = type.residuals))
  }
  if (is.null(newdata) && name %in% c("lm", "glm")) {
    added[c(".hat", ".cooksd", ".std.resid")] <- lapply(
      c("hat", "cooks_distance", "std_residuals"),
      diagnostic,
      fit = x
    )
  }
  rows <- newdata %||% data %||% stats::model.frame(x)
  if (is.null(newdata)) {
    added <- lapply(added, function(cells) {
      if (is.null(names(cells))) cells else cells[rownames(rows)]
    })
  }
  if (is.null(newdata) && !is.factor(added$.fitted)) {
    added$.fitted <- fit[rownames(rows), 1]
  }
  rows[names(Filter(length, added))] <- lapply(Filter(length, added), unname)
  `attr<-`(rows, "terms", NULL)
}
