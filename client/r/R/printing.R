# Lays a result out as text. The protos say which parts are shown, and under what headings.

most_rows <- 200

print.radstat_result <- function(x, digits = 4, ...) {
  refuse_extras(...)
  warnings <- x$info$warnings$message
  blocks <- c(
    list(header(x$info)),
    if (length(warnings)) list(c("Warnings", indent(wrap(warnings)))),
    sections(x, attr(x, "type"), digits),
    corrections(x$info, digits)
  )
  writeLines(join_blocks(blocks))
  invisible(x)
}

print.radstat_summary <- function(x, ...) {
  print(x$result, ...)
  info <- x$result$info
  if (nzchar(info$r_call)) {
    title <- if (NROW(info$corrections)) "R's figures come from" else "The same in R"
    writeLines(c("", title, indent(inert(strsplit(info$r_call, "\n")[[1]]))))
  }
  writeLines(c("", paste("radstat", inert(info$version))))
  invisible(x)
}

header <- function(info) {
  count <- function(n) formatC(n, format = "f", digits = 0, big.mark = ",")
  facts <- c(
    if (info$n > 0) paste0("n = ", count(info$n), ", ", count(info$n_dropped), " dropped"),
    if (nzchar(info$positive)) paste("positive:", info$positive),
    if (nzchar(info$reference)) paste("reference:", info$reference),
    if (!is.na(info$conf_level)) paste0(100 * info$conf_level, "% intervals"),
    if (!is.na(info$seed)) sprintf("seed %.0f", info$seed)
  )
  uses <- split(info$columns$column, factor(info$columns$argument, unique(info$columns$argument)))
  wrap(c(
    info$method,
    if (length(facts)) paste(facts, collapse = "; "),
    if (length(uses)) {
      paste("Columns:", paste(names(uses), "=", lapply(uses, some_names), collapse = "; "))
    },
    if (NROW(info$derived)) {
      paste("Derived:", paste(info$derived$column, "=", info$derived$expression, collapse = "; "))
    },
    if (NROW(rows <- info$subset)) {
      unknown <- if (rows$n_unknown) paste0(", ", rows$n_unknown, " of them for a missing value")
      paste0("Subset: ", rows$condition, " (", rows$n_excluded, " left out", unknown, ")")
    },
    if (NROW(info$time_units)) {
      paste("Time:", paste(info$time_units$term, "in", info$time_units$unit, collapse = "; "))
    }
  ))
}

corrections <- function(info, digits) {
  made <- info$corrections
  if (NROW(made) == 0) {
    return(list())
  }
  sources <- ifelse(nzchar(made$source), sprintf(" (%s)", made$source), "")
  list(
    c(
      "Corrections, where R's intervals or tests miss their level",
      indent(wrap(paste0(made$description, sources, ".")))
    ),
    c("R's figures (as_r)", indent(part_lines(info$r_figures, list(), digits, most = 10)))
  )
}

is_blank <- function(values) is.na(values) | !nzchar(values)

# A block for each titled field that is set. Single values that follow each other share one.
sections <- function(record, type, digits) {
  fields <- message_fields[[type]]
  shown <- Filter(function(name) {
    part <- record[[name]]
    empty <- if (is_single(fields[[name]])) is_blank(part) else NROW(part) == 0
    !is.null(fields[[name]]$title) && !empty
  }, names(fields))
  single <- vapply(fields[shown], is_single, NA)
  runs <- split(shown, cumsum(!single | !c(FALSE, utils::head(single, -1))))
  lapply(unname(runs), function(names) {
    field <- fields[[names[1]]]
    if (!is_single(field)) {
      return(c(field$title, indent(part_lines(record[[names]], field, digits))))
    }
    values <- vapply(names, function(name) cell_text(record[[name]], name, digits), "")
    paste0(format(vapply(fields[names], `[[`, "", "title")), "  ", values)
  })
}

part_lines <- function(part, field, digits, most = most_rows) {
  if (is.data.frame(part) || is.matrix(part)) {
    more <- nrow(part) - most
    first <- utils::head(part, most)
    lines <- if (is.matrix(part)) matrix_lines(first, digits) else table_lines(first, field, digits)
    return(c(lines, if (more > 0) paste("... and", more, "more")))
  }
  if (is.atomic(part)) {
    shown <- cell_text(utils::head(part, most_rows), "", digits)
    return(wrap(toString(c(shown, if (length(part) > most_rows) "..."))))
  }
  blocks <- sections(part, field$type, digits)
  if (length(blocks)) {
    join_blocks(blocks)
  } else if (field$type == "HypothesisTest") {
    test_line(part, digits)
  } else if (!is.null(part[["description"]])) {
    wrap(part$description)
  } else {
    table_lines(flat_frame(part), field, digits)
  }
}

some_names <- function(names, most = 30) {
  more <- length(names) - most
  rest <- if (more > 0) sprintf(" and %s more", format(more, big.mark = ","))
  paste0(toString(utils::head(names, most)), rest)
}

# Columns that are empty throughout are left out, unless they are half of an interval.
table_lines <- function(rows, field, digits) {
  columns <- flat_columns(rows)
  filled <- names(Filter(function(cells) is.list(cells) || !all(is_blank(cells)), columns))
  interval <- c("conf_low", "conf_high")
  if (any(interval %in% filled)) filled <- c(filled, "estimate", interval)
  names <- intersect(c("table", "group", names(columns)), intersect(filled, names(columns)))
  headings <- vapply(names, function(name) {
    if (name %in% c("term", "group")) field[[name]] %||% name else name
  }, "")
  cells <- Map(cell_text, columns[names], names, digits)
  aligned(headings, cells, left = vapply(columns[names], is.character, NA))
}

matrix_lines <- function(values, digits) {
  name <- if (all(values == round(values), na.rm = TRUE)) "count" else ""
  cells <- lapply(seq_len(ncol(values)), function(j) cell_text(values[, j], name, digits))
  aligned(
    inert(c("", colnames(values))), c(list(inert(rownames(values))), cells),
    left = c(TRUE, logical(ncol(values)))
  )
}

aligned <- function(headings, cells, left) {
  columns <- Map(function(heading, column, left) {
    format(c(heading, column), justify = if (left) "left" else "right")
  }, headings, cells, left)
  trimws(do.call(paste, c(unname(columns), sep = "  ")), "right")
}

test_line <- function(test, digits) {
  if (is.na(test$statistic)) {
    return("not estimable")
  }
  df <- stats::na.omit(c(test$df, test$df2))
  toString(c(
    paste(inert(test$name), "=", cell_text(test$statistic, "statistic", digits)),
    if (length(df)) paste("df", paste(vapply(df, cell_text, "", "df", digits), collapse = " and ")),
    paste("p =", cell_text(test$p_value, "p_value", digits))
  ))
}

cell_text <- function(values, name, digits) {
  if (is.list(values)) {
    return(paste0("(", lengths(values), " values)"))
  }
  if (!is.numeric(values)) {
    return(inert(paste(values)))
  }
  size <- abs(values)
  text <- sub("\\.$", "", sprintf("%#.*g", digits, values))
  large <- which(size >= 10^(digits - 1) & size < 1e9)
  text[large] <- sprintf("%.1f", values[large])
  # Counts and degrees of freedom need no decimals, but an estimate of 1.000 keeps its own.
  whole <- all(values == round(values) & size < 1e15, na.rm = TRUE)
  if (whole && !grepl("estimate|p_value|conf_", name)) sprintf("%.0f", values) else text
}

join_blocks <- function(blocks) unlist(lapply(blocks, function(block) c("", block)))[-1]

wrap <- function(text) strwrap(inert(text), getOption("width") - 2, exdent = 2)

indent <- function(lines) ifelse(nzchar(lines), paste0("  ", lines), "")
