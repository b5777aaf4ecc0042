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
  found <- switch(
    analysis_of(x),
    survfit = curve_part(x, name),
    survdiff = switch(name, n = x$groups$n, obs = x$groups$observed, exp = x$groups$expected),
    survreg = if (name == "scale") c(own("scales")$estimate, if (!nrow(own("scales"))) 1),
    chisq_test = if (name == "residuals") (x$observed - x$expected) / sqrt(x$expected)
  )
  found %||% under_shared_name(x, name)
}

under_shared_name <- function(x, name) {
  own <- function(name) .subset2(x, name)
  is_model <- !is.null(own("coefficients"))
  switch(
    name,
    alternative = if (takes(x, name)) chartr("_", ".", argument_of(x, name) %||% "two_sided"),
    var = own("covariance"),
    rank = if (is_model) sum(!is.na(stats::coef(x))),
    family = if (takes(x, name)) stats::family(x),
    model = if (is_model) stats::model.frame(x),
    terms = if (is_model) stats::terms(x),
    linear.predictors = if (analysis_of(x) %in% c("glm", "coxph", "survreg")) {
      stats::predict(x, type = if (analysis_of(x) == "survreg") "lp")
    },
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

# All curves end to end, as in a survfit object.
curve_part <- function(fit, name) {
  curves <- .subset2(fit, "curves")
  along <- function(field) unlist(curves[[field]])
  if (name %in% c("surv", "lower", "upper", "std.err") && nrow(.subset2(fit, "incidence"))) {
    refuse("object", "has competing causes; their curves are in `$incidence`.")
  }
  switch(
    name,
    n = curves$n,
    strata = if (nrow(curves) > 1) stats::setNames(lengths(curves$time), curves$group),
    lower = along("conf_low"),
    upper = along("conf_high"),
    # R gives that of the logarithm, unless it is robust.
    std.err = along("std_error") / if (.subset2(fit, "is_robust")) 1 else along("surv"),
    along(chartr(".", "_", name))
  )
}

# The other arguments are those of the analysis, which is then run again.
summary.radstat_result <- function(object, ...) {
  changes <- list(...)
  names(changes) <- own_names(names(changes) %||% rep("", length(changes)), analysis_of(object))
  if (is.logical(changes[["censored"]])) {
    refuse("censored", "cannot be honoured here; every time is in `$time` of the fit.")
  }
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
  if (analysis_of(fit) == "lm" && !has_several_outcomes(fit)) {
    parts$df <- c(fit$rank, fit$df_residual, nrow(rows))
  }
  if (analysis_of(fit) == "survreg") {
    parts$table <- `colnames<-`(parts$coefficients, c("Value", "Std. Error", statistic, "p"))
  }
  if (NROW(fit[["random_effects"]]) && !any(nzchar(rows$group))) {
    parts$varcor <- VarCorr.radstat_result(fit)
  }
  if (analysis_of(fit) %in% c("coxph", "clogit")) {
    # Beside robust errors R has the naive ones, which the server does not give.
    is_robust <- fit$info$model$covariance != "classical"
    parts$coefficients <- labelled(
      c("coef", "exp(coef)", "se(coef)", if (is_robust) "robust se", statistic, headings[4]),
      rows$estimate,
      exp(rows$estimate),
      if (is_robust) NA,
      rows$std_error,
      rows$statistic,
      rows$p_value
    )
    tests <- c(logtest = "likelihood_ratio_test", waldtest = "wald_test", sctest = "score_test")
    parts[names(tests)] <- lapply(unclass(fit)[tests], function(test) {
      c(test = test$statistic, df = test$df, pvalue = test$p_value)
    })
    concordance <- fit[["concordance"]]
    parts$concordance <- c(C = concordance$estimate, `se(C)` = concordance$std_error)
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
    return(c(parts, list(table = medians(fit))))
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

medians <- function(fit) {
  rows <- fit$summary
  means <- fit$restricted_means
  table <- cbind(records = rows$n, events = rows$events)
  if (nrow(means)) {
    table <- cbind(table, rmean = means$estimate, `se(rmean)` = means$std_error)
  }
  limits <- cbind(rows$conf_low, rows$conf_high)
  colnames(limits) <- paste0(fit$info$conf_level, c("LCL", "UCL"))
  drop(`rownames<-`(cbind(table, median = rows$median, limits), rows$group))
}

quantile.radstat_survfit <- function(x, probs = c(0.25, 0.5, 0.75), conf.int = TRUE, ...) {
  refuse_extras(...)
  rows <- again(x, probs = probs)$quantiles
  fields <- c(quantile = "estimate", lower = "conf_low", upper = "conf_high")
  found <- lapply(fields, function(field) {
    labels <- list(x$curves$group, 100 * probs)
    cells <- matrix(rows[[field]], ncol = length(probs), byrow = TRUE, dimnames = labels)
    if (nrow(cells) > 1) cells else stats::setNames(c(cells), labels[[2]])
  })
  if (conf.int) found else found$quantile
}
