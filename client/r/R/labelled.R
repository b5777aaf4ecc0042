# haven's labelled columns, read as the command line reads an SPSS or Stata file.

answer_words <- c("yes", "no", "true", "false", "positive", "negative")

is_labelled <- function(cells) inherits(cells, "haven_labelled")

# SPSS's codes for a missing value, which is.na() knows only while haven is loaded.
is_declared_missing <- function(cells, values = as.vector(unclass(cells))) {
  range <- attr(cells, "na_range")
  in_range <- if (is.null(range)) {
    FALSE
  } else {
    !is.na(values) & values >= range[1] & values <= range[2]
  }
  in_range | values %in% attr(cells, "na_values")
}

without_missing_codes <- function(cells) {
  if (!is_labelled(cells)) {
    return(cells)
  }
  `attributes<-`(replace(unclass(cells), is_declared_missing(cells), NA), attributes(cells))
}

with_labels_applied <- function(table, values, fields) {
  if (!is.list(table) || !any(labelled <- vapply(table, is_labelled, NA))) {
    return(table)
  }
  scored <- names(Filter(function(field) isTRUE(field$scores), fields))
  scores <- unlist(lapply(scored, function(x) columns_of(x, fields[[x]], values, names(table))))
  formula <- values[["formula"]]
  if (is.language(formula)) {
    formula <- formula_text(formula)
  }
  outcomes <- if (is_text(formula)) {
    unlist(lapply(variables(sub("~[^~]*$", "", formula), names(table)), alike, names(table)))
  }
  for (name in names(table)[labelled]) {
    table[[name]] <- by_its_labels(table[[name]], name, name %in% scores, name %in% outcomes)
  }
  table
}

by_its_labels <- function(cells, name, is_score = FALSE, is_outcome = FALSE) {
  codes <- as.vector(unclass(without_missing_codes(cells)))
  labels <- attr(cells, "labels", exact = TRUE) %||% numeric()
  labels <- sort(labels[!is.na(labels) & !is_declared_missing(cells, labels)], method = "radix")
  found <- codes
  if (length(labels) && all(codes %in% c(labels, NA))) {
    words <- trimws(names(labels))
    is_unclear <- !nzchar(words) | words %in% words[duplicated(words)]
    words[is_unclear] <- trimws(paste0(words, " (", label_text(unname(labels)), ")"))[is_unclear]
    found <- factor(words[match(codes, labels)], words)
    present <- levels(droplevels(found))
    # With 1 = yes and 2 = no, the second is no event.
    if (is_outcome && length(present) == 2) {
      found <- as.character(found)
    }
    # A rating is the number that the reader gave, unless its labels say something else.
    are_answers <- sum(tolower(present) %in% answer_words) >= min(2, length(present))
    are_numbers <- !anyNA(suppressWarnings(as.numeric(words)))
    if (is_score && is.numeric(codes) && length(words) > 2 && !are_answers && !are_numbers) {
      found <- codes
    }
  }
  if (is_score && is.numeric(codes)) {
    refuse_code_apart(codes, labels, name)
  }
  structure(found, label = attr(cells, "label", exact = TRUE))
}

# A labelled code beyond a gap, such as 9 after 1 to 5, is seldom the end of the scale.
refuse_code_apart <- function(codes, labels, name) {
  values <- sort(unique(c(codes, labels)))
  suspects <- labels[grepl("^(-[0-9]+|9*[6-9]|7{2,}|8{2,})$", label_text(unname(labels)))]
  if (length(scale <- setdiff(values, suspects)) < 2) {
    return()
  }
  run <- cumsum(c(0, diff(values) > 1.5 * max(diff(scale))))
  for (code in intersect(values[!run %in% run[values %in% scale]], codes)) {
    refuse(
      "data",
      "has the code ",
      code,
      " in `",
      inert(name),
      "`, labelled \"",
      inert(names(labels)[labels == code][1]),
      "\", which would count as a rating; make it NA or, if it is one, use haven::zap_labels()."
    )
  }
}
