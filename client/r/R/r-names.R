# R's own names for the parts of a result and of its summary.

`$.radstat_result` <- function(x, name) {
  if (name %in% names(x)) {
    .subset2(x, name)
  } else {
    under_r_name(x, name) %||% .subset2(x, name, exact = FALSE)
  }
}

under_r_name <- function(x, name) {
  own <- function(name) .subset2(x, name)
  switch(
    name,
    conf.int = if (!is.null(own("conf_low"))) {
      structure(c(own("conf_low"), own("conf_high")), conf.level = x$info$conf_level)
    },
    parameter = c(df = own("df"), df2 = own("df2")),
    stderr = own("std_error"),
    method = x$info$method,
    n = own("n_exact") %||% x$info$n,
    loglik = c(own("null_log_lik"), own("log_lik")),
    SE.theta = own("theta_std_error"),
    nevent = own("events"),
    chisq = if (analysis_of(x) == "survdiff") own("statistic"),
    pvalue = own("p_value"),
    call = if (!is.null(kept_call(attr(x, "origin")))) stats::getCall(x),
    fitted.values = stats::fitted(x),
    residuals = stats::residuals(x),
    own(tolower(chartr(".", "_", name)))
  )
}

# The other arguments are those of the analysis, which is then run again.
summary.radstat_result <- function(object, ...) {
  changes <- list(...)
  names(changes) <- own_names(names(changes) %||% rep("", length(changes)), analysis_of(object))
  if (length(changes)) {
    object <- do.call(again, c(list(object), changes))
  }
  parts <- c(list(result = object), model_summary(object), curve_summary(object))
  structure(parts, class = "radstat_summary")
}

`$.radstat_summary` <- function(x, name) {
  .subset2(x, name, exact = FALSE) %||% `$.radstat_result`(.subset2(x, "result"), name)
}

model_summary <- function(fit) {
  if (is.null(rows <- parameters(fit)) || is.null(rows[["statistic"]])) {
    return(NULL)
  }
  labelled <- function(headings, ...) {
    structure(cbind(...), dimnames = list(parameter_names(rows), headings))
  }
  statistic <- if (all(is.na(rows$df))) "z" else "t"
  headings <- c("Estimate", "Std. Error", sprintf(c("%s value", "Pr(>|%s|)"), statistic))
  parts <- list(
    coefficients = labelled(headings, rows$estimate, rows$std_error, rows$statistic, rows$p_value)
  )
  if (analysis_of(fit) == "lm" && !is.null(test <- fit$test)) {
    parts$fstatistic <- c(value = test$statistic, numdf = test$df, dendf = test$df2)
  }
  if (analysis_of(fit) %in% c("coxph", "clogit")) {
    limits <- paste(c("lower", "upper"), sprintf(".%.0f", 100 * fit$info$conf_level))
    parts$conf.int <- exp(labelled(
      c("exp(coef)", "exp(-coef)", limits),
      rows$estimate,
      -rows$estimate,
      rows$conf_low,
      rows$conf_high
    ))
  }
  parts
}

# At `times`, or else at each event.
curve_summary <- function(fit) {
  if (analysis_of(fit) != "survfit") {
    return(NULL)
  }
  points <- fit$at_times
  if (!nrow(points)) {
    points <- flat_frame(fit$curves[c(
      "group",
      "time",
      "n_risk",
      "n_event",
      "surv",
      "std_error",
      "conf_low",
      "conf_high"
    )])
    has_event <- points$n_event > 0
    points <- points[has_event, ]
    points$estimate <- points$surv
  }
  parts <- list(
    time = points$time,
    n.risk = points$n_risk,
    n.event = points$n_event,
    surv = points$estimate,
    std.err = points$std_error,
    lower = points$conf_low,
    upper = points$conf_high,
    strata = if (any(nzchar(points$group))) in_order(points$group)
  )
  if (!nrow(fit$incidence)) {
    return(parts)
  }
  causes <- fit$incidence_at_times
  if (!nrow(fit$at_times)) {
    causes <- flat_frame(fit$incidence)
    causes$estimate <- causes$incidence
    causes$std_error <- sqrt(causes$variance)
  }
  rows <- if (nrow(fit$at_times)) TRUE else has_event
  by_state <- function(name) {
    own <- lapply(split(causes[[name]], in_order(causes$event)), `[`, rows)
    do.call(cbind, c(list(`(s0)` = points[[name]]), own))
  }
  fields <- c(pstate = "estimate", std.err = "std_error", lower = "conf_low", upper = "conf_high")
  utils::modifyList(parts, c(list(surv = NULL), lapply(fields, by_state)))
}
