# Records R's answers for contrasts, counts, clustered errors and designs with several outcomes.
# From this folder, after regression.R: Rscript record.R linear
icuSetCollate(locale = "en_US")
set.seed(360)
d <- read.csv("tables/regression_cohort.csv")

answers <- list()
record <- function(id, rpc, request, expect, tolerance = 1e-8, table = "regression_cohort") {
  case <- list(id = id, rpc = rpc, table = table, request = request, expect = expect, tolerance = tolerance)
  answers[[length(answers) + 1]] <<- jsonlite::toJSON(case, auto_unbox = TRUE, rownames = FALSE, digits = I(12), na = "null")
}
estimates <- function(table) data.frame(term = rownames(table), estimate = table[, 1], std_error = table[, 2], p_value = table[, 4])

# Whatever the contrasts, the levels are compared as treatment contrasts compare them.
against_first <- estimates(coef(summary(lm(y ~ arm + size, d)))[2:3, ])
against_first$term <- c("arm: B vs a", "arm: c vs a")
for (contrasts in c("sum", "contr.helmert", "matrix(c(2, -1, -1, 0, 1, -1), nrow = 3)")) {
  text <- sprintf("y ~ C(arm, %s) + size", contrasts)
  record(text, "lm", list(formula = text),
         list(coefficients = estimates(coef(summary(lm(as.formula(text), d)))), bases = list(effects = against_first)))
}
text <- "event ~ C(arm, sum) * C(sex, \"contr.sum\")"
record(text, "glm", list(formula = text, family = "binomial"),
       list(coefficients = estimates(coef(summary(glm(as.formula(text), binomial, d))))), 1e-6)

found <- t.test(Pair(y2, gappy) ~ 1, d)
record("Pair", "t_test", list(formula = "Pair(y2, gappy) ~ 1"),
       list(statistic = found$statistic[[1]], p_value = found$p.value, conf_low = found$conf.int[1]))
found <- wilcox.test(Pair(log(size), dose) ~ 1, d)
record("Pair of ranks", "wilcox_test", list(formula = "Pair(log(size), dose) ~ 1", as_r = TRUE),
       list(statistic = found$statistic[[1]], p_value = found$p.value))

n <- 60
counts <- data.frame(arm = sample(c("a", "b", "c"), n, TRUE), x = round(rnorm(n), 2), years = round(runif(n, 1, 3), 1),
                     w = sample(3, n, TRUE), site = sample(9, n, TRUE))
counts$lesions <- with(counts, rnbinom(n, size = 1.5, mu = years * exp(0.8 + 0.4 * x + 0.5 * (arm == "c"))))
write.csv(counts, "tables/linear_counts.csv", row.names = FALSE, quote = FALSE)

# R interpolates its profile, and stops its search for theta early.
iterated <- list(`*` = 1e-5, conf_low = 2e-3, conf_high = 2e-3, theta_std_error = 1e-3)
from_glm <- function(fit) list(
  coefficients = estimates(coef(summary(fit))), deviance = deviance(fit), null_deviance = fit$null.deviance,
  dispersion = summary(fit)$dispersion
)
likelihood <- function(fit) list(log_lik = c(logLik(fit)), aic = AIC(fit))
negative_binomial <- function(text, request = list(), ...) {
  fit <- do.call(MASS::glm.nb, list(as.formula(text), counts, ..., control = glm.control(1e-12, 100)))
  expect <- c(from_glm(fit), likelihood(fit), list(
    theta = fit$theta, theta_std_error = fit$SE.theta,
    comparison = list(statistic = anova(update(fit, . ~ . - arm), fit)$`LR stat.`[2]),
    term_tests = data.frame(statistic = car::Anova(fit)$`LR Chisq`)
  ))
  if (!length(request)) expect$coefficients[c("conf_low", "conf_high")] <- suppressMessages(confint(fit))
  request <- c(list(formula = text, family = "negative_binomial", reduced = "~ . - arm", term_tests = TRUE, as_r = TRUE), request)
  record(paste("glm.nb", text, toString(request[-(1:5)])), "glm", request, expect, iterated, "linear_counts")
}
glm.nb <- MASS::glm.nb
negative_binomial("lesions ~ arm + x + offset(log(years))")
negative_binomial("lesions ~ arm + x", list(weights = "w"), weights = counts$w)
negative_binomial("lesions ~ arm + years", list(link = "sqrt"), link = "sqrt")
fit <- glm(lesions ~ arm + x, MASS::negative.binomial(2), counts)
record("a known theta", "glm", list(formula = "lesions ~ arm + x", family = "negative_binomial", theta = 2, as_r = TRUE),
       c(from_glm(fit), likelihood(fit)), 1e-7, "linear_counts")

family <- function(text, family, request) {
  fit <- glm(as.formula(text), family, d)
  record(paste(text, toString(request)), "glm", c(list(formula = text, as_r = TRUE), request),
         c(from_glm(fit), if (!is.na(AIC(fit))) likelihood(fit)), 1e-7)
}
family("dose ~ arm", inverse.gaussian(), list(family = "inverse_gaussian"))
family("dose ~ arm + size", inverse.gaussian("log"), list(family = "inverse_gaussian", link = "log"))
family("y ~ arm + size", quasi(), list(family = "quasi"))
family("count ~ arm + size", quasi("log", "mu"), list(family = "quasi", link = "log", variance = "mu"))
family("dose ~ arm + size", quasi("sqrt", "mu^2"), list(family = "quasi", link = "sqrt", variance = "mu_squared"))
family("dose ~ arm + size", quasi("log", "mu^3"), list(family = "quasi", link = "log", variance = "mu_cubed"))
family("I(hits/trials) ~ arm + size", quasi("logit", "mu(1-mu)"), list(family = "quasi", link = "logit", variance = "binomial"))

for (type in c("HC2", "HC3")) {
  clustered <- function(rpc, fit, request, cluster) {
    table <- lmtest::coeftest(fit, sandwich::vcovCL(fit, cluster = d[[cluster]], type = type))
    record(paste(type, toString(request), cluster), rpc, c(request, cluster = cluster, vcov = type, as_r = TRUE),
           list(coefficients = estimates(table)), 1e-6)
  }
  clustered("lm", lm(y ~ size + arm, d), list(formula = "y ~ size + arm"), "site")
  clustered("lm", lm(y ~ size + arm, d, weights = w), list(formula = "y ~ size + arm", weights = "w"), "patient")
  clustered("glm", glm(event ~ size + arm, binomial, d), list(formula = "event ~ size + arm", family = "binomial"), "patient")
}

writeLines(unlist(answers), "linear.jsonl")
