# From what was asked to what is sent: one table that holds all that R has worked out.

# Tables of other patients, which need the same columns as `data`.
new_tables <- c("newdata", "validation")

prepared <- function(values, name) {
  fields <- request_fields(name)
  formulas <- names(Filter(function(value) inherits(value, "formula"), values))
  formulas <- setdiff(formulas, c("subset", "derive"))
  by_rows <- names(Filter(function(value) inherits(value, "by_row"), values))
  if (!"data" %in% names(fields) || !is_table(values[["data"]])) {
    return(list(values = values))
  }
  scope <- new_scope(values, formulas, setdiff(by_rows, "subset"))
  for (argument in setdiff(by_rows, "subset")) {
    values[[argument]] <- as.character(added(
      scope,
      values[[argument]]$label,
      values[[argument]]$cells
    ))
  }
  if ("subset" %in% by_rows) {
    rows <- chosen_rows(values$subset$cells, scope)
    is_repeated <- anyDuplicated(rows) > 0
    values$subset <- if (!is_repeated) {
      code_of(added(scope, values$subset$label, seq_len(scope$n) %in% rows))
    }
  }
  values[formulas] <- translated_formulas(values[formulas], scope)
  refuse_unused_contrasts(scope)
  if (name %in% names(formula_columns)) {
    values <- with_two_columns(values, scope, formula_columns[[name]])
  }

  tables <- intersect(new_tables, names(values))
  values[tables] <- Map(with_same_columns, values[tables], tables, MoreArgs = list(scope = scope))
  if (length(scope$columns)) {
    values$data <- with_columns(values[["data"]], scope$columns)
  }
  if ("subset" %in% by_rows && is_repeated) {
    values$data <- on_rows(values$data, rows)
  }
  tables <- intersect(table_fields(rpcs[[name]]$request), names(values))
  values[tables] <- lapply(values[tables], with_labels_applied, values, fields)
  if (inherits(scope$formula, "formula")) {
    values[tables] <- lapply(values[tables], without_contrasts)
  }
  list(
    values = values,
    renames = unlist(scope$renames),
    contrast_names = unlist(scope$contrast_names)
  )
}

new_scope <- function(values, formulas, by_rows) {
  data <- values[["data"]]
  n <- if (length(data)) {
    NROW(data[[1]])
  } else if (length(by_rows)) {
    NROW(values[[by_rows[1]]]$cells)
  } else if (length(formulas)) {
    formula <- values[[formulas[1]]]
    first <- if (length(formula) == 3) formula[[2]] else as.name(all.vars(formula)[1])
    NROW(worked_out(first, NULL, with_modelling_functions(environment(formula))))
  }
  steps <- if (!is.null(values[["derive"]])) step_texts(values$derive)
  list2env(list(
    data = data,
    n = n,
    derived = if (length(steps)) derived_names(steps),
    is_outcome = FALSE,
    learns_in_r = inherits(values[["subset"]], "by_row"),
    formula = values[["formula"]],
    codings = values[["codings"]],
    contrast_names = list(),
    columns = list(),
    sources = list(),
    renames = list()
  ))
}

chosen_rows <- function(subset, scope) {
  if (is.logical(subset) && length(subset) == scope$n) {
    return(which(subset))
  }
  rows <- stats::setNames(seq_len(scope$n), if (is.data.frame(scope$data)) rownames(scope$data))
  if (is.logical(subset) || is.factor(subset) || anyNA(rows <- rows[subset])) {
    refuse("subset", "must be TRUE or FALSE for each row, or the numbers or names of rows.")
  }
  unname(rows)
}

# To the server, a . would stand for the added columns too, so it is then spelt out.
translated_formulas <- function(formulas, scope) {
  found <- lapply(formulas, translated, scope, has_dot = FALSE)
  has_matrices <- any(vapply(scope$data, NCOL, 0) > 1)
  is_changed <- length(scope$columns) || has_matrices || may_have_contrasts(scope)
  if ("." %in% all.vars(formulas[["formula"]]) && is_changed) {
    found$formula <- translated(formulas$formula, scope, has_dot = TRUE)
  }
  found
}

# R has a formula for these, where the server takes two columns.
formula_columns <- list(
  cor_test = list(shape = ~ a + b, arguments = c("x", "y")),
  roc = list(shape = truth ~ score, arguments = c("truth", "score"))
)

with_two_columns <- function(values, scope, wanted) {
  if (is.null(values[["formula"]])) {
    return(values)
  }
  pair <- if (length(values$formula) == 2) values$formula[[2]] else values$formula
  sides <- as.list(pair)[-1]
  is_pair <- function_name(pair) %in% c("+", "~") && length(sides) == 2
  has_terms <- any(vapply(sides, function_name, "") %in% setdiff(term_operators, "("))
  if (length(values$formula) != length(wanted$shape) || !is_pair || has_terms) {
    refuse("formula", "must be like ", code_of(wanted$shape), ".")
  }
  for (twice in intersect(wanted$arguments, names(values))) {
    refuse(twice, "is given twice.")
  }
  values[wanted$arguments] <- lapply(sides, function(side) {
    if (is.call(side)) {
      side <- added(
        scope,
        code_of(side),
        worked_out(side, with_columns(scope$data, scope$columns), scope$home)
      )
    }
    as.character(side)
  })
  values[names(values) != "formula"]
}

with_columns <- function(table, columns) {
  declared <- attributes(table)[c("radstat_labels", "radstat_units")]
  table <- c(as.list(table)[setdiff(names(table), names(columns))], columns)
  do.call(structure, c(list(table), Filter(length, declared)))
}

on_rows <- function(table, rows) {
  with_columns(
    table,
    lapply(table, function(cells) {
      taken <- if (is.matrix(cells)) cells[rows, , drop = FALSE] else cells[rows]
      if (is_labelled(cells)) `attributes<-`(taken, attributes(cells)) else taken
    })
  )
}

with_same_columns <- function(table, field, scope) {
  columns <- lapply(scope$sources, function(source) {
    if (!any(free_names(source$call) %in% names(table))) {
      if (source$is_outcome) {
        return(NULL)
      }
      refuse(
        field,
        "has no column for ",
        code_of(source$call),
        "; fit the model to columns of `data`."
      )
    }
    value <- if (source$is_outcome) {
      tryCatch(worked_out(source$call, table, source$home), radstat_error = function(error) NULL)
    } else {
      worked_out(source$call, table, source$home)
    }
    if (is.null(source$column) || is.null(value)) {
      value
    } else {
      unclass(as.matrix(value))[, source$column]
    }
  })
  if (length(columns)) with_columns(table, Filter(length, columns)) else table
}

# The names in a result, as R would give them.
with_r_names <- function(result, renames) {
  if (!length(renames)) {
    return(result)
  }
  renames <- renames[order(-nchar(names(renames)))]
  rename <- function(text) {
    for (sent in names(renames)) {
      text <- gsub(sent, renames[[sent]], text, fixed = TRUE)
    }
    text
  }
  within <- function(part) {
    if (is.list(part)) {
      part[] <- lapply(part, within)
    } else if (is.matrix(part)) {
      dimnames(part) <- lapply(dimnames(part), rename)
    } else if (is.character(part)) {
      part <- rename(part)
    }
    part
  }
  within(result)
}
