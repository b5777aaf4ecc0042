# Predictions, which the server gives when it is asked again.

# The first type is R's default.
prediction_types <- list(
  lm = "response",
  lmer = "response",
  glm = c("link", "response"),
  glmer = c("link", "response"),
  gee = c("link", "response"),
  clm = c("prob", "class"),
  clmm = c("prob", "class"),
  multinom = c("class", "probs"),
  multilevel_multinom = c("class", "probs"),
  coxph = c("lp", "risk"),
  survreg = c("response", "lp", "quantile")
)

predict.radstat_result <- function(
  object,
  newdata = NULL,
  type = NULL,
  se.fit = FALSE,
  interval = "none",
  level = object$info$conf_level,
  ...
) {
  name <- analysis_of(object)
  types <- prediction_types[[name]] %||% lacking(object, "predict(); give `newdata` with the call")
  type <- one_of(
    type %||% types[1],
    c(types, if ("link" %in% types || name == "lmer") "link"),
    "type"
  )
  interval <- one_of(interval, c("none", "confidence", if (name == "lm") "prediction"), "interval")
  rows <- newdata %||% own_rows(object)
  labels <- rownames(rows) %||% seq_along(rows[[1]])
  if (has_several_outcomes(object)) {
    refuse_extras(...)
    if (se.fit || interval != "none") {
      refuse("se.fit", "and `interval` are in `$predictions`; give `newdata` with the call.")
    }
    means <- again(object, newdata = rows)$predictions$estimate
    return(matrix(means, length(labels), dimnames = list(labels, object$outcomes$outcome)))
  }
  if (name == "coxph" || type == "lp" || (name == "survreg" && type == "response")) {
    refuse_extras(...)
    found <- survival_predictions(object, rows, type, level)
  } else {
    changes <- c(list(newdata = rows, conf_level = level), prediction_options(object, type, ...))
    found <- do.call(again, c(list(object), changes))$predictions
    if (type %in% c("prob", "probs", "class", "quantile")) {
      if (se.fit || interval != "none") {
        refuse("se.fit", "and `interval` are in `$predictions`; give `newdata` with the call.")
      }
      return(by_outcome(object, found, rows, labels, type))
    }
    if (type == "link") found <- on_link_scale(found, object$info$model$link)
  }
  shaped(object, found, labels, se.fit, interval, is_own = is.null(newdata))
}

one_of <- function(value, choices, field) {
  place <- if (is_text(value)) pmatch(value, unique(choices)) else NA
  if (is.na(place)) {
    refuse(field, "must be one of ", toString(unique(choices)), ".")
  }
  unique(choices)[place]
}

prediction_options <- function(fit, type, re.form = NULL, allow.new.levels = NULL, p = NULL, ...) {
  refuse_extras(...)
  is_typical <- identical(re.form, NA) || identical(deparse(re.form), "~0")
  if (!is.null(re.form) && !is_typical) {
    refuse("re.form", "must be NULL, NA or ~0.")
  }
  if (!is.null(p) && type != "quantile") {
    refuse("p", 'needs type = "quantile".')
  }
  options <- Filter(
    Negate(is.null),
    list(
      prediction = if (is_typical) "typical",
      allow_new_levels = allow.new.levels,
      probs = if (type == "quantile") p %||% c(0.1, 0.9)
    )
  )
  if (!all(vapply(names(options), takes, NA, result = fit))) {
    refuse("re.form", "is for mixed models.")
  }
  if (takes(fit, "prediction")) {
    options$prediction <- options$prediction %||% "conditional"
  }
  options
}

# The variables of the rows that were fitted.
own_rows <- function(fit) {
  frame <- stats::model.frame(fit)
  formula <- spelt_out(fit)
  table <- fitted_table(fit)
  size <- if (length(table)) NROW(table[[1]]) else NROW(eval(formula[[2]], environment(formula)))
  names <- unique(free_names(formula))
  columns <- lapply(stats::setNames(nm = names), function(name) {
    table[[name]] %||% get0(name, environment(formula))
  })
  columns <- Filter(function(cells) is.atomic(cells) && NROW(cells) == size, columns)
  everyone <- if (is.data.frame(table)) rownames(table) else seq_len(size)
  places <- match(rownames(frame), everyone)
  if (anyNA(places)) {
    refuse("newdata", "is needed, since the fit's rows cannot be told apart.")
  }
  `rownames<-`(new_frame(on_rows(columns, places), length(places)), rownames(frame))
}

on_link_scale <- function(rows, link) {
  link <- stats::make.link(link)
  limits <- lapply(rows[c("conf_low", "conf_high")], link$linkfun)
  rows$estimate <- link$linkfun(rows$estimate)
  rows$std_error <- rows$std_error / abs(link$mu.eta(rows$estimate))
  rows[names(limits)] <- list(do.call(pmin, limits), do.call(pmax, limits))
  rows
}

# The survival package's linear predictor, which for a Cox model is centred.
survival_predictions <- function(fit, rows, type, level) {
  columns <- stats::model.matrix(fit, rows)
  offset <- attr(columns, "offset") %||% 0
  if (analysis_of(fit) == "coxph") {
    if (fit$info$formula$has_strata || fit$info$formula$has_tt) {
      refuse("object", "has strata() or tt(); give `newdata` with the call, for survival curves.")
    }
    columns <- sweep(columns, 2, cox_centres(fit))
    offset <- offset - mean(attr(stats::model.matrix(fit), "offset") %||% 0)
  }
  known <- !is.na(stats::coef(fit))
  columns <- columns[, known, drop = FALSE]
  estimate <- drop(columns %*% stats::coef(fit)[known]) + offset
  error <- sqrt(rowSums(
    columns %*% stats::vcov(fit)[colnames(columns), colnames(columns)] * columns
  ))
  is_linear <- type == "lp" || isTRUE(argument_of(fit, "dist") %in% c("gaussian", "logistic"))
  if (is_linear) {
    list(estimate = estimate, std_error = error)
  } else {
    list(estimate = exp(estimate), std_error = exp(estimate) * error)
  }
}

# Indicators are not centred.
cox_centres <- function(fit) {
  weights <- stats::model.weights(stats::model.frame(fit))
  apply(stats::model.matrix(fit), 2, function(x) {
    if (all(x %in% -1:1)) 0 else stats::weighted.mean(x, weights %||% rep(1, length(x)))
  })
}

# A row for each patient, and a column for each grade, category or quantile.
by_outcome <- function(fit, found, rows, labels, type) {
  cells <- found
  if (!is.matrix(found)) {
    cells <- matrix(
      found$estimate,
      length(labels),
      byrow = TRUE,
      dimnames = list(NULL, unique(found$term))
    )
  }
  rownames(cells) <- labels
  if (type == "class") {
    cells <- factor(colnames(cells)[max.col(cells, "first")], colnames(cells))
  }
  if (!analysis_of(fit) %in% c("clm", "clmm")) {
    return(if (type == "quantile") drop(cells) else cells)
  }
  # As in the ordinal package: of the grade observed, where the rows have one.
  outcome <- stats::formula(fit)[[2]]
  if (type == "prob" && all(all.vars(outcome) %in% names(rows))) {
    observed <- match(
      as.character(eval(outcome, rows, environment(spelt_out(fit)))),
      colnames(cells)
    )
    cells <- cells[cbind(seq_along(labels), observed)]
  }
  list(fit = cells)
}

shaped <- function(fit, found, labels, se.fit, interval, is_own) {
  padded <- function(values) if (is_own) with_excluded(fit, values) else values
  values <- stats::setNames(found$estimate, labels)
  if (interval != "none") {
    limits <- paste0(if (interval == "prediction") "pred" else "conf", c("_low", "_high"))
    if (is.null(found[[limits[1]]])) {
      refuse("interval", "is not given for this type.")
    }
    values <- cbind(fit = values, lwr = found[[limits[1]]], upr = found[[limits[2]]])
  }
  if (!se.fit) {
    return(padded(values))
  }
  c(
    list(fit = padded(values), se.fit = padded(stats::setNames(found$std_error, labels))),
    if (analysis_of(fit) == "lm") list(df = fit$df_residual, residual.scale = fit$sigma)
  )
}
