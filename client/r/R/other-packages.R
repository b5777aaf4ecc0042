# What emmeans, and gtsummary by way of broom.helpers, ask of a model.

recover_data.radstat_result <- function(object, data = NULL, ...) {
  rows <- data %||% own_rows(object)
  terms <- stats::delete.response(stats::terms(object))
  constants <- setdiff(all.vars(terms), names(rows))
  frame <- stats::model.frame(object)
  # emmeans looks in the call's first argument for a transformed outcome, which grades are not.
  formula <- stats::formula(object)
  if (!is.null(object[["thresholds"]])) formula[[2]] <- quote(grade)
  emmeans::recover_data(
    call("fit", formula),
    terms,
    NULL,
    data = rows,
    params = constants,
    frame = frame,
    pwts = stats::model.weights(frame)
  )
}

emm_basis.radstat_result <- function(object, trms, xlev, grid, ...) {
  name <- analysis_of(object)
  rows <- parameters(object)
  if (any(nzchar(rows$group))) {
    lacking(object, "one linear predictor; give `emmeans` with the call")
  }
  if (!all(argument_of(object, "threshold") == "flexible")) {
    lacking(object, "free thresholds; give `emmeans` with the call")
  }
  if (name %in% c("clm", "clmm") && any(object$info$model$coefficients$role == "log_scale")) {
    lacking(object, "single scale; give `emmeans` with the call")
  }
  if (any(c("mode", "vcov.", "lmer.df") %in% ...names())) {
    refuse(
      intersect(c("mode", "vcov.", "lmer.df"), ...names())[1],
      "cannot be honoured here; see `emmeans` in the call."
    )
  }
  columns <- stats::model.matrix(object, grid)
  if (name == "coxph") {
    columns <- sweep(columns, 2, cox_centres(object))
  }
  # Grades are compared on the latent scale, from the mean of the thresholds.
  n_thresholds <- NROW(object[["thresholds"]])
  columns <- cbind(matrix(-1 / n_thresholds, nrow(columns), n_thresholds), columns)
  rows <- rows[seq_len(ncol(columns)), ]
  known <- which(!is.na(rows$estimate))
  null_space <- if (anyNA(rows$estimate)) {
    design <- stats::model.matrix(object)
    estimability::nonest.basis(cbind(matrix(-1, nrow(design), n_thresholds), design))
  }
  is_corrected <- nrow(object$info$corrections) > 0
  asked <- function(weights) combinations(object, rows$term[known], weights)
  list(
    X = columns,
    bhat = rows$estimate,
    nbasis = null_space %||% estimability::all.estble,
    V = stats::vcov(object)[known, known, drop = FALSE],
    dffun = function(k, dfargs) if (is.null(dfargs$ask)) dfargs$df else dfargs$ask(rbind(k))[, 3],
    dfargs = if (is_corrected || name == "lmer") {
      list(ask = asked)
    } else {
      list(df = min(rows$df, Inf, na.rm = TRUE))
    },
    misc = c(transformation(object), estHook = if (is_corrected) corrected_by(asked, known))
  )
}

transformation <- function(fit) {
  link <- if (analysis_of(fit) == "coxph") "log" else fit$info$model$link
  if (!link %in% c("", "identity") && is.null(fit[["thresholds"]])) {
    is_share <- link %in% c("logit", "probit", "cloglog")
    list(tran = link, inv.lbl = if (is_share) "prob" else "response")
  }
}

# The estimate, standard error and degrees of freedom of each row of `weights`. The error is the one
# that gives the server's interval, which in a small study is wider than the covariance implies.
combinations <- function(fit, terms, weights) {
  found <- matrix(c(0, 0, Inf), nrow(weights), 3, byrow = TRUE)
  used <- which(rowSums(weights != 0) > 0)
  terms <- as_the_server_names(fit, terms)
  sums <- apply(weights[used, , drop = FALSE], 1, function(own) {
    paste(sprintf("%+.17g * `%s`", own, terms)[own != 0], collapse = " ")
  })
  if (length(used)) {
    rows <- again(fit, contrasts = sums)$contrasts
    df <- replace(rows$df, is.na(rows$df), Inf)
    critical <- stats::qt((1 + fit$info$conf_level) / 2, df)
    found[used, ] <- cbind(rows$estimate, (rows$conf_high - rows$conf_low) / 2 / critical, df)
  }
  found
}

as_the_server_names <- function(fit, terms) {
  origin <- attr(fit, "origin")
  answer <- decode_message(origin$response, rpcs[[origin$name]]$response)
  parameters(answer)$term[match(terms, parameters(fit)$term)]
}

corrected_by <- function(asked, known) {
  function(object, ...) {
    found <- asked(object@linfct[, known, drop = FALSE])
    found[!estimability::is.estble(object@linfct, object@nbasis), ] <- NA
    found[, 1] <- found[, 1] + (object@grid[[".offset."]] %||% 0)
    found
  }
}

model_get_contrasts.radstat_result <- function(model) attr(stats::model.matrix(model), "contrasts")

model_get_xlevels.radstat_result <- function(model) {
  frame <- stats::model.frame(model)
  levels <- stats::.getXlevels(stats::terms(model), frame)
  c(levels, lapply(Filter(is.logical, frame[-1]), function(cells) c("FALSE", "TRUE")))
}

model_get_coefficients_type.radstat_result <- function(model) {
  switch(
    model$info$model$measure,
    odds_ratio = "logistic",
    hazard_ratio = "prop_hazard",
    rate_ratio = "poisson",
    risk_ratio = "relative_risk",
    "generic"
  )
}
