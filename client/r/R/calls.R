# Reads a call as an R user writes it: in R's order, with R's names, and with bare column names.

# Where R's name is not ours with other punctuation.
r_arguments <- list(
  fisher_test = c(or = "null_value"),
  survfit = c(conf.int = "conf_level"),
  coxph = c(conf.int = "conf_level", method = "ties"),
  clogit = c(conf.int = "conf_level"),
  roc = c(response = "truth", predictor = "score")
)

# Each argument as its `expression` and a function for its `value`, under its name in the request.
# `frame` is the environment of the generated function.
supplied_arguments <- function(name, frame, call, caller) {
  definition <- analyses(NULL)[[name]]
  given <- setdiff(names(match.call(definition, call, FALSE, caller)), c("", "..."))
  given <- Filter(function(name) !eval(bquote(missing(.(as.name(name)))), frame), given)
  arguments <- lapply(stats::setNames(nm = given), function(name) {
    expression <- eval(bquote(substitute(.(as.name(name)))), frame)
    list(expression = expression, value = function() get(name, frame))
  })
  extras <- as.list(eval(quote(substitute(list(...))), frame))[-1]
  extras <- Map(extras, seq_along(extras), f = function(expression, i) {
    list(expression = expression, value = function() eval(bquote(...elt(.(i))), frame))
  })
  extras <- without_storage_options(extras, name)
  names(extras) <- own_names(names(extras) %||% rep("", length(extras)), name)

  spelt_out <- match.call(function(...) NULL, call, envir = caller)
  is_named <- nzchar(names(spelt_out) %||% "")
  by_place <- setdiff(given, names(match.call(definition, spelt_out[c(1, which(is_named))])))
  if (is_in_r_order(arguments[by_place])) {
    arguments <- c(arguments[setdiff(given, by_place)], by_kind(arguments[by_place], name))
  }
  arguments <- c(arguments, extras)
  for (twice in names(arguments)[duplicated(names(arguments))]) {
    refuse(twice, "is given twice.")
  }
  arguments
}

# These tell R what to keep in a fit. A result can give each of those things whatever they say.
without_storage_options <- function(extras, name) {
  fields <- names(request_fields(name))
  options <- setdiff(c("x", "y", "model", "qr", "Hess"), fields)
  is_model <- "reduced" %in% fields || name %in% c("aov", "manova")
  is_option <- vapply(seq_along(extras), FUN.VALUE = NA, function(i) {
    is_model && isTRUE(names(extras)[i] %in% options) && is.logical(extras[[i]]$value())
  })
  extras[!is_option]
}

# No table comes first, or a formula stands in the place of a column.
is_in_r_order <- function(unnamed) {
  if ("data" %in% names(unnamed)) {
    return(!is_table(unnamed$data$value()))
  }
  is_formula <- vapply(unnamed, function(argument) function_name(argument$expression) == "~", NA)
  any(is_formula & names(unnamed) %in% c("x", "columns", "truth"))
}

is_table <- function(x) is.null(x) || (is.list(x) && !is.null(names(x)))

request_fields <- function(name) message_fields[[rpcs[[name]]$request]]

# Such as conf_level for conf.level, and n_agq for nAGQ.
own_names <- function(names, analysis) {
  known <- c(names(request_fields(analysis)), "na.action", "timeout")
  bare <- function(names) tolower(gsub("[._]", "", names))
  found <- known[match(bare(names), bare(known))]
  is_special <- names %in% names(r_arguments[[analysis]])
  found[is_special] <- r_arguments[[analysis]][names[is_special]]
  for (stray in names[is.na(found)]) {
    refuse(if (nzchar(stray)) inert(stray) else "...", "is no argument of `", analysis, "`.")
  }
  found
}

# Where no table comes first, each unnamed argument is known by what it is.
by_kind <- function(arguments, name) {
  fields <- request_fields(name)
  columns <- names(Filter(function(field) isTRUE(field$column) && !isTRUE(field$repeated), fields))
  vectors <- switch(
    name,
    p_adjust = "p",
    kruskal_test = ,
    oneway_test = c("x", "g"),
    friedman_test = c("x", "g", "blocks"),
    setdiff(columns, c("weights", "cluster", "id", "by"))
  )
  known <- c(names(fields), vectors, if (name %in% names(formula_columns)) "formula")
  found <- character()
  for (value in lapply(arguments, function(argument) argument$value())) {
    choices <- Filter(function(field) is_text(value) && !is.na(choice_place(value, field)), fields)
    fitting <- if (inherits(value, "formula")) {
      "formula"
    } else if (is.function(value) || inherits(value, "family")) {
      "family"
    } else if (is.list(value) || is.matrix(value) || is.table(value) && "formula" %in% found) {
      "data"
    } else if (is.atomic(value)) {
      if (length(value) == 1) names(choices) else vectors
    }
    place <- setdiff(intersect(fitting, known), found)[1]
    if (is.na(place)) {
      refuse("data", "is not a table; give a data frame first, or name the arguments.")
    }
    found <- c(found, place)
  }
  stats::setNames(arguments, found)
}

# The arguments' values. One that R has worked out for each row is a `by_row`.
asked_values <- function(arguments, name, caller) {
  fields <- request_fields(name)
  is_column <- function(field) isTRUE(field$column) && !isTRUE(field$repeated)
  vectors <- c(names(Filter(is_column, fields)), "subset", "x", "g", "blocks")
  masked <- intersect(names(arguments), vectors)
  values <- lapply(arguments[setdiff(names(arguments), masked)], function(x) x$value())
  if (is.table(values[["data"]]) && !is.null(values[["formula"]])) {
    values$data <- as.data.frame(values$data)
  }
  home <- if (inherits(values[["formula"]], "formula")) environment(values$formula) else caller
  data <- if (is.list(values[["data"]])) values$data
  values[masked] <- Map(masked_value, arguments[masked], masked, MoreArgs = list(data, home))
  values <- Filter(Negate(is.null), values)
  # A data.table can be changed in place, and a later question must meet the same rows.
  if (inherits(data, "data.table")) {
    values$data <- as.data.frame(data)
  }
  is_formula <- vapply(values, inherits, NA, "formula")
  values[is_formula] <- lapply(values[is_formula], with_its_variables, names(data))
  as_the_server_takes(with_codings(values, name), name)
}

# Text names a column, or is a condition for the server. Anything else is looked for in the table
# first, as lm() looks for `weights`.
masked_value <- function(argument, name, data, home) {
  expression <- argument$expression
  uses_table <- any(free_names(expression) %in% names(data))
  value <- if (uses_table) tryCatch(argument$value(), error = identity) else argument$value()
  if (is.null(value) || is_text(value) || is.language(value)) {
    return(value)
  }
  if (uses_table && is.name(expression) && name != "subset") {
    return(as.character(expression))
  }
  if (uses_table) {
    value <- eval(expression, data, home)
  }
  label <- if (is.language(expression)) deparse1(expression) else ""
  by_row(value, if (nchar(label) %in% 1:80) label else name)
}

by_row <- function(cells, label) structure(list(cells = cells, label = label), class = "by_row")

# The x of d$x is not among them.
free_names <- function(expression) {
  if (!is.call(expression) || !any(c("$", "@", "::") %in% all.names(expression))) {
    return(all.vars(expression))
  }
  parts <- as.list(expression)[-1]
  operator <- deparse1(expression[[1]])
  unlist(lapply(
    if (operator %in% c("$", "@")) {
      parts[1]
    } else if (operator != "::") {
      parts
    },
    free_names
  ))
}

# Local variables are held as they are now, so that a later question is about the same fit.
with_its_variables <- function(formula, columns) {
  if (inherits(formula, "terms")) {
    if (is.unsorted(attr(formula, "order"))) {
      refuse("formula", "keeps an order of its own, but main effects come first here.")
    }
    formula <- stats::formula(formula)
  }
  home <- environment(formula) %||% globalenv()
  held <- new.env(parent = home)
  for (name in setdiff(all.vars(formula), c(columns, "..."))) {
    if (exists(name, home)) assign(name, get(name, home), held)
  }
  `environment<-`(formula, held)
}
