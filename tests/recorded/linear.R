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
against_first$term <- c("factor(arm): B vs a", "factor(arm): c vs a")
for (contrasts in c("sum", "contr.helmert", "matrix(c(2, -1, -1, 0, 1, -1), nrow = 3)")) {
  text <- sprintf("y ~ C(factor(arm), %s) + size", contrasts)
  record(text, "lm", list(formula = text),
         list(coefficients = estimates(coef(summary(lm(as.formula(text), d)))), bases = list(effects = against_first)))
}
text <- "event ~ C(factor(arm), sum) * C(factor(sex), \"contr.sum\")"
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

fit <- lm(cbind(y, y2, gappy) ~ size + arm, d)
each <- summary(fit)
record("several outcomes", "lm", list(formula = "cbind(y, y2, gappy) ~ size + arm"), list(
  coefficients = do.call(rbind, Map(function(own, name) cbind(estimates(coef(own)), group = name), each, colnames(coef(fit)))),
  outcomes = data.frame(r_squared = sapply(each, `[[`, "r.squared"), sigma = sapply(each, `[[`, "sigma")),
  vcov = list(row_names = rownames(vcov(fit)), values = c(vcov(fit)))
))

# Groups of unequal size, and a variance that grows with the dose.
scans <- expand.grid(dose = c("d1", "d2", "d3", "d4"), kernel = c("sharp", "soft"), patient = 1:11)
scans$sex <- c("F", "M")[1 + (scans$patient > 4)]
scans$mgy <- 2^as.numeric(scans$dose)
scans$cnr <- with(scans, round(10 + rnorm(11, sd = 2)[patient] + 0.6 * as.numeric(dose) + (kernel == "soft") +
                                 rnorm(88, sd = as.numeric(dose)^1.5 / 2), 2))
scans$gappy <- replace(scans$cnr, c(3, 30, 31), NA)
scans$bmi <- round(rnorm(88, 25, 3), 1)
write.csv(scans[sample(88), ], "tables/linear_scans.csv", row.names = FALSE, quote = FALSE)
scans$patient <- factor(scans$patient)

from_aov <- function(text) {
  strata <- summary(suppressWarnings(aov(as.formula(text), scans)))
  if (!inherits(strata, "summary.aovlist")) strata <- list(Within = strata)
  do.call(rbind, Map(strata, sub("Error: ", "", names(strata)), f = function(own, name) {
    own <- own[[1]]
    data.frame(term = trimws(rownames(own)), group = name, df_sum_sq = own$Df, sum_sq = own$`Sum Sq`,
               statistic = own$`F value`, p_value = own$`Pr(>F)`)
  }))
}
for (text in c(
  "cnr ~ sex * dose * kernel + Error(patient/(dose * kernel))", "cnr ~ dose + Error(patient/dose)",
  "cnr ~ dose * kernel + Error(patient)", "gappy ~ sex + dose * kernel + Error(patient/(dose * kernel))",
  "cnr ~ bmi + mgy + Error(patient)", "cnr ~ kernel * dose + Error(patient/kernel)",
  "cnr ~ sex * dose + Error(factor(patient) + kernel)", "gappy ~ sex * dose"
)) {
  record(text, "aov", list(formula = text, as_r = TRUE), list(terms = from_aov(text)), 1e-8, "linear_scans")
}

# The multivariate fit tests each term against its own error, whatever Error() pools.
wide <- matrix(scans$cnr, ncol = 8, byrow = TRUE)
fit <- lm(wide ~ sex, scans[!duplicated(scans$patient), ])
found <- suppressWarnings(summary(car::Anova(fit, idata = scans[1:8, 1:2], idesign = ~ dose * kernel), multivariate = FALSE))
adjusted <- found$pval.adjustments
sphericity <- data.frame(
  term = rownames(adjusted), statistic = found$sphericity.tests[, 1], p_value = found$sphericity.tests[, 2],
  gg_epsilon = adjusted[, 1], gg_p_value = adjusted[, 2], hf_epsilon = adjusted[, 3], hf_p_value = adjusted[, 4]
)
for (strata in c("patient/(dose * kernel)", "patient")) {
  record(paste("sphericity in", strata), "aov", list(formula = sprintf("cnr ~ sex * dose * kernel + Error(%s)", strata)),
         list(sphericity = sphericity), 1e-8, "linear_scans")
}

writeLines(unlist(answers), "linear.jsonl")
