# The generics of nlme and lme4.

fixef.radstat_result <- function(object, ...) stats::coef(object, ...)

variances_of <- function(fit) fit[["random_effects"]] %||% lacking(fit, "random effects")

in_order <- function(values) factor(values, unique(values))

modes_of <- function(fit) {
  variances_of(fit)
  if (nrow(fit$modes)) fit$modes else again(fit, modes = TRUE)$modes
}

ranef.radstat_result <- function(object, ...) {
  refuse_extras(...)
  modes <- modes_of(object)
  lapply(split(modes, in_order(modes$group)), function(own) {
    as.data.frame(
      tapply(own$estimate, lapply(own[c("level", "term")], in_order), c),
      optional = TRUE
    )
  })
}

VarCorr.radstat_result <- function(x, sigma = 1, ...) {
  refuse_extras(...)
  if (!missing(sigma)) {
    refuse("sigma", "cannot be honoured here.")
  }
  variances <- variances_of(x)
  if (!is.null(x[["sigma"]])) {
    variances <- variances[variances$group != "Residual", ]
  }
  matrices <- lapply(split(variances, in_order(variances$group)), function(own) {
    cells <- diag(own$variance, nrow(own))
    dimnames(cells) <- list(own$term, own$term)
    pairs <- x$correlations[x$correlations$group == own$group[1], ]
    cells[rbind(cbind(pairs$term, pairs$term2), cbind(pairs$term2, pairs$term))] <- pairs$covariance
    errors <- sqrt(diag(cells))
    structure(cells, stddev = errors, correlation = cells / outer(errors, errors))
  })
  structure(matrices, sc = x[["sigma"]], class = "radstat_variances")
}

# lme4's layout: a row for each variance, then for each covariance, and last the residual's.
as.data.frame.radstat_variances <- function(x, row.names = NULL, optional = FALSE, ...) {
  rows <- Map(names(x), x, f = function(group, cells) {
    pairs <- which(lower.tri(cells), arr.ind = TRUE)
    terms <- rownames(cells)
    data.frame(
      grp = group,
      var1 = c(terms, terms[pairs[, 2]]),
      var2 = c(rep(NA, length(terms)), terms[pairs[, 1]]),
      vcov = unname(c(diag(cells), cells[pairs])),
      sdcor = unname(c(attr(cells, "stddev"), attr(cells, "correlation")[pairs]))
    )
  })
  sigma <- attr(x, "sc")
  residual <- if (!is.null(sigma)) {
    data.frame(grp = "Residual", var1 = NA, var2 = NA, vcov = sigma^2, sdcor = sigma)
  }
  do.call(rbind, c(unname(rows), list(residual)))
}

print.radstat_variances <- function(x, ...) {
  print(as.data.frame(x), ..., row.names = FALSE)
  invisible(x)
}

# broom.mixed's rows for each kind of `effects`.
tidy_random <- function(fit, effect) {
  if (effect == "ran_vals") {
    return(modes_of(fit))
  }
  rows <- as.data.frame(VarCorr.radstat_result(fit))
  first <- ifelse(is.na(rows$var1), "Observation", rows$var1)
  term <- ifelse(is.na(rows$var2), paste0("sd__", first), paste0("cor__", first, ".", rows$var2))
  data.frame(group = rows$grp, term = term, estimate = rows$sdcor)
}
