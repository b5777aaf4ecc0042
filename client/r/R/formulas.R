# Splits a formula between the server and this R. The server evaluates no code, so whatever its
# formula language lacks is worked out here, and goes as a column or a constant.

term_operators <- c("~", "+", "-", "*", ":", "/", "^", "(", "%in%", "|", "||")
value_operators <- c(
  "+",
  "-",
  "*",
  "/",
  "^",
  "%%",
  "%/%",
  "==",
  "!=",
  "<",
  ">",
  "<=",
  ">=",
  "&",
  "|",
  "!",
  "(",
  ":",
  "%in%"
)
# R gives these every row, even those that `subset` then leaves out.
learning_functions <- c(
  "poly",
  "ns",
  "bs",
  "scale",
  "cut",
  "mean",
  "median",
  "sd",
  "quantile",
  "min",
  "max",
  "as.numeric",
  "as.integer"
)
# The server has these only in part, or only for contrasts.
partial_functions <- c("C", "matrix", "list", "unclass")
# These take a labelled column's labels. Arithmetic and comparisons with numbers take its codes.
label_functions <- c(
  "I",
  "(",
  "Surv",
  "strata",
  "cluster",
  "frailty",
  "frailty.gamma",
  "frailty.gaussian",
  "factor",
  "ordered",
  "as.factor",
  "as.ordered",
  "relevel",
  "interaction",
  "is.na",
  "as.character",
  "fct_collapse",
  "C"
)

# `scope` collects the `columns` to add, the `sources` of each, and the `renames` that give results
# R's own names.
translated <- function(formula, scope, has_dot) {
  scope$home <- with_modelling_functions(environment(formula))
  sides <- as.list(formula)[-1]
  outcome <- if (length(sides) == 2) sides[[1]]
  scope$dot <- if (has_dot) lapply(setdiff(names(scope$data), all.vars(outcome)), as.name)
  left <- if (!is.null(outcome)) translated_variable(outcome, scope, is_outcome = TRUE)
  as.call(c(as.name("~"), left, translated_terms(sides[[length(sides)]], scope)))
}

# A formula may use these without their packages being attached, as the server lets it.
with_modelling_functions <- function(home) {
  packages <- c(
    Surv = "survival",
    strata = "survival",
    cluster = "survival",
    pspline = "survival",
    frailty = "survival",
    ns = "splines",
    bs = "splines"
  )
  home <- new.env(parent = home)
  Map(names(packages), packages, f = function(name, package) {
    if (!exists(name, home, mode = "function")) {
      delayedAssign(name, getExportedValue(package, name), assign.env = home)
    }
  })
  home
}

function_name <- function(node) {
  if (!is.call(node)) {
    return("")
  }
  head <- node[[1]]
  if (is.call(head) && identical(head[[1]], as.name("::"))) {
    head <- head[[3]]
  }
  if (is.name(head)) as.character(head) else ""
}

# Such as lme4's diag(x | g).
is_covariance <- function(node) {
  function_name(node) %in%
    c("us", "diag", "cs", "ar1") &&
    length(node) > 1 &&
    function_name(node[[2]]) == "|"
}

sum_of <- function(terms) Reduce(function(left, right) call("+", left, right), terms)

translated_terms <- function(node, scope) {
  if (identical(node, quote(.)) && length(scope$dot)) {
    node <- call("(", sum_of(scope$dot))
  }
  operator <- function_name(node)
  if (operator == "+" && length(node) == 3) {
    # A loop, since a sum may have thousands of terms.
    terms <- list()
    while (function_name(node) == "+" && length(node) == 3) {
      terms[[length(terms) + 1]] <- node[[3]]
      node <- node[[2]]
    }
    return(sum_of(lapply(rev(c(terms, list(node))), translated_terms, scope)))
  }
  if (operator %in% c("|", "||", "Error")) {
    # The last part names groups, which have no contrasts.
    parts <- as.list(node)[-1]
    effects <- lapply(parts[-length(parts)], translated_terms, scope)
    codings <- scope$codings
    scope$codings <- NULL
    on.exit(scope$codings <- codings)
    return(as.call(c(node[[1]], effects, translated_terms(parts[[length(parts)]], scope))))
  }
  if (is_covariance(node)) {
    node[[2]] <- translated_terms(node[[2]], scope)
    return(node)
  }
  if (operator %in% term_operators) {
    return(as.call(c(node[[1]], lapply(as.list(node)[-1], translated_terms, scope))))
  }
  if (is.language(node)) translated_predictor(node, scope) else node
}

translated_variable <- function(node, scope, is_outcome) {
  scope$is_outcome <- is_outcome
  # To the server, c() makes a list of constants, and never a column.
  found <- if (function_name(node) == "c") {
    added(scope, code_of(node), worked_out(node, scope$data, scope$home), list(call = node))
  } else {
    translated_value(node, scope) %||% spread_out(node, scope, is_outcome)
  }
  if (is.language(found) && !identical(found, node) && function_name(found) != "(") {
    scope$renames[[code_of(found)]] <- code_of(node)
  }
  found
}

code_of <- function(node) deparse1(node, backtick = TRUE)

# NULL if it has several columns, which only a whole variable may have.
translated_value <- function(node, scope) {
  if (!is.language(node) || is_the_servers_name(node, scope)) {
    return(node)
  }
  if (is_the_servers_call(node, scope)) {
    node <- with_whole_range(node, scope)
    parts <- lapply(with_codes(node, scope), translated_value, scope)
    if (!any(vapply(parts, is.null, NA))) {
      return(as.call(c(node[[1]], parts)))
    }
  }
  value <- worked_out(node, scope$data, scope$home)
  if (inherits(value, "coxph.penalty")) {
    refuse("formula", "has a penalty that radstat does not fit: ", code_of(node), ".")
  }
  if (NCOL(value) > 1 || inherits(value, "Surv")) {
    return(NULL)
  }
  if (NROW(value) != scope$n && is.atomic(value) && !is.object(value)) {
    return(str2lang(formula_text(as.vector(value, if (is.numeric(value)) "double" else "any"))))
  }
  added(scope, code_of(node), value, list(call = stats::makepredictcall(value, node)))
}

# A column, or a name that R does not know either: the server has the better advice on that.
is_the_servers_name <- function(node, scope) {
  if (!is.name(node)) {
    return(FALSE)
  }
  name <- as.character(node)
  if (name %in% names(scope$data)) {
    return(NCOL(scope$data[[name]]) == 1 && !inherits(scope$data[[name]], "Surv"))
  }
  local <- get0(name, scope$home)
  name %in%
    c(".", "pi") ||
    is.null(local) ||
    is.function(local) ||
    length(alike(name, c(names(scope$data), scope$derived))) > 0
}

is_the_servers_call <- function(node, scope) {
  name <- function_name(node)
  if (name %in% value_operators) {
    return(TRUE)
  }
  parameters <- formula_functions[[name]]
  in_r <- c(partial_functions, if (scope$learns_in_r) learning_functions)
  if (is.null(parameters) || name %in% in_r) {
    return(FALSE)
  }
  local <- get0(name, parent.env(scope$home), mode = "function")
  is_the_users <- !is.null(environment(local)) &&
    !is.null(local) &&
    !isNamespace(environment(local))
  named <- Filter(nzchar, names(node))
  fits <- length(node) - 1 <= length(parameters) && !anyNA(pmatch(named, parameters))
  is_bivariate <- name == "poly" && sum(all.vars(node) %in% names(scope$data)) > 1
  !is_the_users && !is_bivariate && (fits || "..." %in% parameters)
}

# R places a penalised spline's knots before `subset` leaves rows out.
with_whole_range <- function(node, scope) {
  if (function_name(node) == "pspline" && scope$learns_in_r) {
    if (!any(startsWith(as.character(names(node)), "B"))) {
      ends <- range(worked_out(node$x %||% node[[2]], scope$data, scope$home), na.rm = TRUE)
      node$Boundary.knots <- str2lang(formula_text(as.numeric(ends)))
    }
  }
  node
}

with_codes <- function(node, scope) {
  parts <- as.list(node)[-1]
  has_text <- any(rapply(lapply(parts, as.list), is.character))
  if (function_name(node) %in% label_functions || isTRUE(has_text)) {
    return(parts)
  }
  lapply(parts, function(part) {
    is_coded <- is.name(part) && is_labelled(scope$data[[as.character(part)]])
    if (is_coded) call("as.vector", call("unclass", part)) else part
  })
}

worked_out <- function(node, data, home) {
  tryCatch(
    eval(node, lapply(data[names(data) %in% all.vars(node)], without_missing_codes), home),
    error = function(error) {
      refuse("formula", "fails at ", code_of(node), ": ", conditionMessage(error))
    }
  )
}

# A matrix, or a survival outcome, as its columns.
spread_out <- function(node, scope, is_outcome) {
  value <- worked_out(node, scope$data, scope$home)
  call <- stats::makepredictcall(value, node)
  cells <- as.matrix(unclass(if (is.data.frame(value)) as.matrix(value) else value))
  labels <- colnames(cells) %||% character(ncol(cells))
  labels[!nzchar(labels)] <- which(!nzchar(labels))
  if (!is_outcome || inherits(value, "Surv") || is.null(colnames(cells))) {
    labels <- paste0(code_of(node), labels)
  }
  parts <- lapply(seq_along(labels), function(j) {
    added(scope, labels[j], cells[, j], list(call = call, column = j))
  })
  if (inherits(value, "Surv")) {
    return(survival_call(parts, attr(value, "type"), attr(value, "states")))
  }
  if (is_outcome) as.call(c(quote(cbind), parts)) else call("(", sum_of(parts))
}

survival_call <- function(parts, type, states) {
  if (type == "mright") {
    labels <- c("(censored)", states)
    levels <- str2lang(paste0("0:", length(states)))
    causes <- call("factor", parts[[2]], levels, str2lang(formula_text(labels)))
    return(call("Surv", parts[[1]], causes))
  }
  if (!type %in% c("right", "counting", "left", "interval")) {
    refuse("formula", "has a Surv object of type ", type, "; write Surv() in the formula instead.")
  }
  as.call(c(quote(Surv), parts, if (type %in% c("left", "interval")) list(type = type)))
}

# The name under which these cells are sent.
added <- function(scope, label, cells, source = NULL) {
  if (NROW(cells) != scope$n) {
    refuse("data", "has ", scope$n, " rows, but ", inert(label), " has ", NROW(cells), ".")
  }
  name <- label
  is_taken <- function() !identical(scope$columns[[name]] %||% scope$data[[name]] %||% cells, cells)
  while (is_taken()) {
    name <- paste0(name, "'")
  }
  scope$columns[[name]] <- cells
  if (!is.null(source)) {
    scope$sources[[name]] <- c(source, list(home = scope$home, is_outcome = scope$is_outcome))
  }
  if (code_of(as.name(name)) != label) {
    scope$renames[[code_of(as.name(name))]] <- label
  }
  as.name(name)
}
