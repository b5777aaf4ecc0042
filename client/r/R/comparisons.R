# anova() and drop1(). The tests are the server's, so they hold their level as its others do.

anova.radstat_result <- function(object, ..., test = NULL, type = NULL) {
  others <- list(...)
  is_fit <- vapply(others, inherits, NA, "radstat_result")
  do.call(refuse_extras, others[!is_fit])
  if (!takes(object, "reduced")) {
    lacking(object, "analysis of variance")
  }
  if (has_several_outcomes(object)) {
    refuse("object", "has several outcomes; test them together with manova.")
  }
  table <- if (length(others)) between_models(c(list(object), others)) else of_terms(object, type)
  if (length(others) && !is.null(type)) {
    refuse("type", "is for the terms of one model.")
  }
  check_test(test, table)
  table
}

# The server chooses the test, and another must not pass for having been made.
check_test <- function(test, table) {
  made <- if ("Pr(>F)" %in% names(table)) "F" else c("Chisq", "LRT")
  if (!is.null(test) && !isTRUE(test %in% c(made, "none"))) {
    refuse("test", "must be ", made[1], ", which is the test for this model.")
  }
}

# `tests` is a list with NULL for each row that has none.
anova_table <- function(columns, tests, rows, heading, chi_squared = "Chisq") {
  figure <- function(name) vapply(tests, function(test) test[[name]] %||% NA_real_, 0)
  is_f <- any(!is.na(figure("df2")))
  named <- if (is_f) c("F value", "Pr(>F)") else c(chi_squared, "Pr(>Chi)")
  if (is_f && !"Res.Df" %in% names(columns) && !"RSS" %in% names(columns)) {
    columns$DenDF <- figure("df2")
  }
  columns[named] <- list(figure("statistic"), figure("p_value"))
  structure(
    new_frame(columns, length(rows)),
    row.names = rows,
    heading = heading,
    class = c("anova", "data.frame")
  )
}

term_labels <- function(fit) {
  attr(stats::terms(plain_formula(fit, with_others = FALSE)), "term.labels")
}

# A term that is subtracted still drops its incomplete rows, so these models share the fit's rows.
without_terms <- function(fit, labels) {
  formula <- spelt_out(fit)
  formula[[3]] <- Reduce(
    function(right, label) call("-", right, str2lang(label)),
    labels,
    formula[[3]]
  )
  formula
}

of_terms <- function(fit, type) {
  name <- analysis_of(fit)
  is_sequential <- name %in% c("lm", "glm", "coxph", "survreg")
  asked <- match(
    as.character(type %||% if (is_sequential) 1 else 3),
    c("1", "2", "3", "I", "II", "III")
  ) %%
    3
  has_interactions <- any(attr(stats::terms(plain_formula(fit, FALSE)), "order") > 1)
  if (is.na(asked) || (asked == 0 && has_interactions)) {
    refuse(
      "type",
      "must be 1 or 2, since the model has interactions and there are no tests of type 3."
    )
  }
  heading <- paste("Response:", code_of(stats::formula(fit)[[2]]))
  if (asked != 1) {
    rows <- again(fit, term_tests = TRUE)$term_tests
    return(anova_table(list(Df = rows$df), records(rows), rows$term, c("Type II tests\n", heading)))
  }
  if (has_estimated_theta(fit)) {
    rows <- again(fit, anova = TRUE)$anova
    columns <- stats::setNames(
      as.list(rows[c("df", "deviance", "df_residual", "residual_deviance")]),
      c("Df", "Deviance", "Resid. Df", "Resid. Dev")
    )
    table <- anova_table(columns, records(rows), rows$term, c("Terms added in turn\n", heading))
    return(table[names(table) != "Chisq"])
  }
  labels <- term_labels(fit)
  formulas <- lapply(0:length(labels), function(k) {
    without_terms(fit, labels[seq_along(labels) > k])
  })
  table <- between_models(lapply(formulas, function(formula) {
    again(fit, formula = formula, reduced = NULL)
  }))
  rownames(table) <- c("NULL", labels)
  if (name == "lm") {
    table <- as_sums_of_squares(table)
  }
  structure(table, heading = c("Terms added in turn\n", heading))
}

# Deviances at different values of theta cannot be subtracted.
has_estimated_theta <- function(fit) {
  analysis_of(fit) == "glm" &&
    identical(argument_of(fit, "family"), "negative_binomial") &&
    is.null(argument_of(fit, "theta"))
}

as_sums_of_squares <- function(table) {
  last <- table[nrow(table), ]
  df <- c(table$Df[-1], last$Res.Df)
  squares <- c(table$`Sum of Sq`[-1], last$RSS)
  columns <- list(
    Df = df,
    `Sum Sq` = squares,
    `Mean Sq` = squares / df,
    `F value` = c(table$F[-1], NA),
    `Pr(>F)` = c(table$`Pr(>F)`[-1], NA)
  )
  structure(
    new_frame(columns, length(df)),
    row.names = c(rownames(table)[-1], "Residuals"),
    class = class(table)
  )[df > 0, ]
}

between_models <- function(fits) {
  name <- if (has_estimated_theta(fits[[1]])) "glm.nb" else analysis_of(fits[[1]])
  each <- function(f) vapply(fits, function(fit) as.numeric(f(fit)), 0)
  if (length(unique(each(function(fit) fit$info$n))) > 1) {
    refuse("...", "must be fitted to the same rows.")
  }
  if (isTRUE(takes(fits[[1]], "reml"))) {
    fits <- lapply(fits, by_likelihood)
  }
  sizes <- each(function(fit) fit$info$model$n_parameters)
  tests <- c(list(NULL), Map(nested_test, fits[-length(fits)], fits[-1]))
  change <- function(values) c(NA, -diff(values))
  columns <- switch(
    name,
    lm = list(
      Res.Df = each(stats::df.residual),
      RSS = each(stats::deviance),
      Df = change(-sizes),
      `Sum of Sq` = change(each(stats::deviance))
    ),
    glm = list(
      `Resid. Df` = each(stats::df.residual),
      `Resid. Dev` = each(stats::deviance),
      Df = change(-sizes),
      Deviance = change(each(stats::deviance))
    ),
    list(
      npar = sizes,
      AIC = each(stats::AIC),
      BIC = each(stats::BIC),
      logLik = each(stats::logLik),
      Df = change(-sizes)
    )
  )
  largest <- fits[[which.max(sizes)]]
  if (name %in% c("lm", "glm") && largest$info$model$covariance == "classical") {
    tests <- lapply(seq_along(tests), function(i) on_largest(tests[[i]], columns[[4]][i], largest))
  }
  heading <- paste0(
    "Model ",
    seq_along(fits),
    ": ",
    vapply(fits, function(fit) code_of(stats::formula(fit)), "")
  )
  table <- anova_table(columns, tests, seq_along(fits), heading)
  if (name == "lm") {
    names(table)[names(table) == "F value"] <- "F"
  }
  table
}

by_likelihood <- function(fit) again(fit, reml = FALSE)

# As in R, every F has the dispersion of the largest model below it.
on_largest <- function(test, fall, largest) {
  if (is.null(test) || is.na(test$df2)) {
    return(test)
  }
  test$statistic <- abs(fall) / test$df / (largest[["dispersion"]] %||% largest$sigma^2)
  test$df2 <- largest$df_residual
  test$p_value <- stats::pf(test$statistic, test$df, test$df2, lower.tail = FALSE)
  test
}

nested_test <- function(first, second) {
  sizes <- c(first$info$model$n_parameters, second$info$model$n_parameters)
  if (sizes[1] == sizes[2]) {
    return(NULL)
  }
  ordered <- list(first, second)[order(sizes)]
  is_nested <- analysis_of(first) == analysis_of(second) &&
    isTRUE(all.equal(
      again(ordered[[2]], formula = stats::formula(ordered[[1]]), reduced = NULL)$log_lik,
      ordered[[1]]$log_lik,
      tolerance = 1e-6
    ))
  if (!is_nested) {
    refuse("...", "must differ in their formulas alone.")
  }
  again(ordered[[2]], reduced = stats::formula(ordered[[1]]))$comparison
}

drop1.radstat_result <- function(object, scope, test = NULL, k = 2, ..., trace = FALSE, scale = 0) {
  refuse_extras(...)
  if (scale != 0) {
    refuse("scale", "must be 0.")
  }
  if (!takes(object, "reduced")) {
    lacking(object, "terms to drop")
  }
  terms <- stats::terms(plain_formula(object, with_others = FALSE))
  if (missing(scope)) {
    scope <- stats::drop.scope(terms)
  }
  if (!is.character(scope)) {
    scope <- attr(stats::terms(stats::update(stats::formula(terms), scope)), "term.labels")
  }
  if (!all(scope %in% attr(terms, "term.labels"))) {
    refuse("scope", "must hold terms of the model.")
  }
  whole <- if (takes(object, "reml")) by_likelihood(object) else object
  formulas <- lapply(scope, without_terms, fit = object)
  fits <- c(
    list(whole),
    lapply(formulas, function(formula) again(whole, formula = formula, reduced = NULL))
  )
  criteria <- vapply(fits, stats::extractAIC, numeric(2), k = k)
  name <- if (has_estimated_theta(object)) "glm.nb" else analysis_of(object)
  deviances <- if (name %in% c("lm", "glm")) vapply(fits, stats::deviance, 0)
  columns <- c(
    list(Df = c(NA, criteria[1, 1] - criteria[1, -1])),
    switch(
      name,
      lm = list(`Sum of Sq` = c(NA, deviances[-1] - deviances[1]), RSS = deviances),
      glm = list(Deviance = deviances)
    ),
    list(AIC = criteria[2, ])
  )
  tests <- c(
    list(NULL),
    lapply(formulas, function(formula) again(whole, reduced = formula)$comparison)
  )
  table <- anova_table(columns, tests, c("<none>", scope), "Single term deletions\n", "LRT")
  check_test(test, table)
  table
}

# For a linear model, R leaves out the constants of the likelihood.
extractAIC.radstat_result <- function(fit, scale = 0, k = 2, ...) {
  if (scale != 0) {
    refuse("scale", "must be 0.")
  }
  if (analysis_of(fit) == "lm") {
    n <- stats::nobs(fit)
    return(c(n - fit$df_residual, n * log(stats::deviance(fit) / n) + k * (n - fit$df_residual)))
  }
  size <- attr(stats::logLik(fit), "df")
  c(size, -2 * fit$log_lik + k * size)
}
