# Records R's answers for tests/test_recorded.py. From this folder: Rscript record.R survival_models
# Needs survival and jsonlite, and the tables that survival.R writes.
library(survival)
set.seed(32)

read <- function(name) read.csv(sprintf("tables/survival_%s.csv", name), na.strings = "")
tables <- sapply(c("cohort", "visits", "new"), read, simplify = FALSE)
set <- rep(1:45, sample(2:7, 45, TRUE))
matched <- data.frame(set, dose = round(rnorm(length(set)), 2), density = sample(c("a", "b", "c"), length(set), TRUE))
matched$case <- rbinom(length(set), 1, plogis(rnorm(45)[set] + 0.8 * matched$dose - 0.5))
matched$group <- ifelse(matched$case == 1, "cancer", "control")
matched$dose[5] <- NA
tables$matched <- matched
write.csv(matched, "tables/survival_matched.csv", row.names = FALSE, quote = FALSE, na = "")

answers <- list()
record <- function(id, rpc, request, expect, table = "cohort", newdata = NULL, tolerance = 1e-6) {
  case <- list(id = paste(rpc, id), rpc = rpc, table = paste0("survival_", table), request = request, expect = expect, tolerance = tolerance)
  if (!is.null(newdata)) case$newdata <- paste0("survival_", newdata)
  answers[[length(answers) + 1]] <<- jsonlite::toJSON(case, auto_unbox = TRUE, rownames = FALSE, digits = I(11), na = "null")
}
values <- function(x) I(unname(c(x)))
run <- function(f, request, table = "cohort", ...) {
  arguments <- c(request[intersect(names(request), c("weights", "cluster", "ties", "dist", "method"))], list(...))
  for (name in intersect(names(arguments), c("weights", "cluster"))) arguments[[name]] <- as.name(arguments[[name]])
  do.call(f, c(list(as.formula(request$formula), data = tables[[table]]), arguments))
}
estimates <- function(fit) data.frame(term = names(coef(fit)), estimate = coef(fit), std_error = ifelse(is.na(coef(fit)), NA, sqrt(diag(vcov(fit)))[seq_along(coef(fit))]))
points <- function(s) with(s, data.frame(time, estimate = c(surv), std_error = c(std.err)))

# Intervals with a status.
coded <- 'Surv(ifelse(is.na(last_free), first_seen, last_free), first_seen, ifelse(is.na(last_free), 2, ifelse(is.na(first_seen), 0, ifelse(last_free == first_seen, 1, 3))), type = "interval") ~ size + arm'
for (dist in c("weibull", "gaussian")) {
  request <- list(formula = coded, dist = dist)
  fit <- run("survreg", request, control = survreg.control(rel.tolerance = 1e-13))
  table <- summary(fit)$table
  record(paste(dist, "intervals with a status"), "survreg", request, list(coefficients = data.frame(estimate = table[, 1], std_error = table[, 2]), log_lik = fit$loglik[2]))
}

# The exact likelihood.
partial <- function(fit) list(
  coefficients = estimates(fit), log_lik = fit$loglik[2], null_log_lik = fit$loglik[1], events = fit$nevent,
  score_test = list(statistic = c(fit$score)), wald_test = list(statistic = unname(c(fit$wald.test)))
)
exact <- function(id, formula, ..., newdata = NULL) {
  request <- list(formula = formula, ties = "exact", ...)
  fit <- run("coxph", request, model = TRUE)
  class(fit) <- "coxph" # With start times, R leaves it off.
  expect <- partial(fit)
  if (!is.null(newdata)) expect$at_times <- points(summary(survfit(fit, tables[[newdata]]), times = request$times))
  record(paste("exact,", id), "coxph", request, expect, newdata = newdata)
}
exact("curves", "Surv(months, died) ~ size + arm", times = c(6, 24), newdata = "new")
exact("strata and an offset", "Surv(ceiling(months / 12), died) ~ age + stage + offset(dose) + strata(site)")
exact("late entry", "Surv(entry, months, died) ~ age + arm + strata(stage)")
exact("aliased", "Surv(months, died) ~ age + I(2 * age) + arm")
for (method in c("exact", "approximate", "efron")) {
  request <- list(formula = "case ~ dose + density + strata(set)", method = method)
  fit <- run("clogit", request, "matched")
  limits <- exp(confint(fit))
  ratios <- data.frame(estimate = exp(coef(fit)), conf_low = limits[, 1], conf_high = limits[, 2])
  record(method, "clogit", request, c(partial(fit), list(ratios = ratios, aic = AIC(fit))), "matched")
}
fit <- clogit(case ~ dose * density + strata(set), matched)
against <- anova(clogit(case ~ dose + strata(set), matched), fit)
request <- list(formula = "group ~ dose * density + strata(set)", positive = "cancer", reduced = "~ dose + strata(set)")
record("named cases", "clogit", request, c(partial(fit), list(comparison = list(statistic = against$Chisq[2], df = 4))), "matched")

# Aalen-Johansen curves.
states <- function(id, formula, ..., in_r = formula) {
  request <- list(formula = formula, ...)
  fit <- run("survfit", modifyList(request, list(formula = in_r)), conf.type = c(request$conf_type, "log")[1])
  groups <- if (is.null(fit$strata)) list(seq_along(fit$time)) else split(seq_along(fit$time), rep(seq_along(fit$strata), fit$strata))
  free <- lapply(unname(groups), function(i) list(time = values(fit$time[i]), surv = values(fit$pstate[i, 1]), std_error = values(ifelse(fit$pstate[i, 1] > 0, fit$std.err[i, 1], NA))))
  free <- lapply(free, function(x) if (anyNA(x$std_error)) x[1:2] else x)
  each <- function(i) lapply(seq_along(fit$states)[-1], function(k) {
    limit <- function(x) values(ifelse(fit$pstate[i, k] > 0, x[i, k], NA))
    list(event = fit$states[k], incidence = values(fit$pstate[i, k]), variance = values(fit$std.err[i, k]^2), conf_low = limit(fit$lower), conf_high = limit(fit$upper))
  })
  expect <- list(curves = free, incidence = do.call(c, lapply(unname(groups), each)))
  if (!is.null(request$times)) {
    at <- summary(fit, times = request$times)
    expect$incidence_at_times <- data.frame(estimate = c(at$pstate[, -1]), std_error = c(at$std.err[, -1]), n_event = c(at$n.event[, -1]))
  }
  record(id, "survfit", request, expect, tolerance = 1e-7)
}
states("causes", "Surv(months, factor(cause)) ~ 1", times = c(1, 12, 31))
states("causes in groups", "Surv(days, cause) ~ arm", censored = "alive", conf_type = "log-log", in_r = "Surv(days, factor(cause)) ~ arm")
states("numbered causes, weights", "Surv(months, factor(some)) ~ site", weights = "w")
states("causes in clusters", "Surv(months, factor(cause)) ~ 1", cluster = "clinic", weights = "count")

# Penalties. R's fit of sparse frailties converges slowly, and its stopping sets their tolerance.
# Its search for theta stops early, so that is tightened by `eps`, or else done here for `in_r`.
penalised <- function(rpc, id, formula, ..., in_r = formula, table = "cohort", newdata = NULL, tolerance = 1e-5, repeated = FALSE, without = NULL) {
  request <- list(formula = formula, ...)
  own <- modifyList(request, list(formula = in_r))
  fit <- if (repeated) run(rpc, own[names(own) != "weights"], "repeated", outer.max = 50) else run(rpc, own, table, model = TRUE, outer.max = 50)
  fixed <- !grepl("^(gamma|gauss):", names(coef(fit)))
  expect <- list(log_lik = fit$loglik[2], null_log_lik = fit$loglik[1], aic = 2 * sum(fit$df) - 2 * fit$loglik[2])
  if (rpc == "coxph") {
    if (any(fixed)) expect$coefficients <- estimates(fit)[fixed, ]
    expect$concordance <- list(estimate = fit$concordance[["concordance"]])
  } else {
    rows <- summary(fit)$table
    expect$coefficients <- data.frame(term = rownames(rows), estimate = rows[, 1], std_error = rows[, 2])
  }
  expect$likelihood_ratio_test <- list(statistic = 2 * diff(fit$loglik), df = sum(fit$df) - c(fit$idf, 0)[1])
  for (i in seq_along(fit$history)) {
    term <- names(fit$history)[i]
    own <- fit$assign2[[term]]
    df <- fit$df[match(term, names(fit$pterms))]
    past <- fit$history[[i]]
    theta <- if (is.null(past$history)) past$theta else past$history[[nrow(past$history), 1]]
    if (startsWith(term, "pspline")) {
      x <- fit$printfun[[i]](coef(fit)[own], fit$var[own, own], fit$var2[own, own], df, past)$coef
      expect$smooths <- rbind(expect$smooths, data.frame(theta, slope = x[1, 1], std_error = x[1, 2], linear_p_value = x[1, 6], statistic = x[2, 4], df = x[2, 5], p_value = x[2, 6]))
    } else {
      b <- unname(if (is.null(fit$frail)) coef(fit)[own] else fit$frail)
      variance <- if (is.null(fit$frail)) fit$var[own, own] else diag(fit$fvar)
      expect$frailty <- list(variance = theta, test = list(statistic = sum(b * solve(variance, b)), df = df), effects = data.frame(std_error = sqrt(diag(variance))))
      expect$frailty$integrated_log_lik <- unname(past$c.loglik)
    }
  }
  if (!is.null(newdata) && rpc == "coxph") expect$at_times <- points(summary(survfit(fit, tables[[newdata]]), times = request$times))
  if (!is.null(newdata) && rpc == "survreg") {
    median <- predict(fit, tables[[newdata]], type = "quantile", p = 0.5, se.fit = TRUE)
    expect$predictions <- data.frame(estimate = median$fit, std_error = median$se.fit)
  }
  if (!is.null(without)) expect$frailty[without] <- NULL
  record(id, rpc, request, expect[setdiff(names(expect), without)], table, newdata, tolerance)
}
penalised("coxph", "pspline", "Surv(months, died) ~ pspline(age) + arm", in_r = "Surv(months, died) ~ pspline(age, eps = 1e-8) + arm", times = c(6, 24), newdata = "new")
two <- function(theta) sprintf("Surv(entry, months, died) ~ pspline(size, theta = %.15g, nterm = 8) + pspline(age, theta = %.15g, nterm = 15, degree = 2) + strata(site)", theta[1], theta[2])
misses <- function(theta) sum((coxph(as.formula(two(plogis(theta))), tables$cohort, count, ties = "breslow")$df - c(3, 6))^2)
found <- two(plogis(optim(c(1, 1), misses, control = list(reltol = 1e-20))$par))
penalised("coxph", "two psplines", "Surv(entry, months, died) ~ pspline(size, 3) + pspline(age, df = 6, degree = 2) + strata(site)", in_r = found, ties = "breslow", weights = "count")
penalised("coxph", "pspline with theta and boundaries", "Surv(days, died) ~ pspline(age, theta = 0.8, nterm = 6, Boundary.knots = c(50, 75))")
penalised("survreg", "pspline", "Surv(days, died) ~ pspline(age, df = 2, eps = 1e-8) + arm", newdata = "new")
penalised("survreg", "two psplines", "Surv(months, died) ~ pspline(age, eps = 1e-8) + pspline(size, 3, eps = 1e-8)", dist = "lognormal")
clinic <- sample(30, 240, TRUE)
shared <- data.frame(clinic, region = clinic %% 4, site = clinic %% 2, x = round(rnorm(240), 2), arm = sample(c("A", "B"), 240, TRUE), count = sample(2, 240, TRUE))
failure <- rexp(240, 0.05 * exp(0.5 * shared$x + rnorm(30, sd = 0.7)[clinic] + 0.4 * shared$region))
leaving <- runif(240, 5, 40)
shared <- transform(shared, months = ceiling(pmin(failure, leaving)), died = as.integer(failure <= leaving))
shared$entry <- floor(shared$months * runif(240, 0, 0.5))
tables$shared <- shared
write.csv(shared, "tables/survival_shared.csv", row.names = FALSE, quote = FALSE)
frail <- function(id, terms, ..., outcome = "Surv(months, died)", tolerance = 1e-3) {
  penalised("coxph", paste("frailty,", id), paste(outcome, "~", terms), ..., table = "shared", tolerance = tolerance)
}
with_theta <- function(terms, theta) paste("Surv(months, died) ~", sub(")$", sprintf(", theta = %.15g)", theta), terms))
fit_at <- function(...) coxph(as.formula(with_theta(...)), shared, eps = 1e-13, toler.chol = 1e-14, iter.max = 500)
at_peak <- function(terms) {
  integrated <- function(theta) tail(fit_at(terms, theta)$history, 1)[[1]]$c.loglik
  with_theta(terms, optimize(integrated, c(0.01, 3), maximum = TRUE, tol = 1e-8)$maximum)
}
at_df <- function(terms, df) with_theta(terms, uniroot(function(theta) tail(fit_at(terms, theta)$df, 1) - df, c(0.01, 3), tol = 1e-10)$root)
frail("gamma", "x + arm + frailty(clinic)", in_r = at_peak("x + arm + frailty(clinic)"))
frail("gaussian", 'x + arm + frailty(clinic, dist = "gauss", eps = 1e-7)')
frail("few groups", "x + frailty(region)", in_r = at_peak("x + frailty(region)"), tolerance = 1e-5)
# R leaves a constant of the penalty in this null likelihood.
frail("not sparse", "x + frailty.gaussian(clinic, df = 13, sparse = FALSE)", in_r = at_df("x + frailty.gaussian(clinic, sparse = FALSE)", 13), tolerance = 1e-5, without = c("null_log_lik", "likelihood_ratio_test"))
frail("df, strata", "x + frailty(clinic, df = 8, eps = 1e-5) + strata(arm)", ties = "breslow")
frail("theta, late entry", "x + frailty.gamma(clinic, theta = 0.4)", outcome = "Surv(entry, months, died)")
# R's sparse information mistakes weights, so repeat the rows instead.
tables$repeated <- shared[rep(1:240, shared$count), ]
frail("weights", "x + frailty.gaussian(clinic)", weights = "count", ties = "breslow", repeated = TRUE)
# Beside a spline, R's df of a sparse frailty is wrong: here it is negative.
terms <- "pspline(x, theta = 0.85, nterm = 8) + frailty(clinic)"
frail("with a pspline", terms, in_r = at_peak(terms), without = c("aic", "likelihood_ratio_test", "test"))

# Turnbull's curve. R's EM stops when its steps fall below 5e-5.
visits <- data.frame(visit = rep(1:5, 3), status = rep(0:2, each = 5), count = c(4, 3, 1, 3, 6, 19, 11, 8, 7, 5, 1, 2, 1, 2, 3))
tables$screened <- visits
write.csv(visits, "tables/survival_screened.csv", row.names = FALSE, quote = FALSE)
request <- list(formula = 'Surv(visit, visit, status, type = "interval") ~ 1', weights = "count")
curve <- with(run("survfit", request, "screened"), list(time = values(time), n_risk = values(n.risk), surv = values(surv), std_error = values(std.err), conf_low = values(lower), conf_high = values(upper)))
record("Turnbull's curve", "survfit", request, list(curves = list(curve)), "screened", tolerance = 1e-4)

writeLines(unlist(answers), "survival_models.jsonl")
