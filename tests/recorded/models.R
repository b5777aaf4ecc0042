# Records R's contrasts, comparisons and robust errors for each kind of model.
# From this folder: Rscript record.R models
library(survival)
library(ordinal)
library(lmerTest)
set.seed(14)

n <- 240
d <- data.frame(
  patient = rep(1:40, 6), arm = sample(c("a", "b", "c"), n, TRUE), x = round(rnorm(n), 2),
  z = round(runif(n), 2), site = sample(c("east", "west"), n, TRUE), copies = sample(3, n, TRUE)
)
signal <- with(d, 0.5 * x + 0.7 * (arm == "c") + rnorm(40, sd = 0.7)[patient])
d <- transform(d,
  y = round(signal + rnorm(n), 2), event = rbinom(n, 1, plogis(signal)),
  grade = findInterval(signal + rlogis(n), c(-1, 0.3, 1.5)) + 1,
  kind = c("adeno", "small", "squamous")[1 + rbinom(n, 2, plogis(signal / 2))],
  months = round(rweibull(n, 1.3, 30 * exp(-signal / 2)), 1) + 0.5, died = rbinom(n, 1, 0.75)
)
d$entry <- round(d$months * runif(n, 0, 0.5) * (d$z > 0.5), 2)
write.csv(d, "tables/models_cohort.csv", row.names = FALSE, quote = FALSE)
d$ordered <- ordered(d$grade)

answers <- list()
record <- function(id, rpc, request, expect, tolerance = 1e-6) {
  case <- list(id = id, rpc = rpc, table = "models_cohort", request = c(request, as_r = TRUE),
               expect = expect, tolerance = tolerance)
  answers[[length(answers) + 1]] <<- jsonlite::toJSON(case, auto_unbox = TRUE, rownames = FALSE, digits = I(12))
}
wald <- function(estimate, std_error) {
  reach <- qnorm(0.975) * std_error
  data.frame(estimate, std_error, p_value = 2 * pnorm(-abs(estimate / std_error)),
             conf_low = estimate - reach, conf_high = estimate + reach)
}
chi_squared <- function(statistic, df) list(statistic = statistic, df = df, p_value = pchisq(statistic, df, lower.tail = FALSE))
together <- function(gaps, covariance) chi_squared(drop(gaps %*% solve(covariance, gaps)), length(gaps))
ratio <- function(larger, smaller, df = 2) chi_squared(2 * c(logLik(larger) - logLik(smaller)), df)
robustly <- function(beta, covariance, names = c("armb", "armc")) together(beta[names], covariance[names, names])

texts <- function(prefix = "") c(paste0(prefix, "armb - ", prefix, "armc"), paste0("2 * ", prefix, "x = 0.5"))
weights_of <- function(names, prefix = "") {
  is <- function(term) 1 * (names == paste0(prefix, term))
  rbind(is("armb") - is("armc"), 2 * is("x"))
}
contrasts_of <- function(beta, covariance, prefix = "") {
  rows <- weights_of(names(beta), prefix)
  gaps <- drop(rows %*% beta) - c(0, 0.5)
  covariance <- rows %*% as.matrix(covariance)[names(beta), names(beta)] %*% t(rows)
  table <- wald(gaps, sqrt(diag(covariance)))
  list(contrasts = table, contrast_ratios = exp(table[c("estimate", "conf_low", "conf_high")]),
       contrast_test = together(gaps, covariance))
}
asking <- function(formula, ..., prefix = "") list(formula = formula, contrasts = texts(prefix), reduced = "~ . - arm", ...)
errors_of <- function(covariance, names) data.frame(std_error = sqrt(diag(covariance))[names])
# From the log-likelihood of each row, by numerical derivatives.
sandwich_of <- function(by_row, beta, clusters, bread = NULL) {
  bread <- bread %||% solve(-numDeriv::hessian(function(b) sum(by_row(b)), beta, method.args = list(d = 0.01)))
  scores <- rowsum(numDeriv::jacobian(by_row, beta), clusters)
  structure(bread %*% crossprod(scores) %*% bread, dimnames = list(names(beta), names(beta)))
}

fit <- lmer(y ~ arm + x + (1 | patient), d)
rows <- weights_of(names(fixef(fit)))
each <- rbind(contest1D(fit, rows[1, ]), contest1D(fit, rows[2, ], rhs = 0.5))
record("lmer contrasts", "lmer", list(formula = "y ~ arm + x + (1 | patient)", contrasts = texts()), list(
  contrasts = data.frame(estimate = each$Estimate - c(0, 0.5), std_error = each[[2]], df = each$df, p_value = each[[5]])
), 1e-4)
all <- contestMD(fit, rows)
record("lmer contrasts together", "lmer", list(formula = "y ~ arm + x + (1 | patient)", contrasts = c("armb - armc", "2 * x")),
  list(contrast_test = list(statistic = all[["F value"]], df = 2, df2 = all$DenDF, p_value = all[["Pr(>F)"]])), 1e-4)

fit <- lme4::glmer(event ~ arm + x + (1 | patient), d, binomial, lme4::glmerControl("bobyqa", tolPwrss = 1e-13))
record("glmer contrasts", "glmer", list(formula = "event ~ arm + x + (1 | patient)", family = "binomial", contrasts = texts()),
  contrasts_of(fixef(fit), vcov(fit)), 1e-3)

fit <- clmm(ordered ~ arm + x + (1 | patient), d)
record("clmm contrasts", "clmm", list(formula = "grade ~ arm + x + (1 | patient)", contrasts = texts()),
  contrasts_of(coef(fit), vcov(fit)), 2e-3)

fit <- clm(ordered ~ arm + x, data = d)
record("clm contrasts", "clm", list(formula = "grade ~ arm + x", contrasts = texts()), contrasts_of(coef(fit), vcov(fit)))
for (case in list(
  list("clustered", list(cluster = "patient"), sandwich::vcovCL(fit, cluster = d$patient)),
  list("clustered hc1", list(cluster = "patient", vcov = "hc1"), sandwich::vcovCL(fit, cluster = d$patient, type = "HC1")),
  list("hc0", list(vcov = "hc0"), sandwich::sandwich(fit))
)) {
  v <- case[[3]]
  record(paste("clm", case[[1]]), "clm", c(asking("grade ~ arm + x"), case[[2]]), c(contrasts_of(coef(fit), v), list(
    thresholds = errors_of(v, 1:3), coefficients = errors_of(v, 4:6), comparison = robustly(coef(fit), v)
  )))
}
fit <- clm(ordered ~ arm + x, nominal = ~site, data = d, weights = copies, link = "probit")
columns <- model.matrix(~ arm + x, d)[, -1]
v <- 40 / 39 * sandwich_of(function(b) {
  cuts <- cbind(-Inf, cbind(1, d$site == "west") %*% matrix(b[1:6], 2, byrow = TRUE), Inf) - drop(columns %*% b[7:9])
  d$copies * log(pnorm(cuts[cbind(1:n, d$grade + 1)]) - pnorm(cuts[cbind(1:n, d$grade)]))
}, coef(fit), d$patient, vcov(fit))
record("clm clustered, nominal and weighted", "clm",
  list(formula = "grade ~ arm + x", nominal = "~ site", weights = "copies", link = "probit", cluster = "patient"),
  list(thresholds = errors_of(v, 1:6), coefficients = errors_of(v, 7:9)), 1e-5)

fit <- nnet::multinom(kind ~ arm + x, d, weights = copies, reltol = 1e-14, maxit = 1000, trace = FALSE)
beta <- setNames(c(t(coef(fit))), rownames(vcov(fit)))
record("multinom contrasts", "multinom", list(formula = "kind ~ arm + x", weights = "copies", contrasts = texts("small:")),
  contrasts_of(beta, vcov(fit), "small:"), 1e-4)
v <- 40 / 39 * sandwich_of(function(b) {
  eta <- cbind(0, cbind(1, columns) %*% matrix(b, 4))
  d$copies * (eta[cbind(1:n, as.integer(factor(d$kind)))] - log(rowSums(exp(eta))))
}, beta, d$patient)
record("multinom clustered", "multinom", asking("kind ~ arm + x", weights = "copies", cluster = "patient", prefix = "small:"),
  c(contrasts_of(beta, v, "small:"), list(
    coefficients = errors_of(v, 1:8), comparison = robustly(beta, v, c(2, 3, 6, 7)), test = robustly(beta, v, -c(1, 5))
  )), 1e-4)

fit <- coxph(Surv(entry, months, died) ~ arm + x + strata(site), d)
record("coxph contrasts and reduced", "coxph", asking("Surv(entry, months, died) ~ arm + x + strata(site)"),
  c(contrasts_of(coef(fit), vcov(fit)), list(comparison = ratio(fit, update(fit, ~ . - arm)), bic = BIC(fit))))
fit <- coxph(Surv(months, died) ~ arm + x, d, cluster = patient)
record("coxph clustered contrasts and reduced", "coxph", asking("Surv(months, died) ~ arm + x", cluster = "patient"),
  c(contrasts_of(coef(fit), vcov(fit)), list(comparison = robustly(coef(fit), vcov(fit)))))
fit <- coxph(Surv(months, died) ~ arm + x + tt(x), d, tt = function(x, t, ...) x * log(t))
record("coxph without its effect of time", "coxph",
  list(formula = "Surv(months, died) ~ arm + x + tt(x)", tt = "log", reduced = "~ arm + x"),
  list(comparison = ratio(fit, coxph(Surv(months, died) ~ arm + x, d), 1)))
fit <- coxph(Surv(months, died) ~ splines::ns(x, 3), d)
record("coxph spline against a line", "coxph", list(formula = "Surv(months, died) ~ ns(x, 3)", reduced = "~ x"),
  list(comparison = ratio(fit, coxph(Surv(months, died) ~ x, d))))

fit <- survreg(Surv(months, died) ~ arm + x, d)
record("survreg contrasts and reduced", "survreg", asking("Surv(months, died) ~ arm + x"),
  c(contrasts_of(coef(fit), vcov(fit)), list(comparison = ratio(fit, update(fit, ~ . - arm)), bic = BIC(fit))))
fit <- survreg(Surv(months, died) ~ arm + x, d, cluster = patient)
record("survreg clustered contrasts and reduced", "survreg", asking("Surv(months, died) ~ arm + x", cluster = "patient"),
  c(contrasts_of(coef(fit), vcov(fit)), list(comparison = robustly(coef(fit), vcov(fit)))))

spline <- function(formula) {
  flexsurv::flexsurvspline(formula, data = d, k = 1, weights = copies, control = list(reltol = 1e-14, maxit = 5000))
}
fit <- spline(Surv(entry, months, died) ~ arm + x)
request <- asking("Surv(entry, months, died) ~ arm + x", k = 1, weights = "copies")
record("surv_spline contrasts and reduced", "surv_spline", request, c(contrasts_of(coef(fit), vcov(fit)), list(
  comparison = ratio(fit, spline(Surv(entry, months, died) ~ x)), bic = BIC(fit), knots = unname(fit$knots)
)), 2e-3)
v <- sandwich_of(function(b) {
  gamma <- cbind(b[1] + drop(columns %*% b[4:6]), b[2], b[3])
  at <- function(f, time) f(time, gamma = gamma, knots = fit$knots)
  cumulative <- at(flexsurv::Hsurvspline, d$months) - ifelse(d$entry > 0, at(flexsurv::Hsurvspline, pmax(d$entry, 1e-3)), 0)
  d$copies * (d$died * log(at(flexsurv::hsurvspline, d$months)) - cumulative)
}, coef(fit), d$patient)
record("surv_spline clustered", "surv_spline", c(request, cluster = "patient"), c(contrasts_of(coef(fit), v), list(
  spline = errors_of(v, 1:3), coefficients = errors_of(v, 4:6), comparison = robustly(coef(fit), v)
)), 2e-3)

writeLines(unlist(answers), "models.jsonl")
