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

writeLines(unlist(answers), "survival_models.jsonl")
