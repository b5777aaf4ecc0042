# Records logistf's, geepack's and cmprsk's fits.
# From this folder: Rscript record.R more_models
library(logistf)
library(geepack)
library(cmprsk)
set.seed(161)

n <- 150
d <- data.frame(
  patient = sort(sample(45, n, TRUE)), arm = sample(c("a", "b", "c"), n, TRUE), x = round(rnorm(n), 2),
  site = sample(c("east", "west"), n, TRUE), w = sample(3, n, TRUE), shift = round(runif(n), 1)
)
signal <- with(d, 0.6 * x + 0.7 * (arm == "c") + rnorm(45, sd = 0.9)[patient])
d <- transform(d,
  y = round(signal + rnorm(n), 2), event = rbinom(n, 1, plogis(signal)), count = rpois(n, exp(signal / 2)),
  cost = round(rgamma(n, 4, 4 / exp(signal / 3)), 2), hits = rbinom(n, 4, plogis(signal)),
  rare = rbinom(n, 1, 0.12 * (arm != "b")), apart = as.numeric(x > 0.3),
  months = ceiling(rexp(n, exp(signal / 2) / 12)), days = round(rexp(n, exp(signal / 2) / 300), 3),
  cause = sample(0:2, n, TRUE, c(0.3, 0.45, 0.25))
)
d$fate <- c("alive", "cancer", "other")[d$cause + 1]
write.csv(d[sample(n), ], "tables/more_models_cohort.csv", row.names = FALSE, quote = FALSE)
new <- data.frame(arm = c("a", "c"), x = c(-0.5, 1))
write.csv(new, "tables/more_models_new.csv", row.names = FALSE, quote = FALSE)

answers <- list()
record <- function(id, rpc, request, expect, tolerance = 1e-6, ...) {
  case <- list(id = id, rpc = rpc, table = "more_models_cohort", request = c(request, as_r = TRUE),
               expect = expect, tolerance = tolerance, ...)
  answers[[length(answers) + 1]] <<- jsonlite::toJSON(case, auto_unbox = TRUE, rownames = FALSE, digits = I(12))
}

firth <- function(formula, request = list(), ...) {
  fit <- do.call(logistf, list(
    as.formula(formula), d, ..., control = logistf.control(maxit = 5000, gconv = 1e-9, xconv = 1e-9),
    plcontrol = logistpl.control(maxit = 5000, lconv = 1e-9, xconv = 1e-9)
  ))
  rows <- data.frame(term = names(coef(fit)), estimate = coef(fit), std_error = sqrt(diag(fit$var)),
                     conf_low = fit$ci.lower, conf_high = fit$ci.upper, p_value = fit$prob)
  # R takes p from 1, which leaves a small one few digits.
  if (min(rows$p_value) < 1e-9) rows$p_value <- NULL
  expect <- list(coefficients = rows, log_lik = fit$loglik[["full"]], test = list(statistic = -2 * diff(unname(fit$loglik))))
  if (isTRUE(request$term_tests)) expect$term_tests <- data.frame(statistic = drop1(fit)[, "ChiSq"])
  record(paste("firth", formula), "glm", c(list(formula = formula, family = "binomial", firth = TRUE), request), expect, 1e-4)
}
firth("event ~ arm + x", list(term_tests = TRUE))
firth("rare ~ arm + x + site", list(term_tests = TRUE))
firth("rare ~ arm * site", list(conf_level = 0.9), alpha = 0.1)
firth("rare ~ arm + x", list(weights = "w"), weights = d$w)

# Here logistf stops short of the maximum, so the penalised likelihood is written out.
columns <- model.matrix(~ x + site, d)
penalised <- function(beta) {
  eta <- drop(columns %*% beta)
  sum(d$apart * eta - log1p(exp(eta))) + determinant(crossprod(columns * sqrt(dlogis(eta))))$modulus[1] / 2
}
top <- optim(c(0, 0, 0), penalised, method = "BFGS", control = list(fnscale = -1, reltol = 1e-15, maxit = 1000))
record("firth separated", "glm", list(formula = "apart ~ x + site", family = "binomial", firth = TRUE),
       list(coefficients = data.frame(estimate = top$par), log_lik = top$value), 1e-4)

gee <- function(formula, family, link, corstr, weights = NULL) {
  d$unit <- if (is.null(weights)) 1 else d[[weights]]
  fit <- geeglm(as.formula(formula), get(sub("gamma", "Gamma", family))(link), d, weights = unit, id = patient,
                corstr = corstr, control = geese.control(epsilon = 1e-12, maxit = 200))
  table <- coef(summary(fit))
  expect <- list(coefficients = data.frame(term = rownames(table), estimate = table[, 1], std_error = table[, 2]),
                 dispersion = fit$geese$gamma[[1]], n_clusters = length(fit$geese$clusz))
  if (corstr == "exchangeable") expect$correlation <- fit$geese$alpha[[1]]
  request <- list(formula = formula, id = "patient", family = family, link = link, corstr = corstr)
  record(paste(formula, link, corstr, weights), "gee", c(request, weights = weights), expect, 1e-5)
}
for (corstr in c("independence", "exchangeable")) {
  gee("y ~ arm + x", "gaussian", "identity", corstr)
  gee("y ~ arm + x", "gaussian", "identity", corstr, "w")
  gee("event ~ arm * x", "binomial", "logit", corstr)
  gee("event ~ arm + x", "binomial", "probit", corstr)
  gee("cbind(hits, 4 - hits) ~ arm + x", "binomial", "logit", corstr)
  gee("count ~ arm + x + offset(shift)", "poisson", "log", corstr)
  gee("cost ~ arm + x", "gamma", "log", corstr)
}

fine_gray <- function(time, cause, request, ..., times = c(3, 10, 20)) {
  fit <- crr(d[[time]], d[[cause]], model.matrix(~ arm + x, d)[, -1], ..., gtol = 1e-12)
  curves <- predict(fit, cbind(0, new$arm == "c", new$x))
  expect <- list(
    coefficients = data.frame(term = names(fit$coef), estimate = fit$coef, std_error = sqrt(diag(fit$var))),
    log_lik = fit$loglik, null_log_lik = fit$loglik.null,
    at_times = data.frame(estimate = c(curves[findInterval(times, curves[, 1]), -1]))
  )
  request <- c(list(formula = sprintf("Surv(%s, %s) ~ arm + x", time, cause), times = times), request)
  record(paste(time, cause, toString(request[-(1:2)])), "crr", request, expect, newdata = "more_models_new")
}
fine_gray("months", "cause", list())
fine_gray("days", "cause", list(failcode = "2"), failcode = 2, times = c(100, 400))
fine_gray("months", "fate", list(failcode = "cancer", censored = "alive"), failcode = "cancer", cencode = "alive")
fine_gray("months", "cause", list(cengroup = "site"), cengroup = d$site)
fine_gray("months", "fate", list(failcode = "other", censored = "0"), failcode = "other", cencode = "0")

writeLines(unlist(answers), "more_models.jsonl")
