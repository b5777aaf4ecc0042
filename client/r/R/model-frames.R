# A fit's formula, rows and columns, as R's own tools expect to find them.

getCall.radstat_result <- function(x, ...) call_behind(x)$code

formula.radstat_result <- function(x, ...) {
  given <- kept_call(attr(x, "origin"))$asked[["formula"]] %||% argument_of(x, "formula")
  stats::as.formula(given %||% lacking(x, "formula"), parent.frame())
}

update.radstat_result <- function(object, formula., ..., evaluate = TRUE) {
  code <- as.list(getCall(object))
  changes <- as.list(substitute(list(...)))[-1]
  names(changes) <- own_names(names(changes) %||% rep("", length(changes)), analysis_of(object))
  code[names(changes)] <- changes
  if (!missing(formula.)) {
    code$formula <- stats::update(spelt_out(object), formula.)
  }
  code <- as.call(Filter(Negate(is.null), code))
  if (evaluate) eval(code, parent.frame()) else code
}

# With its columns in the place of a dot.
spelt_out <- function(fit) {
  formula <- stats::formula(fit)
  if ("." %in% all.vars(formula)) {
    formula <- stats::formula(stats::terms(formula, data = fitted_table(fit)))
  }
  `environment<-`(formula, with_modelling_functions(environment(formula)))
}

is_random <- function(labels) {
  is_one <- function(term) function_name(term) %in% c("|", "||") || is_covariance(term)
  vapply(str2expression(labels), is_one, NA)
}

# The formula of the coefficients alone, or with `with_others` of every variable in the model.
plain_formula <- function(fit, with_others) {
  formula <- spelt_out(fit)
  terms <- stats::terms(formula, specials = c("strata", "cluster"))
  labels <- attr(terms, "term.labels")
  special <- rownames(attr(terms, "factors"))[unlist(attr(terms, "specials"))]
  is_other <- is_random(labels) | labels %in% special
  if (!any(is_other)) {
    return(formula)
  }
  offsets <- vapply(as.list(attr(terms, "variables"))[1 + attr(terms, "offset")], code_of, "")
  others <- if (with_others) {
    vapply(all.vars(str2expression(labels[is_other])), function(x) code_of(as.name(x)), "")
  }
  kept <- c("1", labels[!is_other], offsets, others)
  stats::reformulate(kept, formula[[2]], attr(terms, "intercept"), environment(formula))
}

# The table as the server read it. Text sorts there as in an English locale, whatever this one is.
fitted_table <- function(fit, table = call_behind(fit)$asked[["data"]]) {
  if (!is.null(call_behind(fit)$asked[["derive"]])) {
    refuse("derive", "makes columns on the server alone; add them to the table instead.")
  }
  meanings <- fit$info$model$coefficients
  for (name in names(table)) {
    if (is_labelled(table[[name]])) {
      table[[name]] <- by_its_labels(table[[name]], name)
    }
    own <- meanings[meanings$variable == code_of(as.name(name)), ]
    if (is.character(table[[name]]) && NROW(own)) {
      levels <- union(c(own$reference, own$level), table[[name]])
      label <- attr(table[[name]], "label", exact = TRUE)
      table[[name]] <- structure(factor(table[[name]], levels), label = label)
    }
  }
  table
}

model.frame.radstat_result <- function(formula, ...) {
  for (name in intersect(...names(), c("data", "subset", "na.action", "xlev"))) {
    refuse(name, "cannot be honoured here; update() the fit.")
  }
  fit <- formula
  asked <- call_behind(fit)$asked
  table <- fitted_table(fit)
  subset <- asked[["subset"]]
  if (is.character(subset)) {
    subset <- str2lang(subset)
  }
  if (inherits(subset, "formula")) {
    subset <- subset[[2]]
  }
  per_row <- lapply(Filter(Negate(is.null), asked[c("weights", "cluster")]), function(given) {
    if (is.character(given)) table[[alike(given, names(table))]] else given$cells
  })
  frame <- eval(as.call(c(
    quote(stats::model.frame),
    plain_formula(fit, with_others = TRUE),
    per_row,
    list(data = table, subset = if (is.list(subset)) subset$cells else subset),
    na.action = stats::na.omit,
    drop.unused.levels = TRUE
  )))
  is_weighted <- (frame[["(weights)"]] %||% 1) > 0
  if (!all(is_weighted)) {
    frame <- frame[is_weighted, , drop = FALSE]
  }
  if (nrow(frame) != fit$info$n) {
    refuse(
      "object",
      "rests on ",
      fit$info$n,
      " rows, and R finds ",
      nrow(frame),
      "; drop the others first."
    )
  }
  frame
}

weights.radstat_result <- function(object, ...) {
  refuse_extras(...)
  weights <- if (takes(object, "family")) {
    outcome_and_weights(object)$weights
  } else {
    stats::model.weights(stats::model.frame(object))
  }
  if (!is.null(weights)) with_excluded(object, weights)
}

terms.radstat_result <- function(x, ...) {
  frame <- stats::model.frame(x)
  whole <- attr(frame, "terms")
  own <- stats::terms(plain_formula(x, with_others = FALSE))
  places <- match(as.character(attr(own, "variables")), as.character(attr(whole, "variables")))
  structure(
    own,
    predvars = attr(whole, "predvars")[places],
    dataClasses = attr(whole, "dataClasses")[places[-1] - 1]
  )
}

variable_names <- function(terms) vapply(as.list(attr(terms, "variables"))[-1], deparse1, "")

model.matrix.radstat_result <- function(object, data = NULL, ...) {
  refuse_extras(...)
  frame <- stats::model.frame(object)
  terms <- stats::delete.response(stats::terms(object))
  chosen <- chosen_contrasts(object, frame[intersect(names(frame), variable_names(terms))])
  coding <- attr(stats::model.matrix(terms, frame, contrasts.arg = chosen), "contrasts")
  if (!is.null(data)) {
    levels <- stats::.getXlevels(terms, frame)
    frame <- stats::model.frame(
      terms,
      without_contrasts(fitted_table(object, data)),
      xlev = levels,
      na.action = stats::na.pass
    )
  }
  columns <- stats::model.matrix(terms, frame, contrasts.arg = coding)
  named <- unique(object$coefficients$term[seq_len(
    nrow(object$coefficients) - NROW(object[["scales"]])
  )])
  if (!all(named %in% colnames(columns)) || ncol(columns) > length(named) + 1) {
    refuse("object", "has coefficients that R's model matrix lacks, or the reverse.")
  }
  structure(
    columns[, named, drop = FALSE],
    assign = attr(columns, "assign")[match(named, colnames(columns))],
    contrasts = coding,
    offset = stats::model.offset(frame)
  )
}
