# The shapes in which R's own tests take their data, turned into the server's arguments.

as_the_server_takes <- function(values, name) {
  fields <- names(request_fields(name))
  x <- if (inherits(values[["x"]], "by_row")) values$x
  y <- Filter(function(value) inherits(value, "by_row"), values[c("y", "g")])
  y <- if (length(y)) y[[1]]
  is_bare <- !any(c("formula", "x", "columns", "counts", "subject") %in% names(values))
  whole <- if (is_bare) {
    values[["data"]]
  } else if (is.null(y)) {
    x$cells
  }
  others <- values[setdiff(names(values), c("x", "y", "g", if (is_bare) "data"))]

  if ("counts" %in% fields && is_counts(whole)) {
    return(c(others, counted(whole, "nrow" %in% fields)))
  }
  if (is.matrix(whole) && "columns" %in% fields) {
    table <- as.data.frame(unclass(whole))
    return(c(others, list(data = table, columns = names(table))))
  }
  if (name == "friedman_test" && !is.null(values[["blocks"]])) {
    table <- list(value = x$cells, group = y$cells, block = values$blocks$cells)
    others$blocks <- NULL
    return(c(others, list(data = table, formula = "value ~ group | block")))
  }
  if (name == "p_adjust" && anyNA(values[["p"]]) && is.null(values[["data"]])) {
    # Only a column can have gaps.
    return(c(values[names(values) != "p"], list(data = list(p = values$p), column = "p")))
  }
  if (name %in% c("kruskal_test", "oneway_test")) {
    if (is.list(whole)) {
      return(c(others, stacked(whole)))
    }
    if (!is.null(y)) {
      return(c(
        others,
        list(data = list(value = x$cells, group = y$cells), formula = "value ~ group")
      ))
    }
  }
  is_independent <- name %in% c("t_test", "wilcox_test") && !isTRUE(values[["paired"]])
  if (is_independent && !is.null(x) && !is.null(y) && is.null(values[["data"]])) {
    return(c(others, stacked(stats::setNames(list(x$cells, y$cells), c(x$label, y$label)))))
  }
  values
}

is_counts <- function(x) {
  is.numeric(x) || (is.data.frame(x) && all(vapply(x, is.numeric, NA)))
}

counted <- function(counts, takes_rows) {
  counts <- if (length(dim(counts)) < 2) t(c(counts)) else as.matrix(counts)
  if (ncol(counts) == 1) {
    counts <- t(counts)
  }
  if (length(dim(counts)) > 2 || (!takes_rows && nrow(counts) != ncol(counts))) {
    refuse("counts", "must be a ", if (!takes_rows) "square ", "table of two dimensions.")
  }
  list(counts = c(t(counts)), nrow = if (takes_rows) nrow(counts))
}

# Independent samples, which may differ in length, as one long table.
stacked <- function(samples) {
  labels <- make.unique(names(samples) %||% as.character(seq_along(samples)))
  group <- factor(rep(labels, lengths(samples)), labels)
  value <- do.call(c, unname(as.list(samples)))
  list(data = list(value = value, group = group), formula = "value ~ group")
}
