# R's ways of choosing a factor's contrasts, each of which goes to the server as C().

usual_contrasts <- c("contr.treatment", "contr.poly")
named_contrasts <- c(usual_contrasts, "contr.sum", "contr.helmert", "contr.SAS")

# `codings` holds lm()'s `contrasts = list(...)`, and the option as it is at the time of the call.
with_codings <- function(values, name) {
  is_model <- any(c("contrasts", "model") %in% names(request_fields(name))) ||
    name %in% c("aov", "manova", "glmnet", "cross_validate", "box_cox")
  if (!is_model) {
    return(values)
  }
  given <- if (is.list(values[["contrasts"]])) values$contrasts
  if (!is.null(given)) {
    values$contrasts <- NULL
  }
  if (length(given) && (is.null(names(given)) || !inherits(values[["formula"]], "formula"))) {
    refuse("contrasts", 'as a list is like list(g = "contr.sum"), and needs a formula, not text.')
  }
  values$codings <- list(given = given, option = unname(getOption("contrasts")))
  values
}

has_contrasts <- function(cells) !is.null(attr(cells, "contrasts"))

has_usual_option <- function(codings) identical(codings$option, usual_contrasts)

may_have_contrasts <- function(scope) {
  !is.null(scope$codings) &&
    (length(scope$codings$given) ||
      !has_usual_option(scope$codings) ||
      any(vapply(scope$data, has_contrasts, NA)))
}

without_contrasts <- function(table) {
  for (name in names(Filter(has_contrasts, as.list(table)))) {
    attr(table[[name]], "contrasts") <- NULL
  }
  table
}

is_categorical <- function(cells) {
  is.factor(cells) || is.character(cells) || is.logical(cells)
}

# A name, a function or a matrix, in R's order of precedence.
contrasts_for <- function(cells, label, codings) {
  codings$given[[label]] %||% attr(cells, "contrasts") %||% codings$option[1 + is.ordered(cells)]
}

# For model.matrix(), whatever the option has become since the fit.
chosen_contrasts <- function(fit, frame) {
  codings <- call_behind(fit)$asked[["codings"]]
  if (!is.character(call_behind(fit)$asked[["formula"]]) && !is.null(codings)) {
    factors <- Filter(is_categorical, as.list(frame))
    table <- fitted_table(fit)
    chosen <- Map(factors, names(factors), f = function(cells, label) {
      # R's frame loses a factor's contrasts with any level that no row has.
      attr(cells, "contrasts") <- attr(cells, "contrasts") %||% attr(table[[label]], "contrasts")
      contrasts_for(cells, label, codings)
    })
    if (length(chosen)) chosen
  }
}

translated_predictor <- function(node, scope) {
  is_c <- function_name(node) == "C"
  object <- if (is_c) match.call(stats::C, node)$object else node
  found <- translated_variable(object, scope, is_outcome = FALSE)
  cells <- if (!is.null(scope$codings)) cells_to_contrast(node, found, scope)
  if (!is_categorical(cells) || NCOL(cells) > 1) {
    return(found)
  }
  label <- deparse1(node)
  scope$contrasted <- c(scope$contrasted, label)
  chosen <- contrasts_for(cells, label, scope$codings)
  if (!is_c && identical(chosen, usual_contrasts[1 + is.ordered(cells)])) {
    return(found)
  }
  if (is.character(cells)) {
    # Here the levels' order decides what each column means, so it is this R's.
    found <- call("factor", found, levels = as.call(c(quote(c), as.list(levels(factor(cells))))))
  }
  sent <- as.call(c(quote(C), found, contrast_arguments(cells, chosen, label, scope)))
  spelt <- paste(trimws(deparse(sent, width.cutoff = 500, backtick = TRUE)), collapse = " ")
  scope$contrast_names[[spelt]] <- code_of(node)
  sent
}

# The variable's values, if its contrasts may be other than the usual ones.
cells_to_contrast <- function(node, found, scope) {
  is_chosen <- function_name(node) == "C" ||
    deparse1(node) %in% names(scope$codings$given) ||
    !has_usual_option(scope$codings)
  is_special <- function_name(node) %in% c("strata", "cluster", "offset", "tt", "frailty")
  if (is_special || (!is_chosen && !is.name(found))) {
    return(NULL)
  }
  if (is_chosen && any(all.vars(node) %in% scope$derived)) {
    refuse("derive", "makes columns on the server alone; for contrasts, add them to the table.")
  }
  if (is.name(found) && function_name(node) != "C") {
    name <- as.character(found)
    cells <- scope$columns[[name]] %||% scope$data[[alike(name, names(scope$data))[1]]]
    return(if (is_labelled(cells)) by_its_labels(cells, name) else cells)
  }
  table <- scope$data
  if (function_name(node) %in% label_functions) {
    for (name in intersect(all.vars(node), names(Filter(is_labelled, as.list(table))))) {
      table[[name]] <- by_its_labels(table[[name]], name)
    }
  }
  worked_out(node, table, scope$home)
}

# By name where the server knows them, so that they suit whichever levels are left.
contrast_arguments <- function(cells, chosen, label, scope) {
  if (is_text(chosen) && chosen %in% named_contrasts) {
    return(list(chosen))
  }
  cells <- if (is.logical(cells)) {
    factor(cells, c(FALSE, TRUE))
  } else {
    as.factor(cells)
  }
  columns <- tryCatch(
    {
      if (is_text(chosen)) {
        chosen <- get(chosen, scope$home, mode = "function")
      }
      stats::contrasts(cells, if (is.matrix(chosen)) ncol(chosen)) <- chosen
      as.matrix(stats::contrasts(cells))
    },
    error = function(error) {
      refuse("contrasts", "fail for ", inert(label), ": ", conditionMessage(error))
    }
  )
  for (name in named_contrasts) {
    known <- tryCatch(getExportedValue("stats", name)(levels(cells)), error = function(error) NULL)
    if (identical(c(known), c(columns)) && identical(colnames(known), colnames(columns))) {
      return(list(name))
    }
  }
  spelt_out <- function(values) as.call(c(quote(c), as.list(values)))
  matrix <- call("matrix", spelt_out(as.double(columns)), as.double(nrow(columns)))
  if (!is.null(colnames(columns))) {
    matrix$dimnames <- call("list", NULL, spelt_out(colnames(columns)))
  }
  list(matrix, as.double(ncol(columns)))
}

refuse_unused_contrasts <- function(scope) {
  for (name in setdiff(names(scope$codings$given), scope$contrasted)) {
    refuse("contrasts", "names `", inert(name), "`, which is no factor among the predictors.")
  }
}

# The R code keeps its C(), without which it would give other numbers.
with_contrast_names <- function(result, renames) {
  renamed <- with_r_names(result, renames)
  if (length(renames)) {
    renamed$info$r_call <- result$info$r_call
  }
  renamed
}
