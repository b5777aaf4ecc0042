# A result as flat data frames: as.data.frame(), and broom's tidy() and glance().

is_single <- function(field) is_scalar(field) && !isTRUE(field$repeated)

result_fields <- function(result) message_fields[[attr(result, "type")]]

single_values <- function(result) unclass(result)[names(Filter(is_single, result_fields(result)))]

# A model's parameters, a test's one row, or else the first estimates in the printed report.
# `named` is given the frame and the name of the part that it is.
main_table <- function(result, named = function(frame, part) frame) {
  singles <- single_values(result)
  if (!is.null(parameters(result))) {
    return(named(parameters(result), "coefficients"))
  }
  if (any(c("estimate", "statistic", "p_value", "conf_low") %in% names(singles))) {
    return(new_frame(singles, 1))
  }
  printed <- names(Filter(function(field) !is.null(field$title), result_fields(result)))
  parts <- Filter(function(part) NROW(part) > 0, unclass(result)[setdiff(printed, names(singles))])
  with_estimates <- Filter(function(part) "estimate" %in% names(part), parts)
  tables <- c(with_estimates, Filter(is.data.frame, parts))
  if (length(tables)) {
    return(named(flat_frame(tables[[1]]), names(tables)[1]))
  }
  series <- Filter(is.atomic, parts)
  if (length(singles)) new_frame(singles, 1) else data.frame(series)
}

# One row for each record, or for each point of a curve.
flat_frame <- function(part) {
  if (is.matrix(part)) {
    return(as.data.frame(part))
  }
  if (is.atomic(part)) {
    return(data.frame(value = part))
  }
  if (!is.data.frame(part)) {
    part <- new_frame(lapply(flat_columns(part), function(x) if (length(x) == 1) x else list(x)), 1)
  }
  columns <- flat_columns(part)
  series <- vapply(columns, is.list, NA)
  points <- do.call(pmax, c(list(rep(1L, nrow(part))), lapply(unname(columns[series]), lengths)))
  columns[!series] <- lapply(columns[!series], rep, points)
  columns[series] <- lapply(columns[series], function(cells) {
    unlist(Map(function(values, n) values[seq_len(n)], cells, points)) %||% numeric()
  })
  new_frame(columns, sum(points))
}

# The fields of a record within a record get its name as a prefix.
flat_columns <- function(record) {
  do.call(
    c,
    unname(Map(
      function(name, value) {
        if (!is.list(value) || is.null(names(value))) {
          return(stats::setNames(list(value), name))
        }
        inner <- flat_columns(value)
        stats::setNames(inner, paste(name, names(inner), sep = "_"))
      },
      names(record),
      record
    ))
  )
}

as.data.frame.radstat_result <- function(x, row.names = NULL, optional = FALSE, ..., part = NULL) {
  do.call(refuse_extras, list(...)[names(list(...)) != "stringsAsFactors"])
  frame <- part_frame(x, part, function(frame, part) {
    with_printed_names(frame, result_fields(x)[[part]])
  })
  if (is.null(row.names)) frame else `rownames<-`(frame, row.names)
}

# Such as `reader` and `modality`, for `term` and `group`.
with_printed_names <- function(frame, field) {
  printed <- unlist(field[intersect(c("term", "group"), names(field))])
  renamed <- names(frame) %in% names(printed)
  names(frame)[renamed] <- printed[names(frame)[renamed]]
  frame
}

part_frame <- function(x, part, named = function(frame, part) frame) {
  if (is.null(part)) {
    return(main_table(x, named))
  }
  parts <- setdiff(names(Filter(Negate(is.null), unclass(x))), "info")
  if (!is_text(part) || !part %in% parts) {
    refuse("part", "must be one of ", toString(parts), ".")
  }
  inner <- x[[part]]
  if (!is.data.frame(inner) && is.list(inner) && !all(vapply(inner, is_vector, NA))) {
    refuse("part", "holds several tables; take them from the result with `$`.")
  }
  named(flat_frame(inner), part)
}

is_vector <- function(x) is.atomic(x) && is.null(dim(x))

with_broom_names <- function(frame) {
  own <- c(log_lik = "logLik", aic = "AIC", bic = "BIC")
  dotted <- chartr("_", ".", names(frame))
  stats::setNames(frame, ifelse(names(frame) %in% names(own), own[names(frame)], dotted))
}

tidy.radstat_result <- function(
  x,
  conf.int = TRUE,
  conf.level = NULL,
  exponentiate = FALSE,
  part = NULL,
  effects = NULL,
  ...
) {
  refuse_extras(...)
  if (conf.int && !is.null(conf.level)) {
    x <- at_level(x, conf.level, "conf.level")
  }
  if (!is.null(effects)) {
    if (!is.null(part)) {
      refuse("part", "and `effects` exclude each other.")
    }
    return(tidy_effects(x, effects, conf.int = conf.int, exponentiate = exponentiate))
  }
  rows <- part_frame(x, part)
  if (exponentiate) {
    if (is.null(parameters(x)) || !is.null(part)) {
      refuse("exponentiate", "applies only to a model's coefficients.")
    }
    scaled <- c("estimate", "conf_low", "conf_high")
    rows[scaled] <- exp(rows[scaled])
  }
  unused <- c(
    if (!conf.int) c("conf_low", "conf_high"),
    if (!any(nzchar(rows[["group"]]))) "group",
    if (all(is.na(rows[["df"]]))) "df"
  )
  with_broom_names(rows[!names(rows) %in% unused])
}

tidy_effects <- function(fit, effects, ...) {
  parts <- lapply(effects, function(effect) {
    effect <- one_of(effect, c("fixed", "ran_pars", "ran_vals"), "effects")
    rows <- if (effect == "fixed") {
      tidy.radstat_result(fit, ...)
    } else {
      with_broom_names(tidy_random(fit, effect))
    }
    data.frame(effect = effect, rows)
  })
  names <- unique(unlist(lapply(parts, names)))
  do.call(
    rbind,
    lapply(parts, function(rows) replace(rows, setdiff(names, names(rows)), NA)[names])
  )
}

glance.radstat_result <- function(x, ...) {
  refuse_extras(...)
  singles <- single_values(x)
  test <- x[["test"]][c("statistic", "df", "df2", "p_value")]
  columns <- c(singles, test[setdiff(names(test), names(singles))], nobs = nobs(x))
  with_broom_names(new_frame(columns, 1))
}
