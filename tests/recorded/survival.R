# Records R's answers for tests/test_recorded.py. From this folder: Rscript record.R survival
# Needs survival, flexsurv, cmprsk and jsonlite.
library(survival)
library(splines)
set.seed(31)

n <- 120
cohort <- data.frame(
  id = 1:n, age = round(rnorm(n, 62, 9)), size = round(rlnorm(n, 2.6, 0.4), 1),
  arm = sample(c("A", "B"), n, TRUE), stage = sample(c("I", "II", "III"), n, TRUE),
  site = sample(c("east", "west"), n, TRUE), clinic = sample(24, n, TRUE),
  count = sample(c(1, 2, 3), n, TRUE), w = round(runif(n, 0.4, 2), 2), dose = round(rnorm(n, sd = 0.3), 2)
)
failure <- with(cohort, rweibull(n, 1.3, 30 * exp(-0.03 * (size - 14) + 0.4 * (arm == "B") - 0.3 * (stage == "III"))))
leaving <- runif(n, 5, 70)
cohort <- within(cohort, {
  days <- round(30.4 * pmin(failure, leaving), 1)
  months <- ceiling(pmin(failure, leaving) / 2) * 2
  died <- as.integer(failure <= leaving)
  cause <- ifelse(died == 1, sample(c("cancer", "heart", "other"), n, TRUE, 3:1), "alive")
  entry <- floor(months * runif(n, 0, 0.6)) * (id %% 2)
  last_free <- ifelse(died == 1, ifelse(id %% 5 == 0, months, (months - 1) %/% 6 * 6), months)
  first_seen <- ifelse(died == 1, ifelse(id %% 5 == 0, months, last_free + 6), NA)
  last_free[last_free == 0] <- NA
  size[c(7, 50)] <- NA
  some <- count - 1
})
switched <- sample(40, n, TRUE)
visits <- rbind(
  transform(cohort, start = 0, stop = pmin(months, switched), died = died * (months <= switched), treated = 0),
  transform(cohort, start = switched, stop = months, treated = 1)[cohort$months > switched, ]
)[c("id", "start", "stop", "died", "treated", "age", "arm", "site", "w")]
rownames(visits) <- NULL
tables <- list(
  cohort = cohort, visits = visits,
  new = data.frame(age = c(55, 70), size = c(12, 20), arm = c("A", "B"), dose = c(0, 0.2), treated = 0:1),
  sited = data.frame(age = c(55, 70), size = c(12, 20), arm = c("A", "B"), site = c("west", "east"))
)
for (name in names(tables)) {
  write.csv(tables[[name]], sprintf("tables/survival_%s.csv", name), row.names = FALSE, quote = FALSE, na = "")
}

answers <- list()
record <- function(id, rpc, request, expect, table = "cohort", newdata = NULL, tolerance = 1e-7) {
  case <- list(id = id, rpc = rpc, table = paste0("survival_", table), request = request, expect = expect, tolerance = tolerance)
  if (!is.null(newdata)) case$newdata <- paste0("survival_", newdata)
  answers[[length(answers) + 1]] <<- jsonlite::toJSON(case, auto_unbox = TRUE, rownames = FALSE, digits = I(11), na = "null")
}
values <- function(x) I(unname(c(x)))
by_row <- function(m) list(values = values(t(m)))
test <- function(x, df) list(statistic = unname(c(x)), df = df)

# Calls an R function with a request's arguments, of which `weights` and `cluster` name columns.
run <- function(f, request, table, ...) {
  arguments <- c(request[intersect(names(request), c("weights", "cluster", "robust", "ties", "dist", "stype", "ctype", "rho"))], list(...))
  for (name in intersect(names(arguments), c("weights", "cluster"))) arguments[[name]] <- as.name(arguments[[name]])
  do.call(f, c(list(as.formula(request$formula), data = tables[[table]]), arguments))
}
or <- function(x, y) if (is.null(x)) y else x

# Survfit
curve <- function(s) {
  median <- summary(s)$table
  line <- list(
    time = s$time, n_risk = s$n.risk, n_event = s$n.event, n_censor = s$n.censor, surv = s$surv, cumhaz = s$cumhaz,
    std_error = s$std.err * if (isFALSE(s$logse)) 1 else s$surv, conf_low = s$lower, conf_high = s$upper, std_chaz = s$std.chaz
  )
  limits <- if (s$conf.type != "none") list(conf_low = median[[length(median) - 1]], conf_high = median[[length(median)]])
  c(lapply(Filter(length, line), values), list(median = c(list(estimate = median[["median"]]), limits)))
}
each_curve <- function(s) if (is.null(s$strata)) list(curve(s)) else lapply(seq_along(s$strata), function(i) curve(s[i]))
points <- function(s) with(s, data.frame(time, n_risk = n.risk, n_event = n.event, estimate = c(surv), std_error = c(std.err), conf_low = c(lower), conf_high = c(upper)))
km <- function(id, formula, ..., table = "cohort") {
  request <- list(formula = formula, ...)
  fit <- run("survfit", request, table, conf.type = or(request$conf_type, "log"), conf.int = or(request$conf_level, 0.95))
  if (identical(request$stype, 2) && isFALSE(fit$logse)) {
    # R gives the robust error of the cumulative hazard as that of survival, and limits to match.
    fit[c("logse", "conf.type", "lower", "upper")] <- list(TRUE, "none", NULL, NULL)
  }
  expect <- list(curves = each_curve(fit))
  for (i in seq_along(fit$strata)) expect$curves[[i]]$group <- names(fit$strata)[i]
  if (!is.null(request$times)) expect$at_times <- points(summary(fit, times = request$times))
  if (!is.null(request$probs)) {
    q <- lapply(quantile(fit, request$probs), function(x) c(t(x)))
    expect$quantiles <- data.frame(estimate = q$quantile, conf_low = q$lower, conf_high = q$upper)
  }
  if (!is.null(request$rmean)) {
    means <- summary(fit, rmean = request$rmean)$table
    expect$restricted_means <- data.frame(estimate = means[, "rmean"], std_error = means[, "se(rmean)"])
  }
  record(paste("survfit", id), "survfit", request, expect, table)
}
km("summaries", "Surv(months, died) ~ arm", times = c(0, 6, 13, 36), probs = c(0.25, 0.6), rmean = 35, conf_level = 0.9)
km("two variables", "Surv(months, died + 1) ~ arm + site")
for (type in c("plain", "log-log", "logit", "arcsin", "none")) km(type, "Surv(months, months > 2 & died == 1) ~ 1", conf_type = type)
km("no censoring", "Surv(months) ~ 1")
km("Nelson-Aalen", "Surv(months, died) ~ 1", stype = 2)
km("Fleming-Harrington", "Surv(months, died) ~ 1", stype = 2, ctype = 2, weights = "count")
km("late entry", "Surv(entry, months, died) ~ arm")
km("counts as weights", "Surv(months, died) ~ 1", weights = "count")
km("fractional weights", "Surv(months, died) ~ arm", weights = "w")
km("fractional weights, not robust", "Surv(months, died) ~ 1", weights = "w", robust = FALSE)
km("clusters", "Surv(months, died) ~ arm", cluster = "clinic")
km("clusters and late entry", "Surv(entry, months, died) ~ 1", cluster = "clinic", weights = "w", stype = 2)
km("clusters, Fleming-Harrington", "Surv(months, died) ~ 1", cluster = "clinic", stype = 2, ctype = 2)
km("padded labels", "Surv(months, died) ~ arm + stage")
km("robust, falling to zero", "Surv(months) ~ arm", weights = "w", probs = c(0.5, 0.99))
km("ends level at the median", "Surv(id, id <= 60) ~ 1", probs = c(0.25, 0.5))
km("restricted mean from the hazard", "Surv(entry, months, died) ~ arm", stype = 2, ctype = 2, rmean = 35)
km("near ties", "Surv((months + age / 7) - age / 7, died) ~ 1")

# Survdiff
log_rank <- function(id, formula, ...) {
  request <- list(formula = formula, ...)
  fit <- run("survdiff", request, "cohort")
  groups <- data.frame(n = c(fit$n), observed = rowSums(as.matrix(fit$obs)), expected = rowSums(as.matrix(fit$exp)))
  record(paste("survdiff", id), "survdiff", request, list(statistic = fit$chisq, p_value = fit$pvalue, groups = groups, variance = by_row(fit$var)))
}
log_rank("two variables", "Surv(days, died) ~ arm + stage")
log_rank("many strata", "Surv(months, died) ~ stage + strata(clinic)", rho = 0.5)
log_rank("two strata, late weights", "Surv(months, died) ~ arm + strata(site) + strata(stage)", rho = -1)

# Coxph
estimates <- function(fit) data.frame(term = names(coef(fit)), estimate = coef(fit), std_error = ifelse(is.na(coef(fit)), NA, sqrt(diag(vcov(fit)))))
cox_summary <- function(fit) {
  df <- sum(!is.na(coef(fit)))
  expect <- list(
    coefficients = estimates(fit), log_lik = fit$loglik[2], null_log_lik = fit$loglik[1], events = fit$nevent, aic = AIC(fit),
    concordance = list(estimate = fit$concordance[["concordance"]], std_error = fit$concordance[["std"]]),
    wald_test = test(fit$wald.test, df), score_test = test(fit$score, df)
  )
  if (!is.null(fit$rscore)) expect$robust_score_test <- test(fit$rscore, df)
  expect
}
cox <- function(id, formula, ..., table = "cohort", newdata = NULL) {
  request <- list(formula = formula, ...)
  fit <- run("coxph", request, table, model = TRUE)
  zph <- cox.zph(fit, or(request$transform, "km"), or(request$terms, TRUE))$table
  expect <- c(cox_summary(fit), list(zph = data.frame(term = rownames(zph), statistic = zph[, 1], df = zph[, 2])))
  if (isTRUE(request$residuals)) {
    scaled <- as.matrix(residuals(fit, "scaledsch", weighted = FALSE))
    expect$residuals <- list(
      row = values(as.integer(rownames(fit$model))), martingale = values(residuals(fit)), deviance = values(residuals(fit, "deviance")),
      dfbeta = by_row(residuals(fit, "dfbeta")), dfbetas = by_row(residuals(fit, "dfbetas")),
      event_time = values(as.numeric(rownames(scaled))), scaled_schoenfeld = by_row(scaled)
    )
  }
  if (!is.null(newdata)) {
    predicted <- lapply(1:2, function(i) survfit(fit, tables[[newdata]][i, ], conf.type = or(request$conf_type, "log")))
    expect$curves <- do.call(c, lapply(predicted, each_curve))
    if (!is.null(request$times)) expect$at_times <- do.call(rbind, lapply(predicted, function(s) points(summary(s, times = request$times))))
  }
  record(paste("coxph", id), "coxph", request, expect, table, newdata, 1e-6)
}
cox("residuals", "Surv(months, died) ~ size + arm", residuals = TRUE)
cox("Breslow, weights, strata", "Surv(months, died) ~ size + arm + strata(site)", ties = "breslow", weights = "count", residuals = TRUE)
cox("fractional weights", "Surv(months, died) ~ age + arm", weights = "w", residuals = TRUE)
cox("fractional weights, not robust", "Surv(months, died) ~ age + arm", weights = "w", robust = FALSE)
cox("robust", "Surv(days, died) ~ age + stage", robust = TRUE, transform = "rank")
cox("cluster term", "Surv(months, died) ~ age + stage + cluster(clinic)", transform = "log", terms = FALSE)
cox("splines and interactions", "Surv(days, died) ~ ns(age, 3) + arm * log(size) - 1", transform = "identity")
cox("effect by stratum", "Surv(months, died) ~ age + arm * strata(site)")
cox("curves in a named stratum", "Surv(months, died) ~ age + arm + strata(site)", newdata = "sited")
cox("many strata", "Surv(entry, months, died) ~ age + size + strata(clinic)")
cox("aliased", "Surv(months, died) ~ age + I(2 * age) + arm")
cox("changing predictor", "Surv(start, stop, died) ~ treated + age + strata(site)", cluster = "id", weights = "w", residuals = TRUE, table = "visits")
cox("curves", "Surv(months, died) ~ size + arm + offset(dose)", times = c(1, 12, 25), newdata = "new")
cox("curves in every stratum", "Surv(months, died) ~ size + strata(site)", ties = "breslow", conf_type = "log-log", newdata = "new")
cox("curves, robust", "Surv(start, stop, died) ~ treated + age", cluster = "id", weights = "w", table = "visits", newdata = "new")

varying <- function(id, formula, f, ..., table = "cohort") {
  request <- list(formula = formula, ...)
  expect <- cox_summary(run("coxph", request, table, tt = f))
  # Without a cluster, R's concordance takes the pieces of one subject's follow-up as independent.
  # Its rounding also splits some equal scores: tests/survival counts these pairs one by one.
  if (is.null(request$cluster)) expect$concordance <- NULL
  record(paste("coxph", id), "coxph", request, expect, table, tolerance = 1e-6)
}
varying("tt log", "Surv(days, died) ~ size + tt(size) + arm", function(x, t, ...) x * log(t), tt = "log")
varying("tt identity", "Surv(months, died) ~ arm + tt(arm == \"B\") + strata(site)", function(x, t, ...) x * t, tt = "identity", cluster = "clinic")
varying("tt sqrt", "Surv(start, stop, died) ~ treated + age + tt(age)", function(x, t, ...) x * sqrt(t), tt = "sqrt", table = "visits")
varying("tt step", "Surv(months, died) ~ size + tt(size)", function(x, t, ...) x * cbind(`after 10` = t > 10, `after 24` = t > 24), tt = "step", cut = c(10, 24))

# R's tt() can go wrong with both strata and start times, so split the rows instead.
pieces <- survSplit(Surv(entry, months, died) ~ ., cohort, cut = unique(cohort$months))
fit <- coxph(Surv(entry, months, died) ~ dose + later + strata(clinic), transform(pieces, later = dose * months))
request <- list(formula = "Surv(entry, months, died) ~ dose + tt(dose) + strata(clinic)", tt = "identity")
record("coxph tt, strata and late entry", "coxph", request, list(coefficients = estimates(fit)[-1], log_lik = fit$loglik[2]), tolerance = 1e-6)

for (cluster in list(NULL, "clinic")) {
  request <- c(list(formula = "Surv(months, died) ~ age + dose + stage", diagnostics = TRUE), cluster = cluster)
  fit <- run("coxph", request, "cohort")
  added <- function(term, columns) {
    larger <- run("coxph", modifyList(request, list(formula = paste(request$formula, "+", columns))), "cohort")
    new <- setdiff(names(na.omit(coef(larger))), names(coef(fit)))
    wald <- c(coef(larger)[new] %*% solve(vcov(larger)[new, new], coef(larger)[new]))
    data.frame(term, statistic = if (is.null(cluster)) 2 * (larger$loglik[2] - fit$loglik[2]) else wald, df = length(new))
  }
  naive <- or(fit$naive.var, fit$var)
  checks <- list(
    linearity = rbind(added("age", "ns(age, 3)"), added("dose", "ns(dose, 3)")),
    interactions = do.call(rbind, lapply(c("age:dose", "age:stage", "dose:stage"), function(x) added(x, x))),
    vif = do.call(rbind, lapply(names(fit$assign), function(term) {
      r <- cov2cor(naive)
      own <- fit$assign[[term]]
      data.frame(term, estimate = det(r[own, own, drop = FALSE]) * det(r[-own, -own]) / det(r), df = length(own))
    }))
  )
  if (!is.null(cluster)) checks$design_effects <- data.frame(estimate = diag(fit$var) / diag(naive))
  record(paste("coxph diagnostics", or(cluster, "alone")), "coxph", request, list(diagnostics = checks), tolerance = 1e-6)
}

# Survreg
aft <- function(id, formula, ..., newdata = NULL) {
  request <- list(formula = formula, ...)
  fit <- run("survreg", request, "cohort", control = survreg.control(rel.tolerance = 1e-13), model = TRUE)
  table <- summary(fit)$table
  expect <- list(
    coefficients = data.frame(term = rownames(table), estimate = table[, 1], std_error = ifelse(is.na(table[, 1]), NA, table[, 2])),
    log_lik = fit$loglik[2], null_log_lik = fit$loglik[1]
  )
  if (!is.null(newdata)) {
    q <- predict(fit, tables[[newdata]], type = "quantile", p = or(request$probs, 0.5), se.fit = TRUE)
    expect$predictions <- data.frame(estimate = c(t(q$fit)), std_error = c(t(q$se.fit)))
  }
  record(paste("survreg", id), "survreg", request, expect, newdata = newdata, tolerance = 1e-6)
}
for (dist in c("weibull", "exponential", "lognormal", "loglogistic", "gaussian", "logistic")) {
  aft(paste(dist, "quantiles"), "Surv(days, died) ~ size + arm", dist = dist, weights = "w", probs = c(0.2, 0.5), newdata = "new")
  aft(paste(dist, "intervals"), "Surv(last_free, first_seen, type = \"interval2\") ~ size + arm", dist = dist)
}
aft("left censoring", "Surv(months, died, type = \"left\") ~ age")
aft("strata", "Surv(months, died) ~ size + strata(site)", newdata = "sited")
aft("offset, no intercept", "Surv(months, died) ~ 0 + arm + offset(dose)", dist = "lognormal")
aft("clusters", "Surv(months, died) ~ age + arm", cluster = "clinic", weights = "w")
aft("robust", "Surv(months, died) ~ age + strata(site)", robust = TRUE)
aft("aliased", "Surv(months, died) ~ age + I(2 * age) + arm")

# survreg's own robust errors are wrong for intervals, so differentiate refits by each cluster's weight.
request <- list(formula = "Surv(last_free, first_seen, type = \"interval2\") ~ age", cluster = "clinic")
refit <- function(clinic, change) {
  cohort$w <- 1 + change * (cohort$clinic == clinic)
  fit <- survreg(as.formula(request$formula), cohort, weights = w, control = survreg.control(rel.tolerance = 1e-13))
  c(coef(fit), log(fit$scale))
}
influence <- sapply(unique(cohort$clinic), function(k) (refit(k, 1e-3) - refit(k, -1e-3)) / 2e-3)
errors <- data.frame(std_error = unname(sqrt(rowSums(influence^2))))
record("survreg intervals in clusters", "survreg", request, list(coefficients = errors), tolerance = 1e-6)

# SurvSpline. flexsurv's optimiser and numerical Hessian set the tolerance.
spline <- function(id, formula, ..., newdata = NULL) {
  request <- list(formula = formula, ...)
  anc <- if (!is.null(request$anc)) {
    terms <- seq_len(or(request$anc_df, 1))
    setNames(lapply(terms, function(j) as.formula(request$anc)), paste0("gamma", terms))
  }
  fit <- run(
    flexsurv::flexsurvspline, request, "cohort", k = or(request[["k"]], 0), knots = request$knots, scale = or(request$scale, "hazard"),
    anc = anc, control = list(reltol = 1e-15, maxit = 10000)
  )
  rows <- data.frame(term = rownames(fit$res), estimate = fit$res[, "est"], std_error = fit$res[, "se"])
  gammas <- seq_along(fit$knots)
  expect <- list(spline = rows[gammas, ], coefficients = rows[-gammas, ], knots = values(fit$knots), log_lik = fit$loglik, aic = fit$AIC)
  if (!is.null(request$times)) {
    new <- if (!is.null(newdata)) tables[[newdata]]
    at <- function(type) lapply(summary(fit, new, type = type, t = request$times, ci = FALSE), `[[`, "est")
    expect$survival <- data.frame(estimate = unname(unlist(at("survival"))))
    expect$hazard <- data.frame(estimate = unname(unlist(at("hazard"))))
    if (!is.null(new)) expect$hazard_ratios <- data.frame(estimate = at("hazard")[[2]] / at("hazard")[[1]])
  }
  record(paste("spline", id), "surv_spline", request, expect, newdata = newdata, tolerance = list(`*` = 2e-3, log_lik = 1e-8, aic = 1e-8, knots = 1e-9))
}
spline("no predictors", "Surv(months, died) ~ 1", k = 2, times = c(3, 12, 40))
for (scale in c("hazard", "odds", "normal")) {
  spline(scale, "Surv(months, died) ~ dose + arm", k = 1, scale = scale, anc = "~ arm", times = c(3, 12, 40), newdata = "new")
}
spline("two varying terms", "Surv(months, died) ~ arm", k = 1, anc = "~ arm", anc_df = 2, times = c(6, 24), newdata = "new")
spline("knots, weights, late entry", "Surv(entry, months, died) ~ size + stage", knots = c(2, 3), weights = "w")
spline("no knots", "Surv(months, died) ~ size")
for (scale in c("hazard", "normal")) {
  spline(paste("intervals", scale), 'Surv(ifelse(first_seen %in% 6, 0, last_free), first_seen, type = "interval2") ~ dose + arm', k = 1, scale = scale)
}

# Cuminc
incidence <- function(id, ...) {
  request <- list(...)
  column <- function(name) if (is.null(request[[name]])) rep(1, n) else cohort[[request[[name]]]]
  fit <- cmprsk::cuminc(column("time"), column("event"), column("by"), column("strata"), or(request$rho, 0), or(request$censored, 0))
  at <- cmprsk::timepoints(fit, request$times)
  expect <- list(curves = lapply(seq_len(nrow(at$est)), function(i) list(incidence = values(at$est[i, ]), variance = values(at$var[i, ]))))
  if (!is.null(fit$Tests)) expect$tests <- data.frame(term = rownames(fit$Tests), statistic = fit$Tests[, "stat"], df = fit$Tests[, "df"])
  record(paste("cuminc", id), "cuminc", request, expect)
}
incidence("one group", time = "days", event = "cause", censored = "alive", times = c(0, 200, 900, 5000))
incidence("three groups", time = "months", event = "cause", censored = "alive", by = "stage", times = c(12, 24, 50))
incidence("strata and rho", time = "months", event = "cause", censored = "alive", by = "stage", strata = "site", rho = 1, times = c(6, 31))
incidence("numbered causes", time = "days", event = "some", by = "arm", rho = -0.5, times = c(300, 700))

writeLines(unlist(answers), "survival.jsonl")
